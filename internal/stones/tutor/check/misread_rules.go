package check

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A misreader collects the misreadings of a game's rules.
type misreader struct {
	*Key
	task *rules.Task
	all  []*misreading
}

// misreadRules returns the usual misreadings of the game. A rule that few tasks
// have is likelier to be missed than the threshold that all have, so it comes first.
func (k *Key) misreadRules() []*misreading {
	r := &misreader{Key: k, task: k.game.Task}
	r.ignoredSetup()
	r.ignoredRules()
	r.ignoredClauses()
	r.roundings()
	r.thresholds()
	return r.all
}

// add records the misreading that change makes of copies of the task and question.
func (r *misreader) add(code Code, change func(*rules.Task, *rules.Question), feedback func(wording.Words) string) {
	if len(r.all) < maxMisreadings {
		r.all = append(r.all, &misreading{code: code, change: change, ofGame: true, feedback: feedback})
	}
}

// replace returns e with change applied to its parts, outermost first. What
// change replaces is not looked into.
func replace(e *expr.Expr, change func(*expr.Expr) *expr.Expr) *expr.Expr {
	if e == nil || len(e.Args) == 0 {
		return e
	}
	if changed := change(e); changed != e {
		return changed
	}
	args := make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = replace(arg, change)
	}
	return expr.Apply(e.Op, args...)
}

func isInequality(e *expr.Expr) bool { return expr.Less <= e.Op && e.Op <= expr.GreaterEq }

// otherStrictness exchanges > with ≥, and < with ≤.
func otherStrictness(e *expr.Expr) *expr.Expr {
	if !isInequality(e) {
		return e
	}
	other := map[expr.Op]expr.Op{
		expr.Less:      expr.LessEq,
		expr.LessEq:    expr.Less,
		expr.Greater:   expr.GreaterEq,
		expr.GreaterEq: expr.Greater,
	}
	return expr.Apply(other[e.Op], e.Args...)
}

// thresholds misreads the inequalities of the end, of the losing end and of the
// supply: those of one kind together, and then each alone.
func (r *misreader) thresholds() {
	for kind, group := range [][]rules.Rule{r.task.End, r.task.Lose, r.task.Keep} {
		var found []*expr.Expr
		for _, rule := range group {
			rule.If.Walk(func(part *expr.Expr) {
				if isInequality(part) {
					found = append(found, part)
				}
			})
		}
		misread := func(chosen []*expr.Expr) {
			r.add(Threshold, func(t *rules.Task, _ *rules.Question) {
				own := [][]rules.Rule{t.End, t.Lose, t.Keep}[kind]
				for i := range own {
					own[i].If = replace(own[i].If, func(part *expr.Expr) *expr.Expr {
						if slices.Contains(chosen, part) {
							return otherStrictness(part)
						}
						return part
					})
				}
			}, func(w wording.Words) string { return thresholdFeedback(w, chosen[0]) })
		}
		if len(found) > 0 {
			misread(found)
		}
		if len(found) == 2 || len(found) == 3 {
			for i := range found {
				misread(found[i : i+1])
			}
		}
	}
}

func thresholdFeedback(w wording.Words, right *expr.Expr) string {
	equality := w.T("equality counts too", "равенство тоже подходит")
	if right.Op == expr.Less || right.Op == expr.Greater {
		equality = w.T("equality is not enough", "равенства недостаточно")
	}
	return w.T("The task says %s, not %s: %s.", "По условию %s, а не %s: %s.", w.Formula(right), w.Formula(otherStrictness(right)), equality)
}

// otherRounding turns a // b into (a + b - 1) // b, and back.
func otherRounding(e *expr.Expr) *expr.Expr {
	if e.Op != expr.Div {
		return e
	}
	top, bottom := e.Args[0], e.Args[1]
	divisor, isConstant := bottom.Constant()
	addsNumber := top.Op == expr.Add && top.Args[1].Op == expr.Number
	if isConstant && addsNumber && top.Args[1].Value == divisor-1 {
		return expr.Apply(expr.Div, top.Args[0], bottom)
	}
	return expr.Apply(expr.Div, expr.Apply(expr.Sub, expr.Apply(expr.Add, top, bottom), expr.Num(1)), bottom)
}

// roundedOtherwise returns a move with its divisions rounded the other way.
func roundedOtherwise(m rules.Move) rules.Move {
	switch m.Change {
	case rules.Divide:
		m.Change = rules.DivideUp
	case rules.DivideUp:
		m.Change = rules.Divide
	}
	m.By = replace(m.By, otherRounding)
	m.Sets = slices.Clone(m.Sets)
	for i, set := range m.Sets {
		m.Sets[i].Value = replace(set.Value, otherRounding)
	}
	if m.For != nil {
		m.For = &rules.Loop{Name: m.For.Name, From: m.For.From, To: replace(m.For.To, otherRounding)}
	}
	return m
}

func (r *misreader) roundings() {
	r.misreadMoves(Rounding, roundedOtherwise, func(w wording.Words, m rules.Move) string {
		return w.T("Mind which way the division rounds. The move is: %s.", "Проверьте, в какую сторону округляется деление. Ход такой: %s.", w.MoveRule(m))
	})
}

