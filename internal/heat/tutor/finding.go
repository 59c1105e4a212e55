package tutor

import (
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/judge"
)

// finding says what is wrong with the first wrong jump of episode 2, and draws the cut that shows it.
func (t Tutor) finding(game judge.Game, f *judge.Finding) []doc.Block {
	searches := game.Searches()
	cut := searches[f.Cut-1].Cut(game.Turns[f.Cut-1].Jump)
	marks := []doc.Mark{t.BombMark(game.Bomb)}
	if f.End != nil {
		marks = append(marks, mark(*f.End, "?", t.T("where the bot ends", "здесь бот останавливается"), doc.Teal))
	}

	var why doc.Paragraph
	if f.Cut == f.Jump {
		why = t.poorJump(cut, f)
	} else {
		why = t.misreadAnswer(game, cut, searches[f.Cut].Region, f)
	}
	first := t.say("The first wrong jump is **jump %d**. %s", "Первый неверный прыжок — **прыжок %d**. %s", f.Jump, why)
	return []doc.Block{first, t.cutPicture(cut, marks...)}
}

// poorJump says why a jump is wrong by its own cut.
func (t Tutor) poorJump(cut heat.Cut, f *judge.Finding) doc.Paragraph {
	from, left := cut.Before.At, cut.Before.Region
	var why doc.Paragraph
	switch f.Reason {
	case judge.StandsStill:
		why = t.say("The bot stays at %s. The answer to that is always SAME, and says nothing of the bomb.",
			"Бот остаётся в окне %s. Ответ на это — всегда SAME, и о бомбе он ничего не говорит.", from)
	case judge.KnowsAnswer:
		why = t.say("It goes from %s to %s, when the hints leave only %s. All those windows give the same answer, so it was certain beforehand.",
			"Он сделан из %s в %s, когда подсказки оставляют только %s. Все эти окна дают один ответ, так что он был известен заранее.",
			from, cut.To, t.ranges(left))
	case judge.CutsElsewhere:
		return t.say("It goes from %s to %s, when the hints leave only %s. Its cut is far from all those windows, and the bot goes on cutting where the bomb cannot be.",
			"Он сделан из %s в %s, когда подсказки оставляют только %s. Разрез проходит вдали от всех этих окон, и дальше бот делит то, где бомбы быть не может.",
			from, cut.To, t.ranges(left))
	default:
		why = t.say("It goes from %s to %s, with %s left. %s", "Он сделан из %s в %s, когда не исключено: %s. %s",
			from, cut.To, windows(left.Count()), t.parts(cut))
	}
	if f.Walled {
		why = t.say("%s The mirror jump, which halves, was beyond a wall.", "%s Зеркальный прыжок, который делит пополам, пришёлся бы за стену.", why)
	}
	switch {
	case f.Better == nil || f.Better.Largest >= cut.Largest():
		return why
	case left.Count() == 1:
		return t.say("%s Only %s was left to jump to.", "%s Оставалось только прыгнуть в %s.", why, f.Better.Jump)
	}
	return t.say("%s A jump to %s would leave at most %s.", "%s Прыжок в %s оставил бы самое большее %s.", why, f.Better.Jump, windows(f.Better.Largest))
}

// misreadAnswer says what the answer to a jump left, and what the bot made of it.
func (t Tutor) misreadAnswer(game judge.Game, cut heat.Cut, left heat.Region, f *judge.Finding) doc.Paragraph {
	heard := t.say("Jump %d, from %s to %s, was answered **%s**, which leaves only %s.",
		"На прыжок %d, из %s в %s, пришёл ответ **%s**, после которого остаются только %s.",
		f.Cut, cut.Before.At, cut.To, string(game.Answer(f.Cut-1)), t.ranges(left))
	switch {
	case f.Reason == judge.DropsBomb:
		return t.say("%s The bomb is right beside that cut, and the bot goes on without it: it ends at %s and never tries %s.",
			"%s Бомба — у самого разреза, а бот продолжает без неё: он останавливается в окне %s и не пробует %s.", heard, *f.End, game.Bomb)
	case f.Reason == judge.StopsEarly:
		return t.say("%s From here on the bot never tells %s, where it ends, from the bomb at %s.",
			"%s Дальше бот так и не отличает окно %s, где останавливается, от бомбы в окне %s.", heard, *f.End, game.Bomb)
	case f.End != nil:
		return t.say("%s The bot goes on as if it had heard something else, and ends at %s.",
			"%s Бот продолжает так, будто услышал другое, и останавливается в окне %s.", heard, *f.End)
	}
	return t.say("%s The bot goes on as if it had heard something else.", "%s Бот продолжает так, будто услышал другое.", heard)
}

