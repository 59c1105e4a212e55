package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// editStarts mends the starts that are tried: the fixed heap, and the range of the unknown.
func (e *editor) editStarts() {
	for _, v := range e.auditOf(e.trial).defects {
		if v.flaw == wrongStart {
			e.replaceFixedHeap(v.position[:len(v.layout)], 0)
		}
	}
	// The audit cannot tell a wrong start from that of another question.
	startsDiffer := slices.ContainsFunc(e.keys, func(k *key) bool { return len(k.Start) > 0 })
	if startsDiffer || len(e.auditOf(e.trial).visits) == 0 {
		e.replaceFixedHeap(nil, 2)
	}
	var ranges []*node
	for _, n := range e.nodes {
		if e.isRangeOfStarts(n) {
			ranges = append(ranges, n)
		}
	}
	for _, k := range e.keys {
		for _, i := range solve.OpenUnknowns(k.game) {
			e.replaceRanges(ranges, k, k.game.Setup.Unknowns[i])
		}
	}
}

// replaceFixedHeap gives the task's fixed heap to numbers outside the searches: to
// those that are seen in a wrong start, or to any if none is known.
func (e *editor) replaceFixedHeap(seen []int64, cost int) {
	suspects := e.nodesWhere(func(n *node) bool {
		isOutside := !e.isSearch(n.in.def) || n.in.Kind == syntax.Def
		isBound := n.parent != nil && n.parent.Calls("range")
		isSuspect := n.Kind == syntax.Int && (seen == nil || slices.Contains(seen, n.Int))
		return isSuspect && isOutside && !isBound
	})
	for _, heap := range e.facts.heaps {
		for _, n := range suspects {
			e.propose(WrongStart, cost+1, replace(n.Expr, number(heap)))
			alike := slices.DeleteFunc(slices.Clone(suspects), func(other *node) bool {
				return other.Int != n.Int || other.place() != n.place()
			})
			if len(alike) > 1 && alike[0] == n {
				e.propose(WrongStart, cost, replaceAll(alike, number(heap))...)
			}
		}
	}
}

// place returns which part of its parent an expression is.
func (n *node) place() int {
	if n.parent == nil {
		return -1
	}
	return slices.Index(n.parent.Args, n.Expr)
}

// isRangeOfStarts tells a range of starts from a short one of depths or amounts.
func (e *editor) isRangeOfStarts(n *node) bool {
	if !n.Calls("range") || len(n.Args) < 2 || e.isSearch(n.in.def) {
		return false
	}
	last := n.Args[min(2, len(n.Args)-1)]
	return len(n.Args) == 4 || last.Kind != syntax.Int || last.Int > shortLoop
}

// replaceRanges proposes the task's range for each range of the program, and for all at once.
func (e *editor) replaceRanges(ranges []*node, k *key, unknown rules.Unknown) {
	lo, hi := unknown.Lo, unknown.Hi
	if len(k.starts) > 0 && k.width == 1 {
		lo, hi = k.starts[0], k.starts[len(k.starts)-1]
	}
	if k.isOpen {
		hi = lo + 100
		for _, other := range e.keys {
			if len(other.fits) > 0 {
				hi = max(hi, min(other.fits[len(other.fits)-1], other.fits[0]+1000)+50)
			}
		}
		hi = (hi/100+1)*100 - 1
	}
	var everywhere []change
	for _, n := range ranges {
		first, end := number(lo), number(hi+1)
		isDescending := len(n.Args) == 4 && n.Args[3].Kind == syntax.Unary
		whole := "range(" + first + ", " + end + ")"
		if isDescending {
			first, end = number(hi), number(lo-1)
			whole = "range(" + first + ", " + end + ", -1)"
		}
		if len(n.Args) > 2 {
			e.propose(WrongRange, 1, replace(n.Args[2], end))
			e.propose(WrongRange, 1, replace(n.Args[1], first))
		}
		e.propose(WrongRange, 2, replace(n.Expr, whole))
		if withoutSpaces(e.text(n.Expr)) != withoutSpaces(whole) {
			everywhere = append(everywhere, replace(n.Expr, whole))
		}
	}
	if len(everywhere) > 1 {
		e.propose(WrongRange, 2, everywhere...)
	}
}

var opposites = map[string]string{"any": "all", "all": "any", "min": "max", "max": "min", "True": "False", "False": "True"}

// turnQuantifier returns the changes that turn "any" into "all", or a chain of
// recursive calls from "or" into "and", or back. It returns nil for anything else.
func (e *editor) turnQuantifier(n *node) []change {
	switch {
	case n.IsName("any", "all"):
		return []change{replace(n.Expr, opposites[n.Text])}
	case n.Kind == syntax.Logical && e.countCalling(n.Expr) > 1:
		return swapLogical(n.Expr)
	}
	return nil
}

func quantifierMistake(n *node) Mistake {
	if n.Text == "any" || n.Text == "or" {
		return OneReply
	}
	return EveryReply
}

