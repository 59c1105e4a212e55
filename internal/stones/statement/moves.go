package statement

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file reads the lists of moves: what each move does, on which heap, and under what guard.

// A move is a rule with what is still to be settled about it.
type move struct {
	rules.Move
	divisor    int64 // if the move is exact only for multiples of it, and no rounding is given yet
	share      bool  // it is worded as a share of the heap, so "rounding down" could mean either part
	apiece     bool  // «по два камня»
	only       bool  // its guard says «только если»
	everywhere bool  // it changes every heap at once
	placed     bool  // the words say on which heap
	listed     int   // its place in its list, from 1
	// dividend is what is divided by the divisor, if that is not the heap itself.
	dividend *expr.Expr
}

// require adds a guard, unless it is nil or the move has it.
func (m *move) require(guard *expr.Expr) {
	if guard != nil && (m.If == nil || m.If.String() != guard.String()) {
		m.If = expr.Chain(expr.And, m.If, guard)
	}
}

// changesAlike reports whether two moves make the same change by the same operand.
func (m move) changesAlike(other move) bool {
	if m.By == nil || other.By == nil {
		return false
	}
	return m.Change == other.Change && m.By.String() == other.By.String()
}

func (m *move) isDivision() bool { return m.Change == rules.Divide || m.Change == rules.DivideUp }

// isFraction reports whether the move multiplies a heap by one and a half, or divides it so.
func (m *move) isFraction() bool { return m.Change == rules.Become && m.By.Op == expr.Div }

// heapX is the heap that a move changes.
var heapX = expr.Var(rules.HeapName)

// readMoves reads the moves of the game, and then the rules that restrict them.
func (r *reader) readMoves(game []item) {
	var last *node
	adjacent := false
	r.only = r.onlyHeap(game)
	for i, it := range game {
		switch it.Label {
		case "moves", "more-moves":
			if !it.Has("move") && len(clauses(game[i+1:], "moves", "more-moves")) == 0 {
				r.refuse(it.sentence, unfinishedSentence()) // it only announces a list
			}
			more := r.moveList(it.node)
			if last != nil {
				r.checkFurtherList(it, more, last, adjacent)
			}
			r.addMoves(more)
			last, adjacent = it.node, true
		case "number", "rounding":
		default:
			adjacent = false
		}
	}
	r.checkMoveCount(clauses(game, "moves", "more-moves"))
	r.checkOwners(game)
	if len(r.moves) == 0 {
		r.refuseLack(firstSpan(game), noMoves())
	}
	r.restrict(game)
	r.settleDivisions(game)
	r.listMoves()
}

// checkMoveCount compares «одно из трёх действий» with the moves that are listed.
func (r *reader) checkMoveCount(lists []item) {
	var announced *node
	listed := 0
	for _, it := range lists {
		listed += len(it.All("move"))
		if it.Has("count") {
			announced = it.node
		}
	}
	switch n, ok := number(announced, "count"); {
	case !ok || n == int64(listed) || n == int64(len(r.moves)):
	case n > 1 && n < int64(listed):
		r.warn(announced.Span(), movesExceed(n))
	default:
		r.refuse(announced.Span(), miscounted(n, listed))
	}
}

// addMoves adds to the moves. One that an earlier sentence gave without a guard, and that
// comes again with «только если» is restricted by it.
func (r *reader) addMoves(more []move) {
	earlier := len(r.moves)
	for _, m := range more {
		bare := m.Move
		bare.If = nil
		twin := slices.IndexFunc(r.moves[:earlier], func(old move) bool { return old.String() == bare.String() })
		switch {
		case twin < 0 || m.If == nil:
			r.moves = append(r.moves, m)
		case m.only:
			r.moves[twin].If = m.If
			r.moves[twin].Span = r.moves[twin].Span.Join(m.Span)
		default:
			r.refuse(m.Span, secondMoveList())
		}
	}
}

// hasAll reports whether the game has all these moves already.
func (r *reader) hasAll(moves []move) bool {
	return !slices.ContainsFunc(moves, func(m move) bool {
		return !slices.ContainsFunc(r.moves, func(old move) bool { return old.String() == m.String() })
	})
}

