package examapp

import (
	"cmp"
	"context"
	"slices"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/check"
	"github.com/strateg/strateg/internal/stones/tutor/play"
	"github.com/strateg/strateg/internal/stones/wording"
)

// StonesRecord names exam games in records.
const StonesRecord = "stones"

// PlaySides returns what a person may play: one side, or both.
func PlaySides() []string { return []string{"first", "second", "both"} }

// stonesParams are the params of a record.
type stonesParams struct {
	Rules string      `json:"rules"`          // with the start, and without questions
	Side  string      `json:"side"`           // of the person
	Lang  locale.Lang `json:"lang,omitempty"` // "ru" for a Russian statement

	// Within is the number of moves in which the person means to win, where the
	// game tries out their answer to a question. It is 0 otherwise.
	Within int64 `json:"within,omitempty"`
}

// A PlayRequest starts an exam game against perfect play.
type PlayRequest struct {
	Task     *Task
	Start    string // as typed; if empty, the question's answer, or else a start that the person can win
	Question string // a label; may be empty
	Side     string // one of PlaySides; empty is "first"
}

// A StonesGame is an exam game in progress. It is a Game.
type StonesGame struct {
	params    stonesParams
	words     wording.Words
	match     *match.Match[play.Turn]
	appraiser *tutor.Appraiser
	meter     *meter.Meter

	introduced, undone bool
	told               int // moves that News has reported
}

// begin gives a call fresh steps, and makes the solver follow the call's context.
// The solver and its tables outlive each call.
func (g *StonesGame) begin(ctx context.Context) {
	meter.For(ctx, g.meter).Allow(stepsPerFile)
}

// Play starts a game. If the person is second, the first move has been made.
func Play(ctx context.Context, r PlayRequest) (*StonesGame, error) {
	t := r.Task
	params := stonesParams{Side: cmp.Or(r.Side, "first"), Lang: languageOf([]*Task{t})}
	if !slices.Contains(PlaySides(), params.Side) {
		return nil, fault.New("usage", "Choose the side first, second or both.", "Выберите сторону: first, second или both.")
	}
	q, err := t.questionLabelled(r.Question)
	if err != nil {
		return nil, err
	}
	side := rules.First
	if params.Side == rules.Second.String() {
		side = rules.Second
	}
	start, err := t.chooseStart(ctx, q, r.Start, side)
	if err != nil {
		return nil, WordLimit(err)
	}
	if r.Start != "" && q != nil && params.Side != "both" {
		params.Within = claimedMoves(q, side)
	}
	params.Rules = play.Pinned(t.Rules.Game(q), start).String()
	record, err := match.NewRecord(StonesRecord, params, "")
	if err != nil {
		return nil, err
	}
	return ResumeStones(ctx, StonesRecordRequest{record, t.Lang, t.work(ctx).Whole()})
}

// claimedMoves returns in how many moves a question has a side win against any
// play, or 0 if it says no such thing.
func claimedMoves(q *rules.Question, side rules.Side) int64 {
	if q.AsksWhoWins() {
		return 0
	}
	win := check.MainWin(q.Where)
	if win == nil || win.Side != side || win.Blunder {
		return 0
	}
	return max(win.By, 0)
}

// A StonesRecordRequest names a recorded exam game.
type StonesRecordRequest struct {
	Record match.Record
	Lang   locale.Lang
	Meter  *meter.Meter // may be nil
}

// RecordLang returns the language of the statement that a recorded game came
// from, or nothing.
func RecordLang(r match.Record) locale.Lang {
	params, _ := match.Params[stonesParams](r, StonesRecord)
	lang, _ := locale.Parse(string(params.Lang))
	return lang
}

// ResumeStones goes on with a recorded game, and replies if it is the program's turn.
func ResumeStones(ctx context.Context, r StonesRecordRequest) (*StonesGame, error) {
	g, err := loadStones(ctx, r)
	if err != nil {
		return nil, err
	}
	return g, g.reply()
}

