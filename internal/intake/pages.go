package intake

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// workers returns how many pages are read at once; each can take 200 MB.
func workers() int { return min(runtime.GOMAXPROCS(0), 4) }

// pageWork reads one page. A worker, counted from 0, has one page at a time.
type pageWork func(ctx context.Context, worker, page int) error

// eachPage does work on several pages at once, and reports progress.
func (o Options) eachPage(ctx context.Context, count int, work pageWork) error {
	var progress sync.Mutex
	done := 0
	finishPage := func() {
		progress.Lock()
		defer progress.Unlock()
		done++
		if o.Progress != nil {
			o.Progress(done, count)
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	for worker := range workers() {
		group.Go(func() error {
			for page := worker; page < count && ctx.Err() == nil; page += workers() {
				err := guarded(ctx, work, worker, page)
				if err != nil {
					return err
				}
				finishPage()
			}
			return nil
		})
	}
	return group.Wait()
}

// guarded bounds the time of work on one page. It runs on a goroutine of its
// own, where a decoder's panic would pass every front and end the program.
func guarded(ctx context.Context, work pageWork, worker, page int) (err error) {
	ctx, cancel := context.WithTimeout(ctx, pageTime)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		} else if err != nil && ctx.Err() != nil {
			err = ctx.Err()
		}
	}()
	return work(ctx, worker, page)
}
