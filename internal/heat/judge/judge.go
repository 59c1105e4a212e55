// Package judge runs other people's bots for Heat Detector, finds a game that
// one loses, and names the mistake. A bot runs with the user's own rights.
package judge

import (
	"context"
	"slices"
	"sync"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/heat"
)

// The sizes of building, in windows, on which every bomb is tried.
const (
	AlwaysExhaustive = 1000
	MostExhaustive   = 1_000_000
)

const randomBombs = 40 // in a sample

// A Judge judges one bot.
type Judge struct {
	Exhaustive int // the most windows of a building on which every bomb is tried
	Parallel   int // games at once
	Seed       string
	Progress   func(done, total int) // may be nil

	play  func(context.Context, trial) (Game, error)
	alone sync.RWMutex // held for writing by a game that is being timed again
}

// New returns a judge of a program.
func New(program *Program, limits Limits) *Judge {
	return &Judge{Exhaustive: AlwaysExhaustive, Parallel: 1, play: func(ctx context.Context, t trial) (Game, error) {
		return play(ctx, program.argv, limits, t)
	}}
}

// A Round is a building to judge on.
type Round struct {
	heat.Test
	Only  bool // play only the test's own bomb
	Tight bool // running out of jumps here is only a warning
}

// PublicRounds returns the public tests, and then small buildings of our own
// whose allowance shows a wasted jump.
func PublicRounds(episode heat.Episode) (rounds []Round) {
	for _, test := range heat.PublicTests(episode) {
		rounds = append(rounds, Round{Test: test})
	}
	tight := [][5]int{{6, 6, 3, 2, 2}, {8, 4, 7, 0, 3}, {1, 16, 0, 15, 4}, {16, 1, 0, 0, 4}}
	if episode == heat.Distances { // the optimum and two to spare
		tight = [][5]int{{1, 12, 0, 0, 6}, {12, 1, 11, 0, 6}, {5, 4, 1, 1, 6}}
	}
	for _, t := range tight {
		setup := heat.Setup{Episode: episode, Size: heat.Size{W: t[0], H: t[1]}, Start: heat.Point{X: t[2], Y: t[3]}}
		rounds = append(rounds, Round{Test: heat.Test{Setup: setup, Jumps: t[4]}, Tight: true})
	}
	return rounds
}

// A Score is how a bot did on one building.
type Score struct {
	heat.Test
	Tight      bool `json:"tight,omitempty"`
	Allowed    int  `json:"allowed"` // more than Jumps where no bot is known to manage with those
	Games      int  `json:"games"`
	Exhaustive bool `json:"exhaustive"` // every bomb was to be tried
	Worst      int  `json:"worst"`      // the most jumps in a game that was won
	Lost       bool `json:"lost"`

	Solution *heat.Solution `json:"-"` // why Allowed is more
}

// A Report is the outcome of judging. It does not depend on how many games ran at once.
type Report struct {
	Scores  []Score
	Failure *Loss // nil if the bot passes
	Warning *Loss // the first loss on a tight building
	Only    *Game // the game of a round that has only one, if it was won
	Slow    bool  // most turns took longer than CodinGame allows
}

// Run plays the rounds in order, up to the first failure.
func (j *Judge) Run(ctx context.Context, rounds []Round) (*Report, error) {
	var tally tally
	bombs := make([][]*heat.Point, len(rounds))
	for i, round := range rounds {
		bombs[i] = j.bombs(round)
		tally.total += len(bombs[i])
	}
	report := &Report{}
	for i, round := range rounds {
		score, last, err := j.runRound(ctx, round, bombs[i], &tally)
		report.Scores = append(report.Scores, score)
		switch {
		case err != nil:
		case !score.Lost:
			if round.Only {
				report.Only = &last
			}
		case !round.Tight || last.Ending != OutOfJumps:
			report.Failure, err = j.examine(ctx, last, !round.Only)
			return report, err
		case report.Warning == nil:
			report.Warning, err = j.examine(ctx, last, false)
		}
		if err != nil {
			return nil, err
		}
	}
	report.Slow = 2*tally.slowTurns > tally.turns
	return report, nil
}

