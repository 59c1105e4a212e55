package solve

import (
	"errors"
	"fmt"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file counts a solver's work. Each exported method of a Solver is one
// search, bound by the meter's Search limit, and all of them together are bound
// by the meter's total.

// ErrSpent reports that the meter's total is used up. It is also an ErrTooManySteps.
var ErrSpent = fmt.Errorf("%w in all", ErrTooManySteps)

// What other work costs, in steps. These prices make the meter bound the memory
// of results and of compiled games too.
const (
	StepsPerNumber   = 200  // a number that is kept for the user
	stepsPerCompiled = 1500 // an ordinary move of a compiled game
	stepsPerListed   = 40   // a move handed to a caller, who goes on to work with it
)

// stepsBetweenReports is how many steps a search takes before it tells the meter.
const stepsBetweenReports = 1 << 14

// Afford returns ErrSpent if the meter has too little left even to compile a game
// of the task. It then spends the rest, so that asking again costs nothing.
func Afford(m *meter.Meter, task *rules.Task) error {
	left := m.Left()
	if left > 0 && left >= stepsPerCompiled*task.Weight() {
		return nil
	}
	_ = m.Spend(left + 1) // fails by design
	return ErrSpent
}

// Meter returns the meter that the solver works on.
func (s *Solver) Meter() *meter.Meter { return s.meter }

// begin starts a search. Steps of the last one that the meter has not been told
// of are carried over.
func (s *Solver) begin() {
	s.err = nil
	s.reported -= s.steps
	s.steps = 0
	s.nextReport = 0
	s.fullness = 0
}

// end closes a search that may have been long.
func (s *Solver) end() {
	if s.isLong() {
		s.meter.Searched()
	}
}

// isLong reports whether the search has gone on for long enough to show its progress.
func (s *Solver) isLong() bool { return s.steps > meter.LightSteps }

// fail stops the search, unless it has stopped already or err is nil.
func (s *Solver) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// spend counts moves tried, and reports whether the search may go on.
func (s *Solver) spend(moves int64) bool {
	s.steps += moves * s.game.Cost
	if s.steps >= s.nextReport {
		s.report()
	}
	return s.err == nil
}

// goesOn reports whether the search may go on, in work that has been paid for already.
func (s *Solver) goesOn() bool {
	s.fail(s.meter.Stopped())
	return s.err == nil
}

// charge counts work that is already done and is no part of a search. If that
// passes a limit, the next search finds out.
func (s *Solver) charge(steps int64) { _ = s.meter.Spend(steps) }

// report tells the meter of the search's steps, and stops it at a limit.
func (s *Solver) report() {
	err := s.meter.Spend(s.steps - s.reported)
	s.reported = s.steps
	s.nextReport = s.steps + stepsBetweenReports
	if s.isLong() {
		s.meter.Searching(int(max(s.fullness, 100*s.steps/s.meter.Limits().Search)))
	}
	// No search takes all that is left, so that a light one can follow a heavy one.
	isGreedy := s.meter.Left() < s.steps/8
	switch {
	case s.err != nil:
	case s.meter.Stopped() != nil:
		s.err = s.meter.Stopped()
	case s.steps > s.meter.Limits().Search:
		s.err = ErrTooManySteps
		s.meter.GiveUp()
	case err != nil || isGreedy:
		s.err = ErrSpent
	}
}

// hold tells the meter the size of a table, and reports whether it fits in the
// meter's memory divided by share.
func (s *Solver) hold(bytes, share int64) bool {
	if bytes > s.memory()/share {
		return false
	}
	s.fullness = 100 * bytes * share / s.memory()
	err := s.meter.Hold(bytes)
	if !errors.Is(err, meter.ErrMemory) {
		s.fail(err)
	}
	return true
}

// memory returns the most bytes of tables that the solver may keep.
func (s *Solver) memory() int64 { return s.meter.Limits().Memory }
