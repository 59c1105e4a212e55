package statement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// readQuestion returns a question as rules, or with the first reason to refuse it.
func (r *reader) readQuestion(text question) rules.Question {
	q := rules.Question{Label: text.label, Span: text.items[0].span().Join(text.items[len(text.items)-1].span())}
	r.refusals = nil
	warnings := len(r.warnings)
	for _, it := range clauses(text.items, unknownItem) {
		r.refuse(it.sentence, r.notUnderstood(it))
	}
	for _, it := range text.items {
		if it.torn {
			r.refuse(it.sentence, whoseCondition())
		} else if it.Label == "example" {
			r.refuse(it.sentence, startOrExample())
		}
	}
	asks := clauses(text.items, "ask")
	if len(asks) == 0 {
		r.refuseLack(q.Span, nothingAsked())
	}
	if len(r.refusals) == 0 {
		r.readWanted(&q, text, asks)
		r.readConditions(&q, text)
	}
	if len(r.refusals) > 0 {
		r.warnings = r.warnings[:warnings]
		return rules.Question{Label: q.Label, Span: q.Span, Refusal: r.refusals[0]}
	}
	return q
}

// readWanted reads what goes on the exam form, and the question's own start.
func (r *reader) readWanted(q *rules.Question, text question, asks []item) {
	wanted := asks[0].All("wanted")
	own := r.ownOpening(text, wanted[0])
	q.Setup = r.setup(&own, &r.start)
	if !own.isSet() && !r.start.isSet() {
		r.refuseLack(q.Span, noStart())
		return
	}
	r.checkReference(text, own)
	q.Targets = r.targets(q, wanted[0])
	r.pick(q, wanted[0])
	if asks[0].Has("one") && q.Pick == rules.All {
		q.Pick, q.N = rules.Any, 1
	} else if asks[0].Has("many") && q.Pick == rules.Any && !wanted[0].Has("n") && !wanted[0].Has("pair") {
		q.Pick, q.N = rules.All, 0
	}
	if narrowed := asks[0].Part("narrowed"); narrowed.Has("wanted") {
		q.Pick = rules.All
		r.narrow(q, narrowed.Part("wanted"))
	} else if narrowed != nil {
		r.refuse(narrowed.Span(), unsupportedAnswer())
	}
	if len(wanted) > 1 {
		r.pickBoth(q, wanted)
	}
	ordered := false
	for _, it := range clauses(text.items, "ask", "form") {
		// «Запишите [два] значения» only repeats what was asked for.
		again := it.Part("wanted")
		if it.node == asks[0].node {
			again = nil
		} else if both := it.All("wanted"); len(both) > 1 {
			r.narrow(q, again)
			r.pickBoth(q, both)
			again = nil
		} else if again != nil && picks(again) {
			if contains(again, "total", "heap-size", "added", "starts") && !contains(wanted[0], "total", "heap-size", "added", "starts") {
				r.refuse(again.Span(), whichUnknown())
			}
			if said := folded(r.quote(it.sentence)); strings.Contains(said, "также") || strings.Contains(said, "кроме того") {
				r.refuse(it.sentence, unsupportedAnswer()) // both are wanted
			}
			r.narrow(q, again)
			again = nil
		}
		if sequence := it.Part("sequence"); sequence != nil {
			r.sequence(q, sequence)
			ordered = true
		}
		if it.Has("ascending") || it.Has("descending") {
			q.Descending, ordered = it.Has("descending"), true
		}
		if n, ok := number(cmp.Or(again, it.node), "n"); ok && (it.Label == "form" || again != nil) && !fitsCount(q, n) {
			r.refuse(it.span(), contradiction())
		}
		if again.Has("pair") && !fitsCount(q, 2) {
			r.refuse(it.span(), contradiction())
		}
		if n, ok := number(it.Part("several"), "than"); ok && !fitsCount(q, n) {
			r.refuse(it.span(), contradiction())
		}
		if it.Has("none") {
			n, _ := number(it.Part("none"), "n")
			q.Else = []int64{n}
		}
	}
	if q.Pick != rules.Extremes && q.Pick != rules.All && q.N < 2 {
		q.Descending = false
	}
	q.Unordered = !ordered && (q.Pick == rules.All || q.N > 1)
	if q.Descending && !ordered {
		r.warn(wanted[0].Span(), orderAsNamed())
	}
}