// misreadMoves misreads each move that change changes, and then all of them at once.
func (r *misreader) misreadMoves(
	code Code,
	change func(rules.Move) rules.Move,
	feedback func(wording.Words, rules.Move) string,
) {
	var changed []int
	misread := func(indexes ...int) {
		r.add(code, func(t *rules.Task, _ *rules.Question) {
			for _, i := range indexes {
				t.Moves[i] = change(t.Moves[i])
			}
		}, func(w wording.Words) string { return feedback(w, r.task.Moves[indexes[0]]) })
	}
	for i, m := range r.task.Moves {
		if change(m).String() != m.String() {
			changed = append(changed, i)
			misread(i)
		}
	}
	if len(changed) > 1 {
		misread(changed...)
	}
}

// ignoredRules leaves out each rule that limits play from afar.
func (r *misreader) ignoredRules() {
	ignore := func(change func(*rules.Task), en, ru string, condition *expr.Expr) {
		changeTask := func(t *rules.Task, _ *rules.Question) { change(t) }
		r.add(IgnoredRule, changeTask, func(w wording.Words) string {
			if condition == nil {
				return w.T(en, ru)
			}
			return w.T(en, ru, w.Formula(condition))
		})
	}
	for i, rule := range r.task.Lose {
		drop := func(t *rules.Task) { t.Lose = slices.Delete(t.Lose, i, i+1) }
		if _, always := rule.If.Constant(); always {
			ignore(drop, "In this game whoever makes the last move loses.", "В этой игре сделавший последний ход проигрывает.", nil)
		} else {
			ignore(drop, "Not every ending wins: whoever ends the game with %s loses.", "Не всякий последний ход выигрывает: если после него %s, сделавший его проигрывает.", rule.If)
		}
	}
	for i, rule := range r.task.Keep {
		ignore(func(t *rules.Task) { t.Keep = slices.Delete(t.Keep, i, i+1) },
			"A move is allowed only if %s after it.", "Ход разрешён, только если после него %s.", rule.If)
	}
	for i, rule := range r.task.NoRepeat {
		drop := func(t *rules.Task) { t.NoRepeat = slices.Delete(t.NoRepeat, i, i+1) }
		if rule.Own {
			ignore(drop, "A player may not repeat their own previous move, so a position must remember it.",
				"Нельзя повторять свой предыдущий ход, поэтому вместе с позицией нужно помнить и его.", nil)
		} else {
			ignore(drop, "The opponent's last move may not be repeated, so a position must remember it.",
				"Нельзя повторять последний ход соперника, поэтому вместе с позицией нужно помнить и его.", nil)
		}
	}
}

// ignoredClauses leaves out what limits a move, and the pass.
func (r *misreader) ignoredClauses() {
	limited := func(w wording.Words, m rules.Move) string {
		return w.T("This move has a restriction: %s.", "У этого хода есть ограничение: %s.", w.MoveRule(m))
	}
	r.misreadMoves(IgnoredRule, func(m rules.Move) rules.Move { m.If = nil; return m }, limited)
	r.misreadMoves(IgnoredRule, func(m rules.Move) rules.Move { m.Once = rules.Always; return m }, limited)
	r.misreadMoves(IgnoredRule, func(m rules.Move) rules.Move { m.On = ""; return m }, limited)
	for i, m := range r.task.Moves {
		if m.Pass {
			change := func(t *rules.Task, _ *rules.Question) { t.Moves = slices.Delete(t.Moves, i, i+1) }
			r.add(IgnoredRule, change, func(w wording.Words) string {
				return w.T("A player may also %s.", "Игрок может ещё и %s.", w.MoveRule(m))
			})
		}
	}
}

// ignoredSetup leaves out what limits the starts, and the question's own start.
func (r *misreader) ignoredSetup() {
	if given := expr.Chain(expr.And, rules.Conditions(r.game.Setup.Given)...); given != nil {
		change := func(t *rules.Task, q *rules.Question) { t.Given, q.Given = nil, nil }
		r.add(IgnoredRule, change, func(w wording.Words) string {
			return w.T("Only the starts where %s count.", "Рассматриваются только начальные позиции, где %s.", w.Formula(given))
		})
	}
	if own := r.Question.Start; own != nil {
		change := func(_ *rules.Task, q *rules.Question) { q.Start = nil }
		r.add(IgnoredRule, change, func(w wording.Words) string {
			return w.T("This question has a start of its own: %s.", "В этом вопросе своя начальная позиция: %s.", w.Setup(rules.Setup{Start: own}))
		})
	}
	if r.game.Lose != nil {
		counting := r.game.Setup.Counting
		countOtherwise := func(_ *rules.Task, q *rules.Question) { q.Counting = rules.Deemed + rules.Own - counting }
		r.add(IgnoredRule, countOtherwise, func(w wording.Words) string {
			return w.T("Mind how the moves are counted here: %s.", "Обратите внимание, как здесь считаются ходы: %s.",
				w.Setup(rules.Setup{Counting: counting}))
		})
	}
}
