// Package meter bounds the work of a request, a file or a game.
//
// Whatever may run long is handed a Meter, and tells it the steps that it takes.
// In return it learns when to stop: a limit is reached, or the user has left.
// Steps are counted rather than time, so the same input gets the same result on
// any machine and under any load. A step is about the work of trying one move.
//
// A piece of work that must not use up everything gets a Part of its caller's
// meter. What a part spends is also spent by the whole.
package meter

import (
	"context"
	"errors"
	"math"
)

// Limits say how much work is allowed. A field left at zero adds no limit of
// its own: see New and Part.
type Limits struct {
	Steps  int64 // in all
	Search int64 // steps in any one search, which the searcher counts itself
	Memory int64 // bytes of tables held by one searcher
}

// The usual limits. They hold a plain two-heap game of 300 million positions,
// and give up on anything larger within seconds.
const (
	DefaultSearch = 120_000_000
	DefaultMemory = 640 << 20
)

// Work is heavy once it has passed either of these, which is about a fifth of a
// second. See OnHeavy.
const (
	LightSteps  = 5_000_000
	LightMemory = 16 << 20
)

// The errors of a meter, besides those of its context.
var (
	ErrSteps  = errors.New("too much work in all")
	ErrMemory = errors.New("too much memory")
)

// stepsAfterGivingUp is about a second's work. See GiveUp.
const stepsAfterGivingUp = 20_000_000

// stepsBetweenLooks is how often Spend looks at the context.
const stepsBetweenLooks = 1 << 12

// A Meter counts work. A meter and its parts are for one goroutine at a time.
type Meter struct {
	job    *job
	whole  *Meter // the meter that this one is a part of, or nil
	limits Limits // with no field zero
	spent  int64
}

// A job is what a meter and all its parts share.
type job struct {
	ctx      context.Context
	progress func(done, total int)
	watcher  SearchWatcher
	onHeavy  func() // nil once it has been called
	spent    int64
	nextLook int64 // look at the context when spent reaches this
}

// New returns a meter that stops when ctx ends. Where limits has a zero, Search
// and Memory take their defaults, and Steps is unlimited.
func New(ctx context.Context, limits Limits) *Meter {
	defaults := Limits{Steps: math.MaxInt64, Search: DefaultSearch, Memory: DefaultMemory}
	return &Meter{job: &job{ctx: ctx}, limits: limits.or(defaults)}
}

// Default returns a meter with the usual limits.
func Default(ctx context.Context) *Meter { return New(ctx, Limits{}) }

// For returns m set to stop when ctx ends, or a default meter if m is nil. A use
// case calls it on the meter of its request, which is optional. A meter that
// outlives a call, as in a game, so follows the context of each.
func For(ctx context.Context, m *Meter) *Meter {
	if m == nil {
		return Default(ctx)
	}
	m.job.ctx = ctx
	m.job.nextLook = 0
	return m
}

func (l Limits) or(other Limits) Limits {
	if l.Steps == 0 {
		l.Steps = other.Steps
	}
	if l.Search == 0 {
		l.Search = other.Search
	}
	if l.Memory == 0 {
		l.Memory = other.Memory
	}
	return l
}

// Part returns a meter for a piece of m's work, within both the given limits and m's.
func (m *Meter) Part(limits Limits) *Meter {
	limits = limits.or(Limits{Steps: math.MaxInt64, Search: m.limits.Search, Memory: m.limits.Memory})
	limits.Search = min(limits.Search, m.limits.Search)
	limits.Memory = min(limits.Memory, m.limits.Memory)
	return &Meter{job: m.job, whole: m, limits: limits}
}

// Whole returns the meter of the whole job, of which m is a part or is itself.
func (m *Meter) Whole() *Meter {
	for m.whole != nil {
		m = m.whole
	}
	return m
}

// Limits returns the meter's own limits. None is zero.
func (m *Meter) Limits() Limits { return m.limits }

// Spend counts steps. It returns ErrSteps once they are past the limit, or soon
// after the context has ended, its error. It is cheap enough for an inner loop.
func (m *Meter) Spend(steps int64) error {
	var err error
	for part := m; part != nil; part = part.whole {
		part.spent += steps
		if part.spent > part.limits.Steps {
			err = ErrSteps
		}
	}
	job := m.job
	job.spent += steps
	if job.spent < job.nextLook {
		return err
	}
	if job.spent > LightSteps {
		job.turnHeavy()
	}
	if job.ctx.Err() != nil {
		return job.ctx.Err()
	}
	job.nextLook = job.spent + stepsBetweenLooks
	return err
}

// Spent returns the steps that the meter and its parts have counted.
func (m *Meter) Spent() int64 { return m.spent }

// Left returns how many more steps are allowed. It is never negative.
func (m *Meter) Left() int64 {
	left := int64(math.MaxInt64)
	for part := m; part != nil; part = part.whole {
		left = min(left, part.limits.Steps-part.spent)
	}
	return max(left, 0)
}

// Allow moves the meter's own limit, so that it has exactly so many steps left.
func (m *Meter) Allow(steps int64) {
	m.limits.Steps = m.spent + min(steps, math.MaxInt64-m.spent)
}

// GiveUp notes that a search has run into the Search limit. Further searches of
// the same job are likely to do so too, and nobody should wait for each. So a
// meter with a limit of its own on Steps keeps only enough for light ones.
func (m *Meter) GiveUp() {
	if m.limits.Steps != math.MaxInt64 {
		m.Allow(min(m.Left(), stepsAfterGivingUp))
	}
}

// Hold says that the caller's tables are about to take so many bytes in all. It
// returns ErrMemory if that is past the limit.
func (m *Meter) Hold(bytes int64) error {
	if bytes > m.limits.Memory {
		return ErrMemory
	}
	if bytes > LightMemory && m.job.onHeavy != nil {
		m.job.turnHeavy()
		return m.Stopped()
	}
	return nil
}

// Stopped returns the context's error: nil until the user has left or time is up.
func (m *Meter) Stopped() error { return m.job.ctx.Err() }

// Context returns the context, for calls that know no meter.
func (m *Meter) Context() context.Context { return m.job.ctx }

// OnHeavy sets a function to call once, when the work turns heavy. The work
// stands still meanwhile, so a server can make it wait for its turn there, or
// turn it away by ending the context.
func (m *Meter) OnHeavy(wait func()) { m.job.onHeavy = wait }

func (j *job) turnHeavy() {
	wait := j.onHeavy
	j.onHeavy = nil
	if wait != nil {
		wait()
	}
}

// OnProgress sets the function that Progress calls.
func (m *Meter) OnProgress(show func(done, total int)) { m.job.progress = show }

// Progress tells whoever is watching how much of the work is done.
func (m *Meter) Progress(done, total int) {
	if m.job.progress != nil {
		m.job.progress(done, total)
	}
}

// A SearchWatcher follows a long search. How much work that needs is not known
// ahead, so it is told how near the search is to giving up.
type SearchWatcher struct {
	Show   func(percent int) // of the Search or the Memory limit, whichever is nearer
	Finish func()
}

// OnSearch sets who follows long searches.
func (m *Meter) OnSearch(watcher SearchWatcher) { m.job.watcher = watcher }

// Searching tells the watcher that a search has used so much of a limit.
func (m *Meter) Searching(percent int) {
	if m.job.watcher.Show != nil {
		m.job.watcher.Show(min(percent, 100))
	}
}

// Searched tells the watcher that the search has ended.
func (m *Meter) Searched() {
	if m.job.watcher.Finish != nil {
		m.job.watcher.Finish()
	}
}
