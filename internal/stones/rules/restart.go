package rules

import "github.com/strateg/strateg/internal/expr"

// StartingAt returns the same game from other starts, which may have a past:
// initial gives every slot's value and admits limits the starts, both over the
// unknowns.
func (g *Game) StartingAt(initial []*expr.Expr, admits *expr.Expr) *Game {
	moved, unknowns := *g, g.Setup.UnknownNames()
	moved.Initial, moved.Admits, moved.admits, moved.initial = initial, admits, compile(admits, unknowns), nil
	for _, value := range initial {
		moved.initial = append(moved.initial, value.Compile(unknowns))
	}
	return &moved
}
