package classapp

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/export"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// An ExportRequest asks for variants as files.
type ExportRequest struct {
	Variants *GenerateResult
	Formats  []string // of ExportFormats; "pdf" if empty
	Progress func(done, total int)
}

// An output is a file that a format includes.
type output struct {
	format, name string
	write        func(e *exporter) ([]byte, error)
}

// keyFormat holds what Mark needs, so it is part of every export.
const keyFormat = "json"

func outputs() []output {
	return []output{
		{"pdf", "variants.pdf", func(e *exporter) ([]byte, error) { return export.PDF(e.worksheetBooklet(), export.CutApart) }},
		{"pdf", "key.pdf", (*exporter).keyPDF},
		{"pdf", "solutions.pdf", (*exporter).solutionsPDF},
		{"docx", "variants.docx", func(e *exporter) ([]byte, error) { return export.DOCX(e.worksheetBooklet()), nil }},
		{"md", "variants.md", func(e *exporter) ([]byte, error) { return markdown(e.worksheets()) }},
		{"md", "key.md", func(e *exporter) ([]byte, error) { return markdown(e.key()) }},
		{"md", "solutions.md", (*exporter).solutionsMarkdown},
		{"csv", "key.csv", (*exporter).keyCSV},
		{"xlsx", "answers.xlsx", (*exporter).answerSheet},
		{"moodle", "moodle.xml", func(e *exporter) ([]byte, error) { return e.quizAs(export.Moodle) }},
		{"gift", "moodle.gift", func(e *exporter) ([]byte, error) { return e.quizAs(export.GIFT) }},
		{keyFormat, "key.json", (*exporter).keyJSON},
	}
}

// ExportFormats returns the names of the formats.
func ExportFormats() []string {
	var formats []string
	for _, o := range outputs() {
		formats = append(formats, o.format)
	}
	return slices.Compact(formats)
}

func chooseOutputs(formats []string) ([]output, error) {
	if len(formats) == 0 {
		formats = []string{"pdf"}
	}
	for _, format := range formats {
		if format != "all" && !slices.Contains(ExportFormats(), format) {
			return nil, fault.New("unknown-format", "There is no format “%s”. Choose from %s, or all.", "Формата «%s» нет. Выберите из %s или all.",
				fault.Quote(format), strings.Join(ExportFormats(), ", "))
		}
	}
	return slices.DeleteFunc(outputs(), func(o output) bool {
		return o.format != keyFormat && !slices.Contains(formats, o.format) && !slices.Contains(formats, "all")
	}), nil
}

// ExportNames returns the names of the files that Export makes for some formats.
func ExportNames(formats []string) ([]string, error) {
	chosen, err := chooseOutputs(formats)
	var names []string
	for _, o := range chosen {
		names = append(names, o.name)
	}
	return names, err
}

// Export returns variants as files. One of them is always key.json, for Mark.
func Export(ctx context.Context, r ExportRequest) ([]examapp.File, error) {
	chosen, err := chooseOutputs(r.Formats)
	if err != nil {
		return nil, err
	}
	e := &exporter{GenerateResult: r.Variants, ctx: ctx, progress: r.Progress}
	var files []examapp.File
	for _, o := range chosen {
		data, err := o.write(e)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			return nil, err
		}
		files = append(files, examapp.File{Name: o.name, Data: data})
	}
	return files, nil
}

// Zip returns files as one archive.
func Zip(files []examapp.File) []byte {
	var out bytes.Buffer // takes everything, so nothing below fails
	archive := zip.NewWriter(&out)
	for _, file := range files {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		_, _ = w.Write(file.Data)
	}
	_ = archive.Close()
	return out.Bytes()
}

// An exporter keeps what several files share.
type exporter struct {
	*GenerateResult
	ctx      context.Context
	progress func(done, total int)

	solved [][]doc.Block
	quiz   export.Quiz
}

func (e *exporter) report(done int) {
	if e.progress != nil {
		e.progress(done, len(e.Variants))
	}
}

