package check

import (
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Hint says where to look for the flaw of an answer. It names no value but the
// student's own.
func (k *Key) Hint(r *Refutation, lang locale.Lang) string {
	s := k.speaker(lang)
	var text string
	switch {
	case k.isTotal() && len(r.given) <= 1:
		text = s.T("List the values that fit, and check the first and the last of each run, and their neighbours.",
			"Выпишите подходящие значения и проверьте края каждого промежутка и их соседей.")
	case k.isTotal() || r.Flaw == Miscounted:
	case r.Flaw == Unfit && len(r.Reasons) > 0 && k.asksForStart():
		text = s.T("%s does not fit. Write out the moves from there, and see for yourself that %s.",
			"%s не подходит. Выпишите ходы из этой позиции и убедитесь, что %s.", s.named(r.Value), s.claim(r.Reasons[0].Claim, r.Reasons[0].Holds))
	case r.Flaw == Unfit:
		text = s.unfit(r)
	case r.Flaw != Missed:
		return s.flaw(r)
	case len(r.given) == 0:
		text = s.T("Some value does fit.", "Подходящее значение есть.")
	case s.beyond(r) < 0:
		text = s.T("What you found fits, but there is a smaller value.", "Найденное вами подходит, но есть значение меньше.")
	case s.beyond(r) > 0:
		text = s.T("What you found fits, but there is a greater value.", "Найденное вами подходит, но есть значение больше.")
	default:
		text = s.T("What you found fits, but it is not all. Did you undo every kind of move?",
			"Найденное вами подходит, но это не всё. Все ли виды ходов вы учли, идя от конца?")
	}
	return sentences(s.length(r), text)
}

// Method returns the steps that lead to the answer, with no values in them.
func (k *Key) Method(lang locale.Lang) []string {
	s := k.speaker(lang)
	steps := []string{s.T("Start from the end. For each move, work out the positions from which it wins at once.",
		"Начните с конца. Для каждого хода найдите позиции, из которых он сразу выигрывает.")}
	if k.game.Lose != nil {
		steps[0] = s.T("Start from the end. Find the positions where a move wins at once, and those where every move ends the game and loses.",
			"Начните с конца. Найдите позиции, где есть сразу выигрывающий ход, и те, где любой ход заканчивает игру поражением.")
	}
	ladder := []string{
		s.T("Find the positions where every move gives the opponent such a win. Whoever moves there loses.",
			"Найдите позиции, где любой ход отдаёт такой выигрыш сопернику. Кто из них ходит, тот проигрывает."),
		s.T("Find the positions with at least one move into a losing one. They win with the second move.",
			"Найдите позиции, откуда хотя бы один ход ведёт в проигрышную. Из них выигрывают вторым ходом."),
		s.T("Find the positions where every move leads to one that wins with the first or second move.",
			"Найдите позиции, откуда любой ход ведёт туда, где выигрывают первым или вторым ходом."),
	}
	win := mainWin(k.Question.Where)
	rungs := len(ladder) + 1
	if win != nil && win.By != rules.NoLimit {
		if rungs = 2*int(win.By) - 2; !win.Blunder {
			rungs += int(win.Side)
		}
	}
	if rungs > len(ladder) {
		steps = append(steps, ladder[0], s.T("Go on in the same way: a position wins if some move leads to a losing one, and loses if every move leads to a winning one.",
			"Продолжайте так же: позиция выигрышная, если хотя бы один ход ведёт в проигрышную, и проигрышная, если все ходы ведут в выигрышные."))
	} else {
		steps = append(steps, ladder[:max(rungs, 0)]...)
	}
	if win != nil && win.Blunder {
		steps = append(steps, s.T("Find the starts from which %s can blunder into one of those. One bad move is enough.",
			"Найдите, из каких начальных позиций %s может неудачным ходом попасть в одну из них. Достаточно одного такого хода.", s.Who(win.Side.Other())))
	}
	if len(conjuncts(k.Question.Where)) > 1 {
		steps = append(steps, s.T("Strike out the starts that break the question's other conditions.", "Вычеркните начальные позиции, которые нарушают остальные условия вопроса."))
	}
	return steps
}
