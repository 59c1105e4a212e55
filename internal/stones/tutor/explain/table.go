package explain

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// This file words the steps where a move leads out of the starts, as with two heaps.
// They are tables with a row for each move, and in each row an inequality.

// startWinsAtOnce words when the first player wins with one move.
func (e *explainer) startWinsAtOnce(step *proof.Step) {
	finishes := step.Win.Finishes
	if len(finishes) == 0 {
		e.say("There is no start from which one move ends the game.", "Ни из одной начальной позиции игру нельзя закончить одним ходом.")
		return
	}
	if f := finishes[0]; len(finishes) == 1 {
		if e.gauge != nil {
			e.say("From %s the strongest move is %s%s.", "Из %s сильнее всего ход %s%s.", e.start(), e.transition(f.Move), e.cite(step.Thumb))
		} else {
			e.say("From %s it is enough to try the move %s.", "Из %s достаточно проверить ход %s.", e.start(), e.transition(f.Move))
		}
		e.say("It gives %s, and wins if %s.", "Он даёт %s и выигрывает, если %s.", e.place(f.To), e.math(f.If))
	} else {
		var ways []string
		for _, f := range finishes {
			condition := e.solved(f.Formula, e.thatIs()) + e.bestPair(step, f.Set.Common(step.Set))
			ways = append(ways, e.T("%s gives %s, and wins if %s", "%s даёт %s и выигрывает, если %s",
				e.transition(f.Move), e.place(f.To), condition))
		}
		e.say("From %s one of these moves must win; the others add nothing:",
			"Из %s должен выигрывать один из этих ходов, остальные ничего нового не дают:", e.start())
		e.list(ways)
	}
	e.rounding()
	if len(step.Set.Open) == 1 {
		e.result(step.Set, locale.T("So", "Итак,"))
	}
}

func (e *explainer) thatIs() string { return e.T(", that is ", ", то есть ") }

// moveByMove words a step by a table of the first player's moves.
func (e *explainer) moveByMove(step *proof.Step) {
	e.tableAim(step)
	tabled := len(step.Branches) > 0
	switch {
	case tabled && step.Branches[0].Win != nil:
		e.winTable(step)
	case tabled && step.Branches[0].Loss != nil:
		e.say("Write out all that %s can get from %s.", "Выпишем всё, что %s может получить из %s.", e.Who(rules.First), e.start())
		e.lossTable(step, step.Branches, rules.First)
	case tabled && len(step.Set.Open) == 1:
		e.bareTable(step)
	default:
		tabled = false
		e.byHand()
	}
	if tabled && step.Hidden > 0 {
		e.say("The other moves do not affect the result.", "Остальные ходы на результат не влияют.")
	}
	if step.Kind == proof.Some {
		e.anyRow(step, tabled)
	} else {
		e.allRows(step, tabled)
	}
}

// byHand says, once, how to judge positions that no inequality describes.
func (e *explainer) byHand() {
	if e.firstTime("by hand") {
		e.say("Draw a table of the positions and fill it in from the end: "+
			"first the wins in 1 move, then the losses in 1, and so on.",
			"Начертим таблицу позиций и заполним её от конца: "+
				"сначала выигрыши за 1 ход, затем проигрыши за 1 ход и так далее.")
	}
}

