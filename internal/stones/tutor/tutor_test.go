package tutor_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/picture"
	"github.com/strateg/strateg/internal/stones/tutor/play"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A drawnGame is a small random game in which every move adds stones or spends
// a pass, so that plain recursion solves it.
type drawnGame struct {
	wording.Words
	appraiser *tutor.Appraiser
	start     rules.Position
	known     map[rules.Position]solve.Value
}

func drawGame(t *rapid.T) *drawnGame {
	pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
	goal := rapid.IntRange(14, 26).Draw(t, "goal")
	start, sum, _ := strings.Cut(pick("heaps", "a = S|a", "a = 3, b = S|a + b"), "|")
	text := strings.Join([]string{
		"start " + start, "S in 1..10", pick("step", "move +1", "move +2", "move +1..3"), pick("leap", "move *2", "move *3", "move +x", "move +5 if x % 2 == 0"),
		pick("memory", "", "", "never repeat opponent", "never repeat own", "pass once"), fmt.Sprintf("end %s >= %d", sum, goal),
		pick("ending", "", "", "lose", fmt.Sprintf("lose %s > %d", sum, goal+4)), pick("counting", "", "counting own"),
	}, "\n")
	task := rules.Parse(text)[0]
	if task.Refusals != nil {
		t.Fatal(task.Refusals[0], "\n", text)
	}
	g := &drawnGame{Words: wording.Words{Lang: locale.Lang(pick("lang", "en", "ru")), Game: task.Game(nil)}, known: map[rules.Position]solve.Value{}}
	g.appraiser = tutor.NewAppraiser(solve.New(meter.Default(context.Background()), g.Game))
	g.start, _ = g.Game.Place(rapid.Int64Range(1, 10).Draw(t, "S"))
	return g
}

func (g *drawnGame) steps(p rules.Position) []rules.Step {
	steps, _ := g.Game.Steps(p)
	return steps
}

// naive is the definition of a value.
func (g *drawnGame) naive(p rules.Position) solve.Value {
	if v, ok := g.known[p]; ok {
		return v
	}
	best := solve.Value{Outcome: solve.Loss}
	if ending, _ := g.Game.Ending(p); ending == rules.Forfeited {
		if best.Outcome = solve.Win; g.Game.Setup.Counting == rules.Deemed {
			best.Moves = 1
		}
	}
	for _, step := range g.steps(p) {
		if v := g.naive(step.To).Before(); v.Compare(best) > 0 {
			best = v
		}
	}
	g.known[p] = best
	return best
}

// A treePlace is a position with the side to move.
type treePlace struct {
	at    rules.Position
	mover rules.Side
}

func TestStrategyTreeBeatsEveryReply(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		tree, err := picture.Tree(g.Words, g.appraiser, g.start, picture.TreeOptions{Depth: rapid.IntRange(0, 7).Draw(t, "depth")})
		if err != nil || tree.Value != g.naive(g.start) || !tree.Strategy {
			t.Fatalf("got %+v, %v; want %v", tree, err, g.naive(g.start))
		}
		winner, _ := tree.Value.Winner(rules.First)
		expanded := map[treePlace]bool{}
		var walk func(n *picture.TreeNode, mover rules.Side)
		walk = func(n *picture.TreeNode, mover rules.Side) {
			value, steps, place := g.naive(n.Position), g.steps(n.Position), treePlace{n.Position, mover}
			if side, _ := value.Winner(mover); side != winner || (n.Ending == rules.Open) != (steps != nil) {
				t.Fatalf("at %v the strategy has failed", n)
			}
			if n.Children == nil {
				if steps != nil && (n.Value != value || n.Repeated && !expanded[place] || !n.Repeated && !tree.Cut) {
					t.Fatalf("the branch at %v stops without a true reason", n)
				}
				return
			}
			expanded[place] = true
			shown := 0
			for _, child := range n.Children {
				for _, step := range child.Steps {
					if shown++; step.To != child.Position || !slices.Contains(steps, step) {
						t.Fatalf("%v is no move from %v", step, n.Position)
					}
				}
				walk(child, mover.Other())
			}
			if mover == winner && (shown != 1 || g.naive(n.Children[0].Position).Before() != value) || mover != winner && shown != len(steps) {
				t.Fatalf("at %v, %d of %d moves are shown", n.Position, shown, len(steps))
			}
		}
		walk(tree.Root, rules.First)
	})
}

func TestMapCellsHaveTheirTrueValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		sight := rapid.Int64Range(0, 2).Draw(t, "sight")
		if sight > 0 {
			g.appraiser = tutor.NewLookAhead(g.appraiser.Solver(), sight)
		}
		windows := picture.Windows(g.Game, []picture.Answer{{Unknowns: []int64{5}, Start: g.start}}, picture.Wide)
		if len(windows) != len(g.Game.Setup.Start) {
			t.Fatalf("windows: %v", windows)
		}
		for _, window := range windows {
			m, err := picture.Map(g.Words, g.appraiser, window)
			if err != nil {
				t.Fatal(err)
			}
			drawn := m.Picture()
			for row, cells := range drawn.Cells {
				for column, class := range cells {
					p, _ := g.Game.Place(window.Columns.From + int64(column))
					if window.Rows != nil {
						p[0] = window.Rows.From + int64(row)
					}
					want := picture.MapCell{Value: g.naive(p), Over: g.steps(p) == nil}
					if sight > 0 && want.Value.Moves > sight {
						want.Value = solve.Value{}
					}
					if got := drawn.Legend[class].Symbol; strings.NewReplacer("▲", "W", "▼", "L").Replace(got) != want.Symbol() {
						t.Fatalf("%v is drawn as %s, not %s", p, got, want.Symbol())
					}
				}
			}
		}
	})
}

func TestEveryMoveCanBeTypedRecordedAndJudged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		pinned := rules.Parse(play.Pinned(g.Game, g.start).String())[0].Game(nil)
		turn, err := play.FirstTurn(pinned)
		if err != nil || turn.Position != g.start || pinned.Setup.Counting != g.Game.Setup.Counting {
			t.Fatalf("pinned at %v, %v", turn, err)
		}
		for turn.Ending == rules.Open {
			choices, err := play.Choices(g.appraiser, turn)
			if err != nil || solve.Best(choices).Value != g.naive(turn.Position) {
				t.Fatalf("at %v the best of %v is not the best: %v", turn.Position, choices, err)
			}
			step := rapid.SampledFrom(g.steps(turn.Position)).Draw(t, "move")
			for _, typed := range []string{play.Notation(g.Game, step), g.ShortMove(turn.Position, step), g.Position(step.To)} {
				read, err := play.ReadMove(g.Words, turn, typed)
				// Two moves may look alike and yet leave different memories.
				if twins := len(g.Game.Task.NoRepeat) > 0 && !strings.Contains(typed, "#"); read.To != step.To && !(twins && err != nil) {
					t.Fatalf("%q at %v is read as %v, %v", typed, turn.Position, read, err)
				}
			}
			next, err := play.Advance(tutor.NewAppraiser(solve.New(meter.Default(context.Background()), pinned)), turn, play.Notation(g.Game, step))
			if err != nil || next.Position != step.To {
				t.Fatalf("%v is replayed as %v, %v", step, next, err)
			}
			judged, err := play.Judge(g.appraiser, turn, next)
			gaveAway := g.naive(turn.Position).Outcome == solve.Win && g.naive(step.To).Outcome == solve.Win
			if err != nil || gaveAway != (judged.Slip == play.LostWin) || gaveAway && g.naive(judged.Best.To).Outcome != solve.Loss {
				t.Fatalf("judged as %+v, %v", judged, err)
			}
			turn = next
		}
	})
}

// FuzzTypedPlaces covers the three things that people type: starts, windows and moves.
func FuzzTypedPlaces(f *testing.F) {
	for _, seed := range []string{"31", "(7, 31)", "s=3 K=4", "a=1..9,b=2", "1..50", "b*2", "8,5#1", "a=-1..999999999999999999"} {
		f.Add(seed)
	}
	w := wording.Words{Lang: locale.RU, Game: rules.Parse("start a = K, b = S\nK in 1..9\nS in 1..\nmove +1\nmove *2\nend a + b >= 40")[0].Game(nil)}
	turn := play.Turn{Position: rules.Position{7, 5}}
	f.Fuzz(func(t *testing.T, typed string) {
		if p, err := tutor.ParseStart(w, typed); err == nil && (p[0] < 0 || p[1] < 0 || p[0]+p[1] >= 40) {
			t.Errorf("a start at %v", p)
		}
		if step, err := play.ReadMove(w, turn, typed); err == nil && !slices.Contains([]string{"(8, 5)", "(14, 5)", "(7, 6)", "(7, 10)"}, w.Position(step.To)) {
			t.Errorf("a move to %v", step.To)
		}
		if bounds, err := tutor.ParseBounds(w.Game, typed); err == nil {
			window, err := picture.WindowOn(w.Game, []picture.Answer{{Unknowns: []int64{7, 5}, Start: turn.Position}}, bounds)
			if size := window.Columns.Size(); err == nil && (size < 1 || size > picture.MaxStrip) {
				t.Errorf("a window of %v", window)
			}
		}
	})
}
