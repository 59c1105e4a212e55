package pig

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/strateg/strateg/internal/meter"
)

// A Crew says how a long calculation is shared out. The result never depends on it.
type Crew struct {
	Workers  int                   // 0: one for each core
	Progress func(done, total int) // may be nil; never called twice at once
}

// A job does the item with the given number.
type job func(item int) error

// share does the items 0..count-1 of a calculation on a game. Workers take them
// in batches, and each has a job and a meter of its own. If the rules have a
// meter, there is one worker, who uses that.
func (c Crew) share(ctx context.Context, r *Rules, count, batch int, newJob func(*meter.Meter) job) error {
	q := &queue{count: count, batch: batch, progress: c.Progress}
	if r.Meter != nil {
		return q.drain(newJob(r.work(ctx)))
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), count) {
		group.Go(func() error { return q.drain(newJob(meter.Default(ctx))) })
	}
	return group.Wait()
}

// A queue hands out batches of items to any number of workers.
type queue struct {
	count, batch int
	progress     func(done, total int)

	lock        sync.Mutex
	given, done int
}

// drain does batches until none is left.
func (q *queue) drain(do job) error {
	from, to := q.take(0)
	for from < to {
		for item := from; item < to; item++ {
			if err := do(item); err != nil {
				return err
			}
		}
		from, to = q.take(to - from)
	}
	return nil
}

// take notes that so many items are finished, and returns the next batch.
func (q *queue) take(finished int) (from, to int) {
	q.lock.Lock()
	defer q.lock.Unlock()
	q.done += finished
	if finished > 0 && q.progress != nil {
		q.progress(q.done, q.count)
	}
	from = q.given
	q.given = min(from+q.batch, q.count)
	return from, q.given
}
