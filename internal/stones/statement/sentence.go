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

	// Of a sentence that was not understood:
	stuck fault.Span // the first word that fits nowhere; zero if words are missing
	about topics
}

// The labels of items that are no clause of the grammar.
const (
	unknownItem  = "unknown"
	solutionItem = "solution"
)

// topics tell what a sentence that was not understood speaks of.
type topics struct {
	game, play, pieces, story, ban, rule, modal, asking, question, answer, essay bool
}

// mayBeRule reports whether the sentence could lay down how to play.
func (t topics) mayBeRule() bool { return t.ban || t.story || t.game && (t.rule || t.modal) }

// surelyGame reports whether the sentence could hardly be from another kind of task.
func (t topics) surelyGame() bool { return t.play && t.pieces }

// An analyst parses the sentences of one text. It remembers the names and the
// things that they introduce.
type analyst struct {
	*language
	text   string
	parser grammar.Parser
	cast   []person
	piece  string // what the heaps hold, if the language does not know the word

	inExample bool // the last sentence was just «Пример»
}

// items returns the clauses of a sentence, if all of it is understood. Otherwise it
// returns any headings that it begins with, and the rest as one unknown item.
func (a *analyst) items(s words.Sentence) []item {
	tree := a.parse(s)
	if tree == nil && a.worthRespelling(s) && a.vocabulary.Respell(s) {
		tree = a.parse(s)
	}
	if tree == nil {
		if once := withoutRepeats(s); len(once) < len(s) {
			if tree = a.parse(once); tree == nil {
				a.parse(s)
			}
		}
	}
	if tree == nil {
		return a.salvage(s)
	}
	return a.clauses(tree)
}

func (a *analyst) parse(s words.Sentence) *node {
	for i := range s {
		a.tag(&s[i])
	}
	a.parser.Begin(s)
	return a.rest(s, 0)
}

// withoutRepeats drops a word that was typed twice: «или добавить добавить».
func withoutRepeats(s words.Sentence) words.Sentence {
	twice := func(a, b words.Token) bool {
		return a.Text == b.Text && a.Text != "не" && !a.Has(words.Number) && !a.Has(words.Ordinal)
	}
	for i := 1; i < len(s); i++ {
		if twice(s[i-1], s[i]) {
			return slices.CompactFunc(slices.Clone(s), twice)
		}
	}
	return s
}

// rest returns the tree of a sentence from a word on, if it matches to its end.
func (a *analyst) rest(s words.Sentence, from int) *node {
	rule := a.grammar.Rule("sentence")
	if shown := a.grammar.Rule("example-after-title"); a.inExample && from+a.parser.Length(shown, from) == len(s) {
		rule = shown
	}
	if from+a.parser.Length(rule, from) < len(s) {
		return nil
	}
	return a.parser.Longest(rule, from)
}

// worthRespelling holds the search for slips to sentences that are nearly all known.
func (a *analyst) worthRespelling(s words.Sentence) bool {
	unknown := 0
	for i := range s {
		if len(s[i].All()) == 1 && s[i].Has(words.Unknown) {
			unknown++
		}
	}
	return unknown > 0 && unknown <= 1+len(s)/6
}

func (a *analyst) clauses(tree *node) []item {
	if tree == nil {
		return nil
	}
	items := make([]item, len(tree.Parts))
	for i, clause := range tree.Parts {
		items[i] = item{node: clause, sentence: tree.Span()}
		a.learn(clause)
		a.inExample = clause.Label == "example" && len(clause.Parts) == 1 && clause.Has("marked")
	}
	return items
}

// salvage finds in a sentence that does not match the headings before it, or the
// opening of a task after a title.
func (a *analyst) salvage(s words.Sentence) []item {
	stuck := a.parser.Reached()
	from := a.parser.Length(a.grammar.Rule("headings"), 0)
	items := a.clauses(a.parser.Longest(a.grammar.Rule("headings"), 0))
	if a.parser.Length(a.grammar.Rule("solution"), from) > 0 {
		return append(items, item{node: &node{Label: solutionItem}})
	}
	opening := a.grammar.Rule("opening")
	for at := from; at < len(s); at++ {
		if a.parser.Length(opening, at) == 0 {
			continue
		}
		tree := a.rest(s, at)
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

// titleEnd marks the unknown item before it as the title of the next task.
func (a *analyst) titleEnd(s words.Sentence, at int) item {
	return item{node: &node{Label: "title"}, sentence: s[at:].Span()}
}

func (a *analyst) unknown(s words.Sentence, from, to, stuck int) item {
	has := func(name string) bool {
		rule := a.grammar.Rule(name)
		for at := from; at < to; at++ {
			if a.parser.Length(rule, at) > 0 {
				return true
			}
		}
		return false
	}
	it := item{node: &node{Label: unknownItem}, sentence: s[from:to].Span(), about: topics{
		game: has("game-word"), play: has("play-word"), pieces: has("piece-word"), rule: has("rule-word"),
		story: has("story-word") && to-from > 3, ban: has("ban-word"), modal: has("modal-word"), answer: has("answer-word"), essay: has("essay-word"),
	}}
	after := a.text[it.sentence.End:min(it.sentence.End+8, len(a.text))]
	it.about.question = a.parser.Length(a.grammar.Rule("asking-start"), from) > 0 || strings.HasPrefix(strings.TrimLeft(after, " )*$"), "?")
	it.about.asking = it.about.question || has("ask-verb")
	if i := slices.IndexFunc(s[from:to], a.isStrange); i >= 0 {
		stuck = from + i
	}
	if stuck >= from && stuck < to {
		it.stuck = s[stuck].Span
	}
	return it
}

func (a *analyst) isStrange(t words.Token) bool { return len(t.All()) == 1 && t.Has(words.Unknown) }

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
