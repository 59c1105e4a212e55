package tutor

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/pig"
)

// Solved states the value of the game and where the optimal policy holds.
func Solved(lang locale.Lang, s *pig.Solution) []doc.Block {
	goal := s.Rules.Goal
	var scores []int
	for fifth := range 5 {
		scores = append(scores, goal*fifth/5)
	}
	scores = slices.Compact(scores)
	table := doc.Table{
		Caption: lang.T("The turn total at which to hold, by your score and the opponent's", "При какой сумме за ход останавливаться: ваш счёт и счёт соперника"),
		Columns: figures(0, lang.T("Yours \\ theirs", "Ваш \\ соперника")),
	}
	for _, mine := range scores {
		table.Columns = append(table.Columns, doc.Column{Title: strconv.Itoa(mine), Right: true})
		row := doc.Cells(strconv.Itoa(mine))
		for _, theirs := range scores {
			cell := lang.T("goal", "до цели")
			first, _ := s.HoldAt(mine, theirs)
			if first == 0 {
				cell = lang.T("any", "всё равно")
			} else if mine+first < goal {
				cell = strconv.Itoa(first)
			}
			row = append(row, doc.P(cell))
		}
		table.Rows = append(table.Rows, row)
	}
	wins := s.FirstPlayerWins()
	return []doc.Block{
		doc.P(s.Rules.Kind.Rule.In(lang)),
		doc.T(lang, "With best play on both sides, the first player wins **%s** of games (%s).", "При лучшей игре обоих первый игрок выигрывает **%s** партий (%s).",
			forecast(lang, s.Rules, wins), decimal(lang, "%.12f", wins)),
		table,
	}
}

// PointsOrWins tells how holding for the most points differs from holding for
// the win. duel, the optimal policy's chances against the former, may be nil.
func PointsOrWins(lang locale.Lang, s *pig.Solution, holdAt int, mean float64, duel *pig.Seats) []doc.Block {
	r := s.Rules
	name := code(pig.HoldAt(holdAt).Name)
	verdict := doc.T(lang, "For their exact duel, run `pig duel optimal` %s with the same flags.", "Точный итог их поединка покажет `pig duel optimal` %s с теми же флагами.", name)
	if duel != nil {
		verdict = doc.T(lang, "Against %s the optimal policy wins **%s** moving first and **%s** moving second.",
			"Против %s оптимальная стратегия выигрывает **%s** партий, начиная первой, и **%s** — второй.", name, forecast(lang, r, duel.MovingFirst), forecast(lang, r, duel.MovingSecond))
	}
	if r.Goal > pig.MaxDuelGoal {
		verdict = nil
	}
	return []doc.Block{
		doc.Heading{Text: lang.T("Most points, or most wins?", "Больше очков или больше побед?")},
		doc.T(lang, "With nothing banked, the most points a turn, %s on average, come from holding at %d: from there on a throw risks at least as much as it adds. "+
			"But points are only a means. %s %s",
			"При нулевом счёте больше всего очков за ход, в среднем %s, даёт остановка на %d: дальше бросок рискует не меньшим, чем приносит. "+
				"Но очки — только средство. %s %s",
			decimal(lang, "%.2f", mean), holdAt, byScore(lang, s), verdict),
	}
}

// byScore shows on one pair of scores how the optimal policy depends on them.
func byScore(lang locale.Lang, s *pig.Solution) doc.Paragraph {
	goal := s.Rules.Goal
	lead := goal * 2 / 5
	ahead, _ := s.HoldAt(lead, 0)
	behind, _ := s.HoldAt(0, lead)
	switch {
	case ahead == 0 || behind == 0 || ahead == behind:
		return doc.T(lang, "The optimal policy plays for the win.", "Оптимальная стратегия играет на победу.")
	case lead+ahead >= goal || behind >= goal:
		return doc.T(lang, "The optimal policy plays for the win, and with a goal so near it may pay to roll all the way.",
			"Оптимальная стратегия играет на победу, а при такой близкой цели бывает выгодно бросать до самого конца.")
	}
	return doc.T(lang, "The optimal policy also looks at the scores: ahead at %s it holds at %d, and behind at %s it holds at %d.",
		"Оптимальная стратегия смотрит ещё и на счёт: ведя %s, она останавливается на %d, а уступая %s — на %d.", score(lead, 0), ahead, score(0, lead), behind)
}

// Hint gives both chances in a line.
func Hint(lang locale.Lang, a pig.Advice) doc.Paragraph {
	chance := func(wins, loses float64) string {
		if loses > 0 {
			wins = min(wins, 1-1e-9)
		}
		return Percent(lang, wins)
	}
	return doc.T(lang, "Chance of winning: roll %s, hold %s. %s", "Шанс на победу: бросок — %s, стоп — %s. %s",
		chance(a.Roll, a.RollLoses), chance(a.Hold, a.HoldLoses), verdict(lang, a))
}

