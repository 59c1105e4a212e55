package proof_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

const demo = "start a = 7, b = S\nS in 1..69\nmove +1\nmove *2\nend a + b >= 77"

// The method of the official demo of 2021, as teachers write it.
func TestTheDemoHasItsLineAndCandidates(t *testing.T) {
	proofs := prove(t, rulestest.Parse(t, demo+ladder))
	step := proofs[2].Finding.Steps[0]
	s := step.Shortcut
	if got := fmt.Sprint(s.Reach, *s.Line, s.Exceptions[0][:2], len(s.Exceptions)); got != "smaller + 2 * larger {76 76 1} [25 25] 1" {
		t.Errorf("the shortcut is %s", got)
	}
	var trials []string
	for _, trial := range step.Sieve.Trials {
		trials = append(trials, fmt.Sprint(trial.Value, trial.Fits, trial.Lines[0].Step.To[:2]))
	}
	if got := fmt.Sprint(trials); got != "[17 false [7 18] 30 true [8 30] 33 true [8 33]]" {
		t.Errorf("the trials are %s", got)
	}
}

// After a doubling that may not be repeated, +1 and +2 win for the same starts, but
// only +2 is the strongest reply.
func TestTheStrongestOfEqualRepliesIsNamed(t *testing.T) {
	const game = "start a = S\nS in 1..42\nmove +1\nmove +2\nmove *2\nnever repeat opponent\nend a >= 43\n"
	p := prove(t, rulestest.Parse(t, game+"ask all S where second wins by 1"))[0]
	doubled := p.Finding.Steps[0].Branches[2]
	if got := doubled.Win.Finishes[0].If.String(); got != "2 * S + 2 >= 43" {
		t.Errorf("got %s", got)
	}
}

func TestExamLikeGamesAreDerivedOnPaper(t *testing.T) {
	games := 25
	if need.Required() {
		games = 100
	}
	for seed := range games {
		text := rapid.Custom(rulestest.PaperGame).Example(seed) + ladder
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Log(text)
			for _, p := range prove(t, rulestest.Parse(t, text)) {
				verify(t, p)
				for _, step := range p.Steps {
					if !isDerived(step) {
						t.Errorf("step %d lists its sets with no way to find them", step.Number)
					}
				}
			}
		})
	}
}

// isDerived reports whether a step off a closed board has the tests behind its sets.
func isDerived(step *proof.Step) bool {
	if step.Shortcut != nil || step.Win != nil || step.Sieve != nil {
		return true
	}
	tested := every(step.Branches, func(b proof.Branch) bool { return b.Win != nil || b.Loss != nil })
	return tested && len(step.Branches) > 0 || step.Found().IsEmpty()
}

// From 8, one reply leaves no move. That is no win, though its inequality holds.
func TestAStalemateIsNotTakenForAWin(t *testing.T) {
	const game = "start a = S\nS in 2..16\nmove -2 if x > 4\nmove //2 once\nstuck draws\nend a <= 3\nend prime(a) and a > 7"
	for _, p := range prove(t, rulestest.Parse(t, game+ladder)) {
		verify(t, p)
	}
}

func TestGivenStartsAreProved(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		game := rulestest.WideGame(t)
		text := game + rulestest.WhoWins(t, game)
		t.Log(text)
		task := rules.Parse(text)[0]
		q := &task.Questions[0]
		if task.Refusals != nil || q.Refusal != nil {
			t.Skip("a start is no position of this game")
		}
		starts, _ := task.Game(q).Starts(q)
		for _, start := range starts {
			if ending, _ := task.Game(q).Ending(start); ending != rules.Open {
				t.Skip("the game is over at a start")
			}
		}
		p := prove(t, task)[0]
		verify(t, p)
		if len(p.Checks) != len(starts) {
			t.Fatalf("%d of %d starts are told", len(p.Checks), len(starts))
		}
	})
}

func TestAConventionIsNamedOnlyIfItChangesTheAnswer(t *testing.T) {
	const overshoot = "start a = S\nS in 1..44\nmove +2\nmove *3\nend a >= 45\nlose a > 112\n"
	const blunder = "\nask min S where second wins by 1 after blunder"
	for text, want := range map[string]string{
		demo + blunder: "[{0 [19]}]",
		"start a = S\nS in 1..29\nmove +1\nmove *2\nend a >= 30\nask max S where second wins by 1 after blunder": "[]",
		overshoot + "ask min S where second wins by 1":                                                           "[]",
		"start a = S\nS in 1..9\nmove +1\nend a >= 10\nlose\nask all S where second wins by 1":                   "[{1 [7 9]}]",
	} {
		if got := fmt.Sprint(prove(t, rulestest.Parse(t, text))[0].Conventions); got != want {
			t.Errorf("got %s, want %s in:\n%s", got, want, text)
		}
	}
}
