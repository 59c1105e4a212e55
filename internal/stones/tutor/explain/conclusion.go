package explain

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// summary ends the steps of a task with no question.
func (e *explainer) summary() {
	e.end()
	switch steps := e.proof.Steps; {
	case e.board == nil:
		e.say("With best play: **%s**.", "При правильной игре: **%s**.", e.Verdict(e.proof.Value, rules.First))
	case steps[len(steps)-1].Kind != proof.Onward:
		e.say("The game is too large or endless, so who wins from the other starts is not known.",
			"Игра слишком велика или бесконечна, поэтому для остальных позиций победитель не определён.")
	}
}

// conclusion goes from the steps to the answer.
func (e *explainer) conclusion() {
	found, fits := e.proof.Finding, e.proof.Answer.Fits
	switch {
	case e.board == nil:
		e.say("The game is too large to follow step by step, so the values were found by a full search.",
			"Игра слишком велика для разбора по шагам, поэтому значения найдены полным перебором.")
		if fits.IsEmpty() {
			e.say("None fits.", "Ни одно не подходит.")
		} else {
			e.say("These fit: %s.", "Подходят: %s.", e.values(fits))
		}
	case found.Set.IsEmpty() && fits.IsEmpty():
		e.say("So no value meets the condition%s.", "Значит, условию не отвечает ни одно значение%s.", e.cite(found.Steps...))
	case e.board.Window:
		e.interpret(found)
		e.beyondWindow(found.Set, fits)
	default:
		e.interpret(found)
		if e.board.Game != e.Game && !fits.Partial && !found.Set.Equal(fits) {
			e.withinRange(fits)
		}
	}
	e.pick()
}

// withinRange narrows what the steps found, on a board wider than the question's range,
// to that range.
func (e *explainer) withinRange(fits solve.Set) {
	if fits.IsEmpty() {
		e.say("The task allows none of these as a start.", "Ни одно из этих значений не может быть начальным по условию.")
	} else {
		e.say("Of these, the task allows only %s as a start.", "По условию начальными из них могут быть только %s.", e.values(fits))
	}
}

// beyondWindow says what fits in the task's whole range, where the steps have looked
// at a part of it.
func (e *explainer) beyondWindow(inside, fits solve.Set) {
	const fewestListed = 3
	switch {
	case fits.Partial:
		first := e.Set(fits, max(fewestListed, len(e.proof.Answer.Form)))
		e.say("In the task's whole range, the first values that fit are %s.",
			"Во всём диапазоне задачи первыми подходят %s.", strings.TrimSuffix(first, ", …"))
	case fits.Equal(inside):
		e.say("A full search shows that nothing fits outside this part of the range.",
			"Полный перебор показывает, что вне этой части диапазона подходящих значений нет.")
	case fits.IsEmpty():
		e.say("In the task's own range nothing fits.", "В диапазоне задачи подходящих значений нет.")
	default:
		e.say("In the task's whole range a full search finds %s.",
			"Во всём диапазоне задачи полный перебор даёт %s.", e.values(fits))
	}
}

// interpret says which steps meet the question's condition.
func (e *explainer) interpret(found proof.Finding) {
	var rungs solve.Set
	for _, step := range found.Steps {
		rungs = rungs.Union(step.New.Set)
	}
	onLadder := e.board.Closed && !rungs.IsEmpty() && rungs.Equal(found.Set)
	last := len(e.proof.Steps) - 1
	justSaid := last >= 0 && slices.Equal(found.Steps, e.proof.Steps[last:]) && endsWith(e.proof.Steps[last], found.Set)
	if !justSaid || onLadder {
		e.end()
	}
	switch where := e.when(found.Set) + e.cite(found.Steps...); {
	case onLadder:
		if !justSaid {
			e.say("The positions that we need are %s.", "Нужные позиции уже найдены: %s.", where)
		}
		e.firstMoves(found.Steps[0].Rung)
	case justSaid:
	case found.Set.IsEmpty():
		e.say("No value meets the condition%s.", "Условию не отвечает ни одно значение%s.", e.cite(found.Steps...))
	default:
		e.say("So the condition holds only for %s.", "Итак, условие выполняется только при %s.", where)
	}
}

// firstMoves says whose win a value of the start is.
func (e *explainer) firstMoves(v solve.Value) {
	first := e.Who(rules.First)
	pronoun := e.Gendered(rules.First, "он", "она")
	if v.Outcome == solve.Win {
		e.say("%[1]s moves first, so it is %[1]s who wins.", "Начинает %[1]s, так что выигрывает именно %[2]s.", first, pronoun)
	} else {
		e.say("%[1]s moves first and so loses: %[3]s wins.", "Начинает %s, так что %s и проигрывает, а выигрывает %s.",
			first, pronoun, e.Who(rules.Second))
	}
}

