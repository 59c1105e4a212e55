package check

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
)

// naive decides conditions from the rules alone, as they are defined.
type naive struct {
	game  *rules.Game
	start []int64
	known map[naiveKey]bool
}

type naiveKey struct {
	at    rules.Position
	moves bool // the claimed winner is to move
	left  int64
}

func (n *naive) next(p rules.Position) (next []rules.Position) {
	steps, _ := n.game.Steps(p)
	for _, step := range steps {
		next = append(next, step.To)
	}
	return next
}

// wins reports whether a player wins with at most so many more moves.
func (n *naive) wins(p rules.Position, moves bool, left int64) bool {
	switch ending, _ := n.game.Ending(p); {
	case left < 0:
		return false
	case ending == rules.Forfeited:
		return moves && (left > 0 || n.game.Setup.Counting == rules.Own)
	case ending != rules.Open:
		return !moves
	}
	key := naiveKey{p, moves, left}
	wins, known := n.known[key]
	if known {
		return wins
	} else if moves {
		wins = slices.ContainsFunc(n.next(p), func(to rules.Position) bool { return n.wins(to, false, left-1) })
	} else {
		wins = !slices.ContainsFunc(n.next(p), func(to rules.Position) bool { return !n.wins(to, true, left) })
	}
	n.known[key] = wins
	return wins
}

// longestWin is more moves than any win takes in the games of rulestest.
const longestWin = 70

func (n *naive) holds(c *rules.Condition, p rules.Position, ply int) bool {
	part := func(part *rules.Condition) bool { return n.holds(part, p, ply) }
	after := func(wanted bool) bool {
		return slices.ContainsFunc(n.next(p), func(to rules.Position) bool { return n.holds(c.Parts[0], to, ply+1) == wanted })
	}
	switch c.Kind {
	case rules.Wins:
		if c.Blunder {
			return part(c.WithoutBlunders())
		} else if c.By == rules.NoLimit {
			return n.wins(p, mover(ply) == c.Side, longestWin)
		}
		return n.wins(p, mover(ply) == c.Side, c.By-movesOf(c.Side, ply))
	case rules.Draw:
		return !n.wins(p, true, longestWin) && !n.wins(p, false, longestWin)
	case rules.Over:
		return n.next(p) == nil
	case rules.Holds:
		names := slices.Concat(n.game.Names[:len(n.game.Setup.Start)], n.game.Setup.UnknownNames())
		value, _ := c.If.Compile(names)(slices.Concat(n.game.Values(p), n.start))
		return value != 0
	case rules.Not:
		return !part(c.Parts[0])
	case rules.And:
		return !slices.ContainsFunc(c.Parts, func(c *rules.Condition) bool { return !part(c) })
	case rules.Or:
		return slices.ContainsFunc(c.Parts, part)
	case rules.SomeMove:
		return after(true)
	}
	return !after(false)
}

// movesOf returns how many of the first plies are a side's.
func movesOf(side rules.Side, plies int) (moves int64) {
	for ply := range plies {
		if mover(ply) == side {
			moves++
		}
	}
	return moves
}
