package document

import (
	"strconv"
	"strings"
)

// bullet is the label of an item that has no number.
const bullet = "•"

// ordinal writes n in the sequence that starts with first: 1, a, A, i, I, or
// the Russian а and А.
func ordinal(n int, first string) string {
	if n < 1 || n > 99 {
		return strconv.Itoa(n)
	}
	var text string
	switch strings.ToLower(first) {
	case "i":
		tens := [...]string{"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"}
		units := [...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}
		text = tens[n/10] + units[n%10]
	case "а":
		text = inLetters(n, []rune("абвгдежзиклмнопрстуфхцчшщыэюя"))
	case "a":
		text = inLetters(n, []rune("abcdefghijklmnopqrstuvwxyz"))
	default:
		return strconv.Itoa(n)
	}
	if first == strings.ToUpper(first) {
		return strings.ToUpper(text)
	}
	return text
}

// inLetters counts a, b, … z, aa, bb, …
func inLetters(n int, alphabet []rune) string {
	letter := alphabet[(n-1)%len(alphabet)]
	return strings.Repeat(string(letter), 1+(n-1)/len(alphabet))
}
