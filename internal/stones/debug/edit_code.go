package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/python/syntax"
)

// editLabels replaces a label or a function's name by another of the program's, and
// lets a test accept one more label.
func (e *editor) editLabels() {
	var labels []string
	for _, def := range e.searches {
		for _, text := range e.returnedLiterals(def) {
			if !slices.Contains(labels, text) && !slices.Contains([]string{"True", "False", "None"}, text) {
				labels = append(labels, text)
			}
		}
	}
	isLabelled := len(labels) > 2
	for _, n := range e.nodes {
		isShown := n.isPartOf(syntax.Template, syntax.Unary, syntax.Binary, syntax.Keyword) || isPrint(n.parentExpr())
		isCompared := n.within(func(x *syntax.Expr) bool { return x.Kind == syntax.Compare && e.callsOwn(x) }) != nil
		isComparedConstant := isLiteral(n.Expr) && isCompared && !n.isArgumentOf(e.program)
		isLabel := n.Kind == syntax.String || isComparedConstant
		if isLabelled && isLabel && !isShown {
			e.replaceLabel(n, labels)
		}
		callee := e.callee(n.Expr)
		for _, def := range e.defs {
			if callee != nil && len(def.Params) == len(callee.Params) && len(e.defs) > 1 {
				e.replaceCallee(n, def.Name)
			}
		}
	}
}

// replaceLabel proposes each other label in place of one, or beside it.
func (e *editor) replaceLabel(n *node, labels []string) {
	isWanted := n.isPartOf(syntax.Compare) && n.parent.Operators[0].Text == "==" && n.place() == 1
	for _, label := range labels {
		e.propose(WrongLabel, 2, replace(n.Expr, label))
		switch {
		case label == e.text(n.Expr):
		case isWanted && e.isSearch(n.in.def):
			test := syntax.Span{Start: n.parent.Operators[0].Span.Start, End: n.Outer.End}
			e.propose(WrongLabel, 2, change{test, "in (" + label + ", " + e.text(n.Expr) + ")"})
		case isDisplay(n.parentExpr()) && n.place() == 0:
			e.propose(WrongLabel, 2, insert(n.Outer.Start, label+", "))
		}
	}
}

// replaceCallee calls another function: here, or in all the calls of this statement.
// A function that is copied for the next question often goes on calling the old one.
func (e *editor) replaceCallee(n *node, name string) {
	e.propose(WrongName, 3, replace(n.Args[0], name))
	for _, isAlike := range []func(*node) bool{
		func(other *node) bool { return other.in.Stmt == n.in.Stmt },
		func(other *node) bool { return other.in.top == n.in.top },
	} {
		calls := e.nodesWhere(func(other *node) bool { return other.IsName(n.Args[0].Text) && isAlike(other) })
		if len(calls) > 1 && calls[0].Expr == n.Args[0] {
			e.propose(WrongName, 2, replaceAll(calls, name)...)
		}
	}
}

// editStatements mends the order, the indentation and the presence of statements.
func (e *editor) editStatements() {
	for _, s := range e.statements {
		at := slices.Index(s.block, s.Stmt)
		if s.Kind == syntax.Break {
			e.propose(WrongEnd, 2, e.deletion(s))
		}
		isThrownAway := s.Kind == syntax.Evaluate && s.Value.Kind != syntax.String
		if isThrownAway && s.def != nil && at == len(s.block)-1 {
			e.propose(NoReturn, 2, insert(s.Span.Start, "return "))
		}
		if !e.startsLine(s.Stmt) || strings.HasPrefix(e.Source(s.Span), "elif") {
			continue
		}
		if at == len(s.block)-1 && s.parent != nil && at > 0 {
			e.propose(Indentation, 2, e.reindent(s.Stmt, e.indentation(s.parent))...)
		}
		if at > 0 && len(s.block[at-1].Body) > 0 && e.startsLine(s.block[at-1].Body[0]) {
			e.indentFurther(s.Stmt, s.block[at-1])
		}
		isSecondTest := at > 0 && s.Kind == syntax.If && s.block[at-1].Kind == syntax.If
		if isSecondTest && s.def != nil {
			earlier := s.block[at-1]
			e.propose(WrongOrder, 2, change{earlier.Span, e.Source(s.Span)}, change{s.Span, e.Source(earlier.Span)})
		}
	}
	for _, def := range e.searches {
		e.addDepthLimit(def)
	}
}

// editLoopEnds takes the last statement out of a loop within a function. A return
// that is indented too far ends the loop over the moves at the first of them.
func (e *editor) editLoopEnds() {
	for _, s := range e.statements {
		if s.Kind != syntax.For || s.def == nil {
			continue
		}
		last := s.Body[len(s.Body)-1]
		if len(s.Body) > 1 && e.startsLine(last) {
			e.propose(Indentation, 1, e.reindent(last, e.indentation(s.Stmt))...)
		}
	}
}

