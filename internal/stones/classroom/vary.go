package classroom

import (
	"maps"
	"math"
	"slices"
	"sort"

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
	task.End, task.Lose, task.Keep = v.conditions(model.End), v.conditions(model.Lose), v.conditions(model.Keep)
	task.Setup = v.setup(model.Setup)
	task.Questions = slices.Clone(model.Questions)
	for i, q := range task.Questions {
		task.Questions[i].Setup = v.setup(q.Setup)
	}
	return &task
}

func (v *variation) between(lo, hi int64) int64 { return int64(v.random.Between(int(lo), int(hi))) }

func (v *variation) drawGoal(model *rules.Task) {
	squared := false
	for _, end := range model.End {
		end.If.Walk(func(e *expr.Expr) {
			if n, ok := bound(e); ok && v.oldGoal == 0 && n > 2 {
				v.oldGoal, squared = n, len(model.Heaps()) == 0 && isSquare(n)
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

// redraw returns the new value of a number in a role, drawing it at most spread away.
func (v *variation) redraw(role map[int64]int64, e *expr.Expr, least, spread int64) *expr.Expr {
	if e == nil || e.Op != expr.Number || e.Value < least || e.Value > largestVaried {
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
	if v.reach.heapsFollow && e.Op == expr.Number && e.Value <= largestVaried {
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

func (v *variation) move(m rules.Move) rules.Move {
	switch {
	case m.IsRange():
		m.For = &rules.Loop{Name: m.For.Name, From: m.For.From, To: v.redraw(v.amounts, m.For.To, m.For.From.Value+1, v.reach.step)}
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
		case e.Op.IsComparison() && arg.Op == expr.Number && args[0].Op == expr.Mod && args[0].Args[1].Value == 10:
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

func (v *variation) setup(s rules.Setup) rules.Setup {
	s.Start, s.Unknowns, s.Given = slices.Clone(s.Start), slices.Clone(s.Unknowns), v.conditions(s.Given)
	for i, variable := range s.Start {
		s.Start[i].Value = v.heap(variable.Value)
	}
	for i, u := range s.Unknowns {
		if u.Lo == u.Hi {
			u.Lo = v.heap(expr.Num(u.Lo)).Value
			u.Hi = u.Lo
		} else if span := u.Hi - u.Lo; v.goal == 0 && u.Hi <= largestVaried && u.Lo >= 0 { // with no goal, the range sets the size
			u.Hi = u.Lo + v.between(span-span/4, span*v.reach.goal/2)
		} else {
			u.Lo, u.Hi = v.follow(u.Lo), v.follow(u.Hi)
		}
		s.Unknowns[i] = u
	}
	return s
}

// An edge is an end of a range that the ending sets: past it, the game is over
// before it starts. Variants get the same edges, worked out anew.
type edge struct {
	question int  // whose game it is found in
	own      bool // the range is that question's, not the task's
	unknown  int  // the index in that setup
	upper    bool
	short    bool // the model's range stops well before it, so a variant's may too
}

// edgesOf finds the edges of a task's ranges.
func edgesOf(task *rules.Task) []edge {
	var edges []edge
	for i := range task.Questions {
		q := &task.Questions[i]
		for _, own := range []bool{false, true} {
			for j, u := range *(edge{question: i, own: own}).unknowns(task) {
				overridden := !own && slices.Contains(q.UnknownNames(), u.Name)
				known := !own && slices.ContainsFunc(edges, func(e edge) bool { return !e.own && e.unknown == j })
				if u.Lo == u.Hi || overridden || known || !slices.Contains(task.SetupOf(q).UnknownNames(), u.Name) {
					continue
				}
				over := overAt(task.Game(q), u.Name)
				if far := 10 * u.Hi; u.Hi <= largestVaried && !over(u.Lo) && over(far) && over(far+1) && over(far+2) {
					edges = append(edges, edge{i, own, j, true, !over(u.Hi + 2)})
				} else if u.Lo > 1 && u.Lo <= largestVaried && !over(2*u.Lo) && over(u.Lo-1) && over(u.Lo/2) && over(1) {
					edges = append(edges, edge{i, own, j, false, false})
				}
			}
		}
	}
	return edges
}

func (e edge) unknowns(task *rules.Task) *[]rules.Unknown {
	if e.own {
		return &task.Questions[e.question].Unknowns
	}
	return &task.Unknowns
}

// overAt returns whether the game has ended at the start for a value of an
// unknown, with the others at their least.
func overAt(game *rules.Game, name string) func(int64) bool {
	values := make([]int64, len(game.Setup.Unknowns))
	for i, u := range game.Setup.Unknowns {
		values[i] = u.Lo
	}
	index := slices.Index(game.Setup.UnknownNames(), name)
	return func(value int64) bool {
		values[index] = value
		p, err := game.Place(values...)
		if err != nil {
			return true
		}
		ending, err := game.Ended(&p)
		return ending != rules.Open || err != nil
	}
}

// fit moves the edge of a variant's range to the last start that is not over.
func (e edge) fit(task *rules.Task) {
	u := &(*e.unknowns(task))[e.unknown]
	over := overAt(task.Game(&task.Questions[e.question]), u.Name)
	const farthest = 10 * largestVaried
	if e.upper {
		last := u.Lo + int64(sort.Search(farthest, func(n int) bool { return over(u.Lo + int64(n)) })) - 1
		if !e.short || last < u.Hi {
			u.Hi = last
		}
	} else {
		u.Lo = 1 + int64(sort.Search(farthest, func(n int) bool { return !over(1 + int64(n)) }))
	}
}
