package solve

import (
	"math"

	"github.com/strateg/strateg/internal/stones/rules"
)

// A graph solves any finite game by retrograde analysis.
//
// It lists the positions that can be reached, and then hands results back along
// the moves, quickest first. The first loss to reach a position makes it the
// quickest win; when the last of its moves turns out to be a win, that is the
// slowest, and the position is lost. From a position that gets no result, each
// side can always move to another such, so it is a draw.
//
// Positions solved earlier are final, so a graph can grow from further starts.
type graph struct {
	s         *Solver
	share     int64 // it may take the solver's memory divided by this
	positions numbering
	scores    column[int32] // of the solved positions, by their numbers
	heaps     []int         // the slots that are stored shifted down, if any; see shift.go

	// Scratch space for the group of positions in hand.
	p, to      rules.Position
	expansions []expansion
	children   []rules.Position
	numbers    []int32 // of the children
}

// An expansion is what the moves of one position have shown.
type expansion struct {
	children int   // the moves after which play goes on
	least    int32 // the least score that the other moves lead to, or topScore
}

// topScore is the score of a win in no moves, in a graph.
const topScore = math.MaxInt32

// groupChildren is about how many positions are looked up together, which is
// much quicker than one at a time. See numbering.
const groupChildren = 64

func newGraph(s *Solver) *graph {
	return &graph{s: s, positions: newNumbering(len(s.game.Names) - 1), heaps: shiftableHeaps(s.game)}
}

// lookup returns the value of p, if the graph has solved it.
func (g *graph) lookup(p *rules.Position) (Value, bool) {
	stored := *p
	shiftDown(&stored, g.heaps)
	number, found := g.positions.lookup(&stored)
	if !found {
		return Value{}, false
	}
	return valueOf(*g.scores.at(number), topScore), true
}

// bytes bounds the memory that solving the batch will take.
func (g *graph) bytes(b *batch) int64 {
	return g.positions.bytes() + 4*int64(g.positions.size) + b.bytes(g.positions.size-b.first)
}

// solveFrom solves all that can be reached from start, which is not solved yet. It
// fails, and spoils the graph, on an error, or quietly past a limit on positions
// other than 0.
func (g *graph) solveFrom(start rules.Position, limit int) bool {
	b := &batch{first: g.positions.size}
	shiftDown(&start, g.heaps)
	g.numbers = g.positions.numberAll([]rules.Position{start}, g.numbers[:0])
	for b.next() < g.positions.size {
		if limit > 0 && g.positions.size > limit {
			return false
		}
		if !g.s.hold(g.bytes(b), g.share) {
			g.s.fail(ErrTooManyPositions)
		}
		g.expandGroup(b)
		if g.s.err != nil {
			return false
		}
	}
	g.handBack(b)
	return g.s.err == nil
}

// expandGroup adds the moves of the next few positions to the batch.
func (g *graph) expandGroup(b *batch) {
	g.expansions = g.expansions[:0]
	g.children = g.children[:0]
	for number := b.next(); number < g.positions.size && len(g.children) < groupChildren; number++ {
		copy(g.p[:], g.positions.at(number))
		if number%smallGame == smallGame-1 && g.s.runsForEver(&g.p) {
			g.s.fail(ErrEndless)
		}
		g.expansions = append(g.expansions, g.expand())
		if g.s.err != nil {
			return
		}
	}
	g.numbers = g.positions.numberAll(g.children, g.numbers[:0])
	numbers := g.numbers
	for _, e := range g.expansions {
		g.link(b, numbers[:e.children], e.least)
		numbers = numbers[e.children:]
	}
}

// expand tries the moves of the position in hand, and adds to the group's
// children those after which play goes on.
func (g *graph) expand() expansion {
	first := len(g.children)
	least := int32(topScore)
	moved := false
	var cursor rules.Cursor
	for g.s.next(&cursor, &g.p, &g.to) {
		moved = true
		v, ended := g.s.ended(&g.to)
		switch {
		case !ended:
			shiftDown(&g.to, g.heaps)
			g.children = append(g.children, g.to)
		case v.Outcome == Loss: // nothing beats a win at once
			g.children = g.children[:first]
			return expansion{least: -topScore}
		default:
			least = min(least, topScore-int32(v.Moves))
		}
	}
	if !moved && g.s.game.Task.StuckDraws {
		least = 0
	}
	children := len(g.children) - first
	g.s.spend(2 * int64(children))
	return expansion{children: children, least: least}
}

// link adds the next position to the batch, given the numbers of its children and
// the least score that its other moves lead to.
func (g *graph) link(b *batch, children []int32, least int32) {
	position := int32(b.next() - b.first)
	waiting := int32(1) // the moves that leave the batch count as one, whose result is least
	for _, child := range children {
		if int(child) < b.first {
			least = min(least, *g.scores.at(int(child)))
			continue
		}
		b.targets.add(child - int32(b.first))
		waiting++
	}
	b.targets.add(endOfMoves)
	switch {
	case least == topScore && waiting > 1:
		waiting--
	case least != 0: // a draw is never handed back, so a position that has one is never lost
		b.results = append(b.results, result{position, least})
	}
	b.waiting.add(waiting)
}
