package solve

import (
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A search finds a Set by halving the ranges of the unknowns, until a region is
// proved to fit or not to, or is small enough to try start by start.
type search struct {
	*Solver
	claim  *claim
	set    Set
	found  int64          // values in the set
	enough int64          // stop at so many
	start  rules.Position // scratch space

	// credit is the steps that proofs about regions may still take. It grows with
	// each proof that succeeds and each start that is tried, so that in a game where
	// proofs fail, they waste only a small share of the work.
	credit int64
}

const (
	smallRegion    = 6       // starts that are quicker to try than to reason about
	smallSearch    = 12      // the same, before the game is compiled for regions
	verdictSteps   = 400_000 // the most for one region
	creditPerStart = 16      // gained for each start that a proof spares
	bytesPerRun    = 96
	farthestReach  = 1 << 61 // in an endless range, so that no sum overflows
)

// Fits returns all the values of the unknowns whose start is considered and
// meets the condition. The game must have an unknown.
func (s *Solver) Fits(c *rules.Condition) (Set, error) { return s.fits(c, 0) }

// fits may return a partial set that has at least the given number of the least
// values, unless that is 0.
func (s *Solver) fits(c *rules.Condition, least int64) (Set, error) {
	s.begin()
	defer s.end()
	if !s.spend(0) {
		return Set{Open: OpenUnknowns(s.game), Partial: true}, s.err
	}
	f := &search{
		Solver: s,
		claim:  s.compile(c),
		set:    Set{Open: OpenUnknowns(s.game)},
		enough: expr.Infinity,
		credit: min(4*verdictSteps, s.meter.Limits().Search/4), // most of a small budget is left for trying
	}
	var box []expr.Range
	for _, u := range s.game.Setup.Unknowns {
		box = append(box, u.Range())
	}
	if least > 0 {
		f.enough = max(least, MaxValues+1)
	}
	switch tail, bounded := f.bound(box); {
	case s.err != nil:
	case bounded && volume(box) <= smallSearch:
		f.tryEach(box)
		f.add(tail)
	case bounded:
		f.halve(box)
		f.add(tail)
	case least > 0:
		f.enough = least
		f.scanUp(box)
	default:
		s.fail(ErrNoBound)
	}
	f.set.Partial = f.set.Partial || s.err != nil
	if errors.Is(s.err, ErrTooManySteps) && least > 0 && f.found >= least {
		s.err = nil // the answer is found, though the list of what fits is cut
	}
	f.set.Runs = joinRuns(f.set.Runs)
	return f.set, s.err
}

// bound cuts each endless range where the rest is proved to hold no answer, or
// only answers, in which case it is returned as the tail.
func (f *search) bound(box []expr.Range) (tail []expr.Range, ok bool) {
	for i := range box {
		if !box[i].Endless() {
			continue
		}
		rest, verdict := f.decidedRest(box, i)
		if verdict == expr.Maybe {
			return nil, false
		}
		box[i].Hi = rest[i].Lo - 1
		if verdict == expr.Yes {
			tail = rest
		}
	}
	return tail, true
}

// decidedRest moves up the endless range box[i] in growing strides, until all the
// rest of it is proved to fit or not to. It returns that rest, or Maybe.
func (f *search) decidedRest(box []expr.Range, i int) ([]expr.Range, expr.Truth) {
	for reach := int64(64); f.canReach(box[i], reach); reach *= 4 {
		rest := slices.Clone(box)
		rest[i].Lo += reach
		verdict := f.verdict(rest)
		if verdict == expr.No || verdict == expr.Yes && len(f.set.Open) == 1 {
			return rest, verdict
		}
	}
	return nil, expr.Maybe
}

// canReach reports whether the search may go on so far into an endless range.
func (f *search) canReach(values expr.Range, reach int64) bool {
	return f.err == nil && reach < farthestReach && values.Lo < farthestReach
}

// scanUp searches an endless range from its lower end until enough is found.
func (f *search) scanUp(box []expr.Range) {
	values := &box[f.set.Open[0]]
	for reach := int64(1024); f.canReach(*values, reach) && f.found < f.enough; reach *= 2 {
		values.Hi = values.Lo + reach
		f.halve(box)
		values.Lo = values.Hi + 1
	}
	f.set.Partial = true
	if f.found < f.enough && (f.err == nil || f.err == ErrTooManySteps) {
		f.err = ErrNoBound
	}
}

// verdict says whether the starts in a box of the unknowns fit.
func (f *search) verdict(box []expr.Range) expr.Truth {
	r := f.onRegions()
	granted := min(verdictSteps, f.meter.Left()/2) / f.game.Cost
	r.stepsLeft = granted
	clear(r.known)
	at := r.starts(box)
	// A start fits if it is given, the game is not over there, and the claim holds.
	verdict := min(r.admits(box).Truth(), r.over(at, 0).Not())
	if verdict != expr.No {
		verdict = min(verdict, r.holds(f.claim, at, 0, box))
	}
	cost := granted - r.stepsLeft + stepsPerRegionMove
	f.credit -= cost
	f.spend(cost)
	return verdict
}

// volume returns the number of starts in a box, or expr.Infinity.
func volume(box []expr.Range) int64 {
	size := int64(1)
	for _, values := range box {
		size = expr.CappedProduct(size, values.Size())
	}
	return size
}

// halve adds the starts of a box that fit. With one open unknown it goes from the
// least up, so it may stop once it has enough.
func (f *search) halve(box []expr.Range) {
	if f.err != nil || f.found >= f.enough {
		f.set.Partial = true
		return
	}
	size := volume(box)
	if size <= smallRegion {
		before := f.steps
		f.tryEach(box)
		f.credit += (f.steps - before) / 4
		return
	}
	if f.credit > 0 {
		if verdict := f.verdict(box); verdict != expr.Maybe {
			f.credit += min(size, verdictSteps) * creditPerStart
			if verdict == expr.Yes {
				f.add(box)
			}
			return
		}
	}
	// Cut across the longer side, which keeps the regions compact and so easier to decide.
	widest := f.set.Open[0]
	if last := f.set.Open[len(f.set.Open)-1]; box[last].Size() > box[widest].Size() {
		widest = last
	}
	whole := box[widest]
	middle := whole.Lo + int64(uint64(whole.Hi-whole.Lo)/2)
	box[widest] = expr.Between(whole.Lo, middle)
	f.halve(box)
	box[widest] = expr.Between(middle+1, whole.Hi)
	f.halve(box)
	box[widest] = whole
}

// tryEach tests the starts of a box one by one.
func (f *search) tryEach(box []expr.Range) {
	unknowns := make([]int64, len(box))
	for i, values := range box {
		unknowns[i] = values.Lo
	}
	heads, line := f.split(box)
	for head := heads.Lo; head <= heads.Hi; head++ {
		for value := line.Lo; value <= line.Hi && f.err == nil; value++ {
			unknowns[f.set.Open[0]] = head
			unknowns[f.set.Open[len(f.set.Open)-1]] = value
			if f.startAt(unknowns, &f.start) && f.holds(f.claim, &f.start, 0, unknowns) && f.err == nil {
				f.addRun(Run{head, value, value})
			}
		}
	}
}

// split returns the ranges of a run's head and of the run itself.
func (f *search) split(box []expr.Range) (heads, line expr.Range) {
	if len(f.set.Open) == 1 {
		return expr.Point(0), box[f.set.Open[0]]
	}
	return box[f.set.Open[0]], box[f.set.Open[1]]
}

// add puts a whole box in the set, unless it is nil or would follow a gap.
func (f *search) add(box []expr.Range) {
	if box == nil || f.set.Partial {
		return
	}
	heads, line := f.split(box)
	for head := heads.Lo; head <= heads.Hi && f.spend(1); head++ {
		f.addRun(Run{head, line.Lo, line.Hi})
	}
}

// addRun puts a run in the set. Runs may come out of order; fits sorts them at the end.
func (f *search) addRun(run Run) {
	f.found += min(expr.Between(run.Lo, run.Hi).Size(), expr.Infinity-1-f.found)
	f.set.Runs = appendRun(f.set.Runs, run)
	if !f.hold(int64(len(f.set.Runs))*bytesPerRun, 2) {
		f.fail(ErrTooManyAnswers)
	}
}
