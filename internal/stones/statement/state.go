package statement

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file reads what is said of a position: «в обеих кучах не менее 40 камней».

// A condition is a statement about a position.
type condition struct {
	holds *expr.Expr
	// If it is one comparison with a number, that is also here in parts.
	of    *expr.Expr
	kind  string // at-least, at-most or exactly; "" if it is no such comparison
	limit int64
	// vague says that there are several heaps, and the words do not tell whether they
	// mean the sum; it was taken. plural says that they at least speak of "heaps".
	vague, plural bool
	// belowZero says that the words foresee a negative number: «0 или меньше».
	belowZero bool
}

// state reads a statement about a position. Where it names no heap it is about
// subject, or if that is nil, about the whole position.
func (r *reader) state(n *node, subject *expr.Expr) (c condition) {
	vars := r.variables()
	place := n.Part("place")
	if subject == nil && n.Has("beforehand") {
		r.refuse(n.Span(), beforeOrAfter())
	}
	c.of = expr.Chain(expr.Add, vars...)
	switch kind := place.Kind(); {
	case n.Has("distance"):
		return r.distance(n)
	case n.Has("product"):
		c.of = expr.Chain(expr.Mul, vars...)
	case n.Has("gap") && len(vars) == 2:
		c.of = expr.Apply(expr.Abs, expr.Chain(expr.Sub, vars...))
	case n.Part("total").Has("coordinates") && r.board:
	case n.Has("gap"), r.board, len(n.All("place")) > 1:
		r.refuse(n.Span(), unclear())
	case contains(n, "colour") && len(n.All("colour")) != 2:
		r.refuse(n.Span(), unclear())
	case n.Has("total"), len(r.colours) > 0:
	case len(vars) == 1:
		if subject != nil {
			c.of = subject
		}
		if !isOneOf(kind, "", "plain", "same") {
			r.refuse(place.Span(), noSuchHeap())
		}
	case kind == "any" || kind == "each":
		return r.stateOfSome(n, kind == "any")
	case kind == "nth":
		c.of = vars[r.heapIndex(place)]
	case kind == "smaller":
		c.of = expr.Apply(expr.Min, vars...)
	case kind == "larger":
		c.of = expr.Apply(expr.Max, vars...)
	case kind == "other":
		r.refuse(place.Span(), unclear())
	case kind == "all" || kind == "plain" && isPlural(place):
		c.vague = true
		c.plural = !contains(place, "every")
	case subject != nil && n.Has("on-table"):
		r.refuse(n.Span(), whichHeap())
	case subject != nil:
		c.of = subject
	default:
		c.vague = true
	}
	if hasAny(n, "total", "product") && !isOneOf(place.Kind(), "", "plain", "same", "all") {
		r.refuse(n.Span(), unclear())
	}
	c.holds = r.tests(n, c.of)
	c.kind, c.limit = r.comparison(n)
	c.belowZero = foreseesNegative(n)
	if n.Part("test").Has("level") {
		c.vague = false
	}
	return c
}

// foreseesNegative reports whether a state is «не больше 0», «меньше нуля» or lower still.
func foreseesNegative(state *node) bool {
	for _, test := range inside(state, "at-most", "below", "negative") {
		limit, given := number(test, "n")
		if test.Label == "negative" || given && limit <= 0 {
			return true
		}
	}
	return false
}

// stateOfSome reads a statement about any one heap, or about each.
func (r *reader) stateOfSome(n *node, some bool) (c condition) {
	vars := r.variables()
	c.kind, c.limit = r.comparison(n)
	c.belowZero = foreseesNegative(n)
	if c.kind == "at-least" || c.kind == "at-most" {
		c.of = expr.Apply(expr.Min, vars...)
		if some == (c.kind == "at-least") {
			c.of = expr.Apply(expr.Max, vars...)
		}
		c.holds = r.tests(n, c.of)
		return c
	}
	join := expr.And
	if some {
		join = expr.Or
	}
	for _, v := range vars {
		c.holds = expr.Chain(join, c.holds, r.tests(n, v))
	}
	return c
}

// distance reads how far a token is from the origin, in squares so that it is exact.
func (r *reader) distance(n *node) condition {
	for _, term := range termsOf(n.Part("distance")) {
		if value, ok := number(term, "n"); !ok || value != 0 {
			r.refuse(n.Span(), unclear())
		}
	}
	holds := r.tests(n, expr.MustParse("x * x + y * y"))
	if kind, _ := r.comparison(n); kind == "" || !r.board {
		r.refuse(n.Span(), unclear())
		return condition{holds: holds}
	}
	return condition{holds: expr.Apply(holds.Op, holds.Args[0], expr.Apply(expr.Pow, holds.Args[1], expr.Num(2)))}
}

// comparison returns the tests of n as one comparison that is not strict, if they are one.
func (r *reader) comparison(n *node) (kind string, limit int64) {
	tests := n.All("test")
	if len(tests) != 1 || len(tests[0].Parts) == 0 {
		return "", 0
	}
	test := tests[0].Parts[0]
	limit, ok := number(test, "n")
	switch {
	case test.Label == "empty":
		return "exactly", 0
	case test.Label == "negative":
		return "at-most", -1
	case !ok:
		return "", 0
	case test.Label == "above":
		return "at-least", limit + 1
	case test.Label == "below":
		return "at-most", limit - 1
	case test.Label == "reaches" && r.direction() < 0:
		return "at-most", limit
	case test.Label == "reaches":
		return "at-least", limit
	case test.Label == "at-least", test.Label == "at-most", test.Label == "exactly":
		return test.Label, limit
	}
	return "", 0
}

