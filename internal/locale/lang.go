// Package locale speaks Russian and English: it chooses the language, pairs
// each message with its translation, and knows plurals and cases.
//
// A message stands where it is used, in both languages at once, so that neither
// can be forgotten or drift from the other.
package locale

import (
	"fmt"
	"strings"
)

// A Lang is a language of the product. The zero value means "not chosen", and
// reads as English.
type Lang string

// The languages.
const (
	EN Lang = "en"
	RU Lang = "ru"
)

// Parse reads a language tag such as "ru", "ru_RU.UTF-8" or "en-GB".
func Parse(tag string) (Lang, bool) {
	tag = strings.ToLower(strings.TrimSpace(tag))
	if end := strings.IndexAny(tag, "_-.@"); end >= 0 {
		tag = tag[:end]
	}
	if lang := Lang(tag); lang == EN || lang == RU {
		return lang, true
	}
	return "", false
}

// Or returns l, or fallback if no language was chosen.
func (l Lang) Or(fallback Lang) Lang {
	if l == "" {
		return fallback
	}
	return l
}

// T formats the English or the Russian message, as fmt.Sprintf does. An
// argument that is a Text is put in the same language. A message with no
// arguments is returned as it stands.
func (l Lang) T(en, ru string, args ...any) string {
	format := Text{en, ru}.In(l)
	if len(args) == 0 {
		return format
	}
	local := make([]any, len(args))
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			arg = text.In(l)
		}
		local[i] = arg
	}
	return fmt.Sprintf(format, local...)
}

// A Text is a message in both languages, for code that runs before the
// language is known.
type Text struct{ En, Ru string }

// T formats a message in both languages; see Lang.T.
func T(en, ru string, args ...any) Text {
	return Text{EN.T(en, ru, args...), RU.T(en, ru, args...)}
}

// In returns the message in the given language.
func (t Text) In(l Lang) string {
	if l == RU {
		return t.Ru
	}
	return t.En
}

// And joins items as a sentence does: "a, b and c".
func (l Lang) And(items []string) string { return enumerate(items, l.T(" and ", " и ")) }

// Either joins alternatives as a sentence does: "a, b or c".
func (l Lang) Either(items []string) string { return enumerate(items, l.T(" or ", " или ")) }

func enumerate(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}
