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
	divisor int64 // if the move is exact only for multiples of it, and no rounding is given yet
	share   bool  // it is worded as a share of the heap, so "rounding down" could mean either part
	apiece  bool  // «по два камня»
	placed  bool  // the words say on which heap
}

var heapX = expr.Var(rules.HeapName)

// readMoves reads the moves of the game, and then the rules that restrict them.
func (r *reader) readMoves(game []item) {
	var announced *node
	listed, previous := 0, ""
	for _, it := range game {
		if it.Label == "moves" || it.Label == "more-moves" {
			more := r.moveList(it.node)
			continues := previous == "moves" && (it.Label == "more-moves" || it.Part("move").Has("guard"))
			if len(r.moves) > 0 && !continues && !it.Has("also") && !r.hasAll(more) {
				r.refuse(it.span(), secondMoveList())
			}
			if it.Has("count") {
				announced = it.node
			}
			r.moves, listed, previous = append(r.moves, more...), listed+len(it.All("move")), "moves"
		} else if it.Label != "number" && it.Label != "rounding" {
			previous = it.Label
		}
	}
	if n, ok := number(announced, "count"); ok && n != int64(listed) && n != int64(len(r.moves)) {
		r.refuse(announced.Span(), miscounted(n, listed))
	}
	if len(r.moves) == 0 {
		r.refuseLack(firstSpan(game), noMoves())
	}
	r.restrict(game)
	r.settleDivisions(game)
	r.listMoves()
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
	for _, n := range list.All("move") {
		action := actionOf(n)
		if action.Label != "again" {
			verb = action.Label
		}
		if n.Has("likewise") {
			// In «если чётно, убрать половину или убрать камень» the guard may reach this far or not.
			r.refuse(n.Span(), unclear())
		}
		moves := r.action(verb, action)
		place := cmp.Or(placeOf(action), n.Part("place"), list.Part("place"))
		for i := range moves {
			m := &moves[i]
			m.Span = n.Span()
			r.aim(m, place, all)
			r.annotate(m, n)
		}
		all = append(all, moves...)
	}
	return all
}

