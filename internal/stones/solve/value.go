package solve

import (
	"cmp"

	"github.com/strateg/strateg/internal/stones/rules"
)

// An Outcome is the result of best play for the player to move.
type Outcome int

// The outcomes. Unknown is neither a win nor a loss as far as was looked.
const (
	Unknown Outcome = iota
	Win
	Loss
	Draw // neither side can force a win
)

// A Value is the outcome of a position, and how many more moves the winner
// makes when the winner hurries and the loser holds out. A finished game is a
// Loss in 0, or after a forfeit a Win in 1 or 0, as the rules count.
type Value struct {
	Outcome Outcome
	Moves   int64
}

// Before returns the value, for whoever makes it, of a move that leads to v.
func (v Value) Before() Value {
	switch v.Outcome {
	case Loss:
		return Value{Win, v.Moves + 1}
	case Win:
		return Value{Loss, v.Moves}
	}
	return v
}

// Compare orders values from the worst for the player to move to the best.
func (v Value) Compare(w Value) int { return cmp.Compare(scoreOf[int64](v), scoreOf[int64](w)) }

// Winner returns who wins a position of value v where the given side is to move.
func (v Value) Winner(mover rules.Side) (winner rules.Side, decided bool) {
	if v.Outcome == Loss {
		return mover.Other(), true
	}
	return mover, v.Outcome == Win
}

// A score packs a value so that a greater one is better: top - Moves for a win,
// its negative for a loss, and 0 for a draw or for more moves than fit.
type score interface{ int16 | int32 | int64 }

// top returns the score of a win in 0 moves.
func top[S score]() S {
	var greatest S
	for greatest<<1|1 > greatest {
		greatest = greatest<<1 | 1
	}
	return greatest
}

// scoreOf packs a value, and valueOf unpacks it.
func scoreOf[S score](v Value) S {
	switch v.Outcome {
	case Win:
		return top[S]() - S(v.Moves)
	case Loss:
		return S(v.Moves) - top[S]()
	}
	return 0
}

func valueOf[S score](s, top S) Value {
	switch {
	case s > 0:
		return Value{Win, int64(top - s)}
	case s < 0:
		return Value{Loss, int64(top + s)}
	}
	return Value{Outcome: Draw}
}

// before is Value.Before on scores. A position's score is before of the least
// score that its moves lead to, or of top if it has none. The shift gives -1 for a
// loss and else 0: a move to a loss is a win that takes one move more.
func before[S score](s S) S { return S(int64(s)>>63) - s }
