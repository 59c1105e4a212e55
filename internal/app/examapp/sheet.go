package examapp

import (
	"context"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/workbook"
)

// A SheetResult is a workbook that solves a task, and how to build it by hand.
type SheetResult struct {
	File     string          `json:"file"` // where the front has saved it
	Steps    []workbook.Step `json:"steps"`
	Warnings []fault.Report  `json:"warnings"`
	Errors   []fault.Report  `json:"errors"` // why some questions are not in it

	Lang locale.Lang `json:"-"`
	book *workbook.Workbook
}

// Sheet solves a task by the spreadsheet method.
func Sheet(ctx context.Context, t *Task) (*SheetResult, error) {
	err := t.needQuestions()
	if err != nil {
		return nil, err
	}
	var questions []workbook.Question
	var failures []*fault.Error
	for i := range t.Rules.Questions {
		answer, refusal := t.valuesAnswer(ctx, i)
		if refusal != nil {
			failures = append(failures, refusal)
		} else {
			questions = append(questions, workbook.Question{Question: &t.Rules.Questions[i], Label: t.Label(i), Answer: answer})
		}
	}
	if len(questions) == 0 {
		return nil, failures[0]
	}
	book, err := workbook.Write(t.work(ctx), t.Rules, questions, t.Lang)
	if err != nil {
		return nil, t.Fault(err, fault.Span{})
	}
	return &SheetResult{
		Steps:    book.Steps,
		Warnings: t.reports(t.Warnings),
		Errors:   t.reports(append(failures, book.LeftOut...)),
		Lang:     t.Lang,
		book:     book,
	}, nil
}

// Workbook returns the .xlsx file.
func (r *SheetResult) Workbook() []byte { return r.book.File() }

// Document shows the steps.
func (r *SheetResult) Document() doc.Document {
	d := doc.Document{Lang: r.Lang}
	if r.File != "" {
		d.Add(doc.T(r.Lang, "The workbook is saved as %s. Change the goal in its cell B1, and the answers change.",
			"Таблица сохранена в файле %s. Измените цель в ячейке B1 — изменятся ответы.", r.File))
	}
	d.Add(doc.Heading{Level: 2, Text: r.Lang.T("How to build it by hand", "Как построить её самому")})
	for i, step := range r.Steps {
		d.Add(doc.T(r.Lang, "**Step %d.** %s", "**Шаг %d.** %s", i+1, step.Text))
		if step.Formula != "" {
			d.Add(doc.Code{Text: step.Formula})
		}
	}
	return d
}
