package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// isPly reports whether a number counts plies: it is passed to a function of the
// program, is compared with a counter or with a search's result, or is such a result.
// No other number may be changed freely, or an edit could bend the answer itself.
func (e *editor) isPly(n *node) bool {
	const maxPly = 9
	isSmall := n.Kind == syntax.Int && n.Int <= maxPly
	return isSmall && !e.isFixedHeap(n) && e.standsForPly(n, true)
}

// standsForPly reports whether a value is used as a ply, directly or through one variable.
func (e *editor) standsForPly(n *node, mayBeNamed bool) bool {
	for n.isPartOf(syntax.Unary, syntax.Keyword, syntax.List, syntax.Tuple, syntax.Set) || e.boundsShortRange(n) {
		n = n.parent
	}
	isOffset := n.isPartOf(syntax.Binary) && n.parent.Args[0].Kind == syntax.Name && n.parent.Text == "-"
	if isOffset && n.parent.isArgumentOf(e.program) && !e.isFixedHeap(n.parent) {
		n = n.parent // as in f(s, m - 2)
	}
	switch {
	case n.isArgumentOf(e.program):
		return !e.isSearch(n.in.def)
	case n.isPartOf(syntax.Compare):
		return e.comparesPlies(n.parent)
	case n.isPartOf(syntax.Conditional):
		return e.isSearch(n.in.def) && n.in.Kind == syntax.Return
	case n.parent != nil:
		return false
	case n.in.Kind == syntax.Return:
		return e.isSearch(n.in.def)
	case n.in.Kind == syntax.Def:
		return e.isSearch(n.in.Stmt)
	}
	isNamed := (n.in.Kind == syntax.Assign || n.in.Kind == syntax.For) && n.in.Targets[0].Kind == syntax.Name
	return isNamed && mayBeNamed && slices.ContainsFunc(e.nodes, func(use *node) bool {
		return use.IsName(n.in.Targets[0].Text) && use.Expr != n.in.Targets[0] && e.standsForPly(use, false)
	})
}

func (e *editor) boundsShortRange(n *node) bool {
	isBound := n.parent != nil && n.parent.Calls("range") && len(n.parent.Args) < 4
	return isBound && !e.isRangeOfStarts(n.parent)
}

// comparesPlies reports whether a comparison is about a counter or a result, and not about a heap or a parity.
func (e *editor) comparesPlies(n *node) bool {
	isResult := e.callsOwn(n.Expr) || holds(n.Expr, func(x *syntax.Expr) bool { return x.Kind == syntax.Index })
	isOfHeap := e.mentionsHeap(n.Expr, n.in.def) && !e.callsOwn(n.Expr)
	isOfRemainder := n.Args[0].Kind == syntax.Binary && n.Args[0].Text == "%"
	isOfVariable := n.Args[0].Kind == syntax.Name || n.Args[1].Kind == syntax.Name
	if isOfHeap || isOfRemainder {
		return false
	}
	return isResult || isOfVariable
}

// isFixedHeap reports whether a number is passed as a heap, or is the task's fixed heap where one may stand.
func (e *editor) isFixedHeap(n *node) bool {
	if e.isSearch(n.in.def) {
		return false
	}
	if !n.isArgumentOf(e.program) {
		mayBeHeap := n.parent == nil || n.isPartOf(syntax.Tuple)
		return mayBeHeap && slices.Contains(e.facts.heaps, n.Int)
	}
	callee := e.callee(n.parent.Expr)
	isNamed := n.place() <= len(callee.Params)
	return isNamed && slices.Contains(e.heapNames(callee), callee.Params[n.place()-1].Name)
}

