package dice

import "context"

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
func FindCycle(ctx context.Context, next func(uint64) uint64, first uint64, steps int64) (Cycle, error) {
	var err error
	going := func(step int64) bool {
		if step%(1<<20) == 0 {
			err = ctx.Err()
		}
		return err == nil
	}
	marker, marked, x := first, int64(0), first
	for step := int64(1); step <= steps && going(step-1); step++ {
		switch x = next(x); {
		case x == first:
			return Cycle{0, step}, nil
		case x == marker:
			c, behind, ahead := Cycle{Period: step - marked}, first, first
			for i := int64(0); i < c.Period && going(i); i++ {
				ahead = next(ahead)
			}
			for ; behind != ahead && going(c.Tail); c.Tail++ {
				behind, ahead = next(behind), next(ahead)
			}
			return c, err
		case step == 2*marked+1:
			marker, marked = x, step
		}
	}
	return Cycle{}, err
}

// Cycle returns the tail and period of what a method keeps from step to step:
// x for KeepReal, and the integer below n for KeepInteger.
func (g Generator) Cycle(ctx context.Context, start Start, method Method, n int, steps int64) (Cycle, error) {
	if method == KeepReal {
		return FindCycle(ctx, g.Next, g.First(start), steps)
	}
	next := func(p uint64) uint64 { return g.floor(n, g.Next(g.fraction(p, n))) }
	return FindCycle(ctx, next, start.floor(n), steps)
}
