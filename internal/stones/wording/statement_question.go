package wording

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

func (w *writer) question(q *rules.Question) string {
	setup := w.task.SetupOf(q)
	claims := claimWriter{w, len(w.task.Lose) > 0 && setup.Counting == rules.Own, setup.UnknownNames()}
	condition := claims.condition(q.Where, 0)
	if condition == "" {
		return w.refuse(q.Where.String())
	}
	return sentences(w.ownStart(q), w.ask(q, condition), w.order(q))
}

// ask words what a question wants, given the words of its condition.
func (w *writer) ask(q *rules.Question, condition string) string {
	target := w.Formula(q.Targets[0])
	if len(q.Targets) == 2 {
		pair := "(" + target + ", " + w.Formula(q.Targets[1]) + ")"
		switch q.Pick {
		case rules.Count:
			return w.T("How many pairs %s are there for which %s?", "Сколько существует пар %s, при которых %s?", pair, condition)
		case rules.All:
			return w.T("Find all the pairs %s for which %s.", "Найдите все пары %s, при которых %s.", pair, condition)
		}
		return w.refuse(q.String())
	}
	if q.Targets[0].Op != expr.Name {
		target = w.T("", choose(q.Targets[0].Op == expr.Add, "суммы ", "выражения ")) + target
	}
	count, values := numeral(q.N, locale.Neuter), locale.Plural(q.N, "значение", "значения", "значений")
	wanted, which := "", "которых"
	switch one := q.N == 1; {
	case q.Pick == rules.Count:
		return w.T("How many values of %s are there for which %s?", "Сколько существует значений %s, при которых %s?", target, condition)
	case q.Pick == rules.Least && one:
		wanted, which = w.T("the least value", "наименьшее значение"), "котором"
	case q.Pick == rules.Greatest && one:
		wanted, which = w.T("the greatest value", "наибольшее значение"), "котором"
	case q.Pick == rules.Any && one:
		wanted, which = w.T("the value", "значение"), "котором"
	case q.Pick == rules.Least:
		wanted = w.T("the %[1]s least values", "%s наименьших %s", count, values)
	case q.Pick == rules.Greatest:
		wanted = w.T("the %[1]s greatest values", "%s наибольших %s", count, values)
	case q.Pick == rules.Any:
		wanted = w.T("the %[1]s values", "%s %s", count, values)
	case q.Pick == rules.Extremes && q.Descending:
		wanted = w.T("the greatest and the least value", "наибольшее и наименьшее значения")
	case q.Pick == rules.Extremes:
		wanted = w.T("the least and the greatest value", "наименьшее и наибольшее значения")
	case q.Pick == rules.Sum:
		wanted = w.T("the sum of all the values", "сумму всех значений")
	case q.Pick == rules.Product:
		wanted = w.T("the product of all the values", "произведение всех значений")
	default:
		wanted = w.T("all the values", "все значения")
	}
	return w.T("Find %[1]s of %[2]s for which %[4]s.", "Найдите %s %s, при %s %s.", wanted, target, which, condition)
}

func (w *writer) order(q *rules.Question) string {
	switch {
	case q.Pick != rules.All && q.Pick != rules.Extremes && q.N < 2:
		return ""
	case q.Descending:
		return w.T("Write them in descending order.", "Запишите их в порядке убывания.")
	}
	return w.T("Write them in ascending order.", "Запишите их в порядке возрастания.")
}

// A claimWriter words the condition of one question.
type claimWriter struct {
	*writer
	ownMoves bool // only the moves really made are counted, and it matters
	unknowns []string
}

// condition words a condition that is made after some plies, or returns nothing.
// Words have no brackets, so only the last part of a list may have parts of its own.
func (w claimWriter) condition(c *rules.Condition, ply int) string {
	parts := flatten(c, choose(c.Kind == rules.Or, rules.Or, rules.And))
	if c.Kind == rules.And && len(parts) == 2 && ply == 0 && !w.ownMoves {
		switch first, second := rules.First, rules.Second; joined(parts) {
		case "first wins by 2; not first wins by 1":
			return w.T("%s cannot win on the first move, but can win on the second however %s plays",
				"%s не может выиграть первым ходом, но может выиграть вторым ходом при любой игре %s", w.Who(first), w.Name(second, locale.Genitive))
		case "first wins by 1; second wins by 1 after blunder":
			return w.T("%[1]s could have won on the first move but slipped, and %[2]s won on the next",
				"%[1]s %[3]s выиграть первым ходом, но %[4]s, и %[2]s %[5]s своим первым ходом", w.Who(first), w.Who(second),
				w.Gendered(first, "мог", "могла"), w.Gendered(first, "ошибся", "ошиблась"), w.Gendered(second, "выиграл", "выиграла"))
		}
	}
	var text, lastSubject string
	for i, part := range parts {
		subject, predicate := w.claim(part, ply)
		nested := part.Kind == rules.SomeMove || part.Kind == rules.EveryMove
		if predicate == "" || nested && i < len(parts)-1 {
			return ""
		}
		switch {
		case i == 0:
		case c.Kind == rules.Or:
			text += w.T(", or ", " или ")
		case subject != "" && lastSubject != "" && (part.Kind == rules.Not) != (parts[i-1].Kind == rules.Not):
			text += w.T(", but ", ", но ")
		default:
			text += w.T(", and ", ", и при этом ")
		}
		text += sentences(choose(subject == lastSubject, "", subject), predicate)
		lastSubject = subject
	}
	return text
}

