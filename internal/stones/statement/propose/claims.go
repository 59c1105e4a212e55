package propose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/stones/rules"
)

// This file reads who wins and when. A question is cut into clauses, each with a player, a
// time and perhaps a negation. Whatever the verb, those three give the claim, by the same
// conventions as in the strict grammar: «вторым ходом» excludes the first, and a win that
// follows a mistake needs only one such move of the opponent.

// A claim says that a player can, or cannot, win by some move.
type claim struct {
	run
	side     rules.Side // of the winner
	denied   bool
	from, by int64 // the winner's earliest and latest move; 0 where nothing is said
}

var winWords = []kind{win, lose, strategy}

// clausesOf cuts a question where one claim ends and another begins. A mere comma does
// not end a claim that still lacks its time: «нет стратегии, которая… первым ходом».
func clausesOf(text run) []run {
	var (
		clauses []run
		current run
	)
	for i, p := range text {
		isTimed := current.has(timings...)
		hasVerb := current.has(winWords...) || current.has(slips...)
		isSaid := isTimed || hasVerb || current.has(atOnce)
		var ends bool
		switch {
		case p.is(stop, semi, but, then, ask, write):
			ends = true
		case p.is(comma, and, open, closing, colon):
			turns := p.is(and) && text.after(i).is(not, may)
			addsDenial := p.is(open) && text.at(i+1).is(not)
			breaksOff := turns || addsDenial
			ends = isTimed || isSaid && breaksOff
		case p.is(people...) && text.at(i+1).is(may) && text.at(i+2).is(chooses):
			ends = true
		case p.is(people...), p.is(opponent):
			hasSubject := current.has(player, ofPlayer, slip, code) || current.has(against) && current.has(not)
			ends = isSaid && hasSubject || current.has(slips...)
		case p.is(slip):
			ends = current.has(slips...)
		case p.is(not, may, surely):
			// With no punctuation: «не может первым ходом может вторым».
			rest := text[i:].around(0, comma, stop, semi, but, and)
			ends = isTimed && rest.has(timings...)
		case p.is(timings...):
			ends = isTimed
		}
		if ends {
			clauses, current = append(clauses, current), nil
		}
		current = append(current, p)
	}
	return append(clauses, current)
}

// claimsIn reads the claims of a question. A clause that names nobody is about the
// player of the clause before it.
func (r *reading) claimsIn(text run) []claim {
	var (
		claims  []claim
		subject rules.Side
		named   bool
	)
	clauses := clausesOf(text)
	for i, clause := range clauses {
		if side, found := r.subjectOf(clause, subject); found {
			subject, named = side, true
		} else if erring := clause.first(slip); erring != nil {
			side, _ := r.sideOf(erring)
			subject, named = side.Other(), true
		} else if side, found := r.sideOf(clause.first(against, afterMove)); found && !named {
			// «Любой ход Пети не приносит ему победы», but «он выигрывает при любой игре Вани».
			subject, named = side, true
			if clause.has(against) && !clause.has(not) {
				subject = side.Other()
			}
		} else if !named && r.isSetAgainstSecond(clause, clauses[i+1:]) {
			subject, named = rules.First, true
		}
		c := claim{run: clause, side: subject}
		if !named || !c.isClaim(claims) {
			continue
		}
		c.readTime()
		c.denied = clause.has(not, without, forbidden)
		if clause.has(lose) && !clause.has(win) {
			c.side = c.side.Other()
		}
		deniesTwice := len(clause.all(not)) > 1 && !clause.says("ни") && !clause.has(yields)
		if clause.has(lose) && c.denied || deniesTwice {
			r.doubt(clause.span())
		}
		r.use(clause.all(slices.Concat(winWords, timings, []kind{not, without, forbidden, atOnce, forced})...)...)
		claims = append(claims, c)
	}
	return claims
}

// isSetAgainstSecond reports whether a clause denies something of a pronoun, and the next
// one turns to the second player: «он сразу выиграть не может, а Ваня выигрывает».
func (r *reading) isSetAgainstSecond(clause run, following []run) bool {
	if !clause.has(not) || !clause.says("он", "она", "него", "нее") {
		return false
	}
	rest := slices.Concat(following...)
	turn := rest.after(-1, comma)
	side, found := r.sideOf(rest.after(-1, comma, but))
	return turn.isWord("а") && found && side == rules.Second
}

