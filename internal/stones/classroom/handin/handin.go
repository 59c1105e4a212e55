// Package handin writes the line of text by which a student hands answers in, and
// finds such lines in a chat.
//
//	Strateg-3 Анна Белова: 20; 19 33; ? [K7F2QX9M]
//
// The line holds the variant, the name, the answers and a code. It has no sign that
// a messenger turns into markup or a smiley. The code's first three letters are the
// stamp of the sheet, which tells this homework from last week's. The other five are a
// checksum of all the rest, so a line that was cut or retyped wrongly is never marked.
// Anyone with Strateg can compute it: it guards against accidents, not against forgery.
//
// Lines are kept in chats, so their form and their checksum must never change.
package handin

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/stones/classroom/roster"
)

// What stands in a line for an answer that is not numbers.
const (
	Blank = "?"
	None  = "none" // no value fits
)

const (
	stampLength    = 3
	checksumLength = 5
)

// A Line is one student's answers.
type Line struct {
	Variant int
	Name    string
	Answers []string // each is numbers with spaces between them, Blank or None
	Stamp   string
}

// Stamp returns the stamp of a variant's sheet. It comes from the right answers,
// which any form of the key has, and which stay the same in every release.
func Stamp(variant int, answers [][]int64) string {
	return digest(fmt.Sprint(variant, answers), stampLength)
}

// IsStamp reports whether a text has the form of a stamp.
func IsStamp(text string) bool {
	return len(text) == stampLength && strings.Trim(text, codeLetters) == ""
}

// codeLetters leave out I, L, O and U, which are easily misread.
const codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

func digest(text string, length int) string {
	sum := sha256.Sum256([]byte(text))
	code := make([]byte, length)
	for i := range code {
		code[i] = codeLetters[int(sum[i])%len(codeLetters)]
	}
	return string(code)
}

// checksum covers the words of the name and not its signs, which a messenger may change.
func (l Line) checksum() string {
	name := strings.Join(roster.Words(l.Name), " ")
	text := fmt.Sprintf("%d|%s|%s|%s", l.Variant, name, strings.Join(l.Answers, ";"), l.Stamp)
	return digest(text, checksumLength)
}

// String returns the line as the student sends it.
func (l Line) String() string {
	return fmt.Sprintf("Strateg-%d %s: %s [%s%s]",
		l.Variant, plainName(l.Name), strings.Join(l.Answers, "; "), l.Stamp, l.checksum())
}

// plainName drops the signs that have a meaning in a line or in a messenger.
func plainName(name string) string {
	isOther := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-.'", r)
	}
	return strings.Join(strings.FieldsFunc(name, isOther), " ")
}
