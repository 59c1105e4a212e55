package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// An ending is the condition that ends the game.
type ending struct {
	condition
	span  fault.Span
	rival *ending // the other threshold, where the statement gives two
}

// readEnding reads when the game ends and who then wins. Most statements give the
// threshold twice, once for the end and once for the winner.
func (r *reader) readEnding(game []item) {
	stuck := false
	for _, it := range clauses(game, "end") {
		if stuck = stuck || it.Has("stuck"); it.Has("stuck") {
			continue
		}
		if while := it.Part("while"); while != nil {
			r.endWhile(while.Part("state"))
		} else {
			r.endAt(it.node)
		}
	}
	verdicts := clauses(game, "verdict")
	for i, it := range verdicts {
		if mover := it.Part("mover"); r.isOvershoot(it) {
			if len(clauses(game, "verdict")) == 1 {
				r.warn(r.end.span, winnerUnsaid())
			}
			verdicts[i].node = &node{Label: it.Label, Tokens: it.Tokens, Parts: append([]*node{{Label: "if", Parts: mover.Parts}}, it.Parts...)}
			verdicts = append(verdicts, item{node: &node{Parts: []*node{{Label: "else"}, {Label: "win"}}}})
		} else if mover.Has("state") && (it.Has("if") || it.Has("else")) {
			r.refuse(it.span(), unclear())
		} else if mover.Has("gathered") && r.direction() < 0 {
			r.refuse(it.span(), unclear()) // these may be the player's own stones
		} else if mover.Has("state") {
			r.endAt(mover)
		} else if mover.Has("stuck") {
			stuck = true
		} else if stuck && mover != nil && !mover.Has("last") {
			r.refuse(it.span(), unknownPlayer()) // «он» may be the one who cannot move
		} else if len(verdicts) == 1 && r.end == nil && !stuck && moverWins(it) && !it.Part("if").Has("at-end") {
			r.endAt(it.Part("if")) // «как только камней 30 или больше, сделавший ход выигрывает»
		}
	}
	switch {
	case r.end != nil:
		r.task.End = []rules.Rule{{If: r.end.holds, Span: r.end.span}}
		if r.end.holds.Op == expr.And && r.end.of != nil {
			r.warn(r.end.span, exactAssumed())
		}
		if r.end.kind == "exactly" && r.end.limit > 0 && !slices.ContainsFunc(game, func(it item) bool { return contains(it.node, "stressed") }) {
			r.warn(r.end.span, exactAssumed())
		}
		if r.end.vague && !r.end.plural {
			r.warn(r.end.span, sumAssumed())
		}
	case !stuck:
		r.refuseLack(firstSpan(game), noEnding())
	}
	r.readWinner(verdicts)
	if lose := r.task.Lose; stuck && len(lose) > 0 && lose[0].If.Op == expr.Number {
		r.refuse(lose[0].Span, contradiction()) // in the rules, a player with no move loses
	}
	for _, it := range clauses(game, "deemed") {
		if len(r.task.Lose) == 0 {
			r.refuse(it.span(), danglingRule())
		}
	}
}

// isOvershoot reports whether a verdict such as «игрок, получивший 109 или более,
// проигрывает» names a second threshold, past the one that ends the game.
func (r *reader) isOvershoot(verdict item) bool {
	mover := verdict.Part("mover")
	if r.end == nil || r.end.kind != "at-least" || !verdict.Has("lose") || !mover.Has("state") || mover.Has("last") || verdict.Has("if") || verdict.Has("else") {
		return false
	}
	kind, limit := r.comparison(mover.Part("state"))
	return kind == "at-least" && limit > r.end.limit
}

// endWhile reads «игра идёт, пока в куче меньше 30 камней».
func (r *reader) endWhile(state *node) {
	c := r.state(state, nil)
	switch {
	case state.Part("place").Kind() == "any":
		r.refuse(state.Span(), whichHeap())
		return
	case c.kind == "at-most" && r.direction() > 0:
		c.kind, c.limit = "at-least", c.limit+1
	case c.kind == "at-least" && r.direction() < 0:
		c.kind, c.limit = "at-most", c.limit-1
	default:
		r.refuse(state.Span(), unclear())
		return
	}
	c.holds = c.compare(c.of)
	r.restate(&ending{condition: c, span: state.Span()})
}

func (c condition) compare(of *expr.Expr) *expr.Expr {
	return expr.Apply(comparisons[c.kind], of, expr.Num(c.limit))
}

func (r *reader) endAt(clause *node) {
	for _, state := range clause.All("state") {
		r.restate(&ending{condition: r.state(state, nil), span: state.Span()})
	}
}

// restate records the end, or compares it with what was said before.
func (r *reader) restate(again *ending) {
	end := r.end
	if end == nil {
		r.end = again
		return
	}
	if end.holds.String() == again.holds.String() {
		end.vague, end.plural = end.vague && again.vague, end.plural || again.plural
		return
	}
	sameMeasure := end.vague || again.vague || end.of == nil || again.of == nil || end.of.String() == again.of.String()
	switch {
	case end.kind == "" || again.kind == "" || !sameMeasure, end.kind != "exactly" && strings.Contains(folded(r.quote(again.span)), "ровно"):
		r.refuse(again.span, twoEndings())
		return
	case end.kind == "exactly" && again.kind != "exactly" && end.limit == again.limit && again.of != nil:
		end.kind, end.holds = again.kind, again.holds
	case end.kind != again.kind && r.opposesMoves(*again) && !r.opposesMoves(*end) && end.kind != "exactly":
		r.warn(again.span, endAgainstMoves())
	case end.kind != again.kind && r.opposesMoves(*end) && !r.opposesMoves(*again) && again.kind != "exactly":
		r.warn(end.span, endAgainstMoves())
		r.end = again
		return
	case end.kind != again.kind && again.kind != "exactly":
		r.refuse(again.span, twoEndings())
		return
	case end.limit != again.limit:
		end.rival = again
		r.warn(again.span, thresholdsDiffer(end.limit, again.limit))
	}
	if end.vague && !again.vague && again.of != nil {
		end.of, end.vague, end.holds = again.of, false, end.compare(again.of)
	}
}

