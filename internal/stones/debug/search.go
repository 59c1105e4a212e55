package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/python/syntax"
)

// A search looks for edits that make a program right.
//
// The game is mended first, since progress there shows in the audit even while the
// output stays wrong. Then each edit of the search is tried; then a second one
// after those that helped; and last, while there is time, edits with no evidence
// for them.
type search struct {
	*session
	original *trial
	deadline int64  // of session.spent
	runSteps int64  // for each changed program
	meant    []*key // see meantQuestions
	tried    map[string]bool

	best *trial // the best program so far that gives right answers, or nil
}

const (
	maxGameEdits   = 8 // one slip may stand in several places
	maxSearchEdits = 2
	maxCost        = 100
)

// findFix returns the mended program, whose parents lead back to the original, or nil.
func (s *session) findFix(original *trial) *trial {
	const usualRuns = 150
	steps := original.steps
	if original.err != nil {
		steps = min(steps, 1_000_000)
	}
	budget := min(max(leastSearchSteps, usualRuns*steps), maxSearchSteps)
	if original.worstGrade() > wrong {
		budget /= 2
	}
	f := &search{session: s, original: original, deadline: s.spent + budget, tried: map[string]bool{}}
	f.meant = meantQuestions(original)
	f.runSteps = changedRunSteps(steps)
	f.mend(original, maxSearchEdits, maxCost)
	if f.best == original {
		return nil
	}
	return f.best
}

// changedRunSteps returns the steps allowed to a changed program, given those of the original.
func changedRunSteps(steps int64) int64 { return 5*steps + 5_000_000 }

func (f *search) isOver() bool { return f.err != nil || f.spent > f.deadline || f.isPerfect(f.best) }

func (f *search) isPerfect(t *trial) bool { return t != nil && f.isRight(t) && f.heedsHints(t) }

// isRight reports whether a program plays the task's game, and gives exact answers.
func (s *session) isRight(t *trial) bool {
	return t.worstGrade() == exact && len(s.auditOf(t).defects) == 0
}

// cost returns that of all the edits that lead to a program. Each edit counts for a little more.
func (t *trial) cost() (cost int) {
	for at := t; at.parent != nil; at = at.parent {
		cost += at.edit.cost + 1
	}
	return cost
}

// hintWeight returns how much dearer a fix may be, if it answers the question that is
// meant. A comment says more than a likeness of values.
func (f *search) hintWeight() int {
	if slices.ContainsFunc(f.original.answers, func(a answer) bool { return a.stream.site.hint != nil }) {
		return 1
	}
	return 0
}

// meantQuestions returns the questions that a program seems to be for, by its comments
// and names, or because its results are close to their answers.
func meantQuestions(t *trial) []*key {
	var meant []*key
	for _, a := range t.answers {
		switch {
		case a.stream.site.hint != nil && a.grade < exact:
			meant = append(meant, a.stream.site.hint)
		case a.key.isLike(a.shown()):
			meant = append(meant, a.key)
		}
	}
	return meant
}

// heedsHints reports whether a program answers all the questions that the original seems to be for.
func (f *search) heedsHints(t *trial) bool {
	return !slices.ContainsFunc(f.meant, func(k *key) bool {
		return !slices.ContainsFunc(t.answers, func(a answer) bool { return a.key == k })
	})
}

// mend goes on from a program, with at most so many more edits of its search, of at most some cost.
func (f *search) mend(t *trial, edits, cost int) {
	f.consider(t)
	if f.isRight(t) {
		return
	}
	if len(f.auditOf(t).visits) == 0 && t == f.original {
		f.tryBlindly(t, 1)
	}
	if t.mended == nil {
		// Where an ending can lose, a wrong winner is as likely to be a flipped parity.
		if f.game.Lose != nil && f.auditOf(t).count(wrongWinner) > 0 {
			f.tryEach(t, 2)
		}
		t.mended = f.mendGame(t)
	}
	if edits == 0 || f.isRight(t.mended) {
		return
	}
	f.mendSearch(t.mended, edits, cost)
	if f.best == nil && t.mended != t {
		f.mendSearch(t, edits, cost)
	}
}

