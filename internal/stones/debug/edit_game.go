package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/python/syntax"
)

// mayBeRule reports whether an expression may belong to the rules of the program's
// game: it stands in a function, in a constant of the module, or in a loop that fills a table.
func (e *editor) mayBeRule(n *node) bool {
	isConstant := n.in.Kind == syntax.Assign && n.in.parent == nil && !e.callsOwn(n.in.Value)
	fillsTable := len(e.searches) == 0 && n.in.parent != nil && !n.parentExpr().Calls("range")
	if n.in.def == nil && !fillsTable {
		return isConstant
	}
	return n.within(isPrint) == nil && !e.isAboutPlies(n)
}

// isAboutPlies reports whether n is, or stands directly in, arithmetic on a counter alone.
func (e *editor) isAboutPlies(n *node) bool {
	if n.Args == nil && n.parent != nil {
		n = n.parent
	}
	isArithmetic := n.Kind == syntax.Binary || n.Kind == syntax.Compare
	if n.in.def == nil || !isArithmetic {
		return false
	}
	if !e.mentionsCounter(n.Expr, n.in.def) || e.mentionsHeap(n.Expr, n.in.def) {
		return false
	}
	return !e.facts.hasMemory || holds(n.Expr, isParity)
}

// editNumbers gives a number of the program one of the task's: in one place, or in all.
func (e *editor) editNumbers() {
	var goals []int64
	for _, goal := range e.facts.goals {
		goals = append(goals, goal, goal+1, goal-1)
	}
	numbers := e.nodesWhere(func(n *node) bool { return n.Kind == syntax.Int && e.mayBeRule(n) })
	for _, n := range numbers {
		isGoal := n.isPartOf(syntax.Compare) || n.parent != nil && n.parent.Calls("range")
		isLarge := n.Int > slices.Max(append([]int64{9}, e.facts.amounts...))
		isSetting := n.in.def == nil && n.Int > 0
		isOfCounter := isGoal && n.in.def != nil && e.mentionsCounter(n.parent.Expr, n.in.def)
		mayBeGoal := isGoal || isLarge || isSetting
		if mayBeGoal && !isOfCounter {
			e.replaceNumber(n, numbers, goals, WrongGoal)
		}
		isCount := n.in.Kind == syntax.Update && n.parent == nil || n.Int == 0
		if (!isGoal || n.parent.Kind == syntax.Call) && !isCount {
			e.replaceNumber(n, numbers, e.facts.amounts, WrongMove)
		}
		if n.parent != nil && n.parent.Calls("range") && len(e.facts.amounts) > 0 {
			e.propose(WrongMove, 2, replace(n.Expr, number(n.Int+1)))
			e.propose(WrongMove, 2, replace(n.Expr, number(n.Int-1)))
		}
	}
}

// replaceNumber proposes each choice for a number, alone and together with those written alike.
func (e *editor) replaceNumber(n *node, numbers []*node, choices []int64, mistake Mistake) {
	alike := slices.DeleteFunc(slices.Clone(numbers), func(other *node) bool {
		return other.Int != n.Int || e.roleOfNumber(other) != e.roleOfNumber(n)
	})
	for _, choice := range choices {
		cost := 1
		if mistake == WrongGoal && !slices.Contains(e.facts.goals, choice) {
			cost = 2
		}
		if choice < 0 {
			continue
		}
		e.propose(mistake, cost, replace(n.Expr, number(choice)))
		if len(alike) > 1 && alike[0] == n {
			e.propose(mistake, cost, replaceAll(alike, number(choice))...)
		}
	}
}

// roleOfNumber tells the 1 of a move from the 1 that counts a ply.
func (e *editor) roleOfNumber(n *node) string {
	if n.parent == nil {
		return ""
	}
	role := n.parent.Text
	if e.mentionsHeap(n.parent.Expr, n.in.def) {
		role += " heap"
	}
	return role
}