// listMoves puts the moves in the task, each once.
func (r *reader) listMoves() {
	r.task.Moves = nil
	listed := map[string]bool{}
	for _, m := range r.moves {
		if text := m.String(); !listed[text] {
			listed[text] = true
			r.task.Moves = append(r.task.Moves, m.Move)
		}
	}
}

// direction returns 1 if every move makes a heap larger, -1 if smaller, and else 0.
func (r *reader) direction() int {
	up, down := 0, 0
	for _, m := range r.moves {
		switch m.Change {
		case rules.Add, rules.Multiply:
			up = 1
		case rules.Subtract, rules.Divide, rules.DivideUp:
			down = 1
		}
	}
	return up - down
}

// A listing is a list of moves that is being read.
type listing struct {
	*node
	moves   []move // read so far
	verb    string // of the latest move that has one
	heading *node  // the guard in «если чётно, игрок может: а) …; б) …», or nil
}

// moveList returns the moves of one clause.
func (r *reader) moveList(clause *node) []move {
	r.checkGuards(clause)
	r.checkScopes(clause)
	list := listing{node: clause}
	for i, n := range clause.All("move") {
		r.carryOver(&list, n)
		moves := r.steps(&list, n)
		for j := range moves {
			moves[j].Span = n.Span()
			moves[j].listed = i + 1
			r.qualify(&moves[j], n, &list)
		}
		list.moves = append(list.moves, moves...)
	}
	return list.moves
}

// carryOver settles which verb and which heading hold for the next move of a list.
func (r *reader) carryOver(list *listing, n *node) {
	action := actionOf(n)
	afterCertainHeap := len(list.moves) > 0 && list.moves[len(list.moves)-1].On != ""
	saysNoMore := !action.Has("place") && !n.Has("guard")
	if action.Label != "again" {
		list.verb = action.Label
	} else if saysNoMore && afterCertainHeap && len(r.heaps) > 1 {
		r.refuse(n.Span(), whichHeap())
	}
	if n.Has("over-list") {
		list.heading = n.Part("guard")
	} else if n.Kind() == "guard" || n.Has("else") {
		list.heading = nil
	}
	if n.Has("likewise") && list.heading == nil {
		// In «если чётно, убрать половину или убрать камень» the guard may reach this far or not.
		r.refuse(n.Span(), unclear())
	}
}

// steps returns what one item of a list does: a move for each of its amounts.
func (r *reader) steps(list *listing, n *node) []move {
	action := actionOf(n)
	moves := r.action(list.verb, action)
	if then := n.Part("then"); then != nil {
		moves = r.compose(moves, then, list.node)
	}
	if passed := n.Part("passed-on"); passed != nil {
		moves = r.passOn(moves, action, passed)
	}
	r.checkGlosses(n, moves)
	r.checkQuotient(n)
	startAbove(moves, n)
	guard := n.Part("guard")
	endsInGuard := guard != nil && n.Kind() != "guard"
	if len(moves) > 1 && endsInGuard && !hasAny(guard, "enough", "exact") {
		r.refuse(guard.Span(), whoseGuard()) // of the last amount, or of all
	}
	return moves
}

// qualify gives a move its heap, its player and its guards.
func (r *reader) qualify(m *move, n *node, list *listing) {
	place := cmp.Or(placeOf(actionOf(n)), n.Part("place"), list.Part("place"))
	isFirst := len(list.moves) == 0
	leavesItToList := place.Kind() == "plain" || place.Kind() == "same" && isFirst
	if leavesItToList && list.Part("place").Kind() != "" && len(r.heaps) > 1 {
		place = list.Part("place")
	}
	earlier := list.moves
	if place.Kind() == "same" && isFirst {
		earlier = r.moves
	}
	r.aim(m, place, earlier)
	r.annotate(m, n)
	if who := list.Part("mover-named"); who != nil {
		player := expr.Num(int64(r.sideOf(who)) + 1)
		m.require(expr.Apply(expr.Equal, expr.Var(rules.PlayerName), player))
	}
	if list.heading != nil {
		m.require(r.guard(list.heading, m))
	}
	if n.Has("else") {
		r.otherwise(m, list.moves)
	}
}

// actionOf returns the part of a move that has its verb, or nil.
func actionOf(move *node) *node {
	for _, part := range move.Parts {
		switch part.Label {
		case "add", "take", "grow", "shrink", "square", "swap", "toward", "pass", "shift", "spread",
			"become", "transfer", "again", "named", "listed":
			return part
		}
	}
	return nil
}

