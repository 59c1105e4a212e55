package form

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// An Option is an item of a menu. Its Value is a piece of the rules language, in which
// "#" stands for the number that goes with it.
type Option struct {
	Value string
	Text  locale.Text
}

// A Menu is the options of a field.
type Menu []Option

// Has reports whether the menu has a value.
func (m Menu) Has(value string) bool {
	return slices.ContainsFunc(m, func(o Option) bool { return o.Value == value })
}

// TakesNumber reports whether the value of an option needs a number.
func TakesNumber(value string) bool { return strings.Contains(value, "#") }

const (
	addMove      = "+#"
	takeMove     = "-#"
	multiplyMove = "*#"
	sumMeasure   = "sum"
	noMoveEnd    = "no move"
	whoWins      = "winner"

	afterBlunder       = "second wins by 1 after blunder"
	secondOnFirstMove  = "second wins by 1"
	firstOnSecondMove  = "first wins by 2 and not first wins by 1"
	secondBySecondMove = "second wins by 2 and not second wins by 1"
)

// MoveKinds returns the menu of what a move does to a heap.
func MoveKinds() Menu {
	return Menu{
		{addMove, locale.T("add", "добавить")},
		{takeMove, locale.T("take away", "убрать")},
		{multiplyMove, locale.T("multiply by", "умножить на")},
		{"//#", locale.T("÷, rounding down, by", "÷ с округл. вниз на")},
		{"//# up", locale.T("÷, rounding up, by", "÷ с округл. вверх на")},
		{exactDivision, locale.T("÷, if it divides, by", "÷, если делится, на")},
		{"+1..#", locale.T("add from 1 to", "добавить от 1 до")},
		{"-1..#", locale.T("take away from 1 to", "убрать от 1 до")},
		{"+other", locale.T("add as many as the other heap has", "добавить столько, сколько в другой")},
		{"", locale.T("— no such move —", "— убрать этот ход —")},
	}
}

// exactDivision is the one kind of move that brings its own guard.
const exactDivision = "//# exactly"

// HeapChoices returns the menu of the heaps that a move may be made on.
func HeapChoices(heaps int) Menu {
	named := Menu{
		{"a", locale.T("first heap", "в первой")},
		{"b", locale.T("second heap", "во второй")},
		{"c", locale.T("third heap", "в третьей")},
		{"d", locale.T("fourth heap", "в четвёртой")},
	}
	return slices.Concat(Menu{{"", locale.T("any heap", "в любой")}}, named[:heaps], Menu{
		{"smaller", locale.T("smaller heap", "в меньшей")},
		{"larger", locale.T("larger heap", "в большей")},
	})
}

// Guards returns the menu of when a move may be made.
func Guards() Menu {
	return Menu{
		{"", locale.T("always", "всегда")},
		{"x % 2 == 0", locale.T("if the heap is even", "если в куче чётное число")},
		{"x % 2 != 0", locale.T("if the heap is odd", "если в куче нечётное число")},
		{"x % # == 0", locale.T("if the heap divides by", "если число делится на")},
		{"x % # != 0", locale.T("if the heap does not divide by", "если число не делится на")},
		{"x < #", locale.T("if the heap is less than", "если в куче меньше")},
		{"x > #", locale.T("if the heap is more than", "если в куче больше")},
		{onceGuard, locale.T("once in a game", "один раз за игру")},
	}
}

const onceGuard = "once"

// Repeats returns the menu of bans on repeating a move.
func Repeats() Menu {
	return Menu{
		{"", locale.T("any move may be repeated", "любой ход можно повторять")},
		{"opponent", locale.T("not the move that the opponent has just made", "нельзя повторять ход соперника")},
		{"own", locale.T("not one's own previous move", "нельзя повторять свой прошлый ход")},
	}
}

// Passes returns the menu of whether a player may pass.
func Passes() Menu {
	return Menu{
		{"", locale.T("no passing", "пропускать ход нельзя")},
		{"once", locale.T("one pass for both players", "один пропуск на двоих")},
		{"once each", locale.T("one pass for each player", "по одному пропуску у каждого")},
	}
}

// Keeps returns the menu of what must hold of all the heaps together after every move.
func Keeps() Menu {
	return Menu{
		{"", locale.T("any number", "любое число")},
		{"% 2 == 1", locale.T("only an odd number", "только нечётное число")},
		{"% 2 == 0", locale.T("only an even number", "только чётное число")},
		{"<= #", locale.T("no more than", "не больше")},
	}
}

// Measures returns the menu of what the end of a game with several heaps depends on.
func Measures() Menu {
	return Menu{
		{sumMeasure, locale.T("the sum of the heaps", "сумма куч")},
		{"product", locale.T("the product of the heaps", "произведение куч")},
		{"max", locale.T("the larger heap", "большая из куч")},
		{"min", locale.T("the smaller heap", "меньшая из куч")},
	}
}

