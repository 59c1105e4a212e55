package judge

// The diagnosis of episode 2.
//
// A sound bot, too, jumps to windows that are ruled out and now and then makes a
// jump that learns nothing, so no single jump proves a fault. What a bot does
// when it is given more jumps tells two cases apart.
//
// A bot that never finds the bomb has wrong bounds, and its small habits do not
// matter. Its bounds only narrow, so the window where it settles was within them
// all along: the hint that ruled that window out is the one that it misread.
//
// A bot that finds the bomb too late has right bounds and poor cuts. The first
// jump that fails to halve the windows, with no wall to excuse it, names the cause.

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/heat"
)

// A Finding is the first wrong jump of a game of episode 2.
type Finding struct {
	Mistake Mistake
	Reason  Reason
	Jump    int // the wrong jump, from 1
	Cut     int // the jump whose cut shows why: the same one, or the one whose answer was misread

	Walled bool        // the jump that halves was beyond a wall
	End    *heat.Point // the window that the bot takes for the bomb's, if there is one
	Better *heat.Advice
}

// A Reason is what is wrong with the jump of a finding.
type Reason int

// The reasons.
const (
	StandsStill   Reason = iota + 1
	KnowsAnswer          // it moves, but the answer is certain
	CutsUnevenly         // one side has far more windows
	MisreadsHint         // it goes on into the windows that the last hint ruled out
	DropsBomb            // it leaves out the window next to the last cut
	StopsEarly           // it leaves an axis with several columns or rows still possible
	CutsElsewhere        // it begins a search of windows that are all ruled out
)

// finding returns the first wrong jump, or nil if the game shows none. It does
// not weigh ignores-same, which takes further games.
func (t trace) finding() *Finding {
	if len(t.steps) == 0 {
		return nil
	}
	var found *Finding
	switch {
	case t.slow:
	case t.Ending == JumpedOut:
		return t.strayCuts()
	case t.Ending == Exited && t.settles:
		return cmp.Or(t.fatalStandstill(), t.wrongAnswer())
	case t.Ending == Exited:
		return nil
	default:
		found = cmp.Or(t.fatalStandstill(), t.wrongAnswer(), t.strayCuts(), t.endlessWaste())
		found = cmp.Or(t.aimsBadly(found), found)
	}
	if found != nil && found.Jump <= len(t.Turns) {
		return found
	}
	return t.poorCut() // the jumps ran out before anything graver
}

// blame returns the finding that a step's own cut is wrong.
func (t trace) blame(i int) *Finding {
	s := t.steps[i]
	found := &Finding{Mistake: s.flaw(), Reason: CutsUnevenly, Jump: i + 1, Cut: i + 1, Walled: s.walled()}
	if s.Still() {
		found.Reason = StandsStill
	} else if s.certain {
		found.Reason = KnowsAnswer
	}
	return found
}

// blameAnswer returns the finding that the bot went wrong on the answer to a step.
func (t trace) blameAnswer(i int, mistake Mistake, reason Reason) *Finding {
	found := &Finding{Mistake: mistake, Reason: reason, Jump: min(i+2, len(t.steps)), Cut: i + 1}
	if t.settles {
		found.End = new(t.end())
	}
	return found
}

// fatalStandstill finds a jump to the same window after which the bot gives up
// the bomb's side of a range. It has taken the SAME that followed for news.
func (t trace) fatalStandstill() *Finding {
	for i, s := range t.steps {
		if s.Still() && (t.givesUp(i, alongX) || t.givesUp(i, alongY)) {
			return t.blame(i)
		}
	}
	return nil
}

// givesUp reports whether the bot, standing within the range of an axis at a
// step, never searches the bomb's side of it again.
func (t trace) givesUp(i int, a axis) bool {
	low, high := t.steps[i].bounds(a)
	at, bomb := a.of(t.steps[i].To), a.of(t.Bomb)
	within := low <= at && at <= high && high-low >= 2
	if !within || at == bomb {
		return false
	}
	staysForGood := !slices.ContainsFunc(t.steps[i:], func(s step) bool { return s.movesAlong(a) })
	inMiddle := 2*at == low+high // where the mirror jump is no jump
	endsOnBombSide := (a.of(t.end())-at)*(bomb-at) > 0
	return staysForGood || inMiddle && !endsOnBombSide
}

// wrongAnswer explains a bot that narrows its bounds down to an empty window.
func (t trace) wrongAnswer() *Finding {
	if !t.settles {
		return nil
	}
	end := t.end()
	misread := t.rulingOut(end)
	bySame := misread >= 0 && t.steps[misread].toldSame()
	var wrongAxis axis
	for _, a := range axes {
		if a.of(end) == a.of(t.Bomb) {
			continue
		}
		if !bySame && !t.closesIn(a, end) {
			return nil // it merely stopped there
		}
		wrongAxis = a
	}
	if misread >= 0 {
		return t.blameAnswer(misread, SearchesRuledOut, MisreadsHint)
	}
	return t.droppedBomb(wrongAxis)
}

// rulingOut returns the step whose answer ruled a window out, or −1. A visit does not count.
func (t trace) rulingOut(window heat.Point) int {
	for i, s := range t.steps {
		if s.To == window && t.staysAt(i) {
			break
		}
		if heat.Warmth(s.Before.At, s.To, window) != s.answer {
			return i
		}
	}
	return -1
}

// staysAt reports whether the bot never leaves the window of a step.
func (t trace) staysAt(i int) bool {
	return !slices.ContainsFunc(t.steps[i+1:], func(s step) bool { return !s.Still() })
}

// nearLine is how close, in half windows, a cut must be to count as next to a
// window. It allows for rounding and for a bound that is off by one.
const nearLine = 5

