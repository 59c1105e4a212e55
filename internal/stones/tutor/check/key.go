// Package check marks a student's answer to a question. For a wrong one it
// finds lines of play that refute it, and the misreadings of the task that would
// give it. It also has hints for a student who is stuck.
package check

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Key is a question with its answer. It is not safe for concurrent use.
type Key struct {
	Question *rules.Question
	Answer   solve.Answer

	// AnyOrder makes Mark take the right values in any order, and only remark on it.
	AnyOrder bool

	// Others are the student's answers to the task's other questions. They help
	// Diagnose to tell the cause of a wrong answer from a match by chance.
	Others []Answered

	solver  *solve.Solver
	game    *rules.Game
	targets []expr.Func

	// These are nil until they are needed.
	fitting     map[pair][]int64 // a start for each value that fits
	usual, rare []*misreading
	spare       *meter.Meter // for side searches
}

// NewKey answers a question whose game the solver solves.
func NewKey(solver *solve.Solver, q *rules.Question) (*Key, error) {
	answer, err := solver.Answer(q)
	if err != nil {
		return nil, err
	}
	return keyOf(solver, q, answer), nil
}

// quickKey is NewKey for a misread task, of which only the answer on the form matters.
func quickKey(solver *solve.Solver, q *rules.Question) (*Key, error) {
	answer, err := solver.QuickAnswer(q)
	if err != nil {
		return nil, err
	}
	return keyOf(solver, q, answer), nil
}

func keyOf(solver *solve.Solver, q *rules.Question, answer solve.Answer) *Key {
	k := &Key{Question: q, Answer: answer, solver: solver, game: solver.Game()}
	for _, target := range q.Targets {
		k.targets = append(k.targets, target.Compile(k.game.Setup.UnknownNames()))
	}
	return k
}

// A Mark is all that can be said of an answer.
type Mark struct {
	Correct  bool
	Mistakes []Mistake // one for each code, the likeliest first

	// The rest is set only for a wrong answer.
	Reading    *rules.Reading // another accepted reading, under which it is right
	Refutation *Refutation
}

// Mark marks an answer and, if it is wrong, says why.
func (k *Key) Mark(given []int64) (Mark, error) {
	if k.Accepts(given) {
		return Mark{Correct: true}, nil
	}
	if k.AnyOrder && k.listsValues() && k.Accepts(k.inOrder(given)) {
		return Mark{Correct: true, Mistakes: []Mistake{k.orderMistake(given)}}, nil
	}
	mark := Mark{Reading: k.OtherReading(given), Mistakes: k.Diagnose(given)}
	mark.Refutation = k.refute(given, mark.Mistakes)
	return mark, k.solver.Meter().Stopped()
}

// SeparatorsMistake is the remark on right numbers that were typed apart where
// the question wants them together.
func SeparatorsMistake() Mistake {
	return Mistake{Code: Separators, Feedback: locale.T(
		"This question wants the numbers one after another, with nothing between them.",
		"В этом вопросе числа записывают подряд, без пробелов и запятых.")}
}

// Accepts reports whether an answer earns the point. For "any N", any N of the
// values that fit do, in the order asked for.
func (k *Key) Accepts(given []int64) bool {
	q, form := k.Question, k.Answer.Form
	switch {
	case slices.Equal(given, form):
		return true
	case q.Joined && len(given) == 1 && digits(given) == digits(form):
		return true
	case q.Pick == rules.Amount:
		return k.isWinningAmount(given)
	case q.AsksWhoWins():
		return false
	case k.Answer.Count == 0:
		return len(given) == 0
	case !k.listsValues():
		return false
	case q.Pick == rules.Extremes && k.Answer.Count == 1:
		return slices.Equal(given, form[:1])
	case q.Pick != rules.Any || len(given) != len(form) || !slices.Equal(given, k.inOrder(given)):
		return false
	}
	values := k.values(given)
	_, repeats := repeated(values)
	return !repeats && !slices.ContainsFunc(values, func(value []int64) bool { return k.fittingStart(value) == nil })
}

// OtherReading returns an accepted reading of the question, other than the usual
// one, under which an answer is right, or nil.
func (k *Key) OtherReading(given []int64) *rules.Reading {
	for i, reading := range k.Question.Maybe {
		q := *k.Question
		q.Where = reading.Where
		if other, err := NewKey(k.solver, &q); err == nil && other.Accepts(given) {
			return &k.Question.Maybe[i]
		}
	}
	return nil
}

// isTotal reports whether the answer is one number made from the values that fit.
func (k *Key) isTotal() bool {
	q := k.Question
	ofAll := q.Pick == rules.Count || q.Pick == rules.Sum || q.Pick == rules.Product
	return (ofAll || q.HasTotal()) && len(q.Then) == 0
}

// listsValues reports whether the answer is nothing but values that fit.
func (k *Key) listsValues() bool {
	return !k.isTotal() && len(k.Question.Then) == 0 && !k.Question.AsksWhoWins()
}

// parts returns a key for each pick of the question, in the order of the answer.
func (k *Key) parts() []*Key {
	var parts []*Key
	for i, choice := range k.Question.Choices() {
		q := *k.Question
		q.Pick, q.N, q.Then = choice.Pick, choice.N, nil
		if i > 0 {
			q.Total = rules.All // a total is of the first pick alone
		}
		answer, err := solve.Pick(k.game, &q, k.Answer.Fits)
		if err == nil {
			part := &Key{Question: &q, Answer: answer, solver: k.solver, game: k.game, targets: k.targets}
			parts = append(parts, part)
		}
	}
	return parts
}
