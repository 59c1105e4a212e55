package examapp

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A SolveResult holds the answers to tasks.
type SolveResult struct {
	Tasks []*SolvedTask `json:"tasks"`
}

// A SolvedTask is a task's answers, or why it is refused.
type SolvedTask struct {
	File       string           `json:"file,omitempty"`
	Source     intake.Kind      `json:"source,omitempty"`     // the kind of file, unless it is plain text
	Recognised bool             `json:"recognised,omitempty"` // it was read from a picture
	Rules      string           `json:"rules"`                // with an Error, the rules so far
	Warnings   []fault.Report   `json:"warnings"`
	Questions  []SolvedQuestion `json:"questions"`
	Starts     []StartRow       `json:"starts,omitempty"` // of a task with no question
	Error      *fault.Report    `json:"error,omitempty"`
	Account

	Task *Task `json:"-"`
}

// A SolvedQuestion is an answer, or why there is none.
type SolvedQuestion struct {
	Label     string        `json:"label"`
	Answer    []int64       `json:"answer,omitzero"`
	Values    []Value       `json:"values,omitzero"`
	Truncated bool          `json:"truncated,omitempty"`
	Joined    bool          `json:"joined,omitempty"` // the numbers are written with nothing between them
	Error     *fault.Report `json:"error,omitempty"`

	// A question on who wins has these in place of Values, with an item for each start.
	Moves  [][]WinningMove `json:"moves,omitempty"` // the first player's winning first moves, best first
	Starts []SolvedStart   `json:"starts,omitempty"`

	Verdicts []solve.Verdict `json:"-"`
	Question *rules.Question `json:"-"`
	Game     *rules.Game     `json:"-"` // nil if the question is refused
	Fits     solve.Set       `json:"-"`
	Warnings []fault.Report  `json:"-"` // those of the task's that are about this question
}

// A Value is a value of the unknown, or a pair of values of two.
type Value []int64

// MarshalJSON writes a number, or a list for a pair.
func (v Value) MarshalJSON() ([]byte, error) {
	if len(v) == 1 {
		return json.Marshal(v[0])
	}
	return json.Marshal([]int64(v))
}

// Solve reads tasks and answers their questions. What is refused or past a limit
// is reported in the result, and does not stop the rest.
func Solve(ctx context.Context, r TaskRequest) (*SolveResult, error) {
	r.Meter = meter.For(ctx, r.Meter)
	tasks, err := ReadTasks(ctx, r)
	if err != nil && len(tasks) == 0 {
		return nil, err
	} else if err != nil {
		refused := refusedFile("", fault.From(err))
		refused.Lang = tasks[0].Lang
		tasks = []*Task{refused}
	}
	result := &SolveResult{}
	for i, task := range tasks {
		solved := SolveTask(ctx, task)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if len(r.Files) > 1 && !r.Join {
			solved.File = task.File
		}
		result.Tasks = append(result.Tasks, solved)
		task.solver = nil // frees its tables
		r.Meter.Progress(i+1, len(tasks))
	}
	return result, nil
}

// SolveTask answers the questions of a task that has been read.
func SolveTask(ctx context.Context, t *Task) *SolvedTask {
	solved := &SolvedTask{Task: t, Warnings: t.reports(t.Warnings), Questions: []SolvedQuestion{}}
	solved.Error = t.Refusal().Report(t.Lang)
	solved.Account = t.account()
	if t.Text.Kind != intake.Plain {
		solved.Source, solved.Recognised = t.Text.Kind, t.Text.Recognised
	}
	if t.HasDraft() {
		solved.Rules = t.Rules.String()
	}
	if solved.Error != nil {
		return solved
	}
	t.addOwnSteps()
	if len(t.Rules.Questions) == 0 {
		solved.tabulate(ctx)
	}
	for i := range t.Rules.Questions {
		question := t.answer(ctx, i)
		solved.Questions = append(solved.Questions, question)
		solved.Warnings = append(solved.Warnings, question.Warnings...)
	}
	solved.noteExhaustion()
	return solved
}

// HasDraft reports whether there are rules worth printing. Rules with a mistake
// are better mended in the user's own file.
func (t *Task) HasDraft() bool {
	return t.Refusal() == nil || t.Statement && len(t.Rules.Moves)+len(t.Rules.End)+len(t.Rules.Start) > 0
}

// Label returns a question's label, or its number in the task if it has none.
func (t *Task) Label(question int) string {
	if label := t.Rules.Questions[question].Label; label != "" {
		return label
	}
	return wording.Numbers([]int64{int64(question + 1)}, "")
}

