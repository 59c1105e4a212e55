package tutor

import (
	"errors"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// Fault words an error of the solver or of a game's arithmetic. Any other error
// is passed to fault.From.
func Fault(err error) *fault.Error {
	switch {
	case expr.Explain(err) != nil:
		return expr.Explain(err)
	case errors.Is(err, solve.ErrOverAtStart):
		return fault.New("bad-start",
			"At a start that is asked about, the game is already over or there is no move. Check the numbers.",
			"В позиции из вопроса игра уже окончена или нет ни одного хода. Проверьте числа.")
	case errors.Is(err, solve.ErrEndless):
		return fault.Limit("endless-game",
			"The game is endless: play can go on for ever through new positions. Check how it ends, or ask about a limited number of moves.",
			"Игра бесконечна: можно ходить вечно, попадая во всё новые позиции. Проверьте условие окончания или ограничьте число ходов в вопросе.")
	case errors.Is(err, solve.ErrTooManyPositions):
		return fault.Limit("too-many-positions",
			"The game has too many positions to solve whole, or never ends. Use smaller numbers, or ask about a limited number of moves.",
			"В игре слишком много позиций, чтобы решить её целиком, или она бесконечна. Уменьшите числа или ограничьте число ходов в вопросе.")
	case errors.Is(err, solve.ErrSpent):
		return fault.Limit("too-much-work",
			"All that is asked takes too much work together. Use smaller numbers, or take one task or question at a time.",
			"Всё вместе требует слишком большого перебора. Уменьшите числа или решайте по одной задаче или по одному вопросу.")
	case errors.Is(err, solve.ErrTooManySteps):
		return fault.Limit("too-many-positions",
			"There are too many positions to try. Narrow the range, or ask about fewer moves.",
			"Пришлось бы перебрать слишком много позиций. Сузьте диапазон или уменьшите число ходов в вопросе.")
	case errors.Is(err, rules.ErrTooManyMoves):
		return fault.Limit("too-many-moves", "A position has more than %d moves.", "В одной позиции больше %d ходов.", rules.MaxAmounts)
	case errors.Is(err, solve.ErrNoBound):
		return fault.Limit("no-bound",
			"The range has no upper end, and no bound that holds every answer can be proved. Give the range an upper end.",
			"У диапазона нет верхней границы, и не удаётся доказать, что ответы где-то кончаются. Задайте верхнюю границу.")
	case errors.Is(err, solve.ErrEndlessAnswer):
		return fault.Limit("no-bound",
			"Endlessly many values fit, so there is no bound on them and no such answer. Give the range an upper end.",
			"Подходит бесконечно много значений, поэтому такого ответа нет. Задайте верхнюю границу диапазона.")
	case errors.Is(err, solve.ErrTooManyAnswers):
		return fault.Limit("too-many-answers", "Too many values fit to go through them all. Narrow the range.",
			"Подходящих значений слишком много, чтобы перебрать их все. Сузьте диапазон.")
	}
	return fault.From(err)
}
