package examapp

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/play"
)

// A StonesReview is the account of an exam game.
type StonesReview struct {
	Game     string       `json:"game"`
	Rules    string       `json:"rules"`
	Side     string       `json:"side"`
	Start    []int64      `json:"start"`
	AtStart  Outlook      `json:"at_start"`
	Moves    []StonesMove `json:"moves"`
	Over     bool         `json:"over"`
	Winner   *string      `json:"winner"`      // null until the game is over
	WinLost  *int         `json:"win_lost_at"` // the number of the first move that gave a win away
	Practice bool         `json:"practice"`
	Horizon  int64        `json:"horizon,omitempty"`

	document doc.Document
}

// A StonesMove is a move in a review.
type StonesMove struct {
	Number   int       `json:"number"`
	Player   string    `json:"player"`
	Move     string    `json:"move"`
	Position []int64   `json:"position"` // after it
	Outlook  Outlook   `json:"outlook"`  // after it
	Mistake  play.Slip `json:"mistake,omitempty"`
	Better   []int64   `json:"better,omitempty"` // the position after the best move, with a Mistake
}

// Document shows the moves, and where the game turned.
func (r *StonesReview) Document() doc.Document { return r.document }

// Review judges every move so far. The result is a *StonesReview.
func (g *StonesGame) Review(ctx context.Context) (app.Review, error) {
	g.begin(ctx)
	w, start := g.words, g.match.After(0)
	atStart, err := g.appraiser.Value(start.Position)
	if err != nil {
		return nil, WordLimit(err)
	}
	r := &StonesReview{
		Game: StonesRecord, Rules: g.params.Rules, Side: g.params.Side, Start: w.Game.Values(start.Position),
		AtStart: outlookOf(atStart, rules.First), Moves: []StonesMove{}, Practice: g.Record().Practice,
	}
	judged := make([]play.JudgedMove, g.match.Len())
	for i := range judged {
		from, to := g.match.After(i), g.match.After(i+1)
		if judged[i], err = play.Judge(g.appraiser, from, to); err != nil {
			return nil, WordLimit(err)
		}
		move := StonesMove{
			Number: i + 1, Player: from.Mover.String(), Move: w.MoveOn(from.Position, to.Last),
			Position: w.Game.Values(to.Position), Outlook: outlookOf(judged[i].Value, to.Mover), Mistake: judged[i].Slip,
		}
		if to.Ending != rules.Open {
			move.Outlook.Moves = 0
		}
		if move.Mistake != "" {
			move.Better = w.Game.Values(judged[i].Best.To)
		}
		if move.Mistake == play.LostWin && r.WinLost == nil {
			r.WinLost = new(i + 1)
		}
		r.Moves = append(r.Moves, move)
	}
	if winner, over := g.Turn().Winner(); over {
		r.Over, r.Winner = true, new(winner.String())
	}
	r.Horizon, r.document = g.appraiser.Horizon(), g.account(atStart, judged)
	return r, nil
}

func (g *StonesGame) account(atStart solve.Value, moves []play.JudgedMove) doc.Document {
	const mostLessons = 8
	w, start, last := g.words, g.match.After(0), g.Turn()
	d := doc.Document{Title: w.T("Review of the game", "Разбор партии"), Lang: w.Lang}
	if !g.introduced {
		d.Add(RulesInWords(w))
	}
	d.Add(doc.T(w.Lang, "The start is %s. With best play: %s.", "Начальная позиция — %s. При правильной игре: %s.",
		w.Position(start.Position), play.Standing(w, g.appraiser, start, atStart)))
	d.Add(horizonNote(w, g.appraiser.Horizon())...)
	if len(moves) > 0 {
		d.Add(play.MoveTable(w, g.appraiser, moves))
	}
	lessons := 0
	for i, move := range moves {
		// However many small slips there are, a turning point is always shown.
		if move.Slip != "" && (lessons < mostLessons || move.Slip == play.LostWin || move.Slip == play.LostDraw) {
			d.Add(play.Lesson(w, g.appraiser, i+1, move))
			lessons++
		}
	}
	if !g.Over() {
		d.Add(doc.T(w.Lang, "The game is not finished: %s is to move.", "Партия не окончена: ходит %s.", w.Who(last.Mover)))
	} else if closing := g.closing(atStart, moves); closing != nil {
		d.Add(closing)
	}
	if g.Record().Practice {
		d.Add(doc.Styled(doc.Muted, w.T("This was a practice game: a move was taken back.", "Это тренировочная партия: в ней отменяли ход.")))
	}
	return d
}

// closing sums up a finished game that had no turning point, or returns nil.
func (g *StonesGame) closing(atStart solve.Value, moves []play.JudgedMove) doc.Block {
	w := g.words
	winner, _ := g.Turn().Winner()
	favourite, decided := atStart.Winner(rules.First)
	switch {
	case len(moves) == 0 || !decided || favourite != winner || slices.ContainsFunc(moves, func(m play.JudgedMove) bool { return m.Slip != "" }):
		return nil
	case g.Human(winner):
		return doc.Note{Kind: doc.Success, Text: doc.T(w.Lang, "**No mistakes.** Every move of %s was the best one.",
			"**Без ошибок.** Каждый ход %s был лучшим.", w.Name(winner, locale.Genitive))}
	}
	return doc.Note{Text: doc.T(w.Lang, "No win was missed: this start is lost for %s against best play. Try the other side.",
		"Выигрыш не был упущен: при правильной игре соперника это начало проигрышно для %s. Попробуйте сыграть за другую сторону.",
		w.Name(winner.Other(), locale.Genitive))}
}