// ReviewStones reviews a recorded game as it stands.
func ReviewStones(ctx context.Context, r StonesRecordRequest) (app.Review, error) {
	g, err := loadStones(ctx, r)
	if err != nil {
		return nil, err
	}
	return g.Review(ctx)
}

func loadStones(ctx context.Context, r StonesRecordRequest) (*StonesGame, error) {
	params, err := match.Params[stonesParams](r.Record, StonesRecord)
	if err != nil {
		return nil, err
	}
	game, err := params.game()
	if err != nil {
		return nil, err
	}
	g := &StonesGame{params: params, words: wording.Words{Lang: r.Lang, Game: game}}
	g.meter = meter.For(ctx, r.Meter).Part(meter.Limits{Steps: stepsPerFile})
	g.appraiser = tutor.NewAppraiser(solve.New(g.meter, game))
	start, err := play.FirstTurn(game)
	if err != nil {
		return nil, match.Damaged(tutor.Fault(err).Text)
	}
	g.match, err = match.Replay(ctx, r.Record, start, func(turn play.Turn, move string) (play.Turn, error) {
		next, err := play.Advance(g.appraiser, turn, move)
		return next, WordLimit(err)
	})
	if err != nil {
		return nil, err
	}
	// Any long search is better done before the first prompt than after it.
	_, err = g.appraiser.Value(start.Position)
	return g, WordLimit(err)
}

func (p stonesParams) game() (*rules.Game, error) {
	if !slices.Contains(PlaySides(), p.Side) {
		return nil, match.Damaged(locale.T("The side must be first, second or both.", "Сторона (side) должна быть first, second или both."))
	}
	tasks := rules.Parse(p.Rules)
	if len(tasks) == 1 && tasks[0].Refusals != nil {
		return nil, match.Damaged(locale.T("Its rules have an error. %s", "В её правилах ошибка. %s", tasks[0].Refusals[0].Text))
	}
	if len(tasks) == 1 && tasks[0].Questions == nil {
		game := tasks[0].Game(nil)
		isOpen := func(u rules.Unknown) bool { return u.Lo < u.Hi }
		if game != nil && !slices.ContainsFunc(game.Setup.Unknowns, isOpen) {
			return game, nil
		}
	}
	return nil, match.Damaged(locale.T("Its rules must give one game with one start.", "Её правила должны задавать одну игру с одним началом."))
}

// Words returns the words of the game, in its language.
func (g *StonesGame) Words() wording.Words { return g.words }

// Turn returns the position, who is to move, and whether the game has ended.
func (g *StonesGame) Turn() play.Turn { return g.match.State() }

// Over reports whether the game has ended.
func (g *StonesGame) Over() bool { return g.Turn().Ending != rules.Open }

// Record returns the game so far.
func (g *StonesGame) Record() match.Record { return g.match.Record() }

// Human reports whether a person plays a side.
func (g *StonesGame) Human(side rules.Side) bool { return g.params.Side != side.Other().String() }

// Play makes the move that was typed, and the program's reply.
func (g *StonesGame) Play(ctx context.Context, typed string) error {
	g.begin(ctx)
	step, err := play.ReadMove(g.words, g.Turn(), typed)
	if err == nil {
		err = g.match.Play(play.Notation(g.words.Game, step))
	}
	if err != nil {
		return WordLimit(err)
	}
	if err := g.reply(); err != nil {
		// The person's move stands, so asking again would be wrong.
		stop := *fault.From(err)
		if stop.Status == fault.Refused {
			stop.Status = fault.Limited
			return &stop
		}
		return err
	}
	return nil
}

func (g *StonesGame) reply() error {
	if g.Over() || g.Human(g.Turn().Mover) {
		return nil
	}
	choices, err := play.Choices(g.appraiser, g.Turn())
	if err != nil {
		return WordLimit(err)
	}
	return g.match.Play(play.Notation(g.words.Game, solve.Best(choices).Step))
}

// Undo takes back the person's last move, and the reply to it.
func (g *StonesGame) Undo(context.Context) error {
	err := g.match.Undo(func(turn play.Turn) bool { return g.Human(turn.Mover) })
	g.told = min(g.told, g.match.Len())
	g.undone = err == nil
	return err
}
