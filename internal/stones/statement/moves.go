package statement

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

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

// isFraction reports whether the move multiplies a heap by one and a half, or divides it so.
func (m *move) isFraction() bool { return m.Change == rules.Become && m.By.Op == expr.Div }

var heapX = expr.Var(rules.HeapName)

// readMoves reads the moves of the game, and then the rules that restrict them.
func (r *reader) readMoves(game []item) {
	var last *node
	adjacent := false
	r.only = r.onlyHeap(game)
	for _, it := range game {
		switch it.Label {
		case "moves", "more-moves":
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
		if listed += len(it.All("move")); it.Has("count") {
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
			r.moves[twin].If, r.moves[twin].Span = m.If, r.moves[twin].Span.Join(m.Span)
		default:
			r.refuse(m.Span, secondMoveList())
		}
	}
}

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

func (r *reader) moveList(list *node) (all []move) {
	var verb string
	var heading *node // «если чётно, игрок может: а) …; б) …»
	r.checkGuards(list)
	r.checkScopes(list)
	for place, n := range list.All("move") {
		action := actionOf(n)
		if action.Label != "again" {
			verb = action.Label
		} else if !action.Has("place") && !n.Has("guard") && len(r.heaps) > 1 && len(all) > 0 && all[len(all)-1].On != "" {
			r.refuse(n.Span(), whichHeap())
		}
		if n.Has("over-list") {
			heading = n.Part("guard")
		} else if n.Kind() == "guard" || n.Has("else") {
			heading = nil
		}
		if n.Has("likewise") && heading == nil {
			// In «если чётно, убрать половину или убрать камень» the guard may reach this far or not.
			r.refuse(n.Span(), unclear())
		}
		moves := r.action(verb, action)
		if then := n.Part("then"); then != nil {
			moves = r.compose(moves, then, list)
		}
		if passed := n.Part("passed-on"); passed != nil {
			moves = r.passOn(moves, action, passed)
		}
		for i := range moves {
			moves[i].listed = place + 1
		}
		r.checkGlosses(n, moves)
		r.checkQuotient(n)
		startAbove(moves, n)
		if guard := n.Part("guard"); len(moves) > 1 && guard != nil && n.Kind() != "guard" && !guard.Has("enough") && !guard.Has("exact") {
			r.refuse(guard.Span(), whoseGuard()) // of the last amount, or of all
		}
		place := cmp.Or(placeOf(action), n.Part("place"), list.Part("place"))
		if kind := place.Kind(); list.Part("place").Kind() != "" && (kind == "same" || kind == "plain") && len(r.heaps) > 1 && (len(all) == 0 || kind == "plain") {
			place = list.Part("place")
		}
		for i := range moves {
			m := &moves[i]
			m.Span = n.Span()
			if place.Kind() == "same" && len(all) == 0 {
				r.aim(m, place, r.moves)
			} else {
				r.aim(m, place, all)
			}
			r.annotate(m, n)
			if who := list.Part("mover-named"); who != nil {
				m.require(expr.Apply(expr.Equal, expr.Var(rules.PlayerName), expr.Num(int64(r.sideOf(who))+1)))
			}
			if heading != nil {
				m.require(r.guard(heading, m))
			}
			if n.Has("else") {
				r.otherwise(m, all)
			}
		}
		all = append(all, moves...)
	}
	return all
}

func actionOf(move *node) *node {
	for _, part := range move.Parts {
		switch part.Label {
		case "add", "take", "grow", "shrink", "square", "swap", "toward", "pass", "shift", "spread", "become", "transfer", "again", "named", "listed":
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
	switch kind := place.Kind(); {
	case r.board, len(r.colours) > 0:
		r.refuse(m.Span, unclear())
	case len(r.heaps) == 1:
		if kind == "any" && r.counted {
			r.warn(place.Span(), oneHeapAssumed())
		} else if kind != "" && kind != "plain" && kind != "same" {
			r.refuse(place.Span(), noSuchHeap())
		}
	case (kind == "" || kind == "plain" || kind == "same") && (last.everywhere || m.apiece):
		r.refuse(m.Span, whichHeap())
	case kind == "nth":
		m.On = r.heaps[r.heapIndex(place)]
	case kind == "smaller" || kind == "larger":
		m.On = kind
	case kind == "each" || kind == "all" && m.apiece:
		r.onEveryHeap(m)
	case r.only != "" && (kind == "" || kind == "plain" || kind == "same"):
		m.On = r.only
	case kind == "same":
		m.On = last.On
	case kind == "any":
	case kind == "other", kind == "all", kind == "plain" && isPlural(place), last.On != "":
		r.refuse(m.Span, whichHeap())
	}
}

func (r *reader) onEveryHeap(m *move) {
	if m.For != nil || m.divisor != 0 || m.By.Op != expr.Number {
		r.refuse(m.Span, whichHeap())
		return
	}
	for _, heap := range r.heaps {
		m.Sets = append(m.Sets, rules.Assignment{Name: heap, Value: m.Result().Substitute(map[string]*expr.Expr{rules.HeapName: expr.Var(heap)})})
	}
	m.Change, m.By, m.everywhere = rules.NoChange, nil, true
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
	switch {
	case subject == heapX && contains(state, "either-time"), subject != heapX && (contains(state, "beforehand") || !slices.Equal(c.holds.Names(), []string{rules.NewName})):
		r.refuse(n.Span(), beforeOrAfter())
	case c.vague:
		r.refuse(n.Span(), whichHeap())
	}
	if m.Change == rules.Subtract && m.For == nil && c.of == heapX && c.kind == "at-least" && m.By.Op == expr.Number && c.limit == m.By.Value {
		return nil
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
