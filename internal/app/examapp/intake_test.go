package examapp

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/intake/photo"
	"github.com/strateg/strateg/internal/intake/phototest"
	"github.com/strateg/strateg/internal/need"
)

const (
	photographedGame = "Петя и Ваня ходят по очереди, первый ход делает Петя. За один ход можно добавить в кучу 3 камня " +
		"или увеличить количество камней в 2 раза. Игра завершается, когда в куче становится не менее 47 камней. " +
		"Победителем считается игрок, сделавший последний ход. В начальный момент в куче было S камней, 1 ≤ S ≤ 46.\n"
	photographedQuestions = "Задание 19. Укажите минимальное значение S, при котором Петя может выиграть за один ход.\n" +
		"Задание 20. Укажите максимальное значение S, при котором Ваня выигрывает первым ходом при любой игре Пети.\n"
)

func TestDoubtsRefuseOnlyWhatTheyChange(t *testing.T) {
	const content = photographedGame + photographedQuestions
	for _, c := range []struct {
		word, rival string
		refused     []bool // the task, and each question
	}{
		{"3", "8", []bool{true, false, false}},
		{"3", photo.Unconfirmed, []bool{true, false, false}},
		{"S", "5", []bool{false, false, false}},
		{"47", "41", []bool{false, false, false}}, // the range rules it out
		{"максимальное", "минимальное", []bool{false, false, true}},
		{"завершается", "заканчивается", []bool{false, false, false}},
	} {
		at := strings.Index(content, c.word)
		doubt := layout.Doubt{Span: fault.Span{Start: at, End: at + len(c.word)}, Rivals: []string{c.rival}}
		task := tasksIn(t.Context(), "", intake.Text{Content: content, Recognised: true, Doubts: []layout.Doubt{doubt}})[0]
		got := []bool{task.Refusal() != nil}
		for _, q := range task.Rules.Questions {
			got = append(got, q.Refusal != nil)
		}
		if !slices.Equal(got, c.refused) || task.Refusal() != nil && task.Refusal().Place.Quote != c.word {
			t.Errorf("%s or %s: refused %v, want %v: %v", c.word, c.rival, got, c.refused, task.Refusal())
		}
	}
}

func TestADoubtfulSIsFiveWhereOnlyThatMakesSense(t *testing.T) {
	before, after, _ := strings.Cut(photographedGame, "Игра завершается")
	before += "Например, имея кучу из "
	doubt := layout.Doubt{Span: fault.Span{Start: len(before), End: len(before) + 1}, Rivals: []string{"5"}}
	content := before + "S камней, за один ход можно получить кучу из 8 или 10 камней. Игра завершается" + after + photographedQuestions
	if task := tasksIn(t.Context(), "", intake.Text{Content: content, Recognised: true, Doubts: []layout.Doubt{doubt}})[0]; task.Refusal() != nil {
		t.Error(task.Refusal())
	}
}

func TestSlipsAreMendedWhereOnlyThatMakesSense(t *testing.T) {
	const content = photographedGame + photographedQuestions
	want := tasksIn(t.Context(), "", intake.Text{Content: content})[0].Rules.String()
	for sound, slip := range map[string]string{
		"было S камней":                "было 5 камней",
		"значение S, при котором Петя": "значение 8, при котором Петя",
		"в кучу 3":                     "в кучу. 3",
		"не менее":                     "не | менее",
	} {
		task := tasksIn(t.Context(), "", intake.Text{Content: strings.Replace(content, sound, slip, 1), Recognised: true})[0]
		if got := task.Rules.String(); got != want {
			t.Errorf("%s: got\n%s", slip, got)
		}
	}
}

func TestADoubtIsProposedBothWays(t *testing.T) {
	const content = photographedGame + photographedQuestions
	at := strings.Index(content, "3")
	doubt := layout.Doubt{Span: fault.Span{Start: at, End: at + 1}, Rivals: []string{"8"}}
	task := tasksIn(t.Context(), "", intake.Text{Content: content, Recognised: true, Doubts: []layout.Doubt{doubt}})[0]
	if len(task.Proposals) != 2 || len(task.Doubts) != 1 {
		t.Fatalf("got %+v", task)
	}
	for i, move := range []string{"move +3", "move +8"} {
		p := task.Proposals[i]
		if !strings.Contains(p.Rules.String(), move) || !slices.Equal(task.unreadWords(p), []string{"3"}) || p.MayMissRule() {
			t.Errorf("reading %d is %+v:\n%s", i, p.Unread, p.Rules)
		}
	}
}

func TestPicturesThatDoNotOverlapAreOrdered(t *testing.T) {
	game := intake.Text{Content: photographedGame, Recognised: true}
	questions := intake.Text{Content: photographedQuestions, Recognised: true}
	for _, parts := range [][]intake.Text{{game, questions}, {questions, game}} {
		if got, _ := joinTexts(parts); got.Content != photographedGame+photographedQuestions {
			t.Errorf("got %q", got.Content)
		}
	}
}

func TestConflictingNumbersRefuseOnlyAPicture(t *testing.T) {
	content := strings.Replace(photographedGame, "47", "41", 1) + photographedQuestions
	for _, recognised := range []bool{false, true} {
		if task := tasksIn(t.Context(), "", intake.Text{Content: content, Recognised: recognised})[0]; (task.Refusal() != nil) != recognised {
			t.Errorf("recognised %v: refusal %v", recognised, task.Refusal())
		}
	}
}

func TestTwoPicturesMakeOneTask(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	phototest.NeedTesseract(t)
	request := TaskRequest{Join: true, Tools: native.Tools()}
	for _, part := range []string{photographedGame, photographedQuestions} {
		request.Files = append(request.Files, File{Data: phototest.Screenshot(t, phototest.Page(t, part, phototest.GoFont(t), 20), false)})
	}
	task, err := ReadTask(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	if warning := task.Warnings[0]; warning.Code != fromPhoto || !strings.Contains(warning.Text.En, "47") {
		t.Errorf("the warning does not show the rules: %v", warning)
	}
	if got := SolveTask(t.Context(), task).Questions; len(got) != 2 || !slices.Equal(got[0].Answer, []int64{24}) || !slices.Equal(got[1].Answer, []int64{23}) {
		t.Errorf("got %+v", got)
	}
}

func solveDemoPaper(t testing.TB) (answers [][]int64) {
	paper, err := os.ReadFile(need.Shared(t, "exam/fipi-demo-2025.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	result, err := Solve(t.Context(), TaskRequest{Files: []File{{Data: paper}}})
	if err != nil || len(result.Tasks) != 1 || result.Status() != fault.Done {
		t.Fatalf("got %+v, %v", result, err)
	}
	for _, q := range result.Tasks[0].Questions {
		answers = append(answers, q.Answer)
	}
	return answers
}

func TestDemoPaper(t *testing.T) {
	if got := solveDemoPaper(t); !slices.EqualFunc(got, [][]int64{{60}, {62, 63}, {64}}, slices.Equal) {
		t.Errorf("got %v", got)
	}
}

func BenchmarkDemoPaper(b *testing.B) {
	for b.Loop() {
		solveDemoPaper(b)
	}
}
