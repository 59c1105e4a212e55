package roster

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// A Reason says why a row is no student's. Scripts see the names.
type Reason string

// The reasons.
const (
	Title    Reason = "title"
	Total    Reason = "total"
	Nameless Reason = "no-name"
)

// Text returns the reason in a few words.
func (r Reason) Text() locale.Text {
	switch r {
	case Title:
		return locale.T("a title or a signature", "заголовок или подпись")
	case Total:
		return locale.T("a total", "итог")
	}
	return locale.T("no name", "нет имени")
}

// A Skipped is a row that was passed over.
type Skipped struct {
	Sheet  string `json:"sheet,omitempty"`
	Line   int    `json:"line"`
	Text   string `json:"text,omitempty"` // its first words; empty if it has no name, since the rest may be private
	Reason Reason `json:"reason"`
}

// Skip notes a row of a table that is passed over.
func Skip(table sheet.Table, row sheet.Row, reason Reason) Skipped {
	skipped := Skipped{Sheet: table.Name, Line: row.Line, Reason: reason}
	if reason != Nameless {
		lead, _, _ := strings.Cut(firstText(row), ":")
		skipped.Text = fault.Quote(strings.TrimSpace(withoutDetails(lead)))
	}
	return skipped
}

// firstText returns the first cell of a row that has letters.
func firstText(row sheet.Row) string {
	return row.Cell(slices.IndexFunc(row.Cells, hasLetter))
}

// The words of rows that are no student's. They are whole words, since many a
// surname begins like one of them.
var (
	totalWords = Vocabulary{
		"итого", "итог", "итоги", "всего", "сумма", "среднее", "количество", "общее", "процент", "успеваемость",
		"total", "totals", "grand", "average", "overall",
	}
	// These open a total, unless a name follows: «Мальчиков: 12», but «Мальчиков Иван».
	totalsOrNames = Vocabulary{"мальчиков", "девочек", "юношей", "девушек", "средний", "из", "sum", "mean", "boys", "girls"}

	headingWords = Vocabulary{
		"список", "журнал", "ведомость", "состав", "приложение", "утверждаю", "согласовано", "подпись", "дата",
		"школа", "школы", "гимназия", "лицей", "колледж", "учреждение", "сош", "оош", "мбоу", "маоу", "мкоу", "моу",
		"гбоу", "гаоу", "учебный", "учебного", "год", "четверть", "полугодие", "директор", "завуч", "руководитель",
		"рук", "учитель", "преподаватель", "предмет", "информатика", "егэ", "работа", "задание", "профиль",
		"ученики", "учеников", "учащиеся", "учащихся", "обучающиеся", "обучающихся", "мальчики", "девочки",
		"roster", "register", "list", "school", "college", "year", "term", "teacher", "homework", "students",
	}
	classWords = Vocabulary{"класс", "класса", "группа", "группы", "подгруппа", "class", "group", "grade"}
)

// IsTotal reports whether a row sums a table up.
func IsTotal(row sheet.Row) bool {
	text := firstText(row)
	words := Words(text)
	if totalsOrNames.HasFirst(words) {
		return !isFullName(text) && !isFormula(text)
	}
	return totalWords.HasFirst(words)
}

// isFormula reports whether a cell is what a spreadsheet would compute. It is kept as typed.
func isFormula(cell string) bool { return strings.HasPrefix(cell, "=") }

// IsHeading reports whether a text reads like a line above, between or below lists
// of students: the school, the year, the class, or who signs the list.
func IsHeading(text string) bool {
	words := Words(text)
	isClass := len(words) == 2 && IsNumber(words[0]) && isInitial(words[1]) // "11A"
	opensWithNumber := len(words) > 0 && IsNumber(words[0])
	namesClass := classWords.HasFirst(words) || opensWithNumber && classWords.HasAny(words) // not «Маша 9 класс»
	return isClass || namesClass || headingWords.HasAny(words)
}
