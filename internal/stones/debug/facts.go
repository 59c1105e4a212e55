package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// taskFacts is what the debugger takes from the rules: all that an edit may put
// into a program.
type taskFacts struct {
	variables []string
	goals     []int64 // the numbers of the endings, the supply and the guards
	amounts   []int64 // those of the moves
	heaps     []int64 // the fixed heaps at the start
	moves     []ruleMove

	canAudit    bool // a position is only a few variables, whatever the start
	hasMemory   bool // it also remembers past moves, or whose turn it is
	isSymmetric bool // exchanging heaps changes nothing
}

// A ruleMove is one move on one heap, over the variables.
type ruleMove struct {
	to     []*expr.Expr // for each variable
	guards []*expr.Expr // the conditions that make it legal, each on its own
}

const maxRuleMoves = 16

// gatherFacts reads the numbers and the moves off the rules.
func (s *session) gatherFacts() taskFacts {
	g := s.game
	f := taskFacts{variables: g.Names[:len(g.Setup.Start)]}
	if len(s.keys) == 0 {
		return f
	}
	for _, rule := range slices.Concat(s.Task.End, s.Task.Lose, s.Task.Keep) {
		f.goals = append(f.goals, numbersIn(rule.If)...)
	}
	for _, tr := range g.Transitions[:min(len(g.Transitions), maxRuleMoves)] {
		for _, set := range tr.Sets {
			if slices.Contains(f.variables, set.Name) {
				f.amounts = append(f.amounts, numbersIn(set.Value)...)
			}
		}
		f.goals = append(f.goals, numbersIn(s.Task.Moves[tr.Move].If)...)
		if tr.For == nil {
			f.moves = append(f.moves, f.ruleMove(tr))
		}
	}
	for _, k := range s.keys {
		for _, slot := range k.fixedSlots() {
			f.heaps = append(f.heaps, k.firstStart()[slot])
		}
	}
	f.goals = setOf(f.goals)
	f.amounts = setOf(f.amounts)
	f.heaps = setOf(f.heaps)

	f.canAudit = len(f.variables) <= maxVariables
	for _, i := range solve.OpenUnknowns(g) {
		f.canAudit = f.canAudit && !slices.Contains(g.Names, g.Setup.Unknowns[i].Name)
	}
	for _, tr := range g.Transitions {
		f.hasMemory = f.hasMemory || slices.ContainsFunc(tr.Sets, func(set rules.Assignment) bool {
			return !slices.Contains(f.variables, set.Name)
		})
	}
	f.isSymmetric = s.heapsAreAlike()
	return f
}

func numbersIn(e *expr.Expr) []int64 {
	var numbers []int64
	e.Walk(func(part *expr.Expr) {
		if part.Op == expr.Number {
			numbers = append(numbers, part.Value)
		}
	})
	return numbers
}

func (f taskFacts) isOverVariables(e *expr.Expr) bool {
	return e != nil && e.FirstUnknown(f.variables) == nil
}

func (f taskFacts) ruleMove(tr rules.Transition) ruleMove {
	var m ruleMove
	for _, name := range f.variables {
		to := expr.Var(name)
		for _, set := range tr.Sets {
			if set.Name == name {
				to = set.Value
			}
		}
		m.to = append(m.to, to)
	}
	var split func(e *expr.Expr)
	split = func(e *expr.Expr) {
		switch {
		case e != nil && e.Op == expr.And:
			split(e.Args[0])
			split(e.Args[1])
		case f.isOverVariables(e):
			m.guards = append(m.guards, e)
		}
	}
	split(tr.Legal)
	return m
}

// heapsAreAlike reports whether the rules treat all the heaps alike. It reads that off
// the moves, and tries the endings on positions of many shapes.
func (s *session) heapsAreAlike() bool {
	g := s.game
	count := len(g.Setup.Start)
	if count < 2 || len(g.Setup.Heaps()) < count {
		return false
	}
	for _, m := range s.Task.Moves {
		namesHeap := slices.Contains(g.Setup.Heaps(), m.On) || len(m.Sets) > 0 ||
			slices.ContainsFunc(g.Setup.Heaps(), func(name string) bool { return m.If.Uses(name) || m.By.Uses(name) })
		if namesHeap {
			return false
		}
	}
	for size := int64(0); size < 1<<20; size += 1 + size/50 {
		var p, turned rules.Position
		for slot := range count {
			p[slot] = size/int64(1+3*slot) + int64(slot)
			turned[(slot+1)%count] = p[slot]
		}
		ending, _ := g.Ended(&p)
		other, _ := g.Ended(&turned)
		if ending != other {
			return false
		}
	}
	return true
}
