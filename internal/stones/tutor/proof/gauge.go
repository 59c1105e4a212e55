package proof

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Gauge is the number that the end of a game depends on, such as the sum of the
// heaps, with the bound that it must pass. It tells a strong move from a weak one.
type Gauge struct {
	Of    *expr.Expr // over the variables of a position
	Op    expr.Op    // the game ends when "Of Op Bound" holds
	Bound *expr.Expr

	game      *rules.Game
	of, bound expr.Func
}

// GaugeOf returns the gauge of a game. It returns nil if the end is not one
// inequality, or if a move can go too far and lose.
func GaugeOf(g *rules.Game) *Gauge {
	if len(g.Task.End) != 1 || g.Lose != nil {
		return nil
	}
	end := g.Task.End[0].If
	if !isInequality(end.Op) || end.FirstUnknown(g.Names) != nil {
		return nil
	}
	of, op, bound := end.Args[0], end.Op, end.Args[1]
	if of.Op == expr.Number {
		of, op, bound = bound, wording.Mirrored(op), of
	}
	if bound.FirstUnknown(g.Setup.UnknownNames()) != nil {
		return nil
	}
	return &Gauge{Of: of, Op: op, Bound: bound, game: g, of: of.Compile(g.Names), bound: bound.Compile(g.Names)}
}

func isInequality(op expr.Op) bool {
	return op.IsComparison() && op != expr.Equal && op != expr.NotEqual
}

// Rises reports whether the game ends when the gauge grows large, rather than small.
func (g *Gauge) Rises() bool { return g.Op == expr.Greater || g.Op == expr.GreaterEq }

// At returns the gauge of a position.
func (g *Gauge) At(p rules.Position) int64 {
	value, _ := g.of(p[:]) // the rules compute the same, and report any error
	return value
}

// progress orders positions by how near the end they are: the nearer, the greater.
func (g *Gauge) progress(p rules.Position) int64 {
	bound, _ := g.bound(p[:])
	if g.Rises() {
		return g.At(p) - bound
	}
	return bound - g.At(p)
}

// Strongest returns the move from p that comes nearest to the end, or furthest past it.
func (g *Gauge) Strongest(p rules.Position) (strongest rules.Step, found bool) {
	steps, _ := g.game.Steps(p)
	for _, step := range steps {
		if !found || g.progress(step.To) > g.progress(strongest.To) {
			strongest, found = step, true
		}
	}
	return strongest, found
}

// reach returns the progress that the strongest move from p makes.
func (g *Gauge) reach(p rules.Position) int64 {
	step, found := g.Strongest(p)
	if !found {
		return g.progress(p)
	}
	return g.progress(step.To)
}

// Weakest returns the move from p after which the opponent's strongest move does least.
func (g *Gauge) Weakest(p rules.Position) (weakest rules.Step, found bool) {
	steps, _ := g.game.Steps(p)
	for _, step := range steps {
		if !found || g.reach(step.To) < g.reach(weakest.To) {
			weakest, found = step, true
		}
	}
	return weakest, found
}
