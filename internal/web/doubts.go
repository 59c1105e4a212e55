package web

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/png"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/photo"
)

// Before a picture is answered, the user confirms each doubtful word beside its
// cut-out. The page's form holds the text in pieces, fixed ones and doubtful ones
// by turns, so the server keeps nothing and only has to put them together.

// maxDoubts is as many as are worth confirming one by one.
const maxDoubts = 20

// A doubtCard is one doubtful word, with the text before it.
type doubtCard struct {
	Before      string
	Left, Right string // the words next to it
	Read        string // empty if nothing could be read
	Rivals      []string
	CutOut      template.URL
}

// doubtsOf returns the doubtful words that matter to any of the tasks, in order.
func doubtsOf(tasks []*examapp.Task) []layout.Doubt {
	var doubts []layout.Doubt
	for _, task := range tasks {
		doubts = append(doubts, task.Doubts...)
	}
	slices.SortFunc(doubts, func(a, b layout.Doubt) int { return a.Span.Start - b.Span.Start })
	return slices.CompactFunc(doubts, func(a, b layout.Doubt) bool { return a.Span == b.Span })
}

// showDoubts asks the user to confirm the doubtful words of a text.
func showDoubts(r *request, task *examapp.Task, doubts []layout.Doubt) error {
	text := task.Text.Content
	var warnings []fault.Report // the confirmed text will not tell these again
	for _, warning := range task.Warnings {
		if slices.Contains(task.Text.Warnings, warning) {
			warnings = append(warnings, *warning.Report(r.lang))
		}
	}
	var cards []doubtCard
	done := 0
	for _, doubt := range doubts {
		doubt = withoutStop(text, doubt)
		card := doubtCard{Before: text[done:doubt.Span.Start], CutOut: inlinePicture(doubt.CutOut)}
		card.Left, card.Right = neighbours(text, doubt.Span)
		card.Read = strings.TrimPrefix(quoted(text, doubt.Span), photo.Illegible)
		for _, rival := range doubt.Rivals {
			if rival != photo.Unconfirmed {
				card.Rivals = append(card.Rivals, rival)
			}
		}
		cards = append(cards, card)
		done = doubt.Span.End
	}
	return r.render(examPage("doubts", r.lang.T("Check the picture", "Сверьте со снимком"), "/", struct {
		Cards    []doubtCard
		Rest     string
		Try      bool
		Warnings []fault.Report
	}{cards, text[done:], r.flag("try"), warnings}))
}

// withoutStop leaves the stop after a word out of its doubt, so that it stays when
// the word is typed anew.
func withoutStop(text string, doubt layout.Doubt) layout.Doubt {
	word := quoted(text, doubt.Span)
	stop := word[len(strings.TrimRight(word, ".,;:")):]
	doubt.Span.End -= len(stop)
	doubt.Rivals = slices.Clone(doubt.Rivals)
	for i, rival := range doubt.Rivals {
		doubt.Rivals[i] = strings.TrimSuffix(rival, stop)
	}
	return doubt
}

// neighbours returns a few words from either side of a span.
func neighbours(text string, span fault.Span) (left, right string) {
	const count = 3
	before := strings.Fields(text[:span.Start])
	after := strings.Fields(text[span.End:])
	return strings.Join(before[max(len(before)-count, 0):], " "), strings.Join(after[:min(len(after), count)], " ")
}

// inlinePicture returns a picture as an address, or nothing if there is none.
func inlinePicture(picture *image.Gray) template.URL {
	var file bytes.Buffer
	if picture == nil || png.Encode(&file, picture) != nil {
		return ""
	}
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))
}

// confirmedText puts together the pieces of the page's form.
func confirmedText(r *request) string {
	var text strings.Builder
	for i := range maxDoubts {
		text.WriteString(r.form.Get(fmt.Sprint("before", i)))
		text.WriteString(strings.TrimSpace(r.form.Get(fmt.Sprint("word", i))))
	}
	return text.String() + r.form.Get("rest")
}
