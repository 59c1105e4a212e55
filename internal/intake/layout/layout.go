// Package layout puts the words of printed pages in reading order. It knows
// only where each word stands, so it serves PDF files and photos alike.
package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/notation"
)

// A Word is placed in any unit of length, from the top left corner of its page.
type Word struct {
	Text                  string
	Left, Right, Baseline float64
	Size                  float64  // of the font
	Rivals                []string // what else it may be, if it was recognised
}

// A Page is a sheet, which may have several columns or pages side by side.
type Page struct {
	Height float64
	Words  []Word
}

// A Doubt is a word of the text that has other readings.
type Doubt struct {
	Span   fault.Span
	Rivals []string
}

// A row is the words on one baseline, from left to right.
type row struct {
	words          []Word
	baseline, size float64
}

func (r row) left() float64  { return r.words[0].Left }
func (r row) right() float64 { return r.words[len(r.words)-1].Right }

func (r row) text() string {
	texts := make([]string, len(r.words))
	for i, word := range r.words {
		texts[i] = word.Text
	}
	return strings.Join(texts, " ")
}

// Text returns the body of the pages: no running headers and footers, page
// numbers or answer blanks. Wrapped lines are joined, across columns and pages too.
func Text(pages []Page) (string, []Doubt) {
	sheets := make([][]row, len(pages))
	for i, page := range pages {
		sheets[i] = rowsOf(page.Words)
	}
	dropFurniture(pages, sheets)
	var p prose
	for _, sheet := range sheets {
		for _, column := range columnsOf(sheet, 0) {
			p.column(placeTaskNumbers(column))
		}
	}
	return p.text.String(), p.doubts
}

func rowsOf(words []Word) []row {
	words = slices.Clone(words)
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Compare(a.Baseline, b.Baseline) })
	var rows []row
	for start, end := 0, 1; start < len(words); start, end = end, end+1 {
		first := words[start]
		for end < len(words) && words[end].Baseline-first.Baseline < 0.45*max(first.Size, words[end].Size) {
			end++
		}
		r := row{words: words[start:end:end]}
		r.baseline = median(r.words, func(w Word) float64 { return w.Baseline })
		r.size = median(r.words, func(w Word) float64 { return w.Size })
		slices.SortStableFunc(r.words, func(a, b Word) int { return cmp.Compare(a.Left, b.Left) })
		rows = append(rows, r)
	}
	return rows
}

func median[T any](items []T, measure func(T) float64) float64 {
	if len(items) == 0 {
		return 0
	}
	values := make([]float64, len(items))
	for i, item := range items {
		values[i] = measure(item)
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// pitch returns the usual distance between the lines of a paragraph.
func pitch(rows []row) float64 {
	var steps []float64
	size := median(rows, func(r row) float64 { return r.size })
	for i := 1; i < len(rows); i++ {
		if step := rows[i].baseline - rows[i-1].baseline; step > 0.9*size {
			steps = append(steps, step)
		}
	}
	if len(steps) < 3 {
		return 1.3 * size
	}
	slices.Sort(steps)
	return steps[len(steps)/3]
}

// placeTaskNumbers turns each number in the margin into the heading of the
// paragraph beside it, though it may stand lower than the first line.
func placeTaskNumbers(rows []row) []row {
	isNumber := func(w Word) bool { return notation.IsTaskNumber(w.Text) }
	margin := math.Inf(1)
	for _, r := range rows {
		if i := slices.IndexFunc(r.words, func(w Word) bool { return !isNumber(w) }); i >= 0 && len(r.words) > 3 {
			margin = min(margin, r.words[i].Left)
		}
	}
	var body []row
	var numbers []Word
	for _, r := range rows {
		if first := r.words[0]; isNumber(first) && first.Right < margin-0.4*r.size && !math.IsInf(margin, 1) {
			numbers, r.words = append(numbers, first), r.words[1:]
		}
		if len(r.words) > 0 {
			body = append(body, r)
		}
	}
	step, previous := pitch(body), -1
	for _, number := range numbers {
		i, _ := slices.BinarySearchFunc(body, number.Baseline-0.6*step, func(r row, y float64) int { return cmp.Compare(r.baseline, y) })
		i = min(i, len(body)-1)
		top := i
		for top > previous+1 && body[top].baseline-body[top-1].baseline < 1.25*step {
			top--
		}
		// A number in a table may be centred on its task, and then need not open a sentence.
		if !startsWith(body[i].text(), unicode.IsUpper) || i > 0 && !endsSentence(body[i-1].text()) {
			i = top
		}
		if i <= previous || startsWith(body[i].text(), unicode.IsLower) || i > 0 && endsWith(body[i-1].text(), ":;,") {
			continue // better lost than set within a sentence
		}
		number.Text += "."
		number.Rivals = nil
		body[i].words = slices.Insert(slices.Clone(body[i].words), 0, number)
		previous = i
	}
	return body
}

func startsWith(text string, class func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return class(first)
}

func endsWith(text, anyOf string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune(anyOf, last)
}

func endsSentence(text string) bool { return endsWith(text, ".?!") }

// prose gathers columns into one text.
type prose struct {
	text   strings.Builder
	doubts []Doubt
	last   string  // the line before
	room   float64 // left at its end
}

func (p *prose) column(rows []row) {
	step, edge := pitch(rows), 0.0
	for _, r := range rows {
		edge = max(edge, r.right())
	}
	for i, r := range rows {
		line := r.text()
		if notation.IsAnswerBlank(line) {
			p.room = math.Inf(1)
			continue
		}
		apart := i > 0 && r.baseline-rows[i-1].baseline > 1.5*step
		first := r.words[0]
		wrapped := p.room < first.Right-first.Left+2*r.size && len(p.last) > 30
		switch {
		case p.last == "":
		case apart && !startsWith(line, unicode.IsLower):
			p.text.WriteString("\n\n")
		case wrapped && !endsWith(p.last, ".?!:;-") && !opensItem(r, i == 0):
			p.text.WriteByte(' ')
		default:
			p.text.WriteByte('\n')
		}
		for j, word := range r.words {
			if j > 0 {
				p.text.WriteByte(' ')
			}
			start := p.text.Len()
			if p.text.WriteString(word.Text); len(word.Rivals) > 0 {
				p.doubts = append(p.doubts, Doubt{fault.Span{Start: start, End: p.text.Len()}, word.Rivals})
			}
		}
		p.last, p.room = line, edge-r.right()
	}
}

// opensItem reports whether a row looks like the start of an item of a list or
// of a heading. At the top of a column, a capital is sign enough.
func opensItem(r row, top bool) bool {
	first := r.words[0].Text
	return strings.Contains("•–—−-", first) || endsWith(first, ")") && utf8.RuneCountInString(first) <= 2 ||
		isHeading(r.text()) || top && startsWith(first, unicode.IsUpper)
}

// isHeading reports whether a line opens a task, a question or a variant.
func isHeading(line string) bool {
	words := strings.Fields(strings.ReplaceAll(line, "№", "№ "))
	return len(words) > 1 && slices.Contains([]string{"задание", "задача", "вопрос", "вариант", "№"}, strings.ToLower(words[0])) &&
		!startsWith(words[0], unicode.IsLower)
}
