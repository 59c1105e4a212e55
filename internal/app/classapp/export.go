package classapp

import (
	"archive/zip"
	"bytes"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/classroom/export"
)

// An ExportRequest asks for variants as files.
type ExportRequest struct {
	Variants *GenerateResult
	Formats  []string // of ExportFormats; one may list several, with commas; "pdf" if there are none
	Progress func(done, total int)
}

// Some of the formats, and the key's file.
const (
	AllFormats  = "all"
	KeyFile     = "key.json" // holds what Mark needs, so it is part of every export
	linksFormat = "links"    // is part of every export of a set that has links
)

// An output is a file that a format includes.
type output struct {
	format, name string
	write        func(e *exporter) ([]byte, error)
}

func outputs() []output {
	return []output{
		{"pdf", "variants.pdf", printed((*exporter).worksheetBooklet, export.PDF)},
		{"pdf", "key.pdf", printed((*exporter).keyBooklet, export.PDF)},
		{"pdf", "solutions.pdf", printed((*exporter).solutionBooklet, export.PDF)},
		{"docx", "variants.docx", printed((*exporter).worksheetBooklet, export.DOCX)},
		{"docx", "key.docx", printed((*exporter).keyBooklet, export.DOCX)},
		{"docx", "solutions.docx", printed((*exporter).solutionBooklet, export.DOCX)},
		{"md", "variants.md", func(e *exporter) ([]byte, error) { return markdown(e.worksheets()) }},
		{"md", "key.md", func(e *exporter) ([]byte, error) { return markdown(e.key()) }},
		{"md", "solutions.md", (*exporter).solutionsMarkdown},
		{"csv", "key.csv", (*exporter).keyCSV},
		{"xlsx", "answers.xlsx", (*exporter).answerSheet},
		{"moodle", "moodle.xml", func(e *exporter) ([]byte, error) { return e.quizAs(export.Moodle) }},
		{"gift", "moodle.gift", func(e *exporter) ([]byte, error) { return e.quizAs(export.GIFT) }},
		{linksFormat, "links.pdf", (*exporter).linkCards},
		{linksFormat, "links.txt", func(e *exporter) ([]byte, error) { return []byte(e.LinkList()), nil }},
		{"json", KeyFile, (*exporter).keyJSON},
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

func chooseOutputs(lists []string, hasLinks bool) ([]output, error) {
	formats := splitList(lists)
	if formats == nil {
		formats = []string{"pdf"}
	}
	for _, format := range formats {
		if format != AllFormats && !slices.Contains(ExportFormats(), format) {
			return nil, fault.New("unknown-format", "There is no format “%s”. Choose from %s, or all.",
				"Формата «%s» нет. Выберите из %s или all.", fault.Quote(format), strings.Join(ExportFormats(), ", "))
		}
		if format == linksFormat && !hasLinks {
			return nil, param.Usage("Links need the address of the site or the server, as in --site https://example.org.",
				"Для ссылок нужен адрес сайта или сервера, например --site https://example.org.")
		}
	}
	var chosen []output
	for _, o := range outputs() {
		isWanted := o.name == KeyFile || slices.Contains(formats, o.format) || slices.Contains(formats, AllFormats)
		if o.format == linksFormat {
			isWanted = hasLinks
		}
		if isWanted {
			chosen = append(chosen, o)
		}
	}
	return chosen, nil
}

// ExportNames returns the names of the files that Export makes for some formats.
func ExportNames(formats []string, hasLinks bool) ([]string, error) {
	chosen, err := chooseOutputs(formats, hasLinks)
	var names []string
	for _, o := range chosen {
		names = append(names, o.name)
	}
	return names, err
}

// Export returns variants as files. The last is always key.json, for Mark.
func Export(ctx context.Context, r ExportRequest) ([]examapp.File, error) {
	chosen, err := chooseOutputs(r.Formats, r.Variants.Site != "")
	if err != nil {
		return nil, err
	}
	return writeOutputs(&exporter{GenerateResult: r.Variants, ctx: ctx, progress: r.Progress}, chosen)
}

// ExportFile returns the one file of a name, and whether the set has such a file.
func ExportFile(ctx context.Context, variants *GenerateResult, name string) (examapp.File, bool, error) {
	all, _ := chooseOutputs([]string{AllFormats}, variants.Site != "") // the format is known
	chosen := slices.DeleteFunc(all, func(o output) bool { return o.name != name })
	files, err := writeOutputs(&exporter{GenerateResult: variants, ctx: ctx}, chosen)
	if len(files) == 0 {
		return examapp.File{}, false, err
	}
	return files[0], true, nil
}

func writeOutputs(e *exporter, chosen []output) ([]examapp.File, error) {
	var files []examapp.File
	for _, o := range chosen {
		data, err := o.write(e)
		if e.ctx.Err() != nil {
			return nil, e.ctx.Err()
		}
		if err != nil {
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

// PrintWarnings returns a warning for each name that the PDF files among some formats cannot show.
func (g *GenerateResult) PrintWarnings(formats []string) []fault.Report {
	names, _ := ExportNames(formats, g.Site != "")
	if !slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(name, ".pdf") }) {
		return nil
	}
	var warnings []fault.Report
	for _, v := range g.Variants {
		if export.Printable(v.Name) {
			continue
		}
		warning := fault.New("unprintable-name",
			"The PDF's font lacks some letters of “%s”, which show as “?”. The docx format keeps them.",
			"В шрифте PDF нет некоторых букв имени «%s»: вместо них стоит «?». В формате docx они сохраняются.",
			fault.Quote(v.Name))
		warnings = append(warnings, *warning.Report(g.Lang))
	}
	return warnings
}
