package proof_test

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

// A referee judges claims by the definitions, with nothing but the rules.
type referee struct {
	failer
	game  *rules.Game
	known map[demand]bool
	moves map[rules.Position][]rules.Step
	funcs map[*expr.Expr]expr.Func
	ends  map[rules.Position]solve.Outcome // with no move limit
}

// A demand is that the player to move, or else the other, wins in so many moves.
type demand struct {
	at    rules.Position
	mover bool
	moves int64
}

func newReferee(t failer, g *rules.Game) *referee {
	return &referee{t, g, map[demand]bool{}, map[rules.Position][]rules.Step{}, map[*expr.Expr]expr.Func{}, map[rules.Position]solve.Outcome{}}
}

func (r *referee) must(err error) {
	if err != nil {
		r.Fatalf("%v", err)
	}
}

func (r *referee) steps(p rules.Position) []rules.Step {
	steps, known := r.moves[p]
	if !known {
		var err error
		steps, err = r.game.Steps(p)
		r.must(err)
		r.moves[p] = steps
	}
	return steps
}

func (r *referee) ending(p rules.Position) rules.Ending {
	ending, err := r.game.Ending(p)
	r.must(err)
	return ending
}

func every[E any](list []E, is func(E) bool) bool {
	return !slices.ContainsFunc(list, func(e E) bool { return !is(e) })
}

func (r *referee) wins(d demand) bool {
	if won, ok := r.known[d]; ok {
		return won
	}
	var won bool
	switch ending := r.ending(d.at); {
	case d.moves < 0, ending == rules.Stalemate:
	case ending == rules.Forfeited:
		won = d.mover && (d.moves > 0 || r.game.Setup.Counting == rules.Own)
	case ending != rules.Open:
		won = !d.mover
	case d.mover:
		won = slices.ContainsFunc(r.steps(d.at), func(s rules.Step) bool { return r.wins(demand{s.To, false, d.moves - 1}) })
	default:
		won = every(r.steps(d.at), func(s rules.Step) bool { return r.wins(demand{s.To, true, d.moves}) })
	}
	r.known[d] = won
	return won
}

// outcome marks the positions that p leads to, again and again until nothing changes.
func (r *referee) outcome(p rules.Position) solve.Outcome {
	if outcome, ok := r.ends[p]; ok {
		return outcome
	}
	all := []rules.Position{p}
	r.ends[p] = solve.Draw
	for i := 0; i < len(all); i++ {
		for _, step := range r.steps(all[i]) {
			if _, ok := r.ends[step.To]; !ok {
				all, r.ends[step.To] = append(all, step.To), solve.Draw
			}
		}
	}
	leadsTo := func(outcome solve.Outcome) func(rules.Step) bool {
		return func(s rules.Step) bool { return r.ends[s.To] == outcome }
	}
	for changed := true; changed; {
		changed = false
		for _, at := range slices.Backward(all) {
			switch {
			case r.ends[at] != solve.Draw, r.ending(at) == rules.Stalemate:
			case r.ending(at) == rules.Forfeited || slices.ContainsFunc(r.steps(at), leadsTo(solve.Loss)):
				r.ends[at], changed = solve.Win, true
			case every(r.steps(at), leadsTo(solve.Win)):
				r.ends[at], changed = solve.Loss, true
			}
		}
	}
	return r.ends[p]
}

func (r *referee) holds(c *rules.Condition, p rules.Position, ply int, unknowns []int64) bool {
	here := func(part *rules.Condition) bool { return r.holds(part, p, ply, unknowns) }
	after := func(s rules.Step) bool { return r.holds(c.Parts[0], s.To, ply+1, unknowns) }
	switch c.Kind {
	case rules.Wins:
		mover := int(c.Side) == ply%2
		if c.By == rules.NoLimit {
			return r.outcome(p) == map[bool]solve.Outcome{true: solve.Win, false: solve.Loss}[mover]
		}
		left := c.By
		for made := range ply {
			if made%2 == int(c.Side) {
				left--
			}
		}
		return r.wins(demand{p, mover, left})
	case rules.Draw:
		return r.outcome(p) == solve.Draw
	case rules.Over:
		return r.ending(p) != rules.Open
	case rules.Holds:
		value, err := r.value(c.If, slices.Concat(unknowns, r.game.Values(p)))
		r.must(err)
		return value != 0
	case rules.Not:
		return !here(c.Parts[0])
	case rules.And:
		return every(c.Parts, here)
	case rules.Or:
		return slices.ContainsFunc(c.Parts, here)
	case rules.SomeMove:
		return slices.ContainsFunc(r.steps(p), after)
	}
	return every(r.steps(p), after)
}

// has reports whether p has exactly the value v.
func (r *referee) has(p rules.Position, v solve.Value) bool {
	mover := v.Outcome == solve.Win
	return r.wins(demand{p, mover, v.Moves}) && !r.wins(demand{p, mover, v.Moves - 1})
}

// follow makes the transitions of a path, if they are legal.
func (r *referee) follow(p rules.Position, path []int) (rules.Position, bool) {
	for _, t := range path {
		tr, steps := r.game.Transitions[t], r.steps(p)
		i := slices.IndexFunc(steps, func(s rules.Step) bool { return s.Move == tr.Move && s.Heap == tr.Heap && s.Amount == tr.Amount })
		if i < 0 {
			return p, false
		}
		p = steps[i].To
	}
	return p, true
}

// value computes e from the unknowns, followed by the variables if it uses them.
func (r *referee) value(e *expr.Expr, values []int64) (int64, error) {
	if r.funcs[e] == nil {
		r.funcs[e] = e.Compile(slices.Concat(r.game.Setup.UnknownNames(), r.game.Names))
	}
	return r.funcs[e](values)
}
