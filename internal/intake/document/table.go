package document

import (
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/intake/notation"
)

// shortCell is the most bytes of a cell that holds a value or a heading, not prose.
const shortCell = 40

// A row is the text of each cell, in which a paragraph is a line.
type row []string

// table writes a table by rows, except where it sets variants of one text side
// by side. Those are written by columns, so that each variant stays whole.
func (w *writer) table(rows []row) {
	for len(rows) > 0 {
		band := rows[:bandLength(rows)]
		rows = rows[len(band):]
		if len(band) == 1 {
			w.row(band[0])
			continue
		}
		for column := range band[0].entries() {
			for _, r := range band {
				w.row(r.entry(column))
			}
		}
	}
}

// bandLength returns how many rows belong to the variants that start in the
// first row, or 1 if none do. They last until the next variants start.
func bandLength(rows []row) int {
	first := rows[0]
	headed := first.headsVariants()
	if !headed && !first.hasTwins() {
		return 1
	}
	width := len(first.entries())
	for i := 1; i < len(rows); i++ {
		count := len(rows[i].entries())
		fits := count <= 1 || count == width
		startsAgain := !headed && count == width && opening(rows[i].entry(0)) == opening(first.entry(0))
		if !fits || startsAgain || rows[i].headsVariants() {
			return i
		}
	}
	return len(rows)
}

// entries groups the cells that have text. A number goes with the cells after
// it, up to the next number: it is the number of their task.
func (r row) entries() []row {
	var entries []row
	var number row
	for _, cell := range r {
		switch {
		case notation.IsTaskNumber(strings.TrimRight(cell, ".)")):
			number = row{cell}
		case cell != "" && cell != "№":
			entries = append(entries, append(slices.Clone(number), cell))
		}
	}
	return entries
}

// entry returns a row's part of one variant. A row that is not divided belongs
// to every variant.
func (r row) entry(column int) row {
	entries := r.entries()
	if len(entries) <= 1 {
		return r
	}
	return entries[column]
}

// headsVariants reports whether a row is like «Вариант 1 | Вариант 2».
func (r row) headsVariants() bool {
	entries := r.entries()
	for _, entry := range entries {
		firstLine, _, _ := strings.Cut(entry[len(entry)-1], "\n")
		if !notation.IsVariantHeading(firstLine) {
			return false
		}
	}
	return len(entries) > 1
}

// hasTwins reports whether a row has several cells of prose that all begin alike.
func (r row) hasTwins() bool {
	entries := r.entries()
	for _, entry := range entries {
		if len(entry[len(entry)-1]) <= shortCell || opening(entry) != opening(entries[0]) {
			return false
		}
	}
	return len(entries) > 1
}

// opening returns the first few words of an entry, numbers aside.
func opening(entry row) string {
	text := entry[len(entry)-1]
	words := strings.FieldsFunc(text[:min(len(text), 200)], func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words[:min(len(words), 2)], " ")
}

// row writes short cells on one line, prose cell by cell, and a number in the
// first cell as the number of the task beside it.
func (w *writer) row(cells row) {
	w.endParagraph()
	first := true
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		beforeProse := i+1 < len(cells) && len(cells[i+1]) > shortCell
		if first && beforeProse && notation.IsTaskNumber(cell) {
			w.mark(cell)
		} else {
			w.cell(cell)
		}
		first = false
	}
	w.endParagraph()
}

func (w *writer) cell(text string) {
	for line := range strings.Lines(text) {
		w.plain(line + " ")
		if len(text) > shortCell {
			w.endParagraph()
		}
	}
}
