package tutor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

func (e *explainer) step(step *proof.Step) {
	e.say("**Step %d. %s.**", "**Шаг %d. %s.**", step.Number, e.title(step))
	switch {
	case step.Kind == proof.Join:
		e.join(step)
	case step.Kind == proof.Onward:
		e.onward(step)
	case step.Rung == solve.Value{Outcome: solve.Win, Moves: 1} && proof.Empty(step.Target.Set) && (e.board.Closed || !e.countsOwn()):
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
	case blunderTarget(step) != nil:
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
		return e.T("against any play", "при любой игре")
	case 0:
		return e.T("without a move", "без единого хода")
	case 1:
		return e.byMove(1)
	case 2:
		return e.T("with the first or second move", "первым или вторым ходом")
	}
	return e.T("within %s", "не более чем за %s", e.Moves(n))
}

// blunderTarget returns the opponent's win that a step's move must allow, if the
// step is about a blunder.
func blunderTarget(step *proof.Step) *rules.Condition {
	if step.Goal.Kind != rules.SomeMove {
		return nil
	}
	c := step.Goal.Parts[0]
	if c.Kind == rules.And && len(c.Parts) == 2 && c.Parts[0].Kind == rules.Not && c.Parts[0].Parts[0].Kind == rules.Over &&
		c.Parts[1].Kind == rules.Wins && int(c.Parts[1].Side) != step.Ply%2 {
		return c.Parts[1]
	}
	return nil
}

// aim words what must hold after the move of a step that is not on the ladder.
func (e *explainer) aim(step *proof.Step) string {
	if win := blunderTarget(step); win != nil {
		return e.T("%s wins %s", "%s выигрывает %s", e.Who(win.Side), e.atLatest(win.By))
	}
	target := step.Goal.Parts[0]
	if target.Kind == rules.SomeMove && blunderTarget(&proof.Step{Fact: proof.Fact{Goal: target, Ply: step.Ply + 1}}) != nil {
		return e.T("%s can make a bad move", "%s может сделать неудачный ход", e.Who(rules.Side((step.Ply+1)%2)))
	}
	return e.condition(target, step.Ply+1)
}

// winAtOnce words the first rung: an inequality for each move.
func (e *explainer) winAtOnce(step *proof.Step) {
	if proof.Empty(step.Set) {
		if e.Game.Lose != nil {
			e.say("No move ends the game in the mover's favour, so there is no such position.", "Ни один ход не заканчивает игру в пользу ходящего, поэтому таких позиций нет.")
		} else {
			e.say("There is no start from which one move ends the game.", "Ни из одной начальной позиции игру нельзя закончить одним ходом.")
		}
		return
	}
	var items []string
	for _, b := range step.Branches {
		if !proof.Empty(b.Lands.Set) {
			items = append(items, e.T("%s if %s", "%s, если %s", e.transition(b.Transition), e.solved(b.Lands, e.T(", that is, ", ", то есть "))))
		}
	}
	if items != nil {
		e.say("A move wins at once:", "Ход сразу приносит победу:")
		e.enumerate(items)
		if len(items) < len(step.Branches) || step.Hidden > 0 {
			e.say("The other moves add nothing.", "Остальные ходы ничего нового не дают.")
		}
	}
	if items == nil {
		e.say("One move that wins at once is enough.", "Достаточно одного хода, который сразу приносит победу.")
	} else {
		e.say("One such move is enough.", "Достаточно одного такого хода.")
	}
	switch {
	case e.board.Closed:
		e.say("So whoever moves at **%s** wins at once, and nowhere else.", "Значит, сразу выигрывает тот, кто ходит из **%s**, и только он.", e.values(step.Set))
	case len(step.Set.Open) > 1 && items != nil:
	default:
		e.say("So %s wins at once only for **%s**.", "Значит, %s выигрывает сразу только при **%s**.", e.Who(rules.First), e.when(step.Set))
	}
}

