package expr

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

var names = []string{"a", "b"}

// TestExamples runs testdata/examples.txt: an expression, "=>", and its value at
// a = 7, b = -2, or its error.
func TestExamples(t *testing.T) {
	text, err := os.ReadFile("testdata/examples.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		source, want, ok := strings.Cut(strings.TrimSpace(line), " => ")
		if !ok {
			continue
		}
		var value int64
		e, err := Parse(source, names...)
		if err == nil {
			value, err = e.Compile(names)([]int64{7, -2})
		}
		got := fmt.Sprint(value)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func randomExpr(r *rand.Rand, depth int) *Expr {
	if depth == 0 || r.IntN(5) == 0 {
		switch r.IntN(12) {
		case 0:
			return Num(r.Int64() >> r.IntN(40))
		case 1, 2, 3, 4, 5:
			return Num(r.Int64N(12) - 3)
		}
		return Var(names[r.IntN(2)])
	}
	op := Neg + Op(r.IntN(int(Max-Neg)+1))
	if r.IntN(2) == 0 {
		op = Add + Op(r.IntN(5))
	}
	if op == Pow {
		return Apply(op, randomExpr(r, depth-1), Num(r.Int64N(5)))
	}
	args := make([]*Expr, max(map[Op]int{If: 3, Max: 3}[op], 2-map[Op]int{Neg: 1, Not: 1, Abs: 1}[op]))
	for i := range args {
		args[i] = randomExpr(r, depth-1)
	}
	return Apply(op, args...)
}

func TestAgreesWithPython(t *testing.T) {
	python := need.Program(t, "python3")
	r := rand.New(rand.NewPCG(1, 1))
	var program, want bytes.Buffer
	for range 3000 {
		e, a, b := randomExpr(r, 4), r.Int64N(41)-20, r.Int64N(41)-20
		if value, err := e.Compile(names)([]int64{a, b}); err == nil {
			fmt.Fprintf(&program, "a, b = %d, %d; print(int(%s))\n", a, b, e)
			fmt.Fprintln(&want, value)
		}
	}
	lines := strings.Split(program.String(), "\n")
	run := exec.Command(python, "-")
	run.Stdin = &program
	got, err := run.Output()
	if err != nil {
		t.Fatal(err)
	}
	gotLines := strings.Fields(string(got))
	for i, value := range strings.Fields(want.String()) {
		if gotLines[i] != value {
			t.Fatalf("%s: Python prints %s, we compute %s", lines[i], gotLines[i], value)
		}
	}
}

func TestBoundsHoldEveryValue(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 30000 {
		e := randomExpr(r, 3)
		value, bounds := e.Compile(names), e.CompileBounds(names)
		ranges, point := make([]Range, 2), make([]int64, 2)
		for i := range ranges {
			point[i] = r.Int64N(41) - 20
			if r.IntN(8) == 0 {
				point[i] <<= r.IntN(58)
			}
			step := 1 + r.Int64N(6)
			ranges[i] = Range{point[i] - step*r.Int64N(3), point[i] + r.Int64N(4), step}
			switch r.IntN(6) {
			case 0:
				ranges[i].Hi = Infinity
			case 1:
				ranges[i] = Between(-Infinity, ranges[i].Hi)
			}
		}
		if got, err := value(point); err == nil && got >= -Infinity && (got < bounds(ranges).Lo || got > bounds(ranges).Hi) {
			t.Fatalf("%s at %v is %d, outside %v for %v", e, point, got, bounds(ranges), ranges)
		}
	}
}

func TestShiftsAreExact(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 20000 {
		e := randomExpr(r, 3)
		shift, ok := e.Shift(names)
		a, b, by := r.Int64N(21)-10, r.Int64N(21)-10, r.Int64N(21)-10
		before, errBefore := e.Compile(names)([]int64{a, b})
		after, errAfter := e.Compile(names)([]int64{a + by, b + by})
		if ok && errors.Join(errBefore, errAfter) == nil && after != before+shift*by {
			t.Fatalf("%s does not shift by %d: see a = %d, b = %d and t = %d", e, shift, a, b, by)
		}
	}
	if shift, ok := MustParse("2 * max(a, b) - a + abs(a - b) % 3").Shift(names); !ok || shift != 1 {
		t.Errorf("got %d, %v", shift, ok)
	}
}

func TestPrimes(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	numbers := []int64{3215031751, 3825123056546413051, 1<<61 - 1} // the first two fool several witnesses
	for n := range int64(5000) {
		numbers = append(numbers, n-3, r.Int64()>>r.IntN(50))
	}
	for _, n := range numbers {
		if isPrime(n) != big.NewInt(n).ProbablyPrime(0) {
			t.Errorf("%d: got %v", n, isPrime(n))
		}
	}
}

func TestBoundsSeeThroughRounding(t *testing.T) {
	for _, source := range []string{"a // 2 < a", "(a + 1) // 2 <= a - 1", "a * 3 != a", "a - a // b >= 3", "a + b >= 2", "b % 6 == 4 and b % 2 == 0"} {
		if truth := MustParse(source).CompileBounds(names)([]Range{Between(3, Infinity), {4, Infinity, 6}}).Truth(); truth != Yes {
			t.Errorf("%s is not proved", source)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a + 1", "1 <= a < b // 2 ** -1", "not a in (1, 2) if b else max(a, b, 3)", "((a", "9223372036854775807 + a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text, names...)
		if err != nil {
			return
		}
		again, err := Parse(e.String(), names...)
		if err != nil {
			if !strings.Contains(err.Error(), "too long") { // "in" is printed spelled out
				t.Fatalf("%q prints as %q: %v", text, e, err)
			}
			return
		}
		at := []int64{7, -2}
		want, wantErr := e.Compile(names)(at)
		if got, err := again.Compile(names)(at); got != want || !errors.Is(err, wantErr) {
			t.Fatalf("%q is %d, but prints as %q, which is %d", text, want, e, got)
		}
		if bounds := e.CompileBounds(names)([]Range{Point(7), Between(-3, 0)}); wantErr == nil && want >= -Infinity && (want < bounds.Lo || want > bounds.Hi) {
			t.Fatalf("%q is %d, outside %v", text, want, bounds)
		}
	})
}
