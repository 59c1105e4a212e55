package propose

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A lexicon is words.txt.
type lexicon struct {
	words map[string]meaning
	stems map[string]meaning
	short map[string]meaning // words that are cut short before a point
	long  []string           // the stems that are long enough to be found through a slip
}

// A slip is looked for only in stems of this many letters: shorter ones are too much alike.
const shortestMisspelt = 6

// unguessed are the kinds that no unknown word is taken for.
var unguessed = []kind{plain, repeat, pass, strange, chatter}

var russian = sync.OnceValue(func() *lexicon {
	l := &lexicon{words: map[string]meaning{}, stems: map[string]meaning{}, short: map[string]meaning{}}
	for _, e := range entries(wordsFile) {
		for _, word := range e.fields {
			if cut, isShort := strings.CutSuffix(word, "."); isShort {
				l.short[cut] = e.meaning
				continue
			}
			stem, isStem := strings.CutSuffix(word, "*")
			if !isStem {
				l.words[word] = e.meaning
				continue
			}
			l.stems[stem] = e.meaning
			if !slices.Contains(unguessed, e.kind) && utf8.RuneCountInString(stem) >= shortestMisspelt {
				l.long = append(l.long, stem)
			}
		}
	}
	return l
})

// lookUp returns the meaning of a word, by the word itself or by its longest stem.
func (l *lexicon) lookUp(word string) (meaning, bool) {
	m, found := l.words[word]
	for end := len(word); end > 0 && !found; end-- {
		m, found = l.stems[word[:end]]
	}
	return m, found
}

// guess returns the meaning of a word whose stem has one slip in it, as typing and
// text recognition leave. Only a word that can mean one thing is guessed. A word that
// begins with «не» never is, since the slip might be the negation.
func (l *lexicon) guess(word string) (meaning, bool) {
	if strings.HasPrefix(word, "не") {
		return meaning{}, false
	}
	var guessed meaning
	letters := []rune(word)
	for _, stem := range l.long {
		if !beginsWithSlip(letters, []rune(stem)) {
			continue
		}
		if guessed.kind != "" && guessed.kind != l.stems[stem].kind {
			return meaning{}, false
		}
		guessed = l.stems[stem]
	}
	return guessed, guessed.kind != ""
}

// beginsWithSlip reports whether a word begins with the stem but for one letter that is
// changed, added, dropped or swapped. The stem's first and last letters must be right:
// it is there that different words differ.
func beginsWithSlip(word, stem []rune) bool {
	i := 0
	for i < len(word) && i < len(stem) && word[i] == stem[i] {
		i++
	}
	if i == 0 || i >= len(stem)-1 || i >= len(word)-1 {
		return false
	}
	goesOn := func(inWord, inStem int) bool {
		return strings.HasPrefix(string(word[inWord:]), string(stem[inStem:]))
	}
	swapped := word[i] == stem[i+1] && word[i+1] == stem[i] && goesOn(i+2, i+2)
	changed := goesOn(i+1, i+1)
	addedOrDropped := goesOn(i+1, i) || goesOn(i, i+1)
	return swapped || changed || addedOrDropped
}

// expand returns the meaning of a word that is cut short, as «доб» is.
func (l *lexicon) expand(word string) (meaning, bool) {
	m, found := l.short[word]
	return m, found
}
