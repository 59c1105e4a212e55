package proof

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A survey finds facts about the starts of one game. After its first error all
// sets are empty.
type survey struct {
	game  *rules.Game
	meter *meter.Meter  // for each shallow fact
	whole *solve.Solver // for the deep ones
	err   error

	lines map[string]*line
	sets  map[string]solve.Set
}

// A line is the positions that one path leads to, as expressions over the unknowns.
type line struct {
	at      map[string]*expr.Expr // by the name of the slot
	legal   *expr.Expr            // the last move of the path is legal
	reached *expr.Expr            // the whole path can be played
	solver  *solve.Solver         // of the game that starts there
}

// longestFormula is the most parts of a formula that is shown.
const longestFormula = 28

func newSurvey(m *meter.Meter, whole *solve.Solver) *survey {
	return &survey{game: whole.Game(), whole: whole, meter: m, lines: map[string]*line{}, sets: map[string]solve.Set{}}
}

// try runs find and reports whether it met no error, which it then forgets.
func (s *survey) try(find func()) bool {
	if s.err != nil {
		return false
	}
	find()
	ok := s.err == nil
	s.err = s.meter.Stopped()
	return ok
}

// line returns the positions that a path of transitions leads to.
func (s *survey) line(path []int) *line {
	key := fmt.Sprint(path)
	if l := s.lines[key]; l != nil {
		return l
	}
	g := s.game
	l := &line{at: map[string]*expr.Expr{}, legal: truth(true), reached: truth(true)}
	for slot, name := range g.Names {
		l.at[name] = tidy(g.Initial[slot].Substitute(fixedUnknowns(g)))
	}
	if last := len(path) - 1; last >= 0 {
		from, tr := s.line(path[:last]), g.Transitions[path[last]]
		for name, value := range from.at {
			l.at[name] = value
		}
		for _, set := range tr.Sets {
			l.at[set.Name] = tidy(set.Value.Substitute(from.at))
		}
		l.legal = cmp.Or(tr.Legal.Substitute(from.at), l.legal)
		l.reached = expr.Chain(expr.And, from.reached, Negated(s.ends(from)), l.legal)
		g = g.StartingAt(l.slots(g.Names), expr.Chain(expr.And, g.Admits, l.reached))
	}
	l.solver = solve.New(s.meter, g)
	s.lines[key] = l
	return l
}

// fixedUnknowns returns the values of the unknowns that are not open.
func fixedUnknowns(g *rules.Game) map[string]*expr.Expr {
	values := map[string]*expr.Expr{}
	for i, u := range g.Setup.Unknowns {
		if !slices.Contains(solve.OpenUnknowns(g), i) {
			values[u.Name] = expr.Num(u.Lo)
		}
	}
	return values
}

// slots returns the expressions of the named slots, in that order.
func (l *line) slots(names []string) []*expr.Expr {
	values := make([]*expr.Expr, len(names))
	for i, name := range names {
		values[i] = l.at[name]
	}
	return values
}

// variables returns the variables of the position after a path, over the unknowns.
func (s *survey) variables(path []int) []*expr.Expr {
	return s.line(path).slots(s.game.Names[:len(s.game.Setup.Start)])
}

// lastMove returns the last move of a path.
func (s *survey) lastMove(path []int) Move {
	last := len(path) - 1
	move := Move{Transition: path[last], To: s.variables(path)}
	tr := s.game.Transitions[move.Transition]
	if tr.Heap < 0 {
		return move
	}
	before := s.line(path[:last])
	meaning := maps.Clone(before.at)
	heaps := s.game.Setup.Heaps()
	others := slices.DeleteFunc(heaps, func(name string) bool { return name == s.game.Names[tr.Heap] })
	meaning[rules.HeapName] = before.at[s.game.Names[tr.Heap]]
	meaning[rules.OtherName] = cmp.Or(expr.Chain(expr.Add, before.slots(others)...), expr.Num(0))
	move.By = tidy(wording.WithAmount(s.game.Task.Moves[tr.Move], tr.Amount).By.Substitute(meaning))
	return move
}

// place returns where a path leads, for the given values of the open unknowns.
func (s *survey) place(path []int, open ...int64) (rules.Position, error) {
	return s.line(path).solver.Game().Place(solve.Unknowns(s.game, open)...)
}

// ends returns the condition that the rules' end holds on a line.
func (s *survey) ends(l *line) *expr.Expr { return cmp.Or(s.game.End.Substitute(l.at), truth(false)) }

