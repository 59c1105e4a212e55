package explain

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// This file words the two rules of thumb of a game with two like heaps.

// strongest teaches which move tells a win at once.
func (e *explainer) strongest(s *proof.Shortcut) {
	e.say("The move that goes furthest towards a win is to %s.", "Быстрее всего к победе ведёт такой ход: %s.",
		e.sidedMove(s.Strongest, s.EitherHeap))
	e.say("So a player can win at once exactly when **%s**%s.", "Поэтому выиграть сразу можно тогда и только тогда, когда **%s**%s.",
		e.inHeaps(e.ends(s.Reach)), e.leastHeaps(s))
	e.say("For example, from %s one can: %s; from %s one cannot: %s.", "Например, из %s можно: %s, а из %s нельзя: %s.",
		e.position(s.Won), e.workedOut(s.Reach, s.Won), e.position(s.Short), e.workedOut(s.Reach, s.Short))
	e.rounding()
}

// ends returns the condition that a value of the gauge ends the game.
func (e *explainer) ends(value *expr.Expr) *expr.Expr {
	return expr.Apply(e.gauge.Op, value, e.gauge.Bound)
}

// leastHeaps names the least heap for which the rules hold, unless that is 1.
func (e *explainer) leastHeaps(s *proof.Shortcut) string {
	if s.Least == 1 {
		return ""
	}
	return e.T(" (for heaps of at least %d)", " (если обе кучи не меньше %d)", s.Least)
}

// weakest teaches how to tell a position that is lost in one move.
func (e *explainer) weakest(s *proof.Shortcut) {
	e.defineCritical()
	e.say("It is enough to try the weakest move: to %s.", "Достаточно проверить самый слабый ход: %s.", e.sidedMove(*s.Weakest, false))
	if s.Line != nil {
		e.line(s)
		return
	}
	e.say("That gives two conditions:", "Получаем два условия:")
	e.list([]string{
		e.T("no win at once: %s", "сразу выиграть нельзя: %s", e.inHeaps(proof.Negated(e.ends(s.Reach)))),
		e.T("after the weakest move the opponent wins: %s", "после самого слабого хода соперник выигрывает: %s",
			e.inHeaps(e.ends(s.Next))),
	})
	sample := s.Samples[0]
	e.say("For example, %s is critical: %s, and %s.", "Например, позиция %s критическая: %s, а %s.",
		e.position(sample), e.workedOut(s.Reach, sample), e.workedOut(s.Next, sample))
	if len(s.Exceptions) > 0 {
		e.say("Heaps that are nearly equal may swap their roles after a move, so check such a position move by move.",
			"Почти равные кучи после хода могут поменяться ролями, поэтому такую позицию проверяйте по всем ходам.")
	}
}

// defineCritical says what a critical position is, unless that has been said.
func (e *explainer) defineCritical() {
	if e.firstTime("critical") {
		e.say("Call a position **critical** if the player to move cannot win at once, "+
			"and after any move the opponent can. It is a loss in 1 move.",
			"Назовём позицию **критической**, если выиграть из неё сразу нельзя, "+
				"а после любого хода сразу выигрывает соперник. Это проигрыш за 1 ход.")
		e.end()
	}
}

// line derives the equation of the critical positions.
func (e *explainer) line(s *proof.Shortcut) {
	e.say("It adds %d to the number “%s”.", "Он увеличивает число «%[2]s» на %[1]d.", s.Line.Gain, e.inHeaps(s.Reach))
	e.say("Before the move this number must fall short of %d, and after it must reach it.",
		"До хода это число должно быть меньше %d, а после хода — уже нет.", s.Line.Hi+1)
	var samples []string
	for _, p := range s.Samples {
		samples = append(samples, e.position(p))
	}
	e.say("So **%s**.", "Значит, **%s**.", e.inHeaps(s.Line.Holds(s.Reach)))
	if len(s.Critical) > len(s.Samples)+len(s.Exceptions) {
		samples[len(samples)-1] += e.T(" and so on", " и так далее")
	}
	e.say("Such positions are %s.", "Это позиции %s.", strings.Join(samples, ", "))
	if len(s.Exceptions) > 0 {
		e.end()
		e.exceptions(s)
	}
}

