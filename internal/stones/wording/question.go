package wording

import (
	"fmt"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Question words a question as one sentence, for a learner to compare with the
// statement: "The least S for which Vanya can win…".
func (w Words) Question(q *rules.Question) string {
	var text string
	if q.AsksWhoWins() {
		text = w.whoWins(q)
	} else {
		wanted := w.wanted(q, phrasing{form: locale.Nominative})
		text = wanted + " " + w.Condition(q.Where)
	}
	if q.Descending && q.Pick != rules.Extremes {
		text += w.T(", in descending order", ", в порядке убывания")
	}
	setup := q.Setup
	if setup.Counting == rules.Own && countsMoves(q) {
		setup.Counting = rules.Unsaid // the condition says so itself
	}
	if own := w.Setup(setup); own != "" {
		text += " (" + own + ")"
	}
	text += w.furtherPicks(q)
	if q.Else != nil {
		text += w.T("; if there is none, %d", "; если таких нет — %d", q.Else[0])
	}
	if q.Joined {
		text += w.T("; written with no separators", "; без разделительных знаков")
	}
	return locale.Capital(text) + "."
}

// countsMoves reports whether a question speaks of a number of moves.
func countsMoves(q *rules.Question) bool {
	counts := q.Pick == rules.Length
	q.Where.Walk(func(c *rules.Condition) {
		counts = counts || c.Kind == rules.Wins && c.By != rules.NoLimit
	})
	return counts
}

// A phrasing is the way in which a sentence names what a question wants.
type phrasing struct {
	form    locale.Case // nominative or accusative
	spelled bool        // "the least value of S", rather than "the least S"
}

// wanted words what a question looks for, up to its condition: "the least S for which".
func (w Words) wanted(q *rules.Question, how phrasing) string {
	singular := q.N == 1 && len(q.Targets) == 1
	return w.picked(q, how) + w.T(" for which", choose(singular, ", при котором", ", при которых"))
}

// total returns "the sum" or "the product".
func (w Words) total(pick rules.Pick, how phrasing) string {
	if pick == rules.Product {
		return w.T("the product", "произведение")
	}
	return w.T("the sum", choose(how.form == locale.Accusative, "сумму", "сумма"))
}

// picked words the first pick of a question: "the two least values of S".
func (w Words) picked(q *rules.Question, how phrasing) string {
	target := w.Formula(q.Targets[0])
	if len(q.Targets) == 2 {
		pair := "(" + target + ", " + w.Formula(q.Targets[1]) + ")"
		if q.Pick == rules.Count {
			return w.T("the number of pairs %s", "количество пар %s", pair)
		}
		return w.T("all the pairs %s", "все пары %s", pair)
	}
	if how.spelled && q.Targets[0].Op != expr.Name {
		target = w.T("", choose(q.Targets[0].Op == expr.Add, "суммы ", "выражения ")) + target
	}
	// noun puts a form of "value" before the target, if the phrasing spells it out.
	noun := func(english, russian string) string {
		return choose(how.spelled, w.T(english+" of ", russian+" "), "") + target
	}
	count := numeral(q.N, locale.Neuter)
	values := w.T("values of", locale.Plural(q.N, "значение", "значения", "значений")) + " " + target
	switch one := q.N == 1; {
	case q.Pick == rules.Least && one:
		return w.T("the least %s", "наименьшее %s", noun("value", "значение"))
	case q.Pick == rules.Greatest && one:
		return w.T("the greatest %s", "наибольшее %s", noun("value", "значение"))
	case q.Pick == rules.Any && one:
		return w.T("the value of %s", "значение %s", target)
	case q.Pick == rules.Least:
		return w.T("the %s least %s", "%s наименьших %s", count, values)
	case q.Pick == rules.Greatest:
		return w.T("the %s greatest %s", "%s наибольших %s", count, values)
	case q.Pick == rules.Any:
		return w.T(choose(how.spelled, "the %s %s", "%s %s"), "%s %s", count, values)
	case q.Pick == rules.Extremes && q.Descending:
		return w.T("the greatest and the least %s", "наибольшее и наименьшее %s", noun("value", "значения"))
	case q.Pick == rules.Extremes:
		return w.T("the least and the greatest %s", "наименьшее и наибольшее %s", noun("value", "значения"))
	case q.Pick == rules.Count:
		return w.T("the number of values of %s", "количество значений %s", target)
	case q.Pick == rules.Sum || q.Pick == rules.Product:
		return w.T("%s of all %s", "%s всех %s", w.total(q.Pick, how), noun("the values", "значений"))
	}
	return w.T("all values of %s", "все значения %s", target)
}

// question words a question of a statement.
func (w *writer) question(q *rules.Question) string {
	if q.AsksWhoWins() {
		return w.askWhoWins(q)
	}
	unusualPairs := len(q.Targets) == 2 && q.Pick != rules.Count && q.Pick != rules.All
	if unusualPairs || len(q.Then) > 0 || q.HasTotal() {
		return w.refuse(q.String())
	}
	claims := newClaimWriter(w.Words, w.task.SetupOf(q))
	condition := claims.condition(q.Where, 0)
	if claims.awkward {
		return w.refuse(q.Where.String())
	}
	var known string
	if w.style == Long {
		known, condition = claims.long(q, condition)
	}
	return sentences(w.ownStart(q), known, w.ask(q, condition), w.order(q), w.form(q))
}

// ask words what a question wants, given the words of its condition.
func (w *writer) ask(q *rules.Question, condition string) string {
	wanted := w.wanted(q, phrasing{form: locale.Accusative, spelled: true})
	if q.Pick != rules.Count {
		return w.T("Find %s %s.", "Найдите %s %s.", wanted, condition)
	}
	counted := strings.TrimPrefix(wanted, w.T("the number of ", "количество "))
	counted = strings.Replace(counted, " for which", " are there for which", 1)
	return w.T("How many %s %s?", "Сколько существует %s %s?", counted, condition)
}

// askWhoWins words a question on given starts for a statement. Only the plain "who wins"
// has such words.
func (w *writer) askWhoWins(q *rules.Question) string {
	if q.Pick != rules.Winner {
		return w.refuse(q.String())
	}
	var starts []string
	for _, start := range q.From {
		starts = append(starts, Tuple(start))
	}
	if starts == nil {
		return sentences(w.ownStart(q), w.T("Who has a winning strategy?", "Кто из игроков имеет выигрышную стратегию?"))
	}
	each := choose(len(starts) == 1,
		w.T("For the start", "Для начальной позиции"),
		w.T("For each of the starts", "Для каждой из начальных позиций"))
	return w.T("%s %s, say who has a winning strategy.", "%s %s укажите, кто из игроков имеет выигрышную стратегию.",
		each, strings.Join(starts, ", "))
}

// order says in which order to write an answer of several numbers.
func (w *writer) order(q *rules.Question) string {
	switch {
	case q.Pick != rules.All && q.Pick != rules.Extremes && q.N < 2:
		return ""
	case q.Descending:
		return w.T("Write them in descending order.", "Запишите их в порядке убывания.")
	}
	return w.T("Write them in ascending order.", "Запишите их в порядке возрастания.")
}

// form says that the numbers of the answer are written together, if they are.
func (w *writer) form(q *rules.Question) string {
	if !q.Joined {
		return ""
	}
	return w.T("Write the numbers with nothing between them.", "Числа запишите без разделительных знаков.")
}

// Label returns a question's label, or its number in the task if it has none.
func Label(task *rules.Task, question int) string {
	if label := task.Questions[question].Label; label != "" {
		return label
	}
	return fmt.Sprint(question + 1)
}
