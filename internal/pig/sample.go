package pig

import "context"

// A Sample gives the first turn total at which a policy holds, for evenly spaced
// pairs of scores, or 0 where there is none to give.
type Sample struct {
	Step   int     `json:"step"`    // between the scores shown, which start at 0
	HoldAt [][]int `json:"hold_at"` // by own score, then by the opponent's
}

// NewSample samples at most so many scores of each player.
func NewSample(ctx context.Context, goal, most int, holdAt func(mine, theirs int) int) (Sample, error) {
	s := Sample{Step: 1}
	for _, step := range []int{1, 2, 5, 10, 20, 50, 100, 200, 500} {
		s.Step = step
		if goal <= step*most {
			break
		}
	}
	for mine := 0; mine < goal && ctx.Err() == nil; mine += s.Step {
		var row []int
		for theirs := 0; theirs < goal; theirs += s.Step {
			row = append(row, holdAt(mine, theirs))
		}
		s.HoldAt = append(s.HoldAt, row)
	}
	return s, ctx.Err()
}

// Sample samples the optimal policy.
func (s *Solution) Sample(ctx context.Context, most int) (Sample, error) {
	return NewSample(ctx, s.Rules.Goal, most, func(mine, theirs int) int {
		first, _ := s.HoldAt(mine, theirs)
		return first
	})
}
