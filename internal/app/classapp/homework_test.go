package classapp

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/tutor/check"
	"github.com/strateg/strateg/internal/stones/wording"
)

func keyOf(t testing.TB, set *GenerateResult) string {
	key, err := json.Marshal(set)
	if err != nil {
		t.Fatal(err)
	}
	return string(key)
}

func rightAnswers(v Variant) []string {
	var answers []string
	for _, answer := range v.Answers {
		answers = append(answers, wording.Numbers(answer, " "))
	}
	return answers
}

func lineOf(t *testing.T, set *GenerateResult, variant int, answers ...string) string {
	result, err := HandIn(HandInRequest{Homework: set.Homework(set.Variants[variant-1]), Answers: answers})
	if err != nil {
		t.Fatal(err)
	}
	return result.Line
}

// storedClass is the set of testdata/key-version1.json.
func storedClass(t *testing.T) *GenerateResult {
	return mustGenerate(t, GenerateRequest{Seed: "11a", Names: []string{"Маша", "Петя", "Ваня", "Даша"}, Lang: locale.RU})
}

func TestMarkReadsAChat(t *testing.T) {
	set := storedClass(t)
	masha := lineOf(t, set, 1, "20", "19, 33", "S = 32")
	petya := lineOf(t, set, 2, "27", "47 26", "")
	petyaLater := lineOf(t, set, 2, "27", "26 47", "44")
	lastWeek := lineOf(t, mustGenerate(t, GenerateRequest{Seed: "other", Names: []string{"Маша"}}), 1, "1", "2", "3")
	for _, c := range []struct {
		name string
		chat []string
		want string
	}{
		{"noise", []string{"Маша, [19:05]", masha + " вот", "а что задали?", "Переслано: " + masha, petya}, "Маша 3; Петя 1 order blank"},
		{"corrected", []string{petya, petyaLater, "> " + petya}, "Петя 3; warning sent-again"},
		{"quoted in part", []string{masha, "В ответ на: " + masha[:30] + "…"}, "Маша 3"},
		{"cut", []string{masha, petya[:len(petya)-4]}, "Маша 3; line 2 damaged-line"},
		{"altered", []string{strings.Replace(petya, "47 26", "26 47", 1)}, "line 1 damaged-line"},
		{"altered later", []string{petya, strings.Replace(petya, "47 26", "26 47", 1)}, "Петя 1 order blank; warning damaged-line"},
		{"last week's", []string{lastWeek, masha}, "Маша 3; warning other-homework"},
		{"wrong key", []string{lastWeek}, "error wrong-key"},
		{"with a table", []string{"Ученик;19;20;21", "Петя;27;26 47;44", masha}, "Петя 3; Маша 3"},
	} {
		for _, key := range []string{"key-version1.json", "key-version1.csv"} {
			if got := gistOfMarks(t, classroomFile(t, key), strings.Join(c.chat, "\n")); got != c.want {
				t.Errorf("%s, with %s:\n got %s\nwant %s", c.name, key, got, c.want)
			}
		}
	}
}

func TestSeveralTasks(t *testing.T) {
	asked := GenerateRequest{
		Families: []string{"one-heap,overshoot", "one-heap"},
		Wording:  ExamWording,
		Names:    []string{"Маша", "Петя"},
		Seed:     "1",
		Lang:     locale.RU,
	}
	set, files := exported(t, asked, AllFormats)
	if got := strings.Join(set.Labels, " "); got != "1 2 3 4 5 6 7 8 9" || set.Version != 2 {
		t.Fatal(got, set.Version)
	}
	alone := mustGenerate(t, GenerateRequest{Families: []string{"overshoot"}, Count: 2, Seed: "1"})
	v := set.Variants[1]
	if !cmp.Equal(v.Answers[3:6], alone.Variants[1].Answers) || cmp.Equal(v.Answers[:3], v.Answers[6:]) {
		t.Errorf("the answers are %v, and those of overshoot alone %v", v.Answers, alone.Variants[1].Answers)
	}
	for _, name := range []string{"variants.md", "solutions.md", "key.csv", "moodle.xml", "moodle.gift"} {
		if !strings.Contains(string(files[name]), "Игра 3") {
			t.Errorf("%s lacks the third game", name)
		}
	}
	table := "Ученик;1;2;3;4;5;6;7;8;9\nПетя;" + strings.Join(rightAnswers(v), ";")
	keys := []string{string(files["key.json"]), string(files["key.csv"]), classroomFile(t, "key-version2.json")}
	for _, key := range keys {
		for _, answers := range []string{table, lineOf(t, set, 2, rightAnswers(v)...)} {
			if got := gistOfMarks(t, key, answers); got != "Петя 9" {
				t.Errorf("%s gives %s", answers, got)
			}
		}
	}
}

