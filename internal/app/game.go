package app

import (
	"context"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/match"
)

// A Review is the account of a game, finished or not: a JSON object that can
// also be read.
type Review interface{ Document() doc.Document }

// A Game is any of the games as a dialogue with a person. Whenever a method
// returns, the game is over or it is a person's turn.
type Game interface {
	// News tells what has happened since it was last called, and how things
	// stand. The first call also introduces the game.
	News() []doc.Block
	// Prompt asks for a move, in a few words.
	Prompt() string
	// Play makes the move that was typed, which may be empty, and the program's
	// replies. If it refuses the move, the game is as it was.
	Play(ctx context.Context, typed string) error
	// Undo takes back the person's last move.
	Undo(ctx context.Context) error
	Hint(ctx context.Context) ([]doc.Block, error)
	Over() bool
	Record() match.Record
	Review(ctx context.Context) (Review, error)
}

// UnknownGame returns the error of a record of a game that this program lacks.
func UnknownGame(r match.Record) error {
	return fault.New("unknown-game", "The record is of a game that this program does not know: “%s”.",
		"Это запись игры, которой программа не знает: «%s».", fault.Quote(r.Game))
}
