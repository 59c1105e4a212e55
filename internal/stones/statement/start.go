package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// An opening is what a task, or one question, says of the starting position.
type opening struct {
	values [mostHeaps]*expr.Expr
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

// readStart reads the start that the questions share.
func (r *reader) readStart(game []item, hasQuestions bool) {
	for _, it := range clauses(game, "players", "table", "start") {
		r.position(&r.start, it.node)
	}
	for _, it := range clauses(game, "bound") {
		r.bound(&r.start, it.node, "")
	}
	for _, it := range clauses(game, "table") {
		if bound := it.Part("bound"); bound != nil {
			r.bound(&r.start, bound, "")
		}
	}
	if !r.start.isSet() && len(r.heaps) == 1 && !r.endHasUnknown() {
		name := "S"
		if len(r.start.limits) == 1 {
			name = r.start.limits[0].name
		} else {
			r.warn(firstRule(r.task.End), startUnsaid())
		}
		r.start.values[0] = expr.Var(name)
	}
	r.task.Setup = r.setup(&r.start, nil)
	if r.task.Start == nil {
		for _, name := range r.heaps {
			r.task.Start = append(r.task.Start, rules.Variable{Name: name, Free: r.board})
		}
		if !hasQuestions {
			r.refuseLack(firstSpan(game), noStart())
		}
	}
}

func (r *reader) endHasUnknown() bool { return len(r.endUnknowns()) > 0 }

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
	set := func(i int, value *expr.Expr) {
		if i >= len(r.heaps) {
			r.refuse(n.Span(), noSuchHeap())
		} else if old := o.values[i]; old != nil && old.String() != value.String() {
			r.refuse(n.Span(), contradiction())
		} else {
			o.values[i], o.span = value, o.span.Join(n.Span())
		}
	}
	if terms := termsOf(n); terms != nil {
		for i, term := range terms {
			set(i, r.term(term))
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
		switch place := h.Part("place"); {
		case h.Has("colour") != (len(r.colours) > 0), len(h.All("colour")) > 0 && len(h.All("colour")) != len(h.All("term")):
			r.refuse(h.Span(), whichHeap())
		case h.Has("colour"):
			for j, term := range h.All("term") {
				set(r.colourIndex(h.All("colour")[j]), r.term(term))
			}
		case place.Kind() == "nth":
			set(r.heapIndex(place), value)
		case h.Has("each") || place.Kind() == "each":
			for j := range r.heaps {
				set(j, value)
			}
		case len(r.heaps) > 1 && (place.Kind() == "all" || h.Has("on-table") && i > 0):
			r.refuse(h.Span(), whichHeap())
		case len(holdings) == len(r.heaps) && place.Kind() != "smaller" && place.Kind() != "larger":
			set(i, value)
		default:
			r.refuse(h.Span(), whichHeap())
		}
	}
}

// held returns the size of one heap, and notes any bound that comes with it.
func (r *reader) held(o *opening, h *node) *expr.Expr {
	if some := h.Part("some"); some != nil && len(r.heaps) == 1 {
		r.bound(o, some.Part("bound"), "S")
		return expr.Var("S")
	} else if some != nil {
		r.refuse(h.Span(), whichHeap())
		return expr.Num(0)
	}
	bound := h.Part("bound")
	if bound == nil {
		return r.term(h.Part("term"))
	}
	r.bound(o, bound, "")
	var names []*expr.Expr
	bound.Walk(func(n *node) {
		if n.Label == "unknown" || n.Label == "also" {
			names = append(names, valueOf(n))
		}
	})
	if len(names) != 1 {
		r.refuse(h.Span(), unclear())
		return expr.Num(0)
	}
	return names[0]
}

// anyPosition makes both heaps unknown.
func (r *reader) anyPosition(o *opening, n *node, lo, hi int64) {
	if len(r.heaps) != 2 {
		r.refuse(n.Span(), noSuchHeap())
		return
	}
	for i, name := range []string{"K", "S"} {
		o.values[i], o.span = expr.Var(name), n.Span()
		o.limit(name, n.Span()).atLeast(lo)
		o.limit(name, n.Span()).atMost(hi)
		o.limit(name, n.Span()).implied = true
	}
}

// setup returns an opening as rules. A question's opening stands on the task's.
func (r *reader) setup(o, base *opening) (s rules.Setup) {
	whole := *o
	if base != nil {
		for i, value := range o.values {
			if whole.least = base.least; value == nil {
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
