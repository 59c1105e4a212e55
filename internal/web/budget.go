package web

import (
	"context"
	"slices"
	"time"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/stones/solve"
)

// What a request may spend before it must queue. The steps decide, since they
// do not depend on the load; the time is for work that steps do not count.
const (
	lightMemory = 16 << 20
	lightSteps  = 400_000
	lightTime   = 5 * time.Second
	lightFile   = 128 << 10
)

// A job is work on an exam game. It is short if its result, though usable,
// might be better with a greater budget.
type job func(ctx context.Context, budget solve.Budget) (short bool, err error)

// attempt runs a job on a small budget. Only if that is not enough does it
// queue as heavy work and run again, on the budget of the command line. So an
// ordinary task never waits for a large one, and both get the same result as
// they would there.
func (r *request) attempt(work job) error {
	if r.lane != r.server.heavy {
		ctx, cancel := context.WithTimeout(r.ctx, r.server.lightTime)
		defer cancel()
		short, err := work(ctx, solve.Budget{Memory: lightMemory, Steps: lightSteps})
		if !short && ctx.Err() == nil && (err == nil || fault.From(err).Status != fault.Limited) {
			return err
		}
		if err := r.heavy(); err != nil {
			return err
		}
	}
	_, err := work(r.ctx, solve.DefaultBudget())
	if r.ctx.Err() != nil {
		return r.ctx.Err()
	}
	return err
}

// limited reports whether any of the errors is a limit.
func limited(errors []fault.Report) bool {
	return slices.ContainsFunc(errors, func(e fault.Report) bool { return e.Status == fault.Limited })
}

// queueForFiles queues a request whose files may be slow to read. Any document
// may hold pictures, which have to be recognised.
func (r *request) queueForFiles() error {
	if slices.ContainsFunc(r.files, func(f examapp.File) bool { return len(f.Data) > lightFile || intake.Sniff(f.Data) != intake.Plain }) {
		return r.heavy()
	}
	return nil
}

// roomy lifts the limit on steps, and leaves the time to bound a light attempt.
// It is for work that settles for less when steps run out, and does not say so.
func roomy(budget solve.Budget) solve.Budget {
	return solve.Budget{Memory: max(budget.Memory, 4*lightMemory), Steps: solve.DefaultBudget().Steps}
}

// hasSecondReading reports whether a warning may have come from such work: the
// answer to another reading of a question.
func hasSecondReading(task *examapp.SolvedTask) bool {
	return slices.ContainsFunc(task.Warnings, func(w fault.Report) bool { return w.Code == "two-readings" })
}
