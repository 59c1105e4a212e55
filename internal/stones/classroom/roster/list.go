package roster

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// A list is the rows under one header. A table may have several, such as one for each class.
type list struct {
	table  sheet.Table
	header sheet.Row // empty if there is none
	rows   []sheet.Row
}

// listsIn cuts a table at its headers. The first list is what stands above them all.
func listsIn(table sheet.Table) []list {
	lists := []list{{table: table}}
	rows := table.Rows
	for i := 0; i < len(rows); i++ {
		isHeader := isHeaderAt(rows, i) || len(lists) == 1 && isUnknownHeader(rows[i:])
		if !isHeader {
			last := &lists[len(lists)-1]
			last.rows = append(last.rows, rows[i])
			continue
		}
		header := rows[i]
		if i+1 < len(rows) && isHeaderAt(rows, i+1) {
			i++
			header = underGroups(header, rows[i])
		}
		if i+1 < len(rows) || len(lists[0].rows) == 0 { // a last «ФИО» is the place for a signature
			lists = append(lists, list{table: table, header: header})
		}
	}
	return lists
}

// isHeaderAt reports whether a row has a title for the names. "Student" may instead be
// a person's role: then it stands after a name, or in a neighbouring row too.
func isHeaderAt(rows []sheet.Row, i int) bool {
	isName := func(cell string) bool { return isFullName(cell) && !TitlesName(cell) && !titlesOther(cell) }
	for column, cell := range rows[i].Cells {
		if !TitlesName(cell) {
			continue
		}
		if !isRole(cell) {
			return true
		}
		isAbove := i > 0 && isRole(rows[i-1].Cell(column))
		isBelow := i+1 < len(rows) && isRole(rows[i+1].Cell(column))
		if !isAbove && !isBelow && !slices.ContainsFunc(rows[i].Cells[:column], isName) {
			return true
		}
	}
	return false
}

// isUnknownHeader reports whether the first of some rows is a header, though none of
// its titles is known to mean names: it has no digit, and some column has a title
// above numbers, or one of the usual titles above something else.
func isUnknownHeader(rows []sheet.Row) bool {
	if len(rows) < 2 || filledCells(rows[0]) < 2 || hasDigit(rows[0].String()) {
		return false
	}
	for column, title := range rows[0].Cells {
		below := rows[1].Cell(column)
		isUsual := titlesOther(title) && !titlesOther(below) && below != ""
		if isUsual || TitlesOrdinal(title) && hasDigit(below) {
			return true
		}
	}
	return false
}

func filledCells(row sheet.Row) int {
	filled := 0
	for _, cell := range row.Cells {
		if cell != "" {
			filled++
		}
	}
	return filled
}

// isOnlyTitles reports whether the rows above a header have too few names to be a list.
func (l list) isOnlyTitles() bool {
	const fewestNames = 3
	names := 0
	for _, row := range l.rows {
		text := firstText(row)
		if isFullName(Clean(text)) && !IsHeading(text) {
			names++
		}
	}
	return names < fewestNames
}

// isOneLineOfNames reports whether a list is one row such as "Masha, Petya, Vanya".
func (l list) isOneLineOfNames() bool {
	if len(l.rows) > 1 || len(l.header.Cells) > 1 {
		return false
	}
	isOther := func(cell string) bool { return cell != "" && !looksLikeName(cell) }
	return filledCells(l.rows[0]) > 2 && !slices.ContainsFunc(l.rows[0].Cells, isOther)
}

// An entry is a row with what stands in its column of names.
type entry struct {
	row        sheet.Row
	text       string // as it stands
	name       string // cleaned
	isNumbered bool
}

