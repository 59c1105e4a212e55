package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file gathers what a question says of who wins, and when. meaning.go turns it into conditions.

// A claim says that a player wins, or does not.
type claim struct {
	*node
	side    rules.Side
	not     bool
	from    int64 // the earliest move that is named, or 0
	by      int64 // the latest, or rules.NoLimit
	against bool  // whatever the opponent does
	after   bool  // after a certain move of the opponent
	open    bool  // the words say that it may take any number of moves
}

// An argument collects the conditions of one question.
type argument struct {
	*reader
	question *rules.Question
	claims   []claim
	slip     *node // «Петя ошибся»
	slipper  rules.Side
	possible bool // «возможна ситуация, когда…»

	parts []*rules.Condition
	// others are the readings that replace one part by another condition.
	others []otherReading
}

// An otherReading has a condition, or none, instead of some of the usual ones.
type otherReading struct {
	instead []*rules.Condition
	where   *rules.Condition
	note    locale.Text
}

// readConditions reads who wins, and when.
func (r *reader) readConditions(q *rules.Question, text question) {
	a := argument{reader: r, question: q}
	conditions := conditionsOf(text)
	a.checkAnnounced(conditions)
	for _, n := range conditions {
		a.gather(n)
	}
	a.checkJoin(text)
	a.checkList(conditions)
	for _, c := range a.claims {
		a.add(c)
	}
	for _, n := range conditions {
		switch n.Label {
		case "chooses":
			a.chooses(n)
		case "draw":
			a.require(&rules.Condition{Kind: rules.Draw})
		case "last-word":
			a.lastWord(n)
		}
	}
	a.checkSlip(conditions)
	q.Counting = max(q.Counting, r.counting(text.items))
	if len(a.parts) == 0 {
		r.refuseLack(q.Span, noCondition())
		return
	}
	q.Where = rules.Join(rules.And, a.parts...)
	for _, other := range a.others {
		replaced := func(c *rules.Condition) bool { return slices.Contains(other.instead, c) }
		rest := slices.DeleteFunc(slices.Clone(a.parts), replaced)
		if other.where != nil {
			rest = append(rest, other.where)
		}
		if !slices.ContainsFunc(q.Maybe, func(old rules.Reading) bool { return old.Note == other.note }) {
			q.Maybe = append(q.Maybe, rules.Reading{Where: rules.Join(rules.And, rest...), Note: other.note})
		}
	}
}

// conditionsOf returns the parts of a question that set or announce conditions.
func conditionsOf(text question) (conditions []*node) {
	for _, it := range text.items {
		for _, n := range it.Parts {
			switch n.Label {
			case "announced", "anaphor", "claim", "slip", "chooses", "last-word", "draw",
				"bound", "any-length", "possible":
				conditions = append(conditions, n)
			}
		}
	}
	return conditions
}

// checkAnnounced compares «выполняются два условия» with the conditions that follow.
func (a *argument) checkAnnounced(conditions []*node) {
	for i, n := range conditions {
		if n.Label != "announced" {
			continue
		}
		said, counted := number(n, "n")
		found, listed := 0, 0
		for _, next := range conditions[i+1:] {
			found++
			if next.Tokens[0].Before&words.Break != 0 || found == 1 {
				listed++
			}
		}
		if found < int(max(said, 1)) {
			a.refuse(n.Span(), conditionMissing())
		} else if counted && listed > int(said) {
			a.warn(n.Span(), conditionsExceed(said))
		}
	}
}

// checkJoin refuses «Известно, что Ваня выиграл после неудачного хода» followed by a
// question with conditions of its own: the question to the first may be lost.
func (a *argument) checkJoin(text question) {
	told := false
	for _, it := range text.items {
		standsAlone := it.Label == "ask" && isTelling(it) && !it.Has("anaphor")
		if told && standsAlone {
			a.refuse(text.items[0].span(), nothingAsked())
		}
		if it.Label == "ask" {
			return
		}
		told = told || contains(it.node, "past", "after", "slip")
	}
}

// checkList refuses «при котором: а) выигрывает Ваня; б) выигрывает Петя», whose items
// are questions of their own.
func (a *argument) checkList(conditions []*node) {
	listed := slices.DeleteFunc(slices.Clone(a.claims), func(c claim) bool { return c.not || c.Tokens[0].Item == 0 })
	if len(listed) > 1 && !slices.ContainsFunc(conditions, func(n *node) bool { return n.Label == "announced" }) {
		a.refuse(listed[0].Span().Join(listed[1].Span()), unclear())
	}
}

