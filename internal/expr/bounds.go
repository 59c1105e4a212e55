package expr

import "slices"

// A Bounds function returns a range that holds every value that an expression
// takes while its names stay within the given ranges. It may hold more.
type Bounds func(ranges []Range) Range

// CompileBounds is Compile for ranges.
//
// It is interval arithmetic: each operation gives a range that holds its result
// for any operands in their ranges, so the whole does too. That alone loses much
// where a name stands twice, as in x - x // 2. So sums of multiples of names are
// first brought to one linear form, in which each name stands once.
func (e *Expr) CompileBounds(names []string) Bounds {
	if form, ok := linearForm(e, names); ok {
		return form.compile()
	}
	if e.Op.IsComparison() {
		// Subtracting first lets a name on both sides cancel, as in x // 2 < x.
		difference := Apply(Sub, e.Args...).CompileBounds(names)
		op := e.Op
		return func(ranges []Range) Range { return compareWithZero(op, difference(ranges)).asRange() }
	}
	switch e.Op {
	case Number: // too large for a linear form
		return func([]Range) Range { return Point(e.Value) }
	case Neg:
		return Apply(Sub, Num(0), e.Args[0]).CompileBounds(names)
	case Not:
		return Apply(Equal, e.Args[0], Num(0)).CompileBounds(names)
	case Abs:
		arg := e.Args[0].CompileBounds(names)
		return func(ranges []Range) Range { return arg(ranges).absolute() }
	case Prime:
		arg := e.Args[0].CompileBounds(names)
		return func(ranges []Range) Range { return arg(ranges).primality().asRange() }
	case If:
		then := e.Args[0].CompileBounds(names)
		condition := e.Args[1].CompileBounds(names)
		otherwise := e.Args[2].CompileBounds(names)
		return func(ranges []Range) Range { return choose(condition(ranges), then(ranges), otherwise(ranges)) }
	}
	l, r := e.operands()
	left := l.CompileBounds(names)
	right := r.CompileBounds(names)
	combine := rangeArithmetic[e.Op]
	general := func(ranges []Range) Range { return combine(left(ranges), right(ranges)) }
	if e.Op == Sub && r.Op == Div && r.Args[0].Same(l) {
		return lessItsPart(left, r.Args[1].CompileBounds(names), general)
	}
	// Over a range with a step, a remainder may be the same throughout.
	if e.Op == Mod && r.Op == Number && r.Value > 0 {
		if form, ok := linearForm(l, names); ok {
			return func(ranges []Range) Range {
				if rest, ok := form.remainder(ranges, r.Value); ok {
					return Point(rest)
				}
				return general(ranges)
			}
		}
	}
	return general
}

// lessItsPart bounds x - x // k. Where x is not negative and k is positive, it
// grows with both, so it is least where they are least, and never exceeds x.
func lessItsPart(whole, divisor, general Bounds) Bounds {
	return func(ranges []Range) Range {
		x := whole(ranges)
		k := divisor(ranges)
		if x.Lo < 0 || k.Lo < 1 {
			return general(ranges)
		}
		return Between(x.Lo-x.Lo/k.Lo, min(x.Hi, general(ranges).Hi))
	}
}

// rangeArithmetic holds the operations of two operands, on ranges.
var rangeArithmetic = [...]func(a, b Range) Range{
	Add: Range.Plus, Mul: Range.times, Div: Range.over, Mod: Range.modulo, Pow: Range.raised,
	Sub: func(a, b Range) Range { return a.Plus(b.negated()) },
	And: func(a, b Range) Range { return choose(a, b, Point(0)) },
	Or:  func(a, b Range) Range { return choose(a, a.withoutZero(), b) },
	Min: func(a, b Range) Range { return Between(min(a.Lo, b.Lo), min(a.Hi, b.Hi)) },
	Max: func(a, b Range) Range { return Between(max(a.Lo, b.Lo), max(a.Hi, b.Hi)) },
}

// withoutZero drops a zero at the lower end: "or" gives its left side only when that is true.
func (r Range) withoutZero() Range {
	if r.Lo == 0 && r.Hi > 0 {
		return Between(1, r.Hi)
	}
	return r
}

// choose bounds "then if condition else otherwise".
func choose(condition, then, otherwise Range) Range {
	switch condition.Truth() {
	case Yes:
		return then
	case No:
		return otherwise
	}
	return then.hull(otherwise)
}

