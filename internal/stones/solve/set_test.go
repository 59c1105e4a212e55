package solve

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/stones/rules/rulestest"
)

// pairsOf returns the set that holds the pair (n / 16, n % 16) for each bit n of a mask.
func pairsOf(mask uint64) Set {
	set := Set{Open: []int{0, 1}}
	for n := range int64(64) {
		if mask>>n&1 == 1 {
			set.Runs = appendRun(set.Runs, Run{n / 16, n % 16, n % 16})
		}
	}
	return set
}

func TestSetsAgreeWithBitMasks(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		maskA := rapid.Uint64().Draw(t, "a")
		maskB := rapid.Uint64().Draw(t, "b")
		a, b := pairsOf(maskA), pairsOf(maskB)
		results := map[uint64]Set{maskA | maskB: a.Union(b), maskA & maskB: a.Common(b), maskA &^ maskB: a.Minus(b)}
		for mask, got := range results {
			if !got.Equal(pairsOf(mask)) || got.IsEmpty() != (mask == 0) {
				t.Fatalf("from %v and %v, got %v; want %v", a.Runs, b.Runs, got.Runs, pairsOf(mask).Runs)
			}
		}
		for n := range int64(64) {
			if a.Contains(n/16, n%16) != (maskA>>n&1 == 1) {
				t.Fatalf("wrong about (%d, %d) in %v", n/16, n%16, a.Runs)
			}
		}
	})
}
