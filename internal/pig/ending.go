package pig

import "github.com/strateg/strateg/internal/meter"

// An ending is the odds of the ways in which a strategy's turn ends.
type ending struct {
	holds  []gain // the totals that it banks
	win    float64
	banks  float64 // the sum of holds
	throws float64 // on average; a bust has the chance throws × bust, and so a wipe
}

// A player works out the turns of a strategy. Its states are numbered by score,
// and then by as many banked turns as the strategy counts.
type player struct {
	*Strategy
	rules  *Rules
	meter  *meter.Meter
	stages int       // states for each score
	known  []*ending // by state, if the opponent's score does not matter
	last   ending
	// The chance of being at each turn total, and of being there a throw later.
	// They are one slice unless the strategy counts throws.
	now, next []float64
}

func newPlayer(m *meter.Meter, r *Rules, s *Strategy) *player {
	p := &player{Strategy: s, rules: r, meter: m, stages: s.maxBanks + 1, now: make([]float64, r.Goal)}
	p.next = p.now
	if s.seesRolls {
		p.next = make([]float64, r.Goal)
	}
	if !s.seesTheirs {
		p.known = make([]*ending, p.states())
	}
	return p
}

func (p *player) states() int { return p.rules.Goal * p.stages }

// banked returns the state after a hold that banks no points, to which
// points × stages is to be added.
func (p *player) banked(state int) int {
	if p.stages > 1 && state%p.stages < p.maxBanks {
		return state + 1
	}
	return state
}

// turn returns how the turn ends from a state. The result holds until the next call.
func (p *player) turn(state, theirs int) (*ending, error) {
	if p.known == nil {
		return &p.last, p.follow(state, theirs, &p.last, nil)
	}
	if p.known[state] == nil {
		p.known[state] = new(ending)
		return p.known[state], p.follow(state, theirs, p.known[state], nil)
	}
	return p.known[state], nil
}

// A visitor is told of each decision in a turn, and of the chance of facing it.
type visitor func(turn int, chance float64, holds bool)

// follow carries the chances forward through one turn; visit may be nil.
//
// Totals only rise, so one pass from the lowest total up finishes the turn. A
// strategy that counts throws needs a pass for each throw instead, since the same
// total can be reached by different numbers of them.
func (p *player) follow(state, theirs int, e *ending, visit visitor) error {
	v := View{Position: Position{Mine: state / p.stages, Theirs: theirs}, Banks: state % p.stages}
	*e = ending{holds: e.holds[:0]}
	now, next := p.now, p.next
	now[0] = 1
	highest := 0 // of the totals reached
	for goesOn := true; goesOn; v.Rolls++ {
		goesOn = false
		for v.Turn = v.Rolls; v.Turn <= highest; v.Turn++ { // each throw adds at least a point
			chance := now[v.Turn]
			if chance == 0 {
				continue
			}
			now[v.Turn] = 0
			holds, err := p.decide(v, chance, visit)
			if err != nil {
				return err
			}
			if holds {
				e.holds = append(e.holds, gain{v.Turn, chance})
				e.banks += chance
				continue
			}
			e.throws += chance
			goesOn = p.seesRolls
			for _, g := range p.rules.odds.gains {
				total := v.Turn + g.points
				if v.Mine+total >= p.rules.Goal {
					e.win += chance * g.chance
					continue
				}
				next[total] += chance * g.chance
				highest = max(highest, total)
			}
		}
		if err := p.meter.Spend(int64(highest-v.Rolls+1) * (1 + p.cost)); err != nil {
			return err
		}
		now, next = next, now
	}
	return nil
}

// decide asks the strategy, unless the turn has yet to have its first throw.
func (p *player) decide(v View, chance float64, visit visitor) (holds bool, err error) {
	if v.Turn == 0 {
		return false, nil
	}
	holds, err = p.Holds(v)
	if err == nil && visit != nil {
		visit(v.Turn, chance, holds)
	}
	return holds, err
}
