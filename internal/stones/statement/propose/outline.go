package propose

import (
	"slices"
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
		isItem := s.listed || s.heading != nil || s.followsUp()
		givesStart := s.has(number, tuple) && !s.tellsRules()
		isCase := len(asked) > 0 && isItem && givesStart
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
	o.questions = shareHeads(shareCall(group(asked)))
	o.takeOpeningCall()
	return o
}

// takeOpeningCall gives a lone question that names no pick the one that the text opens
// with, as in «Сколько таких значений? Есть куча…». By itself it looks like a title.
func (o *outline) takeOpeningCall() {
	if len(o.questions) != 1 || len(o.game) == 0 {
		return
	}
	q := o.questions[0]
	hasOwnPick := q.asksWho() || q.pieces().has(picks...) || q.pieces().has(howMany)
	at := slices.IndexFunc(o.asides, func(s *sentence) bool {
		namesSum := s.has(total) && s.says("значени*")
		namesPick := s.has(count, least, greatest, values) || namesSum
		return namesPick && s.span().End <= o.game[0].span().Start
	})
	if at < 0 || hasOwnPick {
		return
	}
	q.own = &sentence{run: q.pieces()}
	q.sentences = append(q.sentences, o.asides[at])
	o.asides = slices.Delete(o.asides, at, at+1)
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
			if len(head.run) > maxSentencePieces {
				break
			}
			head.run = slices.Concat(head.run, run{{kind: semi, word: bullet}}, all[i+1].run)
		}
	}
	return joined
}

func (s *sentence) opensList() bool {
	unfinished := !s.run[len(s.run)-1].is(stop)
	last := s.run[len(s.run)-1]
	announces := last.is(colon, may) || last.isAny("котор*", "услови*", "что", "когда", "если")
	offersMoves := s.has(may, known) || s.has(verbs...)
	hasTopic := s.asks() || offersMoves || s.says("услови*")
	return unfinished && announces && hasTopic
}

func (s *sentence) continuesList(previous *sentence, isFirst bool) bool {
	isUnfinished := !s.run[0].capital || previous.run[len(previous.run)-1].is(semi, comma)
	goesOn := s.listed || isFirst || isUnfinished
	opensNothing := s.heading == nil && !s.asks() && !s.has(finish, begin)
	return goesOn && opensNothing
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
		namesPlayer := p.is(people...) && s.at(i-1).is(punctuation...)
		opensQuestion := p.is(ask, known, slip, code, count, howMany) || p.is(picks...) || namesPlayer
		switch {
		case i == 0:
		case isBorder && left.isWholeQuestion() && right.isWholeQuestion():
			return i
		case opensQuestion && left.isOnlyRules() && right.isOnlyQuestion():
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
		if !p.is(example, suppose) && !p.isWord("из") && !s.at(i+1).is(arrow) {
			continue
		}
		rest := s.run[i:]
		hasNumbers := rest.has(number, tuple) && !rest.deep().has(letter)
		isCase := !(&sentence{run: rest}).isQuestion() && !rest.has(begin) || rest.has(get)
		supposes := p.is(suppose) && hasNumbers && isCase

		namesSource := p.word == "из" && s.after(i).is(number, tuple)
		shows := namesSource && rest.clause(0).has(get) && hasNumbers
		points := p.is(number, tuple) && s.at(i+1).is(arrow) && s.at(i+2).is(number, tuple)
		isShown := shows || points
		if p.is(example) || supposes || isShown {
			return i
		}
	}
	return -1
}

func (s *sentence) continuesExample(last *sentence) bool {
	isRule := s.asks() || s.has(letter, fullRange, finish) || s.has(bounds...)
	givesResult := s.has(get) && s.has(number, tuple)
	tellsPlay := s.has(ifWord) && s.has(people...) && s.has(number)
	goesOn := s.says("тогда") || givesResult || tellsPlay
	addsCase := s.run[0].isWord("а") && s.at(1).is(ifWord) && s.has(number)
	goesOn = goesOn || last.at(len(last.run)-1).is(colon) || addsCase
	return goesOn && !isRule && s.heading == nil
}
