package propose

import (
	"slices"
	"strconv"
)

// A sentence is a sentence, a line or an item of a list.
type sentence struct {
	run
	heading   *piece // the label, such as «Задание 20», that stands right before it
	listed    bool   // it is an item of a list
	isExample bool
}

// A question is the sentences that make one question.
type question struct {
	label     string
	headed    bool
	followsUp bool // it asks what the one before it does
	sentences []*sentence
	own       *sentence // the one that is not shared with other questions, if the rest are
}

// An outline is a text sorted into the rules of the game and the questions.
type outline struct {
	game      []*sentence
	examples  []*sentence
	asides    []*sentence // with none of a game's words
	keys      []*sentence // which number stands for which winner, said ahead of the questions
	questions []*question
}

// outlineOf sorts the sentences of a text. A worked solution is left out.
func outlineOf(text run) outline {
	var (
		o          outline
		asked      []*sentence
		heading    *piece
		inSolution bool
	)
	for _, s := range cutExamples(cutRunOns(joinLists(sentencesOf(text)))) {
		isCase := len(asked) > 0 && (s.listed || s.heading != nil) && s.has(number, tuple) && !s.tellsRules()
		if s.heading != nil {
			heading, inSolution = s.heading, false
		}
		inSolution = inSolution || len(asked) > 0 && s.isSolutionHeading()
		switch {
		case inSolution:
		case s.isExample:
			o.examples = append(o.examples, s)
		case s.isAside() && !isCase, len(o.game) == 0 && s.isTitle():
			o.asides = append(o.asides, s)
		case s.isAnswerKey() && len(asked) == 0 && !s.has(thing, tuple):
			o.keys = append(o.keys, s)
		case s.isQuestion(), len(asked) > 0 && s.belongsToQuestion(o.game):
			s.heading, heading = heading, nil
			asked = append(asked, s)
		default:
			o.game = append(o.game, s)
		}
	}
	if len(asked) == 0 {
		asked = o.keys
	}
	o.questions = shareHeads(group(asked))
	return o
}

// sentencesOf cuts the text at full stops, line ends, items and labels.
func sentencesOf(text run) []*sentence {
	var all []*sentence
	current := new(sentence)
	depth := 0
	for _, p := range text {
		isEmpty := len(current.run) == 0
		switch {
		case p.is(open):
			depth++
		case p.is(closing):
			depth--
		}
		ends := p.is(line, item, label) || p.is(stop) && depth <= 0
		if ends && !isEmpty {
			if p.is(stop) {
				current.run = append(current.run, p)
			}
			all = append(all, current)
			current, isEmpty, depth = new(sentence), true, 0
		}
		switch {
		case p.is(label):
			current.heading = p
		case isEmpty && p.is(item, semi):
			current.listed = true
		case ends, isEmpty && p.is(punctuation...) && !p.is(open):
		default:
			current.run = append(current.run, p)
		}
	}
	return all
}

// bullet is the word of the mark that stands before each item of a joined list.
const bullet = "•"

// joinLists joins the items of a list of moves or of conditions to the words that open it.
func joinLists(all []*sentence) []*sentence {
	var joined []*sentence
	for i := 0; i < len(all); i++ {
		head := all[i]
		joined = append(joined, head)
		if !head.opensList() {
			continue
		}
		for first := i + 1; i+1 < len(all) && all[i+1].continuesList(all[i], i+1 == first); i++ {
			head.run = slices.Concat(head.run, run{{kind: semi, word: bullet}}, all[i+1].run)
		}
	}
	return joined
}

func (s *sentence) opensList() bool {
	unfinished := !s.run[len(s.run)-1].is(stop)
	last := s.run[len(s.run)-1]
	announces := last.is(colon, may) || last.isAny("котор*", "услови*", "что", "когда", "если")
	return unfinished && announces && (s.asks() || s.has(may, known) || s.has(verbs...) || s.says("услови*"))
}

func (s *sentence) continuesList(previous *sentence, isFirst bool) bool {
	goesOn := s.listed || isFirst || !s.run[0].capital || previous.run[len(previous.run)-1].is(semi, comma)
	return goesOn && s.heading == nil && !s.asks() && !s.has(finish, begin)
}

// cutRunOns parts the rules from a question, and one question from another, where
// they stand in one sentence.
func cutRunOns(all []*sentence) []*sentence {
	var cut []*sentence
	for _, s := range all {
		for at := s.runOn(); at > 0; at = s.runOn() {
			cut = append(cut, &sentence{run: s.run[:at], heading: s.heading, listed: s.listed})
			s = &sentence{run: s.run[at:]}
		}
		cut = append(cut, s)
	}
	return cut
}

// runOn returns the index where another part of the task begins in the sentence, or 0.
func (s *sentence) runOn() int {
	for i, p := range s.run {
		left, right := &sentence{run: s.run[:i]}, &sentence{run: s.run[i:]}
		isBorder := s.at(i-1).is(semi) || p.is(but, and, then) && s.at(i-1).is(comma)
		opensQuestion := p.is(ask, known, slip, code, count, howMany) || p.is(picks...) || p.is(people...) && s.at(i-1).is(punctuation...)
		switch {
		case i == 0:
		case isBorder && left.asks() && left.claims() && right.asks() && right.claims():
			return i
		case opensQuestion && left.tellsRules() && !left.isQuestion() && right.isQuestion() && !right.tellsRules():
			if !left.has(example, suppose) {
				return i
			}
		}
	}
	return 0
}

