package pig

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A Crew says how a long calculation is shared out. The result never depends on it.
type Crew struct {
	Workers  int                   // 0: one for each core
	Progress func(done, total int) // may be nil; never called twice at once
}

// A job does the item with the given number.
type job func(ctx context.Context, item int) error

// share hands out the items 0..count-1 in batches. Each worker gets a job of its own.
func (c Crew) share(ctx context.Context, count, batch int, newJob func() job) error {
	var (
		lock        sync.Mutex
		given, done int
	)
	take := func(finished int) (from, to int) {
		lock.Lock()
		defer lock.Unlock()
		if done += finished; finished > 0 && c.Progress != nil {
			c.Progress(done, count)
		}
		from, given = given, min(given+batch, count)
		return from, given
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), count) {
		group.Go(func() error {
			do := newJob()
			for from, to := take(0); from < to; from, to = take(to - from) {
				for item := from; item < to; item++ {
					if err := cmp.Or(ctx.Err(), do(ctx, item)); err != nil {
						return err
					}
				}
			}
			return nil
		})
	}
	return group.Wait()
}
