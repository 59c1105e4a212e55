package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

const usualQuestions = `
ask 19: min S where second wins by 1 after blunder
ask 20: all S where first wins by 2 and not first wins by 1
ask 21: min and max S where second wins by 2 and not second wins by 1`

// games has GOAL for the goal, and gives two values for it. Lines are joined by " | ".
var games = []struct {
	rules       string
	goal, other int
}{
	{"start a = S | S in 1..300 | move +1 | move *2 | end a >= GOAL" + usualQuestions, 29, 64},
	{"start a = 7, b = S | S in 1..300 | move +1 | move *2 | end a + b >= GOAL" + usualQuestions, 43, 61},
	{"start a = S, b = 3 | S in 1..300 | move +2 | move *3 | end a * b > GOAL" + usualQuestions, 60, 81},
	{"start a = S | S in 1.. | move -2 | move -5 | move //3 | end a <= GOAL" + usualQuestions, 19, 30},
	{"start a = 10, b = S | S in 0.. | move -1 | move //2 up | end a + b < GOAL" + usualQuestions, 21, 15},
	{"start a = S | S in 1..300 | move +1 | move *2 | move *3 | end a >= GOAL | lose a > 66" + usualQuestions, 40, 36},
	{"start a = S | S in 1..300 | move +3 | move -2 | move *2 if x % 2 == 1 | end a >= GOAL" + usualQuestions, 40, 53},
	{"start a = 4, b = S | S in 1..300 | move +2 on larger | move +other | end a >= GOAL or b >= GOAL" + usualQuestions, 35, 44},
	{`start a = 5, b = S | S in 3..20 | given S % 5 != 0 | move +1 | move *2 | end a + b >= GOAL
ask count S where first wins by 3 and not first wins by 1 or second wins by 2
ask greatest 2 S descending where first wins by 2 and not first wins by 1; start a = 8, b = S
ask sum S where second wins by 3
ask max S where second wins by 1 and first wins by 1; else 0`, 40, 33},
}

func solved(t *testing.T, text string, goal int) (*rules.Task, []Question) {
	text = strings.NewReplacer(" | ", "\n", "GOAL", fmt.Sprint(goal)).Replace(text)
	task := rulestest.Parse(t, text)
	var questions []Question
	for i := range task.Questions {
		q := &task.Questions[i]
		answer, err := solve.New(meter.Default(t.Context()), task.Game(q)).Answer(q)
		if err != nil {
			t.Fatal(text, err)
		}
		questions = append(questions, Question{q, wording.Label(task, i), answer})
	}
	return task, questions
}

var (
	storedValue = regexp.MustCompile(`(</f>|"/>)<v>[^<]*</v>`)
	goalCell    = regexp.MustCompile(`(<c r="B1" s="2"><v>)\d+`)
)

// withGoal returns a workbook with another goal in its cell, and with no stored
// values, so that only the formulas can give the answers.
func withGoal(t *testing.T, file []byte, goal int) []byte {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, part := range archive.File {
		reader, _ := part.Open()
		data, _ := io.ReadAll(reader)
		data = storedValue.ReplaceAll(data, []byte("$1"))
		data = goalCell.ReplaceAll(data, fmt.Append([]byte("${1}"), goal))
		w, _ := writer.Create(part.Name)
		_, _ = w.Write(data)
	}
	_ = writer.Close()
	return out.Bytes()
}

func answersOf(questions []Question, lang locale.Lang) []string {
	var answers []string
	for _, q := range questions {
		answers = append(answers, cmp.Or(wording.Numbers(q.Answer.Form, " "), lang.T("none", "нет")))
	}
	return answers
}

func TestLibreOfficeRecalculatesToTheSolversAnswers(t *testing.T) {
	office := need.Program(t, "soffice", "libreoffice")
	folder := t.TempDir()
	args := []string{"-env:UserInstallation=file:///" + filepath.ToSlash(folder) + "/profile", "--headless",
		"--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", folder}
	wanted := map[string][]string{}
	save := func(file []byte, answers []string) {
		name := filepath.Join(folder, fmt.Sprint(len(wanted)))
		wanted[name] = answers
		args = append(args, name+".xlsx")
		err := os.WriteFile(name+".xlsx", file, 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	for i, game := range games {
		if i > 1 && !need.Required() {
			break
		}
		lang := []locale.Lang{locale.EN, locale.RU}[i%2]
		task, questions := solved(t, game.rules, game.goal)
		book, err := Write(meter.Default(t.Context()), task, questions, lang)
		if err != nil || book.LeftOut != nil {
			t.Fatal(game.rules, err, book)
		}
		_, changed := solved(t, game.rules, game.other)
		save(withGoal(t, book.File(), game.goal), answersOf(questions, lang))
		save(withGoal(t, book.File(), game.other), answersOf(changed, lang))
		if i == 0 {
			save(withGoal(t, book.File(), 1000), slices.Repeat([]string{"past the tables"}, 3))
		}
	}
	output, err := exec.CommandContext(t.Context(), office, args...).CombinedOutput()
	if err != nil {
		t.Fatal(err, string(output))
	}
	for name, want := range wanted {
		got := answersIn(t, name+".csv")
		if !slices.Equal(got, want) {
			t.Errorf("workbook %s gives %q, but the solver %q", filepath.Base(name), got, want)
		}
	}
}

func answersIn(t *testing.T, name string) []string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var answers []string
	for _, row := range rows {
		if strings.HasPrefix(row[0], "Question") || strings.HasPrefix(row[0], "Вопрос") {
			answers = append(answers, row[1])
		}
	}
	return answers
}

func TestStepsUseRussianFunctions(t *testing.T) {
	english := regexp.MustCompile(`[A-Z]{2,}\(|,`)
	for _, game := range games {
		task, questions := solved(t, game.rules, game.goal)
		book, err := Write(meter.Default(t.Context()), task, questions, locale.RU)
		if err != nil {
			t.Fatal(game.rules, err)
		}
		for _, step := range book.Steps {
			if english.MatchString(step.Formula) {
				t.Errorf("%s is not Russian", step.Formula)
			}
		}
	}
}

func TestOtherGamesAreRefusedWithTheReason(t *testing.T) {
	for text, reason := range map[string]string{
		"start a = 1, b = 2, c = S | S in 1..9 | move +1 | end a + b + c >= 20":            "two heaps",
		"start a = S | S in 1..9 | move +1 | move *2 | never repeat opponent | end a > 20": "earlier moves",
		"start a = S | S in 1..9 | move +1..x | end a >= 20":                               "too many moves",
		"start a = S | S in 1..9 | move +1 | end a % 10 == 0":                              "pass a goal",
		"start a = S | S in 1..9 | move +1 | move *2 | end a >= 20 | lose a % 2 == 0":      "may lose",
		"start a = S | S in 1..9 | move +1 | move *2 | end a >= 100000":                    "too large",
		"start a = S | S in 1..9 | move +2 | keep a <= 20 | end a >= 20":                   "no move",
		"start a = 2 * S | S in 1..9 | move +1 | end a >= 20":                              "size of one heap",
	} {
		task, questions := solved(t, text+usualQuestions, 0)
		_, err := Write(meter.Default(t.Context()), task, questions, locale.EN)
		if err == nil || fault.From(err).Code != "no-sheet" || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
