package solve

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A region is a set of positions: a range for each slot.
type region []expr.Range

// regions plays the game on whole regions at once.
//
// It follows the look-ahead step by step, in three-valued logic. A move takes a
// region to one that holds all the positions it could lead to, and a claim is
// Yes or No only if it is so for every position of the region. So a Yes or a No
// is a proof, even for an endless region, and Maybe says nothing.
type regions struct {
	s         *Solver
	end, lose expr.Bounds
	initial   []expr.Bounds
	admits    expr.Bounds
	moves     []regionMove
	period    int64 // the least common multiple of the guards' moduli
	stack     []region
	known     map[regionClaim]expr.Truth
	stepsLeft int64 // steps left for the current verdict
}

// A regionMove is a rules.Transition compiled for ranges.
type regionMove struct {
	legal    expr.Bounds
	from, to expr.Bounds // of a loop
	sure     expr.Bounds // if true, some move is legal
	sets     []regionSet
}

// A regionSet bounds the new value of one slot.
type regionSet struct {
	slot  int
	value expr.Bounds
}

// A regionClaim says that a whole region has an outcome within n moves.
type regionClaim struct {
	ranges  [rules.Slots][2]int64
	outcome Outcome
	n       int64
}

// stepsPerRegionMove is how many moves on positions cost as much as one on a region.
const stepsPerRegionMove = 4

// onRegions returns the game compiled for regions, which is done on first use.
func (s *Solver) onRegions() *regions {
	if s.regions != nil {
		return s.regions
	}
	g := s.game
	bounds := func(e *expr.Expr, absent int64, names []string) expr.Bounds {
		if e == nil {
			e = expr.Num(absent)
		}
		return e.CompileBounds(names)
	}
	r := &regions{
		s: s, period: g.Period(), known: map[regionClaim]expr.Truth{},
		end: bounds(g.End, 0, g.Names), lose: bounds(g.Lose, 0, g.Names),
		admits: bounds(g.Admits, 1, g.Setup.UnknownNames()),
	}
	for _, value := range g.Initial {
		r.initial = append(r.initial, value.CompileBounds(g.Setup.UnknownNames()))
	}
	for _, tr := range g.Transitions {
		m := regionMove{legal: bounds(tr.Legal, 1, g.Names)}
		m.sure = m.legal
		if tr.For != nil {
			m.from = tr.For.From.CompileBounds(g.Names)
			m.to = tr.For.To.CompileBounds(g.Names)
			m.sure = tr.SurelyLegal().CompileBounds(g.Names)
		}
		for _, set := range tr.Sets {
			m.sets = append(m.sets, regionSet{slices.Index(g.Names, set.Name), boundsAfter(tr, set.Value, g.Names)})
		}
		r.moves = append(r.moves, m)
	}
	s.regions = r
	return r
}

// regionAt returns the region that holds only p.
func (r *regions) regionAt(p *rules.Position) region {
	at := make(region, len(r.s.game.Names))
	for slot := range at {
		at[slot] = expr.Point(p[slot])
	}
	return at
}

// starts returns a region that holds the starts for the given ranges of the unknowns.
func (r *regions) starts(unknowns []expr.Range) region {
	at := make(region, len(r.initial))
	for slot, value := range r.initial {
		at[slot] = r.confine(slot, value(unknowns))
	}
	return at
}

// confine cuts off the values that a slot can never hold.
func (r *regions) confine(slot int, values expr.Range) expr.Range {
	least := r.s.game.Domain(slot).Lo
	return expr.Between(max(values.Lo, least), max(values.Hi, least))
}

// scratch returns the region that the given ply may overwrite.
func (r *regions) scratch(ply int) region {
	for len(r.stack) <= ply {
		r.stack = append(r.stack, make(region, len(r.s.game.Names)))
	}
	return r.stack[ply]
}

// play writes where a move leads from a region, and says whether it is legal.
func (r *regions) play(m *regionMove, at, to region) expr.Truth {
	loop := len(at) - 1
	legal := expr.Yes
	if m.from != nil {
		at[loop] = expr.Between(m.from(at).Lo, m.to(at).Hi)
		legal = expr.Maybe // not every position has every amount
		if at[loop].Lo > at[loop].Hi {
			legal = expr.No
		}
	}
	legal = min(legal, m.legal(at).Truth())
	if legal != expr.No {
		copy(to, at)
		for _, set := range m.sets {
			to[set.slot] = r.confine(set.slot, set.value(at))
		}
	}
	at[loop], to[loop] = expr.Range{}, expr.Range{}
	return legal
}

