// Package sheet reads and writes tables as spreadsheets and online forms save
// them: CSV in any common encoding and with any common separator, zipped or
// not, .xlsx and .ods.
package sheet

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/charset"
)

// The limits of what is read.
const (
	MaxSize    = 32 << 20 // bytes of a file, and of each part of a workbook
	MaxRows    = 20_000   // that are not empty
	MaxColumns = 500
)

// A Table is a worksheet or a CSV file, without its empty rows.
type Table struct {
	Name      string // of a worksheet
	Separator rune   // of a CSV file
	Rows      []Row
}

// A Row holds the texts of cells, with their spaces made plain.
type Row struct {
	Line  int // in the file or the worksheet, from 1
	Cells []string
}

// Cell returns the text in a column, which is empty if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// String returns the cells that are not empty.
func (r Row) String() string {
	filled := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
	return strings.Join(filled, " | ")
}

// Read returns the worksheets of a workbook, or the table of each CSV file. The
// separator is the one under which score is greatest for some row near the top,
// which is how the caller knows its header; a tie goes to the tab, then the semicolon.
func Read(data []byte, score func(Row) int) ([]Table, error) {
	switch {
	case len(data) > MaxSize:
		return nil, tooLarge()
	case isArchive(data):
		return readArchive(data, score)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.New("unsupported-format",
			"This is an old .xls file, or a workbook with a password. Save it as .xlsx or CSV, with no password.",
			"Это старый файл .xls или книга с паролем. Сохраните таблицу как .xlsx или CSV, без пароля.")
	}
	text, isText := charset.Decode(data)
	if !isText || isMarkup(text) {
		return nil, notTable()
	}
	table, err := readText(text, score)
	return []Table{table}, err
}

// isMarkup reports whether a text is a document's source. Some school systems save
// a web page under the name of a workbook.
func isMarkup(text string) bool {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)]))
	openings := []string{"%pdf", `{\rtf`, "<?xml", "<!doctype", "<html", "<table", "<meta"}
	return slices.ContainsFunc(openings, func(opening string) bool { return strings.HasPrefix(start, opening) })
}

// add appends a row, unless it is empty.
func (t *Table) add(line int, cells []string) error {
	used := 0
	for i, cell := range cells {
		cells[i] = clean(cell)
		if cells[i] != "" {
			used = i + 1
		}
	}
	if used > MaxColumns || len(t.Rows) == MaxRows {
		return tooLarge()
	}
	if used > 0 {
		t.Rows = append(t.Rows, Row{line, cells[:min(len(cells), MaxColumns)]})
	}
	return nil
}

// clean drops what does not show, and the guards that keep a cell from being
// taken for a number or a formula. Line breaks stay.
func clean(cell string) string {
	cell = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\u200d': // the joiner is part of some letters and emoji
			return r
		case '０' <= r && r <= '９':
			return r - '０' + '0'
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFC.String(cell))
	cell = strings.TrimSpace(cell)
	if quoted, isFormula := strings.CutPrefix(cell, `="`); isFormula {
		text, rest, isClosed := strings.Cut(quoted, `"`)
		if isClosed && rest == "" {
			return text
		}
	}
	if strings.Contains(cell, "E+") {
		number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		if err == nil && number < 1e6 { // a greater one may have lost digits
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	if rest, guarded := strings.CutPrefix(cell, "'"); guarded && needsGuard(rest) {
		return rest
	}
	return cell
}

func tooLarge() error {
	return fault.Limit("too-large", "The table is too large: the limits are %d MB, %d rows and %d columns.",
		"Таблица слишком велика: допустимо не больше %d МБ, %d строк и %d столбцов.", MaxSize>>20, MaxRows, MaxColumns)
}

func notTable() error {
	return fault.New("unsupported-format", "This file is not a table that can be read. Save it as .xlsx, .ods or CSV.",
		"Этот файл не удаётся прочитать как таблицу. Сохраните его как .xlsx, .ods или CSV.")
}
