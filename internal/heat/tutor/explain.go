package tutor

import (
	"fmt"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
)

// Setting says where a game is played.
func (t Tutor) Setting(s heat.Setup) string {
	return t.T("Episode %d, a building of %s windows, start at %s", "Эпизод %d, здание %s, старт в окне %s", s.Episode, s.Size, s.Start)
}

// Rules says how an episode is played.
func (t Tutor) Rules(episode heat.Episode) doc.Paragraph {
	frame := t.say("A window is (x, y): (0, 0) is the top left, and y grows downwards.",
		"Окно задаётся парой (x, y): (0, 0) — левое верхнее, y растёт вниз.")
	if episode == heat.Directions {
		return t.say("%s Before each jump a hint gives the bomb's direction: U (up), D (down), L (left), R (right), or two of them, such as UR.",
			"%s Перед каждым прыжком подсказка называет направление на бомбу: U (вверх), D (вниз), L (влево), R (вправо) или два сразу, например UR.", frame)
	}
	return t.say("%s After each jump a hint says whether the bomb is now closer (WARMER), further (COLDER) or just as far (SAME).",
		"%s После каждого прыжка подсказка говорит, стала ли бомба ближе (WARMER), дальше (COLDER) или осталась на том же расстоянии (SAME).", frame)
}

// Meaning puts a hint in plain words.
func (t Tutor) Meaning(hint heat.Hint) string {
	switch hint {
	case heat.Unknown:
		return t.T("nothing is known before the first jump", "до первого прыжка ничего не известно")
	case heat.Warmer:
		return t.T("the bomb is closer than before", "бомба стала ближе")
	case heat.Colder:
		return t.T("the bomb is further than before", "бомба стала дальше")
	case heat.Same:
		return t.T("the bomb is as far as before", "расстояние до бомбы не изменилось")
	}
	step := hint.Step()
	down := [3]string{t.T("higher up", "выше"), t.T("in this row", "в этой строке"), t.T("lower down", "ниже")}[step.Y+1]
	across := [3]string{t.T("to the left", "левее"), t.T("in this column", "в этом столбце"), t.T("to the right", "правее")}[step.X+1]
	return t.T("the bomb is %s and %s", "бомба %s и %s", down, across)
}

// Idea explains the method of an episode, before its steps.
func (t Tutor) Idea(s heat.Setup) []doc.Block {
	if s.Episode == heat.Distances {
		return []doc.Block{
			t.Rules(s.Episode),
			t.say("**The invariant.** The windows as far from the old place as from the new lie on a straight line, halfway between the two. WARMER keeps the new side of that line, COLDER the old side, and SAME the line itself. So the bomb is always among the windows that fit every hint, and the four bounds are the box around them.",
				"**Инвариант.** Окна, равноудалённые от старого и нового места, лежат на прямой посередине между ними. WARMER оставляет новую сторону этой прямой, COLDER — старую, SAME — саму прямую. Поэтому бомба всегда среди окон, которые подходят под все подсказки, а четыре границы — рамка вокруг них."),
			t.say("**Why the middle.** The hint may keep either side, so the line should pass through the middle of what is left: this is binary search. That takes a jump to one's mirror image in that middle, often to a window that is already ruled out. Our bot finds one coordinate in this way, and then the other. Where a wall is in the way of the mirror jump, it jumps aside, which moves the line as well. On a small building it follows an exact search if that saves a jump.",
				"**Почему середина.** Подсказка может оставить любую сторону, поэтому прямая должна пройти через середину оставшегося: это двоичный поиск, или дихотомия. Для этого нужно прыгнуть в своё зеркальное отражение относительно этой середины — часто в уже исключённое окно. Наш бот находит так одну координату, затем другую. Если зеркальному прыжку мешает стена, он прыгает вбок: это тоже сдвигает прямую. В маленьком здании он следует точному перебору, если тот экономит прыжок."),
		}
	}
	return []doc.Block{
		t.Rules(s.Episode),
		t.say("**The invariant.** Keep four bounds, so that `left ≤ x ≤ right` and `top ≤ y ≤ bottom` always hold for the bomb. At first they are the walls: %s. Each hint moves bounds past the present window, which is known to be empty, so the bomb stays inside.",
			"**Инвариант.** Храним четыре границы так, чтобы для бомбы всегда выполнялось `left ≤ x ≤ right` и `top ≤ y ≤ bottom`. Сначала это стены: %s. Каждая подсказка сдвигает границы за текущее окно — оно заведомо пустое, — и бомба остаётся внутри.", bounds(s.Size.Box())),
		t.say("**Why the middle.** After a jump the bomb may be on either side, so what counts is the larger one. Of n columns the middle leaves at most `n // 2`, and no other column leaves fewer; the same goes for rows, in the same jump. So k jumps cover a side of up to `2^k − 1` windows, and no strategy covers more. This is binary search.",
			"**Почему середина.** После прыжка бомба может оказаться с любой стороны, поэтому важна бо́льшая из них. Из n столбцов середина оставляет не больше `n // 2`, и никакой другой столбец не оставит меньше; со строками то же, и тем же прыжком. Значит, k прыжков хватает на сторону до `2^k − 1` окон, а на большее не хватит ни одной стратегии. Этот метод — двоичный поиск, или дихотомия."),
	}
}

