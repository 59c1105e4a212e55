package propose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file finds the moves. It walks each sentence with the last verb in mind, and makes
// a move of each amount that the verb governs. A lost move would change every answer in
// silence, so each part of a list that gave no move is doubted.

// A move is one way to change a position.
type move struct {
	change  string // "+", "-", "*", "//" or "to ", as in the rules language; or swapped or passed
	by      string
	divisor int64 // of the heap, if the move may leave a remainder
	takes   bool  // the share is what the player takes or adds, not what stays

	on       string // a heap's name, rules.Larger, rules.Smaller, everyHeap, or "" for any
	guards   []string
	rounding kind // down, up or wholly; empty if the text does not say
	once     string
	source   *piece
}

const (
	swapped   = "swap"
	passed    = "pass"
	everyHeap = "every heap"
)

// A mention is a place where a sentence speaks of a move.
type mention struct {
	*move
	at       int    // the index in the sentence
	verb     *piece // that the move shares with its neighbours, if any
	repeated bool   // an earlier sentence gave the move
}

// isSpecial reports whether the move is no arithmetic on a heap.
func (m *move) isSpecial() bool { return m.change == swapped || m.change == passed }

func (m *move) grows() bool   { return m.change == "+" || m.change == "*" }
func (m *move) shrinks() bool { return m.change == "-" || m.change == "//" }

// readMoves reads the moves and what limits them.
func (r *reading) readMoves() {
	for _, s := range r.game {
		told := len(r.moves) > 0
		mentions := r.placeMoves(s.run, r.mentionsIn(s.run))
		r.limitMoves(s.run, mentions)
		r.checkOptions(s.run, mentions)
		if told && len(mentions) > 0 && r.followsQuestion(s) {
			r.doubt(s.span()) // it may hold for one question only
		}
	}
}

func (r *reading) followsQuestion(s *sentence) bool {
	return len(r.questions) > 0 && r.questions[0].sentences[0].span().Start < s.span().Start
}

// mentionsIn finds the moves of a sentence. A verb governs the amounts after it, up
// to the next verb or a change of topic.
func (r *reading) mentionsIn(s run) []mention {
	var (
		found []mention
		verb  *piece
	)
	for i, p := range s {
		switch {
		case p.is(verbs...):
			verb = p
			continue
		case p.is(endWords...) || p.is(who, while, begin, letter, tuple, fullRange) && !s.after(i).is(verbs...):
			verb = nil
			continue
		case r.used[p] != 0:
			continue
		}
		governor := r.governor(s, i, verb)
		isByAmount := p.is(number) && s.at(i-1).isWord("на")
		if governor == nil && (p.is(times) || isByAmount) {
			governor = s[:i].last(grow, shrink) // «увеличивают кучу, где было S камней, на 1 или вдвое»
		}
		if p.is(scaleUp, scaleDown) && len(p.parts) == 0 && !p.isWord("пополам") {
			governor = nil // «удвоить» is a verb itself
		}
		for _, m := range r.movesOf(s, i, governor) {
			m.source = p
			found = append(found, mention{move: m, at: i, verb: governor})
			r.use(p, governor)
		}
		if p.is(wholeMoves...) && !p.is(byOther, bySelf) {
			verb = nil
		}
	}
	return r.compose(s, found)
}

// governor returns the verb that the piece at index i belongs to: the last one, unless
// the piece's own part of the list has its verb after it, as in «2 камня добавить».
func (r *reading) governor(s run, i int, last *piece) *piece {
	part := s.around(i, or, comma, semi, open, closing, and)
	at := slices.Index(part, s[i])
	following := part.after(at, may)
	afterVerb := part.after(slices.Index(part, following))
	verbHasAmount := following.is(verbs...) && afterVerb.is(number, times, share, between)
	if !part[:at].has(verbs...) && following.is(verbs...) && !verbHasAmount {
		return following
	}
	return last
}

// compose makes one move of two that follow each other, as in «удвоить и затем добавить 1».
func (r *reading) compose(s run, found []mention) []mention {
	for i := len(found) - 1; i > 0; i-- {
		a, b := found[i-1], found[i]
		bothCount := !a.isSpecial() && !b.isSpecial()
		if a.at == b.at || !bothCount {
			continue
		}
		gap := s[a.at+1 : b.at]
		isOneFormula := a.source.letter != 0 && b.source.letter == 0
		// A space joins two signs only in a list that is parted by something else.
		isParted := s[found[0].at:found[len(found)-1].at].has(or, comma, semi)
		distance := b.source.span.Start - a.source.span.End
		joinedBySpace := distance == 1 && isParted
		touches := distance <= 0 || joinedBySpace || isOneFormula
		followsProduct := len(gap) == 0 && a.change == "*"
		glued := followsProduct && touches && s.has(or, comma, semi)
		joinsVerbs := gap.has(and) && s.has(or) && a.verb != b.verb
		chained := joinsVerbs && !gap.has(ifWord, closing)
		areApart := !gap.has(then) && !chained && !glued
		if gap.has(or, semi, otherwise) || areApart {
			continue
		}
		a.change, a.by = "to ", b.applied("("+a.applied("x")+")")
		a.divisor = 0
		r.use(gap.all(then, begin)...)
		found = slices.Delete(found, i, i+1)
	}
	return found
}