// gather notes one part of a question.
func (a *argument) gather(n *node) {
	switch n.Label {
	case "claim":
		a.checkParted(n)
		a.claims = append(a.claims, a.claim(n))
		if other := n.Part("other"); other != nil {
			a.claims = append(a.claims, a.claim(other))
		}
	case "slip":
		a.slip, a.slipper = n, a.subject(n)
		for i, c := range a.claims { // «Ваня выиграл, так как Петя ошибся»
			isEvent := c.Has("past") && !c.not && !c.against
			a.claims[i].after = c.after || isEvent && c.side != a.slipper
		}
	case "possible":
		a.possible = true
	case "any-length":
		unlimited := func(c claim) bool { return c.by == rules.NoLimit }
		if !a.some(unlimited) {
			a.refuse(n.Span(), contradiction())
		}
		for i, c := range a.claims {
			a.claims[i].open = unlimited(c)
		}
	case "anaphor":
		if len(a.claims) == 0 && a.slip == nil {
			a.refuse(n.Span(), noCondition())
		}
		for i := range a.claims {
			a.claims[i].against = a.claims[i].against || n.Has("against")
		}
	}
}

// checkParted refuses a claim with no subject that nothing parts from the one before. In
// «Ваня выигрывает первым ходом не всегда» the last words are no claim of their own.
func (a *argument) checkParted(n *node) {
	if len(a.claims) == 0 || n.Has("who") || n.Tokens[0].Before&^(words.Space|words.Line) != 0 {
		return
	}
	last := a.claims[len(a.claims)-1]
	gap := fault.Span{Start: last.Span().End, End: n.Span().Start}
	hasOwnVerb := hasAny(n, "able", "strategy")
	between := a.quote(gap)
	isFragment := between == "." && len(n.Tokens) <= 2 && lastToken(n).Has(words.Number) // «Нужно одно.»
	if isFragment || between == "" && !hasOwnVerb {
		a.refuse(last.Span().Join(n.Span()), unclear())
	}
}

// subject returns the player whom a clause is about. One that names nobody goes on
// about the player before.
func (a *argument) subject(n *node) rules.Side {
	named := n.All("who")
	if len(named) == 0 {
		if len(a.claims) == 0 {
			a.refuse(n.Span(), unknownPlayer())
			return rules.First
		}
		last := a.claims[len(a.claims)-1]
		if n.Has("that-one") { // «после неудачного хода Пети, который мог выиграть»
			if !last.Part("after").Has("rival") {
				a.refuse(n.Span(), unknownPlayer())
			}
			return last.side.Other()
		}
		return last.side
	}
	side := a.sideOf(named[0])
	if slices.ContainsFunc(named[1:], func(who *node) bool { return a.sideOf(who) != side }) {
		a.refuse(n.Span(), contradiction())
	}
	if len(a.cast) == 2 {
		a.noteGender(side, n)
	}
	return side
}

// claim reads who wins or does not, by which move, and against what play.
func (a *argument) claim(n *node) claim {
	c := claim{node: n, side: a.subject(n), by: rules.NoLimit, not: n.Has("not") || n.Part("able").Has("not")}
	c.against = n.Has("against") || n.Has("surely") || n.Has("strategy")
	c.after = n.Has("after") || a.slip != nil && a.slipper != c.side
	for _, part := range slices.Concat(n.All("against"), n.All("after")) {
		if rival := part.Part("rival"); rival != nil && !n.Has("loses") {
			a.checkRival(rival, c.side)
		}
	}
	if rival := n.Part("rival"); rival != nil {
		a.checkRival(rival, c.side)
	}
	for i, timing := range n.All("timing") {
		from, by := a.timing(timing)
		if i > 0 && by != c.by {
			a.refuse(n.Span(), contradiction())
		}
		c.from, c.by = from, by
		c.open = by == rules.NoLimit
	}
	if contains(n, "finishing") && len(a.task.Lose) > 0 { // to end such a game is not to win it
		a.refuse(n.Span(), unclear())
	}
	a.settleTiming(&c)
	// «Третий ход игры» is the first player's second, and «в зависимости от хода» needs a choice of moves.
	countsBothSides := contains(n, "of-game") && (c.by != 1 || c.side != rules.First)
	lacksChoice := contains(n, "depends") && c.from >= c.by
	if countsBothSides || lacksChoice {
		a.refuse(n.Span(), unclear())
	}
	if n.Has("loses") {
		c.side = c.side.Other()
		if c.isLimited() || !c.isOwnWin() {
			a.refuse(n.Span(), unclear())
		}
	}
	if c.isMuddled() {
		a.refuse(n.Span(), unclear())
	}
	return c
}