// Ends returns the menu of how that number ends the game.
func Ends() Menu {
	return Menu{
		{">= #", locale.T("at least", "не меньше")},
		{"> #", locale.T("more than", "больше")},
		{"<= #", locale.T("at most", "не больше")},
		{"< #", locale.T("less than", "меньше")},
		{"== #", locale.T("exactly", "ровно")},
		{"% 10 == #", locale.T("a number that ends in", "число, оканчивающееся на")},
		{noMoveEnd, locale.T("such that no move is left", "так, что ходов больше нет")},
	}
}

// Winners returns the menu of who has won at the end.
func Winners() Menu {
	return Menu{
		{"", locale.T("wins", "выигрывает")},
		{alwaysLoses, locale.T("loses", "проигрывает")},
		{"> #", locale.T("wins, but loses with more than", "выигрывает, но проигрывает, если больше")},
		{"< #", locale.T("wins, but loses with less than", "выигрывает, но проигрывает, если меньше")},
		{"% 2 == 1", locale.T("wins if the number is even", "выигрывает, если число чётно")},
		{"% 2 == 0", locale.T("wins if the number is odd", "выигрывает, если число нечётно")},
	}
}

const alwaysLoses = "always"

// Picks returns the menu of what a question asks for.
func Picks() Menu {
	return Menu{
		{"min", locale.T("the least S", "наименьшее S")},
		{"max", locale.T("the greatest S", "наибольшее S")},
		{"all", locale.T("all values of S", "все значения S")},
		{"any 1", locale.T("one value of S", "одно значение S")},
		{"any 2", locale.T("two values of S", "два значения S")},
		{"any 3", locale.T("three values of S", "три значения S")},
		{"least 2", locale.T("the two least S", "два наименьших S")},
		{"greatest 2", locale.T("the two greatest S", "два наибольших S")},
		{"min and max", locale.T("the least and the greatest S", "наименьшее и наибольшее S")},
		{"max and min", locale.T("the greatest, then the least S", "наибольшее, затем наименьшее S")},
		{"count", locale.T("how many values fit", "сколько значений подходит")},
		{"sum", locale.T("the sum of all S", "сумму всех S")},
		{"product", locale.T("the product of all S", "произведение всех S")},
		{whoWins, locale.T("who wins, and how", "кто выиграет и как")},
		{"", locale.T("— no such question —", "— убрать этот вопрос —")},
	}
}

// Unchosen is the claim of a question that was not understood. The user must choose another.
const Unchosen = "?"

// AsksWho reports whether the question is about given starts, and so has no claim.
func (q Question) AsksWho() bool { return q.Pick == whoWins }

// Claims returns the menu of a question's conditions, for players with these names.
func Claims(first, second locale.Text) Menu {
	claim := func(value, en, ru string) Option {
		names := func(lang locale.Lang, text string) string {
			return strings.NewReplacer("{1}", first.In(lang), "{2}", second.In(lang)).Replace(text)
		}
		return Option{value, locale.Text{En: names(locale.EN, en), Ru: names(locale.RU, ru)}}
	}
	return Menu{
		claim(afterBlunder, "{2}: move 1, after a blunder", "{2}: 1-м ходом после ошибки"),
		claim(secondOnFirstMove, "{2}: move 1, against any play", "{2}: 1-м ходом при любой игре"),
		claim(firstOnSecondMove, "{1}: move 2, but not move 1", "{1}: 2-м ходом, но не 1-м"),
		claim(secondBySecondMove, "{2}: move 1 or 2, not always 1", "{2}: за 2 хода, не всегда за 1"),
		claim("first wins by 1", "{1}: move 1", "{1}: 1-м ходом"),
		claim("first wins by 2", "{1}: move 1 or 2", "{1}: 1-м или 2-м ходом"),
		claim("second wins by 2", "{2}: move 1 or 2", "{2}: 1-м или 2-м ходом"),
		claim("first wins by 3 and not first wins by 2", "{1}: move 3, but no sooner", "{1}: 3-м ходом, но не раньше"),
		claim("second wins by 3 and not second wins by 2", "{2}: by move 3, not always by 2", "{2}: за 3 хода, не всегда за 2"),
		claim("first wins", "{1}: in any number of moves", "{1}: за любое число ходов"),
		claim("second wins", "{2}: in any number of moves", "{2}: за любое число ходов"),
		claim("first wins by 1 and "+afterBlunder, "{2}: move 1, after a missed win", "{2}: 1-м ходом после упущенной победы"),
		claim(secondBySecondMove+" and "+afterBlunder, "{2}: move 2, or 1 after a blunder", "{2}: 2-м, а после ошибки 1-м"),
	}
}
