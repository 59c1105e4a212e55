package solve

import (
	"cmp"
	"math"
	"slices"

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
	s      *Solver
	share  int64         // it may take the solver's memory divided by this
	width  int           // slots of a position
	slots  column[int64] // of all positions, in order
	scores column[int32]
	index  []int32 // a hash table of position numbers plus one
	heaps  []int   // the slots that are stored shifted down, if any; see shift.go
}

// A batch is the positions being solved, numbered from first.
type batch struct {
	first   int
	waiting column[int32] // for each: its moves whose result is not known yet
	newest  column[int32] // for each: the last edge into it, plus one
	edges   column[edge]
	results []result // what each knows from its moves that leave the batch
}

// An edge is a move within a batch. The edges into one position form a linked list.
type edge struct {
	from  int32 // the position that the move is made from
	older int32 // the edge before it in the list, plus one; 0 ends the list
}

// A result tells a position that one of its moves leads to the given score.
type result struct{ position, score int32 }

func newGraph(s *Solver) *graph {
	return &graph{s: s, width: len(s.game.Names) - 1, index: make([]int32, 256), heaps: shiftableHeaps(s.game)}
}

// lookup returns the value of p, if the graph has solved it.
func (g *graph) lookup(p *rules.Position) (Value, bool) {
	stored := *p
	shiftDown(&stored, g.heaps)
	if number := *g.find(&stored); number > 0 {
		return valueOf(*g.scores.at(int(number - 1)), math.MaxInt32), true
	}
	return Value{}, false
}