func TestLevelsRiseAndServeAClass(t *testing.T) {
	count := 2
	if need.Required() {
		count = 40
	}
	seen := map[string]bool{}
	for level := 1; level <= classroom.HardestLevel; level++ {
		for tasks := 1; tasks <= MaxTasks; tasks++ {
			var levels []int
			for _, family := range classroom.Ladder(level, tasks, fmt.Sprint(tasks)) {
				entry, _ := classroom.Find(family)
				levels = append(levels, entry.Level)
				if !seen[family] {
					mustGenerate(t, GenerateRequest{Families: []string{family}, Count: count, Seed: "1"})
				}
				seen[family] = true
			}
			if len(levels) != tasks || !slices.IsSorted(levels) || levels[0] < 1 || levels[tasks-1] != level {
				t.Errorf("level %d, %d tasks: %v", level, tasks, levels)
			}
		}
	}
	// Users keep seeds.
	if got := mustGenerate(t, GenerateRequest{Level: 5, Tasks: 5, Seed: "1"}).Family; got != "one-heap,shrinking,long-games,once,unknown-goal" {
		t.Error(got)
	}
}

func TestBothWordingsReadBack(t *testing.T) {
	for _, topic := range Topics(locale.RU) {
		asked := GenerateRequest{Families: []string{topic.Name}, Wording: ExamWording, Seed: "1", Lang: locale.RU}
		v := mustGenerate(t, asked).Variants[0]
		if answers, solved := answersTo(t, v.Text); !cmp.Equal(answers, v.Answers) {
			t.Errorf("the key says %v, but this gives %v %v:\n%s", v.Answers, answers, solved.Errors(), v.Text)
		}
	}
}

func TestModelsOfNewerKinds(t *testing.T) {
	const game = "start a = S\nS in 1..40\nmove +1\nmove *2\nend a >= 41\n"
	// The first heap of this one must stay a move away from the goal.
	const tied = "start a = 13, b = S\nS in 10..\nmove -1\nmove -3\nend min(a, b) < 10\n" +
		"ask min and max S where not first wins by 1 and first wins by 2\n" +
		"ask min and max S where second wins by 2 and not second wins by 1"
	for text, want := range map[string]string{
		tied: "",
		game + "stuck draws\nask least 2 S where first wins by 2; joined": "",
		game + "move +2 if prime(x)\nask min S where second wins by 2":    "",
		game + "ask winner from (5)":                                      "not-supported",
		game + "ask min then count S where first wins by 2":               "cannot-word",
	} {
		model, err := readModel(t, text)
		if err != nil {
			t.Fatal(err)
		}
		set, err := Generate(t.Context(), GenerateRequest{Like: []*examapp.Task{model}, Count: 28, Seed: "1"})
		if err != nil || want != "" {
			if err == nil || fault.From(err).Code != want {
				t.Errorf("%s\ngives %v", text, err)
			}
			continue
		}
		last := set.Variants[27]
		if answers, _ := answersTo(t, last.Rules); !cmp.Equal(answers, last.Answers) {
			t.Errorf("%s\ngives %v, but the key says %v", last.Rules, answers, last.Answers)
		}
	}
}

func TestMisspeltNameIsListedOnce(t *testing.T) {
	asked := MarkRequest{
		Key:     examapp.File{Data: []byte(classroomFile(t, "key-version1.json"))},
		Answers: examapp.File{Data: []byte("Ученик;Адрес;19;20;21\nПетья;Садовая;27;26 47;44\n")},
	}
	marks, err := Mark(t.Context(), asked)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := marks.Sheet("csv")
	if slices.Contains(marks.Absent, "Петя") || strings.Contains(string(file.Data), "Садовая") {
		t.Errorf("%s", file.Data)
	}
	asked.Same = []string{marks.Suggestions()[0].Same()}
	marks, err = Mark(t.Context(), asked)
	if err != nil || marks.Students[0].Name != "Петя" || marks.Students[0].Score != 3 {
		t.Errorf("%+v %v", marks, err)
	}
}

