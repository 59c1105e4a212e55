// Package judge plays other people's bots for Heat Detector, finds a game that
// one loses, and names the mistake. It sees only hints and jumps, so it works
// for a bot in any language and any style. Package runner starts the processes.
package judge

import (
	"context"
	"sync"

	"github.com/strateg/strateg/internal/heat"
)

// The sizes of building, in windows, on which every bomb is tried.
const (
	AlwaysExhaustive = 1000
	MaxExhaustive    = 1_000_000
)

// A Judge judges one bot.
type Judge struct {
	Exhaustive int  // the most windows of a building on which every bomb is tried
	Quick      bool // play only the likeliest losers
	Parallel   int  // games at once
	Seed       string
	Progress   func(done, total int) // may be nil

	play  func(context.Context, Trial) (Game, error)
	alone sync.RWMutex // held for writing by a game that is being timed again
}

// New returns a judge of a program.
func New(program Program) *Judge {
	return &Judge{Exhaustive: AlwaysExhaustive, Parallel: 1, play: program.Play}
}

// A Score is how a bot did on one building.
type Score struct {
	heat.Test
	Tight      bool `json:"tight,omitempty"`
	Allowed    int  `json:"allowed"` // more than Jumps where no bot is known to manage with those
	Games      int  `json:"games"`
	Exhaustive bool `json:"exhaustive"` // every bomb was tried, or was to be until the loss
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

// Run plays the rounds up to the first failure: first the likeliest losers of
// every building, so that most faulty bots fail within a few dozen games, and
// then the rest.
func (j *Judge) Run(ctx context.Context, rounds []Round) (*Report, error) {
	s := j.schedule(rounds)
	failed, err := s.run(ctx)
	if err != nil {
		return nil, err
	}
	report := &Report{Scores: s.scores(), Slow: 2*s.slowTurns > s.turns}
	if failed != nil {
		report.Failure, err = j.examine(ctx, failed.last, !failed.Only)
		return report, err
	}
	for _, b := range s.buildings {
		switch {
		case b.score.Lost:
			report.Warning, err = j.examine(ctx, b.last, false)
			return report, err
		case b.Only:
			report.Only = &b.last
		}
	}
	return report, nil
}

// playAll plays trials, several at once, and hands the games in order to take
// until that returns false. No game is still running when it returns.
func (j *Judge) playAll(ctx context.Context, trials []Trial, take func(Game) bool) error {
	type outcome struct {
		game Game
		err  error
	}
	var games sync.WaitGroup
	defer games.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var running []chan outcome // in the order of their trials
	for len(trials)+len(running) > 0 {
		for len(trials) > 0 && len(running) < max(j.Parallel, 1) {
			trial := trials[0]
			trials = trials[1:]
			result := make(chan outcome, 1)
			running = append(running, result)
			games.Go(func() {
				game, err := j.playFairly(ctx, trial)
				result <- outcome{game, err}
			})
		}
		first := <-running[0]
		running = running[1:]
		if first.err != nil || !take(first.game) {
			return first.err
		}
	}
	return nil
}

// playFairly gives a late bot a second try with no other game running, since the
// delay may have been the machine's.
func (j *Judge) playFairly(ctx context.Context, t Trial) (Game, error) {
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
