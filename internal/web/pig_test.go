package web

import (
	"fmt"
	"net/http/httptest"
	"net/http/httputil"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/app/replay"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/web/link"
)

// vaulted returns the record of a secret game, as only the server can.
func vaulted(t *testing.T, s *Server, path string) match.Record {
	t.Helper()
	token, _ := s.secretGames.get(strings.TrimPrefix(path, pigLivePath))
	content, err := link.Unpack[gameLink](token)
	if err != nil {
		t.Fatal(path, err)
	}
	return content.Record
}

func TestTheSeedIsInNoResponseUntilTheGameEnds(t *testing.T) {
	s := New(Options{})
	started := post(s, "/pig", "opponent=human&goal=60") // with nobody to play on unasked, it lasts
	path := started.Header().Get("Location")
	seed := vaulted(t, s, path).Seed
	tokens := regexp.MustCompile(`1[\w-]{40,}`)
	inspect := func(response *httptest.ResponseRecorder) {
		t.Helper()
		whole, _ := httputil.DumpResponse(response.Result(), true)
		if strings.Contains(string(whole), seed) {
			t.Fatalf("the seed is in a response:\n%s", whole)
		}
		for _, token := range tokens.FindAllString(string(whole), -1) {
			if _, err := link.Unpack[gameLink](token); err == nil {
				t.Fatalf("the record is in a response:\n%s", whole)
			}
		}
	}
	inspect(started)
	expect(t, get(s, path), 200, dice.Hash(seed))
	for move := 0; ; move++ {
		before := len(vaulted(t, s, path).Moves)
		for _, suffix := range []string{"?hints=1&move=2", "?lang=ru&move=9999", "/record"} {
			inspect(get(s, path+suffix))
		}
		for _, form := range []string{"do=undo", "do=branch&from=1", "do=branch&from=2&strategy=optimal", "do=roll&after=0", "do=peek"} {
			inspect(post(s, path, form))
		}
		if after := len(vaulted(t, s, path).Moves); after != before {
			t.Fatalf("the game went from %d moves to %d without a choice", before, after)
		}
		inspect(post(s, path, "do="+[]string{"roll", "roll", "hold"}[move%3]))
		if end := get(s, path).Header().Get("Location"); end != "" {
			expect(t, get(New(Options{}), end), 200, " wins", seed, dice.Hash(seed))
			return
		}
	}
}

func TestRacingChoicesMakeOneMove(t *testing.T) {
	s := New(Options{})
	_, path := submit(s, "/pig", "opponent", "human")
	before := len(vaulted(t, s, path).Moves)
	var racers sync.WaitGroup
	for range 8 {
		racers.Go(func() { post(s, path, fmt.Sprint("do=hold&after=", before)) })
	}
	racers.Wait()
	if moves := vaulted(t, s, path).Moves; strings.Count(strings.Join(moves, " "), "hold") != 1 {
		t.Errorf("the moves are %q", moves)
	}
}

// If the game went on, the failure would tell that the opponent's next throw scores.
func TestAMoveThatFailsEndsASecretGame(t *testing.T) {
	s := New(Options{})
	got, path := submit(s, "/pig", "strategy", "theirs == 0 or turn // 0 > 1", "weights", "0,1")
	expect(t, got, 200)
	expect(t, post(s, path, "do=hold"), 422, "zero")
	expect(t, get(s, path), 404, "This game is gone")
}