// placeOf returns the place in an action that says most: «одну из куч» over «кучу».
func placeOf(action *node) (best *node) {
	for _, place := range action.All("place") {
		if best == nil || best.Kind() == "plain" {
			best = place
		}
	}
	return best
}

// aim settles which heap a move changes. «В куче» after a move on any heap means
// any heap too; after a move on a certain heap it could mean either.
func (r *reader) aim(m *move, place *node, earlier []move) {
	if m.Change == rules.NoChange || m.placed {
		return
	}
	var last move
	if len(earlier) > 0 {
		last = earlier[len(earlier)-1]
	}
	kind := place.Kind()
	unsaid := isOneOf(kind, "", "plain", "same")
	switch {
	case r.board, len(r.colours) > 0:
		r.refuse(m.Span, unclear())
	case len(r.heaps) == 1:
		if kind == "any" && r.counted {
			r.warn(place.Span(), oneHeapAssumed())
		} else if !unsaid {
			r.refuse(place.Span(), noSuchHeap())
		}
	case unsaid && (last.everywhere || m.apiece):
		r.refuse(m.Span, whichHeap())
	case kind == "nth":
		m.On = r.heaps[r.heapIndex(place)]
	case kind == "smaller" || kind == "larger":
		m.On = kind
	case kind == "each" || kind == "all" && m.apiece:
		r.onEveryHeap(m)
	case unsaid && r.only != "":
		m.On = r.only
	case kind == "same":
		m.On = last.On
	case kind == "any":
	case isOneOf(kind, "other", "all"), kind == "plain" && isPlural(place), last.On != "":
		r.refuse(m.Span, whichHeap())
	}
}

// annotate adds to a move what is said around its verb.
func (r *reader) annotate(m *move, n *node) {
	for _, guard := range n.All("guard") {
		m.require(r.guard(guard, m))
		m.only = m.only || guard.Has("only")
	}
	switch once := n.Part("once"); {
	case once == nil:
	case once.Has("each") == once.Has("shared") || m.For != nil:
		r.refuse(once.Span(), whoseOnce())
	case once.Has("each"):
		m.Once = rules.OnceEach
	default:
		m.Once = rules.OnceInGame
	}
	if note := n.Part("rounding"); note != nil && m.divisor != 0 {
		r.round(m, note)
	}
}

// guard returns the condition under which a move is allowed, or nil if the words
// only say what goes without saying.
func (r *reader) guard(n *node, m *move) *expr.Expr {
	switch {
	case n.Has("enough") && (m.divisor == 0 || !contains(n, "possible")):
		return nil
	case (n.Has("exact") || n.Has("enough")) && m.divisor != 0:
		return expr.Apply(expr.Equal, expr.Apply(expr.Mod, heapX, expr.Num(m.divisor)), expr.Num(0))
	case n.Has("exact"):
		r.refuse(n.Span(), unclear())
		return nil
	}
	state, subject := cmp.Or(n.Part("state"), n), heapX
	if contains(state, "outcome") {
		subject = expr.Var(rules.NewName)
	}
	c := r.state(state, subject)
	timeUnclear := contains(state, "either-time")
	if subject != heapX {
		timeUnclear = contains(state, "beforehand") || !slices.Equal(c.holds.Names(), []string{rules.NewName})
	}
	switch {
	case timeUnclear:
		r.refuse(n.Span(), beforeOrAfter())
	case c.vague:
		r.refuse(n.Span(), whichHeap())
	}
	takesNumber := m.Change == rules.Subtract && m.By.Op == expr.Number
	asksAtLeast := c.of == heapX && c.kind == "at-least"
	if takesNumber && asksAtLeast && c.limit == m.By.Value {
		return nil // there must be enough to take
	}
	return c.holds
}

// otherwise allows a move only where the guard of the one before fails.
func (r *reader) otherwise(m *move, earlier []move) {
	if len(earlier) == 0 || earlier[len(earlier)-1].If == nil {
		r.refuse(m.Span, danglingRule())
		return
	}
	if slices.Contains(earlier[len(earlier)-1].If.Names(), rules.PlayerName) {
		r.refuse(m.Span, whoseGuard())
	}
	m.If = negated(condition{holds: earlier[len(earlier)-1].If})
}
