package strateg

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
)

// A Position is a moment in a task's game. Besides the heaps, it remembers what
// the rules need of earlier moves. Get one from Task.Position or Move.To.
type Position struct {
	task *Task
	at   rules.Position
}

// Position returns the start of a game with the given heaps, whether or not they
// lie in the task's range. If the rules have other variables too, give either
// only the heaps or all the variables, in the order of the rules.
func (t *Task) Position(sizes ...int64) (Position, error) {
	// A question about that one start checks the sizes and sets the game up.
	asked := *t.task.Rules
	asked.Questions = []rules.Question{{Pick: rules.Winner, From: [][]int64{sizes}}}
	asked.Check(nil)
	question := &asked.Questions[0]
	if len(asked.Refusals) > 0 {
		return Position{}, newError(asked.Refusals[0], t.task.Lang)
	}
	if question.Refusal != nil {
		return Position{}, newError(question.Refusal, t.task.Lang)
	}
	game := asked.Game(question)
	starts, err := game.Starts(question)
	if err != nil {
		return Position{}, newError(tutor.Fault(err), t.task.Lang)
	}
	if t.solver == nil {
		t.solver = solve.New(meter.Default(context.Background()), game)
	}
	return Position{task: t, at: starts[0]}, nil
}

// Sizes returns the heaps and any other variables, in the order of the rules.
func (p Position) Sizes() []int64 { return slices.Clone(p.task.solver.Game().Values(p.at)) }

// String returns the sizes as the exam writes them: "14" or "(7, 31)".
func (p Position) String() string { return p.task.task.Words(p.task.solver.Game()).Position(p.at) }

// A Move is a legal move from some position.
type Move struct {
	name string
	to   Position
}

// String returns a short name of the move: "×2", or with several heaps, "b+1".
func (m Move) String() string { return m.name }

// To returns the position after the move.
func (m Move) To() Position { return m.to }

// Moves returns the legal moves in the order of the rules, and none if the game is over.
func (p Position) Moves() ([]Move, error) {
	game := p.task.solver.Game()
	steps, err := game.Steps(p.at)
	if err != nil {
		return nil, newError(tutor.Fault(err), p.task.task.Lang)
	}
	words := p.task.task.Words(game)
	var moves []Move
	for _, step := range steps {
		moves = append(moves, Move{name: words.ShortMove(p.at, step), to: Position{task: p.task, at: step.To}})
	}
	return moves, nil
}

// An Outcome is how a game ends for the player to move, if both play their best.
type Outcome string

// The outcomes.
const (
	Win  Outcome = "win"
	Loss Outcome = "loss"
	Draw Outcome = "draw" // neither player can force a win
)

// A Value says who wins from a position, and how soon.
type Value struct{ value solve.Value }

// Outcome returns the outcome for the player to move.
func (v Value) Outcome() Outcome {
	switch v.value.Outcome {
	case solve.Win:
		return Win
	case solve.Loss:
		return Loss
	}
	return Draw
}

// Moves returns how many more moves the winner makes, when the winner hurries and
// the loser holds out. It is 0 for a draw, and for a game that has been lost.
func (v Value) Moves() int64 { return v.value.Moves }

// Value solves the game from the position. In a game that is endless or too large,
// it still finds a win that is near, and otherwise returns an error.
func (p Position) Value(ctx context.Context) (Value, error) {
	solver := p.task.solver
	meter.For(ctx, solver.Meter())
	value, _, err := solver.ValueOrNear(p.at)
	if ctx.Err() != nil {
		return Value{}, ctx.Err()
	}
	if err != nil {
		return Value{}, newError(tutor.Fault(err), p.task.task.Lang)
	}
	return Value{value}, nil
}
