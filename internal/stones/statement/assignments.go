package statement

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file reads the moves that change several numbers of a position at once.

// setting returns the move that makes some assignments.
func setting(sets ...rules.Assignment) move { return move{Move: rules.Move{Sets: sets}} }

// changed returns the assignment that adds a number to a heap, or takes it away.
func changed(heap string, op expr.Op, by int64) rules.Assignment {
	return rules.Assignment{Name: heap, Value: expr.Apply(op, expr.Var(heap), expr.Num(by))}
}

// swap reads «поменять кучи местами».
func (r *reader) swap(n *node) []move {
	if len(r.heaps) != 2 {
		r.refuse(n.Span(), noSuchHeap())
	}
	first := rules.Assignment{Name: "a", Value: expr.Var("b")}
	second := rules.Assignment{Name: "b", Value: expr.Var("a")}
	return []move{setting(first, second)}
}

// shifts reads the moves of a token from (x, y) to other points.
func (r *reader) shifts(n *node) (moves []move) {
	if origin := n.Part("tuple"); origin != nil && !isXY(origin) {
		r.refuse(origin.Span(), unclear())
	}
	coordinates := map[string]*expr.Expr{"X": expr.Var("x"), "Y": expr.Var("y")}
	for _, to := range n.All("to") {
		terms := termsOf(to)
		if !r.board || len(terms) != len(r.heaps) {
			r.refuse(to.Span(), unclear())
			return nil
		}
		var sets []rules.Assignment
		for i, term := range terms {
			if value := r.term(term).Substitute(coordinates); value.Name != r.heaps[i] {
				sets = append(sets, rules.Assignment{Name: r.heaps[i], Value: value})
			}
		}
		if len(sets) == 0 {
			r.refuse(to.Span(), unclear())
			continue
		}
		moves = append(moves, setting(sets...))
	}
	if count, ok := number(n, "count"); ok && count != int64(len(moves)) {
		r.refuse(n.Span(), miscounted(count, len(moves)))
	}
	return moves
}

func isXY(tuple *node) bool {
	return len(tuple.Tokens) == 2 && tuple.Tokens[0].Letter == 'X' && tuple.Tokens[1].Letter == 'Y'
}

// spread reads one move on two heaps: «в одну кучу один камень, а в другую два».
func (r *reader) spread(n *node) []move {
	places, amounts := n.All("place"), numbers(n)
	if len(places) != 2 {
		r.refuse(n.Span(), whichHeap())
		return nil
	}
	op := expr.Sub
	if n.Has("up") {
		op = expr.Add
	}
	inOrder := setting(changed("a", op, amounts[0]), changed("b", op, amounts[1]))
	reversed := setting(changed("a", op, amounts[1]), changed("b", op, amounts[0]))
	first, second := places[0].Kind(), places[1].Kind()
	bothNumbered := first == "nth" && second == "nth"
	switch {
	case len(r.heaps) != 2 || contains(n, "colour"):
		r.refuse(n.Span(), noSuchHeap())
	case first == "any" && second == "other":
		return []move{inOrder, reversed}
	case bothNumbered && r.heapIndex(places[0]) == 0 && r.heapIndex(places[1]) == 1:
		return []move{inOrder}
	default:
		r.refuse(n.Span(), whichHeap())
	}
	return nil
}

// transfer reads «переложить два камня из одной кучи в другую».
func (r *reader) transfer(n *node) (moves []move) {
	source := n.Part("place")
	destination := n.Part("destination").Part("place")
	if source == nil || !isOneOf(source.Tokens[0].Text, "из", "с", "со", "от") {
		r.refuse(n.Span(), whichHeap())
		return nil
	}
	for _, amount := range numbers(n) {
		moves = append(moves, r.between(source, destination, amount, amount)...)
	}
	return moves
}

// passOn reads «при этом один из них перекладывается в другую кучу» after a move that takes.
func (r *reader) passOn(taking []move, action, note *node) []move {
	passed, _ := number(note, "n")
	takesNumber := isSimple(taking) && taking[0].Change == rules.Subtract
	if !takesNumber || passed > taking[0].By.Value {
		r.refuse(note.Span(), unclear())
		return nil
	}
	if placeOf(action) == nil {
		r.refuse(action.Span(), whichHeap())
		return nil
	}
	return r.between(placeOf(action), nil, taking[0].By.Value, passed)
}

// between returns the moves that take stones from one of two heaps and add some to the other.
// The destination is nil if it is just «другая».
func (r *reader) between(source, destination *node, taken, added int64) (moves []move) {
	sources := []int{0, 1}
	if source.Kind() == "nth" {
		sources = []int{r.heapIndex(source)}
	}
	toOther := destination == nil || destination.Kind() == "other"
	toNamed := destination.Kind() == "nth" && len(sources) == 1 && r.heapIndex(destination) != sources[0]
	isClear := isOneOf(source.Kind(), "any", "nth") && (toOther || toNamed)
	if len(r.heaps) != 2 || !isClear {
		r.refuse(source.Span(), whichHeap())
		return nil
	}
	for _, from := range sources {
		sets := make([]rules.Assignment, 2)
		sets[from] = changed(r.heaps[from], expr.Sub, taken)
		sets[1-from] = changed(r.heaps[1-from], expr.Add, added)
		moves = append(moves, setting(sets...))
	}
	return moves
}

// onEveryHeap makes a move change all the heaps at once.
func (r *reader) onEveryHeap(m *move) {
	if m.For != nil || m.divisor != 0 || m.By.Op != expr.Number {
		r.refuse(m.Span, whichHeap())
		return
	}
	for _, heap := range r.heaps {
		size := m.Result().Substitute(map[string]*expr.Expr{rules.HeapName: expr.Var(heap)})
		m.Sets = append(m.Sets, rules.Assignment{Name: heap, Value: size})
	}
	m.Change, m.By = rules.NoChange, nil
	m.everywhere = true
}
