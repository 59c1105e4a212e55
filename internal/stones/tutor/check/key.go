// Package check marks a student's answer to a question. For a wrong one it
// finds lines of play that refute it, and the misreadings of the task that would
// give it.
package check

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Key is a question with its answer. It is not safe for concurrent use.
type Key struct {
	Question *rules.Question
	Answer   solve.Answer

	// AnyOrder makes Mark take the right values in any order, and only remark on it.
	AnyOrder bool

	solver  *solve.Solver
	game    *rules.Game
	targets []expr.Func

	// These are nil until they are needed.
	fitting     map[pair][]int64 // a start for each value that fits
	predictions []Mistake
}

// NewKey answers a question whose game the solver solves.
func NewKey(solver *solve.Solver, q *rules.Question) (*Key, error) {
	answer, err := solver.Answer(q)
	if err != nil {
		return nil, err
	}
	k := &Key{Question: q, Answer: answer, solver: solver, game: solver.Game()}
	for _, target := range q.Targets {
		k.targets = append(k.targets, target.Compile(k.game.Setup.UnknownNames()))
	}
	return k, nil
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
func (k *Key) Mark(ctx context.Context, given []int64) (Mark, error) {
	if k.Accepts(given) {
		return Mark{Correct: true}, nil
	} else if k.AnyOrder && k.Accepts(k.inOrder(given)) {
		return Mark{Correct: true, Mistakes: []Mistake{k.orderMistake(given)}}, nil
	}
	mark := Mark{Reading: k.OtherReading(given), Mistakes: k.Diagnose(ctx, given)}
	mark.Refutation = k.refute(given, mark.Mistakes)
	return mark, ctx.Err()
}

// Accepts reports whether an answer earns the point. For "any N", any N of the
// values that fit do, in the order asked for.
func (k *Key) Accepts(given []int64) bool {
	q, form := k.Question, k.Answer.Form
	switch {
	case slices.Equal(given, form):
		return true
	case k.Answer.Count == 0:
		return len(given) == 0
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

// isTotal reports whether the answer is one number made from all that fit.
func (k *Key) isTotal() bool {
	pick := k.Question.Pick
	return pick == rules.Count || pick == rules.Sum || pick == rules.Product
}

// values cuts an answer into values, or pairs if the question asks for those.
func (k *Key) values(numbers []int64) [][]int64 {
	return slices.Collect(slices.Chunk(numbers, len(k.targets)))
}

// inOrder returns the numbers in the order of the exam form.
func (k *Key) inOrder(numbers []int64) []int64 {
	values := k.values(numbers)
	if slices.SortFunc(values, slices.Compare); k.Question.Descending {
		slices.Reverse(values)
	}
	return slices.Concat(values...)
}

// acceptsReordered reports whether an answer would be right with its values in
// order, or with the two numbers of each pair exchanged.
func (k *Key) acceptsReordered(given []int64) bool {
	backwards := slices.Clone(given)
	slices.Reverse(backwards)
	return k.Accepts(k.inOrder(given)) || k.Accepts(k.inOrder(backwards))
}

// repeated returns a value that stands twice.
func repeated(values [][]int64) (value []int64, found bool) {
	sorted := slices.SortedFunc(slices.Values(values), slices.Compare)
	for i := 1; i < len(sorted); i++ {
		if slices.Equal(sorted[i-1], sorted[i]) {
			return sorted[i], true
		}
	}
	return nil, false
}