// tableAim says what the first player's moves must do.
func (e *explainer) tableAim(step *proof.Step) {
	ofFirst := e.Name(rules.First, locale.Genitive)
	needs := e.T("%s needs", "%s нужен", e.Name(rules.First, locale.Dative))
	switch v := step.Rung; {
	case v.Outcome == solve.Win && v.Moves == 1 && !e.countsOwn():
		e.say("%s a move that wins at once.", "%s ход, который выигрывает сразу.", needs)
	case v.Outcome == solve.Win && v.Moves == 1:
		e.say("%s a move that wins at once, or leaves the opponent only moves that lose.",
			"%s ход, который выигрывает сразу или оставляет сопернику только проигрышные ходы.", needs)
	case v.Outcome == solve.Win && v.Moves == 2 && !e.countsOwn():
		e.defineCritical()
		e.say("%s a move to a critical position%s.", "%s ход в критическую позицию%s.", needs, e.citeLine(step))
	case v.Outcome == solve.Win:
		e.say("%s a move to a position that is %s for the opponent.", "%s ход в позицию, где соперника ждёт %s.",
			needs, e.rungName(solve.Value{Outcome: solve.Loss, Moves: v.Moves - 1}))
	case v.Outcome == solve.Loss:
		e.say("%s must have such a win after **every** move of %s.", "Такой выигрыш должен быть у %s после **каждого** хода %s.",
			e.Name(rules.Second, locale.Genitive), ofFirst)
	case step.Kind == proof.Some:
		e.say("It is enough that after **one** move of %s, %s.", "Достаточно **одного** хода %s, после которого %s.", ofFirst, e.aim(step))
	default:
		e.say("It must be so that after **every** move of %s, %s.", "Нужно, чтобы после **каждого** хода %s было верно: %s.",
			ofFirst, e.aim(step))
	}
}

// citeLine cites the step that taught critical positions, if there is one.
func (e *explainer) citeLine(step *proof.Step) string {
	if step.Thumb == nil || step.Thumb.Kind != proof.Weakest {
		return ""
	}
	return e.cite(step.Thumb)
}

// gets returns the title of a column of positions.
func (e *explainer) gets(side rules.Side) string {
	return e.T("%s gets", "%s получает", e.Who(side))
}

// reached writes the position after a move, with what is forbidden there and when
// the move is possible.
func (e *explainer) reached(b proof.Branch) string {
	text := e.place(b.To)
	move := e.Game.Task.Moves[e.Game.Transitions[b.Transition].Move]
	if move.Pass {
		text = e.T("%s by a pass", "%s пропуском", text)
	}
	if memory := e.Memory(b.Bans); memory != "" {
		text += " (" + memory + ")"
	}
	return text + e.onlyIf(b)
}

// addRow adds a row to a table, unless it has that row: two moves may do the same.
func addRow(table *doc.Table, cells ...string) {
	same := func(row doc.Row) bool {
		return slices.EqualFunc(row, cells, func(p doc.Paragraph, cell string) bool { return p.String() == cell })
	}
	if !slices.ContainsFunc(table.Rows, same) {
		table.Rows = append(table.Rows, doc.Cells(cells...))
	}
}

// winTable lists when the second player wins at once after each first move.
func (e *explainer) winTable(step *proof.Step) {
	reply := e.T("%s reply", "Ответ %s", e.whose(rules.Second))
	if e.gauge != nil {
		e.say("To each move we take the strongest reply that is allowed%s.", "На каждый ход берём сильнейший из разрешённых ответов%s.",
			e.cite(step.Thumb))
	} else {
		e.say("To each move we list the replies that can win.", "На каждый ход выпишем ответы, которые могут выиграть.")
	}
	e.noOneStrongest(step)
	table := doc.Table{Columns: doc.Columns(e.gets(rules.First), reply, e.T("It wins if", "Он выигрывает, если"))}
	for _, b := range step.Branches {
		var moves, conditions []string
		for _, f := range b.Win.Finishes {
			moves = append(moves, e.finishingMove(f))
			conditions = append(conditions, e.solved(f.Formula, ", ")+e.bestPair(step, f.Set.Common(b.Lands.Set)))
		}
		if moves == nil {
			moves = []string{"—"}
			conditions = []string{e.T("never", "никогда")}
		}
		if len(moves) == 1 {
			addRow(&table, e.reached(b), moves[0], conditions[0])
			continue
		}
		table.Rows = append(table.Rows, doc.Cells(e.reached(b), moves[0], conditions[0]))
		for i := 1; i < len(moves); i++ {
			table.Rows = append(table.Rows, doc.Cells("", e.T("or %s", "или %s", moves[i]), conditions[i]))
		}
	}
	e.end(table)
	e.rounding()
}

