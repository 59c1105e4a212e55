// Package export writes documents for print and for Word, QR codes, and quizzes for Moodle.
package export

import (
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
)

// A Booklet is a series of sheets, such as one for each student. It holds
// headings, paragraphs, lists, notes and tables; pictures are left out.
type Booklet struct {
	Title  string
	Lang   locale.Lang
	Paging Paging
	Sheets [][]doc.Block
}

// flatten returns blocks with those that are folded away spread out.
func flatten(blocks []doc.Block) []doc.Block {
	var flat []doc.Block
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Details:
			flat = append(flat, doc.Styled(doc.Strong, b.Summary))
			flat = append(flat, flatten(b.Blocks)...)
		case doc.Code:
			flat = append(flat, doc.P(b.Text))
		default:
			flat = append(flat, block)
		}
	}
	return flat
}

// header returns the titles of a table's columns as a row.
func header(table doc.Table) doc.Row {
	var row doc.Row
	for _, column := range table.Columns {
		row = append(row, doc.Styled(doc.Strong, column.Title))
	}
	return row
}

// tie keeps a line from breaking within a formula or a pair, or before a dash.
func tie(text string) string { return strings.ReplaceAll(doc.Tie(text), " — ", "\u00a0— ") }
