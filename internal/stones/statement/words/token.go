// Package words turns Russian text, however it was typed, pasted or wrapped, into
// sentences of normalised words. Every word keeps its span in the text as given.
package words

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
)

// A Term is something that a token can be: a word in any of its forms, a sign,
// or a class such as Number.
type Term uint16

// The classes that the scanner itself tells.
const (
	Number   Term = iota + 1 // a whole number, in digits or in words
	Digits                   // a Number in digits
	Ordinal                  // «второй», «2-м»
	Decimal                  // digits with a point among them, such as the label 19.1
	Letter                   // any single letter
	Variable                 // a letter that is not also a Russian word
	Unknown                  // a word that the vocabulary lacks, as it was written
	firstFreeTerm
)

// Terms are all that one token can be.
type Terms struct {
	list [11]Term
	n    uint8
}

// All lists the terms.
func (s *Terms) All() []Term { return s.list[:s.n] }

// Has reports whether t is among the terms.
func (s *Terms) Has(t Term) bool { return slices.Contains(s.All(), t) }

// Add adds t if there is room.
func (s *Terms) Add(t Term) {
	if int(s.n) < len(s.list) && !s.Has(t) {
		s.list[s.n] = t
		s.n++
	}
}

// Marks are the punctuation that stands before a token. Authors punctuate as they
// please, so punctuation is no token: a grammar looks at it only where it matters.
type Marks uint16

// The marks.
const (
	Comma Marks = 1 << iota
	Dash
	Colon
	Break // a semicolon, a bullet, or the letter or number of an item in a list
	Open  // a bracket of any shape
	Close
	Space
	Square // the bracket is square
	End    // of the sentence; no token has it
	Line   // the token begins a line
	Minus  // the dash clings to the number after it, and may be its sign
)

// A Token is a word, a number or a sign.
type Token struct {
	Text   string // in lower case, with е for ё and no look-alike letters
	Span   fault.Span
	Value  int64 // of a Number or an Ordinal
	Letter byte  // the Latin capital that a single letter looks like, or 0
	Before Marks
	Item   uint8 // the place in a list of the item that begins here, or 0
	// ItemNumber and ItemLetter are that place as written, by a digit or by a letter.
	// «1. б)» has both.
	ItemNumber, ItemLetter uint8
	Meant                  string // the word that a misspelt one was taken for
	Terms
}

// A Sentence is the tokens between two full stops. It is never empty.
type Sentence []Token

// Span returns the span of the whole sentence.
func (s Sentence) Span() fault.Span {
	return fault.Span{Start: s[0].Span.Start, End: s[len(s)-1].Span.End}
}
