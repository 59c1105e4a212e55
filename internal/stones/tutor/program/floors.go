package program

import (
	"slices"
	"sort"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// floors holds what is known of every position that has moves. A move is illegal
// if it changes nothing or makes a heap negative, but most games can never come
// to that, and their programs need not test for it.
type floors struct {
	game   *rules.Game
	ranges []expr.Range // of the game's slots
}

// heapFloors finds the least size of each heap: 1 if the starts have no empty
// heap and no move makes one, and more if a small heap ends the game.
func heapFloors(searches []*search, g *rules.Game) floors {
	f := floors{game: g}
	var heaps []int
	for slot := range g.Names {
		f.ranges = append(f.ranges, g.Domain(slot))
		if slices.Contains(g.Setup.Heaps(), g.Names[slot]) {
			heaps = append(heaps, slot)
		}
	}
	if g.Task.AllowNegative {
		return f
	}
	filled := slices.Clone(f.ranges)
	for _, slot := range heaps {
		filled[slot].Lo = 1
	}
	neverEmpty := true
	for _, slot := range heaps {
		for _, s := range searches {
			neverEmpty = neverEmpty && s.game.Initial[slot].CompileBounds(s.game.Setup.UnknownNames())(s.box).Lo >= 1
		}
		for _, tr := range g.Transitions {
			for _, set := range tr.Sets {
				mayEmpty := set.Name == g.Names[slot] && set.Value.CompileBounds(g.Names)(filled).Lo < 1
				neverEmpty = neverEmpty && !mayEmpty
			}
		}
	}
	if neverEmpty {
		f.ranges = filled
	}
	if g.End == nil {
		return f
	}
	ends := g.End.CompileBounds(g.Names)
	for _, slot := range heaps {
		least, small := f.ranges[slot].Lo, slices.Clone(f.ranges)
		f.ranges[slot].Lo += int64(sort.Search(1<<30, func(more int) bool {
			small[slot] = expr.Between(least, least+int64(more))
			return ends(small).Truth() != expr.Yes
		}))
	}
	return f
}

// bounds returns the values that an expression within a move may take.
func (f floors) bounds(e *expr.Expr, loop *rules.Loop) expr.Range {
	names := append(slices.Clone(f.game.Names), rules.PlayerName)
	ranges := append(slices.Clone(f.ranges), expr.Between(1, 2))
	if loop != nil {
		from, to := f.bounds(loop.From, nil), f.bounds(loop.To, nil)
		names = append(names, loop.Name)
		ranges = append(ranges, expr.Between(from.Lo, max(from.Lo, to.Hi)))
	}
	return e.CompileBounds(names)(ranges)
}

// soundness returns the tests that a move makes no heap negative and changes
// something, without those that cannot fail. The change to the chosen heap, if
// the move has one, is the first of its assignments.
func (f floors) soundness(m rules.Move, sets []rules.Assignment) []*expr.Expr {
	var tests, changes []*expr.Expr
	for _, set := range sets {
		hasFloor := slices.Contains(f.game.Setup.Heaps(), set.Name) && !f.game.Task.AllowNegative
		if hasFloor && f.bounds(set.Value, m.For).Lo < 0 {
			test := expr.Apply(expr.GreaterEq, set.Value, expr.Num(0))
			if set.Value.Op == expr.Sub {
				test = expr.Apply(expr.GreaterEq, set.Value.Args...)
			}
			tests = append(tests, test)
		}
		changes = append(changes, expr.Apply(expr.NotEqual, set.Value, expr.Var(set.Name)))
	}
	if m.Pass || slices.ContainsFunc(sets, func(set rules.Assignment) bool { return f.alwaysShifts(set, m.For) }) {
		return tests
	}
	// Scaling changes every heap but the smallest.
	fixed, scales := map[rules.Change]int64{rules.Multiply: 0, rules.Divide: 0, rules.DivideUp: 1}[m.Change]
	if scales && f.bounds(m.By, m.For).Lo >= 2 && !f.game.Task.AllowNegative {
		heap := expr.Var(sets[0].Name)
		if f.bounds(heap, nil).Lo > fixed {
			return tests
		}
		changes[0] = expr.Apply(expr.Greater, heap, expr.Num(fixed))
	}
	return append(tests, expr.Chain(expr.Or, changes...))
}

// alwaysShifts reports whether an assignment adds or takes something that is never 0.
func (f floors) alwaysShifts(set rules.Assignment, loop *rules.Loop) bool {
	e := set.Value
	if e.Op != expr.Add && e.Op != expr.Sub {
		return false
	}
	isOfItself := e.Args[0].Op == expr.Name && e.Args[0].Name == set.Name
	return isOfItself && f.bounds(e.Args[1], loop).Truth() == expr.Yes
}
