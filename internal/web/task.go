package web

import (
	"context"
	"slices"
	"strings"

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
	Warnings []note `json:"warnings,omitempty"`
	Doubts   []note `json:"doubts,omitempty"` // no answer is given until a person has checked the text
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

// read returns the link's tasks, with its notes among their faults.
func (l taskLink) read(ctx context.Context, lang locale.Lang, work *meter.Meter) ([]*examapp.Task, error) {
	tasks, err := examapp.ReadTasks(ctx, textRequest(l.Text, lang, work))
	for _, task := range tasks {
		for _, warning := range slices.Backward(l.Warnings) {
			task.Warnings = slices.Insert(task.Warnings, 0, warning.fault())
		}
		if l.Doubts != nil {
			task.Rules.Refusals = nil
		}
		for _, doubt := range l.Doubts {
			task.Rules.Refusals = append(task.Rules.Refusals, doubt.fault())
		}
	}
	return tasks, err
}

// refusals returns all that was not understood in a task.
func refusals(task *examapp.Task) []*fault.Error {
	all := slices.Clone(task.Rules.Refusals)
	for _, q := range task.Rules.Questions {
		if q.Refusal != nil && !slices.Contains(all, q.Refusal) {
			all = append(all, q.Refusal)
		}
	}
	return all
}

// longText is the length past which a link leaves out the text around a task.
const longText = 8 << 10

// linkOf returns the link of a task that was read from a file, alone or among others.
func linkOf(ctx context.Context, task *examapp.Task, alone bool) taskLink {
	l, offset := taskLink{Text: task.Text.Content}, 0
	if !alone || task.Statement && len(l.Text) > longText && task.Span.End > 0 {
		l.Text, offset = l.Text[task.Span.Start:task.Span.End], task.Span.Start
	}
	if task.Text.Recognised {
		for _, refusal := range refusals(task) {
			span := refusal.Place.Span
			l.Doubts = append(l.Doubts, note{refusal.Code, refusal.Text.En, refusal.Text.Ru, max(span.Start-offset, 0), max(span.End-offset, 0)})
		}
	}
	// A file of rules does not tell where each task stands, and a part of a statement may lean on the rest.
	if l.Doubts == nil && (!alone && !task.Statement || l.Text != task.Text.Content && !readsAs(ctx, l.Text, task)) {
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

// writtenLink returns the link of a task that the program wrote: its statement
// if that can be read back, as a Russian one can, and else its rules.
func writtenLink(ctx context.Context, statement, rules string) taskLink {
	if task, err := examapp.ReadTask(ctx, textRequest(statement, locale.RU, nil)); err == nil && len(refusals(task))+len(task.Warnings) == 0 {
		if model, err := examapp.ReadTask(ctx, textRequest(rules, locale.RU, nil)); err == nil && model.Rules.String() == task.Rules.String() {
			return taskLink{Text: statement}
		}
	}
	return taskLink{Text: rules}
}

// A passage is a stretch of a task's text with one set of marks.
type passage struct {
	Text    string
	Rules   string // the ids of the rules that came from it
	Refused bool
}

// A tie joins a span of the text to a rule, or with no ID to a refusal.
type tie struct {
	ID   string
	Span fault.Span
}

// passages cuts a text wherever a tie begins or ends.
func passages(text string, ties []tie) []passage {
	cuts := []int{0, len(text)}
	ties = slices.DeleteFunc(slices.Clone(ties), func(t tie) bool { return quoted(text, t.Span) == "" })
	for _, t := range ties {
		cuts = append(cuts, t.Span.Start, t.Span.End)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	var all []passage
	for i, start := range cuts[:len(cuts)-1] {
		p := passage{Text: text[start:cuts[i+1]]}
		for _, t := range ties {
			if t.Span.Start <= start && start < t.Span.End {
				p.Rules, p.Refused = strings.TrimSpace(p.Rules+" "+t.ID), p.Refused || t.ID == ""
			}
		}
		all = append(all, p)
	}
	return all
}

// quoted returns the words of a span, or nothing if it is not in the text.
func quoted(text string, span fault.Span) string {
	if span.Start < 0 || span.End > len(text) || span.Start >= span.End {
		return ""
	}
	return text[span.Start:span.End]
}
