package workbook

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A point is a position: the sizes of the two heaps, or of one and 0.
type point [2]int64

// A grid holds the values of the tables for one goal.
type grid struct {
	*model
	first int64 // the least heap in the tables: 0 or 1
	last  point
	goal  int64

	// The tables are right for any goal in this range.
	lowestGoal, highestGoal int64

	measure expr.Func
	steps   []compiledMove
	tables  [][]bool // [k-1] says where the game is won within k plies, by the player who makes the k-th
}

type compiledMove struct{ to, guards []expr.Func }

// The largest heaps that the tables hold, for one heap and for two.
var maxHeap = [...]int64{1: 5000, 2: 400}

func (m *model) newGrid(first int64, last point, goal int64) *grid {
	g := &grid{model: m, first: first, last: last, goal: goal, measure: m.end.measure.Compile(m.heaps)}
	for _, move := range m.moves {
		var compiled compiledMove
		for _, to := range move.to {
			compiled.to = append(compiled.to, to.Compile(m.heaps))
		}
		for _, guard := range move.guards {
			compiled.guards = append(compiled.guards, guard.Compile(m.heaps))
		}
		g.steps = append(g.steps, compiled)
	}
	return g
}

// points returns the positions of a table, row by row.
func (g *grid) points() []point {
	var all []point
	for a := g.first; a <= g.last[0]; a++ {
		for b := min(g.first, g.last[1]); b <= g.last[1]; b++ {
			all = append(all, point{a, b})
		}
	}
	return all
}

// index returns the place of a position among the points, and whether the tables have it.
func (g *grid) index(p point) (at int64, inside bool) {
	firstColumn := min(g.first, g.last[1])
	inRows := g.first <= p[0] && p[0] <= g.last[0]
	inColumns := firstColumn <= p[1] && p[1] <= g.last[1]
	return (p[0]-g.first)*(g.last[1]-firstColumn+1) + p[1] - firstColumn, inRows && inColumns
}

// valueAt computes an expression. A task whose arithmetic fails has been refused by the solver.
func valueAt(f expr.Func, p point) int64 {
	value, _ := f(p[:])
	return value
}

// passes compares the measure of a position with a number.
func (g *grid) passes(p point, op expr.Op, value int64) bool {
	size := valueAt(g.measure, p)
	switch op {
	case expr.Greater:
		return size > value
	case expr.GreaterEq:
		return size >= value
	case expr.Less:
		return size < value
	}
	return size <= value
}

func (g *grid) isOver(p point) bool { return g.passes(p, g.end.op, g.goal) }

func (g *grid) isOvershot(p point) bool { return g.lose != nil && g.passes(p, g.lose.op, g.lose.value) }

// next returns the positions after the legal moves.
func (g *grid) next(p point) []point {
	var all []point
	for _, step := range g.steps {
		if slices.ContainsFunc(step.guards, func(guard expr.Func) bool { return valueAt(guard, p) == 0 }) {
			continue
		}
		var to point
		for slot, size := range step.to {
			to[slot] = valueAt(size, p)
		}
		all = append(all, to)
	}
	return all
}

// isWon looks a position up in the table for so many plies. Outside the tables the
// game is over, and where an overshoot loses, the player to move has won there.
func (g *grid) isWon(plies int, p point) bool {
	at, inside := g.index(p)
	if !inside {
		return g.lose != nil && plies%2 == 1
	}
	return g.tables[plies-1][at]
}

// fillTables fills the ladder, each table from the one before.
func (g *grid) fillTables() {
	points := g.points()
	for plies := 1; plies <= g.depth; plies++ {
		table := make([]bool, len(points))
		for at, p := range points {
			table[at] = g.decide(plies, p)
		}
		g.tables = append(g.tables, table)
	}
}

// decide is the formula of a table; see builder.ladderFormula.
func (g *grid) decide(plies int, p point) bool {
	if g.isOver(p) {
		return plies%2 == 1 && g.isOvershot(p)
	}
	next := g.next(p)
	switch {
	case plies == 1:
		return slices.ContainsFunc(next, func(to point) bool { return g.isOver(to) && !g.isOvershot(to) })
	case plies%2 == 0:
		return !slices.ContainsFunc(next, func(to point) bool { return !g.isWon(plies-1, to) })
	}
	return g.isWon(1, p) || slices.ContainsFunc(next, func(to point) bool { return g.isWon(plies-1, to) })
}

// best returns the measure nearest to the goal that one move reaches, or the position's own.
func (g *grid) best(p point) int64 {
	next := g.next(p)
	var sizes []int64
	if len(next) < len(g.steps) {
		sizes = append(sizes, valueAt(g.measure, p))
	}
	for _, to := range next {
		sizes = append(sizes, valueAt(g.measure, to))
	}
	if g.end.isUpper() {
		return slices.Max(sizes)
	}
	return slices.Min(sizes)
}

// start returns the position of a question with a size for its unknown heap.
func (g *grid) start(q question, size int64) point {
	var p point
	if len(g.heaps) == 2 {
		p[1-q.slot] = q.fixed
	}
	p[q.slot] = size
	return p
}

// fits reports whether a size is considered, and meets the question's condition.
func (g *grid) fits(q question, size int64) bool {
	for _, given := range q.setup.Given {
		if valueAt(given.If.Compile([]string{q.unknown.Name}), point{size}) == 0 {
			return false
		}
	}
	p := g.start(q, size)
	inRange := q.unknown.Lo <= size && size <= q.unknown.Hi
	return inRange && !g.isOver(p) && g.holds(q.Where, p)
}

// holds is the formula of a condition; see builder.conditionFormula.
func (g *grid) holds(c *rules.Condition, p point) bool {
	switch {
	case c.Kind == rules.Not:
		return !g.holds(c.Parts[0], p)
	case c.Kind == rules.And:
		return !slices.ContainsFunc(c.Parts, func(part *rules.Condition) bool { return !g.holds(part, p) })
	case c.Kind == rules.Or:
		return slices.ContainsFunc(c.Parts, func(part *rules.Condition) bool { return g.holds(part, p) })
	case c.Blunder:
		return slices.ContainsFunc(g.next(p), func(to point) bool { return !g.isOver(to) && g.isWon(pliesOf(c)-1, to) })
	}
	return g.isWon(pliesOf(c), p)
}

// answer returns what the tables give for a question.
func (g *grid) answer(q question) []int64 {
	game := g.task.Game(q.Question.Question)
	fits := solve.Set{Open: solve.OpenUnknowns(game)}
	for size := g.first; size <= g.last[q.slot]; size++ {
		if g.fits(q, size) {
			fits = fits.Union(solve.Set{Open: fits.Open, Runs: []solve.Run{{Lo: size, Hi: size}}})
		}
	}
	answer, _ := solve.Pick(game, q.Question.Question, fits) // a failure shows as a difference from the solver
	return answer.Form
}