func (r *reading) subjectOf(clause run, last rules.Side) (rules.Side, bool) {
	verb := clause.index(winWords...)
	if nearest := clause[:max(verb, 0)].last(player); nearest != nil {
		return r.sideOf(nearest)
	}
	for i, p := range clause {
		if p.is(ofPlayer) && clause.at(i-1).is(moveWord) && clause.has(player) {
			continue // «на ход Пети Ваня отвечает победой»
		}
		if p.is(player, ofPlayer, code) || p.is(byMove) && p.parts.has(code) {
			return r.sideOf(p)
		}
	}
	return last.Other(), clause.has(opponent)
}

// isClaim reports whether the clause says anything of winning, perhaps with the verb
// left out, as in «а вторым может» and «а у Вани есть».
func (c claim) isClaim(earlier []claim) bool {
	switch {
	case c.has(winWords...) || c.has(code):
		return !c.has(ask, write, several) || c.has(timings...) || c.has(people...)
	case c.has(slips...):
		// «Ваня первым ходом после ошибки Пети».
		lead := c.run[:c.index(slips...)]
		return lead.has(player) && lead.has(timings...) && lead.at(len(lead)-1).isWord("после")
	case c.has(timings...):
		tellsOfWin := !c.says("сделал*", "делает") && !c.has(plays)
		return tellsOfWin || c.has(byMove) || c.first(onMove).number() > 1
	}
	isShort := c.has(people...) && c.has(not) && c.has(may)
	if isShort {
		return true
	}
	hedges := c.has(not) && c.has(against, surely, atOnce)
	hasStrategy := c.has(people...) && c.says("есть", "нет")
	canAtOnce := c.has(atOnce) && c.has(not, may)
	isShort = hedges || hasStrategy || canAtOnce
	return isShort && len(earlier) > 0
}

func (c *claim) readTime() {
	p := c.first(timings...)
	switch {
	case p == nil && c.has(atOnce):
		c.from, c.by = 1, 1
	case p == nil:
	case p.is(onMove, code):
		c.from, c.by = p.number(), p.number()
	case p.is(beforeMove):
		c.from, c.by = 1, p.number()-1
	case p.is(fromMove):
		c.from = p.number()
	case len(p.numbers) > 1:
		c.from, c.by = slices.Min(p.numbers), slices.Max(p.numbers)
	default:
		c.from, c.by = 1, p.number()
	}
}

func (c claim) isTimed() bool { return c.from > 0 }

// isCertain reports whether the claim says that the win does not depend on the opponent.
func (c claim) isCertain() bool { return c.has(against, surely, strategy) }

// isPast reports whether the claim tells of a game that was played.
func (c claim) isPast() bool {
	return c.says("выиграл", "выиграла", "победил", "победила", "одержал*", "проиграл", "проиграла", "затащил")
}

func winsBy(side rules.Side, n int64) string {
	if n == 0 {
		return side.String() + " wins"
	}
	return fmt.Sprintf("%s wins by %d", side, n)
}

const afterBlunder = "second wins by 1 after blunder"

// An argument gathers the conditions of one question.
type argument struct {
	*reading
	text   run
	claims []claim
	parts  []string
}

// conditionOf returns the condition of a question, or "" if it has none.
func (r *reading) conditionOf(text run) string {
	a := argument{reading: r, text: text, claims: r.claimsIn(text)}
	if text.has(chooses) && text.says("каким") && a.some(rules.Second, false) {
		// «Петя может выбрать, каким ходом выиграет Ваня: первым или вторым».
		return "second wins by 2 and not second wins by 1 and " + afterBlunder
	}
	for i, c := range a.claims {
		switch {
		case c.has(forced) && a.erring() == rules.Second:
			a.require("some move (some move (not over and every move (over)))")
			r.use(text.all(slips...)...)
		case c.denied:
			a.deny(i)
		case a.followsMistake(i):
			a.afterMistake(c)
		default:
			a.force(c)
		}
	}
	bothAlike := slices.ContainsFunc(text.all(people...), func(p *piece) bool {
		i := slices.Index(text, p)
		return text.at(i-1).isWord("ни") || text.at(i+1).isAny("тоже", "также") && text.after(i+1).is(punctuation...)
	})
	if a.isContradictory() || bothAlike {
		r.doubt(text.span())
	}
	firstYields := text.has(yields) && a.erring() == rules.First
	if len(a.parts) > 0 && firstYields && !a.some(rules.First, false) {
		a.require(winsBy(rules.First, 1)) // to give a game away, one must have had it
	}
	return strings.Join(a.parts, " and ")
}

