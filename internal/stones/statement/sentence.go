package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/statement/grammar"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

type node = grammar.Node

// An item is a clause of a sentence, or a sentence that was not understood.
type item struct {
	*node
	sentence fault.Span
	torn     bool // it stands between two questions, and may belong to either

	// Of a sentence that was not understood:
	stuck fault.Span // the first word that fits nowhere; zero if words are missing
	about topics
}

// The labels of items that are no clause of the grammar.
const (
	unknownItem  = "unknown"
	solutionItem = "solution"
)

// An analyst parses the sentences of one text. It remembers the names and the
// things that they introduce.
type analyst struct {
	*language
	text        string
	parser      *grammar.Parser
	inFurniture bool // the last clause was a page's header or footer
	mendings    int  // sentences that repairs were tried on
	cast        []person
	nouns       []noun // that the language does not know

	restricted bool // the task has a rule that forbids some moves

	sequel string // the rule that is tried first, for a sentence that may go on with an example
}

func newAnalyst(text string) *analyst {
	l := russian()
	return &analyst{language: l, text: text, parser: l.grammar.NewParser()}
}

// analyse passes on the items of each sentence. A sentence that is not understood is
// tried again as one with its neighbour, in case the full stop between is a slip.
func (a *analyst) analyse(yield func([]item)) {
	var last words.Sentence
	var held []item
	for s := range a.vocabulary.Sentences(a.text) {
		items := a.items(s)
		if held != nil && (isUnknown(held) || isUnknown(items)) && countStrange(last)+countStrange(s) == 0 && len(last)+len(s) <= longestMended {
			joined := append(last, s...)
			joined[len(last)].Before |= words.Comma
			if tree := a.parse(joined); tree != nil {
				last, held = joined, a.clauses(tree)
				continue
			}
		}
		yield(held)
		last, held = append(last[:0], s...), items
	}
	yield(held)
}

func isUnknown(items []item) bool { return len(items) > 0 && items[len(items)-1].Label == unknownItem }

// items returns the clauses of a sentence, if all of it is understood. Otherwise it
// tries the parts that headings cut it into; of one that is not understood it returns
// any headings that it begins with, and the rest as one unknown item.
func (a *analyst) items(s words.Sentence) []item {
	items, s := a.understand(s)
	if items != nil {
		return items
	}
	starts := a.questionStarts(s)
	if len(starts) == 0 || len(starts) > mostRunTogether {
		return a.salvage(s)
	}
	from := 0
	for _, to := range append(starts, len(s)) {
		clauses, part := a.understand(s[from:to:to])
		if clauses == nil {
			clauses = a.salvage(part)
		}
		items, from = append(items, clauses...), to
	}
	return items
}

const mostRunTogether = 8 // questions in one sentence

// understand returns the clauses of a sentence, mended if need be. If there are none, it
// leaves the parser on the sentence that it returns.
func (a *analyst) understand(s words.Sentence) ([]item, words.Sentence) {
	tree := a.parse(s)
	if tree != nil {
		return a.clauses(tree), s
	}
	if single := a.withoutEchoes(s); len(single) < len(s) {
		s, tree = single, a.parse(single)
	}
	if tree == nil {
		if items := a.beforeNumber(s); items != nil {
			return items, s
		}
		if !a.beginsSolution(s, a.parser.Length(a.grammar.Rule("headings"), 0)) {
			tree = a.mend(s)
		}
	}
	return a.clauses(tree), s
}

// questionStarts returns where a question or a program begins inside a sentence, as it
// does after a line that has no full stop.
func (a *analyst) questionStarts(s words.Sentence) (starts []int) {
	headings := a.grammar.Rule("headings")
	for at := a.parser.Length(headings, 0) + 1; at < len(s) && len(starts) <= mostRunTogether; at++ {
		rest := phrase{a, at, len(s)}
		if rest.begins("exam-heading") || a.breaksLine(s, at) && (rest.begins("question-opening") || isProgram(s[at:])) && !(phrase{a, at - 1, at}).begins("preposition") {
			starts = append(starts, at)
			at += a.parser.Length(headings, at)
		}
	}
	return starts
}

// beforeNumber reads a question that lacks its full stop, and so runs into the number
// of the next task on the line below.
func (a *analyst) beforeNumber(s words.Sentence) []item {
	last := len(s) - 1
	if last == 0 || !s[last].Has(words.Digits) || !a.breaksLine(s, last) {
		return nil
	}
	tree := a.parse(s[:last])
	if tree == nil || !tree.Has("ask") && !tree.Has("form") {
		a.parse(s)
		return nil
	}
	return append(a.clauses(tree), a.clauses(a.parse(s[last:]))...)
}

// breaksLine reports whether a word begins a line. That only ever tells a heading,
// since text is wrapped anywhere.
func (a *analyst) breaksLine(s words.Sentence, at int) bool {
	return at > 0 && at < len(s) && strings.ContainsAny(a.text[s[at-1].Span.End:s[at].Span.Start], "\r\n")
}

func (a *analyst) parse(s words.Sentence) *node {
	for i := range s {
		a.tag(&s[i])
	}
	a.parser.Begin(s)
	return a.rest(s, 0)
}

// rest returns the tree of a sentence from a word on, if it matches to its end.
func (a *analyst) rest(s words.Sentence, from int) *node {
	if a.sequel != "" {
		if tree := a.whole(a.sequel, s, from); tree != nil {
			return tree
		}
	}
	return a.whole("sentence", s, from)
}

