package classapp

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Document shows the scores, the mistakes by kind, and all that needs the teacher's eye.
func (r *MarkResult) Document() doc.Document {
	lang := r.lang
	d := doc.Document{Lang: lang}
	if len(r.Students) > 0 {
		d.Add(doc.Heading{Text: lang.T("Scores", "Баллы")}, r.scores(), r.summary())
	}
	if len(r.Mistakes) > 0 {
		var list doc.List
		for _, group := range r.Mistakes {
			list.Items = append(list.Items, doc.T(lang, "**%s** (%d): %s", "**%s** (%d): %s", locale.Capital(group.Title), group.Count, r.whose(group)))
		}
		d.Add(doc.Heading{Text: lang.T("Mistakes by their likeliest cause", "Ошибки по вероятным причинам")}, list)
	}
	section := func(title string, items []string) {
		if len(items) > 0 {
			d.Add(doc.Heading{Text: title}, doc.List{Items: doc.Cells(items...)})
		}
	}
	var unmatched, warnings []string
	for _, row := range r.Unmatched {
		unmatched = append(unmatched, row.Error.Describe(lang))
	}
	for _, warning := range r.Warnings {
		warnings = append(warnings, warning.Describe(lang))
	}
	section(lang.T("Rows that were not marked", "Непроверенные строки"), unmatched)
	section(lang.T("To look at", "На что посмотреть"), warnings)
	if len(r.Absent) > 0 {
		d.Add(doc.Heading{Text: lang.T("On the roster, but not marked", "Есть в списке, но без оценки")}, doc.P(strings.Join(r.Absent, "; ")))
	}
	return d
}

func (r *MarkResult) who(row SheetRow) string {
	if row.Name == "" {
		return r.lang.T("line %d", "строка %d", row.Line)
	}
	return row.Name
}

// whose lists the students of a group, each with the questions.
func (r *MarkResult) whose(group MistakeGroup) string {
	var parts []string
	for i, answer := range group.Answers {
		if i > 0 && group.Answers[i-1].SheetRow == answer.SheetRow {
			parts[len(parts)-1] += ", " + answer.Label
		} else {
			parts = append(parts, r.who(answer.SheetRow)+" — "+answer.Label)
		}
	}
	return strings.Join(parts, "; ")
}

func (r *MarkResult) scores() doc.Table {
	table := doc.Table{Columns: slices.Concat(
		[]doc.Column{{Title: r.lang.T("Name", "Ученик")}, {Title: r.lang.T("Variant", "Вариант"), Right: true}},
		doc.Columns(r.Labels...), []doc.Column{{Title: r.lang.T("Score", "Баллы"), Right: true}})}
	for _, s := range r.Students {
		row := doc.Cells(r.who(s.SheetRow), strconv.Itoa(s.Variant))
		for _, answer := range s.Answers {
			if answer.Correct {
				row = append(row, doc.Styled(doc.Good, "+"))
			} else {
				row = append(row, doc.Styled(doc.Bad, fmt.Sprintf("%s (%s)", fault.Quote(answer.shown()), wording.Numbers(answer.Answer, " "))))
			}
		}
		table.Rows = append(table.Rows, append(row, doc.P(strconv.Itoa(s.Score))))
	}
	return table
}

// shown returns the answer as it was read, or else as it was written.
func (a MarkedAnswer) shown() string {
	if len(a.Given) > 0 {
		return wording.Numbers(a.Given, " ")
	} else if a.written == "" {
		return "—"
	}
	return a.written
}

func (r *MarkResult) summary() doc.Paragraph {
	var solved []string
	for i, label := range r.Labels {
		right := 0
		for _, s := range r.Students {
			if s.Answers[i].Correct {
				right++
			}
		}
		solved = append(solved, r.lang.T("%s: %d of %d", "%s — %d из %d", label, right, len(r.Students)))
	}
	return doc.T(r.lang, "+ is right; a wrong answer is followed by the right one.\nRight answers to %s.",
		"«+» — верно; после неверного ответа в скобках стоит правильный.\nВерных ответов: %s.", strings.Join(solved, "; "))
}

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
		return examapp.File{Name: file.Name, Data: out.Bytes()}, err
	default:
		return file, fault.New("unknown-format", "Marks can be saved as %s.", "Оценки можно сохранить в форматах %s.", strings.Join(MarkFormats(), ", "))
	}
	return file, nil
}

func (r *MarkResult) rows() [][]sheet.Cell {
	lang := r.lang
	header := []sheet.Cell{sheet.Text(lang.T("Name", "Ученик")), sheet.Text(lang.T("Variant", "Вариант")), sheet.Text(lang.T("Score", "Баллы"))}
	for _, label := range r.Labels {
		header = append(header, sheet.Text(lang.T("Answer %s", "Ответ %s", label)), sheet.Text(lang.T("Points %s", "Балл %s", label)))
	}
	rows := [][]sheet.Cell{append(header, sheet.Text(lang.T("Remarks", "Замечания")))}
	for _, s := range r.Students {
		row := []sheet.Cell{sheet.Text(r.who(s.SheetRow)), sheet.Numbers(s.Variant), sheet.Numbers(s.Score)}
		for _, answer := range s.Answers {
			given, points := sheet.Text(answer.written), 0
			if len(answer.Given) > 0 {
				given = sheet.Numbers(answer.Given...)
			}
			if answer.Correct {
				points = 1
			}
			row = append(row, given, sheet.Numbers(points))
		}
		rows = append(rows, append(row, sheet.Text(r.remarks(s))))
	}
	unmarked := func(name, why string) {
		row := make([]sheet.Cell, len(rows[0]))
		row[0], row[len(row)-1] = sheet.Text(name), sheet.Text(why)
		rows = append(rows, row)
	}
	for _, row := range r.Unmatched {
		unmarked(r.who(row.SheetRow), row.Error.Describe(lang))
	}
	for _, name := range r.Absent {
		unmarked(name, lang.T("On the roster, but not marked.", "Есть в списке, но без оценки."))
	}
	return rows
}

func (r *MarkResult) remarks(s MarkedStudent) string {
	var remarks []string
	for _, answer := range s.Answers {
		if !answer.Correct {
			group := r.Mistakes[slices.IndexFunc(r.Mistakes, func(g MistakeGroup) bool { return g.Code == answer.Mistakes[0] })]
			remarks = append(remarks, r.lang.T("Question %s: %s.", "Задание %s: %s.", answer.Label, group.Title))
		}
	}
	return strings.Join(append(remarks, s.warnings...), " ")
}
