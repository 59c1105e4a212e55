package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// Columns say where the names stand in a table.
type Columns struct {
	Indexes []int        // several if a name is kept in parts; none if no column holds names
	Doubt   *fault.Error // why a person should check the choice; may be nil
}

// NameIn returns the name in a row.
func (c Columns) NameIn(row sheet.Row) string { return Clean(c.textIn(row)) }

func (c Columns) textIn(row sheet.Row) string {
	var parts []string
	for _, column := range c.Indexes {
		parts = append(parts, row.Cell(column))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// sampleSize is how many rows show what a column holds.
const sampleSize = 200

// FindColumns finds the names in the rows under a header, which may be empty. The
// columns in taken are known to hold something else. Titles come first, as long as
// the cells bear them out; without a title, the cells decide.
func FindColumns(header sheet.Row, rows []sheet.Row, taken []int) Columns {
	t := sample{header: header, taken: taken}
	for _, row := range rows[:min(len(rows), sampleSize)] {
		if !IsTotal(row) {
			t.rows = append(t.rows, row)
			t.width = max(t.width, len(row.Cells))
		}
	}
	titled := t.byTitle()
	if titled.Indexes != nil {
		return titled
	}
	return t.byContent()
}

// A sample is the top of a table.
type sample struct {
	header sheet.Row
	rows   []sheet.Row
	width  int
	taken  []int
}

// count returns how many of a column's cells pass a test, and how many are filled.
func (t sample) count(column int, test func(string) bool) (passed, filled int) {
	for _, row := range t.rows {
		cell := Clean(row.Cell(column))
		if cell == "" {
			continue
		}
		filled++
		if test(cell) {
			passed++
		}
	}
	return passed, filled
}

// mostly reports whether at least half of a column's filled cells pass a test.
func (t sample) mostly(column int, test func(string) bool) bool {
	passed, filled := t.count(column, test)
	return passed > 0 && 2*passed >= filled
}

// byTitle takes the best column of whole names, or the best one for each part of a
// name, whichever comes first.
func (t sample) byTitle() Columns {
	var titled, lettered []int
	for column, title := range t.header.Cells {
		if !TitlesName(title) || slices.Contains(t.taken, column) {
			continue
		}
		titled = append(titled, column)
		if t.mostly(column, hasLetter) {
			lettered = append(lettered, column)
		}
	}
	if lettered != nil { // beside them, a "Student" of digits is a code
		titled = lettered
	}
	// «ФИО ученика» comes before a plain «ФИО».
	vagueness := func(column int) int {
		if studentWords.HasAny(Words(t.header.Cell(column))) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(titled, func(a, b int) int { return cmp.Compare(vagueness(a), vagueness(b)) })

	var found Columns
	best := map[namePart]int{}
	for _, column := range titled {
		part := partTitled(t.header.Cell(column))
		first, isRival := best[part]
		if !isRival {
			best[part] = column
		} else if vagueness(first) == vagueness(column) {
			found.Doubt = twoColumns(first, column)
		}
	}
	for _, part := range []namePart{surname, givenName, patronymic} {
		if column, has := best[part]; has {
			found.Indexes = append(found.Indexes, column)
		}
	}
	slices.Sort(found.Indexes)
	whole, hasWhole := best[wholeName]
	_, hasSurname := best[surname]
	if hasWhole && (!hasSurname || whole < found.Indexes[0]) {
		found.Indexes = []int{whole}
	}
	return found
}

// byContent takes the first column in which most rows have names, and different ones.
func (t sample) byContent() Columns {
	var candidates []int
	fullest := 0
	for column := range t.width {
		if !t.mayHoldNames(column) {
			continue
		}
		names, _ := t.count(column, looksLikeName)
		fullest = max(fullest, names)
		candidates = append(candidates, column)
	}
	candidates = slices.DeleteFunc(candidates, func(column int) bool {
		names, _ := t.count(column, looksLikeName)
		return 2*names <= fullest // a few remarks, or titles
	})
	if len(candidates) == 0 {
		return Columns{}
	}
	first := max(0, slices.IndexFunc(candidates, t.isVaried))
	found := Columns{Indexes: t.partsFrom(candidates[first], candidates)}
	rest := candidates[first+len(found.Indexes):]
	if len(found.Indexes) > 1 {
		found.Doubt = fault.New("joined-columns",
			"Columns %d to %d have no titles that tell, and are taken as the parts of one name. Check the names.",
			"Столбцы с %d по %d не подписаны и приняты за части одного имени. Проверьте имена.",
			found.Indexes[0]+1, slices.Max(found.Indexes)+1)
	} else if len(rest) > 0 {
		found.Doubt = twoColumns(found.Indexes[0], rest[0])
	}
	return found
}

func (t sample) mayHoldNames(column int) bool {
	isKnown := slices.Contains(t.taken, column) || titlesOther(t.header.Cell(column))
	return !isKnown && t.mostly(column, looksLikeName)
}

// isVaried reports whether most of a column's cells differ, unlike a town or a subject.
func (t sample) isVaried(column int) bool {
	seen := map[string]bool{}
	different, filled := t.count(column, func(cell string) bool {
		isNew := !seen[cell]
		seen[cell] = true
		return isNew
	})
	return 2*different > filled
}

// partsFrom returns a column of names, with the next ones if they are plainly the
// rest of each name: single words, of which one column has surnames.
func (t sample) partsFrom(first int, candidates []int) []int {
	isWord := func(cell string) bool { return !strings.Contains(cell, " ") }
	second, third := first+1, first+2
	hasSurnames := t.mostly(first, isSurname) || t.mostly(second, isSurname)
	areWords := t.mostly(first, isWord) && t.mostly(second, isWord)
	if !slices.Contains(candidates, second) || !areWords || !hasSurnames {
		return []int{first}
	}
	if slices.Contains(candidates, third) && t.mostly(third, isPatronymic) {
		return []int{first, second, third}
	}
	return []int{first, second}
}

func twoColumns(taken, other int) *fault.Error {
	return fault.New("two-name-columns",
		"Columns %[1]d and %[2]d both seem to hold names, and only column %[1]d is read. "+
			"If that is wrong, keep the students in one column with the title “Student”.",
		"Имена, похоже, есть и в столбце %[1]d, и в столбце %[2]d; прочитан только столбец %[1]d. "+
			"Если это не так, соберите учеников в одном столбце с заголовком «Ученик».", taken+1, other+1)
}
