package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Read is Parse for an answer to this question. Who wins may be given by name,
// and numbers that are to be written together are cut apart.
func (k *Key) Read(text string) ([]int64, error) {
	if len(text) > MaxAnswerSize {
		return Parse(text)
	}
	if k.Question.Pick == rules.Winner {
		text = k.numberPlayers(text)
	}
	if k.Question.Joined && IsAllDigits(text) {
		text = k.cutApart(strings.TrimSpace(tidy(text)))
	}
	return Parse(text)
}

// IsAllDigits reports whether an answer is one run of digits.
func IsAllDigits(text string) bool {
	text = strings.TrimSpace(tidy(text))
	return text != "" && strings.Trim(text, "0123456789") == ""
}

var wordsOfAnswer = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL+`) })

// numberPlayers puts 1, 2 or 0 in place of the words for the players and for a draw.
func (k *Key) numberPlayers(text string) string {
	meanings := [][]string{
		{"draw", "ничья", "никто"},
		{"first", "первый", "первая"},
		{"second", "второй", "вторая"},
	}
	for _, side := range []rules.Side{rules.First, rules.Second} {
		for _, lang := range []locale.Lang{locale.EN, locale.RU} {
			meanings[side+1] = append(meanings[side+1], strings.ToLower(k.speaker(lang).Who(side)))
		}
	}
	filler := []string{"player", "wins", "игрок", "выиграет", "выигрывает", "победит", "побеждает"}
	return wordsOfAnswer().ReplaceAllStringFunc(tidy(text), func(word string) string {
		for number, words := range meanings {
			if slices.Contains(words, word) {
				return strconv.Itoa(number)
			}
		}
		if slices.Contains(filler, word) {
			return ""
		}
		return word
	})
}

// cutApart puts spaces into a run of digits: where the right answer has its
// numbers' ends if the lengths agree, and else at the width of its first number.
func (k *Key) cutApart(run string) string {
	form := k.Answer.Form
	if len(form) == 0 {
		return run
	}
	if run == digits(k.backwards()) {
		return wording.Numbers(k.backwards(), " ")
	}
	var pieces []string
	if len(run) == len(digits(form)) {
		for i := range form {
			width := len(digits(form[i : i+1]))
			pieces = append(pieces, run[:width])
			run = run[width:]
		}
		return strings.Join(pieces, " ")
	}
	for piece := range slices.Chunk([]byte(run), len(digits(form[:1]))) {
		pieces = append(pieces, string(piece))
	}
	return strings.Join(pieces, " ")
}
