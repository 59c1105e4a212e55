package pig

import (
	"fmt"
	"testing"
)

func BenchmarkSolve(b *testing.B) {
	for _, p := range []Params{
		{Goal: 100}, {Goal: 500}, {Goal: 1000}, {Goal: 5000},
		{Goal: 500, Sides: 20}, {Goal: 500, Weights: []int{3, 1, 4, 1, 5, 9}},
		{Goal: 500, Variant: "big-pig"}, {Goal: 500, Variant: "piglet"}, {Goal: 100, Variant: "two-dice-pig"},{Goal: 300, Variant: "two-dice-pig"},
	} {
		r, _ := NewRules(p)
		b.Run(fmt.Sprintf("%s/sides=%d/loaded=%t/goal=%d", r.Variant, r.Sides, r.Weights != nil, r.Goal), func(b *testing.B) {
			b.ReportAllocs()
			var s *Solution
			for b.Loop() {
				s, _ = Solve(b.Context(), r)
			}
			n:=0
			for _,x := range s.stops { if x<plainStop {n++}}
			b.Log(s.FirstPlayerWins(), n)
		})
	}
}