// indentFurther moves a statement into the block before it, or into the last block of that.
func (e *editor) indentFurther(s, previous *syntax.Stmt) {
	for len(previous.Body) > 0 && e.startsLine(previous.Body[0]) {
		cost := 3
		if previous.Kind == syntax.Def && s.Kind != syntax.If {
			cost = 5
		}
		e.propose(Indentation, cost, e.reindent(s, e.indentation(previous.Body[0]))...)
		previous = previous.Body[len(previous.Body)-1]
	}
}

// reindent returns the changes that move a statement, with its blocks, to another indentation.
func (p *program) reindent(s *syntax.Stmt, indentation string) []change {
	old := p.indentation(s)
	var changes []change
	for at := p.LineStart(s.Span.Start); at < s.Span.End; at = p.lineEnd(at) + 1 {
		if strings.HasPrefix(p.Text[at:], old) {
			changes = append(changes, change{syntax.Span{Start: at, End: at + len(old)}, indentation})
		}
	}
	return changes
}

// addDepthLimit stops a search at some ply, after one of its first tests.
func (e *editor) addDepthLimit(def *syntax.Stmt) {
	counters := e.counters(def)
	var tests []string
	for _, counter := range counters {
		if strings.Contains(withoutSpaces(e.Source(def.Span)), counter+"-1") {
			tests = append(tests, counter+" == 0")
		}
		if !strings.Contains(withoutSpaces(e.Source(def.Span)), counter+"+1") {
			continue
		}
		for _, other := range counters {
			if other != counter {
				tests = append(tests, counter+" == "+other, counter+" >= max("+other+")")
			}
		}
		for ply := range int64(5) {
			tests = append(tests, counter+" >= "+number(ply+2))
		}
	}
	cost := 2
	if e.trial.err != nil {
		cost = 1
	}
	// The limit belongs just before the first statement that makes a move.
	at := slices.IndexFunc(def.Body, func(s *syntax.Stmt) bool { return !e.isStopTest(s) })
	if at < 0 || !e.startsLine(def.Body[at]) {
		return
	}
	for _, test := range tests {
		e.propose(NoDepthLimit, cost, e.insertBefore(def.Body[at], "if "+test+": return False"))
		e.addDepthBranch(def.Body[at], test, cost)
	}
}

// addDepthBranch adds the limit to a chain of "elif", before its first branch that makes a move.
func (e *editor) addDepthBranch(chain *syntax.Stmt, test string, cost int) {
	for chain.Kind == syntax.If && len(chain.Else) > 0 {
		branch := *chain
		branch.Else = nil
		if !e.isStopTest(&branch) {
			return
		}
		last := chain.Body[len(chain.Body)-1]
		code := "\n" + e.indentation(chain) + "elif " + test + ": return False"
		e.propose(NoDepthLimit, cost, insert(e.lineEnd(last.Span.End), code))
		chain = chain.Else[0]
	}
}

// isStopTest reports whether a statement calls no search, and is a test or unpacks the position.
func (e *editor) isStopTest(s *syntax.Stmt) bool {
	callsSearch := false
	s.WalkExprs(func(x *syntax.Expr) { callsSearch = callsSearch || e.isSearch(e.callee(x)) })
	isUnpacking := s.Kind == syntax.Assign && isDisplay(s.Targets[0])
	isPreliminary := s.Kind == syntax.If || s.Kind == syntax.Evaluate || isUnpacking
	return isPreliminary && !callsSearch
}

// editCrash proposes what mends the exception that a program has raised.
func (e *editor) editCrash() {
	err := e.trial.err
	if err == nil {
		return
	}
	switch err.Name {
	case "TypeError":
		e.freezeLists()
		e.editArguments(err.Line)
	case "NameError", "UnboundLocalError":
		e.editNames(err.Line)
	case "RecursionError":
		e.propose(RecursionLimit, 4, e.insertBefore(e.Body[0], "import sys; sys.setrecursionlimit(10000)"))
	}
	if err.Kind != python.Stopped {
		return
	}
	for _, def := range e.searches {
		if len(def.Targets) == 0 {
			lines := "from functools import lru_cache\n" + e.indentation(def) + "@lru_cache(None)"
			e.propose(NoCache, 2, e.insertBefore(def, lines))
		}
	}
}

// freezeLists turns lists into tuples: one, all those in a statement, or all that are no list of lists.
func (e *editor) freezeLists() {
	lists := e.nodesWhere(func(n *node) bool {
		isNested := slices.ContainsFunc(n.Args, isDisplay)
		isList := n.Kind == syntax.List && len(n.Args) > 0
		return isList && !isNested && !e.callsOwn(n.Expr)
	})
	freeze := func(lists []*node) []change {
		var changes []change
		for _, n := range lists {
			closing := ")"
			if len(n.Args) == 1 {
				closing = ",)"
			}
			changes = append(changes, replace(n.Expr, "("+e.Text[n.Span.Start+1:n.Span.End-1]+closing))
		}
		return changes
	}
	for _, n := range lists {
		e.propose(ListInCache, 1, freeze([]*node{n})...)
		together := slices.DeleteFunc(slices.Clone(lists), func(other *node) bool { return other.in.top != n.in.top })
		if len(together) > 1 && together[0] == n {
			e.propose(ListInCache, 1, freeze(together)...)
		}
	}
	if len(lists) > 1 {
		e.propose(ListInCache, 2, freeze(lists)...)
	}
}