// someMove says whether some legal move leads to where a claim holds. It does
// not look at whether the game has ended.
func (r *regions) someMove(at region, ply int, claim func(to region) expr.Truth) expr.Truth {
	to := r.scratch(ply)
	some := expr.No // whether the claim holds after some legal move
	all := expr.Yes // whether it holds after every move that may be legal
	for i := range r.moves {
		r.stepsLeft -= stepsPerRegionMove
		if r.stepsLeft < 0 {
			return expr.Maybe
		}
		legal := r.play(&r.moves[i], at, to)
		if legal == expr.No {
			continue
		}
		holds := claim(to)
		some = max(some, min(legal, holds))
		all = min(all, holds)
		if some == expr.Yes {
			return some
		}
	}
	// It may be open which move is legal, though any will do.
	if some == expr.Maybe && all == expr.Yes && r.canMove(at, 0, 1) {
		return expr.Yes
	}
	return some
}

// canMove reports whether every position of a region surely has a move. It
// splits the slots from the given one by their remainders, if it must.
func (r *regions) canMove(at region, slot int, cases int64) bool {
	r.stepsLeft -= int64(len(r.moves))
	if slices.ContainsFunc(r.moves, func(m regionMove) bool { return m.sure(at).Truth() == expr.Yes }) {
		return true
	}
	for slot < len(at) && at[slot].Size() < r.period {
		slot++
	}
	if slot == len(at) || r.period == 1 || cases*r.period > rules.MaxPeriod {
		return false
	}
	whole := at[slot]
	if whole.Lo == -expr.Infinity || whole.Lo > expr.Infinity-r.period {
		return false // there is no first value to count remainders from
	}
	defer func() { at[slot] = whole }()
	for rest := range r.period {
		at[slot] = expr.Range{Lo: whole.Lo + rest, Hi: whole.Hi, Step: r.period}
		if !r.canMove(at, slot+1, cases*r.period) {
			return false
		}
	}
	return true
}

// over says whether the game has ended or the mover is stuck.
func (r *regions) over(at region, ply int) expr.Truth {
	return max(r.end(at).Truth(), r.someMove(at, ply, func(region) expr.Truth { return expr.Yes }).Not())
}

// reaches is Solver.reaches on a region. With NoLimit it knows only ended games.
func (r *regions) reaches(at region, outcome Outcome, n int64, ply int) expr.Truth {
	ended := r.end(at).Truth()
	if ended == expr.No {
		return r.tryMoves(at, outcome, n, ply)
	}
	// Where the game has ended, it is a loss for the player to move unless "lose" holds.
	final := r.lose(at).Truth().Not()
	if outcome == Win {
		final = min(final.Not(), expr.TruthOf(n == rules.NoLimit || r.s.forfeit().Moves <= n))
	}
	if ended == expr.Yes || final != expr.Maybe && r.tryMoves(at, outcome, n, ply) == final {
		return final
	}
	return expr.Maybe
}

// tryMoves is reaches for the positions of a region where the game has not ended.
func (r *regions) tryMoves(at region, outcome Outcome, n int64, ply int) (truth expr.Truth) {
	switch {
	case n == rules.NoLimit:
		return expr.Maybe
	case n == 0 && outcome == Win:
		return expr.No
	case n >= 3:
		claim := regionClaim{outcome: outcome, n: n}
		for slot, values := range at {
			claim.ranges[slot] = [2]int64{values.Lo, values.Hi}
		}
		if known, ok := r.known[claim]; ok {
			return known
		}
		defer func() { r.known[claim] = truth }()
	}
	if outcome == Win {
		return r.someMove(at, ply, func(to region) expr.Truth { return r.reaches(to, Loss, n-1, ply+1) })
	}
	escapes := r.someMove(at, ply, func(to region) expr.Truth { return r.reaches(to, Win, n, ply+1).Not() })
	if escapes == expr.Yes || !r.s.game.Task.StuckDraws {
		return escapes.Not()
	}
	// Having no move is no loss, so some move must really be made.
	loses := r.someMove(at, ply, func(to region) expr.Truth { return r.reaches(to, Win, n, ply+1) })
	return min(escapes.Not(), loses)
}

// growth bounds what an assignment adds to its variable in a region.
func (s *Solver) growth(set rules.Assignment, at region) expr.Range {
	return expr.Apply(expr.Sub, set.Value, expr.Var(set.Name)).CompileBounds(s.game.Names)(at)
}
