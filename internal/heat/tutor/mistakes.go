package tutor

import (
	"fmt"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/judge"
	"github.com/strateg/strateg/internal/locale"
)

// Mistake says in a sentence what a code means.
func Mistake(mistake judge.Mistake) locale.Text {
	switch mistake {
	case judge.Crash:
		return locale.T("The bot ends before the game does.", "Бот завершается раньше, чем кончается партия.")
	case judge.StalePosition:
		return locale.T("The bot does not update its own position.", "Бот не обновляет своё положение.")
	case judge.ForgetsBounds:
		return locale.T("The bot jumps to windows that earlier hints ruled out.", "Бот прыгает в окна, которые уже исключены подсказками.")
	case judge.UnpinnedAxis:
		return locale.T("After a straight hint, the bot leaves the column or row that it has just learnt.", "После прямой подсказки бот уходит из столбца или строки, которые только что узнал.")
	case judge.Linear:
		return locale.T("The bot moves one window a turn.", "Бот сдвигается на одно окно за ход.")
	case judge.UnevenCut:
		return locale.T("The bot misses the middle, and so leaves more than half.", "Бот не попадает в середину и оставляет больше половины.")
	case judge.IgnoresSame:
		return locale.T("The bot loses only where it is told SAME.", "Бот проигрывает только там, где слышит SAME.")
	case judge.WastedJump:
		return locale.T("The bot makes a jump whose answer is certain beforehand.", "Бот делает прыжок, ответ на который известен заранее.")
	case judge.SearchesRuledOut:
		return locale.T("The bot's bounds lose the bomb, and it searches where the hints have ruled the bomb out.",
			"Границы бота теряют бомбу, и он ищет там, где её по подсказкам быть не может.")
	case judge.Outside:
		return locale.T("The bot jumps out of the building.", "Бот выпрыгивает из здания.")
	case judge.FlippedAxis:
		return locale.T("The bot takes a direction for its opposite, or swaps x and y.", "Бот путает направление с противоположным или x с y.")
	case judge.BadOutput:
		return locale.T("The bot prints something other than one jump a turn.", "Бот выводит не то: нужен ровно один прыжок за ход.")
	case judge.NoOutput:
		return locale.T("No reply comes from the bot.", "От бота не приходит ответ.")
	case judge.Timeout:
		return locale.T("The bot replies, but too late.", "Бот отвечает, но слишком поздно.")
	}
	return locale.T("The bot runs out of jumps.", "Боту не хватает прыжков.")
}

// OtherEpisode returns the warning that a bot was judged on the wrong episode, or nil.
func OtherEpisode(loss *judge.Loss) *fault.Error {
	if loss == nil || loss.Misreading != judge.OtherEpisode {
		return nil
	}
	return fault.New("other-episode", "This bot wins games of episode %d, but it was judged on episode %d.",
		"Этот бот выигрывает партии эпизода %d, а проверялся на эпизоде %d.", int(loss.Game.Episode.Other()), int(loss.Game.Episode))
}

// advice names the cause if one is proved, and else the likely ones.
func (t Tutor) advice(loss *judge.Loss) doc.Paragraph {
	switch loss.Misreading {
	case judge.OtherEpisode:
		flag := doc.Styled(doc.Mono, fmt.Sprint("--episode ", int(loss.Game.Episode.Other())))
		return t.say("The bot seems to be written for the other episode. If so, judge it with %s.", "Похоже, бот написан для другого эпизода. Если так, проверьте его с флагом %s.", flag)
	case judge.YBeforeX:
		return t.say("The bot wins once its replies are read as `Y X`. Print x first.", "Бот выигрывает, если читать его ответы как `Y X`. Выводите сначала x.")
	case judge.WarmerForColder:
		return t.say("The bot wins once WARMER and COLDER are exchanged, so it keeps the wrong side. WARMER means that the bomb is nearer to the new window than to the one before.",
			"Бот выигрывает, если поменять местами WARMER и COLDER: значит, он оставляет не ту сторону. WARMER означает, что бомба ближе к новому окну, чем к прежнему.")
	}
	shown := loss.Shown()
	if shown.Finding != nil {
		return t.mending(shown.Finding)
	}
	return t.remedy(loss.Mistake, shown.Game)
}

