package form

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/statement"
)

func answers(t *testing.T, task *rules.Task) map[string][]int64 {
	t.Helper()
	all := map[string][]int64{}
	for i := range task.Questions {
		q := &task.Questions[i]
		answer, err := solve.New(meter.Default(t.Context()), task.Game(q)).Answer(q)
		if err != nil {
			t.Errorf("%v in\n%s", err, task)
		}
		all[q.Label] = answer.Form
	}
	return all
}

// TestCorpusGoesThroughTheForm sends each task that the grammar reads through the form
// and its query. The answers must stay, and 95% of the standard tasks must need nothing
// but the form's own fields.
func TestCorpusGoesThroughTheForm(t *testing.T) {
	standard, covered := 0, 0
	for i, source := range need.Corpus(t) {
		if source.Group == "standard" {
			standard++
		}
		read := statement.Read(source.Text)
		if len(read) != 1 || read[0].Refusal() != nil || len(source.Questions) == 0 {
			continue
		}
		task := read[0].Rules
		f, ok := Of(task)
		if !ok || slices.ContainsFunc(task.Questions, func(q rules.Question) bool { return q.Refusal != nil }) {
			continue
		}
		again, problems := Parse(f.Query()).Rules()
		if len(problems) > 0 {
			t.Errorf("%s: %s: %v", source.ID, problems[0].Field, problems[0].Error)
			continue
		}
		if need.Required() || i%5 == 0 {
			got, want := answers(t, again), answers(t, task)
			if !maps.EqualFunc(got, want, slices.Equal) {
				t.Errorf("%s: got %v, want %v; the form made\n%s\nof\n%s", source.ID, got, want, again, task)
			}
		}
		if source.Group == "standard" && len(f.Kept) == 0 {
			covered++
		} else if source.Group == "standard" {
			t.Log(source.ID, f.Kept)
		}
	}
	t.Logf("the form says %d of %d standard tasks", covered, standard)
	if covered*100 < standard*95 {
		t.Error("that is under 95%")
	}
}

// filled returns the blank form with some fields set, as "name=value&…" says.
func filled(t *testing.T, fields string) Form {
	t.Helper()
	query := Blank().Query()
	for field := range strings.SplitSeq(fields, "&") {
		name, value, _ := strings.Cut(field, "=")
		query.Set(name, value)
	}
	return Parse(query)
}

const usual = "move1-n=1&move2-n=2&end-n=29"

func TestThreeNumbersMakeATask(t *testing.T) {
	task, problems := filled(t, usual).Rules()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	got := answers(t, task)
	if !slices.Equal(got["19"], []int64{8}) || !slices.Equal(got["20"], []int64{7, 13}) || !slices.Equal(got["21"], []int64{12}) {
		t.Errorf("got %v for\n%s", got, task)
	}
}

func TestFieldsBecomeRules(t *testing.T) {
	for fields, want := range map[string]string{
		"move1-n=1 – 3":                         "move +1..3\n",
		"move1-n=007":                           "move +7\n",
		"move2=//# exactly&move2-n=3":           "move //3 if x % 3 == 0\n",
		"move2-if=x < #&move2-if-n=9":           "move *2 if x < 9\n",
		"heaps=2&heap1=7&heap2=ы":               "start a = 7, b = S\n",
		"heaps=2&heap1=7&heap2=2s&measure=max":  "end max(a, b) >= 29\n",
		"first=Маша&second=Дед Мороз":           `players Маша she, "Дед Мороз"` + "\n",
		"winner=> #&winner-n=40":                "lose a > 40\n",
		"ask1=winner&ask1-start=5, 6; 7":        "ask 19: winner from 5, 6, 7\n",
		"ask2-from=10":                          "not first wins by 1; S in 10..\n",
		"heap1=5&end-n=S":                       "end a >= S\n",
		"move1=-#&move1-n=3&end=<= #&end-n=1":   "move -3\n",
		"ask1-label=задание 1: #&ask2=&ask3=":   `ask "задание 1: #": min S`,
		"move1=-#&move1-n=2&move2=&end=no move": "move -2\n\n",
	} {
		task, problems := filled(t, usual+"&"+fields).Rules()
		if len(problems) > 0 {
			t.Errorf("%s: %s: %v", fields, problems[0].Field, problems[0].Error)
		} else if !strings.Contains(task.String(), want) {
			t.Errorf("%s gives\n%s\nwithout %q", fields, task, want)
		}
	}
}

func TestProblemsNameTheirField(t *testing.T) {
	for fields, want := range map[string]string{
		"move1-n=":                       "move1-n",
		"move2-n=1":                      "move2-n",
		"move1-n=два":                    "move1-n",
		"move1=&move2=":                  "move1",
		"end-n=1e9":                      "end-n",
		"heaps=2":                        "heap1",
		"heap1=7":                        "ask1",
		"S-from=9&S-to=3":                "S-from",
		"ask1=winner":                    "ask1-start",
		"ask2-claim=?":                   "ask2-claim",
		"ask3-start=1, S":                "ask3-start",
		"end=no move&winner=always":      "winner",
		"move1-if=x % # == 0&move1-if-n": "move1-if-n",
	} {
		_, problems := filled(t, usual+"&"+fields).Rules()
		if len(problems) == 0 || problems[0].Field != want {
			t.Errorf("%s: got %v, want a problem with %s", fields, problems, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Blank().Query().Encode())
	f.Add("heaps=2&heap1=K&heap2=S&move1=%2B%23&move1-n=1-3&end=%3E%3D+%23&end-n=20&ask1=count&ask1-claim=second+wins&kept=pass")
	f.Fuzz(func(t *testing.T, text string) {
		query, _ := url.ParseQuery(text)
		form := Parse(query)
		form.Sketch()
		task, problems := form.Rules()
		if (task == nil) == (len(problems) == 0) {
			t.Fatalf("got the task %v and the problems %v", task, problems)
		}
		if task != nil {
			Of(task)
		}
	})
}