// applied returns the formula of a heap after the move.
func (m *move) applied(heap string) string {
	by := strings.ReplaceAll(m.by, "x", heap)
	switch {
	case m.change == "to ":
		return by
	case m.change == "//" && m.rounding == up:
		return fmt.Sprintf("(%s + %d) // %s", heap, m.divisor-1, by)
	}
	return heap + " " + m.change + " " + by
}

// placeMoves finds the heap of each move, and adds the new moves to the game.
func (r *reading) placeMoves(s run, mentions []mention) []mention {
	earlier := slices.Clone(r.moves)
	for i := range mentions {
		m := &mentions[i]
		m.on = r.heapOf(s, mentions, i)
		old := slices.IndexFunc(earlier, func(old *move) bool {
			isSame := old.change == m.change && old.by == m.by
			return isSame && (old.on == m.on || m.on == "")
		})
		isBareVerb := len(m.source.parts) == 0 && m.source.is(scaleUp, scaleDown)
		if old < 0 && isBareVerb && !s.has(people...) {
			// «+1, ×2, причём удваивать можно лишь…» names a move of the same sentence again.
			earlier = r.moves
			old = slices.IndexFunc(earlier, func(old *move) bool {
				return old.change == m.change && old.by == m.by && old.on == m.on
			})
		}
		isNewPlayers := s.has(people...) && len(mentions) > 1
		if old >= 0 && !isNewPlayers {
			m.move, m.repeated = earlier[old], true
			continue
		}
		if m.change != swapped || !slices.ContainsFunc(r.moves, func(old *move) bool { return old.change == swapped }) {
			r.moves = append(r.moves, m.move)
		}
	}
	return append(mentions, r.bareMentions(s, earlier)...)
}

// bareMentions finds verbs with no amount that can only mean one earlier move, as in
// «делить можно только чётную кучу».
func (r *reading) bareMentions(s run, earlier []*move) []mention {
	changes := map[kind]string{divide: "//", shrink: "//", multiply: "*"}
	var found []mention
	for _, verb := range r.free(s, divide, shrink, multiply) {
		meant := slices.DeleteFunc(slices.Clone(earlier), func(m *move) bool { return m.change != changes[verb.kind] })
		for _, m := range meant {
			if len(meant) == 1 || m.change == "//" {
				found = append(found, mention{move: m, at: slices.Index(s, verb), repeated: true})
				r.use(verb)
			}
		}
	}
	return found
}

var scopes = []kind{nthHeap, larger, smaller, eachHeap, anyHeap}

// heapOf returns the heap that a move is for: one named in its own part of the list,
// and else that of a move with the same verb.
func (r *reading) heapOf(s run, mentions []mention, i int) string {
	named := func(m mention) *piece {
		near := s.around(m.at, or, semi, comma).first(scopes...)
		if all := s.around(m.at, or, semi, comma).first(total); near == nil && all != nil && all.parts.has(both) {
			near = all
		}
		if near == nil && m.verb != nil {
			near = s.around(slices.Index(s, m.verb), or, semi, comma).first(scopes...)
		}
		if near != nil && topicAt(s, slices.Index(s, near)) != movesSlot {
			return nil
		}
		return near
	}
	scope := named(mentions[i])
	for _, m := range mentions {
		if scope == nil && m.verb != nil && m.verb == mentions[i].verb {
			scope = named(m)
		}
	}
	for j := i - 1; j >= 0 && scope == nil; j-- {
		// «С первой кучей: +1 или ×2» names the heap for the whole list.
		if heading := named(mentions[j]); heading != nil && s.after(slices.Index(s, heading), may).is(colon) {
			scope = heading
		}
	}
	r.use(scope)
	switch scope.kindOrNone() {
	case nthHeap:
		return heapName(int(scope.number()) - 1)
	case larger:
		return rules.Larger
	case smaller:
		return rules.Smaller
	case eachHeap, total:
		return everyHeap
	}
	return ""
}

