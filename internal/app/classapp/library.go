package classapp

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A LibraryRequest chooses built-in tasks; with no choice, all of them.
type LibraryRequest struct {
	Name  string
	Topic string
	Level int
	Lang  locale.Lang
}

// A LibraryResult lists built-in tasks, and all the topics.
type LibraryResult struct {
	Tasks  []LibraryTask `json:"tasks"`
	Topics []Topic       `json:"topics"`

	lang  locale.Lang
	named bool
}

// A LibraryTask is a built-in task.
type LibraryTask struct {
	Name   string   `json:"name"`
	Title  string   `json:"title"`
	Level  int      `json:"level"`
	Topics []string `json:"topics"`
	Text   string   `json:"text"`
	Rules  string   `json:"rules"`

	Statement wording.Statement `json:"-"`
}

// A Topic is a topic of the library and a family of variants.
type Topic struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Level int    `json:"-"` // of its model
}

// Topics returns the topics, the commonest in the exam first.
func Topics(lang locale.Lang) []Topic {
	var topics []Topic
	for _, topic := range classroom.Topics() {
		model, _ := classroom.Find(topic.Name) // each topic has one
		topics = append(topics, Topic{topic.Name, topic.Title.In(lang), model.Level})
	}
	return topics
}

func topicNames() []string {
	var names []string
	for _, topic := range classroom.Topics() {
		names = append(names, topic.Name)
	}
	return names
}

// Library lists built-in tasks, easiest first.
func Library(_ context.Context, r LibraryRequest) (*LibraryResult, error) {
	if _, err := classroom.Find(r.Name); r.Name != "" && err != nil {
		return nil, err
	}
	if _, err := classroom.FindTopic(r.Topic); r.Topic != "" && err != nil {
		return nil, err
	}
	if r.Level < 0 || r.Level > classroom.HardestLevel {
		return nil, noSuchLevel()
	}
	result := &LibraryResult{Tasks: []LibraryTask{}, Topics: Topics(r.Lang), lang: r.Lang, named: r.Name != ""}
	for _, entry := range classroom.Library() {
		if !r.admits(entry) {
			continue
		}
		statement, err := wording.Write(entry.Task(), r.Lang)
		if err != nil {
			return nil, err
		}
		result.Tasks = append(result.Tasks, LibraryTask{
			Name:      entry.Name,
			Title:     entry.Title.In(r.Lang),
			Level:     entry.Level,
			Topics:    entry.Topics,
			Text:      statement.String(),
			Rules:     entry.Rules,
			Statement: statement,
		})
	}
	return result, nil
}

func (r LibraryRequest) admits(entry classroom.Entry) bool {
	hasName := r.Name == "" || entry.Name == r.Name
	hasLevel := r.Level == 0 || entry.Level == r.Level
	hasTopic := r.Topic == "" || slices.Contains(entry.Topics, r.Topic)
	return hasName && hasLevel && hasTopic
}

func noSuchLevel() *fault.Error {
	return fault.New("no-such-level", "The levels run from 1 to %d.", "Уровни бывают от 1 до %d.", classroom.HardestLevel)
}

// LibraryFile returns a built-in task as a file of rules, which any request for a
// task takes.
func LibraryFile(name string) (examapp.File, bool) {
	entry, err := classroom.Find(name)
	return examapp.File{Name: name, Data: []byte(entry.Rules)}, err == nil
}

// LibraryNames returns the names of the built-in tasks.
func LibraryNames() []string {
	var names []string
	for _, entry := range classroom.Library() {
		names = append(names, entry.Name)
	}
	return names
}

// Document shows the list, or the statement of a task that was asked for by name.
func (r *LibraryResult) Document() doc.Document {
	lang := r.lang
	d := doc.Document{Lang: lang}
	if len(r.Tasks) == 0 {
		d.Add(doc.T(lang, "The library has no such tasks.", "Таких задач в библиотеке нет."))
		return d
	}
	if r.named {
		task := r.Tasks[0]
		d.Title = task.Title
		d.Add(task.Statement.Blocks()...)
		d.Add(doc.Note{Text: doc.T(lang, "Level %d of %d. Topics: %s. The answers: `strateg solve %s`",
			"Уровень %d из %d. Темы: %s. Ответы: `strateg solve %s`",
			task.Level, classroom.HardestLevel, strings.Join(task.Topics, ", "), task.Name)})
		return d
	}
	table := doc.Table{Columns: doc.Columns(
		lang.T("Name", "Имя"), lang.T("Level", "Ур."), lang.T("Task", "Задача"), lang.T("Topics", "Темы"))}
	for _, task := range r.Tasks {
		row := doc.Cells(task.Name, strconv.Itoa(task.Level), task.Title, strings.Join(task.Topics, ", "))
		table.Rows = append(table.Rows, row)
	}
	d.Add(table, doc.T(lang, "A name stands for a task in any command: `strateg library %[1]s` shows the statement, and `strateg solve %[1]s` the answers.",
		"Имя заменяет файл с задачей в любой команде: `strateg library %[1]s` покажет условие, а `strateg solve %[1]s` — ответы.", r.Tasks[0].Name))
	return d
}
