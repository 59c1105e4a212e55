package dice

import (
	"context"
	"errors"
	"flag"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/meter"
)

func draw(source Source, n, count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = source.Below(n)
	}
	return numbers
}

func generator(t *testing.T, name string) Generator {
	g, err := FindGenerator(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// The numbers come from the recipe in docs/dice.md, run in Python. Stored seeds
// rely on them, so they must never change.
func TestStreamsNeverChange(t *testing.T) {
	s := New("42")
	if got := draw(s, 1000, 6); !slices.Equal(got, []int{299, 694, 733, 780, 208, 971}) {
		t.Errorf("the stream gives %v", got)
	}
	if got := draw(s.Sub("a"), 1000, 6); !slices.Equal(got, []int{426, 544, 39, 424, 809, 445}) {
		t.Errorf("its substream gives %v", got)
	}
	if got := Hash("42"); got != "73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049" {
		t.Errorf("the hash is %s", got)
	}
}

func TestNewSeedsDiffer(t *testing.T) {
	if a, b := NewSeed(), NewSeed(); a == b || len(a) != 32 {
		t.Errorf("seeds %s and %s", a, b)
	}
}

func TestFirstDrawsOfSubstreamsAreEven(t *testing.T) {
	root, counts := New("even"), make([]int, 6)
	for i := range 6000 {
		counts[root.Sub(strconv.Itoa(i)).Below(6)]++
	}
	if test := ChiSquared(counts); test.PValue < 0.001 {
		t.Errorf("%v: %+v", counts, test)
	}
}

func TestGeneratorsFollowTheirFormulas(t *testing.T) {
	for _, g := range Generators() {
		formula := expr.MustParse(g.Formula).Compile([]string{"X"})
		for n := range Numbers {
			x := g.First(Number(n))
			for range 20 {
				want, err := formula([]int64{int64(x)})
				got, _ := g.Next(x)
				if err != nil || uint64(want) != got || got >= g.Modulus {
					t.Fatalf("%s(%d) = %d; its formula gives %d, %v", g.Name, x, got, want, err)
				}
				x = got
			}
		}
		if typed := generator(t, g.Formula); typed.Modulus != g.Modulus || typed.linear != g.linear {
			t.Errorf("the formula of %s is read as %+v", g.Name, typed)
		}
	}
}

func TestTheTwoMethods(t *testing.T) {
	g := generator(t, "times-147")
	// 0.123 → 0.081 → 0.907 → 0.329, and 1/10 → 0.7 → 0.9 → 0.3 → 0.1.
	if got := draw(NewSequence(g, Number(123), KeepReal), 10, 3); !slices.Equal(got, []int{0, 9, 3}) {
		t.Errorf("the first method gives %v", got)
	}
	if got := draw(NewSequence(g, Number(123), KeepInteger), 10, 5); !slices.Equal(got, []int{7, 9, 3, 1, 7}) {
		t.Errorf("the second method gives %v", got)
	}
}

func TestFindCycleAgreesWithRememberingEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 200).Draw(t, "n")
		table := draw(New(rapid.String().Draw(t, "seed")), n, n)
		seen, x := map[int]int64{}, 0
		for ; seen[x] == 0; x = table[x] {
			seen[x] = int64(len(seen)) + 1
		}
		want := Cycle{seen[x] - 1, int64(len(seen)) - seen[x] + 1}
		next := func(x uint64) (uint64, error) { return uint64(table[x]), nil }
		if got, _ := FindCycle(next, 0, 3*(want.Tail+want.Period)); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if got, _ := FindCycle(next, 0, want.Tail+want.Period-1); got.Found() {
			t.Fatalf("found %+v before the first repeat", got)
		}
	})
}

func TestLongSearchesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, search := generator(t, "logistic").Cycle(meter.Default(ctx), Number(1), KeepReal, 6, math.MaxInt64)
	_, census := TakeCensus(NewSequence(generator(t, Default).Metered(meter.Default(ctx)), Number(1), KeepReal), 6, 100)
	if !errors.Is(search, context.Canceled) || !errors.Is(census, context.Canceled) {
		t.Errorf("got %v and %v", search, census)
	}
}

func TestChiSquaredMatchesTheTables(t *testing.T) {
	for _, c := range []struct {
		x       float64
		freedom int
		tail    float64
	}{{3.841459, 1, 0.05}, {9.210340, 2, 0.01}, {11.070498, 5, 0.05}, {3.940299, 10, 0.95}, {124.342113, 100, 0.05}} {
		if got := chiSquaredTail(c.x, c.freedom); math.Abs(got-c.tail) > 1e-6 {
			t.Errorf("%+v: got %f", c, got)
		}
	}
	if got := ChiSquared([]int{10, 20, 30}); got.ChiSquared != 10 || got.Freedom != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestTheCensusTellsGoodFromWeak(t *testing.T) {
	for name, failsAt := range map[string]int{Default: -1, "logistic": 0, "middle-square": 0, "times-147": 0, "randu": 2} {
		census, _ := TakeCensus(NewSequence(generator(t, name), Number(123), KeepReal), 20, 150000)
		got := slices.IndexFunc(census, func(counts []int) bool { return ChiSquared(counts).PValue < 0.001 })
		if len(census) != 3 || got != failsAt {
			t.Errorf("%s fails test %d of %d, want %d", name, got, len(census), failsAt)
		}
	}
}

func TestParseStart(t *testing.T) {
	want := Start{(50*52+35)*52 + 13, 52 * 52 * 52, "QS 10H AD"}
	for _, text := range []string{
		"QS 10H AD", "qs,th,ad", "Q♠ 10♥️ A♦", "Q♠10♥A♦", "the queen of spades, ten of hearts and the ace of diamonds",
		"дама пик, десятка червей, туз бубён", "Пиковая дама; 10 черви и бубновый туз", "Дп 10ч Тб", "д п 10 ч т б",
	} {
		if got, err := ParseStart(text); got != want {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
	if got, err := ParseStart(" 42 "); got != (Start{42, 1000, "042"}) {
		t.Errorf("42: %+v, %v", got, err)
	}
	for _, text := range []string{"", "1000", "-5", "0.5", "1 2 3", "QS 10H", "QS 10H AD 2C", "QS 11H AD", "дама пик туз", "джокер"} {
		if got, err := ParseStart(text); err == nil {
			t.Errorf("%q is read as %+v", text, got)
		}
	}
}

func FuzzParseStart(f *testing.F) {
	for _, text := range []string{"007", "QS 10H AD", "дама пик, 7♣, туз треф"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if start, err := ParseStart(text); err == nil {
			if again, _ := ParseStart(start.Text); again != start || start.Numerator >= start.Denominator {
				t.Errorf("%q is %+v, and then %+v", text, start, again)
			}
		}
	})
}

func TestEveryStartOfTheGoodGeneratorLiesOnItsLongCycle(t *testing.T) {
	g := generator(t, Default)
	for _, starts := range []int{Numbers, pack * pack * pack} {
		for n := range starts {
			x := g.First(Start{Numerator: n, Denominator: starts})
			if next, _ := g.Next(x); next == x {
				t.Errorf("the start %d/%d is stuck", n, starts)
			}
		}
	}
	if testing.Short() {
		return
	}
	if got, _ := FindCycle(g.Next, 0, 1e9); got != (Cycle{0, int64(g.Modulus) - 1}) {
		t.Errorf("its cycle is %+v", got)
	}
}

// TestMain fixes the seed of the property tests, unless -rapid.seed gives another.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}
