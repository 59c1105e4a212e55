package statement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file reads which of the values that fit go on the exam form, and in what order.

// readWanted reads what goes on the exam form, and the question's own start.
func (r *reader) readWanted(q *rules.Question, text question, asks []item) {
	ask := asks[0]
	wanted := ask.All("wanted")
	own := r.ownOpening(text, wanted[0])
	q.Setup = r.setup(&own, &r.start)
	if !own.isSet() && !r.start.isSet() {
		r.refuseLack(q.Span, noStart())
		return
	}
	q.Targets = r.targets(q, wanted[0])
	r.pick(q, wanted[0])
	isBareNumber := len(wanted[0].Tokens) == 2 && says(wanted[0], "число")
	switch {
	case isBareNumber && !says(ask.node, "котором", "которого"): // «число S» is a value, or how many there are
		r.refuse(wanted[0].Span(), unclear())
	case ask.Has("one") && q.Pick == rules.All: // «при каком значении»
		q.Pick, q.N = rules.Any, 1
	case ask.Has("many") && q.Pick == rules.Any && !hasAny(wanted[0], "n", "pair"):
		q.Pick, q.N = rules.All, 0
	}
	if narrowed := ask.Part("narrowed"); narrowed.Has("wanted") { // «среди значений… найдите»
		q.Pick = rules.All
		r.narrow(q, narrowed.Part("wanted"))
	} else if narrowed != nil {
		r.refuse(narrowed.Span(), unsupportedAnswer())
	}
	r.pickFurther(q, wanted)
	ordered := false
	for _, it := range clauses(text.items, "ask", "form") {
		if it.node != ask.node {
			r.readInstruction(q, it, ask)
			if ordered && replacesList(q, it) {
				r.refuse(it.span(), unclear())
			}
		}
		ordered = r.readLayout(q, it) || ordered
	}
	r.checkOneOrder(text)
	if !hasSeveralNumbers(q) {
		q.Descending = false
		q.Joined = q.Joined && len(q.Then) > 0
	}
	isPlainList := hasSeveralNumbers(q) && q.Pick != rules.Extremes && len(q.Then) == 0
	q.Unordered = isPlainList && !ordered
	if q.Descending && !ordered {
		r.warn(wanted[0].Span(), orderAsNamed())
	}
}

// replacesList reports whether an instruction has put one number in the place of the values,
// without saying that this is the answer. After «Запишите их по возрастанию», the words
// «Укажите их количество» may as well ask for one number more.
func replacesList(q *rules.Question, it item) bool {
	reduces := reductionOf(it.Part("wanted")) != rules.All
	return reduces && len(q.Then) == 0 && !says(it.node, "ответе", "ответ", "ответа")
}

// checkOneOrder refuses a question that asks for both orders.
func (r *reader) checkOneOrder(text question) {
	ascending := within(text.items, "ascending")
	descending := within(text.items, "descending")
	if len(ascending) > 0 && len(descending) > 0 {
		r.refuse(ascending[0].Span().Join(descending[0].Span()), contradiction())
	}
}

// quantities are the labels by which a question asks for something else than an unknown.
var quantities = []string{"total", "heap-size", "added", "starts"}

// readInstruction reads what a later clause says of the values that a question has asked for.
func (r *reader) readInstruction(q *rules.Question, it, ask item) {
	wanted := it.All("wanted")
	if len(wanted) == 0 || !picks(wanted[0]) {
		r.checkCount(q, it, cmp.Or(it.Part("wanted"), it.node)) // «Запишите два значения» only repeats it
		return
	}
	if contains(wanted[0], quantities...) && !contains(ask.Part("wanted"), quantities...) {
		r.refuse(wanted[0].Span(), whichUnknown())
	}
	if r.addsToAnswer(q, it, ask) {
		r.pickFurther(q, slices.Concat([]*node{ask.Part("wanted")}, wanted))
		return
	}
	r.narrow(q, wanted[0])
	r.pickFurther(q, wanted)
}

