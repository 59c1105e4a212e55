package classapp

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

func classroomFile(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// gistOfMarks returns each score with its mistakes, then the codes of the unmatched rows and of the warnings.
func gistOfMarks(t testing.TB, key, answers string) string {
	marks, err := Mark(t.Context(), MarkRequest{Key: examapp.File{Data: []byte(key)}, Answers: examapp.File{Data: []byte(answers)}, Lang: locale.RU})
	if err != nil {
		return "error " + fault.From(err).Code
	}
	var parts []string
	for _, s := range marks.Students {
		part := fmt.Sprint(s.Name, " ", s.Score)
		for _, answer := range s.Answers {
			if !answer.Correct {
				part += " " + answer.Mistakes[0]
			}
		}
		parts = append(parts, part)
	}
	for _, row := range marks.Unmatched {
		parts = append(parts, fmt.Sprint("line ", row.Error.Line, " ", row.Error.Code))
	}
	for _, name := range marks.Absent {
		if strings.Contains(answers, name) {
			parts = append(parts, name+" absent")
		}
	}
	for _, row := range marks.Skipped {
		parts = append(parts, fmt.Sprint("line ", row.Line, " ", row.Reason))
	}
	for _, warning := range marks.Warnings {
		parts = append(parts, "warning "+warning.Code)
	}
	if text := marks.Document().String(); strings.Contains(text, "%!") && !strings.Contains(key+answers, "%") {
		t.Error(text)
	}
	return strings.Join(parts, "; ")
}

// In the stored key, Маша has variant 1 (20; 19 33; 32), and Петя variant 2 (27; 26 47; 44).
func TestMarkReadsTablesAsTheyAreSaved(t *testing.T) {
	const (
		plain  = "Ученик;Вариант;19;20;21\nМаша;1;20;19 33;32\nПетя;2;27;47 26;\n"
		header = "Name,Variant,19,20,21\n"
		usual  = "Маша 3; Петя 1 order blank"
	)
	windows, _ := charmap.Windows1251.NewEncoder().String("Самостоятельная работа, задания 19-21;;;;\r\n;;;;\r\n" + strings.ReplaceAll(plain, "\n", "\r\n") + ";;;;\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, ";", "\t"))
	for name, c := range map[string]struct{ answers, want string }{
		"plain":          {plain, usual},
		"Windows-1251":   {windows, usual},
		"Unicode text":   {wide, usual},
		"Excel's hint":   {"\ufeffsep=;\n" + plain, usual},
		"header again":   {"Ученик;Вариант;19;20;21\nМаша;1;20;19,33;32\nФИО;21;20;19;Вариант\nПетя;;47 26;27;2\n", usual},
		"by name":        {"Фамилия и имя;№19;№20;№21\nмаша;20;19 33;32\nПетья;27;26 47;44\n", "маша 3; line 3 unknown-name"},
		"by order":       {"Student,Variant,Response 1,Response 2,Response 3\nМаша,Вариант 1,20.0,\"19,33\",32\n", "Маша 3"},
		"odd title":      {"Время,Кто,Variant,19,20,21\n9:15,Маша А,1,20,19 33,32\n", "Маша А 3"},
		"no names":       {"Variant,19,20,21\n1,20,19 33,32\n", "Маша 3"},
		"online form":    {"\"Отметка времени\",\"Всего баллов\",\"Ваше имя\",\"Ваш вариант\",\"Задание 19\",\"Задание 19 [Баллы]\",\"Задание 20 (2 числа)\",\"Задание 21 (1 балл)\"\n\"2026/12/01 9:19:20\",\"0\",\"Маша\",\"1\",\"20\",\"0\",\"19; 33\",\"S=32\"\n", "Маша 3"},
		"workbook":       {classroomFile(t, "libreoffice.xlsx"), "Маша 3; Петя 2 unreadable; Даша 3; warning unreadable-answer"},
		"date":           {header + "Маша,1,20,13.июл,32\n", "Маша 2 unreadable; warning unreadable-answer"},
		"day number":     {header + "Маша,1,20,46363,32\n", "Маша 2 unreadable; warning unreadable-answer"},
		"glued":          {header + "Маша,1,20,1933,32 33\n", "Маша 1 run-together wrong-count"},
		"misreading":     {header + "Маша,1,75,19 33,32\n", "Маша 2 wrong-end"},
		"bare comma":     {header + "Маша,1,20,19,33,32\nПетя,2,27,26,47,\nВаня,3,29,28 53,51\n", "Ваня 3; line 2 extra-cells; line 3 extra-cells"},
		"all bare":       {header + "Маша,1,20,19,33,32\nПетя,2,27,26,47,\n", "line 2 extra-cells; line 3 extra-cells"},
		"trailing comma": {header + "Маша,1,20,19 33,32,\nПетя,2,27,47 26,,\n", usual},
		"short row":      {header + "Маша,1,19 33,32\n", "line 2 missing-cells"},
		"stray rows":     {"Ваня,3,29,28 53,51\n" + header + "Маша,9,1,2,3\nПетя,1-2,1,2,3\nИтого,3,1,2,3\n", "line 1 above-header; line 3 unknown-variant; line 4 unknown-variant; line 5 total"},
		"twice":          {header + "Маша,1,20,19 33,32\nМаша,1,-,-,-\n", "Маша 3; Маша 0 blank blank blank; warning repeated-name"},
		"swapped sheets": {header + "Маша,2,27,26 47,44\n", "Маша 3; warning other-variant"},
		"copied":         {header + "Маша,1,27,26 47,44\n", "Маша 0 other-variant other-variant other-variant; warning other-variant"},
		"stranger":       {header + "Саша,1,20,19 33,32\n", "Саша 3; warning unknown-name"},
		"open quote":     {header + "\"Маша,1,20,19 33,32\nПетя,2,27,26 47,44\n", "error open-quote"},
		"no header":      {"Маша,1,20,19 33,32\n", "error no-header"},
		"lost column":    {"Name,Variant,19,21\nМаша,1,20,32\n", "error missing-column"},
		"two columns":    {"Name,Variant,Q19,Task 19,20,21\nМаша,1,20,20,19 33,32\n", "error ambiguous-column"},
		"merged title":   {"ФИО;19;20;;21\nМаша;20;19.0;33;32\nПетя;27;47;26;\n", usual},
		"points beside":  {"ФИО;19;;20;;21;\nМаша;20;1;19 33;1;32;1\nПетя;27;1;47 26;0;;0\n", usual},
		"parts":          {"ФИО;19;20.1;20.2;21\nМаша;20;19;33;32\nПетя;27;47;26;\n", usual},
		"parts in words": {"ФИО;19;Задание 20 (первое число);Задание 20 (второе число);21\nМаша;20;19;33;32\nПетя;27;47;26;\n", usual},
		"two tiers":      {"№;ФИО;Задания;;\n;;19;20;21\n1;Маша;20;19 33;32\n2;Петя;27;47 26;\n", usual},
		"spilt":          {"Name,19,20,21,Note\nМаша,20,19,33,32\nПетя,27,26,44,2\n", "Петя 2 wrong-count; line 2 extra-cells"},
		"fuller name":    {"ФИО;19;20;21\nА. Маша;20;19 33;32\nПетя Б.;;;1 2\nМ.;20;;\n", "А. Маша 3; Петя Б. 0 blank blank wrong-count; line 4 unknown-name; warning unknown-name"},
		"short title":    {"ФИО;В;19;20;21\nСаша;1;20;19 33;32\n", "Саша 3; warning unknown-name"},
		"absent":         {header + "Маша,1,,,\nПетя,2,н,н,н\nВаня,н\nДаша,4,болела,,\nГость,,,,\n", "Маша absent; Петя absent; Ваня absent; Даша absent; Гость absent"},
		"blank paper":    {header + "Маша,1,-,-,-\n", "Маша 0 blank blank blank"},
		"register":       {"МБОУ СОШ № 5\n№;Ф.И.О. учащегося;ФИО родителя;19;20;21\n11А\n1;Маша;Ольга;20;19 33;32\n2;;;;;\n;Всего: 1;;1;1;1\n", "Маша 3; line 3 no-name; line 5 no-name; line 6 total"},
		"unknown title":  {"№;Адрес;Воспитанник;19;20;21\n1;Садовая;Маша;20;19 33;32\n", "Маша 3"},
		"counted from 1": {"ФИО;1;2;3\nМаша;20;19 33;32\n", "Маша 3"},
		"other work":     {"ФИО;1;2;3;4\nМаша;20;19 33;32;5\n", "error missing-column"},
		"cloze":          {"Фамилия,Имя,Оценка/3,Ответ 1,Правильный ответ 1\nК.,Маша,3,\"часть 1: 20; часть 2: 19; 33; часть 3: \",часть 1: 1\nК.,Петя,0,-,\nК.,Ваня,0,часть 1: 5,\n", "К. Маша 2 blank; К. Петя 0 blank blank blank; line 4 missing-cells"},
		"quiz's variant": {"Name,Question 1,Response 1\nМаша,Вариант 2 Два игрока,part 1: 27; part 2: 26 47; part 3: 44\n", "Маша 3; warning other-variant"},
		"empty":          {"", "error no-answers"},
		"old Excel":      {"\xd0\xcf\x11\xe0\xa1\xb1", "error unsupported-format"},
	} {
		for _, key := range []string{"key-version1.json", "key-version1.csv"} {
			if got := gistOfMarks(t, classroomFile(t, key), c.answers); got != c.want {
				t.Errorf("%s, with %s:\n got %s\nwant %s", name, key, got, c.want)
			}
		}
	}
}

func TestMarkChecksItsKey(t *testing.T) {
	const answers = "Name;Variant;19;20\nA;1;1 400;7,1\nB;1;1400;7,10\nC;1;1400;7,2\nD;2;5;7130\n"
	stored := classroomFile(t, "key-version1.json")
	for name, c := range map[string]struct{ key, answers, want string }{
		"by hand":  {"Вариант;19;20\n1;1400;7 10\n2;5;7 130\n", answers, "A 2; B 2; C 1 other; D 2; warning mangled-answer; warning mangled-answer"},
		"in parts": {"Вариант;19;20.1;20.2\n1;1400;7;10\n", "Name;Variant;19;20\nA;1;1400;7 10\nB;1;1400;7\n", "A 2; B 1 wrong-count"},
		"initials": {"Вариант;ФИО;19\n1;Ким Ян;5\n2;Ким Олег;6\n3;Ли Ян;7\n", "ФИО;Вариант;19\nКим Я.;;5\nКим;;6\nЛи;;7\nКим Лев;2;6\n", "Ким Я. 1; Ли 1; Ким Лев 1; line 3 ambiguous-name; warning unknown-name"},
		"untitled": {"Вариант;19;20;\n1;1400;7;10\n", answers, "error bad-key"},
		"newer":    {strings.Replace(stored, `"version": 1`, `"version": 3`, 1), answers, "error newer-version"},
		"cut":      {stored[:900], answers, "error bad-key"},
		"twice":    {answers, answers, "error bad-key"},
		"changed":  {strings.Replace(classroomFile(t, "key-version1.csv"), "19 33", "1933", 1), "Name,19,20,21\nМаша,1,2,3\n", "error bad-key"},
	} {
		if got := gistOfMarks(t, c.key, c.answers); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func FuzzMark(f *testing.F) {
	f.Add("Variant;Name;19;20\n1;A;14;7 13\n", "Title\nName,Variant,Q19,Q20\nA,1,14,\"7,13\"\n")
	f.Add(`{"version":1,"labels":["a"],"variants":[{"number":1,"answers":[[1]]}]}`, "Name\ta\nA\t1\n")
	f.Fuzz(func(t *testing.T, key, answers string) {
		if gistOfMarks(t, key, answers) == "" {
			t.Error("no row was marked or reported, and there is no error")
		}
	})
}

// Every row is different, and one answer in three is wrong for no known cause.
func BenchmarkMark20000(b *testing.B) {
	set := mustGenerate(b, GenerateRequest{Count: 1000, Seed: "1"})
	var table strings.Builder
	table.WriteString("Name;Variant;19;20;21\n")
	for row := range 19_999 {
		v := set.Variants[row%len(set.Variants)]
		answers := rightAnswers(v)
		answers[row%3] += fmt.Sprint(row % 7)
		fmt.Fprintf(&table, "Student %d;%d;%s\n", row, v.Number, strings.Join(answers, ";"))
	}
	asked := MarkRequest{
		Key:     examapp.File{Data: []byte(keyOf(b, set))},
		Answers: examapp.File{Data: []byte(table.String())},
	}
	for b.Loop() {
		marks, err := Mark(b.Context(), asked)
		if err != nil || len(marks.Students) != 19_999 {
			b.Fatal(err)
		}
	}
}
