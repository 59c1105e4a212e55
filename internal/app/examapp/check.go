package examapp

import (
	"context"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// A CheckRequest is a student's answers to a task.
type CheckRequest struct {
	Task *Task

	// Answers has one for each question, as typed; "_" or a blank skips one. With
	// Hint there may be none at all.
	Answers []string
	Hint    bool // help, and keep the right answers out of the result
	Hints   int  // how many hints to give for each question; more than 0 implies Hint
}

// An Attempt is where a student stands with one question.
type Attempt struct {
	Answer string // as typed; "_" or a blank if there is none
	Hints  int    // how many they want
	Reveal bool   // they want the right answer
}

// A CheckResult holds the marks.
type CheckResult struct {
	Questions []CheckedQuestion `json:"questions"`
	Score     int               `json:"score"`  // right answers
	Marked    int               `json:"marked"` // right or wrong
	Warnings  []fault.Report    `json:"warnings"`

	Task *Task `json:"-"`
}

// Check marks a student's answers. A question that is refused or past a limit is
// reported in the result, and does not stop the rest. An answer that cannot be
// read stops everything, since the others may have slipped out of place.
func Check(ctx context.Context, r CheckRequest) (*CheckResult, error) {
	t := r.Task
	hints := max(r.Hints, 0)
	if r.Hint {
		hints = max(hints, 1)
	}
	if hints > 0 && len(r.Answers) == 0 {
		r.Answers = make([]string, len(t.Rules.Questions))
	}
	if err := t.checkAnswerCount(len(r.Answers)); err != nil {
		return nil, err
	}
	attempts := make([]Attempt, len(r.Answers))
	for i, answer := range r.Answers {
		attempts[i] = Attempt{Answer: answer, Hints: hints, Reveal: hints == 0 && !check.Skipped(answer)}
	}
	result, err := Try(ctx, t, attempts)
	if err != nil {
		return nil, err
	}
	for _, q := range result.Questions {
		if bad := q.unreadable; bad != nil {
			return nil, fault.New(bad.Code, "Question %s. %s", "Вопрос %s. %s", q.Label, bad.Text)
		}
	}
	return result, nil
}

// Try marks a student's attempt at each question of a task. Whatever goes wrong
// with one question is reported in the result, and does not stop the rest.
func Try(ctx context.Context, t *Task, attempts []Attempt) (*CheckResult, error) {
	markings := make([]*marking, len(attempts))
	for i, attempt := range attempts {
		markings[i] = t.beginMarking(ctx, i, attempt)
	}
	result := &CheckResult{Task: t, Warnings: t.reports(t.Warnings)}
	for _, m := range markings {
		q := m.finish(markings)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		result.Questions = append(result.Questions, q)
		result.Warnings = append(result.Warnings, q.warnings...)
		if q.Correct != nil {
			result.Marked++
		}
		if q.Correct != nil && *q.Correct {
			result.Score++
		}
	}
	return result, nil
}

// needQuestions refuses a task that asks nothing.
func (t *Task) needQuestions() error {
	if len(t.Rules.Questions) > 0 {
		return nil
	}
	return fault.New("no-questions",
		"The task has no question with a number for its answer. See who wins from each start with “strateg solve”.",
		"В задаче нет вопросов с числовым ответом. Кто выигрывает из каждой позиции, покажет «strateg solve».",
	).OnPage(locale.T(
		"The task has no question with a number for its answer. The tab “Answers” shows who wins from each start.",
		"В задаче нет вопросов с числовым ответом. Кто выигрывает из каждой позиции, показано на вкладке «Ответы»."))
}

func (t *Task) checkAnswerCount(given int) error {
	if err := t.needQuestions(); err != nil {
		return err
	}
	asked := len(t.Rules.Questions)
	if given == asked {
		return nil
	}
	return fault.New("answer-count",
		`The task has %s, and you gave %s. Give one for each question: several numbers in quotes, as in "100 200", or _ to skip it.`,
		`В задаче %s, а у вас %s. Нужен один ответ на каждый вопрос: несколько чисел — в кавычках, например "100 200"; чтобы пропустить вопрос, поставьте _.`,
		locale.Count(asked, "question|questions", "вопрос|вопроса|вопросов"),
		locale.Count(given, "answer|answers", "ответ|ответа|ответов"))
}

// Errors returns why some answers could not be marked.
func (r *CheckResult) Errors() []fault.Report {
	var errors []fault.Report
	for _, q := range r.Questions {
		if q.Error != nil {
			errors = append(errors, *q.Error)
		}
	}
	return errors
}

// Status returns the exit status that the result calls for.
func (r *CheckResult) Status() fault.Status {
	status := fault.Done
	if r.Score < r.Marked {
		status = fault.Wrong
	}
	for _, err := range r.Errors() {
		status = max(status, err.Status)
	}
	return status
}
