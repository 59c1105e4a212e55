// Package sheet reads and writes tables as spreadsheets and online forms save
// them: CSV in any common encoding and with any common separator, and .xlsx.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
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
	return strings.Join(slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" }), " | ")
}

// Read returns the worksheets of a workbook, or the one table of a CSV file. The
// separator is the one under which score is greatest for some row, which is how
// the caller knows its header; a tie goes to the tab, then the semicolon.
func Read(data []byte, score func(Row) int) ([]Table, error) {
	switch {
	case len(data) > MaxSize:
		return nil, tooLarge()
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.New("unsupported-format", "This is an old .xls file, or a workbook with a password. Save it as .xlsx or CSV, with no password.",
			"Это старый файл .xls или книга с паролем. Сохраните таблицу как .xlsx или CSV, без пароля.")
	}
	text, ok := charset.Decode(data)
	if !ok || strings.HasPrefix(text, "%PDF") {
		return nil, notTable()
	}
	var (
		best      Table
		bestScore = -1
		bestErr   error
	)
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(text, separator) && (separator != '|' || bestScore >= 0) {
			continue
		}
		table, err := readCSV(text, separator)
		points := 0
		for _, row := range table.Rows {
			points = max(points, score(row))
		}
		if points > bestScore {
			best, bestScore, bestErr = table, points, err
		}
	}
	return []Table{best}, bestErr
}

// readCSV returns the rows before an error, too.
func readCSV(text string, separator rune) (Table, error) {
	table := Table{Separator: separator}
	reader := csv.NewReader(strings.NewReader(strings.TrimRight(text, "\x1a")))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return table, nil
		} else if err != nil {
			return table, notTable()
		}
		line, _ := reader.FieldPos(0)
		if swallowsRows(cells, separator) {
			return table, fault.New("open-quote", "A quotation mark opens here and is not closed, so the rows after it run together. Remove or close it.",
				"Здесь открыта и не закрыта кавычка, поэтому следующие строки слиплись. Уберите или закройте её.").At(fault.Place{Line: line, Column: 1})
		}
		// Neither Excel's hint nor the fence around a table pasted from a chat is a row.
		if len(table.Rows) == 0 && strings.HasPrefix(strings.ToLower(cells[0]), "sep=") || len(cells) == 1 && strings.HasPrefix(cells[0], "```") {
			continue
		}
		if err := table.add(line, cells); err != nil {
			return table, err
		}
	}
}

// swallowsRows reports whether a cell holds what looks like further rows of the table.
func swallowsRows(cells []string, separator rune) bool {
	return slices.ContainsFunc(cells, func(cell string) bool {
		first, rest, broken := strings.Cut(cell, "\n")
		last := rest[strings.LastIndexByte(strings.TrimRight(rest, "\n"), '\n')+1:]
		tight := func(line string) int {
			return strings.Count(line, string(separator)) - strings.Count(line, string(separator)+" ")
		}
		return broken && !strings.Contains(rest, " = ") && (tight(last) >= 2 || tight(first) >= 2)
	})
}

// add appends a row, unless it is empty.
func (t *Table) add(line int, cells []string) error {
	used := 0
	for i, cell := range cells {
		if cells[i] = clean(cell); cells[i] != "" {
			used = i + 1
		}
	}
	if used > MaxColumns || len(t.Rows) == MaxRows {
		return tooLarge()
	} else if used > 0 {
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
	if len(cell) >= 3 && strings.HasPrefix(cell, `="`) && strings.Count(cell, `"`) == 2 && strings.HasSuffix(cell, `"`) {
		return cell[2 : len(cell)-1]
	}
	if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && strings.Contains(cell, "E+") && number < 1e6 {
		return strconv.FormatFloat(number, 'f', -1, 64) // a greater one may have lost digits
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
	return fault.New("unsupported-format", "This file is not a table that can be read. Save it as .xlsx or CSV.",
		"Этот файл не удаётся прочитать как таблицу. Сохраните его как .xlsx или CSV.")
}
