package statement

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// action returns the moves that a verb makes with its amounts.
func (r *reader) action(verb string, n *node) (moves []move) {
	// An amount with no verb of its own must suit the verb before it.
	if suits := map[bool][]string{false: {"add", "take"}, true: {"grow", "shrink"}}; n.Label == "again" && !slices.Contains(suits[n.Has("degree")], verb) {
		r.refuse(n.Span(), unclear())
		return nil
	}
	switch verb {
	case "square":
		return []move{{Move: rules.Move{Change: rules.Multiply, By: heapX}}}
	case "become":
		from := map[string]*expr.Expr{string(rune(n.Part("from").Tokens[0].Letter)): heapX}
		to := r.term(n.Part("term")).Substitute(from)
		if !slices.Equal(to.Names(), []string{rules.HeapName}) {
			r.refuse(n.Span(), unclear())
		}
		return []move{{Move: rules.Move{Change: rules.Become, By: to}}}
	case "pass":
		return []move{{Move: rules.Move{Pass: true}}}
	case "swap":
		if len(r.heaps) != 2 {
			r.refuse(n.Span(), noSuchHeap())
		}
		return []move{{Move: rules.Move{Sets: []rules.Assignment{{Name: "a", Value: expr.Var("b")}, {Name: "b", Value: expr.Var("a")}}}}}
	case "transfer":
		return r.transfer(n)
	case "toward":
		return r.toward(n)
	case "spread":
		return r.spread(n)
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
		} else if kind := part.Part("own").Part("place").Kind(); kind != "same" && (kind != "plain" && kind != "" || len(r.heaps) > 1) {
			r.refuse(part.Span(), unclear())
		} else if part.Part("own").Has("half") {
			to = expr.Apply(expr.Div, heapX, expr.Num(2))
		}
		if !given {
			from = 1
		}
		return []move{{Move: rules.Between(change, expr.Num(from), to)}}
	case "divisor":
		last := heapX
		if part.Has("proper") {
			last = expr.MustParse("x // 2")
		}
		if most, ok := number(part, "to"); ok {
			last = expr.Num(most)
		}
		least, _ := number(part, "from")
		return []move{{Move: rules.Move{Change: change, By: expr.Var("k"), For: &rules.Loop{Name: "k", From: expr.Num(max(least, 1)), To: last}, If: expr.MustParse("x % k == 0")}}}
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
			} else if !isOneThing(part.Tokens[len(part.Tokens)-1].Text) {
				r.refuse(part.Span(), numberMissing())
			}
			moves = append(moves, move{Move: rules.Move{Change: change, By: expr.Num(by)}, apiece: n.Has("each")})
		}
		if colour := cmp.Or(part.Part("colour"), part); colour.Label == "colour" {
			for ; coloured < len(moves); coloured++ {
				moves[coloured].On, moves[coloured].placed = r.heaps[r.colourIndex(colour)], true
			}
		}
	}
	if all := n.All("n"); slices.ContainsFunc(moves, func(m move) bool { return m.By.Value == 0 }) ||
		len(all) == 2 && all[1].Tokens[0].Before == words.Comma { // «1,5 камня»
		r.refuse(n.Span(), unclear())
	}
	return moves
}

