package examapp

import (
	"cmp"
	"context"
	"slices"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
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
	params.Rules = play.Pinned(t.Rules.Game(q), start).String()
	record, err := match.NewRecord(StonesRecord, params, "")
	if err != nil {
		return nil, err
	}
	return ResumeStones(ctx, StonesRecordRequest{record, t.Lang, t.work(ctx).Whole()})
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
		if game := tasks[0].Game(nil); game != nil && !slices.ContainsFunc(game.Setup.Unknowns, func(u rules.Unknown) bool { return u.Lo < u.Hi }) {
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
		if stop := *fault.From(err); stop.Status == fault.Refused {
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
	g.told, g.undone = min(g.told, g.match.Len()), err == nil
	return err
}

// A StonesChoice is a legal move and what it leads to.
type StonesChoice struct {
	Move     string  `json:"move"`  // what to pass to Play
	Label    string  `json:"label"` // such as "×2 во второй куче"
	Position []int64 `json:"position"`
	Outcome  string  `json:"outcome"` // for whoever makes it: "win", "loss", "draw" or "unknown"
	Moves    int64   `json:"moves"`   // that the winner needs, counting this one if it wins
	Prospect string  `json:"prospect"`
	Best     bool    `json:"best"`
}

// Choices returns the legal moves with their results; none if the game is over.
func (g *StonesGame) Choices(ctx context.Context) ([]StonesChoice, error) {
	if g.begin(ctx); g.Over() {
		return nil, nil
	}
	choices, err := play.Choices(g.appraiser, g.Turn())
	if err != nil {
		return nil, WordLimit(err)
	}
	w, best := g.words, solve.Best(choices)
	outcomes := [...]string{solve.Unknown: "unknown", solve.Win: "win", solve.Loss: "loss", solve.Draw: "draw"}
	all := make([]StonesChoice, len(choices))
	for i, c := range choices {
		all[i] = StonesChoice{
			Move: play.Notation(w.Game, c.Step), Label: w.MoveOn(g.Turn().Position, c.Step), Position: w.Game.Values(c.To),
			Outcome: outcomes[c.Value.Outcome], Moves: c.Value.Moves, Prospect: play.Prospect(w, g.appraiser, c), Best: c.Value == best.Value,
		}
	}
	return all, nil
}

// Hint lists each move's result; of very many, only the best.
func (g *StonesGame) Hint(ctx context.Context) ([]doc.Block, error) {
	const mostRows = 24
	w := g.words
	choices, err := g.Choices(ctx)
	table := doc.Table{Columns: doc.Columns(w.T("Move", "Ход"), w.T("Position", "Позиция"), w.T("With best play", "При правильной игре"))}
	if all := len(choices); all > mostRows {
		choices = slices.DeleteFunc(choices, func(c StonesChoice) bool { return !c.Best })
		choices, table.Caption = choices[:min(len(choices), mostRows)], w.T("The best of %d moves", "Лучшие ходы (всего ходов: %d)", all)
	}
	styles := map[string]doc.Style{"win": doc.Good, "loss": doc.Bad}
	for _, c := range choices {
		table.Rows = append(table.Rows, append(doc.Cells(c.Label, wording.Tuple(c.Position)), doc.Styled(styles[c.Outcome], c.Prospect)))
	}
	return []doc.Block{table}, err
}

// Prompt names the player to move.
func (g *StonesGame) Prompt() string { return g.words.Who(g.Turn().Mover) }

// News tells the moves made since its last call, the position and its moves.
func (g *StonesGame) News() []doc.Block {
	w := g.words
	var blocks []doc.Block
	if !g.introduced {
		blocks, g.introduced = g.introduction(), true
	}
	var lines []doc.Paragraph
	if g.undone {
		lines, g.undone = append(lines, doc.T(w.Lang, "The move is taken back.", "Ход отменён.")), false
	}
	for ; g.told < g.match.Len(); g.told++ {
		from := g.match.After(g.told)
		lines = append(lines, doc.T(w.Lang, "%d. %s: %s", "%d. %s: %s", g.told+1, w.Who(from.Mover), w.MoveTo(from.Position, g.match.After(g.told+1).Last)))
	}
	turn := g.Turn()
	if g.Over() {
		lines = append(lines, doc.Styled(doc.Strong, locale.Capital(w.Result(turn.Ending, turn.Mover))+"."))
	} else if steps, err := w.Game.Steps(turn.Position); err == nil { // else the next move reports it
		lines = append(lines, doc.T(w.Lang, "Position **%s**. Moves: %s.", "Позиция **%s**. Ходы: %s.", w.PositionInPlay(turn.Position), play.Menu(w, turn.Position, steps)))
	}
	return append(blocks, doc.Join("\n", lines...))
}

func (g *StonesGame) introduction() []doc.Block {
	w := g.words
	who := w.T("You move for both players.", "Вы ходите за обоих игроков.")
	for _, side := range []rules.Side{rules.First, rules.Second} {
		if !g.Human(side.Other()) {
			who = w.T("You are %s; the program is %s.", "Вы — %s, программа — %s.", w.Who(side), w.Who(side.Other()))
		}
	}
	how := w.T("Type a move, or the position that it leads to; * and / will do for × and ÷.",
		"Вводите ход или позицию, к которой он ведёт; вместо × и ÷ можно писать * и /.")
	return append([]doc.Block{RulesInWords(w), doc.P(who + " " + how)}, horizonNote(w, g.appraiser.Horizon())...)
}
