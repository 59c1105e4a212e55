package statement

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/stones/statement/grammar"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// An analyst parses the sentences of one text. It remembers the names and the
// things that they introduce.
type analyst struct {
	*language
	text   string
	parser *grammar.Parser
	cast   []person
	nouns  []noun // that the language does not know

	asked       bool   // a question has come since the nouns were last forgotten
	inFurniture bool   // the last clause was a page's header or footer
	restricted  bool   // the task has a rule that forbids some moves
	sequel      string // the rule that is tried first, for a sentence that may go on with an example
	mendings    int    // how many sentences repairs were tried on
}

func newAnalyst(text string) *analyst {
	l := russian()
	return &analyst{language: l, text: text, parser: l.grammar.NewParser()}
}

// sentences returns the items of each sentence. A sentence that is not understood is
// tried again as one with its neighbour, in case the full stop between is a slip.
func (a *analyst) sentences() iter.Seq[[]item] {
	return func(yield func([]item) bool) {
		var previous words.Sentence
		var pending []item // the items of the previous sentence
		for s := range a.vocabulary.Sentences(a.text) {
			items := a.items(s)
			fails := endsUnknown(pending) || endsUnknown(items)
			if fails || a.goesOnInLowerCase(previous, s) {
				tree := a.parseJoined(previous, s)
				if tree != nil && (fails || len(tree.Parts) < len(pending)+len(items)) {
					previous = append(previous[:0], tree.Tokens...)
					pending = a.accept(tree)
					continue
				}
			}
			if len(pending) > 0 && !yield(pending) {
				return
			}
			previous = append(previous[:0], s...)
			pending = items
		}
		if len(pending) > 0 {
			yield(pending)
		}
	}
}

func endsUnknown(items []item) bool {
	return len(items) > 0 && items[len(items)-1].Label == unknownItem
}

// goesOnInLowerCase reports whether a sentence that began with a capital is followed by one that does not.
func (a *analyst) goesOnInLowerCase(first, second words.Sentence) bool {
	if len(first) == 0 || second[0].Item != 0 || second[0].Before&^words.Space != 0 {
		return false
	}
	began, _ := utf8.DecodeRuneInString(a.text[first[0].Span.Start:])
	next, _ := utf8.DecodeRuneInString(a.text[second[0].Span.Start:])
	return unicode.IsUpper(began) && unicode.IsLower(next)
}

// parseJoined returns the tree of two sentences taken as one, or nil.
func (a *analyst) parseJoined(first, second words.Sentence) *node {
	tooLong := len(first)+len(second) > longestMended
	if len(first) == 0 || tooLong || countStrange(first)+countStrange(second) > 0 {
		return nil
	}
	joined := slices.Concat(first, second)
	if last := &first[len(first)-1]; last.Has(words.Digits) || !last.Has(words.Number) {
		joined[len(first)].Before |= words.Comma
	}
	return a.parse(joined)
}

// maxRunTogether is the most questions in one sentence.
const maxRunTogether = 8

// items returns the clauses of a sentence, if all of it is understood. Otherwise it
// tries the parts that headings cut it into, and salvages what it can of each.
func (a *analyst) items(s words.Sentence) []item {
	if isTable(s) {
		return []item{a.table(s)}
	}
	items, s := a.understand(s)
	if items != nil {
		return items
	}
	starts := a.questionStarts(s)
	if len(starts) == 0 || len(starts) > maxRunTogether {
		return a.salvage(s)
	}
	from := 0
	for _, to := range append(starts, len(s)) {
		items = append(items, a.partItems(s[from:to:to])...)
		from = to
	}
	return items
}

// partItems returns the items of a part of a sentence, taken as a sentence of its own.
func (a *analyst) partItems(part words.Sentence) []item {
	items, part := a.understand(part)
	if items == nil {
		return a.salvage(part)
	}
	return items
}

