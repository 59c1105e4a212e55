package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file decides whether the numbers of a game may go below zero. A heap of stones may
// not, unless the end of the game says so: «0 или меньше». A number on a board may, unless
// the task rules that out, or the game is about reaching zero or running out of moves.

// allowNegative lets the numbers go below zero where the text means that and it can happen.
func (r *reader) allowNegative(game []item) {
	needsEnough := len(within(game, "enough")) > 0 // «нельзя убрать больше, чем есть»
	if r.board || needsEnough || !r.end.isThreshold() {
		return
	}
	if r.end.belowZero {
		r.task.AllowNegative = true
		return
	}
	// «Натуральное число S» tells only the start, but «пара натуральных чисел» any position.
	keptPositive := len(within(game, "zero-too")) > 0 || len(r.heaps) > 1 && len(within(game, "positive")) > 0
	if !r.written || keptPositive || r.stuck {
		return
	}
	r.task.AllowNegative = slices.ContainsFunc(r.moves, r.mayPassZero)
}

// mayPassZero reports whether a move can make a number negative before the game is over.
func (r *reader) mayPassZero(m move) bool {
	if m.Change != rules.Subtract || m.By.Op != expr.Number {
		return false
	}
	if len(r.heaps) > 1 || r.end.kind == "at-least" {
		return true
	}
	return m.By.Value > r.end.limit+1 // the step is longer than the least start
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
