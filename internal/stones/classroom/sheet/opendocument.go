package sheet

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// openDocumentMain is the part of an .ods file that holds its sheets.
const openDocumentMain = "content.xml"

// readOpenDocument returns the sheets of an .ods file. It also reads the tables of
// an .odt file, which are written in the same way.
func readOpenDocument(a *archive) ([]Table, error) {
	decoder, err := a.openXML(openDocumentMain)
	if err != nil {
		return nil, err
	}
	var tables []Table
	line := 1
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && tables != nil {
			return tables, nil
		}
		if err != nil {
			return nil, err
		}
		start, _ := token.(xml.StartElement)
		if start.Name.Local == "table" {
			tables = append(tables, Table{Name: clean(attribute(start, "name"))})
			line = 1
		}
		if start.Name.Local != "table-row" || tables == nil {
			continue
		}
		cells, err := readOpenRow(a, decoder)
		if err != nil {
			return nil, err
		}
		times := repeats(start, "number-rows-repeated")
		if err := addRepeated(a, &tables[len(tables)-1], line, cells, times); err != nil {
			return nil, err
		}
		line += times
	}
}

// addRepeated adds a row so many times. The empty rows that fill a sheet cost nothing.
func addRepeated(a *archive, table *Table, line int, cells []string, times int) error {
	size := len(strings.Join(cells, ""))
	if size == 0 {
		return nil
	}
	for i := range times {
		if a.spend(size+len(cells)) != nil || table.add(line+i, slices.Clone(cells)) != nil {
			return errTooLarge
		}
	}
	return nil
}

// readOpenRow reads the cells of a row whose start has been read, up to the last that is filled.
func readOpenRow(a *archive, decoder *xml.Decoder) ([]string, error) {
	var cells []string
	column := 0
	for {
		token, err := decoder.Token()
		if _, isEnd := token.(xml.EndElement); isEnd || err != nil {
			return cells, err
		}
		start, isCell := token.(xml.StartElement)
		if !isCell {
			continue
		}
		text, err := readOpenCell(decoder, start)
		if err != nil {
			return nil, err
		}
		times := repeats(start, "number-columns-repeated")
		if text != "" {
			if column+times > MaxColumns || a.spend(len(text)*times) != nil {
				return nil, errTooLarge
			}
			cells = append(cells, make([]string, column-len(cells))...)
			cells = append(cells, slices.Repeat([]string{text}, times)...)
		}
		column += times
	}
}

// readOpenCell returns a cell's number or date as it is stored, whatever its
// format, or else its text without any comment.
func readOpenCell(decoder *xml.Decoder, cell xml.StartElement) (string, error) {
	var text strings.Builder
	for depth := 1; depth > 0; {
		token, err := decoder.Token()
		if err != nil {
			return "", err
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.EndElement:
			depth--
		case xml.StartElement:
			if token.Name.Local == "annotation" {
				_ = decoder.Skip() // the next token fails too
				continue
			}
			text.WriteString(spaceOf(token.Name.Local))
			depth++
		}
	}
	if date := attribute(cell, "date-value"); date != "" {
		day, _, _ := strings.Cut(date, "T")
		return day, nil
	}
	if number, err := strconv.ParseFloat(attribute(cell, "value"), 64); err == nil {
		return asTyped(number), nil
	}
	return strings.TrimSpace(text.String()), nil
}

// spaceOf returns the white space that an element of text stands for.
func spaceOf(element string) string {
	switch element {
	case "p", "line-break":
		return "\n"
	case "s", "tab":
		return " "
	}
	return ""
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// repeats returns how many rows or cells an element stands for.
func repeats(element xml.StartElement, name string) int {
	const most = 1 << 24 // more than any sheet has, and no sum of them overflows
	times, _ := strconv.Atoi(attribute(element, name))
	return min(max(times, 1), most)
}