// consider keeps a program if it is the best so far.
func (f *search) consider(t *trial) {
	if t.worstGrade() < loose || !f.keepsQuestions(t) {
		return
	}
	flaws := func(t *trial) int { return f.auditOf(t).flawCount() }
	if t.parent != nil && flaws(t) > 0 && flaws(t) > f.excusedFlaws(t) {
		return
	}
	if f.best == nil {
		f.best = t
		return
	}
	isLikelier := f.heedsHints(t) && !f.heedsHints(f.best) && t.cost() <= f.best.cost()+f.hintWeight()
	isCleaner := flaws(t) == 0 && flaws(f.best) > 0 || isLikelier
	isBetter := t.merit() > f.best.merit() || t.merit() == f.best.merit() && isCleaner
	if isBetter && flaws(t) <= flaws(f.best) {
		f.best = t
	}
}

// excusedFlaws returns how many flaws a fix may leave. The audit may have misread the
// program, or its flaws may not matter; so those that were there before may stay.
// But beside a flaw, only one common slip of the search is believed to be the cause.
func (f *search) excusedFlaws(t *trial) int {
	searchCost := 0
	excused := f.auditOf(t).flawCount()
	for at := t; at.parent != nil; at = at.parent {
		if at.edit.aim == atSearch && at.edit.mistake != WrongStart && at.parent.program != nil {
			searchCost += at.edit.cost
		}
		if at.parent.hasRun() {
			excused = min(excused, f.auditOf(at.parent).flawCount())
		}
	}
	if searchCost > 2 {
		return 0
	}
	return excused
}

// count returns how many visits have a flaw.
func (a *audit) count(kind flaw) (count int) {
	for _, v := range a.defects {
		if v.flaw == kind {
			count++
		}
	}
	return count
}

// flawCount returns the number of different flaws: each kind counts once in each function.
func (a *audit) flawCount() int {
	type kind struct {
		flaw flaw
		def  *syntax.Stmt
	}
	kinds := map[kind]bool{}
	for _, v := range a.defects {
		kinds[kind{v.flaw, v.group.def}] = true
	}
	return len(kinds)
}

// keepsQuestions reports whether a changed program still uses every result of the
// original. A question that was named, or answered rightly in the right game, must stay.
func (f *search) keepsQuestions(t *trial) bool {
	isSound := f.original.program != nil && len(f.auditOf(f.original).defects) == 0
	for _, a := range f.original.answers {
		isKept := slices.ContainsFunc(t.answers, func(other answer) bool { return other.key == a.key })
		isDropped := t.keyOf(a.stream) == nil && len(t.answers) < len(f.original.answers)
		mustStay := a.stream.label != nil || isSound && f.original.worstGrade() > wrong
		if isDropped || mustStay && !isKept {
			return false
		}
	}
	return true
}

// apply runs a program with one more edit. It returns nil if that text has been tried.
func (f *search) apply(t *trial, e edit) *trial {
	d := t.draft.with(e.changes...)
	if f.tried[d.text()] {
		return nil
	}
	f.tried[d.text()] = true
	changed := f.try(d, f.runSteps)
	changed.parent, changed.edit = t, e
	return changed
}

// parse returns a program with an edit made, or nil if it is then not Python.
func (f *search) parse(t *trial, e edit) *program {
	file, err := syntax.Parse(t.draft.with(e.changes...).text())
	if err != nil {
		return nil
	}
	return index(file)
}

