package web

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/wording"
	"github.com/strateg/strateg/internal/web/browsertest"
)

// inBothLanguages runs a walk through pages in Russian and in English.
func inBothLanguages(t *testing.T, path string, walk func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(name string))) {
	for _, lang := range []locale.Lang{locale.RU, locale.EN} {
		t.Run(string(lang), func(t *testing.T) {
			b := browse(t, path+"?lang="+string(lang))
			walk(t, b, lang, func(name string) { t.Helper(); b.Look(name + "-" + string(lang)) })
		})
	}
}

func TestSolvingInABrowser(t *testing.T) {
	inBothLanguages(t, "/", func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		look("first")
		b.Fill("#text", statement)
		b.Click("#solve")
		b.Want("[data-rule=question-2] .answer", "7 13")
		b.Click("[data-rule=rule-3] summary")
		b.Want("[data-rule=rule-3] blockquote", "добавить в кучу один камень")
		b.Want("#source .lit", "добавить в кучу один камень")
		look("answers")

		b.Click("#view-solution")
		b.Want("#result", lang.T("Answer: 12", "Ответ: 12"))
		look("solution")
		if !bytes.HasPrefix(b.Print(), []byte("%PDF")) {
			t.Error("the solution does not print")
		}
		b.Click("#view-tree")
		b.Click("#tree-options summary")
		look("tree")
		b.Fill("#start", "13")
		b.Click("#table")
		b.Want("#result table", "14")
		b.Click("#view-map")
		b.Click(`.doc-cell[data-x="13"]`)
		b.Want(".cell-words", "14")
		before := b.Text(".cell-words")
		b.Press(kb.ArrowLeft)
		if b.Text(".cell-words") == before {
			t.Error("an arrow key does not move to the next cell")
		}
		look("map")
		b.Click("#view-program")
		b.Want("#program", "def ")
		look("program")
		b.Click("#view-similar")
		look("similar")
		b.Reload()
		b.Click("#result a")
		b.Want("#check", lang.T("Check", "Проверить"))
	})
}

func TestOwnAnswersAreDiagnosed(t *testing.T) {
	b := browse(t, "/?lang=ru")
	b.Fill("#text", statement)
	b.Click("#try")
	b.Click("#solve")
	b.Fill("#question-1", "14")
	b.Fill("#question-2", "7")
	b.Click("#check")
	b.Want(".right .badge", "Верно")
	b.Want(".wrong .badge", "Неверно")
	b.Look("trial")
	if strings.Contains(b.Text("main"), "13") {
		t.Errorf("the hidden answer shows:\n%s", b.Text("main"))
	}
	b.Click("#reveal")
	b.Want(".wrong", "Верный ответ: 7 13")
	b.Want("[data-rule=question-3]", "Верный ответ: 12")
	b.Look("revealed")
}

func TestRefusedWordsAreMarkedAndMended(t *testing.T) {
	b := browse(t, "/?lang=ru")
	b.Fill("#text", strings.Replace(statement, "добавить в кучу один камень", "закопать в кучу один камень", 1))
	b.Click("#solve")
	b.Want("#source mark", "закопать")
	b.Look("refused")
	if b.Has(".answer") {
		t.Error("a refused task has an answer")
	}
	b.Click(".edit-text summary")
	b.Fill(".edit-text textarea", statement)
	b.Click(".edit-text button")
	b.Want(".answer", "14")
	b.Click(".edit-rules summary")
	b.Look("editor")
	b.Fill(".edit-rules textarea", strings.Replace(b.Eval(`document.querySelector(".edit-rules textarea").value`), ">= 30", ">= 40", 1))
	b.Click(".edit-rules button")
	b.Want(".answer", "19")
}

func TestFilesAreUploadedAndDropped(t *testing.T) {
	file := filepath.Join(t.TempDir(), "tasks.rules")
	if err := os.WriteFile(file, []byte(smallRules+"---\n"+strings.Replace(smallRules, "30", "40", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	b := browse(t, "/?lang=en")
	b.Upload("#file", file)
	b.Want("h1", "Choose a task")
	b.Look("choice")
	b.Click(".choice:nth-child(2)")
	b.Want(".answer", "19")

	b.Go("/")
	b.Eval(fmt.Sprintf(`(files => {
		files.items.add(new File([%q], "task.txt"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true, cancelable: true}));
	})(new DataTransfer())`, statement))
	b.Want(".answer", "14")
}

func TestExamplesAreReachedByKeyboard(t *testing.T) {
	b := browse(t, "/?lang=en")
	for presses := 0; b.Eval(`document.activeElement.matches("[data-example]")`) != "true"; presses++ {
		if b.Press(kb.Tab); presses > 25 {
			t.Fatal("Tab does not reach the examples")
		}
	}
	b.Press(kb.Enter)
	b.Wait(".answer")
	b.Look("example")
	b.Go("/library")
	b.Fill("#topic", "three-heaps")
	b.Want(".entry", "Three heaps")
	b.Go("/library")
	b.Look("library")
	b.Go("/method")
	b.Look("method")
}

func TestPlayingInABrowser(t *testing.T) {
	inBothLanguages(t, "/play", func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		look("play")
		b.Click("[value=two-heaps]")
		b.Click("#begin")
		start := b.Text("#heaps")
		b.Click("#hints")
		b.Click(".moves .loss")
		moved := b.Text("#heaps")
		if b.Reload(); b.Text("#heaps") != moved || moved == start {
			t.Errorf("the position went from %q to %q, and is %q after a reload", start, moved, b.Text("#heaps"))
		}
		if b.Click("#undo"); b.Text("#heaps") != start {
			t.Errorf("undo leads to %q, not %q", b.Text("#heaps"), start)
		}
		b.Click(".moves .best")
		look("game")
		for b.Has(".moves") {
			b.Click(".moves .best")
		}
		b.Want("#status", lang.T("You win!", "Победа!"))
		b.Wait("#review table")
		look("review")
	})
}

func TestPractisingInABrowser(t *testing.T) {
	inBothLanguages(t, "/practise", func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		b.Click("[data-topic=one-heap]")
		first := b.Path()
		made, err := classapp.Generate(t.Context(), classapp.GenerateRequest{Families: []string{"one-heap"}, Seed: filepath.Base(first)})
		if err != nil {
			t.Fatal(err)
		}
		for i, answer := range made.Variants[0].Answers {
			b.Fill("#"+questionID(i), wording.Numbers(answer, " "))
		}
		b.Press(kb.Enter)
		b.Wait("#solved")
		b.Reload()
		b.Want("[data-tally=streak]", "1")
		look("solved")
		if b.Click("#next"); strings.HasPrefix(b.Path(), first) {
			t.Error("the next task is the same")
		}
		b.Fill("#question-1", "1000")
		b.Click("#check")
		b.Want("[data-tally=streak]", "0")
		look("exercise")
		b.Go("/practise")
		b.Want("[data-topic=one-heap] [data-solved]", "1")
		look("practise")
	})
}
