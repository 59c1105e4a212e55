package web

import (
	"html"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// linkOn returns the link of the element with an id on a page.
func linkOn(t *testing.T, s *Server, path, id string) string {
	t.Helper()
	found := regexp.MustCompile(`id="` + id + `"[^>]*href="([^"]*)"`).FindStringSubmatch(get(s, path).Body.String())
	if found == nil {
		t.Fatalf("%s has no link %s", path, id)
	}
	return html.UnescapeString(found[1])
}

// moveTo posts a form, and returns where it leads.
func moveTo(t *testing.T, s *Server, path, form string) string {
	t.Helper()
	response := post(s, path, form)
	expect(t, response, 303)
	return response.Header().Get("Location")
}

// holdAt plays a game of Pig to its end, holding at a total.
func holdAt(t *testing.T, s *Server, path string, total int) string {
	t.Helper()
	for {
		inHand := regexp.MustCompile(`pig-spoiler">\+(\d+)`).FindStringSubmatch(get(s, path).Body.String())
		if inHand == nil {
			return path
		}
		choice := "do=roll"
		if points, _ := strconv.Atoi(inHand[1]); points >= total {
			choice = "do=hold"
		}
		path = moveTo(t, s, path, choice)
	}
}

func TestLuckPastAHundredIsShownAsInItsTable(t *testing.T) {
	s := New(Options{})
	end := holdAt(t, s, moveTo(t, s, "/pig", "opponent=hold-20&seed=6"), 10)
	page := html.UnescapeString(get(s, end).Body.String())
	if !strings.Contains(page, "<b>+143.18%</b>") || strings.Count(page, "+143.18%") < 2 {
		t.Errorf("the luck is not in both places:\n%s", page)
	}
}

func TestGoingBackTwiceComparesWithTheGameReallyPlayed(t *testing.T) {
	s := New(Options{})
	played := holdAt(t, s, moveTo(t, s, "/pig", "opponent=hold-20&seed=6&goal=40"), 10)
	really, _ := unpackGame(strings.TrimPrefix(played, pigGamePath))
	choices := regexp.MustCompile(`id="move-(\d+)"`)
	path := played
	for range 2 {
		first := choices.FindStringSubmatch(get(s, path).Body.String())[1]
		path = moveTo(t, s, path, "do=branch&strategy=optimal&from="+first)
	}
	branch, err := unpackGame(strings.TrimPrefix(path, pigGamePath))
	if err != nil || branch.Original == nil || string(branch.Original.Params) != string(really.Params) {
		t.Errorf("got %+v, %v", branch.Original, err)
	}
	expect(t, get(s, path), 200, "The two games side by side")
}

func TestPlayingAgainKeepsTheGenerator(t *testing.T) {
	s := New(Options{})
	game := moveTo(t, s, "/pig", "seed=123&generator="+url.QueryEscape("(21*X + 7) % 1000"))
	expect(t, get(s, moveTo(t, s, game, "do=again")), 200, "% 1000", "started from")
}

func TestTabsKeepTheQuestion(t *testing.T) {
	s := New(Options{})
	period := linkOn(t, s, "/dice?start=042&generator=zx81&below=6&method=2", "to-period")
	expect(t, get(s, period), 200, "floor(6 * ale(p / 6))", "zx81", "042")
	expect(t, get(s, linkOn(t, s, period, "to-test")), 200, "Method 2", "60000 integers")
	expect(t, get(s, linkOn(t, s, period, "to-compare")), 200, `name="steps" type="number" min="1" value="100000"`)
	expect(t, get(s, linkOn(t, s, "/dice?count=500", "to-test")), 200, "500 integers")

	reply := linkOn(t, s, "/pig/duel?a=rolls-3&b=hold-7&goal=30", "to-counter")
	expect(t, get(s, reply), 200, "Pig to 30", "hold-7")
	expect(t, get(s, linkOn(t, s, reply, "to-duel")), 200, `value="rolls-3"`)
	expect(t, get(s, linkOn(t, s, reply, "to-rank")), 200, "Pig to 30", "rolls-3\nhold-7")
}

func TestAMistakeInATournamentNamesItsLine(t *testing.T) {
	s := New(Options{})
	field := func(text string) string { return "/pig/rank?field=" + url.QueryEscape(text) }
	expect(t, get(s, field("\r\nhold-15\r\nturn => 20")), 422, "Line 3", "&gt;=")
	expect(t, get(s, field("hold-15, hold-20")), 200, "1 of 1")
}

func TestTheBotsOwnBombStaysOutOfTheForm(t *testing.T) {
	s := New(Options{})
	next := linkOn(t, s, "/heat/explain", "next")
	expect(t, get(s, next), 200, "Jump 2 of", `name="bomb" value=""`)
	expect(t, get(s, linkOn(t, s, "/heat/explain?bomb=7,7", "next")), 200, `name="bomb" value="7,7"`)
}

func TestTheLogOfEpisode2PutsEachJumpBesideItsAnswer(t *testing.T) {
	s := New(Options{})
	game := moveTo(t, s, "/heat", "episode=2&size=9x9&bomb=8,8")
	game = moveTo(t, s, moveTo(t, s, game, "x=5&y=5"), "x=1&y=1")
	expect(t, get(s, game), 200, "<b>(5, 5)</b> → <code>WARMER</code>", "<b>(1, 1)</b> → <code>COLDER</code>")
}

func TestQuickGamesDoNotWaitForHeavyWork(t *testing.T) {
	s := busyServer(t)
	for _, path := range []string{"/dice/period", "/dice/compare", "/dice/test", "/pig/duel", "/pig/counter", "/pig/rank"} {
		expect(t, get(s, path), 200)
	}
	expect(t, get(s, "/api/v1/pig/duel?a=optimal&b=hold-20&games=200000"), 429, "busy")
	expect(t, get(s, "/api/v1/dice/test?start=1&count=10000000&generator="+url.QueryEscape("(21*X + 7) % 1000")), 429, "busy")
}