// editPlies changes the numbers that count plies: one at a time, and those that belong together.
func (e *editor) editPlies() {
	plies := e.nodesWhere(e.isPly)
	for _, n := range plies {
		cost, mistake := 2, WrongDepth
		isResult := n.in.Kind == syntax.Return && (n.parent == nil || n.isPartOf(syntax.Unary, syntax.Conditional))
		switch {
		case isResult:
			mistake = WrongCondition
		case !e.isSearch(n.in.def) && !e.startsCount(n):
			cost = 1
		}
		for _, other := range []int64{n.Int + 1, n.Int - 1, n.Int + 2, n.Int - 2, 2 * n.Int, 2*n.Int - 1} {
			if other >= 0 && (!isResult || other <= 2) {
				e.propose(mistake, cost, replace(n.Expr, number(other)))
			}
		}
	}
	for _, family := range e.families(plies) {
		e.matchFamily(family)
		e.shiftPlies(family)
	}
	for _, n := range e.nodes {
		e.editPlyChoices(n)
		e.editRecursiveCounter(n)
		e.excludeSooner(n)
		e.passSwitch(n)
	}
}

// startsCount reports whether a number is the 0 or 1 that a search counts up from.
// That is seldom the slip, but changing it may turn the program to another question.
func (e *editor) startsCount(n *node) bool {
	if n.Int > 1 || !n.isArgumentOf(e.program) {
		return false
	}
	callee := e.callee(n.parent.Expr)
	isNamed := n.place() <= len(callee.Params)
	return isNamed && strings.Contains(withoutSpaces(e.Source(callee.Span)), callee.Params[n.place()-1].Name+"+1")
}

// matchFamily gives a number of a search the value that the same search has elsewhere.
// The wanted ply stands in several tests, and one of them is easily left behind.
func (e *editor) matchFamily(family []*node) {
	if !e.isSearch(family[0].in.def) {
		return
	}
	for _, n := range family {
		for _, other := range family {
			if other.Int > 1 && e.comparedName(other) == e.comparedName(n) {
				e.propose(OddDepth, 1, replace(n.Expr, number(other.Int)))
			}
		}
	}
}

// comparedName returns what a number is compared with, as it is written.
func (e *editor) comparedName(n *node) string {
	comparison := n.within(func(x *syntax.Expr) bool { return x.Kind == syntax.Compare })
	return e.text(comparison.Args[0])
}

// families returns the sets of ply numbers that may be wrong together: those that
// one statement passes to its searches, and those that one function compares with.
func (e *editor) families(plies []*node) [][]*node {
	type kinship struct {
		owner *syntax.Stmt
		value int64
		place int
	}
	var order []kinship
	members := map[kinship][]*node{}
	join := func(k kinship, n *node) {
		if members[k] == nil {
			order = append(order, k)
		}
		members[k] = append(members[k], n)
	}
	const anyValue = -1
	for _, n := range plies {
		isCompared := n.within(func(x *syntax.Expr) bool { return x.Kind == syntax.Compare }) != nil
		switch {
		case !e.isSearch(n.in.def) && n.parent != nil:
			join(kinship{n.in.top, anyValue, n.place()}, n)
			join(kinship{nil, anyValue, n.place()}, n)
		case isCompared:
			join(kinship{n.in.def, anyValue, 0}, n)
			join(kinship{n.in.def, n.Int, 0}, n)
		}
	}
	var families [][]*node
	for _, k := range order {
		if len(members[k]) > 1 {
			families = append(families, members[k])
		}
	}
	return families
}

// shiftPlies changes all the numbers of a family by one rule.
func (e *editor) shiftPlies(family []*node) {
	for _, rule := range []struct {
		mistake     Mistake
		times, plus int64
	}{
		{MovesForPlies, 2, -1}, {MovesForPlies, 2, 0}, {MovesForPlies, 2, 1},
		{WrongDepth, 1, 1}, {WrongDepth, 1, -1}, {WrongDepth, 1, 2}, {WrongDepth, 1, -2},
	} {
		var changes []change
		for _, n := range family {
			shifted := max(n.Int*rule.times+rule.plus, 0)
			if shifted != n.Int {
				changes = append(changes, replace(n.Expr, number(shifted)))
			}
		}
		if len(changes) > 1 {
			e.propose(rule.mistake, 2, changes...)
		}
	}
}

