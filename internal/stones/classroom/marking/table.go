package marking

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// A Pile is what was read from a file of answers.
type Pile struct {
	Papers   []Paper
	Skipped  []roster.Skipped // rows of a table that are no student's
	Warnings []*fault.Error
}

// ReadPile reads a class's answers: a chat with the lines that the students sent,
// or else a table whose header names the key's questions.
func ReadPile(data []byte, key *Key) (*Pile, error) {
	text := sheet.PlainText(data)
	if strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"variants"`) {
		return nil, fault.New("no-header", "This looks like the key. The key goes first, and the answers second.",
			"Похоже, это ключ. Сначала указывается ключ, затем ответы.")
	}
	chat, chatErr := readChat(text, key)
	if chat == nil && chatErr == nil {
		return readTables(data, key.Labels)
	}
	// A teacher may paste late lines under a table, or a table into the chat.
	table, err := readTables(data, key.Labels)
	if err != nil {
		return chat, chatErr
	}
	table.Papers = slices.DeleteFunc(table.Papers, func(p Paper) bool { return p.isLine() })
	if chat != nil {
		table.Papers = append(table.Papers, chat.Papers...)
		table.Warnings = append(table.Warnings, chat.Warnings...)
	} else {
		table.Warnings = append(table.Warnings, fault.From(chatErr))
	}
	return table, nil
}

func readTables(data []byte, labels []string) (*Pile, error) {
	tables, err := sheet.Read(data, func(row sheet.Row) int { return headerScore(row, labels) })
	if err != nil {
		return nil, err
	}
	tables = slices.DeleteFunc(tables, func(table sheet.Table) bool { return len(table.Rows) == 0 })
	pile := &Pile{}
	var failure error = fault.New("no-answers", "The table has no row of answers.",
		"В таблице нет ни одной строки с ответами.")
	for _, table := range tables {
		if len(tables) == 1 {
			table.Name = ""
		}
		if err := pile.readTable(table, labels); err != nil {
			failure = err
			pile.Warnings = append(pile.Warnings, fault.New("sheet-skipped", "The sheet “%s” is not marked. %s",
				"Лист «%s» не проверен. %s", fault.Quote(table.Name), fault.From(err).Text))
		}
	}
	if len(pile.Papers) == 0 {
		return nil, failure
	}
	if pile.Papers[0].Sheet == pile.Papers[len(pile.Papers)-1].Sheet {
		for i := range pile.Papers {
			pile.Papers[i].Sheet = ""
		}
	}
	return pile, nil
}

// findHeader returns the index of the row that looks most like a header, or -1.
func findHeader(table sheet.Table, labels []string) int {
	header, best := -1, 0
	for i, row := range table.Rows[:min(len(table.Rows), sheet.HeaderDepth)] {
		score := headerScore(row, labels)
		if score > best {
			header = i
			best = score
		}
		if best > len(labels) {
			break
		}
	}
	return header
}

func (p *Pile) readTable(table sheet.Table, labels []string) error {
	header := findHeader(table, labels)
	if header < 0 {
		return fault.New("no-header",
			"Neither a table's header nor a student's line was found. Above the answers, put a row with the titles "+
				"Name, Variant, %s; or paste the chat with the lines that begin with “Strateg-”.",
			"Не найдено ни заголовков таблицы, ни строк от учеников. Над ответами нужна строка с названиями столбцов: "+
				"Ученик, Вариант, %s; или вставьте чат со строками, которые начинаются с «Strateg-».",
			fault.Quote(strings.Join(labels, ", ")))
	}
	table, header = withBothTiers(table, header, labels)
	table, err := fromMoodle(table, header, labels)
	if err != nil {
		return err
	}
	columns, err := layoutAt(table, header, labels)
	if err != nil {
		return err
	}
	if columns.names.Doubt != nil {
		p.Warnings = append(p.Warnings, columns.names.Doubt)
	}
	for _, row := range table.Rows[:header] {
		if columns.holdsAnswers(row) {
			paper := columns.paper(table, row)
			paper.Flaw = fault.New("above-header", "The row stands above the header. Move it below.",
				"Строка стоит выше заголовка. Перенесите её ниже.")
			p.Papers = append(p.Papers, paper)
		}
	}
	for i := header + 1; i < len(table.Rows); i++ {
		if titlesStudent(table.Rows[i]) {
			further, err := layoutAt(table, i, labels) // such as another class's
			if err == nil {
				further.width = max(further.width, columns.width)
				columns = further
				continue
			}
		}
		p.readRow(table, table.Rows[i], columns)
	}
	return nil
}

func (p *Pile) readRow(table sheet.Table, row sheet.Row, columns layout) {
	paper := columns.paper(table, row)
	isEmpty := !paper.hasAnswers()
	switch {
	case paper.isLine(): // it is read as part of a chat
	case roster.IsTotal(row):
		p.Skipped = append(p.Skipped, roster.Skip(table, row, roster.Total))
		return
	case isEmpty && paper.Name == "":
		p.Skipped = append(p.Skipped, roster.Skip(table, row, roster.Nameless))
		return
	case isEmpty && roster.IsHeading(paper.Name):
		p.Skipped = append(p.Skipped, roster.Skip(table, row, roster.Title))
		return
	case columns.saysAbsent(row):
		paper.IsAbsent = true
	case columns.overflows(row):
		paper.Flaw = fault.New("extra-cells",
			"The row has more cells than the header, so its answers may have shifted. "+
				"Put an answer such as \"7%c13\" in quotes.",
			"В строке больше ячеек, чем в заголовке, и ответы могли сместиться. "+
				"Возьмите ответ вида \"7%c13\" в кавычки.", table.Separator)
	case table.Separator != 0 && len(row.Cells) <= slices.Max(columns.answers):
		paper.Flaw = fault.New("missing-cells",
			"The row has fewer cells than the header, so it is not clear which answers it holds. "+
				"Leave an empty cell for each one that is missing.",
			"В строке меньше ячеек, чем в заголовке, и неясно, к каким заданиям относятся ответы. "+
				"Оставьте пустую ячейку на месте каждого пропущенного.")
	}
	p.Papers = append(p.Papers, paper)
}

func (l layout) paper(table sheet.Table, row sheet.Row) Paper {
	return Paper{
		Sheet:   table.Name,
		Place:   l.place(row),
		Name:    l.names.NameIn(row),
		Variant: row.Cell(l.variant),
		row:     row,
		columns: l,
	}
}

// holdsAnswers reports whether a row has numbers where the answers stand, unlike a title.
func (l layout) holdsAnswers(row sheet.Row) bool {
	for _, column := range l.answers {
		if _, err := check.Parse(row.Cell(column)); err != nil {
			return false
		}
	}
	return l.names.NameIn(row) != ""
}

// saysAbsent reports whether a row is left empty, or has only a mark of absence.
// A row of dashes is a paper that was handed in blank. A row that is a single cell
// with numbers in it has lost its separators.
func (l layout) saysAbsent(row sheet.Row) bool {
	isSaid := isAbsence(row.Cell(l.variant))
	isEmpty := true
	for question := range l.answers {
		for _, cell := range l.cellsOf(row, question) {
			if !isBlank(cell) {
				return false
			}
			isSaid = isSaid || isAbsence(cell)
			isEmpty = isEmpty && cell == ""
		}
	}
	isUnparted := len(row.Cells) == 1 && slices.ContainsFunc(roster.Words(row.Cells[0]), roster.IsNumber)
	return isSaid || isEmpty && !isUnparted
}
