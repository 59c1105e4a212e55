package heat

// A Cut is what a jump of episode 2 does to the windows that are left. Those as
// far from the old place as from the new lie on a straight line, and the next
// hint keeps that line or one side of it.
type Cut struct {
	Before Search // the moment before the jump, its hint heard
	To     Point

	// The windows that each hint would leave. The window jumped to is in none.
	Warmer, Colder, Same Region
}

// Cut returns what a jump from this moment would do.
func (s Search) Cut(to Point) Cut {
	after := s.Jump(to)
	return Cut{
		Before: s,
		To:     to,
		Warmer: after.Hear(Warmer).Region,
		Colder: after.Hear(Colder).Region,
		Same:   after.Hear(Same).Region,
	}
}

// Largest returns the most windows that can be left after the jump.
func (c Cut) Largest() int {
	return max(c.Warmer.Count(), c.Colder.Count(), c.Same.Count())
}

// Certain reports whether the answer was known before the jump, which could
// then neither find the bomb nor rule out a window.
func (c Cut) Certain() bool { return c.Largest() == c.Before.Region.Count() }

// Still reports whether the jump is to the window where the searcher stood.
func (c Cut) Still() bool { return c.To == c.Before.At }
