package check

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// This file marks the questions about given starts: who wins, in how many moves,
// and by taking how much.

// isWinningAmount reports whether an answer is the size of any winning first move.
func (k *Key) isWinningAmount(given []int64) bool {
	if len(given) != 1 || len(k.Answer.Starts) != 1 {
		return false
	}
	verdict := k.Answer.Starts[0]
	return slices.ContainsFunc(verdict.Winning, func(option solve.Option) bool {
		return solve.Amount(k.game, verdict.Start, option.Step) == given[0]
	})
}

// refuteVerdict shows how the game goes from the first start that was answered wrongly.
func (k *Key) refuteVerdict(given []int64) *Refutation {
	form := k.Answer.Form
	r := &Refutation{Flaw: Miscounted, key: k, given: given}
	if len(given) != len(form) && len(form) > 0 && len(given) > 0 {
		return r
	}
	wrong := 0
	for wrong < min(len(given), len(form), len(k.Answer.Starts))-1 && given[wrong] == form[wrong] {
		wrong++
	}
	verdict := k.Answer.Starts[wrong]
	r.Flaw = WrongVerdict
	r.origin = verdict.Start
	claim := &rules.Condition{Kind: rules.Draw}
	if winner, decided := verdict.Value.Winner(rules.First); decided {
		claim = rules.WinsBy(winner, verdict.Value.Moves)
	}
	r.Reasons = k.reasonsAt(claim, verdict.Start, nil)
	return r
}

// verdictMethod returns the steps that find who wins from a start.
func (s speaker) verdictMethod() []string {
	return []string{
		s.T("Start from the end: mark the positions from which some move wins at once.",
			"Начните с конца: отметьте позиции, из которых какой-то ход сразу выигрывает."),
		s.T("A position loses if every move from it leads to a winning one. It wins if some move leads to a losing one.",
			"Позиция проигрышная, если все ходы из неё ведут в выигрышные. Она выигрышная, если хотя бы один ход ведёт в проигрышную."),
		s.T("Go on until you reach the given start. If it wins, %s does, by a move to a losing position.",
			"Продолжайте, пока не дойдёте до заданной позиции. Если она выигрышная, побеждает %s — ходом в проигрышную.",
			s.Who(rules.First)),
	}
}
