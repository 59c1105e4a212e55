package expr

import "math"

// Infinity as the Hi of a Range, and its negative as the Lo, mean "no end".
const Infinity = math.MaxInt64

// A Range is the integers from Lo to Hi. If Step is above 1, it holds only
// every Step-th of them, counted from a finite Lo.
type Range struct{ Lo, Hi, Step int64 }

// Between returns the integers from lo to hi.
func Between(lo, hi int64) Range { return Range{Lo: max(lo, -Infinity), Hi: max(hi, -Infinity)} }

// Point returns the range that holds n.
func Point(n int64) Range { return Between(n, n) }

func everything() Range { return Between(-Infinity, Infinity) }

// Endless reports whether r lacks an end.
func (r Range) Endless() bool { return r.Lo == -Infinity || r.Hi == Infinity }

// IsPoint reports whether r holds one integer.
func (r Range) IsPoint() bool { return r.Lo == r.Hi && !r.Endless() }

// Size returns how many integers lie from Lo to Hi, or Infinity if more.
func (r Range) Size() int64 {
	if r.Endless() {
		return Infinity
	}
	return max(0, cappedSum(cappedSum(r.Hi, -r.Lo), 1))
}

// A Truth says whether a condition holds on all of a set, on none, or that this
// is not known. In this order, "and" is min and "or" is max.
type Truth int8

// The truths.
const (
	No Truth = iota
	Maybe
	Yes
)

// Not returns the truth of the opposite condition.
func (t Truth) Not() Truth { return Yes - t }

// TruthOf returns Yes or No.
func TruthOf(holds bool) Truth { return Truth(2 * bit(holds)) }

// Truth says whether the values in r are true, that is, not zero.
func (r Range) Truth() Truth { return decide(r.Lo > 0 || r.Hi < 0, r.Lo == 0 && r.Hi == 0) }

// decide returns the truth of a condition that is known to hold always, or never, or neither.
func decide(always, never bool) Truth {
	switch {
	case always:
		return Yes
	case never:
		return No
	}
	return Maybe
}

func (t Truth) asRange() Range { return Between(bit(t == Yes), bit(t != No)) }

// A bound that overflows is capped. That is sound: a capped Hi has no end, and a
// Lo capped at Infinity is still below the true values.

func cappedSum(a, b int64) int64 {
	sum, err := Plus(a, b)
	return capped(sum, err, a > 0)
}

// CappedProduct returns a * b, or ±Infinity where that overflows.
func CappedProduct(a, b int64) int64 {
	product, err := Times(a, b)
	return capped(product, err, (a > 0) == (b > 0))
}

// capped returns a result, or if it overflowed, the infinity of the given sign.
func capped(value int64, overflow error, positive bool) int64 {
	switch {
	case overflow == nil:
		return max(value, -Infinity)
	case positive:
		return Infinity
	}
	return -Infinity
}

// The methods below are the operations of an expression on ranges. Each returns a
// range that holds every possible result, and everything() where it knows no better.

// hull returns the least range that holds both.
func (r Range) hull(s Range) Range { return Between(min(r.Lo, s.Lo), max(r.Hi, s.Hi)) }

func (r Range) negated() Range { return Between(-r.Hi, -r.Lo) }

// Plus bounds the sum of a value of r and one of s.
func (r Range) Plus(s Range) Range {
	sum := everything()
	if r.Lo != -Infinity && s.Lo != -Infinity {
		sum.Lo = cappedSum(r.Lo, s.Lo)
	}
	if r.Hi != Infinity && s.Hi != Infinity {
		sum.Hi = cappedSum(r.Hi, s.Hi)
	}
	return sum
}

func (r Range) scaled(factor int64) Range {
	a, b := CappedProduct(r.Lo, factor), CappedProduct(r.Hi, factor)
	return Between(min(a, b), max(a, b))
}

// times bounds r * s. A product is least and greatest at the corners.
func (r Range) times(s Range) Range { return r.scaled(s.Lo).hull(r.scaled(s.Hi)) }

// over bounds r // s.
func (r Range) over(s Range) Range {
	if s.Lo < 1 {
		return everything()
	}
	floor := func(a, b int64) int64 { quotient, _ := FloorDiv(a, b); return quotient }
	quotient := Between(floor(r.Lo, s.Lo), floor(r.Hi, s.Lo))
	if s.Hi == Infinity {
		quotient = quotient.hull(Between(-bit(r.Lo < 0), 0))
	} else {
		quotient = quotient.hull(Between(floor(r.Lo, s.Hi), floor(r.Hi, s.Hi)))
	}
	if r.Lo == -Infinity {
		quotient.Lo = -Infinity
	}
	if r.Hi == Infinity {
		quotient.Hi = Infinity
	}
	return quotient
}

// modulo bounds r % s. It is exact where r lies between two multiples of s.
func (r Range) modulo(s Range) Range {
	if s.Lo < 1 {
		return everything()
	}
	if s.IsPoint() && r.over(s).IsPoint() {
		lo, _ := mod(r.Lo, s.Lo)
		return Between(lo, lo+(r.Hi-r.Lo))
	}
	return Between(0, s.Plus(Point(-1)).Hi)
}

func (r Range) absolute() Range { return Between(max(r.Lo, -r.Hi, 0), max(r.Hi, -r.Lo)) }

// raised bounds r ** s.
func (r Range) raised(s Range) Range {
	if !s.IsPoint() || s.Lo < 0 || s.Lo > 64 {
		return everything()
	}
	if s.Lo%2 == 0 {
		r = r.absolute()
	}
	result := Point(1)
	for range s.Lo {
		result = result.times(r)
	}
	return result
}
