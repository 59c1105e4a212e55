package tutor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/pig"
)

func seatTitles(lang locale.Lang) []string {
	return []string{lang.T("Moving first", "Ходит первой"), lang.T("Moving second", "Ходит второй"), lang.T("Coin toss", "По жребию")}
}

// seatTable gives the chances of strategies by the order of play.
func seatTable(lang locale.Lang, r *pig.Rules, names []string, wins ...pig.Seats) doc.Table {
	table := doc.Table{
		Caption: lang.T("Exact chances of winning", "Точные шансы на победу"),
		Columns: figures(1, append([]string{lang.T("Strategy", "Стратегия")}, seatTitles(lang)...)...),
	}
	for i, w := range wins {
		table.Rows = append(table.Rows, doc.Cells(names[i],
			forecast(lang, r, w.MovingFirst), forecast(lang, r, w.MovingSecond), forecast(lang, r, w.CoinToss())))
	}
	return table
}

// Duel gives the exact result of a against b.
func Duel(lang locale.Lang, r *pig.Rules, a, b string, v pig.Verdict) []doc.Block {
	toss := v.Wins.CoinToss()
	summary := doc.T(lang, "With a coin to decide who starts, the two are even.", "Если первый ход разыгрывают жребием, шансы равны.")
	edge := 2*toss - 1
	if max(edge, -edge) > 1e-10 {
		better := a
		if edge < 0 {
			better = b
		}
		summary = doc.T(lang, "With a coin to decide who starts, %s is ahead: its chance is greater by %s.", "Если первый ход разыгрывают жребием, сильнее %s: её шанс больше на %s.", code(better), amount(lang, edge))
	}
	length := decimal(lang, "%.0f", v.Throws.CoinToss())
	if v.Throws.CoinToss() > 1e9 {
		length = decimal(lang, "%.2g", v.Throws.CoinToss())
	}
	blocks := []doc.Block{
		seatTable(lang, r, []string{a, b}, v.Wins,
			pig.Seats{MovingFirst: 1 - v.Wins.MovingSecond, MovingSecond: 1 - v.Wins.MovingFirst}),
		doc.T(lang, "%s Throws in a game, on average: %s.", "%s Бросков в партии в среднем: %s.", summary, length),
	}
	for i, name := range slices.Compact([]string{a, b}) {
		if !v.Banks[i] {
			blocks = append(blocks, doc.Note{Text: doc.T(lang, "The strategy %s never banks here. It can finish only by reaching the goal within one turn, which wins at once.",
				"Стратегия %s здесь ни разу не забирает очки. Закончить игру она может, только дойдя до цели за один ход: это сразу победа.", code(name))})
		}
	}
	return blocks
}

// Simulation sets the tallies of a, moving first, second and in all, beside its exact chances.
func Simulation(lang locale.Lang, r *pig.Rules, a, seed string, tallies [3]pig.Tally, exact [3]float64) []doc.Block {
	table := doc.Table{Columns: figures(1, "", lang.T("Games", "Партий"), lang.T("Wins", "Побед"),
		lang.T("Share", "Доля"), lang.T("95% interval", "Интервал 95%"), lang.T("Exact", "Точно"))}
	titles := append(seatTitles(lang)[:2], lang.T("In all", "Всего"))
	missed := false
	for i, t := range tallies {
		if t.Games == 0 {
			continue
		}
		low, high := t.Interval()
		missed = missed || exact[i] < low || exact[i] > high
		table.Rows = append(table.Rows, doc.Cells(titles[i], strconv.Itoa(t.Games), strconv.Itoa(t.Wins),
			Percent(lang, float64(t.Wins)/float64(t.Games)),
			Percent(lang, low)+"–"+Percent(lang, high), forecast(lang, r, exact[i])))
	}
	blocks := []doc.Block{
		doc.Heading{Text: lang.T("Simulation", "Моделирование")},
		doc.T(lang, "The results of %s with the seed %s.", "Результаты %s с зерном %s.", code(a), code(seed)), table,
	}
	if missed {
		blocks = append(blocks, doc.T(lang, "An interval misses the exact chance. One 95% interval in twenty does so by luck alone.",
			"Точный шанс не попал в один из интервалов. С 95-процентным интервалом так случайно выходит один раз из двадцати."))
	}
	return blocks
}

