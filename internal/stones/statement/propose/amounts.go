package propose

import (
	"fmt"
	"slices"
	"strconv"
)

// This file makes moves of single fragments: amounts, factors and shares.

// movesOf returns the moves that the piece at index i gives, if any.
func (r *reading) movesOf(s run, i int, verb *piece) []*move {
	p := s[i]
	switch p.kind {
	case stepUp, stepDown:
		return []*move{{change: signOf(p.kind), by: amountOf(p.numbers)}}
	case scaleUp, scaleDown:
		return scales(p.kind == scaleUp, p.numbers)
	case times:
		if verb == nil && topicAt(s, i) == endSlot {
			return nil
		}
		return scales(!verb.is(shrink, take, divide), p.numbers)
	case square:
		return []*move{{change: "*", by: "x"}}
	case byOther:
		return []*move{{change: signOf(verb.kindOrNone()), by: "other"}}
	case bySelf:
		return scales(true, []int64{2})
	case swap:
		return []*move{{change: swapped}}
	case pass:
		return r.passes(s, i)
	case share:
		return shares(p, verb)
	case upToShare, downToShare:
		return partsOfHeap(p, verb)
	case number, between, atMost, upTo, below, atLeast, exact:
		return r.amounts(s, i, verb)
	}
	return nil
}

func signOf(k kind) string {
	if k == stepDown || k == take || k == shrink {
		return "-"
	}
	return "+"
}

func amountOf(numbers []int64) string {
	if len(numbers) == 2 {
		return fmt.Sprintf("%d..%d", numbers[0], numbers[1])
	}
	return strconv.FormatInt(numbers[0], 10)
}

func scales(up bool, factors []int64) []*move {
	var moves []*move
	for _, factor := range factors {
		m := &move{change: "*", by: strconv.FormatInt(factor, 10)}
		if !up {
			m.change, m.divisor = "//", factor
		}
		moves = append(moves, m)
	}
	return moves
}

// passes reads a pass, unless the sentence only says that there is none.
func (r *reading) passes(s run, i int) []*move {
	clause := s.clause(i)
	if clause.has(not, forbidden) && !s.has(once) {
		r.use(clause.all(not, forbidden, pass)...)
		return nil
	}
	if !s.has(moveWord, once, onMove) {
		return nil
	}
	return []*move{{change: passed}}
}

// shares reads «убрать треть», «оставить половину» and «добавить половину».
func shares(p, verb *piece) []*move {
	numerator, denominator := int64(1), p.lastNumber()
	if len(p.numbers) == 2 {
		numerator = p.number()
	}
	amount := fmt.Sprintf("(x * %d // %d)", numerator, denominator)
	if numerator == 1 {
		amount = fmt.Sprintf("(x // %d)", denominator)
	}
	switch {
	case verb == nil:
		return nil
	case verb.is(leave, divide) && numerator == 1:
		return scales(false, []int64{denominator})
	case verb.is(leave):
		return []*move{{change: "to ", by: amount, divisor: denominator}}
	case verb.is(take, shrink) && denominator-numerator == 1:
		return []*move{{change: "//", by: strconv.FormatInt(denominator, 10), divisor: denominator, takes: verb.is(take)}}
	}
	return []*move{{change: signOf(verb.kind), by: amount, divisor: denominator, takes: true}}
}

// partsOfHeap reads «взять не больше половины» and «остаётся не меньше половины».
func partsOfHeap(p, verb *piece) []*move {
	n := p.lastNumber()
	if p.is(downToShare) && !verb.is(take, add) && n == 2 {
		return []*move{{change: "-", by: "1..x // 2"}}
	}
	if p.is(downToShare) && !verb.is(take, add) {
		return []*move{{change: "-", by: fmt.Sprintf("1..x * %d // %d", n-1, n)}}
	}
	if p.is(upToShare) && verb.is(take, add) {
		return []*move{{change: signOf(verb.kind), by: fmt.Sprintf("1..x // %d", n)}}
	}
	return nil
}

