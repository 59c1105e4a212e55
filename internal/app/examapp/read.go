package examapp

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/statement"
	"github.com/strateg/strateg/internal/stones/statement/propose"
)

// readStatements reads prose. It returns at least one task, each with its Rules
// (checked), Warnings and Span, and with Statement set.
func readStatements(ctx context.Context, text intake.Text) []*Task {
	var tasks []*Task
	found, _ := statement.ReadContext(ctx, text.Content) // the caller looks at the context itself
	for _, read := range found {
		task := &Task{Rules: read.Rules, Warnings: read.Warnings, Span: read.Span, Statement: true, Sentences: read.Sentences}
		if text.Recognised {
			distrustNumbers(task)
		}
		tasks = append(tasks, task)
	}
	if tasks == nil {
		task := refusedFile("", fault.New("no-task", "No game task was found in this text.", "В этом тексте не найдена задача об игре."))
		task.Statement = true
		tasks = append(tasks, task)
	}
	return tasks
}

// distrustNumbers refuses a task from a picture if its numbers disagree: one of
// them is more likely misread than misprinted, and nothing tells which.
func distrustNumbers(task *Task) {
	task.Warnings = slices.DeleteFunc(task.Warnings, func(warning *fault.Error) bool {
		if !statement.IsConflict(warning) {
			return false
		}
		refusal := *warning
		refusal.Text = locale.T("The numbers of this task disagree, so one may have been misread from the picture. Check them and give the task as text.",
			"Числа в условии не согласуются: возможно, одно из них неверно распознано на снимке. Проверьте их и введите условие текстом.")
		task.Rules.Refusals = append(task.Rules.Refusals, &refusal)
		task.unsure = append(task.unsure, propose.Unread{Span: refusal.Place.Span, MayBeRule: true})
		return true
	})
}
