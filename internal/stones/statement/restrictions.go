package statement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// restrict reads the clauses that change the moves from afar.
func (r *reader) restrict(game []item) {
	for _, it := range game {
		switch it.Label {
		case "no-repeat":
			if it.Has("every-earlier") {
				r.refuse(it.span(), unclear()) // the last move, or all of them
			}
			rule := rules.NoRepeat{Own: it.Has("own"), Span: it.span()}
			if !r.forbidsRepeat(rule.Own) {
				r.task.NoRepeat = append(r.task.NoRepeat, rule)
			}
		case "supply":
			most, _ := number(it.node, "n")
			r.keep(it, expr.Apply(expr.LessEq, expr.Chain(expr.Add, r.variables()...), expr.Num(most)))
		case "kept":
			state := cmp.Or(it.Part("never"), it.node).Part("state")
			c := r.state(state, nil)
			switch kind := state.Part("place").Kind(); {
			case len(r.heaps) == 1:
			case kind == "each" && it.Has("never") && !contains(it.node, "outcome"): // «в каждой не может быть»: in none
				c = r.stateOfSome(state, true)
			case kind == "any" && !it.Has("never"), kind == "all" && c.vague:
				r.refuse(it.span(), whichHeap())
			}
			if it.Has("never") && c.kind == "at-least" {
				c.holds = expr.Apply(expr.LessEq, c.of, expr.Num(c.limit-1))
			} else if it.Has("never") {
				c.holds = negated(c)
			}
			if c.vague && !c.plural {
				r.refuse(it.span(), whichHeap())
			}
			r.keep(it, c.holds)
		case "only-if", "not-if":
			r.guardNamed(it)
		case "each-once":
			for i := range r.moves {
				r.moves[i].Once = rules.OnceInGame
			}
		case "untouched":
			if slices.ContainsFunc(r.moves, func(m move) bool { return m.On != r.only }) {
				r.refuse(it.span(), contradiction())
			}
		case "when-level":
			r.whenLevel(it)
		}
	}
	r.readPass(clauses(game, "pass"))
	for _, it := range clauses(game, "may-repeat") {
		if own := it.Has("own"); !r.forbidsRepeat(!own) || r.forbidsRepeat(own) {
			r.refuse(it.span(), danglingRule())
		}
	}
	// On which heap a repeated move counts as the same is for the author to say.
	if said := clauses(game, "same-repeat"); len(said) > 0 && len(r.task.NoRepeat) == 0 {
		r.refuse(said[0].span(), danglingRule())
	} else if len(r.task.NoRepeat) > 0 && len(r.heaps) > 1 && len(said) == 0 {
		r.warn(r.task.NoRepeat[0].Span, repeatOnAnyHeap())
	}
}

func (r *reader) forbidsRepeat(own bool) bool {
	return slices.ContainsFunc(r.task.NoRepeat, func(rule rules.NoRepeat) bool { return rule.Own == own })
}

func (r *reader) keep(it item, holds *expr.Expr) {
	if !slices.ContainsFunc(r.task.Keep, func(old rules.Rule) bool { return old.If.String() == holds.String() }) {
		r.task.Keep = append(r.task.Keep, rules.Rule{If: holds, Span: it.span()})
	}
}

func (r *reader) readPass(said []item) {
	var pass *move
	for _, it := range said {
		once := rules.OnceInGame
		if it.Has("each") {
			once = rules.OnceEach
		}
		switch {
		case pass == nil && it.Has("shared"):
			r.refuse(it.span(), danglingRule())
		case pass == nil:
			pass = &move{Move: rules.Move{Pass: true, Once: once, Span: it.span()}}
		case pass.Once != once:
			r.refuse(it.span(), contradiction())
		}
	}
	if pass == nil {
		return
	}
	if !slices.ContainsFunc(said, func(it item) bool { return it.Has("each") || it.Has("shared") }) {
		r.warn(pass.Span, passShared())
	}
	r.moves = append(slices.DeleteFunc(r.moves, func(listed move) bool { return listed.Pass && listed.If == nil }), *pass)
}

var changesNamed = map[string][]rules.Change{
	"add": {rules.Add}, "take": {rules.Subtract}, "grow": {rules.Multiply}, "shrink": {rules.Divide, rules.DivideUp},
}

// named returns the moves that words such as «удвоение» or «убирать 5 камней» refer to.
func (r *reader) named(n *node) (found []*move) {
	action := actionOf(n)
	if action.Label == "listed" {
		return r.listed(action)
	}
	var meant []move
	if action.Label != "named" {
		meant = r.action(action.Label, action)
	}
	for i := range r.moves {
		m := &r.moves[i]
		same := func(other move) bool {
			return other.Change == m.Change && other.By != nil && other.By.String() == m.By.String()
		}
		if m.By != nil && (slices.Contains(changesNamed[action.Kind()], m.Change) && meant == nil || slices.ContainsFunc(meant, same)) {
			found = append(found, m)
		}
	}
	if verb := action.Tokens[0].Text; action.Label == "named" && len(found) < len(r.moves) && (strings.HasPrefix(verb, "увелич") || strings.HasPrefix(verb, "уменьш")) {
		r.refuse(n.Span(), whoseGuard()) // to add is to increase too
	}
	if kind := placeOf(action).Kind(); len(found) < max(1, len(meant)) || kind != "" && kind != "plain" {
		r.refuse(n.Span(), noSuchMove())
	}
	return found
}

