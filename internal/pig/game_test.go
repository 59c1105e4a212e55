package pig

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/meter"
)

func watch(t *testing.T, first, second, generator, seed string) *Game {
	return must(NewGame(t.Context(), rules(t, Params{Goal: 100}), [2]string{first, second}, generator, seed))
}

// Whatever is done to a game, its record gives it back, and its review adds up.
func TestRandomPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ctx, player := t.Context(), rapid.SampledFrom([]string{Human, Optimal, "hold-9", "rolls-2"})
		r := must(NewRules(Params{Goal: 30, Variant: rapid.SampledFrom(VariantNames()).Draw(t, "variant")}))
		source := rapid.SampledFrom([][2]string{{"", ""}, {"", "x"}, {"ale", "дп 10ч тб"}}).Draw(t, "dice")
		g := must(NewGame(ctx, r, [2]string{player.Draw(t, "first"), player.Draw(t, "second")}, source[0], source[1]))
		for _, act := range rapid.SliceOfN(rapid.IntRange(0, 7), 0, 20).Draw(t, "acts") {
			before, choice := g.Record(), []Choice{Roll, Hold, Roll, ""}[act%4]
			var err error
			switch {
			case act == 3:
				err = g.Undo()
			case act < 3:
				err = g.Play(ctx, choice)
			default:
				from, heir := rapid.IntRange(1, len(before.Moves)+1).Draw(t, "from"), rapid.OneOf(player, rapid.Just("")).Draw(t, "heir")
				var branch *Game
				if branch, err = g.Branch(ctx, from, choice, heir); err == nil {
					if !slices.Equal(branch.Record().Moves[:from-1], before.Moves[:from-1]) || !cmp.Equal(g.Record(), before) {
						t.Fatal("a branch has changed the past")
					}
					g = branch
				}
			}
			if err != nil && !cmp.Equal(g.Record(), before) {
				t.Fatalf("the game changed although: %v", err)
			}
			if due, _ := g.due(g.match.State()); due != "" && !g.State().Over {
				t.Fatal("the game waits, and not for a person")
			}
		}
		loaded := must(Load(meter.Default(ctx), must(match.Decode(must(g.Record().Encode())))))
		if diff := cmp.Diff(g.Moves(), loaded.Moves()) + cmp.Diff(g.Record(), loaded.Record()); diff != "" {
			t.Fatal(diff)
		}
		for player, a := range must(g.Review(ctx)).Accounts {
			near(t, "start + luck + skill", a.Start+a.Luck+a.Skill, a.End)
			if s := g.State(); s.Over && (a.End == 1) != (s.Mover == player) {
				t.Fatalf("player %d ends at %f in %+v", player, a.End, s)
			}
		}
	})
}

func TestOptimalMakesNoMistakes(t *testing.T) {
	accounts := must(watch(t, Optimal, "roll-once", "", "1").Review(t.Context())).Accounts
	if accounts[0].Mistakes != 0 || accounts[1].Mistakes == 0 || accounts[0].Skill <= 0 {
		t.Errorf("%+v", accounts)
	}
}

// throwsByTurn returns the faces of each player's each turn.
func throwsByTurn(g *Game) map[[2]int][]int {
	throws := map[[2]int][]int{}
	for _, m := range g.Moves() {
		turn := [2]int{m.Before.Mover, m.Before.Turns[m.Before.Mover]}
		throws[turn] = append(throws[turn], m.Faces...)
	}
	return throws
}

func TestAChangeLeavesOtherTurnsTheirDice(t *testing.T) {
	g := watch(t, "hold-20", "hold-25", "", "7")
	branch := must(g.Branch(t.Context(), 2, "", ""))
	if g.Moves()[1].Choice != Roll || branch.Moves()[1].Choice != Hold || !branch.Record().Practice {
		t.Fatalf("the second move was %v, and is %v", g.Moves()[1], branch.Moves()[1])
	}
	changed, compared := throwsByTurn(branch), 0
	for turn, faces := range throwsByTurn(g) {
		n := min(len(faces), len(changed[turn]))
		if compared += n; !slices.Equal(faces[:n], changed[turn][:n]) {
			t.Errorf("turn %v had %v, and has %v", turn, faces, changed[turn])
		}
	}
	if compared < 30 {
		t.Errorf("only %d throws were compared", compared)
	}
}

