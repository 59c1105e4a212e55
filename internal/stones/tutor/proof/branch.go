package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// byMoves derives a step from what each move does about a target.
func (a *argument) byMoves(step *Step, target *rules.Condition) {
	if a.board.Closed {
		step.Target = a.find(target, step.Ply+1)
	}
	if !a.game.HasLoops && len(a.game.Transitions) <= mostTransitions && !deep(target) {
		a.branchOut(step, target)
	} else {
		atTheEnd := tidyCondition(a.atTheEnd(a.line(nil), rebased(target, step.Ply+1)))
		step.Ends = atTheEnd.Op != expr.Number || atTheEnd.Value != 0
	}
	if len(step.Branches) == 0 && a.board.Closed {
		step.Examples = a.examples(step, target)
	}
}

// examples returns moves to the target from the least and the greatest start of a
// step, or where all moves count, moves that miss it from the starts next to those.
func (a *argument) examples(step *Step, target *rules.Condition) (examples []Play) {
	found := step.Set
	if step.Rung.Outcome != solve.Unknown {
		found = step.New.Set
	}
	if found.IsEmpty() {
		return nil
	}
	lo, hi, among := found.Runs[0].Lo, found.Runs[len(found.Runs)-1].Hi, found
	if step.Kind == Every {
		lo, hi, among, target = lo-1, min(hi, expr.Infinity-1)+1, a.board.Starts.Minus(step.Set).Minus(step.Won.Set), not(target)
	}
	for _, value := range slices.Compact([]int64{lo, hi}) {
		if value == expr.Infinity || among.Common(solve.Set{Runs: []solve.Run{{Lo: value, Hi: value}}}).IsEmpty() {
			continue
		}
		start, err := a.place(nil, value)
		pl := player{solver: a.whole, unknowns: solve.Unknowns(a.game, []int64{value}), err: err}
		if play := pl.play(rules.Step{To: start}, step.Ply, rules.Join(rules.SomeMove, target), 0); pl.err == nil {
			play.Next[0].Next, play.Next[0].Every = nil, false
			examples = append(examples, play)
		}
	}
	return examples
}

// branchOut gives a step a branch for each move, or if there are many, for the
// moves that decide its result.
func (a *argument) branchOut(step *Step, target *rules.Condition) {
	var adds []solve.Set // to the result of Some, or to the failures of Every
	for t := range a.game.Transitions {
		if branch := a.branch(step, t, target); !branch.Legal.Set.IsEmpty() {
			step.Branches, adds = append(step.Branches, branch), append(adds, branch.Lands.Set)
			step.Ends = step.Ends || !branch.Lands.Set.Minus(a.open(branch.Lands.Path, always())).IsEmpty()
			if step.Kind == Every {
				adds[len(adds)-1] = branch.Legal.Set.Minus(branch.Lands.Set)
			}
		}
	}
	if step.Kind == Every {
		chosen, sets := cover(a.board.Starts.Minus(step.Won.Set), adds)
		for i, branch := range chosen {
			step.Escapes = append(step.Escapes, Escape{step.Branches[branch].Transition, sets[i]})
		}
	}
	inProse := a.board.Closed || step.Rung == solve.Value{Outcome: solve.Win, Moves: 1}
	if all := step.Branches; len(all) > mostBranches || len(all) > mostInProse && (inProse || step.Kind == Some && slices.ContainsFunc(adds, solve.Set.IsEmpty)) {
		chosen, _ := cover(a.board.Starts, adds)
		if !inProse && len(all) <= mostBranches {
			chosen = nil
			for i := range adds {
				if !adds[i].IsEmpty() {
					chosen = append(chosen, i)
				}
			}
		}
		slices.Sort(chosen)
		if step.Branches = nil; len(chosen) <= mostBranches {
			for _, i := range chosen {
				step.Branches = append(step.Branches, all[i])
			}
		}
		step.Hidden = len(all) - len(step.Branches)
	}
	if !a.board.Closed && len(a.board.Starts.Open) == 1 {
		a.lookCloser(step, target)
	}
}

func (a *argument) branch(step *Step, transition int, target *rules.Condition) Branch {
	path, l := []int{transition}, a.line([]int{transition})
	b := Branch{
		Transition: transition,
		To:         l.slots(a.game.Names[:len(a.game.Setup.Start)]),
		Legal:      a.fact(path, step.Ply+1, always()),
		Lands:      a.fact(path, step.Ply+1, target),
	}
	if b.Legal.Set.IsEmpty() {
		return b
	}
	run := b.Legal.Set.Runs[0]
	b.Bans, _ = a.place(path, []int64{run.Head, run.Lo}[2-len(b.Legal.Set.Open):]...) // the fact has computed it
	guard := a.guard(path)
	a.explain(&b.Legal, a.board.Starts, guard)
	if v := step.Rung; v.Outcome != solve.Unknown && v.Moves <= 1 && step.Target.Set.IsEmpty() {
		ends := a.endsWith(l, v.Outcome)
		a.explain(&b.Lands, a.board.Starts, ends, expr.Apply(expr.And, guard, ends))
	}
	return b
}

