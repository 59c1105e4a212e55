package web

import (
	"context"

	"github.com/strateg/strateg/internal/fault"
)

// A lane bounds one kind of work: so many run, so many more wait in order, and
// the rest are turned away at once.
type lane struct{ running, admitted chan struct{} }

func newLane(running, waiting int) *lane {
	return &lane{running: make(chan struct{}, running), admitted: make(chan struct{}, running+waiting)}
}

// enter waits for a turn. Without an error, the caller must leave.
func (l *lane) enter(ctx context.Context) error {
	select {
	case l.admitted <- struct{}{}:
	default:
		return fault.Limit("busy", "The server is busy with other heavy work. Try again in a few seconds.",
			"Сервер занят другими тяжёлыми задачами. Повторите через несколько секунд.")
	}
	select {
	case l.running <- struct{}{}:
		return nil
	case <-ctx.Done():
		<-l.admitted
		return ctx.Err()
	}
}

func (l *lane) leave() {
	<-l.running
	<-l.admitted
}

// move takes the request out of its lane and waits for a turn in another, so
// that a request that waits holds up nobody in the lane that it left.
func (r *request) move(to *lane) error {
	if r.lane == to {
		return nil
	}
	if r.lane != nil {
		r.lane.leave()
		r.lane = nil
	}
	if to == nil {
		return nil
	}
	if err := to.enter(r.ctx); err != nil {
		return err
	}
	r.lane = to
	return nil
}

// heavy waits for a turn in the queue of heavy work, which lasts until the
// response is sent. Call it before anything that may take more than about a
// tenth of a second or 20 MB, and return its error.
func (r *request) heavy() error { return r.move(r.server.heavy) }
