package solve

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A graph cannot finish a game that goes on for ever through new positions, and
// would find that out only when its memory is full. This file proves it much sooner.
//
// It looks for a round: a few moves that can be played again and again. The proof
// is a region that the round never leaves, where its moves are always legal, the
// game never ends, and each round pushes one slot the same way, so that no position
// comes twice. One move is often enough, but not where a move may not be repeated.

const (
	longestRound = 4  // moves
	maxRounds    = 60 // of more than one move, tried from one position
)

// A round is a list of transitions, and where they lead from the position in hand.
type round struct {
	moves []int
	to    region // a single position
}

// runsForEver reports whether some round can surely be repeated from p without end.
func (s *Solver) runsForEver(p *rules.Position) bool {
	r := s.onRegions()
	start := r.regionAt(p)
	rounds := []round{{to: start}}
	for next := 0; next < len(rounds) && len(rounds[next].moves) < longestRound; next++ {
		for move := range r.moves {
			if next > 0 && len(rounds) > maxRounds {
				return false
			}
			longer := round{append(slices.Clip(rounds[next].moves), move), slices.Clone(start)}
			if r.play(&r.moves[move], rounds[next].to, longer.to) != expr.Yes {
				continue
			}
			if r.repeats(longer.moves, r.onwards(start, longer.to)) {
				return true
			}
			rounds = append(rounds, longer)
		}
	}
	return false
}

// onwards returns the region that starts at one position, and runs as far as it
// can the way that each slot changes towards another.
func (r *regions) onwards(from, to region) region {
	at := slices.Clone(from)
	for slot := range at {
		if to[slot].Lo > at[slot].Lo {
			at[slot].Hi = expr.Infinity
		} else if to[slot].Hi < at[slot].Hi {
			at[slot].Lo = r.s.game.Domain(slot).Lo
		}
	}
	return at
}

// repeats reports whether a region proves that a round can be played for ever.
func (r *regions) repeats(moves []int, start region) bool {
	stages := []region{start} // before each move, and after the last
	for i, move := range moves {
		at, to := stages[i], slices.Clone(start)
		if r.end(at).Truth() != expr.No || r.play(&r.moves[move], at, to) != expr.Yes {
			return false
		}
		stages = append(stages, to)
	}
	for slot, values := range stages[len(moves)] {
		if values.Lo < start[slot].Lo || values.Hi > start[slot].Hi {
			return false
		}
	}
	// A graph goes no further than a win at once, so such a game may still be solved.
	if len(moves) > 1 && slices.ContainsFunc(stages, r.mayEndAtOnce) {
		return false
	}
	for slot, values := range start {
		if !values.IsPoint() && r.pushes(moves, stages, r.s.game.Names[slot]) {
			return true
		}
	}
	return false
}

// mayEndAtOnce reports whether some move from a region may end the game.
func (r *regions) mayEndAtOnce(at region) bool {
	to := slices.Clone(at)
	return slices.ContainsFunc(r.moves, func(m regionMove) bool {
		return r.play(&m, at, to) != expr.No && r.end(to).Truth() != expr.No
	})
}

// pushes reports whether a round always raises a variable, or always lowers it.
func (r *regions) pushes(moves []int, stages []region, name string) bool {
	var total expr.Range
	for i, move := range moves {
		for _, set := range r.s.game.Transitions[move].Sets {
			if set.Name == name {
				total = total.Plus(r.s.growth(set, stages[i]))
			}
		}
	}
	return total.Truth() == expr.Yes
}
