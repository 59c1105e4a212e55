package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/pig"
)

// Labels returns a short name for each player of a game.
func Labels(lang locale.Lang, setup pig.Setup) (labels [2]string) {
	const longest = 12
	for i, name := range setup.Players {
		replaced := slices.ContainsFunc(setup.Changes, func(c pig.Change) bool { return c.Players[i] != name })
		switch {
		case replaced, name == setup.Players[1-i], len(name) > longest:
			labels[i] = lang.T("Player %d", "Игрок %d", i+1)
		case name == pig.Human:
			labels[i] = you(lang)
		default:
			labels[i] = name
		}
	}
	return labels
}

func scores(s pig.State) string { return score(s.Scores[0], s.Scores[1]) }

func you(lang locale.Lang) string { return lang.T("You", "Вы") }

// chanceOf titles a player's chance of winning.
func chanceOf(lang locale.Lang, label string) string {
	if label == you(lang) {
		return lang.T("Your chance", "Ваш шанс")
	}
	return lang.T("Chance: %s", "Шанс: %s", label)
}

// who names a player in a sentence.
func who(lang locale.Lang, player string) doc.Paragraph {
	if player == pig.Human {
		return doc.P(lang.T("a person", "человек"))
	}
	return code(player)
}

// Lineup says who plays, and who took over.
func Lineup(lang locale.Lang, setup pig.Setup) doc.Paragraph {
	players := setup.Players
	text := doc.T(lang, "Player 1, who starts, is %s; player 2 is %s.", "Игрок 1 (ходит первым) — %s, игрок 2 — %s.", who(lang, players[0]), who(lang, players[1]))
	for _, change := range setup.Changes {
		for i, name := range change.Players {
			if name != players[i] {
				text = doc.T(lang, "%s From move %d, player %d is %s.", "%s С хода %d игрок %d — %s.", text, change.Move, i+1, who(lang, name))
			}
		}
		players = change.Players
	}
	return text
}

// Dice tells where the throws come from. The seed is empty while it is secret.
func Dice(lang locale.Lang, setup pig.Setup, seed string) doc.Paragraph {
	switch {
	case setup.Generator != "":
		text := doc.T(lang, "The dice are one sequence of the generator %s, started from %s.",
			"Броски идут одной последовательностью генератора %s, начало — %s.", code(setup.Generator), code(seed))
		start, _ := dice.ParseStart(seed) // the game has checked it
		for _, warning := range start.Warnings() {
			text = doc.Join(" ", text, doc.P(warning.Text.In(lang)))
		}
		return text
	case setup.SeedHash == "":
		return doc.T(lang, "The dice come from the seed %s.", "Броски получены из зерна %s.", code(seed))
	case seed == "":
		return doc.T(lang, "The dice come from a secret seed, which is shown at the end. Its SHA-256 hash:\n%s",
			"Броски получены из тайного зерна; оно будет показано в конце. Его хеш SHA-256:\n%s", code(setup.SeedHash))
	}
	return doc.T(lang, "The seed was %s. Every throw follows from it, and its SHA-256 hash is the one shown before the game:\n%s",
		"Зерно — %s. Из него получаются все броски, а его хеш SHA-256 был показан перед партией:\n%s", code(seed), code(setup.SeedHash))
}

// turns splits moves into turns, of which the first and last may be partial.
func turns(moves []pig.Move) [][]pig.Move {
	var all [][]pig.Move
	for i, move := range moves {
		if i == 0 || move.Forced() {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], move)
	}
	return all
}

// story tells the throws of a turn and how it ended.
func story(lang locale.Lang, turn []pig.Move) string {
	var throws []string
	for _, move := range turn {
		if move.Choice == pig.Roll {
			throws = append(throws, "["+joinInts(move.Faces, " ")+"]")
		}
	}
	last, end := turn[len(turn)-1], ""
	switch {
	case last.Choice == pig.Hold:
		end = lang.T("hold, +%d", "стоп, +%d", last.Before.Turn)
	case last.After.Over:
		end = lang.T("the goal", "цель достигнута")
	case last.Outcome.Effect == pig.Wipe:
		end = lang.T("the whole score is lost", "сгорел весь счёт")
	case last.Outcome.Effect == pig.Bust && last.Before.Turn > 0:
		end = lang.T("bust, %d lost", "сгорело %d", last.Before.Turn)
	case last.Outcome.Effect == pig.Bust:
		end = lang.T("bust", "ход потерян")
	default:
		end = lang.T("%d in hand", "за ход %d", last.After.Turn)
	}
	if len(throws) == 0 {
		return end
	}
	return strings.Join(append(throws, "→", end), " ")
}