func (a *analyst) whole(name string, s words.Sentence, from int) *node {
	rule := a.grammar.Rule(name)
	if from+a.parser.Length(rule, from) < len(s) {
		return nil
	}
	return a.parser.Longest(rule, from)
}

func (a *analyst) clauses(tree *node) []item {
	if tree == nil {
		return nil
	}
	items := make([]item, len(tree.Parts))
	for i, clause := range tree.Parts {
		items[i] = item{node: clause, sentence: tree.Span()}
		a.learn(clause)
		a.restricted = a.restricted && clause.Label != "players" || contains(clause, "no-repeat", "kept", "supply", "guard")
		a.inFurniture = clause.Label == "furniture" || a.inFurniture && items[i].isDivider()
		switch a.sequel = ""; {
		case clause.Label == "example" && len(clause.Parts) == 1 && clause.Has("marked"):
			a.sequel = "example-after-title"
		case clause.Label == "example":
			a.sequel = "example-goes-on"
		}
	}
	return items
}

// salvage finds in a sentence that does not match the headings before it, or the
// opening of a task after a title.
func (a *analyst) salvage(s words.Sentence) []item {
	stuck := a.parser.Reached()
	if items := a.withLooseExample(s); items != nil {
		return items
	}
	a.sequel = ""
	from := a.parser.Length(a.grammar.Rule("headings"), 0)
	items := a.clauses(a.parser.Longest(a.grammar.Rule("headings"), 0))
	if a.beginsSolution(s, from) {
		return append(items, item{node: &node{Label: solutionItem}, sentence: s[from:].Span()})
	}
	opening := a.grammar.Rule("opening")
	for at := from; at < len(s); at++ {
		// A running head or a title has no full stop, and the text goes on in the line below it.
		resumes := a.breaksLine(s, at) && (a.inFurniture && !(phrase{a, from, at}).has("game-word") || (phrase{a, at, len(s)}).begins("line-opening")) &&
			a.rest(s, at) != nil
		if !resumes && a.parser.Length(opening, at) == 0 {
			continue
		}
		tree := a.rest(s, at)
		if tree == nil && at > from {
			tree = a.mendPart(s, at)
		}
		if tree == nil && at == from {
			break
		}
		if at > from {
			items = append(items, a.unknown(s, from, at, stuck), a.titleEnd(s, at))
		}
		if tree == nil {
			return append(items, a.unknown(s, at, len(s), a.parser.Reached()))
		}
		return append(items, a.clauses(tree)...)
	}
	return append(items, a.unknown(s, from, len(s), stuck))
}

// withLooseExample reads a sentence that is a freely worded example, or ends in one.
func (a *analyst) withLooseExample(s words.Sentence) (items []item) {
	from := 0
	if !a.isLooseExample(s, 0) {
		from = slices.IndexFunc(s, func(t words.Token) bool { return t.Text == "например" })
		if from <= 0 || !a.isLooseExample(s, from) {
			return nil
		}
		if items = a.clauses(a.parse(s[:from])); items == nil {
			a.parse(s)
			return nil
		}
	}
	a.sequel = "example-goes-on"
	// Its words are left out, so that no name, thing or slip is taken from them.
	loose := &node{Label: "loose", Tokens: words.Sentence{{Span: s[from:].Span()}}}
	return append(items, item{node: &node{Label: "example", Tokens: loose.Tokens, Parts: []*node{loose}}, sentence: s[from:].Span()})
}

// beginsSolution reports whether a worked solution begins at a word.
func (a *analyst) beginsSolution(s words.Sentence, at int) bool {
	rest := phrase{a, at, len(s)}
	return rest.begins("solution") || isProgram(s[at:]) ||
		rest.begins("solution-word") && a.breaksLine(s, at+a.parser.Length(a.grammar.Rule("solution-word"), at))
}

// isProgram reports whether a sentence is the start of a solution in Python.
func isProgram(s words.Sentence) bool {
	keywords := []string{"python", "def", "from", "import", "program", "include"}
	return len(s) > 2 && slices.Contains(keywords, s[0].Text)
}

// titleEnd marks the unknown item before it as the title of the next task.
func (a *analyst) titleEnd(s words.Sentence, at int) item {
	return item{node: &node{Label: "title"}, sentence: s[at:].Span()}
}

func (a *analyst) unknown(s words.Sentence, from, to, stuck int) item {
	it := item{node: &node{Label: unknownItem}, sentence: s[from:to].Span(), about: a.topicsOf(s, from, to)}
	if i := slices.IndexFunc(s[from:to], isStrange); i >= 0 {
		stuck = from + i
	}
	if stuck >= from && stuck < to {
		it.stuck = s[stuck].Span
	}
	return it
}

// span returns the span of the words of an item.
func (it item) span() fault.Span {
	if len(it.Tokens) == 0 {
		return it.sentence
	}
	return it.Span()
}

// contains reports whether a label is anywhere in a node.
func contains(n *node, labels ...string) (found bool) {
	n.Walk(func(part *node) { found = found || slices.Contains(labels, part.Label) })
	return found
}

// number returns the value of the first part with a label, which is one numeral.
func number(n *node, label string) (int64, bool) {
	part := n.Part(label)
	if part == nil {
		return 0, false
	}
	return part.Tokens[0].Value, true
}

// numbers returns the values of all the parts labelled "n".
func numbers(n *node) (values []int64) {
	for _, part := range n.All("n") {
		values = append(values, part.Tokens[0].Value)
	}
	return values
}
