package heatapp

import (
	"context"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/tutor"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/meter"
)

// A Review is the account of a game.
type Review struct {
	Game string `json:"game"`
	heat.Setup
	Jumps  int          `json:"jumps"`
	Role   Role         `json:"role"`
	Result string       `json:"result"` // "found", "missed" or "unfinished"
	Bomb   *heat.Point  `json:"bomb"`   // nil while the game lasts, or if the hints leave it open
	Turns  []heat.Turn  `json:"turns"`
	Slip   *heat.Slip   `json:"slip,omitempty"`      // where a search that missed went wrong
	Bot    int          `json:"bot_jumps,omitempty"` // what our bot takes for the person's bomb
	Record match.Record `json:"record"`

	transcript heat.Transcript
	tutor      tutor.Tutor
}

// Replay checks a record and reviews it.
func Replay(ctx context.Context, record match.Record, lang locale.Lang) (app.Review, error) {
	g, err := open(ctx, ResumeRequest{Record: record, Lang: lang})
	if err != nil {
		return nil, err
	}
	return g.Review(ctx)
}

// Review implements app.Game.
func (g *Game) Review(ctx context.Context) (app.Review, error) { return g.Analyse(ctx) }

// Analyse reviews the game so far.
func (g *Game) Analyse(ctx context.Context) (*Review, error) {
	s, p := g.match.State(), g.params
	r := &Review{
		Game:   RecordName,
		Setup:  p.Setup,
		Jumps:  p.Jumps,
		Role:   p.Role,
		Result: "unfinished",
		Turns:  append([]heat.Turn{}, s.turns...),
		Record: g.Record(),
		tutor:  g.tutor,
	}
	// Any window that fits the hints gives the same account.
	r.transcript = heat.Transcript{Setup: p.Setup, Jumps: p.Jumps, Bomb: s.search.Region.First(), Turns: s.turns}
	switch {
	case s.found:
		r.Result, r.Bomb = "found", &s.search.At
	case g.Over():
		r.Result, r.Bomb = "missed", p.Bomb
		oursToName := p.Role == Seek || s.search.Region.Count() == 1
		if p.Bomb == nil && oursToName {
			r.Bomb = new(r.transcript.Bomb)
		}
		slip, err := r.transcript.Slip(meter.For(ctx, g.meter))
		if err != nil {
			return nil, err
		}
		r.Slip = &slip
	}
	if r.Bomb != nil {
		r.transcript.Bomb = *r.Bomb
	}
	if r.Bomb != nil && p.Role == Seek {
		r.Bot = len(heat.NewBot(p.Setup).Find(*r.Bomb))
	}
	return r, nil
}

// Document returns the picture of the game, its turns and its result.
func (r *Review) Document() doc.Document {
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
	won := (r.Result == "found") == (r.Role == Seek)
	switch {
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
		d.Add(doc.T(t.Lang, "Our bot takes %s for the bomb at %s.", "Наш бот тратит %s на бомбу в окне %s.", tutor.Jumps(r.Bot), r.Bomb.String()))
	}
	if r.Record.Practice {
		d.Add(doc.T(t.Lang, "Moves were taken back, so this game is practice.", "Ходы отменялись, поэтому партия тренировочная."))
	}
	return d
}
