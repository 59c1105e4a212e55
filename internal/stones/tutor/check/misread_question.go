package check

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// asking returns the misreading that has another condition.
func asking(code Code, where *rules.Condition, feedback func(wording.Words) string) *misreading {
	change := func(_ *rules.Task, q *rules.Question) { q.Where = where }
	return &misreading{code: code, change: change, feedback: feedback}
}

// picking returns the misreading that takes the other end of the values that fit.
func picking(pick rules.Pick, feedback locale.Text) *misreading {
	return &misreading{
		code:     WrongEnd,
		change:   func(_ *rules.Task, q *rules.Question) { q.Pick = pick },
		feedback: func(w wording.Words) string { return feedback.In(w.Lang) },
	}
}

// misreadQuestion returns the misreadings of what is asked.
func (k *Key) misreadQuestion() []*misreading {
	var all []*misreading
	switch k.Question.Pick {
	case rules.Least:
		all = append(all, picking(rules.Greatest, locale.T(
			"Of the values that fit, the question asks for the least, not the greatest.",
			"Из подходящих значений нужно выбирать наименьшие, а не наибольшие.")))
	case rules.Greatest:
		all = append(all, picking(rules.Least, locale.T(
			"Of the values that fit, the question asks for the greatest, not the least.",
			"Из подходящих значений нужно выбирать наибольшие, а не наименьшие.")))
	}
	return slices.Concat(all, misreadBlunder(k.Question.Where), droppedDemands(k.Question.Where))
}

// misreadBlunder returns the misreadings of "after a bad move".
func misreadBlunder(where *rules.Condition) []*misreading {
	strict := everyForSome(where)
	if strict.String() == where.String() {
		return nil
	}
	all := []*misreading{asking(EveryReply, strict, func(w wording.Words) string {
		return w.T("It is enough that this happens after one move, a bad one. It need not happen after every move: here “or” is wanted, not “and”.",
			"Достаточно, чтобы так вышло после одного, неудачного, хода. Требовать этого после любого хода не нужно: здесь «или», а не «и».")
	})}
	loser := MainWin(where).Side.Other()
	for _, moves := range []int64{1, 2} {
		missed := rules.Join(rules.And, where, rules.WinsBy(loser, moves))
		all = append(all, asking(MissedWin, missed, func(w wording.Words) string {
			return w.T("A bad move is any move that lets the opponent win. %[1]s need not have had a win to miss.",
				"Неудачный ход — это любой ход, после которого соперник выигрывает. Своего выигрыша у %[2]s при этом могло и не быть.",
				w.Who(loser), w.Name(loser, locale.Genitive))
		}))
	}
	return all
}

// droppedDemands leaves out each of a question's demands but the main one.
func droppedDemands(where *rules.Condition) []*misreading {
	parts := conjuncts(where)
	if len(parts) == 1 {
		return nil
	}
	var all []*misreading
	for i, part := range parts[:min(len(parts), maxMisreadings)] {
		rest := rules.Join(rules.And, slices.Delete(slices.Clone(parts), i, i+1)...)
		deniesWin := part.Kind == rules.Not && part.Parts[0].Kind == rules.Wins && !part.Parts[0].Blunder
		if deniesWin {
			all = append(all, asking(TooEarly, rest, func(w wording.Words) string {
				return w.T("The question also demands that %s. Strike out the values where the win comes that soon.",
					"В вопросе есть ещё условие: %s. Вычеркните значения, при которых выигрыш приходит так рано.", w.Condition(part))
			}))
		} else if part != MainWin(where) {
			all = append(all, asking(IgnoredRule, rest, func(w wording.Words) string {
				return w.T("The question also demands that %s.", "В вопросе есть ещё условие: %s.", w.Condition(part))
			}))
		}
	}
	return all
}

// conjuncts returns the parts of c that must all hold.
func conjuncts(c *rules.Condition) []*rules.Condition {
	if c.Kind != rules.And {
		return []*rules.Condition{c}
	}
	var parts []*rules.Condition
	for _, part := range c.Parts {
		parts = append(parts, conjuncts(part)...)
	}
	return parts
}

// MainWin returns the win that a condition is about: the first that it does not
// deny. It is nil if there is none.
func MainWin(c *rules.Condition) *rules.Condition {
	switch c.Kind {
	case rules.Wins:
		return c
	case rules.Not:
		return nil
	}
	for _, part := range c.Parts {
		if win := MainWin(part); win != nil {
			return win
		}
	}
	return nil
}

// A rewriter replaces a part of a condition. The part comes with the number of
// plies before it, and whether a Not denies it.
type rewriter func(c *rules.Condition, ply int, denied bool) *rules.Condition

