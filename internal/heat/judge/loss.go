package judge

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/strateg/strateg/internal/heat"
)

// A Loss is a lost game, examined.
type Loss struct {
	Game    Game  // as it was found
	Small   *Game // the same mistake on a smaller building, if it shows there
	Mistake Mistake
	// Misreading is the cause, if one is proved.
	Misreading Misreading
	Culprit    int        // the jump of the shown game that shows the mistake, from 1; or 0
	Slip       *heat.Slip // of the shown game, if the bot kept to the protocol
}

// Shown returns the game that is best to look at.
func (l *Loss) Shown() Game {
	if l.Small != nil {
		return *l.Small
	}
	return l.Game
}

// examineTime bounds the further games that a slow bot is made to play.
const examineTime = 30 * time.Second

// examine names the mistake of a lost game and may look for a smaller example.
func (j *Judge) examine(ctx context.Context, game Game, shrink bool) (*Loss, error) {
	loss := &Loss{Game: game, Mistake: diagnose(game, nil)}
	if loss.Mistake == NoOutput || loss.Mistake == Timeout || game.Ending == Unfinished {
		return loss, nil // every further game would be a long wait
	}
	limited, cancel := context.WithTimeout(ctx, examineTime)
	defer cancel()
	err := j.probe(limited, loss)
	if err == nil && loss.Game.lostPromptly() {
		if loss.Misreading, err = j.misreading(limited, game.Episode); loss.Misreading == YBeforeX && game.outplayed() {
			loss.Mistake = FlippedAxis
		}
	}
	if err == nil && shrink {
		err = j.shrink(limited, loss)
	}
	if err != nil && (ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded)) {
		return nil, err
	}
	shown := loss.Shown()
	if loss.Culprit = culprit(shown, loss.Mistake); shown.outplayed() {
		slip, err := shown.Slip(ctx)
		loss.Slip = &slip
		return loss, err
	}
	return loss, nil
}

// probe plays the lost game again slowly, and then games that bring out habits.
func (j *Judge) probe(ctx context.Context, loss *Loss) error {
	if !loss.Game.outplayed() {
		return nil
	}
	lost := loss.Game
	again, err := j.playFairly(ctx, trial{Test: heat.Test{Setup: lost.Setup, Jumps: lost.Jumps, Bomb: &lost.Bomb}, careful: true})
	if err != nil {
		return err
	}
	if again.Ending == ExtraLine {
		loss.Game, loss.Mistake = again, BadOutput
		return nil
	}
	tests := probes(lost.Episode)
	var games []Game
	err = j.playAll(ctx, len(tests), func(i int) trial { return trial{Test: tests[i]} }, func(game Game) bool {
		games = append(games, game)
		return !game.silent()
	})
	if len(games) == len(tests) {
		loss.Mistake = diagnose(lost, games)
	}
	return err
}

// shrink takes the first of some smaller games that is lost by the same mistake.
func (j *Judge) shrink(ctx context.Context, loss *Loss) error {
	tests, err := smaller(ctx, loss.Game)
	if err != nil {
		return err
	}
	return j.playAll(ctx, len(tests), func(i int) trial { return trial{Test: tests[i], careful: loss.Game.Ending == ExtraLine} }, func(game Game) bool {
		if shows(game, loss.Mistake) && (game.outplayed() || game.Ending == loss.Game.Ending) {
			loss.Small = &game
		}
		return loss.Small == nil && !game.silent()
	})
}

// smaller lists games on smaller buildings, the smallest first: some of fixed
// sizes, and scale models of the lost one. They allow as many spare jumps as it
// did, up to a few, so that a loss there is no more excusable.
func smaller(ctx context.Context, lost Game) ([]heat.Test, error) {
	var tests []heat.Test
	add := func(w, h, x, y int, bombs ...heat.Point) {
		setup := heat.Setup{Episode: lost.Episode, Size: heat.Size{W: w, H: h}, Start: heat.Point{X: x, Y: y}}
		if setup.Size.Windows() >= lost.Size.Windows() || setup.Bombs() == 0 {
			return
		}
		tests = append(tests, heat.Test{Setup: setup})
		for _, bomb := range append(bombs, heat.Point{X: w - 1, Y: h - 1}, heat.Point{}) {
			if bomb != setup.Start {
				tests = append(tests, heat.Test{Setup: setup, Bomb: &bomb})
			}
		}
	}
	add(4, 4, 0, 0, heat.Point{X: 0, Y: 2})
	add(4, 4, 3, 3)
	add(8, 3, 0, 2, heat.Point{X: 7, Y: 0})
	add(6, 6, 3, 2, heat.Point{X: 3, Y: 5}, heat.Point{X: 0, Y: 2})
	add(8, 8, 0, 0, heat.Point{X: 5, Y: 3})
	add(8, 8, 7, 7, heat.Point{X: 2, Y: 4})
	add(16, 12, 0, 0, heat.Point{X: 9, Y: 7})
	for scale := 2; scale < max(lost.Size.W, lost.Size.H)/2; scale *= 2 {
		w, h := (lost.Size.W+scale-1)/scale, (lost.Size.H+scale-1)/scale
		if w*h >= 12 && (lost.Episode == heat.Directions || w*h <= 10_000) {
			add(w, h, lost.Start.X/scale, lost.Start.Y/scale, heat.Point{X: lost.Bomb.X / scale, Y: lost.Bomb.Y / scale})
		}
	}
	slices.SortStableFunc(tests, func(a, b heat.Test) int { return a.Size.Windows() - b.Size.Windows() })

	spare := min(lost.Jumps-heat.UsualJumps(lost.Setup), 2)
	fair := map[heat.Setup]int{}
	for i, test := range tests {
		if fair[test.Setup] == 0 {
			test.Jumps = max(heat.UsualJumps(test.Setup)+spare, 1)
			jumps, _, err := heat.Allowance(ctx, test)
			if fair[test.Setup] = jumps; err != nil {
				return nil, err
			}
		}
		tests[i].Jumps = fair[test.Setup]
	}
	return tests, nil
}
