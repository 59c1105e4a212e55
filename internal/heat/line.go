package heat

import (
	"cmp"
	"math"
	"slices"
)

// A line plans a search of episode 2 along one axis: either for the column that
// holds the bomb, or, once that is known, for the bomb within it.
//
// A jump along the axis parts the line halfway between its two ends, so the jump
// to one's mirror image in the middle of what is left halves it. Near a wall the
// mirror image is outside the building, and that costs a jump. But once the
// column is known, a jump that also changes the distance from it moves the cut
// at will, and the walls cost little or nothing.
//
// The plan is a memoised search over a few promising jumps. A win that it finds
// is sure; a failure proves nothing.
type line struct {
	length int
	room   int  // how far from the line one can stand
	lands  bool // the bomb must be landed on, and not only located
	plan   map[stretch]step
	allowance
}

// A perch is a place to stand: along the line, and off it.
type perch struct{ at, off int }

// A stretch is the part of the line that is left, and where the searcher stands.
type stretch struct {
	span
	perch
}

// A step is what is known of a stretch.
type step struct {
	tooFew, enough int // jumps; enough is 0 until a win is found
	to             perch
}

const (
	shortLine     = 64   // up to this length, landing on the line by the way is worth planning for
	linePositions = 1500 // allowed for each number of jumps tried
)

// solve plans a stretch for the fewest jumps that it can, and returns that number.
func (l *line) solve(s stretch) (jumps int) {
	for !l.attempt(s, jumps) {
		jumps++
	}
	return jumps
}

// attempt plans a stretch afresh for a number of jumps.
func (l *line) attempt(s stretch, jumps int) bool {
	l.plan = map[stretch]step{}
	l.allowance = allow(botMeter(), linePositions*(1+jumps/20))
	return l.wins(s, jumps)
}

// halvings returns the longest stretch that a number of perfect cuts finishes.
func (l *line) halvings(jumps int) int {
	if !l.lands {
		jumps++
	}
	return 1<<min(jumps, 20) - 1
}

// capacity returns the longest stretch that is worth trying with a number of jumps.
func (l *line) capacity(jumps int) int {
	if l.lands && l.length <= shortLine {
		return capacity(min(jumps, 20), 0, true)
	}
	return l.halvings(jumps)
}

// windows counts a stretch, less the window where the searcher stands.
func (l *line) windows(s stretch) int {
	if l.lands && s.off == 0 && s.has(s.at) {
		return s.count() - 1
	}
	return s.count()
}

// roomy reports whether mirror jumps never meet a wall. Each lands beside the
// last but one, off by half of the stretch that was then left; so they stray
// from the first two places by no more than the sums of those halves.
func (l *line) roomy(s stretch) bool {
	var stray [2]int
	for i, n := 0, s.count(); n >= 4; i, n = i+1, n/2 {
		stray[i%2] += (n + 1) / 2
	}
	inside := func(at, margin int) bool { return margin <= at && at+margin < l.length }
	return inside(s.at, stray[0]) && inside(s.lo+s.hi-s.at, stray[1])
}

// plain reports whether mirror jumps alone finish a stretch in time. They halve
// it for as long as the searcher is outside it, which then stays so.
func (l *line) plain(s stretch, jumps int) bool {
	if s.count() > l.halvings(jumps) {
		return false
	}
	return s.count() <= 1 || !s.has(s.at) && l.roomy(s)
}

// parts returns what is left after a jump, for WARMER, COLDER and SAME.
func (l *line) parts(s stretch, to perch) [3]stretch {
	// A place t on the line is closer to the new perch when a·t > c.
	a, c := 2*(to.at-s.at), to.at*to.at+to.off*to.off-s.at*s.at-s.off*s.off
	warm, cold := s.where(a, c+1), s.where(-a, 1-c)
	same := span{max(cold.hi+1, s.lo), min(warm.lo-1, s.hi)}
	if a < 0 {
		same = span{max(warm.hi+1, s.lo), min(cold.lo-1, s.hi)}
	} else if a == 0 {
		same = s.where(0, c).where(0, -c)
	}
	parts := [3]stretch{{warm, to}, {cold, to}, {same, to}}
	onLine := s.off == 0 || to.off == 0
	if !l.lands || !onLine {
		return parts
	}
	// A window that was visited is empty, which shortens a part that ends with it.
	for i := range parts {
		for _, visited := range [2]perch{s.perch, to} {
			part := &parts[i]
			if visited == (perch{part.lo, 0}) {
				part.lo++
			} else if visited == (perch{part.hi, 0}) {
				part.hi--
			}
		}
	}
	return parts
}

