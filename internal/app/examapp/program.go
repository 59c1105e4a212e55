package examapp

import (
	"cmp"
	"context"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/program"
)

// A ProgramRequest asks for the Python program that solves a task.
type ProgramRequest struct {
	Task  *Task
	Style program.Style // short, unless another is given
}

// Declare declares the parameters of Program.
func (r *ProgramRequest) Declare() param.List {
	help := locale.T("`short|full`: one function that counts moves down, or a function for each idea",
		"`short|full`: одна функция с обратным счётом ходов или по функции на каждое понятие")
	styles := []string{string(program.Short), string(program.Full)}
	return param.List{param.Choice(&r.Style, "style", program.Short, styles, help)}
}

// A ProgramResult is a Python program that prints a line for each question.
type ProgramResult struct {
	Program  string         `json:"program"`
	Style    program.Style  `json:"style"`    // full, if the short one cannot express the task
	Warnings []fault.Report `json:"warnings"` // the reader's come first
	Errors   []fault.Report `json:"errors"`   // why some lines are "?"

	Lang locale.Lang `json:"-"`
}

// Program writes the program that a candidate should write for a task.
func Program(ctx context.Context, r ProgramRequest) (*ProgramResult, error) {
	t := r.Task
	err := t.needQuestions()
	if err != nil {
		return nil, err
	}
	result := &ProgramResult{Lang: t.Lang, Warnings: t.reports(t.Warnings)}
	var questions []program.Question
	var failures []*fault.Error
	for i := range t.Rules.Questions {
		q := program.Question{Question: &t.Rules.Questions[i], Label: t.Label(i)}
		answer, refusal := t.valuesAnswer(ctx, i)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if refusal != nil {
			failures = append(failures, refusal)
		} else {
			q.Answer = &answer
			doubts := t.doubts(t.Solver(ctx, q.Question), q.Question, answer)
			result.Warnings = append(result.Warnings, t.questionWarnings(i, doubts)...)
		}
		questions = append(questions, q)
	}
	if len(failures) == len(questions) {
		return nil, failures[0]
	}

	written, err := program.Write(t.work(ctx), t.Rules, questions, cmp.Or(r.Style, program.Short), t.Lang)
	if err != nil {
		return nil, t.Fault(err, fault.Span{})
	}
	result.Program, result.Style = written.Text, written.Style
	result.Errors = t.reports(failures)
	if written.Slow {
		slow := fault.New("slow-program", "The game is so large that Python may need minutes or more, and much memory.",
			"Игра так велика, что Python может считать несколько минут или дольше и занять много памяти.")
		result.Warnings = append(result.Warnings, *slow.Report(t.Lang))
	}
	return result, nil
}

// valuesAnswer answers a question that asks for starting values. Programs and
// workbooks search through such values, so they serve no other question.
func (t *Task) valuesAnswer(ctx context.Context, index int) (solve.Answer, *fault.Error) {
	q := &t.Rules.Questions[index]
	if q.Refusal != nil {
		return solve.Answer{}, q.Refusal
	}
	if q.AsksWhoWins() {
		return solve.Answer{}, t.Fault(fault.New("not-supported",
			"Question %s asks who wins. Programs and spreadsheets are only for questions that ask for starting values.",
			"В вопросе %s спрашивается, кто выигрывает. Программы и таблицы — только для вопросов о начальных значениях.",
			t.Label(index)), q.Span)
	}
	answer, err := t.Solver(ctx, q).Answer(q)
	if err != nil {
		return answer, t.Fault(err, q.Span)
	}
	return answer, nil
}

// Document shows the program and its warnings.
func (r *ProgramResult) Document() doc.Document {
	d := doc.Document{Lang: r.Lang}
	for _, warning := range r.Warnings {
		d.Add(doc.Note{Kind: doc.Warning, Text: doc.P(warning.Describe(r.Lang))})
	}
	d.Add(doc.Code{Language: "python", Text: r.Program})
	return d
}

// hasSeveralPicks reports whether an answer is more than the values picked once.
func hasSeveralPicks(q *rules.Question) bool { return len(q.Then) > 0 || q.HasTotal() }
