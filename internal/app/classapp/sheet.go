package classapp

import (
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Wording is a style of the questions on a sheet. Any but ExamWording is short.
type Wording string

// The wordings.
const (
	ShortWording Wording = "short"
	ExamWording  Wording = "exam" // the exam's own long phrases
)

func (w Wording) style() wording.Style {
	if w == ExamWording {
		return wording.Long
	}
	return wording.Short
}

// A SheetTask is one game on a student's sheet, with its questions.
type SheetTask struct {
	Title     string // "Game 2"; empty if the sheet has no other
	Statement wording.Statement

	rules *rules.Task
}

// wordTasks words the tasks of a sheet.
func wordTasks(tasks []*rules.Task, w Wording, lang locale.Lang) ([]SheetTask, error) {
	worded := make([]SheetTask, len(tasks))
	for i, task := range tasks {
		statement, err := w.style().Write(task, lang)
		if err != nil {
			return nil, err
		}
		worded[i] = SheetTask{Statement: statement, rules: task}
		if len(tasks) > 1 {
			worded[i].Title = lang.T("Game %d", "Игра %d", i+1)
		}
	}
	return worded, nil
}

// Task returns the task for any other use case.
func (t SheetTask) Task(lang locale.Lang) *examapp.Task {
	return &examapp.Task{Rules: t.rules, Lang: lang}
}

// Labels returns the labels of the task's questions.
func (t SheetTask) Labels() []string {
	labels := make([]string, len(t.rules.Questions))
	for i := range labels {
		labels[i] = wording.Label(t.rules, i)
	}
	return labels
}

// QuestionBlocks shows one question.
func (t SheetTask) QuestionBlocks(index int) []doc.Block {
	return []doc.Block{t.Statement.Questions[index].Paragraph()}
}

func labelsOf(tasks []SheetTask) []string {
	var labels []string
	for _, task := range tasks {
		labels = append(labels, task.Labels()...)
	}
	return labels
}

func (t SheetTask) text() string {
	if t.Title == "" {
		return t.Statement.String()
	}
	return t.Title + "\n\n" + t.Statement.String()
}

// heading returns the task's title as a block, or nothing if it has none.
func (t SheetTask) heading() []doc.Block {
	if t.Title == "" {
		return nil
	}
	return []doc.Block{doc.Heading{Level: 2, Text: t.Title}}
}

func statementBlocks(tasks []SheetTask) []doc.Block {
	var blocks []doc.Block
	for _, task := range tasks {
		blocks = append(blocks, task.heading()...)
		blocks = append(blocks, task.Statement.Blocks()...)
	}
	return blocks
}

// sheetTitle returns "Variant 3", with the student's name if there is one.
func sheetTitle(number int, name string, lang locale.Lang) string {
	title := lang.T("Variant %d", "Вариант %d", number)
	if name != "" {
		title += ". " + name
	}
	return title
}
