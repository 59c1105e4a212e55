package rules

import (
	"regexp"
	"sync"

	"github.com/strateg/strateg/internal/fault"
)

// runOfMoves matches a line such as "move +1 *2", which is one move of +2.
var runOfMoves = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(?:move\s*)?[-+−*×/÷]+\s*\d+(?:\s*(?:[-+−*×÷]|//?)\s*\d+)+\s*(?:#.*)?$`)
})

// Warnings returns what is legal in a task's rules but seldom meant. The text is
// the one that they were parsed from.
func (t *Task) Warnings(text string, source *fault.Source) []*fault.Error {
	var warnings []*fault.Error
	for _, m := range t.Moves {
		if m.By == nil || m.Span.End > len(text) || !runOfMoves().MatchString(text[m.Span.Start:m.Span.End]) {
			continue
		}
		amount, _ := m.By.Constant()
		warnings = append(warnings, fault.New("moves-on-one-line",
			"This is taken as one move, with the number %d. If you meant several moves, write each on a line of its own.",
			"Это понято как один ход, с числом %d. Если ходов несколько, запишите каждый на отдельной строке.",
			amount).At(source.Place(m.Span)))
	}
	return warnings
}
