package statement

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file holds the conventions by which exam wordings are understood.

func not(c *rules.Condition) *rules.Condition       { return rules.Join(rules.Not, c) }
func someMove(c *rules.Condition) *rules.Condition  { return rules.Join(rules.SomeMove, c) }
func everyMove(c *rules.Condition) *rules.Condition { return rules.Join(rules.EveryMove, c) }
func both(a, b *rules.Condition) *rules.Condition   { return rules.Join(rules.And, a, b) }
func over() *rules.Condition                        { return &rules.Condition{Kind: rules.Over} }

func afterBlunder() *rules.Condition {
	return &rules.Condition{Kind: rules.Wins, Side: rules.Second, By: 1, Blunder: true}
}

// neverAtOnce says that no first move lets the second player win with the reply.
func neverAtOnce() *rules.Condition { return everyMove(not(rules.WinsBy(rules.Second, 1))) }

// require adds a condition unless it is there, and returns the one that is.
func (a *argument) require(c *rules.Condition) *rules.Condition {
	if i := slices.IndexFunc(a.parts, func(old *rules.Condition) bool { return old.String() == c.String() }); i >= 0 {
		return a.parts[i]
	}
	a.parts = append(a.parts, c)
	return c
}

func (a *argument) maybe(where *rules.Condition, note locale.Text, instead ...*rules.Condition) {
	a.others = append(a.others, otherReading{instead, where, note})
}

func (a *argument) some(matches func(claim) bool) bool { return slices.ContainsFunc(a.claims, matches) }

func (a *argument) add(c claim) {
	told := c.Has("past") || c.Has("chance") || c.Part("able").Has("could") || a.possible // it happened, or could have
	switch {
	case c.not:
		a.denied(c)
	case c.after:
		a.afterMistake(c)
	case told && !c.against && (c.side == rules.Second || c.by != 1) && !(a.slip != nil && a.slipper == c.side):
		a.happened(c)
	default:
		a.forced(c)
	}
}

// forced adds a win against any play. «Вторым ходом» says that the first will not do.
func (a *argument) forced(c claim) {
	if a.some(func(other claim) bool { return other.side != c.side && !other.not && !other.after && other.against }) && !c.Part("able").Has("could") && c.against {
		a.refuse(c.Span(), bothWin())
	}
	if c.by == rules.NoLimit && !c.open && c.side == rules.Second && !c.Has("strategy") && !c.Has("loses") && c.Part("against").Has("one-move") &&
		a.some(func(other claim) bool { return other.side == rules.First && other.not && other.by == 1 }) {
		// «Петя не может выиграть первым ходом, но после любого его хода Ваня может выиграть».
		a.warn(c.Span(), moveUnsaid())
		a.maybe(rules.WinsBy(c.side, rules.NoLimit), locale.T("the win may take any number of moves", "выиграть можно за любое число ходов"), a.require(rules.WinsBy(c.side, 1)))
		return
	}
	if c.by == rules.NoLimit {
		// «Есть выигрышная стратегия, причём…» only introduces the number of moves.
		if !a.some(func(other claim) bool {
			return other.side == c.side && !other.not && !other.after && other.by != rules.NoLimit
		}) {
			wins := a.require(rules.WinsBy(c.side, rules.NoLimit))
			switch {
			case c.Has("strategy") || c.open:
			case a.slip != nil || a.some(func(other claim) bool { return other.after }):
				a.maybe(rules.WinsBy(c.side, 1), locale.T("the missed win was in one move", "упущен выигрыш в один ход"), wins)
			case c.side == rules.Second && (contains(c.node, "finishing", "one-move") || a.some(func(other claim) bool { return other.side == rules.First && other.by == 1 })):
				a.maybe(rules.WinsBy(c.side, 1), locale.T("the win must come at once", "выиграть нужно сразу"), wins)
			}
		}
		return
	}
	wins := a.require(rules.WinsBy(c.side, c.by))
	denied := a.some(func(other claim) bool { return other.side == c.side && (other.not || other.after) })
	switch {
	case c.from > 1:
		later := a.require(not(rules.WinsBy(c.side, c.from-1)))
		if !denied && !c.Part("timing").Has("only") {
			a.maybe(nil, locale.T("a faster win counts too", "более быстрый выигрыш тоже подходит"), later)
		}
		if c.side == rules.Second && c.from == 2 {
			a.maybe(neverAtOnce(), locale.T("no game ends on the winner's first move", "ни одна партия не кончается первым ходом победителя"))
		}
	case c.by > 1 && !denied && !contains(c.node, "at-most", "below"):
		a.maybe(not(rules.WinsBy(c.side, c.by-1)), locale.T("a sure faster win does not count", "гарантированный более быстрый выигрыш не подходит"))
	case c.by == 1 && c.side == rules.Second && !c.against:
		a.maybe(afterBlunder(), locale.T("some first move is enough", "достаточно какого-нибудь первого хода"), wins)
	}
}

