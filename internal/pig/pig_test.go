package pig

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
)

func code(err error) string {
	if err == nil {
		return ""
	}
	return fault.From(err).Code
}

func TestRulesRefuse(t *testing.T) {
	for _, c := range []struct {
		Params
		code string
	}{
		{Params{Goal: 0}, "bad-goal"},
		{Params{Goal: 5001}, "goal-limit"},
		{Params{Goal: 301, Variant: "Two_Dice"}, "goal-limit"},
		{Params{Goal: 9, Variant: "pigglet"}, "unknown-variant"},
		{Params{Goal: 9, Sides: 1}, "bad-sides"},
		{Params{Goal: 9, Sides: 21}, "bad-sides"},
		{Params{Goal: 9, Sides: 6, Variant: "piglet"}, "bad-sides"},
		{Params{Goal: 9, Sides: 6, Weights: []int{1, 1}}, "bad-weights"},
		{Params{Goal: 9, Weights: []int{0, 0}}, "bad-weights"},
		{Params{Goal: 9, Weights: []int{-1, 2}}, "bad-weights"},
		{Params{Goal: 9, Weights: []int{1, 0, 0}}, "endless-game"},
		{Params{Goal: 9, Weights: []int{0, 1, 0}, Variant: "doubles-bust"}, "endless-game"},
		{Params{Goal: 9, Weights: []int{9999, 1}, Variant: "two-dice-pig"}, "endless-game"},
	} {
		if _, err := NewRules(c.Params); code(err) != c.code {
			t.Errorf("%+v: %v, want %s", c.Params, err, c.code)
		}
	}
}