func TestSheetHeadedAsInTheExam(t *testing.T) {
	set := mustGenerate(t, GenerateRequest{Families: []string{"first-steps"}, Seed: "1"})
	table := "Name;19;20;21\nAnna;" + strings.Join(rightAnswers(set.Variants[0]), ";")
	if got := gistOfMarks(t, keyOf(t, set), table); got != "Anna 3" {
		t.Error(set.Labels, got)
	}
}

func TestWrongKeyIsNoticed(t *testing.T) {
	// Under another key, a count is often right by chance, and a range of moves is often explained.
	for _, family := range []string{"one-heap", "counting", "ranges"} {
		asked := GenerateRequest{Families: []string{family}, Count: 20, Seed: "1"}
		set := mustGenerate(t, asked)
		header := "Variant;" + strings.Join(set.Labels, ";") + "\n"
		strong, weak := header, header
		for _, v := range set.Variants {
			answers := rightAnswers(v)
			strong += fmt.Sprintf("%d;%s\n", v.Number, strings.Join(answers, ";"))
			if v.Number%5 > 1 { // three in five only guess
				answers = slices.Repeat([]string{"3"}, len(answers))
			}
			weak += fmt.Sprintf("%d;%s\n", v.Number, strings.Join(answers, ";"))
		}
		asked.Seed = "2"
		if got := gistOfMarks(t, keyOf(t, mustGenerate(t, asked)), strong); !strings.Contains(got, "wrong-key") {
			t.Errorf("%s, under another key: %s", family, got)
		}
		if got := gistOfMarks(t, keyOf(t, set), weak); strings.Contains(got, "wrong-key") {
			t.Errorf("%s, a weak class: %s", family, got)
		}
	}
}

func TestReportsOfOnlineForms(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(need.Shared(t, "class"), name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	google := read("google-quiz-ru.csv")
	zipped := Zip([]examapp.File{{Name: "Тест.csv", Data: []byte(google)}, {Name: "__MACOSX/._Тест.csv", Data: []byte{0}}})
	for _, table := range []string{google, string(zipped), read("moodle-cloze.csv"), read("moodle-gift-question-text.csv")} {
		got := strings.ReplaceAll(gistOfMarks(t, read("key.json"), table), "Иванова ", "")
		if !strings.HasPrefix(got, "Маша 3; Петя 3; Ваня 2 ") || strings.Count(got, ";") != 2 {
			t.Errorf("%.40q gives %s", table, got)
		}
	}
}

func TestPracticeSetsTheSameTrap(t *testing.T) {
	var reviews []Homework
	_, err := Mark(t.Context(), MarkRequest{
		Key:     examapp.File{Data: []byte(classroomFile(t, "key-version1.json"))},
		Answers: examapp.File{Data: []byte("Ученик;19;20;21\nМаша;75;19 33;\n")},
		Site:    "https://example.org/#",
		Linker: func(h Homework) (string, error) {
			reviews = append(reviews, h)
			return "/", nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	asked := PractiseRequest{ReviewRequest: ReviewRequest{Homework: reviews[0]}, Question: "19"}
	review, err := Review(t.Context(), asked.ReviewRequest)
	if err != nil || review.Score != 1 || !slices.Equal(review.Questions[2].Answer, []int64{32}) {
		t.Fatalf("%+v %v", review, err)
	}
	seen := map[string]bool{}
	for asked.Round = 1; asked.Round <= 3; asked.Round++ {
		practice, err := Practise(t.Context(), asked)
		if err != nil || practice.Mistake != check.WrongEnd || practice.Advice == "" || seen[practice.Rules] {
			t.Fatalf("%+v %v", practice, err)
		}
		seen[practice.Rules] = true
		right, _ := answersTo(t, practice.Rules)
		misread, _ := answersTo(t, strings.Replace(practice.Rules, "min S", "max S", 1))
		if len(right) != 1 || right[0][0] == 20 || cmp.Equal(right, misread) {
			t.Errorf("%s\ngives %v, and with the mistake %v", practice.Rules, right, misread)
		}
	}
}
