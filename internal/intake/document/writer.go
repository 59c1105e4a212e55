package document

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/intake/notation"
)

// A look is as much of the formatting of text as changes what it says.
type look struct {
	font           string
	level          notation.Level
	hidden, struck bool
}

// A writer gathers text into paragraphs, one to a line.
type writer struct {
	done     strings.Builder
	label    string // the number or bullet that opens the next paragraph
	line     strings.Builder
	level    notation.Level
	pending  strings.Builder // raised or lowered text, which may come in pieces
	inLine   []Picture
	pictures []Picture
}

func (w *writer) write(text string, l look) {
	if l.hidden || l.struck || text == "" || w.full() {
		return
	}
	if l.level != w.level {
		w.settle()
		w.level = l.level
	}
	w.pending.WriteString(notation.InFont(text, l.font))
}

func (w *writer) plain(text string) { w.write(text, look{}) }

func (w *writer) full() bool { return w.done.Len()+w.line.Len()+w.pending.Len() > maxText }

func (w *writer) settle() {
	w.line.WriteString(w.level.Write(w.pending.String()))
	w.pending.Reset()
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
	if label = strings.TrimSpace(label); notation.IsTaskNumber(label) {
		label += "."
	}
	if label != "" && len(w.label) < 100 {
		w.label += label + " "
	}
}

// endParagraph keeps the place of a picture only within a sentence, where it
// stands for a formula.
func (w *writer) endParagraph() {
	w.settle()
	text := strings.Join(strings.FieldsFunc(w.line.String(), unicode.IsSpace), " ")
	for strings.HasPrefix(text, notation.Picture) {
		text = strings.TrimSpace(strings.TrimPrefix(text, notation.Picture))
	}
	for strings.HasSuffix(text, ". "+notation.Picture) {
		text = strings.TrimSuffix(text, " "+notation.Picture)
	}
	if text == "" {
		w.pictures = append(w.pictures, w.inLine...)
	} else if !notation.IsAnswerBlank(text) {
		w.done.WriteString(w.label + text + "\n")
		w.label = ""
	}
	w.line.Reset()
	w.inLine = nil
}

// endItem ends a paragraph whose label must not pass to the next one.
func (w *writer) endItem() {
	w.endParagraph()
	if strings.ContainsFunc(w.label, unicode.IsDigit) {
		w.done.WriteString(strings.TrimSpace(w.label) + "\n")
	}
	w.label = ""
}

// endCell ends a cell of a table that is written as it comes, not by rows.
func (w *writer) endCell() {
	if w.settle(); notation.IsTaskNumber(w.line.String()) {
		w.mark(w.line.String())
		w.line.Reset()
	}
	w.endParagraph()
}

// apart returns the text that fill writes, and leaves the current paragraph open.
func (w *writer) apart(fill func(*writer)) string {
	var inner writer
	fill(&inner)
	inner.endItem()
	w.pictures = append(w.pictures, inner.pictures...)
	return strings.TrimSpace(inner.done.String())
}

// box writes a floating box of text before the paragraph that holds it. Papers
// put the number of a task in such a box.
func (w *writer) box(text string) {
	if notation.IsTaskNumber(text) {
		w.mark(text)
	} else if text != "" && !w.full() {
		w.done.WriteString(text + "\n")
	}
}

// row writes a row of a table: short cells on one line, prose cell by cell, and
// a number in the first cell as the number of the task beside it.
func (w *writer) row(cells []string) {
	const short = 40 // bytes
	w.endParagraph()
	first := true
	for i, cell := range cells {
		switch {
		case cell == "":
			continue
		case first && notation.IsTaskNumber(cell) && i+1 < len(cells) && len(cells[i+1]) > short:
			w.mark(cell)
		default:
			for line := range strings.Lines(cell) {
				w.plain(line + " ")
				if len(cell) > short {
					w.endParagraph()
				}
			}
		}
		first = false
	}
	w.endParagraph()
}

func (w *writer) document() (Document, error) {
	w.endItem()
	if w.full() {
		return Document{}, tooComplex()
	}
	return Document{w.done.String(), w.pictures}, nil
}

// ordinal writes n in the sequence that starts with first: 1, a, A, i, I, or
// the Russian а and А.
func ordinal(n int, first string) string {
	lower := strings.ToLower(first)
	alphabet := []rune("abcdefghijklmnopqrstuvwxyz")
	var text string
	switch {
	case n < 1 || n > 99:
		return strconv.Itoa(n)
	case lower == "i":
		text = strings.Split(",x,xx,xxx,xl,l,lx,lxx,lxxx,xc", ",")[n/10] + strings.Split(",i,ii,iii,iv,v,vi,vii,viii,ix", ",")[n%10]
	case lower == "а":
		alphabet = []rune("абвгдежзиклмнопрстуфхцчшщыэюя")
		fallthrough
	case lower == "a":
		text = strings.Repeat(string(alphabet[(n-1)%len(alphabet)]), 1+(n-1)/len(alphabet))
	default:
		return strconv.Itoa(n)
	}
	if first != lower {
		return strings.ToUpper(text)
	}
	return text
}

// bullet is the label of an item that has no number.
const bullet = "•"
