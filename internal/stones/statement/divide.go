package statement

import (
	"slices"
	"strconv"
)

// A question is the items that make up one question.
type question struct {
	label string
	items []item
	asked bool // it has its «найдите»
}

// isRule reports whether an item says how the game is played, for every question.
func (it item) isRule() bool {
	switch it.Label {
	case "turn", "moves", "more-moves", "rounding", "end", "verdict", "deemed", "no-repeat", "may-repeat", "same-repeat", "supply", "kept",
		"only-if", "not-if", "pass", "each-once", "untouched", "when-level":
		return true
	}
	return false
}

// isAsking reports whether an item can only be a part of a question.
func (it item) isAsking() bool {
	switch it.Label {
	case "ask", "given", "more-conditions":
		return true
	}
	return it.Label == unknownItem && (it.about.asking || it.about.essay)
}

// divide returns the items that set the game, and those of each question.
func divide(items []item) (game []item, questions []question) {
	first := firstQuestion(items)
	game = items[:first]
	label := ""
	for _, it := range game {
		if it.isDivider() && isExamLabel(it.node) {
			label = labelOf(it.node)
		}
	}
	divided := true
	for i := first; i < len(items); i++ {
		it := items[i]
		switch {
		case it.isDivider():
			if divided = true; it.Label == "heading" && it.Has("label") || isExamLabel(it.node) {
				label = labelOf(it.node)
			}
			continue
		case it.Label == "remark" || it.Label == "essay" || it.Label == "example" && !it.onlySupposes():
			continue
		case it.Label == "bound" && !divided && questions[len(questions)-1].asked && isBetweenQuestions(items, i):
			it.torn = true
			last := &questions[len(questions)-1]
			last.items = append(last.items, it)
			questions = append(questions, question{})
		case len(questions) == 0, divided && (it.Label != "form" || label != ""), questions[len(questions)-1].asked && beginsQuestion(items, i):
			questions = append(questions, question{label: label})
			label = ""
		}
		q := &questions[len(questions)-1]
		q.items, divided = append(q.items, it), false
		q.asked = q.asked || it.Label == "ask" || it.about.asking
	}
	for i := 1; i < len(questions); i++ {
		// Words with no «найдите» may be the end of the question before, cut off by a page's number.
		if q := questions[i]; !q.asked && (q.items[0].Label == "form" || q.items[0].Label == "more-conditions" && !slices.Contains([]string{"19", "20", "21"}, q.label)) {
			q.items[0].torn = true
			questions[i-1].items = append(questions[i-1].items, q.items[0])
		}
	}
	labelAll(questions)
	return game, questions
}

// firstQuestion returns where the questions begin: at the first words of one, or at
// the heading or the start of the sentence before them.
func firstQuestion(items []item) int {
	// Until the game has its end, a sentence that only looks like a question is a part of it.
	end := max(0, slices.IndexFunc(items, func(it item) bool { return it.Label == "end" || it.Label == "verdict" }))
	first := 0
	for first < len(items) && (!items[first].isAsking() || first < end && items[first].Label == unknownItem) {
		first++
	}
	if first == len(items) {
		return first
	}
	if same := slices.IndexFunc(items, func(it item) bool { return it.sentence == items[first].sentence }); !slices.ContainsFunc(items[same:first], item.isRule) &&
		!items[max(0, first-1)].isDivider() {
		first = same
	}
	for i := first - 1; i >= 0 && !items[i].isRule(); i-- {
		if (items[i].isDivider() || items[i].Label == "reference" && (i == 0 || !items[i-1].isDivider())) && slices.ContainsFunc(items[:i], item.isRule) {
			return i
		}
	}
	return first
}

// beginsQuestion reports whether an item that follows a complete question, with no
// heading between, begins the next one rather than adds to it.
func beginsQuestion(items []item, at int) bool {
	it := items[at]
	if at > 0 && items[at-1].sentence == it.sentence && it.Label != "form" && it.Label != "given" && it.Label != "reference" {
		return it.Label == "ask" && it.isTelling()
	}
	next := nextAsk(items, at)
	switch it.Label {
	case "reference":
		return true
	case "ask":
		return it.isTelling() || contains(it.node, "anaphor") || it.Tokens[0].Item != 0
	case "given", "start", "table", "example":
		return next != nil
	case "form":
		return it.Tokens[0].Item != 0 && it.Has("wanted")
	case "bound":
		return next != nil && (next.sentence == it.sentence || it.Has("told") || it.Tokens[0].Item != 0)
	case "more-conditions":
		return next != nil && next.Label == "ask" && !next.isTelling()
	case unknownItem:
		return !it.about.form && it.about.asking && (it.about.winner || it.about.question) || it.about.game && next != nil && (next.Label == "ask" && !next.isTelling())
	}
	return false
}

// nextAsk returns the «найдите» that an item may lead to, or nil.
func nextAsk(items []item, at int) *item {
	for i := at; i < len(items) && !items[i].isDivider(); i++ {
		if items[i].Label == "ask" || items[i].about.asking {
			return &items[i]
		}
	}
	return nil
}

// isBetweenQuestions reports whether a sentence may end one question or begin the next.
func isBetweenQuestions(items []item, at int) bool {
	next := nextAsk(items, at)
	return next != nil && next.isTelling() && items[at-1].sentence != items[at].sentence && !beginsQuestion(items, at) && items[at+1].Label != "reference"
}

// onlySupposes reports whether an example is no more than «пусть в куче 5 камней»,
// which in a question may be its start.
func (it item) onlySupposes() bool {
	return len(it.Parts) == 1 && it.Kind() == "suppose"
}

// labelAll numbers the questions that have no heading: on from a neighbour that has
// one, or 19 to 21 if there are three, or from 1.
func labelAll(questions []question) {
	next := 1
	if len(questions) == 3 {
		next = 19
	}
	if i := slices.IndexFunc(questions, func(q question) bool { return q.label != "" }); i >= 0 {
		if n, err := strconv.Atoi(questions[i].label); err == nil && n > i {
			next = n - i
		}
	}
	for i := range questions {
		if n, err := strconv.Atoi(questions[i].label); err == nil {
			next = n
		} else {
			questions[i].label = strconv.Itoa(next)
		}
		next++
	}
}
