package solve

import (
	"cmp"
	"iter"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A Set holds values of one unknown, or pairs of values of two, as runs of
// consecutive numbers. Sets that are combined must be of the same unknowns.
type Set struct {
	// Open holds the indexes in Setup.Unknowns of the one or two unknowns that are
	// not fixed; if all are, of the last.
	Open []int
	Runs []Run // in ascending order, not touching

	// Partial says that the search stopped early: greater values may fit too.
	Partial bool
}

// A Run is consecutive values of the last open unknown. Hi may be expr.Infinity.
type Run struct {
	Head   int64 // the value of the other open unknown, if there is one
	Lo, Hi int64
}

// OpenUnknowns returns Set.Open for a game.
func OpenUnknowns(g *rules.Game) []int {
	var open []int
	for i, unknown := range g.Setup.Unknowns {
		if unknown.IsOpen() {
			open = append(open, i)
		}
	}
	if open == nil && len(g.Setup.Unknowns) > 0 {
		return []int{len(g.Setup.Unknowns) - 1}
	}
	return open
}

// Unknowns returns the values of all a game's unknowns, given those of the open ones.
func Unknowns(g *rules.Game, open []int64) []int64 {
	all := make([]int64, len(g.Setup.Unknowns))
	for i, unknown := range g.Setup.Unknowns {
		all[i] = unknown.Lo
	}
	for i, index := range OpenUnknowns(g) {
		all[index] = open[i]
	}
	return all
}

// Size returns how many values or pairs the set holds, or expr.Infinity.
func (set Set) Size() int64 {
	var size int64
	for _, run := range set.Runs {
		size += min(expr.Between(run.Lo, run.Hi).Size(), expr.Infinity-size)
	}
	return size
}

// All yields the values of the open unknowns, in ascending order.
func (set Set) All() iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for _, run := range set.Runs {
			for value := run.Lo; value <= run.Hi && value < expr.Infinity; value++ {
				pair := []int64{run.Head, value}
				if !yield(pair[2-len(set.Open):]) {
					return
				}
			}
		}
	}
}

// IsEmpty reports whether the set has no values.
func (set Set) IsEmpty() bool { return len(set.Runs) == 0 }

// Equal reports whether two sets have the same values.
func (set Set) Equal(other Set) bool { return slices.Equal(set.Runs, other.Runs) }

// Contains reports whether the set holds a value, or a pair.
func (set Set) Contains(open ...int64) bool {
	last := open[len(open)-1]
	sought := Run{Lo: last, Hi: last}
	if len(open) == 2 {
		sought.Head = open[0]
	}
	_, found := slices.BinarySearchFunc(set.Runs, sought, func(run, sought Run) int {
		switch {
		case run.endsBefore(sought):
			return -1
		case sought.endsBefore(run):
			return 1
		}
		return 0
	})
	return found
}

// endsBefore reports whether all of a run comes before all of another.
func (run Run) endsBefore(other Run) bool {
	if run.Head != other.Head {
		return run.Head < other.Head
	}
	return run.Hi < other.Lo
}

// Minus returns the values that are not in the other set.
func (set Set) Minus(other Set) Set {
	rest := Set{Open: set.Open}
	cuts := other.Runs
	for _, run := range set.Runs {
		for len(cuts) > 0 && cuts[0].endsBefore(run) {
			cuts = cuts[1:]
		}
		rest.Runs = appendUncut(rest.Runs, run, cuts)
	}
	return rest
}

// appendUncut appends the pieces of a run that lie outside the cuts, none of
// which ends before it.
func appendUncut(pieces []Run, run Run, cuts []Run) []Run {
	for _, cut := range cuts {
		if run.endsBefore(cut) {
			break
		}
		if cut.Lo > run.Lo {
			pieces = append(pieces, Run{Head: run.Head, Lo: run.Lo, Hi: cut.Lo - 1})
		}
		if cut.Hi >= run.Hi {
			return pieces
		}
		run.Lo = cut.Hi + 1
	}
	return append(pieces, run)
}

// Common returns the values that are in both sets.
func (set Set) Common(other Set) Set { return set.Minus(set.Minus(other)) }

// Union returns the values that are in either set. One of them may be the zero Set.
func (set Set) Union(other Set) Set {
	all := Set{Open: set.Open, Runs: joinRuns(slices.Concat(set.Runs, other.Runs))}
	if all.Open == nil {
		all.Open = other.Open
	}
	return all
}

// appendRun adds a run at the end, or lengthens the last run if the new one
// starts inside it or right after it.
func appendRun(runs []Run, run Run) []Run {
	if len(runs) == 0 {
		return append(runs, run)
	}
	last := &runs[len(runs)-1]
	touches := last.Lo <= run.Lo && run.Lo-1 <= last.Hi
	if last.Head != run.Head || !touches {
		return append(runs, run)
	}
	last.Hi = max(last.Hi, run.Hi)
	return runs
}

// joinRuns sorts runs in place and joins those that touch.
func joinRuns(runs []Run) []Run {
	slices.SortFunc(runs, func(a, b Run) int {
		return cmp.Or(cmp.Compare(a.Head, b.Head), cmp.Compare(a.Lo, b.Lo))
	})
	joined := runs[:0]
	for _, run := range runs {
		joined = appendRun(joined, run)
	}
	return joined
}
