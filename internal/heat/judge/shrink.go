package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/meter"
)

// shrink takes the first of some smaller games that is lost by the same mistake.
func (j *Judge) shrink(ctx context.Context, loss *Loss) error {
	for _, trials := range smaller(loss) {
		if err := allowFairly(ctx, trials, loss.Game); err != nil {
			return err
		}
		var silent bool
		var followErr error
		err := j.playAll(ctx, trials, func(game Game) bool {
			silent = game.Silent()
			loss.Small, followErr = j.example(ctx, game, loss)
			return loss.Small == nil && followErr == nil && !silent
		})
		err = cmp.Or(err, followErr)
		if err != nil || silent || loss.Small != nil {
			return err
		}
	}
	return nil
}

// example returns a game as an example of a loss, or nil if it does not show the same mistake.
func (j *Judge) example(ctx context.Context, game Game, loss *Loss) (*Example, error) {
	if !game.outplayed() && game.Ending != loss.Game.Ending {
		return nil, nil
	}
	if loss.Finding == nil {
		if shows(game, loss.Mistake) {
			return &Example{Game: game}, nil
		}
		return nil, nil
	}

	followed, err := j.follow(ctx, game)
	if err != nil {
		return nil, err
	}
	var found *Finding
	switch {
	case loss.Misreading == WarmerForColder:
		found = followed.firstSideKept()
	case followed.slow != loss.slow:
	case loss.Mistake == IgnoresSame:
		found = followed.misreadSame()
	default:
		found = followed.finding()
	}
	if found == nil || found.Jump > len(game.Turns) || !found.sameFault(loss.Finding) {
		return nil, nil
	}
	return &Example{Game: game, Finding: found}, nil
}

// sameFault reports whether two findings call for the same mending.
func (f *Finding) sameFault(other *Finding) bool {
	return f.Mistake == other.Mistake && f.Reason == other.Reason && f.Walled == other.Walled
}

// smaller lists the games of each of some smaller buildings, the smallest first:
// some of fixed sizes, and scale models of the lost one.
func smaller(loss *Loss) [][]Trial {
	lost := loss.Game
	var buildings [][]Trial
	add := func(w, h, x, y int, bombs ...heat.Point) {
		test := heat.Test{Setup: setup(lost.Episode, w, h, x, y)}
		if test.Size.Windows() >= lost.Size.Windows() || test.Bombs() == 0 {
			return
		}
		trial := Trial{Test: test, careful: lost.Ending == ExtraLine}
		trial.adversary.seeksSame = loss.Mistake == IgnoresSame
		trials := []Trial{trial}
		for _, bomb := range append(bombs, heat.Point{X: w - 1, Y: h - 1}, heat.Point{}) {
			if bomb != test.Start {
				trial.Bomb = &bomb
				trials = append(trials, trial)
			}
		}
		buildings = append(buildings, trials)
	}
	add(4, 4, 0, 0, heat.Point{X: 0, Y: 2})
	add(4, 4, 3, 3)
	add(8, 3, 0, 2, heat.Point{X: 7, Y: 0})
	add(6, 6, 3, 2, heat.Point{X: 3, Y: 5}, heat.Point{X: 0, Y: 2})
	add(8, 8, 0, 0, heat.Point{X: 5, Y: 3})
	add(8, 8, 7, 7, heat.Point{X: 2, Y: 4})
	add(16, 12, 0, 0, heat.Point{X: 9, Y: 7})
	for scale := 2; scale < max(lost.Size.W, lost.Size.H)/2; scale *= 2 {
		w := (lost.Size.W + scale - 1) / scale
		h := (lost.Size.H + scale - 1) / scale
		cheap := lost.Episode == heat.Directions || w*h <= 10_000 // to find a fair allowance for
		if w*h >= 12 && cheap {
			bomb := heat.Point{X: lost.Bomb.X / scale, Y: lost.Bomb.Y / scale}
			add(w, h, lost.Start.X/scale, lost.Start.Y/scale, bomb)
		}
	}
	slices.SortStableFunc(buildings, func(a, b []Trial) int { return a[0].Size.Windows() - b[0].Size.Windows() })
	return buildings
}

// allowFairly gives the trials of one building as many spare jumps as the lost
// game had, up to two, so that a loss there is no more excusable.
func allowFairly(ctx context.Context, trials []Trial, lost Game) error {
	spare := min(lost.Jumps-heat.UsualJumps(lost.Setup), 2)
	test := trials[0].Test
	test.Jumps = max(heat.UsualJumps(test.Setup)+spare, 1)
	jumps, _, err := heat.Allowance(meter.Default(ctx), test)
	for i := range trials {
		trials[i].Jumps = jumps
	}
	return err
}