// lookCloser says why the moves reach the target, where no earlier step does.
func (a *argument) lookCloser(step *Step, target *rules.Condition) {
	is := func(v solve.Value) bool { return step.Rung == v }
	aim := target
	if aim.Kind == rules.And {
		aim = rules.Join(rules.And, needed(aim, true)...)
	}
	winsAtOnce := rules.WinsBy(rules.Second, 1)
	for i := range step.Branches {
		b := &step.Branches[i]
		path := b.Lands.Path
		switch {
		case goalKey(aim) == goalKey(winsAtOnce) && b.Lands.Formula == nil:
			a.explain(&b.Lands, a.open(path, always()).Union(b.Lands.Set), a.finishes(path)...)
		case is(solve.Value{Outcome: solve.Win, Moves: 2}) && !a.losesUnmoved():
			if b.Parts = a.boundary(path); b.Lands.Set.Size() == 1 && len(b.To) > 1 {
				if p, err := a.place(path, b.Lands.Set.Runs[0].Lo); err == nil {
					b.Reaches = &p
				}
			}
		case is(solve.Value{Outcome: solve.Loss, Moves: 2}):
			b.Parts = []Fact{a.fact(path, 1, winsAtOnce), a.fact(path, 1, exactly(step.Rung))}
			a.explain(&b.Parts[0], a.open(path, always()).Union(b.Parts[0].Set), a.finishes(path)...)
		}
	}
	// Halves that are long lists explain nothing.
	if step.Kind == Some && slices.ContainsFunc(step.Branches, func(b Branch) bool {
		return slices.ContainsFunc(b.Parts, func(part Fact) bool { return part.Formula == nil && len(part.Set.Runs) > mostInProse })
	}) {
		for i := range step.Branches {
			step.Branches[i].Parts = nil
		}
	}
	if is(solve.Value{Outcome: solve.Loss, Moves: 2}) && len(a.game.Setup.Start) > 1 {
		step.Boundary = a.boundaryPositions(step)
	}
}

// finishes returns, for each move after a path, the condition that it wins at once.
func (a *argument) finishes(path []int) (conditions []*expr.Expr) {
	for t := range min(len(a.game.Transitions), mostTried) {
		if l := a.line(then(path, t)); tidyCondition(l.legal).String() != truth(false).String() {
			conditions = append(conditions, a.endsWith(l, solve.Win))
		}
	}
	return conditions
}

// boundary returns the two halves of a loss in one move, after a first move: the
// second player cannot win at once, but each move that does not lets the first win.
func (a *argument) boundary(path []int) []Fact {
	winsAtOnce := rules.WinsBy(rules.Second, 1)
	decided := rules.Join(rules.Or, rules.WinsBy(rules.First, 2), winsAtOnce)
	cannotWin := a.fact(path, 1, rules.Join(rules.And, not(over()), not(winsAtOnce)))
	cannotStop := a.fact(path, 1, rules.Join(rules.And, not(over()), rules.Join(rules.EveryMove, decided)))
	open := a.open(path, always())
	for _, finish := range a.finishes(path) {
		if cannotWin.Formula == nil {
			a.explain(&cannotWin, open, Negated(finish))
		}
	}
	// The weakest reply alone may settle it.
	for t := 0; t < len(a.game.Transitions) && len(a.game.Transitions) <= mostTried && cannotStop.Formula == nil; t++ {
		if reply := then(path, t); a.fact(reply, 2, decided).Set.Common(open).Equal(cannotStop.Set.Common(open)) {
			a.explain(&cannotStop, open, a.finishes(reply)...)
		}
	}
	return []Fact{cannotWin, cannotStop}
}

// boundaryPositions returns where the second player's wins in two moves lead,
// unless there are too many.
func (a *argument) boundaryPositions(step *Step) (positions []rules.Position) {
	solver := a.line(nil).solver
	for _, b := range step.Branches {
		if b.Parts[1].Set.Size() > mostBoundary {
			return nil
		}
		for open := range b.Parts[1].Set.All() {
			p, err := a.place(b.Lands.Path, open...)
			player := player{solver: solver, err: err}
			to := player.best(p, solve.Value{Outcome: solve.Win, Moves: 2}).To
			if player.err != nil {
				return nil
			}
			if !slices.Contains(positions, to) {
				positions = append(positions, to)
			}
		}
	}
	if len(positions) > mostBoundary {
		return nil
	}
	slices.SortFunc(positions, func(p, q rules.Position) int { return slices.Compare(p[:], q[:]) })
	return positions
}