// opposesMoves reports whether every move leads away from a threshold.
func (r *reader) opposesMoves(end ending) bool {
	return end.kind == "at-least" && r.direction() < 0 || end.kind == "at-most" && r.direction() > 0
}

// readWinner finds the endings that lose for whoever makes them.
func (r *reader) readWinner(verdicts []item) {
	var always, when, otherwise *item
	for i := range verdicts {
		it := &verdicts[i]
		slot := &always
		if it.Has("if") {
			slot = &when
		} else if it.Has("else") {
			slot = &otherwise
		}
		if it.Has("opponent") && slot == &always || it.Has("deemed") && !it.Has("opponent") {
			r.refuse(it.span(), danglingRule())
		}
		if it.Part("mover").Has("stuck") {
			if it.Has("win") || slot != &always {
				r.refuse(it.span(), unclear())
			}
			continue
		}
		if *slot != nil && (moverWins(**slot) != moverWins(*it) || slot == &when && !r.sameCase(*when, *it)) {
			if slot != &when || !r.oppositeCases(*when, *it) {
				r.refuse(it.span(), contradiction())
			}
			otherwise = it
			continue
		}
		*slot = it
	}
	switch {
	case len(verdicts) == 0:
		r.warn(firstRule(r.task.End), winnerUnsaid())
	case when != nil && always == nil && otherwise == nil && moverWins(*when) && r.end != nil && strict(r.caseOf(*when)).String() == strict(r.end.condition).String():
	case when != nil:
		r.readCases(always, *when, otherwise)
	case otherwise != nil:
		r.refuse(otherwise.span(), danglingRule())
	case always != nil && !moverWins(*always):
		if !always.Part("mover").Has("last") && !always.Part("mover").Has("state") {
			r.refuse(always.span(), danglingRule())
		}
		r.task.Lose = []rules.Rule{{If: expr.Num(1), Span: always.span()}}
	}
}

func moverWins(verdict item) bool { return verdict.Has("lose") == verdict.Has("opponent") }

func (r *reader) caseOf(verdict item) condition {
	n := verdict.Part("if")
	if n.Has("state") {
		n = n.Part("state")
	}
	c := r.state(n, nil)
	if c.vague && r.end != nil && r.end.of != nil && r.end.of.String() != c.of.String() {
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
func (r *reader) readCases(always *item, when item, otherwise *item) {
	c := r.caseOf(when)
	rest := otherwise
	if rest == nil {
		rest = always
	}
	switch {
	case rest == nil || moverWins(*rest) == moverWins(when):
		r.refuse(when.span(), otherCaseUnsaid())
	case (otherwise == nil || when.Has("lose") && contains(when.Part("if"), "after-a-move")) && !when.Part("if").Has("at-end") && !r.impliesEnd(c),
		r.end != nil && r.end.kind == "exactly" && c.kind != "":
		r.refuse(when.span(), unclear()) // it may end the game early
	case always != nil && !moverWins(*always), otherwise != nil && !otherwise.Has("win") && !otherwise.Has("lose") && when.Has("lose"):
		r.refuse(when.span(), contradiction())
	}
	lose := c.holds
	if moverWins(when) {
		lose = negated(c)
	}
	r.task.Lose = []rules.Rule{{If: lose, Span: when.span()}}
	if end := r.end; end != nil && end.kind == "at-least" && (c.kind == "at-most" && c.limit < end.limit || c.kind == "at-least" && c.limit <= end.limit) {
		r.warn(when.span(), overshootBelowEnd(end.limit))
	}
}

func (r *reader) impliesEnd(c condition) bool {
	end := r.end
	return end != nil && end.of != nil && c.of != nil && end.of.String() == c.of.String() && c.kind == end.kind &&
		(c.kind == "at-least" && c.limit >= end.limit || c.kind == "at-most" && c.limit <= end.limit)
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

func negated(c condition) *expr.Expr {
	switch e := c.holds; {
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
	return expr.Apply(expr.Not, c.holds)
}

func firstSpan(items []item) fault.Span {
	for _, it := range items {
		if !it.isDivider() {
			return it.sentence
		}
	}
	return fault.Span{}
}

func firstRule(list []rules.Rule) fault.Span {
	if len(list) == 0 {
		return fault.Span{}
	}
	return list[0].Span
}

// counting reads that whoever wins by the opponent's losing move makes no move for it.
func (r *reader) counting(items []item) (counting rules.Counting) {
	for _, it := range clauses(items, "counting") {
		limit, _ := number(it.node, "n")
		if firstRule(r.task.Lose) == (fault.Span{}) || r.task.Lose[0].If.String() != expr.Apply(expr.Greater, expr.Var("a"), expr.Num(limit)).String() {
			r.refuse(it.span(), contradiction())
		}
		counting = rules.Own
	}
	return counting
}
