package wording

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// start words the task's own start, which may be left to the questions.
func (w *writer) start() string {
	var text string
	if !slices.ContainsFunc(w.task.Start, func(v rules.Variable) bool { return v.Value == nil }) {
		text = locale.Capital(w.setup(w.task.Start, w.task.Setup)) + "."
	} else if bounds := w.bounds(w.task.Setup); bounds != "" {
		text = w.T("It is known that %s.", "Известно, что %s.", bounds)
	}
	if w.skipsFinishedStarts() {
		text = sentences(text, w.T("Starts at which the game is already over are left out.", "Начальные позиции, в которых игра уже окончена, не рассматриваются."))
	}
	return text
}

// ownStart words what a question changes in the start, if anything.
func (w *writer) ownStart(q *rules.Question) string {
	if len(q.Start) > 0 {
		return w.T("Suppose that %s.", "Пусть %s.", w.setup(w.task.SetupOf(q).Start, q.Setup))
	} else if bounds := w.bounds(q.Setup); bounds != "" {
		return w.T("In this task %s.", "Известно, что %s.", bounds)
	}
	return ""
}

// setup words a start, followed by the ranges and conditions of s.
func (w *writer) setup(start []rules.Variable, s rules.Setup) string {
	values := make([]string, len(start))
	for i, v := range start {
		values[i] = w.Formula(v.Value)
	}
	var text string
	switch tuple := "(" + strings.Join(values, ", ") + ")"; {
	case w.board == plane:
		text = w.T("at the start the token is at %s", "в начале игры фишка стоит в точке %s", tuple)
	case w.board == blackboard && len(start) == 1:
		text = w.T("at the start the number is %s", "в начале игры на доске записано число %s", values[0])
	case w.board == blackboard:
		text = w.T("at the start the numbers are %s", "в начале игры на доске записаны числа %s", tuple)
	default:
		for i, v := range start {
			n, constant := v.Value.Constant()
			values[i] = w.holding(i, choose(constant, w.item.Count(n, locale.Nominative).In(w.Lang), values[i]+" "+w.items()))
		}
		text = w.T("at the start there %[1]s %[2]s", "в начале игры %[2]s", choose(strings.HasPrefix(values[0], "1 "), "is", "are"), w.holdings(values))
	}
	if bounds := w.bounds(s); bounds != "" {
		named := slices.ContainsFunc(start, func(v rules.Variable) bool { return len(v.Value.Names()) > 0 })
		text += choose(named, w.T(", where ", ", где "), w.T(". It is known that ", ". Известно, что ")) + bounds
	}
	return text
}

// holding words what one heap holds: «в первой куче 7 камней», «во второй — S камней».
func (w *writer) holding(heap int, held string) string {
	in := w.place(w.heaps[heap]).in
	if heap > 0 {
		in = strings.TrimSuffix(strings.Replace(in, " куче", " —", 1), " heap")
	}
	return w.T("%[1]s %[2]s", "%[2]s %[1]s", held, in)
}

func (w *writer) holdings(held []string) string {
	return w.T(w.And(held), strings.Join(held, ", "))
}

func (w *writer) bounds(s rules.Setup) string { return strings.Join(w.Limits(s), ", ") }

// skipsFinishedStarts reports whether some start within the ranges may be over
// before the first move.
func (w *writer) skipsFinishedStarts() bool {
	const looked = 300 // values at each end of a range
	for i := range w.task.Questions {
		q := &w.task.Questions[i]
		game := w.Game
		if i > 0 && len(q.Start)+len(q.Unknowns)+len(q.Given)+len(w.task.Questions[0].Unknowns)+len(w.task.Questions[0].Start) == 0 {
			continue
		} else if i > 0 {
			game = w.task.Game(q)
		}
		admits := func([]int64) (int64, error) { return 1, nil }
		if game.Admits != nil {
			admits = game.Admits.Compile(game.Setup.UnknownNames())
		}
		var finished func(chosen []int64) bool
		finished = func(chosen []int64) bool {
			if len(chosen) == len(game.Setup.Unknowns) {
				admitted, _ := admits(chosen)
				_, considered, _ := game.Start(chosen...)
				return admitted != 0 && !considered
			}
			u := game.Setup.Unknowns[len(chosen)]
			for n := range min(u.Range().Size(), looked) {
				if finished(append(chosen, u.Lo+n)) || u.Hi != expr.Infinity && u.Range().Size() > looked && finished(append(chosen, u.Hi-n)) {
					return true
				}
			}
			return false
		}
		if finished(make([]int64, 0, len(game.Setup.Unknowns))) {
			return true
		}
	}
	return false
}
