package propose

import (
	"fmt"
	"slices"
	"strings"
)

// This file gives conditions to the moves that they stand with.

// conditionOn writes a bound or a parity as a condition on a number.
func conditionOn(name string, p *piece) string {
	switch p.kind {
	case even:
		return name + " % 2 == 0"
	case odd:
		return name + " % 2 != 0"
	case multiple:
		return fmt.Sprintf("%s %% %d == 0", name, p.number())
	case notMultiple:
		return fmt.Sprintf("%s %% %d != 0", name, p.number())
	case endsIn:
		return fmt.Sprintf("%s %% 10 == %d", name, p.number())
	case prime:
		return "prime(" + name + ")"
	case between, fullRange:
		return fmt.Sprintf("%d <= %s <= %d", p.number(), name, p.lastNumber())
	}
	return boundOf(p).on(name)
}

// negated returns the opposite of a condition that conditionOn wrote.
func negated(condition string) string {
	opposites := [][2]string{{" == ", " != "}, {" >= ", " < "}, {" <= ", " > "}}
	for _, pair := range opposites {
		for i, sign := range pair {
			if strings.Count(condition, sign) == 1 && !strings.Contains(condition, " and ") {
				return strings.Replace(condition, sign, pair[1-i], 1)
			}
		}
	}
	return "not (" + condition + ")"
}

// readGuards gives each condition of a sentence to the moves that it stands with.
func (r *reading) readGuards(s run, mentions []mention) {
	var lastGuard string
	for i, p := range s {
		if p.is(otherwise) && lastGuard != "" {
			for _, m := range guarded(s, mentions, i, true) {
				m.guards = append(m.guards, negated(lastGuard))
				r.use(p)
			}
		}
		if r.used[p] != 0 || !r.isGuard(s, mentions, i) {
			continue
		}
		for _, m := range r.movesUnder(s, mentions, i) {
			lastGuard = r.guardText(s, i, m)
			if !slices.Contains(m.guards, lastGuard) {
				m.guards = append(m.guards, lastGuard)
			}
			r.use(p)
		}
	}
}

// isGuard reports whether the piece at index i is a condition on a move.
func (r *reading) isGuard(s run, mentions []mention, i int) bool {
	p := s[i]
	topic := topicAt(s, i)
	if p.is(parities...) || p.is(divisible, indivisible) {
		return topic == movesSlot || topic == 0 && !s.has(letter)
	}
	if !p.is(bounds...) || topic == startSlot || len(mentions) == 0 {
		return false
	}
	onlyRepeats := !slices.ContainsFunc(mentions, func(m mention) bool { return !m.repeated })
	if onlyRepeats && !s.has(endWords...) {
		return true
	}
	option := s.around(i, or, semi)
	isCondition := s.clause(i).has(ifWord, only) || s.clause(i).says("при")
	hasMove := slices.ContainsFunc(mentions, func(m mention) bool { return slices.Contains(option, s[m.at]) })
	isOfMove := topic == movesSlot && isCondition && hasMove
	return isOfMove && !option.has(endWords...)
}

// movesUnder returns the moves that the condition at index i is for.
func (r *reading) movesUnder(s run, mentions []mention, i int) []*move {
	p := s[i]
	divisor := p.number()
	if p.is(even, odd) {
		divisor = 2
	}
	suits := func(m *move) bool {
		namesDivisor := m.divisor == divisor && p.is(even, multiple)
		return m.divisor > 0 && (p.is(divisible) || namesDivisor)
	}
	if len(mentions) == 0 {
		return slices.DeleteFunc(slices.Clone(r.moves), func(m *move) bool { return !suits(m) })
	}
	option := s.around(i, or, semi, otherwise)
	at := slices.Index(option, p)
	opensOption := !slices.ContainsFunc(mentions, func(m mention) bool { return slices.Contains(option[:at], s[m.at]) })
	clause := s.clause(i)
	isJoined := clause[0].is(but, and) && !clause.has(only) && !clause.has(parities...)
	opensClause := isJoined || s.after(i, comma, dash).is(verbs...)
	opensClause = opensClause || clause[0].isWord("а") && !clause.has(only)
	leadsToMove := s.after(i, dash, may).is(number) || s.after(i, comma).is(may) || s.at(i+1).is(dash)
	opensClause = opensClause || leadsToMove
	found := guarded(s, mentions, i, opensOption || opensClause)
	if suited := slices.DeleteFunc(slices.Clone(found), func(m *move) bool { return !suits(m) }); len(suited) > 0 {
		return suited
	}
	return found
}

// guarded returns the nearest moves after index i, or before it. Those after go on up
// to the next condition; of those before, only one verb's or one piece's count.
func guarded(s run, mentions []mention, i int, forwards bool) []*move {
	var found []*move
	if forwards {
		end := i + 1
		for end < len(s) && !s[end].is(semi, otherwise) && !endsGuard(s, mentions, i, end) {
			end++
		}
		for _, m := range mentions {
			if m.at > i && m.at < end {
				found = append(found, m.move)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	nearest := -1
	for _, m := range mentions {
		if m.at < i {
			nearest = max(nearest, m.at)
		}
	}
	for _, m := range mentions {
		if m.at == nearest {
			found = append(found, m.move)
		}
	}
	return found
}

// endsGuard reports whether the condition at index i stops holding at a later index.
func endsGuard(s run, mentions []mention, i, at int) bool {
	hasMove := slices.ContainsFunc(mentions, func(m mention) bool { return m.at > i && m.at < at })
	isBranch := s.has(otherwise) && !s[:i].has(or) // «если…, то это или то, иначе…»
	opensOption := s[at].is(or) && !isBranch && !s.at(at+1).is(number)
	return hasMove && (s[at].is(ifWord) || opensOption)
}

// guardText writes the condition at index i for a move.
func (r *reading) guardText(s run, i int, m *move) string {
	p, name := s[i], "x"
	if s.clause(i).has(get) || s.clause(i).says("результат*", "стан*", "после") {
		name = "new"
	}
	text := fmt.Sprintf("x %% %d == 0", max(m.divisor, 1))
	switch {
	case p.is(indivisible):
		text = negated(text)
	case !p.is(divisible):
		text = conditionOn(name, p)
	}
	bans := s.around(i, or, semi, but).all(forbidden, not)
	if len(bans) == 1 {
		r.use(bans...)
		return negated(text)
	}
	return text
}
