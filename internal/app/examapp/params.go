package examapp

import (
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

// DeclareOne declares the parameters of whatever takes one task.
func (r *TaskRequest) DeclareOne() param.List {
	help := locale.T("take the `N`th game task of a file that has several", "взять из файла `N`-ю по счёту задачу об игре")
	number := param.Int(&r.Number, "task", 0, help).Check(func() error {
		if r.Number < 1 {
			return param.Usage("Tasks are counted from 1.", "Задачи нумеруются с 1.")
		}
		return nil
	})
	accept := locale.T("take the likeliest reading of a statement that cannot be read outright",
		"принять самое вероятное прочтение условия, которое не читается однозначно")
	return param.List{number, param.Switch(&r.Accept, "accept", accept)}
}

// Declare declares the parameters of whatever takes any number of files.
func (r *TaskRequest) Declare() param.List {
	help := locale.T("take the files as parts of one task", "считать файлы частями одной задачи")
	return append(r.DeclareOne(), param.Switch(&r.Join, "join", help))
}

// Declare declares the parameters of Check.
func (r *CheckRequest) Declare() param.List {
	answers := locale.T("one for each question, in order, such as “7 13”; _ skips one",
		"по одному на вопрос, по порядку, например «7 13»; _ пропускает вопрос")
	return param.List{
		param.Texts(&r.Answers, "answer", answers).NoFlag(),
		param.Switch(&r.Hint, "hint", locale.T("help without giving the answer away", "подсказать, не раскрывая ответа")),
		param.Int(&r.Hints, "hints", 0, locale.T("give `N` hints, each going further, as --hint gives one",
			"дать `N` подсказок, всё более подробных (--hint даёт одну)")),
	}
}

// Declare declares the parameters of Explain.
func (r *ExplainRequest) Declare() param.List {
	question := locale.T("explain only the question with this `LABEL`", "объяснить только вопрос с номером `LABEL`")
	pictures := locale.T("add the trees and the map (the default for html)", "добавить деревья и карту (для html — по умолчанию)")
	return param.List{
		param.Text(&r.Question, "question", "", question),
		param.Switch(&r.Pictures, "pictures", pictures),
	}
}

// Declare declares the parameters of Tree.
func (r *TreeRequest) Declare() param.List {
	question := locale.T("draw only for the question with this `LABEL`", "рисовать только для вопроса с номером `LABEL`")
	depth := locale.T("stop after `N` moves, counting both players'", "остановиться после `N` ходов, считая ходы обоих")
	var asTable bool
	return param.List{
		startParam(&r.Start),
		param.Text(&r.Question, "question", "", question),
		param.Switch(&r.Full, "full", locale.T("draw all moves of both players", "рисовать все ходы обоих игроков")),
		param.Int(&r.Depth, "depth", 0, depth).Check(func() error {
			if r.Depth == 0 {
				r.Depth = -1 // a depth of 0 is out of range, not left for Tree to choose
			}
			return nil
		}),
		param.Switch(&asTable, "table", locale.T("show the tree as a table", "показать дерево в виде таблицы")).Check(func() error {
			if asTable {
				r.View = TreeTable
			}
			return nil
		}),
	}
}

// Declare declares the parameters of Map.
func (r *MapRequest) Declare() param.List {
	window := locale.T("show these `RANGES`, such as S=1..50 or a=1..9,b=1..9,c=5",
		"показать диапазоны `RANGES`, например S=1..50 или a=1..9,b=1..9,c=5")
	moves := locale.T("show only wins within `N` moves", "показать только выигрыши не дольше чем за `N` ходов")
	question := locale.T("take the game of the question with this `LABEL`", "взять игру из вопроса с номером `LABEL`")
	return param.List{
		param.Text(&r.Window, "window", "", window),
		param.Int(&r.Moves, "moves", 0, moves),
		param.Text(&r.Question, "question", "", question),
	}
}

// Declare declares the parameters of Play.
func (r *PlayRequest) Declare() param.List {
	side := locale.T("who you are: `first|second|both`", "за кого вы играете: `first|second|both`")
	question := locale.T("start from the answer to the question with this `LABEL`", "начать с ответа на вопрос с номером `LABEL`")
	return param.List{
		startParam(&r.Start),
		param.Choice(&r.Side, "side", "first", PlaySides(), side),
		param.Text(&r.Question, "question", "", question),
	}
}

func startParam(field *string) *param.Param {
	return param.Text(field, "start", "", locale.T(
		"the `START`: a value of the unknown, such as 31, or a whole position, such as 7,31",
		"начало `START`: значение неизвестного, например 31, или вся позиция, например 7,31"))
}