// entries finds the column of names and reads it.
func (l list) entries() ([]entry, *fault.Error) {
	header, rows := l.header, l.rows
	var doubt *fault.Error
	// The commas and semicolons of a plain list part no columns that its title knows of.
	if l.table.Separator != 0 && len(header.Cells) <= 1 {
		header = sheet.Row{}
		if l.table.Separator == ',' {
			rows, doubt = withCommasKept(rows)
		}
	}
	columns := FindColumns(header, slices.DeleteFunc(slices.Clone(rows), isHeadingRow), nil)
	if columns.Indexes == nil {
		columns.Indexes = codeColumn(header, rows)
	}
	if columns.Doubt != nil {
		doubt = columns.Doubt
	}
	var entries []entry
	for _, row := range rows {
		e := entry{row: row, text: columns.textIn(row), name: columns.NameIn(row)}
		e.isNumbered = listMark().MatchString(e.text) || hasOrdinalBefore(row, columns.Indexes)
		entries = append(entries, e)
	}
	return entries, doubt
}

func isHeadingRow(row sheet.Row) bool { return filledCells(row) == 1 && IsHeading(row.String()) }

func hasOrdinalBefore(row sheet.Row, columns []int) bool {
	if len(columns) == 0 {
		return false
	}
	before := row.Cells[:min(columns[0], len(row.Cells))]
	return slices.ContainsFunc(before, func(cell string) bool { return hasDigit(cell) && !hasLetter(cell) })
}

// withCommasKept puts a name such as "Smith, John" back into one cell.
func withCommasKept(rows []sheet.Row) (kept []sheet.Row, doubt *fault.Error) {
	for _, row := range rows {
		first, second := Clean(row.Cell(0)), row.Cell(1)
		isWord := hasLetter(first) && !strings.Contains(first, " ")
		if isWord && filledCells(row) == 2 && looksLikeName(second) {
			row.Cells = []string{row.Cell(0) + ", " + second}
			doubt = fault.New("joined-columns", "A line with a comma, such as “%s”, is taken as one name.",
				"Строка с запятой, например «%s», принята за одно имя.", fault.Quote(row.Cell(0)))
		}
		kept = append(kept, row)
	}
	return kept, doubt
}

// codeColumn returns the column of a list that knows students by codes, such as
// "101" or "Student 1": the first with letters, or else the first of all.
func codeColumn(header sheet.Row, rows []sheet.Row) []int {
	last := rows[len(rows)-1]
	column := slices.IndexFunc(last.Cells, hasLetter)
	if column < 0 {
		column = slices.IndexFunc(last.Cells, hasDigit)
	}
	title := header.Cell(column)
	if column < 0 || titlesOther(title) || TitlesOrdinal(title) {
		return nil
	}
	return []int{column}
}

// habits are what most entries of a list have in common. They show up the rest.
type habits struct {
	names     bool // they look like names, not codes
	fullNames bool
	firstLine int // of the numbered entries, if most are numbered
}

func habitsOf(entries []entry) habits {
	var all, names, fullNames, numbered, firstNumbered int
	for _, e := range entries {
		if !hasLetter(e.name) || IsHeading(e.text) {
			continue
		}
		all++
		if looksLikeName(e.name) {
			names++
		}
		if isFullName(e.name) {
			fullNames++
		}
		if e.isNumbered && numbered == 0 {
			firstNumbered = e.row.Line
		}
		if e.isNumbered {
			numbered++
		}
	}
	h := habits{names: 2*names > all, fullNames: 3*fullNames > 2*all}
	if 2*numbered > all {
		h.firstLine = firstNumbered
	}
	return h
}

// whySkipped says why an entry is no student, if it is none.
func (h habits) whySkipped(e entry) (reason Reason, isSkipped bool) {
	isListed := e.isNumbered && isFullName(e.name)
	switch {
	case IsTotal(e.row):
		return Total, true
	case e.name == "" && isHeadingRow(e.row):
		return Title, true
	case e.name == "" || h.names && !hasLetter(e.name):
		return Nameless, true
	case IsHeading(e.text) && !isListed:
		return Title, true
	case e.row.Line < h.firstLine && !isFullName(e.name):
		return Title, true
	}
	return "", false
}

// isOdd reports whether an entry that is taken as a student is unlike the others.
func (h habits) isOdd(e entry) bool {
	isAboveNumbers := e.row.Line < h.firstLine
	isNoName := h.names && !looksLikeName(e.name)
	isNotFull := h.fullNames && !isFullName(e.name)
	return isAboveNumbers || isNoName || isNotFull
}
