package solve

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
)

func equalLists(a, b [][]int64) bool { return slices.EqualFunc(a, b, slices.Equal) }

func TestFitsAgreeWithNaive(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		task := rulestest.Parse(r, rulestest.WideGame(r)+rulestest.Questions(r, true))
		for i := range task.Questions {
			q := &task.Questions[i]
			set, err := New(meter.Default(t.Context()), task.Game(q)).Fits(q.Where)
			if got, want := slices.Collect(set.All()), newNaive(task, q).fits(q.Where, 100); err != nil || !equalLists(got, want) {
				r.Fatalf("%s\nquestion %s: got %v, %v; want %v", task, q.Label, got, err, want)
			}
		}
	})
}

// Each engine is made to solve the game: the graph, the sweep where it applies,
// and the look-ahead.
func TestValuesAgreeWithNaive(t *testing.T) {
	swept := 0
	rulestest.Check(t, func(r *rapid.T) {
		task := rulestest.Parse(r, rulestest.WideGame(r))
		game, naive := task.Game(nil), newNaive(task, nil)
		graph, sweep, ahead := New(meter.Default(t.Context()), game), New(meter.Default(t.Context()), game), New(meter.Default(t.Context()), game)
		graph.whole.noRows, sweep.whole.isLarge = true, true
		for _, unknowns := range rapid.Permutation(naive.starts(100)).Draw(r, "order") {
			state, _ := naive.start(unknowns)
			start, _ := game.Place(unknowns...)
			want := naive.value(state)
			for name, solver := range map[string]*Solver{"graph": graph, "sweep": sweep} {
				if got, err := solver.Value(start); got != want || err != nil {
					r.Fatalf("%s\n%s at %v: got %v, %v; want %v", task, name, unknowns, got, err, want)
				}
			}
			if want.Outcome == Draw || want.Moves > 4 {
				want = Value{}
			}
			if got, err := ahead.Within(start, 4); got != want || err != nil {
				r.Fatalf("%s\nlook-ahead at %v: got %v, %v; want %v", task, unknowns, got, err, want)
			}
		}
		if sweep.whole.rows != nil {
			swept++
		}
	})
	if swept == 0 {
		t.Error("no game was swept")
	}
}

var (
	rangeOfS  = regexp.MustCompile(`(S in \d+\.\.)\d+`)
	threshold = regexp.MustCompile(`((?:end|keep|lose) .* [<>=]=? \d+)\n`)
)

// Rows long enough for whole stretches are beyond the naive solver, so the
// graph, which has been checked against it, stands in.
func TestSweepAgreesWithGraphOnLongRows(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		text := threshold.ReplaceAllString(rangeOfS.ReplaceAllString(rulestest.WideGame(r), "${1}90"), "$1 * 2 + 60\n")
		game := rulestest.Parse(r, text).Game(nil)
		graph, sweep := New(meter.Default(t.Context()), game), New(meter.Default(t.Context()), game)
		graph.whole.noRows = true
		unknowns := Unknowns(game, []int64{2, 2})
		for ; unknowns[0] <= 90 && len(game.Setup.Start) < 3; unknowns[0]++ {
			start, considered, _ := game.Start(unknowns...)
			if !considered {
				continue
			}
			if sweep.whole.isLarge = true; sweep.whole.rows == nil && !sweep.sweep(&start) {
				return
			}
			want, _ := graph.Value(start)
			if got, err := sweep.Value(start); got != want || err != nil {
				r.Fatalf("%s\nat %v: got %v, %v; want %v", text, unknowns, got, err, want)
			}
		}
	})
}

// Where the range has no upper end, what is proved about it must hold at least
// for the first values, and where it is long, skipping regions must lose nothing.
func TestProofsAboutRegionsHold(t *testing.T) {
	bounded := 0
	rulestest.Check(t, func(r *rapid.T) {
		const tried = 700
		text := rangeOfS.ReplaceAllString(rulestest.WideGame(r), "${1}"+rapid.SampledFrom([]string{"", "700"}).Draw(r, "end"))
		if rapid.Bool().Draw(r, "larger") {
			text = threshold.ReplaceAllString(text, "$1 * 9\n")
		}
		task := rulestest.Parse(r, text+rulestest.Questions(r, false))
		q := &task.Questions[0]
		game := task.Game(q)
		limits := meter.Limits{Memory: 1 << 26, Search: 3_000_000}
		set, err := New(meter.New(t.Context(), limits), game).Fits(q.Where)
		if errors.Is(err, ErrNoBound) || errors.Is(err, ErrTooManySteps) {
			return
		}
		if game.Setup.Unknowns[0].Hi == expr.Infinity {
			bounded++
		}
		var got, want [][]int64
		for i := range set.Runs {
			set.Runs[i].Hi = min(set.Runs[i].Hi, tried)
		}
		got = slices.Collect(set.All())
		plain := New(meter.Default(t.Context()), game)
		for _, unknowns := range newNaive(task, q).starts(tried) {
			if start, considered, _ := game.Start(unknowns...); considered {
				if fits, _ := plain.Holds(q.Where, start, 0, unknowns...); fits {
					want = append(want, unknowns)
				}
			}
		}
		if err != nil || !equalLists(got, want) {
			r.Fatalf("%s\ngot %v, %v; want %v", task, got, err, want)
		}
	})
	if bounded == 0 {
		t.Error("no endless range was bounded")
	}
}

