package proof

import (
	"cmp"
	"maps"
	"slices"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Prover makes the proofs of one task. A later proof cites the steps of an
// earlier one.
type Prover struct {
	meter     *meter.Meter
	arguments map[string]*argument // by the starts of a question and the way to take them
	steps     int
	shortcut  shortcutSteps
	counting  rules.Counting // of the last question that counted moves
	failure   error          // why the last argument was given up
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
	if q.AsksWhoWins() {
		p.proveGiven(proof, solver)
		p.nameConventions(proof)
		return proof, p.meter.Stopped()
	}
	proof.Over = answer.Fits.IsEmpty() && p.hasNoStart(solver)
	if proof.Over {
		return proof, nil
	}
	goal := q.Where.WithoutBlunders()
	starts, more := witnesses(proof.Game, q, answer)
	proof.Unchecked = more
	proof.check(solver, goal, starts)
	p.argue(proof, p.countingAsBefore(solver, goal), starts, goal)
	p.nameConventions(proof)
	return proof, p.meter.Stopped()
}

// countingAsBefore returns the solver by which to argue for a goal. A goal that counts
// no moves holds whichever way they are counted, so its steps count them as the
// earlier questions did, and the same position is not put on two rungs.
func (p *Prover) countingAsBefore(solver *solve.Solver, goal *rules.Condition) *solve.Solver {
	setup := solver.Game().Setup
	if countsMoves(goal) || p.counting == rules.Unsaid {
		p.counting = setup.Counting
	}
	if setup.Counting == p.counting {
		return solver
	}
	setup.Counting = p.counting
	return solve.New(p.boardMeter(), withSetup(solver.Game(), setup))
}

// Survey argues for who wins from each start of a game, or as far as the budget
// allows, for who wins soon. If there is only one start, it plays that out.
func (p *Prover) Survey(solver *solve.Solver) (*Proof, error) {
	g := solver.Game()
	proof := &Proof{Game: g}
	proof.Over = p.hasNoStart(solver)
	if proof.Over {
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

// hasNoStart reports whether the game is over at every start that the task allows.
func (p *Prover) hasNoStart(solver *solve.Solver) bool {
	if g := solver.Game(); len(g.Setup.Unknowns) == 0 {
		_, considered, err := g.Start()
		return !considered && err == nil
	}
	s := p.survey(solver)
	return s.starts().IsEmpty() && s.err == nil
}

func (p *Prover) survey(whole *solve.Solver) *survey { return newSurvey(p.factMeter(), whole) }

// factMeter returns the meter for a search that a solution can do without.
func (p *Prover) factMeter() *meter.Meter {
	return p.meter.Part(meter.Limits{Search: stepsPerFact, Memory: p.meter.Limits().Memory / 16})
}

// boardMeter returns the meter for solving the game from other starts than the question's.
func (p *Prover) boardMeter() *meter.Meter {
	limits := p.meter.Limits()
	return p.meter.Part(meter.Limits{Search: limits.Search / 8, Memory: limits.Memory / 4})
}

// argue makes the steps to the first of the goals that the budget allows: on the
// whole range if it can, and else on a window around the given starts.
func (p *Prover) argue(proof *Proof, solver *solve.Solver, around [][]int64, goals ...*rules.Condition) {
	ways := []way{{closed: true}, {}, {window: true, closed: true}, {window: true}}
	for _, goal := range goals {
		for _, way := range ways {
			if way.closed && remembersStart(goal, proof.Game) {
				continue
			}
			a := p.argument(solver, around, way)
			if a != nil && p.conclude(proof, a, goal) {
				return
			}
		}
	}
}

// conclude reports whether an argument could be taken as far as the goal.
func (p *Prover) conclude(proof *Proof, a *argument, goal *rules.Condition) bool {
	known := maps.Clone(a.known)
	a.fresh = nil
	finding := a.find(goal, 0)
	if a.err != nil {
		p.failure = a.err
		a.err = p.meter.Stopped()
		a.known = known
		return false
	}
	proof.Board, proof.Finding = a.board, finding
	p.number(proof, a.fresh)
	for _, step := range proof.Steps {
		a.board.FirstStep = cmp.Or(a.board.FirstStep, step.Number)
		if a.board.Closed && step.Rung.Outcome == solve.Loss && step.New.Set.Size() == 1 {
			step.Sample = a.sample(step.New.Set.Runs[0].Lo)
		}
	}
	return true
}

// number gives a proof its new steps, numbered on from those of the earlier proofs.
func (p *Prover) number(proof *Proof, steps []*Step) {
	proof.Steps = steps
	for _, step := range steps {
		p.steps++
		step.Number = p.steps
	}
}

// sample returns the moves from one start, unless there are many.
func (a *argument) sample(value int64) *Play {
	start, err := a.place(nil, value)
	pl := player{solver: a.whole, err: err}
	play := &Play{Step: rules.Step{To: start}, Goal: always(), Every: true}
	steps := pl.steps(start)
	if len(steps) > maxBranches {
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
