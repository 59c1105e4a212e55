package workbook

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
)

// fill chooses the size of the tables, fills them, and checks them against the solver.
func (m *model) fill(work *meter.Meter) error {
	tooLarge := unfit(locale.T("its heaps are too large for a table", "кучи в ней слишком велики для таблицы"))
	last, highest, ok := m.size()
	if !ok {
		return tooLarge
	}
	err := work.Spend((last[0] + 1) * (last[1] + 1) * int64(len(m.moves)*(m.depth+4)))
	if err != nil {
		return err
	}
	lowest := int64(1)
	if !m.end.isUpper() {
		lowest = m.end.value / 2
	}
	widest := m.newGrid(1, last, highest)
	if !m.end.isUpper() {
		widest.goal = lowest
	}
	if !widest.isClosed() || slices.ContainsFunc(m.questions, m.startsEmpty) {
		widest.first = 0
	}
	if !widest.isClosed() {
		return unfit(locale.T("a player may have no move, or the heaps may grow without end",
			"у игрока может не оказаться хода, или кучи могут расти без конца"))
	}
	widest.dropIdleGuards()

	m.grid = m.newGrid(widest.first, last, m.end.value)
	m.grid.lowestGoal, m.grid.highestGoal = lowest, highest
	m.grid.fillTables()
	for _, q := range m.questions {
		if !slices.Equal(m.grid.answer(q), q.Answer.Form) {
			return tooLarge
		}
	}
	return nil
}

func (m *model) startsEmpty(q question) bool {
	return q.unknown.Lo < 1 || len(m.heaps) == 2 && q.fixed < 1
}

// size returns the last heaps of the tables, and the highest goal that they serve.
// They leave room for the goal to be changed.
func (m *model) size() (last point, highestGoal int64, ok bool) {
	limit := maxHeap[len(m.heaps)]
	goal := m.end.value
	if goal < 0 || goal > limit {
		return last, 0, false
	}
	highestGoal = min(max(goal*3/2, goal+30), limit)
	if len(m.heaps) == 1 {
		highestGoal = min(max(3*goal, 100), limit)
	}
	if !m.end.isUpper() {
		highestGoal = goal*3/2 + 10
		last, ok = m.shrinkingSize(highestGoal)
		return last, highestGoal, ok
	}
	side := highestGoal
	if m.lose != nil {
		side = max(side, min(m.lose.value*3/2, limit))
	}
	for slot := range m.heaps {
		last[slot] = side
	}
	return last, highestGoal, m.lose == nil || m.lose.value <= side
}

// shrinkingSize returns tables that hold every start that is won within the depth. It
// doubles the unknown heap's side until the upper half has no such start.
func (m *model) shrinkingSize(goal int64) (last point, ok bool) {
	const room = 10 // for the fixed heap to be changed
	for side := 4 * goal; side <= 2*maxHeap[1]; side *= 2 {
		for _, q := range m.questions {
			last[q.slot] = side
			if len(m.heaps) == 2 {
				last[1-q.slot] = max(last[1-q.slot], q.fixed+room)
			}
		}
		if (last[0]+1)*(last[1]+1) > 2*maxHeap[2]*maxHeap[2] {
			break
		}
		trial := m.newGrid(0, last, goal)
		trial.fillTables()
		needed := trial.lastDecidedStart()
		if needed < side/2 {
			for _, q := range m.questions {
				last[q.slot] = max(needed, q.fixed) + room
			}
			return last, true
		}
	}
	return last, false
}

// lastDecidedStart returns the greatest unknown heap from which somebody wins within the depth.
func (g *grid) lastDecidedStart() (last int64) {
	for _, q := range g.questions {
		for size := g.first; size <= g.last[q.slot]; size++ {
			for fixed := range g.last[1-q.slot] + 1 {
				p := point{fixed, fixed}
				p[q.slot] = size
				isDecided := g.isWon(g.depth, p) || g.depth > 1 && g.isWon(g.depth-1, p)
				isFit := !g.isOver(p) && g.holds(q.Where, p) && size <= q.unknown.Hi
				if isDecided || isFit {
					last = max(last, size)
				}
			}
		}
	}
	return last
}

// isClosed reports whether every open position has a move, and every move that leaves
// the tables ends the game as isWon takes it to.
func (g *grid) isClosed() bool {
	for _, p := range g.points() {
		next := g.next(p)
		isAstray := func(to point) bool {
			_, inside := g.index(to)
			return !inside && (!g.isOver(to) || g.isOvershot(to) != (g.lose != nil))
		}
		if !g.isOver(p) && (len(next) == 0 || slices.ContainsFunc(next, isAstray)) {
			return false
		}
	}
	return true
}

// dropIdleGuards removes from the moves the guards that hold in every open position.
func (g *grid) dropIdleGuards() {
	open := slices.DeleteFunc(g.points(), g.isOver)
	for i := range g.moves {
		g.moves[i].guards = slices.DeleteFunc(g.moves[i].guards, func(guard *expr.Expr) bool {
			holds := guard.Compile(g.heaps)
			return !slices.ContainsFunc(open, func(p point) bool { return valueAt(holds, p) == 0 })
		})
	}
}
