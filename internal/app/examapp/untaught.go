package examapp

import (
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Solve answers every kind of question. The functions here refuse those that
// another use case cannot handle, so that it never shows a wrong result.

func (t *Task) programRefuses(q *rules.Question) *fault.Error {
	return untaught(q.AsksWhoWins() || hasSeveralPicks(q) || t.Rules.StuckDraws || t.Rules.UsesPrime())
}

func hasSeveralPicks(q *rules.Question) bool { return len(q.Then) > 0 || q.HasTotal() }

func untaught(refused bool) *fault.Error {
	if !refused {
		return nil
	}
	return fault.New("not-supported",
		"This cannot be done for a question or game of this kind. “strateg solve” answers it.",
		"Для такого вопроса или такой игры это сделать нельзя. Ответ покажет «strateg solve».")
}
