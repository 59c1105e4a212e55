package python

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/python/pythontest"
)

// shapes is a grammar of programs. A capital letter after $ stands for a piece of
// that kind: Number, List, Set, Text, Boolean, Any value, or a Command. The first
// three shapes of each kind are its smallest.
var shapes = map[string][]string{
	"N": {"$D", "a", "b", "-$D", "($N + $N)", "($N - $N)", "$N * $N", "$N // $D", "$N % $D", "($N) / $D", "$B + $N",
		"len($L)", "sum($L)", "max($L + [0])", "min($N, $N)", "abs($N)", "int($N)", "round($N)", "ceil($N)", "len($S)",
		"($N if $B else $N)", "f($D % 30, $D % 5)", "g(($D % 9, $D % 9))", "($N or $N)", "($N) ** 2", "($L + [1])[-1]",
		"round($N, 2)", "d.get($N, 0)"},
	"L": {"xs", "[$D, $D, $D]", "list(range($D % 7, $D % 40, 3))", "[]", "[$N, $N]", "($L + $L)", "$L[1:]", "$L[::-2]",
		"$L[$D % 3:-1]", "sorted($L)", "list($S)", "[a * $N for a in $L if $B]", "[a + b for a in $L for b in (1, $N)]",
		"list(map(lambda a: $N, $L))", "[*$S, $N]", "sorted($L, key=lambda a: a % 3, reverse=$B)", "list(d)"},
	"S": {"ys", "{$D, $D, $D, $D}", "{$D, $D}", "set($L)", "{$N, $N, $N}", "{$D, $D, $D, $D, $D, $D, $D}", "($S | $S)",
		"($S & $S)", "($S - $S)", "($S ^ $S)", "{a * 8 for a in $L}", "set($S)", "set(d)", "set(range($D % 9, $D, 4))"},
	"T": {"'ab'", "'П1'", "\"it's\"", "str($A)", "f'{$D:>4}|{a}|{b:.1f}'", "($T + $T)", "$T[1:]", "'%s:%3d' % ($A, $N)",
		"'{} {:5}'.format($A, $N)", "' '.join(map(str, $L))", "repr($T)"},
	"B": {"True", "(a > b)", "(a % 2 == 0)", "($N < $N <= $N)", "($N == $N)", "($N in $L)", "($N not in $S)", "(not $A)",
		"($B and $B)", "($B or $B)", "any($B for a in $L)", "all([$B for b in $L])", "($L < $L)", "($S <= $S)",
		"($T > $T)", "($A == $A)"},
	"A": {"$N", "$L", "$S", "$T", "$B", "None", "($A, $A)", "[$A]", "{$N: $A}", "d", "($A and $A)",
		"{(a, b) for a in $L}"},
	"C": {"print($A, $A)", "print($A)", "print($S)", "a = $N", "b += $N", "xs.append($N)", "xs = $L", "ys.add($N)",
		"ys = $S", "ys |= $S", "ys -= $S", "ys.discard($N)", "d[$N] = $N", "print(*$L, sep=$T)", "goal = $D % 50",
		"for a in $L[:4]: $P", "if $B: $P", "print($A + $A)", "print($A < $A)", "print(len($A), $A[0])"},
	"P": {"print($A)", "b = $N", "ys.add($N)"},
}

const preamble = `from functools import lru_cache
from math import ceil
a, b, xs, ys, d, goal = 3, 10, [5, 1], {2}, {}, 20
def f(s, m):
    if s >= goal or m == 0: return m % 2 + len(xs)
    return sum(f(t, m - 1) for t in (s + 1, s * 2))
@lru_cache(None)
def g(h):
    x, y = h
    return 0 if x + y >= goal else 1 + min(g((x + 4, y)), g((x, y * 2 + 5)))
`

var piece = regexp.MustCompile(`\$[A-Z]`)

func expand(random *rand.Rand, shape string, depth int) string {
	return piece.ReplaceAllStringFunc(shape, func(kind string) string {
		if kind == "$D" {
			return strconv.Itoa(1 + random.IntN(120))
		}
		choices := shapes[kind[1:]]
		if depth <= 0 {
			choices = choices[:3]
		}
		return expand(random, choices[random.IntN(len(choices))], depth-1)
	})
}

// damage deletes, doubles or swaps a character, as a slip of the hand does.
func damage(random *rand.Rand, source string) string {
	letters := []rune(source)
	at := random.IntN(len(letters) - 2)
	middle := []string{string(letters[at+1]), string(letters[at:at+1]) + string(letters[at:at+2]),
		string(letters[at+1]) + string(letters[at])}
	return string(letters[:at]) + middle[random.IntN(len(middle))] + string(letters[at+2:])
}

func TestGeneratedProgramsAgreeWithCPython(t *testing.T) {
	count := 400
	if need.Required() {
		count = 6000
	}
	random := rand.New(rand.NewPCG(19, 21))
	var sources []string
	var ours []pythontest.Outcome
	for i := range count {
		body := expand(random, strings.Repeat("$C\n", 8), 4) + "print(a, b, xs, ys, d)\n"
		if i%4 == 0 {
			body = damage(random, body)
		}
		outcome, _, ran := outcomeOf(preamble + body)
		if ran {
			sources = append(sources, preamble+body)
			ours = append(ours, outcome)
		}
	}
	if len(sources) < count*9/10 {
		t.Errorf("only %d of %d programs are within the subset", len(sources), count)
	}
	for i, want := range pythontest.Run(t, sources) {
		if ours[i] != want {
			t.Errorf("%s\nours:    %q\nCPython: %q", sources[i][len(preamble):], ours[i], want)
		}
	}
}
