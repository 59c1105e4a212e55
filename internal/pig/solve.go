package pig

import (
	"context"
	"errors"
	"math"
)

// ErrEndless means that a game would practically never end, so that its chances
// cannot be computed.
var ErrEndless = errors.New("pig: the game does not end")

// A Solution holds the chances of two optimal players. It takes 10 bytes for
// each pair of scores, and is safe for concurrent use.
type Solution struct {
	Rules *Rules
	// hold[theirs*stride+mine] is the chance of a player who has just ended a
	// turn; see holdings for its form.
	hold   []float64
	stride int
	// stops[theirs*goal+mine] is the turn total at which the wall begins, with
	// plainStop added if there is no hold before it.
	stops []uint16
}

const plainStop = 1 << 15

// pairSteps is the work of solving one pair of scores, in steps of the meter.
const pairSteps = 4

// Solve finds the optimal policy.
//
// Unless a throw wipes a score, scores never fall, so pairs of scores are solved
// from the highest down. A pair has two unknowns, one for each player to move;
// each is the value of the best turn when a bust leads to the other. What a
// wipe leads to is solved last, so it is guessed, and the whole is repeated
// until the guess stands.
func Solve(ctx context.Context, r *Rules) (*Solution, error) {
	stride := r.Goal + r.odds.longest()
	s := &Solution{r, make([]float64, r.Goal*stride), stride, make([]uint16, r.Goal*r.Goal)}
	climb := newClimb(&r.odds, r.Goal)
	err := settleWipes(&r.odds, r.Goal, func(wiped []float64) error {
		if err := s.solvePairs(r.work(ctx), climb, wiped); err != nil {
			return err
		}
		for theirs := range wiped {
			wiped[theirs] = s.hold[theirs*stride]
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Solution returns the result of Solve, which is computed once.
func (r *Rules) Solution(ctx context.Context) (*Solution, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	var err error
	if r.solution == nil {
		r.solution, err = Solve(ctx, r)
	}
	return r.solution, err
}

// maxPasses bounds the repeats that wipes call for.
const maxPasses = 5000

// settleWipes repeats a pass, which improves in place the chances that follow a
// wipe, until they stop changing.
func settleWipes(o *odds, count int, pass func(wiped []float64) error) error {
	wiped, before := make([]float64, count), make([]float64, count)
	for i := range wiped {
		wiped[i] = 0.5
	}
	for range maxPasses {
		copy(before, wiped)
		if err := pass(wiped); err != nil || o.wipe == 0 {
			return err
		}
		change := 0.0
		for i := range wiped {
			change = max(change, math.Abs(wiped[i]-before[i]))
		}
		if change < 2e-14 {
			return nil
		}
	}
	return ErrEndless
}

func (s *Solution) holdings(theirs int, lift float64) holdings {
	return holdings{s.hold[theirs*s.stride:][:s.stride], theirs, lift}
}

// FirstPlayerWins returns the chance of the player who starts.
func (s *Solution) FirstPlayerWins() float64 { return s.Chance(0, 0) }

// Chance returns the chance of the player who is about to start a turn.
func (s *Solution) Chance(mine, theirs int) float64 {
	other := s.hold[mine*s.stride+theirs]
	if theirs > mine {
		return probability(-other)
	}
	return probability(1 - other)
}

// probability removes the rounding that may leave a chance outside 0..1.
func probability(x float64) float64 { return min(max(x, 0), 1) }
