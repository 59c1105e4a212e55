package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
)

// Skip stands for the answer to a question that is not to be marked.
const Skip = "_"

// MaxAnswerSize is the most bytes in a typed answer.
const MaxAnswerSize = 64 << 10

// Skipped reports whether text is Skip or blank.
func Skipped(text string) bool {
	text = strings.TrimSpace(tidy(text))
	return text == Skip || text == ""
}

var answerTokens = sync.OnceValue(func() *regexp.Regexp {
	// A number is taken with all that sticks to it, so that 7.5 or 7-13 is refused whole.
	return regexp.MustCompile(`\pL[\pL\d_]*\s*[=:]|-?\d(?:[-.]*[\pN\p{Latin}])*|и\b|\pL[\pL\d]*|\S`)
})

// Parse reads an answer as people type it: "7 13", "7,13", "13; 7", "7 и 13",
// "(7, 13)", "S = 7" or "Ответ: 7.". The words "none" and "нет" say that no value
// fits, and give no numbers. Whatever could mean two things, such as "7-13" or
// "7.13", is refused.
func Parse(text string) ([]int64, error) {
	if len(text) > MaxAnswerSize {
		return nil, fault.New("bad-answer", "The answer is longer than %d KB.", "Ответ длиннее %d КБ.", MaxAnswerSize>>10)
	}
	clean := strings.TrimRight(strings.TrimSpace(tidy(text)), ".!")
	numbers := []int64{}
	if slices.Contains([]string{"none", "no", "нет", "нет решений", "нет таких", "таких нет", "∅"}, clean) {
		return numbers, nil
	}
	for _, token := range answerTokens().FindAllString(clean, -1) {
		digits := strings.TrimPrefix(token, "-")
		switch {
		case isFiller(token):
		case digits == "" || strings.Trim(digits, "0123456789") != "":
			return nil, fault.New("bad-answer", "“%s” is not a whole number. Type the numbers with spaces between them, as in “100 200 300”.",
				"«%s» — не целое число. Запишите числа через пробел, например «100 200 300».", fault.Quote(token))
		default:
			number, err := strconv.ParseInt(token, 10, 64)
			if err != nil {
				return nil, fault.New("bad-answer", "The number %s is too large.", "Число %s слишком велико.", fault.Quote(token))
			}
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == 0 {
		return nil, fault.New("bad-answer", "The answer “%s” has no number. If no value fits, type “none”.",
			"В ответе «%s» нет чисел. Если ни одно значение не подходит, напишите «нет».", fault.Quote(text))
	}
	return numbers, nil
}

// isFiller reports whether a token only parts, encloses or names the numbers.
func isFiller(token string) bool {
	if utf8.RuneCountInString(token) == 1 {
		return strings.Contains(`,;()[]{}"'«»“”&|и`, token)
	}
	isLabel := strings.HasSuffix(token, "=") || strings.HasSuffix(token, ":")
	return isLabel || slices.Contains([]string{"and", "ответ", "answer"}, token)
}

// tidy brings what keyboards and editors substitute back to plain lower-case signs.
func tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case '！' <= r && r <= '～':
			r += '!' - '！'
		}
		return unicode.ToLower(r)
	}, text)
}
