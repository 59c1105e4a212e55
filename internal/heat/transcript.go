package heat

import "github.com/strateg/strateg/internal/meter"

// A Transcript is a game as it went. Only its last jump may be outside the building.
type Transcript struct {
	Setup
	Jumps int    `json:"jumps"` // allowed
	Bomb  Point  `json:"bomb"`
	Turns []Turn `json:"turns"`
}

// Won reports whether the last jump found the bomb.
func (t Transcript) Won() bool { return len(t.Turns) > 0 && t.Turns[len(t.Turns)-1].Jump == t.Bomb }

// LeftBuilding reports whether the last jump was outside.
func (t Transcript) LeftBuilding() bool {
	return len(t.Turns) > 0 && !t.Size.Has(t.Turns[len(t.Turns)-1].Jump)
}

// Answer returns the hint of episode 2 that answers a jump, counted from 0. A
// jump to the bomb or out of the building has none.
func (t Transcript) Answer(jump int) Hint {
	from, to := t.Start, t.Turns[jump].Jump
	if jump > 0 {
		from = t.Turns[jump-1].Jump
	}
	if to == t.Bomb || !t.Size.Has(to) {
		return ""
	}
	return Warmth(from, to, t.Bomb)
}

// Searches returns what was known before each jump, its hint included; and then,
// if the game could have gone on, what would have been known before the next.
func (t Transcript) Searches() []Search {
	var searches []Search
	s := t.Begin()
	for _, turn := range t.Turns {
		s = s.Hear(turn.Hint)
		searches = append(searches, s)
		s = s.Jump(turn.Jump)
	}
	if !t.Won() && !t.LeftBuilding() {
		searches = append(searches, s.Hear(s.HintFor(t.Bomb)))
	}
	return searches
}

// A Slip is the jump that lost a game: the one after which it could no longer be
// won for sure or, where the judge finds one, the first wrong jump.
type Slip struct {
	Jump int `json:"jump"` // counted from 1; 0 if there were too few jumps from the start
	// Exact says that a sure win was there before the jump. Otherwise it may have gone earlier.
	Exact  bool   `json:"exact"`
	Better *Point `json:"better,omitempty"` // would have kept the win, if Exact
}

// Slip finds where a game that ran out of jumps or left the building was lost.
// A chance that a lucky hint gave back counts as never lost.
func (t Transcript) Slip(m *meter.Meter) (Slip, error) {
	var e *exact
	if t.Episode == Distances && t.Size.Windows() <= MaxExact {
		e = newExact(m, t.Size, proofPositions)
	}
	searches := t.Searches()
	for made := len(t.Turns) - 1; made >= 0; made-- {
		s, left := searches[made], t.Jumps-made
		var better Point
		switch {
		case s.LowerBound() > left:
			continue
		case t.Episode == Directions:
			better = s.Region.Box().Middle()
		case s.Region.Count() <= left:
			better = s.Region.First()
		case e != nil && e.wins(e.position(s), left):
			better, _ = e.next(e.position(s))
		case e != nil && !e.gaveUp:
			continue
		default:
			return Slip{Jump: made + 1}, stopped(m)
		}
		return Slip{Jump: made + 1, Exact: true, Better: &better}, nil
	}
	return Slip{Exact: true}, nil
}
