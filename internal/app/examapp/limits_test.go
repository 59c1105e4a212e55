package examapp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/meter"
)

const smallGame = "start a = S\nS in 1..28\nmove +1\nmove *2\nend a >= 29\n"

func errorCodes(tasks ...*SolvedTask) (codes []string) {
	for _, task := range tasks {
		for _, report := range task.Errors() {
			codes = append(codes, report.Code)
		}
	}
	return codes
}

func TestLimitsOfRules(t *testing.T) {
	sum := func(name string, n int) string { return name + strings.Repeat(" + "+name, n-1) }
	ask := "ask min S where first wins by 1\n"
	for name, c := range map[string]struct{ inside, past, code string }{
		"moves":           {strings.Repeat("move +2\n", 98), strings.Repeat("move +2\n", 99), "too-long"},
		"lines":           {strings.Repeat("keep a > 0\n", 494), strings.Repeat("keep a > 0\n", 495), "too-long"},
		"words":           {"keep " + sum("a", 199) + " > 0\n", "keep -" + sum("a", 199) + " > 0\n", "too-long"},
		"words of a file": {"", strings.Repeat("keep "+sum("a", 199)+" > 0\n---\n", 2501), "too-long"},
		"by":              {"ask min S where first wins by 5000\n", "ask min S where first wins by 5001\n", "too-long"},
		"a move written into keep": {
			"move to " + sum("x", 30) + "\nkeep " + sum("a", 30) + " > 0\n",
			"move to " + sum("x", 90) + "\nkeep " + sum("a", 90) + " > 0\n", "too-long"},
		"amounts of two ranges": {
			"move -k for k in 1..500000 if k < 0\nmove -k for k in 1..500000 if k < 0\nask min S where second wins by 1; S = 14\n",
			"move -k for k in 1..500000 if k < 0\nmove -k for k in 1..500001 if k < 0\nask min S where second wins by 1; S = 14\n", "too-many-moves"},
	} {
		for text, want := range map[string]string{c.inside: "", c.past: c.code} {
			result, err := Solve(t.Context(), TaskRequest{Files: []File{{Data: []byte(smallGame + text + ask)}}})
			if err != nil {
				t.Fatal(err)
			}
			if got := append(errorCodes(result.Tasks...), ""); got[0] != want {
				t.Errorf("%s: got %q, want %q", name, got[0], want)
			} else if want != "" && result.Errors()[0].Status != fault.Limited {
				t.Errorf("%s: the status is not that of a limit", name)
			}
		}
	}
}

func TestALightQuestionIsAnsweredAfterHeavyOnes(t *testing.T) {
	text := "start a = S, b = 1, c = 2\nS in 1..999\nmove +1\nmove +5\nend a + b + c >= 3000\n" +
		strings.Repeat("ask count S where first wins by 900\n", 2) + "ask count S where first wins by 1; S = 1\n"
	task, err := ReadTask(t.Context(), TaskRequest{Files: []File{{Data: []byte(text)}}, Meter: meter.New(t.Context(), meter.Limits{Memory: 1 << 20, Search: 2_500_000})})
	if err != nil {
		t.Fatal(err)
	}
	task.Meter.Allow(9 * stepsPerTask)
	if got := errorCodes(SolveTask(t.Context(), task)); !slices.Equal(got, []string{"too-many-positions", "too-much-work"}) {
		t.Errorf("got %v; want two refusals, and the last question answered", got)
	}
}

func TestLongRulesAreNotCompiledOnceTheStepsAreSpent(t *testing.T) {
	task, err := ReadTask(t.Context(), TaskRequest{Files: []File{{Data: []byte(smallGame + strings.Repeat("move +2..100\n", 10) + "ask min S where first wins by 1\n")}}})
	if err != nil {
		t.Fatal(err)
	}
	if got := errorCodes(SolveTask(t.Context(), task)); got != nil {
		t.Errorf("with a whole meter, got %v", got)
	}
	task.Meter.Allow(0)
	solved := SolveTask(t.Context(), task)
	shown := (&SolveResult{[]*SolvedTask{solved}}).Document().String()
	if got := errorCodes(solved); !slices.Equal(got, []string{"too-much-work"}) || solved.Questions[0].Game != nil || !strings.Contains(shown, "see the error") {
		t.Errorf("got %v, shown as:\n%s", got, shown)
	}
}

func TestThousandsOfHeavyTasksAreRefusedQuickly(t *testing.T) {
	file := meter.Default(t.Context())
	tasks := shareMeter(file, []*Task{{}})
	for range 5000 {
		tasks[0].Meter.Allow(0)
		tasks[0].addOwnSteps()
		_ = tasks[0].Meter.Spend(tasks[0].Meter.Left())
		*tasks[0].exhausted++
	}
	if file.Spent() > meter.DefaultSearch/2 {
		t.Errorf("they were given %d steps", file.Spent())
	}
}

func TestHeavyQuestionsShareOneMeter(t *testing.T) {
	heavy := "start a = S, b = 1, c = 2\nS in 1..999\nmove +1\nmove +5\nend a + b + c >= 3000\n"
	for i := range 6 {
		heavy += fmt.Sprintf("ask count S where first wins by %d\n", 900+i)
	}
	text := heavy + "---\n" + smallGame + "ask min S where first wins by 1\n"
	tasks, err := ReadTasks(t.Context(), TaskRequest{Files: []File{{Data: []byte(text)}}, Meter: meter.New(t.Context(), meter.Limits{Memory: 1 << 20, Search: 150_000})})
	if err != nil {
		t.Fatal(err)
	}
	tasks[0].Meter.Allow(0) // only what each task adds
	got := errorCodes(SolveTask(t.Context(), tasks[0]), SolveTask(t.Context(), tasks[1]))
	if len(got) != 6 || got[0] != "too-many-positions" || got[3] != "too-much-work" {
		t.Errorf("got %v; want the later heavy questions cut short, and the next task answered", got)
	}
}
