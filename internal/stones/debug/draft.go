package debug

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// A draft is the learner's program with some edits made. It has one entry for each
// of the learner's lines: what now stands in its place, line ends included. That
// may be nothing, or several lines.
type draft []string

func newDraft(text string) draft {
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return slices.Collect(strings.Lines(text))
}

func (d draft) text() string { return strings.Join(d, "") }

// locate returns the learner's line, counted from 0, that an offset of the text
// belongs to, and the offset within it.
func (d draft) locate(offset int) (line, rest int) {
	for line < len(d)-1 && offset >= len(d[line]) {
		offset -= len(d[line])
		line++
	}
	return line, min(offset, len(d[line]))
}

// originalLine returns the learner's line that a line of the text belongs to. Both count from 1.
func (d draft) originalLine(line int) int {
	for i, entry := range d {
		line -= strings.Count(entry, "\n")
		if line <= 0 {
			return i + 1
		}
	}
	return len(d)
}

// A change replaces a span of the text.
type change struct {
	span syntax.Span
	text string
}

func replace(e *syntax.Expr, text string) change { return change{e.Span, text} }

func insert(offset int, text string) change {
	return change{syntax.Span{Start: offset, End: offset}, text}
}

// with returns the draft with some changes, which must not overlap. A change that
// spans lines joins them into the first.
func (d draft) with(changes ...change) draft {
	changed := slices.Clone(d)
	changes = slices.Clone(changes)
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.span.Start, b.span.Start) })
	for _, c := range slices.Backward(changes) {
		first, from := changed.locate(c.span.Start)
		last, to := changed.locate(c.span.End)
		isWholeLines := to == 0 && last > first
		if isWholeLines {
			last, to = last-1, len(changed[last-1])
		}
		joined := changed[first][:from] + c.text + changed[last][to:]
		clear(changed[first : last+1])
		changed[first] = joined
	}
	return changed
}

// An edit is a change to try, of one place or of several that belong together.
type edit struct {
	mistake Mistake
	cost    int // 1 for the commonest slips, and up to 5 for a rewrite
	changes []change
	at      int // the offset to point at
	aim     aim
	copies  bool // it gives a blunder question a function of its own
}

// An aim is what an edit is meant to mend.
type aim int

const (
	atSearch aim = iota // how the game is searched, and what is printed
	atGame              // the moves or the ending
)
