package solve

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// MaxValues is how many of the values that fit are listed.
const MaxValues = 1000

// maxAnswer is the most starts that are gone through one by one for an answer.
const maxAnswer = 2_000_000

// An Answer is the answer to a question.
type Answer struct {
	Form  []int64 // the numbers for the exam form; the question's Else if nothing fits
	Fits  Set     // the starts that meet the condition
	Count int64   // of the targets' different values in Fits; may be expr.Infinity

	// Of a question that asks who wins, in place of Fits and Count.
	Starts []Verdict
}

// Values returns up to MaxValues of the values or pairs that fit, and whether
// there are or may be more.
func (a Answer) Values() (values [][]int64, truncated bool) {
	for value := range a.Fits.All() {
		if len(values) == MaxValues {
			return values, true
		}
		values = append(values, value)
	}
	return values, a.Fits.Partial
}

// Answer answers a question whose game s solves.
func (s *Solver) Answer(q *rules.Question) (Answer, error) {
	if q.AsksWhoWins() {
		return s.whoWins(q)
	}
	fits, err := s.fits(q.Where, leastNeeded(s.game, q))
	if err != nil {
		return Answer{}, err
	}
	answer, err := Pick(s.game, q, fits)
	kept := int64(len(answer.Form)/4+len(fits.Runs)/8) + min(fits.Size(), MaxValues)
	s.charge(kept * StepsPerNumber)
	if !AsksForStart(s.game, q) {
		s.charge(min(fits.Size(), maxAnswer) * (8 + q.Targets[0].Size(nil)/4))
	}
	return answer, err
}

// leastNeeded returns how many of the least values that fit are enough to answer
// a question, or 0 if it needs them all.
func leastNeeded(g *rules.Game, q *rules.Question) int64 {
	if len(q.Targets) != 1 || !AsksForStart(g, q) {
		return 0
	}
	var needed int64
	for _, choice := range q.Choices() {
		if choice.Pick != rules.Least && choice.Pick != rules.Any {
			return 0
		}
		needed = max(needed, choice.N)
	}
	return needed
}

// AsksForStart reports whether a question's targets are just the open unknowns,
// and not something to compute from them.
func AsksForStart(g *rules.Game, q *rules.Question) bool {
	return slices.EqualFunc(q.Targets, OpenUnknowns(g), func(target *expr.Expr, open int) bool {
		return target.Op == expr.Name && target.Name == g.Setup.Unknowns[open].Name
	})
}

// Pick returns a question's answer, given the starts that fit.
func Pick(g *rules.Game, q *rules.Question, fits Set) (Answer, error) {
	values, err := targetValues(g, q, fits)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Fits: fits, Count: values.Size()}
	if answer.Count == 0 && q.Else != nil {
		answer.Form = slices.Clone(q.Else)
		return answer, nil
	}
	form := []int64{}
	for i, choice := range q.Choices() {
		picked, err := values.pick(choice)
		if err != nil {
			return answer, err
		}
		if q.Descending {
			slices.Reverse(picked)
		}
		if i == 0 && q.HasTotal() {
			picked, err = setOfPicked(picked).pick(rules.Choice{Pick: q.Total})
			if err != nil {
				return answer, err
			}
		}
		form = append(form, slices.Concat(picked...)...)
	}
	answer.Form = form
	return answer, nil
}

// pick returns the values or pairs that one pick takes from a set, ascending.
func (set Set) pick(choice rules.Choice) ([][]int64, error) {
	size := set.Size()
	endless := slices.ContainsFunc(set.Runs, func(run Run) bool { return run.Hi == expr.Infinity })
	switch {
	case choice.Pick == rules.Least || choice.Pick == rules.Any:
		return set.least(choice.N), nil
	case endless:
		return nil, ErrEndlessAnswer
	case size == expr.Infinity:
		return nil, expr.ErrOverflow
	case choice.Pick == rules.Count:
		return [][]int64{{size}}, nil
	case size == 0:
		return nil, nil
	case choice.Pick == rules.Greatest:
		return set.greatest(choice.N), nil
	case choice.Pick == rules.Extremes:
		return slices.Concat(set.least(1), set.greatest(1)), nil
	case choice.Pick == rules.Sum || choice.Pick == rules.Product:
		total, err := set.total(choice.Pick)
		return [][]int64{{total}}, err
	case size > maxAnswer:
		return nil, ErrTooManyAnswers
	}
	return set.least(size), nil
}

// setOfPicked gives each picked value a run of its own, so that a value which is
// both the least and the greatest counts twice in a total.
func setOfPicked(picked [][]int64) Set {
	set := Set{Open: []int{0}}
	for _, value := range picked {
		set.Runs = append(set.Runs, Run{Lo: value[0], Hi: value[0]})
	}
	return set
}

// targetValues returns the different values of the targets, as a set.
func targetValues(g *rules.Game, q *rules.Question, fits Set) (Set, error) {
	switch size := fits.Size(); {
	case AsksForStart(g, q):
		return fits, nil
	case size == expr.Infinity:
		return Set{}, ErrEndlessAnswer
	case size > maxAnswer:
		return Set{}, ErrTooManyAnswers
	}
	var targets []expr.Func
	for _, target := range q.Targets {
		targets = append(targets, target.Compile(g.Setup.UnknownNames()))
	}
	values := Set{Open: make([]int, len(targets))}
	for open := range fits.All() {
		var run Run
		for _, target := range targets {
			value, err := target(Unknowns(g, open))
			if err != nil {
				return Set{}, err
			} else if expr.Point(value).Endless() {
				return Set{}, expr.ErrOverflow
			}
			run = Run{Head: run.Lo, Lo: value, Hi: value} // the first of a pair becomes the head
		}
		values.Runs = appendRun(values.Runs, run)
	}
	values.Runs = joinRuns(values.Runs)
	return values, nil
}

// least returns the n least values or pairs, or all if there are fewer.
func (set Set) least(n int64) (values [][]int64) {
	for value := range set.All() {
		if int64(len(values)) == n {
			break
		}
		values = append(values, value)
	}
	return values
}

// greatest returns the n greatest values, in ascending order.
func (set Set) greatest(n int64) (values [][]int64) {
	for _, run := range slices.Backward(set.Runs) {
		for value := run.Hi; value >= run.Lo && int64(len(values)) < n; value-- {
			values = append(values, []int64{value})
		}
	}
	slices.Reverse(values)
	return values
}

// total returns the Sum or the Product of the values.
func (set Set) total(pick rules.Pick) (int64, error) {
	if pick == rules.Product {
		return set.product()
	}
	var total int64
	for _, run := range set.Runs {
		sum, err := run.sum()
		if err != nil {
			return 0, err
		}
		total, err = expr.Plus(total, sum)
		if err != nil {
			return 0, err
		}
	}
	return total, nil
}

// sum returns size × (Lo + Hi) / 2. It halves whichever factor is even first, so
// that it overflows only if the result does.
func (run Run) sum() (int64, error) {
	size := run.Hi - run.Lo + 1
	ends, err := expr.Plus(run.Lo, run.Hi)
	if err != nil {
		return 0, err
	}
	if size%2 == 0 {
		return expr.Times(ends, size/2)
	}
	return expr.Times(ends/2, size)
}

func (set Set) product() (product int64, err error) {
	if slices.ContainsFunc(set.Runs, func(run Run) bool { return run.Lo <= 0 && 0 <= run.Hi }) {
		return 0, nil
	}
	product = 1
	for value := range set.All() { // a large set overflows within about 64 values
		product, err = expr.Times(product, value[0])
		if err != nil {
			return 0, err
		}
	}
	return product, nil
}
