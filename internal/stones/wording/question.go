package wording

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Question words a question as one sentence.
func (w Words) Question(q *rules.Question) string {
	var text string
	if q.AsksWhoWins() {
		text = w.whoWins(q)
	} else {
		text = w.search(q)
	}
	if setup := w.Setup(q.Setup); setup != "" {
		text += " (" + setup + ")"
	}
	text += w.furtherPicks(q)
	if q.Else != nil {
		text += w.T("; if there is none, %d", "; если таких нет — %d", q.Else[0])
	}
	if q.Joined {
		text += w.T("; written with no separators", "; без разделительных знаков")
	}
	return text + "."
}

// search words the values that a question looks for, with no full stop.
func (w Words) search(q *rules.Question) string {
	targets := make([]string, len(q.Targets))
	for i, target := range q.Targets {
		targets[i] = w.Formula(target)
	}
	target, values, valuesOf := targets[0], w.T("values of", "значения"), w.T("values of", "значений")
	if len(targets) > 1 {
		target, values, valuesOf = "("+strings.Join(targets, ", ")+")", w.T("pairs", "пары"), w.T("pairs", "пар")
	}
	count, ofValues := w.T("two", "два"), w.T("values of", locale.Plural(q.N, "значение", "значения", "значений"))
	if q.N != 2 {
		count = Numbers([]int64{q.N}, "")
	}
	var asked string
	switch one := q.N == 1; {
	case q.Pick == rules.Least && one:
		asked = w.T("The least %s for which", "Наименьшее %s, при котором", target)
	case q.Pick == rules.Greatest && one:
		asked = w.T("The greatest %s for which", "Наибольшее %s, при котором", target)
	case q.Pick == rules.Any && one && len(targets) == 1:
		asked = w.T("The value of %s for which", "Значение %s, при котором", target)
	case q.Pick == rules.Least:
		asked = w.T("The %s least %s %s for which", "%s наименьших %s %s, при которых", count, ofValues, target)
	case q.Pick == rules.Greatest:
		asked = w.T("The %s greatest %s %s for which", "%s наибольших %s %s, при которых", count, ofValues, target)
	case q.Pick == rules.Any && len(targets) == 1:
		asked = w.T("%s %s %s for which", "%s %s %s, при которых", count, ofValues, target)
	case q.Pick == rules.Extremes && q.Descending:
		asked = w.T("The greatest and the least %s for which", "Наибольшее и наименьшее %s, при которых", target)
	case q.Pick == rules.Extremes:
		asked = w.T("The least and the greatest %s for which", "Наименьшее и наибольшее %s, при которых", target)
	case q.Pick == rules.Count:
		asked = w.T("The number of %s %s for which", "Количество %s %s, при которых", valuesOf, target)
	case q.Pick == rules.Sum:
		asked = w.T("The sum of all %s for which", "Сумма всех %s, при которых", target)
	case q.Pick == rules.Product:
		asked = w.T("The product of all %s for which", "Произведение всех %s, при которых", target)
	default:
		asked = w.T("All %s %s for which", "Все %s %s, при которых", values, target)
	}
	text := locale.Capital(asked) + " " + w.Condition(q.Where)
	if q.Descending && q.Pick != rules.Extremes {
		text += w.T(", in descending order", ", в порядке убывания")
	}
	return text
}

// Condition words a condition on the start as a clause.
func (w Words) Condition(c *rules.Condition) string { return w.ConditionAfter(c, 0) }

// ConditionAfter words a condition on the position after so many plies.
func (w Words) ConditionAfter(c *rules.Condition, ply int) string {
	mover := rules.Side(ply % 2)
	if won := finalWin(c); won != nil {
		return w.T("the game ends with a win for %s", "игра заканчивается победой %s", w.Name(won.Side, locale.Genitive))
	}
	switch c.Kind {
	case rules.Wins:
		return w.wins(c, true)
	case rules.Draw:
		return w.T("neither player can force a win", "никто не может гарантировать выигрыш")
	case rules.Over:
		return w.T("the game is over", "игра окончена")
	case rules.Holds:
		return w.Formula(c.If)
	case rules.SomeMove:
		return w.someMove(c, ply)
	case rules.EveryMove:
		return w.T("after every move by %s, %s", "после любого хода %s %s", w.Name(mover, locale.Genitive), w.part(c.Parts[0], ply+1))
	case rules.Not:
		switch denied := c.Parts[0]; {
		case denied.Kind == rules.Wins && !denied.Blunder:
			return w.wins(denied, false)
		case denied.Kind == rules.Over:
			return w.T("the game goes on", "игра продолжается")
		default:
			return w.T("it is not so that %s", "неверно, что %s", w.part(denied, ply))
		}
	}
	var parts []string
	rest := c.Parts
	if win, sooner, ok := exactWin(c); ok {
		rest = slices.DeleteFunc(slices.Clone(rest), func(part *rules.Condition) bool { return part == win || part == sooner })
		parts = append(parts, w.winsNoSooner(win))
	}
	for _, part := range rest {
		parts = append(parts, w.part(part, ply))
	}
	switch {
	case c.Kind == rules.Or:
		return strings.Join(parts, w.T(", or ", ", или "))
	case len(rest) == 2 && len(parts) == 2 && (rest[0].Kind == rules.Not) != (rest[1].Kind == rules.Not):
		return strings.Join(parts, w.T(", but ", ", но "))
	}
	return strings.Join(parts, w.T(", and ", ", и "))
}

