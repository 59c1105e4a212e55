package param_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

type request struct {
	Count   int
	Side    string
	Answers []string
	Hint    bool
	Save    string
}

func (r *request) Declare() param.List {
	help := locale.T("some help", "справка")
	return param.List{
		param.Int(&r.Count, "count", 10, help).Check(func() error {
			if r.Count < 1 {
				return param.Usage("Too few.", "Слишком мало.")
			}
			return nil
		}),
		param.Choice(&r.Side, "side", "first", []string{"first", "second"}, help),
		param.Texts(&r.Answers, "answer", help),
		param.Switch(&r.Hint, "hint", help),
		param.Text(&r.Save, "save", "", help).NoQuery(),
	}
}

func TestQueriesAreReadOrRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "{10 first [] false }",
		"count=+&side=":              "{10 first [] false }",
		"count=010&side=second":      "{10 second [] false }",
		"count=1_000&hint=on":        "{1000 first [] true }",
		"answer=1&answer=&answer=3":  "{10 first [1  3] false }",
		"count=0":                    "Too few.",
		"count=two":                  "“count” cannot be “two”. It takes a whole number",
		"count=99999999999999999999": "whole number of a sensible size",
		"side=third":                 "Choose first or second.",
		"hint=maybe":                 "true or false",
		"cuont=3":                    "no parameter “cuont”. Did you mean",
		"count=1&count=2":            "more than once",
		"save=game.json":             "no parameter “save”",
	} {
		query, err := url.ParseQuery(text)
		if err != nil {
			t.Fatal(err)
		}
		var r request
		list := r.Declare()
		err = list.Vet(query)
		if err == nil {
			err = list.Read(query)
		}
		got := fmt.Sprint(r)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
