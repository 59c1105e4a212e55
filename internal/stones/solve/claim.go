package solve

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A claim is a condition ready to be tested, on a position or on a region.
type claim struct {
	*rules.Condition
	parts  []*claim
	test   expr.Func // of Holds, over the variables and then the unknowns
	bounds expr.Bounds
	steps  int64 // that a test costs
}

// compile prepares a condition for testing, with each "after blunder" spelled out.
func (s *Solver) compile(c *rules.Condition) *claim {
	if c.Blunder {
		c = c.WithoutBlunders()
	}
	compiled := &claim{Condition: c}
	for _, part := range c.Parts {
		compiled.parts = append(compiled.parts, s.compile(part))
	}
	if c.Kind == rules.Holds {
		names := slices.Concat(s.game.Names[:len(s.game.Setup.Start)], s.game.Setup.UnknownNames())
		compiled.test = c.If.Compile(names)
		compiled.bounds = c.If.CompileBounds(names)
		compiled.steps = 1 + c.If.Size(nil)/8
	}
	return compiled
}

// Demand turns a condition of the kind Wins, made after some plies, into what it
// asks of the position: an outcome for the player to move, within so many more
// moves of the winner or rules.NoLimit. It is not possible if the moves are used up.
func Demand(c *rules.Condition, ply int) (outcome Outcome, n int64, possible bool) {
	outcome = Win
	if rules.Side(ply%2) != c.Side {
		outcome = Loss
	}
	if c.By == rules.NoLimit {
		return outcome, rules.NoLimit, true
	}
	made := int64(ply+1-int(c.Side)) / 2
	return outcome, c.By - made, made <= c.By
}

// Holds reports whether a condition holds at p, which was reached after so many
// plies from the start for the given values of the game's unknowns. The condition
// must not change between calls.
func (s *Solver) Holds(c *rules.Condition, p rules.Position, ply int, unknowns ...int64) (bool, error) {
	s.begin()
	defer s.end()
	if s.asked != c { // one condition is usually tried at many positions
		s.asked = c
		s.claim = s.compile(c)
	}
	return s.holds(s.claim, &p, ply, unknowns), s.err
}

// holds is Holds within a search that has begun.
func (s *Solver) holds(c *claim, p *rules.Position, ply int, unknowns []int64) bool {
	switch c.Kind {
	case rules.Wins:
		outcome, n, possible := Demand(c.Condition, ply)
		if n == rules.NoLimit && possible {
			return s.value(p).Outcome == outcome
		}
		return possible && s.reaches(p, outcome, n, ply)
	case rules.Draw:
		return s.value(p).Outcome == Draw
	case rules.Over:
		_, ended := s.ended(p)
		return ended || !s.next(&rules.Cursor{}, p, s.ahead.scratch(ply))
	case rules.Holds:
		value, err := c.test(slices.Concat(s.game.Values(*p), unknowns))
		s.fail(err)
		return s.spend(c.steps) && value != 0
	case rules.Not:
		return !s.holds(c.parts[0], p, ply, unknowns)
	case rules.And, rules.Or:
		decisive := c.Kind == rules.Or // one part with this truth settles the whole
		for _, part := range c.parts {
			if s.holds(part, p, ply, unknowns) == decisive {
				return decisive
			}
		}
		return !decisive
	}
	decisive := c.Kind == rules.SomeMove // one move with this truth settles the whole
	if _, ended := s.ended(p); ended {
		return !decisive
	}
	var cursor rules.Cursor
	to := s.ahead.scratch(ply)
	for s.next(&cursor, p, to) {
		if s.holds(c.parts[0], to, ply+1, unknowns) == decisive {
			return decisive
		}
	}
	return !decisive
}

// holds is Solver.holds on a region.
func (r *regions) holds(c *claim, at region, ply int, unknowns []expr.Range) expr.Truth {
	switch c.Kind {
	case rules.Wins:
		if outcome, n, possible := Demand(c.Condition, ply); possible {
			return r.reaches(at, outcome, n, ply)
		}
		return expr.No
	case rules.Draw:
		return min(expr.Maybe, r.end(at).Truth().Not())
	case rules.Over:
		return r.over(at, ply)
	case rules.Holds:
		r.stepsLeft -= c.steps
		return c.bounds(slices.Concat(at[:len(r.s.game.Setup.Start)], unknowns)).Truth()
	case rules.Not:
		return r.holds(c.parts[0], at, ply, unknowns).Not()
	}
	// "All" is "not some not".
	flip := func(t expr.Truth) expr.Truth {
		if c.Kind == rules.And || c.Kind == rules.EveryMove {
			return t.Not()
		}
		return t
	}
	some := expr.No
	if c.Kind == rules.And || c.Kind == rules.Or {
		for i := 0; i < len(c.parts) && some != expr.Yes; i++ {
			some = max(some, flip(r.holds(c.parts[i], at, ply, unknowns)))
		}
	} else if open := r.end(at).Truth().Not(); open != expr.No {
		after := func(to region) expr.Truth { return flip(r.holds(c.parts[0], to, ply+1, unknowns)) }
		some = min(open, r.someMove(at, ply, after))
	}
	return flip(some)
}
