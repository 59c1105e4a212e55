package propose

import (
	"fmt"
	"slices"
)

// This file reads what limits the moves: rounding, bans on repeating, and whose move it is.

// limitMoves applies all that a sentence says about when its moves may be made.
func (r *reading) limitMoves(s run, mentions []mention) {
	placed := len(r.used)
	r.readRounding(s, mentions)
	r.readKeep(s)
	r.readCeiling(s, mentions)
	r.readGuards(s, mentions)
	r.readRepeats(s)
	r.readOnce(s, mentions)
	r.readOwners(s, mentions)
	r.readStockLimits(s)
	onlyRepeats := len(mentions) > 0 && !slices.ContainsFunc(mentions, func(m mention) bool { return !m.repeated })
	opensWithOld := len(mentions) > 1 && mentions[0].repeated
	if opensWithOld && !onlyRepeats && s.has(ifWord) {
		r.doubt(s.span()) // a move is told again, otherwise
	}
	if onlyRepeats && placed == len(r.used) && s.has(only, ifWord) {
		r.doubt(s.span())
	}
}

// readRounding reads what becomes of a remainder.
func (r *reading) readRounding(s run, mentions []mention) {
	for _, p := range r.free(s, down, up, leftDown, leftUp, wholly) {
		at := slices.Index(s, p)
		dividing := r.dividingMoves(s, mentions, at)
		if len(dividing) == 0 {
			continue
		}
		for _, m := range dividing {
			m.rounding = r.roundingOf(s, at, m)
		}
		r.use(p)
		r.use(s.all(rounding)...)
		for _, n := range s.all(number) {
			if n.number() == dividing[0].divisor && !slices.Contains(s, dividing[0].source) {
				r.use(n) // «…деления на 3»
			}
		}
		if p.is(wholly) {
			continue
		}
		// «Если число нечётно, остаётся на 1 больше» limits no move.
		for _, explained := range s.around(at, or, semi).all(odd, notMultiple, indivisible, remains) {
			r.use(explained)
		}
	}
}

// dividingMoves returns the moves that words on rounding at an index are about: those
// in the same part of a list, and else all that divide.
func (r *reading) dividingMoves(s run, mentions []mention, at int) []*move {
	var near, all []*move
	for _, m := range mentions {
		if m.divisor > 0 && slices.Contains(s.around(at, or, semi), s[m.at]) {
			near = append(near, m.move)
		}
	}
	for _, m := range r.moves {
		if m.divisor > 0 && (m.rounding == "" || !slices.Contains(s, m.source)) {
			all = append(all, m)
		}
	}
	if len(near) > 0 {
		return near
	}
	return all
}

func (r *reading) roundingOf(s run, at int, m *move) kind {
	p := s[at]
	takesPart := m.takes && m.change == "//" && !s.has(remains)
	switch {
	case p.is(leftDown):
		return down
	case p.is(leftUp):
		return up
	case p.is(wholly) && m.rounding != "":
		return m.rounding
	case p.is(wholly):
		// «Разделить нацело» may drop the remainder, or forbid it.
		ways := []kind{down, wholly}
		if s.has(only, ifWord, divisible) || !p.isWord("нацело") {
			return wholly
		}
		return ways[r.choose(p, "wholly", 2)]
	case takesPart && r.choose(p, "rounded part", 2) == 0:
		return map[kind]kind{down: up, up: down}[p.kind] // the part that is taken is rounded
	}
	return p.kind
}

func (p *piece) isWord(word string) bool { return p != nil && p.word == word }

// readKeep reads a condition that must hold after every move.
func (r *reading) readKeep(s run) {
	for _, p := range r.free(s, slices.Concat(parities, []kind{atMost})...) {
		clause := s.clause(slices.Index(s, p))
		must := clause.says("должн*", "должен", "обязан*") || run{p}.says("может")
		afterAny := clause.says("после", "всегда", "получ*") || p.is(atMost) && clause.deep().has(heap)
		isOtherRule := s.has(endWords...) || s.has(letter, begin)
		if !must || !afterAny || isOtherRule {
			continue
		}
		r.use(p)
		r.limit(clause.span(), "keep "+conditionOn(r.wholeName(), p))
	}
}

// readCeiling reads a size that no move may pass: «больше 70 делать нельзя».
func (r *reading) readCeiling(s run, mentions []mention) {
	for _, p := range r.free(s, above, below) {
		part := s.around(slices.Index(s, p), semi, but)
		if len(mentions) == 0 && part.has(forbidden) && !s.has(win, lose, finish) {
			r.use(p)
			r.use(s.all(forbidden)...)
			r.limit(part.span(), "keep "+boundOf(p).opposite().on(r.wholeName()))
		}
	}
}

// wholeName returns the sum of the heaps, as far as their number can be told already.
func (r *reading) wholeName() string {
	if r.statedHeaps() == 2 {
		return "a + b"
	}
	return "a"
}

