package app

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/pig"
)

// shownOfPig returns everything that a front could show of a result.
func shownOfPig(t *testing.T) func(Review, error) string {
	return func(result Review, err error) string {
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
	game, err := PigPlay(ctx, PigPlayRequest{PigRequest: PigRequest{Params: pig.Params{Goal: 30}}, Players: [2]string{pig.Human, pig.Human}})
	if err != nil {
		t.Fatal(err)
	}
	seed := game.Record().Seed
	for !game.Over() {
		hint, _ := game.Hint(ctx)
		seen := doc.Document{Blocks: append(game.News(), hint...)}.String() + game.Prompt() + game.Seed() +
			shown(game.Review(ctx)) + shown(Replay(ctx, ReplayRequest{Record: game.Record()}))
		if strings.Contains(seen, seed) || !strings.Contains(seen, dice.Hash(seed)) {
			t.Fatalf("before the end, with the seed %s:\n%s", seed, seen)
		}
		if err := game.Play(ctx, "hold"); err != nil {
			t.Fatal(err)
		}
		if game, err = PigLoad(ctx, PigLoadRequest{Record: game.Record()}); err != nil {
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
			req := PigRequest{Params: params, Lang: lang}
			game, err := PigPlay(ctx, PigPlayRequest{req, [2]string{"roll-once", "False"}, "1", ""})
			if err == nil {
				game, err = game.Branch(ctx, 1, "", pig.Optimal)
			}
			if err != nil {
				t.Fatal(err)
			}
			for _, text := range []string{
				shown(PigSolve(ctx, req)), shown(PigMap(ctx, PigMapRequest{req, nil})), shown(PigMap(ctx, PigMapRequest{req, new(0)})),
				shown(PigAdvise(ctx, PigAdviseRequest{req, pig.Position{}})), shown(PigAdvise(ctx, PigAdviseRequest{req, pig.Position{Turn: 2}})),
				shown(PigDuel(ctx, PigDuelRequest{req, "False", "optimal", 1, "1"})), shown(PigCounter(ctx, PigCounterRequest{req, "hold-5"})),
				shown(PigRank(ctx, PigRankRequest{req, nil})), shown(PigRank(ctx, PigRankRequest{req, []string{"hold-1..12", "optimal"}})), shown(game.Review(ctx)),
			} {
				if strings.Contains(text, "%!") || strings.Contains(text, "NaN") || strings.Contains(text, "+Inf") {
					t.Errorf("%+v:\n%s", params, text)
				}
			}
		}
	}
}

func TestPigAndDiceObeyTighterLimits(t *testing.T) {
	ctx := t.Context()
	within := func(limits PigLimits) PigRequest { return PigRequest{Params: pig.Params{Goal: 100}, Limits: limits} }
	game, err := PigPlay(ctx, PigPlayRequest{PigRequest: within(PigLimits{})})
	if err != nil {
		t.Fatal(err)
	}
	_, solve := PigSolve(ctx, within(PigLimits{Goal: 99}))
	_, load := PigLoad(ctx, PigLoadRequest{Record: game.Record(), Limits: PigLimits{Goal: 99}})
	_, duel := PigDuel(ctx, PigDuelRequest{within(PigLimits{Throws: 1000}), "hold-20", "hold-25", 100, "1"})
	_, rank := PigRank(ctx, PigRankRequest{within(PigLimits{Pairs: 20000}), []string{"hold-1..3"}})
	lab := DiceRequest{Start: "1", Below: 6, Method: dice.KeepReal, Count: 5000, Steps: 5000, Limit: 4999}
	_, test := DiceTest(ctx, lab)
	_, period := DicePeriod(ctx, lab)
	_, compare := DiceCompare(ctx, lab)
	for i, err := range []error{solve, load, duel, rank, test, period, compare} {
		if err == nil || fault.From(err).Status != fault.Limited {
			t.Errorf("request %d: %v", i, err)
		}
	}
}