func TestTheVaultDropsTheGamesLeftAloneLongest(t *testing.T) {
	vault := newVault(2 * (vaultEntryBytes + 1))
	a, b := vault.add("a"), vault.add("b")
	vault.get(a)
	c := vault.add("c")
	for id, want := range map[string]string{a: "a", b: "", c: "c"} {
		if got, _ := vault.get(id); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	vault.get(c)
	if vault.replace(c, "stale", "x") || !vault.replace(c, "c", "longer") || len(vault.byID) != 1 {
		t.Errorf("%d games are kept after one grew", len(vault.byID))
	}
}

func TestASeededGameIsTakenBackAndSaved(t *testing.T) {
	s := New(Options{})
	_, path := submit(s, "/pig", "seed", "7")
	got, path := submit(New(Options{}), path, "do", "roll")
	expect(t, got, 200, "<b>8</b>")
	got, path = submit(s, path, "do", "undo")
	expect(t, got, 200, "<b>6</b>", "practice")
	record, err := match.Decode(get(s, path+"/record").Body.Bytes())
	if err == nil {
		_, err = replay.Review(t.Context(), replay.Request{Record: record})
	}
	if err != nil || record.Seed != "7" {
		t.Errorf("the record has the seed %q: %v", record.Seed, err)
	}
}

func TestEveryVariantOfPigIsShown(t *testing.T) {
	s := New(Options{})
	for _, variant := range pigapp.Variants("en").Variants {
		got, path := submit(s, "/pig", "variant", variant.Name, "goal", "30", "player", "roll-once", "seed", "1")
		expect(t, got, 200, " wins", "Luck and skill")
		got, _ = submit(s, path, "do", "branch", "from", "2", "strategy", "optimal")
		expect(t, got, 200, "side by side")
	}
	got, _ := submit(s, "/pig", "sides", "20", "seed", "1", "second", "on")
	expect(t, got, 200, "</text></svg>")
}

func TestPigAndDiceRefuseBadInput(t *testing.T) {
	s := busyServer(t)
	for path, want := range map[string]struct {
		status int
		words  string
	}{
		"/api/v1/pig/solve?goal=301":                  {422, "goal-limit"},
		"/api/v1/pig/solve?sides=0":                   {400, "not 0"},
		"/api/v1/pig/advise?mine=1&theirs=2":          {400, "turn"},
		"/api/v1/pig/advise?mine=1&theirs=2&turn=":    {400, "turn"},
		"/api/v1/pig/advise?mine=100&theirs=2&turn=1": {422, "bad-position"},
		"/pig/map?variant=%3Cb%3E":                    {422, "&lt;b&gt;"},
		"/dice?start=12345&lang=ru":                   {422, "notice bad"},
		"/dice?count=1001":                            {422, "1000"},
		"/pig/game/1AAAA":                             {400, "damaged"},
		"/pig/live/UNKNOWN?lang=ru":                   {404, "Сервер перезапустили"},
	} {
		expect(t, get(s, path), want.status, want.words)
	}
	s = New(Options{})
	expect(t, get(s, "/api/v1/pig/duel?a=optimal&b=hold-20&games=1000000"), 422, "simulation-limit")
	expect(t, get(s, "/api/v1/pig/rank?strategy=hold-1..200"), 422, "field-limit")
	expect(t, get(s, "/api/v1/dice/test?start=123&count=10000001"), 422, "out-of-range")
	expect(t, get(s, "/api/v1/dice/period?start=123&steps=10"), 422, `"period":null`)
	expect(t, post(s, "/pig", "player=False&strategy=False&goal=300&seed=1"), 422)
}

// These links were given out by the first release. They must never be changed.
func TestOldLinksOfPigAndHeatOpen(t *testing.T) {
	s := New(Options{})
	expect(t, get(s, "/pig/game/1vJDBbrMwEIRf5dec95ewKUm6rxLlsOANWAUb2YBUId69gqjppVJuvc1qd2f0zYpFU_YxgA2hlUHBGH0LwihJhgxesUjyEqbnpo3Sg01ByN5pBp8IYy-fmjL4im4eJIDQxd79twVuhKaT0O6X1xVDXBRsX7_ErAE8pVm3Y9bmI88DGHXlrNaXyt61cWV5xkbIqg6MM-gIOFxT7Pt_J9BD2B9xI4xJmsk3-gggxORbH3auP6vkyWNN8eYqc7_UpjSFfX_Js9t80_zKt21fAQAA__-qnRFc"), 200, "You win!", "side by side")
	expect(t, get(s, "/heat/game/1HIyxSsRAFAB_RaZ-ja4GeXWwVBCsli025KFR9zbsy6W4kH8_km4YhtlYrflUL-ij8J2LofxYXhDm3HJxdMPmyetoZ-PTzdD4LK9J8CW3BY1PEpLwey2zo0Fo9f8YudkfwlDLgMYgXdrlkCMKQqmrORrpPxHCwwtCf1KH8Pbx9d6T9nsAAAD__yGyF18"), 200, "You win!", "(3, 6)")
}
