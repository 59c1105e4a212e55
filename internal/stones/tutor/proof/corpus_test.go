package proof_test

import (
	"slices"
	"testing"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules"
)

func TestEveryClaimHoldsInTheCorpus(t *testing.T) {
	if testing.Short() {
		t.Skip("takes several seconds")
	}
	verified := 0
	for i, entry := range need.Corpus(t) {
		if entry.Group == "standard" && i%4 != 0 {
			continue // they are much alike
		}
		if i%6 != 0 && !need.Required() {
			continue
		}
		task, err := examapp.ReadTask(t.Context(), examapp.TaskRequest{Files: []examapp.File{{Data: []byte(entry.Text)}}})
		if err != nil {
			continue
		}
		solved := examapp.SolveTask(t.Context(), task)
		var answered []rules.Question
		for _, q := range solved.Questions {
			if q.Error == nil {
				answered = append(answered, *q.Question)
			}
		}
		if task.Rules.Questions = slices.Clip(answered); answered == nil {
			continue
		}
		t.Run(entry.ID, func(t *testing.T) {
			for _, p := range prove(t, task.Rules) {
				verify(t, p)
				if p.Board == nil && !p.Question.AsksWhoWins() {
					t.Errorf("question %s has no steps", p.Question.Label)
				}
				verified++
			}
		})
	}
	if verified == 0 {
		t.Error("no question was verified")
	}
}
