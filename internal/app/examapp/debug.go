package examapp

import (
	"context"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/charset"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/debug"
)

// MaxProgramBytes is the size of the longest program that Debug takes.
const MaxProgramBytes = debug.MaxProgramBytes

// A DebugRequest is a learner's Python program for a task.
type DebugRequest struct {
	Task     *Task
	Program  string // as it is saved or pasted, in any usual encoding
	Question string // the label of the question that it answers; if empty, that is worked out
	Hint     bool   // give positions and lines, but no fix and no answer
}

// Declare declares the parameters of Debug.
func (r *DebugRequest) Declare() param.List {
	program := locale.T("the Python program", "программа на Python")
	question := locale.T("check only the question with this `LABEL`", "проверить только вопрос с номером `LABEL`")
	hint := locale.T("show where to look, but no fix and no answer", "показать, где искать, но без исправления и ответа")
	return param.List{
		param.Text(&r.Program, "program", "", program).NoFlag(),
		param.Text(&r.Question, "question", "", question),
		param.Switch(&r.Hint, "hint", hint),
	}
}

// A DebugResult says whether a program is right, and if not, why.
type DebugResult struct {
	Verdict   debug.Verdict   `json:"verdict"`
	Output    *string         `json:"output,omitempty"` // absent if the program cannot be run
	Questions []debug.Answer  `json:"questions"`        // those that it answers
	Findings  []debug.Finding `json:"findings"`         // the likeliest first; warnings, if it passes
	Fixed     string          `json:"fixed,omitempty"`  // the whole program with every fix
	Warnings  []fault.Report  `json:"warnings"`         // the reader's come first
	Errors    []fault.Report  `json:"errors"`           // why some questions cannot be checked

	Lang    locale.Lang `json:"-"`
	limited bool
	isHint  bool
}

// Debug runs a learner's program, and looks for the cause of a wrong answer.
func Debug(ctx context.Context, r DebugRequest) (*DebugResult, error) {
	t := r.Task
	text, err := programText(r.Program)
	if err != nil {
		return nil, err
	}
	err = t.needQuestions()
	if err != nil {
		return nil, err
	}
	only, err := t.questionLabelled(r.Question)
	if err != nil {
		return nil, err
	}
	result := &DebugResult{Lang: t.Lang, Warnings: t.reports(t.Warnings), Errors: []fault.Report{}, isHint: r.Hint}
	request := debug.Request{Task: t.Rules, Program: text, Hint: r.Hint, Lang: t.Lang}
	for i := range t.Rules.Questions {
		answer, refusal := t.valuesAnswer(ctx, i)
		q := debug.Question{Question: &t.Rules.Questions[i], Label: t.Label(i), Answer: answer}
		switch {
		case refusal != nil && q.Question == only:
			return nil, refusal
		case refusal != nil && only == nil:
			result.Errors = append(result.Errors, *refusal.Report(t.Lang))
		case refusal == nil:
			request.Questions = append(request.Questions, q)
		}
		if q.Question == only {
			request.Only = q.Label
		}
	}

	report, err := debug.Debug(t.work(ctx), request)
	if err != nil {
		return nil, t.Fault(err, fault.Span{})
	}
	result.Verdict, result.Output, result.limited = report.Verdict, report.Output, report.Limited
	result.Questions, result.Findings, result.Fixed = report.Answers, report.Findings, report.Fixed
	return result, nil
}

func programText(saved string) (string, error) {
	if len(saved) > MaxProgramBytes {
		return "", fault.Limit("too-long", "The program is longer than %d KB. Give only the part that solves this task.",
			"Программа длиннее %d КБ. Оставьте только ту часть, которая решает эту задачу.", MaxProgramBytes/1000)
	}
	text, isText := charset.Decode([]byte(saved))
	if !isText {
		return "", fault.New("not-a-program", "The program is not text. Give the .py file, or paste its code.",
			"Программа — не текст. Укажите файл .py или вставьте код из него.")
	}
	if strings.TrimSpace(text) == "" {
		return "", fault.New("empty-input", "No program was given.", "Программа не указана.")
	}
	return text, nil
}

// Status returns the exit status that the result calls for.
func (r *DebugResult) Status() fault.Status {
	status := fault.Done
	switch {
	case r.limited:
		status = fault.Limited
	case r.Verdict == debug.Unsupported:
		status = fault.Refused
	case r.Verdict == debug.Fail:
		status = fault.Wrong
	}
	for _, err := range r.Errors {
		status = max(status, err.Status)
	}
	return status
}
