package examapp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// A CheckRequest is a student's answers to a task.
type CheckRequest struct {
	Task *Task

	// Answers has one for each question, as typed; "_" or a blank skips one. With
	// Hint there may be none at all.
	Answers []string
	Hint    bool // help, and keep the right answers out of the result
}

// A CheckResult holds the marks.
type CheckResult struct {
	Questions []CheckedQuestion `json:"questions"`
	Score     int               `json:"score"`  // right answers
	Marked    int               `json:"marked"` // right or wrong
	Warnings  []fault.Report    `json:"warnings"`

	Task *Task `json:"-"`
}

// A CheckedQuestion is the mark of one answer.
type CheckedQuestion struct {
	Label   string  `json:"label"`
	Given   []int64 `json:"given,omitzero"`
	Correct *bool   `json:"correct"` // null if skipped, or with an Error

	Mistakes     []check.Code  `json:"mistakes"`
	Feedback     []string      `json:"feedback,omitempty"` // for each of the mistakes
	Refutation   *string       `json:"refutation"`         // null unless wrong, and in a hint
	Lines        []PlayedLine  `json:"lines,omitempty"`    // those of the refutation
	OtherReading string        `json:"other_reading,omitempty"`
	Answer       []int64       `json:"answer,omitzero"` // left out if skipped, and in a hint
	Hints        []string      `json:"hints,omitempty"`
	Error        *fault.Report `json:"error,omitempty"`

	asked    string
	passages []check.Passage
	warnings []fault.Report
}

// A PlayedLine is the positions of a line of play, from the start.
type PlayedLine []Value

// Check marks a student's answers. A question that is refused or past a limit is
// reported in the result, and does not stop the rest.
func Check(ctx context.Context, r CheckRequest) (*CheckResult, error) {
	t := r.Task
	if r.Hint && len(r.Answers) == 0 {
		r.Answers = make([]string, len(t.Rules.Questions))
	}
	answers, err := t.readAnswers(r.Answers)
	if err != nil {
		return nil, err
	}
	result := &CheckResult{Task: t, Warnings: t.reports(t.Warnings)}
	for i, given := range answers {
		q := t.checkAnswer(ctx, i, given, r.Hint)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		result.Questions, result.Warnings = append(result.Questions, q), append(result.Warnings, q.warnings...)
		if q.Correct != nil {
			if result.Marked++; *q.Correct {
				result.Score++
			}
		}
	}
	return result, nil
}

// needQuestions refuses a task that asks nothing.
func (t *Task) needQuestions() error {
	if len(t.Rules.Questions) > 0 {
		return nil
	}
	return fault.New("no-questions", "The task has no question with a number for its answer. See who wins from each start with “strateg solve”.",
		"В задаче нет вопросов с числовым ответом. Кто выигрывает из каждой позиции, покажет «strateg solve».")
}

// readAnswers returns the numbers of each answer, and nil for one that is skipped.
func (t *Task) readAnswers(texts []string) ([][]int64, error) {
	if err := t.needQuestions(); err != nil {
		return nil, err
	}
	if asked := len(t.Rules.Questions); len(texts) != asked {
		return nil, fault.New("answer-count",
			`The task has %s, and you gave %s. Give one for each question: several numbers in quotes, as in "7 13", or _ to skip it.`,
			`В задаче %s, а у вас %s. Нужен один ответ на каждый вопрос: несколько чисел — в кавычках, например "7 13"; чтобы пропустить вопрос, поставьте _.`,
			locale.Count(asked, "question|questions", "вопрос|вопроса|вопросов"), locale.Count(len(texts), "answer|answers", "ответ|ответа|ответов"))
	}
	answers := make([][]int64, len(texts))
	for i, text := range texts {
		if check.Skipped(text) {
			continue
		}
		var err error
		if answers[i], err = check.Parse(text); err != nil {
			bad := fault.From(err)
			return nil, fault.New(bad.Code, "Question %s. %s", "Вопрос %s. %s", t.Label(i), bad.Text)
		}
	}
	return answers, nil
}

func (t *Task) checkAnswer(ctx context.Context, index int, given []int64, hint bool) CheckedQuestion {
	q := &t.Rules.Questions[index]
	checked := CheckedQuestion{Label: t.Label(index), Given: given, Mistakes: []check.Code{}}
	if given == nil && !hint {
		return checked
	} else if q.Refusal != nil {
		checked.Error = q.Refusal.Report(t.Lang)
		return checked
	}
	if refusal := t.checkRefuses(q); refusal != nil {
		checked.Error = t.Fault(refusal, q.Span).Report(t.Lang)
		return checked
	}
	solver := t.Solver(ctx, q)
	words := t.Words(solver.Game())
	checked.asked = words.Question(q)
	key, err := check.NewKey(solver, q)
	var mark check.Mark
	if err == nil && given != nil {
		key.AnyOrder = q.Unordered
		mark, err = key.Mark(ctx, given)
	}
	switch {
	case err != nil:
		checked.Error = t.Fault(err, q.Span).Report(t.Lang)
		return checked
	case given == nil:
		checked.Hints = key.Method(t.Lang)
		return checked
	}

	checked.Correct = &mark.Correct
	for _, mistake := range mark.Mistakes {
		checked.Mistakes, checked.Feedback = append(checked.Mistakes, mistake.Code), append(checked.Feedback, mistake.Feedback.In(t.Lang))
	}
	if reading := mark.Reading; reading != nil {
		checked.OtherReading = cmp.Or(reading.Note.In(t.Lang), words.Condition(reading.Where))
	}
	if hint && !mark.Correct {
		checked.Hints = append([]string{key.Hint(mark.Refutation, t.Lang)}, key.Method(t.Lang)...)
		return checked
	}
	checked.Answer = key.Answer.Form
	checked.warnings = t.questionWarnings(index, slices.DeleteFunc(t.doubts(solver, q, key.Answer), func(doubt *fault.Error) bool {
		return doubt.Code == "two-readings" && mark.Reading != nil // the mark says so already
	}))
	if !mark.Correct {
		checked.refute(key.Explain(mark.Refutation, t.Lang), solver.Game(), mark.Refutation)
	}
	return checked
}

// questionWarnings names the question in each of the doubts about its answer.
func (t *Task) questionWarnings(index int, doubts []*fault.Error) []fault.Report {
	var warnings []fault.Report
	for _, doubt := range doubts {
		doubt.Text = locale.T("Question %s: %s", "Вопрос %s: %s", t.Label(index), doubt.Text)
		warnings = append(warnings, *t.Fault(doubt, t.Rules.Questions[index].Span).Report(t.Lang))
	}
	return warnings
}

func (q *CheckedQuestion) refute(passages []check.Passage, game *rules.Game, r *check.Refutation) {
	var text []string
	for _, passage := range passages {
		text = slices.Concat(text, []string{passage.Text}, passage.Lines)
	}
	q.passages, q.Refutation = passages, new(strings.Join(text, "\n"))
	for _, reason := range r.Reasons {
		origin, _ := game.Place(r.Start...) // there are no reasons without it
		for _, line := range reason.Lines {
			played := PlayedLine{game.Values(origin)}
			for _, step := range line.Steps {
				played = append(played, game.Values(step.To))
			}
			q.Lines = append(q.Lines, played)
		}
	}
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
