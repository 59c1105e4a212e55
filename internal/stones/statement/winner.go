package statement

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file reads who wins a game that has ended. The rules name only the endings that
// lose for whoever makes them.

// cases are the verdicts of a task, by when they hold. Any may be nil.
type cases struct {
	always    *item
	when      *item // «если камней не больше 60, побеждает…»
	otherwise *item
}

// readWinner finds the endings that lose for whoever makes them.
func (r *reader) readWinner(verdicts []item) {
	c := r.sortVerdicts(verdicts)
	switch {
	case len(verdicts) == 0:
		r.warn(firstRule(r.task.End), winnerUnsaid())
	case c.when != nil:
		if !r.onlyRestatesEnd(c) {
			r.readCases(c)
		}
	case c.otherwise != nil:
		r.refuse(c.otherwise.span(), danglingRule())
	case c.always != nil && !moverWins(*c.always):
		if !hasAny(c.always.Part("mover"), "last", "state") {
			r.refuse(c.always.span(), danglingRule())
		}
		r.task.Lose = []rules.Rule{{If: expr.Num(1), Span: c.always.span()}}
	}
}

// sortVerdicts sorts the verdicts by when they hold, and refuses those that disagree.
func (r *reader) sortVerdicts(verdicts []item) (c cases) {
	for i := range verdicts {
		it := &verdicts[i]
		slot := &c.always
		if it.Has("if") {
			slot = &c.when
		} else if it.Has("else") {
			slot = &c.otherwise
		}
		lacksCase := it.Has("opponent") && slot == &c.always
		lacksOpponent := it.Has("deemed") && !it.Has("opponent")
		if lacksCase || lacksOpponent {
			r.refuse(it.span(), danglingRule())
		}
		earlier := *slot
		switch {
		case it.Part("mover").Has("stuck"):
			if it.Has("win") || slot != &c.always {
				r.refuse(it.span(), unclear())
			}
		case earlier == nil, moverWins(*earlier) == moverWins(*it) && (slot != &c.when || r.sameCase(*earlier, *it)):
			*slot = it
		default:
			if slot != &c.when || !r.oppositeCases(*earlier, *it) {
				r.refuse(it.span(), contradiction())
			}
			c.otherwise = it
		}
	}
	return c
}

// onlyRestatesEnd reports whether the one verdict is «если камней не меньше 30, сделавший
// ход выигрывает», with the very condition that ends the game.
func (r *reader) onlyRestatesEnd(c cases) bool {
	alone := c.always == nil && c.otherwise == nil
	if !alone || !moverWins(*c.when) || r.end == nil {
		return false
	}
	return strict(r.caseOf(*c.when)).String() == strict(r.end.condition).String()
}

func moverWins(verdict item) bool { return verdict.Has("lose") == verdict.Has("opponent") }

// caseOf returns the condition under which a verdict holds.
func (r *reader) caseOf(verdict item) condition {
	n := verdict.Part("if")
	if n.Has("state") {
		n = n.Part("state")
	}
	c := r.state(n, nil)
	endHasMeasure := r.end != nil && r.end.of != nil
	if c.vague && endHasMeasure && r.end.of.String() != c.of.String() {
		r.refuse(n.Span(), whichHeap())
	} else if c.vague && !c.plural {
		r.warn(n.Span(), sumAssumed())
	}
	return c
}

func (r *reader) sameCase(a, b item) bool {
	return r.caseOf(a).holds.String() == r.caseOf(b).holds.String()
}

// oppositeCases reports whether «если не более 112» and «если больше 112» cover all endings.
func (r *reader) oppositeCases(a, b item) bool {
	first, second := r.caseOf(a), r.caseOf(b)
	return moverWins(a) != moverWins(b) && negated(first).String() == strict(second).String()
}

// readCases reads a winner who depends on the final position.
func (r *reader) readCases(all cases) {
	when := *all.when
	c := r.caseOf(when)
	rest := cmp.Or(all.otherwise, all.always)
	// «Иначе соперник» after a loss would make the opponent win either way.
	bareOtherwise := all.otherwise != nil && !hasAny(all.otherwise.node, "win", "lose")
	switch {
	case rest == nil || moverWins(*rest) == moverWins(when):
		r.refuse(when.span(), otherCaseUnsaid())
	case r.mayEndEarly(all, c):
		r.refuse(when.span(), unclear())
	case all.always != nil && !moverWins(*all.always), bareOtherwise && when.Has("lose"):
		r.refuse(when.span(), contradiction())
	}
	lose := c.holds
	if moverWins(when) {
		lose = negated(c)
	}
	r.task.Lose = []rules.Rule{{If: lose, Span: when.span()}}
	if r.end == nil || r.end.kind != "at-least" {
		return
	}
	neverHolds := c.kind == "at-most" && c.limit < r.end.limit
	alwaysHolds := c.kind == "at-least" && c.limit <= r.end.limit
	if neverHolds || alwaysHolds {
		r.warn(when.span(), overshootBelowEnd(r.end.limit))
	}
}

