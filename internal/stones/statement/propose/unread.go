package propose

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
)

// This file reports what a reading has left over. The list of what is harmless is closed:
// a new kind of fragment counts as a possible rule until it is given a slot or listed here.

// harmless are the kinds that say nothing unless a rule takes them up. Any other piece
// that has found no place may be a rule.
var harmless = slices.Concat(punctuation, people, []kind{
	plain, or, and, but, then, ifWord, while, only, may, could, who, each, both, other, exactly, equals, arrow, dots,
	slash, heap, thing, anyHeap, total, begin, opens, opponent, you, machine, moveWord, plays, letter, remains,
	finish, reach, get, win, sought, ask, write, howMany, strategy, surely, against, afterMove, possible, known, atOnce,
	label, reference, furniture, example, suppose, solution, joined, several, wholly, chooses,
})

// unread returns the words that the reading has not used, or doubts.
func (r *reading) unread() []Unread {
	var found []Unread
	for _, span := range r.doubted {
		found = append(found, Unread{span, true})
	}
	sentences := slices.Clone(r.game)
	for _, q := range r.questions {
		sentences = append(sentences, q.sentences...)
	}
	for _, s := range sentences {
		isOutside := r.isOutside(s)
		for i := range s.run {
			for _, u := range r.unreadAt(s.run, i) {
				isHeading := s == sentences[0] && inHeading(s.run, i)
				u.MayBeRule = u.MayBeRule && !isOutside && !isHeading
				found = append(found, u)
			}
		}
	}
	for _, s := range r.asides {
		if s.has(unknown, number, not) {
			found = append(found, Unread{s.span(), r.asideMayBeRule(s)})
		}
	}
	found = slices.DeleteFunc(found, func(u Unread) bool {
		return slices.ContainsFunc(r.settled, func(span fault.Span) bool { return span.Join(u.Span) == span })
	})
	return mergeUnread(found)
}

// isOutside reports whether a sentence is a title or a remark around the task: it fills
// no slot, stands before all that do or after the questions, and does not sound like a rule.
func (r *reading) isOutside(s *sentence) bool {
	fills := func(s *sentence) bool { return slices.ContainsFunc(s.run, r.fillsGame) }
	if fills(s) || s.claims() || r.namesGoal(s.run) {
		return false
	}
	firstRule := slices.IndexFunc(r.game, fills)
	isBefore := firstRule >= 0 && s.span().End <= r.game[firstRule].span().Start
	isAfter := !slices.ContainsFunc(r.questionText(), func(p *piece) bool {
		return r.used[p] != 0 && p.span.Start > s.span().Start
	})
	ofMoves := s.deep().has(moveWord, plays) || s.has(verbs...) || s.has(wholeMoves...)
	bans := s.has(not) && s.has(may) && !s.isPersonal()
	hasCondition := s.has(parities...) || s.has(bounds...)
	limits := s.has(forbidden, only, once, ifWord) || bans || hasCondition
	namesAnswer := s.says("ответ*") && !s.isPersonal()
	namesOrder := s.has(addUp, ascending, descending) && isAfter
	ofAnswer := s.has(write) || namesAnswer || namesOrder
	isAround := isBefore || isAfter && s.isPersonal()
	soundsLikeRule := ofMoves && limits || s.has(forbidden)
	return isAround && !soundsLikeRule && !ofAnswer
}

// unreadAt returns what is unread in the piece with index i.
func (r *reading) unreadAt(s run, i int) []Unread {
	p := s[i]
	followsAmount := s.at(i-1).is(number, letter, between) && r.used[s[i-1]] != 0
	namesThings := p.is(unknown) && followsAmount
	switch {
	case r.used[p] != 0, namesThings, r.isHarmless(s, i):
		return nil
	case p.is(unknown, chatter, heName, sheName) || p.is(verbs...):
		return []Unread{{p.span, false}}
	}
	return []Unread{{p.span, true}}
}