// readRepeats reads a ban on repeating a move.
func (r *reading) readRepeats(s run) {
	repeats := s.all(repeat, same, inARow)
	bansCopying := s.has(forbidden) && s.has(opponent)
	if len(repeats) == 0 && bansCopying && s.says("только", "предыдущ*", "предшеств*", "последн*", "совпад*") {
		repeats = s.all(forbidden) // «ход, который только что сделал соперник, делать нельзя»
	}
	if len(repeats) == 0 {
		return
	}
	at := slices.Index(s, repeats[0])
	part := s.around(at, semi, but)
	if inner := s.around(at, semi, but, open, closing); inner.has(forbidden, not) && inner.says("свой", "свои", "собствен*") {
		part = inner
	}
	if part.has(reference, label) && !part.has(opponent) {
		r.use(part.all(repeat, forbidden)...)
		return
	}
	if !part.has(forbidden, not, without) {
		if len(r.limits) > 0 && s.has(may) { // «свои ходы повторять можно» explains the ban
			r.use(repeats...)
		}
		return
	}
	isOwn := part.says("свой", "свои", "своего", "собствен*", "сам", "себя") || part.says("этот", "одному", "один") && part.says("игрок*")
	text := "never repeat opponent"
	switch {
	case part.deep().has(opponent, other):
	case isOwn:
		text = "never repeat own"
	case r.choose(repeats[0], "whose move", 2) == 1:
		text = "never repeat own"
	}
	r.limit(part.span(), text)
	r.use(repeats...)
	r.use(part.all(forbidden, not, without, other, times)...)
	if rest := s[slices.Index(s, part[len(part)-1]):]; rest.has(may) {
		r.use(rest.all(repeat, other)...)
	}
}

// readOnce reads that a move may be made only once.
func (r *reading) readOnce(s run, mentions []mention) {
	p := s.first(once)
	if p == nil {
		return
	}
	limited := guarded(s, mentions, slices.Index(s, p), false)
	if len(limited) == 0 {
		limited = guarded(s, mentions, slices.Index(s, p), true)
	}
	everyMove := len(mentions) == 0 && s.says("каждый", "каждое", "каждую") && s.deep().has(moveWord)
	if everyMove {
		limited = r.moves
	}
	text := " once"
	if s.deep().has(each) && !everyMove && !s.says("двоих", "общ*") {
		text = " once each"
	}
	for _, m := range limited {
		m.once = text
		r.use(p)
	}
	if len(limited) > 0 && p.parts.has(ordinal) { // «второй раз нельзя»
		r.use(s.all(forbidden, not)...)
	}
}

// readOwners reads moves that only one of the players has.
func (r *reading) readOwners(s run, mentions []mention) {
	for _, m := range mentions {
		owner := s[:m.at].last(people...)
		if next := s.after(m.at, may); next.is(only) && s.after(slices.Index(s, next)).is(people...) {
			owner = s.after(slices.Index(s, next))
		}
		if owner == nil || !r.owns(s, slices.Index(s, owner), m.at) {
			continue
		}
		side, _ := r.sideOf(owner)
		m.guards = append(m.guards, fmt.Sprint("player == ", int(side)+1))
		r.use(s.all(only)...)
	}
}

// owns reports whether the player named at index i is the one who makes the move at another index.
func (r *reading) owns(s run, i, move int) bool {
	isPair := s.at(i-1).is(and, or) && s.at(i-2).is(people...)
	if i > move {
		return true
	}
	gap := s[i+1 : move]
	speaksOfTurn := gap.has(opens, plays, each, against) || gap.says("очеред*", "поочеред*", "перв*", "втор*", "игрок*", "можно")
	speaksOfTurn = speaksOfTurn || s.clause(i).has(opens, plays) || s.clause(i).says("перв*", "втор*")
	followsName := s[:i].has(people...) && !s[:i].has(verbs...) && !s[:i].has(wholeMoves...)
	isPair = isPair || followsName
	next := s.after(i, colon, dash, may, onMove, only)
	return !isPair && !speaksOfTurn && next.is(slices.Concat(verbs, wholeMoves)...)
}

// readStockLimits passes over limits that every game has: nobody can take more than
// there is, and a move changes one heap.
func (r *reading) readStockLimits(s run) {
	for i, p := range s {
		isComparison := p.is(moreThan, lessThan) && s[i:].says("чем") && s.has(take, remains)
		isShortage := p.is(not) && (s.at(i+1).isAny("хват*", "достаточ*") || p.isAny("недостаточ*"))
		isSign := p.isAny("отрицательн*") && s.has(not, forbidden)
		bansTooMany := isComparison && s.has(not, forbidden, stuck)
		isStock := bansTooMany || isShortage || isSign
		if isStock && !s.has(share) {
			r.use(p)
			r.use(s.around(i, semi, or, open, closing).all(not, forbidden, take, stuck)...)
		}
	}
}

// isAny reports whether the piece is one of the words or stems.
func (p *piece) isAny(words ...string) bool {
	return p != nil && slices.ContainsFunc(words, func(word string) bool { return spells(p.word, word) })
}
