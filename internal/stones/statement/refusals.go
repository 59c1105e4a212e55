package statement

import (
	"github.com/strateg/strateg/internal/fault"
)

// The reasons to refuse a task or a question.

func unknownWord(word string) *fault.Error {
	return fault.New("unknown-wording", "This wording is not understood, from “%s” on.",
		"Эта формулировка непонятна, начиная со слова «%s».", word)
}

func unfinishedSentence() *fault.Error {
	return fault.New("unknown-wording", "This sentence is not understood as a whole; a part of it may be missing.",
		"Это предложение в целом непонятно; возможно, в нём чего-то не хватает.")
}

func unclear() *fault.Error {
	return fault.New("unknown-wording", "These words are known, but what they mean here is not clear.",
		"Эти слова знакомы, но что они значат здесь, непонятно.")
}

func essay() *fault.Error {
	return fault.New("essay-question", "This asks for an explanation, not for numbers. Leave the question out to see who wins from each start.",
		"Здесь просят объяснение, а не числа. Уберите вопрос, чтобы увидеть, кто выигрывает из каждой позиции.")
}

func contradiction() *fault.Error {
	return fault.New("contradiction", "This contradicts another part of the task.",
		"Это противоречит другой части условия.")
}

func tooLong(most int) *fault.Error {
	return fault.Limit("task-too-long", "One task may have at most %d clauses.",
		"В одной задаче может быть не больше %d фраз.", most)
}

func ruleAmongQuestions() *fault.Error {
	return fault.New("misplaced-rule", "A rule stands among the questions, and it is not clear for which of them it holds. Move it before the questions.",
		"Правило стоит среди вопросов, и неясно, к каким из них оно относится. Перенесите его выше вопросов.")
}

func danglingRule() *fault.Error {
	return fault.New("incomplete-task", "This refers to something that the task does not say. Is a sentence missing?",
		"Здесь речь о том, чего в условии нет. Не пропущено ли предложение?")
}

func unknownPlayer() *fault.Error {
	return fault.New("unknown-player", "It is not clear which of the two players this is.",
		"Неясно, о ком из двух игроков идёт речь.")
}

func ownOpponent() *fault.Error {
	return fault.New("contradiction", "The same player is named as the winner and as the opponent.",
		"Один и тот же игрок назван и победителем, и соперником.")
}

func twoKindsOfThings() *fault.Error {
	return fault.New("unknown-wording", "The game has things of several kinds, in a way that is not understood.",
		"В игре предметы нескольких видов, и непонятно, как они связаны.")
}

func noSuchHeap() *fault.Error {
	return fault.New("contradiction", "This does not fit the number of heaps in the game.",
		"Это не согласуется с числом куч в игре.")
}

func whichHeap() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear which heap is meant.",
		"Неясно, о какой куче идёт речь.")
}

func noMoves() *fault.Error {
	return fault.New("incomplete-task", "The task does not say what moves there are. Give the whole statement, with its rules.",
		"В условии не сказано, какие есть ходы. Нужен весь текст задачи, вместе с правилами игры.")
}

func secondMoveList() *fault.Error {
	return fault.New("ambiguous-wording", "The moves are listed a second time, and differently.",
		"Ходы перечислены второй раз, и по-другому.")
}

func miscounted(said int64, found int) *fault.Error {
	return fault.New("contradiction", "The task announces %d moves, and lists %d.",
		"Ходов объявлено %d, а перечислено %d.", said, found)
}

func noSuchMove() *fault.Error {
	return fault.New("contradiction", "This rule is about a move that the game does not have.",
		"Это правило о ходе, которого в игре нет.")
}

func whoseOnce() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear whether each player may do this once, or both together.",
		"Неясно, один раз это может сделать каждый игрок или оба вместе.")
}

func roundingMisfits() *fault.Error {
	return fault.New("contradiction", "This note on rounding does not fit the move that divides.",
		"Это правило округления не подходит к ходу с делением.")
}

func roundingUnsaid() *fault.Error {
	return fault.New("incomplete-task", "The task does not say what happens when the division is not exact.",
		"В условии не сказано, что происходит, когда нацело не делится.")
}

func noEnding() *fault.Error {
	return fault.New("incomplete-task", "The task does not say when the game ends.",
		"В условии не сказано, когда игра заканчивается.")
}

func twoEndings() *fault.Error {
	return fault.New("contradiction", "This does not match the other sentence on when the game ends.",
		"Это не совпадает с тем, что сказано о конце игры в другом предложении.")
}

func otherCaseUnsaid() *fault.Error {
	return fault.New("incomplete-task", "The task does not say who wins in the other case.",
		"В условии не сказано, кто побеждает в противном случае.")
}