// closesIn reports whether the bot cut an axis next to a window.
func (t trace) closesIn(a axis, window heat.Point) bool {
	return slices.ContainsFunc(t.steps, func(s step) bool {
		return s.movesAlong(a) && abs(s.line(a)-2*a.of(window)) <= nearLine
	})
}

// droppedBomb explains a bot that settles in a window which no hint told from
// the bomb's. Either a bound moved one too far, and shut out the bomb just past
// a cut; or the bounds were right, as a later cut in their very middle shows, and
// the bot stopped before they met.
func (t trace) droppedBomb(a axis) *Finding {
	behindBomb := a.shift(t.Bomb, cmp.Compare(a.of(t.Bomb), a.of(t.end())))
	beside := t.rulingOut(behindBomb)
	if beside >= 0 && t.Size.Has(behindBomb) && !t.halvesAfter(beside, a) {
		return t.blameAnswer(beside, SearchesRuledOut, DropsBomb)
	}
	return t.blameAnswer(max(t.lastCut(a), 0), SearchesRuledOut, StopsEarly)
}

// halvesAfter reports whether the next free cut of an axis after a step is in
// the very middle of its range.
func (t trace) halvesAfter(i int, a axis) bool {
	for _, s := range t.steps[i+1:] {
		if s.movesAlong(a) && !s.walled() {
			low, high := s.bounds(a)
			return s.line(a) == low+high
		}
	}
	return false
}

// strayCuts finds a search among windows that are all ruled out: after its last
// useful cut of an axis, the bot cuts it in several places far from what is left.
func (t trace) strayCuts() *Finding {
	const several = 3
	first := len(t.steps)
	for _, a := range axes {
		start := len(t.steps)
		lines := map[int]bool{}
		for i := t.lastCut(a) + 1; i < len(t.steps); i++ {
			s := t.steps[i]
			low, high := s.bounds(a)
			far := s.line(a) < 2*low-nearLine || s.line(a) > 2*high+nearLine
			if far && s.movesAlong(a) && !s.arrives() {
				start = min(start, i)
				lines[s.line(a)] = true
			}
		}
		if len(lines) >= several {
			first = min(first, start)
		}
	}
	if first == len(t.steps) {
		return nil
	}
	return &Finding{Mistake: SearchesRuledOut, Reason: CutsElsewhere, Jump: first + 1, Cut: first + 1}
}

// endlessWaste finds the first of the jumps that go on learning nothing.
func (t trace) endlessWaste() *Finding {
	for i := t.stuck; i < len(t.steps); i++ {
		if t.steps[i].wrong() {
			return t.blame(i)
		}
	}
	if t.stuck < len(t.steps) {
		return t.blame(t.stuck)
	}
	return nil
}

// aimsBadly finds the first cut of a bot whose cuts were mostly uneven before it
// got stuck. The aim that misses the middle of a long range misses a short one
// altogether, so it comes before the jump at which the bot sticks.
func (t trace) aimsBadly(stuckAt *Finding) *Finding {
	if stuckAt == nil || stuckAt.Reason == MisreadsHint || stuckAt.Reason == CutsElsewhere {
		return nil // these prove wrong bounds
	}
	before := t.steps[:stuckAt.Jump-1]
	free := tally(before, func(s step) bool { return !s.certain && !s.excused() && s.windows > fewWindows })
	uneven := tally(before, step.cutsBadly)
	beyondOpenings := tally(before, func(s step) bool { return s.cutsBadly() && !s.opens() })
	if uneven.count < 2 || beyondOpenings.count == 0 || 2*uneven.count <= free.count {
		return nil
	}
	return t.blame(uneven.first)
}

// poorCut explains a bot that is too slow by its first wrong jump. Uneven cuts
// count only as a habit: several of them, and not trifling beside the wasted
// jumps. If every poor jump has its excuse, the bot pays too much for the walls,
// and the kind of jump that costs the most is blamed.
func (t trace) poorCut() *Finding {
	played := t.steps[:min(len(t.Turns), len(t.steps))]
	wasted := tally(played, func(s step) bool { return s.wrong() && s.certain })
	uneven := tally(played, step.cutsBadly)
	beyondOpenings := tally(played, func(s step) bool { return s.cutsBadly() && !s.opens() })
	habit := uneven.count >= 2 && beyondOpenings.count >= 1 && 3*uneven.cost >= wasted.cost
	switch {
	case habit && (wasted.count == 0 || uneven.first < wasted.first):
		return t.blame(uneven.first)
	case wasted.count > 0:
		return t.blame(wasted.first)
	}

	allWasted := tally(played, func(s step) bool { return s.flaw() == WastedJump })
	allUneven := tally(played, func(s step) bool { return s.flaw() == UnevenCut })
	switch {
	case allWasted.cost > allUneven.cost+uneven.cost: // a cut with no excuse weighs double
		return t.blame(allWasted.first)
	case uneven.count > 0:
		return t.blame(uneven.first)
	case allUneven.count > 0:
		return t.blame(allUneven.first)
	}
	return nil
}

// A total sums up the steps of one kind.
type total struct {
	first, count int
	cost         float64 // in jumps
}

func tally(steps []step, ofKind func(step) bool) total {
	var sum total
	for i, s := range slices.Backward(steps) {
		if ofKind(s) {
			sum.first = i
			sum.count++
			sum.cost += s.cost()
		}
	}
	return sum
}

// firstSideKept finds the first WARMER or COLDER that ruled anything out, for a
// bot that is known to take each for the other.
func (t trace) firstSideKept() *Finding {
	first := slices.IndexFunc(t.steps, func(s step) bool { return !s.certain && s.answer != heat.Same })
	if first < 0 {
		return nil
	}
	return t.blameAnswer(first, SearchesRuledOut, MisreadsHint)
}
