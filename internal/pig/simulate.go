package pig

import (
	"context"
	"math"
	"strconv"
	"sync/atomic"

	"github.com/strateg/strateg/internal/dice"
)

// A Tally counts the games that a strategy played and won.
type Tally struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

// Interval returns Wilson's 95% confidence interval for the chance of winning.
func (t Tally) Interval() (low, high float64) {
	const z = 1.959963984540054
	if t.Games == 0 {
		return 0, 1
	}
	games, wins := float64(t.Games), float64(t.Wins)
	middle, spread := wins+z*z/2, z*math.Sqrt(wins*(games-wins)/games+z*z/4)
	return probability((middle - spread) / (games + z*z)), probability((middle + spread) / (games + z*z))
}

// Simulate plays games of a against b, who take turns to start, and returns a's
// tallies when moving first and second. Each game has its own stream of dice,
// named by its number, so the result is the same for any crew.
func Simulate(ctx context.Context, r *Rules, a, b *Strategy, games int, seed string, crew Crew) ([2]Tally, error) {
	streams := dice.New(seed).Sub("pig duel")
	var wins [2]atomic.Int64
	err := crew.share(ctx, games, 1024, func() job {
		faces := make([]int, r.Kind.Dice)
		return func(ctx context.Context, game int) error {
			s, source := State{Mover: game % 2}, streams.Sub(strconv.Itoa(game+1))
			for step := 1; !s.Over; step++ {
				var holds bool
				var err error
				if s.Turn > 0 {
					holds, err = [2]*Strategy{a, b}[s.Mover].Holds(s.View())
				} else if step%1024 == 0 {
					err = ctx.Err()
				}
				switch {
				case err != nil:
					return err
				case holds:
					s.hold()
				default:
					r.cast(source, faces)
					s.throw(r.Kind.Outcome(faces), r.Goal)
				}
			}
			if s.Mover == 0 {
				wins[game%2].Add(1)
			}
			return nil
		}
	})
	return [2]Tally{{games - games/2, int(wins[0].Load())}, {games / 2, int(wins[1].Load())}}, err
}