// mendSearch tries the edits of the search, and goes on from those that help. Two
// common slips are likelier than one rare slip, so it goes by rounds of rising cost.
func (f *search) mendSearch(t *trial, edits, cost int) {
	const maxFollowed = 8
	for _, round := range []int{1, 2, maxCost} {
		if round > cost {
			return
		}
		f.tryEach(t, round)
		if round == 1 && edits == maxSearchEdits {
			continue // all the common single slips come before any pair
		}
		slices.SortStableFunc(t.helped, func(a, b *trial) int { return b.merit() - a.merit() })
		f.follow(t.helped[:min(len(t.helped), maxFollowed)], edits, round)
		if round == 2 && edits == maxSearchEdits {
			f.tryEach(t, maxCost)
			f.tryBlindly(t, maxCost)
			f.tryPairs(t.shifted)
		}
	}
}

// follow goes on from the programs that got further, with the cheapest edits first.
func (f *search) follow(helped []*trial, edits, cost int) {
	for _, round := range []int{1, cost} {
		for _, changed := range helped {
			if !f.isOver() && (f.best == nil || changed == f.best) {
				f.mend(changed, editsLeft(changed, edits), round)
			}
		}
	}
}

// tryEach runs the edits of the search up to a cost, and notes what they lead to.
func (f *search) tryEach(t *trial, cost int) {
	const maxPolishCost = 2 // once the answers are right, only common slips are worth a warning
	if f.isOver() {
		return
	}
	g := f.gateOf(t)
	for _, e := range f.editsOf(t) {
		isSettled := f.best != nil && e.cost > max(maxPolishCost, f.best.edit.cost)
		if f.isOver() || isSettled || e.cost > cost {
			break
		}
		if e.aim != atSearch || !f.mayKeepMoves(g, t, e) {
			continue
		}
		changed := f.apply(t, e)
		switch {
		case changed == nil || changed.program == nil && t.program != nil:
		case isProgress(t, changed) || changed.worstGrade() == exact:
			f.consider(changed)
			t.helped = append(t.helped, changed)
		case e.cost == 1 && changed.program != nil && changed.output != t.output:
			t.shifted = append(t.shifted, changed)
		}
	}
}

// tryPairs looks for two common slips, neither of which shows any progress when mended alone.
func (f *search) tryPairs(firsts []*trial) {
	for _, first := range firsts {
		if f.best == nil {
			f.tryEach(first, 1)
		}
	}
}

// editsLeft counts an edit against the limit, unless it is the same slip in another
// place, or it has only made the program readable.
func editsLeft(t *trial, edits int) int {
	isRepeat := t.parent.parent != nil && t.parent.edit.mistake == t.edit.mistake
	if isRepeat || t.parent.program == nil {
		return edits
	}
	return edits - 1
}

// mayKeepMoves spares the run of an edit of the search that has changed a move instead.
func (f *search) mayKeepMoves(g *gate, t *trial, e edit) bool {
	if t.program == nil || e.cost == 1 || f.tried[t.draft.with(e.changes...).text()] {
		return true
	}
	p := f.parse(t, e)
	return p != nil && g.keepsMoves(p)
}

// isProgress reports whether a change gets further: more answers are right, the
// program runs, or a syntax error now lies further down.
func isProgress(before, after *trial) bool {
	if after.program == nil {
		return after.syntaxError.Line > before.syntaxError.Line+1 && !after.syntaxError.Unsupported
	}
	return after.merit() > before.merit()
}

// tryBlindly runs the edits of the game one by one, for a program whose game could
// not be audited, or whose flaw the audit does not see.
func (f *search) tryBlindly(t *trial, cost int) {
	if t.program == nil || f.best != nil {
		return
	}
	g := f.gateOf(t)
	for _, e := range f.editsOf(t) {
		if f.isOver() || f.best != nil || e.cost > cost {
			return
		}
		if e.aim != atGame {
			continue
		}
		p := f.parse(t, e)
		if p == nil || !g.keepsGame(p) {
			continue
		}
		changed := f.apply(t, e)
		if changed != nil && changed.worstGrade() == exact {
			f.consider(changed)
		}
	}
}
