package examapp

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
)

// FuzzCommandsOnRules runs every command on any rules that parse. Each must give
// a result that can be shown, or an error worded for a user, and check must
// accept what solve answers.
func FuzzCommandsOnRules(f *testing.F) {
	for _, name := range []string{"rules/testdata/sample.rules", "solve/testdata/examples.rules"} {
		text, err := os.ReadFile("../../stones/" + name)
		if err != nil {
			f.Fatal(err)
		}
		for example := range strings.SplitSeq(string(text), rules.Separator) {
			game, questions, _ := strings.Cut(example, "\nask ")
			for i, question := range strings.Split(questions, "\nask ") {
				if i%3 == 0 {
					f.Add(game+"\nask "+question, i%2 == 0)
				}
			}
			f.Add(game, true)
		}
	}
	f.Fuzz(func(t *testing.T, text string, russian bool) {
		ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
		defer cancel()
		request := TaskRequest{Files: []File{{Data: []byte(text)}}, Lang: locale.EN, Meter: meter.New(t.Context(), meter.Limits{Memory: 1 << 20, Search: 50_000})}
		if russian {
			request.Lang = locale.RU
		}
		task, err := ReadTask(ctx, request)
		if err != nil || task.Statement {
			return
		}
		show := func(result interface{ Document() doc.Document }, err error) {
			t.Helper()
			if err != nil {
				if fault.From(err).Code == "failed" {
					t.Fatalf("an error is not worded: %v", err)
				}
				return
			}
			var page strings.Builder
			if err := doc.Render(&page, result.Document(), doc.Text, doc.Options{}); err != nil || strings.Contains(page.String(), "%!") && !strings.Contains(text, "%!") {
				t.Fatalf("%v in:\n%s", err, &page)
			}
			if err := json.NewEncoder(io.Discard).Encode(result); err != nil {
				t.Fatal(err)
			}
		}
		solved := SolveTask(ctx, task)
		show(&SolveResult{Tasks: []*SolvedTask{solved}}, nil)
		show(Explain(ctx, ExplainRequest{Task: task}))
		show(Tree(ctx, TreeRequest{Task: task}))
		show(Map(ctx, MapRequest{Task: task}))
		show(Check(ctx, CheckRequest{Task: task, Answers: slices.Repeat([]string{"7"}, len(solved.Questions))}))
		if _, err := Program(ctx, ProgramRequest{Task: task}); err != nil {
			show(nil, err)
		}
		if game, err := Play(ctx, PlayRequest{Task: task, Side: "second"}); err != nil {
			show(nil, err)
		} else {
			show(game.Review(ctx))
		}

		var answers []string
		for _, q := range solved.Questions {
			answer := "_"
			if len(q.Answer) > 0 && len(q.Answer) < 10 {
				typed, _ := json.Marshal(q.Answer)
				answer = strings.ReplaceAll(strings.Trim(string(typed), "[]"), ",", "; ")
			}
			answers = append(answers, answer)
		}
		if checked, err := Check(ctx, CheckRequest{Task: task, Answers: answers}); err == nil {
			for i, q := range checked.Questions {
				if q.Correct != nil && !*q.Correct {
					t.Fatalf("check rejects the answer %s", answers[i])
				}
			}
		}
	})
}
