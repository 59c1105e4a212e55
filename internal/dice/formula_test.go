package dice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/meter"
)

func TestFormulasAreRead(t *testing.T) {
	for _, text := range []string{"(21*X + 7) % 1000", "(21*x+7)%1000", "X := (7 + Х * 21) % 10**3"} {
		g := generator(t, text)
		// 123 → 590 → 397 → 344.
		if got := draw(NewSequence(g, Number(123), KeepReal), 1000, 3); !slices.Equal(got, []int{590, 397, 344}) {
			t.Errorf("%s gives %v", text, got)
		}
	}
	if g := generator(t, "X*X % 10**6 // 1000"); g.Modulus != 1000 {
		t.Errorf("got %+v", g)
	}
}

func TestBadFormulasAreRefused(t *testing.T) {
	for text, says := range map[string]string{
		"21*X + 7 % 1000":                   "in brackets",
		"21*X + 7":                          "modulus last",
		"X**3 // 100":                       "modulus last",
		"1000 % X":                          "modulus last",
		"(21*5 + 7) % 1000":                 "has no X",
		"(21*Y + 7) % 1000":                 "“Y”",
		"X % 1":                             "from 2 to",
		"X % -5":                            "from 2 to",
		"X % 2**33":                         "from 2 to",
		strings.Repeat("X+", 200) + "1 % 7": "200 characters",
		"randy":                             "randu",
	} {
		if _, err := FindGenerator(text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %q", text, err, says)
		}
	}
}

func TestAFormulaThatFailsSaysWhere(t *testing.T) {
	g := generator(t, "1000 // (X - 8) % 1000") // 123 → 8
	sequence := NewSequence(g, Number(123), KeepReal)
	draw(sequence, 6, 5)
	_, search := g.Cycle(meter.Default(t.Context()), Number(123), KeepReal, 6, 100)
	for _, err := range []error{sequence.Err(), search} {
		if err == nil || !strings.Contains(err.Error(), "fails at X = 8") {
			t.Errorf("got %v", err)
		}
	}
}

func TestLinearPeriodsAgreeWithWalking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(label string, least int) int { return rapid.IntRange(least, 3000).Draw(t, label) }
		g, err := ParseFormula(fmt.Sprintf("(%d*X - %d) %% %d", number("a", 0), number("c", 0), number("m", 2)))
		if err != nil || !g.linear {
			t.Fatalf("got %+v, %v", g, err)
		}
		start, steps := Number(number("start", 0)%Numbers), int64(number("steps", 1))
		want, _ := FindCycle(g.Next, g.First(start), steps)
		if got, _ := g.Cycle(meter.Default(t.Context()), start, KeepReal, 6, steps); got != want {
			t.Fatalf("%s: got %+v, want %+v", g.Name, got, want)
		}
	})
}

func TestLongLinearPeriodsTakeNoWalk(t *testing.T) {
	for formula, want := range map[string]int64{Default: 99_999_988, "(1664525*X + 1013904223) % 2**32": 1 << 32} {
		m := meter.New(t.Context(), meter.Limits{Steps: 1000})
		if got, err := generator(t, formula).Cycle(m, Number(123), KeepReal, 6, 1e10); got.Period != want {
			t.Errorf("%s: got %+v, %v", formula, got, err)
		}
	}
}

func TestARepeatedCardWarnsAndKeepsItsStart(t *testing.T) {
	repeated, err := ParseStart("QS QS QS")
	if err != nil || repeated.Numerator != (50*52+50)*52+50 || len(repeated.Warnings()) != 1 {
		t.Errorf("got %+v, %v", repeated, err)
	}
	if sound, _ := ParseStart("QS QH QD"); len(sound.Warnings()) > 0 {
		t.Errorf("got %v", sound.Warnings())
	}
}

func FuzzFindGenerator(f *testing.F) {
	for _, text := range []string{"ale", "(21*X + 7) % 1000", "X**2 // 100 % 10**4", "x = x*x % 100 // 10", "7 // X % 5"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := FindGenerator(text)
		if err != nil {
			return
		}
		if again, err := FindGenerator(g.Name); err != nil || again.Name != g.Name || again.Modulus != g.Modulus {
			t.Fatalf("%q is %q, and then %q, %v", text, g.Name, again.Name, err)
		}
		for _, x := range []uint64{0, 1, g.Modulus / 3, g.Modulus - 1} {
			if next, _ := g.Next(x); next >= g.Modulus {
				t.Errorf("%q takes %d to %d", text, x, next)
			}
		}
	})
}
