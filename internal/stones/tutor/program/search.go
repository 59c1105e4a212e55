package program

import (
	"iter"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A search is a question and the starts that the program tries for it.
type search struct {
	Question
	game *rules.Game
	open []int        // the unknowns that are looped over
	box  []expr.Range // of all the unknowns

	fixed   map[string]*expr.Expr // the values of the other unknowns
	atStart map[string]*expr.Expr // those, and the variables' values over the open unknowns
}

// widestRange is the most starts that are tried without looking where the answers lie.
const widestRange = 20_000

func newSearch(task *rules.Task, q Question) *search {
	s := &search{Question: q, fixed: map[string]*expr.Expr{}, atStart: map[string]*expr.Expr{}}
	if q.Answer == nil {
		return s
	}
	s.game = task.Game(q.Question)
	s.open = solve.OpenUnknowns(s.game)
	for i, u := range s.game.Setup.Unknowns {
		if s.box = append(s.box, u.Range()); !slices.Contains(s.open, i) {
			s.fixed[u.Name], s.atStart[u.Name] = expr.Num(u.Lo), expr.Num(u.Lo)
		}
	}
	for _, v := range s.game.Setup.Start {
		s.atStart[v.Name] = v.Value.Substitute(s.fixed)
	}
	if volume(s.box) > widestRange {
		for place, i := range s.open {
			s.box[i] = around(s.needed(place), s.box[i])
		}
	}
	return s
}

// asksForStart reports whether the question asks for the open unknowns themselves.
func (s *search) asksForStart() bool {
	return slices.EqualFunc(s.Targets, s.open, func(target *expr.Expr, i int) bool {
		return target.Op == expr.Name && target.Name == s.game.Setup.Unknowns[i].Name
	})
}

// needed returns the values of an open unknown that the answer depends on.
func (s *search) needed(place int) expr.Range {
	runs := s.Answer.Fits.Runs
	switch {
	case len(runs) == 0:
		return expr.Point(s.box[s.open[place]].Lo)
	case len(s.open) == 1 && s.asksForStart() && (s.Pick == rules.Least || s.Pick == rules.Greatest || s.Pick == rules.Any):
		return expr.Between(slices.Min(s.Answer.Form), slices.Max(s.Answer.Form))
	case place < len(s.open)-1:
		return expr.Between(runs[0].Head, runs[len(runs)-1].Head)
	}
	hull := expr.Between(runs[0].Lo, runs[0].Hi)
	for _, run := range runs {
		hull = expr.Between(min(hull.Lo, run.Lo), max(hull.Hi, run.Hi))
	}
	return hull
}

// around returns a part of whole that holds needed, with room to spare and round ends.
func around(needed, whole expr.Range) expr.Range {
	const room = 100
	if needed.Hi < whole.Hi-2*room {
		whole.Hi = needed.Hi/room*room + 2*room - 1
	}
	if expr.Between(whole.Lo, needed.Lo).Size() > widestRange {
		whole.Lo = needed.Lo/room*room - room
	}
	return whole
}

func roundUp(n int64) int64 { return (n + 999) / 1000 * 1000 }

func volume(box []expr.Range) int64 {
	size := int64(1)
	for _, values := range box {
		size = expr.CappedProduct(size, values.Size())
	}
	return size
}

// starts yields the values of all the unknowns, for each start in the box.
func (s *search) starts() iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		heads, line := expr.Point(0), s.box[s.open[len(s.open)-1]]
		if len(s.open) == 2 {
			heads = s.box[s.open[0]]
		}
		for head := heads.Lo; head <= heads.Hi; head++ {
			for open := range (solve.Set{Open: s.open, Runs: []solve.Run{{Head: head, Lo: line.Lo, Hi: line.Hi}}}).All() {
				if !yield(solve.Unknowns(s.game, open)) {
					return
				}
			}
		}
	}
}

// leftOut reports whether the box may hold starts where the game is over, and
// starts with no move.
func (s *search) leftOut() (ended, stuck bool) {
	if volume(s.box) > mostPositions {
		return s.game.End != nil, true
	}
	for unknowns := range s.starts() {
		if p, err := s.game.Place(unknowns...); err == nil {
			ending, _ := s.game.Ending(p)
			ended, stuck = ended || ending == rules.Lost || ending == rules.Forfeited, stuck || ending == rules.Stuck
		}
	}
	return ended, stuck
}
