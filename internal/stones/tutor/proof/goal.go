package proof

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

func holds(e *expr.Expr) *rules.Condition { return &rules.Condition{Kind: rules.Holds, If: e} }

func not(c *rules.Condition) *rules.Condition { return rules.Join(rules.Not, c) }

func always() *rules.Condition { return holds(truth(true)) }

func over() *rules.Condition { return &rules.Condition{Kind: rules.Over} }

func winIn(moves int64) solve.Value { return solve.Value{Outcome: solve.Win, Moves: moves} }

func lossIn(moves int64) solve.Value { return solve.Value{Outcome: solve.Loss, Moves: moves} }

// within returns the condition that a start has the value v or a quicker one.
func within(v solve.Value) *rules.Condition {
	switch v.Outcome {
	case solve.Win:
		return rules.WinsBy(rules.First, v.Moves)
	case solve.Loss:
		return rules.WinsBy(rules.Second, v.Moves)
	}
	return &rules.Condition{Kind: rules.Draw}
}

// quicker returns the condition that a start has the outcome of v in fewer moves.
func quicker(v solve.Value) *rules.Condition {
	if v.Moves <= 0 {
		return not(always())
	}
	return within(solve.Value{Outcome: v.Outcome, Moves: v.Moves - 1})
}

// exactly returns the condition that a start has the value v.
func exactly(v solve.Value) *rules.Condition {
	if v.Moves <= 0 {
		return within(v)
	}
	return rules.Join(rules.And, within(v), not(quicker(v)))
}

// rebased returns what c, made after some plies, says of that position as a start.
func rebased(c *rules.Condition, ply int) *rules.Condition {
	if c.Kind == rules.Wins {
		outcome, n, possible := solve.Demand(c, ply)
		if !possible {
			return not(always())
		}
		return within(solve.Value{Outcome: outcome, Moves: n})
	}
	moved := *c
	moved.Parts = nil
	for _, part := range c.Parts {
		moved.Parts = append(moved.Parts, rebased(part, ply))
	}
	return &moved
}

// goalKey is equal for conditions that are written alike.
func goalKey(c *rules.Condition) string {
	var key strings.Builder
	c.Walk(func(part *rules.Condition) {
		fmt.Fprint(&key, part.Kind, part.Side, part.By, len(part.Parts), ";")
		if part.If != nil {
			key.WriteString(part.If.String() + ";")
		}
	})
	return key.String()
}

// deep reports whether c looks further ahead than the steps follow it.
func deep(c *rules.Condition) (is bool) {
	c.Walk(func(part *rules.Condition) {
		far := part.By == rules.NoLimit || part.By > maxMoves
		is = is || part.Kind == rules.Draw
		is = is || part.Kind == rules.Wins && far
	})
	return is
}

// needed returns the parts of a conjunction, without those that say only that the
// opponent of a sure winner does not win. Where open is set, it also leaves out
// that the game goes on.
func needed(c *rules.Condition, open bool) []*rules.Condition {
	var parts []*rules.Condition
	for _, part := range c.Parts {
		if part.Kind == rules.And {
			parts = append(parts, needed(part, open)...)
		} else {
			parts = append(parts, part)
		}
	}
	rest := slices.DeleteFunc(slices.Clone(parts), func(part *rules.Condition) bool {
		if part.Kind != rules.Not {
			return false
		}
		denied := part.Parts[0]
		if denied.Kind == rules.Over {
			return open
		}
		otherWins := func(win *rules.Condition) bool { return win.Kind == rules.Wins && win.Side != denied.Side }
		return denied.Kind == rules.Wins && slices.ContainsFunc(parts, otherWins)
	})
	if len(rest) == 0 {
		return parts
	}
	return rest
}

// exactWin finds "wins by n" and "not wins by n - 1" among parts, and returns
// their indexes, or -1.
func exactWin(parts []*rules.Condition) (win, sooner int) {
	for i, a := range parts {
		if a.Kind != rules.Wins || a.By <= 0 {
			continue
		}
		for j, b := range parts {
			if goalKey(b) == goalKey(not(rules.WinsBy(a.Side, a.By-1))) {
				return i, j
			}
		}
	}
	return -1, -1
}

// countsMoves reports whether c speaks of a number of moves.
func countsMoves(c *rules.Condition) (counts bool) {
	c.Walk(func(part *rules.Condition) {
		counts = counts || part.Kind == rules.Wins && part.By != rules.NoLimit
	})
	return counts
}
