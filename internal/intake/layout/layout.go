// Package layout puts the words of printed pages in reading order. It knows
// only where each word stands, so it serves PDF files and photos alike.
//
// Words on one baseline make a row. Rows at the edges that recur from page to
// page are dropped, the rest are cut into columns at empty strips and drawn
// lines, and the lines of each column are joined into paragraphs.
package layout

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
)

// A Word is placed in any unit of length, from the top left corner of its page.
type Word struct {
	Text                  string
	Left, Right, Baseline float64
	Size                  float64 // of the font

	// A word that was recognised in a picture may be in doubt.
	Rivals []string    // what else it may be
	CutOut *image.Gray // how it looks, if it has rivals
}

// A Page is a sheet, which may have several columns or pages side by side.
type Page struct {
	Height float64
	Words  []Word
	Walls  []Wall
	// Trimmed is set if headers and footers have been left out already.
	Trimmed bool
}

// A Wall is an upright line, such as the side of a box or of a table's cell.
type Wall struct{ X, Top, Bottom float64 }

// A Doubt is a word of the text that has other readings.
type Doubt struct {
	Span   fault.Span
	Rivals []string
	CutOut *image.Gray // the word as the picture shows it; may be nil
}

// Text returns the body of the pages: no running headers and footers, page
// numbers or answer blanks. Wrapped lines are joined, across columns and pages
// too. Wanted reports whether a line is on the caller's subject, which makes it
// less likely to be a header.
func Text(pages []Page, wanted func(text string) bool) (string, []Doubt) {
	sheets := make([][]row, len(pages))
	for i, page := range pages {
		sheets[i] = rowsOf(page.Words)
	}
	dropFurniture(pages, sheets, wanted)
	var p prose
	for i, sheet := range sheets {
		for _, column := range columnsOf(sheet, pages[i].Walls, 0) {
			p.column(placeTaskNumbers(column))
		}
	}
	return p.text.String(), p.doubts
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

// rowsOf returns the rows that words make, from the top down.
func rowsOf(words []Word) []row {
	words = slices.Clone(words)
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Compare(a.Baseline, b.Baseline) })
	var rows []row
	for len(words) > 0 {
		first := words[0]
		count := 1
		for count < len(words) && words[count].Baseline-first.Baseline < 0.45*max(first.Size, words[count].Size) {
			count++
		}
		r := row{words: words[:count:count]}
		r.baseline = median(r.words, func(w Word) float64 { return w.Baseline })
		r.size = median(r.words, func(w Word) float64 { return w.Size })
		slices.SortStableFunc(r.words, func(a, b Word) int { return cmp.Compare(a.Left, b.Left) })
		rows = append(rows, r)
		words = words[count:]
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

// usualSize returns the size of the font in which most rows are set.
func usualSize(rows []row) float64 {
	return median(rows, func(r row) float64 { return r.size })
}

// pitch returns the usual distance between the lines of a paragraph.
func pitch(rows []row) float64 {
	var steps []float64
	size := usualSize(rows)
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

func startsWith(text string, class func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return class(first)
}

func endsWith(text, anyOf string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune(anyOf, last)
}

func endsSentence(text string) bool { return endsWith(text, ".?!") }
