package solve

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
)

// valueAtStart solves a game that has no unknowns.
func valueAtStart(t *testing.T, m *meter.Meter, text string) (Value, error) {
	t.Helper()
	game := rulestest.Parse(t, text).Game(nil)
	start, err := game.Place()
	if err != nil {
		t.Fatal(err)
	}
	return New(m, game).Value(start)
}

func TestEndlessGamesAreGivenUpOnAtOnce(t *testing.T) {
	for _, game := range []string{
		"move +1\nmove +3\nend a + b == 50",
		"move +1\nmove +3\nnever repeat opponent\nend a + b == 50",
		"move +1\nmove +2\nmove +5\nnever repeat own\nnever repeat opponent\nend a + b == 50",
		"move +3\nmove -1\nnever repeat opponent\nend a + b <= 3",
		"move +1 if player == 1\nmove +4 if player == 2\nend a + b == 50",
	} {
		m := meter.Default(t.Context())
		_, err := valueAtStart(t, m, "start a = 5, b = 7\n"+game)
		if !errors.Is(err, ErrEndless) || m.Spent() > meter.LightSteps {
			t.Errorf("%s\ngot %v after %d steps", game, err, m.Spent())
		}
	}
}

// The heaps could grow for ever, but past 150 the first can always be emptied.
func TestAGameCutShortByWinsIsNotCalledEndless(t *testing.T) {
	const game = `start a = 1, b = 1
move +1 on a
move +2 on a
move +1 on b if b < 150
move a = 0 if a > 150
never repeat opponent
end a == 0`
	value, err := valueAtStart(t, meter.Default(t.Context()), game)
	if err != nil || value.Outcome == Unknown {
		t.Errorf("got %v, %v", value, err)
	}
}

const oversizedGame = "start a = 5, b = 7\nmove +2\nmove -1\nmove *2\nend a + b >= 20000"

func TestALongSearchShowsItsProgress(t *testing.T) {
	var shown []int
	finished := 0
	m := meter.New(t.Context(), meter.Limits{Search: 6_000_000})
	m.OnSearch(meter.SearchWatcher{
		Show:   func(percent int) { shown = append(shown, percent) },
		Finish: func() { finished++ },
	})
	_, err := valueAtStart(t, m, oversizedGame)
	if !errors.Is(err, ErrTooManySteps) {
		t.Fatalf("got %v", err)
	}
	if len(shown) < 2 || !slices.IsSorted(shown) || shown[len(shown)-1] != 100 || finished != 1 {
		t.Errorf("shown %v, finished %d times", shown, finished)
	}
}

func TestAGraphStopsWhileHandingResultsBack(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	game := rulestest.Parse(t, "start a = 1\nmove +1\nend a >= 9").Game(nil)
	g := newGraph(New(meter.Default(ctx), game))
	b := &batch{}
	g.link(b, nil, -topScore)
	cancel()
	g.handBack(b)
	if !errors.Is(g.s.err, context.Canceled) {
		t.Errorf("got %v", g.s.err)
	}
}

// A graph of this size fills its tables on one core while it tries moves on another.
func TestALargeGraphAgreesWithRows(t *testing.T) {
	game := rulestest.Parse(t, "start a = 1, b = S\nS in 1..598\nmove +1\nmove +3\nmove *2\nend a + b >= 900").Game(nil)
	graph, rows := New(meter.Default(t.Context()), game), New(meter.Default(t.Context()), game)
	graph.whole.noRows = true
	for size := range int64(598) {
		start, _ := game.Place(size + 1)
		want, _ := rows.Value(start)
		got, err := graph.Value(start)
		if got != want || err != nil {
			t.Fatalf("at %d: got %v, %v; want %v", size+1, got, err, want)
		}
	}
	shared := cap(graph.whole.graph.groups[0].children) >= sharedSlots
	if !shared || rows.whole.rows == nil {
		t.Error("the game is too small to test both ways")
	}
}
