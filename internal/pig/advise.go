package pig

import "math"

// Advice compares the two choices in a position, when both players play best
// from then on.
type Advice struct {
	Roll, Hold           float64 // chances of winning
	RollLoses, HoldLoses float64 // chances of losing, with their digits kept when tiny
	Gain                 float64 // Roll − Hold, likewise
	Tie                  bool    // the two cannot be told apart
	Holds                bool    // the optimal policy holds
}

// Best returns the chance after the better choice.
func (a Advice) Best() float64 {
	if a.Holds {
		return a.Hold
	}
	return a.Roll
}

// Choice returns what the optimal policy does.
func (a Advice) Choice() Choice {
	if a.Holds {
		return Hold
	}
	return Roll
}

// Advise returns the advice for a position where the game is not over. With a
// turn total of 0 the player must roll, and Hold is the chance after a bust.
func (s *Solution) Advise(at Position) Advice {
	h, fallback := s.turn(at.Mine, at.Theirs)
	total := at.Mine + at.Turn
	roll := s.Rules.odds.rolls(&h, fallback, total, s.Rules.Goal)[0]
	a := compare(roll, h.at(total), h.lift)
	if at.Turn == 0 {
		a.Holds, a.Tie = false, false
	}
	return a
}

// AdviseTurn returns the advice for every turn total from 0 up to the goal.
func (s *Solution) AdviseTurn(mine, theirs int) []Advice {
	h, fallback := s.turn(mine, theirs)
	advice := make([]Advice, s.Rules.Goal-mine)
	for turn, roll := range s.Rules.odds.rolls(&h, fallback, mine, s.Rules.Goal) {
		advice[turn] = compare(roll, h.at(mine+turn), h.lift)
	}
	advice[0].Holds, advice[0].Tie = false, false
	return advice
}

// compare makes advice of two worths, which are chances if lift is 1 and chances less 1 if it is 0.
func compare(roll, hold, lift float64) Advice {
	return Advice{
		Roll:      probability(roll + (1 - lift)),
		RollLoses: probability(lift - roll),
		Hold:      probability(hold + (1 - lift)),
		HoldLoses: probability(lift - hold),
		Gain:      roll - hold,
		Tie:       math.Abs(roll-hold) <= 1e-12*math.Abs(hold)+negligible,
		Holds:     roll <= hold,
	}
}

// turn returns what a turn's choices are made from, in the form that Solve used.
func (s *Solution) turn(mine, theirs int) (holdings, float64) {
	o, h := &s.Rules.odds, s.holdings(theirs, 1)
	if mine > theirs {
		h.lift = 0
	}
	return h, float64(o.bust*h.at(mine)) + float64(o.wipe*(h.stored[0]-(1-h.lift)))
}

// rolls returns the worth of rolling at each total from first up to a wall.
func (o *odds) rolls(h *holdings, fallback float64, first, wall int) []float64 {
	n := wall - first
	room := make([]float64, 2*n+o.longest())
	rolls, best := room[:n], room[n:]
	for k := n; k < len(best); k++ {
		best[k] = h.at(first + k)
	}
	for k := n - 1; k >= 0; k-- {
		roll := fallback
		for i := len(o.gains) - 1; i >= 0; i-- {
			roll += float64(o.gains[i].chance * best[k+o.gains[i].points])
		}
		rolls[k], best[k] = roll, max(roll, h.at(first+k))
	}
	return rolls
}

// Holds reports whether the optimal policy holds. It is quick in the positions
// that the policy itself reaches.
func (s *Solution) Holds(at Position) bool {
	stop, plain := s.stop(at.Mine, at.Theirs)
	switch {
	case at.Turn >= stop+s.Rules.odds.longest():
		return s.Advise(at).Holds
	case at.Turn >= stop:
		return true
	case plain || at.Turn == 0:
		return false
	}
	h, fallback := s.turn(at.Mine, at.Theirs)
	total := at.Mine + at.Turn
	return s.Rules.odds.rolls(&h, fallback, total, at.Mine+stop)[0] <= h.at(total)
}

func (s *Solution) stop(mine, theirs int) (turn int, plain bool) {
	stop := s.stops[theirs*s.Rules.Goal+mine]
	return int(stop % plainStop), stop >= plainStop
}

// HoldAt returns the least turn total at which the optimal policy holds, which
// is goal − mine if it rolls for the goal. It also returns the greater totals at
// which the policy rolls again, as far as its own play can reach. first is 0
// where the choices differ by too little to be told apart.
func (s *Solution) HoldAt(mine, theirs int) (first int, rollsAgain []int) {
	// Either the game is decided, or wipes make the scores count for nothing.
	behind := s.Chance(min(mine, theirs), max(mine, theirs))
	decided := behind < 1e25*negligible
	if decided || s.Rules.odds.wipe > 0 && math.Abs(behind-0.5) < 1e-10 {
		return 0, nil
	}
	first, plain := s.stop(mine, theirs)
	if plain {
		return first, nil
	}
	h, fallback := s.turn(mine, theirs)
	for turn, roll := range s.Rules.odds.rolls(&h, fallback, mine, mine+first) {
		if turn > 0 && roll <= h.at(mine+turn) {
			first = min(first, turn)
		} else if turn > first {
			rollsAgain = append(rollsAgain, turn)
		}
	}
	return first, rollsAgain
}

// A Run is a range of turn totals, both ends included.
type Run struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// HoldRuns returns the turn totals short of the goal at which the advice is to hold.
func HoldRuns(advice []Advice) []Run {
	var runs []Run
	for turn, a := range advice {
		last := len(runs) - 1
		switch {
		case !a.Holds:
		case last >= 0 && runs[last].To == turn-1:
			runs[last].To = turn
		default:
			runs = append(runs, Run{turn, turn})
		}
	}
	return runs
}

// Overshoot returns the chances of winning and of losing for a player who has
// enough to win and throws once more.
func (s *Solution) Overshoot(mine, theirs int) (wins, loses float64) {
	o := &s.Rules.odds
	loses = o.bust*s.Chance(theirs, mine) + o.wipe*s.Chance(theirs, 0)
	return 1 - loses, loses
}