// News tells of some moves, a line for each turn.
func News(lang locale.Lang, labels [2]string, moves []pig.Move) doc.Paragraph {
	var lines []doc.Paragraph
	for _, turn := range turns(moves) {
		last := turn[len(turn)-1]
		line := doc.T(lang, "**%s:** %s", "**%s:** %s", labels[last.Before.Mover], story(lang, turn))
		if last.After.Turn == 0 {
			line = doc.T(lang, "%s. Score %s.", "%s. Счёт %s.", line, scores(last.After))
		}
		lines = append(lines, line)
	}
	return doc.Join("\n", lines...)
}

// Result says who has won, or how the game stands.
func Result(lang locale.Lang, labels [2]string, s pig.State) doc.Paragraph {
	if !s.Over {
		return doc.T(lang, "The game is unfinished at %s.", "Партия не окончена, счёт %s.", scores(s))
	}
	return doc.T(lang, "Winner: **%s**, %s.", "Победитель: **%s**, %s.", labels[s.Mover], scores(s))
}

// Turns lists a game turn by turn, with the numbers of its moves.
func Turns(lang locale.Lang, labels [2]string, review *pig.Review) doc.Table {
	table := doc.Table{Columns: figures(3, lang.T("Moves", "Ходы"), lang.T("Player", "Игрок"), lang.T("Throws", "Броски"),
		lang.T("Score", "Счёт"), chanceOf(lang, labels[0]))}
	for _, turn := range turns(plainMoves(review)) {
		last := turn[len(turn)-1]
		table.Rows = append(table.Rows, doc.Cells(
			span(turn[0].Number, last.Number), labels[last.Before.Mover], story(lang, turn),
			scores(last.After), Percent(lang, review.Moves[last.Number-1].Chance)))
	}
	return table
}

// plainMoves returns the moves of a review without their prices.
func plainMoves(review *pig.Review) []pig.Move {
	moves := make([]pig.Move, len(review.Moves))
	for i, move := range review.Moves {
		moves[i] = move.Move
	}
	return moves
}

// Mistakes prices each choice that was not the best.
func Mistakes(lang locale.Lang, labels [2]string, review *pig.Review) doc.Block {
	table := doc.Table{Columns: figures(2, lang.T("Move", "Ход"), lang.T("Player", "Игрок"), lang.T("Score", "Счёт"), lang.T("In hand", "За ход"),
		lang.T("Chose", "Выбор"), lang.T("If roll", "Бросок"), lang.T("If hold", "Стоп"), lang.T("Cost", "Цена"))}
	for _, m := range review.Moves {
		if m.Cost > 0 {
			table.Rows = append(table.Rows, doc.Cells(
				strconv.Itoa(m.Number), labels[m.Before.Mover], scores(m.Before), strconv.Itoa(m.Before.Turn),
				choiceWord(lang, m.Choice),
				Percent(lang, m.Advice.Roll), Percent(lang, m.Advice.Hold), Points(lang, m.Cost)))
		}
	}
	if len(table.Rows) == 0 {
		return doc.T(lang, "None: every choice was the best one.", "Их нет: каждый выбор был лучшим.")
	}
	return table
}

