package tutor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/judge"
)

// Scores lists the buildings that a bot was judged on.
func (t Tutor) Scores(scores []judge.Score) doc.Table {
	table := doc.Table{Columns: []doc.Column{
		{Title: t.T("Test", "Тест")},
		{Title: t.T("Size", "Размер")},
		{Title: "N", Right: true},
		{Title: t.T("Games", "Партий"), Right: true},
		{Title: t.T("Bombs", "Бомбы")},
		{Title: t.T("Worst", "Худшая"), Right: true},
		{Title: t.T("Result", "Итог")},
	}}
	for _, score := range scores {
		allowed := strconv.Itoa(score.Jumps)
		if score.Allowed != score.Jumps {
			allowed += "→" + strconv.Itoa(score.Allowed)
		}
		bombs := t.T("sample", "выборка")
		if score.Exhaustive {
			bombs = t.T("all", "все")
		}
		worst := "-"
		if score.Worst > 0 {
			worst = strconv.Itoa(score.Worst)
		}
		name := cmp.Or(score.Name, t.T("Yours", "Ваш"))
		if score.Tight {
			name = t.T("Tight, our own", "Наш, без запаса")
		}
		result := doc.Styled(doc.Good, t.T("won", "пройден"))
		if score.Lost {
			result = doc.Styled(doc.Bad, t.T("lost", "проигрыш"))
		}
		row := doc.Cells(name, score.Size.String(), allowed, strconv.Itoa(score.Games), bombs, worst)
		table.Rows = append(table.Rows, append(row, result))
	}
	return table
}

// Raised returns the warning that a test allows too few jumps, or nil.
func Raised(score judge.Score) *fault.Error {
	if score.Solution == nil {
		return nil
	}
	name := cmp.Or(score.Name, score.Size.String())
	s := score.Solution
	switch {
	case s.Proved():
		return fault.New("jumps-below-optimum", "“%s” allows %s, but no bot can find every bomb there in fewer than %d. That is not your bot's fault: it is held to the optimum, %[3]d.",
			"В тесте «%s» разрешено: %s, но ни один бот не найдёт там любую бомбу быстрее чем за %d. Ваш бот в этом не виноват: с него спрашивается оптимум, %[3]d.", name, Jumps(score.Jumps), score.Allowed)
	case score.Jumps < s.LowerBound:
		return fault.New("jumps-below-optimum", "“%s” allows %s, but no bot can find every bomb there in fewer than %d. That is not your bot's fault: it is held to %d, the best that we know of.",
			"В тесте «%s» разрешено: %s, но ни один бот не найдёт там любую бомбу быстрее чем за %d. Ваш бот в этом не виноват: с него спрашивается %d — лучшее, что нам известно.", name, Jumps(score.Jumps), s.LowerBound, score.Allowed)
	}
	return fault.New("jumps-below-best-known", "“%s” allows %s, and it is not known whether any bot can do with those. Yours is held to %d, the best that we know of.",
		"В тесте «%s» разрешено: %s, и неизвестно, хватит ли этого хоть какому-то боту. С вашего спрашивается %d — лучшее, что нам известно.", name, Jumps(score.Jumps), score.Allowed)
}

// Coverage says how far a pass can be trusted.
func (t Tutor) Coverage(scores []judge.Score, quick bool) doc.Paragraph {
	if !slices.ContainsFunc(scores, func(score judge.Score) bool { return !score.Exhaustive }) {
		return t.say("Every bomb was tried.", "Проверены все положения бомбы.")
	}
	if quick {
		return t.say("This was a quick check: only the games that bots lose most often. Run without `--quick` before you rely on it.",
			"Это быстрая проверка: только те партии, которые боты проигрывают чаще всего. Прежде чем на неё полагаться, запустите без `--quick`.")
	}
	return t.say("This is a sample, not a proof: where the table says so, the bot met an adversary that keeps to its hints, bombs at the corners and walls, and seeded random ones. `--exhaustive` with `--size` tries every bomb.",
		"Это выборка, а не доказательство: там, где так сказано в таблице, бот играл против соперника, который двигает бомбу, не противореча подсказкам, и с бомбами в углах, у стен и в случайных окнах. `--exhaustive` вместе с `--size` проверяет все положения.")
}

