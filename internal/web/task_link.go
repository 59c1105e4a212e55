package web

import (
	"context"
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
	return &fault.Error{Code: n.Code, Text: locale.Text{En: n.En, Ru: n.Ru}, Status: fault.Refused, Place: fault.Place{Span: fault.Span{Start: n.Start, End: n.End}}}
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
func linkOf(ctx context.Context, task *examapp.Task, alone bool) taskLink {
	l, offset := taskLink{Text: task.Text.Content}, 0
	span := task.Span
	isUnread := task.Statement && !task.IsRead()
	if isUnread {
		span = task.Extent() // the user must see all that a reading may need
	}
	if span.End > 0 && (!alone || task.Statement && len(l.Text) > longText) {
		l.Text, offset = l.Text[span.Start:span.End], span.Start
	}
	if task.Text.Recognised {
		for _, refusal := range task.Refusals() {
			span := refusal.Place.Span
			l.Doubts = append(l.Doubts, note{refusal.Code, refusal.Text.En, refusal.Text.Ru, max(span.Start-offset, 0), max(span.End-offset, 0)})
		}
	}
	// A file of rules does not tell where each task stands, and a part of a statement may lean on the rest.
	if !isUnread && (!alone && !task.Statement || l.Text != task.Text.Content && !readsAs(ctx, l.Text, task)) {
		l.Text = task.Rules.String()
	}
	for _, warning := range task.Warnings {
		if warning.Code == fromPhoto || slices.Contains(task.Text.Warnings, warning) {
			l.Warnings = append(l.Warnings, note{Code: warning.Code, En: warning.Text.En, Ru: warning.Text.Ru})
		}
	}
	return l
}

// readsAs reports whether a text, read alone, is the given task.
func readsAs(ctx context.Context, text string, task *examapp.Task) bool {
	again, err := examapp.ReadTasks(ctx, textRequest(text, task.Lang, nil))
	return err == nil && len(again) == 1 && again[0].Rules.String() == task.Rules.String()
}

// writtenLink returns the link of a task of the program's own, given by its rules.
func writtenLink(rules string) taskLink { return taskLink{Text: rules, Written: true} }
