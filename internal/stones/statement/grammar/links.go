package grammar

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file keeps the labelled parts that matches have found. Matches share most of
// their parts, so the parts are linked, and only the winner's become a tree.

// A match ends before a word, and has found the labelled parts in a link. Its rival is
// the link of another way to match the same words, or the same link if there is none.
type match struct{ end, link, rival int32 }

// A link is a labelled part with the parts inside it, or two runs of parts joined.
// Link 0 is no parts.
type link struct {
	label       int32 // in Grammar.labels, or joined
	left, right int32
	from, to    int32
	// shape is a hash of the labels, of their nesting, and of where the innermost ones
	// end. Links that differ only in where unlabelled words fall have the same shape.
	shape uint32
}

const joined = -1

// join returns the link of one run of parts followed by another.
func (p *Parser) join(left, right int32) int32 {
	if left == 0 || right == 0 {
		return left + right
	}
	shape := p.links[left].shape + p.links[right].shape
	p.links = append(p.links, link{label: joined, left: left, right: right, shape: shape})
	return int32(len(p.links) - 1)
}

// enclose returns the link of a labelled part with a run of parts inside it.
func (p *Parser) enclose(label uint16, inside, from, to int32) int32 {
	shape := p.links[inside].shape
	if inside == 0 {
		shape = uint32(to)
	}
	shape = (shape + uint32(label+1)<<10) * 0x9e3779b1 // an odd number that stirs the bits
	shape ^= shape >> 15
	p.links = append(p.links, link{label: int32(label), left: inside, from: from, to: to, shape: shape})
	return int32(len(p.links) - 1)
}

// follow returns the match that is one match followed by the next.
func (p *Parser) follow(first, next match) match {
	whole := match{end: next.end, link: p.join(first.link, next.link)}
	whole.rival = whole.link
	if first.rival != first.link || next.rival != next.link {
		whole.rival = p.join(first.rival, next.rival)
	}
	return whole
}

// label returns a match from a word on, enclosed in a label.
func (p *Parser) label(label uint16, m match, from int32) match {
	labelled := match{end: m.end, link: p.enclose(label, m.link, from, m.end)}
	labelled.rival = labelled.link
	if m.rival != m.link {
		labelled.rival = p.enclose(label, m.rival, from, m.end)
	}
	return labelled
}

// tie records in a match another way to match the same words, unless it has one.
func (p *Parser) tie(kept *match, other match) {
	shape := p.links[kept.link].shape
	switch {
	case p.ranked, kept.rival != kept.link:
	case p.links[other.link].shape != shape:
		kept.rival = other.link
	case p.links[other.rival].shape != shape:
		kept.rival = other.rival
	}
}

// tree returns the node of the words from one to another, with the parts in a link.
func (p *Parser) tree(parts, from, to int32) *Node {
	tokens := slices.Clone(p.sentence[from:to])
	return &Node{Tokens: tokens, Parts: p.nodes(nil, parts, tokens, from)}
}

// nodes appends the parts in a link to a list. The tokens begin at an offset in the sentence.
func (p *Parser) nodes(list []*Node, at int32, tokens words.Sentence, offset int32) []*Node {
	if at == 0 {
		return list
	}
	l := p.links[at]
	if l.label == joined {
		list = p.nodes(list, l.left, tokens, offset)
		return p.nodes(list, l.right, tokens, offset)
	}
	return append(list, &Node{
		Label:  p.grammar.labels[l.label],
		Tokens: tokens[l.from-offset : l.to-offset],
		Parts:  p.nodes(nil, l.left, tokens, offset),
	})
}
