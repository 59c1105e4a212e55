package web

import (
	"context"
	"html/template"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
)

// A trial is a student's own go at the questions of a task.
type trial struct {
	Questions     []trialQuestion
	Problem       *fault.Report
	Score, Marked int
	Hinted        bool
	Revealed      bool
}

type trialQuestion struct {
	ID, Label, Text, Given string
	Mark                   string // "right", "wrong", or empty
	Feedback               template.HTML
	Problem                *fault.Report
}

// Solved reports whether every answer is right.
func (t *trial) Solved() bool { return t.Score == len(t.Questions) }

// tryAnswers marks the fields named answer. The right answers stay out of the
// page unless the field do is "reveal"; "hint" adds help with the empty ones.
func (r *request) tryAnswers(ctx context.Context, task *examapp.Task) (t *trial) {
	t = &trial{Hinted: r.text("do", "") == "hint", Revealed: r.text("do", "") == "reveal"}
	given := make([]string, len(task.Rules.Questions))
	copy(given, r.form["answer"])
	for i := range task.Rules.Questions {
		q := &task.Rules.Questions[i]
		asked := trialQuestion{ID: questionID(i), Label: task.Label(i), Given: strings.TrimSpace(given[i]), Problem: q.Refusal.Report(r.lang)}
		if q.Refusal == nil {
			asked.Text = task.Words(task.Rules.Game(q)).Question(q)
		}
		t.Questions = append(t.Questions, asked)
	}
	if !t.Hinted && !t.Revealed && strings.TrimSpace(strings.Join(given, "")) == "" {
		if r.form.Has("do") {
			t.Problem = r.report(badParameter("Type an answer first, or ask for a hint.", "Сначала впишите ответ или попросите подсказку."))
		}
		return t
	}
	checked, err := examapp.Check(ctx, examapp.CheckRequest{Task: task, Answers: given, Hint: !t.Revealed})
	if t.Problem = r.report(err); err != nil {
		return t
	}
	t.Score, t.Marked = checked.Score, checked.Marked
	for i, q := range checked.Questions {
		helpedAbove := slices.ContainsFunc(t.Questions[:i], func(above trialQuestion) bool { return above.Mark != "right" && above.Feedback != "" })
		t.Questions[i].mark(r, q, t.Hinted, helpedAbove)
	}
	if t.Revealed {
		solved := examapp.SolveTask(ctx, task)
		for i, q := range solved.Questions {
			if shown := &t.Questions[i]; shown.Mark == "" && q.Error == nil {
				shown.Feedback = blocksHTML(r.lang, without(q.Blocks(task), shown.Text))
			}
		}
	}
	return t
}

func (shown *trialQuestion) mark(r *request, q examapp.CheckedQuestion, hinted, folded bool) {
	if q.Error != nil {
		shown.Problem = q.Error
		return
	}
	if q.Correct != nil && *q.Correct {
		shown.Mark = "right"
	} else if q.Correct != nil {
		shown.Mark = "wrong"
	}
	if q.Correct == nil && !hinted {
		return
	}
	blocks := without(q.Blocks(r.lang), shown.Text)
	if folded {
		blocks = foldMethod(blocks)
	}
	shown.Feedback = blocksHTML(r.lang, blocks)
}

// foldMethod folds the numbered steps of a hint under the words that introduce
// them: they begin as those of the question above.
func foldMethod(blocks []doc.Block) []doc.Block {
	for i := 1; i < len(blocks); i++ {
		lead, _ := blocks[i-1].(doc.Paragraph)
		if steps, _ := blocks[i].(doc.List); steps.Numbered && lead != nil {
			return slices.Replace(blocks, i-1, i+1, doc.Block(doc.Details{Summary: strings.TrimSuffix(lead.String(), ":"), Blocks: []doc.Block{steps}}))
		}
	}
	return blocks
}

// without drops a question's wording from the start of blocks, since the form shows it.
func without(blocks []doc.Block, wording string) []doc.Block {
	first, _ := blocks[0].(doc.Paragraph)
	if len(first) == 0 || first[0].Text != wording {
		return blocks
	}
	if rest := slices.DeleteFunc(slices.Clone(first[1:]), func(run doc.Run) bool { return run.Text == "\n" }); len(rest) > 0 {
		return slices.Concat([]doc.Block{rest}, blocks[1:])
	}
	return blocks[1:]
}
