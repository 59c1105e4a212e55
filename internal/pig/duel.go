package pig

import (
	"context"
	"math"

	"github.com/strateg/strateg/internal/meter"
)

// MaxDuelGoal is the greatest goal for duels, best replies and round robins,
// whose work grows with the cube of the goal.
const MaxDuelGoal = 1000

// Seats are one figure for each order of play.
type Seats struct {
	MovingFirst  float64 `json:"moving_first"`
	MovingSecond float64 `json:"moving_second"`
}

// CoinToss returns the figure when a coin decides who starts.
func (s Seats) CoinToss() float64 { return (s.MovingFirst + s.MovingSecond) / 2 }

func (s *Seats) add(t Seats, times float64) {
	s.MovingFirst += t.MovingFirst * times
	s.MovingSecond += t.MovingSecond * times
}

// A Verdict is the exact result of a duel, by the first strategy's seat.
type Verdict struct {
	Wins   Seats
	Throws Seats   // by both players in a game, on average
	Banks  [2]bool // whether each strategy ever holds short of the goal
}

// Duel returns the exact chances of a against b.
//
// The chance of each pair of scores is carried forward from 0–0, so a strategy
// is asked only about what can happen. A pair is left when a turn does not bust,
// and the busts before that form a geometric series. A wipe sends its share
// back, to be carried forward by another pass.
func Duel(ctx context.Context, r *Rules, a, b *Strategy) (Verdict, error) {
	m := r.work(ctx)
	d := duel{a: newPlayer(m, r, a), b: newPlayer(m, r, b)}
	return d.run(m)
}

// A duel is the tables of Duel, which can be run again with other players.
type duel struct {
	a, b    *player
	flow    []arrival // [a's state × b's states + b's state]; left empty by a run
	starts  []float64 // if not nil, gets a's mean number of turns at each pair
	verdict Verdict
	wiped   float64 // the chance sent back by this pass
}

// An arrival is the chance of coming to a pair with a to move, and with b.
type arrival struct{ a, b Seats }

func (d *duel) run(m *meter.Meter) (Verdict, error) {
	width := d.b.states()
	size := d.a.states() * width
	if len(d.flow) < size {
		d.flow = make([]arrival, size)
	}
	d.flow[0] = arrival{a: Seats{MovingFirst: 1}, b: Seats{MovingSecond: 1}}
	d.verdict = Verdict{}
	for pass := 1; ; pass++ {
		d.wiped = 0
		for i := range d.a.states() {
			if err := m.Spend(int64(width)); err != nil {
				return Verdict{}, err
			}
			for j, here := range d.flow[i*width:][:width] {
				if here == (arrival{}) {
					continue
				}
				if err := d.leave(i, j, here); err != nil {
					return Verdict{}, err
				}
			}
		}
		const rest = 1e-15
		if d.wiped < rest {
			d.verdict.Wins = Seats{probability(d.verdict.Wins.MovingFirst), probability(d.verdict.Wins.MovingSecond)}
			return d.verdict, nil
		}
		// At the pace so far, would the allowed passes be enough?
		if pass >= 50 && math.Pow(d.wiped, maxPasses/float64(pass)) > rest {
			return Verdict{}, ErrEndless
		}
	}
}

// leave passes on the chance that has arrived at the states i and j.
func (d *duel) leave(i, j int, here arrival) error {
	a, err := d.a.turn(i, j/d.b.stages)
	if err != nil {
		return err
	}
	b, err := d.b.turn(j, i/d.a.stages)
	if err != nil {
		return err
	}
	// A wipe of nothing is a bust.
	wipe := d.a.rules.odds.wipe
	wipeA, wipeB := a.throws*wipe*float64(min(i, 1)), b.throws*wipe*float64(min(j, 1))
	leavesA, leavesB := a.win+a.banks+wipeA, b.win+b.banks+wipeB
	leaves := leavesA + leavesB - leavesA*leavesB
	if leaves < 1e-280 {
		return ErrEndless
	}
	// The mean number of turns that each player takes at this pair, over all the busts.
	var turnsA Seats
	turnsA.add(here.a, 1/leaves)
	turnsA.add(here.b, (1-leavesB)/leaves)
	turnsB := here.b
	turnsB.add(turnsA, 1-leavesA)

	width := d.b.states()
	d.flow[i*width+j] = arrival{}
	for _, hold := range a.holds {
		d.flow[(d.a.banked(i)+hold.points*d.a.stages)*width+j].b.add(turnsA, hold.chance)
	}
	for _, hold := range b.holds {
		d.flow[i*width+d.b.banked(j)+hold.points*d.b.stages].a.add(turnsB, hold.chance)
	}
	if wipe > 0 {
		d.flow[j].b.add(turnsA, wipeA)
		d.flow[i*width].a.add(turnsB, wipeB)
		d.wiped += turnsA.CoinToss()*wipeA + turnsB.CoinToss()*wipeB
	}
	d.verdict.Banks = [2]bool{d.verdict.Banks[0] || a.banks > 0, d.verdict.Banks[1] || b.banks > 0}
	d.verdict.Wins.add(turnsA, a.win)
	d.verdict.Throws.add(turnsA, a.throws)
	d.verdict.Throws.add(turnsB, b.throws)
	if d.starts != nil {
		d.starts[i*width+j] += turnsA.CoinToss()
	}
	return nil
}

// RoundRobin plays every strategy against every other. In the result, [i][j] is
// the chance of i against j when a coin decides who starts.
func RoundRobin(ctx context.Context, r *Rules, field []*Strategy, crew Crew) ([][]float64, error) {
	wins := make([][]float64, len(field))
	var pairings [][2]int
	for i := range field {
		wins[i] = make([]float64, len(field))
		wins[i][i] = 0.5
		for j := range i {
			pairings = append(pairings, [2]int{i, j})
		}
	}
	err := crew.share(ctx, r, len(pairings), 1, func(m *meter.Meter) job {
		var d duel
		return func(k int) error {
			i, j := pairings[k][0], pairings[k][1]
			if d.a == nil || d.a.Strategy != field[i] {
				d.a = newPlayer(m, r, field[i])
			}
			d.b = newPlayer(m, r, field[j])
			verdict, err := d.run(m)
			wins[i][j] = verdict.Wins.CoinToss()
			wins[j][i] = 1 - wins[i][j]
			return err
		}
	})
	return wins, err
}