// endsWith returns the condition that the move onto a line ends the game, with
// the given outcome for whoever made it.
func (s *survey) endsWith(l *line, outcome solve.Outcome) *expr.Expr {
	loses := cmp.Or(s.game.Lose.Substitute(l.at), truth(false))
	if outcome == solve.Win {
		loses = Negated(loses)
	}
	return expr.Apply(expr.And, s.ends(l), loses)
}

// endings returns the ways to write endsWith, the shortest first. Going too far often
// implies the end, and then says it all.
func (s *survey) endings(l *line, outcome solve.Outcome) []*expr.Expr {
	if outcome == solve.Loss && s.game.Lose != nil {
		return []*expr.Expr{s.game.Lose.Substitute(l.at), s.endsWith(l, outcome)}
	}
	return []*expr.Expr{s.endsWith(l, outcome)}
}

// open returns the starts from which the path leads to an open position where c holds.
func (s *survey) open(path []int, c *rules.Condition) solve.Set {
	key := fmt.Sprint(path, goalKey(c))
	set, known := s.sets[key]
	if known || s.err != nil {
		return set
	}
	solver := s.line(path).solver
	if len(path) == 0 && deep(c) {
		solver = s.whole
	}
	set, s.err = solver.Fits(c)
	if s.err != nil {
		return solve.Set{}
	}
	s.sets[key] = set
	return set
}

func (s *survey) starts() solve.Set { return s.open(nil, always()) }

// where returns the starts where a condition on the unknowns holds.
func (s *survey) where(e *expr.Expr) solve.Set { return s.open(nil, holds(e)) }

// fact finds a Fact. The solver searches only open starts, so the positions
// where the game is over are judged by arithmetic.
func (s *survey) fact(path []int, ply int, goal *rules.Condition) Fact {
	c := rebased(goal, ply)
	f := Fact{Game: s.game, Path: path, Ply: ply, Goal: goal, Set: s.open(path, c)}
	if len(path) == 0 {
		return f
	}
	l := s.line(path)
	if finished := s.where(l.reached).Minus(s.open(path, always())); !finished.IsEmpty() {
		f.Set = f.Set.Union(finished.Common(s.where(expr.Apply(expr.And, l.reached, s.atTheEnd(l, c)))))
	}
	return f
}

// atTheEnd returns c as arithmetic, given that the game is over on the line.
func (s *survey) atTheEnd(l *line, c *rules.Condition) *expr.Expr {
	switch c.Kind {
	case rules.Wins:
		forfeited := s.endsWith(l, solve.Loss)
		if c.Side == rules.Second && s.game.Task.StuckDraws {
			return s.endsWith(l, solve.Win)
		}
		if c.Side == rules.Second {
			return Negated(forfeited)
		}
		return expr.Apply(expr.And, truth(c.By != 0 || s.game.Setup.Counting == rules.Own), forfeited)
	case rules.Draw:
		return expr.Apply(expr.And, truth(s.game.Task.StuckDraws), Negated(s.ends(l)))
	case rules.Holds:
		return c.If.Substitute(l.at)
	case rules.Not:
		return Negated(s.atTheEnd(l, c.Parts[0]))
	case rules.And, rules.Or:
		op, parts := expr.And, make([]*expr.Expr, len(c.Parts))
		if c.Kind == rules.Or {
			op = expr.Or
		}
		for i, part := range c.Parts {
			parts[i] = s.atTheEnd(l, part)
		}
		return expr.Chain(op, parts...)
	}
	return truth(c.Kind == rules.Over || c.Kind == rules.EveryMove)
}

// explain gives f the first of the conditions that is short and agrees with it on
// the starts in where.
func (s *survey) explain(f *Fact, where solve.Set, conditions ...*expr.Expr) {
	for _, e := range conditions {
		e = tidyCondition(e)
		if e.Op == expr.Number || size(e) > longestFormula {
			continue
		}
		var set solve.Set
		if s.try(func() { set = s.where(e) }) && set.Common(where).Equal(f.Set.Common(where)) {
			f.Formula = &Formula{If: e, Set: set, Where: where}
			return
		}
	}
}

// guard returns what makes the last move of a path legal, without the parts that
// hold at every start.
func (s *survey) guard(path []int) *expr.Expr {
	parts := slices.DeleteFunc(conjuncts(tidyCondition(s.line(path).legal)), func(part *expr.Expr) bool {
		var fails solve.Set
		return s.try(func() { fails = s.where(Negated(part)) }) && fails.IsEmpty()
	})
	return cmp.Or(expr.Chain(expr.And, parts...), truth(true))
}

// then returns a path with one more transition.
func then(path []int, transition int) []int { return append(slices.Clip(path), transition) }
