package propose

import "github.com/strateg/strateg/internal/fault"

// These say what a reading takes for granted where the text is silent.

func directionAssumed(grows bool) *fault.Error {
	if grows {
		return fault.New("assumed-move", "The verb of a move is not known. It is taken to mean adding.",
			"Глагол в описании хода незнаком. Считаем, что он значит «добавить».")
	}
	return fault.New("assumed-move", "The verb of a move is not known. It is taken to mean taking away.",
		"Глагол в описании хода незнаком. Считаем, что он значит «убрать».")
}

func roundingAssumed() *fault.Error {
	return fault.New("assumed-rounding", "The text does not say what to do when a division leaves a remainder.",
		"В условии не сказано, что делать, если при делении получается остаток.")
}

func sumAssumed() *fault.Error {
	return fault.New("assumed-sum", "The text does not say whether the end depends on all the heaps together or on one.",
		"В условии не сказано, зависит ли конец игры от всех куч вместе или от одной.")
}

func rangeAssumed(name string) *fault.Error {
	return fault.New("assumed-range", "No range is given for %s, so every positive value is tried.",
		"Границы для %s не указаны, поэтому перебираются все положительные значения.", name)
}

func thresholdsDiffer() *fault.Error {
	return fault.New("threshold-conflict", "The text has two different numbers for the end of the game.",
		"В условии два разных числа для конца игры.")
}

func playUnsaid() *fault.Error {
	return fault.New("assumed-move", "A question does not say whether the win must follow every first move or just one.",
		"В вопросе не сказано, нужен ли выигрыш после любого первого хода или хотя бы после одного.")
}

func moveAssumed() *fault.Error {
	return fault.New("assumed-move", "A question does not say on which move the win comes.",
		"В вопросе не сказано, каким по счёту ходом достигается выигрыш.")
}

func orderUnclear() *fault.Error {
	return fault.New("assumed-first-player", "The rules and the questions seem to disagree on who moves first.",
		"Правила и вопросы, похоже, расходятся в том, кто ходит первым.")
}

func answerUnlikely() *fault.Error {
	return fault.New("unlikely-answer", "Read so, a question has too few answers or too many. Something may be misread.",
		"При таком прочтении у вопроса слишком мало или слишком много ответов. Возможно, что-то понято неверно.")
}
