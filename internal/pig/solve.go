package pig

import (
	"context"
	"errors"
	"math"

	"github.com/strateg/strateg/internal/meter"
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

// solvePairs works in the chances of the player who is behind, which may be
// tiny and keep their digits: the leader's turns are planned in chances less 1.
func (s *Solution) solvePairs(m *meter.Meter, c *climb, wiped []float64) error {
	goal := s.Rules.Goal
	room := make([]worth, s.stride)
	against := make([]planner, goal) // the trailer's turns, by the leader's score
	for low := goal - 1; low >= 0; low-- {
		if err := m.Spend(pairSteps * int64(goal-low)); err != nil {
			return err
		}
		leader := newPlanner(s.holdings(low, 0), c, goal, room)
		var nearer, nearest float64 // the last pair's chance, and that with a point more for the trailer
		for high := goal - 1; high >= low; high-- {
			trailer := &against[high]
			if high == low {
				*trailer = leader.lifted()
			}
			above := trailer.at(low + 1)
			guess := above
			if nearest > 0 {
				guess = min(above, nearer/nearest*above)
			}
			pair := pair{
				bust:   c.bust,
				first:  side{planner: trailer, wipe: float64(c.wipe * wiped[high])},
				second: side{planner: &leader, wipe: float64(c.wipe * (wiped[low] - 1))},
			}
			moving, waiting := pair.solve(guess)
			leader.stored[high] = -moving
			trailer.stored[low] = waiting
			s.stops[low*goal+high] = stop(&pair.second.plan, high)
			s.stops[high*goal+low] = stop(&pair.first.plan, low)
			leader.settle(&pair.second.plan)
			trailer.settle(&pair.first.plan)
			nearer, nearest = waiting, above
		}
		if report, rows := s.Rules.Solving, goal-low; report != nil {
			report(rows*(rows+1)/2, goal*(goal+1)/2)
		}
	}
	return nil
}

// lifted returns a planner that goes on from where p is, in plain chances.
func (p *planner) lifted() planner {
	next := *p
	next.lift, next.ceiling = 1, p.ceiling+p.bust+p.wipe
	next.peaks = make([]peak, 0, 48)
	next.findPeaks()
	return next
}

func stop(p *plan, banked int) uint16 {
	if p.plain {
		return uint16(p.wall-banked) + plainStop
	}
	return uint16(p.wall - banked)
}

// A pair is the two turns at one pair of scores. The first player's is planned
// in chances of winning, and the second's in chances less 1.
type pair struct {
	bust          float64
	first, second side
}

type side struct {
	planner *planner // nil if the plan is fixed
	wipe    float64  // a wipe's share of the fallback
	plan    plan
}

// solve returns the first player's chances when moving and when waiting. Each
// is a piecewise linear function of the other, so Newton's method ends exactly,
// as soon as both plans fit. It could cycle, so the root is kept in a bracket.
func (p *pair) solve(waiting float64) (float64, float64) {
	a, b := &p.first, &p.second
	below, above := -1.0, 2.0
	for fresh := true; ; fresh = false {
		if fallback := float64(p.bust*waiting) + a.wipe; fresh || !a.plan.fits(fallback) {
			a.planner.best(fallback, &a.plan)
		}
		baseA, slopeA := a.plan.base+float64(a.plan.throws*a.wipe), float64(a.plan.throws*p.bust)
		moving := baseA + float64(slopeA*waiting)
		if fallback := b.wipe - float64(p.bust*moving); b.planner != nil && (fresh || !b.plan.fits(fallback)) {
			b.planner.best(fallback, &b.plan)
		}
		baseB, slopeB := -b.plan.base-float64(b.plan.throws*b.wipe), float64(b.plan.throws*p.bust)

		root := (baseB + float64(slopeB*baseA)) / (1 - float64(slopeA*slopeB))
		rootMoving := baseA + float64(slopeA*root)
		if math.Abs(root) < 2 && a.plan.fits(float64(p.bust*root)+a.wipe) && b.plan.fits(b.wipe-float64(p.bust*rootMoving)) {
			return rootMoving, root
		}
		if baseB+float64(slopeB*moving) > waiting {
			below = waiting
		} else {
			above = waiting
		}
		noise := float64(1e-15*math.Abs(waiting)) + negligible
		if math.Abs(root-waiting) <= noise || above-below <= noise {
			return moving, waiting
		}
		waiting = root
		if !(below < root && root < above) {
			waiting = (below + above) / 2
		}
	}
}

// negligible is the least chance that keeps its digits through a calculation.
const negligible = 1e-305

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