// isMuddled reports whether a claim has parts that make no sense together.
func (c claim) isMuddled() bool {
	doubled := len(c.All("not")) > 1 || len(c.All("after")) > 1
	winsByAnyOwnPlay := c.Part("against").Has("own-play") && !c.Has("loses")
	someAndEvery := c.Has("after") && c.Has("against")
	deniedAfterMistake := c.after && c.not
	if doubled || winsByAnyOwnPlay {
		return true
	}
	return someAndEvery || deniedAfterMistake
}

// settleTiming reads the words whose number of moves depends on what is around them:
// «может это сделать», «следующим ходом».
func (a *argument) settleTiming(c *claim) {
	if !c.Has("timing") && contains(c.node, "same") && len(a.claims) > 0 {
		last := a.claims[len(a.claims)-1]
		c.from, c.by = last.from, last.by
	}
	if c.side != rules.First || c.by != 1 || c.not {
		return
	}
	against := c.Part("against")
	switch {
	case !contains(c.node, "reply"):
		// Nobody has moved before the first player, so «любой ход» is his own, or he is to reply.
		playerUnsaid := against.Has("playing") && !hasAny(against, "rival", "opponent")
		ownChoice := against.Has("pronoun") || playerUnsaid || contains(c.node, "anyhow")
		afterAMove := against.Has("one-move") && (!against.Has("rival") || c.Part("timing").Has("once"))
		if ownChoice || afterAMove {
			a.refuse(c.Span(), unclear())
		}
	case against != nil || c.after || a.says(c.side, claim.deniesFirstMove):
		c.from, c.by = 2, 2
	default:
		a.refuse(c.Span(), unclear())
	}
}

// checkRival makes sure that a winner's opponent is the other player. A name that is
// neither's can only mean that player, and so can the winner's own if an earlier
// condition confirms who is to win.
func (a *argument) checkRival(rival *node, winner rules.Side) {
	t := &rival.Tokens[0]
	known := slices.ContainsFunc(a.cast, func(p person) bool { return p.isCalled(t) })
	isName := !t.Has(words.Ordinal) && !rival.Has("starter")
	stranger := len(a.cast) == 2 && isName && !known
	switch {
	case stranger:
		a.warn(rival.Span(), misnamed(a.cast[winner.Other()].Name))
	case a.sideOf(rival) != winner:
	case a.some(func(c claim) bool { return c.side == winner && c.Has("who") }):
		a.warn(rival.Span(), ownRival(a.task.Player(winner.Other()).Name))
	default:
		a.refuse(rival.Span(), ownOpponent())
	}
}

// timing returns the earliest and the latest move that a phrase allows.
func (a *argument) timing(n *node) (from, by int64) {
	if n.Has("unlimited") {
		return 0, rules.NoLimit
	}
	var moves []int64
	n.Walk(func(part *node) {
		if part.Label == "n" {
			moves = append(moves, part.Tokens[0].Value)
		} else if part.Label == "once" {
			moves = append(moves, 1)
			if isOneOf(part.Tokens[0].Text, "хода", "ходов") {
				a.refuse(n.Span(), numberMissing())
			}
		}
	})
	from, by = slices.Min(moves), slices.Max(moves)
	if before, ok := number(n, "before"); ok && before != from-1 {
		a.refuse(n.Span(), unclear())
	}
	if n.Has("own") && len(a.task.Lose) > 0 {
		a.question.Counting = rules.Own
	}
	isRange := slices.ContainsFunc(n.Tokens, func(t words.Token) bool { return t.Before&words.Dash != 0 })
	isRun := by-from == int64(len(moves)-1) && len(slices.Compact(slices.Clone(moves))) == len(moves)
	switch {
	case contains(n, "below"):
		from = 1
		by--
	case contains(n, "at-most"):
		from = 1
	case !isRun && !isRange:
		by = 0 // «первым или третьим»
	}
	if by < 1 || from < 1 {
		a.refuse(n.Span(), unclear())
		return 1, 1
	}
	return from, by
}