// LuckAndSkill splits each player's result.
func LuckAndSkill(lang locale.Lang, labels [2]string, review *pig.Review) []doc.Block {
	table := doc.Table{Columns: figures(1, "", labels[0], labels[1])}
	add := func(title string, cell func(a pig.Account) string) {
		table.Rows = append(table.Rows, doc.Cells(title, cell(review.Accounts[0]), cell(review.Accounts[1])))
	}
	add(lang.T("Chance at the start", "Шанс в начале"), func(a pig.Account) string { return Percent(lang, a.Start) })
	add(lang.T("Luck", "Везение"), func(a pig.Account) string { return Signed(lang, a.Luck) })
	add(lang.T("Skill", "Мастерство"), func(a pig.Account) string { return Signed(lang, a.Skill) })
	add(lang.T("Chance at the end", "Шанс в конце"), func(a pig.Account) string { return Percent(lang, a.End) })
	add(lang.T("Mistakes", "Ошибок"), func(a pig.Account) string { return lang.T("%d of %d", "%d из %d", a.Mistakes, a.Choices) })
	add(lang.T("Their cost", "Их цена"), func(a pig.Account) string { return Points(lang, a.Cost) })
	return []doc.Block{table, doc.T(lang,
		"Luck is how far all the throws moved the chance of winning. Skill is what the opponent's mistakes cost, less one's own. Both are in percentage points, which add to the chance at the start. Chances are those of best play on both sides.",
		"Везение — насколько все броски сдвинули шанс на победу. Мастерство — цена ошибок соперника за вычетом своих. То и другое — в процентных пунктах: они прибавляются к шансу в начале. Шансы даны для лучшей игры обоих.")}
}

// chanceSeries returns the first player's chance at the start and after each move.
func chanceSeries(name string, review *pig.Review) doc.Series {
	series := doc.Series{Name: name, Points: []doc.Point{{Y: review.Accounts[0].Start}}}
	for _, move := range review.Moves {
		series.Points = append(series.Points, doc.Point{X: float64(move.Number), Y: move.Chance})
	}
	return series
}

// ChanceChart plots the first player's chance move by move.
func ChanceChart(lang locale.Lang, labels [2]string, review *pig.Review) doc.Chart {
	return doc.Chart{
		Caption: lang.T("%s, move by move", "%s, ход за ходом", chanceOf(lang, labels[0])),
		X:       doc.Scale{Title: lang.T("move", "ход")},
		Y:       doc.Scale{Max: 1, Percent: true},
		Series:  []doc.Series{chanceSeries("", review)},
		Guides:  []doc.Guide{{Y: 0.5}},
	}
}

// SideBySide sets a game beside the one that left it at a move.
func SideBySide(lang locale.Lang, labels [2]string, from int, original, changed *pig.Review) []doc.Block {
	titles := []string{"", lang.T("Original", "Было"), lang.T("Changed", "Стало")}
	outcomes := doc.Table{Columns: doc.Columns(titles...)}
	add := func(title string, cell func(r *pig.Review) string) {
		outcomes.Rows = append(outcomes.Rows, doc.Cells(title, cell(original), cell(changed)))
	}
	end := func(r *pig.Review) pig.State {
		if len(r.Moves) == 0 {
			return pig.State{}
		}
		return r.Moves[len(r.Moves)-1].After
	}
	add(lang.T("Move %d", "Ход %d", from), func(r *pig.Review) string {
		if from > len(r.Moves) {
			return "—"
		}
		return choiceWord(lang, r.Moves[from-1].Choice)
	})
	add(lang.T("Winner", "Победитель"), func(r *pig.Review) string {
		if !end(r).Over {
			return lang.T("unfinished", "не окончена")
		}
		return labels[end(r).Mover]
	})
	add(lang.T("Score", "Счёт"), func(r *pig.Review) string { return scores(end(r)) })
	add(lang.T("Luck: %s", "Везение: %s", labels[0]), func(r *pig.Review) string { return Signed(lang, r.Accounts[0].Luck) })
	add(lang.T("Skill: %s", "Мастерство: %s", labels[0]), func(r *pig.Review) string { return Signed(lang, r.Accounts[0].Skill) })

	titles[0] = lang.T("Player", "Игрок")
	table := doc.Table{Caption: lang.T("Turn by turn from the change", "По очереди, начиная с изменения"), Columns: doc.Columns(titles...)}
	left := original.Moves[from-1].Before
	for side, review := range []*pig.Review{original, changed} {
		all := turns(plainMoves(review))
		for i, turn := range all[min(left.Turns[0]+left.Turns[1], len(all)):] {
			last := turn[len(turn)-1]
			if i == len(table.Rows) {
				table.Rows = append(table.Rows, doc.Cells(labels[last.Before.Mover], "", ""))
			}
			table.Rows[i][1+side] = doc.P(fmt.Sprintf("%s (%s)", story(lang, turn), scores(last.After)))
		}
	}
	chart := ChanceChart(lang, labels, changed)
	chart.Series = []doc.Series{chanceSeries(titles[1], original), chanceSeries(titles[2], changed)}
	return []doc.Block{outcomes, table, chart}
}
