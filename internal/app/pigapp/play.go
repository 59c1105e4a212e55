package pigapp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

// A PlayRequest asks for a new game.
type PlayRequest struct {
	Request
	Players   [2]string // strategies or pig.Human, the starter first; by default a person against optimal
	Seed      string    // empty for a secret one; with a Generator, its start
	Generator string    // empty for a stream of dice for each turn
}

// A Game is an app.Game of Pig. While a secret seed must stay secret, only Record
// and Abandon give it away.
type Game struct {
	game *pig.Game
	lang locale.Lang

	original *pig.Game // the game really played, if this one has left it
	from     int       // the move at which it did

	introduced, abandoned bool
	told                  int // moves that News has told of
}

// Play starts a game, and plays it up to a person's first choice.
func Play(ctx context.Context, req PlayRequest) (_ *Game, err error) {
	defer wordError(&err)
	r, err := req.rules()
	if err != nil {
		return nil, err
	}
	players := [2]string{cmp.Or(req.Players[0], pig.Human), cmp.Or(req.Players[1], pig.Optimal)}
	game, err := pig.NewGame(ctx, r, players, req.Generator, req.Seed)
	if err != nil {
		return nil, err
	}
	return &Game{game: game, lang: req.Lang}, nil
}

// A LoadRequest asks for a recorded game.
type LoadRequest struct {
	Record match.Record
	Lang   locale.Lang
	Limits Limits
	Meter  *meter.Meter // may be nil
}

// Load verifies a record and returns its game as it stood.
func Load(ctx context.Context, req LoadRequest) (_ *Game, err error) {
	defer wordError(&err)
	setup, err := pig.ReadSetup(req.Record)
	if err := cmp.Or(err, req.Limits.checkGoal(setup.Goal)); err != nil {
		return nil, err
	}
	game, err := pig.Load(meter.For(ctx, req.Meter), req.Record)
	if err != nil {
		return nil, err
	}
	return &Game{game: game, lang: req.Lang}, nil
}

// Branch returns the game that leaves g at a move, counted from 1, with another
// choice or strategy, either of which may be empty; see pig.Game.Branch. Its
// review shows both outcomes. g stays as it is, but the new game has its dice.
func (g *Game) Branch(ctx context.Context, from int, choice, strategy string) (_ *Game, err error) {
	defer wordError(&err)
	var chosen pig.Choice
	if choice != "" {
		chosen, err = parseChoice(choice)
		if err != nil {
			return nil, err
		}
	}
	game, err := g.game.Branch(ctx, from, chosen, strategy)
	if err != nil {
		return nil, err
	}
	branch := &Game{game: game, lang: g.lang}
	// A second step back is still compared with the game really played, unless
	// that was left unfinished and this one was played to its end.
	keepsOriginal := g.original != nil && (g.original.State().Over || !g.Over())
	switch {
	case keepsOriginal:
		branch.Beside(&Game{game: g.original})
	case from <= len(g.Moves()):
		branch.Beside(g)
	}
	return branch, nil
}

// Beside makes the review compare g with a game that it left, from the first
// change that only g has. A record does not keep that game.
func (g *Game) Beside(original *Game) {
	played := len(original.Moves())
	for _, change := range g.Setup().Changes {
		if played > 0 && !slices.Contains(original.Setup().Changes, change) {
			g.original, g.from = original.game, min(change.Move, played)
			return
		}
	}
}

// Original returns the record of the game that g is compared with, or nil.
func (g *Game) Original() *match.Record {
	if g.original == nil {
		return nil
	}
	return new(g.original.Record())
}

// Again returns the request for a new game with the same rules and players. A
// generator stays, with its start; other dice are drawn anew.
func (g *Game) Again() PlayRequest {
	setup := g.Setup()
	req := PlayRequest{Request: Request{Params: setup.Params, Lang: g.lang}, Players: setup.Players}
	if setup.Generator != "" {
		req.Generator, req.Seed = setup.Generator, g.Seed()
	}
	return req
}