func noStart() *fault.Error {
	return fault.New("incomplete-task", "The task does not give the size of every heap at the start.",
		"В условии указан начальный размер не всех куч.")
}

func strayUnknown(name string) *fault.Error {
	return fault.New("contradiction", "%s has a range, but is not in the starting position.",
		"Для %s указан диапазон, но в начальной позиции такой буквы нет.", name)
}

func emptyRange(name string) *fault.Error {
	return fault.New("contradiction", "No value of %s fits both this range and the rules.",
		"Ни одно значение %s не подходит и под этот диапазон, и под правила.", name)
}

func nothingAsked() *fault.Error {
	return fault.New("incomplete-task", "This sets conditions, but does not say what to find.",
		"Здесь заданы условия, но не сказано, что нужно найти.")
}

func noCondition() *fault.Error {
	return fault.New("incomplete-task", "The question does not say who must win.",
		"В вопросе не сказано, кто должен выиграть.")
}

func conditionMissing() *fault.Error {
	return fault.New("incomplete-task", "The question lists fewer conditions than it announces.",
		"В вопросе перечислено меньше условий, чем объявлено.")
}

func whichUnknown() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear which unknown is asked for, or what the others are.",
		"Неясно, какое неизвестное нужно найти или чему равны остальные.")
}

func unsupportedAnswer() *fault.Error {
	return fault.New("unknown-wording", "An answer of this form is not supported. Ask for all the values instead.",
		"Ответ такого вида не поддерживается. Спросите вместо этого все значения.")
}

func unsupportedMistake() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear which moves of this game are mistakes and which are the best.",
		"Неясно, какие ходы в этой партии ошибочные, а какие — наилучшие.")
}

func eventOrStrategy() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear whether this must happen against any play, or only in some game.",
		"Неясно, должно ли так быть при любой игре соперника или хотя бы в одной партии.")
}

func bothWin() *fault.Error {
	return fault.New("contradiction", "The question wants both players to have a winning strategy.",
		"Вопрос требует, чтобы выигрышная стратегия была у обоих игроков.")
}

func whoseGuard() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear which move this condition belongs to.",
		"Неясно, к какому ходу относится это условие.")
}

func whoseCondition() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear which question this condition belongs to. Number the questions.",
		"Неясно, к какому вопросу относится это условие. Пронумеруйте вопросы.")
}

func startOrExample() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear whether this is an example or the question's start. For a start, write «В начальный момент…».",
		"Неясно, пример это или начальная позиция для вопроса. Если позиция, напишите «В начальный момент…».")
}

func beforeOrAfter() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear whether this is about the position before the move or after it.",
		"Неясно, о какой позиции идёт речь: до хода или после него.")
}

func numberMissing() *fault.Error {
	return fault.New("incomplete-task", "A number seems to be missing here. Formulas are often lost when a page is copied.",
		"Похоже, здесь пропущено число. При копировании страницы формулы часто теряются.")
}

func heldBack() *fault.Error {
	return fault.New("held-back", "These words may change the answer, and it is not clear how. "+
		"Delete them if they are no part of the task.",
		"Эти слова могут изменить ответ, но непонятно как. Если они не относятся к задаче, удалите их.")
}

func twoParses() *fault.Error {
	return fault.New("ambiguous-wording", "This sentence can be read in two ways, which give different rules.",
		"Это предложение можно понять двумя способами, и правила получаются разные.")
}

func textTooLong(most int) *fault.Error {
	return fault.Limit("text-too-long", "One text may have at most %d sentences and headings.",
		"В одном тексте может быть не больше %d предложений и заголовков.", most)
}

func dashOrMinus() *fault.Error {
	return fault.New("ambiguous-wording", "It is not clear whether the dash before this number is a minus.",
		"Неясно, что стоит перед этим числом: тире или минус.")
}

func whoseStart() *fault.Error {
	return fault.New("ambiguous-wording", "The question referred to has a start or a range of its own, "+
		"and it is not clear whether that holds here too.",
		"В вопросе, на который здесь ссылаются, своя начальная позиция или свой диапазон, "+
			"и неясно, действуют ли они здесь.")
}

func startNotFixed() *fault.Error {
	return fault.New("incomplete-task", "The question asks who wins, but does not give the starting position in numbers.",
		"В вопросе спрашивают, кто выигрывает, но начальная позиция не задана числами.")
}

func endUnreachable() *fault.Error {
	return fault.New("contradiction", "No move can lead to this end of the game.",
		"Ни один ход не может привести к такому концу игры.")
}
