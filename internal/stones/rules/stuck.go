package rules

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
)

// CanGetStuck reports whether a player may be left with no move in a game that
// has not ended. Only then does StuckDraws matter. False is a proof, and true
// means that none was found. The task must have passed Check.
func (t *Task) CanGetStuck() bool {
	if len(t.Refusals) > 0 {
		return true
	}
	game := t.Game(nil)
	return game == nil || !game.alwaysGoesOn()
}

// Limits on the search of alwaysGoesOn.
const (
	maxBoxes     = 3000
	maxBoxPeriod = 60
)

// alwaysGoesOn tries to prove that every position has ended or has a move.
//
// It cuts the space of all positions into boxes, until interval arithmetic shows
// for each box that the end holds throughout it, or that one move is legal
// throughout it. The boxes cover every position, reachable or not.
func (g *Game) alwaysGoesOn() bool {
	reasons := []*expr.Expr{g.End}
	for _, transition := range g.Transitions {
		reasons = append(reasons, transition.SurelyLegal())
	}
	goesOn := expr.Chain(expr.Or, reasons...)
	if goesOn == nil {
		return false
	}
	truth := goesOn.CompileBounds(g.Names)
	used := goesOn.Names()
	period := g.Period()

	// Breadth first, so that a stalemate near zero is met before the limit on boxes.
	pending := [][]expr.Range{g.Domains()}
	for tried := 0; len(pending) > 0; tried++ {
		box := pending[0]
		pending = pending[1:]
		verdict := truth(box).Truth()
		if verdict == expr.Yes {
			continue
		}
		slot := g.slotToCut(box, used)
		if verdict == expr.No || slot < 0 || tried > maxBoxes {
			return false
		}
		for _, part := range cut(box[slot], period) {
			smaller := slices.Clone(box)
			smaller[slot] = part
			pending = append(pending, smaller)
		}
	}
	return true
}

// slotToCut chooses the used slot whose range comes closest to zero, which is
// where the exceptions lie. It returns -1 if the box is a single position.
func (g *Game) slotToCut(box []expr.Range, used []string) int {
	distance := func(values expr.Range) int64 { return max(values.Lo, -values.Hi, 0) }
	best := -1
	for slot, values := range box {
		if values.IsPoint() || !slices.Contains(used, g.Names[slot]) {
			continue
		}
		if best < 0 || distance(values) < distance(box[best]) {
			best = slot
		}
	}
	return best
}

// cut returns smaller ranges that together hold the same values. An endless
// range is cut by remainders once, and after that loses a finite piece each time.
func cut(values expr.Range, period int64) []expr.Range {
	const far = 1 << 40
	lo, hi := values.Lo, values.Hi
	step := max(values.Step, 1)
	switch {
	case lo < 0 && hi >= 0:
		return []expr.Range{expr.Between(lo, -1), expr.Between(0, hi)}
	case lo == -expr.Infinity:
		middle := 2 * max(hi, -far)
		return []expr.Range{expr.Between(lo, middle), expr.Between(middle+1, hi)}
	case hi != expr.Infinity:
		middle := lo + (hi-lo)/2
		return []expr.Range{expr.Between(lo, middle), expr.Between(middle+1, hi)}
	case step < period && period <= maxBoxPeriod:
		var parts []expr.Range
		for rest := range period {
			parts = append(parts, expr.Range{Lo: lo + rest, Hi: hi, Step: period})
		}
		return parts
	}
	next := lo + step*(min(lo, far)+1)
	return []expr.Range{expr.Between(lo, next-1), {Lo: next, Hi: hi, Step: values.Step}}
}

// MaxPeriod is the greatest Period that is worked out exactly.
const MaxPeriod = 1000

// Period returns the least common multiple of the numbers by which the moves'
// guards take remainders, or some number above MaxPeriod if it is that large.
func (g *Game) Period() int64 {
	period := int64(1)
	for _, transition := range g.Transitions {
		transition.Legal.Walk(func(e *expr.Expr) {
			if e.Op != expr.Mod || e.Args[1].Op != expr.Number {
				return
			}
			modulus := e.Args[1].Value
			if modulus < 1 || modulus > MaxPeriod {
				return
			}
			base := period
			for period%modulus != 0 && period <= MaxPeriod {
				period += base
			}
		})
	}
	return period
}

// SurelyLegal returns a condition on a position, under which the transition has
// a legal move. For a loop it tries the first amount and the last.
func (tr Transition) SurelyLegal() *expr.Expr {
	legal := tr.Legal
	if legal == nil {
		legal = expr.Num(1)
	}
	if tr.For == nil {
		return legal
	}
	atFirst := legal.Substitute(map[string]*expr.Expr{tr.For.Name: tr.For.From})
	atLast := legal.Substitute(map[string]*expr.Expr{tr.For.Name: tr.For.To})
	lastIsPositive := expr.Apply(expr.Greater, tr.For.To, expr.Num(0))
	atLast = expr.Chain(expr.And, lastIsPositive, cancel(atLast, tr.For.To))
	hasAmounts := expr.Apply(expr.LessEq, tr.For.From, tr.For.To)
	return expr.Chain(expr.And, hasAmounts, expr.Apply(expr.Or, atFirst, atLast))
}

// cancel returns e with n // n as 1 and n % n as 0, for an n that is not zero.
func cancel(e, n *expr.Expr) *expr.Expr {
	if len(e.Args) == 0 {
		return e
	}
	divides := e.Op == expr.Div || e.Op == expr.Mod
	if divides && e.Args[0].Same(n) && e.Args[1].Same(n) {
		if e.Op == expr.Div {
			return expr.Num(1)
		}
		return expr.Num(0)
	}
	args := make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = cancel(arg, n)
	}
	return expr.Apply(e.Op, args...)
}
