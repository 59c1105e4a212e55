// Package solve finds the exact values of positions and the answers to
// questions, for any rules.
//
// A claim with a move limit looks only that far ahead (lookahead.go). One
// without solves the whole game backwards, row by row where the rules allow it
// (sweep.go) and else as a graph (graph.go). To search a range of starts, the
// same look-ahead runs on whole regions at once (region.go), which also proves
// where an endless range has no more answers (search.go).
package solve

import (
	"context"
	"errors"

	"github.com/strateg/strateg/internal/stones/rules"
)

// A Budget limits the work of a Solver.
type Budget struct {
	Memory int64 // bytes of tables
	Steps  int64 // moves tried in one call
}

// DefaultBudget holds a plain two-heap game of 300 million positions, and gives
// up on anything larger within seconds.
func DefaultBudget() Budget { return Budget{Memory: 640 << 20, Steps: 120_000_000} }

// The errors of a Solver, besides those of its context and of package expr.
var (
	ErrTooManyPositions = errors.New("too many positions")
	ErrTooManySteps     = errors.New("too many moves to try")
	ErrEndless          = errors.New("play can go on for ever through new positions")
	ErrNoBound          = errors.New("no bound on the answers can be proved")
	ErrEndlessAnswer    = errors.New("endlessly many values fit")
	ErrTooManyAnswers   = errors.New("too many values fit")
	ErrOverAtStart      = errors.New("the game is over at the start")
)

// A Solver solves one game, and remembers what it has found. It is not safe for
// concurrent use.
type Solver struct {
	ctx    context.Context
	game   *rules.Game
	budget Budget

	// The first error stops a call: once it is set, nothing has a move.
	err          error
	steps, pause int64 // tried so far, and when to look at the limits next
	paid         int64 // of the steps, to the allowance

	asked *rules.Condition // of Holds, the last time
	claim *claim           // compiled from it

	ahead   lookahead
	regions *regions
	whole   wholeGame
}

// New returns a solver of the game, and pays the allowance for keeping it.
func New(ctx context.Context, game *rules.Game, budget Budget) *Solver {
	s := &Solver{ctx: ctx, game: game, budget: budget}
	s.allowance().pay(stepsPerCompiled * game.Cost * int64(len(game.Transitions)))
	return s
}

// Game returns the game that s solves.
func (s *Solver) Game() *rules.Game { return s.game }

// begin starts a call with a fresh budget of steps.
func (s *Solver) begin() { s.err, s.steps, s.pause, s.paid = nil, 0, 0, s.paid-s.steps }

func (s *Solver) fail(err error) {
	if s.err != nil || err == nil {
		return
	}
	if s.err = err; err == ErrTooManySteps || err == ErrTooManyPositions {
		s.allowance().waste(s.steps)
	}
}

// spend counts work, and reports whether the call may go on.
func (s *Solver) spend(steps int64) bool {
	if s.steps += steps * s.game.Cost; s.steps >= s.pause {
		s.checkLimits()
	}
	return s.err == nil
}

func (s *Solver) checkLimits() {
	s.pause = s.steps + 1<<14
	s.fail(s.ctx.Err())
	s.allowance().pay(s.steps - s.paid)
	if s.paid = s.steps; s.steps > s.budget.Steps {
		s.fail(ErrTooManySteps)
	} else if !s.allowance().admits(s.steps) {
		s.fail(ErrSpent)
	}
}

// Start is Game.Start within the budget.
func (s *Solver) Start(unknowns ...int64) (p rules.Position, considered bool, err error) {
	s.begin()
	considered = s.startAt(unknowns, &p)
	return p, considered, s.err
}

// Steps is Game.Steps that heeds the context and pays the allowance.
func (s *Solver) Steps(p rules.Position) ([]rules.Step, error) {
	const stepsPerListed = 40 // for what callers go on to do with each
	if s.begin(); !s.spend(0) {
		return nil, s.err
	}
	var cursor rules.Cursor
	steps, err := s.game.StepsWith(&cursor, p)
	s.allowance().pay(cursor.Tried*s.game.Cost + stepsPerListed*int64(len(steps)))
	return steps, err
}

// Ending is Game.Ending within the budget.
func (s *Solver) Ending(p rules.Position) (rules.Ending, error) {
	s.begin()
	ending, err := s.game.Ended(&p)
	if s.fail(err); ending == rules.Open && err == nil && !s.next(&rules.Cursor{}, &p, s.ahead.scratch(0)) && s.err == nil {
		return s.game.NoMove(), nil
	}
	return ending, s.err
}

func (s *Solver) startAt(unknowns []int64, p *rules.Position) bool {
	var cursor rules.Cursor
	considered, err := s.game.StartAt(unknowns, &cursor, p, s.ahead.scratch(0))
	s.fail(err)
	return s.spend(3+max(1, cursor.Tried)) && considered
}

// next is Game.Next within the budget.
func (s *Solver) next(c *rules.Cursor, p, to *rules.Position) bool {
	more, err := s.game.Next(c, p, to)
	if err != nil {
		s.fail(err)
	}
	tried := c.Tried
	c.Tried = 0
	return s.spend(tried) && more
}

// ended returns the value of a position where the rules' end holds.
func (s *Solver) ended(p *rules.Position) (Value, bool) {
	ending, err := s.game.Ended(p)
	switch {
	case err != nil:
		s.fail(err)
	case ending == rules.Lost:
		return Value{Outcome: Loss}, true
	case ending == rules.Forfeited:
		return s.forfeit(), true
	}
	return Value{}, false
}

// forfeit returns the value of a game that the opponent's move has just lost.
func (s *Solver) forfeit() Value {
	if s.game.Setup.Counting == rules.Own {
		return Value{Win, 0}
	}
	return Value{Win, 1}
}
