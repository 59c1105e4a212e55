package statement

import (
	"slices"
	"sort"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file reads the ranges of the unknowns, and compares them with the end of the game.

// limits are what the statement says of the range of one unknown.
type limits struct {
	name    string
	lo, hi  int64 // -Infinity and Infinity where it says nothing
	span    fault.Span
	implied bool // the range is not meant to match the end of the game
}

func (l *limits) atLeast(n int64) { l.lo = max(l.lo, n) }
func (l *limits) atMost(n int64)  { l.hi = min(l.hi, n) }

func noLimits(name string, span fault.Span) limits {
	return limits{name: name, lo: -expr.Infinity, hi: expr.Infinity, span: span}
}

// limitsOf returns what an opening says of an unknown, which may be nothing.
func (o *opening) limitsOf(name string, span fault.Span) limits {
	if i := slices.IndexFunc(o.limits, func(l limits) bool { return l.name == name }); i >= 0 {
		return o.limits[i]
	}
	return noLimits(name, span)
}

// fromZero lets an unknown that is called non-negative begin at 0, unless its range is given.
func (o *opening) fromZero(name string) {
	if l := o.limit(name, o.span); l.lo == -expr.Infinity {
		l.lo = 0
	}
}

// limit returns the limits of an unknown, to be changed.
func (o *opening) limit(name string, span fault.Span) *limits {
	i := slices.IndexFunc(o.limits, func(l limits) bool { return l.name == name })
	if i < 0 {
		i = len(o.limits)
		o.limits = append(o.limits, noLimits(name, span))
	}
	return &o.limits[i]
}

// bound reads a condition on the unknowns. Words that name no unknown are about
// the given one, or else about the only one in the start.
func (r *reader) bound(o *opening, n *node, name string) {
	if n.Has("side") {
		r.chain(o, n)
		return
	}
	if unknown := n.Part("unknown"); unknown != nil {
		name = valueOf(unknown).Name
	} else if names := o.unknowns(); name == "" && len(names) == 1 {
		name = names[0]
	} else if name == "" {
		r.refuse(n.Span(), unclear())
		return
	}
	if digits := n.Part("digits"); digits != nil {
		lo := map[string]int64{"одн": 1, "дву": 10, "тре": 100, "чет": 1000}[digits.Tokens[0].Text[:len("дву")]]
		l := o.limit(name, n.Span())
		l.atLeast(lo)
		l.atMost(lo*10 - 1)
		l.implied = true
	}
	withBracket := r.quote(fault.Span{Start: n.Span().Start, End: n.Span().End + 1})
	if strings.Contains(withBracket, "[") && strings.HasSuffix(withBracket, ")") {
		r.refuse(n.Span(), unclear()) // [11; 50)
	}
	if n.Has("zero-too") {
		o.limit(name, n.Span()).atLeast(0)
	}
	if n.Has("test") {
		for _, part := range conjuncts(r.tests(n, expr.Var(name))) {
			o.require(part, n.Span())
		}
	}
}

// relations are the comparisons of a chain, by their labels.
var relations = map[string]expr.Op{
	"at-most": expr.LessEq, "below": expr.Less, "at-least": expr.GreaterEq, "above": expr.Greater,
	"exactly": expr.Equal, "unequal": expr.NotEqual,
}

// chain reads 1 ≤ S ≤ 29, and 1 ≤ K, S ≤ 29 as the same for both unknowns.
func (r *reader) chain(o *opening, n *node) {
	if n.Has("lost") || isReversed(n) {
		r.warn(n.Span(), signLost())
		if len(n.All("side")) != 3 {
			return
		}
	}
	r.checkSign(n.Part("side"), words.Dash)
	var left []*expr.Expr
	op := expr.LessEq
	for _, part := range n.Parts {
		if part.Label == "relation" && !isReversed(n) {
			op = relations[part.Kind()]
		}
		if part.Label != "side" {
			continue
		}
		right := []*expr.Expr{nil}
		for _, term := range part.Parts {
			if term.Label == "also" {
				right = append(right, valueOf(term))
			} else {
				right[0] = expr.Chain(expr.Add, right[0], valueOf(term))
			}
		}
		for _, a := range left {
			for _, b := range right {
				if a.Op == expr.Number && b.Op == expr.Number {
					r.refuse(n.Span(), unclear())
				}
				o.require(expr.Apply(op, a, b), n.Span())
			}
		}
		left = right
	}
}

// isReversed reports whether a chain has a wrong sign between rising ends: 1 ≥ S ≥ 29, 1 ≤ S ≥ 29.
func isReversed(chain *node) bool {
	sides, signs := chain.All("side"), chain.All("relation")
	falls := func(sign *node) bool { return isOneOf(sign.Kind(), "at-least", "above", "exactly") }
	if len(sides) != 3 || !slices.ContainsFunc(signs, falls) {
		return false
	}
	first, begins := number(sides[0], "n")
	last, ends := number(sides[2], "n")
	return begins && ends && first < last
}

var mirrored = map[expr.Op]expr.Op{
	expr.Less: expr.Greater, expr.LessEq: expr.GreaterEq,
	expr.Greater: expr.Less, expr.GreaterEq: expr.LessEq, expr.Equal: expr.Equal,
}

// require records a condition as an end of a range if it is one.
func (o *opening) require(e *expr.Expr, span fault.Span) {
	if op, ok := mirrored[e.Op]; ok && e.Args[0].Op == expr.Number {
		e = expr.Apply(op, e.Args[1], e.Args[0])
	}
	if _, ok := mirrored[e.Op]; !ok || e.Args[0].Op != expr.Name || e.Args[1].Op != expr.Number {
		o.given = append(o.given, rules.Rule{If: e, Span: span})
		return
	}
	l, n := o.limit(e.Args[0].Name, span), e.Args[1].Value
	switch e.Op {
	case expr.Less:
		l.atMost(n - 1)
	case expr.LessEq:
		l.atMost(n)
	case expr.Greater:
		l.atLeast(n + 1)
	case expr.GreaterEq:
		l.atLeast(n)
	default:
		l.atLeast(n)
		l.atMost(n)
	}
}

// rangeOf returns the range of an unknown. An end that the statement leaves open is
// where the game would be over before it starts, and one that it gives is checked
// against that.
func (r *reader) rangeOf(name string, o, base *opening) rules.Unknown {
	said := o.limitsOf(name, o.span)
	checked := base == nil || o.span != fault.Span{}
	if base != nil {
		shared := base.limitsOf(name, o.span)
		if !checked { // the question only narrows the task's range
			said.atLeast(shared.lo)
			said.atMost(shared.hi)
		} else if said.lo == -expr.Infinity && said.hi == expr.Infinity {
			said, checked = shared, false
		}
	}
	lo, hi, known := r.playable(name, o, r.end)
	u := rules.Unknown{Name: name, Lo: said.lo, Hi: said.hi, Span: said.span}
	if u.Lo == -expr.Infinity {
		u.Lo = max(lo, o.least)
	}
	if u.Hi == expr.Infinity {
		u.Hi = hi
	}
	if u.Lo > u.Hi {
		r.refuse(said.span, emptyRange(name))
		u.Hi = u.Lo
	}
	comparable := known && checked && !said.implied
	if !comparable || u.Lo == u.Hi {
		return u
	}
	agrees := func(lo, hi int64) bool {
		beginsThere := u.Lo == lo || lo == 1
		return u.Hi == hi || hi == expr.Infinity && beginsThere
	}
	if agrees(lo, hi) {
		return u
	}
	if rivalLo, rivalHi, ok := r.playable(name, o, r.end.rival); ok && agrees(rivalLo, rivalHi) {
		r.refuse(r.end.rival.span, twoEndings())
	}
	r.warn(said.span, rangeDiffers(rules.Unknown{Name: name, Lo: lo, Hi: hi}))
	return u
}

// playable returns the positive values of an unknown at which the game is not over
// at the start, if the end is a threshold. Other unknowns are taken at their least.
func (r *reader) playable(name string, o *opening, end *ending) (lo, hi int64, known bool) {
	const far = 1 << 30
	if !end.isThreshold() || !slices.Contains(o.unknowns(), name) {
		return 1, expr.Infinity, false
	}
	values := map[string]*expr.Expr{}
	for i, heap := range r.heaps {
		values[heap] = o.values[i]
		if o.values[i] == nil {
			return 1, expr.Infinity, false
		}
	}
	over := end.holds.Substitute(values)
	others := map[string]*expr.Expr{}
	for _, other := range o.unknowns() {
		others[other] = expr.Num(1)
	}
	for _, l := range o.limits {
		if l.lo > -expr.Infinity {
			others[l.name] = expr.Num(l.lo)
		}
	}
	delete(others, name)
	if end.kind == "at-most" && len(others) > 0 {
		return 1, expr.Infinity, false
	}
	over = over.Substitute(others)
	if !slices.Equal(over.Names(), []string{name}) {
		return 1, expr.Infinity, false
	}
	isOver := over.Compile([]string{name})
	turn := int64(sort.Search(far, func(n int) bool {
		value, err := isOver([]int64{int64(n)})
		return err != nil || (value != 0) == (end.kind == "at-least")
	}))
	switch {
	case turn == far || turn <= 1:
		return 1, expr.Infinity, false
	case end.kind == "at-least":
		return 1, turn - 1, true
	}
	return turn, expr.Infinity, true
}