// isOneThing tells «добавить камень» from «добавить камня», whose number was lost.
func isOneThing(word string) bool {
	lemma, known := Lemma(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	return strings.ContainsRune("ую", last) || known && lemma == word && !strings.ContainsRune("ая", last) ||
		!known && !strings.ContainsRune("аяыивй", last)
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
	if half := n.Part("half-again"); half != nil || up && n.Tokens[0].Text == "наполовину" {
		if f := half.Part("fraction"); f != nil && !strings.Contains(" 1,5 1.5 ", " "+r.quote(f.Span())+" ") {
			r.refuse(n.Span(), unclear())
		}
		if up {
			return []move{{Move: rules.Move{Change: rules.Become, By: expr.MustParse("x * 3 // 2")}, divisor: 2}}
		}
		return []move{{Move: rules.Move{Change: rules.Become, By: expr.MustParse("x * 2 // 3")}, divisor: 3}}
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

// spread reads one move on two heaps: «в одну кучу один камень, а в другую два».
func (r *reader) spread(n *node) (moves []move) {
	places, amounts := n.All("place"), numbers(n)
	if len(places) != 2 {
		r.refuse(n.Span(), whichHeap())
		return nil
	}
	op := expr.Sub
	if n.Has("up") {
		op = expr.Add
	}
	add := func(a, b int64) {
		moves = append(moves, move{Move: rules.Move{Sets: []rules.Assignment{
			{Name: "a", Value: expr.Apply(op, expr.Var("a"), expr.Num(a))}, {Name: "b", Value: expr.Apply(op, expr.Var("b"), expr.Num(b))},
		}}})
	}
	switch first, second := places[0].Kind(), places[1].Kind(); {
	case len(r.heaps) != 2 || contains(n, "colour"):
		r.refuse(n.Span(), noSuchHeap())
	case first == "any" && second == "other":
		add(amounts[0], amounts[1])
		add(amounts[1], amounts[0])
	case first == "nth" && second == "nth" && r.heapIndex(places[0]) == 0 && r.heapIndex(places[1]) == 1:
		add(amounts[0], amounts[1])
	default:
		r.refuse(n.Span(), whichHeap())
	}
	return moves
}

// compose reads «удвоить, а затем добавить один камень» as one move. A bare «и» may
// also end a list, so it counts only where «или» parts the moves.
func (r *reader) compose(first []move, then, list *node) []move {
	action := actionOf(then)
	second := r.action(action.Label, action)
	simple := func(moves []move) bool {
		return len(moves) == 1 && moves[0].By != nil && moves[0].By.Op == expr.Number && moves[0].divisor == 0 && moves[0].If == nil && !moves[0].placed
	}
	parted := slices.ContainsFunc(list.Tokens, func(t words.Token) bool { return t.Text == "или" || t.Text == "либо" || t.Item != 0 })
	kind := placeOf(action).Kind()
	divisor := int64(0)
	if len(second) == 1 && second[0].Change == rules.Divide {
		divisor, second[0].divisor = second[0].divisor, 0
	}
	if !simple(first) || !simple(second) || then.Has("and") && (!parted || first[0].Change != rules.Multiply || second[0].Change == rules.Multiply) ||
		kind != "" && kind != "same" && (kind != "plain" || len(r.heaps) > 1) {
		r.refuse(list.Span(), unclear())
		return nil
	}
	result := second[0].Result().Substitute(map[string]*expr.Expr{rules.HeapName: first[0].Result()})
	return []move{{Move: rules.Move{Change: rules.Become, By: result}, divisor: divisor, dividend: first[0].Result()}}
}

// checkGlosses makes sure that a «(+1)» after a move says the same as its words.
func (r *reader) checkGlosses(n *node, moves []move) {
	n.Walk(func(part *node) {
		if part.Label != "gloss" {
			return
		}
		for _, said := range r.action(part.Kind(), part.Parts[0]) {
			if !slices.ContainsFunc(moves, func(m move) bool { return m.Change == said.Change && m.By.String() == said.By.String() }) {
				r.refuse(part.Span(), contradiction())
			}
		}
	})
}

// startAbove applies the «k > 1» of a move by a divisor k.
func startAbove(moves []move, n *node) {
	if above, given := number(n, "above-one"); given {
		moves[0].For.From = expr.Num(above + 1)
	}
}

// checkQuotient makes sure that «n/k камней» uses the letters that its condition
// introduced, and that k is any factor but 1.
func (r *reader) checkQuotient(n *node) {
	above, given := number(n, "above")
	if !given {
		return
	}
	letters := map[string]string{}
	n.Walk(func(part *node) {
		if strings.HasSuffix(part.Label, "-named") {
			letters[part.Label+part.Tokens[0].Text] = part.Tokens[0].Text
		}
	})
	if above != 1 || len(letters) != 2 || n.Part("size-named").Tokens[0].Text == n.Part("factor-named").Tokens[0].Text {
		r.refuse(n.Span(), unclear())
	}
}

// transfer reads «переложить два камня из одной кучи в другую».
func (r *reader) transfer(n *node) (moves []move) {
	for _, amount := range numbers(n) {
		moves = append(moves, r.between(n.Part("place"), n.Part("destination").Part("place"), amount, amount)...)
	}
	return moves
}

// passOn reads «при этом один из них перекладывается в другую кучу» after a move that takes.
func (r *reader) passOn(taking []move, action, note *node) []move {
	passed, _ := number(note, "n")
	takesNumber := len(taking) == 1 && taking[0].Change == rules.Subtract && taking[0].By.Op == expr.Number
	if !takesNumber || passed > taking[0].By.Value {
		r.refuse(note.Span(), unclear())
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
	fromKnown := isOneOf(source.Kind(), "any", "nth")
	if len(r.heaps) != 2 || !fromKnown || !(toOther || toNamed) {
		r.refuse(source.Span(), whichHeap())
		return nil
	}
	for _, from := range sources {
		sets := make([]rules.Assignment, 2)
		sets[from] = changed(r.heaps[from], expr.Sub, taken)
		sets[1-from] = changed(r.heaps[1-from], expr.Add, added)
		moves = append(moves, move{Move: rules.Move{Sets: sets}})
	}
	return moves
}

// changed returns the assignment that adds a number to a heap, or takes it away.
func changed(heap string, op expr.Op, by int64) rules.Assignment {
	return rules.Assignment{Name: heap, Value: expr.Apply(op, expr.Var(heap), expr.Num(by))}
}
