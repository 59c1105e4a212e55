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
	for _, old := range a.parts {
		if old.String() == c.String() {
			return old
		}
	}
	a.parts = append(a.parts, c)
	return c
}

// maybe records another accepted reading, in which a condition, or nil, stands instead of some others.
func (a *argument) maybe(where *rules.Condition, note locale.Text, instead ...*rules.Condition) {
	a.others = append(a.others, otherReading{instead, where, note})
}

// some reports whether any claim of the question matches.
func (a *argument) some(matches func(claim) bool) bool { return slices.ContainsFunc(a.claims, matches) }

// says reports whether any claim about a player matches.
func (a *argument) says(side rules.Side, matches func(claim) bool) bool {
	return a.some(func(c claim) bool { return c.side == side && matches(c) })
}

// These tell the kinds of claim apart.
func (c claim) isDenial() bool        { return c.not }
func (c claim) isWin() bool           { return !c.not }
func (c claim) isOwnWin() bool        { return !c.not && !c.after } // it needs no mistake
func (c claim) needsMistake() bool    { return c.after }
func (c claim) isLimited() bool       { return c.by != rules.NoLimit }
func (c claim) deniesFirstMove() bool { return c.not && c.by == 1 }
func (c claim) saysCould() bool       { return c.Part("able").Has("could") }

// add turns a claim into conditions.
func (a *argument) add(c claim) {
	told := hasAny(c.node, "past", "chance") || c.saysCould() || a.possible // it happened, or could have
	needsNoReply := c.side == rules.First && c.by == 1
	wasMissed := a.slip != nil && a.slipper == c.side
	isEvent := told && !c.against && !needsNoReply
	switch {
	case c.not:
		a.denied(c)
	case c.after:
		a.afterMistake(c)
	case isEvent && !wasMissed:
		a.happened(c)
	default:
		a.forced(c)
	}
}

// forced adds a win against any play. «Вторым ходом» says that the first will not do.
func (a *argument) forced(c claim) {
	rivalWinsToo := a.says(c.side.Other(), func(other claim) bool { return other.isOwnWin() && other.against })
	if rivalWinsToo && c.against && !c.saysCould() {
		a.refuse(c.Span(), bothWin())
	}
	if !c.isLimited() {
		a.forcedInAnyTime(c)
		return
	}
	wins := a.require(rules.WinsBy(c.side, c.by))
	qualified := a.says(c.side, func(other claim) bool { return !other.isOwnWin() })
	switch {
	case c.from > 1:
		later := a.require(not(rules.WinsBy(c.side, c.from-1)))
		if !qualified && !c.Part("timing").Has("only") {
			a.maybe(nil, locale.T("a faster win counts too", "более быстрый выигрыш тоже подходит"), later)
		}
		if c.side == rules.Second && c.from == 2 {
			a.maybe(neverAtOnce(), locale.T("no game ends on the winner's first move",
				"ни одна партия не кончается первым ходом победителя"))
		}
	case c.by > 1 && !qualified && !contains(c.node, "at-most", "below"):
		a.maybe(not(rules.WinsBy(c.side, c.by-1)), locale.T("a sure faster win does not count",
			"гарантированный более быстрый выигрыш не подходит"))
	case c.by == 1 && c.side == rules.Second && !c.against:
		a.maybe(afterBlunder(), locale.T("some first move is enough", "достаточно какого-нибудь первого хода"), wins)
	}
}

