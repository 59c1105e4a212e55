package app

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/tutor"
)

// runPrograms reads a JSON list of programs, and prints a list of what each printed.
const runPrograms = `
import contextlib, io, json, sys
outputs, limit = [], sys.getrecursionlimit()
for source in json.load(sys.stdin.buffer):
    sys.setrecursionlimit(limit)
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            exec(compile(source.encode(), "task.py", "exec"), {})
        except BaseException as error:
            print(repr(error))
    outputs.append(out.getvalue())
json.dump(outputs, sys.stdout)
`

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
	var programs, outputs []string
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
	input, _ := json.Marshal(programs)
	python := exec.CommandContext(t.Context(), need.Program(t, "python3", "python"), "-W", "error", "-c", runPrograms)
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	if err == nil {
		err = json.Unmarshal(output, &outputs)
	}
	if err != nil || len(outputs) != len(tasks) || len(tasks) == 0 {
		t.Fatalf("%d programs gave %d outputs: %v", len(tasks), len(outputs), err)
	}
	for i, task := range tasks {
		var want string
		for _, q := range task.Questions {
			if q.Error != nil {
				want += "?"
			}
			want += tutor.Numbers(q.Answer, " ") + "\n"
		}
		if outputs[i] != want {
			t.Errorf("%s\n%s\nprints:\n%sbut the solver says:\n%s", task.Rules, programs[i], outputs[i], want)
		}
	}
	t.Logf("%d programs took Python %v", len(tasks), python.ProcessState.UserTime())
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
