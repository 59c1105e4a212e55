package propose

import "slices"

// This file tells what a sentence is by the kinds of its pieces. None of the signs is sure
// alone. A sentence that is sorted wrongly leaves pieces with no place, and those are reported.

func (s *sentence) isSolutionHeading() bool {
	return s.run[0].is(solution) && (len(s.run) == 1 || s.run[1].is(colon, stop))
}

// asks reports whether the sentence says what to look for.
func (s *sentence) asks() bool {
	countsHeaps := s.has(values) && s.has(tuple, begin) && !s.has(least, greatest, ask) && !s.claims()
	if s.has(picks...) && !countsHeaps || s.has(sought) {
		return true
	}
	at := s.index(letter)
	if at >= 0 && at <= 1 && s.after(at, comma, colon, dash).is(ifWord, player, ofPlayer, slip, code) && s.claims() {
		return true // «S, при котором…»
	}
	seeks := s.has(ask, howMany) || s.says("каком", "каких", "какое", "какие", "каково")
	return seeks && (s.has(letter) || s.claims() || s.says("значени*")) || s.asksWho() || s.asksAmount()
}

// asksWho reports whether the sentence asks who wins.
func (s *sentence) asksWho() bool {
	if s.isAnswerKey() || s.run[0].isWord("а") && s.at(1).is(who) && s.has(number, tuple) && s.at(2).is(comma, ifWord, plain) {
		return true
	}
	if !s.has(win, strategy) || s.has(bounds...) || s.has(lastThing, stuck, reach) || s.has(picks...) && s.has(letter) {
		return false
	}
	for i, p := range s.run {
		if s.before(i, comma) != s.at(i-1) && s.run[max(i-2, 0):i].says("тот", "того", "та") {
			continue
		}
		isWho := p.is(who) || p.isAny("кого", "кому", "чья", "кем") || p.isAny("какой", "какого") && s.at(i+1).isAny("игрок*", "из")
		next := s.after(i, surely, may, against, people[0], people[1], or, comma, dash, colon, begin)
		if isWho && next.is(win, strategy, ask) || p.isAny("победителя", "номер") && s.has(ask, write) && !s.has(letter) {
			return true
		}
	}
	return false
}

// claims reports whether the sentence says that a certain player wins, loses or errs.
func (s *sentence) claims() bool {
	if s.has(slip, code) || s.has(byMove) && s.deep().has(code) {
		return true
	}
	for i, p := range s.run {
		clause := s.clause(i)
		isNamed := p.is(people...) && (clause.has(win, lose, strategy, yields) || clause.has(may, not, surely, against) && clause.has(timings...))
		isTimed := p.is(people...) && (s.has(win, strategy) || s.has(picks...)) && s.has(timings...)
		if (isNamed || isTimed) && !s.tellsRules() {
			return true
		}
		if isNamed && clause.has(timings...) && clause.has(win) && !clause.has(bounds...) && !clause.has(reach, who) {
			return true
		}
	}
	return false
}

// tellsRules reports whether the sentence gives moves or the end of the game.
func (s *sentence) tellsRules() bool {
	moves := s.has(wholeMoves...) || s.has(verbs...) && s.has(number, times, share, between)
	ends := s.has(bounds...) && s.has(finish, reach, who) || s.has(lastThing, stuck) || s.tellsWinner()
	return moves || ends
}

// isAside reports whether the sentence is a title, a greeting or a complaint: it has
// none of the words that a rule or a question cannot do without.
func (s *sentence) isAside() bool {
	if s.run[0].is(hint) && !s.has(answerWords...) && !s.says("ответ*") && !s.has(forbidden) && !s.tellsRules() {
		return true
	}
	isSure := s.claims() || s.tellsRules() || s.deep().has(letter) || s.has(tuple, heapCount, opens) || s.has(bounds...)
	isSure = isSure || s.has(amends) && s.has(number)
	if isSure || s.asksWho() || s.asksAmount() {
		return false
	}
	if s.isPersonal() {
		return !s.asks() && !(s.has(forbidden) && s.deep().has(moveWord))
	}
	if len(s.run) <= 4 && s.has(mistake) && !s.has(people...) {
		return true // «Где ошибка?»
	}
	return !s.hasGameWord() && !s.has(picks...) && !s.has(answerWords...)
}

