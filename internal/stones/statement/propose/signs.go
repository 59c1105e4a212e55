package propose

import "slices"

// This file tells what a sentence is by the kinds of its pieces. None of the signs is sure
// alone. A sentence that is sorted wrongly leaves pieces with no place, and those are reported.

func (s *sentence) isSolutionHeading() bool {
	return s.run[0].is(solution) && (len(s.run) == 1 || s.run[1].is(colon, stop))
}

// asks reports whether the sentence says what to look for.
func (s *sentence) asks() bool {
	isPlain := !s.has(least, greatest, ask) && !s.claims()
	countsHeaps := s.has(values) && s.has(tuple, begin) && isPlain
	if s.has(picks...) && !countsHeaps || s.has(sought) {
		return true
	}
	at := s.index(letter)
	opensWithLetter := at >= 0 && at <= 1
	if opensWithLetter && s.after(at, comma, colon, dash).is(ifWord, player, ofPlayer, slip, code) && s.claims() {
		return true // «S, при котором…»
	}
	seeks := s.has(ask, howMany) || s.says("каком", "каких", "какое", "какие", "каково")
	hasObject := s.has(letter) || s.claims() || s.says("значени*")
	asksOfGame := s.asksWho() || s.asksAmount()
	return seeks && hasObject || asksOfGame
}

