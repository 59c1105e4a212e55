package examapp

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/python/pythontest"
	"github.com/strateg/strateg/internal/stones/debug"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/tutor/program"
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

// programsAgree runs the tasks' programs in both styles, all in one Python, and compares
// them with the solver. It returns how many tasks have a short program.
func programsAgree(t *testing.T, tasks []*SolvedTask) (short int) {
	var programs, wanted []string
	for _, task := range tasks {
		for _, style := range []program.Style{program.Short, program.Full} {
			result, err := Program(t.Context(), ProgramRequest{task.Task, style})
			if err != nil && fault.From(err).Code == "not-supported" {
				continue
			}
			if err != nil {
				t.Fatalf("%v in:\n%s", err, task.Rules)
			}
			if slices.ContainsFunc(result.Warnings, func(w fault.Report) bool { return w.Code == "slow-program" }) {
				t.Fatalf("this would be slow:\n%s", result.Program)
			}
			if result.Style == program.Short {
				short++
			}
			if result.Style == style {
				programs = append(programs, result.Program)
				wanted = append(wanted, answerLines(task))
			}
		}
	}
	for i, got := range pythontest.Run(t, programs) {
		if got != (pythontest.Outcome{Output: wanted[i]}) {
			t.Errorf("%s\nprints:\n%s%s\nbut the solver says:\n%s", programs[i], got.Output, got.Exception, wanted[i])
		}
	}
	t.Logf("%d of %d tasks have a short program", short, len(tasks))
	return short
}

func answerLines(task *SolvedTask) (lines string) {
	for i, q := range task.Questions {
		if q.Error != nil || task.Task.Rules.Questions[i].AsksWhoWins() {
			lines += "?\n"
		} else {
			lines += wording.Numbers(q.Answer, " ") + "\n"
		}
	}
	return lines
}

func TestProgramsOfOddTasks(t *testing.T) { programsAgree(t, oddTasks(t)) }

// usualQuestions are those that the short style is for, with the rarer ways to pick.
const usualQuestions = `
ask min then count S where second wins by 1 after blunder
ask sum of least 2 S where first wins by 2 and not first wins by 1
ask all S where second wins by 2 and not second wins by 1 or S % 7 == 0
`

func TestProgramsOfRandomGames(t *testing.T) {
	count := 40
	if need.Required() {
		count = 300
	}
	games, wideGames := rapid.Custom(rulestest.Task), rapid.Custom(rulestest.WideGame)
	questions := rapid.Custom(func(t *rapid.T) string { return rulestest.Questions(t, true) })
	var tasks []*SolvedTask
	for seed := range count {
		lang := []locale.Lang{locale.EN, locale.RU}[seed%2]
		wide := wideGames.Example(seed) + "\n"
		for _, text := range []string{games.Example(seed).String(), wide + usualQuestions, wide + questions.Example(seed)} {
			tasks = append(tasks, answeredTasks(t, text, lang)...)
		}
	}
	if programsAgree(t, tasks) < count/2 {
		t.Error("too few tasks have a short program")
	}
}

// The short program is one that a learner might write, so debug must find nothing wrong with it.
func TestProgramsOfTheCorpus(t *testing.T) {
	var tasks []*SolvedTask
	for i, statement := range need.Corpus(t) {
		if need.Required() || i%10 == 0 {
			tasks = append(tasks, answeredTasks(t, statement.Text, locale.RU)...)
		}
	}
	if programsAgree(t, tasks)*10 < len(tasks)*7 {
		t.Error("too few tasks have a short program")
	}
	for _, task := range tasks {
		written, err := Program(t.Context(), ProgramRequest{Task: task.Task})
		isWhole := err == nil && len(written.Errors) == 0
		if !isWhole || written.Style != program.Short {
			continue
		}
		result, err := Debug(t.Context(), DebugRequest{Task: task.Task, Program: written.Program})
		if err != nil {
			t.Fatal(err)
		}
		if result.Verdict != debug.Pass || result.Fixed != "" {
			t.Errorf("%s\n%s", written.Program, result.Document())
		}
	}
}
