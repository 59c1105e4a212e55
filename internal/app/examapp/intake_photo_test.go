package examapp_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/intake/phototest"
	"github.com/strateg/strateg/internal/need"
)

// isRight reports whether an answer is the wanted one, or as many of the wanted values as are asked for.
func isRight(answer, want []int64, anyOf int) bool {
	isStray := func(n int64) bool { return !slices.Contains(want, n) }
	if anyOf > 0 && len(answer) == anyOf {
		return !slices.ContainsFunc(answer, isStray)
	}
	return slices.Equal(answer, want)
}

// scoreAnswers counts the questions of a statement that a result gets right and wrong.
func scoreAnswers(solved *examapp.SolvedTask, want need.CorpusTask) (right, wrong int) {
	for i, q := range solved.Questions {
		switch {
		case q.Error != nil:
		case len(solved.Questions) == len(want.Questions) && isRight(q.Answer, want.Questions[i].Answer, want.Questions[i].Any):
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

// TestSixtyPictures measures how well simulated pictures are read. It takes all
// sixty if STRATEG_TEST_MEASURE is set, one of each scene in CI, and else two.
func TestSixtyPictures(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	phototest.NeedTesseract(t)
	fonts, scenes := phototest.Fonts(t), phototest.Scenes()
	tasks := standardStatements(t, 60)
	switch {
	case os.Getenv("STRATEG_TEST_MEASURE") != "":
	case need.Required():
		tasks = tasks[:len(scenes)]
	default:
		tasks = tasks[:2]
	}
	var tally sync.Mutex
	asked, answered := 0, 0
	t.Run("each", func(t *testing.T) {
		for i, task := range tasks {
			scene := scenes[i%len(scenes)]
			t.Run(fmt.Sprint(i, "-", scene.Name, "-", task.ID), func(t *testing.T) {
				t.Parallel()
				files := scene.Make(t, task.Text, fonts[i%len(fonts)], 15+i%6, uint64(i))
				right := readPictures(t, files, task)
				tally.Lock()
				defer tally.Unlock()
				asked += len(task.Questions)
				answered += right
			})
		}
	})
	t.Logf("%d of %d questions right", answered, asked)
	if answered*10 < asked*8 {
		t.Error("that is under 80%")
	}
}

// readPictures returns how many questions are answered rightly, and fails the test on a wrong answer.
func readPictures(t *testing.T, files [][]byte, task need.CorpusTask) int {
	request := examapp.TaskRequest{Tools: native.Tools(), Join: true}
	for _, file := range files {
		request.Files = append(request.Files, examapp.File{Data: file})
	}
	result, err := examapp.Solve(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	solved := result.Tasks[0]
	right, wrong := scoreAnswers(solved, task)
	refusals := result.Errors()
	isDropped := right < len(task.Questions) && len(refusals) == 0
	if wrong > 0 || isDropped {
		t.Errorf("wrong or dropped answers from:\n%s\n%s", solved.Task.Text.Content, solved.Rules)
	} else if len(refusals) > 0 {
		t.Logf("refused: %s: %q", refusals[0].Code, refusals[0].Quote)
	}
	if right > 0 && !strings.Contains(fmt.Sprint(solved.Warnings), "from-photo") {
		t.Error("the result does not say that it came from a photo")
	}
	return right
}