func heapName(i int) string { return string(rune('a' + i)) }

// checkOptions doubts a part of a list of moves that gave no move.
func (r *reading) checkOptions(s run, mentions []mention) {
	if !slices.ContainsFunc(mentions, func(m mention) bool { return !m.repeated }) {
		return
	}
	r.checkFirstOption(s, mentions)
	for i, p := range s {
		if !r.isFree(p, verbs...) && !(s.at(i-1).is(or) && !p.is(or)) {
			continue
		}
		option := s.around(i, or, semi)
		if p.is(verbs...) {
			// A verb with no amount may only announce the moves.
			option = s[i:].around(0, or, semi, comma, colon, stop, open)
			next := s.at(i + len(option))
			verbFollows := next.is(comma, semi) && s.after(i+len(option)).is(verbs...)
			if !next.is(or) && !verbFollows {
				continue
			}
		}
		isPlaced := slices.ContainsFunc(option, func(q *piece) bool { return r.used[q] != 0 })
		saysSomething := option.has(unknown) || option.has(verbs...)
		if !isPlaced && topicAt(s, i) == movesSlot && saysSomething {
			r.doubt(option.span())
		}
	}
}

// checkFirstOption doubts words that stand before the «или» of the first move.
func (r *reading) checkFirstOption(s run, mentions []mention) {
	first := mentions[0].at
	at := slices.Index(s, s[:first].last(or))
	if at <= 0 || s[at:first].has(comma, semi, colon) {
		return
	}
	option := s[:at].around(at-1, comma, semi, colon, dash, or)
	if option.at(len(option)-1).is(unknown, thing, number) && option.has(unknown, add, take) && !s[first:].has(or) {
		r.doubt(option.span())
	}
}

// sayMoves writes the moves as rules.
func (r *reading) sayMoves() {
	for _, m := range r.moves {
		r.settleRounding(m)
		text := r.moveText(m)
		if len(m.guards) > 0 {
			text += " if " + strings.Join(m.guards, " and ")
		}
		text += m.once
		if !slices.ContainsFunc(r.rules, func(old rule) bool { return old.text == text }) {
			r.say(m.source.span, "%s", text)
		}
	}
	r.rules = append(r.rules, r.limits...)
}

// settleRounding decides what becomes of a remainder where the text does not say.
func (r *reading) settleRounding(m *move) {
	guard := fmt.Sprintf("x %% %d == 0", m.divisor)
	if m.divisor == 0 || slices.Contains(m.guards, guard) {
		return
	}
	if m.rounding == "" {
		ways := []kind{down, wholly, up}
		if m.takes {
			ways = []kind{wholly, down, up}
		}
		m.rounding = ways[r.choose(m.source, "rounding", len(ways))]
		r.assume(roundingAssumed())
	}
	if m.rounding == wholly {
		m.guards = append(m.guards, guard)
	}
}

func (r *reading) moveText(m *move) string {
	heaps := len(r.start.values)
	switch {
	case m.change == passed:
		return "pass"
	case m.change == swapped:
		return "move a = b, b = a"
	case m.on == everyHeap && heaps > 1:
		var sets []string
		for i := range heaps {
			sets = append(sets, heapName(i)+" = "+m.applied(heapName(i)))
		}
		return "move " + strings.Join(sets, ", ")
	}
	text := "move " + m.change + m.by
	if m.rounding == up && m.change == "//" {
		text += " up"
	} else if m.rounding == up {
		text = strings.Replace(text, "(x // ", fmt.Sprintf("((x + %d) // ", m.divisor-1), 1)
	}
	if heaps > 1 && m.on != "" {
		text += " on " + m.on
	}
	return text
}

// direction returns 1 if the moves, on the whole, make the heaps larger, and else -1.
func (r *reading) direction() int {
	growing := slices.ContainsFunc(r.moves, (*move).grows)
	shrinking := slices.ContainsFunc(r.moves, (*move).shrinks)
	if growing && shrinking {
		return cmp.Or(r.changeDirection("*", 1), r.changeDirection("//", -1), r.changeDirection("+", 1))
	}
	if shrinking {
		return -1
	}
	return 1
}

// changeDirection returns the direction if some move has the change, and else 0.
func (r *reading) changeDirection(change string, direction int) int {
	if slices.ContainsFunc(r.moves, func(m *move) bool { return m.change == change }) {
		return direction
	}
	return 0
}

// limit adds a rule that limits all the moves.
func (r *reading) limit(span fault.Span, text string) {
	if !slices.ContainsFunc(r.limits, func(old rule) bool { return old.text == text }) {
		r.limits = append(r.limits, rule{movesSlot, text, span})
	}
}
