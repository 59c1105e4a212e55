package propose

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file checks a reading against what the statement says twice: its example of a move,
// and its range, which authors end where the game does.

// A shownMove is an example in the statement: a position, and some that a move leads to.
type shownMove struct {
	from []int64
	to   [][]int64
	span fault.Span
}

// shownMoves returns the examples that are plain enough to be checked: those that only
// list positions.
func (o outline) shownMoves(heaps int) []shownMove {
	var (
		shown []shownMove
		text  run
	)
	for i, s := range o.examples {
		text = append(text, s.run...)
		if i+1 < len(o.examples) && o.examples[i+1].exampleStart() < 0 {
			continue
		}
		positions := positionsIn(text, heaps)
		isPlain := !text.has(not, forbidden, win, lose, finish, player, ofPlayer) && text.has(get, arrow)
		namesMoves := text.has(verbs...) || text.has(wholeMoves...)
		isPlain = isPlain && !namesMoves && len(text.all(arrow, ifWord)) < 2
		sources := len(slices.DeleteFunc(slices.Clone(text), func(p *piece) bool { return p.word != "из" }))
		isPlain = isPlain && sources < 2+heaps
		if isPlain && len(positions) > 1 {
			shown = append(shown, shownMove{positions[0], positions[1:], text.span()})
		}
		text = nil
	}
	return shown
}

func positionsIn(text run, heaps int) [][]int64 {
	var positions [][]int64
	wanted := number
	if heaps > 1 {
		wanted = tuple
	}
	for _, p := range text.all(wanted) {
		if len(p.numbers) == heaps {
			positions = append(positions, p.numbers)
		}
	}
	return positions
}

// followsFrom reports whether the game's moves give all the positions of the example.
func (m shownMove) followsFrom(game *rules.Game) bool {
	var from rules.Position
	copy(from[:], m.from)
	steps, err := game.Steps(from)
	if err != nil || len(steps) == 0 {
		return true // nothing to compare with
	}
	for _, to := range m.to {
		isReached := slices.ContainsFunc(steps, func(step rules.Step) bool {
			return slices.Equal(game.Values(step.To), to)
		})
		if !isReached && !slices.Equal(to, m.from) {
			return false
		}
	}
	return true
}

// A fit says how the statement's range agrees with its start and its goal.
type fit int

const (
	overruns fit = iota - 1 // the game is over at the end of the range, so something is misread
	silent                  // there is no range, or it stops short
	exactFit                // it ends just where the game does, as authors make it
)

// rangeFit compares the range of a task's one unknown with the end of its game.
func rangeFit(task *rules.Task) fit {
	game := task.Game(nil)
	if len(game.Setup.Unknowns) != 1 || game.Setup.Unknowns[0].Span == (fault.Span{}) {
		return silent
	}
	isOver := func(n int64) bool {
		p, err := game.Place(n)
		if err != nil {
			return false
		}
		ending, err := game.Ended(&p)
		return err == nil && ending != rules.Open
	}
	u := game.Setup.Unknowns[0]
	isBounded := u.Hi != expr.Infinity
	fitsAbove := isBounded && !isOver(u.Hi) && isOver(u.Hi+1)
	fitsBelow := u.Lo > 1 && !isOver(u.Lo) && isOver(u.Lo-1)
	isPast := isOver(u.Hi) && isOver(u.Hi-1) && isOver(u.Hi-2)
	switch {
	case fitsAbove, fitsBelow:
		return exactFit
	case isBounded && isPast:
		return overruns // by more than the slip of a sign
	}
	return silent
}