// addsToAnswer reports whether an instruction wants more numbers rather than other ones:
// «укажите также их сумму», «найдите все значения и укажите их количество».
func (r *reader) addsToAnswer(q *rules.Question, it, ask item) bool {
	said := folded(r.quote(it.sentence))
	if strings.Contains(said, "также") || strings.Contains(said, "кроме того") {
		return true
	}
	inOneBreath := it.sentence == ask.sentence && !says(it.node, "ответе", "ответ", "ответа") && !it.Has("several")
	return inOneBreath && q.Pick == rules.All && it.Part("wanted").Has("count")
}

// checkCount compares the number of values that some words name with what was asked for.
func (r *reader) checkCount(q *rules.Question, it item, said *node) {
	n, counted := number(said, "n")
	if said.Has("pair") {
		n, counted = 2, true
	}
	if counted && !fitsCount(q, n) {
		r.refuse(it.span(), contradiction())
	}
}

// readLayout reads how the numbers are written down, and reports whether an order is given.
func (r *reader) readLayout(q *rules.Question, it item) (ordered bool) {
	if sequence := it.Part("sequence"); sequence != nil {
		r.sequence(q, sequence)
		ordered = true
	}
	if hasAny(it.node, "ascending", "descending") {
		q.Descending = it.Has("descending")
		ordered = true
	}
	if it.Has("joined") && !it.Has("parted") { // but not «через запятую без пробелов»
		q.Joined = true
	}
	if n, ok := number(it.Part("several"), "than"); ok && !fitsCount(q, n) {
		r.refuse(it.span(), contradiction())
	}
	if n, ok := number(it.Part("none"), "n"); ok {
		q.Else = []int64{n}
	}
	return ordered
}

// picks reports whether words say which of the values that fit are wanted.
func picks(wanted *node) bool {
	return slices.ContainsFunc(wanted.Parts, func(part *node) bool { return !isOneOf(part.Label, "n", "pair", "unknown") })
}

// fitsCount reports whether an answer may be n numbers. An answer of all the values is
// then expected to have so many.
func fitsCount(q *rules.Question, n int64) bool {
	switch {
	case len(q.Then) > 0:
		return n == int64(len(q.Then))+1
	case q.HasTotal():
		return n == 1
	case q.Pick == rules.All:
		q.Pick, q.N = rules.Any, n
		return true
	case q.Pick == rules.Extremes:
		return n == 2
	}
	return n == max(q.N, 1)
}

// pick reads «наименьшее», «два значения», «количество» and the like.
func (r *reader) pick(q *rules.Question, wanted *node) {
	n, counted := number(wanted, "n")
	if wanted.Has("pair") {
		n, counted = 2, true
	}
	least, greatest := wanted.Part("least"), wanted.Part("greatest")
	reduction := reductionOf(wanted)
	switch {
	case least != nil && greatest != nil:
		q.Pick, q.N = rules.Extremes, 0
		q.Descending = greatest.Span().Start < least.Span().Start
		if counted && n != 2 {
			r.refuse(wanted.Span(), unsupportedAnswer())
		}
	case least != nil || greatest != nil:
		q.Pick, q.N = rules.Least, max(n, 1)
		if greatest != nil {
			q.Pick = rules.Greatest
		}
		howManyUnsaid := wanted.Has("all") || !counted && hasEnding(wanted, "шие", "ные", "ших")
		numberIsStray := n > 1 && hasEnding(wanted, "шее", "ьное") // «20 наименьшее S»
		if howManyUnsaid || numberIsStray || len(wanted.All("least"))+len(wanted.All("greatest")) > 1 {
			r.refuse(wanted.Span(), unclear())
		}
	case counted:
		q.Pick, q.N = rules.Any, n
	case reduction != rules.All:
		q.Pick, q.N = reduction, 0
		return
	case wanted.Has("all") || hasEnding(wanted, "такие", "значения", "значениях"):
		q.Pick, q.N = rules.All, 0
	default:
		q.Pick, q.N = rules.Any, 1
	}
	if reduction != rules.All { // «сумму двух наименьших значений»
		r.total(q, reduction, wanted)
	}
	if counted && n == 0 {
		r.refuse(wanted.Span(), unclear())
	}
}

