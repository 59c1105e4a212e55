package web

import (
	"archive/zip"
	"bytes"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

func pathOf(t *testing.T, text string) string {
	t.Helper()
	path, err := taskLink{Text: text}.path()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// submit posts a form, and returns the page that it leads to, with its path.
func submit(s *Server, path string, fields ...string) (*httptest.ResponseRecorder, string) {
	form := url.Values{}
	for pair := range slices.Chunk(fields, 2) {
		form.Add(pair[0], pair[1])
	}
	got := post(s, path, form.Encode())
	if next := got.Header().Get("Location"); next != "" {
		return get(s, next), next
	}
	return got, path
}

// These links were given out by the first release. They must never be changed.
func TestOldLinksOpen(t *testing.T) {
	s := New(Options{})
	expect(t, get(s, "/task/1LMYxCsIwFMbxq_zJqFBMnVqol8j6lmgfGKRfoQlWEe_u4vb7hOavFsZQW94amYlkShQRu64fTMv6dI7xj0Nvcs1kLhPnkynXB3EYWYpI7HffnOq3VTN7UeX6JprC9xcAAP__bIXjzw"), 200, "</span>14</p>")
	expect(t, get(s, "/play/1LIzBCoJQEEV_ZbjuahaO1uaB_Ui2GHAKIcd483Ij_nsore6FwzkrFssxzo4kjJdOhoQos1uA8dGsUyCtyN-3xYE0F1LqSNrep3kxOsv_nJrezQdSunXU1r2DEeOwF59jjoKNEWYDEsDYlUC6Qy6VgCHXY9q6avDYfgEAAP__ziyrjQ"), 200, "You win!", "<b>30</b>")
	expect(t, get(s, "/teach/1BMA9DoMwDIbhu7yzu3T01nNUHaxifqTkS6TAgBB357mYo27lxGnK15rRMUbmhDOi9pIY_3Zox9-GoubAv3yk4GeU0IKT4n4CAAD__1I80gQ"), 200, "2 variants", "<td>Anna</td><td>52</td><td>26, 51</td><td>50</td>")
	expect(t, get(s, "/practise/one-heap/sample?answer=52&answer=26+51&answer=50"), 200, `id="solved"`)
}

func TestBadLinksAreExplained(t *testing.T) {
	s, task := New(Options{Lang: locale.EN}), pathOf(t, smallRules)
	token := strings.TrimPrefix(task, "/task/")
	expect(t, get(s, task[:len(task)-3]), 400, "The link is damaged")
	expect(t, get(s, task+"/nothing"), 404)
	expect(t, get(s, "/play/"+token), 422, "not a record")
	expect(t, get(s, "/teach/"+token), 400, "The link is damaged")
	expect(t, get(s, "/practise/nothing/1"), 404)
	expect(t, get(s, "/library/nothing"), 404)
	expect(t, get(s, task+"/tree?start=40"), 200, `role="alert"`)
	outside, _ := taskLink{Text: "я", Doubts: []note{{En: "doubt", Start: -5, End: 900}, {Start: 1, End: 2}}}.path()
	expect(t, get(s, outside), 200, "doubt")
}

func TestPagesAdviseNoCommands(t *testing.T) {
	s := New(Options{})
	two, _ := submit(s, "/play", "text", smallRules+"---\n"+smallRules)
	over, _ := submit(s, "/play", "text", strings.Replace(smallRules, "1..29", "30..40", 1))
	for words, got := range map[string]*httptest.ResponseRecorder{
		"Leave only the one": two, "Give a start of your own": over, "The usual mistakes": get(s, "/method"),
	} {
		if body := got.Body.String(); !strings.Contains(body, words) || regexp.MustCompile(` --[a-z]|strateg [a-z]`).MatchString(body) {
			t.Errorf("want %q and no command in:\n%s", words, body)
		}
	}
}

func TestRefusedProseIsNamedByItsWords(t *testing.T) {
	got, _ := submit(New(Options{Lang: locale.EN}), "/", "text", strings.Replace(statement, "добавить", "закопать", 1))
	if expect(t, got, 200, "закопать", "”. This wording"); strings.Contains(got.Body.String(), "Line 1") {
		t.Error("a statement has no lines on a page")
	}
}

func TestAGameIsPlayedAgainFromTheLosingMove(t *testing.T) {
	s := New(Options{})
	_, game := submit(s, "/play", "text", smallRules, "start", "13")
	got, game := submit(s, game, "typed", "26")
	expect(t, got, 200, "The program wins", "Play again from move 1<")
	got, _ = submit(s, game, "from", "3")
	expect(t, got, 400, "no move 3")
	got, _ = submit(s, game, "from", "1")
	expect(t, got, 200, "Your move", "<b>13</b>")
}

func TestTextStaysText(t *testing.T) {
	s := New(Options{})
	const markup = `</textarea><img src=x>`
	for _, text := range []string{markup + " and more", smallRules + "# " + markup, statement + markup} {
		path := pathOf(t, text)
		for _, page := range []string{path, path + "?try=1&answer=" + url.QueryEscape(markup), path + "/tree?start=" + url.QueryEscape(markup), "/teach?task=" + path[6:]} {
			if body := get(s, page).Body.String(); strings.Contains(body, "<img src=x") {
				t.Errorf("markup gets through:\n%s", body)
			}
		}
	}
}

func TestTasksOfEveryShape(t *testing.T) {
	s := New(Options{Lang: locale.EN})
	for _, c := range []struct {
		text   string
		status int
		words  string
	}{
		{"  ", 400, "Paste a task"},
		{"Добрый день!", 200, "No game task"},
		{"start a = S\nS in 1..9\nmove +\n", 200, "Line 3"},
		{"start a = S\nS in 1..9\nmove -1..2\n", 200, "Who wins from each start"},
		{strings.Replace(smallRules, "1..29", "1..3", 1), 200, "No value fits"},
		{strings.Replace(statement, "Найдите минимальное", "Найдите красивое", 1), 200, `<mark class="unused" title="not used">красивое`},
		{statement + "\n" + strings.Replace(statement, "30", "40", 1), 200, "Game tasks found: 2"},
		{mediumRules, 200, `class="answer"`},
	} {
		got, _ := submit(s, "/", "text", c.text)
		expect(t, got, c.status, c.words)
	}
}

// A link holds text, and the text of a photo looks as sure as any other.
func TestDoubtsAboutAPhotoSurviveInItsLink(t *testing.T) {
	task, err := examapp.ReadTask(t.Context(), textRequest(statement, locale.EN, nil))
	if err != nil {
		t.Fatal(err)
	}
	s := New(Options{Lang: locale.EN})
	task.Text.Recognised, task.Warnings = true, []*fault.Error{fault.New(fromPhoto, "From a photo.", "Со снимка.")}
	path, _ := linkOf(task, true).path()
	expect(t, get(s, path), 200, "From a photo.", `class="answer"`)

	at := strings.Index(statement, "30")
	task.Rules.Refusals = []*fault.Error{fault.New("doubtful-reading", "It may be 80.", "Возможно, 80.").At(fault.Place{Span: fault.Span{Start: at, End: at + 2}})}
	path, _ = linkOf(task, true).path()
	for _, page := range []string{path, path + "/solution"} {
		got := get(s, page)
		if expect(t, got, 200, "It may be 80.", ">30</mark>", `name="photo"`); strings.Contains(got.Body.String(), "Answer") {
			t.Error("a doubtful task is answered")
		}
	}
	expect(t, get(s, "/play?task="+path[6:]), 422, "It may be 80.")
	mended, _ := submit(s, "/", "text", statement, "photo", "1")
	expect(t, mended, 200, "began as a photo", `class="answer"`)
}

func TestEveryBuiltInTaskIsShownAndPlayed(t *testing.T) {
	s := New(Options{Lang: locale.RU})
	for i, name := range classapp.LibraryNames() {
		if testing.Short() && i > 4 {
			break
		}
		path := get(s, "/library/"+name).Header().Get("Location")
		expect(t, get(s, path), 200, `class="answer"`)
		view := []string{"solution", "tree", "map", "program", "similar"}[i%5]
		expect(t, get(s, path+"/"+view), 200, `id="result"`)
		game, _ := submit(s, "/play", "game", name, "side", examapp.PlaySides()[i%3], "hints", "1")
		expect(t, game, 200, `id="move-0"`, `class="prospect"`)
	}
}

func TestMovesAreChecked(t *testing.T) {
	s := New(Options{})
	got, path := submit(s, "/play", "text", "start a = 500\nmove -1..50\n")
	expect(t, got, 200, "Any of the 50 moves")
	got, _ = submit(s, path, "typed", "-51")
	expect(t, got, 422)
	got, moved := submit(s, path, "typed", "-41")
	expect(t, got, 200, "<b>459</b>")
	if _, again := submit(s, moved, "do", "restart"); again != path {
		t.Error("a restart leads to another game")
	}
	expect(t, get(s, moved+"/record"), 200, `"game":"stones"`, "459#1")
}

func TestEveryExportIsDownloaded(t *testing.T) {
	s := New(Options{})
	got, path := submit(s, "/teach", "model", statement, "count", "2", "roster", "Anna")
	expect(t, got, 200, "Variant 1. Anna", "Variant 2<")
	archive := get(s, path+"/"+allExports).Body.Bytes()
	var offered []exportFile
	for _, group := range exportGroups(locale.EN) {
		offered = append(offered, group.Files...)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range offered {
		if _, err := files.Open(file.Name); err != nil {
			t.Errorf("the archive lacks %s", file.Name)
		}
		got := get(s, path+"/"+file.Name)
		if got.Code != 200 || got.Body.Len() == 0 || file.Title == "" || !strings.Contains(got.Header().Get("Content-Disposition"), file.Name) {
			t.Errorf("%v: status %d, %v", file, got.Code, got.Header())
		}
	}
	expect(t, get(s, path+"/nothing.pdf"), 404)
	got, _ = submit(s, path)
	expect(t, got, 400, "table of answers")
}
