package classapp

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/classroom/export"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// An exporter writes the files of a set, and keeps what several of them share.
type exporter struct {
	*GenerateResult
	ctx      context.Context
	progress func(done, total int)

	solutions [][]doc.Block // of each variant
	quiz      export.Quiz
}

func (e *exporter) report(done int) {
	if e.progress != nil {
		e.progress(done, len(e.Variants))
	}
}

// printed returns the writer of a booklet in a format.
func printed(
	booklet func(*exporter) (export.Booklet, error),
	format func(export.Booklet) ([]byte, error),
) func(*exporter) ([]byte, error) {
	return func(e *exporter) ([]byte, error) {
		b, err := booklet(e)
		if err != nil {
			return nil, err
		}
		return format(b)
	}
}

func markdown(d doc.Document) ([]byte, error) {
	var out bytes.Buffer
	err := doc.Render(&out, d, doc.Markdown, doc.Options{})
	return out.Bytes(), err
}

// worksheetBooklet gives each variant room for a name, and each task room for its answers.
func (e *exporter) worksheetBooklet() (export.Booklet, error) {
	booklet := export.Booklet{Title: e.Lang.T("Variants", "Варианты"), Lang: e.Lang, Paging: export.CutApart}
	if len(e.Variants[0].Tasks) > 1 {
		booklet.Paging = export.NewPage
	}
	for _, v := range e.Variants {
		blocks := []doc.Block{doc.Heading{Text: v.Title(e.Lang)}}
		if v.Name == "" {
			blocks = append(blocks, doc.P(e.Lang.T("Name: ", "Фамилия, имя: ")+strings.Repeat("_", 44)))
		}
		for _, task := range v.Tasks {
			form := doc.Styled(doc.Strong, e.Lang.T("Answers.", "Ответы."))
			for _, label := range task.Labels() {
				form = append(form, doc.P("    "+label+":\u00a0"+strings.Repeat("_", 16))...)
			}
			blocks = slices.Concat(blocks, task.heading(), task.Statement.Blocks(), []doc.Block{form})
		}
		booklet.Sheets = append(booklet.Sheets, blocks)
	}
	return booklet, nil
}

func (e *exporter) keyBooklet() (export.Booklet, error) {
	key := e.key()
	blocks := append([]doc.Block{doc.Heading{Text: key.Title}}, key.Blocks...)
	return export.Booklet{Title: key.Title, Lang: e.Lang, Paging: export.OnePage, Sheets: [][]doc.Block{blocks}}, nil
}

// solutionBooklet holds each variant's games and worked solutions.
func (e *exporter) solutionBooklet() (export.Booklet, error) {
	for _, v := range e.Variants[len(e.solutions):] {
		blocks := []doc.Block{doc.Heading{Text: v.Title(e.Lang)}}
		for _, task := range v.Tasks {
			explained, err := examapp.Explain(e.ctx, examapp.ExplainRequest{Task: task.Task(e.Lang)})
			if err != nil {
				return export.Booklet{}, err
			}
			level := 2 + len(task.heading())
			blocks = slices.Concat(blocks, task.heading(), task.Statement.GameBlocks(), explained.Blocks(level))
		}
		e.solutions = append(e.solutions, blocks)
		e.report(len(e.solutions))
	}
	title := e.Lang.T("Solutions", "Решения")
	return export.Booklet{Title: title, Lang: e.Lang, Paging: export.NewPage, Sheets: e.solutions}, nil
}

func (e *exporter) solutionsMarkdown() ([]byte, error) {
	booklet, err := e.solutionBooklet()
	if err != nil {
		return nil, err
	}
	return markdown(doc.Document{Title: booklet.Title, Lang: e.Lang, Blocks: slices.Concat(booklet.Sheets...)})
}

func (e *exporter) linkCards() ([]byte, error) {
	var cards []export.Card
	for _, v := range e.Variants {
		cards = append(cards, export.Card{Title: v.Title(e.Lang), Link: v.Link})
	}
	return export.Cards(e.Lang.T("Homework", "Домашнее задание"), e.Lang, cards)
}

func (e *exporter) keyJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(e.GenerateResult)
	return out.Bytes(), err
}

// table returns a header and a row for each variant: its number, its name and further cells.
func (e *exporter) table(titles []string, cells func(Variant) []sheet.Cell) [][]sheet.Cell {
	header := []sheet.Cell{sheet.Text(e.Lang.T("Variant", "Вариант")), sheet.Text(e.Lang.T("Name", "Ученик"))}
	for _, title := range titles {
		header = append(header, sheet.Label(title))
	}
	rows := [][]sheet.Cell{header}
	for _, v := range e.Variants {
		rows = append(rows, append([]sheet.Cell{sheet.Numbers(v.Number), sheet.Text(v.Name)}, cells(v)...))
	}
	return rows
}

func (e *exporter) keyCSV() ([]byte, error) {
	titles := slices.Concat(e.Labels, []string{e.Lang.T("Statement", "Условие"), e.Lang.T("Rules", "Правила")})
	rows := e.table(titles, func(v Variant) []sheet.Cell {
		var cells []sheet.Cell
		for _, answer := range v.Answers {
			cells = append(cells, sheet.Numbers(answer...))
		}
		return append(cells, sheet.Text(strings.TrimSpace(v.Text)), sheet.Text(strings.TrimSpace(v.Rules)))
	})
	return sheet.CSV(rows, e.Lang), nil
}

// answerSheet returns a table for the teacher to type the class's answers into.
func (e *exporter) answerSheet() ([]byte, error) {
	return sheet.XLSX(e.table(e.Labels, func(Variant) []sheet.Cell { return make([]sheet.Cell, len(e.Labels)) })), nil
}
