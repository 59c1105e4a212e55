package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// A writtenMove is a place where a function writes out the position after a move.
type writtenMove struct {
	*node                // the call, the tuple or the expression itself
	parts []*syntax.Expr // one for each variable of the game
	item  *node          // the nearest expression around it that stands in a list, an "and" or an "or"; may be nil
}

// writtenMoves returns the moves that the program writes out, in the order of the text.
func (e *editor) writtenMoves() []writtenMove {
	var moves []writtenMove
	for _, n := range e.nodes {
		isInside := len(moves) > 0 && moves[len(moves)-1].Span.Contains(n.Span)
		parts := e.partsOfMove(n)
		if parts == nil || isInside {
			continue
		}
		m := writtenMove{node: n, parts: parts}
		for at := n; at.parent != nil && m.item == nil; at = at.parent {
			isListed := isDisplay(at.parent.Expr) && !at.parent.isArgumentOf(e.program)
			if isListed || at.isPartOf(syntax.Logical) && e.countCalling(at.parent.Expr) > 1 {
				m.item = at
			}
		}
		moves = append(moves, m)
	}
	return moves
}

func (n *node) isArgumentOf(p *program) bool {
	return n.parent != nil && p.callee(n.parent.Expr) != nil
}

func (e *editor) countCalling(chain *syntax.Expr) (count int) {
	for _, part := range chain.Args {
		if e.callsOwn(part) {
			count++
		}
	}
	return count
}

// partsOfMove returns the expressions for the heaps after a move, if n writes one.
func (e *editor) partsOfMove(n *node) []*syntax.Expr {
	def, count := n.in.def, len(e.facts.variables)
	if e.heapNames(def) == nil || slices.Contains(n.in.Targets, n.Expr) {
		return nil
	}
	isHeap := func(x *syntax.Expr) bool { return !isDisplay(x) && e.mentionsHeap(x, def) && !e.callsOwn(x) }
	candidates := n.Args
	switch {
	case e.callee(n.Expr) != nil:
		candidates = n.Args[1:]
		if !e.isSearch(e.callee(n.Expr)) {
			return nil
		}
	case count > 1 && isDisplay(n.Expr):
		if len(n.Args) > count+2 {
			return nil
		}
	case count == 1 && n.isListedMove():
		if !isHeap(n.Expr) || holds(n.Expr, isDisplay) {
			return nil
		}
		return []*syntax.Expr{n.Expr}
	default:
		return nil
	}
	parts := slices.DeleteFunc(slices.Clone(candidates), func(x *syntax.Expr) bool { return !isHeap(x) })
	if len(parts) < count {
		return nil
	}
	// The parts stand in the order of the function's own names.
	ordered := make([]*syntax.Expr, count)
	counters := e.counters(def)
	inText := slices.DeleteFunc(e.leafNames(def), func(name string) bool { return slices.Contains(counters, name) })
	for variable, name := range e.heapNames(def) {
		ordered[variable] = parts[min(slices.Index(inText, name), count-1)]
	}
	return ordered
}

// isListedMove reports whether an expression is put in a list of positions, or is yielded.
func (n *node) isListedMove() bool {
	if n.parent == nil {
		return n.in.Kind == syntax.Yield
	}
	return isMethodCall(n.parent.Expr) && n.place() > 0 || isDisplay(n.parent.Expr)
}

// editMoves replaces, adds, guards and removes whole moves.
func (e *editor) editMoves() {
	moves := e.writtenMoves()
	for i, m := range moves {
		isLastOfList := i == len(moves)-1 || !m.sharesListWith(moves[i+1])
		// Of two equal moves, the later is the copy.
		cost := 2
		isTwin := func(earlier writtenMove) bool { return e.areTwins(earlier, m) }
		if slices.ContainsFunc(moves[:i], isTwin) {
			cost = 1
		}
		for _, rule := range e.facts.moves {
			e.propose(WrongMove, cost, e.rewriteMove(m, rule)...)
			e.rewriteEverywhere(moves, i, rule)
			if isLastOfList {
				e.addMove(m, rule)
			}
		}
		for _, guard := range e.guardsFor(m) {
			e.guardMove(m, guard)
		}
		e.removeMove(m)
	}
	e.editListedAmounts()
}

