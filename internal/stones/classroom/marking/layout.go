package marking

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// titlesStudent reports whether a row has a title for the name or for the variant.
func titlesStudent(row sheet.Row) bool {
	return slices.ContainsFunc(row.Cells, roster.TitlesName) || slices.ContainsFunc(row.Cells, titlesVariant)
}

// headerScore says how much a row looks like a header; 0 is not at all.
func headerScore(row sheet.Row, labels []string) int {
	score := min(1, len(columnsWhere(row, roster.TitlesName))) + min(1, len(columnsWhere(row, titlesVariant)))
	questions := 0
	for _, columns := range questionColumns(withPartsJoined(row, labels), labels) {
		questions += min(1, len(columns))
	}
	// Without those two titles, a few numbers may well be somebody's answers.
	if score == 0 && (questions < max(len(labels), 2) || len(row.Cells) == questions) {
		return 0
	}
	return min(score+questions, len(row.Cells))
}

// A layout says what the columns of a table hold.
type layout struct {
	names   roster.Columns
	variant int // -1 if there is no such column
	answers []int
	width   int // the most cells that a row may have
	header  sheet.Row
}

// layoutOf reads a header's titles. It leaves the names to be found with the rows.
func layoutOf(header sheet.Row, labels []string) (layout, error) {
	header = withPartsJoined(header, labels)
	l := layout{variant: -1, width: len(header.Cells), header: header}
	variants := columnsWhere(header, titlesVariant)
	if len(variants) > 1 {
		return l, sameColumns(header, variants)
	}
	if len(variants) == 1 {
		l.variant = variants[0]
	}
	for i, columns := range questionColumns(header, labels) {
		if len(columns) > 1 {
			return l, sameColumns(header, columns)
		}
		if len(columns) == 0 || slices.Contains(l.answers, columns[0]) {
			return l, fault.New("missing-column", "No column is for question %[1]s. Give it the title “%[1]s”.",
				"Нет столбца для задания %[1]s. Озаглавьте его «%[1]s».", fault.Quote(labels[i])).At(wholeRow(header))
		}
		l.answers = append(l.answers, columns[0])
	}
	return l, nil
}

func sameColumns(header sheet.Row, columns []int) error {
	return fault.New("ambiguous-column", "The columns “%s” and “%s” seem to hold the same thing. Rename or delete one.",
		"Столбцы «%s» и «%s» похожи на один и тот же. Переименуйте или удалите один из них.",
		fault.Quote(header.Cells[columns[0]]), fault.Quote(header.Cells[columns[1]])).At(wholeRow(header))
}

// layoutAt returns the layout of a table whose header is the row of that index.
func layoutAt(table sheet.Table, header int, labels []string) (layout, error) {
	l, err := layoutOf(table.Rows[header], labels)
	if err != nil {
		return l, err
	}
	below := table.Rows[header+1:]
	l.names = roster.FindColumns(l.header, below, append([]int{l.variant}, l.answers...))
	if table.Separator == 0 {
		l.width = sheet.MaxColumns // a workbook's cells cannot shift
	} else if arePadded(below, l.width) {
		l.width = len(below[0].Cells)
	}
	return l, nil
}

// arePadded reports whether several rows all go on past a width, with as many empty cells.
func arePadded(rows []sheet.Row, width int) bool {
	if len(rows) < 2 || len(rows[0].Cells) <= width {
		return false
	}
	for _, row := range rows {
		if len(row.Cells) != len(rows[0].Cells) || strings.Join(row.Cells[width:], "") != "" {
			return false
		}
	}
	return true
}

// overflows reports whether a row has more cells than its header, as when 7,13
// stands without quotes among commas.
func (l layout) overflows(row sheet.Row) bool { return len(row.Cells) > l.width }

// cellsOf returns the cell of a question, and those after it that have no title of their own.
func (l layout) cellsOf(row sheet.Row, question int) []string {
	cells := []string{row.Cell(l.answers[question])}
	for column := l.answers[question] + 1; column < len(row.Cells) && l.header.Cell(column) == ""; column++ {
		cells = append(cells, row.Cells[column])
	}
	return cells
}

// place returns where a row is, for a message. It quotes the name, the variant and
// the answers alone, since other columns may be private.
func (l layout) place(row sheet.Row) fault.Place {
	shown := sheet.Row{Line: row.Line, Cells: []string{l.names.NameIn(row), row.Cell(l.variant)}}
	for _, column := range l.answers {
		shown.Cells = append(shown.Cells, row.Cell(column))
	}
	return wholeRow(shown)
}

func wholeRow(row sheet.Row) fault.Place {
	return fault.Place{Line: row.Line, Column: 1, Quote: fault.Quote(row.String())}
}

// withBothTiers returns a table whose header of two rows is made one, and the
// header's index: "Answers" may stand above 19, 20 and 21. The given row may be either tier.
func withBothTiers(table sheet.Table, header int, labels []string) (sheet.Table, int) {
	found := table.Rows[header]
	if _, err := layoutOf(found, labels); err == nil && titlesStudent(found) {
		return table, header
	}
	for _, top := range []int{header, header - 1} {
		if top < 0 || top+1 == len(table.Rows) {
			continue
		}
		upper, lower := table.Rows[top], table.Rows[top+1]
		both := sheet.Row{Line: upper.Line}
		for column := range max(len(upper.Cells), len(lower.Cells)) {
			both.Cells = append(both.Cells, cmp.Or(lower.Cell(column), upper.Cell(column)))
		}
		_, err := layoutOf(both, labels)
		if err == nil && titlesStudent(both) && headerScore(both, labels) > headerScore(upper, labels) {
			table.Rows = slices.Concat(table.Rows[:top], []sheet.Row{both}, table.Rows[top+2:])
			return table, top
		}
	}
	return table, header
}
