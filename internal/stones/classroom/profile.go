package classroom

import (
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A profile is how the model answers a question, for variants to be like it.
type profile struct {
	count  int64 // of the values that fit
	atEdge bool  // the answer is an end of the range, so the range decides it

	// stricter holds what some authors also demand of "a bad move": that the mover
	// could not win at once, and had a better move. Where that leaves the model's
	// answer as it is, it must leave a variant's too.
	stricter []*rules.Condition
}

func profileOf(solver *solve.Solver, q *rules.Question, answer solve.Answer) profile {
	p := profile{count: answer.Count, atEdge: atEdge(solver.Game(), q, answer)}
	if isUsualBadMove(q.Where) && listsValues(solver.Game(), q) {
		for _, side := range []rules.Side{rules.First, rules.Second} {
			demand := rules.Join(rules.Not, rules.WinsBy(side, 1))
			if met, _ := holdsAtEach(solver, demand, answer.Form); met {
				p.stricter = append(p.stricter, demand)
			}
		}
	}
	return p
}

// isUsualBadMove reports whether a condition says that the second player wins at once after a bad move.
func isUsualBadMove(c *rules.Condition) bool {
	secondWinsAtOnce := c.Kind == rules.Wins && c.Side == rules.Second && c.By == 1
	return secondWinsAtOnce && c.Blunder
}

// isOfAll reports whether a pick makes one number of all the values that fit.
func isOfAll(pick rules.Pick) bool {
	return pick == rules.Count || pick == rules.Sum || pick == rules.Product
}

// check returns the answer to a variant's question, or nil if it is not proper.
func (p profile) check(solver *solve.Solver, q *rules.Question) ([]int64, error) {
	answer, err := solver.QuickAnswer(q)
	if err != nil || !keepsPromise(q, answer) || !p.isLike(solver.Game(), q, answer) {
		return nil, unlessImproper(err)
	}
	for _, demand := range p.stricter {
		if met, err := holdsAtEach(solver, demand, answer.Form); !met {
			return nil, unlessImproper(err)
		}
	}
	for _, reading := range q.Maybe {
		other := *q
		other.Where = reading.Where
		differing, err := solver.QuickAnswer(&other)
		if err != nil || !slices.Equal(differing.Form, answer.Form) {
			return nil, unlessImproper(err)
		}
	}
	return answer.Form, nil
}

// unlessImproper returns an error of the solver, unless it only shows that the numbers drawn are bad.
func unlessImproper(err error) error {
	signs := []error{solve.ErrEndlessAnswer, solve.ErrNoBound, solve.ErrEndless, expr.ErrOverflow, expr.ErrZeroDivision}
	for _, improper := range signs {
		if errors.Is(err, improper) {
			return nil
		}
	}
	return err
}

// keepsPromise reports whether as many values fit as a question's wording says.
func keepsPromise(q *rules.Question, answer solve.Answer) bool {
	switch q.Pick {
	case rules.Any:
		return answer.Count == q.N && !answer.Fits.Partial
	case rules.Extremes:
		return answer.Count >= 2
	}
	return answer.Count >= max(1, q.N)
}

// isLike reports whether an answer takes about as much work as the model's: where
// every value must be found, about as many fit, and the range decides it only if
// it decides the model's.
func (p profile) isLike(game *rules.Game, q *rules.Question, answer solve.Answer) bool {
	switch {
	case atEdge(game, q, answer) && !p.atEdge:
		return false
	case p.count == 0:
		return true
	case q.Pick == rules.All && p.count <= 4:
		return answer.Count == p.count
	case q.Pick == rules.All || isOfAll(q.Pick):
		return answer.Count <= 2*p.count+1 && p.count <= 2*answer.Count
	}
	return true
}

// atEdge reports whether an answer has a value at an end of the unknown's range.
func atEdge(game *rules.Game, q *rules.Question, answer solve.Answer) bool {
	u := game.Setup.Unknowns[solve.OpenUnknowns(game)[0]]
	return listsValues(game, q) && (slices.Contains(answer.Form, u.Lo) || slices.Contains(answer.Form, u.Hi))
}

// listsValues reports whether a question's answer consists of values of the one open unknown.
func listsValues(game *rules.Game, q *rules.Question) bool {
	return len(q.Targets) == 1 && solve.AsksForStart(game, q) && !isOfAll(q.Pick)
}

// holdsAtEach reports whether the start for each value of the open unknown is
// considered and meets a condition.
func holdsAtEach(solver *solve.Solver, c *rules.Condition, values []int64) (bool, error) {
	for _, value := range values {
		unknowns := solve.Unknowns(solver.Game(), []int64{value})
		start, holds, err := solver.Game().Start(unknowns...)
		if holds {
			holds, err = solver.Holds(c, start, 0, unknowns...)
		}
		if !holds || err != nil {
			return false, err
		}
	}
	return true, nil
}
