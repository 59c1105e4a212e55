package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Key returns what spellings of a name have in common, whatever their case and order of words.
func Key(name string) string {
	words := Words(name)
	slices.Sort(words)
	return strings.Join(words, " ")
}

// Alike reports whether two names, given by their words, may be one student's: they
// share a word, and each word of the shorter is in the other, in full or as an initial.
func Alike(name, other []string) bool {
	return fits(name, other, func(a, b string) bool { return a == b })
}

// Misspelt is Alike for names in which any word may have a slip or two.
func Misspelt(name, other []string) bool { return fits(name, other, isNear) }

// fits pairs off the words of two names: first whole words that are the same,
// and then initials.
func fits(name, other []string, same func(a, b string) bool) bool {
	if len(name) > len(other) {
		name, other = other, name
	}
	sameWord := func(a, b string) bool { return !isInitial(a) && same(a, b) }
	left, otherLeft := unpaired(name, other, sameWord)
	if len(left) == len(name) {
		return false
	}
	left, _ = unpaired(left, otherLeft, func(a, b string) bool {
		return isInitialOf(a, b) || isInitialOf(b, a)
	})
	return len(left) == 0
}

// unpaired returns what is left of two lists of words once those that match are paired off.
func unpaired(words, others []string, match func(a, b string) bool) (left, othersLeft []string) {
	othersLeft = others
	for _, word := range words {
		i := slices.IndexFunc(othersLeft, func(other string) bool { return match(word, other) })
		if i < 0 {
			left = append(left, word)
		} else {
			othersLeft = slices.Concat(othersLeft[:i], othersLeft[i+1:])
		}
	}
	return left, othersLeft
}

func isInitial(word string) bool { return utf8.RuneCountInString(word) == 1 && !IsNumber(word) }

func isInitialOf(letter, word string) bool {
	return isInitial(letter) && strings.HasPrefix(word, letter)
}

// isNear reports whether two words differ by one slip, or long ones by two.
func isNear(a, b string) bool {
	if IsNumber(a) || IsNumber(b) {
		return a == b
	}
	first, second := []rune(a), []rune(b)
	shorter := min(len(first), len(second))
	return withinSlips(first, second, min((shorter+1)/4, 2))
}

// withinSlips reports whether so many letters added, dropped, changed or exchanged
// with a neighbour turn one word into the other.
func withinSlips(a, b []rune, slips int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a)+len(b) <= slips
	}
	if slips == 0 {
		return false
	}
	isLong := len(a) > 1 && len(b) > 1
	isExchanged := isLong && a[0] == b[1] && a[1] == b[0]
	if isExchanged && withinSlips(a[2:], b[2:], slips-1) {
		return true
	}
	return withinSlips(a[1:], b[1:], slips-1) || withinSlips(a[1:], b, slips-1) || withinSlips(a, b[1:], slips-1)
}

// notNames are the words that fill a register's other columns.
var notNames = Vocabulary{
	"ул", "улица", "пр", "проспект", "пер", "переулок", "шоссе", "кв", "пос", "мкр", "street", "road", "avenue",
	"муж", "жен", "мужской", "женский", "male", "female", "да", "нет", "yes", "no",
	"мама", "папа", "мать", "отец", "mother", "father", "класс", "class", "finished", "завершены", "завершено",
}

// looksLikeName reports whether a cell holds what a person may be called: a few
// words of letters, more than an initial, and no word of an address or the like.
func looksLikeName(cell string) bool {
	const maxWords = 6
	isForeign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(" .,-'’()", r)
	}
	words := Words(cell)
	if len(words) == 0 || len(words) > maxWords || strings.ContainsFunc(cell, isForeign) {
		return false
	}
	isLetter := len(words) == 1 && isInitial(words[0])
	isPlace := strings.HasPrefix(cell, "г.") || strings.HasPrefix(cell, "с.") || strings.HasPrefix(cell, "д.")
	return !isLetter && !isPlace && !notNames.HasAny(words)
}

// isFullName reports whether a text is two or more words of a name, the first two with capitals.
func isFullName(text string) bool {
	parts := strings.Fields(text)
	isSmall := func(part string) bool {
		first, _ := utf8.DecodeRuneInString(part)
		return unicode.IsLower(first)
	}
	return len(parts) >= 2 && !slices.ContainsFunc(parts[:2], isSmall) && looksLikeName(text)
}

// hasEnding reports whether a cell is one word with one of some endings.
func hasEnding(cell string, endings ...string) bool {
	word := strings.ReplaceAll(strings.ToLower(cell), "ё", "е")
	endsSo := func(ending string) bool { return strings.HasSuffix(word, ending) }
	return !strings.Contains(word, " ") && slices.ContainsFunc(endings, endsSo)
}

func isSurname(cell string) bool {
	return hasEnding(cell, "ов", "ова", "ев", "ева", "ин", "ина", "ын", "ына", "кий", "кая", "ко", "ук", "юк", "ян",
		"ov", "ova", "ev", "eva", "in", "ina")
}

func isPatronymic(cell string) bool {
	return hasEnding(cell, "ич", "вна", "чна", "оглы", "кызы")
}

var (
	// listMark matches the number or the bullet before a name, or a number with no name.
	listMark = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:\d{1,3}\s*[.)]\s*|\d{1,3}\s+(?:[-–—]\s+)?|[-–—•*]\s+)`)
	})

	// privateDetail matches the start of a date, a telephone number, an e-mail or
	// street address, or a parent's name, with what parts it from the name.
	privateDetail = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)[\s,;:(–—-]+(?:\d{1,4}[./-]\d{1,2}[./-]\d{2,4}|\+?\d[\d\s()-]{6,}\d|\S+@\S+|` +
			`(?:ул|пр|пер|пос|тел)\.|(?-i:г\.)|(?:улица|проспект|адрес|телефон|мама|папа|мать|отец|родител\pL+)[\s:])`)
	})
)

// Clean returns a name without the number before it, and without the private
// details that may follow it in the same cell.
func Clean(cell string) string {
	name := strings.Join(strings.Fields(cell), " ")
	name = name[len(listMark().FindString(name)):]
	return strings.TrimRight(withoutDetails(name), ",; ")
}

func withoutDetails(text string) string {
	detail := privateDetail().FindStringIndex(text)
	if detail == nil || !hasLetter(text[:detail[0]]) {
		return text
	}
	return text[:detail[0]]
}
