package document

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/intake/notation"
)

// fieldText returns what a field of Word shows, if that comes from its
// instruction and is not stored as its result. Such a field is a sign, as in
// SYMBOL 179 \f "Symbol", or a formula.
func fieldText(instruction, font string) (text string, ok bool) {
	words := strings.Fields(instruction)
	if len(words) < 2 {
		return "", false
	}
	switch strings.ToUpper(words[0]) {
	case "EQ":
		return notation.Formula, true
	case "SYMBOL":
		_, rest, named := strings.Cut(instruction, `\f`)
		if named {
			font, _, _ = strings.Cut(rest, `\`)
		}
		return symbolText(words[1], font), true
	}
	return "", false
}

// symbolText returns the sign that a font has at a code, which is a decimal or a
// hexadecimal number.
func symbolText(code, font string) string {
	base := 10
	digits, isHexadecimal := strings.CutPrefix(strings.ToLower(code), "0x")
	if isHexadecimal {
		base = 16
	}
	number, err := strconv.ParseInt(digits, base, 32)
	if err != nil || !utf8.ValidRune(rune(number)) {
		return notation.Formula
	}
	return notation.InFont(string(rune(number)), font)
}

// writeField writes a field that shows its instruction, and reports whether it
// is one. Its stored result must then be left out.
func (w *writer) writeField(instruction string, l look) bool {
	text, ok := fieldText(instruction, l.font)
	l.font = "" // the font has been applied
	w.write(text, l)
	return ok
}
