package debug

import (
	"math"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// maxVariables is the most numbers of a position that a program is audited for.
const maxVariables = 4

// A spot is the variables of a position as a program holds them, perhaps as fractions.
type spot [maxVariables]float64

func spotOf(numbers []int64) (at spot) {
	for i, n := range numbers {
		at[i] = float64(n)
	}
	return at
}

func (at spot) isWhole() bool {
	return !slices.ContainsFunc(at[:], func(x float64) bool { return x != math.Trunc(x) })
}

// A layout says where a function keeps the position: for each variable of the
// game, which of the call's leaves holds it.
type layout []int

// leaves returns the arguments of a call, with tuples and lists spread out.
func leaves(args []python.Value) []python.Value {
	all := make([]python.Value, 0, 2*len(args))
	for _, arg := range args {
		items, isSequence := arg.Items()
		if !isSequence {
			all = append(all, arg)
			continue
		}
		for _, item := range items[:min(len(items), 2*maxVariables)] {
			inner, isNested := item.Items()
			if isNested {
				all = append(all, inner[:min(len(inner), maxVariables)]...)
			} else {
				all = append(all, item)
			}
		}
	}
	return all
}

// spot returns the position that a call is about.
func (l layout) spot(all []python.Value) (at spot, ok bool) {
	for variable, leaf := range l {
		if leaf >= len(all) {
			return at, false
		}
		at[variable], ok = all[leaf].Number()
		if !ok || math.Abs(at[variable]) > 1<<52 {
			return at, false
		}
	}
	return at, true
}

// context returns the rest of a call's arguments, such as the ply, as text.
func (l layout) context(all []python.Value) string {
	var text strings.Builder
	for i, leaf := range all {
		if !slices.Contains(l, i) {
			text.WriteString(leaf.String() + ",")
		}
	}
	return text.String()
}

// layoutsOf returns all the ways to choose so many of some leaves, in order of their first.
func layoutsOf(variables, leafCount int) []layout {
	all := []layout{{}}
	for range variables {
		var longer []layout
		for _, l := range all {
			for leaf := range min(leafCount, 6) {
				if !slices.Contains(l, leaf) {
					longer = append(longer, append(slices.Clone(l), leaf))
				}
			}
		}
		all = longer
	}
	return all
}

// findLayout returns the layout under which a function's calls look most like the
// game: its first calls are many different starts, and their steps are different
// legal moves. A counter of plies fails, since all the steps of a call agree on it.
func (a *audit) findLayout(roots []*python.Call) layout {
	const samples = 12
	type step struct {
		from []python.Value
		to   [][]python.Value
	}
	var steps []step
	for _, root := range spread(roots, samples) {
		next := step{from: leaves(root.Args)}
		for _, call := range a.probe(root).calls {
			next.to = append(next.to, leaves(call.Args))
		}
		steps = append(steps, next)
	}

	var best layout
	bestScore := 0
	for _, l := range layoutsOf(len(a.game.Setup.Start), len(steps[0].from)) {
		score := 0
		froms := map[spot]bool{}
		first, _ := l.spot(steps[0].from)
		for _, step := range steps {
			from, ok := l.spot(step.from)
			if ok && !froms[from] {
				froms[from] = true
				score += a.likeness(l, from, step.to)
				// A fixed heap is the same in every call, even if it is not the task's.
				differs := func(slot int) bool { return from[slot] != first[slot] }
				if !slices.ContainsFunc(a.keys[0].fixedSlots(), differs) {
					score += 2
				}
			}
		}
		if score > bestScore {
			best, bestScore = l, score
		}
	}
	return best
}

// likeness scores one call under a layout: as a start, and by its different steps.
func (a *audit) likeness(l layout, from spot, steps [][]python.Value) int {
	score := 2
	p, isStart := a.position(from)
	if isStart {
		score += 2
	}
	legal := a.legalMoves(p)
	seen := map[spot]bool{}
	for _, step := range steps {
		to, ok := l.spot(step)
		if ok && !seen[to] {
			seen[to] = true
			score += 1 + 2*len(a.stepsTo(legal, to))
		}
	}
	return score
}

// position returns the position with the given variables and no past, and whether
// some question starts from one like it, in range or not.
func (s *session) position(at spot) (p rules.Position, isStart bool) {
	for _, k := range s.keys {
		isStart = isStart || len(k.leftovers(at)) == 0
	}
	p = s.keys[0].firstStart()
	for i := range s.game.Setup.Start {
		p[i] = int64(at[i])
	}
	return p, isStart
}

func (k *key) firstStart() rules.Position {
	var lows []int64
	for _, unknown := range k.game.Setup.Unknowns {
		lows = append(lows, unknown.Lo)
	}
	p, _ := k.game.Place(lows...)
	return p
}

// fixedSlots returns the variables whose size at the start does not depend on the unknown.
func (k *key) fixedSlots() []int {
	open := solve.OpenUnknowns(k.game)
	var fixed []int
	for slot, variable := range k.game.Setup.Start {
		usesUnknown := func(i int) bool { return variable.Value.Uses(k.game.Setup.Unknowns[i].Name) }
		if !slices.ContainsFunc(open, usesUnknown) {
			fixed = append(fixed, slot)
		}
	}
	return fixed
}

// leftovers returns the variables that a question fixes, and that a spot has otherwise.
func (k *key) leftovers(at spot) []int {
	start := k.firstStart()
	return slices.DeleteFunc(k.fixedSlots(), func(slot int) bool { return at[slot] == float64(start[slot]) })
}

// spread returns at most so many items, evenly spaced.
func spread[T any](items []T, count int) []T {
	if len(items) <= count {
		return items
	}
	picked := make([]T, count)
	for i := range picked {
		picked[i] = items[i*len(items)/count]
	}
	return picked
}