// isContradictory reports whether the conditions can never hold together.
func (a *argument) isContradictory() bool {
	var winners []string
	for _, part := range a.parts {
		side, _, isWin := strings.Cut(part, " wins")
		if slices.Contains(a.parts, "not "+part) {
			return true
		}
		isForced := isWin && part != afterBlunder
		if isForced && (side == "first" || side == "second") {
			winners = append(winners, side)
		}
	}
	return slices.Contains(winners, "first") && slices.Contains(winners, "second")
}

func (a *argument) require(condition string) {
	if !slices.Contains(a.parts, condition) {
		a.parts = append(a.parts, condition)
	}
}

// some reports whether a side is said to win, or said not to.
func (a *argument) some(side rules.Side, denied bool) bool {
	return slices.ContainsFunc(a.claims, func(c claim) bool { return c.side == side && c.denied == denied })
}

// names reports whether the question speaks of a player, other than to say how he plays.
func (a *argument) names(side rules.Side) bool {
	return slices.ContainsFunc(a.text.all(people...), func(p *piece) bool {
		named, found := a.sideOf(p)
		return found && named == side
	})
}

// isTimedElsewhere reports whether another claim says when the same win comes.
func (a *argument) isTimedElsewhere(c claim) bool {
	return slices.ContainsFunc(a.claims, func(o claim) bool {
		return o.side == c.side && o.denied == c.denied && o.isTimed()
	})
}

// erring returns the player who makes a mistake: the first, unless the other is named.
func (a *argument) erring() rules.Side {
	if p := a.text.first(slip); p != nil {
		side, _ := a.sideOf(p)
		return side
	}
	return rules.First
}

// followsMistake reports whether the win of a claim is one that the opponent lets happen.
func (a *argument) followsMistake(i int) bool {
	c := a.claims[i]
	reply := int64(2 - c.side) // the winner's move that answers the opponent's first
	comesLater := c.by > reply || c.from != c.by
	onlyIntroduces := !c.isTimed() && a.isTimedElsewhere(c)
	if c.has(against) || comesLater || onlyIntroduces {
		return false
	}
	if a.text.has(slips...) {
		return c.side != a.erring()
	}
	isCertain := c.isCertain() || a.text.has(against) && !a.isHedged(i)
	if c.side == rules.First || isCertain {
		return false
	}
	hasChance := c.has(could) || c.says("шанс*", "возможност*")
	isTold := c.isPast() || hasChance || a.isHedged(i)
	if isTold && !a.text.has(surely) || a.isHedged(i) {
		return true
	}
	if c.by != 1 || len(a.claims) > 1 || a.text.has(surely) {
		return false
	}
	// Nothing says how the first player moves.
	askedLater := slices.ContainsFunc(a.questions, func(q *question) bool {
		later := q.pieces()
		isAtOnce := len(later.all(timings...)) == 1
		isAtOnce = isAtOnce && later.first(timings...).lastNumber() == 1
		return q.span().Start > c.span().Start && later.has(against) && isAtOnce
	})
	isLikely := a.text.has(afterMove, possible) || askedLater
	a.assume(playUnsaid())
	return isLikely == (a.choose(c.run[0], "any move", 2) == 0)
}

// isHedged reports whether the next claim takes back the certainty of this one, as in
// «может выиграть первым ходом, но не при любой игре».
func (a *argument) isHedged(i int) bool {
	if i+1 == len(a.claims) {
		return false
	}
	c, next := a.claims[i], a.claims[i+1]
	deniesSame := next.denied && next.side == c.side && next.by <= 1
	return c.by == 1 && deniesSame && next.isCertain()
}

