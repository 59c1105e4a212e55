package pig

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/strateg/strateg/internal/meter"
)

// A Reply is the best way to play against one known strategy.
type Reply struct {
	Wins        Seats
	Optimal     *Solution
	OptimalWins Seats // what the optimal policy, which does not adapt, gets

	// Departures counts the positions that the optimal policy meets against this
	// opponent where the reply does better by choosing otherwise, and Greatest
	// lists those with the greatest Share. Explained is the sum of all shares,
	// which is the reply's whole edge when a coin decides who starts.
	Departures int
	Greatest   []Departure
	Explained  float64

	rules    *Rules
	opponent *player
	hold     []float64 // [opponent's state × stride + mine], as in Solution
	stride   int
	usual    []int // the opponent's likeliest state for each score, or -1 if it never has that score
}

// A Departure is a position where the best reply and the optimal policy differ.
type Departure struct {
	Position
	Holds bool    `json:"holds"` // the reply holds, and the optimal policy rolls
	Gain  float64 `json:"gain"`  // in the chance of winning, each time
	Share float64 `json:"share"` // Gain × the mean number of times that it comes up in a game
}

const (
	listedDepartures = 10
	// leastGain is the smallest difference in chances that counts as a departure.
	leastGain = 1e-11
	// throwCost is charged for each scoring throw, so that where the game is as
	// good as decided the reply holds rather than follow rounding errors.
	throwCost = 1e-14
)

// Counter finds the best reply to a strategy, by the method of Solve with the
// opponent's turns fixed.
func Counter(ctx context.Context, r *Rules, opponent *Strategy) (*Reply, error) {
	optimal, err := ParseStrategy(ctx, r, Optimal)
	if err != nil {
		return nil, err
	}
	m := r.work(ctx)
	d := duel{a: newPlayer(m, r, optimal), b: newPlayer(m, r, opponent)}
	d.starts = make([]float64, r.Goal*d.b.states())
	verdict, err := d.run(m)
	if err != nil {
		return nil, err
	}
	d.flow = nil // frees its memory
	reply := &Reply{
		Optimal:     r.solution,
		OptimalWins: verdict.Wins,
		rules:       r,
		opponent:    d.b,
		stride:      r.Goal + r.odds.longest(),
	}
	reply.hold = make([]float64, d.b.states()*reply.stride)
	climb := newClimb(&r.odds, r.Goal)
	err = settleWipes(&r.odds, d.b.states()+r.Goal, func(wiped []float64) error {
		return reply.solvePairs(m, climb, wiped[:d.b.states()], wiped[d.b.states():])
	})
	if err != nil {
		return nil, err
	}
	reply.findUsualStates(d.starts)
	return reply, reply.findDepartures(ctx, d.a, d.starts)
}

// holdings returns our chances after a hold, against one state of the opponent.
func (r *Reply) holdings(state int) holdings {
	return holdings{r.hold[state*r.stride:][:r.stride], r.rules.Goal - 1, 1}
}

// solvePairs improves the chances after a wipe of our score, by the opponent's
// state, and after a wipe of theirs, by our score.
func (r *Reply) solvePairs(m *meter.Meter, c *climb, oursWiped, theirsWiped []float64) error {
	goal, b := r.rules.Goal, r.opponent
	room := make([]worth, r.stride)
	against := make([]planner, b.states())
	moving := make([]float64, b.states()) // our chance with the move, by the opponent's state
	for state := range against {
		against[state] = newPlanner(r.holdings(state), c, goal, room)
	}
	for mine := goal - 1; mine >= 0; mine-- {
		if err := m.Spend(pairSteps * int64(b.states())); err != nil {
			return err
		}
		for state := b.states() - 1; state >= 0; state-- {
			theirs, err := b.turn(state, mine)
			if err != nil {
				return err
			}
			// The opponent's turn is a plan that fits any fallback.
			fixed := plan{throws: theirs.throws, low: math.Inf(-1), high: math.Inf(1)}
			for _, hold := range theirs.holds {
				fixed.base -= hold.chance * moving[b.banked(state)+hold.points*b.stages]
			}
			ours := &against[state]
			pair := pair{
				bust:   c.bust,
				first:  side{planner: ours, wipe: c.wipe*oursWiped[state] - throwCost*c.scoring()},
				second: side{plan: fixed, wipe: -c.wipe * theirsWiped[mine]},
			}
			moving[state], ours.stored[mine] = pair.solve(ours.at(mine + 1))
			ours.settle(&pair.first.plan)
		}
		theirsWiped[mine] = moving[0]
	}
	for state := range oursWiped {
		oursWiped[state] = r.hold[state*r.stride]
	}
	r.Wins = Seats{probability(moving[0]), probability(r.hold[0])}
	return nil
}

// gains returns what rolling gains over holding at each turn total.
func (r *Reply) gains(mine, state int) []float64 {
	o, h := &r.rules.odds, r.holdings(state)
	gains := o.rolls(&h, o.bust*h.at(mine)+o.wipe*h.at(0), mine, r.rules.Goal)
	for turn := range gains {
		gains[turn] -= h.at(mine + turn)
	}
	return gains
}

// findUsualStates picks, for each score of the opponent, the state that is met most often.
func (r *Reply) findUsualStates(starts []float64) {
	b := r.opponent
	met := make([]float64, b.states())
	for pair, turns := range starts {
		met[pair%b.states()] += turns
	}
	for stages := range slices.Chunk(met, b.stages) {
		state := -1
		most := slices.Max(stages)
		if most > 0 {
			state = len(r.usual)*b.stages + slices.Index(stages, most)
		}
		r.usual = append(r.usual, state)
	}
}

// findDepartures follows the optimal policy through every pair that it meets.
func (r *Reply) findDepartures(ctx context.Context, optimal *player, starts []float64) error {
	var unused ending
	for pair, turns := range starts {
		if turns < leastGain/100 {
			continue
		}
		mine, state := pair/r.opponent.states(), pair%r.opponent.states()
		theirs, gains := state/r.opponent.stages, r.gains(mine, state)
		err := optimal.follow(mine, theirs, &unused, func(turn int, chance float64, holds bool) {
			gain := math.Abs(gains[turn])
			if gain > leastGain && holds == (gains[turn] > 0) {
				r.note(Departure{Position{mine, theirs, turn}, !holds, gain, gain * chance * turns})
			}
		})
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// note counts a departure, and keeps it if it is among the greatest.
func (r *Reply) note(d Departure) {
	r.Departures++
	r.Explained += d.Share
	greaterFirst := func(a, b Departure) int { return cmp.Compare(b.Share, a.Share) }
	place, _ := slices.BinarySearchFunc(r.Greatest, d, greaterFirst)
	if place < listedDepartures {
		r.Greatest = slices.Insert(r.Greatest, place, d)
		r.Greatest = r.Greatest[:min(len(r.Greatest), listedDepartures)]
	}
}

// HoldAt returns the least turn total at which the reply holds, or 0 if the
// opponent never has that score. Where the choice makes no difference, the reply
// follows the optimal policy.
func (r *Reply) HoldAt(mine, theirs int) int {
	if r.usual[theirs] < 0 {
		return 0
	}
	optimal, _ := r.Optimal.HoldAt(mine, theirs)
	gains := r.gains(mine, r.usual[theirs])
	for turn, gain := range gains {
		holdIsBetter := gain < -leastGain
		followsOptimal := turn >= optimal && gain <= leastGain
		if turn > 0 && (holdIsBetter || followsOptimal) {
			return turn
		}
	}
	return len(gains)
}