// find returns the entry of the index that holds p, or is empty and would.
func (g *graph) find(p *rules.Position) *int32 {
	// Open addressing with linear probing. The multiplier is 2**64 over the golden ratio.
	var hash uint64
	for _, value := range p[:g.width] {
		hash = (hash ^ uint64(value)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 29
	}
probe:
	for ; ; hash++ {
		entry := &g.index[hash&uint64(len(g.index)-1)]
		if *entry == 0 {
			return entry
		}
		for slot, value := range p[:g.width] {
			if *g.slots.at(int(*entry-1)*g.width + slot) != value {
				continue probe
			}
		}
		return entry
	}
}

// load writes the position with the given number to p.
func (g *graph) load(number int, p *rules.Position) {
	for slot := range g.width {
		p[slot] = *g.slots.at(number*g.width + slot)
	}
}

// number returns the number of p, adding it to the batch if it is new. It may
// shift p down.
func (g *graph) number(p *rules.Position, b *batch) int {
	shiftDown(p, g.heaps)
	entry := g.find(p)
	if *entry > 0 {
		return int(*entry - 1)
	}
	for _, value := range p[:g.width] {
		g.slots.add(value)
	}
	g.scores.add(0)
	b.waiting.add(0)
	b.newest.add(0)
	*entry = int32(g.scores.size)
	if 2*g.scores.size > len(g.index) {
		g.growIndex()
	}
	return g.scores.size - 1
}

// growIndex doubles the hash table, which keeps it at most half full.
func (g *graph) growIndex() {
	g.index = make([]int32, 2*len(g.index))
	var p rules.Position
	for number := range g.scores.size {
		g.load(number, &p)
		*g.find(&p) = int32(number + 1)
	}
}

// bytes bounds the memory in use, with the next growth of the index and the results.
func (g *graph) bytes(b *batch) int64 {
	return 8*int64(g.slots.size+b.edges.size) + 4*int64(g.scores.size) + 12*int64(b.waiting.size) +
		8*int64(len(g.index)) + 24*int64(len(b.results))
}

// solveFrom solves all that can be reached from start. It fails, and spoils the
// graph, on an error, or quietly past a limit on positions other than 0.
func (g *graph) solveFrom(start rules.Position, limit int) bool {
	b := &batch{first: g.scores.size}
	g.number(&start, b)
	p, to := new(rules.Position), new(rules.Position)
	var children []rules.Position
	for number := b.first; number < g.scores.size; number++ {
		g.load(number, p)
		switch {
		case limit > 0 && g.scores.size > limit:
			return false
		case number%smallGame == smallGame-1 && g.s.runsForEver(p):
			g.s.fail(ErrEndless)
		case !g.s.hold(g.bytes(b), g.share):
			g.s.fail(ErrTooManyPositions)
		}
		children = g.expand(number, p, to, children[:0], b)
		if g.s.err != nil {
			return false
		}
	}
	g.handBack(b)
	return true
}

// expand links a position to those that its moves lead to. It returns the
// buffer of children for reuse.
func (g *graph) expand(number int, p, to *rules.Position, children []rules.Position, b *batch) []rules.Position {
	const top = math.MaxInt32
	least := int32(top) // of the moves that leave the batch
	moved := false
	for cursor := (rules.Cursor{}); least > -top && g.s.next(&cursor, p, to); {
		moved = true
		if v, ended := g.s.ended(to); !ended {
			children = append(children, *to)
		} else if v.Outcome == Loss {
			least = -top
			children = children[:0] // nothing beats a win at once
		} else {
			least = min(least, top-int32(v.Moves))
		}
	}
	if !moved && g.s.game.Task.StuckDraws {
		least = 0
	}
	waiting := int32(1) // the moves that leave the batch count as one, whose result is least
	for i := range children {
		child := g.number(&children[i], b)
		if child < b.first {
			least = min(least, *g.scores.at(child))
			continue
		}
		newest := b.newest.at(child - b.first)
		b.edges.add(edge{int32(number), *newest})
		*newest = int32(b.edges.size)
		waiting++
	}
	switch {
	case least == top && waiting > 1:
		waiting--
	case least != 0: // a draw is never handed back, so a position that has one is never lost
		b.results = append(b.results, result{int32(number), least})
	}
	*b.waiting.at(number - b.first) = waiting
	g.s.spend(2 * int64(len(children)))
	return children
}

// plies orders scores by the length of the game.
func plies(score int32) int64 {
	if score > 0 {
		return 2*int64(math.MaxInt32-score) - 1
	}
	return 2 * int64(math.MaxInt32+score)
}

// handBack solves a batch. It takes results in the order of their plies from two
// queues: those that come from outside the batch, and the positions solved so far.
func (g *graph) handBack(b *batch) {
	var solved column[int32]
	hand := func(position, score int32) {
		own := g.scores.at(int(position))
		waiting := b.waiting.at(int(position) - b.first)
		*waiting--
		settles := score < 0 || *waiting == 0 // a move to a loss, or the last move of all
		if *own == 0 && settles {
			*own = before(score)
			solved.add(position)
		}
	}
	outside := b.results
	slices.SortFunc(outside, func(a, b result) int { return cmp.Compare(plies(a.score), plies(b.score)) })
	for next := 0; next < solved.size || len(outside) > 0; {
		if next < solved.size {
			position := int(*solved.at(next))
			score := *g.scores.at(position)
			if len(outside) == 0 || plies(score) <= plies(outside[0].score) {
				for link := *b.newest.at(position - b.first); link > 0; {
					move := b.edges.at(int(link - 1))
					hand(move.from, score)
					link = move.older
				}
				next++
				continue
			}
		}
		hand(outside[0].position, outside[0].score)
		outside = outside[1:]
	}
}

// A column is a list that grows by pages, so that it is never copied whole.
type column[T any] struct {
	pages [][]T
	size  int
}

// pageBits is the base-2 logarithm of the values in a page.
const pageBits = 14

func (c *column[T]) at(i int) *T { return &c.pages[i>>pageBits][i&(1<<pageBits-1)] }

func (c *column[T]) add(value T) {
	page := c.size >> pageBits
	if page == len(c.pages) {
		c.pages = append(c.pages, make([]T, 0, min(page, 1)<<pageBits)) // the first starts small
	}
	c.pages[page] = append(c.pages[page], value)
	c.size++
}
