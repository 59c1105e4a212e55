package heatapp

import (
	"context"
	"strings"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/tutor"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/meter"
)

// A PlayRequest starts a game. No Jumps means heat.UsualJumps. A person who
// seeks gets the Bomb given, or else an adversary if Evasive, or else the bomb
// of the Seed, which is drawn anew if it is empty.
type PlayRequest struct {
	Params
	Evasive bool
	Seed    string
	Meter   *meter.Meter // may be nil
	Lang    locale.Lang
}

// A Game is an app.Game of Heat Detector. All its state is in its record.
type Game struct {
	params     Params
	match      *match.Match[state]
	tutor      tutor.Tutor
	meter      *meter.Meter // may be nil
	introduced bool
}

// Play starts a game.
func Play(ctx context.Context, req PlayRequest) (*Game, error) {
	if err := checkGame(req.Setup, req.Jumps, req.Bomb); err != nil {
		return nil, err
	}
	if req.Jumps == 0 {
		req.Jumps = heat.UsualJumps(req.Setup)
	}
	if err := req.check(); err != nil {
		return nil, err
	}
	seeded := req.Role == Seek && req.Bomb == nil && !req.Evasive
	switch {
	case req.Evasive && (req.Role == Hide || req.Bomb != nil):
		return nil, fault.New("usage", "--evasive does not go with --hide or --bomb.", "--evasive не сочетается с --hide и --bomb.")
	case !seeded && req.Seed != "":
		return nil, fault.New("usage", "--seed places the bomb, so it does not go with --hide, --bomb or --evasive.", "--seed задаёт место бомбы и не сочетается с --hide, --bomb и --evasive.")
	case seeded && req.Seed == "":
		req.Seed = dice.NewSeed()
	}
	record, err := match.NewRecord(RecordName, req.Params, req.Seed)
	if err != nil {
		return nil, err
	}
	return Resume(ctx, ResumeRequest{Record: record, Lang: req.Lang, Meter: req.Meter})
}

// A ResumeRequest asks for a recorded game.
type ResumeRequest struct {
	Record match.Record
	Lang   locale.Lang
	Meter  *meter.Meter // may be nil
}

// Resume rebuilds a game from its record, and plays on up to the person's turn.
func Resume(ctx context.Context, req ResumeRequest) (*Game, error) {
	g, err := open(ctx, req)
	if err != nil {
		return nil, err
	}
	return g, g.reply(ctx)
}

func open(ctx context.Context, req ResumeRequest) (*Game, error) {
	params, m, err := replay(ctx, req.Record)
	if err != nil {
		return nil, err
	}
	return &Game{params: params, match: m, tutor: tutor.Tutor{Lang: req.Lang}, meter: req.Meter}, nil
}

// Again returns the request for a game like this one, with a new bomb.
func (g *Game) Again() PlayRequest {
	req := PlayRequest{Params: g.params, Evasive: g.IsEvasive(), Lang: g.tutor.Lang}
	req.Bomb = nil
	return req
}

// IsEvasive reports whether the person seeks a bomb that moves.
func (g *Game) IsEvasive() bool { return g.params.Role == Seek && g.params.Bomb == nil }

// HiddenBomb returns the window that a person who hides the bomb has named, or nil.
func (g *Game) HiddenBomb() *heat.Point {
	if g.params.Role != Hide {
		return nil
	}
	return g.params.Bomb
}

// LatestHint returns the hint that no jump has answered yet, if there is one.
func (g *Game) LatestHint() heat.Hint { return g.match.State().hint }

// CanUndo reports whether the person has made a move.
func (g *Game) CanUndo() bool {
	for moves := range g.match.Len() {
		if g.personChooses(g.match.After(moves)) {
			return true
		}
	}
	return false
}

// personChooses leaves to the program a hider's move that has no alternative.
func (g *Game) personChooses(s state) bool {
	switch {
	case g.params.over(s):
		return false
	case g.params.Role == Seek:
		return s.hint != ""
	}
	cornered := s.search.Region.Count() == 0 // only FOUND is left
	onlyUnknown := s.search.Hints()[0] == heat.Unknown
	return s.hint == "" && !cornered && !onlyUnknown
}

// reply makes the program's moves, up to the person's turn.
func (g *Game) reply(ctx context.Context) error {
	for !g.Over() && !g.personChooses(g.match.State()) {
		move, err := g.programMove(ctx, g.match.State())
		if err != nil {
			return err
		}
		if err := g.match.Play(move); err != nil {
			return err
		}
	}
	return nil
}

// programMove returns the hint or the jump that is due.
func (g *Game) programMove(ctx context.Context, s state) (string, error) {
	if s.hint == "" {
		return g.params.trueAnswer(s), nil
	}
	jump, err := g.botJump(ctx, s)
	return strings.TrimSpace(jump.Line()), err
}

// botJump also copes with a record in which another release's bot played otherwise.
func (g *Game) botJump(ctx context.Context, s state) (heat.Point, error) {
	bot, same := heat.Follow(g.params.Setup, s.turns)
	if same {
		bot, _ = bot.Hear(s.hint)
		return bot.Jump().Search.At, nil
	}
	advice, err := heat.Advise(meter.For(ctx, g.meter), s.search)
	return advice.Jump, err
}

