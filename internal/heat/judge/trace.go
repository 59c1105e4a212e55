package judge

import (
	"math"
	"slices"

	"github.com/strateg/strateg/internal/heat"
)

// A trace is a lost game of episode 2 with the cut that each jump made.
type trace struct {
	Game
	steps []step // of the game's own jumps, and then of those that the bot made when given more

	slow    bool // the bot was on its way to the bomb, and only ran out of jumps
	stuck   int  // the step from which it learns nothing more; len(steps) if there is none
	settles bool // it ends by staying in one window, or by quitting there
}

// stuckSteps is how many jumps in a row must learn nothing before a bot counts as stuck.
const stuckSteps = 6

// newTrace follows a lost game. longer is the same game played on past its
// allowance, or else the game itself.
func newTrace(lost, longer Game) trace {
	t := trace{Game: lost}
	searches := longer.Searches()
	for i, turn := range longer.Turns {
		if longer.Size.Has(turn.Jump) {
			t.steps = append(t.steps, newStep(searches[i], turn, longer.Bomb))
		}
	}
	t.stuck = len(t.steps)
	for t.stuck > 0 && t.steps[t.stuck-1].certain {
		t.stuck--
	}
	if longer.Ending == OutOfJumps && len(t.steps)-t.stuck < stuckSteps {
		t.stuck = len(t.steps)
	}
	t.slow = longer.Ending == Won || longer.Ending == OutOfJumps && t.stuck == len(t.steps)
	endsStill := len(t.steps) > 0 && t.steps[len(t.steps)-1].Still()
	t.settles = longer.quit() || endsStill && !t.slow
	return t
}

// end returns the window of the bot's last jump.
func (t trace) end() heat.Point { return t.steps[len(t.steps)-1].To }

// lastCut returns the last step that learnt something by a move along an axis, or −1.
func (t trace) lastCut(a axis) int {
	for i, s := range slices.Backward(t.steps) {
		if !s.certain && s.movesAlong(a) {
			return i
		}
	}
	return -1
}

// A step is one jump of a trace.
type step struct {
	heat.Cut
	hint    heat.Hint // that came before the jump
	answer  heat.Hint // that came after it
	windows int       // left before the jump
	largest int       // the most that could be left after it
	certain bool      // the answer was known beforehand
}

func newStep(before heat.Search, turn heat.Turn, bomb heat.Point) step {
	cut := before.Cut(turn.Jump)
	return step{
		Cut:     cut,
		hint:    turn.Hint,
		answer:  heat.Warmth(before.At, turn.Jump, bomb),
		windows: before.Region.Count(),
		largest: cut.Largest(),
		certain: cut.Certain(),
	}
}

func (s step) movesAlong(a axis) bool { return a.of(s.To) != a.of(s.Before.At) }

// bounds returns the range of the windows that were left along an axis.
func (s step) bounds(a axis) (low, high int) { return a.bounds(s.Before.Region.Box()) }

// line returns where the jump cuts an axis, in half windows.
func (s step) line(a axis) int { return a.of(s.Before.At) + a.of(s.To) }

// toldSame reports a SAME that follows a real move. After standing still the
// answer is always SAME, and means nothing.
func (s step) toldSame() bool { return s.answer == heat.Same && !s.Still() }

// fewWindows is a number among which trying one is as good as cutting.
const fewWindows = 4

// uneven reports whether the jump leaves clearly more than half on one side.
// Across a short range even the best cut leaves half a row or column more.
func (s step) uneven() bool {
	if s.certain || s.windows <= fewWindows {
		return false
	}
	across := 1
	for _, a := range axes {
		if s.movesAlong(a) {
			low, high := s.bounds(a)
			across = max(across, high-low+1)
		}
	}
	fairShare := 0.55 + 0.5/float64(across)
	return float64(s.largest) > fairShare*float64(s.windows)
}

// cost returns what part of a jump is lost against a cut into halves: 1 for a
// jump that learns nothing.
func (s step) cost() float64 { return 1 - math.Log2(float64(s.windows)/float64(s.largest)) }

// walled reports whether the jump that halves the range was beyond a wall.
func (s step) walled() bool {
	return slices.ContainsFunc(axes, func(a axis) bool {
		low, high := s.bounds(a)
		mirror := low + high - a.of(s.Before.At)
		_, last := a.bounds(s.Before.Size.Box())
		outside := mirror < 0 || mirror > last
		return outside && low < high && s.movesAlong(a)
	})
}

// arrives reports whether the jump comes to the one column or row that is left.
func (s step) arrives() bool {
	return slices.ContainsFunc(axes, func(a axis) bool {
		low, high := s.bounds(a)
		return low == high && a.of(s.To) == low && s.movesAlong(a)
	})
}

// opens reports whether the jump is the first to cut one of the axes. Many sound
// bots begin an axis from its middle or its end, wherever they stand.
func (s step) opens() bool {
	return slices.ContainsFunc(axes, func(a axis) bool {
		low, high := s.bounds(a)
		_, last := a.bounds(s.Before.Size.Box())
		return low == 0 && high == last && s.movesAlong(a)
	})
}

// flaw returns WastedJump or UnevenCut for a jump that does not halve the windows, or else "".
func (s step) flaw() Mistake {
	switch {
	case s.certain:
		return WastedJump
	case s.uneven():
		return UnevenCut
	}
	return ""
}

// leavesWall reports whether the jump cuts an axis from one of its walls, in the
// middle of the search. A short jump from there makes room for the next ones.
func (s step) leavesWall() bool {
	return !s.certain && !s.opens() && slices.ContainsFunc(axes, func(a axis) bool {
		_, last := a.bounds(s.Before.Size.Box())
		from := a.of(s.Before.At)
		return s.movesAlong(a) && (from == 0 || from == last)
	})
}

// excused reports whether a sound bot, too, may fail to halve the windows here.
func (s step) excused() bool { return s.walled() || s.arrives() || s.leavesWall() }

// wrong reports a jump that does not halve the windows, and has no excuse.
func (s step) wrong() bool { return s.flaw() != "" && !s.excused() }

// cutsBadly reports an uneven cut that has no excuse.
func (s step) cutsBadly() bool { return s.uneven() && !s.excused() }
