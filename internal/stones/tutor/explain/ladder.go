package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// winAtOnce words the first rung: an inequality for each move.
func (e *explainer) winAtOnce(step *proof.Step) {
	if step.Set.IsEmpty() {
		if e.Game.Lose != nil {
			e.say("No move ends the game in the mover's favour, so there is no such position.", "Ни один ход не заканчивает игру в пользу ходящего, поэтому таких позиций нет.")
		} else {
			e.say("There is no start from which one move ends the game.", "Ни из одной начальной позиции игру нельзя закончить одним ходом.")
		}
		return
	}
	if winning := slices.DeleteFunc(slices.Clone(step.Branches), func(b proof.Branch) bool { return b.Lands.Set.IsEmpty() }); len(winning) == 0 {
		e.say("One move that wins at once is enough%s.", "Достаточно одного хода, который сразу приносит победу%s.", e.forExample(step))
	} else {
		e.inequalities(winning)
		if len(winning) < len(step.Branches) || step.Hidden > 0 {
			e.say("The other moves add nothing.", "Остальные ходы ничего нового не дают.")
		}
		if len(step.Set.Open) > 1 {
			return
		}
	}
	if e.board.Closed {
		e.say("So whoever moves at **%s** wins at once.", "Значит, кто ходит из **%s**, выигрывает сразу.", e.values(step.Set))
	} else {
		e.say("That gives **%s**.", "Итак, **%s**.", e.when(step.Set))
	}
}

// inequalities says when each of the moves wins at once.
func (e *explainer) inequalities(branches []proof.Branch) {
	var brief, full []string
	plain, written := true, map[string]bool{}
	for _, b := range branches {
		full = append(full, e.T("%s if %s", "%s, если %s", e.transition(b.Transition), e.solved(b.Lands, e.T(", that is, ", ", то есть "))))
		formula := b.Lands.Formula
		if plain = plain && formula != nil && strings.Count(e.math(formula.If), " ") == 0; !plain {
			continue
		}
		text := e.solved(b.Lands, " (")
		if text != e.math(formula.If) {
			text += ")"
		}
		// Two heaps often give one inequality with its terms in another order.
		if key := fmt.Sprint(slices.Sorted(slices.Values([]rune(text))), formula.Set); !written[key] {
			brief, written[key] = append(brief, text), true
		}
	}
	if plain {
		e.say("It takes one winning move: %s.", "Нужен один победный ход: %s.", e.Either(brief))
	} else {
		e.say("It takes one of the moves that win at once:", "Нужен один из ходов, которые выигрывают сразу:")
		e.enumerate(full)
	}
}

// forExample returns ", as in 77 → 154", or nothing for a step with no examples.
func (e *explainer) forExample(step *proof.Step) string {
	var moves []string
	for _, play := range step.Examples {
		moves = append(moves, e.arrow(play))
	}
	if moves == nil {
		return ""
	}
	return e.T(", as in %s", ", например %s", e.Either(moves))
}

