package classapp

import (
	"bytes"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// MarkFormats returns the formats in which marks can be saved.
func MarkFormats() []string { return []string{"xlsx", "csv", "md", "html"} }

// Sheet returns the marks as a file in one of MarkFormats. A table has a row for
// each row of the answers, marked or not, and for each absent student.
func (r *MarkResult) Sheet(format string) (examapp.File, error) {
	file := examapp.File{Name: "marks." + format}
	switch format {
	case "xlsx":
		file.Data = sheet.XLSX(r.rows())
	case "csv":
		file.Data = sheet.CSV(r.rows(), r.lang)
	case "md", "html":
		var out bytes.Buffer
		err := doc.Render(&out, r.Document(), doc.Format(format), doc.Options{})
		file.Data = out.Bytes()
		return file, err
	default:
		return file, fault.New("unknown-format", "Marks can be saved as %s.",
			"Оценки можно сохранить в форматах %s.", strings.Join(MarkFormats(), ", "))
	}
	return file, nil
}

func (r *MarkResult) rows() [][]sheet.Cell {
	lang := r.lang
	titles := []string{lang.T("Name", "Ученик"), lang.T("Variant", "Вариант"), lang.T("Score", "Баллы")}
	for _, label := range r.Labels {
		titles = append(titles, lang.T("Answer %s", "Ответ %s", label), lang.T("Points %s", "Балл %s", label))
	}
	remarks := len(titles)
	titles = append(titles, lang.T("Remarks", "Замечания"))
	if r.ReviewList() != "" {
		titles = append(titles, lang.T("Review", "Разбор"))
	}
	rows := [][]sheet.Cell{nil}
	for _, title := range titles {
		rows[0] = append(rows[0], sheet.Text(title))
	}
	for _, s := range r.Students {
		rows = append(rows, r.studentRow(s)[:len(titles)])
	}
	addUnmarked := func(name, why string) {
		row := make([]sheet.Cell, len(titles))
		row[0] = sheet.Text(name)
		row[remarks] = sheet.Text(why)
		rows = append(rows, row)
	}
	for _, row := range r.Unmatched {
		addUnmarked(r.Who(row.SheetRow), row.Error.Describe(lang))
	}
	for _, name := range r.Absent {
		addUnmarked(name, lang.T("Absent, or handed nothing in; not marked.", "Нет работы, без оценки."))
	}
	return rows
}

func (r *MarkResult) studentRow(s MarkedStudent) []sheet.Cell {
	row := []sheet.Cell{sheet.Text(r.Who(s.SheetRow)), sheet.Numbers(s.Variant), sheet.Numbers(s.Score)}
	var remarks []string
	if r.isWrongKey {
		remarks = append(remarks, r.lang.T("This seems to be the wrong key.", "Похоже, это не тот ключ."))
	}
	for _, answer := range s.Answers {
		given := sheet.Text(answer.written)
		if len(answer.Given) > 0 {
			given = sheet.Numbers(answer.Given...)
		}
		points := 1
		if !answer.Correct {
			points = 0
			remarks = append(remarks, r.lang.T("Question %s: %s.", "Задание %s: %s.", answer.Label, answer.cause))
		}
		row = append(row, given, sheet.Numbers(points))
	}
	remarks = append(remarks, s.warnings...)
	return append(row, sheet.Text(strings.Join(remarks, " ")), sheet.Text(s.Review))
}
