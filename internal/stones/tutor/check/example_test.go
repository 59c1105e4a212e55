package check

import (
	"os"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/solve"
)

func explanation(r *Refutation, lang locale.Lang) string {
	var lines []string
	for _, passage := range r.Explain(lang) {
		lines = append(append(lines, passage.Text), passage.Lines...)
	}
	return strings.Join(lines, "\n")
}

func TestExamples(t *testing.T) {
	data, err := os.ReadFile("testdata/mistakes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n\n")[1:] {
		var (
			text    string
			answers []string
		)
		for line := range strings.Lines(example) {
			if strings.Contains(line, " -> ") {
				answers = append(answers, strings.TrimSpace(line))
			} else {
				text += line
			}
		}
		task := rulestest.Parse(t, text)
		q := &task.Questions[0]
		key, err := NewKey(solve.New(meter.Default(t.Context()), task.Game(q)), q)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range answers {
			answer, want, _ := strings.Cut(line, " -> ")
			want, words, _ := strings.Cut(want, " | ")
			given, err := key.Read(answer)
			if err != nil {
				t.Fatal(err)
			}
			mark, err := key.Mark(given)
			if err != nil {
				t.Fatal(err)
			}
			got, said := verdict(mark), ""
			if !mark.Correct {
				said = explanation(mark.Refutation, locale.EN)
			}
			if got != want || !strings.Contains(strings.ToLower(said), strings.ToLower(words)) {
				t.Errorf("%s%s\ngot %s, for the answer %v:\n%s", text, line, got, key.Answer.Form, said)
			}
		}
	}
}

func verdict(mark Mark) string {
	var words []string
	if mark.Correct {
		words = append(words, "right")
	} else if mark.Reading != nil {
		words = append(words, "other")
	}
	for _, mistake := range mark.Mistakes {
		words = append(words, string(mistake.Code))
	}
	if words == nil {
		return "-"
	}
	return strings.Join(words, " ")
}
