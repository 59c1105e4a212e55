package pigapp

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/pig"
)

// shownOfPig returns everything that a front could show of a result.
func shownOfPig(t *testing.T) func(app.Review, error) string {
	return func(result app.Review, err error) string {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		var shown strings.Builder
		if err := json.NewEncoder(&shown).Encode(result); err != nil {
			t.Fatal(err)
		}
		for _, format := range []doc.Format{doc.Text, doc.HTML} {
			if err := doc.Render(&shown, result.Document(), format, doc.Options{}); err != nil {
				t.Fatal(err)
			}
		}
		return shown.String()
	}
}

func TestPigKeepsItsSeedUntilTheEnd(t *testing.T) {
	ctx, shown := t.Context(), shownOfPig(t)
	game, err := Play(ctx, PlayRequest{Request: Request{Params: pig.Params{Goal: 30}}, Players: [2]string{pig.Human, pig.Human}})
	if err != nil {
		t.Fatal(err)
	}
	seed := game.Record().Seed
	for !game.Over() {
		hint, _ := game.Hint(ctx)
		seen := doc.Document{Blocks: append(game.News(), hint...)}.String() + game.Prompt() + game.Seed() +
			shown(game.Review(ctx)) + shown(Replay(ctx, game.Record(), locale.EN))
		if strings.Contains(seen, seed) || !strings.Contains(seen, dice.Hash(seed)) {
			t.Fatalf("before the end, with the seed %s:\n%s", seed, seen)
		}
		if err := game.Play(ctx, "hold"); err != nil {
			t.Fatal(err)
		}
		if game, err = Load(ctx, LoadRequest{Record: game.Record()}); err != nil {
			t.Fatal(err)
		}
	}
	if !strings.Contains(shown(game.Review(ctx)), seed) {
		t.Error("the seed is not shown at the end")
	}
}

func TestPigResultsAreWholeForOddGames(t *testing.T) {
	ctx, shown := t.Context(), shownOfPig(t)
	for _, params := range []pig.Params{
		{Goal: 1}, {Goal: 2, Variant: "piglet"}, {Goal: 25, Sides: 20}, {Goal: 12, Weights: []int{0, 1, 1}}, {Goal: 30, Variant: "two-dice-pig"},
	} {
		for _, lang := range []locale.Lang{locale.EN, locale.RU} {
			req := Request{Params: params, Lang: lang}
			game, err := Play(ctx, PlayRequest{req, [2]string{"roll-once", "False"}, "1", ""})
			if err == nil {
				game, err = game.Branch(ctx, 1, "", pig.Optimal)
			}
			if err != nil {
				t.Fatal(err)
			}
			for _, text := range []string{
				shown(Solve(ctx, req)), shown(Map(ctx, MapRequest{req, nil})), shown(Map(ctx, MapRequest{req, new(0)})),
				shown(Advise(ctx, AdviseRequest{req, pig.Position{}})), shown(Advise(ctx, AdviseRequest{req, pig.Position{Turn: 2}})),
				shown(Duel(ctx, DuelRequest{req, "False", "optimal", 1, "1"})), shown(Counter(ctx, CounterRequest{req, "hold-5"})),
				shown(Rank(ctx, RankRequest{req, nil})), shown(Rank(ctx, RankRequest{req, []string{"hold-1..12", "optimal"}})), shown(game.Review(ctx)),
			} {
				if strings.Contains(text, "%!") || strings.Contains(text, "NaN") || strings.Contains(text, "+Inf") {
					t.Errorf("%+v:\n%s", params, text)
				}
			}
		}
	}
}

func TestPigObeysTighterLimits(t *testing.T) {
	ctx := t.Context()
	within := func(limits Limits) Request { return Request{Params: pig.Params{Goal: 100}, Limits: limits} }
	game, err := Play(ctx, PlayRequest{Request: within(Limits{})})
	if err != nil {
		t.Fatal(err)
	}
	_, solve := Solve(ctx, within(Limits{Goal: 99}))
	_, load := Load(ctx, LoadRequest{Record: game.Record(), Limits: Limits{Goal: 99}})
	_, duel := Duel(ctx, DuelRequest{within(Limits{Throws: 1000}), "hold-20", "hold-25", 100, "1"})
	_, rank := Rank(ctx, RankRequest{within(Limits{Pairs: 20000}), []string{"hold-1..3"}})
	for i, err := range []error{solve, load, duel, rank} {
		if err == nil || fault.From(err).Status != fault.Limited {
			t.Errorf("request %d: %v", i, err)
		}
	}
}