// someMove words a step of a closed board where one move must reach the target.
func (e *explainer) someMove(step *proof.Step) {
	target, onLadder := step.Target, step.Rung.Outcome != solve.Unknown
	switch {
	case proof.Empty(target.Set) && !step.Ends && onLadder:
		e.say("It takes a move to %s, and there is no such position%s.", "Для него нужен ход в позицию, где у соперника %s, а таких нет%s.",
			e.rungName(solve.Value{Outcome: solve.Loss, Moves: step.Rung.Moves - 1}), e.cite(target.Steps...))
		return
	case onLadder:
		e.say("One move into a loss for the opponent is enough: into %s%s%s.", "Достаточно одного хода в проигрыш для соперника: в %s%s%s.",
			e.values(target.Set), e.cite(target.Steps...), e.orEnds(step))
	default:
		e.say("One move is enough, to a position where %s: %s.", "Достаточно одного хода в позицию, где %s: %s.", e.aim(step), e.targets(step))
	}
	var ways []string
	found := step.Set
	if onLadder {
		found = step.New.Set
	}
	reached := found
	for _, b := range step.Branches {
		if reached = proof.Union(reached, b.Lands.Set); !proof.Empty(b.Lands.Set) {
			ways = append(ways, e.T("from %s by %s", "из %s ходом %s", e.values(b.Lands.Set), e.transition(b.Transition)))
		}
	}
	if ways != nil {
		e.say("One gets there only", "Туда попадают только")
		if len(ways) == 2 && !strings.Contains(ways[0]+ways[1], ",") {
			ways = []string{e.And(ways)}
		}
		e.enumerate(ways)
		if step.Hidden > 0 {
			e.say("The other moves add no new start.", "Остальные ходы новых позиций не дают.")
		}
	}
	switch faster := proof.Minus(reached, found); {
	case !onLadder:
		e.result(step.Set, "That gives **%s**.", "Получаем **%s**.")
		return
	case !proof.Empty(faster):
		e.say("From %s there is a quicker win.", "Из %s можно выиграть быстрее.", e.values(faster))
	case ways != nil && step.Rung.Moves == 2 && !proof.Empty(found):
		e.say("None of these wins at once.", "Выиграть сразу оттуда нельзя.")
	case ways != nil && step.Rung.Moves > 2 && !proof.Empty(found):
		e.say("None of these wins sooner.", "Выиграть быстрее оттуда нельзя.")
	case ways == nil && !proof.Empty(found) && step.Rung.Moves > 1:
		e.say("Positions with a quicker win are left out.", "Позиции, где можно выиграть быстрее, отбрасываем.")
	}
	e.rungResult(step)
}

func (e *explainer) rungResult(step *proof.Step) {
	if proof.Empty(step.New.Set) {
		e.say("So no position is %s.", "Значит, позиций, где ходящего ждёт %s, нет.", e.rungName(step.Rung))
	} else {
		e.say("So %s is exactly **%s**.", "Итак, %s — это **%s**.", e.rungName(step.Rung), e.values(step.New.Set))
	}
}

