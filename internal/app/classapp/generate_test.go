package classapp

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/python/pythontest"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/wording"
)

func mustGenerate(t testing.TB, r GenerateRequest) *GenerateResult {
	t.Helper()
	result, err := Generate(t.Context(), r)
	if err != nil {
		t.Fatalf("%s: %v", r.Families, err)
	}
	return result
}

func readModel(t testing.TB, text string) (*examapp.Task, error) {
	return examapp.ReadTask(t.Context(), examapp.TaskRequest{Files: []examapp.File{{Data: []byte(text)}}})
}

// answersTo solves a text afresh. The answers are nil if any part is refused.
func answersTo(t testing.TB, text string) (answers [][]int64, solved *examapp.SolvedTask) {
	task, _ := readModel(t, text)
	if solved = examapp.SolveTask(t.Context(), task); len(solved.Errors()) > 0 {
		return nil, solved
	}
	for _, q := range solved.Questions {
		answers = append(answers, q.Answer)
	}
	return answers, solved
}

// eachFamily returns 30 variants of each family, or fewer in a short run.
func eachFamily(t *testing.T) (sets []*GenerateResult) {
	count := 30
	if testing.Short() {
		count = 2
	}
	for _, topic := range Topics(locale.RU) {
		sets = append(sets, mustGenerate(t, GenerateRequest{Families: []string{topic.Name}, Count: count, Seed: "sample", Lang: locale.RU}))
	}
	return sets
}

func TestFamilies(t *testing.T) {
	sets := eachFamily(t)
	var programs []*examapp.SolvedTask
	for _, set := range sets {
		seen := map[string]bool{}
		for _, v := range set.Variants {
			if seen[fmt.Sprint(v.Answers)] {
				t.Errorf("%s: the answers %v stand twice", set.Family, v.Answers)
			}
			seen[fmt.Sprint(v.Answers)] = true
			// A warning would tell of no answer, or of more or fewer than are promised.
			for _, text := range []string{v.Rules, v.Text} {
				answers, solved := answersTo(t, text)
				if !cmp.Equal(answers, v.Answers) || len(solved.Warnings) > 0 {
					t.Fatalf("%s: the key says %v, but this gives %v %v %v:\n%s", set.Family, v.Answers, answers, solved.Errors(), solved.Warnings, text)
				}
				if text == v.Rules && v.Number <= 5 {
					programs = append(programs, solved)
				}
			}
		}
	}
	t.Run("programs", func(t *testing.T) { programsAgree(t, programs) })

	// Users keep seeds: a change in this file breaks a promise.
	t.Run("seeds", func(t *testing.T) {
		stored, err := os.ReadFile("testdata/seeds.txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, set := range sets {
			all := sha256.New()
			for _, v := range set.Variants {
				fmt.Fprint(all, v.Answers)
			}
			game, _, _ := strings.Cut(set.Variants[0].Rules, "\n\n")
			line := fmt.Sprintf("%s: %s %v", set.Family, strings.ReplaceAll(game, "\n", "; "), set.Variants[0].Answers)
			if !testing.Short() {
				line += fmt.Sprintf(" %x\n", all.Sum(nil)[:6])
			}
			if !strings.Contains(strings.ReplaceAll(string(stored), "\r", ""), line) {
				t.Errorf("seeds.txt lacks the line\n%s", line)
			}
		}
	})
}

func TestAnySeedReadsBack(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		family := rapid.SampledFrom(Topics(locale.RU)).Draw(r, "family").Name
		v := mustGenerate(t, GenerateRequest{Families: []string{family}, Seed: rapid.StringN(1, 8, -1).Draw(r, "seed"), Lang: locale.RU}).Variants[0]
		if answers, solved := answersTo(t, v.Text); !cmp.Equal(answers, v.Answers) {
			r.Fatalf("the key says %v, but this gives %v %v:\n%s", v.Answers, answers, solved.Errors(), v.Text)
		}
	})
}

// Of any rules, the writer or the reader may refuse; together they may never change an answer.
func TestWordedGamesKeepTheirAnswers(t *testing.T) {
	games, count, read := rapid.Custom(rulestest.Task), 800, 0
	if !need.Required() {
		count = 200
	}
	for seed := range count {
		task := games.Example(seed)
		statement, err := wording.Write(task, locale.RU)
		if err != nil {
			continue
		}
		got, understood := answersTo(t, statement.String())
		if want, _ := answersTo(t, task.String()); got != nil && want != nil {
			read++
			if !cmp.Equal(got, want) {
				t.Errorf("%s\ngives %v, but\n%s\nis read as\n%s\nand gives %v", task, want, statement, understood.Rules, got)
			}
		}
	}
	if t.Logf("%d of %d were worded and read", read, count); read == 0 {
		t.Error("nothing was tested")
	}
}

