package check

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/wording"
)

// values cuts an answer into values, or pairs if the question asks for those.
func (k *Key) values(numbers []int64) [][]int64 {
	return slices.Collect(slices.Chunk(numbers, max(len(k.targets), 1)))
}

// inOrder returns the numbers in the order of the exam form.
func (k *Key) inOrder(numbers []int64) []int64 {
	values := k.values(numbers)
	slices.SortFunc(values, slices.Compare)
	if k.Question.Descending {
		slices.Reverse(values)
	}
	return slices.Concat(values...)
}

// acceptsReordered reports whether an answer would be right with its values in
// order, or with the two numbers of each pair exchanged.
func (k *Key) acceptsReordered(given []int64) bool {
	if !k.listsValues() {
		return false
	}
	backwards := slices.Clone(given)
	slices.Reverse(backwards)
	return k.Accepts(k.inOrder(given)) || k.Accepts(k.inOrder(backwards))
}

// backwards returns the right answer from its last value to its first, or a
// single pair with its numbers exchanged.
func (k *Key) backwards() []int64 {
	values := k.values(k.Answer.Form)
	if len(values) == 1 {
		values = slices.Collect(slices.Chunk(k.Answer.Form, 1))
	}
	slices.Reverse(values)
	return slices.Concat(values...)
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

func (k *Key) orderMistake(answer []int64) Mistake {
	q := k.Question
	return Mistake{Code: Order, Answer: answer, Feedback: k.both(func(w wording.Words) string {
		if len(q.Targets) == 1 && q.Descending {
			return w.T("Here the numbers go on the form in descending order.", "Здесь числа записывают в ответ в порядке убывания.")
		} else if len(q.Targets) == 1 {
			return w.T("The numbers go on the form in ascending order.", "Числа записывают в ответ в порядке возрастания.")
		}
		text := w.T("In a pair, %s comes first and %s second.", "В паре сначала идёт %s, потом %s.",
			w.Formula(q.Targets[0]), w.Formula(q.Targets[1]))
		if len(answer) > 2 && q.Descending {
			text += w.T(" The pairs descend.", " Пары идут по убыванию.")
		} else if len(answer) > 2 {
			text += w.T(" The pairs ascend.", " Пары идут по возрастанию.")
		}
		return text
	})}
}