// Setup returns the building, the start and the episode.
func (g *Game) Setup() heat.Setup { return g.params.Setup }

// Role returns the person's side.
func (g *Game) Role() Role { return g.params.Role }

// Search returns what the searcher knows now, and where it stands.
func (g *Game) Search() heat.Search { return g.match.State().search }

// Answers returns the moves open to a person who hides the bomb.
func (g *Game) Answers() (answers []string) {
	s := g.match.State()
	for _, hint := range append(s.search.Hints(), Found) {
		if _, err := g.params.move(s, string(hint)); err == nil {
			answers = append(answers, string(hint))
		}
	}
	return answers
}

// Picture draws the building as things stand. It shows the bomb only to its hider.
func (g *Game) Picture() doc.Building {
	picture := g.tutor.Building(g.Search())
	if g.HiddenBomb() != nil {
		picture.Marks = append(picture.Marks, g.tutor.BombMark(*g.params.Bomb))
	}
	return picture
}

// Over implements app.Game.
func (g *Game) Over() bool { return g.params.over(g.match.State()) }

// Record implements app.Game.
func (g *Game) Record() match.Record { return g.match.Record() }

// News implements app.Game.
func (g *Game) News() (blocks []doc.Block) {
	if !g.introduced {
		blocks = g.Introduction()
		g.introduced = true
	}
	if g.Over() {
		return blocks
	}
	return append(blocks, g.Picture(), g.Standing())
}

// Introduction tells the rules and the person's part.
func (g *Game) Introduction() []doc.Block {
	t := g.tutor
	task := doc.T(t.Lang, "Find the bomb. You have %s; type each as `x y`.", "Найдите бомбу. У вас %s; вводите каждый как `x y`.", tutor.Jumps(g.params.Jumps))
	switch {
	case g.params.Role == Hide:
		task = doc.T(t.Lang, "Think of a window for the bomb, and give the hints; type `FOUND` when the bot lands on it. The bot has %s.",
			"Загадайте окно с бомбой и давайте подсказки; когда бот попадёт в него, введите `FOUND`. У бота %s.", tutor.Jumps(g.params.Jumps))
	case g.params.Bomb == nil:
		task = doc.T(t.Lang, "%s This bomb moves, but never against the hints already given.", "%s Эта бомба перемещается, но прежним подсказкам не противоречит.", task)
	}
	return []doc.Block{doc.Heading{Text: t.Setting(g.params.Setup)}, t.Rules(g.params.Episode), task}
}

// Standing says how things stand in a game that is not over.
func (g *Game) Standing() doc.Paragraph {
	s := g.match.State()
	switch {
	case g.params.Role == Seek:
		return g.tutor.Standing(s.search, s.hint, g.params.Jumps)
	case len(s.turns) == 0:
		return doc.T(g.tutor.Lang, "The bot starts at **%s**.", "Бот стоит в окне **%s**.", s.search.At.String())
	default:
		return doc.T(g.tutor.Lang, "Jump %d of %d: the bot goes from %s to **%s**.", "Прыжок %d из %d: бот переходит из %s в **%s**.",
			len(s.turns), g.params.Jumps, s.search.From.String(), s.search.At.String())
	}
}

// Prompt implements app.Game.
func (g *Game) Prompt() string {
	if g.params.Role == Seek {
		return g.tutor.T("Jump %d (x y)", "Прыжок %d (x y)", g.Search().Jumps+1)
	}
	if g.params.Bomb != nil {
		return g.tutor.T("Your answer", "Ваш ответ")
	}
	return g.tutor.T("Your answer (%s)", "Ваш ответ (%s)", strings.Join(g.Answers(), " "))
}

// Play implements app.Game.
func (g *Game) Play(ctx context.Context, typed string) error {
	if err := g.match.Play(recordedMove(typed, g.params.Role == Seek)); err != nil {
		return err
	}
	return g.reply(ctx)
}

// Undo implements app.Game.
func (g *Game) Undo(context.Context) error { return g.match.Undo(g.personChooses) }

// Hint implements app.Game.
func (g *Game) Hint(ctx context.Context) ([]doc.Block, error) {
	s := g.match.State()
	switch {
	case g.Over():
		return nil, fault.New("game-over", "The game is over.", "Партия окончена.")
	case g.params.Role == Seek:
		advice, err := heat.Advise(meter.For(ctx, g.meter), s.search)
		return []doc.Block{g.tutor.Advice(s.search, advice)}, err
	case g.params.Bomb != nil:
		return []doc.Block{doc.T(g.tutor.Lang, "The true answer is **%s**.", "Верный ответ — **%s**.", g.params.trueAnswer(s))}, nil
	default:
		return []doc.Block{doc.T(g.tutor.Lang, "**%s** leaves the bot the most to search.", "Больше всего работы боту оставит **%s**.", g.params.trueAnswer(s))}, nil
	}
}
