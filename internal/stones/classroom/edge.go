package classroom

import (
	"slices"
	"sort"

	"github.com/strateg/strateg/internal/stones/rules"
)

// An edge is an end of a range that the ending sets: past it, the game is over
// before it starts. Variants get the same edges, worked out anew.
type edge struct {
	question int  // whose game it is found in
	own      bool // the range is that question's, not the task's
	unknown  int  // the index in that setup
	upper    bool
	short    bool // the model's range stops well before it, so a variant's may too
}

// edgesOf finds the edges of a task's ranges.
func edgesOf(task *rules.Task) []edge {
	var edges []edge
	for i := range task.Questions {
		q := &task.Questions[i]
		for _, own := range []bool{false, true} {
			for j, u := range *(edge{question: i, own: own}).unknowns(task) {
				overridden := !own && slices.Contains(q.UnknownNames(), u.Name)
				known := !own && slices.ContainsFunc(edges, func(e edge) bool { return !e.own && e.unknown == j })
				isUsed := !overridden && slices.Contains(task.SetupOf(q).UnknownNames(), u.Name)
				if !u.IsOpen() || !isUsed || known {
					continue
				}
				over := overAt(task.Game(q), u.Name)
				if endsAbove(u, over) {
					edges = append(edges, edge{question: i, own: own, unknown: j, upper: true, short: !over(u.Hi + 2)})
				} else if endsBelow(u, over) {
					edges = append(edges, edge{question: i, own: own, unknown: j})
				}
			}
		}
	}
	return edges
}

// endsAbove reports whether the game is open at the start of a range, and over for
// values far past its end. Three in a row rule out an ending by a remainder.
func endsAbove(u rules.Unknown, over func(int64) bool) bool {
	if u.Hi > largestVaried || over(u.Lo) {
		return false
	}
	far := 10 * u.Hi
	return over(far) && over(far+1) && over(far+2)
}

// endsBelow reports whether the game is open within a range, and over for the values below it.
func endsBelow(u rules.Unknown, over func(int64) bool) bool {
	if u.Lo <= 1 || u.Lo > largestVaried || over(2*u.Lo) {
		return false
	}
	return over(u.Lo-1) && over(u.Lo/2) && over(1)
}

// unknowns returns the list that holds the edge's range.
func (e edge) unknowns(task *rules.Task) *[]rules.Unknown {
	if e.own {
		return &task.Questions[e.question].Unknowns
	}
	return &task.Unknowns
}

// overAt returns whether the game has ended at the start for a value of an
// unknown, with the others at their least.
func overAt(game *rules.Game, name string) func(int64) bool {
	values := make([]int64, len(game.Setup.Unknowns))
	for i, u := range game.Setup.Unknowns {
		values[i] = u.Lo
	}
	index := slices.Index(game.Setup.UnknownNames(), name)
	return func(value int64) bool {
		values[index] = value
		p, err := game.Place(values...)
		if err != nil {
			return true
		}
		ending, err := game.Ended(&p)
		return ending != rules.Open || err != nil
	}
}

// fit moves the edge of a variant's range to the last start that is not over.
func (e edge) fit(task *rules.Task) {
	u := &(*e.unknowns(task))[e.unknown]
	over := overAt(task.Game(&task.Questions[e.question]), u.Name)
	const farthest = 10 * largestVaried
	if e.upper {
		last := u.Lo + int64(sort.Search(farthest, func(n int) bool { return over(u.Lo + int64(n)) })) - 1
		if !e.short || last < u.Hi {
			u.Hi = last
		}
	} else {
		u.Lo = 1 + int64(sort.Search(farthest, func(n int) bool { return !over(1 + int64(n)) }))
	}
}
