package web

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// This file marks, in the text of a task, the words that each rule came from.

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
				p.Rules = strings.TrimSpace(p.Rules + " " + t.ID)
				p.Refused = p.Refused || t.ID == ""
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
