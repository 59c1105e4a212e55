package rules

import (
	"os"
	"strings"
	"testing"
)

func read(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func firstError(task *Task) string {
	for _, refusal := range task.Refusals {
		return refusal.Error()
	}
	for _, q := range task.Questions {
		if q.Refusal != nil {
			return q.Refusal.Error()
		}
	}
	return ""
}

// The sample holds every form of the language, as the printer writes it. Users
// store such files, so nothing may ever be taken out of it.
func TestStoredSampleReadsAndPrintsUnchanged(t *testing.T) {
	sample := read(t, "sample.rules") + Separator + "\n" + read(t, "sample2.rules")
	for _, saved := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", " \r\n")} {
		var printed []string
		for _, task := range Parse(saved) {
			if err := firstError(task); err != "" {
				t.Error(err)
			}
			printed = append(printed, task.String())
		}
		if got := strings.Join(printed, Separator+"\n"); got != sample || !Looks(saved) {
			t.Errorf("printed as:\n%s", got)
		}
	}
}

// Each case of errors.txt is lines of rules, and then "=>" and the error. A case
// that begins with "+" goes on from a sound game of four lines.
func TestErrors(t *testing.T) {
	for example := range strings.SplitSeq(read(t, "errors.txt"), "\n\n") {
		text, want, _ := strings.Cut(strings.TrimSpace(example), "\n=> ")
		if rest, ok := strings.CutPrefix(text, "+ "); ok {
			text = "start a = 7, b = S\nS in 1..9\nmove +1\nend a + b >= 20\n" + rest
		}
		if got := firstError(Parse(text)[0]); got != want {
			t.Errorf("%s\n=> %s\nwant %s", text, got, want)
		}
	}
}

func TestCanGetStuck(t *testing.T) {
	for game, want := range map[string]bool{
		"start a = 9\nmove +1\nend a > 40":                                          false,
		"start a = 9\nmove -1\nmove *3\nend a > 40":                                 true,
		"start a = 99\nmove -3\nmove -5\nmove //4\nend a <= 30":                     false,
		"start a = 99\nmove -3\nmove -5\nend a == 0":                                true,
		"start a = 99, b = 9\nmove -3\nmove //2 up\nend a + b <= 40":                false,
		"start a = 99\nmove //2 if x % 2 == 0\nmove -3 if x % 2 == 1\nend a < 3":    false,
		"start a = 9\nmove +1\nmove +2\nmove *2\nnever repeat opponent\nend a > 40": false,
		"start a = 9\nmove +1\nmove +2\nnever repeat own\nend a > 40":               false,
		"start a = 9\nmove +2\nkeep a <= 40\nend a == 40":                           true,
		"start a = 99\nmove -(x // k) for k in 2..x if x % k == 0\nend a < 9":       false,
	} {
		if got := Parse(game)[0].CanGetStuck(); got != want {
			t.Errorf("%s\ngot %v", game, got)
		}
	}
}

func TestProseIsNotRules(t *testing.T) {
	for _, text := range []string{"Петя и Ваня ходят по очереди.\nS = 5", "# Задание 19\nДва игрока…", "Dear Sir,\nstart here\nand then\nstop\nplease", ""} {
		if Looks(text) {
			t.Errorf("%q is taken for rules", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	for example := range strings.SplitSeq(read(f, "sample.rules")+Separator+read(f, "sample2.rules"), Separator) {
		f.Add(example)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, task := range Parse(text) {
			if firstError(task) != "" {
				continue
			}
			printed := task.String()
			again := Parse(printed)[0]
			if err := firstError(again); again.String() != printed && !strings.Contains(err, "too long") {
				t.Fatalf("printed:\n%s\nread back: %s\n%s", printed, err, again)
			}
			games := []*Game{task.Game(nil)}
			for i := range task.Questions {
				games = append(games, task.Game(&task.Questions[i]))
			}
			for _, game := range games {
				if start, err := game.Place(make([]int64, len(game.Setup.Unknowns))...); err == nil && !game.HasLoops {
					steps, _ := game.Steps(start)
					for _, step := range steps {
						game.Bans(step.To)
					}
				}
			}
		}
	})
}
