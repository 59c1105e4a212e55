package tutor

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// moveByMove words a step where a move leads out of the starts, as with two heaps:
// a row for each of the first player's moves.
func (e *explainer) moveByMove(step *proof.Step) {
	columns := e.tableLead(step)
	tabled := len(step.Branches) > 0 && len(step.Set.Open) == 1
	if tabled {
		e.end(e.moveTable(step, columns))
		if step.Hidden > 0 {
			e.say("The other moves change nothing.", "Остальные ходы ничего не меняют.")
		}
	}
	if len(step.Boundary) > 0 {
		positions := make([]string, len(step.Boundary))
		for i, p := range step.Boundary {
			positions[i] = e.position(p)
		}
		e.say("The boundary positions used here are %s.", "Граничные позиции здесь: %s.", strings.Join(slices.Compact(positions), ", "))
	}
	if step.Kind == proof.Some {
		e.anyRow(step, tabled)
	} else {
		e.allRows(step, tabled)
	}
}

// tableLead says what a move must do, and returns the titles of the columns about it.
func (e *explainer) tableLead(step *proof.Step) []string {
	first, second := e.Who(rules.First), e.Who(rules.Second)
	firsts := e.whose(rules.First)
	wins := func(side rules.Side, when string) string {
		return e.T("%s wins %s", "%s выигрывает %s", e.Who(side), when)
	}
	parted := len(step.Branches) > 0 && step.Branches[0].Parts != nil
	switch v := step.Rung; {
	case v.Outcome == solve.Win && v.Moves == 2 && (parted || e.Game.Lose == nil):
		e.say("%[1]s needs one move to a **boundary position**: %[2]s cannot win from it at once, but after any move of %[4]s, %[1]s can.",
			"%[3]s нужен один ход в **граничную позицию**: из неё %[2]s не может выиграть сразу, а после любого хода %[4]s выигрывает %[1]s.",
			first, second, e.Name(rules.First, locale.Dative), e.Name(rules.Second, locale.Genitive))
		if parted {
			return []string{e.T("%s cannot win at once", "%s не выигрывает сразу", second),
				e.T("After any reply %s wins", "%s выигрывает после любого ответа", first), e.T("Both", "Оба условия")}
		}
	case v.Outcome == solve.Win:
		e.say("One move is enough, after which %s wins %s however %s plays.", "Достаточно одного хода, после которого %s выигрывает %s при любой игре %s.",
			first, e.byMove(v.Moves), e.Name(rules.Second, locale.Genitive))
	case v.Outcome == solve.Loss && parted:
		e.say("We check all of %s moves: after each, %s must win at once or move to a boundary position, where every move loses at once.",
			"Проверяем все ходы %s: после каждого %s либо выигрывает сразу, либо ходит в граничную позицию, где любой ход ведёт к немедленному проигрышу.", firsts, second)
		return []string{wins(rules.Second, e.byMove(1)), wins(rules.Second, e.byMove(2))}
	case v.Outcome == solve.Loss:
		e.say("We check all of %s moves: after each, %s must win %s.", "Проверяем все ходы %s: после каждого %s выигрывать %s.",
			firsts, e.T(second, second+e.Gendered(rules.Second, " должен", " должна")), e.atLatest(v.Moves))
		return []string{wins(rules.Second, e.atLatest(v.Moves))}
	case step.Kind == proof.Some:
		e.say("One of %s moves is enough, after which %s.", "Достаточно одного хода %s, после которого %s.", firsts, e.aim(step))
		if blunderTarget(step) != nil {
			return []string{e.aim(step)}
		}
	default:
		e.say("We check all of %s moves: after each it must hold that %s.", "Проверяем все ходы %s; условие после хода: %s.", firsts, e.aim(step))
	}
	return []string{e.T("The move fits for", "Ход подходит при")}
}