// asksWho reports whether the sentence asks who wins.
func (s *sentence) asksWho() bool {
	asksAgain := s.run[0].isWord("а") && s.at(1).is(who)
	givesStart := s.has(number, tuple) && s.at(2).is(comma, ifWord, plain)
	if s.isAnswerKey() || asksAgain && givesStart {
		return true
	}
	tellsGoal := s.has(bounds...) || s.has(lastThing, stuck, reach)
	seeksValues := s.has(picks...) && s.has(letter)
	if !s.has(win, strategy) || tellsGoal || seeksValues {
		return false
	}
	for i, p := range s.run {
		if s.before(i, comma) != s.at(i-1) && s.run[max(i-2, 0):i].says("тот", "того", "та") {
			continue
		}
		isWhichPlayer := p.isAny("какой", "какого") && s.at(i+1).isAny("игрок*", "из")
		isWho := p.is(who) || p.isAny("кого", "кому", "чья", "кем") || isWhichPlayer
		next := s.after(i, surely, may, against, people[0], people[1], or, comma, dash, colon, begin)
		namesWinner := p.isAny("победителя", "номер") && s.has(ask, write) && !s.has(letter)
		if isWho && next.is(win, strategy, ask) || namesWinner {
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
	tellsRules := s.tellsRules()
	for i, p := range s.run {
		if !p.is(people...) {
			continue
		}
		clause := s.clause(i)
		canByMove := clause.has(may, not, surely, against) && clause.has(timings...)
		isNamed := clause.has(win, lose, strategy, yields) || canByMove
		hasPoint := s.has(win, strategy) || s.has(picks...)
		isTimed := hasPoint && s.has(timings...)
		if (isNamed || isTimed) && !tellsRules {
			return true
		}
		winsByMove := isNamed && clause.has(timings...) && clause.has(win)
		if winsByMove && !clause.has(bounds...) && !clause.has(reach, who) {
			return true
		}
	}
	return false
}

// tellsRules reports whether the sentence gives moves or the end of the game.
func (s *sentence) tellsRules() bool {
	moves := s.has(wholeMoves...) || s.has(verbs...) && s.has(number, times, share, between)
	hasGoal := s.has(bounds...) && s.has(finish, reach, who)
	ends := hasGoal || s.has(lastThing, stuck) || s.tellsWinner()
	return moves || ends
}

// isAside reports whether the sentence is a title, a greeting or a complaint: it has
// none of the words that a rule or a question cannot do without.
func (s *sentence) isAside() bool {
	sparesAnswer := !s.has(answerWords...) && !s.says("ответ*")
	isAdvice := !s.has(forbidden) && !s.tellsRules()
	if s.run[0].is(hint) && sparesAnswer && isAdvice {
		return true
	}
	hasStart := s.deep().has(letter) || s.has(tuple, heapCount, opens)
	hasRule := s.tellsRules() || hasStart
	isSure := s.claims() || hasRule || s.has(bounds...)
	isSure = isSure || s.has(amends) && s.has(number)
	if isSure || s.asksWho() || s.asksAmount() {
		return false
	}
	if s.isPersonal() {
		return !s.asks() && !(s.has(forbidden) && s.deep().has(moveWord))
	}
	isVerdict := len(s.run) <= 4 || s.says("ответ*")
	if isVerdict && s.has(mistake) && !s.deep().has(player, ofPlayer, moveWord, plays, opponent) {
		return true // «Где ошибка?», «Ваш ответ неверен»
	}
	return !s.hasGameWord() && !s.has(picks...) && !s.has(answerWords...)
}

var answerWords = []kind{ascending, descending, addUp, total, product, joined, noneThen, strange, several, both}

// hasGameWord reports whether the run speaks of anything that a game has.
func (r run) hasGameWord() bool {
	nouns := []kind{
		thing, heap, letter, moveWord, plays, opponent, win, lose, finish,
		forbidden, repeat, giveaway, rounding, times, share,
	}
	return r.deep().has(slices.Concat(nouns, people, verbs, wholeMoves, parities, timings, slips)...) ||
		r.has(between, upTo, down, up, once, nthHeap, anyHeap, equalHeaps) ||
		r.has(lastThing, reach, overshoot, begin, otherwise)
}

// isTitle reports whether a sentence that opens the text is a heading or a call, such as
// «Умножай и побеждай!» or «Выберите все верные значения».
func (s *sentence) isTitle() bool {
	const longestTitle = 7
	counts := s.deep().has(number, letter, ordinal) || s.has(people...) || s.has(wholeMoves...)
	hasBan := s.has(forbidden, not, giveaway, lose, descending, repeat, lastThing)
	limits := hasBan && s.deep().has(moveWord, win, lose, giveaway, write, ask)
	isBare := !counts && !limits && !s.has(giveaway)
	return len(s.run) <= longestTitle && isBare && !s.says("ответ*")
}

// isPersonal reports whether the writer speaks of themself rather than of the game.
func (s *sentence) isPersonal() bool {
	return s.has(chatter) || s.says("я", "меня", "мне", "мой", "нам", "нас")
}

// asksAmount reports whether the sentence asks how much to take or add in order to win.
func (s *sentence) asksAmount() bool {
	seeksNoValue := !s.has(letter) && !s.has(picks...)
	asksHowMany := s.has(howMany) && s.has(add, take)
	return asksHowMany && s.has(win, strategy) && seeksNoValue
}

// isAnswerKey reports whether the sentence says which number stands for which winner.
func (s *sentence) isAnswerKey() bool {
	numbers := s.all(number)
	isKey := len(numbers) >= 2 && numbers[len(numbers)-2].number() == 1 && numbers[len(numbers)-1].number() == 2
	namesBoth := s.has(people...) && (s.has(write, ask, ifWord, dash) || s.says("ответ*"))
	isNoRule := !s.tellsRules() && !s.has(who, letter, thing, plays, opens)
	hasBothNumbers := isKey && len(numbers) == 2
	return hasBothNumbers && namesBoth && isNoRule
}

// tellsWinner reports whether the sentence gives a goal, and who wins by reaching it.
func (s *sentence) tellsWinner() bool {
	isGoal := slices.ContainsFunc(s.run, func(p *piece) bool { return p.is(bounds...) && p.number() > 5 })
	isGeneral := !s.has(ask, write, howMany, slip, against, strategy) && !s.deep().has(letter)
	namesOutcome := isGoal && s.has(win, lose)
	return namesOutcome && isGeneral &&
		!slices.ContainsFunc(s.run, func(p *piece) bool { return p.is(timings...) && p.parts.deep().has(moveWord) })
}

func (s *sentence) isQuestion() bool {
	if s.tellsWinner() {
		return false
	}
	if s.claims() || s.asksWho() || s.asksAmount() {
		return true
	}
	isMeant := s.has(ask, write, letter) || s.deep().has(letter) || !s.has(chatter)
	return s.asks() && !s.tellsRules() && isMeant
}

// belongsToQuestion reports whether a sentence among the questions, which itself asks
// and claims nothing, is a part of a question rather than of the game.
func (s *sentence) belongsToQuestion(game []*sentence) bool {
	gameIsTold := slices.ContainsFunc(game, (*sentence).tellsRules)
	endsGame := s.has(bounds...) && s.has(endWords...)
	isNoRule := !s.tellsRules() && !endsGame
	return gameIsTold && isNoRule || s.has(noExtraMove)
}

// followsUp reports whether a sentence adds a start to the question "who wins?": «А если камней 16?»
func (s *sentence) followsUp() bool {
	goesOn := s.run[0].isWord("а") && !s.listed && s.heading == nil
	isMereStart := !s.isAnswerKey() && !s.asksWho() && !s.isPersonal()
	return goesOn && s.has(number, tuple) && isMereStart
}

// isWholeQuestion reports whether the sentence says both who wins and what to look for.
func (s *sentence) isWholeQuestion() bool { return s.asks() && s.claims() }

func (s *sentence) isOnlyRules() bool { return s.tellsRules() && !s.isQuestion() }

func (s *sentence) isOnlyQuestion() bool { return s.isQuestion() && !s.tellsRules() }
