package statement

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/need"
)

// ordinaryWords are everyday words, some of which the grammar knows.
var ordinaryWords = strings.Fields(`погода окно учитель тетрадь река зелёный быстро вчера город читать пишет
	весёлый стол дорога сегодня письмо медленно собака берег новый говорит дом утром школа друг книга
	сортировка убывающая только семь больше порядок нельзя потом каждый сложить ответ пример работа`)

// randomSentence returns a sentence of ordinary words, of which the first is in no rule.
func randomSentence(random *rand.Rand) string {
	sentence := []string{[]string{"Шумит", "Облако", "Тихонько", "Рыжая"}[random.IntN(4)]}
	for range 1 + random.IntN(5) {
		sentence = append(sentence, ordinaryWords[random.IntN(len(ordinaryWords))])
	}
	return strings.Join(sentence, " ")
}

// sentenceStarts returns the offsets at which a sentence can be inserted: after each full
// stop of a task, and at both ends of the text.
func sentenceStarts(text string, task Task) []int {
	starts := []int{0, len(text)}
	for _, s := range task.Sentences {
		if strings.HasPrefix(text[s.Span.End:], ".") {
			starts = append(starts, s.Span.End+1)
		}
	}
	return starts
}

// A sentence that is put anywhere into a statement is refused or warned of.
func TestNoSentenceVanishes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, source := range distinctTasks(t) {
		for _, offset := range sentenceStarts(source.Text, Read(source.Text)[0]) {
			extra := randomSentence(random)
			before := source.Text[:offset] + "\n"
			if offset == len(source.Text) {
				before += ". "
			}
			span := fault.Span{Start: len(before), End: len(before) + len(extra)}
			if !isReported(Read(before+extra+". "+source.Text[offset:]), span) {
				t.Errorf("%s: “%s” after “…%s” vanishes", source.ID, extra, fault.Quote(before[max(0, offset-40):]))
			}
		}
	}
}

// isReported reports whether the account has a span as refused, or as unread with a warning.
func isReported(tasks []Task, span fault.Span) bool {
	for _, task := range tasks {
		warned := slices.ContainsFunc(task.Warnings, func(w *fault.Error) bool {
			return w.Code == TextSkipped && overlap(w.Place.Span, span)
		})
		for _, s := range task.Sentences {
			if !overlap(s.Span, span) {
				continue
			}
			if s.Fate == Refused && len(refusals(tasks)) > 0 || s.Fate == Unread && warned {
				return true
			}
		}
	}
	return false
}

func TestFewStandardTasksSkipText(t *testing.T) {
	standard, warned := 0, 0
	for _, source := range need.Corpus(t) {
		if source.Group != "standard" {
			continue
		}
		standard++
		if strings.Contains(printed(Read(source.Text)), TextSkipped) {
			warned++
		}
	}
	if warned*20 > standard {
		t.Errorf("%d of %d standard tasks skip text; at most one in 20 may", warned, standard)
	}
}

func TestEssaysAreRead(t *testing.T) {
	read := 0
	for _, source := range need.Corpus(t) {
		if source.Group != "essay" {
			continue
		}
		if tasks := Read(source.Text); len(tasks) == 1 && len(refusals(tasks)) == 0 {
			read++
		}
	}
	if read < 32 {
		t.Errorf("%d essays are read in full, want 32", read)
	}
}

const paper = `Задание 18. Робот ходит по клеткам и собирает монеты. Определите наибольшую сумму.
Ответ: ___
Задание 19. (А. Иванов) Хорошая погода. Петя и Ваня играют в игру, первым ходит Петя. Ходы: +1, ×2.
Победа: в куче не менее 29 камней. Вначале в куче S камней. Найдите S, при котором Петя выигрывает первым ходом.
Решение. Петя удваивает кучу. Ответ: 15.
Задание 20. Найдите S, при котором партия затянется.`

func TestAccount(t *testing.T) {
	want := []string{
		"other-task Задание 18", "used Задание 19", "furniture А. Иванов", "unread Хорошая погода", "used Петя и", "used Ходы",
		"used Победа", "used Вначале", "used Найдите", "solution Решение", "used Задание 20", "refused Найдите",
	}
	tasks := Read(paper)
	if len(tasks) != 1 || len(tasks[0].Sentences) != len(want) {
		t.Fatalf("got %v", tasks)
	}
	for i, s := range tasks[0].Sentences {
		if got := s.Fate.String() + " " + paper[s.Span.Start:s.Span.End]; !strings.HasPrefix(got, want[i]) {
			t.Errorf("got %s, want %s…", got, want[i])
		}
	}
}

// A link to one task of a page keeps only the text in its span.
func TestSpanAloneGivesTheSameTask(t *testing.T) {
	texts := []string{paper}
	for _, c := range wordingCases(t) {
		if c.file == "pages.txt" || c.file == "around.txt" {
			texts = append(texts, c.text)
		}
	}
	for _, text := range texts {
		for _, task := range Read(text) {
			want := unlabelled(task.Rules.String())
			alone := Read(text[task.Span.Start:task.Span.End])
			if len(alone) != 1 {
				t.Errorf("%q: the span has %d tasks", text, len(alone))
			} else if got := unlabelled(alone[0].Rules.String()); got != want {
				t.Errorf("%q:\ngot\n%s\nwant\n%s", text, got, want)
			}
		}
	}
}

func TestReadingIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ReadContext(ctx, sample); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// A stray mark between any two words leaves the rules as they are.
func TestStrayPunctuation(t *testing.T) {
	want := printed(Read(sample))
	marks := []string{",", ";", ".", ":", " —", " (", ")", " /", " \\"}
	stride := 11
	if need.Required() {
		stride = 3
	}
	for offset, letter := range sample {
		if letter != ' ' || !isRussianLetter([]rune(sample[offset+1:] + " ")[0]) {
			continue
		}
		for i, mark := range marks {
			makesItem := mark == ")" && strings.HasSuffix(sample[:offset], " в")
			if makesItem || (offset+i)%stride != 0 {
				continue
			}
			if got := Read(sample[:offset] + mark + sample[offset:]); printed(got) != want {
				t.Errorf("“%s” before “%s”%s", mark, fault.Quote(sample[offset:min(offset+41, len(sample))]), reasons(got))
			}
		}
	}
}
