package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// An opening is what a task, or one question, says of the starting position.
type opening struct {
	values [maxHeaps]*expr.Expr
	span   fault.Span
	limits []limits
	given  []rules.Rule
	least  int64 // the fewest stones in any heap, if that is said
}

func (o *opening) isSet() bool {
	return slices.ContainsFunc(o.values[:], func(e *expr.Expr) bool { return e != nil })
}

// unknowns returns the names in the sizes of the heaps.
func (o *opening) unknowns() []string { return expr.Chain(expr.Add, o.values[:]...).Names() }

// with returns the sizes of the heaps at one value of an unknown.
func (o *opening) with(name string, value int64) []*expr.Expr {
	sizes := make([]*expr.Expr, len(o.values))
	for i, size := range o.values {
		if size != nil {
			sizes[i] = size.Substitute(map[string]*expr.Expr{name: expr.Num(value)})
		}
	}
	return sizes
}

// readStart reads the start that the questions share.
func (r *reader) readStart(game []item, questions []question) {
	setting := clauses(game, "players", "table", "start")
	for _, it := range setting {
		r.position(&r.start, it.node)
	}
	for _, it := range clauses(game, "bound") {
		r.bound(&r.start, it.node, "")
	}
	for _, it := range setting {
		for _, bound := range it.All("bound") {
			r.bound(&r.start, bound, "")
		}
	}
	needsStart := len(questions) == 0 || slices.ContainsFunc(questions, func(q question) bool {
		return len(clauses(q.items, "who-wins")) == 0 || len(within(q.items, "from", "start")) == 0
	})
	lacksUnknown := !r.start.isSet() && len(r.endUnknowns()) == 0
	if needsStart && lacksUnknown && len(r.heaps) == 1 {
		r.assumeOneHeap()
	}
	if names := r.start.unknowns(); len(names) == 1 && len(within(setting, "zero-too")) > 0 {
		r.start.fromZero(names[0])
	}
	r.task.Setup = r.setup(&r.start, nil)
	if r.task.Start != nil {
		return
	}
	for _, name := range r.heaps {
		r.task.Start = append(r.task.Start, rules.Variable{Name: name, Free: r.board})
	}
	if len(questions) == 0 {
		r.refuseLack(firstSpan(game), noStart())
	}
}

// assumeOneHeap takes the start to be a heap of S, or of the one unknown that has a range.
func (r *reader) assumeOneHeap() {
	name := "S"
	if len(r.start.limits) == 1 {
		name = r.start.limits[0].name
	} else {
		r.warn(firstRule(r.task.End), startUnsaid())
	}
	r.start.values[0] = expr.Var(name)
}

// endUnknowns returns the unknowns in the condition that ends the game.
func (r *reader) endUnknowns() []string {
	if r.end == nil {
		return nil
	}
	return slices.DeleteFunc(r.end.holds.Names(), func(name string) bool { return slices.Contains(r.heaps, name) })
}

// position reads the sizes of the heaps.
func (r *reader) position(o *opening, n *node) {
	if least, ok := number(n, "least"); ok {
		o.least = least
	}
	if terms := termsOf(n); terms != nil {
		for i, term := range terms {
			r.checkSign(term, words.Dash)
			r.setSize(o, n, i, r.term(term))
		}
		return
	}
	if n.Has("any-mix") {
		r.anyPosition(o, n, 0, expr.Infinity)
	}
	holdings := n.All("holding")
	if single := n.Part("single"); single != nil {
		holdings = single.All("holding")
	}
	for i, h := range holdings {
		if colours := h.Part("each-colour"); colours != nil {
			r.anyPosition(o, n, numbers(colours)[0], numbers(colours)[1])
			continue
		}
		value := r.held(o, h)
		place := h.Part("place")
		kind := place.Kind()
		isTotal := kind == "all" || h.Has("on-table") && i > 0
		switch {
		case h.Has("colour") || len(r.colours) > 0:
			r.setColours(o, n, h)
		case kind == "nth":
			r.setSize(o, n, r.heapIndex(place), value)
		case h.Has("each") || kind == "each":
			for j := range r.heaps {
				r.setSize(o, n, j, value)
			}
		case len(r.heaps) > 1 && isTotal:
			r.refuse(h.Span(), whichHeap())
		case len(holdings) == len(r.heaps) && !isOneOf(kind, "smaller", "larger"):
			r.setSize(o, n, i, value)
		default:
			r.refuse(h.Span(), whichHeap())
		}
	}
}

