package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file turns the verb of a move, with its amounts or factors, into moves on one heap.

// changing returns the move that changes a heap by an operand.
func changing(change rules.Change, by *expr.Expr) move {
	return move{Move: rules.Move{Change: change, By: by}}
}

// action returns the moves that a verb makes with its amounts. A node labelled "again" has
// only amounts, and takes the verb before it.
func (r *reader) action(verb string, n *node) []move {
	if n.Label == "again" && n.Has("degree") != isOneOf(verb, "grow", "shrink") {
		r.refuse(n.Span(), unclear())
		return nil
	}
	if isOneOf(verb, "add", "grow", "take", "shrink") {
		return r.arithmetic(n, verb == "add" || verb == "grow")
	}
	if n.Label == "again" {
		r.refuse(n.Span(), unclear())
		return nil
	}
	switch verb {
	case "square":
		return []move{changing(rules.Multiply, heapX)}
	case "become":
		return r.become(n)
	case "pass":
		return []move{{Move: rules.Move{Pass: true}}}
	case "swap":
		return r.swap(n)
	case "transfer":
		return r.transfer(n)
	case "toward":
		return r.toward(n)
	case "spread":
		return r.spread(n)
	case "shift":
		return r.shifts(n)
	}
	r.refuse(n.Span(), unclear())
	return nil
}

// arithmetic reads the amounts and factors of a verb that makes a heap larger, or else smaller.
func (r *reader) arithmetic(n *node, up bool) (moves []move) {
	for _, part := range n.Parts {
		switch part.Label {
		case "amount":
			moves = append(moves, r.amounts(part, up)...)
		case "times":
			moves = append(moves, r.factors(part, up)...)
		case "any-times":
			moves = append(moves, r.anyFactor(part, up))
		}
	}
	if n.Has("rounding") {
		for i := range moves {
			moves[i].divisor = 0
		}
	}
	return moves
}

// become reads «заменить x на 2x + 1».
func (r *reader) become(n *node) []move {
	letter := string(rune(n.Part("from").Tokens[0].Letter))
	to := r.term(n.Part("term")).Substitute(map[string]*expr.Expr{letter: heapX})
	if !slices.Equal(to.Names(), []string{rules.HeapName}) {
		r.refuse(n.Span(), unclear())
	}
	return []move{changing(rules.Become, to)}
}

// anyFactor reads «в любое целое число раз, но не более чем на 60 камней».
func (r *reader) anyFactor(n *node, up bool) move {
	if !up {
		r.refuse(n.Span(), unclear())
	}
	most, _ := number(n, "n")
	m := changing(rules.Multiply, expr.Var("k"))
	m.For = &rules.Loop{Name: "k", From: expr.Num(2), To: expr.Num(most + 1)}
	m.If = expr.Apply(expr.LessEq, expr.MustParse("new - x"), expr.Num(most))
	return m
}

// namedNumbers are the numbers in words such as «вдвое» and «треть», by their labels.
var namedNumbers = map[string]int64{"two": 2, "three": 3, "four": 4, "five": 5}

// amounts reads how many stones are added, or else taken.
func (r *reader) amounts(n *node, up bool) []move {
	change := rules.Subtract
	if up {
		change = rules.Add
	}
	switch part := n.Parts[0]; part.Label {
	case "span":
		return []move{r.span(part, change)}
	case "divisor":
		return []move{byDivisor(part, change)}
	case "other":
		if len(r.heaps) != 2 {
			r.refuse(n.Span(), noSuchHeap())
		}
		return []move{changing(change, expr.Var(rules.OtherName))}
	case "share":
		return []move{r.share(part, change)}
	}
	return r.counts(n, change)
}

// span reads «от 1 до 5», and «не более половины камней».
func (r *reader) span(n *node, change rules.Change) move {
	from, given := number(n, "from")
	if !given {
		from = 1
	}
	to := heapX
	kind := n.Part("own").Part("place").Kind()
	ofThisHeap := kind == "same" || isOneOf(kind, "plain", "") && len(r.heaps) == 1
	switch most, fixed := number(n, "to"); {
	case fixed:
		to = expr.Num(most)
	case !ofThisHeap:
		r.refuse(n.Span(), unclear())
	case n.Part("own").Has("half"):
		to = expr.Apply(expr.Div, heapX, expr.Num(2))
	}
	return move{Move: rules.Between(change, expr.Num(from), to)}
}

// byDivisor reads «любой делитель числа камней».
func byDivisor(n *node, change rules.Change) move {
	last := heapX
	if n.Has("proper") {
		last = expr.MustParse("x // 2")
	}
	if most, ok := number(n, "to"); ok {
		if n.Has("proper") {
			last = expr.Apply(expr.Min, last, expr.Num(most))
		} else {
			last = expr.Num(most)
		}
	}
	least, _ := number(n, "from")
	m := changing(change, expr.Var("k"))
	m.For = &rules.Loop{Name: "k", From: expr.Num(max(least, 1)), To: last}
	m.If = expr.MustParse("x % k == 0")
	return m
}

// counts reads «один, два или пять камней». A colour belongs to the numbers before it:
// «один или два белых камня».
func (r *reader) counts(n *node, change rules.Change) (moves []move) {
	coloured := 0 // how many of the moves have their colour
	for _, part := range n.Parts {
		if part.Label == "n" || part.Label == "one" {
			m := changing(change, expr.Num(r.count(part)))
			m.apiece = n.Has("each")
			moves = append(moves, m)
		}
		for _, colour := range inside(part, "colour") {
			for ; coloured < len(moves); coloured++ {
				moves[coloured].On = r.heaps[r.colourIndex(colour)]
				moves[coloured].placed = true
			}
		}
	}
	all := n.All("n")
	isDecimal := len(all) == 2 && all[1].Tokens[0].Before == words.Comma // «1,5 камня»
	if isDecimal || slices.Contains(numbers(n), 0) {
		r.refuse(n.Span(), unclear())
	}
	return moves
}

