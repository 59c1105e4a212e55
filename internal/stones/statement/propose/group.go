package propose

import (
	"slices"
	"strconv"
)

// This file gathers the sentences that ask or claim something into questions.

// group gathers sentences into questions. A question says who wins and what to look
// for, in either order. A label opens one; without labels, a sentence opens one if it
// says again what the last question has said.
func group(asked []*sentence) []*question {
	var all []*question
	for i, s := range asked {
		if len(all) == 0 || s.heading != nil || all[len(all)-1].endsBefore(s, asked[i+1:]) {
			all = append(all, &question{headed: s.heading != nil, label: labelOf(s.heading)})
		}
		last := all[len(all)-1]
		last.sentences = append(last.sentences, s)
	}
	return mergeHalves(all)
}

func labelOf(heading *piece) string {
	if heading == nil || heading.number() == 0 {
		return ""
	}
	return strconv.FormatInt(heading.number(), 10)
}

func (q *question) asks() bool { return slices.ContainsFunc(q.sentences, (*sentence).asks) }

func (q *question) claims() bool {
	return slices.ContainsFunc(q.sentences, func(s *sentence) bool { return s.claims() || s.asksWho() })
}

// endsBefore reports whether a sentence opens the next question.
func (q *question) endsBefore(s *sentence, following []*sentence) bool {
	if !q.claims() {
		return false
	}
	if q.asksWho() && s.followsUp() {
		return false
	}
	if !q.asks() {
		isNextItem := s.listed && q.sentences[0].listed
		return s.claims() && (s.has(sought) || isNextItem)
	}
	contrasts := s.run[0].is(but) && s.run[0].word != "а"
	goesOn := contrasts || len(s.run) > 1 && s.run[:2].says("этом")
	switch {
	case s.isAnswerKey():
		return false
	case s.asksWho():
		return true
	case s.claims() && s.asks():
		return true
	case goesOn:
		return false
	case s.claims():
		leadsToAsk := !q.headed && asksNext(following)
		return s.listed || s.has(known, suppose) || leadsToAsk
	case s.asks():
		// Only a call to find something can be followed by its conditions.
		if s.deep().has(sought) && !q.headed {
			return true
		}
		calls := !q.headed && s.has(ask) && !s.has(several)
		conditionsFollow := len(following) > 0 && following[0].claims() && !asksNext(following)
		return calls && conditionsFollow
	}
	opens := s.has(tuple, reference, known, suppose) || s.listed
	return opens && !q.headed && asksNext(following)
}

// asksNext reports whether the sentences come to a call to find something that has no
// conditions of its own, before any other question.
func asksNext(following []*sentence) bool {
	for _, s := range following {
		if s.heading != nil {
			return false
		}
		if s.asks() {
			isInstruction := s.has(several) || s.says("ответ*")
			isBareCall := !s.claims() && (!isInstruction || s.has(ask))
			return isBareCall || s.has(known)
		}
	}
	return false
}

// mergeHalves joins to its neighbour what is too little to be a question.
func mergeHalves(all []*question) []*question {
	var merged []*question
	for _, q := range all {
		if len(merged) == 0 {
			merged = append(merged, q)
			continue
		}
		last := merged[len(merged)-1]
		isLeadIn := !last.claims() && !last.headed
		isTail := !q.claims() && (!q.headed || !q.asks())
		if !isLeadIn && !isTail {
			merged = append(merged, q)
			continue
		}
		last.sentences = append(last.sentences, q.sentences...)
		if isLeadIn {
			last.label, last.headed = q.label, q.headed
		}
	}
	return merged
}

// shareCall gives a call such as «для каждого случая найдите наименьшее S» to all the
// questions after it that have none of their own.
func shareCall(all []*question) []*question {
	var call *sentence
	for _, q := range all {
		if call != nil && !q.asks() && q.own == nil {
			q.own = &sentence{run: q.pieces()}
			q.sentences = append([]*sentence{call}, q.sentences...)
		}
		for _, s := range q.sentences {
			if s.has(picks...) && !s.claims() && s.says("кажд*", "везде", "всех") {
				call = s
			}
		}
	}
	return all
}

// shareHeads makes several questions of one whose list is of cases and not of conditions:
// «Сколько S, при которых: а) выигрывает Ваня; б) выигрывает Петя», or a list of starts.
func shareHeads(all []*question) []*question {
	var shared []*question
	for _, q := range all {
		head, cases := q.cases()
		if len(cases) < 2 {
			shared = append(shared, q)
			continue
		}
		for _, one := range cases {
			shared = append(shared, &question{sentences: append(slices.Clone(head), one), own: one})
		}
	}
	return shared
}

// cases parts a question into the cases that it lists and the rest, which they share.
func (q *question) cases() (head, cases []*sentence) {
	var winners []*piece
	for _, s := range q.sentences {
		for i, part := range s.items() {
			item := &sentence{run: part}
			isHeaded := s.heading != nil && s != q.sentences[0]
			isItem := i > 0 || s.listed || isHeaded
			givesStart := !item.asksWho() && item.has(number, tuple)
			switch {
			case isItem && q.asksWho() && givesStart:
				cases = append(cases, item)
			case i > 0 && item.claims():
				cases = append(cases, item)
				if !part.around(max(part.index(people...), 0), but, comma).has(not) {
					winners = append(winners, part.first(people...))
				}
			default:
				head = append(head, item)
			}
		}
	}
	differ := slices.ContainsFunc(winners, func(p *piece) bool {
		areNamed := p != nil && winners[0] != nil
		return areNamed && (p.person != winners[0].person || p.number() != winners[0].number())
	})
	areCases := differ && !q.pieces().says("одновременно", "услови*") && !q.pieces().has(chooses)
	if q.asksWho() || areCases {
		return head, cases
	}
	return nil, nil
}

// items cuts a sentence before each item of the list that was joined to it.
func (s *sentence) items() []run {
	parts := []run{nil}
	for _, p := range s.run {
		if p.is(semi) && p.word == bullet {
			parts = append(parts, nil)
			continue
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], p)
	}
	return slices.DeleteFunc(parts, func(part run) bool { return len(part) == 0 })
}

// pieces returns all that the question says, with a stop after each sentence.
func (q *question) pieces() run {
	var all run
	for _, s := range q.sentences {
		all = append(all, s.run...)
		all = append(all, &piece{kind: stop})
	}
	return all
}
