// Package rulestest draws random games for property tests.
package rulestest

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/stones/rules"
)

// Check is rapid.Check with a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			_ = f.Value.Set(value)
		}
	}
	rapid.Check(t, property)
}

// Parse returns the one task of a rules text, which must have no error.
func Parse(t interface{ Fatalf(string, ...any) }, text string) *rules.Task {
	task := rules.Parse(text)[0]
	for _, refusal := range task.Refusals {
		t.Fatalf("%v in:\n%s", refusal, text)
	}
	for _, q := range task.Questions {
		if q.Refusal != nil {
			t.Fatalf("%v in:\n%s", q.Refusal, text)
		}
	}
	return task
}

// Task draws a small finite game with one to three questions. Games may have
// guards, memory, cycles, losing endings and two unknowns.
func Task(t *rapid.T) *rules.Task {
	return Parse(t, Game(t)+Questions(t, true))
}

func one(t *rapid.T, label string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// Game draws the text of a small finite game with the unknown S, and no questions.
func Game(t *rapid.T) string {
	var lines []string
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	heaps := rapid.SampledFrom([]int{1, 1, 1, 2, 2, 3}).Draw(t, "heaps")
	limit := rapid.IntRange(6, []int{1: 60, 26, 12}[heaps]).Draw(t, "limit")
	total := []string{1: "a", "a + b", "a + b + c"}[heaps]
	switch heaps {
	case 1:
		add("start a = S")
	case 2:
		start := one(t, "start", "a = 3, b = S", "a = S, b = 2", "a = S, b = S", "a = K, b = S\nK in 0..4")
		add("start %s", start)
	default:
		add("start a = 1, b = 2, c = S")
	}
	add("S in %d..%d", rapid.IntRange(0, 2).Draw(t, "least"), limit)

	growing := []string{"+1", "+2", "+3", "*2", "*3", "+1..3", "to x * 2 + 1"}
	shrinking := []string{"-1", "-2", "-5", "//2", "//2 up", "//3", "-1..2", "-1..x // 2"}
	if heaps > 1 {
		growing = append(growing, "+other", "+1 on a", "*2 on b", "+2 on smaller", "*2 on larger", "a = a + 1, b = b + 1")
		shrinking = append(shrinking, "-other", "-1 on a", "//2 on larger")
	}
	moves := growing
	switch one(t, "direction", "up", "up", "down", "both") {
	case "up":
		measure := total
		if heaps == 2 {
			measure = one(t, "measure", total, total, "max(a, b)", "(a + 1) * (b + 1)")
		}
		add("end %s >= %d", measure, limit)
	case "down":
		moves = shrinking
		if end := one(t, "end", "<= 3", "<= 0", "== 2", ""); end != "" {
			add("end %s %s", total, end)
		}
	default:
		moves = append(growing, shrinking...)
		add("keep %s <= %d", total, limit+4)
		add("end %s %s %d", total, one(t, "end", "==", ">="), limit)
	}
	hasEnd := strings.HasPrefix(lines[len(lines)-1], "end")
	for range rapid.IntRange(1, 3).Draw(t, "moves") {
		move := one(t, "move", moves...)
		if !strings.Contains(move, "=") {
			move += one(t, "clause", "", "", "", "", "", " if x % 2 == 0", " if new % 3 != 0", " if x > 4", " once")
		}
		add("move %s", move)
	}
	if extra := one(t, "extra", "", "", "", "", "", "", "never repeat opponent", "never repeat own", "pass once", "pass once each"); extra != "" {
		add("%s", extra)
	}
	if lose := one(t, "lose", "", "", "", "", "lose", "lose a % 2 == 1", fmt.Sprintf("lose %s > %d", total, limit+3), "lose a % 2 == player - 1"); lose != "" && hasEnd {
		add("%s%s", lose, one(t, "counting", "", "\ncounting own"))
	}
	return strings.Join(lines, "\n") + "\n"
}

// WideGame is Game that may also have a stalemate that nobody wins, heaps that
// go below zero, or an end at a prime.
func WideGame(t *rapid.T) string {
	game := Game(t) + one(t, "stuck", "", "stuck draws\n")
	switch one(t, "twist", "", "", "", "negative", "prime") {
	case "negative":
		game += "allow negative\nkeep a > -4\n"
		for _, heap := range Parse(t, game).Heaps()[1:] {
			game += "keep " + heap + " > -2\n"
		}
		game += "keep a < 200\n"
	case "prime":
		game += "end prime(a) and a > 7\n"
	}
	return game
}

// WhoWins draws the text of a question about one to three starts of a game.
func WhoWins(t *rapid.T, game string) string {
	heaps := len(Parse(t, game).Heaps())
	var starts []string
	for range rapid.IntRange(1, 3).Draw(t, "starts") {
		var sizes []string
		for range heaps {
			sizes = append(sizes, fmt.Sprint(rapid.IntRange(0, 12/heaps).Draw(t, "size")))
		}
		starts = append(starts, "("+strings.Join(sizes, ", ")+")")
	}
	return "ask winner from " + strings.Join(starts, ", ") + "\n"
}

// Questions draws the text of one to three questions about S. Only with
// unlimited may they ask about any number of moves.
func Questions(t *rapid.T, unlimited bool) string {
	conditions := []string{
		"second wins by 1", "second wins by 1 after blunder", "first wins by 1",
		"first wins by 2 and not first wins by 1", "second wins by 2 and not second wins by 1",
		"first wins by 3 and not first wins by 2", "first wins by 2 after blunder", "second wins by 4", "second wins by 0",
		"first wins by 1 and second wins by 1 after blunder",
		"second wins by 2 and every move (not second wins by 1)",
		"second wins by 2 and some move (second wins by 1) and some move (not second wins by 1)",
		"some move (over or a > 2 * S) or second wins by 1",
	}
	if unlimited {
		conditions = append(conditions, "first wins", "second wins", "draw", "first wins and not first wins by 2", "second wins after blunder")
	}
	var text strings.Builder
	for i := range rapid.IntRange(1, 3).Draw(t, "questions") {
		pick := one(t, "pick", "min S", "max S", "all S", "any 2 S", "min and max S", "max and min S",
			"least 2 S", "greatest 2 S descending", "count S", "sum S", "any 1 S")
		fmt.Fprintf(&text, "ask %d: %s where %s\n", 19+i, pick, one(t, "condition", conditions...))
	}
	return text.String()
}