// compareWithZero says whether "value op 0" holds for the values of a range.
func compareWithZero(op Op, r Range) Truth {
	switch op {
	case Less:
		return decide(r.Hi < 0, r.Lo >= 0)
	case LessEq:
		return decide(r.Hi <= 0, r.Lo > 0)
	case Greater:
		return decide(r.Lo > 0, r.Hi <= 0)
	case GreaterEq:
		return decide(r.Lo >= 0, r.Hi < 0)
	case Equal:
		return r.Truth().Not()
	}
	return r.Truth()
}

// A linear form says that divisor × value lies in Σ factors[i] × names[i] + rest.
// The width of rest is what rounding down may have lost.
type linear struct {
	factors []int64
	rest    Range
	divisor int64
}

// linearForm returns the form of e, if it has only sums, and products and quotients by constants.
func linearForm(e *Expr, names []string) (form linear, ok bool) {
	form = linear{factors: make([]int64, len(names)), divisor: 1}
	switch e.Op {
	case Number:
		form.rest = Point(e.Value)
		return form, !form.rest.Endless()
	case Name:
		form.factors[slices.Index(names, e.Name)] = 1
		return form, true
	case Add, Sub, Mul, Div:
	default:
		return form, false
	}
	a, ok := linearForm(e.Args[0], names)
	if !ok {
		return form, false
	}
	b, ok := linearForm(e.Args[1], names)
	switch {
	case !ok:
		return form, false
	case e.Op == Add:
		form = a.weighted(b.divisor, b, a.divisor, CappedProduct(a.divisor, b.divisor))
	case e.Op == Sub:
		form = a.weighted(b.divisor, b, -a.divisor, CappedProduct(a.divisor, b.divisor))
	case e.Op == Mul && b.isConstant():
		form = a.weighted(b.rest.Lo, b, 0, a.divisor)
	case e.Op == Mul && a.isConstant():
		form = b.weighted(a.rest.Lo, a, 0, b.divisor)
	case e.Op == Div && b.isConstant() && b.rest.Lo > 0:
		lost := Between(CappedProduct(a.divisor, 1-b.rest.Lo), 0)
		form = linear{a.factors, a.rest.Plus(lost), CappedProduct(a.divisor, b.rest.Lo)}
	default:
		return form, false
	}
	overflowed := func(n int64) bool { return Point(n).Endless() }
	numbers := append([]int64{form.rest.Lo, form.rest.Hi, form.divisor}, form.factors...)
	return form, !slices.ContainsFunc(numbers, overflowed)
}

// isExact reports whether nothing in the form has been rounded.
func (a linear) isExact() bool { return a.divisor == 1 && a.rest.IsPoint() }

func (a linear) isConstant() bool {
	return a.isExact() && !slices.ContainsFunc(a.factors, func(f int64) bool { return f != 0 })
}

// weighted returns (a × p + b × q) / divisor, ignoring the divisors of a and b.
func (a linear) weighted(p int64, b linear, q, divisor int64) linear {
	sum := linear{make([]int64, len(a.factors)), a.rest.scaled(p).Plus(b.rest.scaled(q)), divisor}
	for i := range sum.factors {
		factor := Point(a.factors[i]).scaled(p).Plus(Point(b.factors[i]).scaled(q))
		sum.factors[i] = factor.Lo
		if !factor.IsPoint() {
			sum.factors[i] = Infinity
		}
	}
	return sum
}

// compile returns the bounds of the form. Each name stands in it once, so they are tight.
func (a linear) compile() Bounds {
	type term struct {
		slot   int
		factor int64
	}
	var terms []term
	for slot, factor := range a.factors {
		if factor != 0 {
			terms = append(terms, term{slot, factor})
		}
	}
	return func(ranges []Range) Range {
		sum := a.rest
		for _, t := range terms {
			if t.factor == 1 {
				sum = sum.Plus(ranges[t.slot])
			} else {
				sum = sum.Plus(ranges[t.slot].scaled(t.factor))
			}
		}
		if a.divisor == 1 {
			return sum
		}
		// The value is whole, so its lower bound rounds up and its upper down.
		by := Point(a.divisor)
		return Between(-sum.negated().over(by).Hi, sum.over(by).Hi)
	}
}

// remainder returns the form's value modulo m, if the ranges' steps fix it.
func (a linear) remainder(ranges []Range, m int64) (int64, bool) {
	least := a.rest
	for slot, factor := range a.factors {
		r := ranges[slot]
		stride, err := Times(factor, max(r.Step, 1))
		if err != nil || !r.IsPoint() && stride%m != 0 {
			return 0, false
		}
		least = least.Plus(Point(r.Lo).scaled(factor))
	}
	rest, _ := mod(least.Lo, m)
	return rest, a.isExact() && least.IsPoint()
}
