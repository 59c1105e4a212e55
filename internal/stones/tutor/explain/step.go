package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// step words a step as a part of its own.
func (e *explainer) step(step *proof.Step) {
	title := e.T("Step %d. %s", "Шаг %d. %s", step.Number, e.title(step))
	e.begin(Part{Title: title, Step: step, Prediction: e.predict(step)})
	if e.board != nil && step.Number == e.board.FirstStep {
		e.scope()
	}
	switch {
	case step.Kind == proof.Strongest:
		e.strongest(step.Shortcut)
	case step.Kind == proof.Weakest:
		e.weakest(step.Shortcut)
	case step.Kind == proof.Join:
		e.join(step)
	case step.Kind == proof.Onward:
		e.onward(step)
	case e.board.Closed:
		e.rung(step)
	case step.Win != nil:
		e.startWinsAtOnce(step)
	case step.Sieve != nil:
		e.sieve(step)
	case step.Shortcut != nil && step.Branches == nil:
		e.byPairs(step)
	default:
		e.moveByMove(step)
	}
}

// scope says which starts the steps are about, if not the question's.
func (e *explainer) scope() {
	switch starts := e.board.Starts; {
	case starts.IsEmpty():
	case e.board.Window:
		var ranges []string
		for _, open := range starts.Open {
			u := e.board.Game.Setup.Unknowns[open]
			ranges = append(ranges, inOneLine(wording.Between(u.Name, u.Lo, u.Hi)))
		}
		e.say("The range is too large to write out, so we look at %s.",
			"Весь диапазон не выписать, поэтому рассматриваем %s.", e.And(ranges))
	case e.board.Closed && e.board.Game != e.proof.Game:
		e.say("Let %s stand for any position that can come up in play.",
			"Пусть %s — любая позиция, которая может встретиться в игре.", e.unknown())
	}
}

// title names a step. On a closed board a rung is about whoever moves; elsewhere it is
// about the start, so it names the player.
func (e *explainer) title(step *proof.Step) string {
	mover := rules.Side(step.Ply % 2)
	switch {
	case step.Kind == proof.Strongest:
		return e.T("The strongest move", "Сильнейший ход")
	case step.Kind == proof.Weakest:
		return e.T("Critical positions", "Критические позиции")
	case step.Kind == proof.Onward:
		return e.T("And so on", "И так далее")
	case step.Kind == proof.Join && step.Goal.Kind == rules.And:
		return e.T("The conditions together", "Все условия вместе")
	case step.Kind == proof.Join:
		return e.T("Any of the conditions", "Хотя бы одно из условий")
	case step.OnLadder() && e.board.Closed:
		return locale.Capital(e.rungName(step.Rung))
	case step.Rung.Outcome == solve.Win && !e.countsOwn():
		return e.T("%s wins on the %s move", "%s выигрывает %s ходом", e.Who(rules.First), wording.Ordinal(step.Rung.Moves))
	case step.Rung.Outcome == solve.Win:
		return e.T("%s wins in %s", "%s выигрывает за %s", e.Who(rules.First), e.Moves(step.Rung.Moves))
	case step.Rung.Outcome == solve.Loss:
		return e.winsBy(rules.Second, step.Rung.Moves)
	case wording.BlunderTarget(step.Goal, step.Ply) != nil:
		return e.T("%s bad move", "Неудачный ход %s", e.whose(mover))
	case step.Kind == proof.Some:
		return e.T("One of %s moves", "Хотя бы один ход %s", e.whose(mover))
	}
	return e.T("All of %s moves", "Все ходы %s", e.whose(mover))
}

// countsOwn reports whether a player can win with no move of their own being counted.
func (e *explainer) countsOwn() bool { return e.Game.Lose != nil && e.Game.Setup.Counting == rules.Own }

// winsBy returns "Vanya wins on the first or second move".
func (e *explainer) winsBy(side rules.Side, moves int64) string {
	return e.T("%s wins%s", "%s выигрывает%s", e.Who(side), e.Deadline(moves))
}

// rungName returns "a win in 2 moves".
func (e *explainer) rungName(v solve.Value) string {
	switch {
	case v.Outcome == solve.Win:
		return e.T("a win in %s", "выигрыш за %s", e.Moves(v.Moves))
	case v.Moves == 0:
		return e.T("a loss by one's own move", "проигрыш своим же ходом")
	}
	return e.T("a loss in %s", "проигрыш за %s", e.Moves(v.Moves))
}

