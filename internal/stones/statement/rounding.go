package statement

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file settles what a move that divides does with the remainder. That is never guessed.

// settleDivisions makes sure that each division says what happens to a remainder:
// by a note on rounding, by a guard that leaves none, or by the example.
func (r *reader) settleDivisions(game []item) {
	divides := slices.ContainsFunc(r.moves, func(m move) bool { return m.isDivision() || m.isFraction() })
	notes := within(game, "rounding")
	if len(notes) > 0 && !divides {
		r.refuse(notes[0].Span(), danglingRule())
	}
	for _, note := range notes {
		isForAll := slices.ContainsFunc(game, func(it item) bool { return it.node == note })
		if isForAll && contains(note, "up") != contains(notes[0], "up") {
			r.refuse(note.Span(), contradiction())
		}
	}
	for i := range r.moves {
		m := &r.moves[i]
		if m.isDivision() {
			r.checkDivisionGuard(m)
		}
		if m.divisor == 0 || leavesNoRemainder(m) {
			continue
		}
		if len(notes) > 0 {
			r.round(m, notes[len(notes)-1])
		} else {
			r.roundByExample(m, game)
		}
	}
}

// checkDivisionGuard refuses a division that is allowed only where it is not exact:
// that guard is more likely a part of a note on rounding.
func (r *reader) checkDivisionGuard(m *move) {
	if m.If == nil {
		return
	}
	remainder := expr.Apply(expr.Mod, heapX, m.By)
	for _, part := range conjuncts(m.If) {
		isOnRemainder := len(part.Args) == 2 && part.Args[0].String() == remainder.String()
		if isOnRemainder && (part.Op == expr.Equal) == (part.Args[1].Value != 0) {
			r.refuse(m.Span, whoseGuard())
		}
	}
}

// leavesNoRemainder reports whether a move's guard admits only multiples of its
// divisor.
func leavesNoRemainder(m *move) bool {
	if m.If == nil || !slices.Equal(m.If.Names(), []string{rules.HeapName}) {
		return false
	}
	for _, part := range conjuncts(m.If) {
		if part.Op != expr.Equal || part.Args[0].Op != expr.Mod || part.Args[0].Args[1].Value%m.divisor != 0 {
			continue
		}
		// The guard fixes the remainder of the heap, so one heap with that remainder tells for all.
		remainder := map[string]*expr.Expr{rules.HeapName: part.Args[1]}
		dividend, ok := cmp.Or(m.dividend, heapX).Substitute(remainder).Constant()
		if ok && dividend%m.divisor == 0 {
			return true
		}
	}
	return false
}

// conjuncts returns the conditions that "and" joins in an expression.
func conjuncts(e *expr.Expr) []*expr.Expr {
	if e.Op != expr.And {
		return []*expr.Expr{e}
	}
	return append(conjuncts(e.Args[0]), conjuncts(e.Args[1])...)
}

// round applies a note on rounding to a division.
func (r *reader) round(m *move, note *node) {
	up := cmp.Or(note.Part("left"), note).Has("up")
	switch {
	case !r.noteFits(note, m):
		r.refuse(note.Span(), roundingMisfits())
	case m.dividend != nil:
		r.refuse(note.Span(), unclear()) // a move of two steps
	case up && m.isFraction():
		lifted := expr.Apply(expr.Add, m.By.Args[0], expr.Num(m.divisor-1))
		m.By = expr.Apply(expr.Div, lifted, m.By.Args[1])
	case up:
		m.Change = rules.DivideUp
	}
	m.divisor = 0
}

// noteFits reports whether a note on rounding can be about a move: each number in it is the
// move's divisor, and it is clear which part is rounded.
func (r *reader) noteFits(note *node, m *move) bool {
	fits := !m.share
	if left := note.Part("left"); left != nil { // «остаётся на 1 больше, чем убирается»
		n, given := number(left, "n")
		halves := m.Change == rules.Divide && m.divisor == 2
		fits = halves && (!given || n == 1)
	}
	if uneven := note.Part("uneven"); uneven != nil {
		n, _ := number(uneven.Part("multiple"), "n")
		ifOdd := contains(uneven, "odd") && m.divisor == 2
		ifNoMultiple := uneven.Part("multiple").Has("not") && n == m.divisor
		fits = fits && (ifOdd || ifNoMultiple)
	}
	if n, ok := number(note.Part("down"), "n"); ok && n != m.divisor {
		return false
	}
	for _, times := range note.All("times") {
		if !slices.ContainsFunc(r.factors(times, false), func(said move) bool { return said.divisor == m.divisor }) {
			return false
		}
	}
	return fits
}

// roundByExample takes the only rounding with which the statement's example is right.
func (r *reader) roundByExample(m *move, game []item) {
	var fitting []rules.Change
	if m.Change == rules.Divide && len(r.refusals) == 0 {
		for _, change := range []rules.Change{rules.Divide, rules.DivideUp} {
			m.Change = change
			r.listMoves()
			if len(r.replay(game)) == 0 {
				fitting = append(fitting, m.Change)
			}
		}
		m.Change = rules.Divide
	}
	if len(fitting) != 1 {
		r.refuseLack(m.Span, roundingUnsaid())
		return
	}
	m.Change = fitting[0]
	r.warn(m.Span, roundingFromExample())
}