// parseChoice also takes a Latin c, which looks like the Russian letter in the prompt.
func parseChoice(typed string) (pig.Choice, error) {
	switch strings.ToLower(strings.TrimSpace(typed)) {
	case "", "r", "roll", "б", "бросок", "бросить", "бросать", "ещё", "еще":
		return pig.Roll, nil
	case "h", "hold", "stop", "bank", "c", "с", "стоп", "хватит", "забрать":
		return pig.Hold, nil
	}
	return "", fault.New("illegal-move", "“%s” is not a choice. Type r to roll or h to hold.", "«%s» — не выбор. Введите б (бросок) или с (стоп).", fault.Quote(typed))
}

// State returns how the game stands.
func (g *Game) State() pig.State { return g.game.State() }

// Moves returns the moves so far, with their dice.
func (g *Game) Moves() []pig.Move { return g.game.Moves() }

// Setup returns the rules, the players and the hash of a secret seed.
func (g *Game) Setup() pig.Setup { return g.game.Setup }

// Rules returns the rules.
func (g *Game) Rules() *pig.Rules { return g.game.Rules }

// Labels returns a short name for each player.
func (g *Game) Labels() [2]string { return tutor.Labels(g.lang, g.game.Setup) }

// Over reports whether someone has won.
func (g *Game) Over() bool { return g.State().Over }

// Record returns the record, which always holds the seed.
func (g *Game) Record() match.Record { return g.game.Record() }

// Abandon lets the review of an unfinished game show its secret seed.
func (g *Game) Abandon() { g.abandoned = true }

// IsSecret reports whether the seed may not be shown yet.
func (g *Game) IsSecret() bool { return g.Setup().SeedHash != "" && !g.Over() && !g.abandoned }

// Seed returns the seed, or nothing while it is secret.
func (g *Game) Seed() string {
	if g.IsSecret() {
		return ""
	}
	return g.Record().Seed
}

// News tells of the moves since the last call.
func (g *Game) News() (blocks []doc.Block) {
	setup, moves := g.Setup(), g.Moves()
	if !g.introduced {
		seed := ""
		if setup.SeedHash == "" {
			seed = g.Seed()
		}
		blocks = append(blocks, doc.T(g.lang, "**%s.** %s", "**%s.** %s", tutor.Title(g.lang, g.game.Rules), g.game.Rules.Kind.Rule),
			tutor.Lineup(g.lang, setup), tutor.Dice(g.lang, setup, seed))
	}
	if g.told < len(moves) {
		blocks = append(blocks, tutor.News(g.lang, g.Labels(), moves[g.told:]))
	}
	g.introduced, g.told = true, len(moves)
	return blocks
}

// Prompt asks the person to move for a choice.
func (g *Game) Prompt() string {
	s := g.State()
	return g.lang.T("%s: %d + %d against %d. Roll (r) or hold (h)?", "%s: %d + %d против %d. Бросок (б) или стоп (с)?",
		g.Labels()[s.Mover], s.Scores[s.Mover], s.Turn, s.Scores[1-s.Mover])
}

// Play makes a choice: "roll" or "hold", or a short form in either language. An
// empty line rolls.
func (g *Game) Play(ctx context.Context, typed string) error {
	choice, err := parseChoice(typed)
	if err != nil {
		return err
	}
	return g.game.Play(ctx, choice)
}

// Undo takes back a person's last choice.
func (g *Game) Undo(context.Context) error {
	err := g.game.Undo()
	g.told = min(g.told, len(g.Moves()))
	return err
}

// Hint gives the chances of both choices.
func (g *Game) Hint(ctx context.Context) (_ []doc.Block, err error) {
	defer wordError(&err)
	s, err := g.game.Rules.Solution(ctx)
	if err != nil || g.Over() {
		return nil, err
	}
	return []doc.Block{tutor.Hint(g.lang, s.Advise(g.State().View().Position))}, nil
}

// Review returns the game's Review.
func (g *Game) Review(ctx context.Context) (app.Review, error) { return g.Analyse(ctx) }

// Replay checks every move of a record, and reviews the game.
func Replay(ctx context.Context, record match.Record, lang locale.Lang) (app.Review, error) {
	game, err := Load(ctx, LoadRequest{Record: record, Lang: lang})
	if err != nil {
		return nil, err
	}
	review, err := game.Analyse(ctx)
	if err != nil {
		return nil, err
	}
	review.Verified = true
	return review, nil
}
