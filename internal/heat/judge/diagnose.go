package judge

import (
	"slices"

	"github.com/strateg/strateg/internal/heat"
)

// A Mistake is the code of what is wrong with a bot.
type Mistake string

// The mistakes.
const (
	Crash         Mistake = "crash"
	StalePosition Mistake = "stale-position"
	ForgetsBounds Mistake = "forgets-bounds"
	UnpinnedAxis  Mistake = "unpinned-axis"
	Linear        Mistake = "linear"
	UnevenCut     Mistake = "uneven-cut"
	Outside       Mistake = "outside"
	FlippedAxis   Mistake = "flipped-axis"
	BadOutput     Mistake = "bad-output"
	NoOutput      Mistake = "no-output"
	Timeout       Mistake = "timeout"
	TooManyJumps  Mistake = "too-many-jumps"
)

// diagnose gives the most specific mistake that a lost game proves, together
// with the games of probes, if they were played. A cause comes before its
// symptoms: a flipped axis or a stale position leads to windows that were ruled
// out, and any of them may lead outside.
func diagnose(lost Game, probed []Game) Mistake {
	switch lost.Ending {
	case Exited:
		if len(lost.Turns) == 0 && *lost.ExitStatus == 0 {
			return NoOutput
		}
		return Crash
	case Malformed, ExtraLine, Unfinished:
		return BadOutput
	case Mute, Unflushed:
		return NoOutput
	case Late:
		return Timeout
	}
	if lost.Episode == heat.Distances {
		return diagnoseDistances(lost, probed)
	}
	all := append([]Game{lost}, probed...)
	stray := culprit(lost, ForgetsBounds)
	switch pinned := culprit(lost, UnpinnedAxis); {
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
	case pinned > 0 && (stray == 0 || pinned <= stray):
		return UnpinnedAxis
	case !slices.ContainsFunc(all, missesMiddle):
		return UnevenCut
	case stray > 0:
		return ForgetsBounds
	}
	return TooManyJumps
}

// diagnoseDistances has less to go on: in episode 2 a good bot, too, jumps to
// windows that were ruled out.
func diagnoseDistances(lost Game, probed []Game) Mistake {
	all := append([]Game{lost}, probed...)
	switch {
	case len(probed) > 0 && crawls(all, 1):
		return Linear
	case lost.Ending == JumpedOut:
		return Outside
	case len(probed) > 0 && !slices.ContainsFunc(all, func(g Game) bool { return g.Ending != Won && !bounces(g) }):
		return StalePosition
	}
	return TooManyJumps
}

// A move is a jump of episode 1 with the bounds that the hints had proved.
type move struct {
	heat.Turn
	from   heat.Point
	bounds heat.Box
	pinned heat.Point // 1 for an axis on which a straight hint has told the bomb's place
}

func moves(g Game) []move {
	list := make([]move, len(g.Turns))
	var pinned heat.Point
	for i, search := range g.Searches()[:len(g.Turns)] {
		if step := g.Turns[i].Hint.Step(); step.X == 0 {
			pinned.X = 1
		} else if step.Y == 0 {
			pinned.Y = 1
		}
		list[i] = move{g.Turns[i], search.At, search.Region.Box(), pinned}
	}
	return list
}

// beyond returns how far the jump is outside the bounds on each axis.
func (m move) beyond() (x, y int) {
	return max(m.bounds.Left-m.Jump.X, m.Jump.X-m.bounds.Right, 0), max(m.bounds.Top-m.Jump.Y, m.Jump.Y-m.bounds.Bottom, 0)
}

// unpins reports whether the jump leaves a column or row that its hint has just
// confirmed, and keeps to the bounds along it.
func (m move) unpins() bool {
	x, y := m.beyond()
	return m.Hint.Step().X == 0 && x > 0 && y == 0 || m.Hint.Step().Y == 0 && y > 0 && x == 0
}

// offMiddle returns how far the jump is from the middle of the bounds, in half
// windows, on the axes that are still open.
func (m move) offMiddle() int {
	x, y := 2*m.Jump.X-m.bounds.Left-m.bounds.Right, 2*m.Jump.Y-m.bounds.Top-m.bounds.Bottom
	return distance(heat.Point{X: x * (1 - m.pinned.X), Y: y * (1 - m.pinned.Y)}, heat.Point{})
}

// straysFar reports a jump further outside the bounds than an error of one explains.
func straysFar(g Game) bool {
	return anyMoveWhileOpen(g, func(m move) bool {
		x, y := m.beyond()
		return max(x*(1-m.pinned.X), y*(1-m.pinned.Y)) > 2
	})
}

// missesMiddle reports a jump further from the middle than errors of one explain.
func missesMiddle(g Game) bool {
	return anyMoveWhileOpen(g, func(m move) bool { return m.offMiddle() > 5 })
}

// anyMoveWhileOpen tests the moves up to the first that unpins an axis, after
// which the bot's bounds and the true ones part ways.
func anyMoveWhileOpen(g Game, test func(move) bool) bool {
	for _, m := range moves(g) {
		if m.unpins() || test(m) {
			return !m.unpins()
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
			return m.offMiddle() > 1
		}
		return false
	})
}

// shows reports whether a game is a good example of a mistake.
func shows(g Game, mistake Mistake) bool {
	switch {
	case g.Ending == Won:
		return false
	case !g.outplayed():
		return diagnose(g, nil) == mistake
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