// areTwins reports whether one list or one block has a move twice.
func (e *editor) areTwins(a, b writtenMove) bool {
	areStatements := a.in.Kind != syntax.Return && a.in.Stmt != b.in.Stmt && a.in.parent == b.in.parent
	return (a.sharesListWith(b) || areStatements) && e.moveText(a) == e.moveText(b)
}

func (m writtenMove) sharesListWith(other writtenMove) bool {
	return m.item != nil && other.item != nil && m.item.parent == other.item.parent
}

// rewriteMove returns the changes that turn a written move into one of the rules.
func (e *editor) rewriteMove(m writtenMove, rule ruleMove) []change {
	var changes, unchanged []change
	for variable, part := range m.parts {
		text := e.python(rule.to[variable], m.in.def)
		if withoutSpaces(text) == withoutSpaces(e.text(part)) {
			unchanged = append(unchanged, replace(part, e.text(part)))
		} else {
			changes = append(changes, replace(part, text))
		}
	}
	return append(changes, unchanged...)
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

func (e *editor) moveText(m writtenMove) (text string) {
	for _, part := range m.parts {
		text += withoutSpaces(e.text(part)) + ","
	}
	return text
}

// rewriteEverywhere rewrites a move that stands alike in several branches or functions.
func (e *editor) rewriteEverywhere(moves []writtenMove, first int, rule ruleMove) {
	var changes []change
	count := 0
	for i, m := range moves {
		if e.moveText(m) != e.moveText(moves[first]) {
			continue
		}
		if i < first {
			return
		}
		changes = append(changes, e.rewriteMove(m, rule)...)
		count++
	}
	if count > 1 {
		e.propose(WrongMove, 3, changes...)
	}
}

// addMove writes one more move after the given one, and in its manner.
func (e *editor) addMove(m writtenMove, rule ruleMove) {
	changes := e.rewriteMove(m, rule)
	guards := []string{""}
	for _, guard := range rule.guards {
		guards = append(guards, e.python(guard, m.in.def))
	}
	for i, guard := range guards {
		cost := 2 + min(i, 1)
		switch {
		case m.item == nil:
			e.addMoveStatement(m, changes, guard, cost)
		case m.item.parent.Kind == syntax.Logical:
			word := m.item.parent.Text
			text := guarded(e.rewritten(m.item.Outer, changes...), guard, word)
			e.propose(MissingMove, cost, insert(m.item.Outer.End, " "+word+" "+text))
		default:
			text := guarded(e.rewritten(m.item.Outer, changes...), guard, ",")
			e.propose(MissingMove, cost, insert(m.item.Outer.End, ", "+text))
			if len(m.item.parent.Args) == 1 {
				e.addMoveStatement(m, changes, guard, cost+1)
			}
		}
	}
}

// guarded returns an item of a list, an "and" or an "or" that counts only under a guard.
func guarded(item, guard, joint string) string {
	switch {
	case guard == "":
		return item
	case joint == "or":
		return "(" + guard + " and " + item + ")"
	case joint == "and":
		return "(not (" + guard + ") or " + item + ")"
	}
	return "*([" + item + "] if " + guard + " else [])"
}

// addMoveStatement adds a move to one that stands alone: by "or" or "and" if it is a
// call, and by a copy of its statement, or of the "if" around that.
func (e *editor) addMoveStatement(m writtenMove, changes []change, guard string, cost int) {
	if m.Kind == syntax.Call && (m.parent == nil || m.isPartOf(syntax.Conditional, syntax.Logical)) {
		for _, word := range []string{"or", "and"} {
			text := guarded(e.rewritten(m.Span, changes...), guard, word)
			e.propose(MissingMove, cost, insert(m.Outer.End, " "+word+" "+text))
		}
	}
	isReturned := m.parent == nil && m.in.Kind == syntax.Return
	isLoopHead := len(m.in.Body) > 0 && m.in.Kind != syntax.If
	if isReturned || isLoopHead {
		return
	}
	copied := e.rewritten(m.in.Span, changes...)
	if guard != "" {
		copied = "if " + guard + ": " + copied
	}
	if e.startsLine(m.in.Stmt) {
		e.propose(MissingMove, cost, e.insertAfter(m.in.Stmt, copied))
	}
	around := m.in.parent
	if around.Kind != syntax.If || len(around.Body) > 1 {
		return
	}
	e.propose(MissingMove, cost, e.insertAfter(around, copied))
	for _, memory := range e.memoryVariants(m, around) {
		all := append(slices.Clone(changes), memory...)
		e.propose(MissingMove, cost+1, e.insertAfter(around, e.rewritten(around.Span, all...)))
	}
}

// memoryVariants returns ways to give a copied move a mark of its own, in a program
// that passes the last move on as a constant and tests it in an "if".
func (e *editor) memoryVariants(m writtenMove, around *syntax.Stmt) [][]change {
	if !e.facts.hasMemory {
		return nil
	}
	var variants [][]change
	for _, mark := range slices.DeleteFunc(slices.Clone(m.Args), func(x *syntax.Expr) bool { return !isLiteral(x) }) {
		changes := []change{replace(mark, "'new'")}
		around.Value.Walk(func(x *syntax.Expr) {
			if isLiteral(x) && e.text(x) == e.text(mark) {
				changes = append(changes, replace(x, "'new'"))
			}
		})
		variants = append(variants, changes)
	}
	return variants
}

// guardsFor returns the conditions that a written move may lack: the guards of the
// rules, and the program's own tests on other moves with this move's mark.
func (e *editor) guardsFor(m writtenMove) []string {
	var guards []string
	for _, rule := range e.facts.moves {
		for _, guard := range rule.guards {
			guards = append(guards, e.python(guard, m.in.def))
		}
	}
	marks := m.Args
	if len(m.parts) == 1 && m.parts[0] == m.Expr && m.parent != nil {
		marks = m.parent.Args
	}
	for _, mark := range marks {
		for _, counter := range e.counters(m.in.def) {
			isMark := isLiteral(mark) || mark.Kind == syntax.Name && mark != marks[0]
			if e.facts.hasMemory && isMark {
				guards = append(guards, counter+" != "+e.text(mark))
			}
		}
	}
	slices.Sort(guards)
	return slices.Compact(guards)
}

// guardMove puts a written move under a guard, in whichever way its place allows.
func (e *editor) guardMove(m writtenMove, guard string) {
	around := m.in.parent
	isAlone := around.Kind == syntax.If && len(around.Body) == 1 && around.Body[0] == m.in.Stmt
	if isAlone && m.in.Kind != syntax.Return {
		e.propose(Guard, 2, replace(around.Value, guard))
		e.propose(Guard, 3, replace(around.Value, e.operand(around.Value)+" and "+guard))
	}
	// A move that is appended alone, or as a tuple with its mark, can be guarded by an "if".
	isWholeStatement := m.item == nil || len(m.item.parent.Args) == 1 || m.item.parent.isListedMove()
	if isWholeStatement && len(m.in.Body) == 0 && e.startsLine(m.in.Stmt) {
		e.propose(Guard, 2, insert(m.in.Span.Start, "if "+guard+": "))
	}
	for item := m.item; item != nil && item.parent != nil; item = item.parent {
		joint := ","
		if item.parent.Kind == syntax.Logical {
			joint = item.parent.Text
		} else if !isDisplay(item.parent.Expr) {
			break
		}
		e.propose(Guard, 3, change{item.Outer, guarded(e.Source(item.Outer), guard, joint)})
	}
}

// removeMove takes a move out of its list or chain, or deletes its statement.
func (e *editor) removeMove(m writtenMove) {
	if m.item != nil && len(m.item.parent.Args) > 1 {
		list := m.item.parent.Expr
		e.propose(ExtraMove, 3, removal(list, slices.Index(list.Args, m.item.Expr)))
	} else if m.in.Kind != syntax.Return {
		e.propose(ExtraMove, 3, e.deletion(m.in))
	}
}

// editListedAmounts adds and removes numbers in a list of amounts, as in "for k in (1, 2)".
func (e *editor) editListedAmounts() {
	for _, n := range e.nodesWhere(e.mayBeRule) {
		hasOther := slices.ContainsFunc(n.Args, func(x *syntax.Expr) bool { return x.Kind != syntax.Int })
		if !isDisplay(n.Expr) || len(n.Args) == 0 || hasOther {
			continue
		}
		for _, amount := range e.facts.amounts {
			e.propose(MissingMove, 3, insert(n.Args[len(n.Args)-1].Outer.End, ", "+number(amount)))
		}
		for i := range len(n.Args) {
			if len(n.Args) > 2 || len(n.Args) == 2 && n.Kind != syntax.Tuple {
				e.propose(ExtraMove, 3, removal(n.Expr, i))
			}
		}
	}
}
