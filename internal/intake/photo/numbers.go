package photo

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Unconfirmed is the rival of a number that no other reading saw.
const Unconfirmed = "?"

var (
	// figures are the parts of a formula on which readings must agree.
	figures = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[0-9S]+|[+*]`) })
	// The Russian model has no S, and writes 5, $ or § for it. The English one may double it.
	spellingsOfS = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[5S]?[$§][5S$§]?|\b[Ss][Ss]?\b`) })
)

// withS returns a reading with the letter S in the place of its stand-ins.
func withS(text string) string { return spellingsOfS().ReplaceAllString(text, "S") }

func figuresIn(text string) []string { return figures().FindAllString(withS(text), -1) }

// confirm settles a formula if another reading agrees with it.
func (w *word) confirm(other word) {
	text, same := agree(w.text, other.text)
	if !same || w.text == "" || isStroke(text) {
		return
	}
	// Where only one model sees S, it may be 5 after all.
	seenByBoth := min(strings.Count(withS(w.text), "S"), strings.Count(withS(other.text), "S"))
	if seenByBoth < strings.Count(text, "S") {
		w.rivals = []string{strings.Replace(text, "S", "5", 1)}
	}
	w.text = text
	w.settled = true
}

// agree reports whether a Russian reading and another have the same numbers,
// and returns the first with the Latin letters that the other has seen.
func agree(russian, other string) (string, bool) {
	if other == "" {
		return russian, false
	}
	bare := func(text string) string { return strings.Trim(text, ".,;:()") }
	if bare(other) == "N" && slices.Contains([]string{"№", "М"}, bare(russian)) {
		return other, true
	}
	if strings.Contains(russian, "1") && isStroke(other) {
		other = "1"
	}
	theirs := figuresIn(other)
	alike := func(a, b string) bool { return strings.ReplaceAll(a, "S", "5") == strings.ReplaceAll(b, "S", "5") }
	for _, text := range []string{russian, lettersAsDigits(russian)} {
		if !slices.EqualFunc(figuresIn(text), theirs, alike) {
			continue
		}
		next := 0
		return figures().ReplaceAllStringFunc(withS(text), func(ours string) string {
			next++
			if strings.Contains(ours, "S") {
				return ours
			}
			return theirs[next-1]
		}), true
	}
	return russian, false
}

// isStroke reports whether a reading is one of the letters that a lone 1 is taken for.
func isStroke(text string) bool {
	bare := strings.Trim(text, ".,;:()")
	return bare != "" && strings.Trim(bare, "|!Il[]ГТ") == ""
}

// lettersAsDigits replaces the letters that look like digits, unless they are part of a word.
func lettersAsDigits(text string) string {
	digits := strings.NewReplacer(
		"З", "3", "з", "3", "б", "6", "О", "0", "о", "0", "|", "1", "[", "1", "]", "1", "!", "1").Replace(text)
	if strings.ContainsFunc(digits, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		return text
	}
	return digits
}

// outvote settles a formula on which the first two readings differ. The two
// models together outvote one. The Russian model twice does not outvote a clear
// English reading, because it tends to repeat its mistake.
func (w *word) outvote(second, third word) {
	if isStroke(w.text) {
		w.text = lettersAsDigits(w.text)
	}
	text, same := agree(third.text, second.text)
	if same && len(figuresIn(text)) > 0 {
		w.yieldTo(text, third)
		return
	}
	if w.text == "" {
		w.takeBetter(second, third)
		return
	}
	text, confirmed := agree(w.text, third.text)
	w.text = withS(text)
	for _, other := range []word{second, third} {
		_, same := agree(w.text, other.text)
		counts := !confirmed || other.confidence >= sure
		if !same && counts && sameShape(w.text, other.text) {
			w.rivals = append(w.rivals, withFigures(w.text, figuresIn(other.text)))
		}
	}
	if !confirmed && strings.ContainsFunc(w.text, unicode.IsDigit) {
		w.rivals = append(w.rivals, Unconfirmed)
	}
}

// yieldTo takes the text on which both later readings agree. A confident first
// reading stays as a rival if it has more digits, since those are dropped more
// often than made up, or if the third reading is weak.
func (w *word) yieldTo(text string, third word) {
	first := withS(w.text)
	switch {
	case w.confidence >= sure && digitsIn(first) > digitsIn(text):
		w.text = first
		w.rivals = []string{text}
	case w.confidence >= sure && third.confidence < sure && sameShape(first, text):
		w.text = text
		w.rivals = []string{first}
	default:
		w.text = text
	}
}

// takeBetter settles a formula that has no first reading, and two that differ.
func (w *word) takeBetter(second, third word) {
	if third.confidence > second.confidence {
		second, third = third, second
	}
	w.text = withS(second.text)
	if third.text != "" && sameShape(w.text, third.text) {
		w.rivals = []string{withS(third.text)}
	}
	if strings.ContainsFunc(w.text, unicode.IsDigit) {
		w.rivals = append(w.rivals, Unconfirmed)
	}
}

// withFigures returns a text with other figures in the places of its own.
func withFigures(text string, others []string) string {
	next := 0
	return figures().ReplaceAllStringFunc(text, func(string) string {
		next++
		return others[next-1]
	})
}

// digitsIn counts digits, and S, which one reading may take for a digit.
func digitsIn(text string) int { return len(strings.Join(figuresIn(text), "")) }

// sameShape reports whether two readings have as many numbers, and the second
// is not Russian misread as Latin letters and digits.
func sameShape(ours, theirs string) bool {
	hasLetters := func(text string) bool {
		return strings.ContainsFunc(withS(text), func(r rune) bool { return unicode.IsLetter(r) && r != 'S' })
	}
	return len(figuresIn(ours)) == len(figuresIn(theirs)) && (hasLetters(ours) || !hasLetters(theirs))
}

// restoreVariables reads 5 or 8 as S where a number makes no sense: between two
// signs of comparison, or before the only one and another number.
func restoreVariables(words []*word) {
	isSignAt := func(i int) bool { return i >= 0 && i < len(words) && isComparison(words[i].text) }
	for i, w := range words {
		if !slices.Contains([]string{"5", "8"}, w.core()) || !isSignAt(i+1) {
			continue
		}
		beforeNumber := i+2 < len(words) && startsWith(words[i+2].text, unicode.IsDigit) && !isSignAt(i+3)
		if isSignAt(i-1) || beforeNumber {
			w.text = strings.Replace(w.text, w.core(), "S", 1)
			w.rivals = nil
		}
	}
}
