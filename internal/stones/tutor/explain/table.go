package explain

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// moveByMove words a step where a move leads out of the starts, as with two heaps:
// a row for each of the first player's moves.
func (e *explainer) moveByMove(step *proof.Step) {
	columns := e.tableLead(step)
	tabled := len(step.Branches) > 0 && len(step.Set.Open) == 1
	if tabled {
		e.inequalityNote(step)
		e.end(e.moveTable(step, columns))
		if step.Hidden > 0 {
			e.say("The other moves do not affect the result.", "Остальные ходы на результат не влияют.")
		}
	}
	if step.Kind == proof.Some {
		e.anyRow(step, tabled)
	} else {
		e.allRows(step, tabled)
	}
}

// boundary names the boundary positions behind a table, unless they are too many.
func (e *explainer) boundary(step *proof.Step) string {
	if len(step.Boundary) == 0 {
		return ""
	}
	positions := make([]string, len(step.Boundary))
	for i, p := range step.Boundary {
		positions[i] = e.position(p)
	}
	return e.T("; the table rests on %s", "; таблица опирается на %s", strings.Join(slices.Compact(positions), ", "))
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
			return []string{e.T("%s does not win", "%s не выигрывает", second),
				e.T("Then %s wins", "Затем выигрывает %s", first), e.T("Both", "Оба условия")}
		}
	case v.Outcome == solve.Win && v.Moves == 1:
		e.say("It takes just one move that wins, or leaves %s only moves that lose.", "Достаточно одного хода, который выигрывает сразу или оставляет %s только проигрышные ходы.",
			e.Name(rules.Second, locale.Dative))
	case v.Outcome == solve.Win:
		e.say("It takes just one move to a position where %s, who is to move, has %s.", "Достаточно одного хода в позицию, где %s ждёт %s.",
			e.Name(rules.Second, locale.Accusative), e.rungName(solve.Value{Outcome: solve.Loss, Moves: v.Moves - 1}))
	case v.Outcome == solve.Loss && parted:
		e.say("After each of %s moves, %s must either win at once or move to a boundary position (a loss in 1 move)%s.",
			"После каждого хода %s у %s должен быть либо победный ход, либо ход в граничную позицию (проигрыш за 1 ход)%s.",
			firsts, e.T(second, e.Name(rules.Second, locale.Genitive)), e.boundary(step))
		return []string{wins(rules.Second, e.byMove(1)), wins(rules.Second, e.byMove(2))}
	case v.Outcome == solve.Loss:
		e.say("After each of %s moves, %s must have a win %s.", "После каждого хода %s у %s должен быть выигрыш %s.",
			firsts, e.T(second, e.Name(rules.Second, locale.Genitive)), e.atLatest(v.Moves))
		return []string{wins(rules.Second, e.atLatest(v.Moves))}
	case step.Kind == proof.Some:
		e.say("It takes just one move of %s after which %s.", "Достаточно одного хода %s, после которого %s.", firsts, e.aim(step))
		if wording.BlunderTarget(step.Goal, step.Ply) != nil {
			return []string{e.aim(step)}
		}
	default:
		e.say("After each of %s moves it must hold that %s.", "Каждый ход %s должен вести туда, где %s.", firsts, e.aim(step))
	}
	return []string{e.T("The move fits for", "Ход подходит при")}
}

// inequalityNote says which moves the formulas of a table stand for.
func (e *explainer) inequalityNote(step *proof.Step) {
	switch {
	case step.Kind == proof.Some && slices.ContainsFunc(step.Branches, func(b proof.Branch) bool { return b.Parts != nil && b.Parts[1].Formula != nil }):
		e.say("The first formula is for %s strongest move, the second for the weakest.",
			"Первая формула — для сильнейшего хода %s, вторая — для слабейшего.", e.whose(rules.Second))
	case step.Rung.Outcome != solve.Win && e.Game.Lose == nil && slices.ContainsFunc(step.Branches, func(b proof.Branch) bool { return b.Lands.Formula != nil }):
		e.say("Each formula is for %s strongest reply.", "Формулы — для сильнейшего ответа %s.", e.whose(rules.Second))
	}
}

