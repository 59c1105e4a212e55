package explain_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/explain"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

const usualQuestions = `
ask 19: min S where second wins by 1 after blunder
ask 20: all S where first wins by 2 and not first wins by 1
ask 21: min S where second wins by 2 and not second wins by 1
`

const demo = "start a = 7, b = S\nS in 1..69\nmove +1\nmove *2\nend a + b >= 77" + usualQuestions

type failer interface{ Fatalf(string, ...any) }

// eachSolution explains the questions of a task in turn.
func eachSolution(t failer, text string, lang locale.Lang, visit func(*reader, explain.Solution)) {
	task := rulestest.Parse(t, text)
	m := meter.Default(context.Background())
	prover, teacher := proof.New(m), explain.NewTeacher()
	for i := range task.Questions {
		q := &task.Questions[i]
		solver := solve.New(m, task.Game(q))
		answer, err := solver.Answer(q)
		if err != nil {
			t.Fatalf("%v", err)
		}
		p, err := prover.Prove(solver, q, answer)
		if err != nil {
			t.Fatalf("%v", err)
		}
		solution := teacher.Explain(wording.Words{Lang: lang, Game: solver.Game()}, p, q.Label)
		visit(&reader{t: t, proof: p, solver: solver, judged: map[string]int{}}, solution)
	}
}

func TestTheClaimsInTheWordsAreTrue(t *testing.T) {
	judged := map[string]int{}
	rulestest.Check(t, func(t *rapid.T) {
		text := rulestest.Game(t) + rulestest.Questions(t, true)
		if rapid.Bool().Draw(t, "like the exam") {
			text = rulestest.PaperGame(t) + usualQuestions
		}
		t.Log(text)
		eachSolution(t, text, locale.EN, func(r *reader, solution explain.Solution) {
			r.judged = judged
			r.read(solution.Blocks())
		})
	})
	t.Log(judged)
	if len(judged) != 6 {
		t.Errorf("some kind of claim was never met: %v", judged)
	}
}

func TestTheClaimsInTheWordsAreTrueInTheCorpus(t *testing.T) {
	judged := map[string]int{}
	for i, entry := range need.Corpus(t) {
		if i%10 != 0 && !need.Required() {
			continue
		}
		task, err := examapp.ReadTask(t.Context(), examapp.TaskRequest{Files: []examapp.File{{Data: []byte(entry.Text)}}})
		if err != nil || len(examapp.SolveTask(t.Context(), task).Errors()) > 0 {
			continue
		}
		t.Run(entry.ID, func(t *testing.T) {
			eachSolution(t, task.Rules.String(), locale.EN, func(r *reader, solution explain.Solution) {
				r.judged = judged
				r.read(solution.Blocks())
			})
		})
	}
	t.Log(judged)
	if judged["solution"] == 0 {
		t.Error("no inequality was judged")
	}
}

// A rejection notes that a claim was found false.
type rejection struct{ rejected bool }

func (r *rejection) Fatalf(string, ...any) { r.rejected = true }

func TestAFalseClaimInWordsIsRejected(t *testing.T) {
	for _, claim := range []string{
		"It wins: 15 + 62 = 78.",
		"8 + 2S ≥ 77, S ≥ 34",
		"(15, 31) → (15, 63), and so on",
		"(8, 30) → (9, 30): critical",
		"Petya gets (8, 20). From there Vanya cannot win at once (the strongest move gives 36)",
	} {
		eachSolution(t, demo, locale.EN, func(r *reader, _ explain.Solution) {
			verdict := &rejection{}
			r.t = verdict
			r.read([]doc.Block{doc.P(claim)})
			if !verdict.rejected {
				t.Errorf("%q has passed", claim)
			}
		})
	}
}

func TestTheDemoIsDerivedAsOnPaper(t *testing.T) {
	var all []string
	eachSolution(t, demo, locale.RU, func(_ *reader, solution explain.Solution) {
		all = append(all, texts(solution.Blocks())...)
	})
	for _, want := range []string{
		"меньшая + 2 · большая ≥ 77",
		"меньшая + 2 · большая = 76. Это позиции (8, 34), (10, 33), (12, 32)",
		"добавляется ещё (25, 25)",
		"14 + 2 · S = 76",
		"15 + 62 = 77",
		"Кандидаты: S = 17, 30, 33.",
		"S = 17 не подходит.",
	} {
		if !strings.Contains(strings.Join(all, "\n"), want) {
			t.Errorf("the solution lacks %q", want)
		}
	}
}

func TestPredictionsAskForWhatTheStepFinds(t *testing.T) {
	var got []string
	game := "start a = S\nS in 1..29\nmove +1\nmove *2\nend a >= 30\nask all S where second wins by 1"
	eachSolution(t, game, locale.RU, func(_ *reader, solution explain.Solution) {
		for _, part := range solution.Parts[:2] {
			right := solve.Set{Open: []int{0}, Runs: part.Prediction.Right}
			got = append(got, part.Prediction.Question+" "+wording.Words{}.Set(right, 5))
		}
	})
	want := []string{"При каком наименьшем S можно выиграть одним ходом? 15", "Из какого S оба хода ведут в 15–29? 14"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEveryPredictionHasARightAnswer(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		text := rulestest.WideGame(t) + rulestest.Questions(t, true)
		t.Log(text)
		eachSolution(t, text, locale.RU, func(_ *reader, solution explain.Solution) {
			for _, part := range solution.Parts {
				p := part.Prediction
				if p == nil {
					continue
				}
				if len(p.Right) == 0 || p.Choices != nil && p.Right[len(p.Right)-1].Hi >= int64(len(p.Choices)) {
					t.Fatalf("%s: %+v", part.Title, p)
				}
			}
		})
	})
}