// cutExamples marks the examples, and parts each from the rule in whose sentence it stands.
func cutExamples(all []*sentence) []*sentence {
	var cut []*sentence
	for _, s := range all {
		at := s.exampleStart()
		follows := len(cut) > 0 && cut[len(cut)-1].isExample && s.continuesExample(cut[len(cut)-1])
		if at < 0 || follows {
			s.isExample = follows
			cut = append(cut, s)
			continue
		}
		end := len(s.run)
		if s.at(at - 1).is(open) {
			end = at + len(s.run[at:].bracketed())
		}
		if rest := slices.Concat(s.run[:at], s.run[end:]); len(rest) > 0 {
			cut = append(cut, &sentence{run: rest, heading: s.heading, listed: s.listed})
		}
		cut = append(cut, &sentence{run: s.run[at:end], isExample: true})
	}
	return cut
}

// bracketed returns the pieces up to the bracket that closes the one before them.
func (r run) bracketed() run {
	depth := 1
	for i, p := range r {
		if p.is(open) {
			depth++
		} else if p.is(closing) {
			depth--
		}
		if depth == 0 {
			return r[:i]
		}
	}
	return r
}

// exampleStart returns the index where an example begins in the sentence, or -1.
func (s *sentence) exampleStart() int {
	for i, p := range s.run {
		rest := s.run[i:]
		hasNumbers := rest.has(number, tuple) && !rest.deep().has(letter)
		supposes := p.is(suppose) && hasNumbers && !(&sentence{run: rest}).isQuestion() && !rest.has(begin)
		supposes = supposes || p.is(suppose) && hasNumbers && rest.has(get)
		shows := p.word == "из" && s.after(i).is(number, tuple) && rest.clause(0).has(get) && hasNumbers
		points := p.is(number, tuple) && s.at(i+1).is(arrow) && s.at(i+2).is(number, tuple)
		if p.is(example) || supposes || shows || points {
			return i
		}
	}
	return -1
}

func (s *sentence) continuesExample(last *sentence) bool {
	isRule := s.asks() || s.has(letter, fullRange, finish) || s.has(bounds...)
	goesOn := s.says("тогда") || s.has(get) && s.has(number, tuple) || s.has(ifWord) && s.has(people...) && s.has(number)
	goesOn = goesOn || last.at(len(last.run)-1).is(colon) || s.run[0].isWord("а") && s.at(1).is(ifWord) && s.has(number)
	return goesOn && !isRule && s.heading == nil
}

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
	if s.isAnswerKey() {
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
		isNamed := p.is(people...) && (clause.has(win, lose, strategy, yields) || clause.has(may, not, surely) && clause.has(timings...))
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
	nouns := []kind{thing, heap, letter, moveWord, plays, opponent, win, lose, finish, forbidden, repeat, giveaway, rounding, times}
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

// group gathers sentences into questions. A question says who wins and what to look
// for, in either order. A label opens one; without labels, a sentence opens one if it
// says again what the last question has said.
func group(asked []*sentence) []*question {
	var all []*question
	for i, s := range asked {
		if len(all) == 0 || s.heading != nil || all[len(all)-1].endsBefore(s, asked[i+1:]) {
			followsUp := len(all) > 0 && all[len(all)-1].isFollowedUpBy(s)
			all = append(all, &question{headed: s.heading != nil, label: labelOf(s.heading), followsUp: followsUp})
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
	return q.followsUp || slices.ContainsFunc(q.sentences, func(s *sentence) bool { return s.claims() || s.asksWho() })
}

// isFollowedUpBy reports whether a sentence asks who wins from another start: «А если камней 16?»
func (q *question) isFollowedUpBy(s *sentence) bool {
	return q.asksWho() && s.run[0].isWord("а") && s.has(number, tuple) && !s.isAnswerKey()
}

// endsBefore reports whether a sentence opens the next question.
func (q *question) endsBefore(s *sentence, following []*sentence) bool {
	if !q.claims() {
		return false
	}
	if q.isFollowedUpBy(s) {
		return true
	}
	if !q.asks() {
		return s.has(sought) && s.claims() || s.listed && s.claims() && q.sentences[0].listed
	}
	goesOn := s.run[0].is(but) && s.run[0].word != "а" || len(s.run) > 1 && s.run[:2].says("этом")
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
		return s.listed || s.has(known, suppose) || !q.headed && asksNext(following)
	case s.asks():
		// Only a call to find something can be followed by its conditions.
		if s.deep().has(sought) && !q.headed {
			return true
		}
		return !q.headed && s.has(ask) && !s.has(several) && len(following) > 0 && following[0].claims() && !asksNext(following)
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
			return !s.claims() && !s.has(several) && !s.says("ответ*") || !s.claims() && s.has(ask) || s.has(known)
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
			isItem := i > 0 || s.listed || s.heading != nil && s != q.sentences[0]
			switch {
			case isItem && q.asksWho() && !item.asksWho() && item.has(number, tuple):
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
		return p != nil && winners[0] != nil && (p.person != winners[0].person || p.number() != winners[0].number())
	})
	if q.asksWho() || differ && !q.pieces().says("одновременно", "услови*") && !q.pieces().has(chooses) {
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
