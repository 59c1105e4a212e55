package tutor

import (
	"strings"
	"testing"
	"unicode"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/judge"
	"github.com/strateg/strateg/internal/locale"
)

// inBothLanguages returns the English text, on one line, having checked that both are well formed.
func inBothLanguages(t *testing.T, blocks func(Tutor) []doc.Block) (english string) {
	t.Helper()
	for _, lang := range []locale.Lang{locale.RU, locale.EN} {
		text := doc.Document{Lang: lang, Blocks: blocks(Tutor{lang})}.String()
		russian := strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) })
		if strings.Contains(text, "%!") || strings.ContainsAny(text, "`\x1b") || russian != (lang == locale.RU) {
			t.Errorf("in %s:\n%s", lang, text)
		}
		english = strings.Join(strings.Fields(strings.ReplaceAll(text, "│", "")), " ")
	}
	return english
}

// stuck stays at (1, 1) for all its jumps.
func stuck(jumps int) judge.Game {
	game := judge.Game{Ending: judge.OutOfJumps, Debug: "\x1b[2Jdebug line\n"}
	game.Transcript = heat.Transcript{Setup: heat.Setup{Episode: 1, Size: heat.Size{W: 4, H: 4}}, Jumps: jumps, Bomb: heat.Point{X: 3, Y: 2}}
	for range jumps {
		game.Turns = append(game.Turns, heat.Turn{Hint: "DR", Jump: heat.Point{X: 1, Y: 1}})
	}
	return game
}

func TestEveryLossIsTold(t *testing.T) {
	for _, c := range []struct {
		ending  judge.Ending
		mistake judge.Mistake
		says    string
	}{
		{judge.Exited, judge.Crash, "exit status 3"},
		{judge.Malformed, judge.BadOutput, "not two whole numbers: 3.0 5.0"},
		{judge.ExtraLine, judge.BadOutput, "more than one line"},
		{judge.Unfinished, judge.BadOutput, "never ended it"},
		{judge.Mute, judge.NoOutput, "no reply came in 300 ms"},
		{judge.Unflushed, judge.NoOutput, "held in a buffer"},
		{judge.Late, judge.Timeout, "took 300 ms, and the limit is 150"},
		{judge.JumpedOut, judge.Outside, "x goes from 0 to 3"},
		{judge.OutOfJumps, judge.StalePosition, "Store each jump"},
		{judge.OutOfJumps, judge.ForgetsBounds, "leave only x 2..3 and y 2..3"},
		{judge.OutOfJumps, judge.UnpinnedAxis, "left = right = x"},
		{judge.OutOfJumps, judge.FlippedAxis, "y grows downwards"},
		{judge.OutOfJumps, judge.UnevenCut, "the middle of x 2..3 and y 2..3 is (2, 2)"},
		{judge.OutOfJumps, judge.Linear, "It left a box of 2×2, which can take 2 jumps, with 1 to go"},
		{judge.OutOfJumps, judge.TooManyJumps, "lost at jump 1, to (1, 1)"},
	} {
		game := stuck(2)
		game.Ending, game.Unanswered, game.Output, game.ExitStatus, game.WaitedMS, game.LimitMS = c.ending, "U", "3.0 5.0", new(3), 300, 150
		loss := &judge.Loss{Game: game, Small: &game, Mistake: c.mistake, Culprit: 2, Slip: &heat.Slip{Jump: 1, Exact: true, Better: &heat.Point{X: 2, Y: 2}}}
		if text := inBothLanguages(t, func(t Tutor) []doc.Block { return t.Loss(loss) }); !strings.Contains(text, c.says) || !strings.Contains(text, "debug line") {
			t.Errorf("%s, %s: want %q in %s", c.ending, c.mistake, c.says, text)
		}
	}
}

func TestALongGameKeepsTheTurnPointedAt(t *testing.T) {
	text := inBothLanguages(t, func(t Tutor) []doc.Block { return []doc.Block{t.Turns(stuck(40).Transcript, 20)} })
	if strings.Count(text, "DR") != 11 || !strings.Contains(text, "… 20 DR 2..3 2..3 4 (1, 1) ← stays put …") {
		t.Error(text)
	}
}

func TestBoundsAreNotCalledOptimal(t *testing.T) {
	setup := heat.Setup{Episode: 2, Size: heat.Size{W: 50, H: 50}}
	open, proved := heat.Solution{Worst: 12, LowerBound: 10, UpperBound: 12}, heat.Solution{Worst: 12, LowerBound: 12, UpperBound: 12}
	for _, c := range []struct {
		solution heat.Solution
		jumps    int
		says     []string
	}{
		{open, 9, []string{"not proved: from 10 to 12", "N = 9 is not enough", "fewer than 10", "held to 12, the best that we know of"}},
		{open, 11, []string{"not known whether N = 11", "not known whether any bot"}},
		{proved, 11, []string{"Optimum 12", "N = 11 is not enough", "held to the optimum, 12"}},
	} {
		score := judge.Score{Test: heat.Test{Setup: setup, Jumps: c.jumps}, Allowed: 12, Solution: &c.solution}
		text := inBothLanguages(t, func(t Tutor) []doc.Block {
			return append(t.Solution(setup, c.solution), t.Enough(setup, c.solution, c.jumps), doc.P(Raised(score).Text.In(t.Lang)))
		})
		for _, want := range c.says {
			if !strings.Contains(text, want) {
				t.Errorf("want %q in %s", want, text)
			}
		}
	}
}
