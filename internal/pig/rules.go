// Package pig solves and plays the dice game Pig and its variants.
//
// A turn starts with a throw. After each throw that adds points the player
// rolls again or holds, which banks the turn's total. Whoever's score and turn
// total together reach the goal wins at once.
package pig

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/meter"
)

// The limits on the rules.
const (
	DefaultGoal  = 100
	DefaultSides = 6
	MaxGoal      = 5000
	MaxSides     = 20
	MaxWeight    = 10000 // of one face of a loaded die
)

// Params name a game. Records store them.
type Params struct {
	Variant string `json:"variant"`
	Goal    int    `json:"goal"`
	Sides   int    `json:"sides"`             // 0: as many as the weights, or the variant's usual die
	Weights []int  `json:"weights,omitempty"` // of faces 1, 2, …; none for a fair die
}

// Rules are checked Params with the odds of a throw worked out.
type Rules struct {
	Params
	Kind Variant
	// Solving, unless it is nil, is told how many pairs of scores are solved.
	Solving func(done, total int)
	// Meter, unless it is nil, counts the work on this game, which is then done
	// in one goroutine.
	Meter *meter.Meter
	odds  odds

	lock     sync.Mutex
	solution *Solution
}

// work returns the meter for a calculation.
func (r *Rules) work(ctx context.Context) *meter.Meter { return meter.For(ctx, r.Meter) }

// A Chance is a line in the table of outcomes.
type Chance struct {
	Outcome
	Chance float64
}

// odds is the table of outcomes in the form that the calculations use.
type odds struct {
	gains      []gain // by rising points
	bust, wipe float64
}

type gain struct {
	points int
	chance float64
}

// longest returns the most points that one throw adds.
func (o *odds) longest() int { return o.gains[len(o.gains)-1].points }

// scoring returns the chance that a throw adds points.
func (o *odds) scoring() float64 { return 1 - o.bust - o.wipe }

// NewRules checks the parameters of a game.
func NewRules(p Params) (*Rules, error) {
	v, err := findVariant(cmp.Or(p.Variant, "pig"))
	if err != nil {
		return nil, err
	}
	p.Variant = v.Name
	p.Sides = cmp.Or(p.Sides, v.Sides, len(p.Weights), DefaultSides)
	switch {
	case p.Goal < 1:
		return nil, fault.New("bad-goal", "The goal must be at least 1, not %d.", "Цель должна быть не меньше 1, а не %d.", p.Goal)
	case p.Goal > v.MaxGoal:
		return nil, fault.Limit("goal-limit", "The goal %d is past the limit of %d for the variant %s.", "Цель %d больше предела %d для варианта %s.", p.Goal, v.MaxGoal, v.Name)
	case p.Sides < 2 || p.Sides > MaxSides:
		return nil, fault.New("bad-sides", "A die has from 2 to %d sides, not %d.", "У кубика бывает от 2 до %d граней, а не %d.", MaxSides, p.Sides).LimitIf(p.Sides > MaxSides)
	case v.Sides != 0 && p.Sides != v.Sides:
		return nil, fault.New("bad-sides", "The variant %s is played with %d sides, not %d.", "В варианте %s число граней — %d, а не %d.", v.Name, v.Sides, p.Sides)
	case len(p.Weights) == 0:
	case len(p.Weights) != p.Sides:
		return nil, fault.New("bad-weights", "Give one weight for each face: the faces number %d, and the weights %d.", "Нужно по одному весу на грань: граней %d, а весов %d.", p.Sides, len(p.Weights))
	case slices.Min(p.Weights) < 0 || slices.Max(p.Weights) > MaxWeight || sum(p.Weights) == 0:
		return nil, fault.New("bad-weights", "Weights are whole numbers from 0 to %d, and not all 0.", "Веса — целые числа от 0 до %d, не все нулевые.", MaxWeight).
			LimitIf(slices.Max(p.Weights) > MaxWeight)
	}
	r := &Rules{Params: p, Kind: v}
	r.odds = oddsOf(r.Table())
	if len(r.odds.gains) == 0 {
		return nil, fault.New("endless-game", "This game cannot end: no throw of these dice ever scores.", "Эта игра не может закончиться: ни один бросок таких кубиков не приносит очков.")
	}
	if r.odds.scoring() < leastScoring {
		return nil, fault.New("endless-game", "This game would practically never end: fewer than one throw in %d scores.", "Эта игра практически не может закончиться: очки приносит меньше одного броска из %d.", int(1/leastScoring))
	}
	return r, nil
}

// leastScoring is the least chance of a scoring throw. Below it, rounding would
// reach the ninth digit of the results.
const leastScoring = 1.0 / 20000

// weight returns how often a face comes up, out of totalWeight.
func (r *Rules) weight(face int) int {
	if len(r.Weights) == 0 {
		return 1
	}
	return r.Weights[face-1]
}

func (r *Rules) totalWeight() int { return cmp.Or(sum(r.Weights), r.Sides) }

// Table returns each outcome that can happen with its chance: gains by rising
// points, then the bust, then the wipe.
func (r *Rules) Table() []Chance {
	ways := map[Outcome]int64{}
	all := int64(0)
	var throw func(faces []int, weight int64)
	throw = func(faces []int, weight int64) {
		switch {
		case weight == 0:
		case len(faces) == r.Kind.Dice:
			ways[r.Kind.Outcome(faces)] += weight
			all += weight
		default:
			for face := 1; face <= r.Sides; face++ {
				throw(append(faces, face), weight*int64(r.weight(face)))
			}
		}
	}
	throw(nil, 1)
	var table []Chance
	for outcome, weight := range ways {
		table = append(table, Chance{outcome, float64(weight) / float64(all)})
	}
	slices.SortFunc(table, func(a, b Chance) int {
		return cmp.Or(cmp.Compare(a.Effect, b.Effect), cmp.Compare(a.Points, b.Points))
	})
	return table
}

func oddsOf(table []Chance) odds {
	var o odds
	for _, line := range table {
		switch line.Effect {
		case Add:
			o.gains = append(o.gains, gain{line.Points, line.Chance})
		case Bust:
			o.bust = line.Chance
		case Wipe:
			o.wipe = line.Chance
		}
	}
	return o
}

// A Position is a moment of the game as the player to move sees it.
type Position struct {
	Mine   int `json:"mine"`
	Theirs int `json:"theirs"`
	Turn   int `json:"turn"` // the total not yet banked
}
