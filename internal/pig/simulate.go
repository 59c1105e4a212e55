package pig

import (
	"context"
	"math"
	"strconv"
	"sync/atomic"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/meter"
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
	middle := wins + z*z/2
	spread := z * math.Sqrt(wins*(games-wins)/games+z*z/4)
	return probability((middle - spread) / (games + z*z)), probability((middle + spread) / (games + z*z))
}

// Simulate plays games of a against b, who take turns to start, and returns a's
// tallies when moving first and second. Each game has its own stream of dice,
// named by its number, so the result is the same for any crew.
func Simulate(ctx context.Context, r *Rules, a, b *Strategy, games int, seed string, crew Crew) ([2]Tally, error) {
	streams := dice.New(seed).Sub("pig duel")
	var wins [2]atomic.Int64
	err := crew.share(ctx, r, games, 1024, func(m *meter.Meter) job {
		return func(game int) error {
			starter := game % 2
			winner, err := r.playOut(m, [2]*Strategy{a, b}, starter, streams.Sub(strconv.Itoa(game+1)))
			if err == nil && winner == 0 {
				wins[starter].Add(1)
			}
			return err
		}
	})
	first := Tally{Games: games - games/2, Wins: int(wins[0].Load())}
	second := Tally{Games: games / 2, Wins: int(wins[1].Load())}
	return [2]Tally{first, second}, err
}

// playOut plays one game of two strategies.
func (r *Rules) playOut(m *meter.Meter, players [2]*Strategy, starter int, source dice.Source) (winner int, err error) {
	faces := make([]int, r.Kind.Dice)
	s := State{Mover: starter}
	for !s.Over {
		player := players[s.Mover]
		holds := false
		err = m.Spend(2 + player.cost)
		if err == nil && s.Turn > 0 {
			holds, err = player.Holds(s.View())
		}
		switch {
		case err != nil:
			return 0, err
		case holds:
			s.hold()
		default:
			r.cast(source, faces)
			s.throw(r.Kind.Outcome(faces), r.Goal)
		}
	}
	return s.Mover, nil
}
