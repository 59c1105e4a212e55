package classroom

import (
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// Trap returns a variant of a task with one question, in which a mistake leads to a
// wrong answer, and the advice on that mistake. With other numbers a mistake often
// does no harm, and then a right answer would not show that it is mended.
//
// If no such variant is found, or the mistake is not one that can be predicted, any
// variant with another answer serves, with no advice; failing that, the task itself.
func Trap(m *meter.Meter, model *rules.Task, mistake check.Code, seed string) (*rules.Task, locale.Text, error) {
	const maxTries = 20
	var noAdvice locale.Text
	old, err := keyOf(m, model)
	if err != nil {
		return nil, noAdvice, err
	}
	generator, err := NewGenerator(m, model, seed)
	if err != nil {
		return nil, noAdvice, err
	}
	_, isPredictable := predicted(old, mistake)
	fallback := model
	for range maxTries {
		v, err := generator.Next()
		if errors.Is(err, ErrExhausted) {
			break
		}
		if err != nil {
			return nil, noAdvice, err
		}
		if old.Accepts(v.Answers[0]) {
			continue
		}
		fallback = v.Task
		if !isPredictable {
			break
		}
		key, err := keyOf(m, v.Task)
		if err != nil {
			return nil, noAdvice, err
		}
		if advice, isTrap := predicted(key, mistake); isTrap {
			return v.Task, advice, nil
		}
	}
	return fallback, noAdvice, nil
}

func keyOf(m *meter.Meter, task *rules.Task) (*check.Key, error) {
	q := &task.Questions[0]
	return check.NewKey(solve.New(m, task.Game(q)), q)
}

// predicted reports whether a mistake gives a wrong answer to a question.
func predicted(key *check.Key, mistake check.Code) (advice locale.Text, found bool) {
	mistakes := key.Predict()
	i := slices.IndexFunc(mistakes, func(m check.Mistake) bool { return m.Code == mistake })
	if i < 0 {
		return advice, false
	}
	return mistakes[i].Feedback, true
}
