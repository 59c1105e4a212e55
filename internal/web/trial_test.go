package web

import (
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/locale"
)

func forbid(t *testing.T, got *httptest.ResponseRecorder, words ...string) {
	t.Helper()
	for _, word := range words {
		if strings.Contains(got.Body.String(), word) {
			t.Errorf("the page has %q", word)
		}
	}
}

func TestAWrongValueIsBrokenWithoutTheAnswer(t *testing.T) {
	s, path := New(Options{}), pathOf(t, statement)
	got := get(s, path+"?try=1&answer=&answer=&answer=11")
	expect(t, got, 200, "не подходит", "Петя +1 → 12")
	forbid(t, got, "Верный ответ")

	challenge := regexp.MustCompile(`challenge" href="([^"]*)"`).FindStringSubmatch(got.Body.String())
	if challenge == nil {
		t.Fatal("the value cannot be played out")
	}
	game := get(s, strings.ReplaceAll(challenge[1], "&amp;", "&")).Header().Get("Location")
	got = get(s, game)
	expect(t, got, 200, "не больше чем за 2 хода", "<b>12</b>")
	for strings.Contains(got.Body.String(), `id="move-0"`) {
		got, game = submit(s, game, "typed", "+1")
	}
	expect(t, got, 200, "Эта позиция не подходит")
}

func TestHintsGoFurtherAndOneAnswerIsRevealed(t *testing.T) {
	s, path := New(Options{}), pathOf(t, statement)+"?try=1&hints=0&hints=0&hints="
	for taken, words := range []string{"Начните с конца", "S = 15–29", "Петя +1, Ваня", "10 &lt; S &lt; 16"} {
		got := get(s, path+string(rune('0'+taken))+"&do=hint-3")
		expect(t, got, 200, words)
		forbid(t, got, "Верный ответ")
	}
	got := get(s, path+"0&do=reveal-1")
	expect(t, got, 200, "Верный ответ: <strong>14")
	forbid(t, got, "7 13")
}

func TestAnUnreadableAnswerSparesTheOthers(t *testing.T) {
	s, path := New(Options{}), pathOf(t, statement)
	got := get(s, path+"?try=1&answer=14&answer=7-13&answer=11")
	expect(t, got, 200, "не целое число", "question right", "question wrong")
	forbid(t, got, "7 13")
	expect(t, get(s, "/practise/one-heap/sample?answer=many&do=reveal"), 200, "The right answer: <strong>52")
}

func TestHiddenAnswersStayHiddenOnEveryTab(t *testing.T) {
	s, path := New(Options{}), pathOf(t, statement)
	expect(t, get(s, path+"?try=1&answer=9"), 200, "/tree?answer=9&amp;", `data-path="`+path+`?try=1"`)
	for _, view := range []string{"solution", "map"} {
		expect(t, get(s, path+"/"+view+"?try=1"), 200, `id="gate"`)
		expect(t, get(s, path+"/"+view+"?try=1&peek=1"), 200, `id="result"`)
	}
	forbid(t, get(s, path+"/tree?try=1"), `id="result"`)
	expect(t, get(s, path+"/tree?try=1&start=11"), 200, `id="result"`)
}

func TestAStatementChoosesTheLanguageUnlessTheUserHas(t *testing.T) {
	s, path := New(Options{}), pathOf(t, statement)
	inEnglish := func(path string) *httptest.ResponseRecorder {
		return askWith(s, httptest.NewRequest("GET", path, nil), "Accept-Language", "en-GB")
	}
	expect(t, inEnglish(path), 200, "Ответы")
	expect(t, inEnglish(path+"?lang=en"), 200, "Answers")
	expect(t, inEnglish(pathOf(t, smallRules)), 200, "Answers")
}

func TestLibraryTasksShowTheirStatements(t *testing.T) {
	s := New(Options{Lang: locale.RU})
	for _, name := range classapp.LibraryNames() {
		got := get(s, get(s, "/library/"+name).Header().Get("Location")+"?try=1")
		expect(t, got, 200, `id="source" class="source" lang="ru"`)
	}
}

func TestSlipsInRulesAndStartsGetAdvice(t *testing.T) {
	s := New(Options{})
	expect(t, get(s, pathOf(t, strings.Replace(smallRules, "+1\nmove", "+1", 1))), 200, "each on a line of its own")
	forbid(t, get(s, pathOf(t, smallRules)), "line of its own")
	expect(t, get(s, pathOf(t, smallRules)+"/tree?start="+url.QueryEscape("a lot")), 200, "Type one whole number, such as 1.")
}