// checkReference warns where «для игры из задания 20» may bring in that question's own start.
func (r *reader) checkReference(text question, own opening) {
	asked := r.task.Questions
	if own.isSet() || len(asked) == 0 || asked[len(asked)-1].Start == nil {
		return
	}
	for _, it := range clauses(text.items, "reference") {
		if !slices.ContainsFunc(it.Tokens, func(t words.Token) bool { return t.Text == asked[0].Label }) || len(asked) == 1 {
			r.warn(it.span(), commonStartAssumed())
		}
	}
}

// picks reports whether words say which of the values that fit are wanted.
func picks(wanted *node) bool {
	return slices.ContainsFunc(wanted.Parts, func(part *node) bool { return !slices.Contains([]string{"n", "pair", "unknown"}, part.Label) })
}

// fitsCount reports whether an answer may be n numbers.
func fitsCount(q *rules.Question, n int64) bool {
	switch q.Pick {
	case rules.All:
		q.Pick, q.N = rules.Any, n
		return true
	case rules.Extremes:
		return n == 2
	}
	return n == max(q.N, 1)
}

// ownOpening gathers what a question says of the start and of the unknowns.
func (r *reader) ownOpening(text question, wanted *node) (own opening) {
	var bounds []*node
	for _, it := range text.items {
		it.Walk(func(n *node) {
			if n.Label == "start" || n.Label == "table" {
				r.position(&own, n)
			} else if n.Label == "bound" {
				bounds = append(bounds, n)
			}
		})
	}
	if !own.isSet() && !r.start.isSet() && (wanted.Has("total") || wanted.Has("starts")) {
		r.anyPosition(&own, wanted, max(1, r.start.least), expr.Infinity)
		if r.start.least == 0 {
			r.warn(wanted.Span(), anyStart())
		}
	}
	name := ""
	if unknown := wanted.Part("unknown"); unknown != nil {
		name = valueOf(unknown).Name
	} else if names := r.start.unknowns(); len(names) == 1 && !own.isSet() {
		name = names[0]
	}
	for _, bound := range bounds {
		r.bound(&own, bound, name)
	}
	return own
}

// targets returns the quantities that a question asks about.
func (r *reader) targets(q *rules.Question, wanted *node) (targets []*expr.Expr) {
	var open []string
	var sizes []*expr.Expr
	setup := r.task.SetupOf(q)
	for _, u := range setup.Unknowns {
		if u.Lo < u.Hi {
			open, targets = append(open, u.Name), append(targets, expr.Var(u.Name))
		}
	}
	for _, v := range setup.Start {
		sizes = append(sizes, v.Value)
	}
	unknown, place := wanted.Part("unknown"), wanted.Part("place")
	switch {
	case wanted.Has("added"):
		added := wanted.Part("added")
		sum := expr.Apply(expr.Add, valueOf(added.Parts[0]), valueOf(added.Parts[1]))
		if len(open) != 2 || len(sum.Names()) != 2 || !slices.Contains(sum.Names(), open[0]) || !slices.Contains(sum.Names(), open[1]) {
			r.refuse(wanted.Span(), whichUnknown())
		}
		return []*expr.Expr{sum}
	case wanted.Has("starts"):
		if terms := termsOf(wanted); terms != nil && len(terms) != len(open) || !wanted.Has("count") {
			r.refuse(wanted.Span(), unclear())
		}
		return targets
	case wanted.Has("total") && place.Kind() == "nth":
		r.refuse(wanted.Span(), whichHeap())
	case wanted.Has("total"), wanted.Has("heap-size") && unknown == nil && len(r.colours) > 0:
		return []*expr.Expr{expr.Chain(expr.Add, sizes...)}
	case len(open) == 2 && unknown != nil && q.Start != nil && slices.Contains(open, valueOf(unknown).Name):
		return []*expr.Expr{valueOf(unknown)} // «при каком K для пары (K; S)»: for some S
	case len(open) != 1:
		r.refuse(wanted.Span(), whichUnknown())
	case unknown != nil && valueOf(unknown).Name != open[0]:
		if slices.Contains(setup.UnknownNames(), valueOf(unknown).Name) {
			r.refuse(wanted.Span(), whichUnknown())
		}
		r.warn(unknown.Span(), unknownMisnamed(valueOf(unknown).Name, open[0]))
	case unknown == nil && wanted.Has("heap-size"):
		if place.Kind() == "nth" {
			return sizes[r.heapIndex(place):][:1]
		}
		if len(sizes) > 1 {
			r.refuse(wanted.Span(), whichHeap())
		}
		return sizes[:1]
	}
	return targets
}

