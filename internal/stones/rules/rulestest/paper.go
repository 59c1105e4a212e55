package rulestest

import (
	"fmt"

	"pgregory.net/rapid"
)

// PaperGame draws the text of a game of the kinds that the exam sets and a candidate
// solves on paper: two heaps that grow or shrink, or one heap with a memory of moves.
// It has the unknown S, and no questions.
func PaperGame(t *rapid.T) string {
	given := rapid.IntRange(2, 9).Draw(t, "given")
	step := rapid.IntRange(1, 4).Draw(t, "step")
	factor := rapid.IntRange(2, 3).Draw(t, "factor")
	goal := rapid.IntRange(40, 75).Draw(t, "goal")
	two := fmt.Sprintf("start a = %d, b = S\nS in 1..%d\nmove +%d\n", given, goal-given-1, step)
	switch one(t, "kind", "sum", "sum", "other", "product", "largest", "shrinking", "memory") {
	case "sum":
		return two + fmt.Sprintf("move *%d\nend a + b >= %d\n", factor, goal)
	case "other":
		return two + fmt.Sprintf("move +other\nend a + b > %d\n", goal)
	case "product":
		return two + fmt.Sprintf("move *2\nend a * b >= %d\n", 3*goal)
	case "largest":
		return two + fmt.Sprintf("move *%d\nend max(a, b) >= %d\n", factor, goal)
	case "shrinking":
		return fmt.Sprintf("start a = %d, b = S\nS in 21..\nmove -%d\nmove %s\nend a + b <= %d\n",
			given+8, step, one(t, "division", "//2", "//2 up", "//3"), goal/2)
	}
	return fmt.Sprintf("start a = S\nS in 1..%d\nmove +%d\nmove +5\nmove *%d\n%s\nend a >= %d\n",
		goal-1, step, factor, one(t, "memory", "never repeat opponent", "never repeat own", "pass once"), goal)
}
