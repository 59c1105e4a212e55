package judge

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/meter"
)

const (
	randomBombs = 40 // in a sample

	// The first pass has about quickGames in all, and at least quickPerBuilding on each building.
	quickGames       = 36
	quickPerBuilding = 4
)

// A Round is a building to judge on.
type Round struct {
	heat.Test
	Only  bool // play only the test's own bomb
	Tight bool // running out of jumps here is only a warning
}

// PublicRounds returns the public tests, and then small buildings of our own
// whose allowance shows a wasted jump.
func PublicRounds(episode heat.Episode) []Round {
	var rounds []Round
	for _, test := range heat.PublicTests(episode) {
		rounds = append(rounds, Round{Test: test})
	}
	tight := func(w, h, x, y, jumps int) Round {
		return Round{Test: heat.Test{Setup: setup(episode, w, h, x, y), Jumps: jumps}, Tight: true}
	}
	if episode == heat.Distances { // the optimum and two to spare
		return append(rounds, tight(1, 12, 0, 0, 6), tight(12, 1, 11, 0, 6), tight(5, 4, 1, 1, 6))
	}
	return append(rounds, tight(6, 6, 3, 2, 2), tight(8, 4, 7, 0, 3), tight(1, 16, 0, 15, 4), tight(16, 1, 0, 0, 4))
}

// setup returns a building w wide and h high with the start at (x, y).
func setup(episode heat.Episode, w, h, x, y int) heat.Setup {
	return heat.Setup{Episode: episode, Size: heat.Size{W: w, H: h}, Start: heat.Point{X: x, Y: y}}
}

// A hiding is how the bomb of one game is chosen: a window, or else an adversary.
type hiding struct {
	bomb      *heat.Point
	adversary adversary
}

// A building is a round in progress.
type building struct {
	Round
	score     Score
	everyBomb bool
	pending   []hiding            // the likeliest losers first
	tried     map[heat.Point]bool // an adversary's game counts for the bomb that it ends with
	last      Game
}

// A schedule is all the games of a run, and the counts over those played.
type schedule struct {
	judge            *Judge
	buildings        []*building
	firstPass        int // games on each building
	done, total      int
	turns, slowTurns int
}

func (j *Judge) schedule(rounds []Round) *schedule {
	s := &schedule{judge: j, firstPass: max(quickGames/max(len(rounds), 1), quickPerBuilding)}
	for _, round := range rounds {
		b := &building{
			Round:     round,
			score:     Score{Test: round.Test, Tight: round.Tight},
			everyBomb: !round.Only && round.Size.Windows() <= j.Exhaustive,
			tried:     map[heat.Point]bool{},
		}
		b.pending = b.hidings(j.Seed)
		if j.Quick && len(b.pending) > s.firstPass {
			b.pending, b.everyBomb = b.pending[:s.firstPass], false
		}
		s.buildings = append(s.buildings, b)
		s.total += len(b.pending)
	}
	return s
}

// hidings lists the games of a building, the likeliest losers first: the far
// corner, where wrong first bounds show; the adversaries; the test's own bomb;
// the other corners and the walls; and random windows. In episode 2 a window just
// off a corner goes before the corner itself: mirror jumps meet the walls all the
// way there, and a jump that stops at a wall does not hit it by luck.
//
// Bombs in the start's own row and column come last, since a loss there can
// hide a graver mistake behind unpinned-axis.
func (b *building) hidings(seed string) []hiding {
	if b.Only {
		return []hiding{{bomb: b.Bomb}}
	}
	var first, inLine []hiding
	listed := map[heat.Point]bool{b.Start: true}
	add := func(x, y int) {
		bomb := heat.Point{X: x, Y: y}
		switch {
		case listed[bomb]:
		case x == b.Start.X || y == b.Start.Y:
			inLine = append(inLine, hiding{bomb: &bomb})
		default:
			first = append(first, hiding{bomb: &bomb})
		}
		listed[bomb] = true
	}

	inset := 0
	if b.Episode == heat.Distances {
		inset = 1
	}
	add(max(b.Size.W-1-inset, 0), max(b.Size.H-1-inset, 0))
	first = append(first, hiding{})
	if b.Episode == heat.Distances {
		first = append(first, hiding{adversary: adversary{seeksSame: true}})
	}
	if b.Bomb != nil {
		add(b.Bomb.X, b.Bomb.Y)
	}
	add(min(inset, b.Size.W-1), min(inset, b.Size.H-1))
	for _, x := range []int{0, b.Size.W - 1, b.Start.X} {
		for _, y := range []int{0, b.Size.H - 1, b.Start.Y} {
			add(x, y)
		}
	}
	stream := dice.New(seed).Sub("heat bombs " + b.Size.String())
	for range randomBombs {
		add(stream.Below(b.Size.W), stream.Below(b.Size.H))
	}
	if b.everyBomb {
		for bomb := range b.Begin().Region.All() {
			add(bomb.X, bomb.Y)
		}
	}
	return slices.Concat(first, inLine)
}

// run plays both passes, and returns the building on which the bot fails, or nil.
func (s *schedule) run(ctx context.Context) (*building, error) {
	for _, games := range []int{s.firstPass, s.total} {
		for _, b := range s.buildings {
			err := s.playNext(ctx, b, games)
			if err != nil {
				return nil, err
			}
			onlyWarning := b.Tight && b.last.Ending == OutOfJumps
			if b.score.Lost && !onlyWarning {
				return b, nil
			}
		}
	}
	return nil, nil
}

// playNext plays so many of a building's pending games, or up to its first loss.
func (s *schedule) playNext(ctx context.Context, b *building, games int) error {
	if b.score.Allowed == 0 {
		var err error
		b.score.Allowed, b.score.Solution, err = heat.Allowance(meter.Default(ctx), b.Test)
		if err != nil {
			return err
		}
	}
	games = min(games, len(b.pending))
	var trials []Trial
	for _, h := range b.pending[:games] {
		needless := b.score.Lost || h.bomb != nil && b.tried[*h.bomb]
		if needless {
			s.total--
			continue
		}
		test := heat.Test{Setup: b.Setup, Jumps: b.score.Allowed, Bomb: h.bomb}
		trials = append(trials, Trial{Test: test, adversary: h.adversary})
	}
	b.pending = b.pending[games:]
	return s.judge.playAll(ctx, trials, func(game Game) bool {
		s.count(game)
		b.record(game)
		return !b.score.Lost
	})
}

// count adds a game to the totals and shows the progress.
func (s *schedule) count(game Game) {
	s.done++
	s.turns += max(len(game.Turns)-1, 0) // the first turn includes starting the program
	s.slowTurns += game.slowTurns
	if s.judge.Progress != nil {
		s.judge.Progress(s.done, s.total)
	}
}

// record adds a game to the building's score. A bomb counts once, though an
// adversary may end with one that was tried before.
func (b *building) record(game Game) {
	b.last = game
	b.tried[game.Bomb] = true
	b.score.Games = len(b.tried)
	b.score.Lost = game.Ending != Won
	if !b.score.Lost {
		b.score.Worst = max(b.score.Worst, len(game.Turns))
	}
	b.score.Exhaustive = b.score.Games == b.Bombs() || b.everyBomb && b.score.Lost
}

// scores returns the scores of the buildings that were played on.
func (s *schedule) scores() []Score {
	var scores []Score
	for _, b := range s.buildings {
		if b.score.Games > 0 {
			scores = append(scores, b.score)
		}
	}
	return scores
}