// verdict says which choice is better, and by how much.
func verdict(lang locale.Lang, a pig.Advice) doc.Paragraph {
	switch {
	case a.Tie:
		return doc.T(lang, "**Either:** the two are too close to tell apart.", "**Всё равно:** разница неразличимо мала.")
	case a.Holds:
		return doc.T(lang, "**Hold:** it is better by %s.", "**Остановитесь:** это лучше на %s.", amount(lang, a.Gain))
	}
	return doc.T(lang, "**Roll:** it is better by %s.", "**Бросайте:** это лучше на %s.", amount(lang, a.Gain))
}

// Advice explains the choice in a position. turn is the advice for every total of its turn.
func Advice(lang locale.Lang, r *pig.Rules, at pig.Position, turn []pig.Advice) []doc.Block {
	blocks := []doc.Block{doc.T(lang, "You have %d, the opponent %d, and this turn has brought %d.", "У вас %d, у соперника %d, за этот ход набрано %d.", at.Mine, at.Theirs, at.Turn)}
	if at.Turn >= len(turn) {
		return append(blocks, doc.T(lang, "**Hold:** you have reached the goal and won.", "**Остановитесь:** цель достигнута, вы выиграли."))
	}
	a := turn[at.Turn]
	row := func(choice pig.Choice, wins, loses float64) doc.Row {
		return doc.Cells(choiceWord(lang, choice), precise(lang, wins, loses), precise(lang, loses, wins))
	}
	table := doc.Table{
		Columns: figures(1, lang.T("Choice", "Выбор"), lang.T("Chance of winning", "Шанс выиграть"), lang.T("Chance of losing", "Шанс проиграть")),
		Rows:    []doc.Row{row(pig.Roll, a.Roll, a.RollLoses)},
	}
	if at.Turn == 0 {
		blocks = append(blocks, doc.T(lang, "**Roll:** a turn starts with a throw.", "**Бросайте:** ход начинается с броска."), table)
	} else {
		table.Rows = append(table.Rows, row(pig.Hold, a.Hold, a.HoldLoses))
		blocks = append(blocks, verdict(lang, a), table)
	}
	var runs []string
	ties := slices.DeleteFunc(slices.Clone(turn), func(a pig.Advice) bool { return !a.Tie })
	if len(ties) > 1 {
		return blocks // rounding, not the game, would decide the list of totals
	}
	for _, run := range pig.HoldRuns(turn) {
		runs = append(runs, span(run.From, run.To))
	}
	if len(runs) == 0 {
		return append(blocks, doc.T(lang, "At these scores, roll until you reach the goal of %d.", "При таком счёте бросайте до самой цели (%d).", r.Goal))
	}
	return append(blocks, doc.T(lang, "At these scores, hold with a turn total of %s, and roll with any other short of the goal.",
		"При таком счёте останавливайтесь, набрав за ход %s, а с любой другой суммой бросайте, пока не достигнута цель.", lang.Either(runs)))
}

// precise writes a chance with the digits that tell close choices apart.
func precise(lang locale.Lang, chance, opposite float64) string {
	switch {
	case chance > 0 && chance < 1e-5:
		return decimal(lang, "%.6g", chance)
	case opposite > 0 && opposite < 1e-5:
		return "1 − " + decimal(lang, "%.6g", opposite)
	}
	return decimal(lang, "%.7f%%", 100*chance)
}

func span(from, to int) string {
	if from == to {
		return strconv.Itoa(from)
	}
	return fmt.Sprintf("%d–%d", from, to)
}

// A cellFunc describes a cell of a sample, given its places in Sample.HoldAt.
type cellFunc[T any] func(mine, theirs int) T

// scoreMap lays a sample out with the player's own score growing upwards.
func scoreMap(lang locale.Lang, sample pig.Sample, class cellFunc[int], describe cellFunc[string]) doc.Map {
	top := len(sample.HoldAt) - 1
	m := doc.Map{
		X: doc.Axis{Title: lang.T("opponent's score", "счёт соперника"), Step: int64(sample.Step)},
		Y: doc.Axis{Title: lang.T("your score", "ваш счёт"), First: int64(top * sample.Step), Step: int64(-sample.Step)},
		Describe: func(column, row int) string {
			return score((top-row)*sample.Step, column*sample.Step) + ": " + describe(top-row, column)
		},
	}
	for mine := top; mine >= 0; mine-- {
		row := make([]uint8, top+1)
		for theirs := range row {
			row[theirs] = uint8(class(mine, theirs))
		}
		m.Cells = append(m.Cells, row)
	}
	return m
}