// editLogic turns quantifiers, tests and truth values round.
func (e *editor) editLogic() {
	var quantifiers []*node
	for _, n := range e.nodes {
		turned := e.turnQuantifier(n)
		switch {
		case turned != nil && n.in.def == nil && n.Kind == syntax.Logical:
			e.propose(WrongCondition, 2, turned...)
		case turned != nil:
			quantifiers = append(quantifiers, n)
			e.propose(quantifierMistake(n), 1, turned...)
		case n.IsName("min", "max") && e.isSearch(n.in.def):
			e.propose(WrongCondition, 2, replace(n.Expr, opposites[n.Text]))
		case n.IsName("min", "max"):
			e.propose(WrongEnd, 1, replace(n.Expr, opposites[n.Text]))
		case n.Kind == syntax.Constant && opposites[n.Text] != "":
			e.propose(WrongCondition, 2, replace(n.Expr, opposites[n.Text]))
		case n.Kind == syntax.Logical:
			e.propose(WrongCondition, 3, swapLogical(n.Expr)...)
		case n.Kind == syntax.Compare:
			e.editComparison(n)
		case isPicking(n.Expr) && !e.isSearch(n.in.def):
			e.editPicking(n)
		}
		e.editNegation(n)
		e.addBrackets(n)
	}
	for i, n := range quantifiers {
		for _, other := range quantifiers[i+1 : min(i+3, len(quantifiers))] {
			if other.in.def == n.in.def && quantifierMistake(other) != quantifierMistake(n) {
				// The winner's branch is usually written first. If it is, a flipped parity is likelier.
				cost := 1
				if quantifierMistake(n) == OneReply {
					cost = 2
				}
				e.propose(Exchanged, cost, append(e.turnQuantifier(n), e.turnQuantifier(other)...)...)
			}
		}
	}
}

// addBrackets regroups "a or b and c" as "(a or b) and c", "a + b % c" as "(a + b) % c", and their mirrors.
func (e *editor) addBrackets(n *node) {
	isLoose := func(x *syntax.Expr) bool { return x.Text == "or" || x.Text == "+" || x.Text == "-" }
	isOperator := n.Kind == syntax.Logical || n.Kind == syntax.Binary
	if !isOperator || !isLoose(n.Expr) {
		return
	}
	isTight := func(x *syntax.Expr) bool { return x.Kind == n.Kind && !isLoose(x) && x.Span == x.Outer }
	first, last := n.Args[0], n.Args[len(n.Args)-1]
	if isTight(last) {
		e.propose(Brackets, 2, insert(n.Span.Start, "("), insert(last.Args[0].Outer.End, ")"))
	}
	if isTight(first) {
		e.propose(Brackets, 2, insert(first.Args[len(first.Args)-1].Outer.Start, "("), insert(n.Span.End, ")"))
	}
}

// isParity reports whether e is a remainder by 2.
func isParity(e *syntax.Expr) bool {
	isRemainder := e.Kind == syntax.Binary && (e.Text == "%" || e.Text == "&")
	return isRemainder && e.Args[1].Kind == syntax.Int && e.Args[1].Int <= 2
}

// editComparison changes a test that is not about the position: a parity, a ply or a result.
func (e *editor) editComparison(n *node) {
	if e.mentionsHeap(n.Expr, n.in.def) && !e.callsOwn(n.Expr) {
		return
	}
	operator := n.Operators[0]
	if isParity(n.Args[0]) && len(otherComparisons[operator.Text]) > 0 {
		if n.Args[1].Kind == syntax.Int && n.Args[1].Int <= 1 {
			e.propose(Parity, 1, replace(n.Args[1], number(1-n.Args[1].Int)))
		} else {
			e.propose(Parity, 1, change{operator.Span, otherComparisons[operator.Text][0]})
		}
		return
	}
	mistake := WrongCondition
	if n.in.def != nil && !e.callsOwn(n.Expr) && e.mentionsCounter(n.Expr, n.in.def) {
		mistake = WrongDepth
	}
	for i, other := range otherComparisons[operator.Text] {
		e.propose(mistake, 2+min(i, 1), change{operator.Span, other})
	}
	if operator.Text == "in" || operator.Text == "not in" {
		e.propose(WrongCondition, 3, change{operator.Span, strings.TrimPrefix("not "+operator.Text, "not not ")})
	}
	isExact := operator.Text == "==" && len(n.Args) == 2 && n.Args[1].Kind == syntax.Int
	if isExact && mistake == WrongDepth && n.Args[1].Int > 2 {
		// A win at this ply, or at the same player's move before.
		sooner := e.text(n.Args[0]) + " in (" + number(n.Args[1].Int-2) + ", " + e.text(n.Args[1]) + ")"
		e.propose(WrongDepth, 2, replace(n.Expr, sooner))
	}
}

func (e *editor) editPicking(n *node) {
	others := map[string]string{"0": "-1", "-1": "0", "1": "0"}
	other := others[withoutSpaces(e.text(n.Args[1]))]
	if other != "" {
		e.propose(WrongEnd, 2, replace(n.Args[1], other))
	}
}

// editNegation drops a "not", or puts one before a search's result or a test of parity.
func (e *editor) editNegation(n *node) {
	isTested := n.isPartOf(syntax.Logical, syntax.Conditional) || n.parent == nil && n.in.Kind != syntax.Evaluate
	isOperand := n.isPartOf(syntax.Unary, syntax.Compare, syntax.Binary) || isDisplay(n.parentExpr())
	switch {
	case n.Kind == syntax.Unary && n.Text == "not" && isParity(n.Args[0]):
		e.propose(Parity, 1, replace(n.Expr, e.Source(n.Args[0].Outer)))
	case n.Kind == syntax.Unary && n.Text == "not":
		e.propose(WrongCondition, 2, replace(n.Expr, e.Source(n.Args[0].Outer)))
	case isTested && isParity(n.Expr):
		e.propose(Parity, 1, insert(n.Outer.End, " == 0"))
	case e.callee(n.Expr) != nil && !isOperand:
		e.propose(WrongCondition, 3, insert(n.Span.Start, "not "))
	}
}

// parentExpr returns the expression around n, or n's own if there is none.
func (n *node) parentExpr() *syntax.Expr {
	if n.parent == nil {
		return n.Expr
	}
	return n.parent.Expr
}