// forcedInAnyTime adds a win against any play for which no number of moves is given.
func (a *argument) forcedInAnyTime(c claim) {
	meantSo := c.open || c.Has("strategy")
	isReply := c.side == rules.Second && c.Part("against").Has("one-move") && !c.Has("loses")
	if !meantSo && isReply && a.says(rules.First, claim.deniesFirstMove) {
		// «Петя не может выиграть первым ходом, но после любого его хода Ваня может выиграть».
		a.warn(c.Span(), moveUnsaid())
		atOnce := a.require(rules.WinsBy(c.side, 1))
		a.maybe(rules.WinsBy(c.side, rules.NoLimit), locale.T("the win may take any number of moves",
			"выиграть можно за любое число ходов"), atOnce)
		return
	}
	if a.says(c.side, func(other claim) bool { return other.isOwnWin() && other.isLimited() }) {
		return // «есть выигрышная стратегия, причём…» only introduces the number of moves
	}
	wins := a.require(rules.WinsBy(c.side, rules.NoLimit))
	speaksOfOneMove := contains(c.node, "finishing", "one-move") ||
		a.says(rules.First, func(other claim) bool { return other.by == 1 })
	switch {
	case meantSo:
	case a.slip != nil || a.some(claim.needsMistake):
		a.maybe(rules.WinsBy(c.side, 1), locale.T("the missed win was in one move", "упущен выигрыш в один ход"), wins)
	case c.side == rules.Second && speaksOfOneMove:
		a.maybe(rules.WinsBy(c.side, 1), locale.T("the win must come at once", "выиграть нужно сразу"), wins)
	}
}

// denied adds that a player does not win so soon.
func (a *argument) denied(c claim) {
	isEvent := c.Has("past") && c.side == rules.First && !c.Has("able")
	inStory := a.some(func(other claim) bool { return other.after || other.Has("past") && !other.not })
	switch {
	case c.Has("loosely"): // «первым или вторым ходом, но не обязательно первым»
		winsLater := a.says(c.side, func(other claim) bool { return other.isWin() && other.by > c.by })
		if c.side == rules.First || !winsLater {
			a.refuse(c.Span(), unclear())
		}
		cannot := a.require(not(rules.WinsBy(c.side, c.by)))
		a.maybe(nil, locale.T("a sure faster win counts too", "гарантированный более быстрый выигрыш тоже подходит"), cannot)
	case c.Part("timing").Has("only") && c.from > 1:
		a.refuse(c.Span(), unclear())
	case isEvent && inStory: // «Петя не выиграл первым ходом» tells what he did, not what he could do
		secondWon := a.says(rules.Second, func(other claim) bool { return other.isWin() && !other.against })
		if c.by != 1 || !secondWon {
			a.refuse(c.Span(), eventOrStrategy())
		}
		a.maybe(not(rules.WinsBy(c.side, 1)), locale.T("the first player had no win at once",
			"у первого игрока не было выигрыша в один ход"))
	default:
		a.cannotForce(c)
	}
}

// cannotForce adds that a player cannot force a win so soon.
func (a *argument) cannotForce(c claim) {
	cannot := a.require(not(rules.WinsBy(c.side, c.by)))
	if c.side == rules.Second && c.mayMeanNever() {
		a.refuse(c.Span(), eventOrStrategy())
	}
	if c.side == rules.Second && c.by == 1 && !hasAny(c.node, "strategy", "surely") {
		a.maybe(neverAtOnce(), locale.T("not even after a mistake", "не может даже после ошибки соперника"), cannot)
	}
	settlesFaster := a.says(c.side, func(other claim) bool {
		if other.not {
			return other.by == c.from-1
		}
		return other.from > c.by
	})
	if c.from > 1 && !settlesFaster {
		orFaster := rules.Join(rules.Or, cannot, rules.WinsBy(c.side, c.from-1))
		a.maybe(orFaster, locale.T("a faster win is allowed", "более быстрый выигрыш допускается"), cannot)
	}
}

// mayMeanNever reports whether the order of words lets a denial mean "in no game" as well as
// "not in every game": «при любом ходе Пети Ваня не может», «точно не выиграет первым ходом».
func (c claim) mayMeanNever() bool {
	against := c.Part("against")
	if against != nil && !hasAny(c.node, "strategy", "surely") {
		return against.Span().Start < cmp.Or(c.Part("able"), c.Part("not")).Span().Start
	}
	sure := c.Part("surely")
	denial := cmp.Or(c.Part("not"), c.Part("able"))
	if sure == nil || denial == nil {
		return false
	}
	return sure.Span().End <= denial.Span().Start && denial.Span().End <= c.Part("timing").Span().Start
}

