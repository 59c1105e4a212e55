package pig

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

type reference struct {
	Goals struct {
		Wins      map[int]float64 `json:"first_player_wins"`
		Fractions map[int]string  `json:"exact_fractions"`
		BySides   map[int]float64 `json:"goal_100_by_sides"`
	}
	States struct {
		RollStates  int `json:"roll_states"`
		RollReturns int `json:"score_pairs_where_roll_returns_above_a_hold"`
		States      []struct {
			I, J, K int
			P, Roll float64
			Hold    *float64
			Best    string
		}
	}
	Responses struct {
		Best map[string]Seats `json:"best_response_to"`
	}
	Thresholds struct {
		MeanPoints float64         `json:"hold20_mean_points"`
		WinRates   map[int]float64 `json:"go_codewalk_win_rate_by_k"`
	}
	Variants struct {
		Piglet2  map[string]string `json:"piglet_goal_2"`
		Piglet10 float64           `json:"piglet_goal_10"`
		Big      float64           `json:"big_pig"`
		Doubles  float64           `json:"piggy_doubles_bust"`
		Seven    float64           `json:"seven_busts"`
	}
	Duels struct {
		Wins map[string]map[string]float64 `json:"row_moves_first_and_wins"`
	}
	TwoDice struct {
		Wins float64 `json:"first_player_wins"`
	} `json:"two_dice_pig"`
}

func readReference(t *testing.T) (ref reference) {
	skipIfShort(t)
	if err := json.Unmarshal(must(os.ReadFile(need.Shared(t, "pig/reference.json"))), &ref); err != nil {
		t.Fatal(err)
	}
	for _, count := range []int{len(ref.Goals.Wins), len(ref.Goals.Fractions), len(ref.Goals.BySides), len(ref.States.States),
		len(ref.Responses.Best), len(ref.Thresholds.WinRates), len(ref.Variants.Piglet2), len(ref.Duels.Wins)} {
		if count == 0 {
			t.Fatal("a part of the reference is missing")
		}
	}
	return ref
}

func fraction(text string) float64 {
	ratio, _ := new(big.Rat).SetString(text)
	x, _ := ratio.Float64()
	return x
}

func checkFirstPlayer(t *testing.T, p Params, want float64) {
	t.Helper()
	near(t, fmt.Sprintf("%+v", p), must(Solve(t.Context(), rules(t, p))).FirstPlayerWins(), want)
}

func TestReferenceGoalsAndVariants(t *testing.T) {
	ref := readReference(t)
	for goal, want := range ref.Goals.Wins {
		checkFirstPlayer(t, Params{Goal: goal}, want)
	}
	for goal, want := range ref.Goals.Fractions {
		checkFirstPlayer(t, Params{Goal: goal}, fraction(want))
	}
	for sides, want := range ref.Goals.BySides {
		checkFirstPlayer(t, Params{Goal: 100, Sides: sides}, want)
	}
	checkFirstPlayer(t, Params{Goal: 10, Variant: "piglet"}, ref.Variants.Piglet10)
	for variant, want := range map[string]float64{
		"big-pig": ref.Variants.Big, "doubles-bust": ref.Variants.Doubles, "seven-busts": ref.Variants.Seven, "two-dice-pig": ref.TwoDice.Wins,
	} {
		checkFirstPlayer(t, Params{Goal: 100, Variant: variant}, want)
	}
	piglet := must(Solve(t.Context(), rules(t, Params{Goal: 2, Variant: "piglet"})))
	for state, want := range ref.Variants.Piglet2 {
		var at Position
		must(fmt.Sscanf(state, "%d,%d,%d", &at.Mine, &at.Theirs, &at.Turn))
		near(t, "piglet "+state, piglet.Advise(at).Best(), fraction(want))
	}
}

func TestReferenceStates(t *testing.T) {
	ref := readReference(t)
	s := must(Solve(t.Context(), rules(t, Params{Goal: 100})))
	for _, want := range ref.States.States {
		at := Position{want.I, want.J, want.K}
		got := s.Advise(at)
		near(t, fmt.Sprint("roll at ", at), got.Roll, want.Roll)
		near(t, fmt.Sprint("best at ", at), got.Best(), want.P)
		if want.Hold != nil {
			near(t, fmt.Sprint("hold at ", at), got.Hold, *want.Hold)
		}
		if got.Tie || got.Holds != (want.Best == "hold") {
			t.Errorf("at %v: %+v, want %s", at, got, want.Best)
		}
	}
	rollStates, rollReturns := 0, 0
	for mine := range 100 {
		for theirs := range 100 {
			for turn := range 100 - mine {
				if !s.Holds(Position{mine, theirs, turn}) {
					rollStates++
				}
			}
			if runs := HoldRuns(s.AdviseTurn(mine, theirs)); len(runs) > 0 && runs[0].To < 99-mine {
				rollReturns++
			}
		}
	}
	if rollStates != ref.States.RollStates || rollReturns != ref.States.RollReturns {
		t.Errorf("%d states roll, and %d turns roll above a hold; want %d and %d", rollStates, rollReturns, ref.States.RollStates, ref.States.RollReturns)
	}
}

func TestReferenceDuelsAndReplies(t *testing.T) {
	ref, r := readReference(t), rules(t, Params{Goal: 100})
	typed := strings.NewReplacer("score_base", "mine < 69 and theirs < 69 and turn >= max(19, theirs - mine - 14)")
	for first, row := range ref.Duels.Wins {
		for second, want := range row {
			a, b := strategy(t, r, typed.Replace(first)), strategy(t, r, typed.Replace(second))
			near(t, first+" before "+second, must(Duel(t.Context(), r, a, b)).Wins.MovingFirst, want)
			near(t, second+" after "+first, must(Duel(t.Context(), r, b, a)).Wins.MovingSecond, 1-want)
		}
	}
	for name, want := range ref.Responses.Best {
		got := must(Counter(t.Context(), r, strategy(t, r, name))).Wins
		near(t, "reply before "+name, got.MovingFirst, want.MovingFirst)
		near(t, "reply after "+name, got.MovingSecond, want.MovingSecond)
	}
	near(t, "mean points of hold-20", MeanPoints(r, 20), ref.Thresholds.MeanPoints)
}

func TestReferenceRoundRobin(t *testing.T) {
	ref, r := readReference(t), rules(t, Params{Goal: 100})
	field := must(ParseStrategies(t.Context(), r, []string{"hold-1..100"}))
	for i, row := range must(RoundRobin(t.Context(), r, field, Crew{})) {
		total := -row[i]
		for _, chance := range row {
			total += chance
		}
		near(t, "hold-"+strconv.Itoa(i+1), total/99, ref.Thresholds.WinRates[i+1])
	}
}

// These figures are from Neller and Presser, "Optimal Play of the Dice Game
// Pig", UMAP Journal 25(1), 2004, and need no reference file.
func TestPublishedFigures(t *testing.T) {
	r := rules(t, Params{Goal: 100})
	hold20 := strategy(t, r, "hold-20")
	reply := must(Counter(t.Context(), r, hold20))
	for _, figure := range [][2]float64{
		{must(r.Solution(t.Context())).FirstPlayerWins(), 0.5306},
		{reply.Wins.MovingFirst, 0.5874}, {1 - reply.Wins.MovingSecond, 0.4776}, {reply.Wins.CoinToss(), 0.5549},
	} {
		if !(math.Abs(figure[0]-figure[1]) <= 5e-5) {
			t.Errorf("got %.6f, published %.4f", figure[0], figure[1])
		}
	}
	checkFirstPlayer(t, Params{Goal: 2, Variant: "piglet"}, 4.0/7)
}
