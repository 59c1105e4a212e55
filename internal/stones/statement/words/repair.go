package words

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

const (
	longestGlued   = 120 // letters
	longestWord    = 24
	shortestTypo   = 5
	shortestStem   = 4
	longestEnding  = 6
	russianLetters = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
)

// unglue returns the ends of the fewest known words that make up a run of
// letters such as «кучуодиниличетырекамня», or nil. A run that only falls into
// crumbs is more likely a name: «Вова» is not «во в а».
func (v *Vocabulary) unglue(run string) []int {
	letters := len(run) / letterSize
	if letters > longestGlued {
		return nil
	}
	var pieces, from [longestGlued + 1]uint8 // of the best cut of each prefix
	for start := range letters {
		if start > 0 && pieces[start] == 0 {
			continue
		}
		_, sound := v.lookup(run[start*letterSize:])
		for end := start + 1; end <= min(letters, start+sound/letterSize+longestEnding); end++ {
			if (pieces[end] == 0 || pieces[start]+1 <= pieces[end]) && v.knows(run[start*letterSize:end*letterSize]) {
				pieces[end], from[end] = pieces[start]+1, uint8(start)
			}
		}
	}
	if n := int(pieces[letters]); n == 0 || letters < 2*n {
		return nil
	}
	var ends []int
	numeral := false
	for end := letters; end > 0; end = int(from[end]) {
		ends = append(ends, end*letterSize)
		piece := v.Word(run[int(from[end])*letterSize:end*letterSize], fault.Span{})
		numeral = numeral || piece.Has(Number)
	}
	if len(ends) > 2 && letters < 3*len(ends) && !numeral { // «вдвараза», but not «до-маш-нее»
		return nil
	}
	slices.Reverse(ends)
	return ends
}

// Respell takes each strange word of a sentence for the one known word that
// differs from it by a single slip: a letter dropped, added or changed, or two
// letters swapped. It never makes a number, and reports whether it changed anything.
func (v *Vocabulary) Respell(s Sentence, strange func(Token) bool) (changed bool) {
	for i := range s {
		t := &s[i]
		letters := len(t.Text) / letterSize
		couldBeTypo := letters >= shortestTypo && letters <= longestWord && isRussian(t.Text)
		if !couldBeTypo || !strange(*t) {
			continue
		}
		if meant := v.nearest(t.Text); meant != nil {
			for _, word := range meant {
				v.classify(t, word)
			}
			t.Meant, changed = meant[0], true
		}
	}
	return changed
}

// nearest returns the known words one slip away, if they are akin to each other.
func (v *Vocabulary) nearest(word string) []string {
	found := v.slips(word)
	for _, candidate := range found {
		terms, _ := v.lookup(candidate)
		first, _ := v.lookup(found[0])
		akin := strings.HasPrefix(candidate, found[0][:shortestStem*letterSize])
		for _, term := range terms.All() {
			if n, ok := v.numeral(term); ok && n.class == Number {
				return nil
			}
			akin = akin || first.Has(term)
		}
		if !akin {
			return nil
		}
	}
	return found
}

// Inflect lets a known word stand for its other forms, for an author who wrote one
// case for another. It reports whether there are any.
func (v *Vocabulary) Inflect(t *Token) bool {
	before := t.Terms
	if t.Has(Number) || t.Has(Unknown) || !isRussian(t.Text) {
		return false
	}
	for cut := 0; cut <= 3*letterSize && len(t.Text)-cut >= (shortestStem-1)*letterSize; cut += letterSize {
		root, ending := t.Text[:len(t.Text)-cut], t.Text[len(t.Text)-cut:]
		for _, row := range []*paradigm{&adjective, &nounInA, &nounInE, &nounHard, &verbNumbers} {
			endings := row.endings
			for i := 0; i < len(endings) && slices.Contains(endings, ending); i++ {
				terms, _ := v.lookup(root + endings[i])
				for _, term := range terms.All() {
					if _, numeral := v.numeral(term); !numeral {
						t.Add(term)
					}
				}
			}
		}
	}
	return t.Terms != before
}

// CutPreposition parts a word that is also a shorter word with «у» glued on, as
// «которому» is in «при которому Вани есть».
func (v *Vocabulary) CutPreposition(t Token) (head, tail Token, ok bool) {
	text, ok := strings.CutSuffix(t.Text, "у")
	if !ok || len(text) < shortestStem*letterSize || !v.knows(text) {
		return t, t, false
	}
	head = v.Word(text, t.Span)
	head.Before, head.Item = t.Before, t.Item
	return head, v.Word("у", fault.Span{Start: t.Span.End, End: t.Span.End}), true
}

// slips returns the known words one slip away. The slip can only stand where the
// word leaves every stem, or before, or in an ending.
func (v *Vocabulary) slips(word string) (known []string) {
	_, sound := v.lookup(word)
	buffer := make([]byte, 0, len(word)+letterSize)
	try := func(parts ...string) {
		buffer = buffer[:0]
		for _, part := range parts {
			buffer = append(buffer, part...)
		}
		if v.knows(string(buffer)) {
			known = append(known, string(buffer))
		}
	}
	for at := 0; at <= min(len(word), sound+longestEnding*letterSize); at += letterSize {
		head, next := word[:at], min(at+letterSize, len(word))
		for other := next; other < min(len(word), next+3*letterSize); other += letterSize {
			try(head, word[other:other+letterSize], word[next:other], word[at:next], word[other+letterSize:])
		}
		for i := 0; i < len(russianLetters); i += letterSize {
			try(head, russianLetters[i:i+letterSize], word[at:])
			try(head, russianLetters[i:i+letterSize], word[next:])
		}
		try(head, word[next:])
	}
	return known
}

func isRussian(word string) bool {
	for _, letter := range word {
		if letter < 'а' || letter > 'я' {
			return false
		}
	}
	return true
}
