package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// This file words the tables that find when a move leads to a critical position.

// lossTable finds when each move of a side leads to a critical position.
func (e *explainer) lossTable(step *proof.Step, moves []proof.Branch, side rules.Side) {
	if slices.ContainsFunc(moves, func(b proof.Branch) bool { return b.Loss.Cases == nil }) {
		e.twoConditions(step, moves, side)
		return
	}
	s := step.Shortcut
	first := e.firstTime("line")
	rule := e.inHeaps(s.Line.Holds(s.Reach))
	if first {
		e.say("Put each position into the rule %s, and look for a whole %s within its range.",
			"Подставим каждую позицию в правило %s и поищем целое %s из диапазона.", rule, e.unknown())
	} else {
		e.say("Use the rule %s again.", "Снова применим правило %s.", rule)
	}
	table := doc.Table{Columns: doc.Columns(e.gets(side), e.T("By the rule", "По правилу"), e.T("Solution", "Решение"))}
	table.Stacked = s.Line.Lo < s.Line.Hi // two inequalities are too wide for a phone
	for _, b := range moves {
		for i, c := range b.Loss.Cases {
			position := e.reached(b)
			if i > 0 {
				position = e.T("if %s is the larger", "если %s больше", e.math(b.To[c.Larger]))
			}
			heaps := map[string]string{
				proof.Smaller: e.operand(b.To[1-c.Larger]),
				proof.Larger:  e.operand(b.To[c.Larger]),
			}
			addRow(&table, position, e.plugged(s.Line.Holds(s.Reach), heaps), e.roots(b, c))
		}
		if !b.Loss.Special.IsEmpty() {
			addRow(&table, e.T("if nearly equal", "если почти равны"), e.T("an exception", "исключение"), e.found(b, b.Loss.Special))
		}
	}
	e.end(table)
	if first {
		e.say("(Either heap may be the larger. The second case is written only where it gives a solution.)",
			"(Большей может оказаться любая из куч. Второй случай выписан только там, где он даёт решение.)")
		e.end()
	}
}

// roots words the solutions of the line's equation in one case.
func (e *explainer) roots(b proof.Branch, c proof.Case) string {
	switch {
	case !c.Kept.IsEmpty():
		return e.found(b, c.Kept)
	case c.Set.IsEmpty():
		return e.T("no such %s", "таких %s нет", e.unknown())
	}
	return e.T("%s, but then %s is the smaller", "%s, но тогда %s меньше", e.when(c.Set), e.math(b.To[c.Larger]))
}

// found words starts from which a move leads to a critical position, with those
// positions if they are few: "S = 34: (8, 34)".
func (e *explainer) found(b proof.Branch, starts solve.Set) string {
	if starts.IsEmpty() {
		return e.T("no such %s", "таких %s нет", e.unknown())
	}
	var positions []string
	for i, value := range fewValues(b.Loss.Set) {
		if i < len(b.Loss.Reaches) && starts.Contains(value) {
			positions = append(positions, e.position(b.Loss.Reaches[i]))
		}
	}
	if positions == nil || len(b.To) == 1 {
		return e.when(starts)
	}
	return e.when(starts) + ": " + strings.Join(slices.Compact(positions), ", ")
}

// twoConditions tests each position by the definition of a critical one.
func (e *explainer) twoConditions(step *proof.Step, moves []proof.Branch, side rules.Side) {
	mover, opponent := e.Who(side), e.Who(side.Other())
	if e.firstTime("two conditions") {
		e.say("For each position check both conditions.", "Для каждой позиции проверим оба условия.")
		if slices.ContainsFunc(moves, func(b proof.Branch) bool { return !b.Loss.AllReplies }) {
			e.say("In the second we write only the replies after which it is hardest to win.",
				"Во втором выписываем только те ответы, после которых выиграть труднее всего.")
		}
	}
	e.noOneStrongest(step)
	// Where a move can go too far, it is plainer to say when it wins than when it does not.
	twoSided := slices.ContainsFunc(moves, func(b proof.Branch) bool { return !isOneSided(b.Loss.AtOnce) })
	negate := e.gauge != nil && !twoSided
	firstCondition := e.T("%s cannot win at once", "%s не выигрывает сразу", opponent)
	if !negate {
		firstCondition = e.T("Ruled out: %s wins at once", "Не годится: %s выигрывает сразу", opponent)
	}
	table := doc.Table{Stacked: true, Columns: doc.Columns(
		e.gets(side),
		firstCondition,
		e.T("After a reply %s wins", "После ответа выигрывает %s", mover),
		e.T("Result", "Итог"))}
	for _, b := range moves {
		addRow(&table, e.reached(b), e.atOnce(b.Loss.AtOnce, negate), e.repliesFail(b.Loss), e.found(b, b.Loss.Set))
	}
	e.end(table)
	e.rounding()
}

// isOneSided reports whether each finish of a test is a single comparison.
func isOneSided(test proof.WinTest) bool {
	return !slices.ContainsFunc(test.Finishes, func(f proof.Finish) bool { return !f.If.Op.IsComparison() })
}

// atOnce words when a test of a win at once holds, or negated, when it fails.
func (e *explainer) atOnce(test proof.WinTest, negate bool) string {
	var lines []string
	for _, f := range test.Finishes {
		formula := f.Formula
		if negate {
			formula = proof.Formula{If: proof.Negated(f.If), Set: e.board.Starts.Minus(f.Set)}
		}
		lines = append(lines, e.signOf(f)+": "+e.solved(formula, ", "))
	}
	switch {
	case lines == nil && negate:
		return e.T("always", "всегда")
	case lines == nil:
		return e.T("never", "никогда")
	}
	return strings.Join(lines, ";\n")
}

// repliesFail words when each stubborn reply lets the other player win at once.
func (e *explainer) repliesFail(test *proof.LossTest) string {
	var lines []string
	for _, reply := range test.Replies {
		var ways []string
		for _, f := range reply.Win.Finishes {
			ways = append(ways, e.signOf(f)+": "+e.solved(f.Formula, ", "))
		}
		then := e.T("then %s", "затем %s", strings.Join(ways, e.T(", or ", " или ")))
		if ways == nil {
			then = e.T("then there is no win", "затем выигрыша нет")
		}
		lines = append(lines, fmt.Sprintf("%s → %s, %s", e.sign(reply.Move), e.afterReply(reply), then))
	}
	if lines == nil {
		return "—"
	}
	return strings.Join(lines, ";\n")
}

// afterReply writes the position after a reply. It names the ban there unless that is
// just the reply itself.
func (e *explainer) afterReply(reply proof.Branch) string {
	ownMoves := slices.ContainsFunc(e.Game.Task.NoRepeat, func(rule rules.NoRepeat) bool { return rule.Own })
	if ownMoves {
		return e.reached(reply)
	}
	return e.place(reply.To) + e.onlyIf(reply)
}

// signOf names the move of a finish.
func (e *explainer) signOf(f proof.Finish) string {
	if f.Transition == proof.Forfeit {
		return e.T("a loss at once", "сразу проигрыш")
	}
	return e.sign(f.Move)
}
