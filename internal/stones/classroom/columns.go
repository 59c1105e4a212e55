package classroom

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// tokens returns the words and the numbers of a text, in lower case and without ё.
func tokens(text string) []string {
	var (
		spaced strings.Builder
		digit  bool
	)
	for _, r := range strings.ReplaceAll(strings.ToLower(text), "ё", "е") {
		if unicode.IsDigit(r) != digit {
			spaced.WriteByte(' ')
		}
		digit = unicode.IsDigit(r)
		spaced.WriteRune(r)
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func hasWord(text string, words ...string) bool {
	return slices.ContainsFunc(tokens(text), func(token string) bool { return slices.Contains(words, token) })
}

func isNumber(token string) bool { return strings.Trim(token, "0123456789") == "" }

func titlesName(title string) bool {
	words := tokens(title)
	return !slices.ContainsFunc(words, isNumber) && !hasWord(title, "пользователя", "user", "учителя", "teacher", "id", "email", "mail", "почта", "почты", "класса", "class", "код") &&
		(slices.Contains([]string{"фио", "фи"}, strings.Join(words, "")) ||
			hasWord(title, "фио", "фамилия", "фамилию", "имя", "отчество", "зовут", "ученик", "ученика", "ученица", "учащийся", "обучающийся", "студент", "участник",
				"name", "surname", "firstname", "lastname", "fullname", "student", "pupil"))
}

func titlesVariant(title string) bool {
	return slices.Equal(tokens(title), []string{"в"}) ||
		!slices.ContainsFunc(tokens(title), isNumber) && !titlesMark(title) && hasWord(title, "вариант", "варианта", "вар", "variant", "var", "version")
}

// titlesMark reports whether a column holds the points or remarks that a form adds beside an answer.
func titlesMark(title string) bool {
	words := tokens(title)
	marks := []string{"балл", "баллы", "баллов", "оценка", "отзыв", "комментарий", "score", "points", "mark", "grade", "feedback", "comment", "правильный", "верный", "right", "correct"}
	// «Задание 19 (1 балл)» holds an answer.
	last := len(words) - 1
	worth := last >= 2 && isNumber(words[last-1]) && slices.ContainsFunc(words[:last-1], isNumber)
	return last >= 0 && (slices.Contains(marks, words[0]) || slices.Contains(marks, words[last]) && !worth)
}

// titlesQuestion reports whether a column's title names the question of a label:
// it is the label, or its first number is.
func titlesQuestion(title, label string) bool {
	words, wanted := tokens(strings.TrimSuffix(title, ".0")), tokens(label)
	if len(wanted) == 0 || titlesMark(title) {
		return title == label
	}
	first := slices.IndexFunc(words, isNumber)
	if !isNumber(wanted[0]) {
		first = max(0, len(words)-len(wanted))
	}
	return first >= 0 && len(words)-first >= len(wanted) && slices.Equal(words[first:first+len(wanted)], wanted) &&
		(first+len(wanted) == len(words) || !isNumber(words[first+len(wanted)]) || strings.Contains(title, "("))
}

// withPartsJoined returns a header in which neighbours such as 20.1 and 20.2, or
// "20 (first)" and "20 (second)", are one title over both columns.
func withPartsJoined(header sheet.Row, labels []string) sheet.Row {
	cells := slices.Clone(header.Cells)
	for i := 1; i < len(cells); i++ {
		if label := partsOf(header.Cells[i-1], header.Cells[i]); label != "" && !slices.Contains(labels, header.Cells[i]) {
			if cells[i] = ""; cells[i-1] != "" {
				cells[i-1] = label
			}
		}
	}
	return sheet.Row{Line: header.Line, Cells: cells}
}

// partsOf returns the question of which two titles name one part and the next, or "".
func partsOf(title, next string) string {
	const inOrder = " 1 2 3 | а б в | a b c | первое второе третье | first second third | меньшее большее | smaller larger "
	words, nextWords := tokens(title), tokens(next)
	label := slices.IndexFunc(words, isNumber)
	for i := label + 1; label >= 0 && i < len(words) && len(words) == len(nextWords); i++ {
		if strings.Contains(inOrder, " "+words[i]+" "+nextWords[i]+" ") && slices.Equal(words[:i], nextWords[:i]) && slices.Equal(words[i+1:], nextWords[i+1:]) && !titlesMark(title) {
			return words[label]
		}
	}
	return ""
}

func columnsWhere(row sheet.Row, titles func(string) bool) []int {
	var columns []int
	for i, cell := range row.Cells {
		if titles(cell) {
			columns = append(columns, i)
		}
	}
	return columns
}

// nameIn joins the parts of a name that stand in the given columns.
func nameIn(row sheet.Row, columns []int) string {
	var parts []string
	for _, column := range columns {
		parts = append(parts, strings.Fields(row.Cell(column))...)
	}
	return strings.Join(parts, " ")
}

// variantIn reads the number of a variant: "3", "3.0", "№ 3", "Вариант 3".
func variantIn(cell string) (int, bool) {
	numbers := slices.DeleteFunc(tokens(cell), func(token string) bool { return !isNumber(token) })
	if len(numbers) == 2 && strings.Trim(numbers[1], "0") == "" && strings.ContainsAny(cell, ".,") {
		numbers = numbers[:1]
	}
	if len(numbers) != 1 || strings.HasPrefix(cell, "-") {
		return 0, false
	}
	number, err := strconv.Atoi(numbers[0])
	return number, err == nil
}

// at returns the place of a row, for a message.
func at(row sheet.Row) fault.Place {
	return fault.Place{Line: row.Line, Column: 1, Quote: fault.Quote(row.String())}
}