// denied adds that a player cannot force a win so soon.
func (a *argument) denied(c claim) {
	switch {
	case c.Has("loosely"): // «первым или вторым ходом, но не обязательно первым»
		if c.side == rules.First || !a.some(func(other claim) bool {
			return other.side == c.side && !other.not && other.by > c.by && other.by != rules.NoLimit
		}) {
			a.refuse(c.Span(), unclear())
		}
		a.maybe(nil, locale.T("a sure faster win counts too", "гарантированный более быстрый выигрыш тоже подходит"), a.require(not(rules.WinsBy(c.side, c.by))))
	case c.Part("timing").Has("only") && c.from > 1:
		a.refuse(c.Span(), unclear())
	case c.Has("past") && c.side == rules.First && !c.Has("able") && a.some(func(other claim) bool { return other.after || other.Has("past") && !other.not }):
		// «Петя не выиграл первым ходом» tells what he did, not what he could do.
		if c.by != 1 || !a.some(func(other claim) bool { return other.side == rules.Second && !other.not && !other.against }) {
			a.refuse(c.Span(), eventOrStrategy())
		}
		a.maybe(not(rules.WinsBy(c.side, 1)), locale.T("the first player had no win at once", "у первого игрока не было выигрыша в один ход"))
	default:
		cannot := a.require(not(rules.WinsBy(c.side, c.by)))
		if c.side == rules.Second && c.Has("against") && !c.Has("strategy") && !c.Has("surely") && c.Part("against").Span().Start < cmp.Or(c.Part("able"), c.Part("not")).Span().Start {
			a.refuse(c.Span(), eventOrStrategy()) // «при любом ходе Пети Ваня не может»: after none, or not after all
		}
		if sure, denial := c.Part("surely"), cmp.Or(c.Part("not"), c.Part("able")); c.side == rules.Second && sure != nil && denial != nil && sure.Span().End <= denial.Span().Start &&
			denial.Span().End <= c.Part("timing").Span().Start {
			a.refuse(c.Span(), eventOrStrategy()) // «точно не выиграет»
		}
		if c.side == rules.Second && c.by == 1 && !c.Has("strategy") && !c.Has("surely") {
			a.maybe(neverAtOnce(), locale.T("not even after a mistake", "не может даже после ошибки соперника"), cannot)
		}
		if c.from > 1 && !a.some(func(other claim) bool {
			return other.side == c.side && (other.not && other.by == c.from-1 || !other.not && other.from > c.by)
		}) {
			a.maybe(rules.Join(rules.Or, cannot, rules.WinsBy(c.side, c.from-1)), locale.T("a faster win is allowed", "более быстрый выигрыш допускается"), cannot)
		}
	}
}