// otherComparisons gives the signs that each may have been meant for, the likeliest first.
var otherComparisons = map[string][]string{
	">": {">=", "<", "<="}, ">=": {">", "<=", "<", "=="}, "<": {"<=", ">", ">="}, "<=": {"<", ">=", ">", "=="},
	"==": {"!=", ">=", "<=", ">", "<"}, "!=": {"=="},
}

var otherOperators = map[string][]string{
	"+": {"*", "-"}, "-": {"+", "//"}, "*": {"+", "**", "//"}, "**": {"*"}, "/": {"//"}, "//": {"-", "*"}, "%": {"//"},
}

// editOperators changes a sign in a move or in a test of the position.
func (e *editor) editOperators() {
	for _, n := range e.nodesWhere(e.mayBeRule) {
		switch {
		case n.Kind == syntax.Compare:
			for _, operator := range n.Operators {
				e.replaceComparison(operator)
			}
		case n.Kind == syntax.Binary:
			for _, other := range otherOperators[n.Text] {
				e.propose(operatorMistake(n), 1, change{n.Operators[0].Span, other})
			}
		case n.Kind == syntax.Logical && !e.callsOwn(n.Expr):
			e.propose(WrongEnding, 2, swapLogical(n.Expr)...)
		case n.Kind == syntax.Logical && n.isPartOf(syntax.Logical) && n.Span == n.Outer:
			// A chain of calls with both "and" and "or" skips some of its moves.
			e.propose(MixedChain, 1, swapLogical(n.parent.Expr)...)
			e.propose(MixedChain, 1, swapLogical(n.Expr)...)
		case n.IsName("sum", "max", "min"):
			for _, other := range []string{"sum", "max", "min"} {
				e.propose(WrongEnding, 2, replace(n.Expr, other))
			}
		case n.IsName("ceil", "floor", "int", "round"):
			e.propose(Rounding, 2, replace(n.Expr, "int"))
			e.propose(Rounding, 2, replace(n.Expr, "ceil"))
		case n.Kind == syntax.Name && e.mentionsHeap(n.Expr, n.in.def):
			for _, other := range e.heapNames(n.in.def) {
				e.propose(WrongHeap, 2, replace(n.Expr, other))
			}
		}
	}
	e.replaceOperatorsEverywhere()
}

func (e *editor) replaceComparison(operator syntax.Token) {
	for i, other := range otherComparisons[operator.Text] {
		if i == 0 && strings.ContainsAny(other, "<>") {
			e.propose(Threshold, 1, change{operator.Span, other})
		} else {
			e.propose(Direction, 2, change{operator.Span, other})
		}
	}
}

// replaceOperatorsEverywhere changes a sign that is written alike in several places.
func (e *editor) replaceOperatorsEverywhere() {
	byText := map[string][]*node{}
	var texts []string
	for _, n := range e.nodesWhere(e.mayBeRule) {
		hasSign := n.Kind == syntax.Binary || n.Kind == syntax.Compare && len(n.Args) == 2
		if !hasSign || !e.mentionsHeap(n.Expr, n.in.def) {
			continue
		}
		text := n.Operators[0].Text + " " + e.text(n.Args[1])
		if byText[text] == nil {
			texts = append(texts, text)
		}
		byText[text] = append(byText[text], n)
	}
	for _, text := range texts {
		alike := byText[text]
		sign := alike[0].Operators[0].Text
		for i, other := range slices.Concat(otherComparisons[sign], otherOperators[sign]) {
			var changes []change
			for _, n := range alike {
				changes = append(changes, change{n.Operators[0].Span, other})
			}
			mistake := operatorMistake(alike[0])
			if alike[0].Kind == syntax.Compare {
				mistake = []Mistake{Threshold, Direction}[min(i, 1)]
			}
			if len(alike) > 1 {
				e.propose(mistake, 2, changes...)
			}
		}
	}
}

func operatorMistake(n *node) Mistake {
	isCompared := n.within(func(e *syntax.Expr) bool { return e.Kind == syntax.Compare }) != nil
	switch {
	case n.Text == "/":
		return Division
	case isCompared && n.isPartOf(syntax.Compare, syntax.Binary):
		return WrongEnding
	}
	return WrongMove
}

