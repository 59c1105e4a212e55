package web

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	reader "github.com/strateg/strateg/internal/stones/statement"
)

// This file marks, in the text of a task, what became of each sentence and word.

// A mark says what became of some words. Of two marks on the same words, the later shows.
type mark int

const (
	noMark      mark = iota
	skippedMark      // no part of the task, such as a credit
	looseMark        // refused by the grammar, and read by its fragments
	unusedMark       // in the task, but in none of its rules
	refusedMark      // not understood, and perhaps a rule
)

// Class returns the name of the mark's style, or "".
func (m mark) Class() string { return [...]string{"", "skipped", "loose", "unused", "refused"}[m] }

// A passage is a stretch of a task's text with one set of marks.
type passage struct {
	Text  string
	Rules string // the ids of the rules that came from it
	Mark  mark
}

// A tie joins a span of the text to a rule, or gives it a mark.
type tie struct {
	ID   string
	Mark mark
	Span fault.Span
}

// fateTies marks the sentences that the grammar did not use. Those that it refused are
// marked mildly if a reading stands for them.
func fateTies(task *examapp.Task, hasReading bool) []tie {
	var ties []tie
	for _, s := range task.Sentences {
		switch {
		case hasReading && (s.Fate == reader.Refused || s.Fate == reader.Unread):
			ties = append(ties, tie{Mark: looseMark, Span: s.Span})
		case s.Fate == reader.Unread:
			ties = append(ties, tie{Mark: unusedMark, Span: s.Span})
		case s.Fate.IsSkipped():
			ties = append(ties, tie{Mark: skippedMark, Span: s.Span})
		}
	}
	return ties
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
				p.Mark = max(p.Mark, t.Mark)
			}
		}
		if p.Mark == skippedMark && p.Rules != "" {
			p.Mark = looseMark // a reading has found a use for it after all
		}
		all = append(all, p)
	}
	return all
}

// HasMark reports whether some words of the text have the mark of a style.
func (p *taskPage) HasMark(class string) bool {
	return slices.ContainsFunc(p.Passages, func(words passage) bool { return words.Mark.Class() == class })
}

// quoted returns the words of a span, or nothing if it is not in the text.
func quoted(text string, span fault.Span) string {
	if span.Start < 0 || span.End > len(text) || span.Start >= span.End {
		return ""
	}
	return text[span.Start:span.End]
}
