package grammar

import (
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// A Node is a labelled part of a sentence. Its methods take nil for a part that
// is absent.
type Node struct {
	Label  string
	Tokens words.Sentence // may be empty
	Parts  []*Node
	// Rival, in the root of a tree, is another way to label the same words, or nil.
	Rival *Node
}

// Part returns the first part of n that has a label, or nil.
func (n *Node) Part(label string) *Node {
	if n != nil {
		for _, part := range n.Parts {
			if part.Label == label {
				return part
			}
		}
	}
	return nil
}

// Has reports whether n has a part with a label.
func (n *Node) Has(label string) bool { return n.Part(label) != nil }

// All returns the parts of n that have a label.
func (n *Node) All(label string) (parts []*Node) {
	if n != nil {
		for _, part := range n.Parts {
			if part.Label == label {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// Kind returns the label of the first part of n, or "".
func (n *Node) Kind() string {
	if n == nil || len(n.Parts) == 0 {
		return ""
	}
	return n.Parts[0].Label
}

// Walk calls visit for n and for every node inside it, in the order of the text.
func (n *Node) Walk(visit func(*Node)) {
	if n != nil {
		visit(n)
		for _, part := range n.Parts {
			part.Walk(visit)
		}
	}
}

// Span returns the span of the words of n.
func (n *Node) Span() fault.Span {
	if n == nil || len(n.Tokens) == 0 {
		return fault.Span{}
	}
	return n.Tokens.Span()
}

// String shows the labels of n, and the words of its innermost parts.
func (n *Node) String() string {
	var parts []string
	for _, part := range n.Parts {
		parts = append(parts, part.String())
	}
	if parts == nil {
		for _, t := range n.Tokens {
			parts = append(parts, t.Text)
		}
	}
	return n.Label + "(" + strings.Join(parts, " ") + ")"
}