// someMove words a step of a closed board where one move must reach the target.
func (e *explainer) someMove(step *proof.Step) {
	const mostPlainWays = 5 // in one sentence
	target, onLadder := step.Target, step.Rung.Outcome != solve.Unknown
	switch {
	case target.Set.IsEmpty() && !step.Ends && onLadder:
		e.say("It takes a move to a position that is %s, and there is none%s.", "Для этого нужен ход в позицию, где соперника ждёт %s, а таких нет%s.",
			e.rungName(solve.Value{Outcome: solve.Loss, Moves: step.Rung.Moves - 1}), e.cite(target.Steps...))
		return
	case onLadder && target.Set.IsEmpty():
		e.say("One move to a winning end of the game is enough%s.", "Достаточно одного хода в победный конец игры%s.", e.forExample(step))
	case onLadder:
		e.say("One move to a position where the opponent loses is enough: to %s%s%s%s.", "Достаточно одного хода туда, где соперник проигрывает: в %s%s%s%s.",
			e.values(target.Set), e.cite(target.Steps...), e.orEnds(step), e.forExample(step))
	default:
		e.say("It takes just one move after which %s%s%s.", "Достаточно одного хода, после которого %s%s%s.", e.aim(step), e.targets(step), e.forExample(step))
	}
	var ways []string
	found := step.Set
	if onLadder {
		found = step.New.Set
	}
	reached := found
	for _, b := range step.Branches {
		if reached = reached.Union(b.Lands.Set); !b.Lands.Set.IsEmpty() {
			ways = append(ways, e.T("from %s by %s", "из %s ходом %s", e.values(b.Lands.Set), e.transition(b.Transition)))
		}
	}
	if ways != nil {
		if step.Hidden == 0 {
			e.say("The only ways there are", "Туда попадают только")
		} else {
			e.say("The ways there are", "Туда попадают")
		}
		if len(ways) <= mostPlainWays && !strings.Contains(strings.Join(ways, ""), ",") {
			ways = []string{e.And(ways)}
		}
		e.enumerate(ways)
		if step.Hidden > 0 {
			e.say("The other moves add no new start.", "Остальные ходы новых позиций не дают.")
		}
	}
	switch faster := reached.Minus(found); {
	case !onLadder:
		e.result(step.Set, "That gives **%s**.", "Получаем **%s**.")
		return
	case !faster.IsEmpty():
		e.say("From %s there is a quicker win.", "Из %s можно выиграть быстрее.", e.values(faster))
	case ways != nil && step.Rung.Moves == 2 && found.Size() == 1:
		e.say("It does not win at once.", "Выиграть сразу из этой позиции нельзя.")
	case ways != nil && step.Rung.Moves == 2 && !found.IsEmpty():
		e.say("None of these wins at once.", "Выиграть сразу из этих позиций нельзя.")
	case ways != nil && step.Rung.Moves > 2 && !found.IsEmpty():
		e.say("None of these wins sooner.", "Более быстрого выигрыша там нет.")
	case ways == nil && !found.IsEmpty() && step.Rung.Moves > 1:
		e.say("Positions with a quicker win are left out.", "Позиции, где можно выиграть быстрее, отбрасываем.")
	}
	e.rungResult(step)
}

func (e *explainer) rungResult(step *proof.Step) {
	if step.New.Set.IsEmpty() {
		e.say("So no position is %s.", "Значит, позиций, где ходящего ждёт %s, нет.", e.rungName(step.Rung))
	} else {
		e.say("So %s is exactly **%s**.", "Итак, %s — это **%s**.", e.rungName(step.Rung), e.values(step.New.Set))
	}
}

// result says a set with a message that has one verb for it, or that it is empty.
func (e *explainer) result(set solve.Set, en, ru string) {
	if set.IsEmpty() {
		e.say("There is no such %s.", "Таких %s нет.", e.unknown())
	} else {
		e.say(en, ru, e.when(set))
	}
}

// orEnds adds the moves that end the game to the target of a rung.
func (e *explainer) orEnds(step *proof.Step) string {
	switch {
	case !step.Ends:
		return ""
	case step.Rung.Outcome == solve.Win:
		return e.T(", or to a winning end of the game", " или в победный конец игры")
	}
	return e.T(", or to a losing end of the game", " или в проигрышный конец игры")
}

// targets lists the positions that the move of a step off the ladder must reach.
func (e *explainer) targets(step *proof.Step) string {
	switch open := step.Target; {
	case open.Set.IsEmpty() && step.Ends:
		return ""
	case open.Set.IsEmpty():
		return e.T("; but there is no such position%s", "; но таких позиций нет%s", e.cite(open.Steps...))
	case step.Ends:
		return e.T(": a move to %s%s, or to such an end of the game", ": в %s%s или в подходящий конец игры", e.values(open.Set), e.cite(open.Steps...))
	default:
		return e.T(": a move to %s%s", ": в %s%s", e.values(open.Set), e.cite(open.Steps...))
	}
}

