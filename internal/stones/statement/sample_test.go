package statement

import (
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

var classSamples = map[string][]string{
	"NUMBER": {"0", "1", "2", "2", "3", "5", "40"}, "DIGITS": {"19", "3"}, "DECIMAL": {"19.1"}, "EXAM-NUMBER": {"20"}, "SIX": {"6"},
	"CONTAINER": {"ящик"}, "INITIAL": {"А."}, "FAMILY": {"Иванов"}, "YEAR": {"2025"}, "DATE": {"1.02.24"}, "VERB": {"лепят"}, "ORDINAL": {"первый", "второй", "второй", "третий"},
	"LETTER": {"x", "y", "ж"}, "VARIABLE": {"S", "S", "K"}, "UNKNOWN": {"фантик"}, "THING": {"камень"},
	"PLAYER": {"Петя", "Ваня"}, "NOMINATIVE": {"Петя", "Ваня"}, "OBLIQUE": {"Пети", "Вани"}, "SURNAME": {""}, "PERSON": {"игрок"}, "SITE": {"стол"},
}

func samplePhrase(rule string, random *rand.Rand) string {
	l := russian()
	var phrase strings.Builder
	for _, piece := range l.grammar.Sample(l.grammar.Rule(rule), random) {
		word := strings.TrimSuffix(l.vocabulary.Pattern(piece.Term), "~")
		if choices := classSamples[word]; choices != nil {
			word = choices[random.IntN(len(choices))]
		}
		if piece.Marks&words.Comma != 0 {
			word = ","
		} else if piece.Marks != 0 {
			word = map[words.Marks]string{words.Dash: "–", words.Colon: ":", words.Break: ";", words.Open: "(", words.Close: ")", words.Square: "["}[piece.Marks]
		}
		phrase.WriteString(word + " ")
	}
	return phrase.String()
}

// Whatever the grammar admits, however senseless, the reader must read or refuse.
func TestRandomSentencesOfTheGrammar(t *testing.T) {
	const (
		opening = "Петя и Ваня играют в игру, первым ходит Петя. "
		ending  = "Игра завершается, когда камней становится не менее 40. "
		asking  = "Найдите наименьшее S, при котором Петя выигрывает первым ходом. "
	)
	games := [][2]string{
		{"За ход можно добавить 1 камень или удвоить кучу. ", "Вначале в куче S камней. "},
		{"Перед ними две кучи. За ход можно добавить 1 камень или удвоить любую кучу. ", "Начальная позиция (5, S). "},
	}
	random := rand.New(rand.NewPCG(1, 2))
	rounds := 30
	if need.Required() {
		rounds = 200
	}
	for range rounds {
		moves, start := games[random.IntN(2)][0], games[random.IntN(2)][1]
		with := func(rule string) string { return samplePhrase(rule, random) + ". " }
		for _, text := range []string{
			opening + with("moves") + with("rounding") + ending + start + asking,
			opening + moves + with("restriction") + ending + start + asking,
			opening + moves + with("example") + with("example-goes-on") + ending + start + asking,
			opening + moves + with("ending") + with("verdict") + start + asking,
			opening + moves + ending + with("verdict") + with("verdict") + start,
			with("players") + with("table") + with("turn") + moves + ending + with("start") + with("bound") + asking,
			opening + moves + ending + start + with("ask") + with("form"),
			opening + moves + ending + start + with("given") + with("ask"),
			opening + moves + with("sentence") + ending + start + asking + with("sentence"),
		} {
			func() {
				defer func() {
					if crash := recover(); crash != nil {
						t.Errorf("%q: %v\n%s", text, crash, debug.Stack())
					}
				}()
				checkInvariants(t, text)
			}()
		}
	}
}
