package roster

import (
	"slices"
	"strings"
	"unicode"
)

// Words returns the words and the numbers of a text, in lower case and without ё.
// "Q19" is a word and a number.
func Words(text string) []string {
	text = strings.ReplaceAll(strings.ToLower(text), "ё", "е")
	var words []string
	start := -1 // of the word being read
	inNumber := false
	for i, r := range text {
		isDigit := unicode.IsDigit(r)
		isInWord := isDigit || unicode.IsLetter(r)
		if start >= 0 && (!isInWord || isDigit != inNumber) {
			words = append(words, text[start:i])
			start = -1
		}
		if isInWord && start < 0 {
			start = i
			inNumber = isDigit
		}
	}
	if start >= 0 {
		words = append(words, text[start:])
	}
	return words
}

// IsNumber reports whether a word is made of digits.
func IsNumber(word string) bool { return strings.Trim(word, "0123456789") == "" }

// A Vocabulary is a list of words, spelled as Words gives them. An entry that
// ends with a hyphen stands for every word that begins so.
type Vocabulary []string

// Has reports whether a word is in the vocabulary.
func (v Vocabulary) Has(word string) bool {
	for _, entry := range v {
		stem, isStem := strings.CutSuffix(entry, "-")
		if word == entry || isStem && strings.HasPrefix(word, stem) {
			return true
		}
	}
	return false
}

// HasAny reports whether one of the words is in the vocabulary.
func (v Vocabulary) HasAny(words []string) bool { return slices.ContainsFunc(words, v.Has) }

// HasFirst reports whether there are words, and the first is in the vocabulary.
func (v Vocabulary) HasFirst(words []string) bool { return len(words) > 0 && v.Has(words[0]) }

func hasDigit(text string) bool  { return strings.ContainsFunc(text, unicode.IsDigit) }
func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
