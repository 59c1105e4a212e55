package judge

import (
	"slices"

	"github.com/strateg/strateg/internal/heat"
)

// The probes, by their place in the list.
const (
	cornerProbes = 4 // then as many straight ones; each two are opposite
	lopsided     = 8 // a wide building, and then a tall one
)

// probes returns short games on buildings so large that rounding cannot be taken
// for anything else. All but two start in the very middle: the bomb is in a
// corner, at a wall, or so near that the hints soon turn back.
func probes(episode heat.Episode) (tests []heat.Test) {
	add := func(w, h, x, y, bombX, bombY int) {
		setup := heat.Setup{Episode: episode, Size: heat.Size{W: w, H: h}, Start: heat.Point{X: x, Y: y}}
		tests = append(tests, heat.Test{Setup: setup, Jumps: 6, Bomb: &heat.Point{X: bombX, Y: bombY}})
	}
	for _, bomb := range [][2]int{{0, 0}, {256, 256}, {256, 0}, {0, 256}, {128, 0}, {128, 256}, {0, 128}, {256, 128}} {
		add(257, 257, 128, 128, bomb[0], bomb[1])
	}
	add(400, 160, 20, 120, 399, 0)
	add(160, 400, 120, 20, 0, 399)
	add(257, 257, 128, 128, 150, 107)
	add(257, 257, 128, 128, 107, 150)
	if episode == heat.Distances {
		return tests[:cornerProbes]
	}
	return tests
}

// flips reports whether the bot answers two opposite hints with opposite jumps
// that go against them, or halves the building that it would see with W and H,
// or X0 and Y0, exchanged.
func flips(probed []Game) bool {
	if len(probed) == 0 {
		return false
	}
	for i := 0; i < lopsided; i += 2 {
		if one, other := probed[i], probed[i+1]; len(one.Turns) > 0 && len(other.Turns) > 0 {
			step, back := one.Turns[0].Jump.Minus(one.Start), other.Start.Minus(other.Turns[0].Jump)
			if hint := one.Turns[0].Hint.Step(); near(step, back) && against(hint, step) && against(hint, back) {
				return true
			}
		}
	}
	return slices.ContainsFunc(probed[lopsided:lopsided+2], halvesTurned)
}

func halvesTurned(g Game) bool {
	turned := heat.Size{W: g.Size.H, H: g.Size.W}
	return len(g.Turns) > 0 && slices.ContainsFunc([]heat.Setup{
		{Size: turned, Start: g.Start}, {Size: g.Size, Start: g.Start.Swapped()}, {Size: turned, Start: g.Start.Swapped()},
	}, func(seen heat.Setup) bool {
		return near(g.Turns[0].Jump, seen.Begin().Hear(g.Turns[0].Hint).Region.Box().Middle())
	})
}

func near(p, q heat.Point) bool { return distance(p, q) <= 2 }

func distance(p, q heat.Point) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }

func against(hint, step heat.Point) bool { return hint.X*step.X < 0 || hint.Y*step.Y < 0 }

// measuresFromStart reports whether, along some axis and towards each corner, the
// bot leaves the start in the right direction and then never gets any further,
// though it is told to.
func measuresFromStart(probed []Game) bool {
	stuck := func(axis func(heat.Point) int) bool {
		for _, g := range probed[:cornerProbes] {
			if len(g.Turns) < 3 {
				return false
			}
			progress := func(turn heat.Turn) int { return axis(turn.Jump.Minus(g.Start)) * axis(g.Turns[0].Hint.Step()) }
			first := progress(g.Turns[0])
			if first <= 0 || slices.ContainsFunc(g.Turns, func(turn heat.Turn) bool { return progress(turn) > first || progress(turn) < 0 }) {
				return false
			}
		}
		return true
	}
	return len(probed) > 0 && (stuck(func(p heat.Point) int { return p.X }) || stuck(func(p heat.Point) int { return p.Y }))
}

// crawls reports whether the bot moves, and, after a number of free jumps, never
// by more than a window, but to the beginning of the next row or column.
func crawls(games []Game, free int) bool {
	steps := 0
	for _, g := range games {
		at := g.Start
		for i, turn := range g.Turns {
			step := turn.Jump.Minus(at)
			wraps := turn.Jump.X == 0 && step.Y == 1 || turn.Jump.Y == 0 && step.X == 1
			if length := distance(at, turn.Jump); length == 1 {
				steps++
			} else if length > 1 && i >= free && !wraps {
				return false
			}
			at = turn.Jump
		}
	}
	return steps > len(games)
}

// bounces reports whether a game goes back and forth between two windows.
func bounces(g Game) bool {
	for i := 2; i < len(g.Turns); i++ {
		if g.Turns[i].Jump != g.Turns[i-2].Jump || g.Turns[i].Jump == g.Turns[i-1].Jump {
			return false
		}
	}
	return len(g.Turns) >= 4
}
