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
	Variant string // as written; may be empty
	Flaw    *fault.Error

	row     sheet.Row
	columns layout
}

// written returns the answer to a question as it stands. One of several numbers may
// go on in the untitled columns after its own, like the boxes of the exam form.
func (p Paper) written(question, wanted int) string {
	cells := p.columns.cellsOf(p.row, question)
	if !wholeNumber().MatchString(cells[0]) && cells[0] != "" {
		return cells[0]
	}
	return joined(cells[:min(wanted, len(cells))])
}

func (p Paper) hasAnswers() bool {
	return slices.ContainsFunc(p.columns.answers, func(column int) bool { return !isBlank(p.row.Cell(column)) })
}

// shifted reports whether a row has a number after its last answer, and more right
// answers if each number is taken to have a cell of its own.
func (p Paper) shifted(right [][]int64) bool {
	if !wholeNumber().MatchString(p.row.Cell(slices.Max(p.columns.answers) + 1)) {
		return false
	}
	points := func(written string, right []int64) int {
		if given, err := parseAnswer(written, len(right)); err == nil && slices.Equal(given, right) {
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
