package debug

import "github.com/strateg/strateg/internal/locale"

// A Mistake is the code of a kind of slip. Those that "check" knows too have the same codes.
type Mistake string

// The mistakes in the game that a program plays.
const (
	WrongGoal     Mistake = "goal"
	Threshold     Mistake = "threshold"
	Direction     Mistake = "direction"
	WrongEnding   Mistake = "ending"
	Overshoot     Mistake = "overshoot"
	WrongMove     Mistake = "wrong-move"
	MissingMove   Mistake = "missing-move"
	DuplicateMove Mistake = "duplicate-move"
	ExtraMove     Mistake = "extra-move"
	WrongHeap     Mistake = "wrong-heap"
	Division      Mistake = "division"
	Rounding      Mistake = "rounding"
	Guard         Mistake = "guard"
	MixedChain    Mistake = "and-or"
	WrongStart    Mistake = "start"
)

// The mistakes in how it searches that game.
const (
	OneReply       Mistake = "one-reply"
	EveryReply     Mistake = "every-reply"
	Exchanged      Mistake = "any-all"
	Parity         Mistake = "parity"
	WrongDepth     Mistake = "depth"
	OddDepth       Mistake = "odd-depth"
	MovesForPlies  Mistake = "moves-for-plies"
	Counting       Mistake = "counting"
	TooEarly       Mistake = "too-early"
	WrongRange     Mistake = "range"
	WrongEnd       Mistake = "wrong-end"
	WrongLabel     Mistake = "label"
	WrongCondition Mistake = "condition"
	Brackets       Mistake = "brackets"
	WrongOrder     Mistake = "test-order"
	NoDepthLimit   Mistake = "no-depth-limit"
)

// The mistakes in its Python.
const (
	Syntax         Mistake = "syntax"
	Indentation    Mistake = "indentation"
	Exception      Mistake = "exception"
	ListInCache    Mistake = "list-in-cache"
	WrongName      Mistake = "name"
	NoReturn       Mistake = "no-return"
	NoCache        Mistake = "no-cache"
	RecursionLimit Mistake = "recursion-limit"
	Recursion      Mistake = "recursion"
)

// The findings that name no cause.
const (
	Disagreement Mistake = "disagreement"
	NoAnswer     Mistake = "no-answer"
	OutsideSet   Mistake = "unsupported"
	PastLimit    Mistake = "limit"
)

// advice names a mistake for a learner. It is empty where the evidence says it all.
func (m Mistake) advice() locale.Text {
	switch m {
	case WrongGoal:
		return locale.T("The number that ends the game is not the task's. It may be left over from the last one.",
			"Число, при котором игра кончается, не из этого условия. Возможно, оно осталось от прошлой задачи.")
	case Threshold:
		return locale.T("A strict and a non-strict inequality are mixed up.", "Перепутаны строгое и нестрогое неравенство.")
	case Direction:
		return locale.T("The comparison is the wrong one.", "Знак сравнения не тот.")
	case WrongEnding:
		return locale.T("The test for the end of the game is not the task's.", "Окончание игры проверяется не так, как в условии.")
	case Overshoot:
		return locale.T("The ending that loses is left out.", "Не учтено окончание, при котором ходивший проигрывает.")
	case WrongMove:
		return locale.T("The move is not the task's. It may be left over from the last one.",
			"Этот ход не из условия. Возможно, он остался от прошлой задачи.")
	case MissingMove:
		return locale.T("A move is missing.", "Пропущен ход.")
	case DuplicateMove:
		return locale.T("One move is written twice, in place of another.", "Один ход записан дважды, вместо другого.")
	case ExtraMove:
		return locale.T("The task has no such move.", "Такого хода в условии нет.")
	case WrongHeap:
		return locale.T("The heaps are mixed up.", "Перепутаны кучи.")
	case Division:
		return locale.T("“/” gives a fraction; whole division is “//”.", "«/» даёт дробь; деление нацело — это «//».")
	case Rounding:
		return locale.T("The division is rounded the wrong way.", "Деление округляется не в ту сторону.")
	case Guard:
		return locale.T("This move is allowed only under a condition.", "Этот ход разрешён не всегда: ему нужно условие.")
	case MixedChain:
		return locale.T("“and” and “or” are mixed in one chain of moves.", "В одной цепочке ходов смешаны «and» и «or».")
	case WrongStart:
		return locale.T("The fixed heap may be left over from the last task.",
			"Возможно, размер известной кучи остался от прошлой задачи.")
	}
	return m.searchAdvice()
}

