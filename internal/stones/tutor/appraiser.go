// Package tutor holds what all the teaching of exam games shares: the value of a
// position in a game of any size, the reading of a start that a person has typed,
// and the messages for the solver's limits.
//
// The packages below it have one job each. Package proof finds the argument of a
// worked solution and explain words it; picture draws trees and maps; play follows
// a game; check finds a student's mistake; program writes the candidate's Python.
package tutor

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// An Appraiser gives a value to the positions of any game, for pictures and play.
// It solves the game to the end if it can. In a game that is endless or too
// large it looks a few moves ahead instead: a win or a loss that it reports is
// still exact, and the rest is Unknown.
type Appraiser struct {
	solver  *solve.Solver
	horizon int64 // the winner's moves that it looks ahead
	limited bool  // it has given up solving to the end
}

// NewAppraiser returns an appraiser of the solver's game.
func NewAppraiser(solver *solve.Solver) *Appraiser {
	return &Appraiser{solver: solver, horizon: affordableHorizon(solver.Game())}
}

// NewLookAhead returns an appraiser that sees only wins in at most n moves.
func NewLookAhead(solver *solve.Solver, n int64) *Appraiser {
	return &Appraiser{solver: solver, horizon: n, limited: true}
}

// affordableHorizon goes as far as the task's questions do, and further while a
// search, which tries about moves^horizon lines, stays short.
func affordableHorizon(g *rules.Game) int64 {
	const affordableLines, farthest = 1500, 6
	horizon, moves := int64(2), int64(len(g.Transitions))
	for lines := moves * moves * moves; !g.HasLoops && lines <= affordableLines && horizon < farthest; lines *= moves {
		horizon++
	}
	for _, q := range g.Task.Questions {
		q.Where.Walk(func(c *rules.Condition) { horizon = max(horizon, min(c.By, farthest)) })
	}
	return horizon
}

// Horizon returns how many moves ahead it looks, or 0 while it sees to the end.
func (a *Appraiser) Horizon() int64 {
	if a.limited {
		return a.horizon
	}
	return 0
}

// Value returns the value of p for the player to move.
func (a *Appraiser) Value(p rules.Position) (solve.Value, error) {
	if !a.limited {
		// Most positions that people ask about are near the end, and need no more.
		if v, err := a.solver.Within(p, min(a.horizon, 3)); err == nil && v.Outcome != solve.Unknown {
			return v, nil
		}
		v, err := a.solver.Value(p)
		if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
			return v, err
		}
		a.limited = true
	}
	return a.solver.Within(p, a.horizon)
}

// WinningStep returns the quickest way to win from p, whose value v is a Win.
func (a *Appraiser) WinningStep(p rules.Position, v solve.Value) (rules.Step, error) {
	return a.solver.WinningStep(p, v, func(to rules.Position) (solve.Value, error) {
		// A short look is cheap, but a long one is dearer than solving the game.
		after, err := a.solver.Within(to, min(v.Moves-1, 2))
		if after.Outcome == solve.Unknown && err == nil && v.Moves > 3 {
			return a.Value(to)
		}
		return after, err
	})
}

// Outlook is Verdict for a value that an appraiser gave.
func (a *Appraiser) Outlook(w wording.Words, v solve.Value, mover rules.Side) string {
	if v.Outcome == solve.Unknown {
		return w.T("no forced win within %s", "за %s никто не выигрывает наверняка", w.Moves(a.horizon))
	}
	return w.Verdict(v, mover)
}

// Solver returns the solver that the appraiser asks.
func (a *Appraiser) Solver() *solve.Solver { return a.solver }

// GroupByTarget lists moves as people do, heap by heap, and joins those that
// lead to the same position.
func GroupByTarget(steps []rules.Step) [][]rules.Step {
	slices.SortStableFunc(steps, func(a, b rules.Step) int { return cmp.Compare(uint(a.Heap), uint(b.Heap)) })
	var groups [][]rules.Step
	index := map[rules.Position]int{}
	for _, step := range steps {
		i, seen := index[step.To]
		if !seen {
			i = len(groups)
			index[step.To] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], step)
	}
	return groups
}