func markdown(d doc.Document) ([]byte, error) {
	var out bytes.Buffer
	err := doc.Render(&out, d, doc.Markdown, doc.Options{})
	return out.Bytes(), err
}

// worksheetBooklet gives each variant room for a name and the answers.
func (e *exporter) worksheetBooklet() export.Booklet {
	booklet := export.Booklet{Title: e.Lang.T("Variants", "Варианты"), Lang: e.Lang}
	form := doc.Styled(doc.Strong, e.Lang.T("Answers.", "Ответы."))
	for _, label := range e.Labels {
		form = append(form, doc.P("    "+label+":\u00a0"+strings.Repeat("_", 16))...)
	}
	for _, v := range e.Variants {
		blocks := []doc.Block{doc.Heading{Text: v.Title(e.Lang)}}
		if v.Name == "" {
			blocks = append(blocks, doc.P(e.Lang.T("Name: ", "Фамилия, имя: ")+strings.Repeat("_", 44)))
		}
		booklet.Sheets = append(booklet.Sheets, slices.Concat(blocks, v.Statement.Blocks(), []doc.Block{form}))
	}
	return booklet
}

func (e *exporter) keyPDF() ([]byte, error) {
	key := e.key()
	blocks := append([]doc.Block{doc.Heading{Text: key.Title}}, key.Blocks...)
	return export.PDF(export.Booklet{Title: key.Title, Lang: e.Lang, Sheets: [][]doc.Block{blocks}}, export.OnePage)
}

// solutions returns each variant's game and worked solution.
func (e *exporter) solutions() ([][]doc.Block, error) {
	for _, v := range e.Variants[len(e.solved):] {
		explained, err := examapp.Explain(e.ctx, examapp.ExplainRequest{Task: v.Task(e.Lang)})
		if err != nil {
			return nil, err
		}
		e.solved = append(e.solved, slices.Concat([]doc.Block{doc.Heading{Text: v.Title(e.Lang)}}, v.Statement.GameBlocks(), explained.Blocks(2)))
		e.report(len(e.solved))
	}
	return e.solved, nil
}

func (e *exporter) solutionsPDF() ([]byte, error) {
	sheets, err := e.solutions()
	if err != nil {
		return nil, err
	}
	return export.PDF(export.Booklet{Title: e.Lang.T("Solutions", "Решения"), Lang: e.Lang, Sheets: sheets}, export.NewPage)
}

func (e *exporter) solutionsMarkdown() ([]byte, error) {
	sheets, err := e.solutions()
	if err != nil {
		return nil, err
	}
	return markdown(doc.Document{Title: e.Lang.T("Solutions", "Решения"), Lang: e.Lang, Blocks: slices.Concat(sheets...)})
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
	return sheet.CSV(e.table(titles, func(v Variant) (cells []sheet.Cell) {
		for _, answer := range v.Answers {
			cells = append(cells, sheet.Numbers(answer...))
		}
		return append(cells, sheet.Text(strings.TrimSpace(v.Text)), sheet.Text(strings.TrimSpace(v.Rules)))
	}), e.Lang), nil
}

// answerSheet returns a table for the teacher to type the class's answers into.
func (e *exporter) answerSheet() ([]byte, error) {
	return sheet.XLSX(e.table(e.Labels, func(Variant) []sheet.Cell { return make([]sheet.Cell, len(e.Labels)) })), nil
}

// PrintWarnings returns a warning for each name that the PDF files among some formats cannot show.
func (g *GenerateResult) PrintWarnings(formats []string) (warnings []fault.Report) {
	chosen, _ := chooseOutputs(formats)
	for _, v := range g.Variants {
		if v.Name != "" && len(chosen) > 0 && chosen[0].format == "pdf" && !export.Printable(v.Name) {
			warnings = append(warnings, *fault.New("unprintable-name", "The PDF's font lacks some letters of “%s”, which show as “?”. The docx format keeps them.",
				"В шрифте PDF нет некоторых букв имени «%s»: вместо них стоит «?». В формате docx они сохраняются.", fault.Quote(v.Name)).Report(g.Lang))
		}
	}
	return warnings
}
