package workbook

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A model is a game brought to the form that the tables need.
type model struct {
	task  *rules.Task
	game  *rules.Game
	heaps []string
	end   bound
	lose  *bound // nil unless an overshoot loses
	moves []move

	questions []question
	depth     int // how many tables of wins and losses the questions need

	grid *grid // the values, once they are filled
}

// A bound is an ending: a measure of the position, such as a + b, against a number.
type bound struct {
	measure *expr.Expr
	op      expr.Op
	value   int64
}

func (b bound) isUpper() bool { return b.op == expr.Greater || b.op == expr.GreaterEq }

// A move gives each heap its new size.
type move struct {
	to     []*expr.Expr
	guards []*expr.Expr // all must hold; those that always do are dropped when the tables are filled
}

// A question has one heap unknown, and the other, if there is one, fixed.
type question struct {
	Question
	setup   rules.Setup
	unknown rules.Unknown
	slot    int   // of the unknown heap
	fixed   int64 // the size of the other
}

const (
	maxMoves = 12 // on all heaps together
	maxDepth = 6  // plies
	maxShown = 40 // values in one answer
)

// newModel reads a task's moves and endings, or says why tables cannot hold them.
func newModel(task *rules.Task) (*model, error) {
	g := task.Game(nil)
	m := &model{task: task, game: g, heaps: g.Setup.Heaps()}
	switch {
	case len(m.heaps) != len(g.Setup.Start) || task.AllowNegative:
		return nil, unfit(locale.T("its numbers may be negative", "числа в ней могут быть отрицательными"))
	case len(m.heaps) > 2:
		return nil, unfit(locale.T("a table has room for two heaps, and there are more", "в таблице помещаются две кучи, а их больше"))
	case g.HasLoops || len(g.Transitions) > maxMoves:
		return nil, unfit(locale.T("it has too many moves for one formula", "в ней слишком много ходов для одной формулы"))
	case task.UsesPrime():
		return nil, unfit(locale.T("no spreadsheet function tests for a prime", "в таблицах нет функции для простых чисел"))
	}
	for _, tr := range g.Transitions {
		added, isPlain := m.moveOf(tr)
		if !isPlain {
			return nil, unfit(locale.T("a move depends on more than the heaps, such as on earlier moves",
				"ходы зависят не только от куч, например от прошлых ходов"))
		}
		m.moves = append(m.moves, added)
	}
	return m, m.readEndings()
}

// moveOf returns a transition as a move, and whether the heaps are all that it reads and sets.
func (m *model) moveOf(tr rules.Transition) (added move, isPlain bool) {
	for _, heap := range m.heaps {
		added.to = append(added.to, expr.Var(heap))
	}
	for _, set := range tr.Sets {
		slot := slices.Index(m.heaps, set.Name)
		if slot < 0 || !m.isOverHeaps(set.Value) {
			return added, false
		}
		added.to[slot] = set.Value
	}
	added.guards = operands(tr.Legal, expr.And)
	return added, tr.Legal == nil || m.isOverHeaps(tr.Legal)
}

func (m *model) isOverHeaps(e *expr.Expr) bool { return e.FirstUnknown(m.heaps) == nil }

// operands returns the parts of a chain of one operator.
func operands(e *expr.Expr, op expr.Op) []*expr.Expr {
	switch {
	case e == nil:
		return nil
	case e.Op != op:
		return []*expr.Expr{e}
	}
	return append(operands(e.Args[0], op), operands(e.Args[1], op)...)
}

// readEndings reads the goal, and the cap if an overshoot loses.
func (m *model) readEndings() error {
	var ok bool
	m.end, ok = m.boundOf(m.game.End)
	if !ok {
		return unfit(locale.T("it does not end when the heaps pass a goal", "она кончается не тогда, когда кучи переходят заданный порог"))
	}
	if m.game.Lose == nil {
		return nil
	}
	lose, ok := m.boundOf(m.game.Lose)
	isCap := lose.isUpper() && m.end.isUpper() && lose.value >= m.end.value
	if !ok || !isCap || lose.measure.String() != m.end.measure.String() {
		return unfit(locale.T("the last move may lose, and not just by going too far",
			"последний ход может проиграть, и не только из-за перебора"))
	}
	m.lose = &lose
	return nil
}