func (w Words) someMove(c *rules.Condition, ply int) string {
	mover := rules.Side(ply % 2)
	if win := BlunderTarget(c, ply); win != nil {
		return w.T("%s can win%s after a bad move by %s", "%s может выиграть%s после неудачного хода %s", w.Who(win.Side), w.when(win.By), w.Name(mover, locale.Genitive))
	}
	if won := finalWin(c.Parts[0]); won != nil && won.Side == mover {
		return w.T("%s can win at once", "%s может сразу выиграть", w.Who(mover))
	}
	return w.T("%s has a move after which %s", "у %s есть такой ход, что %s", w.Name(mover, locale.Genitive), w.part(c.Parts[0], ply+1))
}

// BlunderTarget returns the opponent's win that a move must allow, if a condition
// at some ply is about a blunder.
func BlunderTarget(goal *rules.Condition, ply int) *rules.Condition {
	if goal.Kind != rules.SomeMove {
		return nil
	}
	c := goal.Parts[0]
	if c.Kind == rules.And && len(c.Parts) == 2 && c.Parts[0].Kind == rules.Not && c.Parts[0].Parts[0].Kind == rules.Over &&
		c.Parts[1].Kind == rules.Wins && int(c.Parts[1].Side) != ply%2 {
		return c.Parts[1]
	}
	return nil
}

// finalWin returns the win in a condition that says only that the game is over
// and who has won it.
func finalWin(c *rules.Condition) *rules.Condition {
	if c.Kind == rules.And && len(c.Parts) == 2 && c.Parts[0].Kind == rules.Over && c.Parts[1].Kind == rules.Wins && c.Parts[1].By == rules.NoLimit {
		return c.Parts[1]
	}
	return nil
}

func (w Words) part(c *rules.Condition, ply int) string {
	if (c.Kind == rules.And || c.Kind == rules.Or) && finalWin(c) == nil {
		return "(" + w.ConditionAfter(c, ply) + ")"
	}
	return w.ConditionAfter(c, ply)
}

// exactWin finds "wins by n and not wins by n - 1" among the parts of c.
func exactWin(c *rules.Condition) (win, sooner *rules.Condition, ok bool) {
	for _, win := range c.Parts {
		for _, sooner := range c.Parts {
			if c.Kind != rules.And || win.Kind != rules.Wins || win.Blunder || sooner.Kind != rules.Not {
				continue
			}
			if denied := sooner.Parts[0]; denied.Kind == rules.Wins && !denied.Blunder && denied.Side == win.Side && denied.By == win.By-1 && denied.By >= 0 {
				return win, sooner, true
			}
		}
	}
	return nil, nil, false
}

func (w Words) winsNoSooner(c *rules.Condition) string {
	if w.isPlainFirstMove(c.Side, c.By-1) {
		return w.T("%s cannot win with the first move, but wins with the second however %s plays",
			"%s не может выиграть первым ходом, но выигрывает вторым при любой игре %s", w.Who(c.Side), w.Name(c.Side.Other(), locale.Genitive))
	}
	return w.wins(c, true) + w.T(", but cannot be sure to win sooner", ", но не может гарантированно выиграть раньше")
}

// isPlainFirstMove reports whether a win by that move leaves the opponent no say.
func (w Words) isPlainFirstMove(side rules.Side, by int64) bool {
	return side == rules.First && by == 1 && (w.Game.Lose == nil || w.Game.Setup.Counting == rules.Deemed)
}

// when words a move limit, with the space or comma that goes before it.
func (w Words) when(by int64) string {
	switch by {
	case rules.NoLimit:
		return ""
	case 0:
		return w.T(" without making a move", ", не сделав ни одного хода")
	case 1:
		return w.T(" with the first move", " первым ходом")
	case 2:
		return w.T(" with the first or second move", " первым или вторым ходом")
	}
	return w.T(" within %s", " не более чем за %s", w.Moves(by))
}

func (w Words) wins(c *rules.Condition, holds bool) string {
	when := w.when(c.By)
	winner, opponent := w.Who(c.Side), w.Name(c.Side.Other(), locale.Genitive)
	switch {
	case !holds && w.isPlainFirstMove(c.Side, c.By):
		return w.T("%s cannot win%s", "%s не может выиграть%s", winner, when)
	case !holds:
		return w.T("%s cannot be sure to win%s", "%s не может гарантированно выиграть%s", winner, when)
	case c.Blunder:
		return w.T("%s wins%s after %s's bad first move", "%s выигрывает%s после неудачного первого хода %s", winner, when, opponent)
	case w.isPlainFirstMove(c.Side, c.By):
		return w.T("%s wins%s", "%s выигрывает%s", winner, when)
	}
	return w.T("%s wins%s however %s plays", "%s выигрывает%s при любой игре %s", winner, when, opponent)
}
