package examapp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
)

// extremeRules draws rules that parse, with numbers up to the ends of 64 bits.
// Each N in a line stands for such a number, and each M for one of either sign.
func extremeRules(t *rapid.T) string {
	pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "") }
	lines := []string{
		pick("start a = S", "var a = S", "start a = S, b = N", "start b = N, a = S * N", "var a = M - S, b = M", "start a = N\nend a == S", "start a = S, b = K\nK in 0..N"),
		pick("S in 1..N", "S in -N..N", "S in M..", "S in 2**63 - 30..2**63 - 2", "S in -2**62 * 2 + 2..-2**62 * 2 + 30", "S = M"),
		pick("end a >= M", "end a <= M", "end a == M", "end a * a > N", "end a % N == 0", "end abs(a) >= N", "end a + a >= M"),
		pick("", "", "", "lose a > M", "lose", "never repeat own", "keep a <= N", "given S % N != 1", "pass once each"),
	}
	moves := []string{"move a = a + M", "move a = a * M", "move a = a // N", "move a = M - a", "move a = a + k for k in 1..3", "move a = a * a once"}
	if strings.HasPrefix(lines[0], "start") {
		moves = append(moves, "move +N", "move -N", "move *N", "move //N up", "move +1..N", "move -1..x // N", "move -N if x % N == 0")
	}
	for range rapid.IntRange(1, 3).Draw(t, "moves") {
		lines = append(lines, pick(moves...))
	}
	if ask := pick("min S", "max S", "all S", "count S", "sum S", "product S", "any 2 S", "min and max S", "max S * N", ""); ask != "" {
		lines = append(lines, "ask "+ask+" where "+pick("first wins by 1", "second wins by 1 after blunder", "first wins by 2 and not first wins by 1",
			"second wins by 2", "second wins", "draw", "first wins by 40", "every move (some move (a > M))"))
	}
	var text strings.Builder
	for _, letter := range strings.Join(lines, "\n") {
		if letter != 'N' && letter != 'M' {
			text.WriteRune(letter)
			continue
		}
		if letter == 'M' {
			text.WriteString(pick("", "", "-"))
		}
		text.WriteString(pick("1", "2", "3", "30", "9223372036854775806", "4611686018427387904", "4611686018427387903", "3037000500", "2147483648", "300"))
	}
	return text.String()
}

type documented interface{ Document() doc.Document }

// useCases returns all that can be asked about one task.
func useCases(ctx context.Context, answer string) map[string]func(*examapp.Task) (documented, error) {
	return map[string]func(*examapp.Task) (documented, error){
		"solve": func(t *examapp.Task) (documented, error) {
			return &examapp.SolveResult{Tasks: []*examapp.SolvedTask{examapp.SolveTask(ctx, t)}}, nil
		},
		"explain": func(t *examapp.Task) (documented, error) {
			return examapp.Explain(ctx, examapp.ExplainRequest{Task: t, Lesson: true})
		},
		"tree": func(t *examapp.Task) (documented, error) { return examapp.Tree(ctx, examapp.TreeRequest{Task: t}) },
		"map":  func(t *examapp.Task) (documented, error) { return examapp.Map(ctx, examapp.MapRequest{Task: t}) },
		"check": func(t *examapp.Task) (documented, error) {
			return examapp.Check(ctx, examapp.CheckRequest{Task: t, Answers: []string{answer}})
		},
		"hint": func(t *examapp.Task) (documented, error) {
			return examapp.Check(ctx, examapp.CheckRequest{Task: t, Hint: true})
		},
		"program": func(t *examapp.Task) (documented, error) {
			return examapp.Program(ctx, examapp.ProgramRequest{Task: t})
		},
		"similar": func(t *examapp.Task) (documented, error) {
			return classapp.Similar(ctx, classapp.SimilarRequest{Task: t})
		},
		"play": func(t *examapp.Task) (documented, error) {
			game, err := examapp.Play(ctx, examapp.PlayRequest{Task: t, Side: "second"})
			if err != nil {
				return nil, err
			}
			game.News()
			return game.Review(ctx)
		},
	}
}

func TestExtremeNumbersGetAResultOrAWordedError(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		text := extremeRules(t)
		answer := rapid.SampledFrom([]string{"3", "-7", "9223372036854775806", "1 4611686018427387904"}).Draw(t, "answer")
		lang := rapid.SampledFrom([]locale.Lang{locale.EN, locale.RU}).Draw(t, "language")
		t.Log("\n" + text)
		for name, use := range useCases(ctx, answer) {
			task, err := examapp.ReadTask(ctx, examapp.TaskRequest{Files: []examapp.File{{Data: []byte(text)}}, Lang: lang, Meter: meter.New(t.Context(), meter.Limits{Memory: 1 << 20, Search: 20_000})})
			var result documented
			if err == nil {
				task.AllowLittleWork()
				result, err = use(task)
			}
			shown := fmt.Sprint(err)
			if err == nil {
				object, err := json.Marshal(result)
				if shown = string(object) + result.Document().String(); err != nil || doc.Render(io.Discard, result.Document(), doc.HTML, doc.Options{}) != nil {
					t.Fatalf("%s cannot be shown: %v", name, err)
				}
			}
			if err != nil && fault.From(err).Code == "failed" || strings.Contains(shown, `"failed"`) || strings.Contains(shown, "%!") {
				t.Fatalf("%s is not worded: %s", name, shown)
			}
		}
	})
}
