package examapp

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/tutor/program/programtest"
	"github.com/strateg/strateg/internal/stones/wording"
)

// answeredTasks reads a text, and returns the tasks in it that have some answer.
func answeredTasks(t *testing.T, text string, lang locale.Lang) (tasks []*SolvedTask) {
	result, err := Solve(t.Context(), TaskRequest{Files: []File{{Data: []byte(text)}}, Lang: lang})
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range result.Tasks {
		if len(task.Errors()) < len(task.Questions) {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

func oddTasks(t *testing.T) []*SolvedTask {
	text, err := os.ReadFile("testdata/odd.rules")
	if err != nil {
		t.Fatal(err)
	}
	tasks := answeredTasks(t, string(text), locale.EN)
	for _, task := range tasks {
		if errors := task.Errors(); len(errors) > 0 {
			t.Fatal(errors)
		}
	}
	if want := strings.Count(string(text), "---") + 1; len(tasks) != want {
		t.Fatalf("%d of %d tasks are answered", len(tasks), want)
	}
	return tasks
}

// programsAgree runs the tasks' programs, all in one Python, and compares them with the solver.
func programsAgree(t *testing.T, tasks []*SolvedTask) {
	var programs []string
	for _, task := range tasks {
		result, err := Program(t.Context(), ProgramRequest{task.Task})
		if err != nil {
			t.Fatalf("%v in:\n%s", err, task.Rules)
		}
		for _, warning := range result.Warnings {
			if warning.Code == "slow-program" {
				t.Fatalf("this would be slow:\n%s", result.Program)
			}
		}
		programs = append(programs, result.Program)
	}
	outputs := programtest.Outputs(t, programs)
	for i, task := range tasks {
		var want string
		for _, q := range task.Questions {
			if q.Error != nil {
				want += "?"
			}
			want += wording.Numbers(q.Answer, " ") + "\n"
		}
		if outputs[i] != want {
			t.Errorf("%s\n%s\nprints:\n%sbut the solver says:\n%s", task.Rules, programs[i], outputs[i], want)
		}
	}
}

func TestProgramsOfOddTasks(t *testing.T) { programsAgree(t, oddTasks(t)) }

func TestProgramsOfRandomGames(t *testing.T) {
	games, count := rapid.Custom(rulestest.Task), 400
	if testing.Short() {
		count = 40
	}
	var tasks []*SolvedTask
	for seed := range count {
		tasks = append(tasks, answeredTasks(t, games.Example(seed).String(), []locale.Lang{locale.EN, locale.RU}[seed%2])...)
	}
	programsAgree(t, tasks)
}
