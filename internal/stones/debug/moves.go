package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
)

// legalMoves returns the moves that the rules allow, and pays for them.
func (s *session) legalMoves(p rules.Position) []rules.Step {
	var cursor rules.Cursor
	steps, _ := s.game.StepsWith(&cursor, p)
	_ = s.spend(stepsPerMeterStep * (cursor.Tried*s.game.Cost + 4*int64(len(steps))))
	return steps
}

// stepsTo returns the legal moves that lead to a spot. If the heaps are all alike,
// their order does not matter.
func (s *session) stepsTo(legal []rules.Step, to spot) []rules.Step {
	var found []rules.Step
	for _, step := range legal {
		if s.isSameSpot(spotOf(s.game.Values(step.To)), to) {
			found = append(found, step)
		}
	}
	return found
}

// isSameSpot compares two spots, in any order of the heaps if those are all alike.
func (s *session) isSameSpot(a, b spot) bool {
	if a != b && s.facts.isSymmetric {
		slices.Sort(a[:len(s.game.Setup.Start)])
		slices.Sort(b[:len(s.game.Setup.Start)])
	}
	return a == b
}

// checkMoves compares the calls of a visit with the legal moves, and returns the
// visits that it leads to.
func (s *session) checkMoves(v *visit) []*visit {
	if v.outcome != goesOn || v.ending != rules.Open {
		return nil
	}
	legal := s.legalMoves(v.position)
	var next []*visit
	var made []spot
	for _, call := range v.calls {
		all := leaves(call.Args)
		to, ok := v.layout.spot(all)
		if !ok {
			return nil
		}
		made = append(made, to)
		steps := s.stepsTo(legal, to)
		isKnown := slices.ContainsFunc(v.extra, func(m move) bool { return m.to == to })
		if len(steps) == 0 && !isKnown && !s.isHarmless(v, to) {
			v.extra = append(v.extra, move{to, call.Site})
		}
		// With memory, two moves to one spot leave it unclear what the program remembers.
		if len(steps) == 1 || len(steps) > 1 && !s.facts.hasMemory {
			p := steps[0].To
			for slot := range v.layout {
				p[slot] = int64(to[slot])
			}
			inner := group{call.Def, v.group.statement, v.layout.context(all)}
			next = append(next, &visit{call: call, group: inner, layout: v.layout, position: p})
		}
	}
	for _, step := range legal {
		to := spotOf(s.game.Values(step.To))
		ending, _ := s.game.Ended(&step.To)
		isMade := slices.ContainsFunc(made, func(other spot) bool { return s.isSameSpot(other, to) })
		if !isMade && ending != rules.Forfeited { // nobody needs to try a move that loses at once
			v.missing = append(v.missing, step)
		}
	}
	if len(v.extra)+len(v.missing) > 0 {
		v.flaw = wrongMoves
	}
	return next
}

// isHarmless reports whether an illegal move only changes nothing or empties a heap
// past zero. Statements seldom spell out these bans, and they seldom matter, unless
// such a move is what a recursion never comes back from.
func (s *session) isHarmless(v *visit, to spot) bool {
	from := spotOf(s.game.Values(v.position))
	isCause := s.isEndless && v.group.context == "" // a search that counts plies lacks a limit instead
	isIdle := from == to || to.isWhole() && slices.Min(to[:]) < 0
	return isIdle && !isCause
}
