package solve

import (
	"context"
	"fmt"
)

// ErrSpent reports that earlier calls have used up an Allowance. It is also an
// ErrTooManySteps.
var ErrSpent = fmt.Errorf("%w in all", ErrTooManySteps)

// stepsPerNumber is what a number that is kept for the user costs an Allowance,
// so that it bounds the memory of results too.
const stepsPerNumber = 200

// An Allowance limits the steps of many calls together, by any number of solvers.
// A Budget alone cannot: a file may ask hundreds of questions, and a table or a
// picture makes a call for each cell. It is not safe for concurrent use, and nil
// allows anything.
type Allowance struct{ left int64 }

// NewAllowance returns enough for three calls that each use all of DefaultBudget.
func NewAllowance() *Allowance { return &Allowance{left: 3 * DefaultBudget().Steps} }

// Renew adds as much as an ordinary task needs, and forgives any debt.
func (a *Allowance) Renew() {
	if a != nil {
		a.left = max(a.left, 0) + 400_000
	}
}

// Keep pays for numbers that stay in a result.
func (a *Allowance) Keep(numbers int64) { a.pay(numbers * stepsPerNumber) }

// pay reports whether anything is left afterwards.
func (a *Allowance) pay(steps int64) bool {
	if a == nil {
		return true
	}
	a.left -= steps
	return a.left >= 0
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