// Counter tells how the best reply fares and where it departs from the optimal
// policy. The samples are of the reply, with 0 where the opponent never has that
// score, and of the optimal policy.
func Counter(lang locale.Lang, r *pig.Rules, opponent string, reply *pig.Reply,
	replies, optimal pig.Sample,
) []doc.Block {
	blocks := []doc.Block{
		doc.T(lang, "The best reply knows that its opponent is %s. The optimal policy does not: it expects a perfect opponent.",
			"Лучший ответ знает, что играет против %s. Оптимальная стратегия этого не знает и ждёт безошибочного соперника.", code(opponent)),
		seatTable(lang, r, []string{lang.T("best reply", "лучший ответ"), pig.Optimal}, reply.Wins, reply.OptimalWins),
	}
	if reply.Departures == 0 {
		return append(blocks, doc.T(lang, "Against this opponent no departure from the optimal policy makes a difference.", "Против этого соперника отступления от оптимальной стратегии ничего не дают."))
	}
	table := doc.Table{
		Caption: lang.T("The departures that bring the most, in percentage points", "Самые выгодные отступления, в процентных пунктах"),
		Columns: figures(0, lang.T("Score", "Счёт"), lang.T("Turn total", "За ход"), lang.T("Reply", "Ответ"), pig.Optimal,
			lang.T("Gain each time", "Выгода за раз"), lang.T("Gain a game", "За партию")),
	}
	for _, d := range reply.Greatest {
		ours, theirs := pig.Roll, pig.Hold
		if d.Holds {
			ours, theirs = theirs, ours
		}
		table.Rows = append(table.Rows, doc.Cells(score(d.Mine, d.Theirs), strconv.Itoa(d.Turn),
			choiceWord(lang, ours), choiceWord(lang, theirs), size(lang, d.Gain), size(lang, d.Share)))
	}
	return append(blocks,
		doc.Heading{Text: lang.T("Where it departs from optimal", "Где он отступает от оптимальной стратегии")},
		doc.T(lang, "The optimal policy meets %s where the reply chooses otherwise. Together they are worth %s a game.",
			"Оптимальной стратегии встречается %s, где лучший ответ выбирает иначе. Вместе они дают %s за партию.",
			locale.Count(reply.Departures, "position|positions", "позиция|позиции|позиций"), amount(lang, reply.Explained)),
		table, departureMap(lang, r.Goal, replies, optimal))
}

// departureMap shows at which scores the best reply holds earlier or later than the optimal policy.
func departureMap(lang locale.Lang, goal int, replies, optimal pig.Sample) doc.Map {
	const same, earlier, later, unmet = 0, 1, 2, 3
	never := lang.T("the opponent never has this score", "у соперника не бывает такого счёта")
	m := scoreMap(lang, replies, func(mine, theirs int) int {
		ours, usual := replies.HoldAt[mine][theirs], optimal.HoldAt[mine][theirs]
		switch {
		case ours == 0:
			return unmet
		case ours == usual, usual == 0:
			return same
		case ours < usual:
			return earlier
		}
		return later
	}, func(mine, theirs int) string {
		ours, needed := replies.HoldAt[mine][theirs], goal-mine*replies.Step
		if ours == 0 {
			return never
		}
		usual := holdWords(lang, optimal.HoldAt[mine][theirs], needed)
		return holdWords(lang, ours, needed) + "; " + pig.Optimal + ": " + usual
	})
	m.Caption = lang.T("The best reply beside the optimal policy", "Лучший ответ в сравнении с оптимальной стратегией")
	m.Legend = []doc.Class{
		earlier: {Symbol: "-", Label: lang.T("holds earlier", "останавливается раньше"), Tone: doc.Blue},
		same:    {Symbol: "·", Label: lang.T("the same", "так же"), Tone: doc.Green, Shade: 3},
		later:   {Symbol: "+", Label: lang.T("holds later", "останавливается позже"), Tone: doc.Amber},
		unmet:   {Symbol: "x", Label: never, Tone: doc.Blank},
	}
	return hideUnused(m)
}

// A Standing is a strategy's result in a round robin.
type Standing struct {
	Place    int     `json:"place"` // equal results share a place
	Strategy string  `json:"strategy"`
	Wins     float64 `json:"wins"`  // the mean chance against the others
	Beats    int     `json:"beats"` // how many of them it is ahead of
}

