package pig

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
	stages int
	known  []*ending // by state, if the opponent's score does not matter
	last   ending
	// The chance of being at each turn total, and of being there a throw later.
	// They are one slice unless the strategy counts throws.
	now, next []float64
}

func newPlayer(r *Rules, s *Strategy) *player {
	p := &player{Strategy: s, rules: r, stages: s.mostBanks + 1, now: make([]float64, r.Goal)}
	if p.next = p.now; s.seesRolls {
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
	if p.stages > 1 && state%p.stages < p.mostBanks {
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

// follow carries the chances forward through one turn. It tells visit, if there
// is one, of each decision and the chance of facing it.
func (p *player) follow(state, theirs int, e *ending, visit func(turn int, chance float64, holds bool)) error {
	v := View{Position: Position{Mine: state / p.stages, Theirs: theirs}, Banks: state % p.stages}
	*e = ending{holds: e.holds[:0]}
	now, next, needed := p.now, p.next, p.rules.Goal-v.Mine
	now[0] = 1
	for highest, rolled := 0, true; rolled; v.Rolls, now, next = v.Rolls+1, next, now {
		rolled = false
		for v.Turn = 0; v.Turn <= highest; v.Turn++ {
			chance := now[v.Turn]
			if chance == 0 {
				continue
			}
			now[v.Turn] = 0
			if v.Turn > 0 {
				holds, err := p.Holds(v)
				if err != nil {
					return err
				}
				if visit != nil {
					visit(v.Turn, chance, holds)
				}
				if holds {
					e.holds, e.banks = append(e.holds, gain{v.Turn, chance}), e.banks+chance
					continue
				}
			}
			e.throws, rolled = e.throws+chance, p.seesRolls
			for _, g := range p.rules.odds.gains {
				if total := v.Turn + g.points; total < needed {
					next[total] += chance * g.chance
					highest = max(highest, total)
				} else {
					e.win += chance * g.chance
				}
			}
		}
	}
	return nil
}
