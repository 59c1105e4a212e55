package judge

// The diagnosis of episode 1. There the hints prove four bounds and the best
// jump is their middle, so each jump can be compared with the right one.

import (
	"slices"

	"github.com/strateg/strateg/internal/heat"
)

// diagnoseDirections gives the most specific mistake of a bot that was outplayed,
// from the lost game and the probes, if they were played. A cause comes before
// its symptoms: a flipped axis or a stale position leads to windows that were
// ruled out, and any of them may lead outside.
func diagnoseDirections(lost Game, probed []Game) Mistake {
	all := append([]Game{lost}, probed...)
	stray := culprit(lost, ForgetsBounds)
	unpinned := culprit(lost, UnpinnedAxis)
	switch {
	case flips(probed):
		return FlippedAxis
	case measuresFromStart(probed):
		return StalePosition
	case len(probed) > 0 && crawls(all, 0):
		return Linear
	case lost.Ending == JumpedOut:
		return Outside
	case slices.ContainsFunc(all, straysFar):
		return ForgetsBounds
	case unpinned > 0 && (stray == 0 || unpinned <= stray):
		return UnpinnedAxis
	case !slices.ContainsFunc(all, missesMiddle):
		return UnevenCut
	case stray > 0:
		return ForgetsBounds
	case !slices.ContainsFunc(all, leavesUncut):
		return UnevenCut
	}
	return TooManyJumps
}

// A move is a jump of episode 1 with the bounds that the hints had proved.
type move struct {
	heat.Turn
	from   heat.Point
	bounds heat.Box
	open   []axis // on which no straight hint has told the bomb's place
}

func moves(g Game) []move {
	list := make([]move, len(g.Turns))
	open := axes
	for i, search := range g.Searches()[:len(g.Turns)] {
		step := g.Turns[i].Hint.Step()
		open = slices.DeleteFunc(slices.Clone(open), func(a axis) bool { return a.of(step) == 0 })
		list[i] = move{Turn: g.Turns[i], from: search.At, bounds: search.Region.Box(), open: open}
	}
	return list
}

// beyond returns how far the jump is outside the bounds along an axis.
func (m move) beyond(a axis) int {
	low, high := a.bounds(m.bounds)
	return max(low-a.of(m.Jump), a.of(m.Jump)-high, 0)
}

// unpins reports whether the jump leaves a column or row that its hint has just
// confirmed, and keeps to the bounds along it.
func (m move) unpins() bool {
	return slices.ContainsFunc(axes, func(a axis) bool {
		confirmed := a.of(m.Hint.Step()) == 0
		return confirmed && m.beyond(a) > 0 && m.beyond(a.other()) == 0
	})
}

// offMiddle returns how far the jump is from the middle of the bounds along an
// axis, in half windows.
func (m move) offMiddle(a axis) int {
	low, high := a.bounds(m.bounds)
	return abs(2*a.of(m.Jump) - low - high)
}

// straysFar reports a jump further outside the bounds than an error of one explains.
func straysFar(g Game) bool {
	return onOpenAxis(g, func(m move, a axis) bool { return m.beyond(a) > 2 })
}

// missesMiddle reports a jump further from the middle than errors of one explain.
func missesMiddle(g Game) bool {
	return onOpenAxis(g, func(m move, a axis) bool { return m.offMiddle(a) > 5 })
}

// leavesUncut reports a jump to the very end of a long range, which is no
// attempt to cut it at all.
func leavesUncut(g Game) bool {
	const longRange = 32
	return onOpenAxis(g, func(m move, a axis) bool {
		low, high := a.bounds(m.bounds)
		return high-low >= longRange && m.offMiddle(a) >= high-low
	})
}

// onOpenAxis reports whether a test holds for some move along an open axis. It
// stops at the first move that unpins an axis, after which the bot's bounds and
// the true ones part ways.
func onOpenAxis(g Game, test func(move, axis) bool) bool {
	for _, m := range moves(g) {
		if m.unpins() {
			return false
		}
		for _, a := range m.open {
			if test(m, a) {
				return true
			}
		}
	}
	return false
}

// culprit returns the first jump of a game that shows a mistake, from 1, or 0.
func culprit(g Game, mistake Mistake) int {
	if mistake == Outside && g.Ending == JumpedOut {
		return len(g.Turns)
	}
	if g.Episode != heat.Directions {
		return 0
	}
	return 1 + slices.IndexFunc(moves(g), func(m move) bool {
		switch mistake {
		case FlippedAxis:
			return against(m.Hint.Step(), m.Jump.Minus(m.from))
		case ForgetsBounds, StalePosition:
			return !m.bounds.Has(m.Jump)
		case UnpinnedAxis:
			return m.unpins()
		case UnevenCut:
			return slices.ContainsFunc(m.open, func(a axis) bool { return m.offMiddle(a) > 1 })
		}
		return false
	})
}

// shows reports whether a game is a good example of a mistake that has no Finding.
func shows(g Game, mistake Mistake) bool {
	switch {
	case g.Ending == Won:
		return false
	case !g.outplayed():
		return symptom(g) == mistake
	}
	switch mistake {
	case TooManyJumps:
		return g.Ending == OutOfJumps
	case Linear:
		return g.Ending == OutOfJumps && len(g.Turns) >= 3
	case StalePosition:
		return bounces(g) || len(g.Turns) >= 3 && culprit(g, mistake) > 0
	case FlippedAxis: // exchanged sizes need not lead against a hint
		return culprit(g, mistake) > 0 || g.Size.W != g.Size.H
	case UnevenCut:
		return g.Ending == OutOfJumps && culprit(g, mistake) > 0
	}
	return culprit(g, mistake) > 0
}
