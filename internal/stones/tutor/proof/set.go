package proof

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/solve"
)

// Empty reports whether a set has no values.
func Empty(set solve.Set) bool { return len(set.Runs) == 0 }

// Equal reports whether two sets have the same values.
func Equal(a, b solve.Set) bool { return slices.Equal(a.Runs, b.Runs) }

// Minus returns the values of a that are not in b.
func Minus(a, b solve.Set) solve.Set {
	rest, cuts := solve.Set{Open: a.Open}, b.Runs
	for _, run := range a.Runs {
		for len(cuts) > 0 && (cuts[0].Head < run.Head || cuts[0].Head == run.Head && cuts[0].Hi < run.Lo) {
			cuts = cuts[1:]
		}
		remains := true
		for _, cut := range cuts {
			if cut.Head != run.Head || cut.Lo > run.Hi {
				break
			}
			if cut.Lo > run.Lo {
				rest.Runs = append(rest.Runs, solve.Run{Head: run.Head, Lo: run.Lo, Hi: cut.Lo - 1})
			}
			if remains = cut.Hi < run.Hi; !remains {
				break
			}
			run.Lo = cut.Hi + 1
		}
		if remains {
			rest.Runs = append(rest.Runs, run)
		}
	}
	return rest
}

// Common returns the values that are in both sets.
func Common(a, b solve.Set) solve.Set { return Minus(a, Minus(a, b)) }

// Union returns the values that are in either set.
func Union(a, b solve.Set) solve.Set {
	runs := slices.Concat(a.Runs, b.Runs)
	slices.SortFunc(runs, func(a, b solve.Run) int { return cmp.Or(cmp.Compare(a.Head, b.Head), cmp.Compare(a.Lo, b.Lo)) })
	all := solve.Set{Open: a.Open}
	if all.Open == nil {
		all.Open = b.Open
	}
	for _, run := range runs {
		if last := len(all.Runs) - 1; last >= 0 && all.Runs[last].Head == run.Head && run.Lo-1 <= all.Runs[last].Hi {
			all.Runs[last].Hi = max(all.Runs[last].Hi, run.Hi)
		} else {
			all.Runs = append(all.Runs, run)
		}
	}
	return all
}

// cover chooses few of the sets, the most useful first, that together hold as
// much of want as all of them do. It returns their indexes and what each adds.
func cover(want solve.Set, sets []solve.Set) (chosen []int, adds []solve.Set) {
	for {
		best, most := -1, solve.Set{}
		for i, set := range sets {
			if common := Common(want, set); common.Size() > most.Size() {
				best, most = i, common
			}
		}
		if best < 0 {
			return chosen, adds
		}
		chosen, adds, want = append(chosen, best), append(adds, most), Minus(want, most)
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
	mostIrregular  = 4 // runs on either side of a pattern
	mostRemainders = 7
	fewestRuns     = 7 // that are worth a pattern, and twice as many if it is not one progression
)

// FindPattern returns the shortest way to tell a set as a pattern that repeats
// at least three times.
func FindPattern(set solve.Set) (best Pattern, found bool) {
	cost := func(p Pattern) int { return len(p.Before) + len(p.After) + len(p.Remainders) }
	for before := 0; before <= mostIrregular && len(set.Open) == 1; before++ {
		for after := 0; after <= mostIrregular && before+after < len(set.Runs); after++ {
			end := len(set.Runs) - after
			p, ok := repeating(set.Runs[before:end])
			if p.Before, p.After = set.Runs[:before], set.Runs[end:]; ok && (!found || cost(p) < cost(best)) {
				best, found = p, true
			}
		}
	}
	return best, found
}

// repeating finds a period with which each run is an earlier one moved along.
func repeating(runs []solve.Run) (Pattern, bool) {
	last := runs[len(runs)-1]
next:
	for n := 1; n <= mostRemainders && 3*n <= len(runs) && len(runs) >= fewestRuns && runs[0].Lo >= 0 && last.Hi != expr.Infinity; n++ {
		p := Pattern{Lo: runs[0].Lo, Hi: last.Hi, Period: runs[n].Lo - runs[0].Lo}
		for i, run := range runs[n:] {
			if run.Lo-runs[i].Lo != p.Period || run.Hi-runs[i].Hi != p.Period {
				continue next
			}
		}
		for value := range (solve.Set{Open: []int{0}, Runs: runs[:n]}).All() {
			if p.Remainders = append(p.Remainders, value[0]%p.Period); len(p.Remainders) > mostRemainders {
				continue next
			}
		}
		slices.Sort(p.Remainders)
		return p, len(p.Remainders) == 1 || len(runs) >= 2*fewestRuns || n == 1
	}
	return Pattern{}, false
}
