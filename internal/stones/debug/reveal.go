package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// gradeEveryStart looks behind answers that are printed on their own. A program
// that prints only the least value may be wrong about all the others. So it is run
// again without its min, max, index or break, and what it lists then is graded.
func (s *session) gradeEveryStart(t *trial) {
	changes := t.program.revealing()
	if changes == nil || t.err != nil || t.isRevealed {
		return
	}
	t.isRevealed = true
	const room = 3_000_000
	revealed := s.run(t.draft.with(changes...), 50*t.steps+room)
	if revealed.program == nil || revealed.err != nil {
		return
	}
	for i := range t.answers {
		a := &t.answers[i]
		at := slices.IndexFunc(revealed.streams, func(other *stream) bool { return other.id == a.stream.id })
		if at < 0 {
			continue
		}
		listed := revealed.streams[at].numbers
		if slices.Equal(listed, a.stream.numbers) {
			continue
		}
		for _, other := range revealed.streams {
			isPartner := len(a.others) == 2 && other.id == a.others[1].id
			isTakenAway := len(a.numbers) < len(a.stream.numbers)
			if isPartner && isTakenAway {
				listed = setOf(listed).minus(setOf(other.numbers))
			}
		}
		if a.key.starts != nil && a.key.width == 1 {
			listed = setOf(listed).where(a.key.starts.has)
		}
		a.listed = listed
		if a.grade > wrong {
			a.grade = min(a.grade, max(lucky, a.key.gradeList(a.key.pack(listed))))
		}
	}
}

// revealing returns the changes that make a program print all the values it picks from.
func (p *program) revealing() []change {
	var changes []change
	for _, n := range p.nodes {
		if p.isSearch(n.in.def) || !n.isPrinted() {
			continue
		}
		switch {
		case isCount(n.Expr):
			changes = append(changes, p.revealCount(n.Args[1], n.Expr))
		case isSearchInList(n.Expr):
			list, wanted := p.text(n.Args[0].Args[0]), p.text(n.Args[1])
			changes = append(changes, replace(n.Expr, "[i for i, x in enumerate("+list+") if x == ("+wanted+")]"))
		case isReduction(n.Expr):
			changes = append(changes, replace(n.Args[0], "list"))
			rest := syntax.Span{Start: n.Args[1].Outer.End, End: n.Span.End - 1}
			changes = append(changes, change{rest, ""})
		case isPicking(n.Expr):
			changes = append(changes, change{syntax.Span{Start: n.Args[0].Outer.End, End: n.Span.End}, ""})
		}
	}
	for _, s := range p.statements {
		if s.Kind == syntax.Break && p.endsLoopOverStarts(s) {
			changes = append(changes, change{s.Span, "pass"})
		}
		changes = append(changes, p.revealCounter(s)...)
	}
	return changes
}

// isPrinted reports whether the value of n goes straight to print, or to a variable.
func (n *node) isPrinted() bool {
	for at := n; at.parent != nil; at = at.parent {
		isPassedOn := at.isPartOf(syntax.Starred, syntax.Field, syntax.Template, syntax.Tuple) ||
			at.isPartOf(syntax.Conditional) && at.parent.Args[0] == at.Expr
		if !isPassedOn {
			return isPrint(at.parent.Expr)
		}
	}
	return n.in.Kind == syntax.Assign && n.in.def == nil && n.in.parent == nil
}

// isCount reports whether e adds up ones, or truth values, over one loop.
func isCount(e *syntax.Expr) bool {
	if !e.Calls("sum", "len") || len(e.Args) != 2 || len(e.Args[1].Clauses) != 1 {
		return false
	}
	element := e.Args[1].Args[0]
	return element.Kind != syntax.Name && element.Kind != syntax.Tuple
}

// revealCount lists the values of the loop that a count goes through.
func (p *program) revealCount(loop, count *syntax.Expr) change {
	clause := loop.Clauses[0]
	text := "[" + p.text(clause.Target) + " for " + p.text(clause.Target) + " in (" + p.text(clause.In) + ")"
	for _, test := range append(slices.Clone(clause.Tests), loop.Args[0]) {
		text += " if (" + p.text(test) + ")"
	}
	return replace(count, text+"]")
}

// revealCounter turns "count += 1" in a loop of the module into a list of the loop's values.
func (p *program) revealCounter(s statement) []change {
	step := countingStep(s.Stmt)
	if step == nil || s.top.Kind != syntax.For {
		return nil
	}
	for _, start := range slices.Backward(p.Body[:slices.Index(p.Body, s.top)]) {
		isStart := start.Kind == syntax.Assign && len(start.Targets) == 1 && start.Targets[0].IsName(s.Targets[0].Text)
		if isStart {
			return []change{replace(start.Value, "[]"), replace(step, "["+p.text(s.top.Targets[0])+"]")}
		}
	}
	return nil
}

// countingStep returns the 1 of "k += 1" or of "k = k + 1", and nil for any other statement.
func countingStep(s *syntax.Stmt) *syntax.Expr {
	if s.Kind != syntax.Update && s.Kind != syntax.Assign || s.Targets[0].Kind != syntax.Name {
		return nil
	}
	step := s.Value
	if s.Kind == syntax.Assign {
		if step.Kind != syntax.Binary || !step.Args[0].IsName(s.Targets[0].Text) {
			return nil
		}
		step = step.Args[1]
	}
	if step.Kind != syntax.Int || step.Int != 1 {
		return nil
	}
	return step
}

// isSearchInList reports whether e is "table.index(value)".
func isSearchInList(e *syntax.Expr) bool {
	return isMethodCall(e) && len(e.Args) == 2 && e.Args[0].Text == "index"
}

// isReduction reports whether e picks or counts from one sequence.
func isReduction(e *syntax.Expr) bool {
	if !e.Calls("min", "max", "len", "next", "sum") || len(e.Args) < 2 || e.Args[1].Kind == syntax.Starred {
		return false
	}
	return len(e.Args) == 2 || e.Args[2].Kind == syntax.Keyword || e.Calls("next")
}

// isPicking reports whether e takes a fixed item or slice, such as [0] or [:2].
func isPicking(e *syntax.Expr) bool { return e.Kind == syntax.Index && isFixed(e.Args[1]) }

// endsLoopOverStarts reports whether a break leaves an outermost loop that prints.
func (p *program) endsLoopOverStarts(jump statement) bool {
	var loops []statement
	for _, s := range p.statements {
		isLoop := s.Kind == syntax.For || s.Kind == syntax.While
		if isLoop && s.Span.Contains(jump.Span) {
			loops = append(loops, s)
		}
	}
	loop := loops[len(loops)-1]
	isOutermost := len(loops) == 1 || loops[0].Value.Kind != syntax.Call
	return isOutermost && loop.Kind == syntax.For && strings.Contains(p.Source(loop.Span), "print")
}
