package marking

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/handin"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// A Paper is one student's answers: a row of a table, or a line of a chat.
type Paper struct {
	Sheet    string // its worksheet's name, if several hold answers
	Place    fault.Place
	Name     string
	Variant  string       // as written; may be empty
	IsAbsent bool         // the row says that nothing was handed in
	Flaw     *fault.Error // why it cannot be marked, whoever wrote it

	row     sheet.Row
	columns layout
	isTyped bool // it stands as the student typed it, and no spreadsheet has touched it
}

// isLine reports whether a table's row is really a student's line.
func (p Paper) isLine() bool {
	text := p.row.String()
	return strings.Contains(text, "Strateg") && len(handin.Find(text)) > 0
}

// written returns the answer to a question as it stands. One of several numbers may
// go on in the untitled columns after its own, like the boxes of the exam form.
func (p Paper) written(question, wanted int) string {
	cells := p.columns.cellsOf(p.row, question)
	if len(cells) == 1 || cells[0] != "" && !wholeNumber().MatchString(cells[0]) {
		return cells[0]
	}
	return joined(cells[:min(wanted, len(cells))])
}

func (p Paper) hasAnswers() bool {
	return slices.ContainsFunc(p.columns.answers, func(column int) bool { return !isBlank(p.row.Cell(column)) })
}

// isShifted reports whether a row has a number after its last answer, and more right
// answers if each number is taken to have a cell of its own.
func (p Paper) isShifted(right [][]int64) bool {
	if !wholeNumber().MatchString(p.row.Cell(slices.Max(p.columns.answers) + 1)) {
		return false
	}
	points := func(written string, right []int64) int {
		given, err := check.Parse(asTyped(written, len(right)))
		if err == nil && slices.Equal(given, right) {
			return 1
		}
		return 0
	}
	gain, shift := 0, 0
	for i, column := range p.columns.answers {
		var cells []string
		for k := range right[i] {
			cells = append(cells, p.row.Cell(column+shift+k))
		}
		gain += points(joined(cells), right[i]) - points(p.written(i, len(right[i])), right[i])
		shift += max(len(right[i])-len(p.columns.cellsOf(p.row, i)), 0)
	}
	return gain > 0
}

// joined returns the numbers of several cells as one answer.
func joined(cells []string) string {
	if len(cells) == 1 {
		return cells[0]
	}
	numbers := make([]string, len(cells))
	for i, cell := range cells {
		numbers[i] = wholeNumber().ReplaceAllString(cell, "$1")
	}
	return strings.TrimSpace(strings.Join(numbers, " "))
}

// isBlank reports whether a cell says that no answer was given.
func isBlank(cell string) bool {
	words := []string{"n/a", "na", "нет ответа", "null"}
	return strings.Trim(cell, "-–—_? ") == "" || slices.Contains(words, strings.ToLower(cell)) || isAbsence(cell)
}

// absences are a register's marks for a student who was away, with their words run together.
var absences = roster.Vocabulary{
	"н", "нб", "нн", "ня", "б", "у", "уп", "отс", "отсут-", "бол-", "небыл", "небыла", "несдал", "несдала", "несдано",
	"неявка", "неявил-", "неписал", "неписала", "h", "abs", "absent", "ill", "sick", "away",
}

func isAbsence(cell string) bool {
	return !strings.ContainsAny(cell, "0123456789") && absences.Has(strings.Join(roster.Words(cell), ""))
}

var (
	wholeNumber   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\+?(-?\d+)(?:[.,]0+)?$`) })
	groupedDigits = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[1-9]\d{0,2}(?: \d{3})+$`) })
	decimal       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)[.,](\d+)$`) })
)

// asTyped undoes what a spreadsheet does to a cell, given how many numbers are wanted,
// or 0 if that is not known. It writes 14 as 14.0 and 1400 as 1 400, and takes 7,13 for 7.13.
func asTyped(cell string, wanted int) string {
	whole := wholeNumber().FindStringSubmatch(cell)
	switch {
	case whole != nil:
		return whole[1]
	case wanted == 1 && groupedDigits().MatchString(cell):
		return strings.ReplaceAll(cell, " ", "")
	case wanted != 1 && decimal().MatchString(cell):
		return strings.ReplaceAll(cell, ".", ",")
	}
	return cell
}

// isDayNumber reports whether a wrong answer is how a spreadsheet stores a date of
// this century, and nothing like the right one.
func isDayNumber(given, right []int64) bool {
	const firstDay, lastDay = 36_526, 73_050
	if len(given) != 1 || slices.Max(right) >= 1000 {
		return false
	}
	return firstDay <= given[0] && given[0] <= lastDay
}

// isMangled reports whether a cell is what a spreadsheet makes of a pair that it takes
// for one number: 7,10 becomes 7.1, 7,13 may become 7.130, and 7 130 becomes 7130.
func isMangled(cell string, right []int64) bool {
	if len(right) != 2 {
		return false
	}
	first := strconv.FormatInt(right[0], 10)
	second := strconv.FormatInt(right[1], 10)
	if parts := decimal().FindStringSubmatch(cell); parts != nil {
		return parts[1] == first && strings.TrimRight(parts[2], "0") == strings.TrimRight(second, "0")
	}
	return len(first) <= 3 && len(second) == 3 && cell == first+second
}
