package app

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

// A HeatPlayRequest starts a game. No Jumps means heat.UsualJumps. A person who
// seeks gets the Bomb given, or else an adversary if Evasive, or else the bomb
// of the Seed, which is drawn anew if it is empty.
type HeatPlayRequest struct {
	HeatParams
	Evasive bool
	Seed    string
	Lang    locale.Lang
}

// A HeatGame is a Game of Heat Detector. All its state is in its record.
type HeatGame struct {
	params     HeatParams
	match      *match.Match[heatState]
	tutor      tutor.Tutor
	introduced bool
}

// HeatPlay starts a game.
func HeatPlay(ctx context.Context, req HeatPlayRequest) (*HeatGame, error) {
	if err := checkHeat(req.Setup, req.Jumps, req.Bomb); err != nil {
		return nil, err
	}
	if req.Jumps == 0 {
		req.Jumps = heat.UsualJumps(req.Setup)
	}
	if err := req.check(); err != nil {
		return nil, err
	}
	switch seeded := req.Role == HeatSeek && req.Bomb == nil && !req.Evasive; {
	case req.Evasive && (req.Role == HeatHide || req.Bomb != nil):
		return nil, fault.New("usage", "--evasive does not go with --hide or --bomb.", "--evasive не сочетается с --hide и --bomb.")
	case !seeded && req.Seed != "":
		return nil, fault.New("usage", "--seed places the bomb, so it does not go with --hide, --bomb or --evasive.", "--seed задаёт место бомбы и не сочетается с --hide, --bomb и --evasive.")
	case seeded && req.Seed == "":
		req.Seed = dice.NewSeed()
	}
	record, err := match.NewRecord(heatGameName, req.HeatParams, req.Seed)
	if err != nil {
		return nil, err
	}
	return HeatResume(ctx, record, req.Lang)
}

// HeatResume rebuilds a game from its record, and plays on up to the person's turn.
func HeatResume(ctx context.Context, record match.Record, lang locale.Lang) (*HeatGame, error) {
	g, err := openHeat(ctx, record, lang)
	if err != nil {
		return nil, err
	}
	return g, g.reply(ctx)
}

func openHeat(ctx context.Context, record match.Record, lang locale.Lang) (*HeatGame, error) {
	params, m, err := replayHeat(ctx, record)
	if err != nil {
		return nil, err
	}
	return &HeatGame{params: params, match: m, tutor: tutor.Tutor{Lang: lang}}, nil
}

// personChooses leaves to the program a hider's move that has no alternative.
func (g *HeatGame) personChooses(s heatState) bool {
	if g.params.over(s) || (s.hint != "") != (g.params.Role == HeatSeek) {
		return false
	}
	return g.params.Role == HeatSeek || s.search.Region.Count() > 0 && s.search.Hints()[0] != heat.Unknown
}

