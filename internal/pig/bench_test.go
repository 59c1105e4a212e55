package pig

import (
	"fmt"
	"testing"
)

func BenchmarkSolve(b *testing.B) {
	for _, p := range []Params{
		{Goal: 100}, {Goal: 500}, {Goal: 1000}, {Goal: 5000},
		{Goal: 500, Sides: 20}, {Goal: 500, Weights: []int{3, 1, 4, 1, 5, 9}},
		{Goal: 500, Variant: "big-pig"}, {Goal: 500, Variant: "piglet"}, {Goal: 100, Variant: "two-dice-pig"},
	} {
		r := rules(b, p)
		b.Run(fmt.Sprintf("%s/sides=%d/loaded=%t/goal=%d", r.Variant, r.Sides, r.Weights != nil, r.Goal), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(Solve(b.Context(), r))
			}
		})
	}
}

func BenchmarkDuel(b *testing.B) {
	r := rules(b, Params{Goal: 100})
	optimal, typed := strategy(b, r, "optimal"), strategy(b, r, "turn >= 21 + (theirs - mine) // 8")
	for b.Loop() {
		must(Duel(b.Context(), r, optimal, typed))
	}
}

func BenchmarkCounter(b *testing.B) {
	r := rules(b, Params{Goal: 100})
	opponent := strategy(b, r, "hold-20")
	for b.Loop() {
		must(Counter(b.Context(), r, opponent))
	}
}

func BenchmarkRankHundredThresholds(b *testing.B) {
	r := rules(b, Params{Goal: 100})
	field := must(ParseStrategies(b.Context(), r, []string{"hold-1..100"}))
	for b.Loop() {
		must(RoundRobin(b.Context(), r, field, Crew{}))
	}
}

func BenchmarkSimulateTenThousandGames(b *testing.B) {
	r := rules(b, Params{Goal: 100})
	optimal, hold20 := strategy(b, r, "optimal"), strategy(b, r, "hold-20")
	for b.Loop() {
		must(Simulate(b.Context(), r, optimal, hold20, 10000, "1", Crew{}))
	}
}