func (a *argument) afterMistake(c claim) {
	a.use(a.text.all(slips...)...)
	if !c.isTimed() {
		a.assume(moveAssumed())
	}
	if c.side == rules.First {
		a.require("some move (some move (not over and first wins by 2))")
		return
	}
	winsAnyway := slices.ContainsFunc(a.claims, func(o claim) bool { return o.side == c.side && !o.denied && o.by > 1 })
	if winsAnyway || a.text.before(a.text.index(slips...)).is(only) {
		a.require("not " + winsBy(c.side, 1))
	}
	a.require(afterBlunder)
}

// force adds a win against any play. «Вторым ходом» says that the first will not do.
func (a *argument) force(c claim) {
	if !c.isTimed() {
		a.forceUntimed(c)
		return
	}
	own := c.first(against)
	winsAtOnce := c.side == rules.First && c.by == 1
	if own != nil && winsAtOnce && !own.parts.deep().has(player, ofPlayer, opponent) {
		a.doubt(own.span) // the opponent has not moved yet, so these are the winner's own moves
	}
	if a.forceAvoiding(c) {
		return
	}
	a.require(winsBy(c.side, c.by))
	if c.from > 1 {
		a.require("not " + winsBy(c.side, c.from-1))
	}
	if c.isPast() && c.by > 1 && !a.text.has(against, surely, strategy) {
		a.doubt(c.span()) // one game, or every game
	}
}

// forceAvoiding adds a win by a single move that is not of some kind, as in «не используя
// умножение». That can be said of a lone heap, by what it must not become.
func (a *argument) forceAvoiding(c claim) bool {
	avoided := a.text.first(avoiding)
	winsAtOnce := c.side == rules.First && c.by == 1
	if avoided == nil || !winsAtOnce || len(a.start.values) != 1 {
		return false
	}
	parts := []string{winsBy(c.side, 1)}
	for _, m := range a.moves {
		isMultiplying := m.change == "*" && avoided.parts.has(multiply, scaleUp)
		isDividing := m.change == "//" && avoided.parts.has(divide, scaleDown)
		if isMultiplying || isDividing {
			parts = append(parts, "a != "+m.applied(a.start.values[0]))
		}
	}
	a.use(avoided)
	a.require("some move (" + strings.Join(parts, " and ") + ")")
	return true
}

func (a *argument) forceUntimed(c claim) {
	hadAWin := c.side == rules.First && a.text.has(slips...) && !c.has(strategy)
	answersAll := c.side == rules.Second && c.has(against) && !c.has(strategy)
	answersAtOnce := answersAll && slices.Contains(a.parts, "not first wins by 1")
	switch {
	case a.isTimedElsewhere(c):
	case hadAWin || answersAtOnce:
		a.assume(moveAssumed())
		a.require(winsBy(c.side, int64(1-a.choose(c.run[0], "at once", 2))))
	default:
		a.require(winsBy(c.side, 0))
	}
}

// deny adds that a player cannot force a win so soon.
func (a *argument) deny(i int) {
	c := a.claims[i]
	isBare := !c.has(winWords...) && c.has(may) || c.has(against)
	wasPlayed := c.isPast() && c.side == rules.First && !c.has(may, could)
	soundsNever := c.has(against) && c.index(against) < c.index(not) || c.says("шанс*", "никак*", "никогда")
	switch {
	case !c.isTimed() && i > 0 && a.isHedged(i-1):
		a.require("not " + winsBy(c.side, 1))
	case !c.isTimed() && isBare && a.some(c.side.Other(), false):
		// «Петя этого не может, а Ваня выигрывает»: the other's win says it all.
	case !c.isTimed() && (a.isTimedElsewhere(c) || a.some(c.side, false)):
		if !a.isTimedElsewhere(c) {
			a.doubt(c.span())
		}
	case !c.isTimed() && len(a.claims) == 1 && a.names(c.side.Other()):
		a.doubt(a.text.span()) // what is said of the other player was not read
	case wasPlayed && a.text.has(slips...):
		// «Петя не выиграл» tells what he did, not what he could do.
	case c.has(only) && c.by == 2 && c.side == rules.Second:
		a.doubt(c.span()) // some game ends sooner, or he can make it so
	case c.side == rules.Second && soundsNever:
		a.doubt(c.span()) // not after each move, or not after any
		a.require("not " + winsBy(c.side, c.by))
	default:
		a.require("not " + winsBy(c.side, c.by))
	}
}