// everyMove words a step of a closed board where all moves must reach the target.
func (e *explainer) everyMove(step *proof.Step) {
	target, onLadder := step.Target, step.Rung.Outcome != solve.Unknown
	switch {
	case !onLadder:
		e.say("After every move it must hold that %s%s.", "Все ходы должны вести туда, где %s%s.", e.aim(step), e.targets(step))
	case target.Set.IsEmpty() && !step.Ends:
		e.say("Every move would have to give the opponent such a win, and none does.", "Все ходы должны были бы давать сопернику такой выигрыш, а его не даёт ни один.")
		return
	case target.Set.IsEmpty():
		e.say("Every move must lead to a losing end of the game.", "Все ходы должны вести в проигрышный конец игры.")
	default:
		e.say("Every move must lead to a position where the opponent wins: to %s%s%s.", "Все ходы должны вести туда, где соперник выигрывает: в %s%s%s.",
			e.values(target.Set), e.cite(target.Steps...), e.orEnds(step))
	}
	var ways []string
	for i, b := range step.Branches {
		move, dash := e.transition(b.Transition)+e.onlyIf(b, " (allowed if %s)", " (возможен, если %s)"), e.T(" ", " — ")
		if i == 0 && len(step.Branches) <= mostInLine {
			move, dash = e.T("The move %s", "Ход %s", move), e.T(" leads there ", " ведёт туда ")
		} else if len(step.Branches) <= mostInLine {
			move = e.T("the move %s", "ход %s", move)
		}
		switch {
		case b.Lands.Set.IsEmpty():
			ways = append(ways, e.T("%s never leads there", "%s туда не ведёт никогда", move))
		case b.Lands.Formula != nil:
			ways = append(ways, move+strings.TrimSuffix(dash, " ")+e.T(" when ", " при ")+e.solved(b.Lands, e.T(", that is, ", ", то есть ")))
		default:
			ways = append(ways, move+dash+e.T("from %s", "из %s", e.values(b.Lands.Set)))
		}
	}
	if len(ways) > mostInLine {
		e.say("The moves lead there:", "Ходы ведут туда:")
	}
	if ways != nil {
		e.enumerate(ways)
		if step.Hidden > 0 {
			e.say("The other moves rule out nothing more.", "Остальные ходы новых ограничений не дают.")
		}
	}
	if !onLadder {
		e.escapes(step)
		e.result(step.Set, "All the moves do so only for **%s**.", "Все ходы ведут туда только при **%s**.")
		return
	}
	all := e.T("All the moves do so", "Все ходы ведут туда")
	if ways == nil {
		all = e.T("This is so", "Так бывает")
	}
	switch {
	case step.Set.IsEmpty():
	case step.Quicker.Set.IsEmpty():
		e.say("%s only for %s%s.", "%s только при %s%s.", all, e.when(step.Set), e.sample(step))
	default:
		e.say("%s for %s, but from %s the loss comes sooner.", "%s при %s, но из %s проигрыш наступает раньше.",
			all, e.when(step.Set), e.values(step.Quicker.Set))
	}
	e.escapes(step)
	e.rungResult(step)
}

// onlyIf says when a move is legal, if not always.
func (e *explainer) onlyIf(b proof.Branch, en, ru string) string {
	switch {
	case b.Legal.Set.Equal(e.board.Starts):
		return ""
	case b.Legal.Formula != nil && len(b.Legal.Set.Runs) > 1:
		return e.T(en, ru, e.math(b.Legal.Formula.If))
	}
	return e.T(en, ru, e.when(b.Legal.Set))
}

// sample returns ": from 14 the moves give 15 and 28".
func (e *explainer) sample(step *proof.Step) string {
	if step.Sample == nil {
		return ""
	}
	var to []string
	for _, next := range step.Sample.Next {
		to = append(to, e.position(next.Step.To))
	}
	return e.T(": from %s one gets only %s", ": из %s можно получить лишь %s", e.position(step.Sample.Step.To), e.Either(to))
}

// escapes says why the other starts fail a step where all moves count.
func (e *explainer) escapes(step *proof.Step) {
	const mostTold = 4
	var ways []string
	for _, escape := range step.Escapes {
		if ways == nil {
			ways = append(ways, e.T("the move %[1]s misses for %[2]s", "при %[2]s туда не ведёт ход %[1]s", e.transition(escape.Transition), e.when(escape.Set)))
		} else {
			ways = append(ways, e.T("the move %[1]s for %[2]s", "при %[2]s — ход %[1]s", e.transition(escape.Transition), e.when(escape.Set)))
		}
	}
	if len(ways) > mostTold || len(step.Branches) == 0 ||
		slices.ContainsFunc(step.Escapes, func(escape proof.Escape) bool { return len(escape.Set.Runs) > mostTold }) {
		ways = []string{e.T("elsewhere some move misses%s", "в остальных есть ход, который туда не ведёт%s", e.forExample(step))}
		if !step.Won.Set.IsEmpty() {
			ways = slices.Insert(ways, 0, e.T("in a winning one the mover wins", "в выигрышных ходящий побеждает сам"))
		}
	} else if ways != nil && !step.Won.Set.IsEmpty() {
		ways = append(ways, e.T("elsewhere the mover wins", "в остальных ходящий выигрывает сам"))
	}
	if ways != nil {
		e.say("No other position will do: %s.", "Другие позиции не годятся: %s.", strings.Join(ways, "; "))
	}
}
