package propose

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

var (
	//go:embed words.txt
	wordsFile string
	//go:embed phrases.txt
	phrasesFile string
)

// This file applies phrases.txt, whose opening lines give the notation. Each rule rewrites
// the whole text once, and an earlier rule wins, so the file goes from the narrow to the wide.

// A meaning is the left side of a line in either file: a kind, and perhaps a number.
type meaning struct {
	kind    kind
	numbers []int64
}

// A phrase is a rule of phrases.txt. The pieces that its elements from `from` up to
// `to` match become one piece.
type phrase struct {
	meaning
	elements []element
	from, to int
}

// An element is one step of a pattern.
type element struct {
	kinds    []kind
	words    []string
	numbers  []int64
	ordinals []int64
	optional bool
	negated  bool // the next piece must not match, and is not taken
	gap      bool
}

const longestGap = 4

var phrases = sync.OnceValue(func() []phrase {
	var all []phrase
	for _, entry := range entries(phrasesFile) {
		all = append(all, parsePhrase(entry))
	}
	return all
})

// An entry is a line of either file, with the indented lines after it.
type entry struct {
	meaning
	fields []string
}

func entries(file string) []entry {
	var all []entry
	for text := range strings.Lines(file) {
		fields := strings.Fields(text)
		switch {
		case len(fields) == 0 || strings.HasPrefix(text, "#"):
		case strings.HasPrefix(text, " "):
			last := &all[len(all)-1]
			last.fields = append(last.fields, fields...)
		default:
			all = append(all, entry{parseMeaning(fields[0]), fields[2:]})
		}
	}
	return all
}

func parseMeaning(text string) meaning {
	name, argument, _ := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	n, err := strconv.ParseInt(argument, 10, 64)
	if err != nil {
		return meaning{kind: kind(name)}
	}
	return meaning{kind(name), []int64{n}}
}

func parsePhrase(e entry) phrase {
	p := phrase{meaning: e.meaning, to: len(e.fields)}
	for i, field := range e.fields {
		if strings.HasPrefix(field, "[") {
			p.from = i
		}
		if strings.HasSuffix(field, "]") {
			p.to = i + 1
		}
		p.elements = append(p.elements, parseElement(strings.Trim(field, "[]")))
	}
	return p
}

func parseElement(field string) element {
	e := element{gap: field == "~"}
	field, e.negated = strings.CutPrefix(field, "!")
	field, e.optional = strings.CutSuffix(field, "?")
	for choice := range strings.SplitSeq(field, "|") {
		digits := strings.TrimRightFunc(choice, unicode.IsLetter)
		n, err := strconv.ParseInt(digits, 10, 64)
		switch {
		case err == nil && digits == choice:
			e.numbers = append(e.numbers, n)
		case err == nil:
			e.ordinals = append(e.ordinals, n)
		case choice[0] >= 'a' && choice[0] <= 'z':
			e.kinds = append(e.kinds, kind(choice))
		default:
			e.words = append(e.words, strings.Trim(choice, `"`))
		}
	}
	return e
}

// spells reports whether a word is the pattern, or begins with it if that ends in a star.
func spells(word, pattern string) bool {
	stem, isStem := strings.CutSuffix(pattern, "*")
	return word == pattern || isStem && strings.HasPrefix(word, stem)
}

func (e *element) accepts(p *piece) bool {
	switch {
	case p == nil:
		return false
	case p.is(e.kinds...):
		return true
	case slices.Contains(e.kinds, anyWord) && isCyrillic(p.word) && len(p.numbers) == 0:
		return true
	case p.kind == number && slices.Contains(e.numbers, p.number()):
		return true
	case p.kind == ordinal && slices.Contains(e.ordinals, p.number()):
		return true
	}
	return p.word != "" && slices.ContainsFunc(e.words, func(pattern string) bool { return spells(p.word, pattern) })
}

// match tries the elements from index i on the text from index at. It notes in starts
// where each element begins, and where the last one ends. A gap takes as few pieces
// as it can, and an optional element as many.
func (p *phrase) match(text run, i, at int, starts []int) bool {
	starts[i] = at
	if i == len(p.elements) {
		return true
	}
	e := &p.elements[i]
	switch {
	case e.negated:
		return !e.accepts(text.at(at)) && p.match(text, i+1, at, starts)
	case e.gap:
		for n := 0; !p.match(text, i+1, at+n, starts); n++ {
			if n == longestGap || !text.at(at+n).isNeutral() {
				return false
			}
		}
		return true
	case e.accepts(text.at(at)) && p.match(text, i+1, at+1, starts):
		return true
	}
	return e.optional && p.match(text, i+1, at, starts)
}

// apply returns the text with each match of the phrase made into one piece.
func (p *phrase) apply(text run) run {
	starts := make([]int, len(p.elements)+1)
	for at := 0; at < len(text); at++ {
		if !p.match(text, 0, at, starts) {
			continue
		}
		from, to := starts[p.from], starts[p.to]
		text = slices.Replace(text, from, to, p.join(slices.Clone(text[from:to])))
	}
	return text
}

// join makes a fragment of its parts.
func (m meaning) join(parts run) *piece {
	whole := &piece{kind: m.kind, numbers: slices.Clone(m.numbers), parts: parts}
	for _, part := range parts {
		whole.span = whole.span.Join(part.span)
		whole.numbers = append(whole.numbers, part.numbers...)
		if whole.letter == 0 {
			whole.letter = part.letter
		}
	}
	if whole.is(plain) {
		whole.numbers, whole.letter = nil, 0
	}
	return whole
}

// combine applies all the phrases, in order.
func combine(text run) run {
	all := phrases()
	for i := range all {
		text = all[i].apply(text)
	}
	return text
}
