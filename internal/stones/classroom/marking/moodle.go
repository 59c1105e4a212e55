package marking

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// Moodle's report of responses differs from other tables in two ways. The fields of
// a cloze question share one cell. And it has no column of variants, though the text
// of each of our questions opens with its variant.

var (
	// clozePart matches the "; part 2:" before a field's response, in any language.
	clozePart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^|;)\s*\pL+\s(\d{1,3}):`)
	})
	variantOpening = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^[\s*]*(?:variant|вариант)\s(\d+)`)
	})
)

// clozeResponses cuts "part 1: 20; part 2: 19 33" into its responses. It returns nil for any other text.
func clozeResponses(cell string) []string {
	marks := clozePart().FindAllStringSubmatchIndex(cell, -1)
	if marks == nil || marks[0][0] != 0 {
		return nil
	}
	var responses []string
	for i, mark := range marks {
		if cell[mark[2]:mark[3]] != strconv.Itoa(i+1) {
			return nil
		}
		end := len(cell)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		responses = append(responses, strings.TrimSpace(cell[mark[1]:end]))
	}
	return responses
}

// fromMoodle returns a table with a column for each field of a cloze question, and
// with one of variants. Any other table comes back as it is.
func fromMoodle(table sheet.Table, header int, labels []string) (sheet.Table, error) {
	titles, below := table.Rows[header], table.Rows[header+1:]
	responses := columnsWhere(titles, func(title string) bool {
		return questionNumber(title) != "" && responseWords.HasFirst(roster.Words(title))
	})
	if len(responses) == 0 {
		return table, nil
	}
	first := responses[0]
	isCloze := slices.ContainsFunc(below, func(row sheet.Row) bool { return clozeResponses(row.Cell(first)) != nil })
	hasText := questionWords.HasFirst(roster.Words(titles.Cell(first - 1)))
	namesVariant := func(row sheet.Row) bool { return variantOpening().MatchString(row.Cell(first - 1)) }
	lacksVariants := !slices.ContainsFunc(titles.Cells, titlesVariant)
	hasVariants := hasText && lacksVariants && slices.ContainsFunc(below, namesVariant)
	if !isCloze && !hasVariants {
		return table, nil
	}
	if isCloze && len(responses) > 1 {
		return table, sameColumns(titles, responses)
	}
	table.Rows = slices.Clone(table.Rows)
	for i := header; i < len(table.Rows); i++ {
		row := &table.Rows[i]
		row.Cells = slices.Concat(row.Cells, make([]string, max(0, first+1-len(row.Cells))))
		if hasVariants {
			row.Cells[first-1] = variantOpening().FindString(row.Cells[first-1])
		}
		if isCloze {
			row.Cells = slices.Concat(row.Cells[:first], spread(row.Cells[first], len(labels)))
		}
	}
	rewritten := table.Rows[header].Cells
	if hasText {
		rewritten[first-1] = "Text"
	}
	if hasVariants {
		rewritten[first-1] = "Variant"
	}
	if isCloze {
		copy(rewritten[first:], labels)
		table.Separator = ',' // so that a wrong number of fields is seen, in a workbook too
	}
	return table, nil
}

// spread returns the cells of a cloze question. Moodle writes a dash for one that was never answered.
func spread(cell string, questions int) []string {
	if responses := clozeResponses(cell); responses != nil {
		return responses
	}
	return slices.Repeat([]string{cell}, questions)
}
