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
	"errors"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
)

// The errors of a Solver, besides ErrSpent and those of its context and of package expr.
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
	meter *meter.Meter
	game  *rules.Game

	// Of the current search. Its first error stops it: from then on nothing has a move.
	err        error
	steps      int64 // taken so far
	reported   int64 // how many of them the meter has been told of
	nextReport int64 // tell it again when steps reaches this
	fullness   int64 // how much of its memory the table in hand takes, in percent

	asked *rules.Condition // of Holds, the last time
	claim *claim           // compiled from it

	ahead   lookahead
	regions *regions
	whole   wholeGame
}

// New returns a solver of the game that works on a meter.
func New(m *meter.Meter, game *rules.Game) *Solver {
	s := &Solver{meter: m, game: game}
	s.charge(stepsPerCompiled * game.Cost * int64(len(game.Transitions)))
	return s
}

// Game returns the game that s solves.
func (s *Solver) Game() *rules.Game { return s.game }

// Start is Game.Start on the meter.
func (s *Solver) Start(unknowns ...int64) (p rules.Position, considered bool, err error) {
	s.begin()
	considered = s.startAt(unknowns, &p)
	return p, considered, s.err
}

// Steps is Game.Steps on the meter.
func (s *Solver) Steps(p rules.Position) ([]rules.Step, error) {
	s.begin()
	if !s.spend(0) {
		return nil, s.err
	}
	var cursor rules.Cursor
	steps, err := s.game.StepsWith(&cursor, p)
	s.charge(cursor.Tried*s.game.Cost + stepsPerListed*int64(len(steps)))
	return steps, err
}

// Ending is Game.Ending on the meter.
func (s *Solver) Ending(p rules.Position) (rules.Ending, error) {
	s.begin()
	ending, err := s.game.Ended(&p)
	if ending != rules.Open || err != nil {
		return ending, err
	}
	hasMove := s.next(&rules.Cursor{}, &p, s.ahead.scratch(0))
	if hasMove || s.err != nil {
		return rules.Open, s.err
	}
	return s.game.NoMove(), nil
}

// startAt is Start within a search that has begun. It writes to p.
func (s *Solver) startAt(unknowns []int64, p *rules.Position) bool {
	var cursor rules.Cursor
	considered, err := s.game.StartAt(unknowns, &cursor, p, s.ahead.scratch(0))
	s.fail(err)
	return s.spend(3+max(1, cursor.Tried)) && considered
}

// next is Game.Next on the meter.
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
