package words

import (
	"slices"
	"strings"
)

// A Vocabulary is the words that a reader knows. Once built, it is safe for
// concurrent use.
type Vocabulary struct {
	terms    map[string]Term
	patterns []string // by Term
	nodes    []node   // a trie of stems; the first node is its root
	entries  []entry
	numerals []numeral // by Term, from firstFreeTerm
}

type node struct {
	letter   rune
	children [childLists]uint16 // the first of each list, or 0
	sibling  uint16             // the next in its list, or 0
	entry    uint16             // the last stem that ends here, or 0
}

// childLists is how many lists the children of a node are spread over, by their letters.
const childLists = 4

type entry struct {
	*paradigm
	term     Term
	previous uint16
}

// NewVocabulary returns a vocabulary of the numerals and of the classes NUMBER,
// DIGITS, ORDINAL, DECIMAL, LETTER, VARIABLE and UNKNOWN.
func NewVocabulary() *Vocabulary {
	const usualTerms = 3500 // room for the reader's grammar, so that nothing is copied as it grows
	v := &Vocabulary{
		terms:    make(map[string]Term, usualTerms),
		patterns: make([]string, firstFreeTerm, usualTerms),
		nodes:    make([]node, 1, 3*usualTerms),
		entries:  make([]entry, 1, usualTerms),
	}
	for i, class := range []string{"NUMBER", "DIGITS", "ORDINAL", "DECIMAL", "LETTER", "VARIABLE", "UNKNOWN"} {
		v.terms[class], v.patterns[Number+Term(i)] = Number+Term(i), class
	}
	v.addNumerals()
	return v
}

// Size returns a number greater than every term.
func (v *Vocabulary) Size() int { return len(v.terms) + 1 }

// Add returns the term of a pattern, which is a word as it stands («когда»), a
// word in all its forms («куча~»), a sign, or the name of a class of the caller's.
func (v *Vocabulary) Add(pattern string) Term {
	term, known := v.terms[pattern]
	if known {
		return term
	}
	term = Term(v.Size())
	v.terms[pattern] = term
	v.patterns = append(v.patterns, pattern)
	if lemma, inflected := strings.CutSuffix(pattern, "~"); inflected {
		first, second := stemsOf(lemma)
		v.insert(first, term)
		if second.text != "" {
			v.insert(second, term)
		}
	} else if pattern[0] == 0xD0 || pattern[0] == 0xD1 { // Cyrillic
		v.insert(stem{pattern, &unchanged}, term)
	}
	return term
}

func (v *Vocabulary) insert(s stem, term Term) {
	at := uint16(0)
	for _, letter := range s.text {
		next := v.step(at, letter)
		if next == 0 {
			next = uint16(len(v.nodes))
			v.nodes = append(v.nodes, node{letter: letter, sibling: v.nodes[at].children[letter%childLists]})
			v.nodes[at].children[letter%childLists] = next
		}
		at = next
	}
	v.entries = append(v.entries, entry{s.paradigm, term, v.nodes[at].entry})
	v.nodes[at].entry = uint16(len(v.entries) - 1)
}

func (v *Vocabulary) step(from uint16, letter rune) uint16 {
	at := v.nodes[from].children[letter%childLists]
	for at != 0 && v.nodes[at].letter != letter {
		at = v.nodes[at].sibling
	}
	return at
}

// letterSize is the length of a Russian letter in UTF-8.
const letterSize = 2

// lookup returns the terms of which word is a form, and how many of its first
// bytes begin some stem.
func (v *Vocabulary) lookup(word string) (terms Terms, sound int) {
	at := uint16(0)
	for _, letter := range word {
		at = v.step(at, letter)
		if at == 0 {
			break
		}
		sound += letterSize
		for e := v.nodes[at].entry; e != 0; e = v.entries[e].previous {
			if v.entries[e].takes(word[sound:]) {
				terms.Add(v.entries[e].term)
			}
		}
	}
	return terms, sound
}

func (v *Vocabulary) knows(word string) bool {
	terms, _ := v.lookup(word)
	return terms.n > 0
}

// classify gives a token the terms of a word, and its value if it is a numeral.
func (v *Vocabulary) classify(t *Token, word string) {
	terms, _ := v.lookup(word)
	for _, term := range terms.All() {
		t.Add(term)
		if n, ok := v.numeral(term); ok {
			t.Add(n.class)
			t.Value = n.value
		}
	}
}

// Lemma returns the first pattern, without its "~", of which a word is a form.
func (v *Vocabulary) Lemma(word string) (lemma string, known bool) {
	terms, _ := v.lookup(strings.ReplaceAll(word, "ё", "е"))
	if terms.n == 0 {
		return "", false
	}
	return strings.TrimSuffix(v.patterns[slices.Min(terms.All())], "~"), true
}

// Pattern returns what was added to get a term.
func (v *Vocabulary) Pattern(term Term) string { return v.patterns[term] }
