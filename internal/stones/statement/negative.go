package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file decides whether the numbers of a game may go below zero. A heap of stones may
// not, unless the end of the game says so: «0 или меньше». A number on a board may, unless
// the task calls it natural, or the game is about reaching zero or running out of moves.

// allowNegative lets the numbers go below zero where the text means that and it can happen.
func (r *reader) allowNegative(game []item) {
	endsLow := r.end != nil && r.end.kind == "at-most"
	needsEnough := len(within(game, "enough")) > 0 // «нельзя убрать больше, чем есть»
	if r.board || !endsLow || needsEnough {
		return
	}
	if r.end.belowZero {
		r.task.AllowNegative = true
		return
	}
	keptPositive := len(within(game, "zero-too", "positive")) > 0
	if !r.written || keptPositive || r.stuck {
		return
	}
	// One number passes zero only by a step that is longer than the last start above the end.
	r.task.AllowNegative = slices.ContainsFunc(r.moves, func(m move) bool {
		if m.Change != rules.Subtract || m.By.Op != expr.Number {
			return false
		}
		return len(r.heaps) > 1 || m.By.Value > r.end.limit+1
	})
}

// allowNegativeStarts lets the numbers be below zero if a start or a range is.
func (r *reader) allowNegativeStarts() {
	negative := startsBelowZero(r.task.Setup)
	for _, q := range r.task.Questions {
		negative = negative || startsBelowZero(q.Setup)
		for _, start := range q.From {
			negative = negative || slices.ContainsFunc(start, func(size int64) bool { return size < 0 })
		}
	}
	if negative && !r.board && r.task.Items == rules.Numbers {
		r.task.AllowNegative = true
	}
}

func startsBelowZero(setup rules.Setup) bool {
	if slices.ContainsFunc(setup.Unknowns, func(u rules.Unknown) bool { return u.Lo < 0 }) {
		return true
	}
	return slices.ContainsFunc(setup.Start, func(v rules.Variable) bool {
		return v.Value != nil && v.Value.Op == expr.Number && v.Value.Value < 0
	})
}
