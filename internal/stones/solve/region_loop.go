package solve

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// boundsAfter bounds a value that a transition assigns.
//
// Plain interval arithmetic forgets that a loop's amount depends on the heap: for
// "take up to half", x - k could then be anything. But x - k lies between its
// values at the two ends of the loop, and there x cancels. So a move that at
// most halves a large heap is seen to leave it large, which bounds an endless range.
func boundsAfter(tr rules.Transition, value *expr.Expr, names []string) expr.Bounds {
	plain := value.CompileBounds(names)
	if tr.For == nil || value.Op != expr.Sub {
		return plain
	}
	heap, amount := value.Args[0], value.Args[1]
	if !amount.Same(expr.Var(tr.For.Name)) {
		return plain
	}
	least := expr.Apply(expr.Sub, heap, greatestAmount(tr, heap)).CompileBounds(names)
	return func(at []expr.Range) expr.Range {
		values := plain(at)
		values.Lo = min(max(values.Lo, least(at).Lo), values.Hi)
		return values
	}
}

// greatestAmount returns a bound on the legal amounts of a loop. If they are the
// divisors of the heap other than itself, none is more than half of it.
func greatestAmount(tr rules.Transition, heap *expr.Expr) *expr.Expr {
	remainder := expr.Apply(expr.Mod, heap, expr.Var(tr.For.Name))
	onlyDivisors := requires(tr.Legal, expr.Apply(expr.Equal, remainder, expr.Num(0)))
	belowHeap := tr.For.To.Same(expr.Apply(expr.Sub, heap, expr.Num(1)))
	first, isFixed := tr.For.From.Constant()
	startsPositive := isFixed && first > 0
	if onlyDivisors && belowHeap && startsPositive {
		return expr.Apply(expr.Div, heap, expr.Num(2))
	}
	return tr.For.To
}

// requires reports whether a part is among the conditions that "and" joins in another.
func requires(condition, part *expr.Expr) bool {
	if condition == nil {
		return false
	}
	if condition.Op == expr.And {
		return requires(condition.Args[0], part) || requires(condition.Args[1], part)
	}
	return condition.Same(part)
}