// tests returns the tests that are parts of n, as made of a quantity.
func (r *reader) tests(n *node, of *expr.Expr) (all *expr.Expr) {
	tests, join := n.All("test"), expr.And
	if ors := len(n.All("or")); ors > 0 {
		join = expr.Or
		if ors != len(tests)-1 {
			r.refuse(n.Span(), unclear())
		}
	}
	for _, test := range tests {
		all = expr.Chain(join, all, r.test(test.Parts[0], of))
	}
	return all
}

var comparisons = map[string]expr.Op{
	"at-least": expr.GreaterEq, "at-most": expr.LessEq, "above": expr.Greater, "below": expr.Less, "exactly": expr.Equal,
}

func (r *reader) test(test *node, of *expr.Expr) *expr.Expr {
	var values []*expr.Expr
	for _, part := range test.Parts {
		if part.Label == "n" || part.Label == "unknown" {
			values = append(values, valueOf(part))
		}
	}
	if first := test.Part("n"); first != nil {
		r.checkSign(first, words.Dash)
	}
	remainder := func(modulus, is *expr.Expr) *expr.Expr {
		if modulus.Value == 0 {
			r.refuse(test.Span(), unclear())
		}
		op := expr.Equal
		if test.Has("not") {
			op = expr.NotEqual
		}
		return expr.Apply(op, expr.Apply(expr.Mod, of, modulus), is)
	}
	switch test.Label {
	case "even":
		return remainder(expr.Num(2), expr.Num(0))
	case "odd":
		return remainder(expr.Num(2), expr.Num(1))
	case "multiple", "last-digit":
		var some *expr.Expr
		for _, value := range values {
			modulus, is := value, expr.Num(0)
			if test.Label == "last-digit" {
				modulus, is = expr.Num(10), value
			}
			if is.Value > 9 {
				r.refuse(test.Span(), unclear())
			}
			some = expr.Chain(expr.Or, some, remainder(modulus, is))
		}
		if len(values) > 1 && test.Has("not") { // of neither, or not of both
			r.refuse(test.Span(), unclear())
		}
		return some
	case "prime":
		if test.Has("not") {
			return expr.Apply(expr.Not, expr.Apply(expr.Prime, of))
		}
		return expr.Apply(expr.Prime, of)
	case "negative":
		return expr.Apply(expr.Less, of, expr.Num(0))
	case "unequal":
		return expr.Apply(expr.NotEqual, of, values[0])
	case "between":
		lowest := expr.Apply(expr.GreaterEq, of, values[0])
		return expr.Chain(expr.And, lowest, expr.Apply(expr.LessEq, of, values[1]))
	case "empty":
		return expr.Apply(expr.Equal, of, expr.Num(0))
	case "level":
		if len(r.heaps) != 2 {
			r.refuse(test.Span(), unclear())
			return expr.Num(0)
		}
		if test.Has("not") {
			return expr.Apply(expr.NotEqual, r.variables()...)
		}
		return expr.Apply(expr.Equal, r.variables()...)
	case "reaches":
		if r.direction() == 0 {
			r.refuse(test.Span(), unclear())
		} else if r.direction() < 0 {
			return expr.Apply(expr.LessEq, of, values[0])
		}
		return expr.Apply(expr.GreaterEq, of, values[0])
	}
	return expr.Apply(comparisons[test.Label], of, values[0])
}

// valueOf returns the number or the unknown that a node of one token is.
func valueOf(n *node) *expr.Expr {
	if n.Label == "unknown" || n.Label == "also" {
		return expr.Var(string(rune(n.Tokens[0].Letter)))
	}
	return expr.Num(valueIn(n))
}

// termsOf returns the terms of the first tuple in a node.
func termsOf(n *node) (terms []*node) {
	n.Walk(func(part *node) {
		if part.Label == "tuple" && terms == nil {
			terms = part.All("term")
		}
	})
	return terms
}

// term reads 7, S, 2S or y + 3.
func (r *reader) term(n *node) *expr.Expr {
	if value, ok := number(n, "n"); ok {
		return expr.Num(value)
	}
	if n.Part("unknown").Tokens[0].Letter == 0 {
		r.refuse(n.Span(), unclear())
		return expr.Num(0)
	}
	e := valueOf(n.Part("unknown"))
	if times, ok := number(n, "times"); ok {
		e = expr.Apply(expr.Mul, expr.Num(times), e)
	}
	if plus, ok := number(n, "plus"); ok {
		e = expr.Apply(expr.Add, e, expr.Num(plus))
	}
	if less, ok := number(n, "less"); ok {
		e = expr.Apply(expr.Sub, e, expr.Num(less))
	}
	return e
}

// holdsAt reports whether a condition is surely true for the values of its names.
func holdsAt(e *expr.Expr, values map[string]*expr.Expr) bool {
	if e == nil {
		return false
	}
	value, ok := e.Substitute(values).Constant()
	return ok && value != 0
}
