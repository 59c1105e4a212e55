// Package play follows an exam game move by move: it reads typed moves, gives each
// move its value, and reviews a finished game.
package play

import (
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Turn is a moment of a game in play.
type Turn struct {
	Position rules.Position
	Mover    rules.Side
	Ending   rules.Ending
	Last     rules.Step // that led here
}

// Winner returns who has won, if the game is over.
func (t Turn) Winner() (winner rules.Side, over bool) {
	if t.Ending == rules.Forfeited {
		return t.Mover, true
	}
	return t.Mover.Other(), t.Ending != rules.Open
}

// Pinned returns a task with no questions whose only start is p. Its rules are
// all that a record needs to replay a game.
func Pinned(g *rules.Game, p rules.Position) *rules.Task {
	task := *g.Task
	task.Questions = nil
	task.Setup = rules.Setup{Start: slices.Clone(g.Setup.Start)}
	for slot := range task.Start {
		task.Start[slot].Value = expr.Num(p[slot])
	}
	for _, u := range g.Setup.Unknowns {
		if slot := slices.Index(g.Names, u.Name); slot >= 0 {
			task.Unknowns = append(task.Unknowns, rules.Unknown{Name: u.Name, Lo: p[slot], Hi: p[slot]})
		}
	}
	if g.Setup.Counting == rules.Own {
		task.Counting = rules.Own
	}
	return &task
}

// FirstTurn returns the start of a pinned game.
func FirstTurn(g *rules.Game) (t Turn, err error) {
	t.Position, _, err = tutor.PlaceAt(g, nil)
	if err != nil {
		return t, err
	} else if tutor.HasNegativeHeap(g, t.Position) {
		return t, tutor.NegativeHeap()
	}
	t.Ending, err = g.Ending(t.Position)
	return t, err
}

// Notation writes a move for a record: the position that it leads to, the number
// of its rule, and the amount if the rule has a range, as in "7,28#2" and
// "19#1:5". That much fixes what the game remembers of the move.
func Notation(g *rules.Game, step rules.Step) string {
	text := fmt.Sprintf("%s#%d", wording.Numbers(g.Values(step.To), ","), step.Move+1)
	if g.Task.Moves[step.Move].For != nil {
		text += fmt.Sprint(":", step.Amount)
	}
	return text
}

// MaxPlayedMoves is the most moves that a position may have in play, where each
// of them is appraised.
const MaxPlayedMoves = 5000

func playableSteps(stepsAt func(rules.Position) ([]rules.Step, error), t Turn) ([]rules.Step, error) {
	if t.Ending != rules.Open {
		return nil, fault.New("game-over", "The game is over.", "Игра уже окончена.")
	}
	steps, err := stepsAt(t.Position)
	if len(steps) > MaxPlayedMoves {
		return nil, fault.Limit("too-many-moves", "A position has more than %d moves, which is too many to play.",
			"В позиции больше %d ходов: для игры это слишком много.", MaxPlayedMoves)
	}
	return steps, err
}

// Advance returns the turn after a move that is written in Notation.
func Advance(a *tutor.Appraiser, t Turn, move string) (Turn, error) {
	g := a.Solver().Game()
	steps, err := playableSteps(a.Solver().Steps, t)
	if err != nil {
		return t, err
	}
	i := slices.IndexFunc(steps, func(step rules.Step) bool { return Notation(g, step) == move })
	if i < 0 {
		return t, fault.New("illegal-move", "There is no such move from %s.", "Из позиции %s такого хода нет.", wording.Tuple(g.Values(t.Position)))
	}
	ending, err := g.Ending(steps[i].To)
	return Turn{steps[i].To, t.Mover.Other(), ending, steps[i]}, err
}

// Choices returns the moves of a turn, heap by heap, with their values.
func Choices(a *tutor.Appraiser, t Turn) ([]solve.Option, error) {
	steps, err := playableSteps(a.Solver().Steps, t)
	if err != nil {
		return nil, err
	}
	return a.Solver().Weigh(slices.Concat(tutor.GroupByTarget(steps)...), a.Value)
}

// Prospect says what a move leads to for the player who makes it.
func Prospect(w wording.Words, a *tutor.Appraiser, c solve.Option) string {
	switch {
	case c.Ending == rules.Forfeited:
		return w.T("loses at once", "сразу проигрывает")
	case c.Ending == rules.Stalemate:
		return w.T("ends the game with no winner", "заканчивает игру без победителя")
	case c.Ending != rules.Open:
		return w.T("wins at once", "сразу выигрывает")
	case c.Value == solve.Value{Outcome: solve.Win, Moves: 1}:
		return w.T("wins: every reply loses at once", "выигрывает: любой ответ сразу проигрывает")
	case c.Value.Outcome == solve.Win:
		return w.T("wins in %s, counting this one", "выигрывает за %s, считая этот", w.Moves(c.Value.Moves))
	case c.Value.Outcome == solve.Loss:
		return w.T("loses: the opponent wins in %s", "проигрывает: соперник выигрывает за %s", w.Moves(c.Value.Moves))
	case c.Value.Outcome == solve.Draw:
		return w.T("draws", "ведёт к ничьей")
	}
	return a.Outlook(w, c.Value, rules.First)
}