// listed returns the moves that «ход „б“» or «второе действие» refers to.
func (r *reader) listed(n *node) (found []*move) {
	label := lastToken(n)
	if n.Tokens[0].Has(words.Ordinal) {
		label = &n.Tokens[0]
	}
	place := int(label.Value)
	if label.Has(words.Letter) {
		place = strings.Index("абвгде", label.Text)/len("а") + 1
	}
	for i := range r.moves {
		if r.moves[i].listed == place {
			found = append(found, &r.moves[i])
		}
	}
	inOneList := slices.IsSortedFunc(r.moves, func(a, b move) int { return a.listed - b.listed })
	if len(found) == 0 || !inOneList || r.moves[len(r.moves)-1].listed == 1 {
		r.refuse(n.Span(), noSuchMove())
	}
	return found
}

func (r *reader) guardNamed(it item) {
	for _, m := range r.named(it.Part("move")) {
		guard := r.guard(it.Part("guard"), m)
		if it.Label == "not-if" {
			if guard == nil {
				r.refuse(it.span(), unclear())
				continue
			}
			guard = negated(condition{holds: guard})
		}
		m.require(guard)
	}
}

// onlyHeap reads «изменять большую кучу нельзя», and returns the heap that is left.
func (r *reader) onlyHeap(game []item) (only string) {
	for _, it := range clauses(game, "untouched") {
		left := map[string]string{"larger": rules.Smaller, "smaller": rules.Larger}[it.Part("place").Kind()]
		if left == "" || only != "" && only != left || len(r.heaps) != 2 {
			r.refuse(it.span(), unclear())
		}
		only = left
	}
	return only
}

// whenLevel reads what may be done when the heaps are equal. In the rules, equal
// heaps are both the larger and the smaller, so only a ban changes anything.
func (r *reader) whenLevel(it item) {
	if state := it.Part("state"); state != nil && (!state.Part("test").Has("level") || contains(state, "not")) || it.Part("place").Kind() != "any" {
		r.refuse(it.span(), unclear())
	}
	change := rules.Subtract
	if it.Has("adding") {
		change = rules.Add
	}
	allowed := func(m move) bool { return m.Change == change || it.Has("either") }
	if amount := it.Part("amount"); amount != nil {
		listed := r.amounts(amount, change == rules.Add)
		allowed = func(m move) bool {
			m.On = ""
			return slices.ContainsFunc(listed, func(other move) bool { return other.String() == m.String() })
		}
	}
	var banned []*move
	if ban := it.Part("banned"); ban != nil {
		banned = r.named(ban.Part("move"))
	}
	for i := range r.moves {
		m := &r.moves[i]
		if slices.Contains(banned, m) {
			m.require(expr.MustParse("x != other"))
		} else if !allowed(*m) {
			r.refuse(it.span(), unclear())
		}
	}
}

// settleDivisions makes sure that each division says what happens to a remainder:
// by a note on rounding, by a guard that leaves none, or by the example.
func (r *reader) settleDivisions(game []item) {
	divides := slices.ContainsFunc(r.moves, func(m move) bool { return m.Change == rules.Divide || m.Change == rules.DivideUp || m.isFraction() })
	var notes []*node
	for _, it := range game {
		it.Walk(func(n *node) {
			if n.Label == "rounding" {
				notes = append(notes, n)
			}
		})
	}
	if len(notes) > 0 && !divides {
		r.refuse(notes[0].Span(), danglingRule())
	}
	for _, note := range notes {
		if contains(note, "up") != contains(notes[0], "up") && slices.ContainsFunc(game, func(it item) bool { return it.node == note }) {
			r.refuse(note.Span(), contradiction())
		}
	}
	for i := range r.moves {
		m := &r.moves[i]
		if m.Change == rules.Divide || m.Change == rules.DivideUp {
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
		if len(part.Args) == 2 && part.Args[0].String() == remainder.String() && (part.Op == expr.Equal) == (part.Args[1].Value != 0) {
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

func conjuncts(e *expr.Expr) []*expr.Expr {
	if e.Op != expr.And {
		return []*expr.Expr{e}
	}
	return append(conjuncts(e.Args[0]), conjuncts(e.Args[1])...)
}

// round applies a note on rounding to a division.
func (r *reader) round(m *move, note *node) {
	direction := cmp.Or(note.Part("left"), note)
	fits := !m.share
	if note.Has("left") {
		fits = m.Change == rules.Divide && m.divisor == 2
	}
	if uneven := note.Part("uneven"); uneven != nil {
		n, _ := number(uneven.Part("multiple"), "n")
		fits = fits && (contains(uneven, "odd") && m.divisor == 2 || uneven.Part("multiple").Has("not") && n == m.divisor)
	}
	if n, ok := number(note.Part("down"), "n"); ok && n != m.divisor {
		fits = false
	}
	if n, ok := number(note.Part("left"), "n"); ok && n != 1 {
		fits = false
	}
	for _, times := range note.All("times") {
		fits = fits && slices.ContainsFunc(r.factors(times, false), func(said move) bool { return said.divisor == m.divisor })
	}
	if !fits {
		r.refuse(note.Span(), roundingMisfits())
	} else if direction.Has("up") && m.isFraction() {
		m.By = expr.Apply(expr.Div, expr.Apply(expr.Add, m.By.Args[0], expr.Num(m.divisor-1)), m.By.Args[1])
	} else if direction.Has("up") {
		m.Change = rules.DivideUp
	}
	m.divisor = 0
}

// roundByExample takes the only rounding with which the statement's example is right.
func (r *reader) roundByExample(m *move, game []item) {
	var fitting []rules.Change
	if m.Change == rules.Divide && len(r.refusals) == 0 {
		for _, m.Change = range []rules.Change{rules.Divide, rules.DivideUp} {
			if r.listMoves(); len(r.replay(game)) == 0 {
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
