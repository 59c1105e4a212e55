package statement

import (
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// A question is the items that make up one question, and those from elsewhere that bear on it.
type question struct {
	label  string
	items  []item
	shared []item // starts and ranges that are given for the questions that follow
	doubts []item // they may or may not be meant for it
}

// readQuestion returns a question as rules, or with the first reason to refuse it.
func (r *reader) readQuestion(text question) rules.Question {
	q := rules.Question{Label: text.label}
	for _, it := range text.items {
		q.Span = q.Span.Join(it.span())
	}
	r.refusals = nil
	warnings := len(r.warnings)
	for _, it := range clauses(text.items, unknownItem) {
		r.refuse(it.span(), r.notUnderstood(it))
	}
	for _, it := range clauses(text.items, "example") {
		r.refuse(it.sentence, startOrExample())
	}
	asks := clauses(text.items, "ask")
	whoWins := clauses(text.items, "who-wins")
	switch {
	case len(r.refusals) > 0:
	case len(whoWins) > 0:
		r.readWhoWins(&q, text, whoWins)
	case len(asks) > 0:
		r.readWanted(&q, text, asks)
		r.readConditions(&q, text)
	default:
		r.refuse(q.Span, nothingAsked())
	}
	r.weighDoubts(&q, text)
	if len(r.refusals) > 0 {
		r.warnings = r.warnings[:warnings]
		return rules.Question{Label: q.Label, Span: q.Span, Refusal: r.refusals[0]}
	}
	return q
}

// weighDoubts refuses a question for any words from elsewhere that would change it if they
// were meant for it.
func (r *reader) weighDoubts(q *rules.Question, text question) {
	for _, it := range text.doubts {
		switch {
		case isOneOf(it.Label, "start", "table", "bound"):
			if len(within(text.items, it.Label)) == 0 {
				r.refuse(it.sentence, whoseCondition())
			}
		case it.Label == "form" && pieceOf(it).Orders:
			reorders := it.Has("descending") != q.Descending && hasAny(it.node, "ascending", "descending")
			if reorders && hasSeveralNumbers(q) && len(within(text.items, "ascending", "descending", "sequence")) == 0 {
				r.refuse(it.sentence, whoseCondition())
			}
		default:
			r.refuse(it.span(), heldBack())
		}
	}
}

// hasSeveralNumbers reports whether the order of the values can show in an answer.
func hasSeveralNumbers(q *rules.Question) bool {
	picksSeveral := q.Pick == rules.All || q.Pick == rules.Extremes || q.N > 1
	return picksSeveral && !q.HasTotal()
}

// ownOpening gathers what a question says of the start and of the unknowns. The wanted
// node, which may be nil, tells which unknown a bare condition is about.
func (r *reader) ownOpening(text question, wanted *node) (own opening) {
	items := r.withInherited(text)
	for _, n := range within(items, "start", "table") {
		r.position(&own, n)
	}
	hasStart := own.isSet() || r.start.isSet()
	if !hasStart && hasAny(wanted, "total", "starts") {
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
	for _, bound := range within(items, "bound") {
		r.bound(&own, bound, name)
	}
	return own
}

// withInherited returns a question's items, after those that give it a start or a range from
// elsewhere: they are said to hold for the questions that follow, or stand in a question
// that this one refers to by its number.
func (r *reader) withInherited(text question) []item {
	if len(within(text.items, "start", "table")) > 0 {
		return text.items
	}
	inherited := text.shared
	for _, reference := range clauses(text.items, "reference") {
		source, byNumber := r.referredTo(reference)
		setting := clauses(source.items, "start", "table", "bound")
		namesWholeGame := isOneOf(source.label, "19", "1") // as the first question's number also does
		switch {
		case len(setting) == 0:
		case !r.start.isSet(), byNumber && !namesWholeGame:
			inherited = slices.Concat(inherited, setting)
		case len(clauses(text.items, "bound")) == 0 || len(clauses(setting, "start", "table")) > 0:
			r.refuse(reference.span(), whoseStart())
		}
	}
	return slices.Concat(inherited, text.items)
}

// referredTo returns the earlier question that «для игры из задания 20» or «в условиях
// предыдущего задания» names, and whether it is named by its number.
func (r *reader) referredTo(reference item) (source question, byNumber bool) {
	if len(r.asked) == 0 {
		return question{}, false
	}
	for _, earlier := range r.asked {
		named := slices.ContainsFunc(reference.Tokens, func(t words.Token) bool {
			return strconv.FormatInt(t.Value, 10) == earlier.label
		})
		if named {
			return earlier, true
		}
	}
	if hasStem(reference.Tokens, []string{"предыдущ", "прошл", "этой", "этих", "той", "тех", "те", "то"}) {
		return r.asked[len(r.asked)-1], false
	}
	return question{}, false
}

// targets returns the quantities that a question asks about.
func (r *reader) targets(q *rules.Question, wanted *node) []*expr.Expr {
	var open []string
	var unknowns, sizes []*expr.Expr
	setup := r.task.SetupOf(q)
	for _, u := range setup.Unknowns {
		if u.Lo < u.Hi {
			open = append(open, u.Name)
			unknowns = append(unknowns, expr.Var(u.Name))
		}
	}
	for _, v := range setup.Start {
		sizes = append(sizes, v.Value)
	}
	named := ""
	if unknown := wanted.Part("unknown"); unknown != nil {
		named = valueOf(unknown).Name
	}
	place := wanted.Part("place")
	heapSize := wanted.Has("heap-size") && named == ""
	switch {
	case wanted.Has("added"):
		return []*expr.Expr{r.sumOfUnknowns(wanted.Part("added"), open)}
	case wanted.Has("starts"):
		terms := termsOf(wanted)
		if terms != nil && len(terms) != len(open) || !wanted.Has("count") {
			r.refuse(wanted.Span(), unclear())
		}
	case wanted.Has("total") && place.Kind() == "nth":
		r.refuse(wanted.Span(), whichHeap())
	case wanted.Has("total"), heapSize && len(r.colours) > 0:
		return []*expr.Expr{expr.Chain(expr.Add, sizes...)}
	case len(open) == 2 && q.Start != nil && slices.Contains(open, named):
		return []*expr.Expr{expr.Var(named)} // «при каком K для пары (K; S)»: for some S
	case len(open) != 1:
		r.refuse(wanted.Span(), whichUnknown())
	case named != "" && named != open[0]:
		if slices.Contains(setup.UnknownNames(), named) {
			r.refuse(wanted.Span(), whichUnknown())
		}
		r.warn(wanted.Part("unknown").Span(), unknownMisnamed(named, open[0]))
	case heapSize && place.Kind() == "nth":
		return sizes[r.heapIndex(place):][:1]
	case heapSize:
		if len(sizes) > 1 {
			r.refuse(wanted.Span(), whichHeap())
		}
		return sizes[:1]
	}
	return unknowns
}

// sumOfUnknowns reads «K + S», which must be the two unknowns that are open.
func (r *reader) sumOfUnknowns(added *node, open []string) *expr.Expr {
	sum := expr.Apply(expr.Add, valueOf(added.Parts[0]), valueOf(added.Parts[1]))
	named := slices.Sorted(slices.Values(sum.Names()))
	if len(open) != 2 || !slices.Equal(named, slices.Sorted(slices.Values(open))) {
		r.refuse(added.Span(), whichUnknown())
	}
	return sum
}