// editPlyChoices adds a ply to a list such as [2, 4], and takes one from it or from an "or".
func (e *editor) editPlyChoices(n *node) {
	isWritten := isDisplay(n.Expr) && len(n.Args) > 0 && isFixed(n.Expr)
	isPlies := isWritten && (n.parent != nil || n.in.Kind != syntax.For) // a loop would print more, or less
	hasResult := slices.ContainsFunc(n.Args, func(part *syntax.Expr) bool { return part.Kind != syntax.Compare })
	isTests := n.Kind == syntax.Logical && (!e.isSearch(n.in.def) || !hasResult)
	if isPlies && n.Args[0].Kind == syntax.Int && n.Args[0].Int > 2 {
		e.propose(WrongDepth, 2, insert(n.Args[0].Outer.Start, number(n.Args[0].Int-2)+", "))
	}
	if !isPlies && !isTests || len(n.Args) < 2 {
		return
	}
	for i := range n.Args {
		shorter := removal(n.Expr, i)
		if n.Kind == syntax.Tuple && len(n.Args) == 2 {
			shorter = replace(n.Expr, "("+e.text(n.Args[1-i])+",)")
		}
		e.propose(WrongCondition, 3, shorter)
	}
}

// editRecursiveCounter makes a recursive call count exactly one ply, up or down.
func (e *editor) editRecursiveCounter(n *node) {
	def := n.in.def
	if !e.isSearch(def) || !n.isArgumentOf(e.program) {
		return
	}
	counter := n.Expr
	if n.Kind == syntax.Binary && n.Args[1].Kind == syntax.Int {
		counter = n.Args[0]
	}
	if !counter.IsName(e.counters(def)...) {
		return
	}
	alike := e.nodesWhere(func(other *node) bool {
		return other.in.def == def && other.isArgumentOf(e.program) && e.text(other.Expr) == e.text(n.Expr)
	})
	for _, step := range []string{" - 1", " + 1"} {
		if withoutSpaces(counter.Text+step) == withoutSpaces(e.text(n.Expr)) {
			continue
		}
		isOddOneOut := slices.ContainsFunc(e.nodes, func(other *node) bool {
			isPassed := other.in.def == def && other.isArgumentOf(e.program)
			return isPassed && withoutSpaces(e.text(other.Expr)) == withoutSpaces(counter.Text+step)
		})
		if isOddOneOut {
			e.propose(OddDepth, 1, replace(n.Expr, counter.Text+step))
		}
		if alike[0] == n {
			e.propose(WrongDepth, 2, replaceAll(alike, counter.Text+step)...)
		}
	}
}

// passSwitch passes the other value for a parameter that a call leaves at its default,
// such as one that makes the opponent blunder.
func (e *editor) passSwitch(n *node) {
	callee := e.callee(n.Expr)
	if callee == nil || e.isSearch(n.in.def) || len(n.Args) < 2 {
		return
	}
	for _, param := range callee.Params[min(len(n.Args)-1, len(callee.Params)):] {
		if param.Default == nil || opposites[e.text(param.Default)] == "" {
			continue
		}
		passed := ", " + param.Name + "=" + opposites[e.text(param.Default)]
		e.propose(EveryReply, 1, insert(n.Args[len(n.Args)-1].Outer.End, passed))
	}
}

// excludeSooner adds "and not" the same search, two plies shorter or with another function.
func (e *editor) excludeSooner(n *node) {
	callee := e.callee(n.Expr)
	if callee == nil || e.isSearch(n.in.def) || n.isPartOf(syntax.Unary) {
		return
	}
	test := n
	if n.isPartOf(syntax.Compare) {
		test = n.parent
	}
	exclude := func(cost int, other change) {
		e.propose(TooEarly, cost, insert(test.Outer.End, " and not "+e.rewritten(test.Outer, other)))
	}
	for _, arg := range n.Args[1:] {
		switch {
		case arg.Kind == syntax.Int && arg.Int > 1 && e.isPly(&node{arg, n, n.in}):
			exclude(1, replace(arg, number(arg.Int-2)))
			exclude(2, replace(arg, number(arg.Int-1)))
		case isDisplay(arg) && len(arg.Args) > 1 && isFixed(arg):
			exclude(1, replace(arg, "["+e.text(arg.Args[0])+"]"))
		}
	}
	for _, def := range e.defs {
		if def.Name != callee.Name && len(def.Params) == len(callee.Params) {
			exclude(2, replace(n.Args[0], def.Name))
		}
	}
}