func bounds(b heat.Box) doc.Paragraph {
	bound := func(name string, value int) doc.Paragraph {
		return doc.Styled(doc.Mono, fmt.Sprintf("%s = %d", name, value))
	}
	return doc.Join(", ", bound("left", b.Left), bound("right", b.Right), bound("top", b.Top), bound("bottom", b.Bottom))
}

// Step explains one turn of our bot, from the moment before its hint.
func (t Tutor) Step(before heat.Search, turn heat.Turn, found bool) []doc.Block {
	after := before.Hear(turn.Hint)
	heard := t.say("At %s the hint is **%s**: %s.", "В окне %s подсказка **%s**: %s.", before.At, string(turn.Hint), t.Meaning(turn.Hint))
	if before.Episode == heat.Directions {
		heard = t.say("%s So %s.", "%s Значит, %s.", heard, updates(before.At, turn.Hint))
	}
	blocks := []doc.Block{
		doc.Heading{Text: t.T("Jump %d", "Прыжок %d", before.Jumps+1)},
		t.say("%s\nThe bounds: %s. Still possible: %s.", "%s\nГраницы: %s. Не исключено: %s.", heard, bounds(after.Region.Box()), windows(after.Region.Count())),
		t.stepPicture(before, after, turn.Jump),
		t.choice(after, turn.Jump),
	}
	if found {
		blocks = append(blocks, doc.Note{Kind: doc.Success, Text: t.say("The bomb is there. The search took %s.", "Бомба там. На поиск ушло: %s.", Jumps(before.Jumps+1))})
	}
	return blocks
}

// updates returns the assignments that a hint of episode 1 calls for.
func updates(at heat.Point, hint heat.Hint) doc.Paragraph {
	axis := func(low, high string, value, sign int) doc.Paragraph {
		switch {
		case sign < 0:
			return doc.Styled(doc.Mono, fmt.Sprintf("%s = %d − 1", high, value))
		case sign > 0:
			return doc.Styled(doc.Mono, fmt.Sprintf("%s = %d + 1", low, value))
		}
		return doc.Styled(doc.Mono, fmt.Sprintf("%s = %s = %d", low, high, value))
	}
	return doc.Join(", ", axis("left", "right", at.X, hint.Step().X), axis("top", "bottom", at.Y, hint.Step().Y))
}

// choice says why our bot jumps where it does.
func (t Tutor) choice(s heat.Search, jump heat.Point) doc.Paragraph {
	box := s.Region.Box()
	switch {
	case s.Region.Count() == 1:
		return t.say("Only one window is left: jump to **%s**.", "Осталось одно окно: прыгаем в **%s**.", jump)
	case s.Episode == heat.Directions:
		return t.say("Jump to the middle, **%s**: `x = (%d + %d) // 2`, `y = (%d + %d) // 2`. Whatever the hints, at most %s to go, this one included.",
			"Прыгаем в середину, **%s**: `x = (%d + %d) // 2`, `y = (%d + %d) // 2`. При любых подсказках впереди самое большее %s, считая этот.",
			jump, box.Left, box.Right, box.Top, box.Bottom, Jumps(s.LowerBound()))
	}
	cut := s.Cut(jump)
	split := t.say("Jump to **%s**. %s", "Прыгаем в **%s**. %s", jump, t.parts(cut))
	if cut.Certain() {
		return t.say("%s This jump learns nothing; it takes a place from which the next can cut well.",
			"%s Этот прыжок ничего не выясняет: он занимает место, с которого следующий разделит окна удачно.", split)
	}
	if 5*cut.Largest() > 3*s.Region.Count() {
		return t.say("%s The parts are unequal: the bot also weighs where the walls will let it jump next.",
			"%s Части неравны: бот учитывает и то, куда стены позволят прыгнуть дальше.", split)
	}
	return split
}

