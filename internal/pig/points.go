package pig

import "math"

// MostPoints returns the turn total at which a player with nothing banked
// should hold to score the most points a turn, whatever the goal. One more throw
// pays while its mean gain is more than the total that it risks. ok is false if
// no total short of the greatest goal is worth holding.
func MostPoints(r *Rules) (holdAt int, ok bool) {
	gain := 0.0
	for _, g := range r.odds.gains {
		gain += g.chance * float64(g.points)
	}
	breakEven := gain / (r.odds.bust + r.odds.wipe)
	if breakEven > MaxGoal {
		return 0, false
	}
	return max(int(math.Ceil(breakEven-1e-9)), 1), true
}

// MeanPoints returns the mean score of a turn that holds at n, whatever the goal.
func MeanPoints(r *Rules, n int) float64 {
	mean := 0.0
	for k, chance := range newClimb(&r.odds, n).landing(n) {
		mean += chance * float64(n+k)
	}
	return mean
}
