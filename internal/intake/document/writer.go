package document

import (
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/intake/notation"
)

// A look is as much of the formatting of text as changes what it says.
type look struct {
	font  string
	level notation.Level // as a style: superscript or subscript
	// shift is the level of text that is just moved up or down. That makes a
	// power by hand, but it also aligns whole lines.
	shift      notation.Level
	underlined bool
	hidden     bool
	struck     bool
}

// shiftOf returns the level of text that is moved up by so many half-points.
func shiftOf(halfPoints int) notation.Level {
	switch {
	case halfPoints >= 2:
		return notation.Raised
	case halfPoints <= -2:
		return notation.Lowered
	}
	return notation.OnLine
}

// A stretch is the part of a look that gives text a meaning as a whole, however
// many runs the text comes in.
type stretch struct {
	level, shift notation.Level
	underlined   bool
}

// A writer gathers text into paragraphs, one to a line.
type writer struct {
	paragraphs []string
	size       int    // of the paragraphs, in bytes
	label      string // the number or bullet that opens the next paragraph

	line    strings.Builder // the current paragraph, up to the current stretch
	stretch stretch
	pending strings.Builder // the text of the current stretch

	inLine   []Picture // those of the current paragraph
	pictures []Picture // those that stand on their own
}

func (w *writer) write(text string, l look) {
	unseen := l.hidden || l.struck
	if unseen || text == "" || w.full() {
		return
	}
	next := stretch{l.level, l.shift, l.underlined}
	if next != w.stretch {
		w.settle()
		w.stretch = next
	}
	w.pending.WriteString(notation.InFont(text, l.font))
}

func (w *writer) plain(text string) { w.write(text, look{}) }

func (w *writer) full() bool { return w.size+w.line.Len()+w.pending.Len() > maxText }

// settle ends the current stretch, and writes what its look means.
func (w *writer) settle() {
	text := w.pending.String()
	w.pending.Reset()
	// In an underlined phrase, a sign is underlined only for emphasis.
	isSignAlone := len([]rune(strings.TrimSpace(text))) == 1
	if w.stretch.underlined && isSignAlone {
		text = strings.Map(notation.Underlined, text)
	}
	level := w.stretch.level
	if level == notation.OnLine && w.isScript(text) {
		level = w.stretch.shift
	}
	w.line.WriteString(level.Write(text))
}

// isScript reports whether text could be a power, an index or the mark of a
// note: it is short, and no space parts it from the text before.
func (w *writer) isScript(text string) bool {
	const longest = 5
	spaced := strings.HasSuffix(w.line.String(), " ") || strings.HasPrefix(text, " ")
	return !spaced && len(strings.TrimSpace(text)) <= longest
}

// picture notes an image in the line; p is nil if its bytes are elsewhere.
func (w *writer) picture(p Picture) {
	w.plain(" " + notation.Picture + " ")
	if p != nil {
		w.inLine = append(w.inLine, p)
	}
}

// mark sets a number or a bullet before the next paragraph that has text.
func (w *writer) mark(label string) {
	label = strings.TrimSpace(label)
	if notation.IsTaskNumber(label) {
		label += "."
	}
	if label != "" && len(w.label) < 100 {
		w.label += label + " "
	}
}

// add appends a finished paragraph.
func (w *writer) add(paragraph string) {
	if !w.full() {
		w.paragraphs = append(w.paragraphs, paragraph)
		w.size += len(paragraph) + 1
	}
}

// takeFrom removes the paragraphs from an index on, and returns them.
func (w *writer) takeFrom(start int) string {
	text := strings.Join(w.paragraphs[start:], "\n")
	w.paragraphs = w.paragraphs[:start]
	w.size -= len(text)
	return text
}

// endParagraph keeps the place of a picture only within a sentence, where it
// stands for a formula.
func (w *writer) endParagraph() {
	w.settle()
	text := strings.Join(strings.Fields(w.line.String()), " ")
	w.line.Reset()
	for strings.HasPrefix(text, notation.Picture) {
		text = strings.TrimSpace(strings.TrimPrefix(text, notation.Picture))
	}
	for strings.HasSuffix(text, ". "+notation.Picture) {
		text = strings.TrimSuffix(text, " "+notation.Picture)
	}
	if text == "" {
		w.pictures = append(w.pictures, w.inLine...)
	} else if !notation.IsAnswerBlank(text) {
		w.add(w.label + text)
		w.label = ""
	}
	w.inLine = nil
}

// endItem ends a paragraph whose label must not pass to the next one.
func (w *writer) endItem() {
	w.endParagraph()
	if strings.ContainsFunc(w.label, unicode.IsDigit) {
		w.add(strings.TrimSpace(w.label))
	}
	w.label = ""
}

// apart returns the text that fill writes, and leaves the current paragraph open.
func (w *writer) apart(fill func(*writer)) string {
	var inner writer
	fill(&inner)
	inner.endItem()
	w.pictures = append(w.pictures, inner.pictures...)
	return inner.takeFrom(0)
}

// box writes a floating box of text before the paragraph that holds it. Papers
// put the number of a task in such a box.
func (w *writer) box(text string) {
	if notation.IsTaskNumber(text) {
		w.mark(text)
	} else if text != "" {
		w.add(text)
	}
}

// document returns all that was written.
func (w *writer) document() (Document, error) {
	w.endItem()
	if w.full() {
		return Document{}, tooComplex()
	}
	text := w.takeFrom(0)
	if text != "" {
		text += "\n"
	}
	return Document{text, w.pictures}, nil
}
