// Package strateg solves the stone games of the Russian informatics exam (tasks
// 19–21) exactly.
//
// [Read] takes a task as a Russian statement or in the rules language, which is
// described in docs/rules.md. [Task.Solve] answers its questions, and
// [Task.Position] lets a program look at any position of its game.
//
// Nothing is guessed. What is not understood, or is too large to solve, gives an
// [Error] that names the cause. The limits are those of the command line.
//
// A task and its positions share tables that fill as they are used. They are for
// one goroutine at a time, and so are the tasks read from one text.
package strateg

import (
	"context"
	"iter"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Language is the language of messages.
type Language string

// The languages. Any other value means English.
const (
	English Language = "en"
	Russian Language = "ru"
)

// A Task is a game and the questions asked about it.
type Task struct {
	task   *examapp.Task
	solved *examapp.SolvedTask // nil until Solve has finished
	solver *solve.Solver       // of positions; nil until one is asked for
}

// Read reads a text that holds one task.
func Read(text string, lang Language) (*Task, error) {
	tasks, err := read(text, lang)
	if err != nil {
		return nil, err
	}
	if len(tasks) > 1 {
		several := fault.New("several-tasks",
			"The text holds several tasks. Read it with ReadAll.",
			"В тексте несколько задач. Прочитайте его функцией ReadAll.")
		return nil, newError(several, tasks[0].Lang)
	}
	return accept(tasks[0])
}

// ReadAll yields each task of a text, or for one that is refused, its error.
func ReadAll(text string, lang Language) iter.Seq2[*Task, error] {
	return func(yield func(*Task, error) bool) {
		tasks, err := read(text, lang)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, task := range tasks {
			if !yield(accept(task)) {
				return
			}
		}
	}
}

// read returns at least one task, or an error.
func read(text string, lang Language) ([]*examapp.Task, error) {
	request := examapp.TaskRequest{Files: []examapp.File{{Data: []byte(text)}}, Lang: locale.EN}
	if lang == Russian {
		request.Lang = locale.RU
	}
	tasks, err := examapp.ReadTasks(context.Background(), request)
	if err != nil {
		return nil, newError(fault.From(err), request.Lang)
	}
	return tasks, nil
}

func accept(task *examapp.Task) (*Task, error) {
	if task.Refusal() != nil {
		return nil, newError(task.Refusal(), task.Lang)
	}
	return &Task{task: task}, nil
}

// Rules returns the task as it was understood, in the rules language.
func (t *Task) Rules() string { return t.task.Rules.String() }

// Warnings returns the doubts about how the text was read. Show them to the user
// with the answers.
func (t *Task) Warnings() []*Error {
	var warnings []*Error
	for _, warning := range t.task.Warnings {
		warnings = append(warnings, newError(warning, t.task.Lang))
	}
	return warnings
}

// Solve returns an answer for each question, in order. A question that is refused
// or too large has its error in its Answer, so the only error here is the context's.
func (t *Task) Solve(ctx context.Context) ([]Answer, error) {
	if len(t.task.Rules.Questions) == 0 {
		return nil, nil
	}
	if t.solved == nil {
		solved := examapp.SolveTask(ctx, t.task)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		t.solved = solved
	}
	var answers []Answer
	for _, question := range t.solved.Questions {
		answers = append(answers, Answer{question: question, lang: t.task.Lang})
	}
	return answers, nil
}

// An Answer is the answer to one question, or the reason why there is none.
type Answer struct {
	question examapp.SolvedQuestion
	lang     locale.Lang
}

// Label returns the question's label, such as "19", or else its number in the task.
func (a Answer) Label() string { return a.question.Label }

// Numbers returns the numbers for the exam form. There are none, and no error, if
// no value fits. To "who wins?" they are 1, 2 or, for a draw, 0 for each start.
func (a Answer) Numbers() ([]int64, error) {
	if a.question.Error != nil {
		return nil, &Error{report: *a.question.Error, lang: a.lang}
	}
	return slices.Clone(a.question.Answer), nil
}

// Warnings returns the doubts about the answer, such as a second reading of the question.
func (a Answer) Warnings() []*Error {
	var warnings []*Error
	for _, report := range a.question.Warnings {
		warnings = append(warnings, &Error{report: report, lang: a.lang})
	}
	return warnings
}

// An Error is a refusal, a limit that was reached, or a warning.
type Error struct {
	report fault.Report
	lang   locale.Lang
}

func newError(cause *fault.Error, lang locale.Lang) *Error {
	return &Error{report: *cause.Report(lang), lang: lang}
}

// Error returns the message, with the place in the text if it has one.
func (e *Error) Error() string { return e.report.Describe(e.lang) }

// Code names the kind of error, as the JSON of the command line does: "syntax",
// "endless-game". Codes stay the same between releases; messages may not.
func (e *Error) Code() string { return e.report.Code }

// Place returns where in the text the cause lies, counting from 1, or zeros.
func (e *Error) Place() (line, column int) { return e.report.Line, e.report.Column }
