package solve

import (
	"cmp"
	"slices"
)

// A batch is the positions that a graph is solving. Within it they are numbered from 0.
type batch struct {
	first   int           // the graph's number of the first
	waiting column[int32] // for each: its moves whose result is not known yet
	targets column[int32] // for each in turn: where its moves within the batch lead, then endOfMoves
	results []result      // what each knows from its moves that leave the batch
}

const endOfMoves = -1

// A result tells a position that one of its moves leads to the given score.
type result struct{ position, score int32 }

// next returns the graph's number of the first position whose moves are not listed yet.
func (b *batch) next() int { return b.first + b.waiting.size }

// bytes bounds the memory that it takes to solve a batch of so many positions. The
// marks between their moves fit in the room kept for the growth of the graph's index.
func (b *batch) bytes(positions int) int64 {
	moves := b.targets.size - b.waiting.size
	return 8*int64(moves) + 12*int64(positions) + 24*int64(len(b.results))
}

// parents lists, for each position of a batch, those with a move to it.
type parents struct {
	all    []int32
	starts []int32 // those of position i are all[starts[i]:starts[i+1]]
}

func (p parents) of(position int32) []int32 { return p.all[p.starts[position]:p.starts[position+1]] }

// reverse turns the moves of a batch round, by a counting sort. It stops early if the search does.
func (g *graph) reverse(b *batch) parents {
	size := b.waiting.size
	p := parents{all: make([]int32, b.targets.size-size), starts: make([]int32, size+1)}
	for _, page := range b.targets.pages {
		if !g.s.goesOn() {
			return p
		}
		for _, target := range page {
			if target != endOfMoves {
				p.starts[target]++
			}
		}
	}
	for i := range size {
		p.starts[i+1] += p.starts[i]
	}
	// Each list is filled from its end, which leaves its start where it belongs.
	var position int32
	for _, page := range b.targets.pages {
		if !g.s.goesOn() {
			return p
		}
		for _, target := range page {
			if target == endOfMoves {
				position++
				continue
			}
			p.starts[target]--
			p.all[p.starts[target]] = position
		}
	}
	return p
}

// plies orders scores by the length of the game.
func plies(score int32) int64 {
	if score > 0 {
		return 2*int64(topScore-score) - 1
	}
	return 2 * int64(topScore+score)
}

// handBack solves a batch. It takes results in the order of their plies from two
// queues: those that come from outside the batch, and the positions solved so far.
func (g *graph) handBack(b *batch) {
	const turnsBetweenLooks = 1 << 12 // at whether the user has left
	parents := g.reverse(b)
	for range b.waiting.size {
		g.scores.add(0)
	}
	scoreAt := func(position int32) *int32 { return g.scores.at(b.first + int(position)) }
	var solved column[int32]
	hand := func(position, score int32) {
		waiting := b.waiting.at(int(position))
		*waiting--
		isLast := *waiting == 0
		isWin := score < 0 && *waiting > 0
		if isLast || isWin {
			*waiting = 0 // further results take it below zero, and change nothing
			*scoreAt(position) = before(score)
			solved.add(position)
		}
	}
	outside := b.results
	slices.SortFunc(outside, func(a, b result) int { return cmp.Compare(plies(a.score), plies(b.score)) })
	next := 0 // in solved
	for turn := 0; next < solved.size || len(outside) > 0; turn++ {
		if turn%turnsBetweenLooks == 0 && !g.s.goesOn() {
			return
		}
		if next < solved.size {
			position := *solved.at(next)
			score := *scoreAt(position)
			if len(outside) == 0 || plies(score) <= plies(outside[0].score) {
				for _, parent := range parents.of(position) {
					hand(parent, score)
				}
				next++
				continue
			}
		}
		hand(outside[0].position, outside[0].score)
		outside = outside[1:]
	}
}
