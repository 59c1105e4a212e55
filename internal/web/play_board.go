package web

import (
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor/play"
	"github.com/strateg/strateg/internal/stones/wording"
)

const (
	mostButtons = 36
	mostStones  = 210 // drawn in one heap: twenty rows
)

// A board is an exam game as its page shows it.
type board struct {
	Path           string
	Hints          bool
	Status, Detail string
	Memory         string // what earlier moves forbid
	Goal           string // how the game ends, if one sentence says it
	Over, Won      bool
	CanUndo        bool
	Horizon        int64
	Heaps          []heap
	Choices        []shownChoice
	AllChoices     int
	Start          string
	Moves          []playedMove
	WinLost        int // the number of the move that gave the win away, or 0

	Rules, Review, Table []doc.Block
}

type shownChoice struct {
	examapp.StonesChoice
	Sign, Where, To string // "×2", "on the second heap", "(7, 62)"
}

type playedMove struct {
	Who, Move, To string
	Human         bool
}

// A heap is a variable of the position. Its picture is Size wide and high.
type heap struct {
	Name          string
	Count, Change int64
	Size          int
	Stones        []stone
}

type stone struct {
	X, Y  int
	State string // "new" or "gone" by the last move, or empty
}

func boardOf(ctx context.Context, game *examapp.StonesGame, hints bool) (*board, error) {
	w, turn := game.Words(), game.Turn()
	choices, err := game.Choices(ctx)
	if err != nil {
		return nil, err
	}
	game.News() // so that the review does not list the rules again
	review, err := reviewOf(ctx, game)
	if err != nil {
		return nil, err
	}
	b := &board{Hints: hints, Over: game.Over(), Horizon: review.Horizon, AllChoices: len(choices), Start: wording.Tuple(review.Start),
		Memory: w.Memory(turn.Position), Rules: []doc.Block{examapp.RulesInWords(w)}}
	before, now := review.Start, review.Start
	for i, move := range review.Moves {
		side := rules.Side(i % 2)
		b.Moves = append(b.Moves, playedMove{w.Who(side), move.Move, wording.Tuple(move.Position), game.Human(side)})
		b.CanUndo = b.CanUndo || game.Human(side)
		before, now = now, move.Position
	}
	b.Heaps = heapsOf(w.Game, before, now)
	if hints && len(choices) > mostButtons {
		best := slices.IndexFunc(choices, func(c examapp.StonesChoice) bool { return c.Best })
		choices[mostButtons-1] = choices[max(best, mostButtons-1)] // so that it has a button
	}
	for _, choice := range choices[:min(len(choices), mostButtons)] {
		shown := shownChoice{StonesChoice: choice, Sign: choice.Label, To: wording.Tuple(choice.Position)}
		if step, err := play.ReadMove(w, turn, choice.Move); err == nil {
			sign := w.Move(turn.Position, step)
			if where, ok := strings.CutPrefix(choice.Label, sign); ok {
				shown.Sign, shown.Where = sign, where
			}
		}
		b.Choices = append(b.Choices, shown)
	}
	for _, sentence := range w.Rules() {
		if ends := w.Game.Task.End; len(ends) > 0 && len(w.Game.Task.Lose) == 0 && sentence.Span.End == ends[len(ends)-1].Span.End {
			b.Goal = sentence.Text
		}
	}
	b.announce(game)
	if b.Over {
		if review.WinLost != nil {
			b.WinLost = *review.WinLost
		}
		// What went wrong comes before the table of all the moves.
		for _, block := range review.Document().Blocks {
			if _, is := block.(doc.Table); is {
				b.Table = append(b.Table, block)
			} else {
				b.Review = append(b.Review, block)
			}
		}
	}
	return b, nil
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
	case over && both:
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

// heapsOf piles each heap's stones in a triangle that grows along its right
// side, so a move leaves the other stones where they were. All heaps share a scale.
func heapsOf(game *rules.Game, before, now []int64) []heap {
	const pitch = 20
	heaps, rows := make([]heap, len(now)), 5
	for i, variable := range game.Setup.Start {
		h := heap{Name: variable.Name, Count: now[i], Change: now[i] - before[i]}
		shown := max(now[i], before[i])
		if shown > mostStones {
			shown = now[i]
		}
		if variable.Free || shown > mostStones || game.Task.Items == rules.Numbers {
			shown = 0
		}
		for n, side, up := int64(0), 0, 0; n < shown; n++ {
			s := stone{X: side*pitch - up*pitch/2, Y: -up * pitch * 7 / 8}
			if n >= now[i] {
				s.State = "gone"
			} else if n >= before[i] {
				s.State = "new"
			}
			h.Stones, rows = append(h.Stones, s), max(rows, side+1)
			if up++; up > side {
				side, up = side+1, 0
			}
		}
		heaps[i] = h
	}
	for i := range heaps {
		h := &heaps[i]
		h.Size = rows * pitch
		width := 0
		for _, s := range h.Stones {
			width = max(width, s.X)
		}
		for j := range h.Stones {
			h.Stones[j].X += (h.Size - width) / 2
			h.Stones[j].Y += h.Size - pitch/2
		}
	}
	return heaps
}
