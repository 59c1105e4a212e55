package pig

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rules(t testing.TB, p Params) *Rules {
	t.Helper()
	r, err := NewRules(p)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func strategy(t testing.TB, r *Rules, text string) *Strategy {
	t.Helper()
	s, err := ParseStrategy(t.Context(), r, text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

type reporter interface {
	Helper()
	Errorf(string, ...any)
}

func near(t reporter, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9) {
		t.Errorf("%s = %.12f, want %.12f", what, got, want)
	}
}

// naive is value iteration over every position, as the rules state it. It gives
// player 0's chances; a player with no strategy takes the better choice.
type naive struct {
	rules  *Rules
	chance [2][][][]float64 // by mover, the mover's score, the other's, and the turn's total
}

func iterate(r *Rules, players [2]*Strategy) *naive {
	n := &naive{rules: r}
	for mover := range 2 {
		n.chance[mover] = make([][][]float64, r.Goal)
		for mine := range r.Goal {
			for range r.Goal {
				n.chance[mover][mine] = append(n.chance[mover][mine], make([]float64, r.Goal-mine))
			}
		}
	}
	for change := 1.0; change > 1e-14; {
		change = 0
		for mine := r.Goal - 1; mine >= 0; mine-- {
			for theirs := r.Goal - 1; theirs >= 0; theirs-- {
				for turn := r.Goal - 1 - mine; turn >= 0; turn-- {
					for mover, player := range players {
						at := Position{mine, theirs, turn}
						value, hold := n.choices(mover, at)
						switch {
						case turn == 0:
						case player == nil && (hold > value) == (mover == 0), player != nil && must(player.Holds(View{Position: at})):
							value = hold
						}
						change = max(change, math.Abs(value-n.chance[mover][mine][theirs][turn]))
						n.chance[mover][mine][theirs][turn] = value
					}
				}
			}
		}
	}
	return n
}

func (n *naive) choices(mover int, at Position) (roll, hold float64) {
	o, passed := n.rules.odds, n.chance[1-mover][at.Theirs]
	roll = o.bust*passed[at.Mine][0] + o.wipe*passed[0][0]
	for _, g := range o.gains {
		if at.Mine+at.Turn+g.points < n.rules.Goal {
			roll += g.chance * n.chance[mover][at.Mine][at.Theirs][at.Turn+g.points]
		} else if mover == 0 {
			roll += g.chance
		}
	}
	return roll, passed[at.Mine+at.Turn][0]
}

func (n *naive) wins() Seats { return Seats{n.chance[0][0][0][0], n.chance[1][0][0][0]} }

// anyGame draws a table of outcomes that need not belong to any variant. A
// greater least weight of a gain makes busts rarer, which value iteration needs
// if it is to settle quickly when strategies roll for long.
func anyGame(t *rapid.T, least int) *Rules {
	weights := rapid.MapOfN(rapid.IntRange(1, 12), rapid.IntRange(least, least+5), 1, 4).Draw(t, "gains")
	bust, wipe := rapid.IntRange(0, 3).Draw(t, "bust"), rapid.IntRange(0, 3).Draw(t, "wipe")/3
	total, goal := bust+wipe, rapid.IntRange(1, 24-18*wipe).Draw(t, "goal")
	for _, weight := range weights {
		total += weight
	}
	r := &Rules{Params: Params{Goal: goal}, odds: odds{bust: float64(bust) / float64(total), wipe: float64(wipe) / float64(total)}}
	for points := range 13 {
		if weights[points] > 0 {
			r.odds.gains = append(r.odds.gains, gain{points, float64(weights[points]) / float64(total)})
		}
	}
	return r
}

func anyStrategy(t *rapid.T, r *Rules) *Strategy {
	text := rapid.SampledFrom([]string{
		"optimal", "roll-once", "hold-3", "hold-7", "turn >= 3 + (theirs - mine) // 4", "(turn + mine * theirs) % 3 == 0", "turn > 6 or turn > 2 and mine % 2",
	}).Draw(t, "strategy")
	return must(ParseStrategy(t.Context(), r, text))
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("heavy")
	}
}

func TestSolveAgreesWithValueIteration(t *testing.T) {
	skipIfShort(t)
	rapid.Check(t, func(t *rapid.T) {
		r := anyGame(t, 1)
		s, n := must(Solve(t.Context(), r)), iterate(r, [2]*Strategy{})
		for mine := range r.Goal {
			for theirs := range r.Goal {
				near(t, "chance", s.Chance(mine, theirs), n.chance[0][mine][theirs][0])
				for turn, advice := range s.AdviseTurn(mine, theirs) {
					at := Position{mine, theirs, turn}
					roll, hold := n.choices(0, at)
					near(t, "roll", advice.Roll, roll)
					near(t, "hold", advice.Hold, hold)
					if advice != s.Advise(at) || turn > 0 && math.Abs(roll-hold) > 1e-9 && s.Holds(at) != (hold > roll) {
						t.Fatalf("at %v: advice %+v, holds %t", at, advice, s.Holds(at))
					}
				}
			}
		}
	})
}

func TestDuelAgreesWithValueIteration(t *testing.T) {
	skipIfShort(t)
	rapid.Check(t, func(t *rapid.T) {
		r := anyGame(t, 6)
		a, b := anyStrategy(t, r), anyStrategy(t, r)
		got, want := must(Duel(t.Context(), r, a, b)).Wins, iterate(r, [2]*Strategy{a, b}).wins()
		near(t, "moving first", got.MovingFirst, want.MovingFirst)
		near(t, "moving second", got.MovingSecond, want.MovingSecond)
	})
}

func TestCounterAgreesWithValueIteration(t *testing.T) {
	skipIfShort(t)
	rapid.Check(t, func(t *rapid.T) {
		r := anyGame(t, 6)
		b := anyStrategy(t, r)
		got, want := must(Counter(t.Context(), r, b)), iterate(r, [2]*Strategy{nil, b}).wins()
		near(t, "moving first", got.Wins.MovingFirst, want.MovingFirst)
		near(t, "moving second", got.Wins.MovingSecond, want.MovingSecond)
		near(t, "the sum of the departures", got.Explained, got.Wins.CoinToss()-got.OptimalWins.CoinToss())
	})
}

// At large goals, where the short cuts matter, each stored chance must still be
// what a full sweep of its turn gives, and to many digits even when it is tiny.
func TestShortCutsLeaveTheEquationsTrue(t *testing.T) {
	skipIfShort(t)
	for _, p := range []Params{
		{Goal: 1000}, {Goal: 250, Sides: 20}, {Goal: 300, Sides: 2}, {Goal: 300, Weights: []int{1, 0, 0, 7, 0, 0, 0, 0, 2}},
		{Goal: 300, Weights: []int{500, 1, 1}}, {Goal: 300, Weights: []int{1, 500, 500}}, {Goal: 200, Weights: []int{0, 1, 1}},
		{Goal: 300, Variant: "big-pig"}, {Goal: 300, Variant: "seven-busts"}, {Goal: 1000, Variant: "piglet"}, {Goal: 150, Variant: "two-dice-pig"},
	} {
		s := must(Solve(t.Context(), rules(t, p)))
		for mine := 0; mine < p.Goal; mine += p.Goal/40 + 1 {
			for theirs := 0; theirs < p.Goal; theirs += p.Goal/50 + 1 {
				got, want := s.Chance(mine, theirs), s.Advise(Position{mine, theirs, 0}).Roll
				if !(math.Abs(got-want) <= 1e-10*want+1e-290) {
					t.Fatalf("%+v at %d-%d: stored %g, swept %g", p, mine, theirs, got, want)
				}
			}
		}
	}
}

// TestMain fixes the seed of the property tests, unless -rapid.seed gives another.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}
