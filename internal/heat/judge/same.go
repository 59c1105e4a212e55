package judge

// Whether a bot loses only where it is told SAME. One game cannot show that,
// since a bot that halves meets SAME in most of its games. So the lost game must
// have a SAME after which things go wrong, and then the bot must win against
// adversaries that avoid the word.

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/heat"
)

// The games without SAME: how many are played, and how many must be won if time runs out.
const (
	surveyGames = 32
	enoughGames = 8
)

// sames returns the steps of the game that were answered SAME after a real move,
// up to where the bot got stuck. Later ones cannot be the cause.
func (t trace) sames() []int {
	var sames []int
	for i, s := range t.steps {
		replied := i+1 < len(t.Turns)
		if s.toldSame() && replied && i <= t.stuck {
			sames = append(sames, i)
		}
	}
	return sames
}

// misreadSame returns the finding that the bot did not act on a SAME, or nil if
// the game gives no ground for it.
func (t trace) misreadSame() *Finding {
	sames := t.sames()
	standstill := t.fatalStandstill()
	if !t.slow && standstill != nil {
		sames = slices.DeleteFunc(sames, func(i int) bool { return i >= standstill.Jump })
	}
	if len(sames) == 0 {
		return nil
	}
	// The signs that a SAME was not understood, the surest first.
	endsOffLine := func(i int) bool {
		return heat.Warmth(t.steps[i].Before.At, t.steps[i].To, t.end()) != heat.Same
	}
	signs := []func(i int) bool{
		func(i int) bool { return t.settles && endsOffLine(i) },
		func(i int) bool { return t.wrongAt(i+1) && t.repeatsAxis(i) },
		func(i int) bool { return !t.slow && i == sames[len(sames)-1] },
		func(i int) bool { return slices.ContainsFunc(t.steps[i+1:], step.wrong) },
	}
	for _, sign := range signs {
		found := slices.IndexFunc(sames, sign)
		if found >= 0 {
			return t.blameAnswer(sames[found], IgnoresSame, MisreadsHint)
		}
	}
	return nil
}

func (t trace) wrongAt(i int) bool { return i < len(t.steps) && t.steps[i].wrong() }

// repeatsAxis reports whether the jump after a step moves along an axis that the step has cut.
func (t trace) repeatsAxis(i int) bool {
	return slices.ContainsFunc(axes, func(a axis) bool {
		return t.steps[i].movesAlong(a) && t.steps[i+1].movesAlong(a)
	})
}

// winsWithoutSame plays the building of a lost game against adversaries that
// avoid SAME. It returns the number of games won, or 0 if the bot loses one
// without being told SAME.
//
// A bot that never finds the bomb gets jumps to spare, so that being slow as
// well does not hide its graver fault.
func (j *Judge) winsWithoutSame(ctx context.Context, lost trace) (int, error) {
	test := heat.Test{Setup: lost.Setup, Jumps: lost.Jumps}
	if !lost.slow {
		test.Jumps = ampleJumps(lost.Game)
	}
	coins := dice.New("games without SAME")
	trials := make([]Trial, surveyGames)
	for i := range trials {
		trials[i] = Trial{Test: test, adversary: adversary{avoidsSame: true, reckless: i%2 == 1, coins: coins.Uint64()}}
	}
	won, refuted := 0, false
	err := j.playAll(ctx, trials, func(game Game) bool {
		if game.Ending == Won {
			won++
			return true
		}
		refuted = !game.lostPromptly() || !newTrace(game, game).forcedSame()
		return !refuted
	})
	if refuted || won < enoughGames {
		return 0, err
	}
	return won, err
}

// forcedSame reports whether a game against an adversary that avoids SAME was
// lost after a SAME all the same, which then proves nothing. That can happen
// when the bot's bounds are wider than the true ones. A slow game is no such
// case: a SAME that was certain cost it nothing.
func (t trace) forcedSame() bool { return !t.slow && t.misreadSame() != nil }
