package web

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/need"
)

// printed returns what solve --json prints.
func printed(t *testing.T, text string) string {
	result, err := examapp.Solve(t.Context(), examapp.TaskRequest{Files: []examapp.File{{Data: []byte(text)}}})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestSolveAnswersAsTheCommandDoes(t *testing.T) {
	s := New(Options{})
	for text, status := range map[string]int{statement: 200, smallRules: 200, mediumRules: 200, "": 422, "move sideways": 422, statement + "\nЗадание 22. Найдите смысл жизни.": 0} {
		if got := post(s, "/api/v1/solve", text); got.Body.String() != printed(t, text) || status != 0 && got.Code != status {
			t.Errorf("%q: status %d, %s", text, got.Code, got.Body)
		}
	}
}

// Real tasks must not only be solved alike, but nearly all without the queue.
func TestTheCorpusIsLightWork(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	s, queued, tasks := busyServer(t), 0, need.Corpus(t)
	for _, task := range tasks {
		if got := post(s, "/api/v1/solve", task.Text); got.Code == 429 {
			queued++
		} else if got.Body.String() != printed(t, task.Text) {
			t.Errorf("%s: %s", task.ID, got.Body)
		}
	}
	if t.Logf("%d of %d tasks need the queue", queued, len(tasks)); queued*50 > len(tasks) {
		t.Error("that is over 2%")
	}
}

func TestOperations(t *testing.T) {
	s := New(Options{})
	expect(t, post(s, "/api/v1/solve?task=2", smallRules+"---\n"+strings.Replace(smallRules, "30", "40", 1)), 200, `"answer":[19]`)
	expect(t, post(s, "/api/v1/solve?task=0", smallRules), 400, "counted from 1")
	expect(t, post(s, "/api/v1/solve?lang=fr", smallRules), 400, "no language")
	expect(t, post(s, "/api/v1/check?answer=14&answer=7+12&answer=_", statement), 200, `"correct":true`, `"correct":false`, `"correct":null`)
	expect(t, post(s, "/api/v1/check?answer=14", statement), 422, `"answer-count"`, "В задаче")
	expect(t, post(s, "/api/v1/check?anwser=14", smallRules), 400, "Did you mean", "answer")
	expect(t, post(s, "/api/v1/check?hint=maybe", smallRules), 400, "true or false")
	expect(t, get(s, "/api/v1/generate?count=2&seed=7&family=two-heaps"), 200, `"seed":"7"`, `"number":2`)
	expect(t, post(s, "/api/v1/generate?seed=7", statement), 200, `"like":`, `"lang":"ru"`)
	expect(t, get(s, "/api/v1/generate?count=501"), 422, "too-many-variants")
	expect(t, get(s, "/api/v1/generate?count=0"), 400, "from 1 to 500")
	expect(t, get(s, "/api/v1/generate?count=two"), 400, "whole number")
}

func TestTheDescriptionIsWhole(t *testing.T) {
	s := New(Options{})
	text := get(s, "/api/v1/openapi.json").Body.String()
	var d description
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		t.Fatal(err)
	}
	for _, o := range s.operations {
		if d.Paths[apiRoot+o.Path][strings.ToLower(o.method())].Summary == "" {
			t.Errorf("%s is not described", o.Path)
		}
	}
	for _, reference := range regexp.MustCompile(`#/components/schemas/([^"]*)`).FindAllStringSubmatch(text, -1) {
		if d.Components.Schemas[reference[1]] == nil {
			t.Errorf("there is no schema %s", reference[1])
		}
	}
	question := d.Components.Schemas["SolvedQuestion"].Properties
	if question["answer"].Items.Type != "integer" || question["Game"] != nil {
		t.Errorf("a question is described as %v", question)
	}
}

func BenchmarkSolve(b *testing.B) {
	s := New(Options{})
	b.ReportAllocs()
	for b.Loop() {
		if got := post(s, "/api/v1/solve", statement); got.Code != 200 {
			b.Fatal(got.Body)
		}
	}
}