// nodesOn returns the expressions that begin on a line.
func (p *program) nodesOn(line int) []*node {
	return p.nodesWhere(func(n *node) bool { return p.Line(n.Span.Start) == line })
}

// editArguments mends the calls on a line: it adds a parameter that is not passed on,
// puts loose heaps in a tuple, and spreads a tuple out.
func (e *editor) editArguments(line int) {
	for _, n := range e.nodesOn(line) {
		callee := e.callee(n.Expr)
		if n.Calls("any", "all") && len(n.Args) > 2 {
			e.propose(Exception, 1, insert(n.Args[1].Outer.Start, "["), insert(n.Args[len(n.Args)-1].Outer.End, "]"))
		}
		if callee == nil || len(n.Args) < 2 || len(n.Args)-1 == len(callee.Params) {
			continue
		}
		last := n.Args[len(n.Args)-1]
		e.propose(Exception, 2, insert(n.Args[1].Outer.Start, "*"))
		e.propose(Exception, 2, insert(n.Args[1].Outer.Start, "("), insert(last.Outer.End, ")"))
		for i, param := range callee.Params[:min(len(n.Args), len(callee.Params))] {
			for _, value := range []string{param.Name, param.Name + " - 1", param.Name + " + 1"} {
				if i == len(n.Args)-1 {
					e.propose(Exception, 2, insert(last.Outer.End, ", "+value))
				} else {
					e.propose(Exception, 2, insert(n.Args[i+1].Outer.Start, value+", "))
				}
			}
		}
	}
}

// editNames imports a name on a line, or replaces it by one that the program defines.
func (e *editor) editNames(line int) {
	defined := []string{"True", "False", "any", "all", "range", "print"}
	for _, s := range e.statements {
		if s.Kind == syntax.Def {
			defined = append(defined, s.Name)
			defined = append(defined, e.leafNames(s.Stmt)...)
		}
	}
	for _, n := range e.nodes {
		isTarget := slices.Contains(n.in.Targets, n.Expr) && n.in.Kind != syntax.Def ||
			slices.ContainsFunc(n.parentExpr().Clauses, func(c syntax.Clause) bool { return c.Target == n.Expr })
		if n.Kind == syntax.Name && isTarget {
			defined = append(defined, n.Text)
		}
	}
	for _, n := range e.nodesOn(line) {
		if n.Kind != syntax.Name || !strings.Contains(e.trial.err.Text.En, " "+n.Text+" ") {
			continue
		}
		module := python.ModuleOf(n.Text)
		if module != "" {
			e.propose(Exception, 1, e.insertBefore(n.in.top, "from "+module+" import "+n.Text))
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(defined))) {
			e.propose(WrongName, 2, replace(n.Expr, name))
		}
	}
}

// splitSharedSearches gives a blunder question a search of its own. It needs "any"
// where the others need "all", so no edit of a shared function can serve them all.
func (e *editor) splitSharedSearches() {
	for _, a := range e.trial.answers {
		if !a.key.isBlunder() || len(e.trial.answers) == 1 {
			continue
		}
		for _, def := range e.searches {
			if def.Span.End < a.stream.site.Span.Start && slices.Contains(e.Body, def) {
				e.splitSearch(def, a)
			}
		}
	}
}

// splitSearch copies a search for the blunder question, and turns one quantifier in the copy or in the original.
func (e *editor) splitSearch(def *syntax.Stmt, blunder answer) {
	name := def.Name + "_blunder"
	isUse := func(n *node) bool { return n.IsName(def.Name) && e.defNamed(def.Name, n.Span.Start) == def }
	inner := e.nodesWhere(func(n *node) bool { return isUse(n) && def.Span.Contains(n.Span) })
	renamed := append(replaceAll(inner, name), change{def.NameSpan, name})

	// The calls for the blunder question are in its print, in the test around that, or in the statement before.
	site := blunder.stream.site
	tops := e.Body[max(slices.Index(e.Body, site.in.top)-1, 0):]
	var outer []*node
	for _, s := range []*syntax.Stmt{site.in.Stmt, site.in.parent, site.in.top, tops[0]} {
		if outer == nil && s != def {
			outer = e.nodesWhere(func(n *node) bool { return isUse(n) && n.in.Stmt == s })
		}
	}
	if outer == nil {
		return
	}
	for _, n := range e.nodesWhere(func(n *node) bool { return n.in.def == def && e.turnQuantifier(n) != nil }) {
		inCopy, inOriginal := e.turnQuantifier(n), []change(nil)
		if quantifierMistake(n) == OneReply {
			inCopy, inOriginal = nil, inCopy
		}
		copied := e.insertAfter(def, e.rewritten(def.Span, slices.Concat(renamed, inCopy)...))
		copied.text = "\n" + copied.text
		changes := slices.Concat(inOriginal, []change{copied}, replaceAll(outer, name))
		split := edit{mistake: quantifierMistake(n), cost: 2, changes: changes, at: n.Span.Start, copies: true}
		e.edits = append(e.edits, split)
	}
}
