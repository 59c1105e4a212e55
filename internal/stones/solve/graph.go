package solve

import (
	"math"
	"sync"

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
	width     int   // slots of a position
	positions *numbering
	scores    column[int32] // of the solved positions, by their numbers
	heaps     []int         // the slots that are stored shifted down, if any; see shift.go
	groups    [2]group      // scratch space
}

// topScore is the score of a win in no moves, in a graph.
const topScore = math.MaxInt32

func newGraph(s *Solver) *graph {
	width := len(s.game.Names) - 1
	return &graph{s: s, width: width, positions: newNumbering(width), heaps: shiftableHeaps(s.game)}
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
	g.positions.numberAll(start[:g.width], nil)
	// The moves of one group are tried while those of the group before are entered.
	tried, next := &g.groups[0], &g.groups[1]
	for b.next() < g.positions.size {
		if limit > 0 && g.positions.size > limit {
			return false
		}
		if !g.s.hold(g.bytes(b), g.share) {
			g.s.fail(ErrTooManyPositions)
		}
		g.gather(next, b.next()+len(tried.expansions))
		if len(tried.children) < sharedSlots {
			g.enter(b, tried)
			g.tryMoves(next)
		} else {
			g.enterWhileTrying(b, tried, next)
		}
		if g.s.err != nil {
			return false
		}
		tried, next = next, tried
	}
	g.handBack(b)
	return g.s.err == nil
}

// enterWhileTrying is enter on another core, and tryMoves on this one. The two
// share nothing, so the result is that of doing one after the other.
func (g *graph) enterWhileTrying(b *batch, tried, next *group) {
	var entering sync.WaitGroup
	entering.Go(func() { g.enter(b, tried) })
	g.tryMoves(next)
	entering.Wait()
}

// enter adds a group's moves to the batch, and empties the group. It does not touch the solver.
func (g *graph) enter(b *batch, tried *group) {
	tried.numbers = g.positions.numberAll(tried.children, tried.numbers[:0])
	numbers := tried.numbers
	for _, e := range tried.expansions {
		g.link(b, numbers[:e.children], e.least)
		numbers = numbers[e.children:]
	}
	tried.expansions = tried.expansions[:0]
	tried.children = tried.children[:0]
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
