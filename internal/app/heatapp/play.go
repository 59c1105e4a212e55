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
)

// A PlayRequest starts a game. No Jumps means heat.UsualJumps. A person who
// seeks gets the Bomb given, or else an adversary if Evasive, or else the bomb
// of the Seed, which is drawn anew if it is empty.
type PlayRequest struct {
	Params
	Evasive bool
	Seed    string
	Lang    locale.Lang
}

// A Game is a Game of Heat Detector. All its state is in its record.
type Game struct {
	params     Params
	match      *match.Match[heatState]
	tutor      tutor.Tutor
	introduced bool
}

// Play starts a game.
func Play(ctx context.Context, req PlayRequest) (*Game, error) {
	if err := checkHeat(req.Setup, req.Jumps, req.Bomb); err != nil {
		return nil, err
	}
	if req.Jumps == 0 {
		req.Jumps = heat.UsualJumps(req.Setup)
	}
	if err := req.check(); err != nil {
		return nil, err
	}
	switch seeded := req.Role == Seek && req.Bomb == nil && !req.Evasive; {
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
	return Resume(ctx, record, req.Lang)
}

// Resume rebuilds a game from its record, and plays on up to the person's turn.
func Resume(ctx context.Context, record match.Record, lang locale.Lang) (*Game, error) {
	g, err := openHeat(ctx, record, lang)
	if err != nil {
		return nil, err
	}
	return g, g.reply(ctx)
}

func openHeat(ctx context.Context, record match.Record, lang locale.Lang) (*Game, error) {
	params, m, err := replayHeat(ctx, record)
	if err != nil {
		return nil, err
	}
	return &Game{params: params, match: m, tutor: tutor.Tutor{Lang: lang}}, nil
}

// personChooses leaves to the program a hider's move that has no alternative.
func (g *Game) personChooses(s heatState) bool {
	if g.params.over(s) || (s.hint != "") != (g.params.Role == Seek) {
		return false
	}
	return g.params.Role == Seek || s.search.Region.Count() > 0 && s.search.Hints()[0] != heat.Unknown
}

func (g *Game) reply(ctx context.Context) error {
	for s := g.match.State(); !g.Over() && !g.personChooses(s); s = g.match.State() {
		var move string
		if s.hint == "" {
			move = g.params.trueAnswer(s)
		} else if jump, err := g.botJump(ctx, s); err == nil {
			move = strings.TrimSpace(jump.Line())
		} else {
			return err
		}
		if err := g.match.Play(move); err != nil {
			return err
		}
	}
	return nil
}

// botJump also copes with a record in which another release's bot played otherwise.
func (g *Game) botJump(ctx context.Context, s heatState) (heat.Point, error) {
	if bot, same := heat.Follow(g.params.Setup, s.turns); same {
		bot, _ = bot.Hear(s.hint)
		return bot.Jump().Search.At, nil
	}
	advice, err := heat.Advise(ctx, s.search)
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
	if bomb := g.params.Bomb; bomb != nil && g.params.Role == Hide {
		picture.Marks = append(picture.Marks, doc.Mark{At: doc.Spot{X: bomb.X, Y: bomb.Y}, Symbol: "*", Label: g.tutor.T("bomb", "бомба"), Tone: doc.Red})
	}
	return picture
}

// Over implements Game.
func (g *Game) Over() bool { return g.params.over(g.match.State()) }

// Record implements Game.
func (g *Game) Record() match.Record { return g.match.Record() }

// News implements Game.
func (g *Game) News() (blocks []doc.Block) {
	if !g.introduced {
		blocks, g.introduced = g.Introduction(), true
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
	switch s := g.match.State(); {
	case g.params.Role == Seek:
		return g.tutor.Standing(s.search, s.hint, g.params.Jumps)
	case len(s.turns) == 0:
		return doc.T(g.tutor.Lang, "The bot starts at **%s**.", "Бот стоит в окне **%s**.", s.search.At.String())
	default:
		return doc.T(g.tutor.Lang, "Jump %d of %d: the bot goes from %s to **%s**.", "Прыжок %d из %d: бот переходит из %s в **%s**.",
			len(s.turns), g.params.Jumps, s.search.From.String(), s.search.At.String())
	}
}

// Prompt implements Game.
func (g *Game) Prompt() string {
	if g.params.Role == Seek {
		return g.tutor.T("Jump %d (x y)", "Прыжок %d (x y)", g.Search().Jumps+1)
	}
	if g.params.Bomb != nil {
		return g.tutor.T("Your answer", "Ваш ответ")
	}
	return g.tutor.T("Your answer (%s)", "Ваш ответ (%s)", strings.Join(g.Answers(), " "))
}

// Play implements Game.
func (g *Game) Play(ctx context.Context, typed string) error {
	if err := g.match.Play(heatMove(typed, g.params.Role == Seek)); err != nil {
		return err
	}
	return g.reply(ctx)
}

// Undo implements Game.
func (g *Game) Undo(context.Context) error { return g.match.Undo(g.personChooses) }

// Hint implements Game.
func (g *Game) Hint(ctx context.Context) ([]doc.Block, error) {
	switch s := g.match.State(); {
	case g.Over():
		return nil, fault.New("game-over", "The game is over.", "Партия окончена.")
	case g.params.Role == Seek:
		advice, err := heat.Advise(ctx, s.search)
		return []doc.Block{g.tutor.Advice(s.search, advice)}, err
	case g.params.Bomb != nil:
		return []doc.Block{doc.T(g.tutor.Lang, "The true answer is **%s**.", "Верный ответ — **%s**.", g.params.trueAnswer(s))}, nil
	default:
		return []doc.Block{doc.T(g.tutor.Lang, "**%s** leaves the bot the most to search.", "Больше всего работы боту оставит **%s**.", g.params.trueAnswer(s))}, nil
	}
}