// A tally counts over all rounds.
type tally struct{ done, total, turns, slowTurns int }

// runRound plays up to the first loss.
func (j *Judge) runRound(ctx context.Context, round Round, bombs []*heat.Point, tally *tally) (score Score, last Game, err error) {
	score = Score{Test: round.Test, Tight: round.Tight, Exhaustive: len(bombs) == round.Bombs() && bombs[0] != nil}
	if score.Allowed, score.Solution, err = heat.Allowance(ctx, round.Test); err != nil {
		return score, last, err
	}
	err = j.playAll(ctx, len(bombs), func(i int) trial {
		return trial{Test: heat.Test{Setup: round.Setup, Jumps: score.Allowed, Bomb: bombs[i]}}
	}, func(game Game) bool {
		score.Games++
		tally.done++
		tally.turns, tally.slowTurns = tally.turns+max(len(game.Turns)-1, 0), tally.slowTurns+game.slowTurns
		if j.Progress != nil {
			j.Progress(tally.done, tally.total)
		}
		if last, score.Lost = game, game.Ending != Won; !score.Lost {
			score.Worst = max(score.Worst, len(game.Turns))
		}
		return !score.Lost
	})
	return score, last, err
}

// bombs lists the games of a round; nil stands for the adversary. The likeliest
// losses come first, and bombs in the start's own row and column last, since a
// loss there can hide a graver mistake behind unpinned-axis.
func (j *Judge) bombs(round Round) (bombs []*heat.Point) {
	if round.Only {
		return []*heat.Point{round.Bomb}
	}
	everyBomb := round.Size.Windows() <= j.Exhaustive
	if !everyBomb {
		bombs = append(bombs, nil)
	}
	listed := make(map[heat.Point]bool)
	var inLine []*heat.Point
	add := func(x, y int) {
		switch bomb := (heat.Point{X: x, Y: y}); {
		case listed[bomb] || bomb == round.Start:
		case x == round.Start.X || y == round.Start.Y:
			inLine, listed[bomb] = append(inLine, &bomb), true
		default:
			bombs, listed[bomb] = append(bombs, &bomb), true
		}
	}
	for _, x := range [3]int{round.Size.W - 1, 0, round.Start.X} {
		for _, y := range [3]int{round.Size.H - 1, 0, round.Start.Y} {
			add(x, y)
		}
	}
	if round.Bomb != nil {
		add(round.Bomb.X, round.Bomb.Y)
	}
	if everyBomb {
		for bomb := range round.Begin().Region.All() {
			add(bomb.X, bomb.Y)
		}
	} else {
		stream := dice.New(j.Seed).Sub("heat bombs " + round.Size.String())
		for range randomBombs {
			add(stream.Below(round.Size.W), stream.Below(round.Size.H))
		}
	}
	return slices.Concat(bombs, inLine)
}

// playAll plays count trials, several at once, and hands the games in order to
// take until that returns false. No game is still running when it returns.
func (j *Judge) playAll(ctx context.Context, count int, trialAt func(int) trial, take func(Game) bool) error {
	type outcome struct {
		game Game
		err  error
	}
	var games sync.WaitGroup
	defer games.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var queue []chan outcome
	for taken := range count {
		for next := taken + len(queue); next < count && len(queue) < max(j.Parallel, 1); next++ {
			result := make(chan outcome, 1)
			queue = append(queue, result)
			games.Go(func() {
				game, err := j.playFairly(ctx, trialAt(next))
				result <- outcome{game, err}
			})
		}
		first := <-queue[0]
		if queue = queue[1:]; first.err != nil || !take(first.game) {
			return first.err
		}
	}
	return nil
}

// playFairly gives a late bot a second try with no other game running, since the
// delay may have been the machine's.
func (j *Judge) playFairly(ctx context.Context, t trial) (Game, error) {
	j.alone.RLock()
	game, err := j.play(ctx, t)
	j.alone.RUnlock()
	if err != nil || game.Ending != Late {
		return game, err
	}
	j.alone.Lock()
	defer j.alone.Unlock()
	return j.play(ctx, t)
}
