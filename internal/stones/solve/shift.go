package solve

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// In some games only the differences between the heaps matter, as in "make the
// heaps equal". Adding one number to every heap then changes no guard and no
// ending, and each move leads to the same position with that number added. So both
// positions have the same value, and the graph stores only the one whose least
// heap is 0. A game whose heaps grow for ever may so become finite.

// OnlyDifferencesMatter reports whether a game is of that kind. A search that does
// not shift its positions may never finish it.
func OnlyDifferencesMatter(g *rules.Game) bool { return shiftableHeaps(g) != nil }

// shiftableHeaps returns the slots of the heaps if only their differences matter, else nil.
func shiftableHeaps(g *rules.Game) []int {
	heaps := g.Setup.Heaps()
	if len(heaps) < 2 || g.End == nil {
		return nil
	}
	var slots []int
	want := map[string]int64{} // the shift of each slot
	for slot, variable := range g.Setup.Start {
		if !variable.Free {
			slots = append(slots, slot)
			want[variable.Name] = 1
		}
	}
	shiftsBy := func(e *expr.Expr, by int64) bool {
		shift, ok := e.Shift(heaps)
		return ok && shift == by
	}
	unmoved := []*expr.Expr{g.End, g.Lose}
	for _, transition := range g.Transitions {
		unmoved = append(unmoved, transition.Legal)
		if transition.For != nil {
			unmoved = append(unmoved, transition.For.From, transition.For.To)
		}
		for _, set := range transition.Sets {
			if !shiftsBy(set.Value, want[set.Name]) {
				return nil
			}
		}
	}
	for _, e := range unmoved {
		if !shiftsBy(e, 0) {
			return nil
		}
	}
	return slots
}

// shiftDown takes the least of the given slots from each of them. It leaves p as
// it is if that would overflow.
func shiftDown(p *rules.Position, slots []int) {
	if len(slots) == 0 {
		return
	}
	least, greatest := p[slots[0]], p[slots[0]]
	for _, slot := range slots {
		least = min(least, p[slot])
		greatest = max(greatest, p[slot])
	}
	if greatest-least < 0 {
		return
	}
	for _, slot := range slots {
		p[slot] -= least
	}
}