// Loss shows a lost game and what to learn from it.
func (t Tutor) Loss(loss *judge.Loss) []doc.Block {
	blocks := t.whoseBomb(loss.Game)
	if loss.Small != nil {
		blocks = append(blocks, t.say("The bot lost on %s from %s, with N = %d and the bomb at %s. Here is the same mistake on a smaller building.",
			"Бот проиграл в здании %s со старта %s при N = %d и бомбе в окне %s. Вот та же ошибка в здании поменьше.",
			loss.Game.Size.String(), loss.Game.Start, loss.Game.Jumps, loss.Game.Bomb))
	}
	shown := loss.Shown()
	pointed := []int{shown.Culprit}
	var findings []doc.Block
	switch {
	case shown.Finding != nil:
		findings = t.finding(shown.Game, shown.Finding)
	case shown.Culprit > 0 && loss.Mistake != judge.Outside:
		findings = append(findings, t.culprit(shown.Game, shown.Culprit, loss.Mistake))
	}
	if shown.Slip != nil && shown.Finding == nil {
		pointed = append(pointed, shown.Slip.Jump)
		findings = append(findings, t.Slip(shown.Game.Transcript, *shown.Slip))
	}
	if loss.Mistake == judge.IgnoresSame {
		findings = append(findings, t.say("Against an adversary that avoids SAME, the bot won %[2]s on %[1]s, and lost none without being told SAME.",
			"Против соперника, который избегает SAME, бот в здании %s не проиграл без SAME ни разу; выиграно: %s.",
			loss.Game.Size.String(), Games(loss.WonWithoutSame)))
	}
	advice := t.say("**What to do.** %s", "**Что делать.** %s", t.advice(loss))
	return slices.Concat(blocks, t.Judged(shown.Game, pointed...), findings, t.Debug(shown.Game), []doc.Block{advice})
}

// whoseBomb warns that a game in a public test's building is not that test,
// which the bot may well pass on CodinGame.
func (t Tutor) whoseBomb(game judge.Game) []doc.Block {
	test, isPublic := heat.PublicTest(game.Setup)
	switch {
	case !isPublic:
		return nil
	case test.Bomb == nil:
		return []doc.Block{t.say("The building is that of the public test “%s”, but the bomb at %s is our choice, and need not be the test's own. The bot may pass that test and still lose here.",
			"Здание взято из открытого теста «%s», но бомбу в окне %s выбрали мы, и в самом тесте она может быть другой. Бот может проходить тот тест и всё же проигрывать здесь.",
			test.Name, game.Bomb)}
	case *test.Bomb != game.Bomb:
		return []doc.Block{t.say("The building is that of the public test “%s”, but the bomb at %s is not the test's own, which is at %s. The bot may pass that test and still lose here.",
			"Здание взято из открытого теста «%s», но бомба в окне %s — не та, что в самом тесте: там она в окне %s. Бот может проходить тот тест и всё же проигрывать здесь.",
			test.Name, game.Bomb, *test.Bomb)}
	}
	return nil
}

// Judged shows a bot's game and how it ended.
func (t Tutor) Judged(game judge.Game, pointed ...int) []doc.Block {
	picture := t.Route(game.Transcript, true)
	picture.Caption = t.T("%s, start %s, bomb %s, N = %d", "%s, старт %s, бомба %s, N = %d", game.Size, game.Start, game.Bomb, game.Jumps)
	blocks := []doc.Block{picture}
	if len(game.Turns) > 0 {
		blocks = append(blocks, t.Turns(game.Transcript, pointed...))
	}
	blocks = append(blocks, t.ending(game))
	if game.Output != "" {
		blocks = append(blocks, doc.Code{Text: game.Output})
	}
	return blocks
}

