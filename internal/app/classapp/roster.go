package classapp

import (
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// MaxSheetSize is the most bytes of a roster, a key or a file of answers.
const MaxSheetSize = sheet.MaxSize

// A RosterResult is a class list as it was understood.
type RosterResult struct {
	Names    []string         `json:"names"` // in the order of their variants
	Skipped  []roster.Skipped `json:"skipped"`
	Warnings []fault.Report   `json:"warnings"`

	lang locale.Lang
}

// ReadRoster reads class lists, one after another.
func ReadRoster(lang locale.Lang, files ...examapp.File) (*RosterResult, error) {
	result := &RosterResult{Skipped: []roster.Skipped{}, Warnings: []fault.Report{}, lang: lang}
	for _, file := range files {
		if file.Err != nil {
			return nil, file.Err
		}
		list, err := roster.Read(file.Data)
		if err != nil {
			return nil, inFile(file, err)
		}
		result.Names = append(result.Names, list.Names...)
		result.Skipped = append(result.Skipped, list.Skipped...)
		for _, warning := range list.Warnings {
			result.Warnings = append(result.Warnings, *inFile(file, warning).Report(lang))
		}
	}
	return result, nil
}

// inFile says which file an error is about.
func inFile(file examapp.File, err error) *fault.Error {
	named := *fault.From(err)
	if file.Name != "" {
		named.Text = locale.T("%s: %s", "%s: %s", fault.Quote(file.Name), named.Text)
	}
	return &named
}

// Document shows the warnings, the names with their variants, and what was passed over.
func (r *RosterResult) Document() doc.Document {
	d := doc.Document{Lang: r.lang}
	for _, warning := range r.Warnings {
		d.Add(doc.Note{Kind: doc.Warning, Text: doc.P(warning.Describe(r.lang))})
	}
	table := doc.Table{Columns: []doc.Column{
		{Title: r.lang.T("Variant", "Вариант"), Right: true},
		{Title: r.lang.T("Name", "Ученик")},
	}}
	for i, name := range r.Names {
		table.Rows = append(table.Rows, doc.Cells(strconv.Itoa(i+1), name))
	}
	d.Add(table)
	d.Add(r.SkippedBlocks()...)
	return d
}

// Summary gives the names on one line, and says how many rows were passed over.
func (r *RosterResult) Summary() string {
	const maxShown = 50
	names := strings.Join(r.Names[:min(len(r.Names), maxShown)], "; ")
	if len(r.Names) > maxShown {
		names += "; …"
	}
	summary := r.lang.T("Students (%d): %s", "Ученики (%d): %s", len(r.Names), names)
	if len(r.Skipped) == 0 {
		return summary
	}
	return r.lang.T("%s. Rows passed over: %d; “strateg roster” lists them.",
		"%s. Пропущено строк: %d; их покажет «strateg roster».", summary, len(r.Skipped))
}

// SkippedBlocks lists the rows that are no student's.
func (r *RosterResult) SkippedBlocks() []doc.Block { return skippedBlocks(r.Skipped, r.lang) }

func skippedBlocks(skipped []roster.Skipped, lang locale.Lang) []doc.Block {
	if len(skipped) == 0 {
		return nil
	}
	var list doc.List
	for start := 0; start < len(skipped); {
		end := start + 1
		for end < len(skipped) && continues(skipped[end-1], skipped[end]) {
			end++
		}
		list.Items = append(list.Items, doc.P(describeSkipped(skipped[start:end], lang)))
		start = end
	}
	return []doc.Block{doc.T(lang, "Passed over:", "Пропущено:"), list}
}

// continues reports whether two rows are neighbours with nothing to tell them apart, as spare ones are.
func continues(row, next roster.Skipped) bool {
	row.Line++
	return row == next
}

func describeSkipped(run []roster.Skipped, lang locale.Lang) string {
	first := run[0]
	text := lang.T("line %d", "строка %d", first.Line)
	if len(run) > 1 {
		text = lang.T("lines %d–%d", "строки %d–%d", first.Line, run[len(run)-1].Line)
	}
	if first.Sheet != "" {
		text = lang.T("sheet “%s”, %s", "лист «%s», %s", fault.Quote(first.Sheet), text)
	}
	if first.Text != "" {
		text = lang.T("%s, “%s”", "%s, «%s»", text, first.Text)
	}
	return text + ": " + first.Reason.Text().In(lang)
}