// ranges names the columns and rows of a region.
func (t Tutor) ranges(r heat.Region) string {
	box := r.Box()
	return t.T("x %s and y %s", "x %s и y %s", between(box.Left, box.Right), between(box.Top, box.Bottom))
}

// mending says where to look in the bot. It names likely causes, which the games do not prove.
func (t Tutor) mending(f *judge.Finding) doc.Paragraph {
	switch {
	case f.Mistake == judge.IgnoresSame:
		return t.say("SAME after a real move means that the bomb is exactly halfway. For a jump along one axis, set `low = high = (old + new) // 2`: the middle, not the window where the bot stands. Keep that coordinate, and use it for the last jump.",
			"SAME после настоящего прыжка означает, что бомба ровно посередине. Для прыжка вдоль оси присвойте `low = high = (old + new) // 2` — середину, а не окно, где стоит бот. Сохраните эту координату и используйте её в последнем прыжке.")
	case f.Walled:
		return t.say("Do not just stop the mirror jump at the wall: near a wall that wastes every other jump. Jump into the range instead, a third of the way from the wall, so that the next mirror jumps have room.",
			"Не упирайте зеркальный прыжок в стену: у стены так пропадает каждый второй прыжок. Прыгните внутрь отрезка, на треть его длины от стены, чтобы следующим прыжкам дихотомии хватило места.")
	}
	switch f.Reason {
	case judge.StandsStill:
		return t.say("Never print the window where the bot stands. When the mirror image `low + high - old` is that window, step one aside; when an axis is done, start on the other in the same turn.",
			"Не выводите окно, в котором бот уже стоит. Если отражение `low + high - old` совпало с ним, шагните на одно окно в сторону; закончив с одной осью, в тот же ход беритесь за другую.")
	case judge.KnowsAnswer:
		return t.say("Use every answer, and make every jump cut what is left. Move a bound past the cut, not onto it, and once one window is left, jump to it.",
			"Используйте каждый ответ, и пусть каждый прыжок делит оставшееся: в этом и состоит дихотомия. Сдвигайте границу за разрез, а не на него, а когда осталось одно окно, прыгайте в него.")
	case judge.CutsUnevenly:
		return t.say("The cut falls halfway between the old window and the new, not at the new one. To cut in the middle of `low..high`, jump to the mirror image, `low + high - old`.",
			"Разрез проходит посередине между старым и новым окном, а не через новое. Дихотомия делит `low..high` пополам, а для этого нужно прыгнуть в отражение: `low + high - old`.")
	case judge.DropsBomb:
		return t.say("A bound moves one too far. The side above the cut begins at `(old + new) // 2 + 1`, and the side below it ends at `(old + new - 1) // 2`. Check both for odd and even sums.",
			"Граница сдвигается на единицу дальше, чем нужно. Сторона за разрезом начинается с `(old + new) // 2 + 1`, а сторона до него кончается на `(old + new - 1) // 2`. Проверьте обе при чётной и нечётной сумме.")
	case judge.StopsEarly:
		return t.say("Start with `low = 0` and `high = W - 1`, or `H - 1`, and search each axis until `low == high`.",
			"Начинайте с `low = 0` и `high = W - 1` (или `H - 1`) и ищите по каждой оси, пока не станет `low == high`.")
	}
	return t.say("The bot keeps the wrong side of a cut, or cuts in the wrong place. WARMER keeps the side of the new window and COLDER that of the old, whichever way the jump went. Work out the cut from the jump that was really made, and end with a jump to the window that is left.",
		"Бот оставляет не ту сторону разреза или проводит его не там. WARMER оставляет сторону нового окна, COLDER — старого, куда бы ни шёл прыжок. Считайте разрез по прыжку, который сделан на самом деле, а в конце прыгайте в оставшееся окно.")
}
