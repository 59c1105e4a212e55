package solve

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
)

// TestExamples solves testdata/examples.rules, where each question's comment is
// its answer or its error.
func TestExamples(t *testing.T) {
	text, err := os.ReadFile("testdata/examples.rules")
	if err != nil {
		t.Fatal(err)
	}
	for example := range strings.SplitSeq(string(text), rules.Separator) {
		task := rulestest.Parse(t, example)
		for i := range task.Questions {
			q := &task.Questions[i]
			line, _, _ := strings.Cut(example[q.Span.Start:], "\n")
			_, want, _ := strings.Cut(line, "# ")
			answer, err := New(meter.New(t.Context(), meter.Limits{Memory: 16 << 20, Search: 5_000_000}), task.Game(q)).Answer(q)
			got := fmt.Sprint(answer.Form)
			if err != nil {
				got = err.Error()
			}
			if got != want {
				t.Errorf("%s\ngot %s", line, got)
			}
		}
	}
}

func twoHeaps(t testing.TB, first, threshold int, questions string) *rules.Task {
	return rulestest.Parse(t, fmt.Sprintf("start a = %d, b = S\nS in 1..%d\nmove +1\nmove *2\nend a + b >= %[2]d\n%s", first, threshold, questions))
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	task := twoHeaps(t, 1, 10000, "ask count S where first wins")
	if _, err := New(meter.Default(ctx), task.Game(nil)).Answer(&task.Questions[0]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func benchmark(b *testing.B, task *rules.Task) {
	b.ReportAllocs()
	for b.Loop() {
		solver := New(meter.Default(b.Context()), task.Game(nil))
		for i := range task.Questions {
			if _, err := solver.Answer(&task.Questions[i]); err != nil {
				b.Fatal(err)
			}
		}
	}
}

const usualQuestions = `ask all S where second wins by 1
ask all S where first wins by 2 and not first wins by 1
ask all S where second wins by 2 and not second wins by 1`

func BenchmarkUsualTask(b *testing.B) { benchmark(b, twoHeaps(b, 7, 77, usualQuestions)) }
func BenchmarkLookAhead(b *testing.B) { benchmark(b, twoHeaps(b, 7, 20001, usualQuestions)) }
func BenchmarkWholeGame(b *testing.B) {
	benchmark(b, twoHeaps(b, 1, 10000, "ask count S where first wins"))
}