func (e *explainer) moveTable(step *proof.Step, titles []string) doc.Table {
	// With several variables the position tells the move.
	moveShown := len(e.Game.Setup.Start) == 1 || len(e.Game.Names) > len(e.Game.Setup.Start)+1
	table := doc.Table{Columns: doc.Columns(slices.Concat([]string{e.T("After %s move", "После хода %s", e.whose(rules.First))}, titles)...)}
	for _, b := range step.Branches {
		move := e.place(b.To)
		if moveShown {
			move += " " + e.T("(by %s)", "(ход %s)", e.transition(b.Transition))
		}
		cells := []string{move + e.onlyIf(b)}
		for _, part := range b.Parts {
			cells = append(cells, e.solved(part, ", "))
		}
		if len(cells) <= len(titles) {
			cells = append(cells, e.solved(b.Lands, ", "))
		}
		if b.Reaches != nil {
			cells[len(cells)-1] += ": " + e.position(*b.Reaches)
		}
		table.Rows = append(table.Rows, doc.Cells(cells...))
	}
	return table
}

// anyRow concludes a table where one good move is enough.
func (e *explainer) anyRow(step *proof.Step, tabled bool) {
	if step.Rung.Outcome == solve.Unknown {
		switch {
		case !tabled:
			e.result(step.Set, "There is such a move only for **%s**.", "Такой ход есть только при **%s**.")
		case blunderTarget(step) != nil:
			e.result(step.Set, "Any one row will do, as long as that move does not end the game itself: **%s**.",
				"Годится любая строка, если только сам этот ход не заканчивает игру: **%s**.")
		default:
			e.result(step.Set, "Any one row will do: **%s**.", "Годится любая строка: **%s**.")
		}
		return
	}
	var faster solve.Set
	for _, b := range step.Branches {
		faster = proof.Union(faster, proof.Common(b.Lands.Set, step.Quicker.Set))
	}
	switch first := e.Who(rules.First); {
	case !tabled:
		e.say("Starts where %s has a quicker win are left out.", "Начальные позиции, где %s может выиграть быстрее, отбрасываем.", first)
		e.result(step.New.Set, "That leaves **%s**.", "Остаются **%s**.")
	case !proof.Empty(faster):
		e.say("Any one row will do, but for %s, %s has a quicker win.", "Годится любая строка, но при %s %s может выиграть быстрее.", e.when(faster), first)
		e.result(step.New.Set, "That leaves only **%s**.", "Подходят только **%s**.")
	case proof.Empty(step.New.Set):
		e.say("No move does it for any %s.", "Такого хода нет ни при каком %s.", e.unknown())
	default:
		e.say("Any one row will do, and at these values %s has no quicker win.", "Годится любая строка, а выиграть быстрее %s при этих значениях не может.", first)
		e.result(step.New.Set, "There are no other moves, so only **%s**.", "Других ходов нет, поэтому подходят только **%s**.")
	}
}

// allRows concludes a table where all the moves count.
func (e *explainer) allRows(step *proof.Step, tabled bool) {
	switch {
	case proof.Empty(step.Set) && tabled:
		e.say("No %s meets all the rows.", "Всем строкам сразу не отвечает ни одно %s.", e.unknown())
		return
	case !tabled:
		e.result(step.Set, "This is so only for **%s**.", "Так происходит только при **%s**.")
	case proof.Empty(step.Won.Set):
		e.result(step.Set, "All the rows hold together only for **%s**.", "Все строки сразу выполняются только при **%s**.")
	default:
		e.say("%s must not be able to win at once%s, and all the rows must hold together: this is so only for **%s**.",
			"Нужно, чтобы выполнялись все строки сразу, а у %s не было выигрыша первым ходом%s: так бывает только при **%s**.",
			e.T(e.Who(rules.First), e.Name(rules.First, locale.Genitive)), e.cite(step.Won.Steps...), e.when(step.Set))
	}
	switch second := e.Who(rules.Second); {
	case step.Rung.Moves < 2 && proof.Empty(step.Quicker.Set) || proof.Empty(step.Set):
	case proof.Empty(step.Quicker.Set):
		e.say("At none of these can %s be sure to win sooner.", "Гарантированно выиграть раньше %s здесь не может.", second)
	case proof.Empty(step.New.Set):
		e.say("At all of these %s is sure to win sooner.", "Во всех этих случаях %s гарантированно выигрывает раньше.", second)
	default:
		e.say("For %s, %s is sure to win sooner, which leaves **%s**.", "При %s %s гарантированно выигрывает раньше; остаются **%s**.",
			e.when(step.Quicker.Set), second, e.when(step.New.Set))
	}
}