func actionOf(move *node) *node {
	for _, part := range move.Parts {
		switch part.Label {
		case "add", "take", "grow", "shrink", "square", "swap", "toward", "pass", "shift", "again", "named":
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

// action returns the moves that a verb makes with its amounts.
func (r *reader) action(verb string, n *node) (moves []move) {
	switch verb {
	case "square":
		return []move{{Move: rules.Move{Change: rules.Multiply, By: heapX}}}
	case "pass":
		return []move{{Move: rules.Move{Pass: true}}}
	case "swap":
		if len(r.heaps) != 2 {
			r.refuse(n.Span(), noSuchHeap())
		}
		return []move{{Move: rules.Move{Sets: []rules.Assignment{{Name: "a", Value: expr.Var("b")}, {Name: "b", Value: expr.Var("a")}}}}}
	case "toward":
		return r.toward(n)
	case "shift":
		return r.shifts(n)
	case "add", "grow", "take", "shrink":
	default:
		r.refuse(n.Span(), unclear())
	}
	up := verb == "add" || verb == "grow"
	for _, part := range n.Parts {
		switch part.Label {
		case "amount":
			moves = append(moves, r.amounts(part, up)...)
		case "times":
			moves = append(moves, r.factors(part, up)...)
		case "any-times":
			most, _ := number(part, "n")
			moves = append(moves, move{Move: rules.Move{
				Change: rules.Multiply, By: expr.Var("k"), For: &rules.Loop{Name: "k", From: expr.Num(2), To: expr.Num(most + 1)},
				If: expr.Apply(expr.LessEq, expr.MustParse("new - x"), expr.Num(most)),
			}})
			if !up {
				r.refuse(part.Span(), unclear())
			}
		}
	}
	if n.Has("rounding") {
		for i := range moves {
			moves[i].divisor = 0
		}
	}
	return moves
}

var namedNumbers = map[string]int64{"two": 2, "three": 3, "four": 4, "five": 5}

func (r *reader) amounts(n *node, up bool) (moves []move) {
	change := rules.Subtract
	if up {
		change = rules.Add
	}
	switch part := n.Parts[0]; part.Label {
	case "span":
		from, given := number(part, "from")
		to := heapX
		if most, ok := number(part, "to"); ok {
			to = expr.Num(most)
		} else if kind := part.Part("own").Part("place").Kind(); kind != "same" && (kind != "plain" || len(r.heaps) > 1) {
			r.refuse(part.Span(), unclear())
		}
		if !given {
			from = 1
		}
		return []move{{Move: rules.Between(change, expr.Num(from), to)}}
	case "other":
		if len(r.heaps) != 2 {
			r.refuse(n.Span(), noSuchHeap())
		}
		return []move{{Move: rules.Move{Change: change, By: expr.Var(rules.OtherName)}}}
	case "share":
		return []move{r.share(part, change)}
	}
	// A colour belongs to the numbers before it: «один или два белых камня».
	coloured := 0
	for _, part := range n.Parts {
		if part.Label == "n" || part.Label == "one" {
			by := int64(1)
			if part.Label == "n" {
				by = part.Tokens[0].Value
			}
			moves = append(moves, move{Move: rules.Move{Change: change, By: expr.Num(by)}, apiece: n.Has("each")})
		}
		if colour := cmp.Or(part.Part("colour"), part); colour.Label == "colour" {
			for ; coloured < len(moves); coloured++ {
				moves[coloured].On, moves[coloured].placed = r.heaps[r.colourIndex(colour)], true
			}
		}
	}
	if slices.ContainsFunc(moves, func(m move) bool { return m.By.Value == 0 }) {
		r.refuse(n.Span(), unclear())
	}
	return moves
}

func (r *reader) colourIndex(colour *node) int {
	i := slices.Index(r.colours, colourOf(colour))
	if i < 0 {
		r.refuse(colour.Span(), noSuchHeap())
	}
	return max(i, 0)
}

// share reads «половину» or «две трети» as an amount.
func (r *reader) share(n *node, change rules.Change) move {
	parts, given := number(n, "n")
	if !given {
		parts = 1
	}
	var whole int64
	for _, part := range n.Parts {
		whole = max(whole, namedNumbers[part.Label])
	}
	m := move{Move: rules.Move{Change: change, By: expr.Apply(expr.Div, heapX, expr.Num(whole))}, divisor: whole, share: true}
	switch {
	case parts < 1 || parts >= whole || n.Has("colour"):
		r.refuse(n.Span(), unclear())
	case change == rules.Subtract && parts == whole-1:
		m.Change, m.By = rules.Divide, expr.Num(whole)
	case parts > 1:
		m.By = expr.Apply(expr.Mul, m.By, expr.Num(parts))
	}
	return m
}

func (r *reader) factors(n *node, up bool) (moves []move) {
	if n.Has("half-again") || up && n.Tokens[0].Text == "наполовину" {
		if !up {
			return []move{{Move: rules.Move{Change: rules.Subtract, By: expr.MustParse("x // 3")}, divisor: 3, share: true}}
		}
		return []move{{Move: rules.Move{Change: rules.Add, By: expr.MustParse("x // 2")}, divisor: 2, share: true}}
	}
	factors := numbers(n)
	if named := namedNumbers[n.Kind()]; named != 0 {
		factors = append(factors, named)
	}
	for _, factor := range factors {
		if factor < 2 {
			r.refuse(n.Span(), unclear())
			continue
		}
		m := move{Move: rules.Move{Change: rules.Multiply, By: expr.Num(factor)}}
		if !up {
			m.Change, m.divisor = rules.Divide, factor
		}
		moves = append(moves, m)
	}
	return moves
}

// toward reads steps that must go in the direction of a number.
func (r *reader) toward(n *node) (moves []move) {
	goal, _ := number(n, "goal")
	if slices.ContainsFunc(n.All("goal"), func(again *node) bool { return again.Tokens[0].Value != goal }) {
		r.refuse(n.Span(), contradiction())
	}
	for _, by := range numbers(n) {
		moves = append(moves,
			move{Move: rules.Move{Change: rules.Add, By: expr.Num(by), If: expr.Apply(expr.Less, heapX, expr.Num(goal))}},
			move{Move: rules.Move{Change: rules.Subtract, By: expr.Num(by), If: expr.Apply(expr.Greater, heapX, expr.Num(goal))}})
	}
	return moves
}

// shifts reads the moves of a token from (x, y) to other points.
func (r *reader) shifts(n *node) (moves []move) {
	from := map[string]*expr.Expr{"X": expr.Var("x"), "Y": expr.Var("y")}
	if origin := n.Part("tuple"); origin != nil && (len(origin.Tokens) != 2 || origin.Tokens[0].Letter != 'X' || origin.Tokens[1].Letter != 'Y') {
		r.refuse(origin.Span(), unclear())
	}
	for _, to := range n.All("to") {
		var m move
		terms := termsOf(to)
		if !r.board || len(terms) != len(r.heaps) {
			r.refuse(to.Span(), unclear())
			return nil
		}
		for i, term := range terms {
			if value := r.term(term).Substitute(from); value.Name != r.heaps[i] {
				m.Sets = append(m.Sets, rules.Assignment{Name: r.heaps[i], Value: value})
			}
		}
		if len(m.Sets) == 0 {
			r.refuse(to.Span(), unclear())
			continue
		}
		moves = append(moves, m)
	}
	if count, ok := number(n, "count"); ok && count != int64(len(moves)) {
		r.refuse(n.Span(), miscounted(count, len(moves)))
	}
	return moves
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
		if kind != "" && kind != "plain" && kind != "same" {
			r.refuse(place.Span(), noSuchHeap())
		}
	case kind == "nth":
		m.On = r.heaps[r.heapIndex(place)]
	case kind == "smaller" || kind == "larger":
		m.On = kind
	case kind == "each" || kind == "all" && m.apiece:
		r.onEveryHeap(m)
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
	m.Change, m.By = rules.NoChange, nil
}

// annotate adds to a move what is said around its verb.
func (r *reader) annotate(m *move, n *node) {
	for _, guard := range n.All("guard") {
		m.If = expr.Chain(expr.And, m.If, r.guard(guard, m))
	}
	if n.Has("once") {
		r.refuse(n.Part("once").Span(), whoseOnce())
	}
	if note := n.Part("rounding"); note != nil && m.divisor != 0 {
		r.round(m, note)
	}
}

// guard returns the condition under which a move is allowed, or nil if the words
// only say what goes without saying.
func (r *reader) guard(n *node, m *move) *expr.Expr {
	switch {
	case n.Has("enough"):
		return nil
	case n.Has("exact") && m.divisor != 0:
		return expr.Apply(expr.Equal, expr.Apply(expr.Mod, heapX, expr.Num(m.divisor)), expr.Num(0))
	case n.Has("exact"):
		r.refuse(n.Span(), unclear())
		return nil
	}
	c := r.state(cmp.Or(n.Part("state"), n), heapX)
	if c.vague {
		r.refuse(n.Span(), whichHeap())
	}
	if m.Change == rules.Subtract && m.For == nil && c.of == heapX && c.kind == "at-least" && m.By.Op == expr.Number && c.limit == m.By.Value {
		return nil
	}
	return c.holds
}
