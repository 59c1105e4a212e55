package classroom

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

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
	if best == 0 && table.Rows[0].Cell(0) == "{" {
		return nil, fault.New("no-header", "This looks like the key. The key goes first, and the answers second.", "Похоже, это ключ. Сначала указывается ключ, затем ответы.")
	} else if best == 0 {
		return nil, fault.New("no-header", "No header was found. Above the answers, put a row with the titles Name, Variant, %s.",
			"Не найдена строка заголовков. Над ответами нужна строка с названиями столбцов: Ученик, Вариант, %s.", fault.Quote(strings.Join(labels, ", ")))
	}
	table = withLowerTier(table, header, labels)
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
		paper := Paper{Place: at(row), Name: nameIn(row, columns.names), Variant: row.Cell(columns.variant), row: row, columns: columns}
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