func (e *explainer) moveTable(step *proof.Step, titles []string) doc.Table {
	table := doc.Table{Columns: doc.Columns(slices.Concat([]string{e.T("%s gets", "%s получает", e.Who(rules.First))}, titles)...)}
	table.Stacked = len(table.Columns) > 3
	written := map[string]bool{} // two moves may do the same
	for _, b := range step.Branches {
		place := e.place(b.To)
		if memory := e.Memory(b.Bans); memory != "" {
			place += " (" + memory + ")"
		}
		if e.Game.Task.Moves[e.Game.Transitions[b.Transition].Move].Once == rules.OnceEach {
			place += e.T(" (%s has used it up)", " (у %s этого хода больше нет)", e.T(e.Who(rules.First), e.Name(rules.First, locale.Genitive)))
		}
		cells := []string{place + e.onlyIf(b, " if %s", ", если %s")}
		for _, part := range b.Parts {
			cells = append(cells, e.solved(part, ", "))
		}
		if len(cells) <= len(titles) {
			cells = append(cells, e.solved(b.Lands, ", "))
		}
		if b.Reaches != nil {
			cells[len(cells)-1] += ": " + e.position(*b.Reaches)
		}
		if row := strings.Join(cells, "\n"); !written[row] {
			table.Rows, written[row] = append(table.Rows, doc.Cells(cells...)), true
		}
	}
	return table
}

// anyRow concludes a table where one good move is enough.
func (e *explainer) anyRow(step *proof.Step, tabled bool) {
	if step.Rung.Outcome == solve.Unknown {
		switch {
		case !tabled:
			e.result(step.Set, "There is such a move only for **%s**.", "Такой ход есть только при **%s**.")
		case wording.BlunderTarget(step.Goal, step.Ply) != nil:
			e.result(step.Set, "Any one row will do, unless that move ends the game: **%s**.",
				"Годится любая строка, если сам ход не заканчивает игру: **%s**.")
		default:
			e.result(step.Set, "Any one row will do: **%s**.", "Годится любая строка: **%s**.")
		}
		return
	}
	var faster solve.Set
	for _, b := range step.Branches {
		faster = faster.Union(b.Lands.Set.Common(step.Quicker.Set))
	}
	switch first := e.Who(rules.First); {
	case !tabled:
		e.say("Starts where %s has a quicker win are left out.", "Начальные позиции, где %s может выиграть быстрее, отбрасываем.", first)
		e.result(step.New.Set, "That leaves **%s**.", "Остаётся **%s**.")
	case !faster.IsEmpty():
		e.say("Any one row will do, but for %s, %s has a quicker win.", "Годится любая строка, но при %s %s может выиграть быстрее.", e.when(faster), first)
		e.result(step.New.Set, "That leaves **%s**.", "Остаётся **%s**.")
	case step.New.Set.IsEmpty():
		e.say("No move does it for any %s.", "Такого хода нет ни при каком %s.", e.unknown())
	default:
		e.say("Any one row will do: only **%s**, where %s cannot win sooner.",
			"Годится любая строка: только **%s**; быстрее %s там не выиграет.", e.when(step.New.Set), first)
	}
}

// allRows concludes a table where all the moves count.
func (e *explainer) allRows(step *proof.Step, tabled bool) {
	rows := e.T("All the rows", "Все строки")
	if slices.ContainsFunc(step.Branches, func(b proof.Branch) bool { return !b.Legal.Set.Equal(e.board.Starts) }) {
		rows = e.T("The rows of all the possible moves", "Строки всех возможных ходов")
	}
	where := doc.T(e.Lang, "only for **%s**", "верны только при **%s**", e.when(step.Set))
	if step.Set.IsEmpty() {
		where = doc.T(e.Lang, "nowhere", "не выполняются")
	}
	switch {
	case !tabled && !step.Quicker.Set.IsEmpty():
		e.say("Starts where %s is sure to win sooner are left out.", "Позиции, где %s гарантированно выигрывает раньше, отбрасываем.", e.Who(rules.Second))
		e.result(step.New.Set, "That leaves **%s**.", "Остаётся **%s**.")
		return
	case !tabled:
		e.result(step.Set, "This is so only for **%s**.", "Так бывает только при **%s**.")
	case step.Won.Set.IsEmpty():
		e.say("%s hold together %s.", "%s вместе %s.", rows, where)
	default:
		e.say("Where %s cannot win at once%s, %s hold together %s.", "Если %s не выигрывает сразу%s, %s вместе %s.",
			e.Who(rules.First), e.cite(step.Won.Steps...), strings.ToLower(rows), where)
	}
	switch second := e.Who(rules.Second); {
	case step.Rung.Moves < 2 && step.Quicker.Set.IsEmpty() || step.Set.IsEmpty():
	case step.Quicker.Set.IsEmpty():
		e.say("There %s cannot be sure to win sooner.", "Гарантировать выигрыш раньше %s там не может.", second)
	case step.New.Set.IsEmpty():
		e.say("At all of these %s is sure to win sooner.", "Во всех этих случаях %s гарантированно выигрывает раньше.", second)
	default:
		e.say("For %s, %s is sure to win sooner, which leaves **%s**.", "При %s %s гарантированно выигрывает раньше; остаётся **%s**.",
			e.when(step.Quicker.Set), second, e.when(step.New.Set))
	}
}
