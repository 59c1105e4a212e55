package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/statement/grammar"
	"github.com/strateg/strateg/internal/stones/statement/page"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file has the clauses that the grammar gives, and the ways to look into them.

type node = grammar.Node

// An item is a clause of a sentence, or a sentence that was not understood.
type item struct {
	*node
	sentence fault.Span
	// rival, in the first clause of a sentence, is another way to parse the sentence, or nil.
	rival *node

	// Of a sentence that was not understood, whose words are not kept:
	extent fault.Span // its words, without the headings before them
	stuck  fault.Span // the first word that fits nowhere; zero if words are missing
	unread *page.Piece
}

// The labels of items that are no clause of the grammar.
const (
	unknownItem  = "unknown"
	solutionItem = "solution"
	programItem  = "program"
)

// span returns the span of the words of an item.
func (it item) span() fault.Span {
	switch {
	case it.unread != nil:
		return it.extent
	case len(it.Tokens) == 0:
		return it.sentence
	}
	return it.Span()
}

// itemsOf returns the clauses in the tree of a sentence.
func itemsOf(tree *node) []item {
	items := make([]item, len(tree.Parts))
	for i, clause := range tree.Parts {
		items[i] = item{node: clause, sentence: tree.Span()}
	}
	if len(items) > 0 {
		items[0].rival = tree.Rival
	}
	return items
}

// clauses returns the items that have one of the labels.
func clauses(items []item, labels ...string) []item {
	var found []item
	for _, it := range items {
		if slices.Contains(labels, it.Label) {
			found = append(found, it)
		}
	}
	return found
}

// within returns the nodes that have one of the labels, at any depth in the items.
func within(items []item, labels ...string) (found []*node) {
	for _, it := range items {
		found = append(found, inside(it.node, labels...)...)
	}
	return found
}

// inside returns the nodes that have one of the labels, at any depth in a node.
func inside(n *node, labels ...string) (found []*node) {
	n.Walk(func(part *node) {
		if slices.Contains(labels, part.Label) {
			found = append(found, part)
		}
	})
	return found
}

// contains reports whether one of the labels is anywhere in a node.
func contains(n *node, labels ...string) bool {
	if n == nil {
		return false
	}
	if slices.Contains(labels, n.Label) {
		return true
	}
	return slices.ContainsFunc(n.Parts, func(part *node) bool { return contains(part, labels...) })
}

// hasAny reports whether a node has a part with one of the labels.
func hasAny(n *node, labels ...string) bool { return slices.ContainsFunc(labels, n.Has) }

// says reports whether one of the words is in a node.
func says(n *node, texts ...string) bool {
	return slices.ContainsFunc(n.Tokens, func(t words.Token) bool { return slices.Contains(texts, t.Text) })
}

// isOneOf reports whether a label, a kind or a word is among some.
func isOneOf(text string, some ...string) bool { return slices.Contains(some, text) }

// lastToken returns the last word of a node.
func lastToken(n *node) *words.Token { return &n.Tokens[len(n.Tokens)-1] }

// valueIn returns the value of a node that is one numeral, perhaps after a minus.
func valueIn(n *node) int64 {
	if isOneOf(n.Tokens[0].Text, "-", "минус") {
		return -n.Tokens[1].Value
	}
	return n.Tokens[0].Value
}

// number returns the value of the first part with a label, which is one numeral.
func number(n *node, label string) (int64, bool) {
	part := n.Part(label)
	if part == nil {
		return 0, false
	}
	return valueIn(part), true
}

// numbers returns the values of all the parts labelled "n".
func numbers(n *node) (values []int64) {
	for _, part := range n.All("n") {
		values = append(values, valueIn(part))
	}
	return values
}
