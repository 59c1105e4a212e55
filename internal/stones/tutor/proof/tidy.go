package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/wording"
)

// tidy returns e as one would write it by hand: constants are worked out and
// like terms collected, in the order in which they first appear.
func tidy(e *expr.Expr) *expr.Expr {
	if value, ok := e.Constant(); ok {
		return expr.Num(value)
	}
	if len(e.Args) == 0 {
		return e
	}
	args := make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = tidy(arg)
	}
	e = expr.Apply(e.Op, args...)
	if e.Op == expr.If && args[1].Op == expr.Number {
		if args[1].Value != 0 {
			return args[0]
		}
		return args[2]
	}
	if e.Op.IsComparison() && args[0].Op == expr.Number {
		return expr.Apply(wording.Mirrored(e.Op), args[1], args[0])
	}
	if e.Op == expr.Mul && args[0].String() == args[1].String() {
		return expr.Apply(expr.Pow, args[0], expr.Num(2))
	}
	var s sum
	if s.add(e, 1) != nil {
		return e
	}
	return s.written()
}

// A sum is a list of terms.
type sum []term

// A term is a multiple of an expression, or with a nil one a number.
type term struct {
	factor int64
	of     *expr.Expr
}

// add adds a multiple of e, term by term. It fails on overflow.
func (s *sum) add(e *expr.Expr, factor int64) (err error) {
	scaled := func(e *expr.Expr, by int64) error {
		product, err := expr.Times(factor, by)
		if err != nil {
			return err
		}
		return s.add(e, product)
	}
	switch {
	case e.Op == expr.Neg:
		return scaled(e.Args[0], -1)
	case e.Op == expr.Add || e.Op == expr.Sub:
		if err := s.add(e.Args[0], factor); err != nil {
			return err
		} else if e.Op == expr.Sub {
			return scaled(e.Args[1], -1)
		}
		return s.add(e.Args[1], factor)
	case e.Op == expr.Mul && e.Args[0].Op == expr.Number:
		return scaled(e.Args[1], e.Args[0].Value)
	case e.Op == expr.Mul && e.Args[1].Op == expr.Number:
		return scaled(e.Args[0], e.Args[1].Value)
	case e.Op == expr.Number:
		factor, err = expr.Times(factor, e.Value)
		if err != nil {
			return err
		}
		e = nil
	}
	i := slices.IndexFunc(*s, func(t term) bool { return t.isOf(e) })
	if i < 0 {
		i = len(*s)
		*s = append(*s, term{of: e})
	}
	total, err := expr.Plus((*s)[i].factor, factor)
	if err == nil && expr.Point(total).Endless() {
		return expr.ErrOverflow
	}
	(*s)[i].factor = total
	return err
}

// isOf reports whether a term is a multiple of e, or for a nil e, a number.
func (t term) isOf(e *expr.Expr) bool {
	if t.of == nil || e == nil {
		return t.of == e
	}
	return t.of.String() == e.String()
}

// written returns the sum as an expression that begins with a positive term, if it has one.
func (s sum) written() *expr.Expr {
	s = slices.DeleteFunc(s, func(t term) bool { return t.factor == 0 })
	if i := slices.IndexFunc(s, func(t term) bool { return t.factor > 0 }); i > 0 {
		s[0], s[i] = s[i], s[0]
	}
	total := expr.Num(0)
	for i, t := range s {
		op := expr.Add
		if t.factor < 0 && i > 0 {
			op, t.factor = expr.Sub, -t.factor
		}
		part := t.of
		switch {
		case t.of == nil:
			part = expr.Num(t.factor)
		case t.factor == -1:
			part = expr.Apply(expr.Neg, t.of)
		case t.factor != 1:
			part = expr.Apply(expr.Mul, expr.Num(t.factor), t.of)
		}
		if i > 0 {
			part = expr.Apply(op, total, part)
		}
		total = part
	}
	return total
}

// tidyCondition is tidy where only the truth of e matters. It drops the parts
// that are constant, and moves "not" into comparisons.
func tidyCondition(e *expr.Expr) *expr.Expr {
	switch e.Op {
	case expr.Not:
		return Negated(tidyCondition(e.Args[0]))
	case expr.And, expr.Or:
		a, b := tidyCondition(e.Args[0]), tidyCondition(e.Args[1])
		if b.Op == expr.Number {
			a, b = b, a
		}
		switch {
		case a.Op == expr.Number && (a.Value != 0) == (e.Op == expr.Or):
			return a
		case a.Op == expr.Number || a.String() == b.String():
			return b
		}
		return expr.Apply(e.Op, a, b)
	}
	return tidy(e)
}

// Negated returns the opposite of a condition, with no "not" where it can.
func Negated(e *expr.Expr) *expr.Expr {
	switch {
	case e.Op == expr.Number:
		return truth(e.Value == 0)
	case e.Op == expr.Not:
		return e.Args[0]
	case e.Op == expr.And:
		return expr.Apply(expr.Or, Negated(e.Args[0]), Negated(e.Args[1]))
	case e.Op == expr.Or:
		return expr.Apply(expr.And, Negated(e.Args[0]), Negated(e.Args[1]))
	case e.Op.IsComparison():
		return expr.Apply([...]expr.Op{expr.Less: expr.GreaterEq, expr.LessEq: expr.Greater, expr.Greater: expr.LessEq,
			expr.GreaterEq: expr.Less, expr.Equal: expr.NotEqual, expr.NotEqual: expr.Equal}[e.Op], e.Args...)
	}
	return expr.Apply(expr.Not, e)
}

// truth returns a constant condition.
func truth(holds bool) *expr.Expr {
	if holds {
		return expr.Num(1)
	}
	return expr.Num(0)
}

// conjuncts returns the parts of e that "and" joins.
func conjuncts(e *expr.Expr) []*expr.Expr {
	if e.Op == expr.And {
		return append(conjuncts(e.Args[0]), conjuncts(e.Args[1])...)
	}
	return []*expr.Expr{e}
}

// size returns the number of parts of e.
func size(e *expr.Expr) (parts int) {
	e.Walk(func(*expr.Expr) { parts++ })
	return parts
}
