package examapp_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/rules/rulestest"
	"github.com/strateg/strateg/internal/stones/tutor/explain"
	"github.com/strateg/strateg/internal/stones/wording"
)

func readForExplain(t *testing.T, text string, lang locale.Lang) (*examapp.Task, error) {
	return examapp.ReadTask(t.Context(), examapp.TaskRequest{Files: []examapp.File{{Data: []byte(text)}}, Lang: lang})
}

func explainText(t *testing.T, text string, lang locale.Lang, r examapp.ExplainRequest) (result *examapp.ExplainResult, err error) {
	if r.Task, err = readForExplain(t, text, lang); err != nil {
		return nil, err
	}
	return examapp.Explain(t.Context(), r)
}

// blemish returns the first sign of a sentence that was put together wrongly.
func blemish(blocks []doc.Block, lang locale.Lang) string {
	foreign := `[а-яё]{2}`
	if lang == locale.RU {
		foreign = `\b(the|and|or|if|for|wins|move|step)\b`
	}
	broken := regexp.MustCompile(`%!|\*\*|  |[ :,;][.,;]( |$)|\(\)|(^| )(no|никаком) \(?[KS]|9223372036854775807|(?i)` + foreign)
	for i, block := range blocks {
		var texts []doc.Paragraph
		switch block := block.(type) {
		case doc.Paragraph:
			texts = append(texts, block)
			if _, listed := blocks[min(i+1, len(blocks)-1)].(doc.List); !listed && strings.HasSuffix(block.String(), ":") {
				return block.String()
			}
		case doc.List:
			texts = block.Items
		case doc.Table:
			texts = slices.Concat(block.Rows...)
		}
		for _, p := range texts {
			text := strings.ReplaceAll(p.String(), "\u00a0", " ")
			if _, isList := block.(doc.List); broken.MatchString(text) || isList && strings.HasSuffix(text, ":") {
				return text
			}
		}
	}
	return ""
}

func TestAnySolutionIsShortAndWellFormed(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		text := rulestest.WideGame(r)
		if rapid.IntRange(0, 9).Draw(r, "asks") > 0 {
			text += rulestest.Questions(r, true)
		}
		lang := rapid.SampledFrom([]locale.Lang{locale.RU, locale.EN}).Draw(r, "lang")
		result, err := explainText(t, text, lang, examapp.ExplainRequest{Lesson: true})
		if err != nil {
			r.Fatalf("%v in:\n%s", err, text)
		}
		if found := blemish(result.Blocks(1), lang); found != "" {
			r.Fatalf("%q in the solution of:\n%s", found, text)
		}
		for _, q := range result.Questions {
			if strings.Count(q.Solution, "\n") > 220 {
				r.Fatalf("too long:\n%s\n%s", text, q.Solution)
			}
		}
	})
}