// mayEndEarly reports whether a case may be a further way to end the game, rather than a
// kind of ending.
func (r *reader) mayEndEarly(all cases, c condition) bool {
	if r.end != nil && r.end.kind == "exactly" && c.kind != "" {
		return true
	}
	condition := all.when.Part("if")
	losesOnAnyMove := all.when.Has("lose") && contains(condition, "after-a-move")
	standsApart := all.otherwise == nil || losesOnAnyMove
	return standsApart && !condition.Has("at-end") && !r.impliesEnd(c)
}

// impliesEnd reports whether the game is over wherever a condition holds.
func (r *reader) impliesEnd(c condition) bool {
	end := r.end
	if end == nil || end.of == nil || c.of == nil {
		return false
	}
	if end.of.String() != c.of.String() || c.kind != end.kind {
		return false
	}
	if c.kind == "at-least" {
		return c.limit >= end.limit
	}
	return c.kind == "at-most" && c.limit <= end.limit
}

// strict writes «не менее 113» as "> 112", the way negated does.
func strict(c condition) *expr.Expr {
	switch {
	case c.of == nil:
	case c.kind == "at-least":
		return expr.Apply(expr.Greater, c.of, expr.Num(c.limit-1))
	case c.kind == "at-most":
		return expr.Apply(expr.Less, c.of, expr.Num(c.limit+1))
	}
	return c.holds
}

// negated returns the opposite of a condition, in the form that a person would write.
func negated(c condition) *expr.Expr {
	e := c.holds
	switch {
	case c.kind == "at-least" && c.of != nil:
		return expr.Apply(expr.Less, c.of, expr.Num(c.limit))
	case c.kind == "at-most" && c.of != nil:
		return expr.Apply(expr.Greater, c.of, expr.Num(c.limit))
	case e.Op == expr.Equal && e.Args[0].Op == expr.Mod && e.Args[0].Args[1].Value == 2:
		return expr.Apply(expr.Equal, e.Args[0], expr.Num(1-e.Args[1].Value))
	case e.Op == expr.Equal:
		return expr.Apply(expr.NotEqual, e.Args...)
	case e.Op == expr.NotEqual:
		return expr.Apply(expr.Equal, e.Args...)
	}
	return expr.Apply(expr.Not, e)
}

// counting reads that whoever wins by the opponent's losing move makes no move for it.
// Any state that the words name must be the one that loses.
func (r *reader) counting(items []item) (counting rules.Counting) {
	for _, it := range clauses(items, "counting") {
		counting = rules.Own
		if len(r.task.Lose) == 0 {
			r.refuse(it.span(), contradiction())
		} else if state := it.Part("state"); state != nil {
			if strict(r.state(state, nil)).String() != r.task.Lose[0].If.String() {
				r.refuse(it.span(), contradiction())
			}
		}
	}
	return counting
}

// mayEndInStalemate reports whether a player can be left with no move, in a game whose text
// names only another way to win. Nobody has won such a game.
func (r *reader) mayEndInStalemate() bool {
	if len(r.task.Refusals) > 0 || r.stuck {
		return false
	}
	if r.canAlwaysAdd() || !r.task.CanGetStuck() {
		return false
	}
	if r.direction() <= 0 || r.mayStartEmpty() {
		return true
	}
	// Heaps that only grow are never all empty, though no move could be made from there.
	reachable := *r.task
	empty := expr.Apply(expr.Equal, expr.Chain(expr.Add, r.variables()...), expr.Num(0))
	reachable.End = append(slices.Clone(r.task.End), rules.Rule{If: empty})
	return reachable.CanGetStuck()
}

// canAlwaysAdd reports whether the game has a move that adds a number and that nothing forbids.
func (r *reader) canAlwaysAdd() bool {
	if len(r.task.Keep) > 0 || len(r.task.NoRepeat) > 0 {
		return false
	}
	return slices.ContainsFunc(r.task.Moves, func(m rules.Move) bool {
		addsNumber := m.Change == rules.Add && m.By.Op == expr.Number
		return addsNumber && m.If == nil && m.Once == rules.Always
	})
}

// mayStartEmpty reports whether the heaps of some start may hold nothing at all.
func (r *reader) mayStartEmpty() bool {
	setups := []rules.Setup{r.task.SetupOf(nil)}
	for i := range r.task.Questions {
		setups = append(setups, r.task.SetupOf(&r.task.Questions[i]))
	}
	return slices.ContainsFunc(setups, func(setup rules.Setup) bool {
		least := map[string]*expr.Expr{}
		for _, u := range setup.Unknowns {
			least[u.Name] = expr.Num(u.Lo)
		}
		return !slices.ContainsFunc(setup.Start, func(v rules.Variable) bool {
			return v.Value == nil || holdsAt(expr.Apply(expr.Greater, v.Value, expr.Num(0)), least)
		})
	})
}
