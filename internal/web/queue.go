package web

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"
)

// maxWait is the longest that a request waits for a turn. A class that sends its
// photos at once needs a few minutes.
const maxWait = 10 * time.Minute

// A waitingList is the requests that wait in a lane, in order. A page sends a
// random ticket with its upload, and asks by that for its place.
type waitingList struct {
	lock    sync.Mutex
	tickets []*string // one for each request, though it may be empty
}

// join adds a request to the end of the list. The caller must call leave.
func (w *waitingList) join(ticket string) (leave func()) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.tickets = append(w.tickets, &ticket)
	return func() {
		w.lock.Lock()
		defer w.lock.Unlock()
		w.tickets = slices.DeleteFunc(w.tickets, func(other *string) bool { return other == &ticket })
	}
}

// place counts from 1, and is 0 for a ticket that does not wait.
func (w *waitingList) place(ticket string) int {
	w.lock.Lock()
	defer w.lock.Unlock()
	return 1 + slices.IndexFunc(w.tickets, func(other *string) bool { return *other == ticket })
}

func showPlace(r *request) error {
	r.w.Header().Set("Cache-Control", "no-store")
	return r.sendJSON(http.StatusOK, struct {
		Place int `json:"place"`
	}{r.server.heavy.waiting.place(r.http.PathValue("ticket"))})
}

// startClock ends the request's context when its time is up. The caller must call stop.
func (r *request) startClock() (stop func()) {
	ctx, cancel := context.WithCancelCause(r.ctx)
	r.ctx = ctx
	r.clock = time.AfterFunc(requestTime, func() { cancel(context.DeadlineExceeded) })
	return func() {
		r.clock.Stop()
		cancel(nil)
	}
}

// waitFor waits for a turn in a lane. The request's time starts anew with its turn.
func (r *request) waitFor(l *lane) error {
	leave := l.waiting.join(r.form.Get("ticket"))
	defer leave()
	r.clock.Reset(maxWait)
	defer r.clock.Reset(requestTime)
	return l.enter(r.ctx)
}
