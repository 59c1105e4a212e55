package web

import (
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/web/link"
)

// A taskLink is what the link of a task holds: its text, and whatever was known
// from the file that the text alone would not tell again.
type taskLink struct {
	Text     string `json:"text"`
	Written  bool   `json:"written,omitempty"` // Text is the rules of a task of the program's own; show its statement
	Warnings []note `json:"warnings,omitempty"`
	Doubts   []note `json:"doubts,omitempty"` // no answer is given until a person has checked the text

	// Confirmed is the rules that the user has confirmed as the reading of Text. The link
	// holds them whole, so that it opens the same however a later release reads the text.
	Confirmed string `json:"confirmed,omitempty"`
}

// A note is a fault in a link. Start and End are bytes of the link's text.
type note struct {
	Code  string `json:"code"`
	En    string `json:"en"`
	Ru    string `json:"ru"`
	Start int    `json:"start,omitempty"`
	End   int    `json:"end,omitempty"`
}

// fromPhoto is the code of the warning that every task from a picture carries.
const fromPhoto = "from-photo"

func (n note) fault() *fault.Error {
	return &fault.Error{
		Code:   n.Code,
		Text:   locale.Text{En: n.En, Ru: n.Ru},
		Status: fault.Refused,
		Place:  fault.Place{Span: fault.Span{Start: n.Start, End: n.End}},
	}
}

func (l taskLink) path() (string, error) {
	token, err := link.Pack(l)
	return "/task/" + token, err
}

func textRequest(text string, lang locale.Lang, work *meter.Meter) examapp.TaskRequest {
	return examapp.TaskRequest{Files: []examapp.File{{Data: []byte(text)}}, Lang: lang, Meter: work}
}

// read returns the link's tasks, with its notes among their faults. Unless the
// user has chosen a language, a Russian statement is answered in Russian.
func (l taskLink) read(r *request) ([]*examapp.Task, error) {
	asked := textRequest(l.Text, r.chosenLang, r.meter)
	asked.SystemLang = r.lang
	tasks, err := examapp.ReadTasks(r.ctx, asked)
	for _, task := range tasks {
		for _, warning := range slices.Backward(l.Warnings) {
			task.Warnings = slices.Insert(task.Warnings, 0, warning.fault())
		}
		if l.Doubts != nil && l.Confirmed == "" {
			task.Doubt(l.doubts())
		}
	}
	if err == nil && l.Confirmed != "" {
		tasks = tasks[:1]
		if tasks[0].AcceptRules(l.Confirmed) != nil {
			return nil, link.Damaged()
		}
	}
	return tasks, err
}

func (l taskLink) doubts() []*fault.Error {
	var doubts []*fault.Error
	for _, doubt := range l.Doubts {
		doubts = append(doubts, doubt.fault())
	}
	return doubts
}

// longText is the length past which a link leaves out the text around a task.
const longText = 8 << 10

// linkOf returns the link of a task that was read from a file, alone or among others.
// A statement's span holds all that bears on it, so its own text reads the same alone.
func linkOf(task *examapp.Task, alone bool) taskLink {
	l := taskLink{Text: task.Text.Content}
	span := task.Span
	if task.Statement && !task.IsRead() {
		span = task.Extent() // the user must see all that a reading may need
	}
	offset := 0
	isCutOut := !alone || len(l.Text) > longText
	if task.Statement && isCutOut && span.End > 0 {
		l.Text = l.Text[span.Start:span.End]
		offset = span.Start
	}
	if !task.Statement && !alone {
		l.Text = task.Rules.String() // a file of rules does not tell where each task stands
	}
	if task.Text.Recognised {
		for _, refusal := range task.Refusals() {
			doubt := noteOf(refusal)
			doubt.Start = max(refusal.Place.Span.Start-offset, 0)
			doubt.End = max(refusal.Place.Span.End-offset, 0)
			l.Doubts = append(l.Doubts, doubt)
		}
	}
	for _, warning := range task.Warnings {
		if warning.Code == fromPhoto || slices.Contains(task.Text.Warnings, warning) {
			l.Warnings = append(l.Warnings, noteOf(warning))
		}
	}
	return l
}

func noteOf(e *fault.Error) note { return note{Code: e.Code, En: e.Text.En, Ru: e.Text.Ru} }

// writtenLink returns the link of a task of the program's own, given by its rules.
func writtenLink(rules string) taskLink { return taskLink{Text: rules, Written: true} }
