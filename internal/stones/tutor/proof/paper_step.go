package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
)

// addTests says why the moves of a step reach its target, where no earlier step
// does. It does so for all the moves or for none.
func (a *argument) addTests(step *Step, target *rules.Condition) {
	if target.Kind == rules.And {
		target = rules.Join(rules.And, needed(target, true)...)
	}
	oneUnknown := len(a.board.Starts.Open) == 1
	switch {
	case a.losesUnmoved(): // a win in one move need not end the game, as the tests assume
	case len(a.game.Transitions) > maxTested:
	case step.Rung == winIn(1):
		if a.try(func() { step.Win = a.winTest(nil, a.board.Starts) }) && step.Win != nil {
			a.citeShortcut(step, Strongest)
		}
	case !oneUnknown && step.OnLadder() && a.hasWeakest():
		a.citeShortcut(step, Weakest)
		step.Branches = nil
		if step.Rung == lossIn(2) {
			step.Won = a.find(within(winIn(2)), 0)
		}
	case goalKey(target) == goalKey(moverWins(1)):
		if a.testAll(step.Branches, a.addWinTest) {
			a.citeShortcut(step, Strongest)
		}
	case step.Rung == winIn(2) && oneUnknown:
		if a.testAll(step.Branches, a.addLossTest) {
			a.citeShortcut(step, Weakest)
		}
	case step.Rung == lossIn(2) && oneUnknown:
		step.Sieve = a.sieve(step)
		if step.Sieve != nil {
			a.citeShortcut(step, Weakest)
		}
	}
}

// addWinTest gives a branch the test of whether the opponent then wins at once, and
// reports whether there is one.
func (a *argument) addWinTest(b *Branch) bool {
	b.Win = a.winTest(b.Lands.Path, a.board.Starts)
	return b.Win != nil
}

// addLossTest gives a branch the test of whether it leads to a critical position, and
// reports whether there is one.
func (a *argument) addLossTest(b *Branch) bool {
	b.Loss = a.lossTest(b.Lands.Path)
	return b.Loss != nil
}

// testAll gives every branch a test and reports true, or changes none of them.
func (a *argument) testAll(branches []Branch, addTest func(*Branch) bool) bool {
	tested := slices.Clone(branches)
	complete := true
	affordable := a.try(func() {
		for i := 0; complete && i < len(tested); i++ {
			complete = addTest(&tested[i])
		}
	})
	if !affordable || !complete {
		return false
	}
	copy(branches, tested)
	return len(branches) > 0
}

// A shortcutSteps is a task's shortcut and the steps that teach it. The questions
// of a task share it even if their starts differ.
type shortcutSteps struct {
	sought   bool
	shortcut *Shortcut
	steps    [Weakest + 1]*Step // by kind
}

// shortcut returns the game's shortcut, or nil. The search is made once for a task.
func (a *argument) shortcut() *Shortcut {
	if !a.shared.sought {
		a.shared.sought = true
		a.shared.shortcut = findShortcut(a.game, a.variables(nil))
	}
	return a.shared.shortcut
}

func (a *argument) hasWeakest() bool { return a.shortcut() != nil && a.shortcut().Weakest != nil }

// citeShortcut lets a step rest on the steps of the shortcut, up to the given kind,
// and makes those that no proof has shown yet.
func (a *argument) citeShortcut(step *Step, upTo Kind) {
	s := a.shortcut()
	if s == nil {
		return
	}
	for _, kind := range []Kind{Strongest, Weakest} {
		if kind > upTo || kind == Weakest && s.Weakest == nil {
			break
		}
		cited := a.shared.steps[kind]
		if cited == nil {
			cited = &Step{Kind: kind, Shortcut: s}
			a.shared.steps[kind] = cited
		}
		if cited.Number == 0 && !slices.Contains(a.fresh, cited) {
			a.fresh = append(a.fresh, cited)
		}
		step.Shortcut, step.Thumb = s, cited
	}
}
