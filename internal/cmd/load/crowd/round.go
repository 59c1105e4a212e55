package crowd

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/strateg/strateg/internal/cmd/figures"
)

const (
	Clients       = 50 // each sends an ordinary statement as soon as the last is answered
	GreedyClients = 24 // each sends an oversized game, and pauses

	greedyPause = 250 * time.Millisecond

	oversized = `start a = 5, b = S, c = 3
S in 1..1000
move +1
move *2
end a + b + c >= 1000000
ask count S where first wins
`
)

// A Tally is the outcome of one round.
type Tally struct {
	Failed  int   // requests with a wrong answer, or none
	Refused int   // oversized games that were refused, or turned away as the queue was full
	Memory  []int // of the server in MB, after each quarter of the round

	length time.Duration
	waits  []time.Duration // for each right answer, sorted
	work   time.Duration   // the server's processor time
}

// Rate returns the right answers a second.
func (t *Tally) Rate() float64 { return float64(len(t.waits)) / t.length.Seconds() }

// wait returns the time within which so many percent of the right answers came.
func (t *Tally) wait(percent int) time.Duration {
	if len(t.waits) == 0 {
		return t.length
	}
	return t.waits[len(t.waits)*percent/100]
}

func (t *Tally) String() string {
	text := fmt.Sprintf("%.0f a second, 99%% within %d ms, %d failed", t.Rate(), t.wait(99).Milliseconds(), t.Failed)
	if t.Refused > 0 {
		return text + fmt.Sprintf(", %d oversized refused", t.Refused)
	}
	return text + fmt.Sprintf(", %s of CPU each", figures.Seconds(t.work.Seconds()/float64(max(len(t.waits), 1))))
}

// Row compares a round that had only ordinary clients with its target.
func (t *Tally) Row() figures.Row {
	return figures.Row{
		Work:   fmt.Sprintf("Solves on the web, %d clients", Clients),
		Ours:   t.String(),
		Target: "1,500 a second, 99% within 150 ms",
		Met:    t.Rate() >= 1500 && t.wait(99) < 150*time.Millisecond && t.Failed == 0,
	}
}

// A round is a time for which all the clients send tasks.
type round struct {
	server *Server
	lock   sync.Mutex
	tally  Tally
}

// Round runs the ordinary clients, and so many greedy ones, for a time.
func (s *Server) Round(length time.Duration, greedyClients int) *Tally {
	ctx, stop := context.WithCancel(context.Background())
	r := &round{server: s}
	opened := time.Now()
	worked := s.processorTime()
	var running sync.WaitGroup
	for i := range Clients {
		running.Go(func() { r.sendOrdinary(ctx, s.samples[i%len(s.samples)]) })
	}
	for range greedyClients {
		running.Go(func() { r.sendOversized(ctx) })
	}
	for range 4 {
		time.Sleep(length / 4)
		r.tally.Memory = append(r.tally.Memory, s.residentMB())
	}
	stop()
	r.tally.length = time.Since(opened)
	r.tally.work = s.processorTime() - worked
	running.Wait()
	slices.Sort(r.tally.waits)
	return &r.tally
}

func (r *round) sendOrdinary(ctx context.Context, asked sample) {
	for {
		began := time.Now()
		status, answer := r.server.solve(ctx, asked.task)
		if ctx.Err() != nil {
			return
		}
		r.lock.Lock()
		if status == http.StatusOK && bytes.Equal(answer, asked.answer) {
			r.tally.waits = append(r.tally.waits, time.Since(began))
		} else {
			r.tally.Failed++
		}
		r.lock.Unlock()
	}
}

func (r *round) sendOversized(ctx context.Context) {
	for {
		status, _ := r.server.solve(ctx, []byte(oversized))
		if ctx.Err() != nil {
			return
		}
		r.lock.Lock()
		if status == http.StatusUnprocessableEntity || status == http.StatusTooManyRequests {
			r.tally.Refused++
		} else {
			r.tally.Failed++
		}
		r.lock.Unlock()
		time.Sleep(greedyPause)
	}
}
