package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/python/syntax"
	"github.com/strateg/strateg/internal/stones/rules"
)

// editFilters guards a recursive call that a loop makes for every move at once, as in
// "f(x) for x in moves". Only a rule that holds for all moves alike can stand there.
func (e *editor) editFilters() {
	for _, n := range e.nodes {
		if !e.isSearch(n.in.def) || !e.isSearch(e.callee(n.Expr)) {
			continue
		}
		loop := n.within(func(x *syntax.Expr) bool { return x.Clauses != nil })
		for _, filter := range e.filtersFor(n) {
			switch {
			case loop != nil:
				e.propose(Guard, 2, insert(endOfClauses(loop.Expr), " if "+filter))
			case n.in.parent.Kind == syntax.If && isFixed(n.in.parent.Value):
				e.propose(Guard, 2, replace(n.in.parent.Value, filter))
			case n.in.parent.Kind == syntax.For && n.in.Body == nil:
				e.propose(Guard, 2, insert(n.in.Span.Start, "if "+filter+": "))
			}
		}
	}
}

// endOfClauses returns the offset at which one more test can be added to a comprehension.
func endOfClauses(loop *syntax.Expr) int {
	last := loop.Clauses[len(loop.Clauses)-1]
	if len(last.Tests) > 0 {
		return last.Tests[len(last.Tests)-1].Outer.End
	}
	return last.In.Outer.End
}

// filtersFor returns the tests on a call's own variables: that its mark is not the
// last move's, that it changes the position, and that it keeps what the rules keep.
func (e *editor) filtersFor(call *node) []string {
	def := call.in.def
	var names, filters []string
	for _, arg := range call.Args[1:] {
		if arg.Kind == syntax.Name && !e.isParameter(arg, def) {
			names = append(names, arg.Text)
		}
	}
	for _, name := range names {
		for _, counter := range e.counters(def) {
			if e.facts.hasMemory {
				filters = append(filters, name+" != "+counter)
			}
		}
	}
	count := len(e.facts.variables)
	if len(names) < count || e.heapNames(def) == nil {
		return filters
	}
	tuple := func(parts []string) string {
		if len(parts) == 1 {
			return parts[0]
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	filters = append(filters, tuple(names[:count])+" != "+tuple(e.heapNames(def)))
	after := map[string]*expr.Expr{}
	for i, variable := range e.facts.variables {
		after[variable] = expr.Var(names[i])
	}
	kept := rules.Conditions(e.Task.Keep)
	for _, rule := range slices.DeleteFunc(kept, func(rule *expr.Expr) bool { return !e.facts.isOverVariables(rule) }) {
		filters = append(filters, rule.Substitute(after).At(expr.Disjunction))
	}
	return filters
}
