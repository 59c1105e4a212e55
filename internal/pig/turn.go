package pig

import "math"

// This file finds the best way to play one turn.
//
// Fix the opponent's score, and let H(s) be the mover's chance after holding
// with s points in all. A throw that ends the turn is worth the same wherever
// it comes; call its chance times its worth the fallback. Then the chance at a
// total s is T(s) = max(H(s), fallback + Σ p·T(s+g)), over the gains g. Three
// facts spare nearly all of the backward sweep that this asks for.
//
//  1. The banked score enters only through the fallback, and a lower fallback
//     only makes rolling worse. So a total that is a hold stays one as the
//     banked score falls. A run of holds as long as the longest gain is a wall
//     that no turn can pass, and nothing beyond it matters again.
//  2. Let the break-even of s be H(s) − Σ p·H(s+g). Just below the wall, s is a
//     hold exactly when the fallback is at most its break-even. Anywhere, s is a
//     roll if the fallback is above it, as one more throw already pays.
//  3. Below the first total that may be a hold, the player only rolls, and the
//     odds of where that lands are the same in every turn.
//
// Only the totals between that first one and the wall are swept, and in most
// turns there are none. A sweep also lowers the break-evens of the totals that
// it finds to be rolls, which spares the next turns the same work.
//
// Products are wrapped in float64() throughout, which forbids fused
// multiply-adds, so that every platform breaks a near tie the same way.

// A climb holds the odds of rolling until the turn's total reaches n.
type climb struct {
	*odds
	width  int       // the longest gain
	land   []float64 // [n*width+k]: the chance of stopping at n+k
	throws []float64 // [n]: the mean number of throws
}

func newClimb(o *odds, goal int) *climb {
	c := &climb{
		odds:   o,
		width:  o.longest(),
		land:   make([]float64, (goal+1)*o.longest()),
		throws: make([]float64, goal+1),
	}
	c.land[0] = 1
	for n := 1; n <= goal; n++ {
		before, after := c.landing(n-1), c.landing(n)
		copy(after, before[1:])
		for _, g := range o.gains {
			after[g.points-1] += float64(before[0] * g.chance)
		}
		c.throws[n] = c.throws[n-1] + before[0]
	}
	return c
}

// landing returns the chances of stopping at n, n+1 and so on.
func (c *climb) landing(n int) []float64 { return c.land[n*c.width:][:c.width] }

// holdings are the values H(s) for one score of the opponent, with room for the
// totals past the goal. Those above split are stored less 1, that is, as minus
// the chance of losing, which keeps the digits of a chance close to 1.
type holdings struct {
	stored []float64
	split  int
	lift   float64 // added above split: 1 to work in chances, 0 in chances less 1
}

func (h *holdings) at(s int) float64 {
	if s > h.split {
		return h.stored[s] + h.lift
	}
	return h.stored[s]
}

// A planner plans the turns against one score of the opponent, for banked
// scores that fall one at a time from the goal.
type planner struct {
	holdings
	*climb
	goal    int
	banked  int     // of the turn being planned
	wall    int     // the first total of the wall
	ceiling float64 // the wall stands while the fallback is at most this
	// The totals between banked and wall whose break-even is above that of all
	// lower ones, highest first, from peaks[first] on.
	peaks []peak
	first int
	swept []worth // room for a sweep, shared by the planners of one goroutine
}

// A peak is a total that may be the first hold.
type peak struct {
	total     int
	breakEven float64
}

// A worth is a chance and its slope in the fallback, which is the mean number
// of throws still to come.
type worth struct{ chance, throws float64 }

// A plan is a way to play a turn. It wins with chance base + throws × fallback,
// and is the best for fallbacks from low to high.
type plan struct {
	base, throws float64
	low, high    float64
	wall         int
	plain        bool // it rolls at every total below the wall
}

func (p *plan) fits(fallback float64) bool { return p.low <= fallback && fallback <= p.high }

func newPlanner(h holdings, c *climb, goal int, room []worth) planner {
	return planner{holdings: h, climb: c, goal: goal, banked: goal - 1, wall: goal, ceiling: math.Inf(1), swept: room}
}

// breakEven returns the fallback above which one more throw at a total pays.
func (p *planner) breakEven(s int) float64 {
	if p.bust+p.wipe == 0 {
		return math.Inf(-1) // a throw risks nothing
	}
	next := 0.0
	for _, g := range p.gains {
		next += float64(g.chance * p.at(s+g.points))
	}
	return p.at(s) - next
}

