package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/wording"
)

func TestParse(t *testing.T) {
	for want, texts := range map[string][]string{
		"7 13": {"7 13", "7,13", "7, 13", " 7;13 ", "7\t13\n", "7\u00a013", "7 и 13", "7и13", "7 and 13", "(7, 13)", "{7; 13}", "«7 13»",
			"S = 7, S = 13", "S1=7 S2=13", "Ответ: 7, 13.", "ответ 7 13", "７，１３", "\ufeff7 13", "07 013"},
		"13 7": {"13; 7"},
		"-3 4": {"-3 4", "−3, 4", "(–3;4)"},
		"":     {"none", "Нет.", "∅"},
	} {
		for _, text := range texts {
			if got, err := Parse(text); err != nil || got == nil || wording.Numbers(got, " ") != want {
				t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"", ",", "7.13", "14.0", "7-13", "7 - 13", "7–13", "7 -13x", "7..13", "1e3", "1O", "seven", "не 7", "7 или 13", ">7",
		"7+6", "7²", ".5", "7/13", "19. 14", "19: 14", "99999999999999999999", strings.Repeat("1 ", MaxAnswerSize)} {
		if got, err := Parse(text); err == nil || fault.From(err).Code != "bad-answer" {
			t.Errorf("Parse(%.20q) = %v, %v; want a refusal", text, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"7 13", "Ответ: (7; -13).", "нет", "7.13", "S=１"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		numbers, err := Parse(text)
		if err != nil {
			if fault.From(err).Code != "bad-answer" {
				t.Fatalf("%q: %v", text, err)
			}
			return
		}
		if Skipped(text) {
			t.Fatalf("%q is both skipped and an answer", text)
		}
		if again, err := Parse(wording.Numbers(numbers, " ")); len(numbers) > 0 && (err != nil || !slices.Equal(again, numbers)) {
			t.Fatalf("%q gives %v, which reads back as %v, %v", text, numbers, again, err)
		}
	})
}
