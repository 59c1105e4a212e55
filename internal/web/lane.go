package web

import (
	"context"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/meter"
)

// A lane bounds one kind of work: so many run, so many more wait in order, and
// the rest are turned away at once.
type lane struct {
	running, admitted chan struct{}
	waiting           waitingList
}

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
	if err := r.waitFor(to); err != nil {
		return err
	}
	r.lane = to
	return nil
}

// heavy waits for a turn in the queue of heavy work, which lasts until the
// response is sent. Call it before anything that may take more than about a
// tenth of a second or 20 MB, and return its error.
// Work that runs on the request's meter need not: see startMeter.
func (r *request) heavy() error { return r.move(r.server.heavy) }

// startMeter gives the request its meter. Work on it starts at once, and joins the
// queue of heavy work only if it turns out to be heavy, going on from where it
// stood. If the queue is full, the request's context ends with that as its cause.
// The caller must call stop.
func (r *request) startMeter() (stop func()) {
	ctx, cancel := context.WithCancelCause(r.ctx)
	r.ctx = ctx
	r.meter = meter.New(ctx, r.server.options.Limits)
	r.meter.OnHeavy(func() {
		err := r.heavy()
		if err != nil {
			cancel(err)
		}
	})
	return func() {
		r.meter = nil // so that cutShort lets an error page through
		cancel(nil)
	}
}

// cutShort returns why the work on the request's meter was stopped, or nil. A
// page made from such work may be incomplete, and must not be sent.
func (r *request) cutShort() error {
	if r.meter == nil || r.meter.Spent() == 0 {
		return nil
	}
	return context.Cause(r.ctx)
}

// queueForFiles queues a request whose files may be slow to read. Any document
// may hold pictures, which have to be recognised.
func (r *request) queueForFiles() error {
	for _, file := range r.files {
		if len(file.Data) > lightFile || intake.Sniff(file.Data) != intake.Plain {
			return r.heavy()
		}
	}
	return nil
}

// lightFile is the most bytes of plain text that are read without queueing.
const lightFile = 128 << 10