// understand returns the clauses of a sentence, mended if need be. If there are none, it
// leaves the parser on the sentence that it returns.
func (a *analyst) understand(s words.Sentence) ([]item, words.Sentence) {
	s = a.withoutEchoes(s)
	if tree := a.parse(s); tree != nil {
		return a.accept(tree), s
	}
	if items := a.beforeNumber(s); items != nil {
		return items, s
	}
	if a.solutionHeading(s, a.length("headings", 0)) > 0 {
		return nil, s
	}
	return a.accept(a.mend(s)), s
}

// questionStarts returns where a question or a program begins inside a sentence, as it
// does after a line that has no full stop.
func (a *analyst) questionStarts(s words.Sentence) (starts []int) {
	for at := a.length("headings", 0) + 1; at < len(s) && len(starts) <= maxRunTogether; at++ {
		if a.begins("preposition", at-1) {
			continue
		}
		opensPart := a.begins("question-opening", at) || a.solutionHeading(s, at) > 0
		if a.begins("exam-heading", at) || a.breaksLine(s, at) && opensPart {
			starts = append(starts, at)
			at += a.length("headings", at)
		}
	}
	return starts
}

// beforeNumber reads a question that lacks its full stop, and so runs into the number
// of the next task on the line below.
func (a *analyst) beforeNumber(s words.Sentence) []item {
	last := len(s) - 1
	if !s[last].Has(words.Digits) || !a.breaksLine(s, last) {
		return nil
	}
	tree := a.parse(s[:last])
	if !hasAny(tree, "ask", "form") {
		a.parse(s)
		return nil
	}
	return append(a.accept(tree), a.accept(a.parse(s[last:]))...)
}

// breaksLine reports whether a word begins a line. That only ever tells a heading,
// since text is wrapped anywhere.
func (a *analyst) breaksLine(s words.Sentence, at int) bool {
	return at > 0 && at < len(s) && strings.ContainsAny(a.text[s[at-1].Span.End:s[at].Span.Start], "\r\n")
}

// parse turns the parser to a sentence, and returns its tree if all of it matches.
func (a *analyst) parse(s words.Sentence) *node {
	for i := range s {
		a.tag(&s[i])
	}
	a.parser.Begin(s)
	return a.rest(s, 0)
}

// rest returns the tree of a sentence from a word on, if it matches to its end.
func (a *analyst) rest(s words.Sentence, from int) *node {
	for _, name := range []string{a.sequel, "sentence"} {
		if name != "" && from+a.length(name, from) == len(s) {
			return a.parser.Longest(a.grammar.Rule(name), from)
		}
	}
	return nil
}

// length returns how many words a rule matches at a word of the parser's sentence.
func (a *analyst) length(rule string, at int) int { return a.parser.Length(a.grammar.Rule(rule), at) }

// begins reports whether a rule matches at a word of the parser's sentence.
func (a *analyst) begins(rule string, at int) bool { return a.length(rule, at) > 0 }

// accept returns the clauses of a tree, which may be nil, and learns from them.
func (a *analyst) accept(tree *node) []item {
	if tree == nil {
		return nil
	}
	items := itemsOf(tree)
	for i, it := range items {
		a.learn(it.node)
		if it.Label == "players" {
			a.restricted = false
		}
		if contains(it.node, "no-repeat", "kept", "supply", "guard") {
			a.restricted = true
		}
		if !isOneOf(it.Label, "heading", "number", "blank") {
			a.inFurniture = it.Label == "furniture"
		}
		if it.Label == "blank" && a.isFilledIn(it, items[i+1:]) {
			it.Parts = append(it.Parts, &node{Label: "answered"})
		}
		a.sequel = sequelOf(it)
	}
	return items
}

// isFilledIn reports whether a number stands in an answer blank, on its line.
func (a *analyst) isFilledIn(blank item, after []item) bool {
	if len(after) == 0 || after[0].Label != "number" {
		return false
	}
	gap := a.text[blank.span().End:after[0].span().Start]
	return !strings.ContainsAny(gap, "_\r\n")
}

// sequelOf returns the rule by which the next sentence may go on from a clause, or "".
func sequelOf(it item) string {
	switch {
	case it.Label != "example":
		return ""
	case len(it.Parts) == 1 && it.Has("marked"):
		return "example-after-title"
	}
	return "example-goes-on"
}
