package classroom

import (
	"maps"
	"math"
	"slices"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Users keep seeds, so what this file draws, and in which order, must never change.

// A reach says how far the numbers of a variant may lie from the model's.
type reach struct {
	goal    int64 // the greatest goal, in halves of the model's
	step    int64 // how much a small amount or heap may change
	factors bool  // whether a factor or divisor may change, by 1

	// heapsFollow moves the fixed heaps along with the goal. Some games have proper
	// answers only while a heap stays a move or two from the goal.
	heapsFollow bool
}

// A variation gives a model new numbers. It tells them apart by their roles: the
// amounts and factors of the moves, the heaps at the start, and the goal, which
// is the first bound of the ending. Equal numbers of one role stay equal, other
// bounds follow the goal, and all else is kept.
type variation struct {
	random *dice.Stream
	reach  reach

	oldGoal, goal  int64 // 0 if the ending has no bound
	amounts, heaps map[int64]int64
	factors        map[int64]int64
	digit          map[int64]int64 // that a heap ends in
}

// largestVaried bounds the numbers that are changed, so that nothing overflows.
const largestVaried = 100_000_000

// vary returns the model with other numbers, or nil if those drawn do not keep
// the order of its amounts and factors.
func vary(model *rules.Task, random *dice.Stream, reach reach) *rules.Task {
	v := &variation{random: random, reach: reach,
		amounts: map[int64]int64{}, heaps: map[int64]int64{}, factors: map[int64]int64{}, digit: map[int64]int64{}}
	v.drawGoal(model)
	task := *model
	task.Moves = slices.Clone(model.Moves)
	for i, m := range task.Moves {
		task.Moves[i] = v.move(m)
	}
	if !keepsOrder(v.amounts) || !keepsOrder(v.factors) {
		return nil
	}
	task.End = v.conditions(model.End)
	task.Lose = v.conditions(model.Lose)
	task.Keep = v.conditions(model.Keep)
	task.Setup = v.setup(model.Setup)
	task.Questions = slices.Clone(model.Questions)
	for i, q := range task.Questions {
		task.Questions[i].Setup = v.setup(q.Setup)
	}
	return &task
}

func (v *variation) between(lo, hi int64) int64 { return int64(v.random.Between(int(lo), int(hi))) }

// drawGoal finds the first bound of the ending, and draws its new value.
func (v *variation) drawGoal(model *rules.Task) {
	squared := false
	for _, end := range model.End {
		end.If.Walk(func(e *expr.Expr) {
			if n, ok := bound(e); ok && v.oldGoal == 0 && n > 2 {
				v.oldGoal = n
				squared = len(model.Heaps()) == 0 && isSquare(n)
			}
		})
	}
	switch goal := v.oldGoal; {
	case squared: // a distance stays whole
		goal = int64(math.Sqrt(float64(goal)))
		goal = v.between(goal-goal/4, goal*v.reach.goal/2+4)
		v.goal = goal * goal
	case goal > 0:
		v.goal = v.between(goal-goal/4, goal*v.reach.goal/2+10)
	}
}

func isSquare(n int64) bool {
	root := int64(math.Sqrt(float64(n)))
	return root*root == n
}

// bound returns the number with which e compares a quantity that is not a remainder.
func bound(e *expr.Expr) (int64, bool) {
	if e.Op.IsComparison() {
		for i, side := range e.Args {
			if side.Op == expr.Number && e.Args[1-i].Op != expr.Mod && side.Value <= largestVaried {
				return side.Value, true
			}
		}
	}
	return 0, false
}

// follow returns a bound that keeps its place relative to the goal.
func (v *variation) follow(n int64) int64 {
	switch {
	case v.goal == 0 || n <= 2 || n > largestVaried:
		return n
	case max(n-v.oldGoal, v.oldGoal-n) <= 2:
		return n + v.goal - v.oldGoal
	}
	return (n*v.goal + v.oldGoal/2) / v.oldGoal
}

// isVaried reports whether an expression is a number that may be changed.
func isVaried(e *expr.Expr) bool { return e != nil && e.Op == expr.Number && e.Value <= largestVaried }

// redraw returns the new value of a number in a role, drawing it at most spread away.
func (v *variation) redraw(role map[int64]int64, e *expr.Expr, least, spread int64) *expr.Expr {
	if !isVaried(e) || e.Value < least {
		return e
	}
	if _, drawn := role[e.Value]; !drawn {
		role[e.Value] = v.between(max(least, e.Value-spread), e.Value+spread)
	}
	return expr.Num(role[e.Value])
}

func (v *variation) amount(e *expr.Expr) *expr.Expr {
	return v.redraw(v.amounts, e, 1, max(v.reach.step, e.Value/3))
}

func (v *variation) heap(e *expr.Expr) *expr.Expr {
	if e == nil {
		return nil
	}
	if v.reach.heapsFollow && isVaried(e) {
		return v.redraw(v.heaps, expr.Num(v.followedHeap(e.Value)), 1, v.reach.step)
	}
	return v.redraw(v.heaps, e, 1, max(2*v.reach.step, e.Value/3))
}

// followedHeap returns a heap that is as far from the new goal as from the old, or,
// if it is nearer to zero than to the goal, the same share of it.
func (v *variation) followedHeap(n int64) int64 {
	if 2*n < v.oldGoal {
		return max(v.follow(n), 1)
	}
	return max(n+v.goal-v.oldGoal, 1)
}

// keepsOrder reports whether the new numbers of a role differ and rise as the old ones do.
func keepsOrder(role map[int64]int64) bool {
	last := int64(0)
	for _, old := range slices.Sorted(maps.Keys(role)) {
		if role[old] <= last {
			return false
		}
		last = role[old]
	}
	return true
}

// move varies a move's amount or factor, and the bounds in its guard.
func (v *variation) move(m rules.Move) rules.Move {
	switch {
	case m.IsRange():
		to := v.redraw(v.amounts, m.For.To, m.For.From.Value+1, v.reach.step)
		m.For = &rules.Loop{Name: m.For.Name, From: m.For.From, To: to}
	case m.Change == rules.Add || m.Change == rules.Subtract:
		m.By = v.amount(m.By)
	case m.Change == rules.Become:
		m.By = v.offset(m.By)
	case m.Change == rules.NoChange:
	case v.reach.factors && m.If == nil:
		m.By = v.redraw(v.factors, m.By, 2, 1)
	case m.By.Op == expr.Number:
		v.factors[m.By.Value] = m.By.Value
	}
	m.Sets = slices.Clone(m.Sets)
	for i, set := range m.Sets {
		m.Sets[i].Value = v.offset(set.Value)
	}
	if m.For == nil {
		m.If = v.condition(m.If)
	}
	return m
}

// offset varies the number that a formula ends by adding or subtracting.
func (v *variation) offset(e *expr.Expr) *expr.Expr {
	if e.Op != expr.Add && e.Op != expr.Sub {
		return e
	}
	return expr.Apply(e.Op, e.Args[0], v.amount(e.Args[1]))
}

func (v *variation) conditions(old []rules.Rule) []rules.Rule {
	varied := slices.Clone(old)
	for i, rule := range old {
		varied[i].If = v.condition(rule.If)
	}
	return varied
}

// condition lets the bounds of a condition follow the goal, and draws any last digit anew.
func (v *variation) condition(e *expr.Expr) *expr.Expr {
	if e == nil || len(e.Args) == 0 {
		return e
	}
	args := slices.Clone(e.Args)
	_, bounded := bound(e)
	for i, arg := range args {
		switch {
		case bounded && arg.Op == expr.Number:
			args[i] = expr.Num(v.follow(arg.Value))
		case e.Op.IsComparison() && arg.Op == expr.Number && isLastDigit(args[0]):
			if _, drawn := v.digit[arg.Value]; !drawn {
				v.digit[arg.Value] = v.between(0, 9)
			}
			args[i] = expr.Num(v.digit[arg.Value])
		default:
			args[i] = v.condition(arg)
		}
	}
	return expr.Apply(e.Op, args...)
}

func isLastDigit(e *expr.Expr) bool { return e.Op == expr.Mod && e.Args[1].Value == 10 }

// setup varies the fixed heaps and the ranges of the unknowns.
func (v *variation) setup(s rules.Setup) rules.Setup {
	s.Start = slices.Clone(s.Start)
	s.Unknowns = slices.Clone(s.Unknowns)
	s.Given = v.conditions(s.Given)
	for i, variable := range s.Start {
		s.Start[i].Value = v.heap(variable.Value)
	}
	for i, u := range s.Unknowns {
		switch {
		case u.Lo == u.Hi:
			u.Lo = v.heap(expr.Num(u.Lo)).Value
			u.Hi = u.Lo
		case v.goal == 0 && u.Hi <= largestVaried && u.Lo >= 0: // with no goal, the range sets the size
			span := u.Hi - u.Lo
			u.Hi = u.Lo + v.between(span-span/4, span*v.reach.goal/2)
		default:
			u.Lo, u.Hi = v.follow(u.Lo), v.follow(u.Hi)
		}
		s.Unknowns[i] = u
	}
	return s
}
