package doc

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// longestWhole is the number of letters in the longest formula that fits a line of a phone.
const longestWhole = 24

// pieces cuts text at its spaces, except within a short formula or tuple: "a + b ≥ 77", "(7, 31)".
func pieces(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, end, previous := 0, -1, ""
		for word := range strings.SplitSeq(text, " ") {
			next := end + 1 + len(word)
			tooLong := utf8.RuneCountInString(text[start:next]) > longestWhole
			if end >= 0 && (tooLong || !binds(text[start:end], previous, word)) {
				if !yield(text[start:end]) {
					return
				}
				start = end + 1
			}
			end, previous = next, word
		}
		yield(text[start:])
	}
}

// binds reports whether a word belongs to the piece before it, which ends in previous.
func binds(piece, previous, word string) bool {
	const longestCoordinate = 8
	inTuple := strings.HasSuffix(previous, ",") && strings.LastIndex(piece, "(") > strings.LastIndex(piece, ")")
	nextCoordinate := inTuple && len(previous) <= longestCoordinate && strings.IndexAny(word, "-−0123456789") == 0
	return isSign(previous) || isSign(word) || nextCoordinate
}

func isSign(word string) bool {
	switch word {
	case "=", "≠", "<", ">", "≤", "≥", "+", "−", "·":
		return true
	}
	return false
}

// rewritePieces applies a function to each of the pieces of a text.
func rewritePieces(text string, rewrite func(piece string) string) string {
	var rewritten []string
	for piece := range pieces(text) {
		rewritten = append(rewritten, rewrite(piece))
	}
	return strings.Join(rewritten, " ")
}

// Tie puts no-break spaces into the short formulas and tuples of a text.
func Tie(text string) string {
	return rewritePieces(text, func(piece string) string { return strings.ReplaceAll(piece, " ", "\u00a0") })
}
