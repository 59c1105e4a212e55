package picture

import (
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// An Illustrator draws a picture for each part of a task's solutions, in their
// order. Each picture shows what the earlier steps have found, rings what this one
// adds, and follows one of its positions with arrows.
//
// A solution is whole without its pictures, so one that is past a limit is left out.
type Illustrator struct {
	words  wording.Words
	solver *solve.Solver
	proof  *proof.Proof
	enough int64 // no larger start is worth showing

	rungs    []*proof.Step // that have been drawn
	critical bool          // the steps have come to the positions that are lost in one move
}

// Turn goes on to the next proof, whose game the solver solves.
func (il *Illustrator) Turn(w wording.Words, solver *solve.Solver, p *proof.Proof, enough int64) {
	if il.proof == nil || !continues(il.proof.Board, p.Board) {
		il.rungs = nil
	}
	il.words, il.solver = w, solver
	il.proof, il.enough = p, enough
}

// continues reports whether what was found on one board holds on the next.
func continues(earlier, later *proof.Board) bool {
	if earlier == later {
		return true
	}
	if earlier == nil || later == nil {
		return false
	}
	return earlier.Closed && later.Closed && earlier.Game.Setup.Counting == later.Game.Setup.Counting
}

// Step draws a step.
func (il *Illustrator) Step(step *proof.Step) []doc.Block {
	if step.OnLadder() {
		il.rungs = append(il.rungs, step)
	}
	if step.Kind == proof.Weakest || step.Rung.Moves > 1 {
		il.critical = true
	}
	switch {
	case step.Kind == proof.Strongest:
		return il.strongest(step.Shortcut)
	case step.Kind == proof.Weakest:
		return il.weakest(step.Shortcut)
	case len(il.proof.Board.Starts.Open) > 1 || il.proof.Board.Starts.IsEmpty():
		return il.sampleOnGrid(step)
	case il.proof.Board.Closed:
		return []doc.Block{il.ribbon(step)}
	case step.Sieve != nil && step.Sieve.Trials != nil:
		il.rungs = il.rungs[:len(il.rungs)-1] // its starts are found only by the trials
		return il.candidates(step)
	}
	if grid := il.sampleOnGrid(step); grid != nil {
		return grid
	}
	return []doc.Block{il.ribbon(step)}
}

// Trials draws the strategy from the first candidate that passes.
func (il *Illustrator) Trials(step *proof.Step) []doc.Block {
	il.rungs = append(il.rungs, step)
	for _, trial := range step.Sieve.Trials {
		if trial.Fits {
			return il.tree(trial.Start, TreeOptions{})
		}
	}
	return []doc.Block{il.ribbon(step)}
}

// Check draws the tree of a check.
func (il *Illustrator) Check(check *proof.Check) []doc.Block {
	var options TreeOptions
	if check.Goal != nil && wording.BlunderTarget(check.Goal, 0) != nil {
		options.Opening = &check.Next[0].Step
	}
	return il.tree(check.Step.To, options)
}

// tree draws the winner's strategy from a start, with its result as the caption.
func (il *Illustrator) tree(start rules.Position, options TreeOptions) []doc.Block {
	tree, err := Tree(il.words, tutor.NewAppraiser(il.solver), start, options)
	if err != nil {
		return nil
	}
	drawn := tree.Picture()
	drawn.Caption = tree.Summary()
	return append([]doc.Block{drawn}, tree.Remarks()...)
}

// sample returns the first start that a step has found, and the moves that show why:
// one where one is enough, and else all of them.
func (il *Illustrator) sample(step *proof.Step) (start rules.Position, moves []rules.Step) {
	g := il.proof.Board.Game
	found := step.Found()
	if found.IsEmpty() || step.Kind != proof.Some && step.Kind != proof.Every {
		return start, nil
	}
	run := found.Runs[0]
	open := []int64{run.Head, run.Lo}[2-len(found.Open):]
	// A range of wins at once is best shown at the end where it begins.
	if run.Lo == il.proof.Board.Starts.Runs[0].Lo && len(open) == 1 && run.Hi <= il.enough {
		open[0] = run.Hi
	}
	start, err := g.Place(solve.Unknowns(g, open)...)
	if err != nil {
		return start, nil
	}
	for _, b := range step.Branches {
		if !b.Lands.Set.Contains(open...) {
			continue
		}
		moves = append(moves, stepsOf(g, start, b.Transition)...)
		if step.Kind == proof.Some {
			break
		}
	}
	return start, moves
}

// stepsOf returns the move that a transition makes from p, if it is legal.
func stepsOf(g *rules.Game, p rules.Position, transition int) []rules.Step {
	tr := g.Transitions[transition]
	steps, _ := g.Steps(p) // the proof has made the same moves
	return slices.DeleteFunc(steps, func(step rules.Step) bool {
		return step.Move != tr.Move || step.Heap != tr.Heap || step.Amount != tr.Amount
	})
}
