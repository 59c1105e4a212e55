package classroom

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// headerScore says how much a row looks like a header; 0 is not at all.
func headerScore(row sheet.Row, labels []string) int {
	score := min(1, len(columnsWhere(row, titlesName))) + min(1, len(columnsWhere(row, titlesVariant)))
	if score == 0 {
		return 0
	}
	questions := 0
	for _, columns := range questionColumns(withPartsJoined(row, labels), labels) {
		questions += min(1, len(columns))
	}
	return min(score+questions, len(row.Cells))
}

// questionColumns returns the columns whose titles name each question. If none is
// named by its label, "Question 1" and so on are taken in order.
func questionColumns(row sheet.Row, labels []string) [][]int {
	named, numbered := make([][]int, len(labels)), make([][]int, len(labels))
	for i, label := range labels {
		if named[i] = columnsWhere(row, func(title string) bool { return title == label }); len(named[i]) != 1 {
			named[i] = columnsWhere(row, func(title string) bool { return titlesQuestion(title, label) })
		}
		numbered[i] = columnsWhere(row, func(title string) bool {
			return !isNumber(title) && titlesQuestion(title, strconv.Itoa(i+1)) && hasWord(title, "вопрос", "ответ", "задание", "задача", "question", "answer", "response", "task", "q")
		})
	}
	if len(slices.Concat(named...)) == 0 {
		return numbered
	}
	return named
}

// A layout says what the columns of a table hold.
type layout struct {
	names   []int
	variant int // -1 if there is no such column
	answers []int
	width   int
	header  sheet.Row
}

func layoutOf(header sheet.Row, labels []string) (layout, error) {
	header = withPartsJoined(header, labels)
	l := layout{names: columnsWhere(header, titlesName), variant: -1, width: len(header.Cells), header: header}
	twice := func(columns []int) error {
		return fault.New("ambiguous-column", "The columns “%s” and “%s” seem to hold the same thing. Rename or delete one.",
			"Столбцы «%s» и «%s» похожи на один и тот же. Переименуйте или удалите один из них.",
			fault.Quote(header.Cells[columns[0]]), fault.Quote(header.Cells[columns[1]])).At(at(header))
	}
	if variants := columnsWhere(header, titlesVariant); len(variants) > 1 {
		return l, twice(variants)
	} else if len(variants) == 1 {
		l.variant = variants[0]
	}
	for i, columns := range questionColumns(header, labels) {
		if len(columns) > 1 {
			return l, twice(columns)
		} else if len(columns) == 0 || slices.Contains(l.answers, columns[0]) {
			return l, fault.New("missing-column", "No column is for question %[1]s. Give it the title “%[1]s”.",
				"Нет столбца для задания %[1]s. Озаглавьте его «%[1]s».", fault.Quote(labels[i])).At(at(header))
		}
		l.answers = append(l.answers, columns[0])
	}
	l.names = slices.DeleteFunc(l.names, func(column int) bool { return column == l.variant })
	return l, nil
}

// layoutAt returns the layout of a table whose header is the row of that index.
func layoutAt(table sheet.Table, header int, labels []string) (layout, error) {
	l, err := layoutOf(table.Rows[header], labels)
	below := table.Rows[header+1:]
	if err != nil || len(below) == 0 {
		return l, err
	}
	// Rows that all end in the same empty cells are only padded.
	if width := len(below[0].Cells); table.Separator == 0 {
		l.width = sheet.MaxColumns
	} else if width > l.width && len(below) > 1 && !slices.ContainsFunc(below, func(row sheet.Row) bool {
		return len(row.Cells) != width || strings.Join(row.Cells[l.width:], "") != ""
	}) {
		l.width = width
	}
	// Under a title that is not known, the names are the first column of words.
	for column, cell := range below[0].Cells {
		if len(l.names) == 0 && cell != "" && !strings.ContainsAny(cell, "0123456789") && column != l.variant && !slices.Contains(l.answers, column) {
			l.names = []int{column}
		}
	}
	return l, nil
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

// withLowerTier returns a table whose header has taken in the row below it, if it
// needs that row's titles: "Answers" may stand above 19, 20 and 21.
func withLowerTier(table sheet.Table, header int, labels []string) sheet.Table {
	upper := table.Rows[header]
	if _, err := layoutOf(upper, labels); err == nil || header+1 == len(table.Rows) {
		return table
	}
	lower, both := table.Rows[header+1], sheet.Row{Line: upper.Line}
	for column := range max(len(upper.Cells), len(lower.Cells)) {
		both.Cells = append(both.Cells, cmp.Or(lower.Cell(column), upper.Cell(column)))
	}
	if _, err := layoutOf(both, labels); err == nil && headerScore(both, labels) > headerScore(upper, labels) && nameIn(lower, columnsWhere(upper, titlesName)) == "" {
		table.Rows = slices.Concat(table.Rows[:header], []sheet.Row{both}, table.Rows[header+2:])
	}
	return table
}
