package classroom

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// A Paper is one row of a class's answers.
type Paper struct {
	Sheet   string // its worksheet's name, if several hold answers
	Place   fault.Place
	Name    string
	Variant string   // as written; may be empty
	Answers []string // as written, one for each question
	Flaw    *fault.Error
}

// ReadPapers returns every row under a header that names the given questions, and
// warnings about what else the file holds.
func ReadPapers(data []byte, labels []string) (papers []Paper, warnings []*fault.Error, err error) {
	tables, err := sheet.Read(data, func(row sheet.Row) int { return headerScore(row, labels) })
	if err != nil {
		return nil, nil, err
	}
	tables = slices.DeleteFunc(tables, func(table sheet.Table) bool { return len(table.Rows) == 0 })
	var failure error = fault.New("no-answers", "The table has no row of answers.", "В таблице нет ни одной строки с ответами.")
	for _, table := range tables {
		found, err := papersIn(table, labels)
		if err != nil {
			failure = err
			warnings = append(warnings, fault.New("sheet-skipped", "The sheet “%s” is not marked. %s", "Лист «%s» не проверен. %s", fault.Quote(table.Name), fault.From(err).Text))
		}
		for _, paper := range found {
			paper.Sheet = table.Name
			papers = append(papers, paper)
		}
	}
	if len(papers) == 0 {
		return nil, nil, failure
	}
	if papers[0].Sheet == papers[len(papers)-1].Sheet {
		for i := range papers {
			papers[i].Sheet = ""
		}
	}
	return papers, warnings, nil
}

// headerScore says how much a row looks like a header; 0 is not at all.
func headerScore(row sheet.Row, labels []string) int {
	score := min(1, len(columnsWhere(row, titlesName))) + min(1, len(columnsWhere(row, titlesVariant)))
	if score == 0 {
		return 0
	}
	questions := 0
	for _, columns := range questionColumns(row, labels) {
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
}

func layoutOf(header sheet.Row, labels []string) (layout, error) {
	l := layout{names: columnsWhere(header, titlesName), variant: -1, width: len(header.Cells)}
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

func papersIn(table sheet.Table, labels []string) ([]Paper, error) {
	header, best := 0, 0
	for i, row := range table.Rows {
		if score := headerScore(row, labels); score > best {
			header, best = i, score
		}
		if best > len(labels) {
			break
		}
	}
	if best == 0 {
		return nil, fault.New("no-header", "No header was found. Above the answers, put a row with the titles Name, Variant, %s.",
			"Не найдена строка заголовков. Над ответами нужна строка с названиями столбцов: Ученик, Вариант, %s.", fault.Quote(strings.Join(labels, ", ")))
	}
	columns, err := layoutAt(table, header, labels)
	if err != nil {
		return nil, err
	}
	var papers []Paper
	for i, row := range table.Rows {
		if again, ok := repeatedHeader(row, labels); ok && i > header {
			again.width = max(again.width, columns.width)
			columns = again
			continue
		} else if i == header || i < header && !columns.holdsAnswers(row) {
			continue
		}
		paper := Paper{Place: at(row), Name: nameIn(row, columns.names), Variant: row.Cell(columns.variant)}
		for _, column := range columns.answers {
			paper.Answers = append(paper.Answers, row.Cell(column))
		}
		switch {
		case i < header:
			paper.Flaw = fault.New("above-header", "The row stands above the header. Move it below.", "Строка стоит выше заголовка. Перенесите её ниже.")
		case isSummary(paper.Name) || isSummary(row.Cell(0)):
			paper.Flaw = fault.New("summary-row", "The row sums the table up, and is no student's.", "Это итоговая строка, а не ответы ученика.")
		case columns.overflows(row):
			paper.Flaw = fault.New("extra-cells", "The row has more cells than the header, so its answers may have shifted. Put an answer such as \"7%c13\" in quotes.",
				"В строке больше ячеек, чем в заголовке, и ответы могли сместиться. Возьмите ответ вида \"7%c13\" в кавычки.", table.Separator)
		case table.Separator != 0 && len(row.Cells) <= slices.Max(columns.answers) && len(row.Cells) > 2:
			paper.Flaw = fault.New("missing-cells", "The row has fewer cells than the header, so it is not clear which answers it holds. Leave an empty cell for each one that is missing.",
				"В строке меньше ячеек, чем в заголовке, и неясно, к каким заданиям относятся ответы. Оставьте пустую ячейку на месте каждого пропущенного.")
		}
		papers = append(papers, paper)
	}
	return papers, nil
}

// repeatedHeader returns the layout of a row that heads a further table, such as
// another class's.
func repeatedHeader(row sheet.Row, labels []string) (layout, bool) {
	if len(nameColumns(row)) == 0 && len(columnsWhere(row, titlesVariant)) == 0 {
		return layout{}, false
	}
	columns, err := layoutOf(row, labels)
	return columns, err == nil
}

// holdsAnswers reports whether a row has numbers where the answers stand, unlike a title.
func (l layout) holdsAnswers(row sheet.Row) bool {
	return nameIn(row, l.names) != "" && !slices.ContainsFunc(l.answers, func(column int) bool {
		_, err := check.Parse(row.Cell(column))
		return err != nil
	})
}

func isSummary(title string) bool {
	return slices.Contains([]string{"итого", "итог", "всего", "сумма", "среднее", "total", "totals", "grand total", "sum", "average", "average overall", "mean"}, nameKey(title))
}

// isBlank reports whether a cell says that no answer was given.
func isBlank(cell string) bool {
	return strings.Trim(cell, "-–—_? ") == "" || slices.Contains([]string{"n/a", "na", "н", "нет ответа", "null"}, strings.ToLower(cell))
}

var (
	wholeNumber  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\+?(-?\d+)(?:[.,]0+)?$`) })
	groupedDigit = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[1-9]\d{0,2}(?: \d{3})+$`) })
	decimal      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)[.,](\d+)$`) })
)

// parseAnswer reads a cell, given how many numbers are wanted, or 0 if that is not
// known. A spreadsheet writes 14 as 14.0 and 1400 as 1 400, and takes 7,13 for 7.13.
func parseAnswer(cell string, wanted int) ([]int64, error) {
	switch whole := wholeNumber().FindStringSubmatch(cell); {
	case whole != nil:
		cell = whole[1]
	case wanted == 1 && groupedDigit().MatchString(cell):
		cell = strings.ReplaceAll(cell, " ", "")
	case wanted != 1 && decimal().MatchString(cell):
		cell = strings.ReplaceAll(cell, ".", ",")
	}
	return check.Parse(cell)
}

// isDayNumber reports whether a wrong answer is how a spreadsheet stores a date of
// this century, and nothing like the right one.
func isDayNumber(given, right []int64) bool {
	return len(given) == 1 && given[0] >= 36_526 && given[0] < 73_051 && slices.Max(right) < 1000
}

// mangled reports whether a cell is what a spreadsheet makes of a pair that it takes
// for one number: 7,10 becomes 7.1, 7,13 may become 7.130, and 7 130 becomes 7130.
func mangled(cell string, right []int64) bool {
	if len(right) != 2 {
		return false
	}
	first, second := strconv.FormatInt(right[0], 10), strconv.FormatInt(right[1], 10)
	if parts := decimal().FindStringSubmatch(cell); parts != nil {
		return parts[1] == first && strings.TrimRight(parts[2], "0") == strings.TrimRight(second, "0")
	}
	return len(first) <= 3 && len(second) == 3 && cell == first+second
}
