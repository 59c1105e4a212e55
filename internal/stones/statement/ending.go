package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file reads when the game ends. Most statements give the threshold twice, once for
// the end and once for the winner, and the two are compared.

// An ending is the condition that ends the game.
type ending struct {
	condition
	span  fault.Span
	rival *ending // the other threshold, where the statement gives two
}

// isThreshold reports whether the game ends when a quantity that follows the heaps passes a number.
func (e *ending) isThreshold() bool {
	if e == nil || e.of == nil {
		return false
	}
	return isOneOf(e.kind, "at-least", "at-most") && e.of.Op != expr.Abs
}

// readEnding reads when the game ends and who then wins.
func (r *reader) readEnding(game []item) {
	for _, it := range clauses(game, "end") {
		switch {
		case it.Has("stuck"):
			r.stuck = true
		case it.Has("while"):
			r.endWhile(it.Part("while").Part("state"))
		default:
			r.endAt(it.node)
		}
	}
	verdicts := r.endByVerdicts(clauses(game, "verdict"))
	switch {
	case r.end != nil:
		r.task.End = []rules.Rule{{If: r.end.holds, Span: r.end.span}}
		r.warnOfEnd(game)
	case !r.stuck:
		r.refuseLack(firstSpan(game), noEnding())
	}
	r.readWinner(verdicts)
	if lose := r.task.Lose; r.stuck && len(lose) > 0 && lose[0].If.Op == expr.Number {
		r.refuse(lose[0].Span, contradiction()) // in the rules, a player with no move loses
	}
	for _, it := range clauses(game, "deemed") {
		if len(r.task.Lose) == 0 {
			r.refuse(it.span(), danglingRule())
		}
	}
}

// endByVerdicts reads what the sentences on the winner say of the end. It returns them,
// with an overshoot spelt out as two cases.
func (r *reader) endByVerdicts(said []item) (verdicts []item) {
	for _, it := range said {
		mover := it.Part("mover")
		alone := len(said) == 1 && r.end == nil && !r.stuck
		hasOwnCondition := it.Has("if") && !it.Part("if").Has("at-end")
		switch {
		case r.isOvershoot(it):
			if len(said) == 1 {
				r.warn(r.end.span, winnerUnsaid())
			}
			verdicts = append(verdicts, overshootCases(it)...)
			continue
		case mover.Has("state") && hasAny(it.node, "if", "else"):
			r.refuse(it.span(), unclear())
		case mover.Has("gathered") && r.direction() < 0:
			r.refuse(it.span(), unclear()) // these may be the player's own stones
		case mover.Has("state"):
			r.endAt(mover)
		case mover.Has("stuck"):
			r.stuck = true
		case r.stuck && mover != nil && !mover.Has("last"):
			r.refuse(it.span(), unknownPlayer()) // «он» may be the one who cannot move
		case alone && moverWins(it) && hasOwnCondition:
			r.endAt(it.Part("if")) // «как только камней 30 или больше, сделавший ход выигрывает»
		}
		verdicts = append(verdicts, it)
	}
	return verdicts
}

// isOvershoot reports whether a verdict such as «игрок, получивший 109 или более,
// проигрывает» names a second threshold, past the one that ends the game.
func (r *reader) isOvershoot(verdict item) bool {
	mover := verdict.Part("mover")
	losesByState := verdict.Has("lose") && mover.Has("state") && !mover.Has("last")
	if r.end == nil || !losesByState || hasAny(verdict.node, "if", "else") {
		return false
	}
	kind, limit := r.comparison(mover.Part("state"))
	return r.end.kind == "at-least" && kind == "at-least" && limit > r.end.limit
}

// overshootCases returns «кто получил больше 108, проигрывает» as «если больше 108,
// проигрывает» and «иначе выигрывает».
func overshootCases(verdict item) []item {
	condition := &node{Label: "if", Parts: verdict.Part("mover").Parts}
	parts := append([]*node{condition}, verdict.Parts...)
	verdict.node = &node{Label: verdict.Label, Tokens: verdict.Tokens, Parts: parts}
	otherwise := item{node: &node{Parts: []*node{{Label: "else"}, {Label: "win"}}}}
	return []item{verdict, otherwise}
}

// warnOfEnd warns where the end is taken more literally than its author may have meant.
func (r *reader) warnOfEnd(game []item) {
	end := r.end
	isWindow := end.holds.Op == expr.And && end.of != nil
	isExact := end.kind == "exactly" && end.limit > 0 && len(within(game, "stressed")) == 0
	if isWindow || isExact {
		r.warn(end.span, exactAssumed())
	}
	if end.vague && !end.plural {
		r.warn(end.span, sumAssumed())
	}
}

