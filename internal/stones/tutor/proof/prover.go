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
)

// A Prover makes the proofs of one task. A later proof cites the steps of an
// earlier one, and does not name its conventions again.
type Prover struct {
	meter     *meter.Meter
	arguments map[string]*argument // by the starts of a question and the way to take them
	steps     int
	named     []Convention
	failure   error // why the last argument was given up
}

// stepsPerFact is the budget of each fact that a step cites. What takes more is
// too irregular to be read anyway.
const stepsPerFact = 1_500_000

// New returns a Prover that works on a meter.
func New(m *meter.Meter) *Prover {
	return &Prover{meter: m, arguments: map[string]*argument{}}
}

// Prove argues for the answer to a question, whose game the solver solves. What
// is past the budget is left out, so the only error is the context's.
func (p *Prover) Prove(solver *solve.Solver, q *rules.Question, answer solve.Answer) (*Proof, error) {
	proof := &Proof{Question: q, Answer: answer, Game: solver.Game()}
	if proof.Over = answer.Fits.IsEmpty() && p.hasNoStart(solver); proof.Over {
		return proof, nil
	}
	goal := q.Where.WithoutBlunders()
	starts, more := witnesses(proof.Game, q, answer)
	proof.Unchecked = more
	proof.check(solver, goal, starts)
	p.argue(proof, solver, starts, goal)
	return proof, p.meter.Stopped()
}

// Survey argues for who wins from each start of a game, or as far as the budget
// allows, for who wins soon. If there is only one start, it plays that out.
func (p *Prover) Survey(solver *solve.Solver) (*Proof, error) {
	g := solver.Game()
	proof := &Proof{Game: g}
	if proof.Over = p.hasNoStart(solver); proof.Over {
		return proof, nil
	}
	unlimited := func(side rules.Side) *rules.Condition { return rules.WinsBy(side, rules.NoLimit) }
	decided := rules.Join(rules.Or, unlimited(rules.First), unlimited(rules.Second))
	if len(g.Setup.Unknowns) == 0 {
		start, err := g.Place()
		if err == nil {
			proof.Value, err = solver.Value(start)
		}
		if err != nil {
			return nil, err
		}
		proof.check(solver, decided, [][]int64{nil})
		return proof, p.meter.Stopped()
	}
	p.argue(proof, solver, nil, unlimited(rules.First), rules.WinsBy(rules.Second, leadingMoves))
	if proof.Board == nil {
		return nil, cmp.Or(p.meter.Stopped(), p.failure)
	}
	if proof.Board.Starts.Size() == 1 {
		proof.check(solver, decided, slices.Collect(proof.Board.Starts.All()))
	}
	proof.Unchecked = false
	return proof, p.meter.Stopped()
}

func (p *Prover) hasNoStart(solver *solve.Solver) bool {
	if g := solver.Game(); len(g.Setup.Unknowns) == 0 {
		_, considered, err := g.Start()
		return !considered && err == nil
	}
	s := p.survey(solver)
	return s.starts().IsEmpty() && s.err == nil
}

func (p *Prover) survey(whole *solve.Solver) *survey {
	return newSurvey(p.meter.Part(meter.Limits{Search: stepsPerFact, Memory: p.meter.Limits().Memory / 16}), whole)
}

// argue makes the steps to the first of the goals that the budget allows: on the
// whole range if it can, and else on a window around the given starts.
func (p *Prover) argue(proof *Proof, solver *solve.Solver, around [][]int64, goals ...*rules.Condition) {
	for _, goal := range goals {
		for _, window := range []bool{false, true} {
			for _, closed := range []bool{true, false} {
				if closed && remembersStart(goal, proof.Game) {
					continue
				}
				if a := p.argument(solver, around, window, closed); a != nil && p.conclude(proof, a, goal) {
					p.nameConventions(proof, a)
					return
				}
			}
		}
	}
	p.nameConventions(proof, nil)
}

// conclude reports whether an argument could be taken as far as the goal.
func (p *Prover) conclude(proof *Proof, a *argument, goal *rules.Condition) bool {
	known := maps.Clone(a.known)
	a.fresh = nil
	finding := a.find(goal, 0)
	if a.err != nil {
		p.failure, a.err, a.known = a.err, p.meter.Stopped(), known
		return false
	}
	proof.Board, proof.Finding, proof.Steps = a.board, finding, a.fresh
	for _, step := range proof.Steps {
		p.steps++
		step.Number, a.board.FirstStep = p.steps, cmp.Or(a.board.FirstStep, p.steps)
		if a.board.Closed && step.Rung.Outcome == solve.Loss && step.New.Set.Size() == 1 {
			step.Sample = a.sample(step.New.Set.Runs[0].Lo)
		}
	}
	return true
}

// sample returns the moves from one start, unless there are many.
func (a *argument) sample(value int64) *Play {
	start, err := a.place(nil, value)
	pl, play := player{solver: a.whole, err: err}, &Play{Step: rules.Step{To: start}, Goal: always(), Every: true}
	steps := pl.steps(start)
	if len(steps) > mostBranches {
		return nil
	}
	for _, step := range steps {
		play.Next = append(play.Next, pl.play(step, 1, always(), 0))
	}
	if pl.err != nil {
		return nil
	}
	return play
}

// remembersStart reports whether a goal speaks of the unknowns, whose meaning a
// closed board changes.
func remembersStart(goal *rules.Condition, g *rules.Game) (remembers bool) {
	goal.Walk(func(part *rules.Condition) {
		if part.Kind == rules.SomeMove || part.Kind == rules.EveryMove {
			part.Walk(func(later *rules.Condition) {
				remembers = remembers || slices.ContainsFunc(g.Setup.UnknownNames(), later.If.Uses)
			})
		}
	})
	return remembers
}

// argument returns the argument about a game's starts, or nil if they cannot be
// taken in the given way.
func (p *Prover) argument(solver *solve.Solver, around [][]int64, window, closed bool) *argument {
	g := solver.Game()
	setups := []rules.Setup{g.Setup}
	if window {
		if setups[0] = narrowed(g, around); setupKey(setups[0]) == setupKey(g.Setup) {
			return nil
		}
	}
	if closed {
		setups = widened(g, setups[0])
	}
	for _, setup := range setups {
		key := fmt.Sprint(setupKey(setup), window, closed)
		a, tried := p.arguments[key]
		if !tried {
			whole := solver
			if setupKey(setup) != setupKey(g.Setup) {
				limits := p.meter.Limits()
				part := p.meter.Part(meter.Limits{Search: limits.Search / 8, Memory: limits.Memory / 4})
				whole = solve.New(part, withSetup(g, setup))
			}
			a = p.newArgument(whole, window, closed)
			p.arguments[key] = a
		}
		if a != nil {
			return a
		}
	}
	return nil
}

func (p *Prover) newArgument(whole *solve.Solver, window, closed bool) *argument {
	s := p.survey(whole)
	board := &Board{Game: s.game, Starts: s.starts(), Closed: closed, Window: window}
	if closed && !s.isClosed() || s.err != nil {
		p.failure = cmp.Or(s.err, p.failure)
		return nil
	}
	return &argument{survey: s, board: board, known: map[string]*Step{}}
}

// isClosed reports whether no move leads to an open position outside the range.
func (s *survey) isClosed() bool {
	g := s.game
	u, heap := g.Setup.Unknowns[solve.OpenUnknowns(g)[0]], expr.Var(g.Names[0])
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
		if u.Lo = lo; hi < expr.Infinity-2*round {
			u.Hi = min(u.Hi, (hi+round/4)/round*round+round)
		}
	}
	return setup
}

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
