package explain

import (
	"fmt"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

func (e *explainer) step(step *proof.Step) {
	e.say("**Step %d. %s.**", "**Шаг %d. %s.**", step.Number, e.title(step))
	switch {
	case step.Kind == proof.Join:
		e.join(step)
	case step.Kind == proof.Onward:
		e.onward(step)
	case step.Rung == solve.Value{Outcome: solve.Win, Moves: 1} && step.Target.Set.IsEmpty() && (e.board.Closed || !e.countsOwn()):
		e.winAtOnce(step)
	case e.board.Closed && step.Kind == proof.Some:
		e.someMove(step)
	case e.board.Closed:
		e.everyMove(step)
	default:
		e.moveByMove(step)
	}
}

func (e *explainer) countsOwn() bool { return e.Game.Lose != nil && e.Game.Setup.Counting == rules.Own }

func (e *explainer) title(step *proof.Step) string {
	mover := rules.Side(step.Ply % 2)
	switch {
	case step.Kind == proof.Onward:
		return e.T("And so on", "И так далее")
	case step.Kind == proof.Join && step.Goal.Kind == rules.And:
		return e.T("The conditions together", "Все условия вместе")
	case step.Kind == proof.Join:
		return e.T("Any of the conditions", "Хотя бы одно из условий")
	case step.Rung.Outcome != solve.Unknown && e.board.Closed:
		return locale.Capital(e.rungName(step.Rung))
	case step.Rung.Outcome == solve.Win:
		return e.T("%s wins %s", "%s выигрывает %s", e.Who(rules.First), e.byMove(step.Rung.Moves))
	case step.Rung.Outcome == solve.Loss:
		return e.T("%s wins %s", "%s выигрывает %s", e.Who(rules.Second), e.atLatest(step.Rung.Moves))
	case wording.BlunderTarget(step.Goal, step.Ply) != nil:
		return e.T("%s bad move", "Неудачный ход %s", e.whose(mover))
	case step.Kind == proof.Some:
		return e.T("One of %s moves", "Хотя бы один ход %s", e.whose(mover))
	}
	return e.T("All of %s moves", "Все ходы %s", e.whose(mover))
}

// rungName returns "a win in 2 moves".
func (e *explainer) rungName(v solve.Value) string {
	switch {
	case v.Outcome == solve.Draw:
		return e.T("a draw", "ничья")
	case v.Outcome == solve.Win && v.Moves == rules.NoLimit:
		return e.T("a win", "выигрыш")
	case v.Moves == rules.NoLimit:
		return e.T("a loss", "проигрыш")
	case v.Outcome == solve.Win:
		return e.T("a win in %s", "выигрыш за %s", e.Moves(v.Moves))
	case v.Moves == 0:
		return e.T("a loss by one's own move", "проигрыш своим же ходом")
	}
	return e.T("a loss in %s", "проигрыш за %s", e.Moves(v.Moves))
}

// atLatest says by which move a player wins.
func (e *explainer) atLatest(n int64) string {
	switch n {
	case rules.NoLimit:
		return e.T("in the end", "в итоге")
	case 0:
		return e.T("without a move", "без единого хода")
	case 1:
		return e.byMove(1)
	case 2:
		return e.T("with the first or second move", "первым или вторым ходом")
	}
	return e.T("within %s", "не более чем за %s", e.Moves(n))
}

// aim words what must hold after the move of a step that is not on the ladder.
func (e *explainer) aim(step *proof.Step) string {
	if win := wording.BlunderTarget(step.Goal, step.Ply); win != nil {
		return e.T("%s wins %s", "%s выигрывает %s", e.Who(win.Side), e.atLatest(win.By))
	}
	return e.ConditionAfter(step.Goal.Parts[0], step.Ply+1)
}

func (e *explainer) join(step *proof.Step) {
	var items []string
	for _, part := range step.Parts {
		where := e.T("never", "никогда")
		if !part.Set.IsEmpty() {
			where = e.T("for %s", "при %s", e.when(part.Set))
		}
		items = append(items, fmt.Sprintf("%s — %s%s", e.ConditionAfter(part.Goal, part.Ply), where, e.cite(part.Steps...)))
	}
	e.say("Each on its own:", "Каждое по отдельности:")
	e.list(items)
	if step.Goal.Kind == rules.And {
		e.result(step.Set, "All of them hold only for **%s**.", "Одновременно они выполняются только при **%s**.")
	} else {
		e.result(step.Set, "At least one holds for **%s**.", "Хотя бы одно выполняется при **%s**.")
	}
}

func (e *explainer) onward(step *proof.Step) {
	e.say("A position is a win if some move leads to a loss, and a loss if every move leads to a win.",
		"Позиция выигрышная, если хотя бы один ход ведёт в проигрышную, и проигрышная, если все ходы ведут в выигрышные.")
	if step.Levels == nil {
		e.say("We go on so, rung by rung, to the starts where %s.", "Так, ступень за ступенью, доходим до позиций, где %s.", e.ConditionAfter(step.Goal, 0))
		e.result(step.Set, "That gives **%s**.", "Получаем **%s**.")
		return
	}
	if step.Levels[0].Value.Moves == rules.NoLimit {
		e.say("We go on until no more positions can be marked:", "Продолжаем, пока удаётся отметить новые позиции:")
	} else {
		e.say("Going on so, we find:", "Продолжая так же, находим:")
	}
	var items []string
	for _, level := range step.Levels {
		result, values := e.Verdict(level.Value, rules.First), e.T("— never", "— никогда")
		if winner, decided := level.Value.Winner(rules.First); !decided {
			result = e.T("nobody can force a win", "никто не может гарантировать выигрыш")
		} else if level.Value.Moves == rules.NoLimit {
			result = e.T("%s wins", "%s выигрывает", e.Who(winner))
		}
		switch rest := level.Value.Outcome == solve.Win && level.Value.Moves == rules.NoLimit && len(level.Set.Runs) > mostInLine; {
		case rest && e.board.Window:
			values = e.T("for the other %s in this part of the range", "при остальных %s из этой части диапазона", e.unknown())
		case rest:
			values = e.T("for every other %s", "при всех остальных %s", e.unknown())
		case !level.Set.IsEmpty():
			values = e.T("for %s", "при %s", e.when(level.Set))
		}
		if level.Value.Outcome != solve.Draw || !level.Set.IsEmpty() {
			items = append(items, result+" "+values)
		}
	}
	e.list(items)
}
