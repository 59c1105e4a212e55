package fault

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Span is a range of bytes in a text. The zero Span points nowhere.
type Span struct{ Start, End int }

// Join returns the least span that covers s and t.
func (s Span) Join(t Span) Span {
	switch {
	case s == Span{}:
		return t
	case t == Span{}:
		return s
	}
	return Span{min(s.Start, t.Start), max(s.End, t.End)}
}

// A Place is a span as a person finds it. Lines and columns count from 1, and
// columns count letters.
type Place struct {
	Line, Column int
	Quote        string
	Span         Span
}

// A Source is a text in which places are found. It is not safe for concurrent use.
type Source struct {
	text  string
	marks []mark // built on first use
}

// A mark is a known position. One stands every markGap bytes, so that finding
// many places in a long text takes no longer than reading it.
type mark struct{ offset, line, column int }

const (
	markGap  = 1024
	maxQuote = 240 // letters
)

// NewSource returns the source of a text. Lines end with LF, CRLF or CR.
func NewSource(text string) *Source { return &Source{text: text} }

// Place returns where a span begins, and quotes it on one line.
func (s *Source) Place(span Span) Place {
	span.End = min(max(span.End, 0), len(s.text))
	span.Start = min(max(span.Start, 0), span.End)
	if s.marks == nil {
		s.setMarks()
	}
	nearest := sort.Search(len(s.marks), func(i int) bool { return s.marks[i].offset > span.Start }) - 1
	at := s.advance(s.marks[nearest], span.Start)
	return Place{at.line, at.column, Quote(s.text[span.Start:span.End]), span}
}

// setMarks reads the text once, and notes the line and column every markGap bytes.
func (s *Source) setMarks() {
	last := mark{offset: 0, line: 1, column: 1}
	s.marks = []mark{last}
	for last.offset+markGap < len(s.text) {
		last = s.advance(last, last.offset+markGap)
		s.marks = append(s.marks, last)
	}
}

// advance counts lines and letters from a mark to a later offset.
func (s *Source) advance(m mark, to int) mark {
	for ; m.offset < to; m.offset++ {
		switch b := s.text[m.offset]; {
		case b == '\n', b == '\r' && !strings.HasPrefix(s.text[m.offset+1:], "\n"):
			m.line++
			m.column = 1
		case utf8.RuneStart(b):
			m.column++
		}
	}
	return m
}

// Quote returns a user's text fit for a message: on one line, with no control
// characters, and cut if it is long.
func Quote(text string) string {
	var quote []rune
	for _, letter := range text {
		switch {
		case len(quote) == maxQuote:
			return string(quote) + "…"
		case unicode.IsSpace(letter):
			if len(quote) > 0 && quote[len(quote)-1] != ' ' {
				quote = append(quote, ' ')
			}
		case unicode.IsControl(letter):
			quote = append(quote, utf8.RuneError)
		case !unicode.Is(unicode.Cf, letter):
			quote = append(quote, letter)
		}
	}
	return strings.TrimSuffix(string(quote), " ")
}
