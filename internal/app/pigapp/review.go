package pigapp

import (
	"context"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

// A Review is the account of a game. Players are numbered 1 and 2, and lists
// of two are in that order.
type Review struct {
	Game string `json:"game"`
	shared
	Players   [2]string      `json:"players"` // at the end
	Generator string         `json:"generator,omitempty"`
	Seed      string         `json:"seed,omitempty"` // absent while it is secret
	SeedHash  string         `json:"seed_hash,omitempty"`
	Verified  bool           `json:"verified,omitempty"` // it was read from a record, which passed every check
	Practice  bool           `json:"practice"`
	Over      bool           `json:"over"`
	Winner    *int           `json:"winner"`
	Scores    [2]int         `json:"scores"`
	Accounts  [2]pig.Account `json:"accounts"`
	Moves     []Move         `json:"moves"`

	From     int     `json:"from,omitempty"`     // the move at which this game left the original
	Original *Review `json:"original,omitempty"` // the game really played

	setup  pig.Setup
	state  pig.State
	review *pig.Review
}

// A Move is a move in a review, with the position before it as its player saw it.
type Move struct {
	Number int `json:"number"`
	Player int `json:"player"`
	pig.Position
	Choice pig.Choice `json:"choice"`
	Faces  []int      `json:"faces,omitempty"`
	Cost   float64    `json:"cost"`
	Luck   float64    `json:"luck"`
	Chance float64    `json:"chance"` // of player 1, afterwards
}

// Analyse reviews the game so far.
func (g *Game) Analyse(ctx context.Context) (_ *Review, err error) {
	defer wordError(&err)
	review, err := g.game.Review(ctx)
	if err != nil {
		return nil, err
	}
	setup, state := g.Setup(), g.State()
	result := &Review{
		Game:      pig.Name,
		shared:    newShared(g.lang, g.game.Rules),
		Players:   g.game.Players(),
		Generator: setup.Generator,
		Seed:      g.Seed(),
		SeedHash:  setup.SeedHash,
		Practice:  g.Record().Practice,
		Over:      state.Over,
		Scores:    state.Scores,
		Accounts:  review.Accounts,
		Moves:     make([]Move, len(review.Moves)),
		From:      g.from,
		setup:     setup,
		state:     state,
		review:    review,
	}
	if state.Over {
		result.Winner = new(state.Mover + 1)
	}
	for i, m := range review.Moves {
		result.Moves[i] = Move{
			Number:   m.Number,
			Player:   m.Before.Mover + 1,
			Position: m.Before.View().Position,
			Choice:   m.Choice,
			Faces:    m.Faces,
			Cost:     m.Cost,
			Luck:     m.Luck,
			Chance:   m.Chance,
		}
	}
	if g.original != nil {
		result.Original, err = (&Game{game: g.original, lang: g.lang}).Analyse(ctx)
	}
	return result, err
}

// Chart plots the first player's chance move by move.
func (r *Review) Chart() doc.Chart {
	return tutor.ChanceChart(r.lang, tutor.Labels(r.lang, r.setup), r.review)
}

// Priced returns the moves with their dice, their advice and their price.
func (r *Review) Priced() []pig.PricedMove { return r.review.Moves }

// Comparison sets the game beside its Original, if it has one.
func (r *Review) Comparison() []doc.Block {
	if r.Original == nil {
		return nil
	}
	return tutor.SideBySide(r.lang, tutor.Labels(r.lang, r.setup), r.From, r.Original.review, r.review)
}

// LuckAndSkill splits each player's result.
func (r *Review) LuckAndSkill() []doc.Block {
	return tutor.LuckAndSkill(r.lang, tutor.Labels(r.lang, r.setup), r.review)
}

// Document gives the result, the mistakes, luck and skill, and the seed.
func (r *Review) Document() doc.Document {
	lang, labels := r.lang, tutor.Labels(r.lang, r.setup)
	d := r.document([]doc.Block{doc.Join(" ", tutor.Result(lang, labels, r.state), tutor.Lineup(lang, r.setup))})
	if r.Practice {
		d.Add(doc.Note{Text: doc.T(lang, "This is a practice game: a move was taken back or changed, so some dice may have been known beforehand.",
			"Это тренировочная партия: ход отменяли или меняли, так что часть бросков могла быть известна заранее.")})
	}
	if r.Original != nil {
		d.Add(doc.Heading{Text: lang.T("The two games side by side", "Две партии рядом")})
		d.Add(r.Comparison()...)
	} else {
		d.Add(tutor.Turns(lang, labels, r.review), r.Chart())
	}
	d.Add(doc.Heading{Text: lang.T("Mistakes", "Ошибки")}, tutor.Mistakes(lang, labels, r.review))
	d.Add(doc.Heading{Text: lang.T("Luck and skill", "Везение и мастерство")})
	d.Add(r.LuckAndSkill()...)
	d.Add(doc.Heading{Text: lang.T("The dice", "Кубики")}, tutor.Dice(lang, r.setup, r.Seed))
	if r.Verified {
		d.Add(doc.Note{Kind: doc.Success, Text: doc.T(lang, "The record is verified: every throw and every choice of a strategy is what it should be.",
			"Запись проверена: все броски и все решения стратегий такие, какими должны быть.")})
	}
	return d
}
