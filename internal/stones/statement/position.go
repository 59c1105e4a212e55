package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
)

const mostHeaps = 4

// readHeaps finds how many numbers make a position.
func (r *reader) readHeaps(items []item) {
	count := 0
	var uncounted *node // «лежит куча», which authors leave behind when they add a heap
	for _, it := range clauses(items, "table", "players") {
		n, counted := number(it.node, "count")
		switch {
		case it.Label == "players" && !it.Has("heaps"):
			continue
		case it.Has("board"):
			n, r.board = 2, true
		case it.Has("pair"):
			n = 2
		case !counted:
			n = 1
			if it.Has("heaps") && isPlural(it.Part("heaps")) {
				continue
			}
			uncounted = it.Part("heaps")
		}
		if n < 1 || n > mostHeaps || count != 0 && count != int(n) {
			r.refuse(it.span(), contradiction())
			continue
		}
		count = int(n)
	}
	for _, it := range clauses(items, "moves", "more-moves") {
		it.Walk(func(n *node) {
			if n.Label == "colour" && !slices.Contains(r.colours, colourOf(n)) {
				r.colours = append(r.colours, colourOf(n))
			}
		})
	}
	if len(r.colours) > 0 {
		if count > 1 || len(r.colours) != 2 {
			r.refuse(items[0].span(), twoKindsOfThings())
		}
		count, r.colours = 2, append(r.colours, "")[:2]
	}
	for _, it := range clauses(items, "start") {
		holdings := it.All("holding")
		if count == 0 {
			count = min(max(len(holdings), len(termsOf(it.node))), mostHeaps)
		} else if count == 1 && uncounted != nil && len(holdings) == 2 && holdings[1].Part("place").Kind() == "nth" {
			count = 2
			r.warn(uncounted.Span(), twoHeapsAssumed())
		}
	}
	r.counted = count > 0
	r.heaps = []string{"a", "b", "c", "d"}[:max(count, 1)]
	if r.board {
		r.heaps = []string{"x", "y"}
	}
	for _, it := range items {
		it.Walk(func(n *node) {
			if n.Label == "heap-count" && n.Tokens[0].Value != int64(len(r.heaps)) || n.Label == "two-heaps" && len(r.heaps) != 2 {
				r.refuse(it.span(), noSuchHeap())
			}
		})
	}
}

func colourOf(n *node) string { return n.Tokens[0].Text[:len("бел")] }

// isPlural reports whether a phrase ends in «кучах» or «кучи» rather than «куче».
func isPlural(n *node) bool {
	last := n.Tokens[len(n.Tokens)-1].Text
	return strings.HasSuffix(last, "х") || strings.HasSuffix(last, "ми") || n.Label == "heaps" && (strings.HasSuffix(last, "и") || strings.HasSuffix(last, "ы"))
}

func (r *reader) variables() []*expr.Expr {
	vars := make([]*expr.Expr, len(r.heaps))
	for i, name := range r.heaps {
		vars[i] = expr.Var(name)
	}
	return vars
}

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
	case n.Has("gap"), r.board, contains(n, "colour") && len(n.All("colour")) != 2, len(n.All("place")) > 1:
		r.refuse(n.Span(), unclear())
	case n.Has("total"), len(r.colours) > 0:
	case len(vars) == 1:
		if subject != nil {
			c.of = subject
		}
		if kind != "" && kind != "plain" && kind != "same" {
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
		c.vague, c.plural = true, !contains(place, "every")
	case subject != nil && n.Has("on-table"):
		r.refuse(n.Span(), whichHeap())
	case subject != nil:
		c.of = subject
	default:
		c.vague = true
	}
	if (n.Has("total") || n.Has("product")) && !slices.Contains([]string{"", "plain", "same", "all"}, place.Kind()) {
		r.refuse(n.Span(), unclear())
	}
	c.holds = r.tests(n, c.of)
	c.kind, c.limit = r.comparison(n)
	if n.Part("test").Has("level") {
		c.vague = false
	}
	return c
}

// stateOfSome reads a statement about any one heap, or about each.
func (r *reader) stateOfSome(n *node, some bool) (c condition) {
	vars := r.variables()
	if c.kind, c.limit = r.comparison(n); c.kind == "at-least" || c.kind == "at-most" {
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

func (r *reader) heapIndex(place *node) int {
	n, _ := number(place.Part("nth"), "n")
	if n > int64(len(r.heaps)) {
		r.refuse(place.Span(), noSuchHeap())
		return 0
	}
	return int(n - 1)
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
		if join = expr.Or; ors != len(tests)-1 {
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
			if test.Label == "multiple" {
				some = expr.Chain(expr.Or, some, remainder(value, expr.Num(0)))
			} else if some = expr.Chain(expr.Or, some, remainder(expr.Num(10), value)); value.Value > 9 {
				r.refuse(test.Span(), unclear())
			}
		}
		if len(values) > 1 && test.Has("not") { // of neither, or not of both
			r.refuse(test.Span(), unclear())
		}
		return some
	case "between":
		return expr.Chain(expr.And, expr.Apply(expr.GreaterEq, of, values[0]), expr.Apply(expr.LessEq, of, values[1]))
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
	return expr.Num(n.Tokens[0].Value)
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
		if n.Has("minus") {
			value = -value
		}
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