func (g *HeatGame) reply(ctx context.Context) error {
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
func (g *HeatGame) botJump(ctx context.Context, s heatState) (heat.Point, error) {
	if bot, same := heat.Follow(g.params.Setup, s.turns); same {
		bot, _ = bot.Hear(s.hint)
		return bot.Jump().Search.At, nil
	}
	advice, err := heat.Advise(ctx, s.search)
	return advice.Jump, err
}

// Setup returns the building, the start and the episode.
func (g *HeatGame) Setup() heat.Setup { return g.params.Setup }

// Role returns the person's side.
func (g *HeatGame) Role() HeatRole { return g.params.Role }

// Search returns what the searcher knows now, and where it stands.
func (g *HeatGame) Search() heat.Search { return g.match.State().search }

// Answers returns the moves open to a person who hides the bomb.
func (g *HeatGame) Answers() (answers []string) {
	s := g.match.State()
	for _, hint := range append(s.search.Hints(), HeatFound) {
		if _, err := g.params.move(s, string(hint)); err == nil {
			answers = append(answers, string(hint))
		}
	}
	return answers
}

// Picture draws the building as things stand. It shows the bomb only to its hider.
func (g *HeatGame) Picture() doc.Building {
	picture := g.tutor.Building(g.Search())
	if bomb := g.params.Bomb; bomb != nil && g.params.Role == HeatHide {
		picture.Marks = append(picture.Marks, doc.Mark{At: doc.Spot{X: bomb.X, Y: bomb.Y}, Symbol: "*", Label: g.tutor.T("bomb", "бомба"), Tone: doc.Red})
	}
	return picture
}

// Over implements Game.
func (g *HeatGame) Over() bool { return g.params.over(g.match.State()) }

// Record implements Game.
func (g *HeatGame) Record() match.Record { return g.match.Record() }

// News implements Game.
func (g *HeatGame) News() (blocks []doc.Block) {
	if !g.introduced {
		blocks, g.introduced = g.Introduction(), true
	}
	if g.Over() {
		return blocks
	}
	return append(blocks, g.Picture(), g.Standing())
}

// Introduction tells the rules and the person's part.
func (g *HeatGame) Introduction() []doc.Block {
	t := g.tutor
	task := doc.T(t.Lang, "Find the bomb. You have %s; type each as `x y`.", "Найдите бомбу. У вас %s; вводите каждый как `x y`.", heatJumps(g.params.Jumps))
	switch {
	case g.params.Role == HeatHide:
		task = doc.T(t.Lang, "Think of a window for the bomb, and give the hints; type `FOUND` when the bot lands on it. The bot has %s.",
			"Загадайте окно с бомбой и давайте подсказки; когда бот попадёт в него, введите `FOUND`. У бота %s.", heatJumps(g.params.Jumps))
	case g.params.Bomb == nil:
		task = doc.T(t.Lang, "%s This bomb moves, but never against the hints already given.", "%s Эта бомба перемещается, но прежним подсказкам не противоречит.", task)
	}
	return []doc.Block{doc.Heading{Text: t.Setting(g.params.Setup)}, t.Rules(g.params.Episode), task}
}

// Standing says how things stand in a game that is not over.
func (g *HeatGame) Standing() doc.Paragraph {
	switch s := g.match.State(); {
	case g.params.Role == HeatSeek:
		return g.tutor.Standing(s.search, s.hint, g.params.Jumps)
	case len(s.turns) == 0:
		return doc.T(g.tutor.Lang, "The bot starts at **%s**.", "Бот стоит в окне **%s**.", s.search.At.String())
	default:
		return doc.T(g.tutor.Lang, "Jump %d of %d: the bot goes from %s to **%s**.", "Прыжок %d из %d: бот переходит из %s в **%s**.",
			len(s.turns), g.params.Jumps, s.search.From.String(), s.search.At.String())
	}
}

// Prompt implements Game.
func (g *HeatGame) Prompt() string {
	if g.params.Role == HeatSeek {
		return g.tutor.T("Jump %d (x y)", "Прыжок %d (x y)", g.Search().Jumps+1)
	}
	if g.params.Bomb != nil {
		return g.tutor.T("Your answer", "Ваш ответ")
	}
	return g.tutor.T("Your answer (%s)", "Ваш ответ (%s)", strings.Join(g.Answers(), " "))
}

// Play implements Game.
func (g *HeatGame) Play(ctx context.Context, typed string) error {
	if err := g.match.Play(heatMove(typed, g.params.Role == HeatSeek)); err != nil {
		return err
	}
	return g.reply(ctx)
}

// Undo implements Game.
func (g *HeatGame) Undo(context.Context) error { return g.match.Undo(g.personChooses) }

// Hint implements Game.
func (g *HeatGame) Hint(ctx context.Context) ([]doc.Block, error) {
	switch s := g.match.State(); {
	case g.Over():
		return nil, fault.New("game-over", "The game is over.", "Партия окончена.")
	case g.params.Role == HeatSeek:
		advice, err := heat.Advise(ctx, s.search)
		return []doc.Block{g.tutor.Advice(s.search, advice)}, err
	case g.params.Bomb != nil:
		return []doc.Block{doc.T(g.tutor.Lang, "The true answer is **%s**.", "Верный ответ — **%s**.", g.params.trueAnswer(s))}, nil
	default:
		return []doc.Block{doc.T(g.tutor.Lang, "**%s** leaves the bot the most to search.", "Больше всего работы боту оставит **%s**.", g.params.trueAnswer(s))}, nil
	}
}

// A HeatReview is the account of a game.
type HeatReview struct {
	Game string `json:"game"`
	heat.Setup
	Jumps  int          `json:"jumps"`
	Role   HeatRole     `json:"role"`
	Result string       `json:"result"` // "found", "missed" or "unfinished"
	Bomb   *heat.Point  `json:"bomb"`   // nil while the game lasts, or if the hints leave it open
	Turns  []heat.Turn  `json:"turns"`
	Slip   *heat.Slip   `json:"slip,omitempty"`      // where a search that missed went wrong
	Bot    int          `json:"bot_jumps,omitempty"` // what our bot takes for the person's bomb
	Record match.Record `json:"record"`

	transcript heat.Transcript
	tutor      tutor.Tutor
}

// HeatReplay checks a record and reviews it.
func HeatReplay(ctx context.Context, record match.Record, lang locale.Lang) (Review, error) {
	g, err := openHeat(ctx, record, lang)
	if err != nil {
		return nil, err
	}
	return g.Review(ctx)
}

// Review implements Game.
func (g *HeatGame) Review(ctx context.Context) (Review, error) {
	s, p := g.match.State(), g.params
	r := &HeatReview{Game: heatGameName, Setup: p.Setup, Jumps: p.Jumps, Role: p.Role, Result: "unfinished", Turns: append([]heat.Turn{}, s.turns...), Record: g.Record(), tutor: g.tutor}
	// Any window that fits the hints gives the same account.
	r.transcript = heat.Transcript{Setup: p.Setup, Jumps: p.Jumps, Bomb: s.search.Region.First(), Turns: s.turns}
	switch {
	case s.found:
		r.Result, r.Bomb = "found", &s.search.At
	case g.Over():
		if r.Result, r.Bomb = "missed", p.Bomb; p.Bomb == nil && (p.Role == HeatSeek || s.search.Region.Count() == 1) {
			r.Bomb = new(r.transcript.Bomb)
		}
		slip, err := r.transcript.Slip(ctx)
		if r.Slip = &slip; err != nil {
			return nil, err
		}
	}
	if r.Bomb != nil {
		if r.transcript.Bomb = *r.Bomb; p.Role == HeatSeek {
			r.Bot = len(heat.NewBot(p.Setup).Find(*r.Bomb))
		}
	}
	return r, nil
}

// Document returns the picture of the game, its turns and its result.
func (r *HeatReview) Document() doc.Document {
	t := r.tutor
	d := doc.Document{Title: t.Setting(r.Setup), Lang: t.Lang}
	d.Add(t.Route(r.transcript, r.Bomb != nil))
	var pointed []int
	if r.Slip != nil {
		pointed = []int{r.Slip.Jump}
	}
	if len(r.Turns) > 0 {
		d.Add(t.Turns(r.transcript, pointed...))
	}
	switch won := (r.Result == "found") == (r.Role == HeatSeek); {
	case r.Result == "unfinished":
		d.Add(doc.T(t.Lang, "The game is not finished.", "Партия не закончена."))
	case won:
		d.Add(doc.Note{Kind: doc.Success, Text: doc.T(t.Lang, "%s You win.", "%s Вы выиграли.", t.Outcome(r.transcript))})
	default:
		d.Add(doc.Note{Kind: doc.Failure, Text: doc.T(t.Lang, "%s You lose.", "%s Вы проиграли.", t.Outcome(r.transcript))})
	}
	if r.Slip != nil {
		d.Add(t.Slip(r.transcript, *r.Slip))
	}
	if r.Bot > 0 {
		d.Add(doc.T(t.Lang, "Our bot takes %s for the bomb at %s.", "Наш бот тратит %s на бомбу в окне %s.", heatJumps(r.Bot), r.Bomb.String()))
	}
	if r.Record.Practice {
		d.Add(doc.T(t.Lang, "Moves were taken back, so this game is practice.", "Ходы отменялись, поэтому партия тренировочная."))
	}
	return d
}
