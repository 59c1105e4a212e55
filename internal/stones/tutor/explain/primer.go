package explain

import (
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
)

// PrimerGame is the game of the primer's examples. A test solves it and compares.
const PrimerGame = "start a = S\nS in 1..21\nmove +1\nmove *2\nend a >= 22\n"

// Primer returns one page on the method of the exam's games.
func Primer(lang locale.Lang) doc.Document {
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
		text("Only the winner's moves are counted, and a position stays on the first rung that takes it. Task 19 often says that Vanya won "+
			"**after a bad move**: then one move into 11–21 is enough, and the least S is 6. With two heaps the ladder is the same, but for pairs.",
			"Считают только ходы победителя; позиция остаётся на первой ступени, куда попала. В задании 19 часто сказано, что Ваня выиграл "+
				"**после неудачного хода** Пети: тогда достаточно одного хода в 11–21, и наименьшее S равно 6. Для двух куч лестница та же, только из пар."),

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
