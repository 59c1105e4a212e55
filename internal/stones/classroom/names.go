package classroom

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// nameKey returns what spellings of a name have in common, whatever their case and order of words.
func nameKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(tokens(name))), " ")
}

// alike reports whether two names may be one student's: they share a word, and
// each word of the shorter is in the other, in full or as an initial.
func alike(name, other string) bool {
	short, long := tokens(name), tokens(other)
	if len(short) > len(long) {
		short, long = long, short
	}
	// pair takes from both names the words that fit each other.
	pair := func(fit func(a, b string) bool) (paired bool) {
		short = slices.DeleteFunc(short, func(word string) bool {
			i := slices.IndexFunc(long, func(to string) bool { return fit(word, to) })
			if i >= 0 {
				long, paired = slices.Delete(long, i, i+1), true
			}
			return i >= 0
		})
		return paired
	}
	shared := pair(func(a, b string) bool { return a == b && !isInitial(a) })
	pair(func(a, b string) bool {
		return isInitial(a) && strings.HasPrefix(b, a) || isInitial(b) && strings.HasPrefix(a, b)
	})
	return shared && len(short) == 0
}

func isInitial(word string) bool { return utf8.RuneCountInString(word) == 1 && !isNumber(word) }