func flatten(c *rules.Condition, kind rules.Kind) []*rules.Condition {
	if c.Kind != kind {
		return []*rules.Condition{c}
	}
	var parts []*rules.Condition
	for _, part := range c.Parts {
		parts = append(parts, flatten(part, kind)...)
	}
	return parts
}

// joined returns the parts in the rules language, in an order that does not depend on theirs.
func joined(parts []*rules.Condition) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.String()
	}
	slices.Sort(texts)
	return strings.Join(texts, "; ")
}

// claim words one part of a condition. The subject may be empty; the predicate is
// empty if there are no words.
func (w claimWriter) claim(c *rules.Condition, ply int) (subject, predicate string) {
	mover, nth := w.Name(rules.Side(ply%2), locale.Genitive), Ordinal(int64(ply/2+1))
	switch holds := c.Kind != rules.Not; {
	case c.Kind == rules.Wins:
		return w.wins(c, true, ply)
	case !holds && c.Parts[0].Kind == rules.Wins && !c.Parts[0].Blunder:
		return w.wins(c.Parts[0], false, ply)
	case !holds && c.Parts[0].Kind == rules.Over:
		return "", w.T("the game goes on", "игра продолжается")
	case c.Kind == rules.Over:
		return "", w.T("the game is over", "игра заканчивается")
	case c.Kind == rules.Draw:
		return "", w.T("neither player has a winning strategy", "ни у одного из игроков нет выигрышной стратегии")
	case c.Kind == rules.Holds && c.If.FirstUnknown(w.unknowns) == nil:
		return "", w.Formula(c.If)
	case c.Kind == rules.SomeMove || c.Kind == rules.EveryMove:
		after := w.condition(c.Parts[0], ply+1)
		if after == "" || ply > 5 {
			return "", ""
		}
		ordinal := w.T(nth.En, [...]string{"первый", "второй", "третий"}[ply/2])
		if c.Kind == rules.SomeMove {
			return "", w.T("%s has a %s move after which %s", "у %s есть такой %s ход, после которого %s", mover, ordinal, after)
		}
		return "", w.T("whatever %[2]s move %[1]s makes, after it %[3]s", "каким бы ни был %[2]s ход %[1]s, после него %[3]s", mover, ordinal, after)
	}
	return "", ""
}

func (w claimWriter) wins(c *rules.Condition, holds bool, ply int) (subject, predicate string) {
	opponent := w.Name(c.Side.Other(), locale.Genitive)
	if c.By == rules.NoLimit && !c.Blunder {
		return w.T("%s", "у %s", w.Name(c.Side, locale.Genitive)),
			choose(holds, w.T("has a winning strategy", "есть выигрышная стратегия"), w.T("has no winning strategy", "нет выигрышной стратегии"))
	}
	when := w.deadline(c.By)
	// Nothing that the opponent does can matter before the mover's next move.
	atOnce := !w.ownMoves && c.Side == rules.Side(ply%2) && c.By == int64(ply/2+1)
	switch {
	case c.By == 0 && !w.ownMoves, c.Blunder && ply > 0:
		return "", ""
	case c.Blunder && c.By == rules.NoLimit:
		return "", w.T("after a bad first move of %s, %s can be sure to win in some number of moves",
			"после неудачного первого хода %s %s может гарантированно выиграть за какое-либо число ходов", opponent, w.Who(c.Side))
	case c.Blunder:
		predicate = w.T("can %[1]swin%[2]s after a bad first move of %[3]s", "может %[1]sвыиграть%[2]s после неудачного первого хода %[3]s",
			choose(c.By == 1, "", w.T("be sure to ", "гарантированно ")), when+w.T("", choose(w.ownMoves && when != "", ",", "")), opponent)
	case atOnce:
		predicate = w.T(choose(holds, "can win%s", "cannot win%s"), choose(holds, "", "не ")+"может выиграть%s", when)
	case !holds:
		predicate = w.T("cannot be sure to win%s", "не может гарантированно выиграть%s", when)
	case w.ownMoves:
		predicate = w.T("can win%[1]s however %[2]s plays", "при любой игре %[2]s может выиграть%[1]s", when, opponent)
	default:
		predicate = w.T("can win%s however %s plays", "может выиграть%s при любой игре %s", when, opponent)
	}
	return w.Who(c.Side), predicate
}

// deadline words by which move a player wins, with what joins it to the verb.
func (w claimWriter) deadline(by int64) string {
	switch {
	case by == rules.NoLimit:
		return ""
	case w.ownMoves && by == 0:
		return w.T(" without making a move", ", не сделав ни одного хода")
	case w.ownMoves && by <= 3:
		return w.T(" having made at most %s", ", сделав не более %s",
			[...]locale.Text{{En: "one move", Ru: "одного хода"}, {En: "two moves", Ru: "двух ходов"}, {En: "three moves", Ru: "трёх ходов"}}[by-1])
	case w.ownMoves:
		return w.T(" having made at most %s", ", сделав не более %s", locale.Count(by, "move|moves", "хода|ходов|ходов"))
	case by == 1:
		return w.T(" on the first move", " первым ходом")
	case by == 2:
		return w.T(" on the first or second move", " первым или вторым ходом")
	}
	return w.T(" in at most %s", " не более чем за %s", w.Moves(by))
}