// Standings ranks strategies by the result of pig.RoundRobin.
func Standings(names []string, wins [][]float64) []Standing {
	const even = 1e-11
	standings := make([]Standing, len(names))
	for i, row := range wins {
		s := Standing{Strategy: names[i], Wins: -row[i]}
		for _, chance := range row {
			s.Wins += chance
			if chance > 0.5+even {
				s.Beats++
			}
		}
		s.Wins /= float64(len(row) - 1)
		standings[i] = s
	}
	for i := range standings {
		standings[i].Place = 1
		for _, other := range standings {
			if other.Wins > standings[i].Wins+even {
				standings[i].Place++
			}
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return a.Place - b.Place })
	return standings
}

// Rank shows a round robin as a table and a picture.
func Rank(lang locale.Lang, r *pig.Rules, names []string, wins [][]float64, standings []Standing) []doc.Block {
	const maxInCrossTable = 6
	winsTitle := lang.T("Wins", "Побед")
	table := doc.Table{Columns: figures(2, lang.T("Place", "Место"), lang.T("Strategy", "Стратегия"), winsTitle, lang.T("Ahead of", "Сильнее"))}
	table.Columns[0].Right = true
	cross := doc.Table{Caption: lang.T("The chance of each row against each column", "Шанс строки против столбца"), Columns: doc.Columns("")}
	for i, s := range standings {
		table.Rows = append(table.Rows, doc.Cells(strconv.Itoa(s.Place), s.Strategy,
			forecast(lang, r, s.Wins), lang.T("%d of %d", "%d из %d", s.Beats, len(names)-1)))
		if len(names) > maxInCrossTable {
			continue
		}
		letter := string(rune('A' + i))
		row := doc.Cells(letter + "  " + s.Strategy)
		for _, other := range standings {
			cell := "—"
			if other != s {
				cell = forecast(lang, r, wins[slices.Index(names, s.Strategy)][slices.Index(names, other.Strategy)])
			}
			row = append(row, doc.P(cell))
		}
		cross.Columns = append(cross.Columns, doc.Column{Title: letter, Right: true})
		cross.Rows = append(cross.Rows, row)
	}
	blocks := []doc.Block{doc.T(lang, "Each strategy meets every other, and a coin decides who starts. The chances are exact.",
		"Каждая стратегия играет с каждой, первый ход разыгрывают жребием. Шансы точные."), table}
	if len(cross.Rows) > 0 {
		blocks = append(blocks, cross)
	}
	return append(blocks, rankChart(lang, standings, winsTitle))
}

// rankChart draws a curve for a long range such as hold-1..100, with the other
// strategies as levels, and bars for anything else.
func rankChart(lang locale.Lang, standings []Standing, title string) doc.Chart {
	const longRange, maxLevels = 12, 6
	caption := lang.T("Mean chance against the others", "Средний шанс против остальных")
	y := doc.Scale{Title: title, Percent: true}
	bars := doc.Chart{Caption: caption, Kind: doc.Bars, Y: y, Series: make([]doc.Series, 1)}
	curves := doc.Chart{Caption: caption, X: doc.Scale{Title: "N"}, Y: y, Series: []doc.Series{{Name: "hold-N"}, {Name: "rolls-N"}}}
	for i, s := range standings {
		bars.Labels = append(bars.Labels, s.Strategy)
		bars.Series[0].Points = append(bars.Series[0].Points, doc.Point{X: float64(i), Y: s.Wins})
		family, digits, _ := strings.Cut(s.Strategy, "-")
		curve := slices.IndexFunc(curves.Series, func(series doc.Series) bool { return series.Name == family+"-N" })
		n, err := strconv.Atoi(digits)
		if err == nil && curve >= 0 {
			curves.Series[curve].Points = append(curves.Series[curve].Points, doc.Point{X: float64(n), Y: s.Wins})
		} else {
			curves.Guides = append(curves.Guides, doc.Guide{Y: s.Wins, Label: s.Strategy})
		}
	}
	if len(standings)-len(curves.Guides) < longRange || len(curves.Guides) > maxLevels {
		return bars
	}
	curves.Series = slices.DeleteFunc(curves.Series, func(series doc.Series) bool { return len(series.Points) == 0 })
	for _, series := range curves.Series {
		slices.SortFunc(series.Points, func(a, b doc.Point) int { return cmp.Compare(a.X, b.X) })
	}
	return curves
}
