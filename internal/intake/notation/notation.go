// Package notation writes in plain text what documents show by typography:
// signs from symbol fonts, raised and lowered text, fractions, and task numbers.
package notation

import (
	"slices"
	"strings"
	"unicode"
)

// What stands in a sentence for a part that has no text, so that the sentence
// is refused rather than read without it.
const (
	Formula = "[формула]"
	Picture = "[рисунок]"
)

// The Symbol font from code 0x20 and from code 0xA0.
const (
	symbolLow  = " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
	symbolHigh = "€ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑⎛⎜⎝⌈⎢⌊⎧⎨⎩⎪ 〉∫⌠⎮⌡⎞⎟⎠⌉⎥⌋⎫⎬⎭"
)

// InFont returns what text shows in the named font. Symbol fonts reuse the
// codes of ordinary letters, or those codes plus 0xF000; for the latter, a font
// that is not named is taken to be Symbol.
func InFont(text, font string) string {
	font = strings.ToLower(strings.Trim(font, `"' `))
	return strings.Map(func(letter rune) rune {
		private := letter >= 0xF020 && letter <= 0xF0FF
		code := int(letter & 0xFF)
		switch {
		case letter <= ' ', letter == '\u00a0', letter > 0xFF && !private:
			return letter
		case strings.Contains(font, "dings"):
			return '•'
		case font != "symbol" && !private:
			return letter
		case code < 0x7F:
			return []rune(symbolLow)[code-0x20]
		case code >= 0xA0 && code < 0xFF:
			return []rune(symbolHigh)[code-0xA0]
		}
		return unicode.ReplacementChar
	}, text)
}

// Underlined returns the sign that is typed by underlining another, as ≤ is by
// underlining <. Any other letter stays as it is.
func Underlined(sign rune) rune {
	switch sign {
	case '<', 0xF03C:
		return '≤'
	case '>', 0xF03E:
		return '≥'
	case '+':
		return '±'
	}
	return sign
}

// A Level is where text stands against the line.
type Level int

// The levels.
const (
	OnLine Level = iota
	Raised
	Lowered
)

// Write returns text at this level, as in 10^6 and S_1, so that its digits never
// join those before it. Punctuation and the endings of ordinals stay as they are.
func (l Level) Write(text string) string {
	core := strings.Trim(text, " \u00a0.,;")
	if l == OnLine || !strings.ContainsFunc(core, isMathematical) {
		return text
	}
	mark := "^"
	if l == Lowered {
		mark = "_"
	}
	return strings.Replace(text, core, mark+Group(core), 1)
}

func isMathematical(letter rune) bool {
	return unicode.IsDigit(letter) || unicode.Is(unicode.Latin, letter)
}

// Group puts an operand in brackets unless it is one number or name.
func Group(operand string) string {
	operand = strings.TrimSpace(operand)
	if strings.ContainsFunc(operand, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return "(" + operand + ")"
	}
	return operand
}

// Fraction writes a fraction on one line.
func Fraction(above, below string) string { return " " + Group(above) + "/" + Group(below) }

// IsTaskNumber reports whether text is a bare number such as 19 or 19–21.
func IsTaskNumber(text string) bool {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return r == '-' || r == '–' })
	for _, number := range numbers {
		if len(number) > 4 || strings.Trim(number, "0123456789") != "" {
			return false
		}
	}
	isSingle := len(numbers) == 1 && numbers[0] == text
	return isSingle || len(numbers) == 2
}

// IsVariantHeading reports whether text is a heading such as «Вариант 2» or «II вариант».
func IsVariantHeading(text string) bool {
	words := strings.Fields(strings.ToLower(text))
	isVariant := func(word string) bool { return strings.HasPrefix(word, "вариант") }
	return len(words) <= 4 && slices.ContainsFunc(words, isVariant)
}

// IsAnswerBlank reports whether a line is only the place for an answer.
func IsAnswerBlank(line string) bool {
	rest := strings.Trim(line, "_.…:|[]☐□ ")
	if rest == "" {
		return strings.Contains(line, "___")
	}
	return strings.EqualFold(rest, "ответ") && strings.Contains(line, ":")
}
