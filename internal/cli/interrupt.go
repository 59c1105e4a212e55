package cli

import (
	"context"
	"time"

	"github.com/strateg/strateg/internal/app"
)

// timeToStop is how long a use case is given to stop by itself after Ctrl-C.
const timeToStop = 80 * time.Millisecond

// promptly calls a use case, but does not wait long for it after Ctrl-C. Most work
// looks at its context often, but a decoder of pictures or web pages never does.
// Such work is left to end with the process, so it must have nothing to tidy up,
// such as a file that is half written.
func promptly[Request, Result any](
	ctx context.Context,
	useCase func(context.Context, Request) (Result, error),
	request Request,
) (Result, error) {
	type outcome struct {
		result Result
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		var out outcome
		defer func() {
			cause := recover() // the command cannot catch what happens on this goroutine
			if cause != nil {
				out.err = app.Crashed(cause)
			}
			done <- out
		}()
		out.result, out.err = useCase(ctx, request)
	}()
	select {
	case out := <-done:
		return out.result, out.err
	case <-ctx.Done():
	}
	select {
	case out := <-done:
		return out.result, out.err
	case <-time.After(timeToStop):
		var nothing Result
		return nothing, ctx.Err()
	}
}
