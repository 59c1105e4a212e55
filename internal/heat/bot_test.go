package heat

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"reflect"
	"strconv"
	"testing"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/need"
)

var thorough = flag.Bool("thorough", false, "check all the tables of optima, and every bomb of 1000×1000")

func solve(t testing.TB, setup Setup) Solution {
	t.Helper()
	solution, err := Solve(meter.Default(t.Context()), setup)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// everyBomb plays the whole tree of games, trusting no plan. It fails unless
// the bot stays inside and finds each bomb, and returns the most and the mean jumps.
func everyBomb(t testing.TB, setup Setup) (worst int, mean float64) {
	found, total := 0, 0
	var walk func(Bot)
	walk = func(b Bot) {
		for _, hint := range b.Search.Hints() {
			if heard, possible := b.Hear(hint); possible {
				landed := heard.Jump()
				if s := landed.Search; !setup.Size.Has(s.At) || s.Jumps > UsualJumps(setup) {
					t.Fatalf("%v: jump %d goes to %s", setup, s.Jumps, s.At)
				} else if heard.Search.Region.Has(s.At) {
					found, total, worst = found+1, total+s.Jumps, max(worst, s.Jumps)
				}
				walk(landed)
			}
		}
	}
	if walk(NewBot(setup)); found != setup.Bombs() {
		t.Fatalf("%v: found %d bombs of %d", setup, found, setup.Bombs())
	}
	return worst, float64(total) / float64(found)
}

func TestEpisode1TakesTheOptimum(t *testing.T) {
	for _, size := range []Size{{1, 2}, {1, 33}, {17, 1}, {8, 8}, {9, 7}, {4, 17}} {
		for _, start := range windowsOf(size.Box()) {
			setup := Setup{Directions, size, start}
			want := bits.Len(uint(max(start.X, size.W-1-start.X, start.Y, size.H-1-start.Y)))
			worst, mean := everyBomb(t, setup)
			if s := solve(t, setup); worst != want || s.Worst != want || s.LowerBound != want || math.Abs(mean-MeanJumps(setup)) > 1e-9 {
				t.Errorf("%v: worst %d, mean %f, %+v; want %d, %f", setup, worst, mean, s, want, MeanJumps(setup))
			}
		}
	}
}

func TestEpisode2WorstIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		size := [...]Size{{2 + random.IntN(40), 1 + random.IntN(40)}, {1 + random.IntN(3), 2 + random.IntN(700)}, {2 + random.IntN(300), 1 + random.IntN(6)}}[i%3]
		setup := Setup{Distances, size, Point{random.IntN(size.W), random.IntN(size.H)}}
		if testing.Short() && i > 8 {
			break
		}
		bot := NewBot(setup)
		worst, bomb, _ := bot.Worst(meter.Default(t.Context()))
		if want, _ := everyBomb(t, setup); worst != want || len(bot.Find(bomb)) != want || openingBound(setup) > want {
			t.Errorf("%v: worst %d at %s, lower bound %d; want %d", setup, worst, bomb, openingBound(setup), want)
		}
	}
}

func TestEpisode2OnTheLargestBuildings(t *testing.T) {
	for _, size := range []Size{{MaxSide, MaxSide}, {1, MaxSide}, {MaxSide, 2}, {8191, 4095}} {
		for _, start := range []Point{{}, size.Box().Middle()} {
			bot := NewBot(Setup{Distances, size, start})
			for _, bomb := range []Point{bot.Evade(), {size.W - 1, size.H - 1}, {size.W / 3, 1}} {
				game := Transcript{Setup: bot.Search.Setup, Bomb: bomb, Turns: bot.Find(bomb)}
				if !game.Won() || len(game.Turns) > Halvings(size.W)+Halvings(size.H)+2 {
					t.Errorf("%s from %s: %v", size, start, game.Turns)
				}
			}
		}
	}
}

// publicWorst is our bot's worst case on the public tests, as the docs give it.
var publicWorst = map[Episode][]int{Directions: {3, 5, 6, 7, 6, 7, 14}, Distances: {6, 10, 7, 8, 10, 12, 20, 26}}

func TestPublicTests(t *testing.T) {
	for episode, want := range publicWorst {
		for i, test := range PublicTests(episode) {
			var got int
			switch {
			case test.Size.Windows() <= 10_000 || *thorough && test.Size.Windows() <= 1_000_000:
				got, _ = everyBomb(t, test.Setup)
			case testing.Short():
				continue
			default:
				got = solve(t, test.Setup).Worst
			}
			if got != want[i] {
				t.Errorf("episode %d, %s: %d jumps, want %d", episode, test.Name, got, want[i])
			}
		}
	}
}

type sharedCase struct {
	Name                     string
	Size                     Size
	Start                    Point
	Bomb                     *Point
	Jumps, Optimum, Winnable int
	Mean                     float64 `json:"optimal_mean"`
	Between                  [2]int  `json:"optimum_between"`
	AxisByAxis               int     `json:"axis_by_axis_worst"`
}