// parts says how many windows each answer to a jump would leave.
func (t Tutor) parts(cut heat.Cut) doc.Paragraph {
	part := func(hint heat.Hint, left heat.Region) doc.Paragraph {
		return doc.Styled(doc.Mono, fmt.Sprintf("%s %d", hint, left.Count()))
	}
	return t.say("The windows that each hint would leave: %s.", "Сколько окон оставит каждая подсказка: %s.",
		doc.Join(", ", part(heat.Warmer, cut.Warmer), part(heat.Colder, cut.Colder), part(heat.Same, cut.Same)))
}

// Solution says how many jumps a building takes.
func (t Tutor) Solution(setup heat.Setup, s heat.Solution) []doc.Block {
	optimum := t.T("not proved: from %d to %d", "не доказан: от %d до %d", s.LowerBound, s.UpperBound)
	if s.Proved() {
		optimum = fmt.Sprint(s.LowerBound)
	}
	table := doc.Table{Columns: doc.Columns("", ""), Rows: []doc.Row{
		doc.Cells(t.T("Our bot, at worst", "Наш бот в худшем случае"), t.T("%s, with the bomb at %s", "%s, если бомба в окне %s", Jumps(s.Worst), s.WorstBomb)),
		doc.Cells(t.T("Lower bound", "Нижняя оценка"), fmt.Sprint(s.LowerBound)),
		{doc.P(t.T("Optimum", "Оптимум")), doc.Styled(doc.Strong, optimum)},
	}}
	var why doc.Paragraph
	switch {
	case setup.Episode == heat.Directions:
		side := max(setup.Start.X, setup.Size.W-1-setup.Start.X, setup.Start.Y, setup.Size.H-1-setup.Start.Y)
		table.Rows = append(table.Rows, doc.Cells(t.T("On average", "В среднем"), t.decimal(heat.MeanJumps(setup))))
		why = t.say("The first hint can leave a side of %d, and k jumps cover a side of at most `2^k − 1`. Jumping to the middle is best, at worst and on average.",
			"Первая подсказка может оставить сторону длиной %d, а k прыжков хватает на сторону не длиннее `2^k − 1`. Прыжки в середину, то есть дихотомия, — лучшая стратегия и в худшем случае, и в среднем.", side)
	case s.Proved():
		why = t.say("The optimum is proved: some strategy finds every bomb within %d, and none does within %d.",
			"Оптимум доказан: есть стратегия, которой на любую бомбу хватает %d, и нет такой, которой хватает %d.", s.LowerBound, s.LowerBound-1)
	default:
		why = t.say("This building is too large for the exact search. With fewer jumps than the lower bound, the hints cannot tell all the windows apart. Our bot's figure covers every bomb, but a better bot may exist.",
			"Для точного перебора это здание слишком велико. Если прыжков меньше нижней оценки, подсказки не различат все окна. Результат нашего бота верен для любой бомбы, но бот получше может существовать.")
	}
	return []doc.Block{table, why}
}

func (t Tutor) decimal(value float64) string {
	return strings.Replace(fmt.Sprintf("%.4f", value), ".", t.T(".", ","), 1)
}

// Enough says whether a number of jumps can be enough.
func (t Tutor) Enough(setup heat.Setup, s heat.Solution, allowed int) doc.Note {
	switch {
	case allowed >= s.UpperBound:
		return doc.Note{Kind: doc.Success, Text: t.say("N = %d is enough for every bomb.", "N = %d хватает для любой бомбы.", allowed)}
	case allowed >= s.LowerBound:
		return doc.Note{Text: t.say("It is not known whether N = %d can be enough for every bomb.", "Неизвестно, может ли N = %d хватить для любой бомбы.", allowed)}
	case setup.Episode == heat.Directions:
		return doc.Note{Kind: doc.Failure, Text: t.say("N = %d is not enough: any bot loses at least %d of the %d bombs.",
			"N = %d не хватает: любой бот не найдёт по меньшей мере %d из %d возможных бомб.", allowed, setup.Bombs()-heat.Winnable(setup, allowed), setup.Bombs())}
	}
	return doc.Note{Kind: doc.Failure, Text: t.say("N = %d is not enough: any bot loses some bombs.", "N = %d не хватает: любой бот найдёт не все бомбы.", allowed)}
}
