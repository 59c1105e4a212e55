package check

import "github.com/strateg/strateg/internal/locale"

// A Code names a kind of mistake. Scripts rely on the names.
type Code string

// The usual mistakes.
const (
	Order        Code = "order"
	Separators   Code = "separators"
	WrongEnd     Code = "wrong-end"
	TooEarly     Code = "too-early"
	EveryReply   Code = "every-reply"
	MissedWin    Code = "missed-win"
	Threshold    Code = "threshold"
	Rounding     Code = "rounding"
	IgnoredRule  Code = "ignored-rule"
	OpponentWins Code = "opponent-wins"
	OneReply     Code = "one-reply"
)

// The rarer mistakes, most of them slips in adapting a program to the next task.
const (
	MissingMove  Code = "missing-move"
	SumOrProduct Code = "sum-or-product"
	WrongPlayer  Code = "wrong-player"
	MoveCount    Code = "move-count"
	WrongRange   Code = "wrong-range"
	OtherNumbers Code = "other-numbers"
)

// Title names the kind of mistake in a few words, with a small first letter.
func (c Code) Title() locale.Text {
	return map[Code]locale.Text{
		Order:        locale.T("wrong order", "не тот порядок"),
		Separators:   locale.T("the numbers are not written together", "числа записаны не слитно"),
		WrongEnd:     locale.T("least and greatest mixed up", "перепутаны наименьшее и наибольшее"),
		TooEarly:     locale.T("a quicker win is not ruled out", "не исключён более быстрый выигрыш"),
		EveryReply:   locale.T("every move checked where one is enough", "проверены все ходы там, где хватает одного"),
		MissedWin:    locale.T("a bad move taken for a missed win", "неудачный ход принят за упущенный выигрыш"),
		Threshold:    locale.T("strict and non-strict inequality mixed up", "перепутаны строгое и нестрогое неравенства"),
		Rounding:     locale.T("rounded the wrong way", "округление не в ту сторону"),
		IgnoredRule:  locale.T("a rule is left out", "не учтено одно из условий"),
		OpponentWins: locale.T("the opponent can finish first", "соперник может закончить игру раньше"),
		OneReply:     locale.T("only one of the opponent's moves checked", "проверен только один ход соперника"),
		MissingMove:  locale.T("a move is left out", "пропущен один из ходов"),
		SumOrProduct: locale.T("sum and product mixed up", "перепутаны сумма и произведение"),
		WrongPlayer:  locale.T("the players are mixed up", "перепутаны игроки"),
		MoveCount:    locale.T("the moves are miscounted", "неверно посчитаны ходы"),
		WrongRange:   locale.T("the wrong range was searched", "не тот диапазон значений"),
		OtherNumbers: locale.T("a number from another task", "число из другой задачи"),
	}[c]
}
