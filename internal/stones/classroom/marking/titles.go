package marking

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// The words of columns' titles.
var (
	variantWords  = roster.Vocabulary{"вариант", "варианта", "вар", "variant", "var", "version"}
	responseWords = roster.Vocabulary{"ответ", "answer", "response"}
	questionWords = roster.Vocabulary{"вопрос", "задание", "задача", "question", "task", "q"}
	markWords     = roster.Vocabulary{
		"балл", "балла", "баллы", "баллов", "оценка", "отзыв", "комментарий", "правильный", "верный",
		"score", "points", "mark", "grade", "feedback", "comment", "right", "correct",
	}
)

func titlesVariant(title string) bool {
	words := roster.Words(title)
	if slices.Equal(words, []string{"в"}) {
		return true
	}
	return variantWords.HasAny(words) && !slices.ContainsFunc(words, roster.IsNumber) && !titlesMark(words)
}

// titlesMark reports whether a column holds the points or remarks that a form adds beside an answer.
func titlesMark(words []string) bool {
	if len(words) == 0 {
		return false
	}
	last := len(words) - 1
	// «Задание 19 (1 балл)» holds an answer.
	saysWorth := last >= 2 && roster.IsNumber(words[last-1]) && slices.ContainsFunc(words[:last-1], roster.IsNumber)
	return markWords.Has(words[0]) || markWords.Has(words[last]) && !saysWorth
}

// titlesQuestion reports whether a column's title names the question of a label:
// it is the label, or its first number is.
func titlesQuestion(title, label string) bool {
	words := roster.Words(strings.TrimSuffix(title, ".0"))
	wanted := roster.Words(label)
	if len(wanted) == 0 || titlesMark(words) || roster.TitlesName(title) {
		return title == label
	}
	start := slices.IndexFunc(words, roster.IsNumber)
	if !roster.IsNumber(wanted[0]) {
		start = max(0, len(words)-len(wanted))
	}
	end := start + len(wanted)
	if start < 0 || end > len(words) || !slices.Equal(words[start:end], wanted) {
		return false
	}
	// "19-21" names no one question, but «20 (2 числа)» does.
	return end == len(words) || !roster.IsNumber(words[end]) || strings.Contains(title, "(")
}

// questionNumber returns the number of the question that a title names, or "".
func questionNumber(title string) string {
	words := roster.Words(title)
	first := slices.IndexFunc(words, roster.IsNumber)
	if first < 0 || !titlesQuestion(title, words[first]) {
		return ""
	}
	return words[first]
}

// questionColumns returns, for each question, the columns whose titles name it.
// If no title has a label, the questions may be numbered in another way: as
// "Response 1" and so on by a form, or as 19, 20 and 21 by habit.
func questionColumns(header sheet.Row, labels []string) [][]int {
	const firstInExam = 19
	columns := labelledColumns(header, labels)
	for _, first := range []int{1, firstInExam} {
		if len(slices.Concat(columns...)) == 0 {
			columns = numberedColumns(header, first, len(labels))
		}
	}
	return columns
}

func labelledColumns(header sheet.Row, labels []string) [][]int {
	all := make([][]int, len(labels))
	for i, label := range labels {
		all[i] = columnsWhere(header, func(title string) bool { return title == label })
		if len(all[i]) != 1 {
			all[i] = columnsWhere(header, func(title string) bool { return titlesQuestion(title, label) })
		}
		all[i] = withoutQuestionTexts(header, all[i])
	}
	return all
}

// numberedColumns returns the columns of so many questions, counted from a first
// number. A header with a further question belongs to other work, and gives none.
func numberedColumns(header sheet.Row, first, count int) [][]int {
	var labels []string
	for i := range count + 1 {
		labels = append(labels, strconv.Itoa(first+i))
	}
	columns := labelledColumns(header, labels)
	if len(columns[count]) > 0 {
		return make([][]int, count)
	}
	return columns[:count]
}

// withoutQuestionTexts keeps "Response 1" where a report has "Question 1" beside it.
func withoutQuestionTexts(header sheet.Row, columns []int) []int {
	var responses []int
	for _, column := range columns {
		words := roster.Words(header.Cell(column))
		if responseWords.HasAny(words) {
			responses = append(responses, column)
		} else if !questionWords.HasAny(words) {
			return columns
		}
	}
	if responses == nil {
		return columns
	}
	return responses
}

// withPartsJoined returns a header in which neighbours such as 20.1 and 20.2, or
// "20 (first)" and "20 (second)", are one title over both columns.
func withPartsJoined(header sheet.Row, labels []string) sheet.Row {
	cells := slices.Clone(header.Cells)
	for i := 1; i < len(cells); i++ {
		label := partsOf(header.Cells[i-1], header.Cells[i])
		if label == "" || slices.Contains(labels, header.Cells[i]) {
			continue
		}
		cells[i] = ""
		if cells[i-1] != "" {
			cells[i-1] = label
		}
	}
	return sheet.Row{Line: header.Line, Cells: cells}
}

// partsOf returns the question of which two titles name one part and the next, or "".
func partsOf(title, next string) string {
	const inOrder = " 1 2 3 | а б в | a b c | первое второе третье | first second third | " +
		"меньшее большее | smaller larger "
	words, nextWords := roster.Words(title), roster.Words(next)
	label := slices.IndexFunc(words, roster.IsNumber)
	if label < 0 || len(words) != len(nextWords) || titlesMark(words) {
		return ""
	}
	for i := label + 1; i < len(words); i++ {
		differOnlyHere := slices.Equal(words[:i], nextWords[:i]) && slices.Equal(words[i+1:], nextWords[i+1:])
		if differOnlyHere && strings.Contains(inOrder, " "+words[i]+" "+nextWords[i]+" ") {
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

// variantIn reads the number of a variant: "3", "3.0", "№ 3", "Вариант 3".
func variantIn(cell string) (int, bool) {
	numbers := slices.DeleteFunc(roster.Words(cell), func(word string) bool { return !roster.IsNumber(word) })
	if len(numbers) == 2 && strings.Trim(numbers[1], "0") == "" && strings.ContainsAny(cell, ".,") {
		numbers = numbers[:1]
	}
	if len(numbers) != 1 || strings.HasPrefix(cell, "-") {
		return 0, false
	}
	number, err := strconv.Atoi(numbers[0])
	return number, err == nil
}
