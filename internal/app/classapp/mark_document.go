package classapp

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Document shows first all that needs the teacher's eye, then the scores, the
// mistakes by kind, and the links to the reviews.
func (r *MarkResult) Document() doc.Document {
	lang := r.lang
	d := doc.Document{Lang: lang, Blocks: r.noticeBlocks()}
	for _, s := range r.Suggestions() {
		d.Add(doc.T(lang, "To take “%s” for %s, add `--same %q`.",
			"Чтобы считать «%s» учеником «%s», добавьте `--same %q`.", s.Written, s.Name, s.Same()))
	}
	d.Add(r.ScoreBlocks()...)
	if links := r.ReviewList(); links != "" {
		d.Add(doc.Heading{Text: lang.T("Each student's review", "Разбор для каждого ученика")}, doc.Code{Text: links})
	}
	return d
}

func (r *MarkResult) noticeBlocks() []doc.Block {
	var blocks []doc.Block
	section := func(title string, reports []fault.Report) {
		var list doc.List
		for _, report := range reports {
			list.Items = append(list.Items, doc.P(report.Describe(r.lang)))
		}
		if list.Items != nil {
			blocks = append(blocks, doc.Heading{Text: title}, list)
		}
	}
	section(r.lang.T("To look at", "На что посмотреть"), r.Warnings)
	section(r.lang.T("Rows that were not marked", "Непроверенные строки"), r.Errors())
	return blocks
}

// Errors returns why some rows were not marked.
func (r *MarkResult) Errors() []fault.Report {
	var errors []fault.Report
	for _, row := range r.Unmatched {
		errors = append(errors, row.Error)
	}
	return errors
}

// ScoreBlocks shows the scores, who is absent, and the mistakes by kind.
func (r *MarkResult) ScoreBlocks() []doc.Block {
	lang := r.lang
	var blocks []doc.Block
	if len(r.Students) > 0 {
		blocks = append(blocks, doc.Heading{Text: lang.T("Scores", "Баллы")}, r.scores(), r.summary())
	}
	if len(r.Absent) > 0 {
		title := lang.T("Absent, or nothing handed in", "Отсутствовали или не сдали")
		blocks = append(blocks, doc.Heading{Text: title}, doc.P(strings.Join(r.Absent, "; ")))
	}
	if len(r.Mistakes) > 0 && !r.isWrongKey {
		var list doc.List
		for _, group := range r.Mistakes {
			item := doc.T(lang, "**%s** (%d): %s", "**%s** (%d): %s", locale.Capital(group.Title), group.Count, r.whose(group))
			list.Items = append(list.Items, item)
		}
		title := lang.T("Mistakes by their likeliest cause", "Ошибки по вероятным причинам")
		blocks = append(blocks, doc.Heading{Text: title}, list)
	}
	return append(blocks, skippedBlocks(r.Skipped, lang)...)
}

// ReviewList returns each student's name with the link to their review below it. It is empty if there are none.
func (r *MarkResult) ReviewList() string {
	var entries []string
	for _, s := range r.Students {
		if s.Review != "" {
			entries = append(entries, r.Who(s.SheetRow)+"\n"+s.Review+"\n")
		}
	}
	return strings.Join(entries, "\n")
}

// Who returns the name in a row, or else its line.
func (r *MarkResult) Who(row SheetRow) string {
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
			parts = append(parts, r.Who(answer.SheetRow)+" — "+answer.Label)
		}
	}
	return strings.Join(parts, "; ")
}

func (r *MarkResult) scores() doc.Table {
	table := doc.Table{Columns: []doc.Column{
		{Title: r.lang.T("Name", "Ученик")},
		{Title: r.lang.T("Variant", "Вариант"), Right: true},
	}}
	table.Columns = append(table.Columns, doc.Columns(r.Labels...)...)
	table.Columns = append(table.Columns, doc.Column{Title: r.lang.T("Score", "Баллы"), Right: true})
	for _, s := range r.Students {
		row := doc.Cells(r.Who(s.SheetRow), strconv.Itoa(s.Variant))
		for _, answer := range s.Answers {
			row = append(row, answer.cell())
		}
		table.Rows = append(table.Rows, append(row, doc.P(strconv.Itoa(s.Score))))
	}
	return table
}

// cell shows a wrong answer as it was read, or else as it was written, with the right one.
func (a MarkedAnswer) cell() doc.Paragraph {
	if a.Correct {
		return doc.Styled(doc.Good, "+")
	}
	shown := cmp.Or(wording.Numbers(a.Given, " "), a.written, "—")
	return doc.Styled(doc.Bad, fmt.Sprintf("%s (%s)", fault.Quote(shown), wording.Numbers(a.Answer, " ")))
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
		"«+» — верно; после неверного ответа в скобках стоит правильный.\nВерных ответов: %s.",
		strings.Join(solved, "; "))
}