// result says a set with a message that has one verb for it, or that it is empty.
func (e *explainer) result(set solve.Set, en, ru string) {
	if proof.Empty(set) {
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
	open := e.valuesOr(step.Target.Set, e.T("there is none", "таких нет")) + e.cite(step.Target.Steps...)
	if step.Ends {
		return e.T("%s, not counting those where the game is over", "%s, не считая тех, где игра окончена", open)
	}
	return open
}

// everyMove words a step of a closed board where all moves must reach the target.
func (e *explainer) everyMove(step *proof.Step) {
	target, onLadder := step.Target, step.Rung.Outcome != solve.Unknown
	switch {
	case !onLadder:
		e.say("Every move must lead to a position where %s: %s.", "Все ходы должны вести в позиции, где %s: %s.", e.aim(step), e.targets(step))
	case proof.Empty(target.Set) && !step.Ends:
		e.say("Every move would have to give the opponent such a win, and none does.", "Все ходы должны были бы давать сопернику такой выигрыш, а его не даёт ни один.")
		return
	case proof.Empty(target.Set):
		e.say("Every move must lead to a losing end of the game.", "Все ходы должны вести в проигрышный конец игры.")
	default:
		e.say("Every move must lead to a win for the opponent: into %s%s%s.", "Все ходы должны вести в выигрыш для соперника: в %s%s%s.",
			e.values(target.Set), e.cite(target.Steps...), e.orEnds(step))
	}
	var ways []string
	for _, b := range step.Branches {
		move := e.transition(b.Transition) + e.onlyIf(b)
		switch {
		case proof.Empty(b.Lands.Set):
			ways = append(ways, e.T("%s never", "%s — никогда", move))
		case b.Lands.Formula != nil:
			ways = append(ways, e.T("%s if %s", "%s, если %s", move, e.solved(b.Lands, e.T(", that is, ", ", то есть "))))
		default:
			ways = append(ways, e.T("%s from %s", "%s — из %s", move, e.values(b.Lands.Set)))
		}
	}
	if ways != nil {
		e.say("The moves lead there:", "Ходы ведут туда:")
		e.enumerate(ways)
		if step.Hidden > 0 {
			e.say("The other moves rule out nothing more.", "Остальные ходы новых ограничений не дают.")
		}
	}
	if !onLadder {
		e.escapes(step)
		e.result(step.Set, "All the moves do so only for **%s**.", "Для всех ходов сразу это верно только при **%s**.")
		return
	}
	switch {
	case proof.Empty(step.Set):
	case proof.Empty(step.Quicker.Set):
		e.say("All of them do so only for %s%s.", "Для всех ходов сразу это верно только при %s%s.", e.when(step.Set), e.sample(step))
	default:
		e.say("All of them do so for %s, but at %s the loss comes sooner.", "Для всех ходов сразу это верно при %s, но в %s проигрыш наступает раньше.",
			e.when(step.Set), e.values(step.Quicker.Set))
	}
	e.escapes(step)
	e.rungResult(step)
}

// onlyIf says when a move is legal, if not always.
func (e *explainer) onlyIf(b proof.Branch) string {
	switch {
	case proof.Equal(b.Legal.Set, e.board.Starts):
		return ""
	case b.Legal.Formula != nil && len(b.Legal.Set.Runs) > 1:
		return e.T(" (allowed if %s)", " (возможен, если %s)", e.math(b.Legal.Formula.If))
	}
	return e.T(" (allowed if %s)", " (возможен, если %s)", e.when(b.Legal.Set))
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
		ways = append(ways, e.T("%s for %s", "%s при %s", e.transition(escape.Transition), e.when(escape.Set)))
	}
	long := slices.ContainsFunc(step.Escapes, func(escape proof.Escape) bool { return len(escape.Set.Runs) > mostTold })
	switch {
	case ways == nil:
	case len(ways) > mostTold || long:
		e.say("Elsewhere the mover wins, or some move misses.", "В остальных позициях ходящий выигрывает сам или какой-нибудь его ход туда не ведёт.")
	case proof.Empty(step.Won.Set):
		e.say("Elsewhere some move misses: %s.", "В остальных позициях есть ход, который туда не ведёт: %s.", strings.Join(ways, "; "))
	default:
		e.say("Elsewhere the mover wins, or some move misses: %s.", "В остальных позициях ходящий либо выигрывает сам, либо имеет ход, который туда не ведёт: %s.",
			strings.Join(ways, "; "))
	}
}

func (e *explainer) join(step *proof.Step) {
	var items []string
	for _, part := range step.Parts {
		where := e.T("never", "никогда")
		if !proof.Empty(part.Set) {
			where = e.T("for %s", "при %s", e.when(part.Set))
		}
		items = append(items, fmt.Sprintf("%s — %s%s", e.condition(part.Goal, part.Ply), where, e.cite(part.Steps...)))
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
		e.say("Going on so, we find that %s", "Продолжая так же, находим, что %s", e.condition(step.Goal, 0))
		e.say("— %s.", "— %s.", e.valuesOr(step.Set, e.T("never", "никогда")))
		return
	}
	if step.Levels[0].Value.Moves == rules.NoLimit {
		e.say("We go on until no more positions can be marked:", "Продолжаем, пока удаётся отметить новые позиции:")
	} else {
		e.say("Going on so, we find:", "Продолжая так же, находим:")
	}
	table := doc.Table{Columns: doc.Columns(e.T("With best play", "При правильной игре"), e.unknown())}
	for _, level := range step.Levels {
		result := e.Verdict(level.Value, rules.First)
		if winner, decided := level.Value.Winner(rules.First); decided && level.Value.Moves == rules.NoLimit {
			result = e.T("%s wins", "выигрывает %s", e.Who(winner))
		} else if !decided {
			result = e.T("nobody can force a win", "никто не может выиграть")
		}
		if level.Value.Outcome != solve.Draw || !proof.Empty(level.Set) {
			table.Rows = append(table.Rows, doc.Cells(result, e.valuesOr(level.Set, "—")))
		}
	}
	e.end(table)
}