// boundOf reads an ending as a bound. "a >= 55 or b >= 55" is one on the greater heap.
func (m *model) boundOf(ending *expr.Expr) (b bound, ok bool) {
	for i, part := range operands(ending, expr.Or) {
		isOrder := part.Op.IsComparison() && part.Op != expr.Equal && part.Op != expr.NotEqual
		if !isOrder || !m.isOverHeaps(part) {
			return b, false
		}
		value, isConstant := part.Args[1].Constant()
		isAlike := i == 0 || part.Op == b.op && value == b.value
		if !isConstant || !isAlike {
			return b, false
		}
		switch {
		case i == 0:
			b = bound{part.Args[0], part.Op, value}
		case b.isUpper():
			b.measure = expr.Apply(expr.Max, b.measure, part.Args[0])
		default:
			b.measure = expr.Apply(expr.Min, b.measure, part.Args[0])
		}
	}
	return b, b.measure != nil
}

// add takes a question into the workbook, or says why it cannot.
func (m *model) add(asked Question) *fault.Error {
	g := m.task.Game(asked.Question)
	q := question{Question: asked, setup: g.Setup}
	if !m.findUnknown(&q, g) {
		return leftOut(asked, locale.T("it does not ask for the size of one heap", "в нём спрашивается не размер одной кучи"))
	}
	depth, isPlain := depthOf(q.Where)
	switch {
	case !isPlain:
		return leftOut(asked, locale.T("it is not about who wins within three moves", "он не о выигрыше за один, два или три хода"))
	case m.lose != nil && g.Setup.Counting == rules.Own:
		return leftOut(asked, locale.T("it counts only the winner's own moves", "в нём считаются только ходы самого победителя"))
	case len(q.Then) > 0 || q.HasTotal() || len(q.Answer.Form) > maxShown:
		return leftOut(asked, locale.T("its answer has too many parts", "в его ответе слишком много частей"))
	}
	m.questions = append(m.questions, q)
	m.depth = max(m.depth, depth)
	return nil
}

// findUnknown notes which heap a question asks for, and reports whether it is such a question.
func (m *model) findUnknown(q *question, g *rules.Game) bool {
	open := solve.OpenUnknowns(g)
	if len(open) != 1 || !solve.AsksForStart(g, q.Question.Question) {
		return false
	}
	q.unknown = g.Setup.Unknowns[open[0]]
	fixed := map[string]*expr.Expr{}
	for _, u := range g.Setup.Unknowns {
		if u.Name != q.unknown.Name {
			fixed[u.Name] = expr.Num(u.Lo)
		}
	}
	unknownHeaps := 0
	for slot, v := range g.Setup.Start {
		size, isFixed := v.Value.Substitute(fixed).Constant()
		switch {
		case isFixed:
			q.fixed = size
		case v.Value.Op != expr.Name:
			return false
		default:
			q.slot = slot
			unknownHeaps++
		}
	}
	for _, given := range g.Setup.Given {
		if given.If.FirstUnknown([]string{q.unknown.Name}) != nil {
			return false
		}
	}
	return unknownHeaps == 1
}

// pliesOf returns the plies within which a claim of the kind Wins is decided.
func pliesOf(c *rules.Condition) int { return int(2*c.By) - 1 + int(c.Side) }

// depthOf returns how many tables a condition needs, and whether it only joins such claims.
func depthOf(where *rules.Condition) (depth int, isPlain bool) {
	isPlain = true
	where.Walk(func(c *rules.Condition) {
		switch c.Kind {
		case rules.Not, rules.And, rules.Or:
		case rules.Wins:
			isNear := 0 < c.By && c.By <= maxDepth/2
			isLateBlunder := c.Blunder && c.Side == rules.First
			isPlain = isPlain && isNear && !isLateBlunder
			if c.Blunder {
				depth = max(depth, pliesOf(c)-1)
			} else {
				depth = max(depth, pliesOf(c))
			}
		default:
			isPlain = false
		}
	})
	return depth, isPlain
}
