package locale

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Case is a Russian grammatical case. English ignores it.
type Case int

// The cases, in the order of a school table.
const (
	Nominative Case = iota
	Genitive
	Dative
	Accusative
	Instrumental
	Prepositional
)

// A Gender is the grammatical gender of a noun or a player.
type Gender int

// The genders.
const (
	Masculine Gender = iota
	Feminine
	Neuter
)

// Pick returns the feminine form for a feminine subject, else the masculine.
func (g Gender) Pick(masculine, feminine string) string {
	if g == Feminine {
		return feminine
	}
	return masculine
}

// Plural returns the Russian form that follows n: "1 ход", "2 хода", "5 ходов".
func Plural[N ~int | ~int64 | ~uint64](n N, one, few, many string) string {
	last := int(n % 100)
	last = max(last, -last)
	switch {
	case last/10 == 1:
		return many
	case last%10 == 1:
		return one
	case last%10 >= 2 && last%10 <= 4:
		return few
	}
	return many
}

// Count returns n with its noun. The forms are separated by "|":
// Count(2, "move|moves", "ход|хода|ходов").
func Count[N ~int | ~int64](n N, en, ru string) Text {
	one, english, _ := strings.Cut(en, "|")
	if n == 1 {
		english = one
	}
	forms := strings.Split(ru, "|")
	digits := strconv.FormatInt(int64(n), 10)
	return Text{digits + " " + english, digits + " " + Plural(n, forms[0], forms[1], forms[2])}
}

// A Noun is an inanimate noun in all its forms.
type Noun struct {
	One, Many        string    // English
	Singular, Plural [6]string // Russian, by Case
	Gender           Gender
}

// NewNoun builds a noun from its forms, separated by spaces: the English
// singular and plural, then the six Russian cases of each number.
func NewNoun(gender Gender, english, singular, plural string) Noun {
	noun := Noun{Gender: gender}
	noun.One, noun.Many, _ = strings.Cut(english, " ")
	copy(noun.Singular[:], strings.Fields(singular))
	copy(noun.Plural[:], strings.Fields(plural))
	return noun
}

// After returns the form of the noun that follows the number n in case c.
func (w Noun) After(n int64, c Case) Text {
	english := w.Many
	if n == 1 {
		english = w.One
	}
	if c == Nominative || c == Accusative {
		return Text{english, Plural(n, w.Singular[c], w.Singular[Genitive], w.Plural[Genitive])}
	}
	return Text{english, Plural(n, w.Singular[c], w.Plural[c], w.Plural[c])}
}

// Count returns n with the noun in case c: "из 21 камня", "добавить 1 монету".
func (w Noun) Count(n int64, c Case) Text {
	return T("%d %s", "%d %s", n, w.After(n, c))
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