// best returns the best plan for a fallback.
func (p *planner) best(fallback float64, best *plan) {
	wall, low, high := p.wall, math.Inf(-1), p.ceiling
	doubt := wall // the first total that may be a hold
	plain := fallback <= high
	for _, peak := range p.peaks[p.first:] {
		if peak.breakEven < fallback {
			low = peak.breakEven
			break
		}
		plain = plain && peak.total == doubt-1
		doubt = peak.total
		if plain {
			wall, high = doubt, peak.breakEven
		}
	}
	if fallback > p.ceiling {
		wall, high = p.goal, math.Inf(1)
	} else if high > p.ceiling {
		high = p.ceiling
	}
	landing, throws := p.landing(doubt-p.banked), p.throws[doubt-p.banked]
	best.low, best.high = low, high
	best.wall, best.plain = wall, true
	base := 0.0
	if doubt == wall {
		for k, chance := range landing {
			base += float64(chance * p.at(wall+k))
		}
		best.base, best.throws = base, throws
		return
	}
	p.sweep(fallback, doubt, best)
	p.lowerPeaks(fallback, doubt, min(wall, p.wall))
	for k, chance := range landing {
		at := p.swept[doubt+k]
		base += float64(chance * (at.chance - float64(at.throws*fallback)))
		throws += float64(chance * at.throws)
	}
	best.base, best.throws = base, throws
}

// sweep works back from the plan's wall to the total last, narrows the plan's
// range to the fallbacks that change no choice, and moves its wall down.
func (p *planner) sweep(fallback float64, last int, best *plan) {
	swept, gains := p.swept, p.gains
	for s := best.wall; s < best.wall+p.width; s++ {
		swept[s] = worth{chance: p.at(s)}
	}
	rollsBy, holdsBy := math.Inf(1), math.Inf(1) // the narrowest margins
	run := p.width
	for s := best.wall - 1; s >= last; s-- {
		roll := worth{fallback, 1}
		for k := len(gains) - 1; k >= 0; k-- { // the latest result last, so that steps overlap
			g := gains[k]
			next := swept[s+g.points]
			roll.chance += float64(g.chance * next.chance)
			roll.throws += float64(g.chance * next.throws)
		}
		hold := p.at(s)
		margin := roll.chance - hold
		if margin > 0 {
			swept[s], run = roll, 0
			if margin < rollsBy {
				rollsBy = margin
			}
		} else {
			swept[s] = worth{chance: hold}
			if -margin < holdsBy {
				holdsBy = -margin
			}
			run++
			if run >= p.width {
				best.wall = s
			}
			best.plain = run >= p.width
		}
	}
	// No turn takes more throws on average than one that only a bust can end.
	ending := p.bust + p.wipe
	if ending > 0 {
		best.low = max(best.low, fallback-float64(rollsBy*ending))
		best.high = min(best.high, fallback+float64(holdsBy*ending))
	}
}

// lowerPeaks keeps what a sweep from wall down to last has shown: a roll stays
// a roll at least until the fallback has fallen by its margin over its slope.
func (p *planner) lowerPeaks(fallback float64, last, wall int) {
	kept, highest := p.first, math.Inf(-1)
	for kept < len(p.peaks) && p.peaks[kept].total >= last {
		kept++
	}
	if kept < len(p.peaks) {
		highest = p.peaks[kept].breakEven
	}
	for i := kept - 1; i >= p.first; i-- {
		peak, end := p.peaks[i], wall
		if i > p.first {
			end = min(p.peaks[i-1].total, wall)
		}
		// A peak stands for all totals up to the next one.
		spare := math.Inf(1)
		for s := peak.total; s < end && spare > 0; s++ {
			at := p.swept[s]
			if at.throws == 0 {
				spare = 0
			} else {
				spare = min(spare, (at.chance-p.at(s))/at.throws)
			}
		}
		if peak.total < wall && spare > 0 {
			peak.breakEven = min(peak.breakEven, fallback-spare)
		}
		if peak.breakEven >= highest {
			kept, highest = kept-1, peak.breakEven
			p.peaks[kept] = peak
		}
	}
	p.first = kept
}

// settle accepts the plan of this turn and goes on to the next lower score.
// H(banked) must have been stored.
func (p *planner) settle(best *plan) {
	risen := best.wall > p.wall
	p.wall, p.ceiling = best.wall, best.high
	if risen {
		p.findPeaks()
	}
	for p.first < len(p.peaks) && p.peaks[p.first].total >= p.wall {
		p.first++
	}
	p.addPeak(p.banked)
	p.banked--
}

// findPeaks lists the peaks anew.
func (p *planner) findPeaks() {
	p.peaks, p.first = p.peaks[:0], 0
	for s := p.wall - 1; s > p.banked; s-- {
		p.addPeak(s)
	}
}

// addPeak adds the lowest total so far, which hides the peaks that it tops.
func (p *planner) addPeak(s int) {
	added, end := peak{s, p.breakEven(s)}, len(p.peaks)
	for end > p.first && p.peaks[end-1].breakEven < added.breakEven {
		end--
	}
	if end == cap(p.peaks) && p.first > end/4 { // reuse the room before first, and do not grow
		end, p.first = copy(p.peaks, p.peaks[p.first:end]), 0
	}
	p.peaks = append(p.peaks[:end], added)
}