type sharedCases struct {
	Episode1, Episode2 []sharedCase
	Optima             struct {
		Line map[string]string
		Grid map[string][]string
	} `json:"episode2_optimum"`
}

func readCases(t *testing.T) (cases sharedCases) {
	file, err := os.ReadFile(need.Shared(t, "heat/cases.json"))
	if err = errors.Join(err, json.Unmarshal(file, &cases)); err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestPublicTestsMatchTheReference(t *testing.T) {
	cases := readCases(t)
	for episode, list := range map[Episode][]sharedCase{Directions: cases.Episode1, Distances: cases.Episode2} {
		for i, c := range list {
			test, worst := PublicTests(episode)[i], publicWorst[episode][i]
			if want := (Test{c.Name, Setup{episode, c.Size, c.Start}, c.Jumps, c.Bomb}); !reflect.DeepEqual(test, want) {
				t.Errorf("got %+v, want %+v", test, want)
			}
			if episode == Distances {
				if worst > c.AxisByAxis || worst < c.Between[0] || openingBound(test.Setup) > c.Between[1] {
					t.Errorf("%s: worst %d, lower bound %d; the reference is %+v", c.Name, worst, openingBound(test.Setup), c)
				}
			} else if mean, winnable := MeanJumps(test.Setup), Winnable(test.Setup, c.Jumps); worst != c.Optimum || math.Abs(mean-c.Mean) > 5e-5 || winnable != c.Winnable {
				t.Errorf("%s: worst %d, mean %f, winnable %d; want %+v", c.Name, worst, mean, winnable, c)
			}
		}
	}
}

func TestEpisode2OptimaMatchTheReference(t *testing.T) {
	tables, checked := readCases(t).Optima, 0
	longestLine, longestSide := 64, 8
	if *thorough {
		longestLine, longestSide = 128, 10
	} else if testing.Short() {
		longestLine, longestSide = 20, 5
	}
	check := func(size Size, start Point, digit byte) {
		// The other starts are mirror images of these.
		if 2*start.X >= size.W || 2*start.Y >= size.H {
			return
		}
		checked++
		if s, want := solve(t, Setup{Distances, size, start}), int(digit-'0'); !s.Proved() || s.LowerBound != want || s.Worst > want+1 || size.Windows() <= 64 && s.Worst != want {
			t.Errorf("%s from %s: got %+v, want %d", size, start, s, want)
		}
	}
	for h := 2; h <= longestLine; h++ {
		for y, digit := range []byte(tables.Line[strconv.Itoa(h)]) {
			check(Size{1, h}, Point{0, y}, digit)
		}
		for w := 2; w <= h && h <= longestSide; w++ {
			for y, row := range tables.Grid[fmt.Sprintf("%dx%d", w, h)] {
				for x, digit := range []byte(row) {
					check(Size{w, h}, Point{x, y}, digit)
				}
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d starts were checked", checked)
	}
}

func TestAllowance(t *testing.T) {
	for _, c := range []struct {
		test Test
		want int
	}{
		{PublicTests(Directions)[3], 7},
		{PublicTests(Directions)[0], 40},
		{Test{Setup: Setup{Distances, Size{8, 8}, Point{}}, Jumps: 5}, 6},
		{Test{Setup: PublicTests(Distances)[5].Setup, Jumps: 11}, 12},
		{Test{Setup: PublicTests(Distances)[5].Setup, Jumps: 12}, 12},
	} {
		if got, why, err := Allowance(meter.Default(t.Context()), c.test); got != c.want || (why != nil) != (got > c.test.Jumps) || err != nil {
			t.Errorf("%+v: got %d, %v, %v; want %d", c.test, got, why, err, c.want)
		}
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(meter.Default(ctx), Setup{Distances, Size{MaxSide, MaxSide}, Point{}}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	e, start := newExact(meter.Default(ctx), Size{15, 15}, proofPositions), Setup{Distances, Size{15, 15}, Point{3, 6}}.Begin()
	if e.wins(e.position(start), 7) || !e.gaveUp || len(e.known) > 2000 {
		t.Errorf("the search went on to %d positions", len(e.known))
	}
}

// BenchmarkBotGame times a whole game, which bounds any one turn.
func BenchmarkBotGame(b *testing.B) {
	for _, test := range PublicTests(Distances) {
		bomb := NewBot(test.Setup).Evade()
		b.Run(test.Size.String(), func(b *testing.B) {
			for b.Loop() {
				NewBot(test.Setup).Find(bomb)
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, setup := range []Setup{{Distances, Size{8, 8}, Point{}}, {Distances, Size{1, 64}, Point{}}, PublicTests(Distances)[7].Setup} {
		b.Run(setup.Size.String(), func(b *testing.B) {
			for b.Loop() {
				solve(b, setup)
			}
		})
	}
}