func TestVariantsOfTheCorpus(t *testing.T) {
	models, made, read := 0, 0, 0
	for i, real := range need.Corpus(t) {
		if !need.Required() && i%20 > 0 {
			continue
		}
		model, err := readModel(t, real.Text)
		isUnfit := func(q rules.Question) bool { return q.Refusal != nil || q.AsksWhoWins() }
		if err != nil || len(model.Rules.Questions) == 0 || slices.ContainsFunc(model.Rules.Questions, isUnfit) {
			continue
		}
		models++
		set, err := Generate(t.Context(), GenerateRequest{Like: []*examapp.Task{model}, Seed: real.ID, Lang: locale.RU})
		if err != nil {
			if !slices.Contains([]string{"cannot-word", "too-few-variants"}, fault.From(err).Code) {
				t.Error(real.ID, err)
			}
			continue
		}
		made++
		v := set.Variants[0]
		if answers, _ := answersTo(t, v.Text); answers != nil {
			read++
			if !cmp.Equal(answers, v.Answers) {
				t.Errorf("%s: the key says %v, but this gives %v:\n%s", real.ID, v.Answers, answers, v.Text)
			}
		}
	}
	if t.Logf("%d models, %d gave a variant, %d of those were read back", models, made, read); read < models*85/100 {
		t.Error("too few")
	}
}

func TestMoreVariantsBeginWithTheSame(t *testing.T) {
	few := mustGenerate(t, GenerateRequest{Count: 5, Seed: "7", Lang: locale.EN})
	more := mustGenerate(t, GenerateRequest{Count: 12, Seed: "7", Lang: locale.RU})
	other := mustGenerate(t, GenerateRequest{Count: 5, Seed: "8"})
	for i, v := range few.Variants {
		if v.Rules != more.Variants[i].Rules || v.Rules == other.Variants[i].Rules {
			t.Errorf("variant %d:\n%s\n%s\n%s", v.Number, v.Rules, more.Variants[i].Rules, other.Variants[i].Rules)
		}
	}
}

func TestReadingsAgreeAndCountsAreExact(t *testing.T) {
	model, err := readModel(t, "start a = 7, b = S\nS in 1..69\nmove +1\nmove *2\nend a + b >= 77\n"+
		"ask 19: min S where second wins by 1 after blunder\nask 20: any 2 S where first wins by 2 and not first wins by 1\n"+
		"ask 21: min S where second wins by 2 and not second wins by 1; maybe second wins by 2\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range mustGenerate(t, GenerateRequest{Like: []*examapp.Task{model}, Count: 20, Seed: "1"}).Variants {
		if _, solved := answersTo(t, v.Rules); len(solved.Warnings) > 0 || len(solved.Questions[1].Values) != 2 || !strings.Contains(v.Rules, "maybe") {
			t.Errorf("%v in:\n%s", solved.Warnings, v.Rules)
		}
	}
}

func TestLibraryTasksAreProper(t *testing.T) {
	for _, lang := range []locale.Lang{locale.RU, locale.EN} {
		library, err := Library(t.Context(), LibraryRequest{Lang: lang})
		if err != nil || len(library.Tasks) < 40 {
			t.Fatal(err, library)
		}
		var all string
		for _, task := range library.Tasks {
			all += task.Rules
			if strings.Contains(task.Text, "%!") || lang == locale.EN && strings.ContainsAny(task.Text+task.Title, "аеиоу") {
				t.Errorf("%s:\n%s", task.Name, task.Text)
			}
			if lang == locale.EN {
				continue
			}
			want, solved := answersTo(t, task.Rules)
			if want == nil || len(solved.Warnings) > 0 || slices.ContainsFunc(want, func(answer []int64) bool { return answer[0] == 0 }) {
				t.Errorf("%s: %v %v %v", task.Name, want, solved.Errors(), solved.Warnings)
			}
			if got, _ := answersTo(t, task.Text); got != nil && !cmp.Equal(got, want) {
				t.Errorf("%s: the rules give %v, the statement %v", task.Name, want, got)
			}
			for _, topic := range task.Topics {
				if !slices.ContainsFunc(library.Topics, func(known Topic) bool { return known.Name == topic }) {
					t.Errorf("%s: there is no topic %s", task.Name, topic)
				}
			}
		}
		for _, part := range []string{"var ", "given ", "players ", "items ", " up\n", "move to ", "+other", "a = b", "pass", " on larger", " for k", " if ",
			"once each", "keep ", "repeat own", "repeat opponent", "lose\n", "lose a", "counting own", "K, S", "sum ", "product ", "descending", "some move", "every move", "draw"} {
			if !strings.Contains(all, part) {
				t.Errorf("no task has %q", part)
			}
		}
	}
}

// The whole of generate: drawing, solving, checking and wording.
func BenchmarkGenerate1000(b *testing.B) {
	for b.Loop() {
		if set := mustGenerate(b, GenerateRequest{Count: 1000, Seed: "1", Lang: locale.RU}); len(set.Variants) != 1000 {
			b.Fatal(len(set.Variants))
		}
	}
}

// programsAgree runs the tasks' programs, and compares them with the solver.
func programsAgree(t *testing.T, tasks []*examapp.SolvedTask) {
	var programs []string
	for _, task := range tasks {
		result, err := examapp.Program(t.Context(), examapp.ProgramRequest{Task: task.Task})
		if err != nil {
			t.Fatalf("%v in:\n%s", err, task.Rules)
		}
		programs = append(programs, result.Program)
	}
	for i, outcome := range pythontest.Run(t, programs) {
		output := outcome.Output + outcome.Exception
		var want string
		for _, q := range tasks[i].Questions {
			want += strings.Trim(fmt.Sprint(q.Answer), "[]") + "\n"
		}
		if output != want {
			t.Errorf("%s\nprints:\n%sbut the solver says:\n%s", programs[i], output, want)
		}
	}
}
