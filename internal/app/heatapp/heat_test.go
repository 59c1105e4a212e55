package heatapp

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
)

func feedHeatBot(input string) (replies string, err error) {
	var bot Bot
	for line := range strings.Lines(input) {
		reply, err := bot.Feed(line)
		if replies += reply; err != nil {
			return replies, err
		}
	}
	return replies, nil
}

func TestHeatBotProtocol(t *testing.T) {
	for _, c := range []struct {
		input, replies, code string
		line                 int
	}{
		{"4 8\n40\n2 3\nDR\nD\nD\n", "3 5\n3 6\n3 7\n", "", 0},
		{"\ufeff4 8 \r\n40\r\n\r\n2 3\r\nDR \r\n", "3 5\n", "", 0},
		{"1 2\n2\n0 0\nUNKNOWN\n", "0 1\n", "", 0},
		{"4 8\n", "", "", 0},
		{"4x8\n", "", "bad-header", 1},
		{"4 10001\n", "", "bad-size", 1},
		{"4 8\nmany\n", "", "bad-header", 2},
		{"4 8\n40\n4 0\n", "", "bad-start", 3},
		{"4 8\n40\n2 3\nWARMER\n", "", "bad-hint", 4},
		{"4 8\n40\n2 3\nDR\nSAME\n", "3 5\n", "bad-hint", 5},
		{"4 8\n40\n2 3\nDR\nR\n", "3 5\n", "contradictory-hint", 5},
		{"4 8\n40\n0 0\nU\n", "", "contradictory-hint", 4},
		{"1 2\n2\n0 0\nUNKNOWN\nUNKNOWN\n", "0 1\n", "bad-hint", 5},
		{"1 2\n2\n0 0\nUNKNOWN\nCOLDER\n", "0 1\n", "contradictory-hint", 5},
	} {
		replies, err := feedHeatBot(c.input)
		got := new(fault.Error)
		if err != nil {
			got = fault.From(err)
		}
		if replies != c.replies || got.Code != c.code || got.Place.Line != c.line {
			t.Errorf("%q: got %q, %v; want %q, %s at line %d", c.input, replies, err, c.replies, c.code, c.line)
		}
	}
}

// FuzzHeatBot gives our bot any input; it answers with windows, or refuses a line.
func FuzzHeatBot(f *testing.F) {
	f.Add("4 8\n40\n2 3\nDR\nD\nU\n")
	f.Add("24 24\n15\n22 13\nUNKNOWN\nWARMER\nCOLDER\nSAME\nWARMER\nWARMER\nCOLDER\n")
	f.Add("9999 3\n2\n0 0\nUNKNOWN\nSAME\nSAME\nSAME\n")
	f.Fuzz(func(t *testing.T, input string) {
		var bot Bot
		for line := range strings.Lines(input) {
			reply, err := bot.Feed(line)
			if err != nil {
				if refusal := fault.From(err); refusal.Code == "failed" || refusal.Place.Line == 0 {
					t.Fatalf("an error not meant for users: %v", err)
				}
				return
			}
			if jump, ok := heat.ParseJump(reply); reply != "" && (!ok || !bot.setup.Size.Has(jump)) {
				t.Fatalf("%q is no window of %s", reply, bot.setup.Size)
			}
		}
	})
}

func checkDocument(t *testing.T, d doc.Document) {
	t.Helper()
	for _, format := range []doc.Format{doc.Text, doc.SVG} {
		var out strings.Builder
		if err := doc.Render(&out, d, format, doc.Options{}); err != nil || strings.Contains(out.String(), "%!") || strings.Contains(out.String(), "**") {
			t.Errorf("%v:\n%s", err, out.String())
		}
	}
}

func TestHeatExplainKeepsTheBombWithinTheBounds(t *testing.T) {
	for i, test := range append(heat.PublicTests(1), heat.PublicTests(2)...) {
		r, err := Explain(t.Context(), ExplainRequest{test.Setup, test.Bomb, []locale.Lang{locale.EN, locale.RU}[i%2]})
		if err != nil || r.Steps[len(r.Steps)-1].Jump != r.Bomb || slices.ContainsFunc(r.Steps, func(s Step) bool { return !s.Bounds.Has(r.Bomb) }) {
			t.Fatalf("%s: %+v, %v", test.Name, r, err)
		}
		if test.Size.Windows() < 1000 {
			checkDocument(t, r.Document())
		}
	}
}

