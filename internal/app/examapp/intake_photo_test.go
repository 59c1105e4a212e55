package examapp_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/intake/phototest"
	"github.com/strateg/strateg/internal/need"
)

// scoreAnswers counts the questions of a statement that a result gets right and wrong.
func scoreAnswers(solved *examapp.SolvedTask, want need.CorpusTask) (right, wrong int) {
	for i, q := range solved.Questions {
		switch {
		case q.Error != nil:
		case len(solved.Questions) != len(want.Questions):
			wrong++
		case slices.Equal(q.Answer, want.Questions[i].Answer), len(q.Answer) == want.Questions[i].Any && len(q.Answer) > 0 &&
			!slices.ContainsFunc(q.Answer, func(n int64) bool { return !slices.Contains(want.Questions[i].Answer, n) }):
			right++
		default:
			wrong++
		}
	}
	return right, wrong
}

// standardStatements returns so many standard statements, spread evenly over the corpus.
func standardStatements(t *testing.T, count int) []need.CorpusTask {
	all := slices.DeleteFunc(need.Corpus(t), func(task need.CorpusTask) bool { return task.Group != "standard" })
	picked := make([]need.CorpusTask, count)
	for i := range picked {
		picked[i] = all[i*len(all)/count]
	}
	return picked
}

func TestSixtyPictures(t *testing.T) {
	if testing.Short() {
		t.Skip("takes minutes")
	}
	phototest.NeedTesseract(t)
	fonts := phototest.Fonts(t)
	var asked, answered atomic.Int64
	t.Run("each", func(t *testing.T) {
		for i, task := range standardStatements(t, 60) {
			t.Run(fmt.Sprint(i, "-", task.ID), func(t *testing.T) {
				t.Parallel()
				var picture []byte
				if font := fonts[i%len(fonts)]; i%2 == 0 {
					picture = phototest.Screenshot(t, phototest.Page(t, task.Text, font, 15+i%7), i%6 == 0)
				} else {
					picture = phototest.Photo(t, phototest.Page(t, task.Text, font, 24+i%7), max(i/2%10-6, 0), uint64(i))
				}
				result, err := examapp.Solve(t.Context(), examapp.TaskRequest{Tools: native.Tools(), Files: []examapp.File{{Data: picture}}})
				if err != nil {
					t.Fatal(err)
				}
				solved := result.Tasks[0]
				right, wrong := scoreAnswers(solved, task)
				asked.Add(int64(len(task.Questions)))
				answered.Add(int64(right))
				if wrong > 0 {
					t.Errorf("%d wrong answers from:\n%s\n%s", wrong, solved.Task.Text.Content, solved.Rules)
				} else if right < len(task.Questions) {
					t.Logf("refused: %s: %q", result.Errors()[0].Code, result.Errors()[0].Quote)
				}
				if right > 0 && !(solved.Recognised && strings.Contains(fmt.Sprint(solved.Warnings), "from-photo")) {
					t.Error("the result does not say that it came from a photo")
				}
			})
		}
	})
	t.Logf("%d of %d questions right", answered.Load(), asked.Load())
	if answered.Load()*10 < asked.Load()*9 {
		t.Error("that is under 90%")
	}
}