// exceptions names the critical positions that are off the line, and derives one.
func (e *explainer) exceptions(s *proof.Shortcut) {
	const maxListed = 6
	var listed []string
	for _, p := range s.Exceptions[:min(len(s.Exceptions), maxListed)] {
		listed = append(listed, e.position(p))
	}
	if len(s.Exceptions) > maxListed {
		listed = append(listed, e.T("others", "другие"))
	}
	at := s.Exceptions[0]
	weakest, _ := e.gauge.Weakest(at)
	e.say("Nearly equal heaps are an exception, since the smaller may become the larger. This adds %s.",
		"Исключение — почти равные кучи: меньшая может обогнать большую. Так добавляется ещё %s.", e.And(listed))
	e.say("At %s we have %s, but even the weakest move leads to %s, where %s.",
		"В позиции %s выходит %s, но даже самый слабый ход ведёт в %s, где уже %s.",
		e.position(at), e.workedOut(s.Reach, at), e.position(weakest.To), e.workedOut(s.Reach, weakest.To))
}

// sidedMove words a move on the larger or the smaller heap, as an infinitive.
func (e *explainer) sidedMove(sided proof.SidedMove, eitherHeap bool) string {
	m := wording.WithAmount(e.Game.Task.Moves[sided.Move], sided.Amount)
	switch {
	case eitherHeap:
	case sided.OnLarger:
		m.On = rules.Larger
	default:
		m.On = rules.Smaller
	}
	return e.MoveRule(m)
}

// inHeaps writes a formula of a shortcut in words: "меньшая + 2 · большая ≥ 77".
func (e *explainer) inHeaps(formula *expr.Expr) string {
	smaller := e.T("smaller", "меньшая")
	larger := e.T("larger", "большая")
	if e.Game.Task.Items == rules.Numbers {
		smaller = e.T("smaller", "меньшее")
		larger = e.T("larger", "большее")
	}
	return e.plugged(formula, map[string]string{proof.Smaller: smaller, proof.Larger: larger})
}

// workedOut computes a formula of a shortcut at a position: "8 + 2 · 34 = 76".
func (e *explainer) workedOut(formula *expr.Expr, p rules.Position) string {
	p = proof.Sorted(p)
	return e.arithmetic(formula, []string{proof.Smaller, proof.Larger}, p[:2])
}

// followsRules reports whether both rules of a shortcut, which may be nil, judge a
// position rightly.
func followsRules(s *proof.Shortcut, p rules.Position) bool {
	if s == nil || s.Weakest == nil {
		return false
	}
	return s.Covers(p) && !slices.Contains(s.Exceptions, proof.Sorted(p))
}

// byPairs words a step over two unknowns, by the critical positions.
func (e *explainer) byPairs(step *proof.Step) {
	first, second := e.Who(rules.First), e.Who(rules.Second)
	switch rule := e.cite(step.Thumb); {
	case step.Rung.Outcome == solve.Loss && step.Rung.Moves == 1:
		e.say("The start must be critical%s. Try each size of the smaller heap, and remember that the heaps may stand in either order.",
			"Начальная позиция должна быть критической%s. Перебираем размер меньшей кучи и помним, что кучи могут идти в любом порядке.", rule)
	case step.Rung.Outcome == solve.Win && step.Rung.Moves == 2:
		e.say("%s needs a move to a critical position%s.", "%s нужен ход в критическую позицию%s.", e.Name(rules.First, locale.Dative), rule)
		e.say("So take each critical position and undo each move in it, and then leave out the starts where %s wins at once.",
			"Поэтому в каждой критической позиции отменяем каждый ход, а затем вычёркиваем позиции, где %s выигрывает сразу.", first)
	case step.Rung.Outcome == solve.Loss && step.Rung.Moves == 2:
		e.say("Every move of %s must lead to a position where %s wins in 1 or 2 moves%s.",
			"Каждый ход %s должен вести в позицию, где %s выигрывает за 1 или 2 хода%s.",
			e.Name(rules.First, locale.Genitive), second, e.cite(step.Won.Steps...))
		e.say("Undo the weakest move in each win in 2 moves to get the candidates, and try each against all the moves.",
			"Кандидатов получаем, отменяя самый слабый ход в выигрышах за 2 хода; каждого проверяем по всем ходам.")
	default:
		e.moveByMove(step)
		return
	}
	e.result(step.Found(), locale.T("That gives", "Получаем"))
}