func TestAGeneratorGivesOneSequence(t *testing.T) {
	sequence := dice.NewSequence(must(dice.FindGenerator("ale")), dice.Number(123), dice.KeepReal)
	for _, m := range watch(t, "hold-20", Optimal, "ale", "123").Moves() {
		if m.Choice == Roll && m.Faces[0] != 1+sequence.Below(6) {
			t.Fatalf("move %d leaves the sequence", m.Number)
		}
	}
}

func TestAStuckGeneratorIsAnEndlessGame(t *testing.T) {
	_, err := NewGame(t.Context(), rules(t, Params{Goal: 100}), [2]string{Human, Optimal}, "middle-square", "000")
	if code(err) != "endless-game" {
		t.Errorf("got %v", err)
	}
}

func TestAFailingStrategyLeavesTheGameAsItWas(t *testing.T) {
	g := watch(t, Human, "turn >= 1 // mine", "", "7")
	before := g.Record()
	if err := g.Play(t.Context(), Hold); err == nil || !cmp.Equal(g.Record(), before) {
		t.Errorf("%v, with moves %v", err, g.Record().Moves)
	}
}

// The samples stand for records that users have stored. They must open in every release.
func TestStoredRecordsOpen(t *testing.T) {
	samples := must(filepath.Glob("testdata/*.json"))
	if len(samples) < 3 {
		t.Fatal("the samples are missing")
	}
	for _, sample := range samples {
		file := must(os.ReadFile(sample))
		g, err := Load(meter.Default(t.Context()), must(match.Decode(file)))
		if err != nil || !g.State().Over || !bytes.Equal(bytes.TrimSpace(must(g.Record().Encode())), bytes.TrimSpace(file)) {
			t.Errorf("%s: %v", sample, err)
		}
	}
}

func TestAlterationsAreReported(t *testing.T) {
	file := string(must(os.ReadFile("testdata/secret.json")))
	for _, c := range []struct{ old, new, cause string }{
		{`"seed":"`, `"seed":"0`, "hash"},
		{`"seed_hash":"`, `"seed_hash":"0`, "hash"},
		{`"seed_hash"`, `"unknown"`, "checksum"},
		{`"roll 1"`, `"roll 6"`, "the seed gives “roll 1”"},
		{`"roll 5"`, `"hold"`, "chooses otherwise"},
		{`"roll 6"`, `"hold"`, "starts with a throw"},
		{`"roll 6"`, `"jump"`, "no such move"},
		{`,"roll 3"]`, `]`, "checksum"},
		{`"roll 3"]`, `"roll 3","hold"]`, "already over"},
		{`"hold-20"`, `"human"`, "checksum"},
		{`"hold-20"`, `"nobody"`, "no strategy"},
		{`"goal":50`, `"goal":-1`, "at least 1"},
		{`"goal":50`, `"goal":50,"changes":[{"move":99}]`, "changes"},
		{`"version":1`, `"version":1,"practice":true`, "checksum"},
	} {
		_, err := Load(meter.Default(t.Context()), must(match.Decode([]byte(strings.Replace(file, c.old, c.new, 1)))))
		if code(err) != "damaged-record" || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s for %s: %v", c.new, c.old, err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, sample := range must(filepath.Glob("testdata/*.json")) {
		f.Add(must(os.ReadFile(sample)))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		record, err := match.Decode(file)
		if setup, _ := ReadSetup(record); err != nil || setup.Goal > 100 {
			return
		}
		if g, err := Load(meter.Default(t.Context()), record); err == nil && !slices.Equal(g.Record().Moves, record.Moves) {
			t.Errorf("the moves %v became %v", record.Moves, g.Record().Moves)
		}
	})
}
