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
		example := judge.Example{Game: game, Culprit: 2, Slip: &heat.Slip{Jump: 1, Exact: true, Better: &heat.Point{X: 2, Y: 2}}}
		loss := &judge.Loss{Example: example, Small: &example, Mistake: c.mistake}
		if text := inBothLanguages(t, func(t Tutor) []doc.Block { return t.Loss(loss) }); !strings.Contains(text, c.says) || !strings.Contains(text, "debug line") {
			t.Errorf("%s, %s: want %q in %s", c.ending, c.mistake, c.says, text)
		}
	}
}

func TestALongGameKeepsTheTurnPointedAt(t *testing.T) {
	text := inBothLanguages(t, func(t Tutor) []doc.Block { return []doc.Block{t.Turns(stuck(40).Transcript, 20)} })
	if strings.Count(text, "DR") != 12 || !strings.Contains(text, "put 20 DR 2..3 2..3 4 (1, 1) ← stays put …") {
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

// mirrored is a game of episode 2 in a public test's building: SAME fixes column
// 2, and the bot goes on in column 3.
func mirrored() judge.Game {
	setup := heat.Setup{Episode: 2, Size: heat.Size{W: 5, H: 16}, Start: heat.Point{X: 1, Y: 5}}
	turns := []heat.Turn{
		{Hint: heat.Unknown, Jump: heat.Point{X: 3, Y: 5}},
		{Hint: heat.Same, Jump: heat.Point{X: 3, Y: 10}},
		{Hint: heat.Warmer, Jump: heat.Point{X: 3, Y: 10}},
	}
	return judge.Game{Ending: judge.OutOfJumps, Transcript: heat.Transcript{Setup: setup, Jumps: 3, Bomb: heat.Point{X: 2, Y: 12}, Turns: turns}}
}

func TestEachJumpOfEpisode2StandsBesideItsOwnAnswer(t *testing.T) {
	text := inBothLanguages(t, func(t Tutor) []doc.Block { return []doc.Block{t.Turns(mirrored().Transcript)} })
	for _, want := range []string{"79 (3, 5) SAME", "16 (3, 10) WARMER", "8 (3, 10) SAME stays put"} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in %s", want, text)
		}
	}
}

func TestEveryFindingIsToldAndDrawn(t *testing.T) {
	end, better := &heat.Point{X: 3, Y: 10}, &heat.Advice{Jump: heat.Point{X: 3, Y: 13}, Largest: 4}
	for says, finding := range map[string]judge.Finding{
		"only x 2 and y 0..15":  {Mistake: judge.IgnoresSame, Reason: judge.MisreadsHint, Jump: 2, Cut: 1, End: end},
		"stays at (3, 10)":      {Mistake: judge.WastedJump, Reason: judge.StandsStill, Jump: 3, Cut: 3, Better: better},
		"beyond a wall":         {Mistake: judge.WastedJump, Reason: judge.KnowsAnswer, Jump: 2, Cut: 2, Walled: true},
		"`low + high - old`":    {Mistake: judge.UnevenCut, Reason: judge.CutsUnevenly, Jump: 2, Cut: 2},
		"keeps the wrong side":  {Mistake: judge.SearchesRuledOut, Reason: judge.MisreadsHint, Jump: 3, Cut: 2, End: end},
		"right beside that cut": {Mistake: judge.SearchesRuledOut, Reason: judge.DropsBomb, Jump: 3, Cut: 2, End: end},
		"never tells":           {Mistake: judge.SearchesRuledOut, Reason: judge.StopsEarly, Jump: 3, Cut: 2, End: end},
		"far from all":          {Mistake: judge.SearchesRuledOut, Reason: judge.CutsElsewhere, Jump: 2, Cut: 2},
	} {
		example := judge.Example{Game: mirrored(), Culprit: finding.Jump, Finding: &finding}
		text := inBothLanguages(t, func(t Tutor) []doc.Block {
			return t.Loss(&judge.Loss{Example: example, Mistake: finding.Mistake, WonWithoutSame: 32})
		})
		for _, want := range []string{strings.Trim(says, "`"), "The cut of jump", "left if", "not the test's own, which is at (4, 10)"} {
			if !strings.Contains(text, want) {
				t.Errorf("want %q in %s", want, text)
			}
		}
	}
}

func TestRussianNamesTheMethod(t *testing.T) {
	for _, episode := range []heat.Episode{heat.Directions, heat.Distances} {
		idea := Tutor{locale.RU}.Idea(heat.Setup{Episode: episode, Size: heat.Size{W: 4, H: 4}})
		if text := (doc.Document{Blocks: idea}).String(); !strings.Contains(text, "дихотомия") {
			t.Error(text)
		}
	}
}
