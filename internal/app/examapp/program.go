package examapp

import (
	"cmp"
	"context"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/tutor/program"
)

// A ProgramRequest asks for the Python program that solves a task.
type ProgramRequest struct{ Task *Task }

// A ProgramResult is a Python program that prints a line for each question.
type ProgramResult struct {
	Program  string         `json:"program"`
	Warnings []fault.Report `json:"warnings"` // the reader's come first
	Errors   []fault.Report `json:"errors"`   // why some lines are "?"

	Lang locale.Lang `json:"-"`
}

// Program writes the program that a candidate should write for a task.
func Program(ctx context.Context, r ProgramRequest) (*ProgramResult, error) {
	t := r.Task
	if err := t.needQuestions(); err != nil {
		return nil, err
	}
	result := &ProgramResult{Lang: t.Lang, Warnings: t.reports(t.Warnings), Errors: []fault.Report{}}
	var (
		questions []program.Question
		failures  []*fault.Error
	)
	for i := range t.Rules.Questions {
		q := program.Question{Question: &t.Rules.Questions[i], Label: t.Label(i)}
		if q.Refusal != nil {
			failures = append(failures, q.Refusal)
		} else if refusal := t.programRefuses(q.Question); refusal != nil {
			failures = append(failures, t.Fault(refusal, q.Span))
		} else if answer, err := t.Solver(ctx, q.Question).Answer(q.Question); err != nil {
			failures = append(failures, t.Fault(err, q.Span))
		} else {
			q.Answer = &answer
			result.Warnings = append(result.Warnings, t.questionWarnings(i, t.doubts(t.Solver(ctx, q.Question), q.Question, answer))...)
		}
		if questions = append(questions, q); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	if len(failures) == len(questions) {
		return nil, failures[0]
	}
	written, err := program.Write(ctx, t.Rules, questions, t.Lang)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if result.Program, result.Errors = written.Text, t.reports(failures); written.Slow {
		slow := fault.New("slow-program", "The game is so large that Python may need minutes or more, and much memory.",
			"Игра так велика, что Python может считать несколько минут или дольше и занять много памяти.")
		result.Warnings = append(result.Warnings, *slow.Report(t.Lang))
	}
	return result, nil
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
