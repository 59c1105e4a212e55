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
	listable := !a.game.HasLoops && len(a.game.Transitions) <= maxTransitions
	if listable && !deep(target) {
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
	among := step.Found()
	if among.IsEmpty() {
		return nil
	}
	lo, hi := among.Runs[0].Lo, among.Runs[len(among.Runs)-1].Hi
	if step.Kind == Every {
		lo--
		hi = min(hi, expr.Infinity-1) + 1
		among = a.board.Starts.Minus(step.Set).Minus(step.Won.Set)
		target = not(target)
	}
	for _, value := range slices.Compact([]int64{lo, hi}) {
		if value == expr.Infinity || !among.Contains(value) {
			continue
		}
		start, err := a.place(nil, value)
		pl := player{solver: a.whole, unknowns: solve.Unknowns(a.game, []int64{value}), err: err}
		play := pl.play(rules.Step{To: start}, step.Ply, rules.Join(rules.SomeMove, target), 0)
		if pl.err == nil {
			play.Next[0].Next = nil
			play.Next[0].Every = false
			examples = append(examples, play)
		}
	}
	return examples
}

// branchOut gives a step a branch for each move, or if there are many, for the
// moves that decide its result.
func (a *argument) branchOut(step *Step, target *rules.Condition) {
	var all []Branch
	for t := range a.game.Transitions {
		branch := a.branch([]int{t}, step.Ply+1, target)
		if branch.Legal.Set.IsEmpty() {
			continue
		}
		a.findEnds(&branch, step)
		step.Ends = step.Ends || !branch.Ends.Set.IsEmpty()
		all = append(all, branch)
	}
	step.Branches = all
	if len(all) > maxBranches {
		step.Branches = a.deciding(all, step.Kind)
	}
	step.Hidden = len(all) - len(step.Branches)
	if !a.board.Closed {
		a.addTests(step, target)
	}
}

// deciding returns few branches that give the same result as all of them, or nil if
// it takes many.
func (a *argument) deciding(all []Branch, kind Kind) (branches []Branch) {
	var effects []solve.Set // what each adds to the result of Some, or rules out of Every
	for _, b := range all {
		if kind == Some {
			effects = append(effects, b.Lands.Set)
		} else {
			effects = append(effects, b.Legal.Set.Minus(b.Lands.Set))
		}
	}
	chosen, _ := cover(a.board.Starts, effects)
	if len(chosen) > maxBranches {
		return nil
	}
	slices.Sort(chosen)
	for _, i := range chosen {
		branches = append(branches, all[i])
	}
	return branches
}

// branch returns what the last move of a path does about a target, which is a
// condition on the position after so many plies.
func (a *argument) branch(path []int, ply int, target *rules.Condition) Branch {
	b := Branch{Move: a.lastMove(path), Legal: a.fact(path, ply, always())}
	if b.Legal.Set.IsEmpty() {
		return b
	}
	b.Lands = a.fact(path, ply, target)
	b.Bans, _ = a.place(path, ends(b.Legal.Set)[0]...) // the fact has computed it
	before := a.open(path[:len(path)-1], always())
	b.Always = b.Legal.Set.Equal(before)
	if !b.Always {
		a.explain(&b.Legal, before, a.guard(path))
	}
	return b
}

// findEnds finds where the move of a branch meets the target by ending the game.
func (a *argument) findEnds(b *Branch, step *Step) {
	path := b.Lands.Path
	b.Ends = a.fact(path, b.Lands.Ply, rules.Join(rules.And, over(), b.Lands.Goal))
	if step.Rung.Outcome != solve.Unknown {
		a.explain(&b.Ends, b.Legal.Set, a.endings(a.line(path), step.Rung.Outcome)...)
	}
}
