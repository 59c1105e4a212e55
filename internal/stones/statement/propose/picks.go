package propose

import (
	"fmt"
	"slices"
	"strings"
)

// This file reads what a question wants written down.

// pickOf reads what to write down. A later sentence that narrows the answer has the last word.
func (r *reading) pickOf(q *question) pick {
	text := q.pieces()
	wanted := r.valuesWanted(text)
	var choices []string
	for _, s := range q.sentences {
		said := r.choicesIn(s.run, wanted)
		narrows := len(choices) > 0 && len(said) > 0 && !slices.Equal(choices, said)
		narrowsSeveral := narrows && wanted > 1 && !s.has(several)
		isSinglePick := len(said) == 1 && len(choices) == 1 && choices[0] != "count"
		if narrowsSeveral && isSinglePick {
			r.doubt(s.span()) // one of the two least, say
		}
		if len(said) > 0 {
			choices = said
		}
	}
	p := pick{text: joinChoices(choices, wanted, text)}
	if len(choices) == 0 && wanted == 0 && !text.has(allValues, total, addUp, product) {
		r.unpicked = append(r.unpicked, q.span())
	}
	totals := map[kind]string{total: "sum", addUp: "sum", product: "product"}
	if sum := r.totalWanted(text); sum != nil && (len(choices) == 0 && wanted == 0) {
		p.text = totals[sum.kind]
	} else if sum != nil {
		p.text = totals[sum.kind] + " of " + p.text
	}
	switch {
	case text.has(ascending):
		p.text = strings.Replace(p.text, "max and min", "min and max", 1)
	case text.has(descending) && strings.Contains(p.text, " and "):
		p.text = "max and min"
	case text.has(descending):
		p.order = " descending"
	}
	r.use(text.all(slices.Concat(picks, []kind{ascending, descending, several, howMany, joined})...)...)
	return p
}

// valuesWanted returns how many values a question asks for, or 0 if it does not say.
func (r *reading) valuesWanted(text run) int64 {
	if p := text.first(values); p != nil {
		return p.number()
	}
	for i, p := range text {
		isSize := text.clause(i).has(begin, nthHeap, thing, heap, equals)
		isSmall := r.isFree(p, number, exact) && p.number() >= 2 && p.number() <= 4
		if isSmall && !isSize && !text.at(i+1).is(colon) {
			r.use(p)
			return p.number()
		}
	}
	if p := text.first(both); p != nil {
		return 2
	}
	return 0
}

// choicesIn returns the picks that a sentence names, in its order.
func (r *reading) choicesIn(s run, wanted int64) []string {
	var choices []string
	for i, top := range s {
		p := run{top}.deep().first(least, greatest, extremes, count)
		if top.is(howMany) && !s.after(i).is(least, greatest) && !s.clause(i).has(thing, begin, heap) {
			choices = append(choices, "count")
		}
		if p == nil || !top.is(least, greatest, extremes, count, values, allValues) {
			continue
		}
		choice := map[kind]string{least: "min", greatest: "max", extremes: "min and max", count: "count"}[p.kind]
		if !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	namesHowMany := wanted > 1 && !s.has(several) && s.has(values, number, both)
	if len(choices) == 1 && namesHowMany {
		many := map[string]string{"min": "least", "max": "greatest"}[choices[0]]
		if many != "" {
			return []string{fmt.Sprint(many, " ", wanted)}
		}
	}
	return slices.Compact(choices)
}

func joinChoices(choices []string, wanted int64, text run) string {
	switch {
	case len(choices) == 2 && !slices.Contains(choices, "count"):
		return choices[0] + " and " + choices[1]
	case len(choices) > 0:
		return strings.Join(choices, " then ")
	case wanted > 0:
		return fmt.Sprint("any ", wanted)
	case text.has(allValues) || !text.has(sought) && !text.says("значение", "такое", "каком", "какое", "одно", "любое", "котором"):
		return "all"
	}
	return "any 1"
}

// totalWanted returns the word that asks for the sum or the product of the values, or nil.
func (r *reading) totalWanted(text run) *piece {
	for i, p := range text {
		namesHeaps := p.letter != 0 || text.clause(i).has(thing, heap) || p.parts.has(heap)
		ofHeaps := namesHeaps || text.before(i).is(least, greatest)
		if p.is(total, addUp, product) && !ofHeaps && !p.isAny("вместе") {
			r.use(p)
			return p
		}
	}
	return nil
}
