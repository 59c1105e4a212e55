package statement

import (
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// The warnings: what was assumed, and where a statement disagrees with itself.

func misspelt(word string) *fault.Error {
	return fault.New("misspelling", "Read as “%s”.",
		"Прочитано как «%s».", word)
}

func misnamed(name string) *fault.Error {
	return fault.New("misnamed-player", "No player has this name; it is taken for %s.",
		"Игрока с таким именем нет; считаем, что это %s.", name)
}

func ownRival(name string) *fault.Error {
	return fault.New("misnamed-player", "The winner is also named as the opponent; the opponent is taken to be %s.",
		"Победитель назван и своим соперником; считаем, что соперник — %s.", name)
}

func oneHeapAssumed() *fault.Error {
	return fault.New("assumed-start", "This speaks of several heaps, but the game has one; one is assumed.",
		"Здесь сказано о нескольких кучах, а в игре она одна; считаем, что куча одна.")
}

func twoHeapsAssumed() *fault.Error {
	return fault.New("assumed-start", "This speaks of one heap, but the start gives two; two are assumed.",
		"Здесь сказано об одной куче, а в начальной позиции их две; считаем, что куч две.")
}

func unknownMisnamed(said, taken string) *fault.Error {
	return fault.New("misnamed-unknown", "The game has no %s; it is taken for %s.",
		"В игре нет %s; считаем, что это %s.", said, taken)
}

func starterUnsaid(name string) *fault.Error {
	return fault.New("assumed-first-player", "The task does not say who moves first; %s is assumed.",
		"Не сказано, кто ходит первым; считаем, что %s.", name)
}

func winnerUnsaid() *fault.Error {
	return fault.New("assumed-winner", "The task does not say who wins; whoever makes the last move is assumed.",
		"Не сказано, кто побеждает; считаем, что сделавший последний ход.")
}

func startUnsaid() *fault.Error {
	return fault.New("assumed-start", "The task does not give the start; a heap of S is assumed.",
		"Начальная позиция не указана; считаем, что размер кучи равен S.")
}

func sumAssumed() *fault.Error {
	return fault.New("assumed-sum", "There are several heaps; their sum is assumed.",
		"Куч несколько; считаем, что речь об их сумме.")
}

func moveUnsaid() *fault.Error {
	return fault.New("assumed-move", "The question does not say on which move the win comes; the earliest is assumed.",
		"Не сказано, каким ходом одержана победа; считаем, что ближайшим.")
}

func passShared() *fault.Error {
	return fault.New("assumed-shared-pass", "One pass for both players together is assumed.",
		"Считаем, что пропуск хода один на двоих.")
}

func repeatOnAnyHeap() *fault.Error {
	return fault.New("assumed-repeat", "The same move on another heap is taken for a repeat too.",
		"Считаем, что тот же ход в другой куче — тоже повтор.")
}

func roundingFromExample() *fault.Error {
	return fault.New("assumed-rounding", "The task does not say how to round; that is taken from its example.",
		"Не сказано, как округлять; округление взято из примера.")
}

func signLost() *fault.Error {
	return fault.New("assumed-range", "A sign of this inequality is lost or wrong; the natural range is assumed.",
		"В этом неравенстве потерян или искажён знак; взят естественный диапазон.")
}

func orderAsNamed() *fault.Error {
	return fault.New("assumed-order", "The question gives no order; the values stand as it names them, the greater first.",
		"Порядок не указан; значения идут так, как названы: сначала большее.")
}

func lastWordWins() *fault.Error {
	return fault.New("answer-form-conflict", "The question first asks for another number of values; this last instruction is followed.",
		"Сначала в вопросе просят другое число значений; выполнено это, последнее указание.")
}

func conditionsExceed(said int64) *fault.Error {
	return fault.New("extra-condition", "The question announces %d conditions and lists more; all of them are applied.",
		"Условий объявлено %d, а перечислено больше; учтены все.", said)
}

func movesExceed(said int64) *fault.Error {
	return fault.New("extra-move", "The task announces %d moves and lists more; all of them are allowed.",
		"Ходов объявлено %d, а перечислено больше; разрешены все.", said)
}

func thresholdsDiffer(taken, other int64) *fault.Error {
	return fault.New(ThresholdConflict, "The game ends at %d by one sentence and at %d by this one; the first is taken.",
		"По одному предложению игра кончается при %d, а по этому — при %d; взято первое.", taken, other)
}

func endAgainstMoves() *fault.Error {
	return fault.New(ThresholdConflict, "Every move leads away from this threshold; the other sentence on the end is taken.",
		"Все ходы ведут от этого порога, а не к нему; взято другое предложение о конце игры.")
}

func overshootBelowEnd(end int64) *fault.Error {
	return fault.New(ThresholdConflict, "The game ends only at %d, so one of these two cases never happens.",
		"Игра кончается только при %d, так что один из этих двух случаев невозможен.", end)
}

func rangeDiffers(natural rules.Unknown) *fault.Error {
	return fault.New(RangeConflict, "The end of the game implies “%s”. The range is taken as written, without the starts where the game is over.",
		"Из условия конца игры следует «%s». Диапазон взят как написано, без позиций, где игра уже окончена.", natural)
}

func exampleAllows(from, to string) *fault.Error {
	return fault.New(ExampleConflict, "The example gets from %s to %s, but no move does that. The moves are taken as written.",
		"В примере из %s получается %s, но такого хода нет. Ходы взяты из правил.", from, to)
}

func exampleOmits(from, to string) *fault.Error {
	return fault.New(ExampleConflict, "The rules also allow a move from %s to %s, which the example leaves out.",
		"По правилам из %s можно получить ещё %s, а в примере этого нет.", from, to)
}

func exampleForbids(to string) *fault.Error {
	return fault.New(ExampleConflict, "The example says that %s cannot be reached, but the rules allow it. Is a rule missing?",
		"В примере сказано, что получить %s нельзя, но правила это разрешают. Не пропущено ли правило?", to)
}

func exampleDiffers() *fault.Error {
	return fault.New(ExampleConflict, "The example does not agree with the rules. The rules are taken as written.",
		"Пример не согласуется с правилами. Правила взяты как написано.")
}

func explanationAsked() *fault.Error {
	return fault.New("explanation-asked", "The task also asks for an explanation; “strateg explain” gives one.",
		"В задаче просят ещё и обоснование; его даёт команда «strateg explain».").
		OnPage(locale.T("The task also asks for an explanation; it is on the tab “Solution”.",
			"В задаче просят ещё и обоснование; оно на вкладке «Решение»."))
}

func exampleUnchecked() *fault.Error {
	return fault.New("example-unchecked", "This example could not be checked against the rules; compare them yourself.",
		"Этот пример не удалось сверить с правилами; сравните их сами.")
}

func storySkipped() *fault.Error {
	return fault.New("story-skipped", "These words are taken for a story, not for a rule.",
		"Считаем, что эти слова — только сюжет, а не правило.")
}

func anyStart() *fault.Error {
	return fault.New("assumed-start", "The task does not give the start; any heaps that are not empty are assumed.",
		"Начальная позиция не указана; считаем, что кучи могут быть любыми, но не пустыми.")
}

func exactAssumed() *fault.Error {
	return fault.New("assumed-exact", "This is taken literally: going past the number does not end the game.",
		"Понимаем это буквально: если проскочить это число, игра не кончается.")
}

// TextSkipped is the code of the warning that a sentence near the task was not read.
const TextSkipped = "text-skipped"

func textSkipped() *fault.Error {
	return fault.New(TextSkipped, "These words were skipped as no part of the task. Make sure that they are not.",
		"Эти слова пропущены: считаем, что к задаче они не относятся. Проверьте, так ли это.")
}
