package judge

// Probes are short games that bring out a bot's habits. Their buildings are so
// large that rounding cannot be taken for anything else.

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/heat"
)

// The probes, by their place in the list.
const (
	cornerProbes = 4 // then as many straight ones; each two are opposite
	lopsided     = 8 // a wide building, and then a tall one
)

// probes returns the games to play. All but two start in the very middle: the
// bomb is in a corner, at a wall, or so near that the hints soon turn back.
func probes(episode heat.Episode) []Trial {
	var trials []Trial
	add := func(s heat.Setup, x, y int) {
		trials = append(trials, Trial{Test: heat.Test{Setup: s, Jumps: 6, Bomb: &heat.Point{X: x, Y: y}}})
	}
	square := setup(episode, 257, 257, 128, 128)
	add(square, 0, 0)
	add(square, 256, 256)
	add(square, 256, 0)
	add(square, 0, 256)
	if episode == heat.Distances {
		return trials
	}
	add(square, 128, 0)
	add(square, 128, 256)
	add(square, 0, 128)
	add(square, 256, 128)
	add(setup(episode, 400, 160, 20, 120), 399, 0)
	add(setup(episode, 160, 400, 120, 20), 0, 399)
	add(square, 150, 107)
	add(square, 107, 150)
	return trials
}

// probe plays the probes. It returns all of their games, or none if the bot falls silent.
func (j *Judge) probe(ctx context.Context, episode heat.Episode) ([]Game, error) {
	trials := probes(episode)
	var games []Game
	err := j.playAll(ctx, trials, func(game Game) bool {
		games = append(games, game)
		return !game.Silent()
	})
	if len(games) < len(trials) {
		return nil, err
	}
	return games, err
}

// flips reports whether the bot goes against two opposite hints alike, or halves
// the building that it would see with W and H, or X0 and Y0, exchanged.
func flips(probed []Game) bool {
	if len(probed) == 0 {
		return false
	}
	for i := 0; i < lopsided; i += 2 {
		if opposesBoth(probed[i], probed[i+1]) {
			return true
		}
	}
	return slices.ContainsFunc(probed[lopsided:lopsided+2], halvesTurned)
}

// opposesBoth reports whether two games with opposite hints open with opposite
// jumps that go against them.
func opposesBoth(one, other Game) bool {
	if len(one.Turns) == 0 || len(other.Turns) == 0 {
		return false
	}
	hint := one.Turns[0].Hint.Step()
	step := one.Turns[0].Jump.Minus(one.Start)
	back := other.Start.Minus(other.Turns[0].Jump)
	return near(step, back) && against(hint, step) && against(hint, back)
}

// halvesTurned reports whether the first jump is right for a header read in the wrong order.
func halvesTurned(g Game) bool {
	if len(g.Turns) == 0 {
		return false
	}
	turned := heat.Size{W: g.Size.H, H: g.Size.W}
	misread := []heat.Setup{
		{Size: turned, Start: g.Start},
		{Size: g.Size, Start: g.Start.Swapped()},
		{Size: turned, Start: g.Start.Swapped()},
	}
	return slices.ContainsFunc(misread, func(seen heat.Setup) bool {
		return near(g.Turns[0].Jump, seen.Begin().Hear(g.Turns[0].Hint).Region.Box().Middle())
	})
}

// near reports whether errors of one explain the difference between two windows.
func near(p, q heat.Point) bool { return distance(p, q) <= 2 }

// against reports whether a step goes against a hint's step along some axis.
func against(hint, step heat.Point) bool { return hint.X*step.X < 0 || hint.Y*step.Y < 0 }

// measuresFromStart reports whether, along some axis, the bot stalls on its way to every corner.
func measuresFromStart(probed []Game) bool {
	if len(probed) == 0 {
		return false
	}
	return slices.ContainsFunc(axes, func(a axis) bool {
		return !slices.ContainsFunc(probed[:cornerProbes], func(g Game) bool { return !stalls(g, a) })
	})
}

// stalls reports whether the bot leaves the start in the right direction and
// then never gets any further, though it is told to.
func stalls(g Game, a axis) bool {
	if len(g.Turns) < 3 {
		return false
	}
	direction := a.of(g.Turns[0].Hint.Step())
	progress := func(turn heat.Turn) int { return a.of(turn.Jump.Minus(g.Start)) * direction }
	first := progress(g.Turns[0])
	for _, turn := range g.Turns {
		if progress(turn) > first || progress(turn) < 0 {
			return false
		}
	}
	return first > 0
}

// crawls reports whether the bot moves, and, after a number of free jumps, never
// by more than a window, but to the beginning of the next row or column.
func crawls(games []Game, free int) bool {
	steps := 0
	for _, g := range games {
		at := g.Start
		for i, turn := range g.Turns {
			step := turn.Jump.Minus(at)
			nextRow := turn.Jump.X == 0 && step.Y == 1
			nextColumn := turn.Jump.Y == 0 && step.X == 1
			allowed := i < free || nextRow || nextColumn
			length := distance(at, turn.Jump)
			if length > 1 && !allowed {
				return false
			}
			if length == 1 {
				steps++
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

// alwaysBounce reports whether every lost game bounces, and some with no SAME to explain it.
func alwaysBounce(games []Game) bool {
	unexplained := false
	for _, g := range games {
		if g.Ending == Won {
			continue
		}
		if !bounces(g) {
			return false
		}
		unexplained = unexplained || g.Turns[2].Hint != heat.Same
	}
	return unexplained
}