// remedy says where to look. It names likely causes, which the games do not prove.
func (t Tutor) remedy(mistake judge.Mistake, g judge.Game) doc.Paragraph {
	second := g.Episode == heat.Distances
	switch mistake {
	case judge.Crash:
		if len(g.Unanswered) == 1 && *g.ExitStatus != 0 {
			return t.say("This hint has one letter. Check that the bot does not read a second one; ask whether the hint contains U, D, L or R instead.",
				"В этой подсказке одна буква. Проверьте, не читает ли бот вторую; лучше проверять, содержит ли подсказка U, D, L или R.")
		}
		if g.Unanswered == heat.Same && *g.ExitStatus != 0 {
			return t.say("The bot ended on SAME. Check that it knows this third answer, which means that the bomb is exactly halfway.",
				"Бот завершился на подсказке SAME. Проверьте, знает ли он этот третий ответ: он означает, что бомба ровно посередине.")
		}
		if *g.ExitStatus == 0 && g.Debug == "" {
			return t.say("The bot ended with no error. It must answer hints in a loop, until it is stopped.", "Бот завершился без ошибки. Он должен отвечать на подсказки в цикле, пока его не остановят.")
		}
		return t.say("Look for the error in the debug output. The bot must read `W H`, `N` and `X0 Y0`, and then answer hints in a loop.",
			"Поищите ошибку в отладочном выводе. Бот должен прочитать `W H`, `N` и `X0 Y0`, а затем в цикле отвечать на подсказки.")
	case judge.StalePosition:
		return t.say("A hint is about the window that the bot last jumped to, not the start. Store each jump as the new position.",
			"Подсказка относится к окну, куда бот прыгнул последним, а не к старту. Запоминайте каждый прыжок как новое положение.")
	case judge.ForgetsBounds:
		return t.say("Keep left, right, top and bottom from turn to turn, outside the loop, and only ever narrow them. Jump to the middle of both axes at once.",
			"Храните left, right, top и bottom от хода к ходу, вне цикла, и только сужайте их. Прыгайте в середину сразу по обеим осям.")
	case judge.UnpinnedAxis:
		return t.say("A hint with no L or R gives the column: set `left = right = x`. One with no U or D gives the row: set `top = bottom = y`.",
			"Подсказка без L и R выдаёт столбец: присвойте `left = right = x`. Подсказка без U и D выдаёт строку: `top = bottom = y`.")
	case judge.UnevenCut:
		return t.say("Start with `right = W - 1` and `bottom = H - 1`. Move a bound past the present window, as in `left = x + 1`, and jump to the very middle, `(left + right) // 2`.",
			"Начинайте с `right = W - 1` и `bottom = H - 1`. Сдвигайте границу за текущее окно, например `left = x + 1`, и прыгайте ровно в середину, в `(left + right) // 2`: дихотомия делит пополам.")
	case judge.Outside:
		if second {
			return t.say("A mirror jump can land beyond a wall. Keep x within `0..W-1` and y within `0..H-1`, and work out the cut from the jump that was really made.",
				"Зеркальный прыжок может оказаться за стеной. Держите x в пределах `0..W-1`, y — в пределах `0..H-1`, а разрез считайте по прыжку, который сделан на самом деле.")
		}
		return t.say("The last column is `W - 1` and the last row `H - 1`. Check the first bounds and the rounding.", "Последний столбец — `W - 1`, последняя строка — `H - 1`. Проверьте начальные границы и округление.")
	case judge.FlippedAxis:
		return t.say("y grows downwards, so U means a smaller y, and L a smaller x. The width comes before the height, and x before y, in the input and in the reply.",
			"y растёт вниз, поэтому U означает меньший y, а L — меньший x. И во вводе, и в ответе ширина идёт перед высотой, а x — перед y.")
	case judge.BadOutput:
		return t.say("Print one whole line a turn, such as `3 5`. Divide with whole numbers (`//` in Python, `Math.floor` in JavaScript), and send debug lines to standard error.",
			"Выводите за ход одну законченную строку, например `3 5`. Делите нацело (`//` в Python, `Math.floor` в JavaScript), а отладку пишите в поток ошибок.")
	case judge.NoOutput:
		return t.say("Flush after each reply: `flush=True` in Python, `fflush(stdout)` in C, `endl` in C++. Read one hint a turn, and check that no loop is endless.",
			"Сбрасывайте буфер после каждого ответа: `flush=True` в Python, `fflush(stdout)` в C, `endl` в C++. Читайте одну подсказку за ход и проверьте, нет ли бесконечного цикла.")
	case judge.Timeout:
		return t.say("CodinGame allows 150 ms a turn. Keep bounds, not a list of all the windows.", "CodinGame даёт 150 мс на ход. Храните границы, а не список всех окон.")
	}
	if second {
		return t.say("Each jump should halve what is left. `strateg heat explain --episode 2` shows how.", "Каждый прыжок должен делить оставшееся пополам: это дихотомия. Как это сделать, показывает `strateg heat explain --episode 2`.")
	}
	return t.say("Keep four bounds and jump to their middle, on both axes at once. `strateg heat explain` shows how.",
		"Храните четыре границы и прыгайте в их середину сразу по обеим осям: это дихотомия. Как это сделать, показывает `strateg heat explain`.")
}