var answerWords = []kind{ascending, descending, addUp, total, product, joined, noneThen, strange, several, both}

// hasGameWord reports whether the run speaks of anything that a game has.
func (r run) hasGameWord() bool {
	nouns := []kind{thing, heap, letter, moveWord, plays, opponent, win, lose, finish, forbidden, repeat, giveaway, rounding, times, share}
	return r.deep().has(slices.Concat(nouns, people, verbs, wholeMoves, parities, timings, slips)...) ||
		r.has(between, upTo, down, up, once, nthHeap, anyHeap, equalHeaps, lastThing, reach, overshoot, begin, otherwise)
}

// isTitle reports whether a sentence that opens the text is a heading or a call, such as
// «Умножай и побеждай!» or «Выберите все верные значения».
func (s *sentence) isTitle() bool {
	const longestTitle = 7
	counts := s.deep().has(number, letter, ordinal) || s.has(people...) || s.has(wholeMoves...)
	limits := s.has(forbidden, not, giveaway, lose, descending, repeat, lastThing) && s.deep().has(moveWord, win, lose, giveaway, write, ask)
	return len(s.run) <= longestTitle && !counts && !limits && !s.has(giveaway) && !s.says("ответ*")
}

// isPersonal reports whether the writer speaks of themself rather than of the game.
func (s *sentence) isPersonal() bool {
	return s.has(chatter) || s.says("я", "меня", "мне", "мой", "нам", "нас")
}

// asksAmount reports whether the sentence asks how much to take or add in order to win.
func (s *sentence) asksAmount() bool {
	return s.has(howMany) && s.has(add, take) && s.has(win, strategy) && !s.has(letter) && !s.has(picks...)
}

// isAnswerKey reports whether the sentence says which number stands for which winner.
func (s *sentence) isAnswerKey() bool {
	numbers := s.all(number)
	isKey := len(numbers) >= 2 && numbers[len(numbers)-2].number() == 1 && numbers[len(numbers)-1].number() == 2
	namesBoth := s.has(people...) && (s.has(write, ask, ifWord, dash) || s.says("ответ*"))
	return isKey && len(numbers) == 2 && namesBoth && !s.tellsRules() && !s.has(who, letter, thing, plays, opens)
}

// tellsWinner reports whether the sentence gives a goal, and who wins by reaching it.
func (s *sentence) tellsWinner() bool {
	isGoal := slices.ContainsFunc(s.run, func(p *piece) bool { return p.is(bounds...) && p.number() > 5 })
	return isGoal && s.has(win, lose) && !s.has(ask, write, howMany, slip, against, strategy) && !s.deep().has(letter) &&
		!slices.ContainsFunc(s.run, func(p *piece) bool { return p.is(timings...) && p.parts.deep().has(moveWord) })
}

func (s *sentence) isQuestion() bool {
	if s.tellsWinner() {
		return false
	}
	if s.claims() || s.asksWho() || s.asksAmount() {
		return true
	}
	return s.asks() && !s.tellsRules() && (s.has(ask, write, letter) || s.deep().has(letter) || !s.has(chatter))
}

// belongsToQuestion reports whether a sentence among the questions, which itself asks
// and claims nothing, is a part of a question rather than of the game.
func (s *sentence) belongsToQuestion(game []*sentence) bool {
	gameIsTold := slices.ContainsFunc(game, (*sentence).tellsRules)
	endsGame := s.has(bounds...) && s.has(endWords...)
	return gameIsTold && !s.tellsRules() && !endsGame || s.has(noExtraMove)
}

// followsUp reports whether a sentence adds a start to the question "who wins?": «А если камней 16?»
func (s *sentence) followsUp() bool {
	return s.run[0].isWord("а") && !s.listed && s.heading == nil && s.has(number, tuple) && !s.isAnswerKey() && !s.asksWho() && !s.isPersonal()
}
