package solve

import "github.com/strateg/strateg/internal/stones/rules"

// A group is a run of a graph's positions whose moves are tried together. Many
// children are much quicker to look up than one at a time: see numbering.
type group struct {
	first      int         // the number of the first position
	positions  []int64     // the slots of each in turn
	expansions []expansion // of the positions whose moves have been tried
	children   []int64     // the slots of each position where play goes on, in turn
	numbers    []int32     // of the children
	room       int         // for the slots of children; the last position may take more

	p, to rules.Position // scratch space

	_ [128]byte // keeps two groups out of one cache line, as two cores write to them
}

// An expansion is what the moves of one position have shown.
type expansion struct {
	children int   // the moves after which play goes on
	least    int32 // the least score that the other moves lead to, or topScore
}

// The sizes of a group, in slots of its children.
const (
	minGroupSlots = 1 << 8
	sharedSlots   = 1 << 12 // from here on it pays to wake another core
	maxGroupSlots = 1 << 16
)

// gather copies positions to an empty group, from the given number on. A group is a
// small part of the graph, since the graph's limits are checked only between groups.
func (g *graph) gather(into *group, first int) {
	into.first = first
	into.room = min(max(g.positions.size/8, minGroupSlots), maxGroupSlots)
	into.positions = into.positions[:0]
	for number := first; number < g.positions.size && len(into.positions) < into.room/4; number++ {
		into.positions = append(into.positions, g.positions.at(number)...)
	}
}

// tryMoves expands a group's positions for as long as it has room. It does not
// touch the graph's tables.
func (g *graph) tryMoves(of *group) {
	rest := of.positions
	for len(rest) > 0 && len(of.children) < of.room && g.s.err == nil {
		copy(of.p[:], rest[:g.width])
		rest = rest[g.width:]
		number := of.first + len(of.expansions)
		if number%smallGame == smallGame-1 && g.s.runsForEver(&of.p) {
			g.s.fail(ErrEndless)
		}
		of.expansions = append(of.expansions, g.expand(of))
	}
}

// expand tries the moves of the group's position in hand, and adds to its children
// those after which play goes on.
func (g *graph) expand(of *group) expansion {
	first := len(of.children)
	e := expansion{least: topScore}
	moved := false
	var cursor rules.Cursor
	for g.s.next(&cursor, &of.p, &of.to) {
		moved = true
		v, ended := g.s.ended(&of.to)
		switch {
		case !ended:
			shiftDown(&of.to, g.heaps)
			//lint:ignore S1011 For so few values, a loop is quicker than a copy.
			for _, value := range of.to[:g.width] {
				of.children = append(of.children, value)
			}
			e.children++
		case v.Outcome == Loss: // nothing beats a win at once
			of.children = of.children[:first]
			return expansion{least: -topScore}
		default:
			e.least = min(e.least, topScore-int32(v.Moves))
		}
	}
	if !moved && g.s.game.Task.StuckDraws {
		e.least = 0
	}
	g.s.spend(2 * int64(e.children))
	return e
}
