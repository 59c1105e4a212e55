package grammar

import (
	"math/rand/v2"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// A Piece of a sample is a term, or else punctuation.
type Piece struct {
	Term  words.Term
	Marks words.Marks
}

// Sample returns a random phrase of a rule, heedless of "!". It shows what a rule
// admits that its author never thought of.
func (g *Grammar) Sample(rule *Rule, random *rand.Rand) []Piece {
	return g.sample(nil, rule.body, random)
}

func (g *Grammar) sample(phrase []Piece, p pattern, random *rand.Rand) []Piece {
	parts := g.parts(p)
	switch p.kind {
	case terminal:
		return append(phrase, Piece{Term: words.Term(p.index)})
	case punctuation:
		return append(phrase, Piece{Marks: p.marks})
	case reference:
		return g.sample(phrase, g.rules[p.index].body, random)
	case choice:
		return g.sample(phrase, parts[random.IntN(len(parts))], random)
	case optional, repeated:
		if random.IntN(3) == 0 {
			return g.sample(phrase, parts[0], random)
		}
	case anyOrder:
		for _, i := range random.Perm(len(parts)) {
			phrase = g.sample(phrase, parts[i], random)
		}
	case sequence, labelled:
		for _, part := range parts {
			phrase = g.sample(phrase, part, random)
		}
	}
	return phrase
}
