package app

import (
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
)

// readStatements reads prose. It returns at least one task, each with its Rules
// (checked), Warnings and Span, and with Statement set.
func readStatements(intake.Text) []*Task {
	task := refusedFile("", fault.New("no-task", "No game task was found in this text.", "В этом тексте не найдена задача об игре."))
	task.Statement = true
	return []*Task{task}
}