// afterMistake adds a win that follows at once on some first move of the opponent.
func (a *argument) afterMistake(c claim) {
	if n, ok := number(c.Part("after"), "n"); ok && n != 1 {
		a.refuse(c.Span(), unsupportedMistake())
	}
	if c.Part("after").Has("neutral") && !c.Has("past") && !c.saysCould() {
		a.refuse(c.Span(), eventOrStrategy()) // «после хода Пети Ваня выигрывает»: after one, or after each
	}
	reply := int64(1) // the winner's move that answers the opponent's first
	if c.side == rules.First {
		reply = 2
	}
	if !c.isLimited() && !c.open && !c.Has("strategy") {
		a.warn(c.Span(), moveUnsaid())
	} else if c.from != reply || c.by != reply {
		a.refuse(c.Span(), unsupportedMistake())
	}
	if c.side == rules.First {
		a.require(someMove(someMove(both(not(over()), rules.WinsBy(rules.First, 2)))))
		return
	}
	// Of a player who wins anyway, «может выиграть сразу в случае ошибки» says that it takes one.
	if a.says(c.side, func(other claim) bool { return other.isOwnWin() && other.by > 1 }) {
		needed := a.require(not(rules.WinsBy(c.side, 1)))
		if !a.says(c.side, claim.isDenial) {
			a.maybe(nil, locale.T("a sure win on the first move counts too",
				"гарантированный выигрыш первым ходом тоже подходит"), needed)
		}
	}
	a.require(afterBlunder())
}

// happened adds a win that is told of one game, with no word on how the opponent played.
func (a *argument) happened(c claim) {
	winsByReply := c.side == rules.Second && c.by == 1
	switch {
	case winsByReply && a.perfect: // no mistake can have led to it
		a.forced(c)
	case winsByReply:
		if a.says(rules.First, claim.isDenial) && len(a.claims) > 2 {
			a.refuse(c.Span(), eventOrStrategy())
		}
		inSomeGame := a.require(afterBlunder())
		a.maybe(rules.WinsBy(c.side, 1), locale.T("the win must follow every first move",
			"выигрыш нужен при любом первом ходе"), inSomeGame)
	case c.side == rules.First && c.saysCould() && a.says(rules.Second, claim.isWin):
		a.forced(c)
	default:
		a.refuse(c.Span(), eventOrStrategy())
	}
}

// chooses reads «Петя может выбрать, каким ходом выиграет Ваня — первым или вторым».
func (a *argument) chooses(n *node) {
	saidBefore := a.says(rules.Second, func(c claim) bool { return c.isWin() && c.by == 2 })
	byTwo := slices.Equal(numbers(n), []int64{1, 2}) || !n.Has("n") && saidBefore
	if a.sideOf(n.Part("who")) != rules.First || a.sideOf(n.Part("winner")) != rules.Second || !byTwo {
		a.refuse(n.Span(), unclear())
	}
	a.parts = slices.DeleteFunc(a.parts, func(c *rules.Condition) bool {
		return c.Kind == rules.Wins && c.By == rules.NoLimit
	})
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
	punished := a.says(a.slipper.Other(), claim.needsMistake) ||
		slices.ContainsFunc(conditions, func(n *node) bool { return n.Label == "last-word" })
	if !punished || a.slipper != rules.First {
		a.refuse(a.slip.Span(), unsupportedMistake())
	}
	if a.slip.Has("on-purpose") && !a.says(a.slipper, claim.isWin) {
		atOnce := a.require(rules.WinsBy(a.slipper, 1))
		a.maybe(rules.WinsBy(a.slipper, rules.NoLimit), locale.T("the missed win may be in any number of moves",
			"упущен выигрыш за любое число ходов"), atOnce)
	}
}