// hideUnused keeps the classes that no cell has out of a map's legend.
func hideUnused(m doc.Map) doc.Map {
	for class := range m.Legend {
		if !slices.ContainsFunc(m.Cells, func(row []uint8) bool { return slices.Contains(row, uint8(class)) }) {
			m.Legend[class].Label = ""
		}
	}
	return m
}

// holdWords puts a first hold into words, given the points that are needed to win.
func holdWords(lang locale.Lang, holdAt, needed int) string {
	switch {
	case holdAt == 0:
		return lang.T("too close to tell", "разница неразличима")
	case holdAt >= needed:
		return lang.T("roll for the goal", "бросать до цели")
	}
	return lang.T("hold at %d", "стоп на %d", holdAt)
}

// PolicyMap shows the first total at which the optimal policy holds, in bands
// around usual, the total that scores the most points.
func PolicyMap(lang locale.Lang, goal int, sample pig.Sample, usual int) doc.Map {
	times := func(factor float64) int { return max(int(math.Round(factor*float64(usual))), usual+1) }
	looks := []doc.Class{
		{Tone: doc.Blue}, {Tone: doc.Blue, Shade: 2}, {Tone: doc.Blue, Shade: 3}, {Tone: doc.Green, Shade: 1},
		{Tone: doc.Amber, Shade: 3}, {Tone: doc.Amber, Shade: 2}, {Tone: doc.Amber}, {Tone: doc.Red},
	}
	lows := []int{1, max(usual*3/5, 1), max(usual*4/5, 1), usual, usual + 1, times(1.25), times(1.5), times(2)}
	legend := []doc.Class{{Symbol: "·", Label: holdWords(lang, goal, goal), Tone: doc.Gray, Shade: 3}}
	for i, look := range looks {
		look.Symbol = strconv.Itoa(i + 1)
		look.Label = lang.T("hold at %d or more", "стоп на %d и выше", lows[i])
		if i+1 < len(lows) {
			look.Label = lang.T("hold at %s", "стоп на %s", span(lows[i], lows[i+1]-1))
		}
		if lows[i] == usual {
			look.Label += lang.T(", as for the most points", ", как ради наибольших очков")
		}
		legend = append(legend, look)
	}
	legend = append(legend, doc.Class{Symbol: "?", Label: holdWords(lang, 0, goal), Tone: doc.Purple, Shade: 3})
	m := scoreMap(lang, sample, func(mine, theirs int) int {
		holdAt := sample.HoldAt[mine][theirs]
		switch {
		case holdAt == 0:
			return len(legend) - 1
		case mine*sample.Step+holdAt >= goal:
			return 0
		}
		band, _ := slices.BinarySearch(lows, holdAt+1)
		return band
	}, func(mine, theirs int) string {
		return holdWords(lang, sample.HoldAt[mine][theirs], goal-mine*sample.Step)
	})
	m.Caption = lang.T("The first turn total at which to hold", "Наименьшая сумма за ход, при которой пора остановиться")
	m.Legend = legend
	return hideUnused(m)
}

// TurnMap shows every choice against one score of the opponent. holds has the
// totals at which to hold, for own scores that are step apart.
func TurnMap(lang locale.Lang, goal, theirs, step int, holds [][]pig.Run) doc.Map {
	const rolls, stops, won = 0, 1, 2
	top := len(holds) - 1
	m := doc.Map{
		Caption: lang.T("Every choice when the opponent has %d", "Все решения, когда у соперника %d", theirs),
		X:       doc.Axis{Title: lang.T("turn total", "сумма за ход"), Step: int64(step)},
		Y:       doc.Axis{Title: lang.T("your score", "ваш счёт"), First: int64(top * step), Step: int64(-step)},
		Legend: []doc.Class{
			rolls: {Symbol: "·", Label: choiceWord(lang, pig.Roll), Tone: doc.Amber, Shade: 2},
			stops: {Symbol: strings.ToUpper(lang.T("h", "с")), Label: choiceWord(lang, pig.Hold), Tone: doc.Blue},
			won:   {Symbol: "*", Label: lang.T("the goal is reached", "цель достигнута"), Tone: doc.Green, Shade: 3},
		},
	}
	for mine := top; mine >= 0; mine-- {
		row := make([]uint8, top+1)
		for column := range row {
			turn := column * step
			covers := func(run pig.Run) bool { return run.From <= turn && turn <= run.To }
			if mine*step+turn >= goal {
				row[column] = won
			} else if slices.ContainsFunc(holds[mine], covers) {
				row[column] = stops
			}
		}
		m.Cells = append(m.Cells, row)
	}
	return m
}
