package check

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/solve"
)

// Whatever is said of a wrong answer, be it predicted or random, is true by the rules.
func TestRefutationsHoldByTheRules(t *testing.T) {
	ctx := t.Context()
	rulestest.Check(t, func(t *rapid.T) {
		task := rulestest.Task(t)
		q := &task.Questions[0]
		key, err := NewKey(solve.New(meter.Default(ctx), task.Game(q)), q)
		if err != nil {
			t.Fatalf("%v in:\n%s", err, task)
		}
		t.Logf("%sanswer %v", task, key.Answer.Form)
		if mark, _ := key.Mark(key.Answer.Form); !mark.Correct || mark.Mistakes != nil {
			t.Fatalf("the answer gets %+v", mark)
		}
		answers := rapid.SliceOfN(rapid.SliceOfN(rapid.Int64Range(0, 25), 0, 2), 3, 3).Draw(t, "answers")
		for _, predicted := range key.Predict() {
			answers = append(answers, predicted.Answer)
			diagnosed := key.Diagnose(predicted.Answer)
			if !slices.ContainsFunc(diagnosed, func(m Mistake) bool { return m.Code == predicted.Code || m.Code == Order }) {
				t.Fatalf("%s predicts %v, which is diagnosed as %v", predicted.Code, predicted.Answer, diagnosed)
			}
		}
		n := &naive{game: key.game, known: map[naiveKey]bool{}}
		for _, given := range answers {
			if mark, _ := key.Mark(given); !mark.Correct {
				t.Logf("given %v:\n%s", given, explanation(mark.Refutation, locale.EN))
				verifyWords(t, key, mark)
				verifyRefutation(t, n, key, given, mark.Refutation)
			}
		}
	})
}

func verifyWords(t *rapid.T, key *Key, mark Mark) {
	for _, lang := range []locale.Lang{locale.EN, locale.RU} {
		texts := []string{explanation(mark.Refutation, lang)}
		for _, passage := range append(key.Hints(lang), mark.Refutation.Nudge(lang)...) {
			texts = append(append(texts, passage.Text), passage.Lines...)
		}
		for _, mistake := range mark.Mistakes {
			texts = append(texts, mistake.Feedback.In(lang), mistake.Code.Title().In(lang))
		}
		for _, text := range texts {
			if text == "" || strings.Contains(text, "%!") {
				t.Fatalf("bad words in %q", texts)
			}
		}
	}
}

func verifyRefutation(t *rapid.T, n *naive, key *Key, given []int64, r *Refutation) {
	if r.Start == nil {
		if r.Flaw == Missed || r.Flaw == Unfit && key.asksForStart() {
			t.Fatalf("no start to show")
		}
		return
	}
	origin, considered, _ := n.game.Start(r.Start...)
	n.start = r.Start
	if considered == (r.Flaw == Outside) || !slices.Equal(key.valueOf(r.Start), r.Value) {
		t.Fatalf("the start %v does not go with flaw %d", r.Start, r.Flaw)
	} else if !considered {
		return
	}
	if n.holds(key.Question.Where, origin, 0) != (r.Flaw == Missed) || len(r.Reasons) == 0 {
		t.Fatalf("the start %v does not refute the answer", r.Start)
	}
	if !key.isTotal() && slices.Contains(given, r.Value[0]) != (r.Flaw == Unfit) {
		t.Fatalf("the value %v has nothing to do with the answer", r.Value)
	}
	for _, reason := range r.Reasons {
		if n.holds(reason.Claim, origin, 0) != reason.Holds || len(reason.Lines) == 0 {
			t.Fatalf("the claim %s is wrong or has no line", reason.Claim)
		}
		for _, line := range reason.Lines {
			verifyLine(t, n, origin, line)
		}
		if reason.Claim.Kind == rules.Wins && !reason.Claim.Blunder && !reason.More && !reason.Brief {
			verifyBranches(t, n, origin, reason)
		}
	}
}

// verifyLine replays a line, and checks that it ends as it says.
func verifyLine(t *rapid.T, n *naive, origin rules.Position, line Line) {
	path := []rules.Position{origin}
	for _, step := range line.Steps {
		if legal, _ := n.game.Steps(path[len(path)-1]); !slices.Contains(legal, step) {
			t.Fatalf("the move %+v is illegal", step)
		}
		path = append(path, step.To)
	}
	plies := len(line.Steps)
	at := path[plies]
	ok := n.holds(line.Claim, at, plies) == line.Holds
	switch line.Stop {
	case Finished:
		ok = ok && n.next(at) == nil
	case OutOfMoves:
		ok = ok && n.next(at) != nil && movesOf(line.Claim.Side, plies) >= line.Claim.By
	case Circled:
		ok = ok && slices.Contains(path[:plies], at) && line.Holds == (line.Claim.Kind == rules.Draw)
	case Cut:
		if v := line.Value; v.Outcome == solve.Win || v.Outcome == solve.Loss {
			ok = ok && n.wins(at, v.Outcome == solve.Win, v.Moves) && !n.wins(at, v.Outcome == solve.Win, v.Moves-1)
		}
	}
	if !ok {
		t.Fatalf("the line %+v does not end as it says", line)
	}
}

// verifyBranches checks that the side in the wrong gets to try all its first moves.
func verifyBranches(t *rapid.T, n *naive, at rules.Position, reason Reason) {
	ply := 0
	if (reason.Claim.Side == rules.First) == reason.Holds {
		ply = 1
	}
	first := reason.Lines[0].Steps
	if len(first) <= ply {
		return
	} else if ply == 1 {
		at = first[0].To
	}
	for _, to := range n.next(at) {
		if !slices.ContainsFunc(reason.Lines, func(line Line) bool { return line.Steps[ply].To == to }) {
			t.Fatalf("the move to %v is not tried", to)
		}
	}
}
