package solve

import (
	"maps"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// naive reads a task as the reference page does. It shares nothing with the
// solver or with rules.Game but the evaluation of an expression.
type naive struct {
	task   *rules.Task
	setup  rules.Setup
	proved map[naiveClaim]bool
	moves  map[state][]state
}

type state struct {
	values   [3]int64
	unknowns [2]int64
	mover    rules.Side
	last     [2]played // by each side
	spent    [2]uint8  // by each side: a bit for each line
}

type played struct{ line, amount int64 }

type naiveClaim struct {
	state
	side rules.Side
	n    int64
}

func newNaive(task *rules.Task, q *rules.Question) *naive {
	return &naive{task, task.SetupOf(q), map[naiveClaim]bool{}, map[state][]state{}}
}

func evaluate(e *expr.Expr, env map[string]int64) int64 {
	names := slices.Collect(maps.Keys(env))
	var values []int64
	for _, name := range names {
		values = append(values, env[name])
	}
	value, err := e.Compile(names)(values)
	if err != nil {
		panic(err)
	}
	return value
}

func (n *naive) env(s state, player rules.Side) map[string]int64 {
	env := map[string]int64{"player": int64(player) + 1}
	for i, v := range n.setup.Start {
		env[v.Name] = s.values[i]
	}
	for i, u := range n.setup.Unknowns {
		env[u.Name] = s.unknowns[i]
	}
	return env
}

func (n *naive) any(all []rules.Rule, s state) bool {
	return slices.ContainsFunc(all, func(r rules.Rule) bool { return evaluate(r.If, n.env(s, s.mover.Other())) != 0 })
}

func (n *naive) start(unknowns []int64) (s state, considered bool) {
	copy(s.unknowns[:], unknowns)
	for i, v := range n.setup.Start {
		s.values[i] = evaluate(v.Value, n.env(s, 0))
	}
	return s, len(n.next(s)) > 0
}

func (n *naive) next(s state) []state {
	all, known := n.moves[s]
	if known {
		return all
	}
	for line, m := range n.task.Moves {
		for heap, v := range n.setup.Start {
			values := s.values[:len(n.setup.Start)]
			chosen := map[string]bool{"": true, v.Name: true, "larger": values[heap] == slices.Max(values), "smaller": values[heap] == slices.Min(values)}[m.On]
			if n.any(n.task.End, s) || !chosen {
				continue
			}
			env := n.env(s, s.mover)
			env["x"], env["other"] = values[heap], s.values[0]+s.values[1]+s.values[2]-values[heap]
			from, to := int64(0), int64(0)
			if m.For != nil {
				from, to = evaluate(m.For.From, env), evaluate(m.For.To, env)
			}
			for amount := from; amount <= to; amount++ {
				if after, legal := n.play(s, line, heap, amount, env); legal {
					all = append(all, after)
				}
			}
		}
	}
	n.moves[s] = all
	return all
}

func (n *naive) play(s state, line, heap int, amount int64, env map[string]int64) (state, bool) {
	m, after, me, opponent := n.task.Moves[line], s, s.mover, s.mover.Other()
	if m.For != nil {
		env[m.For.Name] = amount
	}
	if m.Change != rules.NoChange {
		after.values[heap] = evaluate(m.Result(), env)
		env["new"] = after.values[heap]
	}
	for _, set := range m.Sets {
		after.values[set.Name[0]-'a'] = evaluate(set.Value, env)
	}
	legal := (m.If == nil || evaluate(m.If, env) != 0) && (n.task.AllowNegative || slices.Min(after.values[:]) >= 0) && (m.Pass || after.values != s.values)
	after.mover = opponent
	for _, rule := range n.task.NoRepeat {
		after.last[me] = played{int64(line + 1), amount}
		legal = legal && after.last[me] != s.last[map[bool]rules.Side{true: me, false: opponent}[rule.Own]]
	}
	if bit := uint8(1) << line; m.Once != rules.Always {
		after.spent[me] |= bit
		legal = legal && s.spent[me]&bit == 0 && (m.Once == rules.OnceEach || s.spent[opponent]&bit == 0)
	}
	for _, keep := range n.task.Keep {
		legal = legal && n.any([]rules.Rule{keep}, after)
	}
	return after, legal
}

// wins reports whether side can force a win with at most so many more moves.
func (n *naive) wins(s state, side rules.Side, moves int64) bool {
	claim := naiveClaim{s, side, moves}
	result, known := n.proved[claim]
	if known {
		return result
	}
	switch next := n.next(s); {
	case moves < 0:
	case n.any(n.task.End, s) && n.any(n.task.Lose, s):
		result = s.mover == side && (moves >= 1 || n.setup.Counting == rules.Own)
	case len(next) == 0 && !n.any(n.task.End, s) && n.task.StuckDraws:
	case s.mover == side:
		result = slices.ContainsFunc(next, func(after state) bool { return n.wins(after, side, moves-1) })
	default:
		result = !slices.ContainsFunc(next, func(after state) bool { return !n.wins(after, side, moves) })
	}
	n.proved[claim] = result
	return result
}

// forEver is more moves than any forced win in the test games takes.
const forEver = 70

func (n *naive) value(s state) Value {
	for moves := range int64(forEver) {
		if n.wins(s, s.mover, moves) {
			return Value{Win, moves}
		} else if n.wins(s, s.mover.Other(), moves) {
			return Value{Loss, moves}
		}
	}
	return Value{Outcome: Draw}
}

// holds tests a condition after each side has made so many moves.
func (n *naive) holds(c *rules.Condition, s state, made [2]int64) bool {
	some := func(s state, made [2]int64, test func(state, [2]int64) bool) bool {
		made[s.mover]++
		return slices.ContainsFunc(n.next(s), func(after state) bool { return test(after, made) })
	}
	part := func(s state, made [2]int64) bool { return n.holds(c.Parts[0], s, made) }
	switch c.Kind {
	case rules.Wins:
		wins := func(s state, made [2]int64) bool {
			if c.By == rules.NoLimit {
				return n.wins(s, c.Side, forEver)
			}
			return n.wins(s, c.Side, c.By-made[c.Side])
		}
		blunder := func(s state, made [2]int64) bool {
			return some(s, made, func(s state, made [2]int64) bool { return len(n.next(s)) > 0 && wins(s, made) })
		}
		switch {
		case !c.Blunder:
			return wins(s, made)
		case c.Side == rules.Second:
			return blunder(s, made)
		}
		return some(s, made, blunder)
	case rules.Draw:
		return n.value(s).Outcome == Draw
	case rules.Over:
		return len(n.next(s)) == 0
	case rules.Holds:
		return evaluate(c.If, n.env(s, 0)) != 0
	case rules.Not:
		return !part(s, made)
	case rules.And:
		return !slices.ContainsFunc(c.Parts, func(part *rules.Condition) bool { return !n.holds(part, s, made) })
	case rules.Or:
		return slices.ContainsFunc(c.Parts, func(part *rules.Condition) bool { return n.holds(part, s, made) })
	case rules.SomeMove:
		return some(s, made, part)
	}
	return !some(s, made, func(s state, made [2]int64) bool { return !part(s, made) })
}

// starts returns every choice of the unknowns, with none above most.
func (n *naive) starts(most int64) [][]int64 {
	all := [][]int64{nil}
	for _, u := range n.setup.Unknowns {
		var longer [][]int64
		for _, values := range all {
			for value := u.Lo; value <= min(u.Hi, most); value++ {
				longer = append(longer, append(slices.Clip(values), value))
			}
		}
		all = longer
	}
	return all
}

func (n *naive) fits(c *rules.Condition, most int64) (fit [][]int64) {
	for _, unknowns := range n.starts(most) {
		if s, considered := n.start(unknowns); considered && n.holds(c, s, [2]int64{}) {
			fit = append(fit, unknowns)
		}
	}
	return fit
}
