package statement

import (
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
)

const sample = `Два игрока, Петя и Ваня, играют в следующую игру. Перед игроками лежит куча камней.
Игроки ходят по очереди, первый ход делает Петя. За один ход игрок может добавить в кучу два камня или
увеличить количество камней в куче в три раза. Например, имея кучу из 10 камней, за один ход можно получить кучу из
12 или 30 камней. Для того чтобы делать ходы, у каждого игрока есть неограниченное количество камней.
Игра завершается в тот момент, когда количество камней в куче становится не менее 53. Победителем считается игрок,
сделавший последний ход, то есть первым получивший кучу, в которой будет 53 или больше камней.
В начальный момент в куче было S камней, 1 ≤ S ≤ 52.
Задание 19. Известно, что Ваня выиграл своим первым ходом после неудачного первого хода Пети.
Укажите минимальное значение S, когда такая ситуация возможна.
Задание 20. Найдите два значения S, при которых у Пети есть выигрышная стратегия, причём одновременно выполняются два условия:
– Петя не может выиграть за один ход;
– Петя может выиграть своим вторым ходом независимо от того, как будет ходить Ваня.
Найденные значения запишите в ответе в порядке возрастания.
Задание 21. Найдите минимальное значение S, при котором одновременно выполняются два условия:
– у Вани есть выигрышная стратегия, позволяющая ему выиграть первым или вторым ходом при любой игре Пети;
– у Вани нет стратегии, которая позволит ему гарантированно выиграть первым ходом.
`

func TestRulesPointAtTheirWords(t *testing.T) {
	text := "Заголовок\r\n" + strings.Replace(sample, "два камня", "**два** кам\u00adня", 1)
	want := map[string]string{
		"start a = S": "В начальный момент в куче было S камней",
		"S in 1..52":  "1 ≤ S ≤ 52",
		"move +2":     "добавить в кучу **два** камня",
		"move *3":     "увеличить количество камней в куче в три раза",
		"end a >= 53": "количество камней в куче становится не менее 53",
	}
	for _, line := range Read(text)[0].Rules.Lines() {
		if quote, ok := want[line.Text]; ok && fault.Quote(text[line.Span.Start:line.Span.End]) == quote {
			delete(want, line.Text)
		}
	}
	if len(want) > 0 {
		t.Errorf("these rules do not point at their words: %q", want)
	}
}

func TestRefusalQuotesTheWordsAndKeepsTheRest(t *testing.T) {
	task := Read(strings.Replace(sample, "Игра завершается", "Утраивать по пятницам нельзя. Игра завершается", 1))[0]
	refusal := task.Refusal()
	if refusal == nil {
		t.Fatal("the extra rule is not refused")
	}
	if p := refusal.Place; refusal.Code != "unknown-wording" || p.Line != 5 || p.Column != 1 || p.Quote != "Утраивать по пятницам нельзя" {
		t.Errorf("got %v", refusal)
	}
	for _, line := range []string{"move *3", "end a >= 53", `todo "Утраивать по пятницам нельзя"`, "ask 21: min S where"} {
		if !strings.Contains(task.Rules.String(), line) {
			t.Errorf("the draft lacks %s:\n%s", line, task.Rules)
		}
	}
}

func TestOtherTextHasNoTask(t *testing.T) {
	for _, text := range []string{"", " \n.", "Hello, world.", "\x00\xff\xfe", "Мороз и солнце; день чудесный!",
		"Найдите наименьшее значение X, при котором программа выведет 7. В ответе запишите только число. 1 < N < 30."} {
		if tasks := Read(text); len(tasks) > 0 {
			t.Errorf("%q gives\n%s", text, printed(tasks))
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	for i, c := range wordingCases(f) {
		if i%4 == 0 {
			f.Add(c.text)
		}
	}
	f.Fuzz(checkInvariants)
}

// checkInvariants checks what holds for any text.
func checkInvariants(t *testing.T, text string) {
	for _, task := range Read(text) {
		spans := []fault.Span{task.Span}
		for _, line := range task.Rules.Lines() {
			spans = append(spans, line.Span)
		}
		for _, span := range spans {
			if span.Start < 0 || span.Start > span.End || span.End > len(text) {
				t.Errorf("%q: the span %v is not in the text", text, span)
			}
		}
		checkRoundTrip(t, task, text)
	}
}

func BenchmarkRead(b *testing.B) {
	for b.Loop() {
		Read(sample)
	}
}

// BenchmarkLanguage measures what the first Read of a process does besides.
func BenchmarkLanguage(b *testing.B) {
	for b.Loop() {
		newLanguage()
	}
}

func BenchmarkReadMegabyte(b *testing.B) {
	for name, unit := range map[string]string{
		"tasks":   sample,
		"prose":   "Исполнитель преобразует число на экране и записывает результат в отдельный файл. ",
		"stones":  "камней в куче ",
		"moves":   "добавить один камень или ",
		"claims":  "Петя не может выиграть первым ходом, ",
		"numbers": "1, 2 (3) ",
		"spaced":  "12 7 345 ",
		"letters": "вкуче",
		"slips":   "Игра завершается, когда количество камней в куче станвится абвгдеж. ",
		"marks":   "*1 <\\&",
	} {
		text := strings.Repeat(unit, 1<<20/len(unit))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Read(text)
			}
		})
	}
}