func (t *Task) answer(ctx context.Context, index int) SolvedQuestion {
	q := &t.Rules.Questions[index]
	solved := SolvedQuestion{Label: t.Label(index), Question: q, Error: q.Refusal.Report(t.Lang)}
	if q.Refusal != nil {
		return solved
	}
	if solve.Afford(t.work(ctx), t.Rules) != nil {
		solved.Error = t.Fault(solve.ErrSpent, q.Span).Report(t.Lang)
		return solved
	}
	solver := t.Solver(ctx, q)
	solved.Game = solver.Game()
	answer, err := solver.Answer(q)
	if err != nil {
		solved.Error = t.Fault(err, q.Span).Report(t.Lang)
		return solved
	}
	solved.Answer = answer.Form
	solved.Joined = q.Joined
	if q.AsksWhoWins() {
		solved.addVerdicts(t.Words(solved.Game), answer.Starts)
	} else {
		solved.addValues(answer)
	}
	for _, doubt := range t.doubts(solver, q, answer) {
		doubt.Text = locale.T("Question %s: %s", "Вопрос %s: %s", solved.Label, doubt.Text)
		solved.Warnings = append(solved.Warnings, *t.Fault(doubt, q.Span).Report(t.Lang))
	}
	return solved
}

// addValues fills in the values that fit.
func (q *SolvedQuestion) addValues(answer solve.Answer) {
	values, truncated := answer.Values()
	q.Fits = answer.Fits
	q.Truncated = truncated
	q.Values = make([]Value, len(values))
	for i, value := range values {
		q.Values[i] = value
	}
}

// doubts returns the warnings about an answer.
func (t *Task) doubts(solver *solve.Solver, q *rules.Question, answer solve.Answer) []*fault.Error {
	var doubts []*fault.Error
	warn := func(code, en, ru string, args ...any) { doubts = append(doubts, fault.New(code, en, ru, args...)) }
	words := t.Words(solver.Game())
	if q.AsksWhoWins() {
		return verdictDoubts(words, q, answer)
	}
	switch fits := words.Set(answer.Fits, 12); {
	case answer.Count == 0 && q.Else == nil && q.Pick != rules.Count:
		warn("no-answer", "no value fits. Check the task for a slip.", "ни одно значение не подходит. Проверьте, нет ли в условии опечатки.")
	case answer.Count == 0: // the question says what to write then
	case answer.Count < q.N || q.Pick == rules.Extremes && answer.Count == 1:
		warn("fewer-answers", "fewer values fit than it asks for: only %s.", "подходит меньше значений, чем требуется: только %s.", fits)
	case q.Pick == rules.Any && q.HasTotal() && answer.Count > q.N:
		warn("two-readings",
			"more values fit than it asks for: %s. The answer is made of the least; its author may have meant others, or all.",
			"подходит больше значений, чем требуется: %s. Ответ составлен из наименьших; автор мог иметь в виду другие или все.", fits)
	case q.Pick == rules.Any && answer.Count > q.N:
		warn("more-answers", "more values fit than it asks for: %s. The answer takes the least.",
			"подходит больше значений, чем требуется: %s. В ответ взяты наименьшие.", fits)
	case q.Pick == rules.Any && answer.Fits.Partial && answer.Count != expr.Infinity:
		warn("more-answers", "the range has no upper end, so greater values may fit too.", "у диапазона нет верхней границы, так что могут подойти и большие значения.")
	}
	for _, reading := range q.Maybe {
		other := *q
		other.Where = reading.Where
		differing, err := solver.Answer(&other)
		if err == nil && slices.Equal(differing.Form, answer.Form) {
			continue
		}
		meaning := reading.Note
		gives := locale.T("no value fits", "ни одно значение не подходит")
		if meaning == (locale.Text{}) {
			meaning = locale.Text{En: words.Condition(reading.Where), Ru: words.Condition(reading.Where)}
		}
		if err != nil {
			gives = locale.T("the answer may differ", "ответ может быть другим")
		} else if len(differing.Form) > 0 {
			gives = locale.T("the answer is %s", "ответ — %s", wording.Numbers(differing.Form, " "))
		}
		warn("two-readings", "the words can be read in two ways, and the usual one is taken. If they mean that %s, then %s.",
			"формулировку можно понять двояко; взято обычное прочтение. Если имеется в виду, что %s, то %s.", meaning, gives)
	}
	return doubts
}

// Errors returns all that was refused or past a limit.
func (r *SolveResult) Errors() []fault.Report {
	var errors []fault.Report
	for _, task := range r.Tasks {
		errors = append(errors, task.Errors()...)
	}
	return errors
}

// Errors returns all that was refused or past a limit in the task.
func (s *SolvedTask) Errors() []fault.Report {
	errors := s.Task.reports(s.Task.Rules.Refusals)
	if len(errors) == 0 && s.Error != nil {
		errors = append(errors, *s.Error)
	}
	for _, q := range s.Questions {
		if q.Error != nil {
			errors = append(errors, *q.Error)
		}
	}
	return errors
}

// Status returns the exit status that the result calls for.
func (r *SolveResult) Status() fault.Status {
	status := fault.Done
	for _, err := range r.Errors() {
		status = max(status, err.Status)
	}
	return status
}
