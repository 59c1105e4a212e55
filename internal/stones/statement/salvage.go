package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/stones/statement/page"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file finds what can be understood of a sentence that does not match as a whole.

// salvage finds in a sentence its headings, the heading of a solution, a loose example, or
// the opening of a task after a title. The rest becomes an unknown item. The parser must be
// on the sentence.
func (a *analyst) salvage(s words.Sentence) []item {
	stuck := a.parser.Reached()
	if items := a.withLooseExample(s); items != nil {
		return items
	}
	a.sequel = ""
	from := a.length("headings", 0)
	items := a.accept(a.parser.Longest(a.grammar.Rule("headings"), 0))
	if from == len(s) {
		return items
	}
	if n := a.solutionHeading(s, from); n > 0 {
		return append(items, a.solution(s[from:], n)...)
	}
	if n := a.fieldValue(s, from, items); n > 0 {
		items = append(items, item{node: &node{Label: "furniture"}, sentence: s[from : from+n].Span()})
		return append(items, a.restItems(s[from+n:])...)
	}
	return append(items, a.afterTitle(s, from, stuck)...)
}

// restItems returns the items of the end of a sentence, which may have no words.
func (a *analyst) restItems(rest words.Sentence) []item {
	if len(rest) == 0 {
		return nil
	}
	return a.partItems(rest)
}

// afterTitle returns the items of a sentence from a word on. A running head or a title has
// no full stop, so the words that are understood may begin anywhere.
func (a *analyst) afterTitle(s words.Sentence, from, stuck int) []item {
	for at := from; at < len(s); at++ {
		if !a.resumesAt(s, from, at) && !a.begins("opening", at) {
			continue
		}
		if at == from && a.rest(s, at) == nil {
			break
		}
		var items []item
		if at > from {
			items = append(items, a.unknown(s, from, at, stuck))
		}
		tree := a.rest(s, at)
		if tree == nil {
			tree = a.mendPart(s, at)
		}
		if tree == nil {
			return append(items, a.unknown(s, at, len(s), a.parser.Reached()))
		}
		items = append(items, a.accept(tree)...)
		for i := range items {
			items[i].sentence = s[from:].Span()
		}
		return items
	}
	return []item{a.unknown(s, from, len(s), stuck)}
}

// resumesAt reports whether the task's text goes on at a new line, below a page's header.
func (a *analyst) resumesAt(s words.Sentence, from, at int) bool {
	if !a.breaksLine(s, at) {
		return false
	}
	belowHeader := a.inFurniture && !(phrase{a, from, at}).has("game-word")
	return (belowHeader || a.begins("line-opening", at)) && a.rest(s, at) != nil
}

// longestFieldValue is the most words after a label such as «Источник:».
const longestFieldValue = 16

// fieldValue returns how many words from one on are the value of a site's field, such as
// «Источник:», among the headings. The value ends with its line, and has no word that
// could change the task.
func (a *analyst) fieldValue(s words.Sentence, from int, headings []item) int {
	fields := within(headings, "field")
	if len(fields) == 0 {
		return 0
	}
	if strings.ContainsAny(a.text[fields[len(fields)-1].Span().End:s[from].Span.Start], "\r\n") {
		return 0
	}
	to := from
	for to < len(s) && !a.breaksLine(s, to) && !a.begins("opening", to) {
		to++
	}
	if to == from || to-from > longestFieldValue {
		return 0
	}
	signs := a.signsOf(s, from, to)
	instructs := signs.AnswerForm || signs.Negation || signs.Ban
	setsNumber := signs.Number && signs.Verb
	field := fields[len(fields)-1]
	ofAnswer := says(field, "ответы", "ответа")
	picksValue := ofAnswer && (signs.Comparison || signs.Sought) // «Тип ответа: максимум»
	isTopic := says(field, "тема", "темы", "теги", "раздел", "кэс")
	mayBeRule := signs.Play && (signs.Action || !isTopic) // «Сложность: с пропуском хода»
	changesTask := setsNumber || picksValue || mayBeRule
	if instructs || signs.Corrects || changesTask {
		return 0
	}
	return to - from
}

