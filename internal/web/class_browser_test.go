package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web/browsertest"
)

const classList = `МБОУ «Школа № 1»;;
№;Ф.И.О. учащегося;Домашний адрес
1;Белова Анна;ул. Садовая, 5
2;Ким Борис;ул. Садовая, 7
3;Орлова Вера;ул. Садовая, 9
4;Зайцев Глеб;ул. Садовая, 11
5;;
;Всего: 4;
`

func saved(t *testing.T, name, content string) string {
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// texts returns what each of the elements that a selector picks says.
func texts(b *browsertest.Tab, selector string) []string {
	return strings.Split(b.Eval(`[...document.querySelectorAll("`+selector+`")].map(e => e.textContent).join("\n")`), "\n")
}

// follow opens a student's link, as made for either front.
func follow(b *browsertest.Tab, address string) {
	_, page, token := cutStudentLink(address)
	b.Go(page + token)
}

func wantScores(b *browsertest.Tab, scores string) {
	b.Until(`[...document.querySelectorAll("#marks td:last-child")].map(e => e.textContent).join() == "` + scores + `"`)
}

// With the seed 11a, the answers of two-heaps begin with 20; 19 33; 32, then 27; 26 47; 44.
func TestHomeworkInABrowser(t *testing.T) {
	inBothLanguages(t, "/teach", func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		b.Click("#make")
		b.Want("#toast", lang.T("number of variants", "число вариантов"))
		b.Click("#toast")
		b.Click("#wording")
		b.Fill("#seed", "11a")
		b.Fill("#roster", "Кто-то Другой")
		b.Upload("#roster-file", saved(t, "class.csv", classList))
		look("teach")
		b.Click("#make")
		b.Until(`document.getElementById("names")?.value.endsWith("Вера\nЗайцев Глеб")`)
		look("teach-look")
		b.Click("#confirm")
		b.Want("#key", "Орлова Вера")
		look("variants")
		set := b.Path()
		links := texts(b, "#links .address")
		b.Click(".qr-link")
		b.Wait(".qr")
		look("qr")

		chat := []string{"а что задали?"}
		for i, answers := range [][]string{{"20", "19, 33", "32"}, {"75", "47 26", ""}, {"29", "28 53", "51"}} {
			follow(b, links[i])
			if page := b.Text("main"); strings.Contains(page, "Глеб") || strings.Contains(page, "Садовая") {
				t.Errorf("a student sees %s", page)
			}
			b.Fill("#answer-19", answers[0])
			b.Fill("#answer-20", answers[1])
			b.Fill("#answer-21", answers[2])
			b.Click("#finish")
			b.Want("#line", "Strateg-")
			chat = append(chat, b.Text("#line"))
		}
		look("homework")
		b.Fill("#answer-19", "30")
		b.Until(`!document.getElementById("line").checkVisibility()`)

		b.Go(set)
		b.Fill("#answers", strings.Join(append(chat, chat[1]), "\n"))
		b.Click("#mark")
		wantScores(b, "3,0,3")
		b.Want("#marks", "Зайцев Глеб")
		look("marks")
		review := texts(b, "#reviews .address")[1]
		b.Eval("history.back()")
		b.Wait("#key")
		b.Until(`document.getElementById("answers").value.includes("а что задали?")`)

		follow(b, review)
		b.Want("#score", "0/3")
		look("review")
		b.Click("#practise-20")
		b.Want("#reminder", lang.T("wrong order", "не тот порядок"))
		b.Click("#reveal")
		b.Wait("#solution")
		look("review-practice")
	})
}

func TestMisspeltNameInABrowser(t *testing.T) {
	b := browse(t, "/mark?lang=ru")
	b.Upload("#key", saved(t, "key.csv", "Вариант;Ученик;19\n1;Белова Анна;5\n2;Ким <b>Борис;6\n"))
	b.Upload("#answers-file", saved(t, "answers.csv", "Ученик;19\nБелава Анна;5\nКим <b>Борис;7\n"))
	b.Click("#mark")
	b.Want("#notices", "Может быть, это «Белова Анна»?")
	b.Look("misspelt")
	b.Click(".accept")
	wantScores(b, "1,0")
	b.Want("#marks", "Ким <b>Борис")
}

func TestTheLaterChoiceWins(t *testing.T) {
	b := browse(t, "/teach?lang=en")
	b.Click("#own")
	b.Fill("#model", statement)
	b.Click("#own")
	b.Click("#topic-one-heap")
	b.Fill("#count", "1")
	b.Click("#make")
	b.Want("#key", "Topics: One heap (one-heap); Two heaps (two-heaps)")

	b.Upload("#answers-file", saved(t, "answers.csv", "Name;1;2;3;4;5;6\nFrom the file;1;1;1;1;1;1\n"))
	b.Fill("#answers", "Name;1;2;3;4;5;6\nPasted;1;1;1;1;1;1\n")
	b.Click("#mark")
	b.Want("#marks", "Pasted")

	for _, c := range []struct{ path, fold, field, text, box, want string }{
		{"/play", "#own", "#text", "no game at all", "[value=first-steps]", "17"},
		{"/pig", "#rules summary", "#strategy", "no strategy at all", "#optimal", "optimal"},
		{"/heat", "#own summary", "#size", "no size at all", "#small", "7×7"},
	} {
		b.Go(c.path)
		b.Click(c.fold)
		b.Fill(c.field, c.text)
		b.Click(c.fold)
		b.Click(c.box)
		b.Click("#begin")
		b.Until(`!document.getElementById("begin")`)
		b.Want("main", c.want)
	}
}
