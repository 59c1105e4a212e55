package program

import (
	"cmp"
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
	box  []expr.Range // the ranges of all the unknowns

	tried [][]expr.Range // for each open unknown, the parts of its range that are searched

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
		s.box = append(s.box, u.Range())
		if !slices.Contains(s.open, i) {
			s.fixed[u.Name] = expr.Num(u.Lo)
			s.atStart[u.Name] = expr.Num(u.Lo)
		}
	}
	for _, v := range s.game.Setup.Start {
		s.atStart[v.Name] = v.Value.Substitute(s.fixed)
	}
	for _, i := range s.open {
		s.tried = append(s.tried, []expr.Range{s.box[i]})
	}
	if s.size() > widestRange {
		for place, i := range s.open {
			s.tried[place] = around(s.needed(place), s.box[i])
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

func (s *search) hasSeveralPicks() bool { return len(s.Then) > 0 || s.HasTotal() }

// multiplies reports whether the answer needs a product.
func (s *search) multiplies() bool {
	isProduct := func(choice rules.Choice) bool { return choice.Pick == rules.Product }
	return s.Total == rules.Product || slices.ContainsFunc(s.Choices(), isProduct)
}

// needed returns the values of an open unknown that the answer depends on, in
// order of their lower ends.
func (s *search) needed(place int) (needed []expr.Range) {
	runs := s.Answer.Fits.Runs
	isTotal := slices.Contains([]rules.Pick{rules.Count, rules.Sum, rules.Product}, s.Pick)
	listsStarts := s.asksForStart() && !isTotal && !s.hasSeveralPicks()
	switch {
	case len(runs) == 0:
		return []expr.Range{expr.Point(s.box[s.open[place]].Lo)}
	case len(s.open) == 1 && listsStarts:
		for _, value := range s.Answer.Form {
			needed = append(needed, expr.Point(value))
		}
	case place < len(s.open)-1:
		return []expr.Range{expr.Between(runs[0].Head, runs[len(runs)-1].Head)}
	default:
		for _, run := range runs {
			if run.Hi == expr.Infinity {
				run.Hi = run.Lo + s.N // only the least of an endless run can be picked
			}
			needed = append(needed, expr.Between(run.Lo, run.Hi))
		}
	}
	slices.SortFunc(needed, func(a, b expr.Range) int { return cmp.Compare(a.Lo, b.Lo) })
	return needed
}

// around returns the parts of whole that hold what is needed, with room to spare
// and round ends. Only a wide gap is skipped.
func around(needed []expr.Range, whole expr.Range) (parts []expr.Range) {
	const room = 100
	for _, values := range needed {
		part := whole
		if values.Hi < whole.Hi-2*room {
			part.Hi = values.Hi/room*room + 2*room - 1
		}
		if expr.Between(whole.Lo, values.Lo).Size() > widestRange {
			part.Lo = values.Lo/room*room - room
		}
		if last := len(parts) - 1; last >= 0 && expr.Between(parts[last].Hi, part.Lo).Size() <= widestRange {
			parts[last].Hi = max(parts[last].Hi, part.Hi)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

// roundUp returns the next whole thousand.
func roundUp(n int64) int64 { return (n + 999) / 1000 * 1000 }

// size returns how many starts are tried.
func (s *search) size() int64 {
	size := int64(1)
	for _, parts := range s.tried {
		var values int64
		for _, part := range parts {
			values += min(part.Size(), expr.Infinity-values)
		}
		size = expr.CappedProduct(size, values)
	}
	return size
}

// starts yields the values of all the unknowns, for each start that is tried.
func (s *search) starts() iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		var from func(open []int64) bool
		from = func(open []int64) bool {
			if len(open) == len(s.open) {
				return yield(solve.Unknowns(s.game, open))
			}
			for _, part := range s.tried[len(open)] {
				for value := part.Lo; value <= part.Hi; value++ {
					if !from(append(open, value)) {
						return false
					}
				}
			}
			return true
		}
		from(nil)
	}
}

// leftOut reports whether the search may meet starts where the game is over, and
// starts with no move.
func (s *search) leftOut() (ended, stuck bool) {
	if s.size() > maxPositions {
		return s.game.End != nil, true
	}
	var tried int64
	for unknowns := range s.starts() {
		p, err := s.game.Place(unknowns...)
		if err != nil {
			continue
		}
		ending, err := s.game.Ended(&p)
		ended = ended || ending != rules.Open
		if ending == rules.Open && err == nil && !stuck {
			var cursor rules.Cursor
			moves, err := s.game.Next(&cursor, &p, new(rules.Position))
			tried += cursor.Tried * s.game.Cost
			stuck = !moves && err == nil || tried > maxMoves
		}
	}
	return ended, stuck
}
