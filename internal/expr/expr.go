// Package expr is Python's integer arithmetic: a parser, a printer, an
// evaluator in which overflow is an error, and an evaluator over ranges.
//
// As in Python, // rounds down, % takes the sign of the divisor, comparisons
// give 0 or 1, and "and" and "or" return one of their operands.
package expr

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
)

// An Op is the kind of an expression.
type Op int

// The kinds. If has the arguments (then, condition, else), in Python's order.
const (
	Number Op = iota
	Name
	Neg
	Add
	Sub
	Mul
	Div
	Mod
	Pow
	Less
	LessEq
	Greater
	GreaterEq
	Equal
	NotEqual
	Not
	And
	Or
	If
	Abs
	Min
	Max
	Prime // 1 if its argument is a prime number; Python has no such function built in
)

// IsComparison reports whether op is one of < <= > >= == !=.
func (op Op) IsComparison() bool { return Less <= op && op <= NotEqual }

// An Expr is an expression. It is never changed once built, so parts are shared.
type Expr struct {
	Op    Op
	Value int64  // of a Number
	Name  string // of a Name
	Args  []*Expr
	Span  fault.Span // of a parsed Name
}

// Num returns the expression n.
func Num(n int64) *Expr { return &Expr{Op: Number, Value: n} }

// Var returns the expression that is a name.
func Var(name string) *Expr { return &Expr{Op: Name, Name: name} }

// Apply returns op on its arguments.
func Apply(op Op, args ...*Expr) *Expr { return &Expr{Op: op, Args: args} }

// Chain joins the parts that are not nil with a binary op, from the left. It
// returns nil if there are none.
func Chain(op Op, parts ...*Expr) *Expr {
	var chain *Expr
	for _, part := range parts {
		switch {
		case part == nil:
		case chain == nil:
			chain = part
		default:
			chain = Apply(op, chain, part)
		}
	}
	return chain
}

// Walk calls visit for e and all its parts. A nil e has none.
func (e *Expr) Walk(visit func(*Expr)) {
	if e == nil {
		return
	}
	visit(e)
	for _, arg := range e.Args {
		arg.Walk(visit)
	}
}

// Names returns the names in e, each once, in order of appearance.
func (e *Expr) Names() []string {
	var names []string
	e.Walk(func(part *Expr) {
		if part.Op == Name && !slices.Contains(names, part.Name) {
			names = append(names, part.Name)
		}
	})
	return names
}

// Uses reports whether the name appears in e.
func (e *Expr) Uses(name string) bool { return slices.Contains(e.Names(), name) }

// Same reports whether two expressions are written alike.
func (e *Expr) Same(other *Expr) bool {
	sameTop := e.Op == other.Op && e.Value == other.Value && e.Name == other.Name
	return sameTop && slices.EqualFunc(e.Args, other.Args, (*Expr).Same)
}

// Substitute returns e with the given names replaced, all at once.
func (e *Expr) Substitute(values map[string]*Expr) *Expr {
	if e == nil {
		return nil
	}
	if value, ok := values[e.Name]; ok && e.Op == Name {
		return value
	}
	if len(e.Args) == 0 {
		return e
	}
	args := make([]*Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = arg.Substitute(values)
	}
	return Apply(e.Op, args...)
}

// Constant returns the value of e, if it has no names and can be computed.
func (e *Expr) Constant() (int64, bool) {
	if e.Op == Number {
		return e.Value, true
	}
	if len(e.Names()) > 0 {
		return 0, false
	}
	value, err := e.Compile(nil)(nil)
	return value, err == nil
}

// FirstUnknown returns the first name in e that is not among known, or nil.
func (e *Expr) FirstUnknown(known []string) *Expr {
	var unknown *Expr
	e.Walk(func(part *Expr) {
		if unknown == nil && part.Op == Name && !slices.Contains(known, part.Name) {
			unknown = part
		}
	})
	return unknown
}

// Size counts the parts that e would have if the given names were each replaced
// by so many. A nil e has none.
func (e *Expr) Size(names map[string]int64) (size int64) {
	e.Walk(func(part *Expr) {
		if part.Op == Prime {
			size += primeSize
		} else {
			size += max(1, names[part.Name])
		}
	})
	return size
}

// larger reports whether e, written out, has more than *room parts. Unlike
// Walk, it is quick even where shared parts make e enormous.
func (e *Expr) larger(room *int) bool {
	*room--
	return *room < 0 || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.larger(room) })
}