func TestEveryStepHasAPictureOfRealMoves(t *testing.T) {
	for seed := range 12 {
		text := rapid.Custom(rulestest.PaperGame).Example(seed) + explainedLadder
		result, err := explainText(t, text, locale.RU, examapp.ExplainRequest{Lesson: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range result.Questions {
			for _, part := range q.Steps.Parts {
				drawn := slices.ContainsFunc(part.Blocks, func(block doc.Block) bool { return isTruePicture(t, q.Game, block) })
				if part.Title != "" && !drawn {
					t.Errorf("%q has no picture in:\n%s", part.Title, text)
				}
			}
		}
	}
}

// isTruePicture reports whether a block is a picture, and checks the arrows of a grid.
func isTruePicture(t *testing.T, g *rules.Game, block doc.Block) bool {
	switch block := block.(type) {
	case doc.Tree, doc.Ribbon:
		return true
	case doc.Map:
		at := func(spot doc.Spot) (p rules.Position) {
			fmt.Sscan(block.Y.Labels[spot.Y]+" "+block.X.Labels[spot.X], &p[0], &p[1])
			return p
		}
		for _, arrow := range block.Arrows {
			steps, _ := g.Steps(at(arrow.From))
			if !slices.ContainsFunc(steps, func(step rules.Step) bool { return step.To == at(arrow.To) }) {
				t.Errorf("%s: an arrow from %v is no move", block.Caption, at(arrow.From))
			}
		}
		return len(block.Arrows) > 0
	}
	return false
}

func TestExplainCoversTheCorpus(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	var lengths []int
	for i, entry := range need.Corpus(t) {
		if i%4 != 0 && !need.Required() {
			continue
		}
		task, err := readForExplain(t, entry.Text, locale.RU)
		if err != nil || len(task.Rules.Questions) == 0 {
			continue
		}
		solved := examapp.SolveTask(t.Context(), task)
		result, err := examapp.Explain(t.Context(), examapp.ExplainRequest{Task: task})
		if err != nil {
			t.Fatalf("%s: %v", entry.ID, err)
		}
		for i, q := range solved.Questions {
			got := result.Questions[i]
			isArgued := strings.Contains(strings.ToLower(got.Solution), "шаг") || strings.Contains(got.Solution, "Стратегия")
			if !slices.Equal(got.Answer, q.Answer) || q.Error == nil && !isArgued {
				t.Errorf("%s, question %s: the answer is %v, but the solution is:\n%s", entry.ID, q.Label, q.Answer, got.Solution)
			}
		}
		if found := blemish(result.Blocks(1), locale.RU); found != "" {
			t.Errorf("%s: %q", entry.ID, found)
		}
		if entry.Group == "standard" {
			lengths = append(lengths, strings.Count(result.Document().String(), "\n"))
		}
	}
	slices.Sort(lengths)
	median, longest := lengths[len(lengths)/2], lengths[len(lengths)-1]
	if t.Logf("lines of a standard task: median %d, longest %d", median, longest); median > 160 || longest > 280 {
		t.Error("the solutions have grown")
	}
}

const explainedLadder = `ask 19: all S where second wins by 1
ask 20: all S where first wins by 2 and not first wins by 1
ask 21: all S where second wins by 2 and not second wins by 1
`

func TestSeparateSolutionsStandAlone(t *testing.T) {
	for separately, want := range map[bool]bool{false: false, true: true} {
		result, err := explainText(t, explain.PrimerGame+explainedLadder, locale.EN, examapp.ExplainRequest{Separately: separately})
		if err != nil {
			t.Fatal(err)
		}
		if last := result.Questions[2].Solution; strings.Contains(last, "Step 1.") != want {
			t.Errorf("separately %v:\n%s", separately, last)
		}
	}
}

func TestAChecksRepliesAreToldOnce(t *testing.T) {
	const task = explain.PrimerGame + explainedLadder
	for separately, want := range map[bool]string{
		false: "9: Vanya gets 10, which was checked in question 19.",
		true:  "9: Vanya gets 10. Whatever Petya gets from 10",
	} {
		result, err := explainText(t, task, locale.EN, examapp.ExplainRequest{Separately: separately})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(strings.Fields(result.Questions[2].Solution), " "); !strings.Contains(got, want) {
			t.Errorf("want %q in: %s", want, got)
		}
	}
}

func TestThePrimersNumbersAreRight(t *testing.T) {
	solve := func(text string) (*examapp.Task, []examapp.SolvedQuestion) {
		task, err := readForExplain(t, text, locale.EN)
		if err != nil {
			t.Fatal(err)
		}
		return task, examapp.SolveTask(t.Context(), task).Questions
	}
	page, err := examapp.Primer(t.Context(), locale.EN)
	if err != nil {
		t.Fatal(err)
	}
	const blunder = "ask min S where second wins by 1 after blunder"
	task, oneHeap := solve(explain.PrimerGame + "ask all S where first wins by 1\n" + explainedLadder + blunder)
	blocks := page.Document().Blocks
	table := slices.IndexFunc(blocks, func(b doc.Block) bool { _, is := b.(doc.Table); return is })
	for rung, row := range blocks[table].(doc.Table).Rows {
		q := oneHeap[rung]
		if want := task.Words(q.Game).Set(q.Fits, 10); row[2].String() != want {
			t.Errorf("%s: the primer has %s, the solver %s", row[0], row[2], want)
		}
	}
	_, twoHeaps := solve(explain.PrimerTwoHeaps + explainedLadder + "ask 1: winner from (13, 13)")
	if exception := twoHeaps[3].Starts[0].Outlook; exception != (examapp.Outlook{Winner: "second", Moves: 1}) {
		t.Errorf("(13, 13) is %v", exception)
	}
	for _, want := range []string{
		fmt.Sprintf("the least S is %d.", oneHeap[4].Answer[0]),
		fmt.Sprintf("So S = %s.", wording.Numbers(twoHeaps[1].Answer, ", ")),
		fmt.Sprintf("which leaves S = %s.", wording.Numbers(twoHeaps[2].Answer, ", ")),
		"[10 L1]", "Petya wins in 2 moves", "Even the weakest move from (6, 17)", "print(",
	} {
		if !strings.Contains(strings.Join(strings.Fields(page.Text), " "), want) {
			t.Errorf("the primer does not say %q", want)
		}
	}
}
