package wording

import (
	"fmt"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A binding says how tightly a part of a formula holds together.
type binding int

const (
	loose binding = iota
	anyOf
	allOf
	compared
	summed
	multiplied
	tight
)

// Formula writes an expression as a schoolbook would: "2S + 1 ≥ 30", "x чётно".
func (w Words) Formula(e *expr.Expr) string { return w.formula(e, loose) }

// formula writes e, in parentheses if it holds together less tightly than needed.
func (w Words) formula(e *expr.Expr, needed binding) string {
	text, own := w.bareFormula(e)
	if own < needed {
		return "(" + text + ")"
	}
	return text
}

// bareFormula writes e with no parentheses around it, and says how tightly it holds
// together.
func (w Words) bareFormula(e *expr.Expr) (string, binding) {
	infix := func(sign string, own, right binding) (string, binding) {
		return w.formula(e.Args[0], own) + sign + w.formula(e.Args[1], right), own
	}
	switch e.Op {
	case expr.Number:
		if e.Value < 0 {
			return strings.Replace(e.String(), "-", "−", 1), summed
		}
		return e.String(), tight
	case expr.Name:
		return w.nameInFormula(e.Name), tight
	case expr.Neg:
		return "−" + w.formula(e.Args[0], multiplied), summed
	case expr.Add:
		return infix(" + ", summed, summed+1)
	case expr.Sub:
		return infix(" − ", summed, summed+1)
	case expr.Mul:
		for i, number := range e.Args {
			if other := e.Args[1-i]; number.Op == expr.Number && number.Value > 0 && other.Op != expr.Number {
				if text := w.formula(other, tight); len(text) == 1 || strings.HasPrefix(text, "(") {
					return number.String() + text, multiplied
				}
			}
		}
		return infix(" · ", multiplied, tight)
	case expr.Div:
		return "⌊" + w.formula(e.Args[0], multiplied) + "/" + w.formula(e.Args[1], tight) + "⌋", tight
	case expr.Mod:
		text, _ := infix(" mod ", tight, tight)
		return text, compared + 1
	case expr.Pow:
		if power, ok := e.Args[1].Constant(); ok && power == 2 {
			return w.formula(e.Args[0], tight) + "²", multiplied
		}
		text, _ := infix("^", tight, tight)
		return text, multiplied
	case expr.Not:
		return w.T("not ", "не ") + w.formula(e.Args[0], tight), compared
	case expr.And:
		return infix(w.T(" and ", " и "), allOf, allOf)
	case expr.Or:
		return infix(w.T(" or ", " или "), anyOf, anyOf)
	case expr.If:
		then := w.formula(e.Args[0], summed)
		otherwise := w.formula(e.Args[2], summed)
		return w.T("%s if %s, else %s", "%s, если %s, иначе %s", then, w.formula(e.Args[1], anyOf), otherwise), loose

	case expr.Abs:
		return "|" + w.Formula(e.Args[0]) + "|", tight
	case expr.Prime:
		return w.T("%s is prime", "%s — простое число", w.formula(e.Args[0], summed)), compared
	case expr.Min, expr.Max:
		args := make([]string, len(e.Args))
		for i, arg := range e.Args {
			args[i] = w.Formula(arg)
		}
		return map[expr.Op]string{expr.Min: "min", expr.Max: "max"}[e.Op] + "(" + strings.Join(args, ", ") + ")", tight
	}
	if text, ok := w.divisibility(e); ok {
		return text, compared
	}
	sign := ComparisonSign(e.Op)
	return fmt.Sprintf("%s %s %s", w.formula(e.Args[0], summed), sign, w.formula(e.Args[1], summed)), compared
}

// nameInFormula spells out the names that mean something only within a move.
func (w Words) nameInFormula(name string) string {
	switch name {
	case rules.NewName:
		return w.T("the new size", "новое значение")
	case rules.OtherName:
		if len(w.Game.Setup.Heaps()) > 2 {
			return w.T("the rest", "остальные")
		}
		return w.T("the other", "другая")
	case rules.PlayerName:
		return w.T("the mover's number", "номер ходившего")
	case rules.StepName:
		return "k"
	}
	return name
}

// divisibility words a comparison of a remainder with a number.
func (w Words) divisibility(e *expr.Expr) (string, bool) {
	left, right := e.Args[0], e.Args[1]
	isEquation := e.Op == expr.Equal || e.Op == expr.NotEqual
	if left.Op != expr.Mod || right.Op != expr.Number || !isEquation {
		return "", false
	}
	value, equal := w.formula(left.Args[0], summed), e.Op == expr.Equal
	modulus, _ := left.Args[1].Constant()
	aboutParity := modulus == 2 && (right.Value == 0 || right.Value == 1)
	switch {
	case aboutParity && equal == (right.Value == 0):
		return w.T("%s is even", "%s чётно", value), true
	case aboutParity:
		return w.T("%s is odd", "%s нечётно", value), true
	case modulus == 10 && equal:
		return w.T("%s ends in %d", "%s оканчивается на %d", value, right.Value), true
	case modulus == 10:
		return w.T("%s does not end in %d", "%s не оканчивается на %d", value, right.Value), true
	case right.Value == 0 && equal:
		return w.T("%s is divisible by %s", "%s делится на %s", value, w.formula(left.Args[1], summed)), true
	case right.Value == 0:
		return w.T("%s is not divisible by %s", "%s не делится на %s", value, w.formula(left.Args[1], summed)), true
	}
	return "", false
}

// Factor is Formula in parentheses if it is a sum, to stand in a product or a fraction.
func (w Words) Factor(e *expr.Expr) string { return w.formula(e, multiplied) }

// ComparisonSign returns the school sign of a comparison, such as "≥".
func ComparisonSign(op expr.Op) string {
	return [...]string{
		expr.Less: "<", expr.LessEq: "≤", expr.Greater: ">", expr.GreaterEq: "≥", expr.Equal: "=", expr.NotEqual: "≠",
	}[op]
}
