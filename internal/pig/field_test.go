package pig

import (
	"math"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/meter"
)

func TestAFieldIsReadAsPeopleListIt(t *testing.T) {
	r := rules(t, Params{Goal: 20})
	text := "hold-15, hold-20;\r\n\n rolls-2..3\nturn >= min(10, mine), turn in (4, 5),"
	field := must(ParseStrategies(t.Context(), r, []string{text, "hold-15"}))
	if len(field) != 6 || field[1].Name != "hold-20" || field[4].Name != "turn >= min(10, mine)" {
		t.Errorf("got %d strategies, with %q and %q", len(field), field[1].Name, field[4].Name)
	}
}

func TestAMistakeInAFieldIsPlacedOnItsLine(t *testing.T) {
	for text, says := range map[string]string{
		"hold-5\nhold-6\nturn => 20":        "Line 3, column 6: “=>”. The equals sign comes second: write “>=”",
		"hold-5\r\n\r\nhold-6, turn >= min": "Line 3",
		"hold-5\nhold-6\nholt-7":            "Line 3, column 1: “holt-7”",
		"turn =< 5":                         "write “<=”",
		"turn = 5":                          "write “==”",
		"rolls":                             "rolls-N",
	} {
		_, err := ParseStrategies(t.Context(), rules(t, Params{Goal: 20}), []string{text})
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", text, err, says)
		}
	}
}

func TestConditionsCountRolls(t *testing.T) {
	r := rules(t, Params{Goal: 40})
	duel := func(a string) Seats { return must(Duel(t.Context(), r, strategy(t, r, a), HoldAt(15))).Wins }
	for typed, named := range map[string]string{"rolls >= 3": "rolls-3", "rolls >= 99 or turn >= 12": "hold-12"} {
		if got, want := duel(typed), duel(named); math.Abs(got.MovingFirst-want.MovingFirst) > 1e-12 {
			t.Errorf("%s: got %v, want %v", typed, got, want)
		}
	}
	const mixed = "rolls >= 3 + theirs // 20 or turn >= 12"
	low, high := must(Simulate(t.Context(), r, strategy(t, r, mixed), HoldAt(15), 100_000, "1", Crew{}))[0].Interval()
	if exact := duel(mixed).MovingFirst; exact < low || exact > high {
		t.Errorf("the exact %v is outside the simulation's %v..%v", exact, low, high)
	}
}

func TestAStuckGeneratorIsNamed(t *testing.T) {
	game, err := NewGame(t.Context(), rules(t, Params{Goal: 100}), [2]string{Human, Optimal}, "middle-square", "123")
	for err == nil && !game.State().Over {
		err = game.Play(t.Context(), Hold)
	}
	if err == nil || fault.From(err).Code != "endless-game" || !strings.Contains(err.Error(), "The generator is stuck") {
		t.Errorf("got %v", err)
	}
}

func TestAGameOnAFormulaIsRecorded(t *testing.T) {
	players := [2]string{"rolls >= 3", Optimal}
	game := must(NewGame(t.Context(), rules(t, Params{Goal: 30}), players, "(21*x+7)%1000", "123"))
	loaded := must(Load(meter.Default(t.Context()), game.Record()))
	if loaded.State() != game.State() || game.Moves()[0].String() != "roll 4" { // 6 × 0.590, counted from 1
		t.Errorf("got %+v after %v", loaded.State(), game.Moves()[0])
	}
	_, err := NewGame(t.Context(), game.Rules, players, "1000 // (X - 8) % 1000", "123")
	if err == nil || !strings.Contains(err.Error(), "fails at X = 8") {
		t.Errorf("got %v", err)
	}
}
