package heat

import "github.com/strateg/strateg/internal/meter"

// Advice is a good jump, and what is known of it.
type Advice struct {
	Jump    Point
	Enough  int // further jumps that are sure to do, this one included; 0 if that is not known
	Largest int // the most windows that can be left after it
}

// Advise returns a jump for any moment of a game, its hint heard. It is the best
// there is in episode 1, and where the exact search can tell; otherwise it is
// the most even of a few.
func Advise(m *meter.Meter, s Search) (Advice, error) {
	box := s.Region.Box()
	if s.Episode == Directions {
		return Advice{box.Middle(), s.LowerBound(), s.largestAfter(box.Middle())}, nil
	}
	if s.Size.Windows() <= MaxExact {
		e := newExact(m, s.Size, proofPositions)
		for jumps := s.LowerBound(); !e.gaveUp; jumps++ {
			if e.wins(e.position(s), jumps) {
				to, _ := e.next(e.position(s))
				return Advice{to, jumps, s.largestAfter(to)}, nil
			}
		}
	}
	best := Advice{Jump: s.Region.First(), Largest: s.largestAfter(s.Region.First())}
	mirror := Point{
		X: clamp(box.Left+box.Right-s.At.X, 0, s.Size.W-1),
		Y: clamp(box.Top+box.Bottom-s.At.Y, 0, s.Size.H-1),
	}
	for _, x := range [...]int{s.At.X, mirror.X, box.Middle().X, box.Left, box.Right} {
		for _, y := range [...]int{s.At.Y, mirror.Y, box.Middle().Y, box.Top, box.Bottom} {
			largest := s.largestAfter(Point{x, y})
			if largest < best.Largest {
				best = Advice{Jump: Point{x, y}, Largest: largest}
			}
		}
	}
	return best, stopped(m)
}

// largestAfter returns the most windows that a jump can leave.
func (s Search) largestAfter(jump Point) (largest int) {
	s = s.Jump(jump)
	for _, hint := range s.Hints() {
		largest = max(largest, s.Hear(hint).Region.Count())
	}
	return largest
}

// Follow returns our bot after some turns, if it would have made their jumps.
func Follow(setup Setup, turns []Turn) (Bot, bool) {
	bot := NewBot(setup)
	for _, turn := range turns {
		heard, possible := bot.Hear(turn.Hint)
		if !possible {
			return bot, false
		}
		bot = heard.Jump()
		if bot.Search.At != turn.Jump {
			return bot, false
		}
	}
	return bot, true
}
