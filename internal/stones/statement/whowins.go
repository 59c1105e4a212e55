package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file reads the questions about given starts: who wins, with what first move, and how soon.

// continuesWhoWins reports whether a clause such as «Каким должен быть первый ход?» only
// goes on with the question of who wins in the items before it.
func continuesWhoWins(it item, before []item) bool {
	if contains(it.node, "from", "start", "bound") || it.Has("amount") {
		return false
	}
	for _, earlier := range slices.Backward(before[max(0, len(before)-maxRunTogether):]) {
		if earlier.Label == "who-wins" {
			return !it.Has("winner") || !earlier.Has("winner") || contains(it.node, "code", "choice")
		}
		if !isOneOf(earlier.Label, "remark", "essay") {
			break
		}
	}
	return false
}

// readWhoWins reads a question about given starts. The answer to «кто выигрывает» always
// comes with the first moves and the number of moves, so asking for those adds nothing.
func (r *reader) readWhoWins(q *rules.Question, text question, asks []item) {
	for _, it := range clauses(text.items, "ask", "given", "more-conditions", "form") {
		if it.Label != "form" || !pieceOf(it).Orders || hasAny(it.node, "ascending", "descending") {
			r.refuse(it.span(), unsupportedAnswer())
		}
	}
	switch {
	case len(within(asks, "winner")) > 0:
		q.Pick = rules.Winner
	case len(within(asks, "amount")) > 0:
		q.Pick = rules.Amount
	case len(within(asks, "first-move")) > 0:
		q.Pick = rules.Winner
	default:
		q.Pick = rules.Length
	}
	r.checkCodes(within(asks, "code"))
	for _, mover := range within(asks, "mover") {
		// What the second player must do depends on the first move, and is no one number.
		if r.sideOf(mover) != rules.First && q.Pick != rules.Winner {
			r.refuse(mover.Span(), unsupportedAnswer())
		}
	}
	own := r.ownOpening(text, nil)
	listed := within(asks, "from")
	if len(listed) == 0 {
		q.Setup = r.setup(&own, &r.start)
		r.checkFixed(q)
		return
	}
	if own.isSet() || len(own.limits) > 0 {
		r.refuse(q.Span, contradiction())
	}
	for _, n := range listed {
		q.From = append(q.From, r.givenStart(n))
	}
	if q.Pick == rules.Amount && len(q.From) > 1 {
		r.refuse(q.Span, unsupportedAnswer())
	}
}

// checkCodes makes sure that «1, если выигрывает Петя, и 2, если Ваня» numbers the players
// as the answer does.
func (r *reader) checkCodes(codes []*node) {
	for _, code := range codes {
		n, _ := number(code, "n")
		if n != int64(r.sideOf(code.Part("who")))+1 {
			r.refuse(code.Span(), unsupportedAnswer())
		}
	}
}

// checkFixed refuses a question whose start is not given in numbers.
func (r *reader) checkFixed(q *rules.Question) {
	setup := r.task.SetupOf(q)
	unsaid := slices.ContainsFunc(setup.Start, func(v rules.Variable) bool { return v.Value == nil })
	if unsaid || slices.ContainsFunc(setup.Unknowns, rules.Unknown.IsOpen) {
		r.refuseLack(q.Span, startNotFixed())
	}
}

// givenStart reads one start of a list: a tuple, the size of the only heap, or a value of
// the only unknown.
func (r *reader) givenStart(n *node) (sizes []int64) {
	var values []*expr.Expr
	for _, term := range termsOf(n) {
		values = append(values, r.term(term))
	}
	if value, ok := number(n, "n"); ok {
		values = []*expr.Expr{expr.Num(value)}
		if names := r.start.unknowns(); len(names) == 1 && !n.Has("size") {
			values = r.start.with(names[0], value)[:len(r.heaps)]
		}
	}
	for _, value := range values {
		size, fixed := int64(0), false
		if value != nil {
			size, fixed = value.Constant()
		}
		if !fixed {
			r.refuse(n.Span(), startNotFixed())
		}
		sizes = append(sizes, size)
	}
	if len(sizes) != len(r.heaps) {
		r.refuse(n.Span(), noSuchHeap())
	}
	return sizes
}