// The person follows the hints, and each moment is rebuilt from the record alone.
func TestHeatGamesLiveInTheirRecords(t *testing.T) {
	for _, episode := range []heat.Episode{1, 2} {
		setup := heat.Setup{Episode: episode, Size: heat.Size{W: 7, H: 5}, Start: heat.Point{X: 1, Y: 4}}
		for _, req := range []PlayRequest{
			{Params: Params{Setup: setup, Role: Seek}, Lang: locale.RU},
			{Params: Params{Setup: setup, Role: Seek}, Evasive: true},
			{Params: Params{Setup: setup, Role: Hide}},
			{Params: Params{Setup: setup, Role: Hide, Bomb: &heat.Point{X: 6}}, Lang: locale.RU},
		} {
			game, err := Play(t.Context(), req)
			for err == nil && !game.Over() {
				var hint []doc.Block
				hint, err = game.Hint(t.Context())
				checkDocument(t, doc.Document{Blocks: append(game.News(), hint...)})
				advised := slices.IndexFunc(hint[0].(doc.Paragraph), func(run doc.Run) bool { return run.Style != doc.Plain })
				typed, before := hint[0].(doc.Paragraph)[advised].Text, game.Record().Moves
				if err != nil || game.Play(t.Context(), typed) != nil || game.Undo(t.Context()) != nil || !slices.Equal(game.Record().Moves, before) {
					t.Fatalf("%+v: %q and undo lead from %v to %v", req, typed, before, game.Record().Moves)
				}
				if game, err = Resume(t.Context(), ResumeRequest{Record: game.Record(), Lang: req.Lang}); err == nil {
					err = game.Play(t.Context(), strings.ToLower(typed))
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			review, _ := game.Review(t.Context())
			again, err := Replay(t.Context(), game.Record(), req.Lang)
			if err != nil || review.(*Review).Result != "found" || !reflect.DeepEqual(review, again) {
				t.Errorf("%+v: %+v, replayed as %+v, %v", req, review, again, err)
			}
			checkDocument(t, review.Document())
		}
	}
}

func TestHeatRecordsOfVersion1(t *testing.T) {
	replay := func(name, old, new string) (app.Review, error) {
		file, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		record, err := match.Decode([]byte(strings.Replace(string(file), old, new, 1)))
		if err != nil {
			t.Fatal(err)
		}
		return Replay(t.Context(), record, locale.EN)
	}
	for name, bomb := range map[string]heat.Point{"heat_seek_v1.json": {X: 4, Y: 2}, "heat_hide_v1.json": {X: 0, Y: 2}} {
		if review, err := replay(name, "", ""); err != nil || *review.(*Review).Bomb != bomb {
			t.Errorf("%s: %+v, %v", name, review, err)
		}
	}
	for _, edit := range [][2]string{{`"UL"`, `"UR"`}, {`"5 3"`, `"8 3"`}, {`[8,4]`, `[8]`}, {`[8,4]`, `[0,4]`}, {`"seek"`, `"both"`}, {`"jumps":3`, `"jumps":1`}} {
		if _, err := replay("heat_seek_v1.json", edit[0], edit[1]); err == nil || fault.From(err).Code != "damaged-record" {
			t.Errorf("%v: got %v", edit, err)
		}
	}
}

func TestShellWord(t *testing.T) {
	for word, want := range map[string][2]string{
		"./bot-1.py": {"./bot-1.py", "./bot-1.py"}, "": {"''", "''"}, "$(a) b": {"'$(a) b'", "'$(a) b'"},
		"it's": {`'it'\''s'`, "'it''s'"}, `c:\bot`: {`'c:\bot'`, `c:\bot`},
	} {
		if got := [2]string{shellWord(word, false), shellWord(word, true)}; got != want {
			t.Errorf("%q: got %v, want %v", word, got, want)
		}
	}
}