// isHarmless reports whether the piece with index i, which has no place, needs none.
func (r *reading) isHarmless(s run, i int) bool {
	p := s[i]
	switch p.kind {
	case onMove, ordinal, nthHeap:
		// «За один ход», «ходит вторым», «есть три хода», «во второй куче».
		inGame := !slices.Contains(r.questionText(), p)
		isTurnOrCount := inGame && (p.number() == 2 || !p.parts.has(ordinal))
		return p.number() == 1 || isTurnOrCount || p.is(nthHeap)
	case heapCount:
		return int(p.number()) == len(r.start.values) || slices.Contains(r.start.values, itoa(p.number()))
	case amends:
		return !s.has(opens) && !s.at(i+1).is(number) && !s.says("опечат*", "исправлен*", "upd")
	case prime:
		return !s.clause(i).says("числ*", "количеств*") && !s.clause(i).has(letter, thing)
	case strange, product:
		return r.isPreamble(s) && !s.has(moveWord)
	case descending, ascending:
		isTitle := r.isPreamble(s) && !s.says("ответ*", "поряд*")
		return !slices.Contains(r.questionText(), p) && (s.has(thing, heap) || isTitle)
	case not:
		return !s.clause(i).hasGameWord() && s.at(i+1).is(unknown, ask, not, chatter, plain)
	case digits, greatest:
		return overlap(p.span, r.ending.span) && (p.is(greatest) || len(itoa(r.ending.edge())) == int(p.number()))
	case moreThan, atLeastSign:
		return overlap(p.span, r.ending.span) && r.ending.sign == ">=" && !s.has(lose, opponent, forbidden, not)
	case plus:
		return s.at(i - 1).is(people...)
	case lessThan:
		return s.before(i).is(people...) || s.before(i).is(plays)
	case asMany:
		return s.around(i, or, semi).has(scaleUp, scaleDown)
	case pass:
		return !s.clause(i).has(may, moveWord, player, ofPlayer)
	case number:
		isTaskNumber := p.number() >= 19 && p.number() <= 21 && !s.clause(i).hasGameWord()
		if isTaskNumber || r.isPreamble(s) && !r.namesGoal(s) {
			return true
		}
		if slices.Contains(r.start.values, itoa(p.number())) && !s.has(verbs...) && !s.has(endWords...) {
			return true // a size is said again
		}
		if s.before(i, or, comma).is(number) && s.at(i-1).is(or, comma) || s.at(i+1).is(or) {
			return false // one of a list
		}
		counts := p.number() == 1 || int(p.number()) == len(r.start.values)
		return counts && !isDigits(p) && !s.at(i+1).is(thing)
	case values:
		isRestated := int(p.number()) == len(r.start.values) || slices.Contains(r.start.values, itoa(p.number()))
		return !slices.Contains(r.questionText(), p) && isRestated
	case stuck:
		return !s.has(win, lose)
	case decimal:
		return i == 0
	}
	return p.is(harmless...)
}

// namesGoal reports whether a remark has the goal's number and a negation or a correction,
// as in «у меня не 67, а 80».
func (r *reading) namesGoal(s run) bool {
	hasGoal := slices.ContainsFunc(s.all(number), func(p *piece) bool { return p.number() == r.ending.n })
	return hasGoal && s.has(not, amends)
}

// isPreamble reports whether a sentence stands before the moves and says nothing of heaps.
func (r *reading) isPreamble(s run) bool {
	isEarly := len(r.moves) > 0 && s.span().End <= r.moves[0].source.span.Start
	lacksStart := !s.has(thing, heap, begin, nthHeap, fullRange) && !s.says("s")
	lacksPlay := !s.has(win, lose, reach) && !s.has(verbs...)
	return isEarly && lacksStart && lacksPlay
}

func isDigits(p *piece) bool { return p.word != "" && p.word[0] >= '0' && p.word[0] <= '9' }

// asideMayBeRule reports whether a sentence with none of a game's words may be a rule
// all the same: it stands among the rules, and has a number or a negation.
func (r *reading) asideMayBeRule(s *sentence) bool {
	if r.namesGoal(s.run) {
		return true
	}
	isTask := len(r.moves) > 0 && len(r.questions) > 0
	if s.isPersonal() || !s.has(number, not) || !isTask {
		return false
	}
	at := s.span().Start
	return r.moves[0].source.span.Start < at && at < r.questions[len(r.questions)-1].span().Start
}

// mergeUnread sorts the runs, and joins those of one sort that touch.
func mergeUnread(found []Unread) []Unread {
	slices.SortStableFunc(found, func(a, b Unread) int { return a.Span.Start - b.Span.Start })
	var merged []Unread
	for _, u := range found {
		if u.Span == (fault.Span{}) {
			continue
		}
		if len(merged) > 0 {
			last := &merged[len(merged)-1]
			touches := u.Span.Start <= last.Span.End+1 && u.MayBeRule == last.MayBeRule
			if touches || overlap(last.Span, u.Span) {
				last.Span = last.Span.Join(u.Span)
				last.MayBeRule = last.MayBeRule || u.MayBeRule
				continue
			}
		}
		merged = append(merged, u)
	}
	return merged
}
