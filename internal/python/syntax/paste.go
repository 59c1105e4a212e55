package syntax

import (
	"strings"
	"unicode"
)

// Tidy undoes what copying does to a program as a whole: it makes every line end
// with "\n", and blanks the fences of a Markdown block. Lines keep their numbers.
// The scanner deals with odd spaces, quotes and dashes, since within a string
// these must stay as they are.
func Tidy(text string) string {
	text = strings.TrimPrefix(text, "\uFEFF")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// Indentation returns the blanks with which a line begins.
func Indentation(line string) string {
	return line[:len(line)-len(strings.TrimLeftFunc(line, isBlank))]
}

// isBlank reports whether r is a space of any kind, or shows nothing.
func isBlank(r rune) bool {
	if r < unicode.MaxASCII {
		return r == ' ' || r == '\t' || r == '\f'
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

// A layout says how indentation is measured.
type layout struct {
	tab int // the width of a tab

	// firstLine is the indentation that the first line lost. A selection often
	// starts at the first letter of an indented block.
	firstLine int
}

// width returns the column that some blanks reach.
func (l layout) width(blanks string) int {
	column := 0
	for _, r := range blanks {
		switch {
		case r == '\t':
			column += l.tab - column%l.tab
		case r != '\f' && !unicode.Is(unicode.Cf, r):
			column++
		}
	}
	return column
}

// layouts returns the ways to measure a text's indentation, Python's own first.
// Tabs mixed with spaces are four wide, as in learners' editors, before they are eight.
func layouts(text string) []layout {
	all := []layout{{tab: 4}}
	if strings.Contains(text, "\t") {
		all = append(all, layout{tab: 8})
	}
	var widths []int
	for line := range strings.Lines(text) {
		code := strings.TrimSpace(line)
		if code != "" && code[0] != '#' {
			widths = append(widths, all[0].width(Indentation(line)))
		}
	}
	if len(widths) < 3 || widths[0] > 0 {
		return all
	}
	least := widths[1]
	for _, width := range widths[2:] {
		least = min(least, width)
	}
	if least > 0 {
		all = append(all, layout{tab: 4, firstLine: least})
	}
	return all
}

// closingQuotes gives, for each typographic quote, the quotes that may close it.
var closingQuotes = map[rune]string{
	'“': `”“"`, '”': `”“"`, '„': `“”"`, '«': `»`, '‘': `’‘'`, '’': `’‘'`,
}

// typographicSigns gives the operators that editors and pages replace by other signs.
var typographicSigns = map[rune]string{
	'−': "-", '–': "-", '—': "-", '‑': "-", '≥': ">=", '≤': "<=", '≠': "!=",
}
