package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// This file words the steps of a closed board, where the position is one number.
// Each step names its target, lists from where each move leads there, and joins the
// lines by "or" or by "and".

// rung words one step of a closed board.
func (e *explainer) rung(step *proof.Step) {
	if step.Target.Set.IsEmpty() && !step.Ends {
		e.noTarget(step)
		return
	}
	e.rungAim(step)
	switch {
	case len(step.Branches) > 0:
		e.say("Go through the moves:", "Переберём ходы:")
		var lines []string
		for _, b := range step.Branches {
			lines = append(lines, e.wayThere(step, b))
		}
		e.list(lines)
		e.rounding()
		if step.Hidden > 0 {
			e.say("The other moves change nothing.", "Остальные ходы ничего не меняют.")
		}
	case step.Examples != nil && step.Kind == proof.Some:
		e.say("For example: %s.", "Например: %s.", e.examples(step))
	case step.Examples != nil:
		e.say("From the neighbouring positions some move misses: %s.",
			"Из соседних позиций есть ход мимо цели: %s.", e.examples(step))
	}
	if step.Kind == proof.Some {
		e.joinByOr(step)
	} else {
		e.joinByAnd(step)
	}
	if e.upToEnough(step.Found()).Partial && e.firstTime("enough") {
		e.say("(The least values are wanted, so the large ones are left out.)", "(Нужны наименьшие значения, поэтому большие не выписываем.)")
	}
}

// noTarget words a step whose moves have nowhere to lead.
func (e *explainer) noTarget(step *proof.Step) {
	switch {
	case step.Rung == solve.Value{Outcome: solve.Win, Moves: 1}:
		e.say("No move ends the game with a win, so there is no such position.",
			"Ни один ход не заканчивает игру победой, поэтому таких позиций нет.")
	case step.Rung.Outcome == solve.Win:
		e.say("It takes a move to a position that is %s, and there is none%s.",
			"Для этого нужен ход в позицию, где соперника ждёт %s, а таких нет%s.",
			e.rungName(solve.Value{Outcome: solve.Loss, Moves: step.Rung.Moves - 1}), e.cite(step.Target.Steps...))
	case step.OnLadder():
		e.say("Every move would have to give the opponent such a win, and none does.",
			"Каждый ход должен был бы давать сопернику такой выигрыш, а его не даёт ни один.")
	default:
		e.say("After the move it must hold that %s, and there is no such position%s.",
			"Нужен ход, после которого %s, но таких позиций нет%s.", e.aim(step), e.cite(step.Target.Steps...))
	}
}

// rungAim says where the moves of a step must lead.
func (e *explainer) rungAim(step *proof.Step) {
	onlyEnds := step.Target.Set.IsEmpty()
	target := e.values(step.Target.Set) + e.cite(step.Target.Steps...)
	switch {
	case !step.OnLadder():
		e.otherAim(step, target)
	case step.Kind == proof.Some && onlyEnds:
		e.say("It takes a move that ends the game with a win.", "Нужен ход, который сразу заканчивает игру победой.")
	case step.Kind == proof.Some && step.Ends:
		e.say("It takes a move that wins at once, or leaves the opponent a lost position: %s.",
			"Нужен ход, который сразу выигрывает или оставляет сопернику проигрышную позицию: %s.", target)
	case step.Kind == proof.Some:
		e.say("It takes a move that leaves the opponent a lost position: %s.",
			"Нужен ход, который оставляет сопернику проигрышную позицию: %s.", target)
	case onlyEnds:
		e.say("Every move must end the game with a loss.", "Каждый ход должен заканчивать игру проигрышем.")
	case step.Ends:
		e.say("Every move must either lose at once or give the opponent a won position: %s.",
			"Каждый ход должен либо сразу проигрывать, либо отдавать сопернику выигрышную позицию: %s.", target)
	default:
		e.say("Every move must give the opponent a won position: %s.",
			"Каждый ход должен отдавать сопернику выигрышную позицию: %s.", target)
	}
}