// solutionHeading returns how many words from one on are the heading of a worked solution.
// A program is its own heading.
func (a *analyst) solutionHeading(s words.Sentence, at int) int {
	if isProgram(s[at:]) {
		return len(s) - at
	}
	if n := a.length("solution", at); n > 0 {
		return n
	}
	if n := a.length("solution-word", at); n > 0 && a.breaksLine(s, at+n) {
		return n
	}
	return 0
}

// solution returns the heading that a sentence begins with, and the items after it.
func (a *analyst) solution(s words.Sentence, heading int) []item {
	label := solutionItem
	if isProgram(s) {
		label = programItem
	}
	title := item{node: &node{Label: label, Tokens: slices.Clone(s[:1])}, sentence: s[:heading].Span()}
	title.Tokens[0].Span = title.sentence
	return append([]item{title}, a.restItems(s[heading:])...)
}

// isProgram reports whether a sentence is the start of a solution in a programming language.
func isProgram(s words.Sentence) bool {
	return len(s) > 2 && isOneOf(s[0].Text, "python", "def", "from", "import", "program", "include", "print")
}

// maxStrangeInExample is the most unknown words in a loose example.
const maxStrangeInExample = 3

// limitStems begin the words by which an example may forbid a move without a denial.
var limitStems = []string{"только", "лишь", "пропуск", "исключ", "отмен", "недоступ"}

// isLooseExample reports whether a sentence, from a word on, can only be an example, or go
// on with one. A denial may be a rule, unless it has a reason or follows a rule that
// forbids moves.
func (a *analyst) isLooseExample(s words.Sentence, from int) bool {
	p := phrase{a, from, len(s)}
	goesOn := a.sequel != "" && p.begins("example-sequel") && p.has("outcome-word")
	if !p.begins("example-start") && !goesOn {
		return false
	}
	isConcrete := p.has("number-word") && p.has("game-word") && !p.has("general-word")
	isExplained := p.has("reason-word") || a.restricted && p.has("outcome-word")
	limits := !a.restricted && hasStem(s[from:], limitStems)
	mayBeRule := (p.has("denial-word") || limits) && !isExplained
	return isConcrete && !mayBeRule && countStrange(s[from:]) <= maxStrangeInExample
}

// withLooseExample reads a sentence that is a freely worded example, or ends in one.
func (a *analyst) withLooseExample(s words.Sentence) (items []item) {
	from := 0
	if !a.isLooseExample(s, 0) {
		from = slices.IndexFunc(s, func(t words.Token) bool { return t.Text == "например" })
		if from <= 0 || !a.isLooseExample(s, from) {
			return nil
		}
		items = a.accept(a.parse(s[:from]))
		if items == nil {
			a.parse(s)
			return nil
		}
	}
	a.sequel = "example-goes-on"
	// Its words are left out, so that no name, thing or slip is taken from them.
	span := s[from:].Span()
	loose := &node{Label: "loose", Tokens: words.Sentence{{Span: span}}}
	example := &node{Label: "example", Tokens: loose.Tokens, Parts: []*node{loose}}
	return append(items, item{node: example, sentence: span})
}

// unknown returns the item of words that are not understood. The grammar stopped at stuck.
func (a *analyst) unknown(s words.Sentence, from, to, stuck int) item {
	piece := page.Piece{Words: to - from, Signs: a.signsOf(s, from, to)}
	setItem(&piece, &s[from])
	span := s[from:to].Span()
	it := item{node: &node{Label: unknownItem}, sentence: span, extent: span, unread: &piece}
	if i := slices.IndexFunc(s[from:to], isStrange); i >= 0 {
		stuck = from + i
	}
	if stuck >= from && stuck < to {
		it.stuck = s[stuck].Span
	}
	return it
}

// shortestTable is the fewest numbers and signs that are taken for a table.
const shortestTable = 40

// isTable reports whether a sentence is a long run of numbers and signs, which is not
// worth parsing.
func isTable(s words.Sentence) bool {
	return len(s) >= shortestTable && !slices.ContainsFunc(s, func(t words.Token) bool { return !inFormula(t) })
}

// table returns the unknown item of a run of numbers and signs.
func (a *analyst) table(s words.Sentence) item {
	piece := page.Piece{Words: len(s), Signs: page.Signs{Number: true, Formula: true}}
	return item{node: &node{Label: unknownItem}, sentence: s.Span(), extent: s.Span(), stuck: s[0].Span, unread: &piece}
}