// pick reads «наименьшее», «два значения», «количество» and the like.
func (r *reader) pick(q *rules.Question, wanted *node) {
	n, counted := number(wanted, "n")
	if wanted.Has("pair") {
		n, counted = 2, true
	}
	least, greatest := wanted.Has("least"), wanted.Has("greatest")
	switch reduction := reductionOf(wanted); {
	case reduction != rules.All:
		if q.Pick, q.N = reduction, 0; least || greatest || counted {
			r.refuse(wanted.Span(), unsupportedAnswer())
		}
	case least && greatest:
		q.Pick, q.N = rules.Extremes, 0
		q.Descending = wanted.Part("greatest").Span().Start < wanted.Part("least").Span().Start
		if counted && n != 2 {
			r.refuse(wanted.Span(), unsupportedAnswer())
		}
	case least || greatest:
		if q.Pick, q.N = rules.Least, max(n, 1); greatest {
			q.Pick = rules.Greatest
		}
		if wanted.Has("all") || !counted && hasEnding(wanted, "шие", "ные") || len(wanted.All("least"))+len(wanted.All("greatest")) > 1 {
			r.refuse(wanted.Span(), unclear())
		}
	case counted:
		q.Pick, q.N = rules.Any, n
	case wanted.Has("all") || hasEnding(wanted, "такие", "значения", "значениях"):
		q.Pick, q.N = rules.All, 0
	default:
		q.Pick, q.N = rules.Any, 1
	}
	if counted && n == 0 {
		r.refuse(wanted.Span(), unclear())
	}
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

func hasEnding(n *node, endings ...string) bool {
	for _, t := range n.Tokens {
		if slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(t.Text, ending) }) {
			return true
		}
	}
	return false
}

// pickBoth reads «наименьшее значение S и наибольшее значение S».
func (r *reader) pickBoth(q *rules.Question, wanted []*node) {
	var second rules.Question
	r.pick(&second, wanted[1])
	if len(wanted) > 2 || wanted[0].Has("bound") || wanted[1].Has("bound") || q.N != 1 || second.N != 1 || q.Pick+second.Pick != rules.Least+rules.Greatest || q.Pick == second.Pick {
		r.refuse(wanted[0].Span().Join(wanted[1].Span()), unsupportedAnswer())
	}
	q.Pick, q.N, q.Descending = rules.Extremes, 0, q.Pick == rules.Greatest
}

// narrow applies a closing «в ответе запишите наименьшее из них», which has the last word.
func (r *reader) narrow(q *rules.Question, wanted *node) {
	before := *q
	r.pick(q, wanted)
	switch {
	case before.Pick == q.Pick && before.N == q.N, before.Pick == rules.All, before.Pick == rules.Any && before.N == 1:
	case before.Pick == rules.Any && q.Pick != rules.Count:
		if q.Pick != rules.Extremes && q.Pick != rules.Sum && q.Pick != rules.Product {
			r.warn(wanted.Span(), lastWordWins())
		}
	default:
		r.refuse(wanted.Span(), unsupportedAnswer())
	}
}

// sequence reads «сначала меньшее, затем большее».
func (r *reader) sequence(q *rules.Question, n *node) {
	if len(n.All("least")) > 1 || len(n.All("greatest")) > 1 {
		r.refuse(n.Span(), unclear())
	}
	q.Descending = n.Kind() == "greatest"
	comparative := hasEnding(n, "меньшее") && !hasEnding(n, "наименьшее")
	switch {
	case len(n.Parts) == 1, q.Pick == rules.All && comparative: // «сначала меньшее» only orders them
	case q.Pick == rules.All, q.Pick == rules.Any && q.N == 2 && !comparative:
		q.Pick, q.N = rules.Extremes, 0
	case q.Pick != rules.Extremes && q.N != 2:
		r.refuse(n.Span(), contradiction())
	}
}
