package words

import (
	"fmt"
	"strings"
	"testing"
)

func testVocabulary() *Vocabulary {
	v := NewVocabulary()
	for word := range strings.FieldsSeq("куча~ камень~ ход~ добавить~ выиграть~ следующий~ четный~ нечетный~ в или то есть а ≤ < × - +") {
		v.Add(word)
	}
	return v
}

// shown writes sentences as their words, with numbers as values, items as [n], and
// unknown words with a question mark.
func shown(v *Vocabulary, text string) string {
	var all []string
	for sentence := range v.Sentences(text) {
		v.Respell(sentence, func(t Token) bool { return t.Has(Unknown) })
		for _, t := range sentence {
			if t.Item != 0 {
				all = append(all, fmt.Sprintf("[%d]", t.Item))
			}
			switch {
			case t.Has(Number):
				all = append(all, fmt.Sprint(t.Value))
			case t.Has(Ordinal):
				all = append(all, fmt.Sprint(t.Value, "th"))
			case t.Has(Variable):
				all = append(all, string(rune(t.Letter)))
			case t.Meant != "":
				all = append(all, t.Meant+"!")
			case t.Has(Unknown):
				all = append(all, t.Text+"?")
			default:
				all = append(all, t.Text)
			}
		}
		all = append(all, ".")
	}
	return strings.Join(all, " ")
}

func TestSentences(t *testing.T) {
	v := testVocabulary()
	for text, want := range map[string]string{
		"ДОБАВИТЬ в кyчy чётный":         "добавить в кучу четный .",
		"вкучуодиниличетырекамня":        "в кучу 1 или 4 камня .",
		"в кучеSкамней":                  "в куче S камней .",
		"выиг-\r\nрать выиг\u00adрать":   "выиграть выиграть .",
		"**до**бавить _два_ `камня`":     "добавить 2 камня .",
		`$1 \le 𝑆 ⩽ 29$, К &lt; 1 000`:   "1 ≤ S ≤ 29 K < 1000 .",
		"сто двадцать пять, два три":     "125 2 3 .",
		"2-м ходом, в 3-х кучах":         "2th ходом в 3 кучах .",
		"ход, т. е. ход.Ход":             "ход то есть ход . ход .",
		"а) ход; б) ход (1, 2)":          "[1] ход [2] ход 1 2 .",
		"ход: 1. куча. 2. куча в 3. Ход": "ход [1] куча . [2] куча в 3 . ход .",
		"+1, *2, -3, 1-3":                "+ 1 × 2 - 3 1 3 .",
		"2^7, 10^(3), 2⁷, 67¹, 67², 2^x": "128 1000 128 67 67 ² 2 ^ X .",
		"от –5, (–5), S ≥ – 5, ход –5":   "от? - 5 - 5 S ≥ - 5 ход 5 .",
		"*2 камня*":                      "2 камня .",
		"слудеющие добваить":             "следующие! добавить! .",
		"ечетный Вова девядь":            "ечетный? вова? девядь? .",
	} {
		if got := shown(v, text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestLemma(t *testing.T) {
	v := testVocabulary()
	for word, want := range map[string]string{"камнями": "камень", "добавивший": "добавить", "чётным": "четный", "кучев": ""} {
		if got, _ := v.Lemma(word); got != want {
			t.Errorf("Lemma(%q) = %q, want %q", word, got, want)
		}
	}
}

func FuzzSentences(f *testing.F) {
	f.Add("а) до-\nбавить **вкучу** 1 000 $\\le$ камней, т.е. <b>2-м</b> ходом.")
	v := testVocabulary()
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for sentence := range v.Sentences(text) {
			v.Respell(sentence, func(t Token) bool { return t.Has(Unknown) })
			for _, token := range sentence {
				if token.Span.Start < end || token.Span.End <= token.Span.Start || token.Span.End > len(text) {
					t.Fatalf("%q has the span %v after %d", token.Text, token.Span, end)
				}
				end = token.Span.End
			}
		}
	})
}
