// Package examapp holds the use cases of the exam games: reading a task, and
// solving, explaining, checking and playing it.
package examapp

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/statement"
	"github.com/strateg/strateg/internal/stones/statement/propose"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A File is the content of a TASK argument or of an upload.
type File struct {
	Name string // for messages; may be empty
	Data []byte
	Err  error // why it could not be read, if so
}

// A TaskRequest names exam tasks, as statements or rules in files of any kind.
type TaskRequest struct {
	Files  []File
	Join   bool         // the files are parts of one text
	Number int          // picks one task, counting from 1; 0 takes all
	Tools  intake.Tools // for pictures and unusual PDF files; the front hands them in

	// Accept takes the first proposal of a task that cannot be read outright. Failing that,
	// Confirm, if it is not nil, may ask the user and call Task.Accept.
	Accept  bool
	Confirm func(*Task)

	Lang       locale.Lang  // the user's choice; if empty, Russian for a Russian statement
	SystemLang locale.Lang  // the last resort
	Meter      *meter.Meter // may be nil; it is told of the pages read and the tasks solved
}

// A Task is a task that has been read. It is not safe for concurrent use.
type Task struct {
	Rules    *rules.Task // only a draft if it has Refusals
	Warnings []*fault.Error
	Lang     locale.Lang
	Meter    *meter.Meter // shared by the tasks of a file; nil has the usual limits

	File      string
	Text      intake.Text // all that the file says; spans point into it
	Span      fault.Span  // of this task
	Statement bool        // it was read from prose, not from rules

	Sentences []statement.Sentence // of the prose, with what became of each
	Proposals []propose.Proposal   // readings of what was not read outright, likeliest first
	Confirmed *propose.Proposal    // the reading that the user has confirmed, which Rules now are
	Doubts    []layout.Doubt       // the doubtful words of a picture that matter to it
	Declined  bool                 // the user has seen the proposals

	alone     bool             // no other task was found in the text
	unsure    []propose.Unread // words that any reading must mark
	source    *fault.Source
	solver    *solve.Solver // the last one used
	exhausted *int64        // how many tasks of the file have run out of steps
}

// ReadTasks reads the tasks of the files. A file or task that is refused stands
// in the result with its Refusals, so the result is never empty.
func ReadTasks(ctx context.Context, r TaskRequest) ([]*Task, error) {
	tasks, err := r.readFiles(ctx)
	if err != nil {
		return nil, err
	}
	lang := cmp.Or(r.Lang, languageOf(tasks), r.SystemLang, locale.EN)
	for _, task := range tasks {
		task.Lang = lang
	}
	switch {
	case len(tasks) == 0:
		return nil, fault.New("empty-input", "No task was given.", "Задача не указана.")
	case r.Number == 0 || len(tasks) == 1 && tasks[0].Text.Content == "":
		r.offerProposals(ctx, tasks)
		return tasks, nil
	case r.Number < 0 || r.Number > len(tasks):
		return tasks, fault.New("no-such-task", "There is no task number %d: game tasks are counted from 1, and %d were found.",
			"Задачи номер %d нет: игровые задачи нумеруются с 1, а найдено их %d.", r.Number, len(tasks))
	}
	tasks = tasks[r.Number-1 : r.Number]
	r.offerProposals(ctx, tasks)
	return tasks, nil
}

// ReadTask reads the one task that a command is about. Without an error it has a
// game, though single questions may be refused. With one, the task is still
// returned if any was found, for its language.
func ReadTask(ctx context.Context, r TaskRequest) (*Task, error) {
	tasks, err := ReadTasks(ctx, r)
	if len(tasks) == 0 {
		return nil, err
	}
	if err != nil {
		return tasks[0], err
	}
	return OnlyTask(tasks)
}

// OnlyTask returns the one task of those that were read, as ReadTask does.
func OnlyTask(tasks []*Task) (*Task, error) {
	task := tasks[0]
	switch {
	case len(tasks) > 1:
		return task, severalTasks(len(tasks))
	case task.Refusal() != nil:
		return task, task.withAdvice(task.Refusal())
	case task.Rules.Game(nil) == nil:
		return task, task.Rules.Questions[0].Refusal
	}
	task.spellOutRules()
	return task, nil
}

func severalTasks(found int) *fault.Error {
	count := locale.Count(found, "task|tasks", "задача|задачи|задач")
	return fault.New("several-tasks", "There are %s here. Choose one, as in --task 1.", "Здесь %s. Выберите одну, например --task 1.", count).
		OnPage(locale.T("There are %s here. Leave only the one that you need.", "Здесь %s. Оставьте только нужную.", count))
}

func refusedFile(name string, why *fault.Error) *Task {
	return &Task{File: name, Rules: &rules.Task{Refusals: []*fault.Error{why}}}
}

// tasksIn reads a text as rules or as prose, whichever it is.
func tasksIn(ctx context.Context, name string, text intake.Text) []*Task {
	var tasks []*Task
	if rules.Looks(text.Content) {
		for _, parsed := range rules.Parse(text.Content) {
			tasks = append(tasks, &Task{Rules: parsed, Span: fault.Span{End: len(text.Content)}})
		}
	} else {
		text = mendSlips(text)
		tasks = readStatements(ctx, text)
	}
	source := fault.NewSource(text.Content)
	for _, task := range tasks {
		task.File, task.Text, task.source = name, text, source
		task.alone = len(tasks) == 1
		if !task.Statement {
			task.Warnings = task.Rules.Warnings(text.Content, source)
		}
		task.vetSource()
	}
	return tasks
}

// languageOf returns Russian if some task is Russian prose, and else nothing.
func languageOf(tasks []*Task) locale.Lang {
	if slices.ContainsFunc(tasks, func(t *Task) bool {
		return t.Statement && strings.ContainsFunc(t.Text.Content, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) })
	}) {
		return locale.RU
	}
	return ""
}

// Refusal returns why the task as a whole is refused, or nil.
func (t *Task) Refusal() *fault.Error {
	if len(t.Rules.Refusals) == 0 {
		return nil
	}
	return t.Rules.Refusals[0]
}

// IsPlayable reports whether the task has a game, though some questions may be refused.
func (t *Task) IsPlayable() bool { return t.Refusal() == nil && t.Rules.Game(nil) != nil }

// Solver returns a solver of a question's game, or with nil of the task's own.
// Successive questions about one game share it.
func (t *Task) Solver(ctx context.Context, q *rules.Question) *solve.Solver {
	work := t.work(ctx)
	if t.solver == nil || !reflect.DeepEqual(t.solver.Game().Setup, t.Rules.SetupOf(q)) {
		t.solver = solve.New(work, t.Rules.Game(q))
	}
	return t.solver
}

// Words returns the words of a game of the task.
func (t *Task) Words(g *rules.Game) wording.Words { return wording.Words{Lang: t.Lang, Game: g} }

// Fault words an error of the solver, and points at a span of the task.
func (t *Task) Fault(err error, span fault.Span) *fault.Error {
	worded := tutor.Fault(err)
	if span == (fault.Span{}) || t.source == nil || worded.Place.Line > 0 {
		return worded
	}
	return worded.At(t.source.Place(span))
}

// reports puts faults in the task's language; the result is never nil.
func (t *Task) reports(faults []*fault.Error) []fault.Report {
	reports := make([]fault.Report, len(faults))
	for i, f := range faults {
		reports[i] = *f.Report(t.Lang)
	}
	return reports
}