// count returns the value of a numeral, or 1 for a thing that is named without one.
func (r *reader) count(n *node) int64 {
	if n.Label == "n" {
		return valueIn(n)
	}
	if !isOneThing(lastToken(n).Text) {
		r.refuse(n.Span(), numberMissing())
	}
	return 1
}

// isOneThing tells «добавить камень» from «добавить камня», whose number was lost.
func isOneThing(word string) bool {
	if endsInAny(word, "у", "ю") {
		return true
	}
	if lemma, known := Lemma(word); known {
		return lemma == word && !endsInAny(word, "а", "я")
	}
	return !endsInAny(word, "а", "я", "ы", "и", "в", "й")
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
	m := changing(change, expr.Apply(expr.Div, heapX, expr.Num(whole)))
	m.divisor = whole
	m.share = true
	switch {
	case parts < 1 || parts >= whole || n.Has("colour"):
		r.refuse(n.Span(), unclear())
	case change == rules.Subtract && parts == whole-1: // one part is left
		m.Change, m.By = rules.Divide, expr.Num(whole)
	case parts > 1:
		m.By = expr.Apply(expr.Mul, m.By, expr.Num(parts))
	}
	return m
}

// factors reads «в два или три раза» as moves that multiply, or else divide.
func (r *reader) factors(n *node, up bool) (moves []move) {
	if n.Has("half-again") || up && n.Tokens[0].Text == "наполовину" {
		return []move{r.halfAgain(n, up)}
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
		m := changing(rules.Multiply, expr.Num(factor))
		if !up {
			m.Change = rules.Divide
			m.divisor = factor
		}
		moves = append(moves, m)
	}
	return moves
}

// halfAgain reads «в полтора раза». No other fraction is understood.
func (r *reader) halfAgain(n *node, up bool) move {
	fraction := n.Part("half-again").Part("fraction")
	if fraction != nil && !isOneOf(r.quote(fraction.Span()), "1,5", "1.5") {
		r.refuse(n.Span(), unclear())
	}
	m := changing(rules.Become, expr.MustParse("x * 2 // 3"))
	m.divisor = 3
	if up {
		m.By = expr.MustParse("x * 3 // 2")
		m.divisor = 2
	}
	return m
}

// toward reads steps that must go in the direction of a number.
func (r *reader) toward(n *node) (moves []move) {
	goal, _ := number(n, "goal")
	if slices.ContainsFunc(n.All("goal"), func(again *node) bool { return valueIn(again) != goal }) {
		r.refuse(n.Span(), contradiction())
	}
	for _, by := range numbers(n) {
		up := changing(rules.Add, expr.Num(by))
		down := changing(rules.Subtract, expr.Num(by))
		up.If = expr.Apply(expr.Less, heapX, expr.Num(goal))
		down.If = expr.Apply(expr.Greater, heapX, expr.Num(goal))
		moves = append(moves, up, down)
	}
	return moves
}

// compose reads «удвоить, а затем добавить один камень» as one move. Only the second step
// may divide.
func (r *reader) compose(first []move, then, list *node) []move {
	action := actionOf(then)
	second := r.action(action.Label, action)
	kind := placeOf(action).Kind()
	onSameHeap := isOneOf(kind, "", "same") || kind == "plain" && len(r.heaps) == 1
	if !isSimple(first) || !isSimple(second) || !onSameHeap {
		r.refuse(list.Span(), unclear())
		return nil
	}
	endsList := then.Has("and") && !joinsSteps(first[0], second[0], list)
	dividesTooEarly := first[0].divisor != 0 || second[0].divisor != 0 && second[0].Change != rules.Divide
	if endsList || dividesTooEarly {
		r.refuse(list.Span(), unclear())
		return nil
	}
	m := changing(rules.Become, second[0].Result().Substitute(map[string]*expr.Expr{rules.HeapName: first[0].Result()}))
	m.divisor = second[0].divisor
	m.dividend = first[0].Result()
	return []move{m}
}

// isSimple reports whether words gave one move, by a number, with nothing more said of it.
func isSimple(moves []move) bool {
	if len(moves) != 1 || moves[0].By == nil {
		return false
	}
	return moves[0].By.Op == expr.Number && moves[0].If == nil && !moves[0].placed
}

// joinsSteps reports whether a bare «и» joins two steps of one move. It may also end a list,
// so it counts only after a multiplication, and where «или» parts the moves.
func joinsSteps(first, second move, list *node) bool {
	parted := slices.ContainsFunc(list.Tokens, func(t words.Token) bool {
		return isOneOf(t.Text, "или", "либо") || t.Item != 0
	})
	return parted && first.Change == rules.Multiply && second.Change != rules.Multiply
}

// checkGlosses makes sure that a «(+1)» after a move says the same as its words.
func (r *reader) checkGlosses(n *node, moves []move) {
	for _, gloss := range inside(n, "gloss") {
		for _, said := range r.action(gloss.Kind(), gloss.Parts[0]) {
			if !slices.ContainsFunc(moves, said.changesAlike) {
				r.refuse(gloss.Span(), contradiction())
			}
		}
	}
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
	uses := map[string]bool{} // of a letter in a role
	n.Walk(func(part *node) {
		if strings.HasSuffix(part.Label, "-named") {
			uses[part.Label+part.Tokens[0].Text] = true
		}
	})
	sameLetter := n.Part("size-named").Tokens[0].Text == n.Part("factor-named").Tokens[0].Text
	if above != 1 || len(uses) != 2 || sameLetter {
		r.refuse(n.Span(), unclear())
	}
}