// noOneStrongest warns, once, that a game of several heaps has no rule of thumb.
func (e *explainer) noOneStrongest(step *proof.Step) {
	if step.Shortcut == nil && len(e.Game.Setup.Start) > 1 && e.firstTime("no one strongest") {
		e.say("Which move wins depends on the position, so try them all; only those that give some %s of their own are written.",
			"Какой ход выигрывает, зависит от позиции, поэтому проверяйте все; выписаны только те, что дают новые %s.", e.unknown())
	}
}

// bestPair returns, for a question that wants the least or the greatest of a formula
// in two unknowns, the best that a row gives: "; the least K + S is 9, at (1, 8)".
func (e *explainer) bestPair(step *proof.Step, row solve.Set) string {
	const maxSearched = 100_000
	q := e.proof.Question
	if !e.picksPair(step) || row.IsEmpty() || row.Size() > maxSearched {
		return ""
	}
	picked, err := solve.Pick(e.Game, q, row)
	if err != nil {
		return ""
	}
	which := e.T("the least", "наименьшее")
	if q.Pick == rules.Greatest {
		which = e.T("the greatest", "наибольшее")
	}
	target := q.Targets[0].Compile(e.Game.Setup.UnknownNames())
	for open := range row.All() {
		if value, _ := target(solve.Unknowns(e.Game, open)); value == picked.Form[0] {
			return e.T("; %s %s is %d, at %s", "; %s %s — %d, при %s", which, e.math(q.Targets[0]), value, inOneLine(wording.Tuple(open)))
		}
	}
	return ""
}

// picksPair reports whether a step over two unknowns finds the starts from which the
// question takes the one that is least or greatest by some formula.
func (e *explainer) picksPair(step *proof.Step) bool {
	q := e.proof.Question
	if q == nil || len(step.Set.Open) != 2 || step.Kind != proof.Some {
		return false
	}
	isBest := q.N == 1 && (q.Pick == rules.Least || q.Pick == rules.Greatest)
	return isBest && len(q.Then) == 0 && slices.Equal(e.proof.Finding.Steps, []*proof.Step{step})
}

// finishingMove returns "×2 → (8, 2S)".
func (e *explainer) finishingMove(f proof.Finish) string {
	if f.Transition == proof.Forfeit {
		return e.T("none needed", "не нужен")
	}
	return e.sign(f.Move) + " → " + e.place(f.To)
}

// bareTable lists for which starts each move fits, where no short test derives that.
func (e *explainer) bareTable(step *proof.Step) {
	e.byHand()
	e.say("From that table we read off when each move fits.", "По этой таблице находим, когда подходит каждый ход.")
	table := doc.Table{Columns: doc.Columns(e.gets(rules.First), e.T("The move fits", "Ход подходит"))}
	for _, b := range step.Branches {
		addRow(&table, e.reached(b), e.forWhich(b.Lands.Set))
	}
	e.end(table)
}

// rowSet returns the starts that a row of a table shows as its result.
func rowSet(b proof.Branch) solve.Set {
	switch {
	case b.Win != nil:
		return b.Win.Solutions().Common(b.Legal.Set)
	case b.Loss != nil:
		return b.Loss.Set
	}
	return b.Lands.Set
}

