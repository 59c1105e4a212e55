package proof_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// prove returns the proofs of a task's questions, or its survey if it has none.
func prove(t failer, task *rules.Task) (proofs []*proof.Proof) {
	ctx := context.Background()
	prover := proof.New(meter.Default(ctx))
	keep := func(p *proof.Proof, err error) {
		if err != nil {
			t.Fatalf("%v", err)
		}
		proofs = append(proofs, p)
	}
	if len(task.Questions) == 0 {
		keep(prover.Survey(solve.New(meter.Default(ctx), task.Game(nil))))
	}
	for i := range task.Questions {
		q := &task.Questions[i]
		solver := solve.New(meter.Default(ctx), task.Game(q))
		answer, err := solver.Answer(q)
		if err != nil {
			t.Fatalf("%v", err)
		}
		keep(prover.Prove(solver, q, answer))
	}
	return proofs
}

func TestEveryClaimHoldsInRandomGames(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		text := rulestest.WideGame(t)
		if rapid.IntRange(0, 9).Draw(t, "asks") > 0 {
			text += rulestest.Questions(t, true)
		}
		t.Log(text)
		for _, p := range prove(t, rulestest.Parse(t, text)) {
			verify(t, p)
			// Stalemates can keep a board from being closed, and the steps may then pass their budget.
			isWhole := p.Over || p.Board != nil && !p.Board.Window
			if !isWhole && !p.Game.Task.StuckDraws {
				t.Fatalf("a small game is not explained whole")
			}
		}
	})
}

const ladder = `
ask 19: min S where second wins by 1 after blunder
ask 20: least 2 S where first wins by 2 and not first wins by 1
ask 21: min S where second wins by 2 and not second wins by 1`

func TestEveryClaimHoldsInLargeAndOddGames(t *testing.T) {
	for name, c := range map[string]struct {
		rules          string
		closed, window bool
	}{
		"huge":               {"start a = S\nS in 1..999999999999\nmove +1\nmove *2\nend a >= 10**12", true, false},
		"huge with two":      {"start a = 7, b = S\nS in 1..999999990\nmove +1\nmove *2\nend a + b >= 10**9 + 1", false, false},
		"no upper end":       {"start a = S\nS in 31..\nmove -3\nmove -5\nmove //4\nend a <= 30", true, false},
		"endless guard":      {"start a = S\nS in 20..\nmove -3\nmove //2 if x % 2 == 0\nend a <= 19", true, true},
		"endless ending":     {"start a = S\nS in 10..\nmove +1\nmove +3\nmove +11\nend a % 10 == 8", false, true},
		"short range":        {"start a = S\nS in 5..13\ngiven S != 7\nmove +1\nmove *2\nend a >= 30", true, false},
		"unknown threshold":  {"start a = 20\nS in 21..200\nmove +1\nmove *2\nend a >= S", false, false},
		"many moves":         {"start a = S\nS in 1..99\nmove +1..20\nend a >= 100", true, false},
		"many factors":       {"start a = S\nS in 1..165\nmove *k for k in 2..81 if new - x <= 80\nmove +10\nmove +2\nend a >= 166", true, false},
		"token":              {"var x = 3, y = S\nS in 1..13\nmove x = 2 * x\nmove y = y + 3\nmove y = y + 4\nend x * x + y * y > 196", false, false},
		"negative positions": {"var x = S\nS in -30..-1\nmove x = x + 2\nmove x = x // 3\nend x >= -1", true, false},
	} {
		t.Run(name, func(t *testing.T) {
			for _, p := range prove(t, rulestest.Parse(t, c.rules+ladder)) {
				if verify(t, p); p.Board == nil || len(p.Finding.Steps) == 0 {
					t.Fatalf("question %s has no steps", p.Question.Label)
				} else if p.Board.Closed != c.closed || p.Board.Window != c.window {
					t.Errorf("question %s: closed %v, window %v", p.Question.Label, p.Board.Closed, p.Board.Window)
				}
			}
		})
	}
}

// A recorder notes that a verification has failed.
type recorder struct{}

var errRejected = errors.New("rejected")

func (recorder) Helper()               {}
func (recorder) Fatalf(string, ...any) { panic(errRejected) }

func TestAFalseClaimIsRejected(t *testing.T) {
	for name, spoil := range map[string]func(*proof.Proof){
		"a set":       func(p *proof.Proof) { p.Steps[0].Set.Runs = []solve.Run{{Lo: 16, Hi: 29}} },
		"a formula":   func(p *proof.Proof) { b := p.Steps[0].Branches; b[0].Ends.Formula = b[1].Ends.Formula },
		"a lost move": func(p *proof.Proof) { p.Steps[1].Branches = p.Steps[1].Branches[1:] },
		"a reply":     func(p *proof.Proof) { after := &p.Checks[0].Next[0]; after.Next = after.Next[1:] },
	} {
		t.Run(name, func(t *testing.T) {
			p := prove(t, rulestest.Parse(t, "start a = S\nS in 1..29\nmove +1\nmove *2\nend a >= 30\nask all S where first wins by 2 and not first wins by 1"))[0]
			verify(t, p)
			spoil(p)
			defer func() {
				if cause := recover(); cause != errRejected {
					t.Errorf("got %v", cause)
				}
			}()
			verify(recorder{}, p)
		})
	}
}

func TestACancelledProofFails(t *testing.T) {
	task := rulestest.Parse(t, "start a = S\nS in 1..29\nmove +1\nmove *2\nend a >= 30"+ladder)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	q := &task.Questions[0]
	if _, err := proof.New(meter.Default(ctx)).Prove(solve.New(meter.Default(ctx), task.Game(q)), q, solve.Answer{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func setOf(has func(int64) bool) (set solve.Set) {
	set.Open = []int{0}
	for n := range int64(90) {
		if last := len(set.Runs) - 1; has(n) && last >= 0 && set.Runs[last].Hi == n-1 {
			set.Runs[last].Hi = n
		} else if has(n) {
			set.Runs = append(set.Runs, solve.Run{Lo: n, Hi: n})
		}
	}
	return set
}

// drawMembers draws a set that repeats, but for a few values.
func drawMembers(t *rapid.T) func(int64) bool {
	period, odd := rapid.SliceOfN(rapid.Bool(), 1, 12).Draw(t, "period"), rapid.SliceOfN(rapid.Int64Range(0, 89), 0, 3).Draw(t, "odd")
	return func(n int64) bool { return period[int(n)%len(period)] != slices.Contains(odd, n) }
}

func TestAPatternIsItsSet(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		set := setOf(drawMembers(t))
		p, found := proof.FindPattern(set)
		told := setOf(func(n int64) bool {
			return (start{open: []int64{n}}).in(solve.Set{Runs: slices.Concat(p.Before, p.After)}) ||
				found && p.Lo <= n && n <= p.Hi && slices.Contains(p.Remainders, n%p.Period)
		})
		if found && !told.Equal(set) {
			t.Fatalf("%+v is not %v", p, set.Runs)
		}
	})
	if p, _ := proof.FindPattern(setOf(func(n int64) bool { return n%4 != 0 })); fmt.Sprint(p.Period, p.Remainders) != "4 [1 2 3]" {
		t.Errorf("got %+v", p)
	}
}
