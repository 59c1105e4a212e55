package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// syntaxEdits proposes what may mend a syntax error: another indentation, or one
// sign more or less, on its line and the line before.
func syntaxEdits(t *trial) []edit {
	const longestLine = 300
	text := t.draft.text()
	lines := slices.Collect(strings.Lines(text))
	var indentations []string
	for _, line := range lines {
		indentations = append(indentations, syntax.Indentation(line))
	}
	indentations = append(indentations, "    ", "        ", "            ")
	indentations = slices.Compact(slices.Sorted(slices.Values(indentations)))

	var edits []edit
	at := min(t.syntaxError.Line, len(lines)) - 1
	for cost := 1; cost <= 3 && at >= 0; at-- {
		code, _, _ := strings.Cut(lines[at], "#")
		code = strings.TrimRight(code, " \t\n")
		if code == "" || len(code) > longestLine {
			continue
		}
		start := len(strings.Join(lines[:at], ""))
		for _, indentation := range indentations[:min(len(indentations), 12)] {
			span := syntax.Span{Start: start, End: start + len(syntax.Indentation(code))}
			moved := []change{{span, indentation}}
			edits = append(edits, edit{mistake: Indentation, cost: cost, changes: moved, at: start})
		}
		for _, c := range signChanges(code) {
			c.span = syntax.Span{Start: start + c.span.Start, End: start + c.span.End}
			edits = append(edits, edit{mistake: Syntax, cost: cost, changes: []change{c}, at: start})
		}
		cost++
	}
	return edits
}

// signChanges returns the changes of one sign in a line of code, from its end backwards.
func signChanges(code string) []change {
	var changes []change
	for _, sign := range []string{":", ")", "]", "'", `"`} {
		changes = append(changes, insert(len(code), sign))
	}
	for i := len(code) - 1; i >= len(syntax.Indentation(code)); i-- {
		here := syntax.Span{Start: i, End: i + 1}
		switch {
		case strings.HasPrefix(code[i:], "=>") || strings.HasPrefix(code[i:], "=<"):
			changes = append(changes, change{syntax.Span{Start: i, End: i + 2}, code[i+1:i+2] + "="})
		case code[i] == '=':
			changes = append(changes, change{here, "=="}, insert(i, ")"))
		case code[i] == ')' || code[i] == ']':
			changes = append(changes, change{here, ""}, change{here, ")"}, change{here, "]"})
			changes = append(changes, insert(i, ")"), insert(i, "]"))
		case code[i] == '(' || code[i] == '[':
			changes = append(changes, change{here, ""}, insert(i, "("), insert(i, "["))
		case code[i] == ',' || code[i] == ':':
			changes = append(changes, insert(i, ")"), insert(i, "]"), change{here, ""})
		case strings.IndexByte("<>!%*", code[i]) >= 0:
			changes = append(changes, insert(i, ")"))
		case code[i] == ' ':
			changes = append(changes, insert(i, ")"), insert(i, "]"), insert(i, ","), insert(i, ":"))
			changes = append(changes, insert(i+1, "("), insert(i+1, "["))
		}
	}
	return changes
}
