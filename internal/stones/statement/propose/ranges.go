package propose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
)

// This file reads the ranges of the unknowns.

func (l letterRange) String() string {
	switch l.hi {
	case l.lo:
		return fmt.Sprintf("%s = %d", l.name, l.lo)
	case expr.Infinity:
		return fmt.Sprintf("%s in %d..", l.name, l.lo)
	}
	return fmt.Sprintf("%s in %d..%d", l.name, l.lo, l.hi)
}

// rangeOf returns the range of an unknown, which is added if it is new.
func (s *start) rangeOf(name string) *letterRange {
	at := slices.IndexFunc(s.ranges, func(l *letterRange) bool { return l.name == name })
	if at >= 0 {
		return s.ranges[at]
	}
	s.ranges = append(s.ranges, &letterRange{name: name, lo: 1, hi: expr.Infinity})
	return s.ranges[len(s.ranges)-1]
}

// narrow limits the range by a bound, or by both ends.
func (l *letterRange) narrow(p *piece) {
	l.span = l.span.Join(p.span)
	switch b := boundOf(p); {
	case p.is(fullRange, between):
		l.lo = min(p.number(), p.lastNumber())
		l.hi = max(p.number(), p.lastNumber())
		interval := p.parts.first(tuple)
		isOpenBelow := interval != nil && interval.parts.says("(")
		if p.is(fullRange) && p.parts[1].is(lessThan) || isOpenBelow {
			l.lo++
		}
		isOpenAbove := interval != nil && interval.parts.says(")")
		if p.is(fullRange) && p.parts[3].is(lessThan) || isOpenAbove {
			l.hi--
		}
	case p.is(digits):
		l.lo, l.hi = 1, 9
		for range p.number() - 1 {
			l.lo, l.hi = l.lo*10, l.hi*10+9
		}
	case b.direction() > 0:
		l.lo = b.edge()
	default:
		l.hi = b.edge()
	}
}

var rangeKinds = []kind{fullRange, between, atLeast, atMost, above, below, upTo, digits}

// readRanges reads the ranges of the unknowns, and other conditions on them.
func (r *reading) readRanges() {
	for _, s := range r.game {
		for i, p := range s.run {
			if !r.isFree(p, slices.Concat(rangeKinds, parities)...) {
				continue
			}
			owner := r.ownerOfRange(s.run, i)
			switch {
			case owner == nil:
			case owner.is(total):
				r.start.given = append(r.start.given, rule{startSlot, "given " + conditionOn(sumOfLetters(owner), p), p.span})
				r.use(p, owner)
			case p.is(parities...) && owner.letter != 0:
				r.start.given = append(r.start.given, rule{startSlot, "given " + conditionOn(nameOf(owner), p), p.span})
				r.use(p)
			case !p.is(parities...):
				r.start.rangeOf(nameOf(owner)).narrow(p)
				r.use(p)
			}
		}
	}
}

func sumOfLetters(p *piece) string {
	var names []string
	for _, part := range p.parts.all(letter) {
		names = append(names, nameOf(part))
	}
	return strings.Join(names, " + ")
}

// ownerOfRange returns the unknown that the bound at index i limits. It returns the
// bound itself if that limits the start but names no unknown, and nil if it is no range.
func (r *reading) ownerOfRange(s run, i int) *piece {
	p, topic := s[i], topicAt(s, i)
	if p.is(fullRange) {
		return p
	}
	opposes := p.is(bounds...) && boundOf(p).direction() == -r.direction()
	// No goal lies against the direction of the moves, unless it says while the game goes on.
	isAgainst := opposes && s.at(i-1).is(letter) && !s.has(while, ifWord)
	isGoal := topic == endSlot && !p.is(between) && !isAgainst
	isOfLetter := len(p.numbers) == 0 && p.letter != 0
	if isGoal || isOfLetter {
		return nil
	}
	fillers := []kind{open, comma, colon, dash, equals, and, but, begin, may, stop}
	previous := s.before(i, slices.Concat(rangeKinds, fillers)...)
	isLow := p.is(atLeast, above) && (r.direction() < 0 || p.number() <= 5)
	isHigh := p.is(atMost, below, upTo) && (r.direction() > 0 || s.has(atLeast, above))
	isTwoSided := !p.is(bounds...) && !p.is(upTo)
	fitsDirection := isLow || isHigh
	suits := fitsDirection || topic == startSlot || isTwoSided
	speaksOfStart := topic == startSlot || topic == 0 && s[:i].has(letter)
	isSpan := p.is(between, digits) && topic != endSlot
	switch {
	case p.parts.has("le", lessThan) && p.parts[0].is(number) && s.at(i+1).is(letter):
		return s[i+1]
	case previous.is(total) && previous.letter != 0 && topic == startSlot:
		return previous
	case !suits:
		return nil
	case previous.is(letter) && !(p.is(upTo) && topic == movesSlot):
		return previous
	case speaksOfStart && !s.has(total), isSpan:
		return cmp.Or(s[:i].last(letter), p)
	}
	return nil
}

func (r *reading) sayRange(name string) {
	l := *r.start.rangeOf(name)
	for _, same := range r.start.ranges {
		if same.name == name {
			l.lo = max(l.lo, same.lo)
			l.hi = min(l.hi, same.hi)
		}
	}
	if l.span == (fault.Span{}) {
		r.assume(rangeAssumed(name))
	}
	clipped := r.clipped(l, r.start.values)
	if clipped.hi != l.hi {
		clipped.span = fault.Span{} // the statement does not vouch for that end
	}
	r.say(clipped.span, "%s", clipped)
}

// clipped ends an endless range where the game is over from the start.
func (r *reading) clipped(l letterRange, values []string) letterRange {
	e := r.ending
	unknown := slices.DeleteFunc(slices.Clone(values), func(value string) bool {
		return value == "" || value[0] <= '9'
	})
	if e.letter != 0 || e.special != nil || !slices.Equal(unknown, []string{l.name}) {
		return l
	}
	assumesSum := e.measure == "" && r.ways[fork{name: "measure"}] == 0
	isSum := len(values) == 1 || e.measure == total || assumesSum
	edge := e.edge()
	for _, value := range values {
		var n int64
		if _, err := fmt.Sscan(value, &n); err == nil && isSum {
			edge -= n
		}
	}
	anyHeapCounts := e.measure != eachHeap && e.measure != nthHeap
	switch {
	case e.direction() > 0 && l.hi == expr.Infinity && anyHeapCounts:
		l.hi = max(l.lo, edge-1)
	case e.direction() < 0 && l.span == (fault.Span{}) && isSum:
		l.lo = max(l.lo, edge+1)
	}
	return l
}