// amounts reads a number, or a range of numbers, as the amount of its verb.
func (r *reading) amounts(s run, i int, verb *piece) []*move {
	p := s[i]
	asides := []kind{open, closing, colon, dash, semi, atOnce, exactly, may, only, onMove, against}
	previous := s.before(i, slices.Concat(asides, scopes, []kind{heapCount, other, total})...)
	followsAmount := previous != nil && r.used[previous] == movesSlot
	inList := previous.is(or, comma, and, slash) || s.at(i-1).is(semi) || followsAmount
	inList = inList || previous.is(parities...) || previous.is(otherwise)
	if verb.is(grow, shrink) && s.at(i-1).isWord("на") {
		previous = verb
	}
	switch {
	case verb == nil:
		return r.amountOfUnknownVerb(s, i)
	case previous != verb && !inList && s.after(i, may) != verb:
		return nil
	case verb.is(leave) || s.clause(i).has(who) || s[:i+1].clause(i).has(finish, win):
		return nil
	case !p.is(number, exact):
		return r.amountsBetween(s, i, verb, previous == verb)
	case previous != verb && r.leavesList(s, i):
		return nil
	case verb.is(multiply, divide):
		return scales(verb.is(multiply), p.numbers)
	}
	return []*move{{change: signOf(verb.kind), by: amountOf(p.numbers)}}
}

// leavesList reports whether a number after a list of amounts is something else: a
// heap's size, or the goal.
func (r *reading) leavesList(s run, i int) bool {
	part := s.around(i, or, comma, semi, open, closing)
	at := slices.Index(part, s[i])
	isSize := s.after(i, and, comma).is(letter) || part[:at].has(nthHeap) && s.has(letter)
	return isSize || s.after(i, dash).is(win, finish)
}

// amountsBetween reads «от 1 до 5», «не более пяти» and «не менее одной, но не более пяти».
func (r *reading) amountsBetween(s run, i int, verb *piece, isNext bool) []*move {
	p := s[i]
	standsApart := !isNext && !p.is(between)
	if !verb.is(add, take, grow, shrink) || standsApart || p.letter != 0 {
		return nil
	}
	ends := run{p}
	if next := s.after(i, comma, but, and); !p.is(between) && next.is(atLeast, atMost, upTo) {
		ends = append(ends, next)
	}
	lo, hi := int64(1), int64(0)
	for _, end := range ends {
		switch end.kind {
		case between:
			lo, hi = end.number(), end.lastNumber()
		case atLeast:
			lo = end.number()
		case below:
			hi = end.number() - 1
		default:
			hi = end.number()
		}
	}
	if hi < lo {
		return nil
	}
	r.use(ends...)
	return []*move{{change: signOf(verb.kind), by: amountOf([]int64{lo, hi})}}
}

// amountOfUnknownVerb reads «за ход можно припрятать 2 ореха». The verb is not known, so
// the move is taken to go the way that the game does.
func (r *reading) amountOfUnknownVerb(s run, i int) []*move {
	hasOtherMove := s.has(wholeMoves...) || s.has(times)
	offers := s[:i].has(may, onMove, moveWord, plays) || hasOtherMove || s.says("очеред*", "поочеред*")
	hasAlternative := s[i:].has(or) || s.before(i).is(or) || s[i].is(between)
	listed := hasAlternative && !s.clause(i).has(letter, ifWord, begin, nthHeap)
	isGoal := topicAt(s, i) == endSlot && s[:i].has(endWords...)
	isSize := s.before(i, open, comma, dash).is(letter, begin) || s.after(i, and).is(letter)
	isOther := isGoal || isSize
	lead := s.before(i, anyHeap, atOnce, exactly)
	followsVerb := s[max(i-4, 0):i].has(unknown)
	goesOnList := lead.is(comma) && len(r.used) > 0 && s[:i].has(number)
	opensOption := lead.is(or, colon, dash, may, onMove, semi) || s.at(i+1).is(or)
	isLed := opensOption || followsVerb || goesOnList
	speaksOfEnd := s.clause(i).has(endWords...) || s[:i].says("получ*")
	isAmount := s[i].is(number, between) && !isOther && !speaksOfEnd
	isOffered := isLed && offers && listed
	if !isAmount || !isOffered || s[i:].clause(0).has(plays) {
		return nil
	}
	sign := "+"
	if r.seemsToShrink() {
		sign = "-"
	}
	r.assume(directionAssumed(sign == "+"))
	return []*move{{change: sign, by: amountOf(s[i].numbers)}}
}

// seemsToShrink reports whether the rest of the text has the heaps getting smaller.
func (r *reading) seemsToShrink() bool {
	text := r.gameText()
	if text.has(scaleUp, grow, multiply, add) {
		return false
	}
	goalIsLow := text.has(atMost, below) && !text.has(atLeast, above)
	return text.has(scaleDown, shrink, divide, take, lastThing, remains) || goalIsLow
}