// total replaces the values that a question has picked by their sum or their product.
func (r *reader) total(q *rules.Question, reduction rules.Pick, wanted *node) {
	if reduction == rules.Count || !hasSeveralNumbers(q) || len(q.Then) > 0 {
		r.refuse(wanted.Span(), unsupportedAnswer())
	}
	q.Total = reduction
}

func reductionOf(wanted *node) rules.Pick {
	switch {
	case wanted.Has("count"):
		return rules.Count
	case wanted.Has("sum"):
		return rules.Sum
	case wanted.Has("product"):
		return rules.Product
	}
	return rules.All
}

// hasEnding reports whether a word of a node, with any slip in it mended, has one of the endings.
func hasEnding(n *node, endings ...string) bool {
	return slices.ContainsFunc(n.Tokens, func(t words.Token) bool {
		return endsInAny(cmp.Or(t.Meant, t.Text), endings...)
	})
}

// pickFurther reads the picks after the first in «наименьшее значение S и количество значений».
func (r *reader) pickFurther(q *rules.Question, wanted []*node) {
	for _, next := range wanted[1:] {
		var further rules.Question
		r.pick(&further, next)
		ofOtherValues := wanted[0].Has("bound") || next.Has("bound") || contains(next, quantities...)
		addsUp := q.HasTotal() || further.HasTotal()
		if ofOtherValues || addsUp || further.Pick == rules.Any {
			r.refuse(wanted[0].Span().Join(next.Span()), unsupportedAnswer())
		}
		bothSingle := len(wanted) == 2 && q.N == 1 && further.N == 1
		switch {
		case q.Pick == further.Pick:
			r.refuse(next.Span(), unclear())
		case bothSingle && q.Pick != rules.Any:
			q.Descending = q.Pick == rules.Greatest
			q.Pick, q.N = rules.Extremes, 0
		default:
			q.Then = append(q.Then, rules.Choice{Pick: further.Pick, N: further.N})
		}
	}
}

// narrow applies a closing «в ответе запишите наименьшее из них», which has the last word.
func (r *reader) narrow(q *rules.Question, wanted *node) {
	var closing rules.Question
	r.pick(&closing, wanted)
	same := closing.Pick == q.Pick && closing.N == q.N
	anyOne := q.Pick == rules.Any && q.N == 1
	addsUp := closing.Pick == rules.Sum || closing.Pick == rules.Product
	switch {
	case len(q.Then) > 0, q.HasTotal() && !same && q.Total != closing.Pick:
		r.refuse(wanted.Span(), unsupportedAnswer())
	case q.HasTotal():
		return
	case same, anyOne, q.Pick == rules.All:
	case addsUp:
		r.total(q, closing.Pick, wanted)
		return
	case q.Pick == rules.Any && closing.Pick == rules.Extremes:
	case q.Pick == rules.Any && closing.Pick != rules.Count:
		r.warn(wanted.Span(), lastWordWins())
	default:
		r.refuse(wanted.Span(), unsupportedAnswer())
	}
	q.Pick, q.N, q.Total = closing.Pick, closing.N, closing.Total
	if closing.Pick == rules.Extremes {
		q.Descending = closing.Descending
	}
}

// sequence reads «сначала меньшее, затем большее».
func (r *reader) sequence(q *rules.Question, n *node) {
	if len(n.All("least")) > 1 || len(n.All("greatest")) > 1 {
		r.refuse(n.Span(), unclear())
	}
	q.Descending = n.Kind() == "greatest"
	comparative := hasEnding(n, "меньшее") && !hasEnding(n, "наименьшее")
	anyTwo := q.Pick == rules.Any && q.N == 2
	switch {
	case len(n.Parts) == 1, q.Pick == rules.All && comparative: // «сначала меньшее» only orders them
	case q.Pick == rules.All, anyTwo && !comparative:
		q.Pick, q.N = rules.Extremes, 0
	case q.Pick != rules.Extremes && q.N != 2:
		r.refuse(n.Span(), contradiction())
	}
}
