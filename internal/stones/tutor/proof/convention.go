package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// nameConventions notes the conventions that a proof may rest on. Without an
// argument to ask, it takes every one that the rules leave room for.
func (p *Prover) nameConventions(proof *Proof, a *argument) {
	name := func(c Convention, relied func() bool) {
		if !slices.Contains(p.named, c) && relied() {
			p.named, proof.Conventions = append(p.named, c), append(proof.Conventions, c)
		}
	}
	inQuestion := func(is func(*rules.Condition) bool) func() bool {
		return func() (found bool) {
			if proof.Question != nil {
				proof.Question.Where.Walk(func(part *rules.Condition) { found = found || is(part) })
			}
			return found
		}
	}
	g := proof.Game
	name(AnyBlunder, inQuestion(func(c *rules.Condition) bool { return c.Blunder }))
	name(MayEndSooner, inQuestion(func(c *rules.Condition) bool {
		win, _ := exactWin(c.Parts)
		return c.Kind == rules.And && win >= 0 && c.Parts[win].By+int64(c.Parts[win].Side) > 2
	}))
	name(DeemedMove, func() bool { return g.Lose != nil && g.Setup.Counting != rules.Own })
	name(OwnMoves, func() bool { return g.Lose != nil && g.Setup.Counting == rules.Own })
	name(StuckLoses, func() bool { return g.End != nil && (a == nil || a.mayGetStuck()) })
	name(UnsoundMove, func() bool { return a == nil || a.hasUnsoundMove() })
	name(OverLeftOut, func() bool { return a != nil && a.leavesOutStarts(g) })
}

// mayGetStuck reports whether a player may be left with no move before the end.
// Off a closed board it looks only a few plies ahead.
func (a *argument) mayGetStuck() bool {
	end := expr.Chain(expr.Or, rules.Conditions(a.game.Task.End)...)
	if end.Uses(rules.PlayerName) {
		return true
	}
	stuck := rules.Join(rules.And, not(holds(end)), over())
	soon := rules.Join(rules.SomeMove, stuck)
	for plies := 1; plies == 1 || plies <= 3 && !a.board.Closed; plies++ {
		var from solve.Set
		if !a.try(func() { from = a.open(nil, soon) }) {
			return plies == 1
		} else if !from.IsEmpty() {
			return true
		}
		soon = rules.Join(rules.SomeMove, soon)
	}
	return false
}

// hasUnsoundMove reports whether, at some start, a move that has no guard of its
// own would make a heap negative or change nothing.
func (a *argument) hasUnsoundMove() bool {
	g := a.game
	for t, tr := range g.Transitions[:min(len(g.Transitions), mostTransitions)] {
		m := g.Task.Moves[tr.Move]
		if tr.Heap < 0 || tr.For != nil || m.If != nil || m.Pass {
			continue
		}
		heap := g.Names[tr.Heap]
		before, after := a.line(nil).at[heap], a.line([]int{t}).at[heap]
		unsound := expr.Apply(expr.Less, after, expr.Num(0))
		if len(m.Sets) == 0 {
			unsound = expr.Apply(expr.Or, unsound, expr.Apply(expr.Equal, after, before))
		}
		var at solve.Set
		if a.try(func() { at = a.where(unsound) }) && !at.IsEmpty() {
			return true
		}
	}
	return false
}

// leavesOutStarts reports whether the game is over at some value in the range of
// the question's game, as far as the board shows.
func (a *argument) leavesOutStarts(g *rules.Game) bool {
	if len(a.game.Setup.Given) > 0 {
		return false
	}
	open := a.board.Starts.Open
	values := func(index int) expr.Range {
		asked, shown := g.Setup.Unknowns[index], a.game.Setup.Unknowns[index]
		return expr.Between(max(asked.Lo, shown.Lo), min(asked.Hi, shown.Hi))
	}
	last := values(open[len(open)-1])
	if len(open) == 1 {
		return !solve.Set{Open: open, Runs: []solve.Run{{Lo: last.Lo, Hi: last.Hi}}}.Minus(a.board.Starts).IsEmpty()
	}
	return a.board.Starts.Size() < expr.CappedProduct(values(open[0]).Size(), last.Size())
}