// endWhile reads «игра идёт, пока в куче меньше 30 камней».
func (r *reader) endWhile(state *node) {
	c := r.state(state, nil)
	switch {
	case state.Part("place").Kind() == "any":
		r.refuse(state.Span(), whichHeap())
		return
	case c.kind == "at-most" && r.direction() > 0:
		c.kind = "at-least"
		c.limit++
	case c.kind == "at-least" && r.direction() < 0:
		c.kind = "at-most"
		c.limit--
	default:
		r.refuse(state.Span(), unclear())
		return
	}
	c.holds = c.compare(c.of)
	r.restate(&ending{condition: c, span: state.Span()})
}

// compare returns the comparison of a condition, made of another quantity.
func (c condition) compare(of *expr.Expr) *expr.Expr {
	return expr.Apply(comparisons[c.kind], of, expr.Num(c.limit))
}

// endAt reads the states in a clause. They say the same in other words, unless «или» joins them.
func (r *reader) endAt(clause *node) {
	states := clause.All("state")
	if !clause.Has("or-else") {
		for _, state := range states {
			r.restate(&ending{condition: r.state(state, nil), span: state.Span()})
		}
		return
	}
	var either ending
	for _, state := range states {
		c := r.state(state, nil)
		if c.vague && !c.plural {
			r.warn(state.Span(), sumAssumed())
		}
		either.holds = expr.Chain(expr.Or, either.holds, c.holds)
		either.span = either.span.Join(state.Span())
	}
	r.restate(&either)
}

// restate records the end, or compares it with what was said before.
func (r *reader) restate(again *ending) {
	end := r.end
	if end == nil {
		r.end = again
		return
	}
	end.belowZero = end.belowZero || again.belowZero
	if end.holds.String() == again.holds.String() {
		end.vague = end.vague && again.vague
		end.plural = end.plural || again.plural
		return
	}
	stressed := end.kind != "exactly" && strings.Contains(folded(r.quote(again.span)), "ровно")
	if stressed || !end.isComparable(again) {
		r.refuse(again.span, twoEndings())
		return
	}
	otherKind := end.kind != again.kind
	widens := end.kind == "exactly" && otherKind && end.limit == again.limit // «40», then «40 или больше»
	switch {
	case widens && again.of != nil:
		end.kind, end.holds = again.kind, again.holds
	case otherKind && end.kind != "exactly" && r.onlyOpposes(again, end):
		r.warn(again.span, endAgainstMoves())
	case otherKind && again.kind != "exactly" && r.onlyOpposes(end, again):
		r.warn(end.span, endAgainstMoves())
		r.end = again
		return
	case otherKind && again.kind != "exactly":
		r.refuse(again.span, twoEndings())
		return
	case end.limit != again.limit:
		end.rival = again
		r.warn(again.span, thresholdsDiffer(end.limit, again.limit))
	}
	if end.vague && !again.vague && again.of != nil {
		end.of = again.of
		end.vague = false
		end.holds = end.compare(again.of)
	}
}

// isComparable reports whether two endings compare what may be one quantity with a number.
func (e *ending) isComparable(other *ending) bool {
	if e.kind == "" || other.kind == "" {
		return false
	}
	if e.vague || other.vague {
		return true
	}
	return e.of == nil || other.of == nil || e.of.String() == other.of.String()
}

// onlyOpposes reports whether every move leads away from one threshold, but not from another.
func (r *reader) onlyOpposes(one, other *ending) bool {
	opposes := func(e *ending) bool {
		if e.kind == "at-least" {
			return r.direction() < 0
		}
		return e.kind == "at-most" && r.direction() > 0
	}
	return opposes(one) && !opposes(other)
}

func firstRule(list []rules.Rule) fault.Span {
	if len(list) == 0 {
		return fault.Span{}
	}
	return list[0].Span
}

// neverEnds reports whether one heap is to be emptied, but no move can take its last stones.
func (r *reader) neverEnds() bool {
	if len(r.heaps) != 1 || r.end == nil || r.task.AllowNegative {
		return false
	}
	if r.end.limit != 0 || !isOneOf(r.end.kind, "exactly", "at-most") {
		return false
	}
	return !slices.ContainsFunc(r.task.Moves, func(m rules.Move) bool {
		takesAtMostHalf := m.For != nil && m.Change == rules.Subtract && m.For.To.Op == expr.Div
		return !takesAtMostHalf && m.Change != rules.Add && m.Change != rules.Multiply
	})
}
