package classroom

import (
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// longestName is the most letters of a student's name.
const longestName = 120

// ReadRoster returns the names in a class list: a table with a column of names,
// or one student on each line.
func ReadRoster(data []byte) ([]string, error) {
	tables, err := sheet.Read(data, func(row sheet.Row) int { return len(nameColumns(row)) * len(row.Cells) })
	if err != nil {
		return nil, err
	}
	var names []string
	for _, table := range tables {
		rows, columns := table.Rows, []int(nil)
		if header := slices.IndexFunc(rows[:min(len(rows), 10)], func(row sheet.Row) bool { return nameColumns(row) != nil }); header >= 0 {
			rows, columns = rows[header+1:], nameColumns(rows[header])
		}
		list := columns == nil || len(table.Rows[len(table.Rows)-len(rows)-1].Cells) == 1
		for len(rows) > 1 && titlesList(rows[0]) && !titlesList(rows[len(rows)-1]) {
			rows = rows[1:]
		}
		if columns == nil && len(rows) == 1 && len(rows[0].Cells) > 2 {
			return nil, fault.New("bad-roster", "This line may hold several names. Give one student on each line.",
				"В этой строке может быть несколько имён. Запишите по одному ученику в строке.").At(at(rows[0]))
		}
		for _, row := range rows {
			name := nameIn(row, columns)
			if list {
				name = wholeRow(row, table.Separator)
			}
			if len([]rune(name)) > longestName {
				return nil, fault.New("bad-roster", "This is too long for a name. Give one student on each line.",
					"Для имени это слишком длинно. Запишите по одному ученику в строке.").At(at(row))
			} else if name == "" {
				return nil, fault.New("bad-roster", "This row of the roster has no name.", "В этой строке списка нет имени.").At(at(row))
			}
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return nil, fault.New("bad-roster", "The roster has no names. Give one student on each line.", "В списке нет имён. Запишите по одному ученику в строке.")
	}
	return names, nil
}

// titlesList reports whether a row reads like the title of a class list: "Class 11A", or just "11A".
func titlesList(row sheet.Row) bool {
	return isClass(row.String()) ||
		hasWord(row.String(), "список", "класс", "класса", "группа", "группы", "class", "roster", "list", "group", "students", "ученики", "учащиеся")
}

// nameColumns returns the columns that a header gives to names. In a list, a row such as
// "Student A" is no header, so each word of a lone title must belong to such titles.
func nameColumns(row sheet.Row) []int {
	return columnsWhere(row, func(title string) bool {
		return titlesName(title) && !slices.ContainsFunc(tokens(title), func(word string) bool {
			return !titlesName(word) && !slices.Contains([]string{"и", "ф", "о", "полное", "учащегося", "обучающегося", "and", "s", "full", "first", "last", "given", "family"}, word)
		})
	})
}

// wholeRow returns a line of a plain list, without the number before the name, or
// the cells with a class or an address after it.
func wholeRow(row sheet.Row, separator rune) string {
	var cells []string
	for _, cell := range row.Cells {
		if strings.ContainsFunc(cell, unicode.IsLetter) && (cells == nil || !isClass(cell) && !strings.Contains(cell, "@")) {
			cells = append(cells, cell)
		}
	}
	if cells == nil { // students may be known by numbers
		return row.String()
	}
	joint := " "
	if separator == ',' {
		joint = ", "
	}
	name := strings.Join(strings.Fields(strings.Join(cells, joint)), " ")
	if rest := strings.TrimLeft(name, "0123456789"); rest != name && strings.IndexAny(rest, ".) ") == 0 {
		return strings.TrimLeft(rest, ".) ")
	}
	return name
}

// isClass reports whether a text is like "11A".
func isClass(text string) bool {
	words := tokens(text)
	return len(words) == 2 && isNumber(words[0]) && isInitial(words[1])
}