// setSize gives a heap the size that a clause tells.
func (r *reader) setSize(o *opening, clause *node, heap int, size *expr.Expr) {
	switch {
	case heap >= len(r.heaps):
		r.refuse(clause.Span(), noSuchHeap())
	case o.values[heap] != nil && o.values[heap].String() != size.String():
		r.refuse(clause.Span(), contradiction())
	default:
		o.values[heap] = size
		o.span = o.span.Join(clause.Span())
	}
}

// setColours reads «7 белых и S чёрных камней».
func (r *reader) setColours(o *opening, clause, holding *node) {
	colours, terms := holding.All("colour"), holding.All("term")
	if len(r.colours) == 0 || len(colours) == 0 || len(colours) != len(terms) {
		r.refuse(holding.Span(), whichHeap())
		return
	}
	for i, term := range terms {
		r.setSize(o, clause, r.colourIndex(colours[i]), r.term(term))
	}
}

// held returns the size of one heap, and notes any bound that comes with it.
func (r *reader) held(o *opening, h *node) *expr.Expr {
	if some := h.Part("some"); some != nil {
		if len(r.heaps) > 1 {
			r.refuse(h.Span(), whichHeap())
		}
		if bound := some.Part("bound"); bound != nil {
			r.bound(o, bound, "S")
		}
		return expr.Var("S")
	}
	bound := h.Part("bound")
	if bound == nil {
		r.checkSign(h.Part("term"), words.Minus) // a spaced dash is usual here: «во второй – 5»
		return r.term(h.Part("term"))
	}
	r.bound(o, bound, "")
	names := inside(bound, "unknown", "also")
	if len(names) != 1 {
		r.refuse(h.Span(), unclear())
		return expr.Num(0)
	}
	return valueOf(names[0])
}

// checkSign refuses a number with one of some marks before it, if that may be its minus.
// A number of stones has no sign.
func (r *reader) checkSign(n *node, marks words.Marks) {
	first := n.Tokens[0]
	mayBeNegative := r.written || r.board
	if mayBeNegative && first.Has(words.Number) && first.Before&marks != 0 {
		r.refuse(first.Span, dashOrMinus())
	}
}

// anyPosition makes both heaps unknown.
func (r *reader) anyPosition(o *opening, n *node, lo, hi int64) {
	if len(r.heaps) != 2 {
		r.refuse(n.Span(), noSuchHeap())
		return
	}
	o.span = n.Span()
	for i, name := range []string{"K", "S"} {
		o.values[i] = expr.Var(name)
		l := o.limit(name, n.Span())
		l.atLeast(lo)
		l.atMost(hi)
		l.implied = true
	}
}

// setup returns an opening as rules. A question's opening stands on the task's, its base.
func (r *reader) setup(o, base *opening) (s rules.Setup) {
	whole := *o
	if base != nil {
		whole.least = base.least
		for i, value := range o.values {
			if value == nil {
				whole.values[i] = base.values[i]
			}
		}
	}
	if o.isSet() {
		for i, name := range r.heaps {
			if whole.values[i] == nil {
				r.refuseLack(o.span, noStart())
				return s
			}
			s.Start = append(s.Start, rules.Variable{Name: name, Value: whole.values[i], Free: r.board, Span: o.span})
		}
	}
	names := slices.Concat(whole.unknowns(), r.endUnknowns())
	for _, l := range o.limits {
		if !slices.Contains(names, l.name) && (whole.isSet() || base != nil) {
			r.refuse(l.span, strayUnknown(l.name))
		}
	}
	for _, name := range names {
		own := slices.ContainsFunc(o.limits, func(l limits) bool { return l.name == name })
		if base == nil || own || o.isSet() {
			s.Unknowns = append(s.Unknowns, r.rangeOf(name, &whole, base))
		}
	}
	s.Given = o.given
	return s
}
