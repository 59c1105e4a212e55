package photo

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The confidences that Tesseract gives run up to 100.
const (
	legible = 55 // a word is worth reading at all
	sure    = 70 // a reading counts as evidence on its own
	certain = 90
)

// A word is as Tesseract read it. Ink that it passed over is a word with no text.
type word struct {
	text       string
	box        image.Rectangle
	glyphs     span // of its line
	confidence float64
	rivals     []string
	settled    bool // it needs no further reading
	restored   bool // a pen has hidden some of it, so it may be wider than its box
	raised     bool // it is a power, or the mark of a footnote
}

// joinWords makes one word of several in a row.
func joinWords(words []word) word {
	if len(words) == 0 {
		return word{}
	}
	joined := words[0]
	for _, w := range words[1:] {
		joined.text = strings.TrimSpace(joined.text + " " + w.text)
		joined.box = joined.box.Union(w.box)
		joined.glyphs.to = w.glyphs.to
		joined.confidence = min(joined.confidence, w.confidence)
	}
	return joined
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// core returns the word without the punctuation around it.
func (w word) core() string { return strings.TrimFunc(w.text, isPunctuation) }

// letters returns the core in lower case.
func (w word) letters() string { return strings.ToLower(w.core()) }

// length counts the letters of the core.
func (w word) length() int { return utf8.RuneCountInString(w.core()) }

// isRussian reports whether the core has only Russian letters, and hyphens.
func (w word) isRussian() bool {
	isOther := func(r rune) bool { return r != '-' && !unicode.Is(unicode.Cyrillic, r) }
	return w.core() != "" && !strings.ContainsFunc(w.core(), isOther)
}

// isFormula reports whether a word is or may be a number, a variable or a sign.
func (w word) isFormula() bool {
	if strings.ContainsAny(w.text, "0123456789S$§<>=≤≥№|") {
		return true
	}
	bare := strings.Trim(w.text, ".,;:()")
	return utf8.RuneCountInString(bare) == 1 && strings.Contains("ЗзбМ[]!", bare) && w.text != "б)"
}

func (l *line) text() string { return joinWords(l.words).text }

func startsWith(text string, class func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return class(first)
}

func endsWith(text, anyOf string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune(anyOf, last)
}
