package explain

import (
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
)

// The games of the primer's examples, and its questions. A test solves them and
// compares the numbers in the text.
const (
	PrimerGame     = "start a = S\nS in 1..21\nmove +1\nmove *2\nend a >= 22\n"
	PrimerTwoHeaps = "start a = 5, b = S\nS in 1..35\nmove +1\nmove *2\nend a + b >= 41\n"

	PrimerQuestions = "ask 19: min S where second wins by 1\n" +
		"ask 20: all S where first wins by 2 and not first wins by 1\n" +
		"ask 21: min S where second wins by 2 and not second wins by 1\n"
)

// PrimerFigures are what the primer shows besides its words.
type PrimerFigures struct {
	Ladder   doc.Block // all the rungs of PrimerGame
	Strategy doc.Block // a tree of a win in two moves
	Line     doc.Block // the critical positions of PrimerTwoHeaps
	Program  doc.Block // that solves PrimerGame
}

// Primer returns a short lesson on the method of the exam's games.
func Primer(lang locale.Lang, figures PrimerFigures) doc.Document {
	text := func(en, ru string) doc.Paragraph { return doc.T(lang, en, ru) }
	heading := func(en, ru string) doc.Heading { return doc.Heading{Level: 1, Text: lang.T(en, ru)} }
	rung := func(question, values string, name, rule doc.Paragraph) doc.Row {
		return doc.Row{name, rule, doc.P(values), doc.P(question)}
	}
	d := doc.Document{Title: lang.T("How to solve tasks 19–21", "Как решать задания 19–21"), Lang: lang}
	d.Add(
		text("Petya and Vanya take turns, Petya first. In our example a move adds 1 stone to the heap or doubles it, and whoever gets 22 or more wins.",
			"Петя и Ваня ходят по очереди, начинает Петя. В нашем примере за ход можно добавить в кучу 1 камень или удвоить её; выигрывает тот, кто получит 22 камня или больше."),

		heading("Winning and losing positions", "Выигрышные и проигрышные позиции"),
		text("A position is judged for **the player to move**, whoever that is. So Petya wins from a winning start, and Vanya from a losing one.",
			"Позицию оценивают для **того, чей ход**, кто бы это ни был. Поэтому в выигрышной начальной позиции побеждает Петя, а в проигрышной — Ваня."),
		doc.List{Items: []doc.Paragraph{
			text("**Winning: “or”.** Some move wins at once or leads to a losing position. One is enough, since you choose it (`any` in Python).",
				"**Выигрышная — «или».** Хотя бы один ход выигрывает сразу или ведёт в проигрышную позицию. Одного достаточно: выбираете вы (в Python — `any`)."),
			text("**Losing: “and”.** Every move leads to a winning position. All must be checked, since the loser will look for a way out (`all`).",
				"**Проигрышная — «и».** Все ходы ведут в выигрышные позиции. Проверять нужно каждый: проигрывающий будет искать спасение (`all`)."),
		}},

		heading("The ladder: from the end backwards", "Лестница: с конца к началу"),
		doc.Table{
			Columns: doc.Columns(lang.T("Position", "Позиция"), lang.T("How to find it", "Как найти"), "S", lang.T("Task", "Задание")),
			Rows: []doc.Row{
				rung("", "11–21", text("win in 1 move", "выигрыш за 1 ход"), text("S + 1 ≥ 22 or 2S ≥ 22", "S + 1 ≥ 22 или 2S ≥ 22")),
				rung("19", "10", text("loss in 1 move", "проигрыш за 1 ход"), text("every move leads to 11–21", "все ходы ведут в 11–21")),
				rung("20", "5, 9", text("win in 2 moves", "выигрыш за 2 хода"), text("some move leads to 10", "есть ход в 10")),
				rung("21", "8", text("loss in 2 moves", "проигрыш за 2 хода"), text("every move leads to 5, 9 or 11–21", "все ходы ведут в 5, 9 или 11–21")),
			},
		},
		figures.Ladder,
		text("Only the winner's moves are counted, and a position stays on the first rung that takes it. Task 19 often says that Vanya won "+
			"**after a bad move**: then one move into 11–21 is enough, and the least S is 6. ",
			"Считают только ходы победителя; позиция остаётся на первой ступени, куда попала. В задании 19 часто сказано, что Ваня выиграл "+
				"**после неудачного хода** Пети: тогда достаточно одного хода в 11–21, и наименьшее S равно 6. "),

		heading("Checking an answer", "Проверка ответа"),
		text("Give the winner one move in each position, and the loser all of them. Every branch must end in a win.",
			"Победителю в каждой позиции оставьте один ход, а проигрывающему — все. Каждая ветвь должна кончаться победой."),
		figures.Strategy,

		heading("Two heaps", "Две кучи"),
		text("Let the start be (5, S), with the same moves on either heap, and let a sum of 41 or more win.",
			"Пусть в начале кучи (5, S), ходы те же в любой из куч, а для победы нужна сумма 41 или больше."),
		doc.List{Numbered: true, Items: []doc.Paragraph{
			text("The strongest move doubles the larger heap, so one wins at once if **smaller + 2 · larger ≥ 41**.",
				"Сильнейший ход удваивает большую кучу, поэтому сразу выигрывают, если **меньшая + 2 · большая ≥ 41**."),
			text("A position is **critical** (a loss in 1 move) if that just fails: **smaller + 2 · larger = 40**. "+
				"Check nearly equal heaps move by move: (13, 13) is critical too.",
				"Позиция **критическая** (проигрыш за 1 ход), если не хватает совсем чуть-чуть: **меньшая + 2 · большая = 40**. "+
					"Почти равные кучи проверяйте по всем ходам: (13, 13) тоже критическая."),
			text("Task 20: Petya moves to a critical position. From (6, S) we get 6 + 2S = 40, and from (10, S), 10 + 2S = 40. "+
				"The other moves give no whole S. So S = 15, 17.",
				"Задание 20: Петя ходит в критическую позицию. Для (6, S) выходит 6 + 2S = 40, для (10, S) — 10 + 2S = 40. "+
					"Другие ходы целых S не дают. Значит, S = 15, 17."),
			text("Task 21: after Petya's weakest move, to (6, S), Vanya must reach a critical position. That gives the candidates. "+
				"Try each against Petya's other moves, which leaves S = 14, 16.",
				"Задание 21: после самого слабого хода Пети, в (6, S), Ваня должен попасть в критическую позицию. Так находят кандидатов. "+
					"Каждого проверяют на остальные ходы Пети; остаются S = 14, 16."),
		}},
		figures.Line,

		heading("The same by a program", "То же самое программой"),
		text("The program for our game with one heap is the two rules above, “or” and “and”.",
			"Программа для нашей игры с одной кучей — это те же два правила, «или» и «и»."),
		figures.Program,

		heading("The usual mistakes", "Типичные ошибки"),
		doc.List{Items: []doc.Paragraph{
			text("Taking > for ≥: “at least 22” includes 22, and “more than 22” does not.", "Путать > и ≥: «не менее 22» включает 22, а «более 22» — нет."),
			text("Checking one reply where it says “however he plays”, or all where it says “after a bad move”.",
				"Проверять один ответ, когда сказано «при любой игре», или все, когда сказано «после неудачного хода»."),
			text("Forgetting that the opponent may finish the game first.", "Забывать, что соперник может закончить игру раньше."),
			text("Dropping “cannot win in one move”.", "Терять условие «не может выиграть за один ход»."),
			text("Giving the greatest for the least, or two numbers in the wrong order.", "Писать наибольшее вместо наименьшего или два числа не в том порядке."),
			text("Rounding the wrong way, or missing a rule: a cap, a condition on a move, a ban on repeats.",
				"Округлять не в ту сторону или не замечать правило: предел, условие на ход, запрет повтора."),
		}},
	)
	return d
}
