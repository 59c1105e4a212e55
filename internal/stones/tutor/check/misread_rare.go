package check

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// rareMisreadings returns the slips that students make when they adapt the last
// task's program or table to this one.
func (k *Key) rareMisreadings() []*misreading {
	if k.rare == nil {
		r := &misreader{Key: k, task: k.game.Task}
		r.sumsAndProducts()
		r.missingMoves()
		r.shortRanges()
		k.rare = slices.Concat(k.misreadDepth(), r.all)
	}
	return k.rare
}

// misreadDepth returns the misreadings of who wins, and with which move.
func (k *Key) misreadDepth() []*misreading {
	where := k.Question.Where
	win := MainWin(where)
	if win == nil {
		return nil
	}
	changingWins := func(change func(*rules.Condition)) *rules.Condition {
		return rewrite(where, 0, false, func(c *rules.Condition, _ int, _ bool) *rules.Condition {
			if c.Kind == rules.Wins {
				change(c)
			}
			return c
		})
	}
	swapped := changingWins(func(c *rules.Condition) { c.Side = c.Side.Other() })
	all := []*misreading{asking(WrongPlayer, swapped, func(w wording.Words) string {
		return w.T("%s moves first, and the question is about a win of %s. In a program, check which plies are whose.",
			"Первым ходит %s, а в вопросе речь о выигрыше %s. В программе проверьте чётность номера хода.",
			w.Who(rules.First), w.Name(win.Side, locale.Genitive))
	})}
	if win.By == rules.NoLimit {
		return all
	}
	for _, step := range []int64{-1, 1} {
		shifted := changingWins(func(c *rules.Condition) {
			if c.By != rules.NoLimit {
				c.By = max(c.By+step, 0)
			}
		})
		all = append(all, asking(MoveCount, shifted, func(w wording.Words) string {
			return w.T("The question counts only the moves of %s, whose move %d is move %d of the whole game.",
				"В вопросе считаются только ходы %s: ход № %d этого игрока — это ход № %d всей партии.",
				w.Name(win.Side, locale.Genitive), win.By, 2*win.By-1+int64(win.Side))
		}))
	}
	return all
}

// sumsAndProducts exchanges the sum of the heaps with their product in the end of the game.
func (r *misreader) sumsAndProducts() {
	exchange := func(e *expr.Expr) *expr.Expr {
		joinsHeaps := len(e.Args) == 2 && e.Args[0].Op == expr.Name && e.Args[1].Op == expr.Name
		if joinsHeaps && e.Op == expr.Add {
			return expr.Apply(expr.Mul, e.Args...)
		} else if joinsHeaps && e.Op == expr.Mul {
			return expr.Apply(expr.Add, e.Args...)
		}
		return e
	}
	for i, rule := range r.task.End {
		exchanged := replace(rule.If, exchange)
		if exchanged.String() == rule.If.String() {
			continue
		}
		change := func(t *rules.Task, _ *rules.Question) { t.End[i].If = exchanged }
		r.add(SumOrProduct, change, func(w wording.Words) string {
			return w.T("The game ends when %s.", "Игра заканчивается, когда %s.", w.Formula(rule.If))
		})
	}
}

// missingMoves leaves out each move, and then makes each on one heap alone.
func (r *misreader) missingMoves() {
	heaps := r.game.Setup.Heaps()
	for i, m := range r.task.Moves {
		if len(r.task.Moves) > 1 && !m.Pass {
			drop := func(t *rules.Task, _ *rules.Question) { t.Moves = slices.Delete(t.Moves, i, i+1) }
			r.add(MissingMove, drop, func(w wording.Words) string {
				return w.T("Did you try this move too: %s?", "Учтён ли у вас такой ход: %s?", w.MoveRule(m))
			})
		}
		fitsAnyHeap := len(heaps) > 1 && m.On == "" && m.Change != rules.NoChange
		if !fitsAnyHeap {
			continue
		}
		for _, heap := range heaps {
			change := func(t *rules.Task, _ *rules.Question) { t.Moves[i].On = heap }
			r.add(MissingMove, change, func(w wording.Words) string {
				return w.T("The move %s can be made on any heap: try each.", "Ход %s можно сделать в любой куче: проверьте каждую.", w.Sign(m))
			})
		}
	}
}

// shortRanges stops the search at a round number.
func (r *misreader) shortRanges() {
	for i, u := range r.task.Unknowns {
		for _, stop := range []int64{50, 100, 1000} {
			if stop <= u.Lo || stop >= u.Hi {
				continue
			}
			change := func(t *rules.Task, _ *rules.Question) { t.Unknowns[i].Hi = stop - 1 }
			r.add(WrongRange, change, func(w wording.Words) string {
				return w.T("Go through the whole range: %s.", "Перебрать нужно весь диапазон: %s.",
					w.Setup(rules.Setup{Unknowns: []rules.Unknown{u}}))
			})
		}
	}
}

// outsideMistake notices an answer with a start that the task does not consider,
// such as one where the game is already over.
func (k *Key) outsideMistake(given []int64) (mistake Mistake, found bool) {
	isWhole := k.listsValues() && len(given)%len(k.targets) == 0
	if !isWhole || slices.Equal(given, k.Question.Else) {
		return mistake, false
	}
	found = slices.ContainsFunc(k.values(given), func(value []int64) bool {
		start := k.someStart(value)
		return start != nil && !k.considers(start)
	})
	return Mistake{Code: WrongRange, Answer: given, Feedback: locale.T(
		"Try only the starts that the task allows, and none where the game is already over.",
		"Перебирайте только те начальные позиции, которые разрешены условием и в которых игра ещё не окончена.",
	)}, found
}

// otherNumbers returns the games with another goal or another given heap. Some
// such game gives almost any one answer, so only several answers can show it.
func (k *Key) otherNumbers() []*misreading {
	const farthest = 20
	var all []*misreading
	add := func(right, taken int64, change func(*rules.Task)) {
		if taken == right || taken < 0 {
			return
		}
		all = append(all, &misreading{
			code:   OtherNumbers,
			ofGame: true,
			change: func(t *rules.Task, _ *rules.Question) { change(t) },
			feedback: func(w wording.Words) string {
				return w.T("Your answers are those of the game with %d in place of %d.",
					"Такие ответы получаются, если вместо %[2]d взять %[1]d.", taken, right)
			},
		})
	}
	task := k.game.Task
	for i, rule := range task.End {
		if !isInequality(rule.If) || rule.If.Args[1].Op != expr.Number {
			continue
		}
		goal := rule.If.Args[1].Value
		for step := int64(-farthest); step <= farthest; step++ {
			changed := expr.Apply(rule.If.Op, rule.If.Args[0], expr.Num(goal+step))
			add(goal, goal+step, func(t *rules.Task) { t.End[i].If = changed })
		}
	}
	for i, heap := range task.Start {
		if heap.Value == nil || heap.Value.Op != expr.Number {
			continue
		}
		for size := int64(1); size <= farthest; size++ {
			add(heap.Value.Value, size, func(t *rules.Task) { t.Start[i].Value = expr.Num(size) })
		}
	}
	return all
}
