// Package doc holds what the program shows to people as data: paragraphs,
// tables, trees, maps and charts. It renders them as terminal text, Markdown,
// HTML and SVG.
//
// Every string in a document is text, never markup: each renderer escapes it
// and replaces control characters, so a user's words may go in as they are.
package doc

import (
	"io"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Document is a result as people read it.
type Document struct {
	Title  string // may be empty
	Lang   locale.Lang
	Blocks []Block
}

// Add appends blocks.
func (d *Document) Add(blocks ...Block) { d.Blocks = append(d.Blocks, blocks...) }

// A Block is a Heading, Paragraph, List, Note, Code, Table or Details, or one of
// the pictures: Tree, Map, Ribbon, Building and Chart. Blocks are values, not pointers.
type Block interface {
	writeText(*textWriter)
	writeMarkdown(*markdownWriter)
	writeHTML(*htmlWriter)
}

// A Heading opens a section. Level 1, or 0, is the first below the title.
type Heading struct {
	Level int
	Text  string
}

// A Paragraph is running text. A line feed in it breaks the line.
type Paragraph []Run

// A List is a list of short paragraphs.
type List struct {
	Numbered bool
	Items    []Paragraph
}

// A Note is a paragraph set apart from the text.
type Note struct {
	Kind NoteKind
	Text Paragraph
}

// A NoteKind says why a note stands apart.
type NoteKind int

// The kinds of note. A Warning is introduced by that word; the others must say
// in their own words what they are.
const (
	Remark NoteKind = iota
	Warning
	Success
	Failure
)

// Code is text whose lines and spaces are kept.
type Code struct {
	Language string // such as "python"; may be empty
	Text     string
}

// A Table has a row of titles, unless all of them are empty.
type Table struct {
	Caption string
	Columns []Column
	Rows    []Row
	Stacked bool // on a phone each row is a block, with the titles beside its cells
}

// A Column is the title and alignment of a table's column.
type Column struct {
	Title string
	Right bool // for numbers
}

// A Row holds the cells of a table's row. Missing cells are empty.
type Row []Paragraph

// Columns returns columns aligned to the left.
func Columns(titles ...string) []Column {
	columns := make([]Column, len(titles))
	for i, title := range titles {
		columns[i].Title = title
	}
	return columns
}

// Cells returns a row of plain cells.
func Cells(texts ...string) Row {
	row := make(Row, len(texts))
	for i, text := range texts {
		row[i] = P(text)
	}
	return row
}

// Details are blocks that a web page keeps folded under a summary. Other
// formats show them in full.
type Details struct {
	Summary string
	Blocks  []Block
}

// A Format is a way to render a document.
type Format string

// The formats.
const (
	Text     Format = "text"
	Markdown Format = "md"
	HTML     Format = "html" // one self-contained page
	SVG      Format = "svg"  // one image of the pictures, with the prose around them
)

// ParseFormat reads the name of a format.
func ParseFormat(name string) (Format, error) {
	switch f := Format(name); f {
	case Text, Markdown, HTML, SVG:
		return f, nil
	}
	return "", fault.New("unknown-format", "There is no format “%s”. Choose text, md, html or svg.",
		"Формата «%s» нет. Выберите text, md, html или svg.", fault.Quote(name))
}

// Options are the properties of a terminal. Only the Text format uses them.
type Options struct {
	Width int  // in columns; 0 means DefaultWidth
	Color bool // use ANSI colours
}

// DefaultWidth is the width of text that does not go to a terminal.
const DefaultWidth = 80

// Render writes d in format f. The empty format is Text.
func Render(w io.Writer, d Document, f Format, o Options) error {
	var out string
	switch f {
	case Text, "":
		out = renderText(d, o)
	case Markdown:
		out = renderMarkdown(d)
	case HTML:
		out = renderPage(d)
	case SVG:
		if !hasPicture(d.Blocks) {
			return fault.New("no-picture", "There is no picture here to save as SVG. Choose text, md or html.",
				"Здесь нет рисунка, который можно сохранить в SVG. Выберите text, md или html.")
		}
		out = renderImage(d)
	default:
		_, err := ParseFormat(string(f))
		return err
	}
	_, err := io.WriteString(w, out)
	return err
}

// String returns d as plain text of the default width.
func (d Document) String() string { return renderText(d, Options{}) }