// endsWith reports whether the last words of a step are the given set.
func endsWith(step *proof.Step, set solve.Set) bool {
	return step.Found().Equal(set) && step.Levels == nil
}

// pick says how the answer comes from the values that fit.
func (e *explainer) pick() {
	q, answer := e.proof.Question, e.proof.Answer
	switch {
	case len(answer.Form) == 0:
	case answer.Fits.IsEmpty() && q.Else != nil:
		e.say("In that case the question asks for %d.", "В таком случае по условию нужно записать %d.", q.Else[0])
	case len(q.Then) == 0 && !q.HasTotal():
		e.pickOne(*q, answer.Form)
	default:
		e.pickSeveral(q)
	}
}

// pickSeveral words each pick of a question in turn, and any total.
func (e *explainer) pickSeveral(q *rules.Question) {
	for i, choice := range q.Choices() {
		one := *q
		one.Pick, one.N = choice.Pick, choice.N
		one.Then, one.Total = nil, rules.All
		picked, err := solve.Pick(e.Game, &one, e.proof.Answer.Fits)
		if err != nil {
			return // the answer itself is still right
		}
		e.pickOne(one, picked.Form)
		if i == 0 && q.HasTotal() {
			e.total(q.Total, picked.Form, e.proof.Answer.Form[0])
		}
	}
}

// total says the sum or the product of some numbers, with the arithmetic if they are few.
func (e *explainer) total(pick rules.Pick, numbers []int64, total int64) {
	const maxTerms = 8
	sign, name := " + ", e.T("Their sum", "Их сумма")
	if pick == rules.Product {
		sign = " · "
		name = e.T("Their product", "Их произведение")
	}
	if len(numbers) < 2 || len(numbers) > maxTerms || slices.Min(numbers) < 0 {
		e.say("%s is %d.", "%s — %d.", name, total)
		return
	}
	e.say("%s: %s = %d.", "%s: %s = %d.", name, strings.Join(numberList(numbers), sign), total)
}

// pickOne words a question that has one pick, whose result is the given form.
func (e *explainer) pickOne(q rules.Question, form []int64) {
	answer := e.proof.Answer
	numbers := e.And(numberList(form))
	direct := solve.AsksForStart(e.Game, &q)
	of := e.T("of these", "из этих значений")
	if !direct {
		of = e.T("of the values of %s", "из значений %s", e.math(q.Targets[0]))
	}
	takesAll := direct && answer.Count <= int64(len(form)) && !answer.Fits.Partial
	isTotal := q.Pick == rules.Sum || q.Pick == rules.Product
	switch one := len(form) == 1; {
	case len(form) == 0:
	case q.Pick == rules.Count && direct:
		e.say("That makes %s in all.", "Всего их %s.", numbers)
	case q.Pick == rules.Count:
		e.say("The number of different values that they give is %s.", "Различных значений при этом %s.", numbers)
	case isTotal && direct:
		e.total(q.Pick, fewValues(answer.Fits), form[0])
	case isTotal:
		e.say("Take the different values of %s.", "Возьмём различные значения %s.", e.math(q.Targets[0]))
		e.total(q.Pick, nil, form[0])
	case q.Pick == rules.All || len(q.Targets) > 1 || takesAll:
	case q.Pick == rules.Extremes && q.Descending:
		e.say("The greatest and the least %s are %s.", "Наибольшее и наименьшее %s — %s.", of, numbers)
	case q.Pick == rules.Extremes:
		e.say("The least and the greatest %s are %s.", "Наименьшее и наибольшее %s — %s.", of, numbers)
	case q.Pick == rules.Greatest && one:
		e.say("The greatest %s is %s.", "Наибольшее %s — %s.", of, numbers)
	case q.Pick == rules.Greatest:
		e.say("The greatest %s are %s.", "Наибольшие %s — %s.", of, numbers)
	case one:
		e.say("The least %s is %s.", "Наименьшее %s — %s.", of, numbers)
	default:
		e.say("The least %s are %s.", "Наименьшие %s — %s.", of, numbers)
	}
}

// fewValues returns the values of a set of one unknown, or nil if they are many.
func fewValues(set solve.Set) (values []int64) {
	const most = 20
	if set.Size() > most || set.Size() == expr.Infinity {
		return nil
	}
	for open := range set.All() {
		values = append(values, open[0])
	}
	return values
}