// aim words what must hold after the move of a step that is not on the ladder.
func (e *explainer) aim(step *proof.Step) string {
	if win := wording.BlunderTarget(step.Goal, step.Ply); win != nil {
		return e.winsBy(win.Side, win.By)
	}
	return e.ConditionAfter(step.Goal.Parts[0], step.Ply+1)
}

// result says a set with a message that has one verb for it, or that it is empty.
func (e *explainer) result(set solve.Set, message locale.Text) {
	if set.IsEmpty() {
		e.say("There is no such %s.", "Таких %s нет.", e.unknown())
	} else {
		e.say("%s **%s**.", "%s **%s**.", message, e.when(set))
	}
}

// join words a step that joins several conditions.
func (e *explainer) join(step *proof.Step) {
	var items []string
	for _, part := range step.Parts {
		condition := e.ConditionAfter(part.Goal, part.Ply)
		items = append(items, fmt.Sprintf("%s — %s%s", condition, e.forWhich(part.Set), e.cite(part.Steps...)))
	}
	e.say("Take each condition on its own:", "Выпишем условия по отдельности:")
	e.list(items)
	if step.Goal.Kind == rules.And {
		e.result(step.Set, locale.T("All of them hold only for", "Одновременно они выполняются только при"))
	} else {
		e.result(step.Set, locale.T("At least one holds for", "Хотя бы одно выполняется при"))
	}
}

// onward words the rest of a ladder by its results.
func (e *explainer) onward(step *proof.Step) {
	e.say("The rule stays the same: a position is won if some move leads to a lost one, "+
		"and lost if every move leads to a won one.",
		"Правило не меняется: позиция выигрышная, если хотя бы один ход ведёт в проигрышную, "+
			"и проигрышная, если все ходы ведут в выигрышные.")
	if step.Levels == nil {
		e.say("We go on so, step by step, to the starts where %s.", "Так, шаг за шагом, доходим до позиций, где %s.",
			e.ConditionAfter(step.Goal, 0))
		e.result(step.Set, locale.T("That gives", "Получаем"))
		return
	}
	e.ledger(step.Ledger)
	if step.Levels[0].Value.Moves == rules.NoLimit {
		e.say("When all the positions are marked, we have:", "Когда все позиции отмечены, получаем:")
	} else {
		e.say("Going on so, we find:", "Продолжая так же, находим:")
	}
	var items []string
	for _, level := range step.Levels {
		if level.Value.Outcome != solve.Draw || !level.Set.IsEmpty() {
			items = append(items, e.level(level))
		}
	}
	e.list(items)
}

// ledger lists the lost positions for each state of the game's memory, unless two
// states would have the same name.
func (e *explainer) ledger(rows []proof.LedgerRow) {
	var names, items []string
	for _, row := range rows {
		name := cmp.Or(e.Memory(row.State), e.T("nothing is forbidden", "запретов нет"))
		if slices.Contains(names, name) {
			return
		}
		names = append(names, name)
		items = append(items, name+": "+cmp.Or(e.values(row.Lost), e.T("none", "таких нет")))
	}
	if items == nil {
		return
	}
	e.say("Here a position is a number together with what is forbidden, so keep a row for each ban, "+
		"and fill the rows together, starting next to the end of the game. The lost positions are:",
		"Позиция здесь — число вместе с запретом, поэтому для каждого запрета ведём свою строку "+
			"и заполняем строки одновременно, начиная от конца игры. Проигрышные позиции:")
	e.list(items)
}

// level says who wins from the starts of one value.
func (e *explainer) level(level proof.Level) string {
	const maxRuns = 3 // of the wins, before they are just "the others"
	result := e.Verdict(level.Value, rules.First)
	winner, decided := level.Value.Winner(rules.First)
	unlimited := level.Value.Moves == rules.NoLimit
	if !decided {
		result = e.T("nobody can force a win", "никто не может гарантировать выигрыш")
	} else if unlimited {
		result = e.T("%s wins", "%s выигрывает", e.Who(winner))
	}
	isTheRest := unlimited && level.Value.Outcome == solve.Win && len(level.Set.Runs) > maxRuns
	switch {
	case isTheRest && e.board.Window:
		return result + e.T(" for the other %s in this part of the range", " при остальных %s из этой части диапазона", e.unknown())
	case isTheRest:
		return result + e.T(" for every other %s", " при всех остальных %s", e.unknown())
	case level.Set.IsEmpty():
		return result + " — " + e.forWhich(level.Set)
	}
	return result + " " + e.forWhich(level.Set)
}