func TestPrintedRulesReadBack(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		printed := rulestest.Task(r).String()
		if again := rules.Parse(printed)[0].String(); again != printed {
			r.Fatalf("printed:\n%s\nread back:\n%s", printed, again)
		}
	})
}

func TestWhoWinsAgreesWithNaive(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		text := rulestest.WideGame(r)
		task := rulestest.Parse(r, text+rulestest.WhoWins(r, text))
		q := &task.Questions[0]
		naive := newNaive(task, q)
		answer, err := New(meter.Default(t.Context()), task.Game(q)).Answer(q)
		var starts []state
		for _, sizes := range q.From {
			var start state
			copy(start.values[:], sizes)
			starts = append(starts, start)
		}
		isOver := slices.ContainsFunc(starts, func(start state) bool { return len(naive.next(start)) == 0 })
		if isOver && errors.Is(err, ErrOverAtStart) {
			return
		}
		if isOver || err != nil {
			r.Fatalf("%s\ngot %v, %v", task, answer.Form, err)
		}
		for i, start := range starts {
			want := naive.value(start)
			winner := map[Outcome]int64{Win: 1, Loss: 2}[want.Outcome]
			if answer.Form[i] != winner || answer.Starts[i].Value != want {
				r.Fatalf("%s\nstart %d: got %v; want %v", task, i, answer.Starts[i].Value, want)
			}
			wantMoves := map[[3]int64]bool{}
			for _, after := range naive.next(start) {
				if naive.wins(after, rules.First, forEver) {
					wantMoves[after.values] = true
				}
			}
			gotMoves := map[[3]int64]bool{}
			for _, option := range answer.Starts[i].Winning {
				var values [3]int64
				copy(values[:], option.To[:len(task.Start)])
				gotMoves[values] = true
			}
			if !maps.Equal(gotMoves, wantMoves) {
				r.Fatalf("%s\nstart %d: got moves %v; want %v", task, i, gotMoves, wantMoves)
			}
		}
	})
}

func TestGamesProvedToGoOnHaveNoStalemate(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		task := rulestest.Parse(r, rulestest.WideGame(r))
		if task.CanGetStuck() {
			return
		}
		naive := newNaive(task, nil)
		for _, unknowns := range naive.starts(100) {
			start, _ := naive.start(unknowns)
			naive.wins(start, rules.First, 3)
		}
		for position, moves := range naive.moves {
			if len(moves) == 0 && !naive.any(task.End, position) {
				r.Fatalf("%s\nis stuck at %v", task, position.values)
			}
		}
	})
}

// These games go on for ever through new positions, and are solved only because
// the graph shifts them down.
func TestGamesOfDifferencesAgreeWithNaive(t *testing.T) {
	for _, game := range []string{
		"move +1 on smaller\nmove +4 on smaller\nend a == b",
		"move +2..3 on smaller\nend abs(a - b) <= 1\nlose a == b",
		"move +1 on smaller\nmove +3 on smaller\nmove +4 on smaller\nnever repeat opponent\nend a == b",
	} {
		task := rulestest.Parse(t, "start a = 9, b = S\nS in 1..16\n"+game)
		solver := New(meter.Default(t.Context()), task.Game(nil))
		naive := newNaive(task, nil)
		for _, unknowns := range naive.starts(16) {
			state, _ := naive.start(unknowns)
			start, _ := solver.Game().Place(unknowns...)
			want := Value{Outcome: Draw}
			for moves := int64(12); moves >= 0; moves-- {
				if naive.wins(state, rules.First, moves) {
					want = Value{Win, moves}
				} else if naive.wins(state, rules.Second, moves) {
					want = Value{Loss, moves}
				}
			}
			if got, err := solver.Value(start); got != want || err != nil {
				t.Errorf("%s\nat %v: got %v, %v; want %v", game, unknowns, got, err, want)
			}
		}
	}
}
