package web

import (
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

const maxButtons = 36

// A board is an exam game as its page shows it.
type board struct {
	Path           string
	Hints          bool
	Status, Detail string
	Memory         string // what earlier moves forbid
	Aim            string // what the player has to show, in a game that tries out an answer
	Goal           string // how the game ends, if one sentence says it
	Over, Won      bool
	CanUndo        bool
	Horizon        int64
	Heaps          []heap
	Choices        []shownChoice
	AllChoices     int
	Start          string
	Moves          []playedMove
	Turned         int // the number of the first move that gave a win or a draw away, or 0

	Rules, Review, Table []doc.Block
}

type shownChoice struct {
	examapp.StonesChoice
	Where, To string // "on the second heap", "(7, 62)"
}

type playedMove struct {
	Who, Move, To string
	Human         bool
}

func boardOf(ctx context.Context, game *examapp.StonesGame, hints bool) (*board, error) {
	choices, err := game.Choices(ctx)
	if err != nil {
		return nil, err
	}
	review, err := reviewOf(ctx, game)
	if err != nil {
		return nil, err
	}
	w := game.Words()
	b := &board{
		Hints:      hints,
		Over:       game.Over(),
		Aim:        game.Aim(),
		Goal:       goalOf(w),
		Memory:     w.Memory(game.Turn().Position),
		Horizon:    review.Horizon,
		Choices:    buttonsFor(choices, hints),
		AllChoices: len(choices),
		Start:      wording.Tuple(review.Start),
		Rules:      []doc.Block{examapp.RulesInWords(w)},
	}
	before, now := review.Start, review.Start
	for i, move := range review.Moves {
		side := rules.Side(i % 2)
		b.Moves = append(b.Moves, playedMove{w.Who(side), move.Move, wording.Tuple(move.Position), game.Human(side)})
		b.CanUndo = b.CanUndo || game.Human(side)
		before, now = now, move.Position
	}
	b.Heaps = heapsOf(w.Game, before, now)
	b.announce(game)
	// A drawn game may never end, so its review does not wait for that.
	if b.Over || review.Drawn && review.Turned > 0 {
		b.Review = review.Account
		b.Table = review.Table
		b.Turned = review.Turned
	}
	return b, nil
}

// buttonsFor returns the moves that get a button. With hints, the best is among them.
func buttonsFor(choices []examapp.StonesChoice, hints bool) []shownChoice {
	if hints && len(choices) > maxButtons {
		best := slices.IndexFunc(choices, func(c examapp.StonesChoice) bool { return c.Best })
		choices[maxButtons-1] = choices[max(best, maxButtons-1)]
	}
	var buttons []shownChoice
	for _, choice := range choices[:min(len(choices), maxButtons)] {
		where, startsWithSign := strings.CutPrefix(choice.Label, choice.Sign)
		if !startsWithSign {
			choice.Sign, where = choice.Label, ""
		}
		buttons = append(buttons, shownChoice{StonesChoice: choice, Where: where, To: wording.Tuple(choice.Position)})
	}
	return buttons
}

// goalOf returns how a game ends, if one sentence of its rules says it all.
func goalOf(w wording.Words) string {
	task := w.Game.Task
	if len(task.End) == 0 || len(task.Lose) > 0 {
		return ""
	}
	goal := ""
	for _, sentence := range w.Rules() {
		if sentence.Span.End == task.End[len(task.End)-1].Span.End {
			goal = sentence.Text
		}
	}
	return goal
}

func (b *board) announce(game *examapp.StonesGame) {
	w, turn := game.Words(), game.Turn()
	both := game.Human(rules.First) && game.Human(rules.Second)
	if n := len(b.Moves); n > 0 {
		last := b.Moves[n-1]
		b.Detail = last.Who + ": " + last.Move + " → " + last.To
	} else {
		b.Detail = w.T("The game starts from %s", "Начальная позиция — %s", b.Start)
	}
	winner, over := turn.Winner()
	b.Won = over && game.Human(winner)
	switch {
	case game.Over() && (both || !over):
		b.Status = locale.Capital(w.Result(turn.Ending, turn.Mover))
	case b.Won:
		b.Status = w.T("You win!", "Победа!")
	case over:
		b.Status = w.T("The program wins", "Выиграла программа")
	case both:
		b.Status = w.T("%s to move", "Ходит %s", w.Who(turn.Mover))
	default:
		b.Status = w.T("Your move, %s", "Ваш ход, %s", w.Who(turn.Mover))
	}
}
