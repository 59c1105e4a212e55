package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/solve"
)

// cover chooses few of the sets, the most useful first, that together hold as
// much of want as all of them do. It returns their indexes and what each adds.
func cover(want solve.Set, sets []solve.Set) (chosen []int, adds []solve.Set) {
	for {
		best, most := -1, solve.Set{}
		for i, set := range sets {
			if common := want.Common(set); common.Size() > most.Size() {
				best, most = i, common
			}
		}
		if best < 0 {
			return chosen, adds
		}
		chosen = append(chosen, best)
		adds = append(adds, most)
		want = want.Minus(most)
	}
}

// A Pattern is a set of single values that repeats: Before, then the numbers from
// Lo to Hi that leave one of the Remainders when divided by Period, then After.
type Pattern struct {
	Before, After  []solve.Run
	Lo, Hi, Period int64
	Remainders     []int64
}

const (
	maxIrregular  = 4 // runs on either side of a pattern
	maxRemainders = 7
	fewestRuns    = 7 // that are worth a pattern, and twice as many if it is not one progression
)

// FindPattern returns the shortest way to tell a set as a pattern that repeats
// at least three times.
func FindPattern(set solve.Set) (best Pattern, found bool) {
	cost := func(p Pattern) int { return len(p.Before) + len(p.After) + len(p.Remainders) }
	for before := 0; before <= maxIrregular && len(set.Open) == 1; before++ {
		for after := 0; after <= maxIrregular && before+after < len(set.Runs); after++ {
			end := len(set.Runs) - after
			p, ok := repeating(set.Runs[before:end])
			p.Before, p.After = set.Runs[:before], set.Runs[end:]
			if ok && (!found || cost(p) < cost(best)) {
				best, found = p, true
			}
		}
	}
	return best, found
}

// repeating finds a period with which each run is an earlier one moved along.
func repeating(runs []solve.Run) (Pattern, bool) {
	if len(runs) < fewestRuns || runs[0].Lo < 0 || runs[len(runs)-1].Hi == expr.Infinity {
		return Pattern{}, false
	}
	for n := 1; n <= maxRemainders && 3*n <= len(runs); n++ {
		p, repeats := repeatingAfter(runs, n)
		if repeats {
			return p, n == 1 || len(runs) >= 2*fewestRuns
		}
	}
	return Pattern{}, false
}

// repeatingAfter returns the pattern of runs that repeat in groups of n.
func repeatingAfter(runs []solve.Run, n int) (Pattern, bool) {
	p := Pattern{Lo: runs[0].Lo, Hi: runs[len(runs)-1].Hi, Period: runs[n].Lo - runs[0].Lo}
	for i, run := range runs[n:] {
		if run.Lo-runs[i].Lo != p.Period || run.Hi-runs[i].Hi != p.Period {
			return Pattern{}, false
		}
	}
	group := solve.Set{Open: []int{0}, Runs: runs[:n]}
	if group.Size() > maxRemainders {
		return Pattern{}, false
	}
	for value := range group.All() {
		p.Remainders = append(p.Remainders, value[0]%p.Period)
	}
	slices.Sort(p.Remainders)
	return p, true
}
