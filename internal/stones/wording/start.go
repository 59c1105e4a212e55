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
	if !hasOpenStart(w.task) {
		return sentence(w.setup(w.task.Start, w.task.Setup))
	}
	if bounds := w.bounds(w.task.Setup); bounds != "" {
		return w.T("It is known that %s.", "Известно, что %s.", bounds)
	}
	return ""
}

// hasOpenStart reports whether a task leaves a part of the start to its questions.
func hasOpenStart(task *rules.Task) bool {
	return slices.ContainsFunc(task.Start, func(v rules.Variable) bool { return v.Value == nil })
}

// finishedStarts says that starts where the game is over are left out, if the ranges
// hold any.
func (w *writer) finishedStarts() string {
	if !w.skipsFinishedStarts() {
		return ""
	}
	return w.T("Starts at which the game is already over are left out.",
		"Начальные позиции, в которых игра уже окончена, не рассматриваются.")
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
			held := choose(constant, w.item.Count(n, locale.Nominative).In(w.Lang), values[i]+" "+w.items())
			values[i] = w.holding(i, held)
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

// holdings joins what the heaps hold. Russian needs no "and" there.
func (w *writer) holdings(held []string) string {
	return w.T(w.And(held), strings.Join(held, ", "))
}

func (w *writer) bounds(s rules.Setup) string { return strings.Join(w.Limits(s), ", ") }

// skipsFinishedStarts reports whether some start within the ranges may be over
// before the first move.
func (w *writer) skipsFinishedStarts() bool {
	for i := range w.task.Questions {
		q := &w.task.Questions[i]
		likeTheFirst := i > 0 && !hasOwnStart(q) && !hasOwnStart(&w.task.Questions[0])
		if likeTheFirst || q.AsksWhoWins() {
			continue
		}
		game := w.Game
		if i > 0 {
			game = w.task.Game(q)
		}
		if hasFinishedStart(game) {
			return true
		}
	}
	return false
}

func hasOwnStart(q *rules.Question) bool { return len(q.Start)+len(q.Unknowns)+len(q.Given) > 0 }

// hasFinishedStart looks for a start that is over, near the ends of the ranges.
func hasFinishedStart(game *rules.Game) bool {
	const looked = 300 // values at each end of a range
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
		hasFarEnd := u.Hi != expr.Infinity && u.Range().Size() > looked
		for n := range min(u.Range().Size(), looked) {
			if finished(append(chosen, u.Lo+n)) || hasFarEnd && finished(append(chosen, u.Hi-n)) {
				return true
			}
		}
		return false
	}
	return finished(make([]int64, 0, len(game.Setup.Unknowns)))
}