func (m Mistake) searchAdvice() locale.Text {
	switch m {
	case OneReply:
		return locale.T("One convenient move is taken where every move must be checked: this needs all (and), not any (or).",
			"Берётся один удобный ход, а проверить нужно все: здесь нужно all (and), а не any (or).")
	case EveryReply:
		return locale.T("Every move is required where one is enough, as after a bad move: this needs any (or), not all (and).",
			"Проверяются все ходы, а достаточно одного, как в вопросе о неудачном ходе: здесь нужно any (or), а не all (and).")
	case Exchanged:
		return locale.T("The players are exchanged. The winner needs one good move (any), against every move of the opponent (all).",
			"Игроки перепутаны. Победителю хватает одного хорошего хода (any), а ходы соперника проверяются все (all).")
	case Parity:
		return locale.T("The parity is flipped, so the move or the win goes to the wrong player.",
			"Перепутана чётность: ход или выигрыш достаётся не тому игроку.")
	case WrongDepth:
		return locale.T("The number of moves is wrong. The program counts the moves of both players together.",
			"Число ходов не то. Программа считает ходы обоих игроков вместе.")
	case OddDepth:
		return locale.T("The moves are counted differently here than in the rest of the function.",
			"Здесь ходы считаются не так, как в остальной функции.")
	case MovesForPlies:
		return locale.T("The winner's own moves are counted, but the program counts those of both players together.",
			"Посчитаны ходы одного игрока, а программа считает ходы обоих вместе.")
	case Counting:
		return locale.T("This task counts only the winner's own moves, so the opponent may still lose by a move after the last of them.",
			"В этой задаче считаются только ходы самого победителя: после последнего из них соперник ещё может проиграть своим ходом.")
	case TooEarly:
		return locale.T("The starts from which the player wins sooner are not left out.",
			"Не исключены позиции, в которых игрок выигрывает раньше.")
	case WrongRange:
		return locale.T("The range of starts is not the task's. Remember that range stops before its second number.",
			"Перебираются не те начальные значения. Помните, что range не включает правую границу.")
	case WrongEnd:
		return locale.T("The wrong value is picked from those that fit.", "Из подходящих значений выбирается не то.")
	case WrongLabel:
		return locale.T("The test looks for the wrong labels.", "Проверяются не те метки.")
	case WrongCondition:
		return locale.T("The condition or the result on this line is wrong.", "Условие или результат в этой строке неверны.")
	case Brackets:
		return locale.T("Brackets are missing: “and” is done before “or”, and “*” or “%” before “+”.",
			"Не хватает скобок: «and» выполняется раньше «or», а «*» и «%» — раньше «+».")
	case WrongOrder:
		return locale.T("These two tests stand in the wrong order.", "Эти две проверки стоят не в том порядке.")
	case NoDepthLimit:
		return locale.T("Nothing stops the search when the moves that the question allows are used up.",
			"Перебор не останавливается, когда ходы, отведённые в вопросе, закончились.")
	}
	return m.pythonAdvice()
}

func (m Mistake) pythonAdvice() locale.Text {
	switch m {
	case Indentation:
		return locale.T("The line has the wrong indentation.", "У строки неверный отступ.")
	case ListInCache:
		return locale.T("The position is written as a list here.", "Здесь позиция записана списком.")
	case WrongName:
		return locale.T("The name is the wrong one.", "Здесь стоит не то имя.")
	case NoReturn:
		return locale.T("The result is computed, but not returned.", "Результат вычисляется, но не возвращается: нет return.")
	case NoCache:
		return locale.T("The same positions are searched again and again; a cache prevents that.",
			"Одни и те же позиции перебираются снова и снова; от этого спасает кэш.")
	case RecursionLimit:
		return locale.T("The game is longer than Python's usual limit on recursion.",
			"Игра длиннее, чем обычный предел рекурсии в Python.")
	}
	return locale.Text{}
}
