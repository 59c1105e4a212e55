package expr

import "slices"

// Shift returns the c for which adding any t to each of the given names adds c × t
// to the expression. So with the names a and b, it is 1 for max(a, b) + 3, and 0
// for a - b or a < b. It reports false if it finds no such c, as for a * b or a > 5.
// A nil e has the shift 0.
func (e *Expr) Shift(names []string) (c int64, ok bool) {
	if e == nil || e.Op == Number {
		return 0, true
	}
	if e.Op == Name {
		return bit(slices.Contains(names, e.Name)), true
	}
	shifts := make([]int64, len(e.Args))
	for i, arg := range e.Args {
		shifts[i], ok = arg.Shift(names)
		if !ok {
			return 0, false
		}
	}
	allAlike := slices.Min(shifts) == slices.Max(shifts)
	var err error
	switch {
	case allAlike && shifts[0] == 0: // nothing in it moves
		return 0, true
	case e.Op.IsComparison():
		return 0, allAlike
	case e.Op == Min || e.Op == Max:
		return shifts[0], allAlike
	case e.Op == If:
		return shifts[0], shifts[1] == 0 && shifts[0] == shifts[2]
	case e.Op == Neg:
		c, err = minus(0, shifts[0])
	case e.Op == Add:
		c, err = Plus(shifts[0], shifts[1])
	case e.Op == Sub:
		c, err = minus(shifts[0], shifts[1])
	case e.Op == Mul && e.Args[0].Op == Number:
		c, err = Times(e.Args[0].Value, shifts[1])
	case e.Op == Mul && e.Args[1].Op == Number:
		c, err = Times(shifts[0], e.Args[1].Value)
	default:
		return 0, false
	}
	return c, err == nil
}
