package proof

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A way is how the starts of a question are taken; see Board.
type way struct{ window, closed bool }

// argument returns the argument about a game's starts, or nil if they cannot be
// taken in the given way.
func (p *Prover) argument(solver *solve.Solver, around [][]int64, how way) *argument {
	g := solver.Game()
	setup := g.Setup
	if how.window {
		setup = narrowed(g, around)
		if setupKey(setup) == setupKey(g.Setup) {
			return nil
		}
	}
	setups := []rules.Setup{setup}
	if how.closed {
		setups = widened(g, setup)
	}
	for _, setup := range setups {
		key := fmt.Sprint(setupKey(setup), how)
		a, tried := p.arguments[key]
		if !tried {
			whole := solver
			if setupKey(setup) != setupKey(g.Setup) {
				whole = solve.New(p.boardMeter(), withSetup(g, setup))
			}
			a = p.newArgument(whole, how)
			p.arguments[key] = a
		}
		if a != nil {
			return a
		}
	}
	return nil
}

// newArgument begins an argument about the starts of a solver's game. It returns nil if
// they are too many to list, or were to be closed and are not.
func (p *Prover) newArgument(whole *solve.Solver, how way) *argument {
	s := p.survey(whole)
	board := &Board{Game: s.game, Starts: s.starts(), Closed: how.closed, Window: how.window}
	if how.closed && !s.isClosed() || s.err != nil {
		p.failure = cmp.Or(s.err, p.failure)
		return nil
	}
	a := &argument{survey: s, board: board, known: map[string]*Step{}, gauge: GaugeOf(s.game), shared: &p.shortcut}
	if how.closed {
		p.inheritRungs(a)
	}
	return a
}

// inheritRungs lets a closed board cite the rungs of an earlier one that holds all
// its starts, so that they are not derived twice.
func (p *Prover) inheritRungs(a *argument) {
	for _, key := range slices.Sorted(maps.Keys(p.arguments)) {
		earlier := p.arguments[key]
		if earlier == nil || !earlier.board.Closed || earlier.game.Setup.Counting != a.game.Setup.Counting {
			continue
		}
		sameGame := len(earlier.game.Setup.Unknowns) == 1 && len(a.game.Setup.Unknowns) == 1
		if !sameGame || !a.board.Starts.Minus(earlier.board.Starts).IsEmpty() {
			continue
		}
		for goal, step := range earlier.known {
			if step.OnLadder() {
				a.known[goal] = step
			}
		}
	}
}

// isClosed reports whether no move leads to an open position outside the range.
func (s *survey) isClosed() bool {
	g := s.game
	u := g.Setup.Unknowns[solve.OpenUnknowns(g)[0]]
	heap := expr.Var(g.Names[0])
	outside := expr.Apply(expr.Less, heap, expr.Num(u.Lo))
	if u.Hi != expr.Infinity {
		outside = expr.Apply(expr.Or, outside, expr.Apply(expr.Greater, heap, expr.Num(u.Hi)))
	}
	return s.open(nil, rules.Join(rules.SomeMove, rules.Join(rules.And, holds(outside), not(over())))).IsEmpty()
}

// widened returns the setups that may be closed, the narrowest first: none,
// unless the position is just the one open unknown.
func widened(g *rules.Game, setup rules.Setup) (all []rules.Setup) {
	open := solve.OpenUnknowns(g)
	u := setup.Unknowns[open[0]]
	if len(open) != 1 || len(setup.Start) != 1 || setup.Start[0].Value.String() != u.Name {
		return nil
	}
	for _, name := range g.Names[1 : len(g.Names)-1] { // the last slot is for loops
		if name == u.Name || !slices.Contains(setup.UnknownNames(), name) {
			return nil
		}
	}
	setup.Given = nil
	for _, hi := range []int64{u.Hi, expr.Infinity} {
		for _, lo := range []int64{u.Lo, min(u.Lo, 1), min(u.Lo, 0)} {
			setup.Unknowns = slices.Clone(setup.Unknowns)
			setup.Unknowns[open[0]].Lo, setup.Unknowns[open[0]].Hi = lo, hi
			all = append(all, setup)
		}
	}
	return all
}

// narrowed returns a game's setup with short ranges that hold the first of the
// starts, and the others if they are near. The ends are round, so that the
// questions of a task tend to share them.
func narrowed(g *rules.Game, around [][]int64) rules.Setup {
	const round, longest = 100, 500
	setup := g.Setup
	setup.Unknowns = slices.Clone(setup.Unknowns)
	for i, index := range solve.OpenUnknowns(g) {
		u := &setup.Unknowns[index]
		lo, hi := u.Lo, u.Lo
		for j, start := range around {
			if j == 0 && expr.Between(lo, start[i]).Size() > longest {
				lo, hi = start[i]-round, start[i]
			} else if expr.Between(lo, start[i]).Size() <= longest {
				hi = max(hi, start[i])
			}
		}
		u.Lo = lo
		if hi < expr.Infinity-2*round {
			u.Hi = min(u.Hi, (hi+round/4)/round*round+round)
		}
	}
	return setup
}

// setupKey is equal for setups that have the same starts and count moves alike.
func setupKey(setup rules.Setup) string {
	key := fmt.Sprint(setup.Counting, rules.Conditions(setup.Given))
	for _, v := range setup.Start {
		key += fmt.Sprint(" ", v.Value)
	}
	for _, u := range setup.Unknowns {
		key += fmt.Sprint(" ", u.Name, u.Range())
	}
	return key
}

// withSetup returns the same game with other starts.
func withSetup(g *rules.Game, setup rules.Setup) *rules.Game {
	task, keepsUnknowns := *g.Task, &rules.Question{}
	task.Setup = setup
	for _, u := range setup.Unknowns {
		keepsUnknowns.Targets = append(keepsUnknowns.Targets, expr.Var(u.Name))
	}
	return task.Game(keepsUnknowns)
}
