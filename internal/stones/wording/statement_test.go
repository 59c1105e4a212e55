package wording

import (
	"os"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
)

// Each example is rules and, after ">", phrases that one of its two statements must have.
func TestExamples(t *testing.T) {
	text, err := os.ReadFile("testdata/examples.txt")
	if err != nil {
		t.Fatal(err)
	}
	for example := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n\n") {
		parts := strings.Split(example, "\n> ")
		var got string
		for _, lang := range []locale.Lang{locale.RU, locale.EN} {
			statement, err := Write(rulestest.Parse(t, parts[0]), lang)
			if got += statement.String(); err != nil {
				got += fault.From(err).Text.In(lang)
			}
		}
		for _, phrase := range parts[1:] {
			if !strings.Contains(got, phrase) {
				t.Errorf("%q is not in:\n%s", phrase, got)
			}
		}
	}
}
