package judge

import (
	"context"

	"github.com/strateg/strateg/internal/heat"
)

// A Misreading is a way in which a bot with a sound search may take the protocol
// wrongly. It is proved by games that the bot loses as they stand, and wins once
// the referee takes the protocol in the same way.
type Misreading string

// The misreadings.
const (
	OtherEpisode    Misreading = "other-episode"
	YBeforeX        Misreading = "y-before-x"
	WarmerForColder Misreading = "warmer-for-colder"
)

// hint returns what to tell a bot so that it understands the given hint.
func (m Misreading) hint(meant heat.Hint) heat.Hint {
	switch {
	case m == WarmerForColder && meant == heat.Warmer:
		return heat.Colder
	case m == WarmerForColder && meant == heat.Colder:
		return heat.Warmer
	}
	return meant
}

// jump returns the window that a bot means by its reply.
func (m Misreading) jump(printed heat.Point) heat.Point {
	if m == YBeforeX {
		return printed.Swapped()
	}
	return printed
}

// misreading returns the one that a bot is proved to have, or "".
func (j *Judge) misreading(ctx context.Context, episode heat.Episode) (Misreading, error) {
	lost, err := j.always(ctx, episode, "", Game.lostPromptly)
	if !lost {
		return "", err
	}
	// The other episode comes last, since a bot may know both.
	for _, m := range []Misreading{YBeforeX, WarmerForColder, OtherEpisode} {
		played := episode
		if m == OtherEpisode {
			played = episode.Other()
		}
		won, err := j.always(ctx, played, m, func(g Game) bool { return g.Ending == Won })
		if err != nil {
			return "", err
		}
		if won {
			return m, nil
		}
	}
	return "", nil
}

// always reports whether a few games all end in some way. They allow jumps enough
// for any search that narrows, and too few to win by luck.
func (j *Judge) always(ctx context.Context, episode heat.Episode, m Misreading, ends func(Game) bool) (bool, error) {
	var trials []Trial
	for _, bomb := range []heat.Point{{X: 50, Y: 5}, {X: 8, Y: 29}, {X: 41, Y: 22}} {
		test := heat.Test{Setup: setup(episode, 61, 37, 23, 14), Jumps: 60, Bomb: &bomb}
		trials = append(trials, Trial{Test: test, misreading: m})
	}
	all := true
	err := j.playAll(ctx, trials, func(game Game) bool {
		all = ends(game)
		return all
	})
	return all && err == nil, err
}
