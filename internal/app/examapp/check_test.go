package examapp

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/wording"
)

// checkShifted marks the solver's answers with a shift added to the first number of each.
func checkShifted(t *testing.T, task *SolvedTask, shift int64, hint bool) *CheckResult {
	var answers []string
	for _, q := range task.Questions {
		given := slices.Clone(q.Answer)
		switch {
		case q.Error != nil:
			answers = append(answers, "_")
		case len(given) == 0:
			answers = append(answers, map[bool]string{true: "none", false: "1"}[shift == 0])
		default:
			given[0] += shift
			answers = append(answers, wording.Numbers(given, ", "))
		}
	}
	task.Task.Meter.Allow(stepsPerFile) // a command checks one task, not all of its file
	result, err := Check(t.Context(), CheckRequest{Task: task.Task, Answers: answers, Hint: hint})
	if err != nil {
		t.Fatalf("%v in:\n%s", err, task.Rules)
	}
	if text := result.Document().String(); strings.Contains(text, "%!") {
		t.Errorf("bad words in:\n%s", text)
	}
	return result
}

func marksAgree(t *testing.T, tasks []*SolvedTask) {
	for _, task := range tasks {
		if right := checkShifted(t, task, 0, false); right.Score != len(task.Questions)-len(task.Errors()) {
			t.Errorf("%s\nthe solver's answers get:\n%s", task.Rules, right.Document())
		}
		wrong := checkShifted(t, task, -1, false)
		for i, q := range wrong.Questions {
			if task.Questions[i].Error == nil && (q.Correct == nil || !*q.Correct && *q.Refutation == "") {
				t.Errorf("%s\nquestion %s has no mark or no refutation:\n%s", task.Rules, q.Label, wrong.Document())
			}
		}
	}
	t.Logf("%d tasks", len(tasks))
}

func TestCheckAndProgramOnTheCorpus(t *testing.T) {
	if testing.Short() {
		t.Skip("the corpus is long")
	}
	var tasks []*SolvedTask
	for _, task := range need.Corpus(t) {
		tasks = append(tasks, answeredTasks(t, task.Text, "")...)
	}
	marksAgree(t, tasks)
	programsAgree(t, tasks)
}

func TestCheckOfOddTasks(t *testing.T) {
	if testing.Short() {
		t.Skip("some of the games are large")
	}
	marksAgree(t, oddTasks(t))
}

func TestHintsKeepTheAnswersBack(t *testing.T) {
	task := answeredTasks(t, `start a = S
S in 1..299
move +1
move *2
end a >= 300
ask min S where second wins by 1 after blunder; maybe second wins by 1
ask any 1 S where first wins by 2 and not first wins by 1
ask count S where first wins by 1`, "")[0]
	answers := regexp.MustCompile(`\b(75|149|74|148|150)\b`)
	if plain := checkShifted(t, task, 3, false).Document().String(); !answers.MatchString(plain) {
		t.Fatalf("no answer in:\n%s", plain)
	}
	for _, shift := range []int64{-3, 3} {
		result := checkShifted(t, task, shift, true)
		object, _ := json.Marshal(result)
		if shown := result.Document().String() + string(object); answers.MatchString(shown) || result.Marked != 3 {
			t.Errorf("the hints give an answer away:\n%s", shown)
		}
	}
}

func TestCausesAreRankedByAllTheAnswers(t *testing.T) {
	const questions = `
ask min S where second wins by 1
ask all S where first wins by 2 and not first wins by 1
ask min S where second wins by 2 and not second wins by 1`
	task := answeredTasks(t, "start a = S\nS in 1..29\nmove +1\nmove *2\nend a >= 30"+questions, "")[0]
	other := answeredTasks(t, "start a = S\nS in 1..29\nmove +1\nmove *2\nend a >= 37"+questions, "")[0]
	var answers []string
	for _, q := range other.Questions {
		answers = append(answers, q.Written())
	}
	result, err := Check(t.Context(), CheckRequest{Task: task.Task, Answers: answers})
	if err != nil {
		t.Fatal(err)
	}
	for _, q := range result.Questions {
		if len(q.Mistakes) == 0 || q.Mistakes[0] != "other-numbers" || !strings.Contains(q.Feedback[0], "37 in place of 30") {
			t.Errorf("question %s: %v %q", q.Label, q.Mistakes, q.Feedback)
		}
	}
}

func TestTheWayOfCountingIsBlamedBeforeTheThreshold(t *testing.T) {
	for _, known := range need.Corpus(t) {
		if known.ID != "polyakov-151" {
			continue
		}
		task := answeredTasks(t, known.Text, locale.EN)[0]
		answers := make([]string, len(task.Questions))
		wrong := slices.IndexFunc(task.Questions, func(q SolvedQuestion) bool { return q.Written() == "25" })
		answers[wrong] = "23"
		result, err := Check(t.Context(), CheckRequest{Task: task.Task, Answers: answers})
		if err != nil {
			t.Fatal(err)
		}
		if feedback := result.Questions[wrong].Feedback; len(feedback) == 0 || !strings.Contains(feedback[0], "how the moves are counted") {
			t.Errorf("23 is put down to %q", feedback)
		}
		return
	}
	t.Fatal("the task is not in the corpus")
}