// afterMistake adds a win that follows at once on some first move of the opponent.
func (a *argument) afterMistake(c claim) {
	if n, ok := number(c.Part("after"), "n"); ok && n != 1 {
		a.refuse(c.Span(), unsupportedMistake())
	}
	if c.Part("after").Has("neutral") && !c.Has("past") && !c.Part("able").Has("could") {
		a.refuse(c.Span(), eventOrStrategy()) // «после хода Пети Ваня выигрывает»: after one, or after each
	}
	reply := int64(1) // the winner's move that answers the opponent's first
	if c.side == rules.First {
		reply = 2
	}
	if c.by == rules.NoLimit && !c.open && !c.Has("strategy") {
		a.warn(c.Span(), moveUnsaid())
	} else if c.from != reply || c.by != reply {
		a.refuse(c.Span(), unsupportedMistake())
	}
	if c.side == rules.First {
		a.require(someMove(someMove(both(not(over()), rules.WinsBy(rules.First, 2)))))
		return
	}
	// Of a player who wins anyway, «может выиграть сразу в случае ошибки» says that it takes one.
	if a.some(func(other claim) bool { return other.side == c.side && !other.not && !other.after && other.by > 1 }) {
		needed := a.require(not(rules.WinsBy(c.side, 1)))
		if !a.some(func(other claim) bool { return other.side == c.side && other.not }) {
			a.maybe(nil, locale.T("a sure win on the first move counts too", "гарантированный выигрыш первым ходом тоже подходит"), needed)
		}
	}
	a.require(afterBlunder())
}

// happened adds a win that is told of one game, with no word on how the opponent played.
func (a *argument) happened(c claim) {
	switch {
	case c.side == rules.Second && c.by == 1:
		if a.some(func(other claim) bool { return other.side == rules.First && other.not }) && len(a.claims) > 2 {
			a.refuse(c.Span(), eventOrStrategy())
		}
		a.maybe(rules.WinsBy(c.side, 1), locale.T("the win must follow every first move", "выигрыш нужен при любом первом ходе"), a.require(afterBlunder()))
	case c.side == rules.First && c.Part("able").Has("could") && a.some(func(other claim) bool { return other.side == rules.Second && !other.not }):
		a.forced(c)
	default:
		a.refuse(c.Span(), eventOrStrategy())
	}
}

// chooses reads «Петя может выбрать, каким ходом выиграет Ваня — первым или вторым».
func (a *argument) chooses(n *node) {
	byTwo := slices.Equal(numbers(n), []int64{1, 2}) ||
		!n.Has("n") && a.some(func(c claim) bool { return c.side == rules.Second && !c.not && c.by == 2 })
	if a.sideOf(n.Part("who")) != rules.First || a.sideOf(n.Part("winner")) != rules.Second || !byTwo {
		a.refuse(n.Span(), unclear())
	}
	a.parts = slices.DeleteFunc(a.parts, func(c *rules.Condition) bool { return c.Kind == rules.Wins && c.By == rules.NoLimit })
	a.others = nil
	a.require(rules.WinsBy(rules.Second, 2))
	a.require(not(rules.WinsBy(rules.Second, 1)))
	a.require(afterBlunder())
}

// lastWord reads that the second player's first move ended the game and won it.
func (a *argument) lastWord(n *node) {
	if a.subject(n) != rules.Second {
		a.refuse(n.Span(), unsupportedMistake())
	}
	a.require(someMove(someMove(both(over(), rules.WinsBy(rules.Second, rules.NoLimit)))))
}

// checkSlip makes sure that a mistake that is told of leads to the opponent's win.
// To give the game away («поддался») one must have had it.
func (a *argument) checkSlip(conditions []*node) {
	if a.slip == nil {
		return
	}
	punished := a.some(func(c claim) bool { return c.after && c.side != a.slipper }) ||
		slices.ContainsFunc(conditions, func(n *node) bool { return n.Label == "last-word" })
	if !punished || a.slipper != rules.First {
		a.refuse(a.slip.Span(), unsupportedMistake())
	}
	if a.slip.Has("on-purpose") && !a.some(func(c claim) bool { return c.side == a.slipper && !c.not }) {
		a.maybe(rules.WinsBy(a.slipper, rules.NoLimit), locale.T("the missed win may be in any number of moves", "упущен выигрыш за любое число ходов"),
			a.require(rules.WinsBy(a.slipper, 1)))
	}
}
