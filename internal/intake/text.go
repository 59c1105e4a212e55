package intake

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/notation"
)

// A Text is what a file says.
type Text struct {
	Content    string // UTF-8, with LF line ends
	Kind       Kind
	Recognised bool           // some of it was read from a picture, and may be misread
	Doubts     []layout.Doubt // the recognised words that have other readings, in order
	Warnings   []*fault.Error // about parts that were left unread

	// CutTop and CutBottom are set if the edge of a picture cuts through a line of
	// the text, which is then missing from it.
	CutTop, CutBottom bool
}

// Replace returns the text with other words in the place of a span. Doubts
// within the span are dropped, and the others keep to their words.
func (t Text) Replace(span fault.Span, words string) Text {
	shift := len(words) - (span.End - span.Start)
	var doubts []layout.Doubt
	for _, doubt := range t.Doubts {
		switch {
		case doubt.Span.End <= span.Start:
			doubts = append(doubts, doubt)
		case doubt.Span.Start >= span.End:
			doubt.Span.Start += shift
			doubt.Span.End += shift
			doubts = append(doubts, doubt)
		}
	}
	t.Content = t.Content[:span.Start] + words + t.Content[span.End:]
	t.Doubts = doubts
	return t
}

// withoutFootnoteMarks drops the raised numbers that point to footnotes, lest
// they be read as powers. The notes themselves stay in the text.
func (t Text) withoutFootnoteMarks() Text {
	const maxMarks = 200 // each one copies the text
	marks := notation.FootnoteMarks(t.Content)
	for _, mark := range slices.Backward(marks[:min(len(marks), maxMarks)]) {
		t = t.Replace(fault.Span{Start: mark[0], End: mark[1]}, "")
	}
	return t
}