// wins reports whether it finds a plan for a stretch within a number of jumps.
func (l *line) wins(s stretch, jumps int) bool {
	if l.plain(s, jumps) {
		return true
	}
	if jumps == 0 || l.windows(s) > l.capacity(jumps) {
		return false
	}
	known := l.plan[s]
	if known.enough > 0 && known.enough <= jumps {
		return true
	}
	if known.tooFew >= jumps || !l.visit() {
		return false
	}
	try := func(to perch) bool {
		parts := l.parts(s, to)
		if l.clearance(parts[1]) < l.clearance(parts[0]) {
			parts[0], parts[1] = parts[1], parts[0]
		}
		won := l.wins(parts[0], jumps-1) && l.wins(parts[1], jumps-1) && l.wins(parts[2], jumps-1)
		if won {
			l.plan[s] = step{known.tooFew, jumps, to}
		}
		return won
	}
	mirror := perch{s.lo + s.hi - s.at, s.off}
	if mirror != s.perch && l.roomy(s) && try(mirror) {
		return true
	}
	for _, to := range l.ranked(s, jumps) {
		won := try(to)
		if won || l.gaveUp {
			return won
		}
	}
	known.tooFew = jumps
	l.plan[s] = known
	return false
}

// clearance returns how far the mirror jump is from leaving the building.
func (l *line) clearance(s stretch) int {
	mirror := s.lo + s.hi - s.at
	return min(mirror, l.length-1-mirror)
}

// next returns the planned jump for a stretch that wins within a number of
// jumps, and the number that is enough after it.
func (l *line) next(s stretch, jumps int) (perch, int) {
	if known := l.plan[s]; known.enough > 0 && known.enough <= jumps {
		return known.to, known.enough - 1
	}
	if s.count() == 1 {
		return perch{s.lo, 0}, 0
	}
	return perch{s.lo + s.hi - s.at, s.off}, jumps - 1
}

// ranked returns the jumps worth trying: even cuts first, and among nearly even
// ones, those that leave the least to plan.
func (l *line) ranked(s stretch, jumps int) []perch {
	type option struct {
		to     perch
		rough  int // parts that mirror jumps alone would not finish
		uneven int // the excess of the largest part, in grains
		away   int // from the middle of the stretch
	}
	options := make([]option, 0, 96)
	limit, half := l.capacity(jumps-1), s.count()/2
	grain := max(l.halvings(jumps-1)-half, 0)/4 + 1
	l.candidates(s, jumps, func(to perch) {
		learnsNothing := to == s.perch || to.at == s.at && to.off != 0
		outside := to.at < 0 || to.at >= l.length || to.off > max(l.room, s.off)
		if learnsNothing || outside {
			return
		}
		o := option{to: to, away: abs(2*to.at-s.lo-s.hi) + to.off/4}
		most := 0
		for _, part := range l.parts(s, to) {
			most = max(most, l.windows(part))
			if most > limit {
				return
			}
			if !l.plain(part, jumps-1) {
				o.rough++
			}
			if part.count() > 1 && l.clearance(part) < 0 {
				o.rough++
			}
		}
		o.uneven = max(most-half, 0) / grain
		options = append(options, o)
	})
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(
			min(a.rough, 1)-min(b.rough, 1),
			a.uneven-b.uneven,
			a.rough-b.rough,
			a.away-b.away,
			a.to.at-b.to.at,
			a.to.off-b.to.off,
		)
	})
	var ranked []perch
	for _, o := range slices.Compact(options) {
		ranked = append(ranked, o.to)
	}
	return ranked
}

// candidates proposes jumps, some of them twice or outside the building.
func (l *line) candidates(s stretch, jumps int, try func(perch)) {
	// Cuts, in half windows: the middle, and those that fill one side to the brim.
	brim := l.halvings(jumps - 1)
	for _, cut := range [3]int{s.lo + s.hi, 2 * (s.lo + brim), 2 * (s.hi - brim)} {
		for shift := -2; shift <= 2; shift++ {
			try(perch{clamp(cut+shift-s.at, 0, l.length-1), s.off})
		}
	}
	// Jumps that cut badly, but are a good place for the next one.
	third := s.count() / 3
	for _, at := range [...]int{s.lo, s.hi, s.lo + third, s.hi - third, s.lo + brim/2, s.hi - brim/2} {
		try(perch{at, s.off})
	}
	if l.lands && l.length <= shortLine {
		for at := s.lo - 2; at <= s.hi+2; at++ {
			try(perch{at, 0})
		}
	}
	// Jumps along the circle around the middle, which cut there too.
	middle := float64(s.lo+s.hi) / 2
	along := float64(s.at) - middle
	radius2 := along*along + float64(s.off*s.off)
	leg := func(other float64) float64 { return math.Sqrt(max(radius2-other*other, 0)) }
	if 4*l.room < s.count() { // too little to move the cut far
		return
	}
	for shift := range 3 {
		for _, at := range [...]int{int(middle) - shift, int(middle) + 1 + shift, s.lo - 1 - shift, s.hi + 1 + shift} {
			off := int(leg(float64(at) - middle))
			try(perch{at, off})
			try(perch{at, off + 1})
		}
		for _, off := range [...]int{shift, max(l.room-shift, 0), int(math.Abs(along)) + shift} {
			for _, at := range [2]float64{middle - leg(float64(off)), middle + leg(float64(off))} {
				try(perch{int(at), off})
				try(perch{int(at) + 1, off})
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

func clamp(n, low, high int) int { return min(max(n, low), high) }
