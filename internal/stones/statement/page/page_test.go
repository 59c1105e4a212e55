package page

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// samples are the pieces that the tests' pages are written in. A number stands for a heading.
var samples = map[string]Piece{
	"players":  {Kind: Players, Signs: Signs{Telling: true, Game: true}},
	"moves":    {Kind: Moves, Signs: Signs{Telling: true, Game: true}},
	"ending":   {Kind: Ending, Signs: Signs{Telling: true, Game: true}},
	"start":    {Kind: Start},
	"onward":   {Kind: Start, Signs: Signs{Forward: true}},
	"ask":      {Kind: Ask, Words: 12, Signs: Signs{Telling: true, Game: true}},
	"form":     {Kind: Form},
	"credit":   {Kind: Decoration},
	"blank":    {Kind: Blank},
	"answer":   {Kind: Blank, Signs: Signs{Answered: true}},
	"solution": {Kind: SolutionHeading},
	"chat":     {Words: 5},
	"number":   {Words: 5, Signs: Signs{Number: true}},
	"sorting":  {Words: 2, Signs: Signs{AnswerForm: true}},
	"later":    {Words: 5, Signs: Signs{Number: true, Forward: true}},
	"ban":      {Words: 5, Signs: Signs{Ban: true, Game: true}},
	"working":  {Words: 9, Signs: Signs{Number: true, Game: true}},
	"robot":    {Words: 20, Signs: Signs{Number: true, Game: true, Play: true}},
	"find":     {Words: 9, Signs: Signs{Asking: true, Comparison: true}},
}

func pageOf(names []string) []Piece {
	pieces := make([]Piece, len(names))
	for i, name := range names {
		pieces[i] = samples[name]
		if label, err := strconv.Atoi(name); err == nil {
			pieces[i] = Piece{Kind: Heading, Label: label}
		}
		pieces[i].Sentence = i
	}
	return pieces
}

// shown writes what is notable in a task: "!" marks what holds it back, "+" what a question
// shares, and "?" what it has doubts about.
func shown(task Task, names []string) string {
	var out []string
	add := func(mark string, places []int) {
		for _, at := range places {
			out = append(out, mark+names[at])
		}
	}
	add("!", task.Holds)
	for _, q := range task.Questions {
		out = append(out, q.Label+":")
		add("", q.Pieces)
		add("+", q.Shared)
		add("?", q.Doubts)
	}
	reasons := []string{Unread: "unread", Furniture: "furniture", Solution: "solution", OtherTask: "other", Distant: "far"}
	for _, skip := range task.Skipped {
		out = append(out, fmt.Sprintf("%s(%s)", reasons[skip.Reason], names[skip.Piece]))
	}
	return strings.Join(out, " ")
}

func TestCut(t *testing.T) {
	for text, want := range map[string]string{
		"credit GAME ask form ask":             "1: ask form 2: ask furniture(credit)",
		"chat GAME ask blank chat":             "1: ask unread(chat) unread(chat)",
		"number GAME ask":                      "!number 1: ask",
		"form GAME ask ask":                    "1: ask ?form 2: ask ?form",
		"GAME 19 ask sorting 20 ask":           "19: ask sorting 20: ask",
		"GAME 19 ask blank sorting":            "19: ask sorting",
		"GAME 19 ask number 20 ask 21 ask":     "19: ask number 20: ask ?number 21: ask ?number",
		"GAME 19 ask later 20 ask":             "19: ask 20: ask ?later",
		"GAME 19 ask onward 20 ask 21 ask":     "19: ask 20: ask +onward 21: ask +onward",
		"GAME 19 ask start 20 ask":             "19: ask ?start 20: ask ?start",
		"GAME 19 ask 20 chat ask":              "19: ask 20: chat ask",
		"GAME 19 ask ban 20 ask":               "!ban 19: ask ban 20: ask",
		"GAME ask solution sorting":            "1: ask sorting furniture(solution)",
		"GAME 19 ask solution working 20 ask":  "19: ask 20: ask solution(solution) solution(working)",
		"GAME ask solution working ask answer": "1: ask solution(solution) solution(working) unread(ask) solution(answer)",
		"18 robot find 19 GAME ask":            "19: ask other(18) other(robot) other(find)",
		"GAME 21 ask blank 22 robot find":      "21: ask other(22) other(robot) other(find)",
		"18 robot find":                        "",
		"1 GAME ask 2 number GAME ask":         "1: ask | !number 1: ask",
		"GAME ask moves":                       "!moves 1: ask moves",
	} {
		names := strings.Fields(strings.ReplaceAll(text, "GAME", "players moves ending"))
		var got []string
		for _, task := range Cut(pageOf(names)) {
			got = append(got, shown(task, names))
		}
		if got := strings.Join(got, " | "); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

// On any page that has a task, every piece is used, held or skipped, and no question is empty.
func TestEveryPieceHasAPlace(t *testing.T) {
	vocabulary := []string{"1", "2", "19", "20", "21", "22"}
	for name := range samples {
		vocabulary = append(vocabulary, name)
	}
	slices.Sort(vocabulary)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		names := make([]string, 1+random.IntN(16))
		for i := range names {
			names[i] = vocabulary[random.IntN(len(vocabulary))]
		}
		tasks := Cut(pageOf(names))
		var placed []int
		for _, task := range tasks {
			placed = slices.Concat(placed, task.Game, task.Holds)
			for _, q := range task.Questions {
				placed = slices.Concat(placed, q.Pieces, q.Shared, q.Doubts)
				if len(q.Pieces) == 0 {
					t.Fatalf("%v: the question %s is empty", names, q.Label)
				}
			}
			for _, skip := range task.Skipped {
				placed = append(placed, skip.Piece)
			}
		}
		slices.Sort(placed)
		if len(tasks) > 0 && len(slices.Compact(placed)) != len(names) {
			t.Fatalf("%v: not every piece has a place", names)
		}
	}
}