// otherAim is rungAim for a step that is about a question's own condition, such as a bad
// move.
func (e *explainer) otherAim(step *proof.Step, target string) {
	if step.Kind == proof.Some {
		e.say("It takes one move after which %s.", "Нужен хотя бы один ход, после которого %s.", e.aim(step))
	} else {
		e.say("After every move it must hold that %s.", "Нужно, чтобы после любого хода было верно: %s.", e.aim(step))
	}
	switch {
	case step.Target.Set.IsEmpty():
	case step.Ends:
		e.say("That is so at %s, and at some ends of the game.", "Это позиции %s и некоторые концы игры.", target)
	default:
		e.say("That is so at %s.", "Это позиции %s.", target)
	}
}

// wayThere words from where one move leads to the target: "×2: 15 ≤ 2S ≤ 29, that is 8–14".
func (e *explainer) wayThere(step *proof.Step, b proof.Branch) string {
	var ways []string
	goesOn := b.Lands.Set.Minus(b.Ends.Set)
	if !step.Target.Set.IsEmpty() && (!goesOn.IsEmpty() || b.Ends.Set.IsEmpty()) {
		ways = append(ways, e.reaches(b, step.Target.Set, goesOn))
	}
	if !b.Ends.Set.IsEmpty() {
		ends := e.when(b.Ends.Set)
		if formula := b.Ends.Formula; formula != nil && e.math(formula.If) != ends {
			ends = e.T("%s, that is %s", "%s, то есть %s", e.math(formula.If), ends)
		}
		switch {
		case step.Target.Set.IsEmpty():
		case step.Rung.Outcome == solve.Win:
			ends = e.T("it wins at once if %s", "сразу выигрывает, если %s", ends)
		case step.Rung.Outcome == solve.Loss:
			ends = e.T("it loses at once if %s", "сразу проигрывает, если %s", ends)
		default:
			ends = e.T("it ends the game so if %s", "так заканчивает игру, если %s", ends)
		}
		ways = append(ways, ends)
	}
	if ways == nil {
		ways = append(ways, e.T("never", "никогда"))
	}
	return fmt.Sprintf("%s%s: %s", e.transition(b.Move), e.onlyIf(b), strings.Join(ways, "; "))
}

// reaches words the starts from which a move leads to the target, with the equation
// or inequality that gives them if the target is one interval.
func (e *explainer) reaches(b proof.Branch, target, from solve.Set) string {
	if len(target.Runs) > 1 || target.Size() == expr.Infinity {
		if from.IsEmpty() {
			return e.T("%s is never on the list", "%s в список не попадает", e.math(b.To[0]))
		}
		return e.T("%s is on the list for %s", "%s попадает в список при %s", e.math(b.To[0]), e.when(from))
	}
	run := target.Runs[0]
	inequality := e.math(expr.Apply(expr.And,
		expr.Apply(expr.GreaterEq, b.To[0], expr.Num(run.Lo)),
		expr.Apply(expr.LessEq, b.To[0], expr.Num(run.Hi))))
	if from.IsEmpty() {
		return e.T("%s, no such %s", "%s, таких %s нет", inequality, e.unknown())
	}
	return e.T("%s, that is %s", "%s, то есть %s", inequality, e.when(from))
}

// rounding explains the signs of rounding, the first time that a solution needs them.
func (e *explainer) rounding() {
	for _, m := range e.Game.Task.Moves {
		if m.Change != rules.Divide && m.Change != rules.DivideUp {
			continue
		}
		by, constant := m.By.Constant()
		if !constant || by < 2 || !e.firstTime(fmt.Sprint(m.Change)) {
			continue
		}
		const quotient = 10
		if m.Change == rules.Divide {
			e.say("(The signs ⌊ ⌋ mean rounding down: ⌊n/%d⌋ = %d for n from %d to %d.)",
				"(Знаки ⌊ ⌋ — округление вниз: ⌊n/%d⌋ = %d при n от %d до %d.)", by, quotient, by*quotient, by*quotient+by-1)
		} else {
			e.say("(The signs ⌈ ⌉ mean rounding up: ⌈n/%d⌉ = %d for n from %d to %d.)",
				"(Знаки ⌈ ⌉ — округление вверх: ⌈n/%d⌉ = %d при n от %d до %d.)", by, quotient, by*quotient-by+1, by*quotient)
		}
	}
}

