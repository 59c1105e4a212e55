package program

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A test is a Python condition, and how tightly it binds.
type test struct {
	text  string
	level int
}

const (
	disjunction = iota
	conjunction
	negation
)

// at returns the test, in parentheses if it binds more loosely than a level.
func (t test) at(level int) string {
	if t.level < level {
		return "(" + t.text + ")"
	}
	return t.text
}

// condition returns c, which has no blunders, for the position p after some plies.
func (w *writer) condition(s *search, c *rules.Condition, p string, ply int) test {
	switch c.Kind {
	case rules.Wins:
		return test{w.wins(c, p, ply), negation}
	case rules.Draw:
		return test{p + " not in length", negation}
	case rules.Over:
		return test{"not moves(" + p + ")", negation}
	case rules.Holds:
		return test{w.operand(c.If.Substitute(w.valuesAt(s, p, ply))), conjunction}
	case rules.Not:
		return test{"not " + w.condition(s, c.Parts[0], p, ply).at(negation), negation}
	case rules.SomeMove, rules.EveryMove:
		next := w.step(ply)
		quantifier := map[rules.Kind]string{rules.SomeMove: "any", rules.EveryMove: "all"}[c.Kind]
		inner := w.condition(s, c.Parts[0], next, ply+1)
		return test{fmt.Sprintf("%s(%s for %s in moves(%s))", quantifier, inner.text, next, p), negation}
	}
	win := winInPlay(c, ply)
	if win != nil && w.Game.Lose == nil {
		return w.condition(s, win, p, ply) // nobody wins a finished game by moving
	}
	if win != nil {
		return test{"not over(" + p + ") and " + w.wins(win, p, ply), conjunction}
	}
	var parts []test
	for _, part := range c.Parts {
		parts = append(parts, w.condition(s, part, p, ply))
	}
	return joinTests(parts, c.Kind)
}

// joinTests joins tests by And or by Or.
func joinTests(tests []test, kind rules.Kind) test {
	if len(tests) == 1 {
		return tests[0]
	}
	level, word := conjunction, " and "
	if kind == rules.Or {
		level, word = disjunction, " or "
	}
	var parts []string
	for _, part := range tests {
		parts = append(parts, part.at(level))
	}
	return test{strings.Join(parts, word), level}
}

// winInPlay returns the win of a condition that says "the game goes on, and the
// player to move wins", as a blunder does, and else nil.
func winInPlay(c *rules.Condition, ply int) *rules.Condition {
	if c.Kind != rules.And || len(c.Parts) != 2 {
		return nil
	}
	goesOn := c.Parts[0].Kind == rules.Not && c.Parts[0].Parts[0].Kind == rules.Over
	win := c.Parts[1]
	if goesOn && win.Kind == rules.Wins && win.Side == rules.Side(ply%2) {
		return win
	}
	return nil
}

// wins returns the call that tests a claim of the kind Wins, for the position p after some plies.
func (w *writer) wins(c *rules.Condition, p string, ply int) string {
	outcome, n, possible := solve.Demand(c, ply)
	name := map[solve.Outcome]string{solve.Win: "win", solve.Loss: "lose"}[outcome]
	if w.isWhole(c) {
		name = map[solve.Outcome]string{solve.Win: "winning", solve.Loss: "losing"}[outcome]
	}
	switch {
	case !possible:
		return "False"
	case n != rules.NoLimit:
		return fmt.Sprintf("%s(%s, %d)", name, p, n)
	case w.plan.whole == byRecursion && outcome == solve.Loss:
		name = "not winning"
	}
	return name + "(" + p + ")"
}

// step returns the name of the position after one more ply.
func (w *writer) step(ply int) string {
	for len(w.steps) <= ply {
		w.steps = append(w.steps, w.fresh("q"))
	}
	return w.steps[ply]
}

// valuesAt returns the variables of the position p, and the fixed unknowns.
func (w *writer) valuesAt(s *search, p string, ply int) map[string]*expr.Expr {
	if ply == 0 {
		return s.atStart
	}
	values := maps.Clone(s.fixed)
	for _, v := range s.game.Setup.Start {
		code := fmt.Sprintf("%s[%d]", p, slices.Index(w.carried, v.Name))
		if len(w.fields()) == 1 {
			code = p
		}
		// The code passes through the renaming under a name that no rule can have.
		values[v.Name] = expr.Var("'" + code)
		w.python["'"+code] = expr.Var(code)
	}
	return values
}
