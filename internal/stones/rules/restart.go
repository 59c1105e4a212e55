package rules

import "github.com/strateg/strateg/internal/expr"

// StartingAt returns the same game from other starts, which may have a past:
// initial gives every slot's value and admits limits the starts, both over the
// unknowns.
func (g *Game) StartingAt(initial []*expr.Expr, admits *expr.Expr) *Game {
	unknowns := g.Setup.UnknownNames()
	moved := *g
	moved.Admits = admits
	moved.admits = compile(admits, unknowns)
	moved.Initial = initial
	moved.initial = nil
	for _, value := range initial {
		moved.initial = append(moved.initial, value.Compile(unknowns))
	}
	return &moved
}
