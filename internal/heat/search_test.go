package heat

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/meter"
)

func drawWindow(t *rapid.T, size Size, label string) Point {
	return Point{rapid.IntRange(0, size.W-1).Draw(t, label+" x"), rapid.IntRange(0, size.H-1).Draw(t, label+" y")}
}

func drawSetup(t *rapid.T, episode Episode, longest int) Setup {
	size := Size{rapid.IntRange(1, longest).Draw(t, "w"), rapid.IntRange(1, longest).Draw(t, "h")}
	if size.Windows() == 1 {
		size.H = 2
	}
	return Setup{episode, size, drawWindow(t, size, "start")}
}

func windowsOf(box Box) (windows []Point) { return slices.Collect(Region{box: box}.All()) }

// naiveLeft keeps the windows for which a hint is true, as the rules word it.
func naiveLeft(left []Point, s Search, hint Hint) []Point {
	return slices.DeleteFunc(slices.Clone(left), func(bomb Point) bool { return bomb == s.At || s.HintFor(bomb) != hint })
}

func TestHintsFollowTheStatement(t *testing.T) {
	at := Point{2, 3}
	for bomb, want := range map[Point]Hint{{2, 0}: "U", {3, 2}: "UR", {9, 3}: "R", {3, 7}: "DR", {2, 4}: "D", {0, 4}: "DL", {1, 3}: "L", {0, 0}: "UL"} {
		if got := Direction(at, bomb); got != want {
			t.Errorf("bomb %s: got %s, want %s", bomb, got, want)
		}
	}
	for to, want := range map[Point]Hint{{3, 3}: Warmer, {5, 1}: Colder, {5, 0}: Same, {3, 4}: Same} {
		if got := Warmth(Point{3, 4}, to, Point{}); got != want {
			t.Errorf("jump to %s: got %s, want %s", to, got, want)
		}
	}
}

func TestRegionIsTheWindowsThatFitEveryHint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSetup(t, Episode(rapid.IntRange(1, 2).Draw(t, "episode")), 12).Begin()
		for left := windowsOf(s.Size.Box()); len(s.Possible()) > 0 && s.Jumps < 12; s = s.Jump(drawWindow(t, s.Size, "jump")) {
			for _, hint := range s.Hints() {
				want, region := naiveLeft(left, s, hint), s.Hear(hint).Region
				var boxed []Point
				for _, box := range region.Boxes() {
					boxed = append(boxed, windowsOf(box)...)
				}
				slices.SortFunc(boxed, func(p, q Point) int { return (p.Y-q.Y)*MaxSide + p.X - q.X })
				if got := slices.Collect(region.All()); !slices.Equal(got, want) || !slices.Equal(boxed, want) || region.Count() != len(want) {
					t.Fatalf("%s: got %v, boxes %v, count %d; want %v", hint, got, boxed, region.Count(), want)
				}
			}
			hint := rapid.SampledFrom(s.Possible()).Draw(t, "hint")
			left, s = naiveLeft(left, s, hint), s.Hear(hint)
		}
	})
}

// naiveWins is the definition of a forced win, the turn's hint being heard.
func naiveWins(s Search, left []Point, jumps int) bool {
	if len(left) <= jumps || jumps == 0 {
		return len(left) <= jumps
	}
	return slices.ContainsFunc(windowsOf(s.Size.Box()), func(to Point) bool {
		s.From, s.At, s.Jumps = s.At, to, 1
		defer func() { s.At = s.From }()
		return !slices.ContainsFunc(s.Hints(), func(hint Hint) bool { return !naiveWins(s, naiveLeft(left, s, hint), jumps-1) })
	})
}

func naiveOptimum(setup Setup) (jumps int) {
	s := setup.Begin()
	for _, hint := range s.Hints() {
		for !naiveWins(s, naiveLeft(windowsOf(setup.Size.Box()), s, hint), jumps) {
			jumps++
		}
	}
	return jumps
}

func TestOptimumAgreesWithTheDefinition(t *testing.T) {
	for _, size := range []Size{{1, 2}, {9, 1}, {2, 3}, {3, 3}, {5, 2}, {3, 4}} {
		for _, start := range windowsOf(size.Box()) {
			for _, setup := range []Setup{{Directions, size, start}, {Distances, size, start}} {
				if got, want := solve(t, setup), naiveOptimum(setup); !got.Proved() || got.LowerBound != want || got.Worst != want {
					t.Errorf("%v: got %+v, want %d", setup, got, want)
				}
			}
		}
	}
}

func TestSlipIsTheLastJumpBeforeWhichTheWinCouldBeForced(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		setup := drawSetup(rt, Episode(rapid.IntRange(1, 2).Draw(rt, "episode")), 4)
		game := Transcript{Setup: setup, Jumps: rapid.IntRange(1, 3).Draw(rt, "jumps"), Bomb: drawWindow(rt, setup.Size, "bomb")}
		want := 0
		for s := setup.Begin(); s.Jumps < game.Jumps; {
			turn := Turn{s.HintFor(game.Bomb), drawWindow(rt, s.Size, "jump")}
			if s.At == game.Bomb || turn.Jump == game.Bomb {
				return
			}
			if s = s.Hear(turn.Hint); naiveWins(s, slices.Collect(s.Region.All()), game.Jumps-s.Jumps) {
				want = s.Jumps + 1
			}
			game.Turns, s = append(game.Turns, turn), s.Jump(turn.Jump)
		}
		slip, err := game.Slip(meter.Default(t.Context()))
		if err != nil || !slip.Exact || slip.Jump != want {
			rt.Fatalf("got %+v, %v; want jump %d", slip, err, want)
		}
		if want > 0 {
			s := game.Searches()[want-1].Jump(*slip.Better)
			for _, hint := range s.Hints() {
				if !naiveWins(s, slices.Collect(s.Hear(hint).Region.All()), game.Jumps-want) {
					rt.Fatalf("%s is no better after %s", slip.Better, hint)
				}
			}
		}
	})
}

func TestAdviceFindsTheBomb(t *testing.T) {
	for _, setup := range []Setup{{Directions, Size{30, 9}, Point{4, 4}}, {Distances, Size{6, 5}, Point{}}, {Distances, Size{300, 70}, Point{299, 3}}} {
		s, promised := setup.Begin(), UsualJumps(setup)+5
		for hint, ok := s.Hardest(); ok; hint, ok = s.Hardest() {
			s = s.Hear(hint)
			advice, err := Advise(meter.Default(t.Context()), s)
			if advice.Enough > 0 {
				promised = min(promised, s.Jumps+advice.Enough)
			}
			if s = s.Jump(advice.Jump); err != nil || !s.Size.Has(s.At) || s.Jumps > promised {
				t.Fatalf("%v: jump %d to %s, after a promise of %d: %v", setup, s.Jumps, s.At, promised, err)
			}
		}
	}
}
