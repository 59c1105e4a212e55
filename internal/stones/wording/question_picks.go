package wording

import (
	"github.com/strateg/strateg/internal/stones/rules"
)

// whoWins words a question about given starts, with no full stop.
func (w Words) whoWins(q *rules.Question) string {
	var starts []string
	for _, numbers := range q.From {
		starts = append(starts, Unbroken(Tuple(numbers)))
	}
	var from string
	switch {
	case len(starts) == 1:
		from = w.T(" from the position %s", " из позиции %s", starts[0])
	case len(starts) > 1:
		from = w.T(" from each of the positions %s", " из каждой из позиций %s", w.And(starts))
	}
	switch q.Pick {
	case rules.Amount:
		return w.T("How much to take or add with the first move, so as to win%s",
			"Сколько нужно взять или добавить первым ходом, чтобы выиграть%s", from)
	case rules.Length:
		return w.T("How many moves the winner needs%s", "Сколько ходов нужно победителю%s", from)
	}
	return w.T("Who wins with best play%s", "Кто выигрывает при правильной игре%s", from)
}

// furtherPicks words what a question does with its values after the first pick,
// with the signs that join it to the sentence.
func (w Words) furtherPicks(q *rules.Question) string {
	var text string
	switch q.Total {
	case rules.Sum:
		text = w.T("; the answer is their sum", "; в ответе — их сумма")
	case rules.Product:
		text = w.T("; the answer is their product", "; в ответе — их произведение")
	}
	for _, choice := range q.Then {
		text += w.T("; then %s", "; затем %s", w.furtherPick(choice))
	}
	return text
}

func (w Words) furtherPick(choice rules.Choice) string {
	switch {
	case choice == rules.Choice{Pick: rules.Least, N: 1}:
		return w.T("the least such value", "наименьшее такое значение")
	case choice == rules.Choice{Pick: rules.Greatest, N: 1}:
		return w.T("the greatest such value", "наибольшее такое значение")
	case choice.Pick == rules.Least || choice.Pick == rules.Any:
		return w.T("the %d least such values", "наименьшие такие значения (%d)", choice.N)
	case choice.Pick == rules.Greatest:
		return w.T("the %d greatest such values", "наибольшие такие значения (%d)", choice.N)
	case choice.Pick == rules.Extremes:
		return w.T("the least and the greatest such values", "наименьшее и наибольшее такие значения")
	case choice.Pick == rules.Count:
		return w.T("the number of all such values", "количество всех таких значений")
	case choice.Pick == rules.Sum:
		return w.T("the sum of all such values", "сумма всех таких значений")
	case choice.Pick == rules.Product:
		return w.T("the product of all such values", "произведение всех таких значений")
	}
	return w.T("all such values", "все такие значения")
}
