package solve

import (
	"context"
	"fmt"

	"github.com/strateg/strateg/internal/stones/rules"
)

// ErrSpent reports that earlier calls have used up an Allowance. It is also an
// ErrTooManySteps.
var ErrSpent = fmt.Errorf("%w in all", ErrTooManySteps)

// stepsPerNumber is what a number that is kept for the user costs an Allowance,
// so that it bounds the memory of results too.
const stepsPerNumber = 200

// stepsPerCompiled is the same for an ordinary move of a compiled game.
const stepsPerCompiled = 1500

// An Allowance limits the steps of many calls together, by any number of solvers.
// A Budget alone cannot: a file may ask hundreds of questions, and a table or a
// picture makes a call for each cell. It is not safe for concurrent use, and nil
// allows anything.
type Allowance struct {
	left     int64
	ranOut   bool  // since the last Renew
	failures int64 // the renewals that ran out
}

// NewAllowance returns about three times the steps of DefaultBudget.
func NewAllowance() *Allowance { return &Allowance{left: 3 * DefaultBudget().Steps} }

// Renew adds as much as an ordinary task needs, and forgives any debt. It adds
// less once many tasks have run out, or thousands of them would take minutes.
func (a *Allowance) Renew() {
	const perTask, patience = 400_000, 20
	if a == nil {
		return
	}
	if a.ranOut {
		a.ranOut, a.failures = false, a.failures+1
	}
	a.left = max(a.left, 0) + perTask*patience/max(a.failures, patience)
}

// Covers reports whether enough is left to compile a game of the task. If not, the
// rest is forfeit, so that the task's other questions are turned away at no cost.
func (a *Allowance) Covers(t *rules.Task) bool {
	if a != nil && a.left >= 0 && a.left < stepsPerCompiled*t.Weight() {
		a.left = -1
	}
	return a.admits(0)
}

// waste pays a fine for a call that went past its Budget: those that follow it
// are likely to do the same, and the user should not wait for each. A second's
// work is left for those that are not.
func (a *Allowance) waste(steps int64) {
	const fine, reserve = 4, 20_000_000
	if a != nil {
		a.left = max(a.left-fine*steps, min(a.left, reserve))
	}
}

// cap returns so many steps, or half of what is left if that is fewer.
func (a *Allowance) cap(steps int64) int64 {
	if a == nil {
		return steps
	}
	return min(steps, max(a.left/2, 0))
}

// admits reports whether a call that has taken so many steps may go on. None may
// take all that is left, so that a light one can follow a heavy one.
func (a *Allowance) admits(steps int64) bool {
	if a == nil || a.left >= steps/8 {
		return true
	}
	a.ranOut = true
	return false
}

// Keep pays for numbers that stay in a result.
func (a *Allowance) Keep(numbers int64) { a.pay(numbers * stepsPerNumber) }

func (a *Allowance) pay(steps int64) {
	if a != nil {
		a.left -= steps
	}
}

type allowanceKey struct{}

// WithAllowance returns a context under which every solver draws on a.
func WithAllowance(ctx context.Context, a *Allowance) context.Context {
	return context.WithValue(ctx, allowanceKey{}, a)
}

func (s *Solver) allowance() *Allowance {
	a, _ := s.ctx.Value(allowanceKey{}).(*Allowance)
	return a
}