// anyRow concludes a table where one good move is enough.
func (e *explainer) anyRow(step *proof.Step, tabled bool) {
	if !tabled {
		if step.Rung.Moves > 1 {
			e.say("Starts with a quicker win are left out.", "Начальные позиции с более быстрым выигрышем отбрасываем.")
		}
		e.result(step.Found(), locale.T("There is such a move for", "Такой ход есть при"))
		return
	}
	var rows solve.Set
	for _, b := range step.Branches {
		rows = rows.Union(rowSet(b))
	}
	if rows.IsEmpty() {
		e.say("No move does it for any %s.", "Такого хода нет ни при каком %s.", e.unknown())
		return
	}
	if e.picksPair(step) && step.Branches[0].Win != nil {
		e.say("One such move is enough, so we compare the rows.", "Хватит одного такого хода, поэтому сравниваем строки.")
		return
	}
	e.say("One such move is enough, so we take the values of all the rows.",
		"Хватит одного такого хода, поэтому берём значения из всех строк.")
	first := e.Who(rules.First)
	switch dropped := rows.Minus(step.Found()); {
	case dropped.IsEmpty() && step.Rung.Moves > 1:
		e.say("For none of them can %s win sooner%s.", "Раньше %s при них не выигрывает%s.", first, e.quicker(step))
	case dropped.IsEmpty():
	case step.OnLadder():
		e.say("We leave out %s: there %s wins sooner.", "Отбрасываем %s: там %s выигрывает раньше.", e.when(dropped), first)
	case len(dropped.Open) > 1:
		e.say("The move itself must not end the game.", "Сам этот ход не должен заканчивать игру.")
	default:
		e.say("We leave out %s: there the move itself ends the game.", "Отбрасываем %s: там игру заканчивает уже сам этот ход.",
			e.when(dropped))
	}
	e.result(step.Found(), locale.T("That gives", "Получаем"))
}

// quicker returns ", since that takes S ≥ 35" for a step that leaves out quicker wins.
func (e *explainer) quicker(step *proof.Step) string {
	if len(step.Quicker.Set.Runs) != 1 {
		return ""
	}
	return e.T(", which takes %s", ": для этого нужно %s", e.when(step.Quicker.Set))
}

// allRows concludes a table where all the moves count.
func (e *explainer) allRows(step *proof.Step, tabled bool) {
	if tabled {
		common := e.board.Starts
		for _, b := range step.Branches {
			common = common.Minus(b.Legal.Set.Minus(rowSet(b)))
		}
		if common.IsEmpty() {
			e.say("All the moves must fit, but not one %s is in every row.", "Подойти должны все ходы, но ни одно %s не годится для всех строк сразу.",
				e.unknown())
			return
		}
		e.say("All the moves must fit, so we take what the rows have in common.",
			"Подойти должны все ходы, поэтому берём общее для всех строк.")
		if won := common.Minus(step.Set); !won.IsEmpty() && len(won.Open) == 1 {
			e.say("That is %s.", "Это %s.", e.when(common))
			e.leaveOutWon(step, won)
		} else if !won.IsEmpty() {
			e.say("Besides, %s must have no win at once%s.", "Кроме того, %s не выигрывает сразу%s.",
				e.Who(rules.First), e.cite(step.Won.Steps...))
		}
	}
	if sooner := step.Quicker.Set; !sooner.IsEmpty() {
		e.say("We leave out %s: there %s is sure to win sooner.", "Отбрасываем %s: там %s гарантированно выигрывает раньше.",
			e.when(sooner), e.Who(rules.Second))
	}
	if tabled && step.Found().IsEmpty() {
		e.say("Nothing is left.", "Ничего не остаётся.")
		return
	}
	e.result(step.Found(), locale.T("That gives", "Получаем"))
}

// leaveOutWon drops the starts at which the first player ends the game before the
// opponent can move.
func (e *explainer) leaveOutWon(step *proof.Step, won solve.Set) {
	if won.Minus(step.Won.Set).IsEmpty() && step.OnLadder() {
		e.say("We leave out %s: there %s wins at once%s.", "Отбрасываем %s: там сразу выигрывает %s%s.",
			e.when(won), e.Who(rules.First), e.cite(step.Won.Steps...))
	} else {
		e.say("We leave out %s: there a first move ends the game.", "Отбрасываем %s: там игру заканчивает уже первый ход.", e.when(won))
	}
}

// start writes the start over the unknowns: "(7, S)".
func (e *explainer) start() string {
	fixed := map[string]*expr.Expr{}
	for _, u := range e.Game.Setup.Unknowns {
		if !u.IsOpen() && !strings.Contains(e.unknown(), u.Name) {
			fixed[u.Name] = expr.Num(u.Lo)
		}
	}
	var values []*expr.Expr
	for _, v := range e.Game.Setup.Start {
		values = append(values, v.Value.Substitute(fixed))
	}
	return wording.Unbroken(e.place(values))
}
