package heat

import "github.com/strateg/strateg/internal/meter"

// proofPositions is what the exact search may visit when it is asked for a proof:
// about a second, and some tens of megabytes.
const proofPositions = 300_000

// A Solution says how many jumps a building takes in the worst case.
type Solution struct {
	Worst      int   // our bot's
	WorstBomb  Point // makes the bot take that many
	LowerBound int   // no strategy needs fewer
	UpperBound int   // some strategy needs no more
}

// Proved reports whether the bounds meet at the optimum.
func (s Solution) Proved() bool { return s.LowerBound == s.UpperBound }

// Solve measures our bot on a setup and bounds the optimum.
func Solve(m *meter.Meter, setup Setup) (Solution, error) {
	worst, bomb, err := NewBot(setup).Worst(m)
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Worst: worst, WorstBomb: bomb, LowerBound: openingBound(setup), UpperBound: worst}
	if setup.Episode == Distances && setup.Size.Windows() <= MaxExact {
		e := newExact(m, setup.Size, proofPositions)
		for !s.Proved() && !e.gaveUp {
			if e.wins(e.position(setup.Begin()), s.LowerBound) {
				s.UpperBound = s.LowerBound
			} else if !e.gaveUp {
				s.LowerBound++
			}
		}
	}
	return s, stopped(m)
}

// openingBound is the lower bound after the worst first hint.
func openingBound(setup Setup) int {
	hint, _ := setup.Begin().Hardest()
	return setup.Begin().Hear(hint).LowerBound()
}

// Allowance returns the fewest jumps, no fewer than the test's own, that some
// bot is known to win with for every bomb. If that raises the test's number,
// the solution tells why.
func Allowance(m *meter.Meter, test Test) (int, *Solution, error) {
	worst, _, err := NewBot(test.Setup).worstAbove(m, test.Jumps)
	if err != nil || worst == test.Jumps {
		return test.Jumps, nil, err
	}
	solution, err := Solve(m, test.Setup)
	if err != nil || solution.UpperBound <= test.Jumps {
		return test.Jumps, nil, err
	}
	return solution.UpperBound, &solution, nil
}

// Winnable returns how many bombs of episode 1 the best strategy finds within a
// number of jumps. The first hint leaves a box, in which k jumps to the middle
// find as many windows as any k jumps can.
func Winnable(setup Setup, jumps int) int {
	type key struct {
		Size
		jumps int
	}
	known := map[key]int{}
	var found func(Size, int) int
	found = func(size Size, jumps int) int {
		if size.Windows() == 0 || jumps == 0 {
			return 0
		}
		count, ok := known[key{size, jumps}]
		if !ok {
			count = 1
			for _, part := range around(size, size.Box().Middle()) {
				count += found(part, jumps-1)
			}
			known[key{size, jumps}] = count
		}
		return count
	}
	total := 0
	for _, part := range around(setup.Size, setup.Start) {
		total += found(part, jumps)
	}
	return total
}

// around returns the eight boxes into which a window parts a building.
func around(size Size, at Point) (parts []Size) {
	for i, w := range [3]int{at.X, 1, size.W - 1 - at.X} {
		for j, h := range [3]int{at.Y, 1, size.H - 1 - at.Y} {
			if i != 1 || j != 1 {
				parts = append(parts, Size{w, h})
			}
		}
	}
	return parts
}

// MeanJumps returns the least mean number of jumps in episode 1, over bombs that
// are equally likely. Our bot attains it.
func MeanJumps(setup Setup) float64 {
	total := 0
	for jumps := range openingBound(setup) {
		total += setup.Bombs() - Winnable(setup, jumps)
	}
	return float64(total) / float64(setup.Bombs())
}

// UsualJumps returns an allowance in the spirit of the public tests: the
// optimum in episode 1, and some jumps to spare in episode 2.
func UsualJumps(setup Setup) int {
	if setup.Episode == Directions {
		return openingBound(setup)
	}
	return Halvings(setup.Size.W) + Halvings(setup.Size.H) + 5
}
