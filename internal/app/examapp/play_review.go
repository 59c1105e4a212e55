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
	"github.com/strateg/strateg/internal/stones/wording"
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

	// A page shows what went wrong ahead of the table of moves.
	Account []doc.Block `json:"-"`
	Table   []doc.Block `json:"-"`
	Turned  int         `json:"-"` // the number of the first move that gave away a win or a draw, or 0
	Drawn   bool        `json:"-"` // the game goes on, but neither side can win it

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
	start := g.match.After(0)
	atStart, err := g.appraiser.Value(start.Position)
	if err != nil {
		return nil, WordLimit(err)
	}
	r := &StonesReview{
		Game:     StonesRecord,
		Rules:    g.params.Rules,
		Side:     g.params.Side,
		Start:    g.words.Game.Values(start.Position),
		AtStart:  outlookOf(atStart, rules.First),
		Moves:    []StonesMove{},
		Practice: g.Record().Practice,
	}
	judged := make([]play.JudgedMove, g.match.Len())
	for i := range judged {
		judged[i], err = play.Judge(g.appraiser, g.match.After(i), g.match.After(i+1))
		if err != nil {
			return nil, WordLimit(err)
		}
		r.addMove(g.words, judged[i])
	}
	if winner, over := g.Turn().Winner(); over {
		r.Winner = new(winner.String())
	}
	r.Over = g.Over()
	r.Horizon = g.appraiser.Horizon()
	g.describe(r, atStart, judged)
	return r, nil
}

func (r *StonesReview) addMove(w wording.Words, judged play.JudgedMove) {
	from, to := judged.From, judged.To
	move := StonesMove{
		Number:   len(r.Moves) + 1,
		Player:   from.Mover.String(),
		Move:     w.MoveOn(from.Position, to.Last),
		Position: w.Game.Values(to.Position),
		Outlook:  outlookOf(judged.Value, to.Mover),
		Mistake:  judged.Slip,
	}
	if to.Ending != rules.Open {
		move.Outlook.Moves = 0
	}
	if move.Mistake != "" {
		move.Better = w.Game.Values(judged.Best.To)
	}
	if move.Mistake == play.LostWin && r.WinLost == nil {
		r.WinLost = new(move.Number)
	}
	if move.Mistake.TurnsGame() && r.Turned == 0 {
		r.Turned = move.Number
	}
	r.Drawn = to.Ending == rules.Open && judged.Value.Outcome == solve.Draw
	r.Moves = append(r.Moves, move)
}

// describe puts a review in words.
func (g *StonesGame) describe(r *StonesReview, atStart solve.Value, moves []play.JudgedMove) {
	w, start := g.words, g.match.After(0)
	opening := []doc.Block{doc.T(w.Lang, "The start is %s. With best play: %s.", "Начальная позиция — %s. При правильной игре: %s.",
		w.Position(start.Position), play.Standing(w, g.appraiser, start, atStart))}
	opening = append(opening, horizonNote(w, g.appraiser.Horizon())...)
	if len(moves) > 0 {
		r.Table = []doc.Block{play.MoveTable(w, g.appraiser, moves)}
	}
	lessons := g.lessons(atStart, moves)
	r.Account = slices.Concat(opening, lessons)

	r.document = doc.Document{Title: w.T("Review of the game", "Разбор партии"), Lang: w.Lang}
	if !g.introduced {
		r.document.Add(RulesInWords(w))
	}
	r.document.Add(slices.Concat(opening, r.Table, lessons)...)
}

// lessons returns the slips of a game, and how it stands or ended.
func (g *StonesGame) lessons(atStart solve.Value, moves []play.JudgedMove) []doc.Block {
	const maxSmallSlips = 8
	w := g.words
	var blocks []doc.Block
	for i, move := range moves {
		if move.Slip.TurnsGame() || move.Slip != "" && len(blocks) < maxSmallSlips {
			blocks = append(blocks, play.Lesson(w, g.appraiser, i+1, move))
		}
	}
	if !g.Over() {
		blocks = append(blocks, doc.T(w.Lang, "The game is not finished: %s is to move.", "Партия не окончена: ходит %s.", w.Who(g.Turn().Mover)))
	} else if refuted := g.refutedAim(atStart); refuted != nil {
		blocks = append(blocks, refuted)
	} else if closing := g.closing(atStart, moves); closing != nil {
		blocks = append(blocks, closing)
	}
	if g.Record().Practice {
		blocks = append(blocks, doc.Styled(doc.Muted, w.T("This was a practice game: a move was taken back.",
			"Это тренировочная партия: в ней отменяли ход.")))
	}
	return blocks
}

// refutedAim says that the start of a game which tries out an answer does not
// fit. It returns nil for any other game.
func (g *StonesGame) refutedAim(atStart solve.Value) doc.Block {
	w, within := g.words, g.params.Within
	favourite, decided := atStart.Winner(rules.First)
	canWin := decided && g.Human(favourite)
	isBeyondSight := atStart.Outcome == solve.Unknown && g.appraiser.Horizon() < within
	fits := canWin && atStart.Moves <= within
	if within <= 0 || isBeyondSight || fits {
		return nil
	}
	if canWin {
		return doc.Note{Kind: doc.Failure, Text: doc.T(w.Lang,
			"**This start does not fit.** Against best play the win takes %s, and the question allows %s.",
			"**Эта позиция не подходит.** При правильной игре соперника на выигрыш нужно потратить %s, а вопрос разрешает только %s.",
			w.Moves(atStart.Moves), w.Moves(within))}
	}
	return doc.Note{Kind: doc.Failure, Text: doc.T(w.Lang,
		"**This start does not fit.** No moves of yours win within %s against best play.",
		"**Эта позиция не подходит.** При правильной игре соперника выиграть за %s нельзя никакими ходами.", w.Moves(within))}
}

// closing sums up a finished game that had no turning point, or returns nil.
func (g *StonesGame) closing(atStart solve.Value, moves []play.JudgedMove) doc.Block {
	w := g.words
	winner, hasWinner := g.Turn().Winner()
	favourite, decided := atStart.Winner(rules.First)
	wentAsForeseen := hasWinner && decided && favourite == winner
	hasSlips := slices.ContainsFunc(moves, func(m play.JudgedMove) bool { return m.Slip != "" })
	switch {
	case len(moves) == 0 || !wentAsForeseen || hasSlips:
		return nil
	case g.Human(winner):
		return doc.Note{Kind: doc.Success, Text: doc.T(w.Lang, "**No mistakes.** Every move of %s was the best one.",
			"**Без ошибок.** Каждый ход %s был лучшим.", w.Name(winner, locale.Genitive))}
	}
	return doc.Note{Text: doc.T(w.Lang, "No win was missed: this start is lost for %s against best play. Try the other side.",
		"Выигрыш не был упущен: при правильной игре соперника это начало проигрышно для %s. Попробуйте сыграть за другую сторону.",
		w.Name(winner.Other(), locale.Genitive))}
}