// swapLogical returns the changes that turn an "and" into an "or", or back.
func swapLogical(e *syntax.Expr) []change {
	other := "and"
	if e.Text == "and" {
		other = "or"
	}
	var changes []change
	for _, operator := range e.Operators {
		changes = append(changes, change{operator.Span, other})
	}
	return changes
}

// python returns an expression of the rules with a function's names for the heaps.
func (e *editor) python(rule *expr.Expr, def *syntax.Stmt) string {
	names := map[string]*expr.Expr{}
	for i, name := range e.heapNames(def) {
		names[e.facts.variables[i]] = expr.Var(name)
	}
	return rule.Substitute(names).String()
}

// editEndings writes the task's ending in place of a test of the position, and adds
// the rule that an overshoot loses.
func (e *editor) editEndings() {
	end, lose := e.game.End, e.game.Lose
	if !e.facts.isOverVariables(end) {
		return
	}
	for _, n := range e.nodesWhere(e.isPositionTest) {
		ended := e.python(end, n.in.def)
		if end.Op == expr.Or {
			ended = "(" + ended + ")"
		}
		e.propose(WrongEnding, 4, replace(n.Expr, ended))
		e.propose(WrongEnding, 5, replace(n.Expr, "not "+ended))
		if e.facts.isOverVariables(lose) {
			e.addOvershoot(n, e.python(lose, n.in.def))
		}
	}
	for _, def := range e.searches {
		for _, s := range def.Body[:min(len(def.Body), 3)] {
			e.addEnding(def, s, e.python(end, def))
		}
	}
}

// isPositionTest reports whether n is a whole test of the heaps, and of nothing else.
func (e *editor) isPositionTest(n *node) bool {
	isTest := func(x *syntax.Expr) bool {
		isCondition := x.Kind == syntax.Compare || x.Kind == syntax.Logical
		if !isCondition || e.callsOwn(x) {
			return false
		}
		return e.mentionsHeap(x, n.in.def) && !e.mentionsCounter(x, n.in.def)
	}
	if n.in.def == nil || !isTest(n.Expr) {
		return false
	}
	return n.parent == nil || !isTest(n.parent.Expr)
}

// addOvershoot makes an ending that loses return the opposite of the usual one, or another label.
func (e *editor) addOvershoot(test *node, lost string) {
	s := test.in
	isEnding := s.Kind == syntax.If && s.Body[0].Kind == syntax.Return && s.Body[0].Value != nil
	if !isEnding || !e.startsLine(s.Stmt) || strings.HasPrefix(e.Source(s.Span), "elif") {
		return
	}
	usual := s.Body[0].Value
	results := []string{"not " + e.operand(usual)}
	if usual.Kind == syntax.Compare {
		results = []string{"not (" + e.text(usual) + ")"}
	}
	if isLiteral(usual) {
		results = append(e.returnedLiterals(s.def), "1")
	}
	for _, result := range results {
		e.propose(Overshoot, 3, e.insertBefore(s.Stmt, "if "+lost+": return "+result))
	}
}

// addEnding puts in a test for the end of the game, where a function has none.
func (e *editor) addEnding(def, before *syntax.Stmt, ended string) {
	hasTest := slices.ContainsFunc(e.nodes, func(n *node) bool { return n.in.def == def && e.isPositionTest(n) })
	if hasTest || !e.startsLine(before) {
		return
	}
	for _, counter := range e.counters(def) {
		e.propose(WrongEnding, 4, e.insertBefore(before, "if "+ended+": return "+counter+" % 2 == 0"))
	}
}

// returnedLiterals returns the constants that a function returns, as they are written.
func (p *program) returnedLiterals(def *syntax.Stmt) []string {
	var texts []string
	def.Walk(func(s *syntax.Stmt) {
		isMark := s.Kind == syntax.Return && s.Value != nil && isLiteral(s.Value)
		if isMark && !slices.Contains(texts, p.text(s.Value)) {
			texts = append(texts, p.text(s.Value))
		}
	})
	return texts
}