// rewrite returns c with change applied to its parts, innermost first.
func rewrite(c *rules.Condition, ply int, denied bool, change rewriter) *rules.Condition {
	changed, inner := *c, ply
	if c.Kind == rules.SomeMove || c.Kind == rules.EveryMove {
		inner++
	}
	changed.Parts = nil
	for _, part := range c.Parts {
		changed.Parts = append(changed.Parts, rewrite(part, inner, denied != (c.Kind == rules.Not), change))
	}
	return change(&changed, ply, denied)
}

// everyForSome demands of every move of the loser what c demands of one.
func everyForSome(c *rules.Condition) *rules.Condition {
	return rewrite(c, 0, false, func(c *rules.Condition, ply int, denied bool) *rules.Condition {
		win := MainWin(c)
		isLosersTurn := win != nil && win.Side != mover(ply)
		if c.Kind == rules.SomeMove && !denied && isLosersTurn {
			c.Kind = rules.EveryMove
		}
		c.Blunder = c.Blunder && denied
		return c
	})
}

func mover(ply int) rules.Side { return rules.Side(ply % 2) }

// misreadReplies returns the careless ways to go through the loser's moves. Each
// is tried on the wins that the question claims, as on paper, and then on those
// that it denies too, as in a program where one function serves for both.
func (k *Key) misreadReplies() []*misreading {
	where := k.Question.Where
	win := MainWin(where)
	if win == nil {
		return nil
	}
	var all []*misreading
	add := func(code Code, careless func(*rules.Condition, int) *rules.Condition, feedback func(wording.Words) string) {
		last := where.String()
		for _, everywhere := range []bool{false, true} {
			misread := rewrite(where, 0, false, func(c *rules.Condition, ply int, denied bool) *rules.Condition {
				if denied && !everywhere {
					return c
				}
				return careless(c, ply)
			})
			if misread.String() != last {
				all = append(all, asking(code, misread, feedback))
				last = misread.String()
			}
		}
	}
	loser := win.Side.Other()
	add(OpponentWins, opponentNeverEnds, func(w wording.Words) string {
		return w.T("%s moves too, and may end the game first. Check that no move of %s in your lines wins at once.",
			"%s тоже ходит и может закончить игру раньше. Проверьте, что в ваших вариантах ход %s не выигрывает сразу.", w.Who(loser), w.Name(loser, locale.Genitive))
	})
	add(OneReply, someForEvery, func(w wording.Words) string {
		return w.T("%s must win however %s plays, so one convenient move is not enough: check them all (“and”, not “or”).",
			"%s выигрывать при любой игре %s, поэтому одного удобного хода мало: проверьте все («и», а не «или»).",
			w.Who(win.Side)+w.T("", w.Gendered(win.Side, " должен", " должна")), w.Name(loser, locale.Genitive))
	})
	return all
}

// someForEvery takes one move of the loser that goes well for all of them.
func someForEvery(c *rules.Condition, ply int) *rules.Condition {
	switch {
	case c.Kind == rules.EveryMove && MainWin(c) != nil:
		return rules.Join(rules.SomeMove, c.Parts...)
	case c.Kind != rules.Wins || c.Blunder:
		return c
	}
	return loosen(c, ply, func(rest *rules.Condition) *rules.Condition { return rules.Join(rules.SomeMove, rest) })
}

// opponentNeverEnds overlooks the loser's moves that end the game.
func opponentNeverEnds(c *rules.Condition, ply int) *rules.Condition {
	over := &rules.Condition{Kind: rules.Over}
	switch {
	case c.Kind != rules.Wins:
		return c
	case c.Blunder && c.Side == rules.Second:
		return rules.Join(rules.Or, c, rules.Join(rules.SomeMove, over))
	case c.Blunder:
		return c
	}
	return loosen(c, ply, func(rest *rules.Condition) *rules.Condition {
		everyOtherMove := rules.Join(rules.EveryMove, rules.Join(rules.Or, over, rest))
		return rules.Join(rules.And, rules.Join(rules.Not, over), everyOtherMove)
	})
}

// maxLoosened is how many of the loser's turns are misread in a win with a move
// limit. Without a limit only the first is.
const maxLoosened = 3

// loosen spells out a win ply by ply, and lets reply say what the loser's turn
// demands of the rest.
func loosen(win *rules.Condition, ply int, reply func(rest *rules.Condition) *rules.Condition) *rules.Condition {
	first := ply // the loser's first turn
	if mover(ply) == win.Side {
		first++
	}
	last := first
	if win.By != rules.NoLimit {
		last = min(2*int(win.By)+int(win.Side)-3, first+2*(maxLoosened-1))
	}
	loose := win
	for at := last; at >= ply; at-- {
		if mover(at) == win.Side {
			loose = rules.Join(rules.Or, win, rules.Join(rules.SomeMove, loose))
		} else {
			loose = rules.Join(rules.Or, win, reply(loose))
		}
	}
	return loose
}
