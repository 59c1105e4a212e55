// Package roster reads class lists as schools keep them, and compares names.
//
// A register holds more than names: the school's title, dates of birth, addresses,
// parents, totals and spare numbered rows. One stray row shifts everyone's variant,
// and one stray column prints an address on a worksheet. So the column of names is
// found first, by its title and by what it holds, and nothing is taken from any other.
// Then each row is a student or is noted as passed over. Whatever is a guess gets a
// warning.
package roster

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// MaxNameLength is the most letters of a student's name.
const MaxNameLength = 120

// A Roster is what was read from a class list.
type Roster struct {
	Names    []string
	Skipped  []Skipped
	Warnings []*fault.Error
}

// Read reads a class list: a table with a column of names, or one student on each line.
func Read(data []byte) (*Roster, error) {
	tables, err := sheet.Read(data, separatorScore)
	if err != nil {
		return nil, err
	}
	r := &Roster{}
	var sheetsRead []string
	for _, table := range tables {
		if len(tables) == 1 {
			table.Name = ""
		}
		before := len(r.Names)
		if err := r.readTable(table); err != nil {
			return nil, err
		}
		if len(r.Names) > before {
			sheetsRead = append(sheetsRead, fault.Quote(table.Name))
		}
	}
	if len(r.Names) == 0 {
		return nil, fault.New("bad-roster",
			"The roster has no names. Give one student on each line, or a table with a column “Student”.",
			"В списке нет имён. Запишите по одному ученику в строке или озаглавьте столбец с именами «Ученик».")
	}
	if len(sheetsRead) > 1 {
		r.warn(fault.New("several-sheets", "Names are taken from several sheets: %s.",
			"Имена взяты с нескольких листов: %s.", strings.Join(sheetsRead, ", ")))
	}
	r.noteNamesakes()
	return r, nil
}

// separatorScore favours a separator that parts a header at all. How many cells it
// gives says nothing, since «Фамилия, имя, отчество» is one title.
func separatorScore(row sheet.Row) int {
	if !slices.ContainsFunc(row.Cells, TitlesName) {
		return 0
	}
	return min(len(row.Cells), 2)
}

func (r *Roster) warn(warning *fault.Error) {
	if warning != nil {
		r.Warnings = append(r.Warnings, warning)
	}
}

func (r *Roster) readTable(table sheet.Table) error {
	if otherPeople.HasAny(Words(table.Name)) {
		r.warn(fault.New("sheet-skipped", "The sheet “%s” is not read: by its name it lists other people.",
			"Лист «%s» не прочитан: судя по названию, в нём не ученики.", fault.Quote(table.Name)))
		return nil
	}
	lists := listsIn(table)
	for i, l := range lists {
		if i == 0 && len(lists) > 1 && l.isOnlyTitles() {
			for _, row := range l.rows {
				r.Skipped = append(r.Skipped, Skip(table, row, Title))
			}
			continue
		}
		if err := r.readList(l); err != nil {
			return err
		}
	}
	return nil
}

func (r *Roster) readList(l list) error {
	if len(l.rows) == 0 {
		return nil
	}
	if l.isOneLineOfNames() {
		return fault.New("bad-roster", "This line may hold several names. Give one student on each line.",
			"В этой строке может быть несколько имён. Запишите по одному ученику в строке.").
			At(fault.Place{Line: l.rows[0].Line, Column: 1})
	}
	entries, doubt := l.entries()
	r.warn(doubt)
	usual := habitsOf(entries)
	for _, e := range entries {
		place := fault.Place{Line: e.row.Line, Column: 1, Quote: fault.Quote(e.name)}
		if reason, isSkipped := usual.whySkipped(e); isSkipped {
			r.Skipped = append(r.Skipped, Skip(l.table, e.row, reason))
			continue
		}
		if utf8.RuneCountInString(e.name) > MaxNameLength {
			return fault.New("bad-roster", "This is too long for a name. Give one student on each line.",
				"Для имени это слишком длинно. Запишите по одному ученику в строке.").At(place)
		}
		if usual.isOdd(e) {
			r.warn(fault.New("odd-name", "This is taken as a student, though it is unlike the other names.",
				"Это принято за ученика, хотя не похоже на остальные имена.").At(place))
		}
		r.Names = append(r.Names, e.name)
	}
	return nil
}

// noteNamesakes warns of a name that stands twice: marking cannot tell the two apart by it.
func (r *Roster) noteNamesakes() {
	times := map[string]int{}
	for _, name := range r.Names {
		key := Key(name)
		times[key]++
		if times[key] == 2 {
			r.warn(fault.New("repeated-name", "“%s” is in the list more than once, and gets a variant each time.",
				"«%s» стоит в списке не один раз и каждый раз получает вариант.", fault.Quote(name)))
		}
	}
}
