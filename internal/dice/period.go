package dice

import "github.com/strateg/strateg/internal/meter"

// A Cycle describes a sequence that repeats: after Tail numbers, the start
// among them, the next Period numbers come round for ever. The zero Cycle means
// that no repeat was found.
type Cycle struct{ Tail, Period int64 }

// Found reports whether the sequence was seen to repeat.
func (c Cycle) Found() bool { return c.Period > 0 }

// FindCycle finds the tail and period of first, next(first), … in constant
// memory, or gives up after looking at so many steps of the sequence.
//
// This is Brent's method. A marker is left at steps 1, 3, 7, 15, …; once it lies
// on the cycle and the gap is long enough, the sequence returns to it, and the
// steps since are the period. A return to the start itself is noticed at once.
// Two walkers a period apart then first meet where the tail ends.
func FindCycle(next func(uint64) (uint64, error), first uint64, steps int64) (Cycle, error) {
	var err error
	x := first
	marker, marked := first, int64(0)
	for step := int64(1); step <= steps; step++ {
		x, err = next(x)
		switch {
		case err != nil:
			return Cycle{}, err
		case x == first:
			return Cycle{Period: step}, nil
		case x == marker:
			return findTail(next, first, step-marked)
		case step == 2*marked+1:
			marker, marked = x, step
		}
	}
	return Cycle{}, nil
}

// findTail completes a cycle whose period is known.
func findTail(next func(uint64) (uint64, error), first uint64, period int64) (Cycle, error) {
	var err error
	behind, ahead := first, first
	for step := int64(0); ; step++ {
		if step >= period && behind == ahead {
			return Cycle{Tail: step - period, Period: period}, nil
		}
		ahead, err = next(ahead)
		if err == nil && step >= period {
			behind, err = next(behind)
		}
		if err != nil {
			return Cycle{}, err
		}
	}
}

// Cycle returns the tail and period of what a method keeps from step to step:
// x for KeepReal, and the integer below n for KeepInteger.
func (g Generator) Cycle(m *meter.Meter, start Start, method Method, n int, steps int64) (Cycle, error) {
	g = g.Metered(m)
	if method == KeepInteger {
		next := func(p uint64) (uint64, error) {
			x, err := g.Next(g.fraction(p, n))
			return g.floor(n, x), err
		}
		return FindCycle(next, start.floor(n), steps)
	}
	period := g.returnTime(g.First(start))
	switch {
	case period == 0:
		return FindCycle(g.Next, g.First(start), steps)
	case period > steps: // as a walk would have found
		return Cycle{}, nil
	}
	return Cycle{Period: period}, nil
}

// Metered returns the generator with its work counted on a meter, whose error
// Next then returns. It is not safe for concurrent use.
func (g Generator) Metered(m *meter.Meter) Generator {
	const batch = 64 // calls that are paid for at once
	next, price := g.Next, batch/8*(1+g.cost)
	calls := 0
	g.Next = func(x uint64) (uint64, error) {
		calls++
		if calls%batch == 1 {
			if err := m.Spend(price); err != nil {
				return 0, err
			}
		}
		return next(x)
	}
	return g
}
