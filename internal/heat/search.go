package heat

import (
	"math/bits"
	"slices"
)

// A Search is all that the searcher can know at one moment of a game. It is a
// value: Hear and Jump, which alternate, return the next moment.
type Search struct {
	Setup
	From, At Point // the last jump; both are the start before the first
	Jumps    int   // made so far
	Region   Region
}

// Begin returns the moment before the first hint.
func (s Setup) Begin() Search {
	return Search{Setup: s, From: s.Start, At: s.Start, Region: Region{box: s.Size.Box()}.without(s.Start)}
}

// Hints returns the hints that the protocol allows now, true or not.
func (s Search) Hints() []Hint {
	switch {
	case s.Episode == Directions:
		return []Hint{"U", "UR", "R", "DR", "D", "DL", "L", "UL"}
	case s.Jumps == 0:
		return []Hint{Unknown}
	}
	return []Hint{Warmer, Colder, Same}
}

// HintFor returns the true hint, if the bomb is at the given window.
func (s Search) HintFor(bomb Point) Hint {
	switch {
	case s.Episode == Directions:
		return Direction(s.At, bomb)
	case s.Jumps == 0:
		return Unknown
	}
	return Warmth(s.From, s.At, bomb)
}

// Hear narrows the region by one of Hints. It is left empty by a hint that
// contradicts the earlier ones.
func (s Search) Hear(hint Hint) Search {
	// A window w is closer to At than to From when 2(At − From)·w > At² − From².
	step, level := s.At.Minus(s.From), s.At.norm()-s.From.norm()
	switch hint {
	case Unknown:
	case Warmer:
		s.Region = s.Region.side(2*step.X, 2*step.Y, level, 1)
	case Colder:
		s.Region = s.Region.side(2*step.X, 2*step.Y, level, -1)
	case Same:
		s.Region = s.Region.side(2*step.X, 2*step.Y, level, 0)
	default:
		s.Region = s.Region.side(1, 0, s.At.X, hint.Step().X).side(0, 1, s.At.Y, hint.Step().Y)
	}
	return s
}

// Jump moves to a window of the building, and supposes that the bomb is not there.
func (s Search) Jump(to Point) Search {
	s.From, s.At, s.Region = s.At, to, s.Region.without(to)
	s.Jumps++
	return s
}

// Possible returns the hints that leave a window for the bomb.
func (s Search) Possible() []Hint {
	return slices.DeleteFunc(s.Hints(), func(hint Hint) bool { return s.Hear(hint).Region.Count() == 0 })
}

// Hardest returns the hint of an adversary who moves the bomb but keeps to the
// earlier hints: the one that leaves the most to do. It reports false when no
// window is left, which means that the last jump found the bomb.
func (s Search) Hardest() (hardest Hint, ok bool) {
	var maxJumps, maxWindows int
	for _, hint := range s.Hints() {
		next := s.Hear(hint)
		jumps, windows := next.LowerBound(), next.Region.Count()
		if jumps > maxJumps || jumps == maxJumps && windows > maxWindows {
			hardest, maxJumps, maxWindows = hint, jumps, windows
		}
	}
	return hardest, maxWindows > 0
}

// LowerBound returns a number of further jumps that no strategy can beat for
// every bomb, once the turn's hint is heard. In episode 1 it is exact.
//
// There, a jump leaves at least half of the other columns on one side and half
// of the other rows, and the middle leaves no more: a side of n windows takes
// as many jumps as n has binary digits.
func (s Search) LowerBound() int {
	windows, size := s.Region.Count(), s.Region.Box().Size()
	longest := max(size.W, size.H)
	if windows > 0 && s.Episode == Directions {
		return Halvings(longest)
	}
	jumps := 0
	for capacity(jumps, longest, min(size.W, size.H) == 1) < windows {
		jumps++
	}
	return jumps
}

// Halvings returns the jumps that episode 1 takes on a side of n windows.
func Halvings(n int) int { return bits.Len(uint(n)) }

// capacity bounds the number of windows among which a number of jumps can find
// the bomb in episode 2, if no straight line holds more than longest of them.
//
// A jump finds one window, and parts the rest into WARMER, COLDER and SAME. The
// last lie on a line. Of windows that are all on a line already, SAME keeps one,
// or else all of them, which wastes the jump.
func capacity(jumps, longest int, straight bool) int {
	onLine, onPlane := min(jumps, 1), min(jumps, 1)
	for range jumps - 1 {
		onPlane = 2*onPlane + min(onLine, longest) + 1
		onLine = 2*onLine + 2
	}
	if straight {
		return onLine
	}
	return onPlane
}