func TestStrategiesRefuse(t *testing.T) {
	r := rules(t, Params{Goal: 50})
	for text, want := range map[string]string{
		"": "unknown-strategy", "optimall": "unknown-strategy", "hold-x": "unknown-strategy", "hold-0": "endless-game", "rolls--2": "endless-game",
		"hold-99999999999999999999": "bad-strategy", "hold-9..3": "bad-strategy", "hold-1..201": "field-limit", "keep-pace": "strategy-needs-goal-100",
		"20": "not-a-condition", "21 + (theirs - mine) // 8": "not-a-condition", "Hold 20": "", "rolls-2..4": "", "turn >= goal // 5": "",
	} {
		if _, err := ParseStrategies(t.Context(), r, []string{text}); code(err) != want {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestThePolicyIsNotAThreshold(t *testing.T) {
	s := must(Solve(t.Context(), rules(t, Params{Goal: 100})))
	if first, again := s.HoldAt(41, 49); first != 22 || !slices.Contains(again, 27) {
		t.Errorf("at 41-49 it holds at %d and rolls again at %v", first, again)
	}
}

func TestAdviceSurvivesChancesNearCertainty(t *testing.T) {
	skipIfShort(t)
	s := must(Solve(t.Context(), rules(t, Params{Goal: 1000})))
	for _, c := range []struct {
		Position
		holds bool
	}{{Position{900, 0, 2}, false}, {Position{900, 0, 40}, true}, {Position{0, 990, 40}, false}} {
		a := s.Advise(c.Position)
		if small := min(a.Roll, a.RollLoses); a.Tie || a.Holds != c.holds || small <= 0 || small > 1e-13 {
			t.Errorf("at %v: %+v", c.Position, a)
		}
	}
}

func TestMostPoints(t *testing.T) {
	for _, p := range []Params{{Goal: 9}, {Goal: 9, Sides: 11}, {Goal: 9, Variant: "big-pig"}, {Goal: 9, Variant: "piglet"}} {
		r := rules(t, p)
		best, _ := MostPoints(r)
		for n := 1; n < 200; n++ {
			if MeanPoints(r, n) > MeanPoints(r, best)+1e-12 {
				t.Errorf("%+v: hold-%d scores more than hold-%d", p, n, best)
			}
		}
	}
	if n, ok := MostPoints(rules(t, Params{Goal: 9, Weights: []int{0, 1}})); ok {
		t.Errorf("with no bust, it holds at %d", n)
	}
}

func TestSimulationsAgreeWithExactDuels(t *testing.T) {
	games := 30000
	if testing.Short() {
		games = 2000
	}
	for _, c := range []struct {
		Params
		a, b string
	}{
		{Params{Goal: 100}, "optimal", "hold-20"},
		{Params{Goal: 100, Sides: 20}, "four-turns", "rolls-3"},
		{Params{Goal: 100, Variant: "two-dice-pig"}, "four-turns", "rolls-2"},
		{Params{Goal: 30, Weights: []int{3, 0, 5, 1}}, "rolls-4", "turn >= 5 + theirs // 4"},
	} {
		r := rules(t, c.Params)
		a, b := strategy(t, r, c.a), strategy(t, r, c.b)
		exact, tallies := must(Duel(t.Context(), r, a, b)).Wins, must(Simulate(t.Context(), r, a, b, games, "7", Crew{}))
		for seat, p := range []float64{exact.MovingFirst, exact.MovingSecond} {
			n := float64(tallies[seat].Games)
			if math.Abs(float64(tallies[seat].Wins)-n*p) > 3.5*math.Sqrt(n*p*(1-p)) {
				t.Errorf("%+v, seat %d: %+v against the exact %.4f", c, seat, tallies[seat], p)
			}
		}
	}
}

func TestSimulationIsTheSameForAnyCrew(t *testing.T) {
	r := rules(t, Params{Goal: 20})
	a, b := strategy(t, r, "optimal"), strategy(t, r, "hold-8")
	want := must(Simulate(t.Context(), r, a, b, 5001, "7", Crew{Workers: 1}))
	for _, workers := range []int{2, 7} {
		reported := 0
		crew := Crew{workers, func(done, _ int) { reported = done }}
		if got := must(Simulate(t.Context(), r, a, b, 5001, "7", crew)); got != want || reported != 5001 {
			t.Errorf("%d workers: %v after %d games, want %v", workers, got, reported, want)
		}
	}
	if other := must(Simulate(t.Context(), r, a, b, 5001, "8", Crew{})); other == want {
		t.Error("the seed makes no difference")
	}
}

func TestWilsonInterval(t *testing.T) {
	if low, high := (Tally{100, 50}).Interval(); math.Abs(low-0.40383) > 1e-5 || math.Abs(high-0.59617) > 1e-5 {
		t.Errorf("50 of 100: %f to %f", low, high)
	}
}

func TestReplyToAStrategyWithMemory(t *testing.T) {
	r := rules(t, Params{Goal: 100})
	for _, name := range []string{"four-turns", "rolls-4"} {
		reply := must(Counter(t.Context(), r, strategy(t, r, name)))
		if edge := reply.Wins.CoinToss() - reply.OptimalWins.CoinToss(); edge < 1e-4 || math.Abs(edge-reply.Explained) > 1e-9 {
			t.Errorf("%s: an edge of %g, of which the departures explain %g", name, edge, reply.Explained)
		}
	}
	if reply := must(Counter(t.Context(), r, strategy(t, r, "optimal"))); reply.Departures != 0 {
		t.Errorf("the reply to the optimal policy departs from it: %+v", reply.Greatest)
	}
}

func TestGamesThatPracticallyNeverEnd(t *testing.T) {
	for name, p := range map[string]Params{
		"False":     {Goal: 400, Weights: []int{1000, 1}},
		"roll-once": {Goal: 100, Sides: 2, Variant: "two-dice-pig"},
	} {
		r := rules(t, p)
		s := strategy(t, r, name)
		if _, err := Duel(t.Context(), r, s, s); !errors.Is(err, ErrEndless) {
			t.Errorf("%s in %+v: %v", name, p, err)
		}
	}
}

func TestAStrategyFailsOnlyWhereItIsAsked(t *testing.T) {
	r := rules(t, Params{Goal: 100})
	for text, fails := range map[string]bool{"turn >= 20 + 1 // (mine - 1)": false, "turn >= 100 // mine": true} {
		if _, err := Duel(t.Context(), r, strategy(t, r, text), HoldAt(20)); (err != nil) != fails {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestCalculationsStopWhenCancelled(t *testing.T) {
	r, a, b := rules(t, Params{Goal: 100}), HoldAt(20), HoldAt(25)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, solve := Solve(ctx, r)
	_, duel := Duel(ctx, r, a, b)
	_, counter := Counter(ctx, r, a)
	_, rank := RoundRobin(ctx, r, []*Strategy{a, b}, Crew{})
	_, simulate := Simulate(ctx, r, a, b, 10, "1", Crew{})
	for i, err := range []error{solve, duel, counter, rank, simulate} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("calculation %d: %v", i, err)
		}
	}
}

func FuzzParseStrategy(f *testing.F) {
	for _, text := range []string{"optimal", "hold-7", "rolls-1..3", "turn >= 3 + (theirs - mine) // 8", "1 // mine or turn"} {
		f.Add(text)
	}
	f.Add("turn in (" + strings.Repeat("7, ", 150) + "9)")
	r := rules(f, Params{Goal: 12})
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ParseStrategy(t.Context(), r, text)
		if err != nil {
			return
		}
		if again, err := ParseStrategy(t.Context(), r, s.Name); err != nil || again.Name != s.Name {
			t.Errorf("%q is named %q, which is read as %v, %v", text, s.Name, again, err)
		}
		if verdict, err := Duel(t.Context(), r, s, s); err == nil {
			near(t, "its chance against itself", verdict.Wins.CoinToss(), 0.5)
		}
	})
}

func TestNoThresholdIsGivenWhereChancesUnderflow(t *testing.T) {
	skipIfShort(t)
	s := must(Solve(t.Context(), rules(t, Params{Goal: 2200, Sides: 2})))
	decided, _ := s.HoldAt(0, 2199)
	open, _ := s.HoldAt(0, 0)
	if decided != 0 || open == 0 || !s.Advise(Position{0, 2199, 2}).Tie {
		t.Errorf("it holds at %d when far behind, and at %d when level", decided, open)
	}
}

func TestParseWeights(t *testing.T) {
	for text, want := range map[string][]int{
		"1,1,2": {1, 1, 2}, "0.25 1/4 0.5": {1, 1, 2}, "0, 30, 45": {0, 2, 3}, "1/3:1/2": {2, 3},
		"": nil, "5": nil, "1,-1": nil, "1,1/0": nil, "1,1e9": nil, "1,x": nil, "1,0.00001": nil,
	} {
		if got, err := ParseWeights(text); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func FuzzParseWeights(f *testing.F) {
	f.Add("0.25 1/4,0;3")
	f.Fuzz(func(t *testing.T, text string) {
		if weights, err := ParseWeights(text); err == nil && (slices.Min(weights) < 0 || slices.Max(weights) > MaxWeight) {
			t.Errorf("%q gives %v", text, weights)
		}
	})
}

func TestSolvingReportsItsProgress(t *testing.T) {
	r, last, pairs := rules(t, Params{Goal: 30}), 0, 0
	r.Solving = func(done, total int) {
		if done <= last {
			t.Errorf("%d after %d", done, last)
		}
		last, pairs = done, total
	}
	if must(Solve(t.Context(), r)); last != 30*31/2 || pairs != last {
		t.Errorf("ended at %d of %d", last, pairs)
	}
}