// Debug shows what a bot wrote to standard error.
func (t Tutor) Debug(game judge.Game) []doc.Block {
	const kept = 12 // lines at each end
	if strings.TrimSpace(game.Debug) == "" {
		return nil
	}
	lines := strings.Split(strings.TrimRight(game.Debug, "\r\n"), "\n")
	if len(lines) > 2*kept+1 {
		lines = slices.Concat(lines[:kept], []string{"…"}, lines[len(lines)-kept:])
	}
	return []doc.Block{t.say("The bot's own debug output:", "Отладочный вывод бота:"), doc.Code{Text: strings.Join(lines, "\n")}}
}

// ending says how a game ended.
func (t Tutor) ending(g judge.Game) doc.Paragraph {
	var what doc.Paragraph
	switch g.Ending {
	case judge.Won, judge.OutOfJumps:
		return t.Outcome(g.Transcript)
	case judge.JumpedOut:
		return t.say("Jump %d, to %s, is outside: x goes from 0 to %d, and y from 0 to %d.", "Прыжок %d, в %s, — вне здания: x бывает от 0 до %d, а y — от 0 до %d.",
			len(g.Turns), g.Turns[len(g.Turns)-1].Jump, g.Size.W-1, g.Size.H-1)
	case judge.Exited:
		what = t.say("the bot ended without a reply, with exit status %d.", "бот завершился без ответа с кодом %d.", *g.ExitStatus)
		if *g.ExitStatus < 0 {
			what = t.say("the system ended the bot, as it does after a bad memory access.", "система аварийно завершила бота — так бывает при неверном обращении к памяти.")
		}
	case judge.Malformed:
		what = t.say("the bot printed a line that is not two whole numbers:", "бот вывел строку, в которой не два целых числа:")
		if g.Output == "" {
			what = t.say("the bot printed an empty line.", "бот вывел пустую строку.")
		}
	case judge.ExtraLine:
		what = t.say("the bot printed more than one line:", "бот вывел больше одной строки:")
	case judge.Unfinished:
		what = t.say("the bot began a line and never ended it:", "бот начал строку и не закончил её:")
	case judge.Mute:
		what = t.say("no reply came in %d ms.", "за %d мс ответа не было.", g.WaitedMS)
	case judge.Unflushed:
		what = t.say("no reply came in %d ms. It came once the input was closed, so it was held in a buffer, or the bot was waiting for more input.",
			"за %d мс ответа не было. Он пришёл, когда ввод закрыли: значит, он лежал в буфере или бот ждал лишнего ввода.", g.WaitedMS)
	case judge.Late:
		what = t.say("the reply took %d ms, and the limit is %d. The game was played twice, to be sure.", "ответ занял %d мс при пределе %d. Для верности партия сыграна дважды.", g.WaitedMS, g.LimitMS)
	}
	return t.say("On turn %d, after the hint **%s**, %s", "На ходе %d после подсказки **%s** %s", len(g.Turns)+1, string(g.Unanswered), what)
}

// culprit says what is wrong with one jump of episode 1.
func (t Tutor) culprit(g judge.Game, number int, mistake judge.Mistake) doc.Paragraph {
	turn, s := g.Turns[number-1], g.Searches()[number-1]
	box := s.Region.Box()
	if mistake == judge.UnevenCut {
		return t.say("Jump %d goes to %s, but the middle of x %s and y %s is %s.", "Прыжок %d сделан в %s, а середина для x %s и y %s — это %s.",
			number, turn.Jump, between(box.Left, box.Right), between(box.Top, box.Bottom), box.Middle())
	}
	return t.say("Jump %d goes from %s to %s, though the hint %s says that %s, and the hints so far leave only x %s and y %s.",
		"Прыжок %d сделан из %s в %s, хотя подсказка %s говорит, что %s, а все подсказки вместе оставляют только x %s и y %s.",
		number, s.At, turn.Jump, string(turn.Hint), t.Meaning(turn.Hint),
		between(box.Left, box.Right), between(box.Top, box.Bottom))
}
