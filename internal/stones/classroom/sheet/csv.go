package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// HeaderDepth is how many rows may stand above a table's header.
const HeaderDepth = 200

// readText reads CSV with the separator that gives the best header; see Read.
func readText(text string, score func(Row) int) (Table, error) {
	best := '|' // serves for a text with no separator at all
	bestScore := -1
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		top, _ := readCSV(text, separator, HeaderDepth) // an error comes again if this separator is chosen
		points := 0
		for _, row := range top.Rows {
			points = max(points, score(row))
		}
		if points > bestScore {
			best = separator
			bestScore = points
		}
	}
	return readCSV(text, best, MaxRows+1)
}

// readCSV reads at most so many rows. With an error it returns those before it.
func readCSV(text string, separator rune, maxRows int) (Table, error) {
	const endOfFile = "\x1a" // as old DOS programs mark it
	reader := csv.NewReader(strings.NewReader(strings.TrimRight(text, endOfFile)))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'

	table := Table{Separator: separator}
	for len(table.Rows) < maxRows {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return table, notTable()
		}
		line, _ := reader.FieldPos(0)
		if slices.ContainsFunc(cells, func(cell string) bool { return swallowsRows(cell, separator) }) {
			return table, fault.New("open-quote",
				"A quotation mark opens here and is not closed, so the rows after it run together. Remove or close it.",
				"Здесь открыта и не закрыта кавычка, поэтому следующие строки слиплись. Уберите или закройте её.").
				At(fault.Place{Line: line, Column: 1})
		}
		isExcelHint := len(table.Rows) == 0 && strings.HasPrefix(strings.ToLower(cells[0]), "sep=")
		isFence := len(cells) == 1 && strings.HasPrefix(cells[0], "```") // around a table pasted from a chat
		if isExcelHint || isFence {
			continue
		}
		if err := table.add(line, cells); err != nil {
			return table, err
		}
	}
	return table, nil
}

// swallowsRows reports whether a cell holds what looks like further rows of the
// table: lines whose separators have no space after them, as they would in prose.
func swallowsRows(cell string, separator rune) bool {
	first, rest, isBroken := strings.Cut(cell, "\n")
	holdsRules := strings.Contains(rest, " = ")
	if !isBroken || holdsRules {
		return false
	}
	rest = strings.TrimRight(rest, "\n")
	last := rest[strings.LastIndexByte(rest, '\n')+1:]
	isRow := func(line string) bool {
		return strings.Count(line, string(separator))-strings.Count(line, string(separator)+" ") >= 2
	}
	return isRow(first) || isRow(last)
}
