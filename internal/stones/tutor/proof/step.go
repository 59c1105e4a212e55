package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// How far the steps go.
const (
	maxMoves       = 3 // of the winner, on the last rung that is derived move by move
	leadingMoves   = 2 // the same, where the ladder has to go on beyond maxMoves
	maxLevels      = 10
	maxTransitions = 140
	maxBranches    = 8 // in a table
)

// An argument is the steps that have been made on one board.
type argument struct {
	*survey
	board *Board
	known map[string]*Step // by the key of the goal, as said of a start
	fresh []*Step          // not yet handed to a proof

	gauge  *Gauge // nil if the game has none
	shared *shortcutSteps
}

// step returns the step about a goal, which derive completes if it is new.
func (a *argument) step(kind Kind, goal *rules.Condition, ply int, derive func(*Step)) *Step {
	key := goalKey(rebased(goal, ply))
	if step := a.known[key]; step != nil {
		return step
	}
	step := &Step{Kind: kind, Fact: a.fact(nil, ply, goal)}
	derive(step)
	a.known[key], a.fresh = step, append(a.fresh, step)
	return step
}

// find makes the steps that a condition needs. Only on a closed board may it be
// about a later ply than the start.
func (a *argument) find(c *rules.Condition, ply int) Finding {
	return Finding{Steps: a.stepsTo(c, ply), Fact: a.fact(nil, ply, c)}
}

// stepsTo makes the steps for a condition by its kind, and returns those that a reader
// should be sent to. Plain arithmetic needs none.
func (a *argument) stepsTo(c *rules.Condition, ply int) []*Step {
	switch c.Kind {
	case rules.Wins:
		if outcome, n, possible := solve.Demand(c, ply); possible {
			return a.ladder(solve.Value{Outcome: outcome, Moves: n}, false)
		}
	case rules.Draw:
		return a.ladder(solve.Value{Outcome: solve.Draw, Moves: rules.NoLimit}, false)
	case rules.Not:
		return a.stepsTo(c.Parts[0], ply)
	case rules.SomeMove, rules.EveryMove:
		return []*Step{a.moveStep(c, ply)}
	case rules.And, rules.Or:
		return a.join(c, ply)
	}
	return nil
}

// join makes the steps for an "and" or an "or". The pair "wins by n and not by n - 1" is
// one rung of the ladder, and needs no step that joins its halves.
func (a *argument) join(c *rules.Condition, ply int) []*Step {
	parts := c.Parts
	if c.Kind == rules.And {
		parts = needed(c, true)
		if slices.ContainsFunc(parts, func(part *rules.Condition) bool { return part.Kind == rules.Over }) {
			return nil // no open position is like that
		}
		if win, sooner := exactWin(parts); win >= 0 && len(parts) > 2 {
			parts[win] = rules.Join(rules.And, parts[win], parts[sooner])
			parts = slices.Delete(parts, sooner, sooner+1)
		} else if win >= 0 {
			if outcome, n, possible := solve.Demand(parts[win], ply); possible {
				return a.ladder(solve.Value{Outcome: outcome, Moves: n}, true)
			}
		}
	}
	if len(parts) == 1 {
		return a.stepsTo(parts[0], ply)
	}
	return []*Step{a.step(Join, c, ply, func(step *Step) {
		for _, part := range parts {
			step.Parts = append(step.Parts, a.find(part, ply))
		}
	})}
}

// losesUnmoved reports whether an open position can be lost in 0 of the winner's moves.
func (a *argument) losesUnmoved() bool {
	return a.game.Lose != nil && a.game.Setup.Counting == rules.Own
}

// rungs returns the values that an open position can have, in the order in which
// they are found, up to v.
func (a *argument) rungs(v solve.Value) []solve.Value {
	var all []solve.Value
	if a.losesUnmoved() {
		all = append(all, solve.Value{Outcome: solve.Loss})
	}
	for n := int64(1); n <= v.Moves; n++ {
		all = append(all, solve.Value{Outcome: solve.Win, Moves: n}, solve.Value{Outcome: solve.Loss, Moves: n})
	}
	return all[:slices.Index(all, v)+1]
}

// ladder climbs to the value v. It returns the steps that find it, and unless
// exact is set, those that find the same outcome in fewer moves.
func (a *argument) ladder(v solve.Value, exact bool) (steps []*Step) {
	if v.Moves == rules.NoLimit || v.Moves > maxMoves {
		return []*Step{a.onward(v, exact)}
	}
	for _, rung := range a.rungs(v) {
		// Off a closed board a rung builds on no other; it only leaves out quicker wins.
		leftOut := rung.Outcome == solve.Win && (v.Outcome == solve.Win || rung.Moves == 1)
		wanted := rung == v || rung.Outcome == v.Outcome && !exact
		if !a.board.Closed && !leftOut && !wanted {
			continue
		}
		step := a.rung(rung)
		if wanted {
			steps = append(steps, step)
		}
	}
	return steps
}

// rung makes the step that finds the starts of value v. A win needs some move to a loss
// one move shorter; a loss needs every move to give a win that is at most as long.
func (a *argument) rung(v solve.Value) *Step {
	kind, target := Every, within(v)
	if v.Outcome == solve.Win {
		kind, target = Some, exactly(v)
	}
	return a.step(kind, within(v), 0, func(step *Step) {
		step.Rung = v
		step.New = a.fact(nil, 0, exactly(v))
		step.Quicker = a.fact(nil, 0, quicker(v))
		if kind == Every && a.board.Closed {
			step.Won = a.find(within(winIn(v.Moves)), 0)
		} else if kind == Every {
			step.Won = a.find(within(winIn(min(v.Moves, 1))), 0)
		}
		a.byMoves(step, target)
	})
}

// onward climbs the first rungs, and then lists the values up to v.
func (a *argument) onward(v solve.Value, exact bool) *Step {
	goal := within(v)
	switch {
	case v.Moves == rules.NoLimit:
		goal = within(solve.Value{Outcome: solve.Win, Moves: rules.NoLimit})
	case exact:
		goal = exactly(v)
	}
	return a.step(Onward, goal, 0, func(step *Step) {
		climbed := solve.Value{Outcome: solve.Loss, Moves: leadingMoves}
		if !a.board.Closed {
			climbed.Moves = 1
		}
		a.ladder(climbed, false)
		var values []solve.Value
		switch {
		case v.Moves == rules.NoLimit:
			step.Ledger = a.ledger()
			for _, outcome := range []solve.Outcome{solve.Loss, solve.Draw, solve.Win} {
				values = append(values, solve.Value{Outcome: outcome, Moves: rules.NoLimit})
			}
		case 2*(v.Moves-climbed.Moves) <= maxLevels:
			values = a.rungs(v)[len(a.rungs(climbed)):]
		}
		for _, value := range values {
			step.Levels = append(step.Levels, Level{value, a.fact(nil, 0, exactly(value))})
		}
	})
}

// moveStep makes the step for "some move" or "every move" of a question's own condition.
func (a *argument) moveStep(c *rules.Condition, ply int) *Step {
	kind := Some
	if c.Kind == rules.EveryMove {
		kind = Every
	}
	return a.step(kind, c, ply, func(step *Step) { a.byMoves(step, c.Parts[0]) })
}
