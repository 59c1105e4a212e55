package examapp

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
)

// TestCorpusIsDrawnAndPlayed takes every task that solve answers through tree,
// map, play and replay.
func TestCorpusIsDrawnAndPlayed(t *testing.T) {
	done := 0
	for i, source := range need.Corpus(t) {
		if testing.Short() && i%12 != 0 {
			continue
		}
		solved, err := Solve(t.Context(), TaskRequest{Files: []File{{Data: []byte(source.Text)}}, Lang: []locale.Lang{locale.RU, locale.EN}[i%2]})
		if err != nil {
			t.Fatal(err)
		}
		for _, task := range solved.Tasks {
			if slices.ContainsFunc(task.Questions, func(q SolvedQuestion) bool { return q.Error == nil }) {
				done++
				t.Run(source.ID, func(t *testing.T) {
					drawTask(t, task)
					playTask(t, task.Task)
				})
			}
		}
	}
	if t.Logf("%d tasks", done); done == 0 {
		t.Error("no task was solved")
	}
}

func checkDocument(t *testing.T, d doc.Document) {
	if text := d.String(); strings.Contains(text, "%!") || strings.Count(text, "\n") > 600 {
		t.Errorf("garbled or too long:\n%s", text)
	}
}

func drawTask(t *testing.T, solved *SolvedTask) {
	trees, err := Tree(t.Context(), TreeRequest{Task: solved.Task, View: TreePictureAndTable})
	if err != nil {
		t.Fatal("tree: ", err)
	}
	for _, q := range solved.Questions {
		if len(q.Values) > 0 && !slices.ContainsFunc(trees.Trees, func(tree DrawnTree) bool { return tree.Question == q.Label }) {
			t.Errorf("question %s has no tree: %v", q.Label, trees.Errors)
		}
	}
	if err := doc.Render(io.Discard, trees.Document(), doc.SVG, doc.Options{}); err != nil {
		t.Error(err)
	}
	trees.view = TreePicture
	checkDocument(t, trees.Document())

	maps, err := Map(t.Context(), MapRequest{Task: solved.Task})
	if err != nil {
		t.Fatal("map: ", err)
	}
	checkDocument(t, maps.Document())
	for _, drawn := range maps.Maps {
		if !slices.ContainsFunc(slices.Concat(drawn.Cells...), func(symbol string) bool { return strings.ContainsAny(symbol, "WL") }) {
			t.Errorf("the map %+v shows no win or loss", drawn.Window)
		}
		if why := drawn.Map.Why(0, 0); strings.Contains(why, "%!") {
			t.Error(why)
		}
	}
}

// playTask follows the hints from the default start, which must win.
func playTask(t *testing.T, task *Task) {
	game, err := Play(t.Context(), PlayRequest{Task: task})
	for moves := 0; err == nil && !game.Over() && moves < 3; moves++ {
		checkDocument(t, doc.Document{Blocks: game.News()})
		var choices []StonesChoice
		if choices, err = game.Choices(t.Context()); err == nil {
			err = game.Play(t.Context(), choices[slices.IndexFunc(choices, func(c StonesChoice) bool { return c.Best })].Move)
		}
	}
	if err != nil {
		t.Fatal("play: ", err)
	}
	review, err := ReviewStones(t.Context(), StonesRecordRequest{Record: game.Record(), Lang: task.Lang})
	if err != nil {
		t.Fatal("replay: ", err)
	}
	checkDocument(t, review.Document())
	r := review.(*StonesReview)
	startIsGiven := len(task.Rules.Questions) > 0 && task.Rules.Questions[0].AsksWhoWins() // it may be lost
	firstWon := r.Winner != nil && *r.Winner == "first"
	if r.WinLost != nil || !firstWon && !startIsGiven {
		t.Errorf("the hints did not win:\n%s", review.Document())
	}
}