// examples returns "77 → 154, 80 → 160".
func (e *explainer) examples(step *proof.Step) string {
	var moves []string
	for _, play := range step.Examples {
		moves = append(moves, e.arrow(play.Step.To, play.Next[0].Step.To))
	}
	return strings.Join(moves, ", ")
}

// joinByOr concludes a step where one good move is enough.
func (e *explainer) joinByOr(step *proof.Step) {
	var reached solve.Set
	for _, b := range step.Branches {
		reached = reached.Union(b.Lands.Set)
	}
	if len(step.Branches) > 1 && !reached.IsEmpty() {
		e.say("One such move is enough, so we take the values of all the lines.",
			"Хватит одного такого хода, поэтому берём значения из всех строк.")
	}
	faster := reached.Minus(step.Found())
	if !faster.IsEmpty() {
		e.say("We leave out %s: there is a quicker win.", "Отбрасываем %s: там выигрыш быстрее.", e.values(faster))
	} else if step.Branches == nil && step.Rung.Moves > 1 {
		e.say("Positions with a quicker win are left out.", "Позиции с более быстрым выигрышем отбрасываем.")
	}
	e.rungResult(step)
}

// joinByAnd concludes a step where all the moves count.
func (e *explainer) joinByAnd(step *proof.Step) {
	common := e.T("All the moves must fit, so we take the values that are in every line",
		"Подойти должны все ходы, поэтому берём только то, что есть в каждой строке")
	if slices.ContainsFunc(step.Branches, func(b proof.Branch) bool { return !b.Always }) {
		common += e.T(" (a line does not count where its move is impossible)", " (невозможный ход не мешает)")
	}
	switch sooner := step.Quicker.Set; {
	case !sooner.IsEmpty() && len(step.Branches) > 1:
		e.say("%s: %s.", "%s: %s.", common, e.values(step.Set))
		fallthrough
	case !sooner.IsEmpty():
		e.say("We leave out %s: there the loss comes sooner.", "Отбрасываем %s: там проигрыш наступает раньше.", e.values(sooner))
	case len(step.Branches) > 1:
		e.say("%s.", "%s.", common)
	}
	e.rungResult(step)
	if step.Sample != nil {
		var to []string
		for _, next := range step.Sample.Next {
			to = append(to, e.position(next.Step.To))
		}
		e.say("Indeed, from %s one can get only %s.", "Действительно, из %s можно получить только %s.",
			e.position(step.Sample.Step.To), e.Either(slices.Compact(to)))
	}
}

// rungResult ends a step with the starts that it has found.
func (e *explainer) rungResult(step *proof.Step) {
	switch {
	case !step.OnLadder():
		e.result(step.Set, locale.T("That gives", "Получаем"))
	case step.New.Set.IsEmpty():
		e.say("There is no such position.", "Таких позиций нет.")
	default:
		e.say("So %s is exactly **%s**.", "Итак, %s — это **%s**.", e.rungName(step.Rung), e.values(step.New.Set))
	}
}

// onlyIf says when a move is legal, if not always.
func (e *explainer) onlyIf(b proof.Branch) string {
	if b.Always {
		return ""
	}
	condition := e.when(b.Legal.Set)
	if b.Legal.Formula != nil && (len(b.Legal.Set.Runs) > 1 || len(b.Legal.Set.Open) > 1) {
		condition = e.math(b.Legal.Formula.If)
	}
	return e.T(" (possible if %s)", " (возможен, если %s)", condition)
}
