package propose

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
)

// This file reads the heaps at the start. It runs last, so the sizes are simply the numbers
// and letters that are left. That is also its weakness: a number in a heading looks like a
// size. Leaving one out is therefore a fork, which the statement's range then settles.

// A start is the heaps at the start, and the ranges of the unknowns.
type start struct {
	values []string // a number or a letter for each heap; "" where the questions give it
	span   fault.Span
	ranges []*letterRange
	given  []rule
}

// A letterRange is the values that an unknown may take.
type letterRange struct {
	name   string // "" if the text does not say which unknown
	lo, hi int64
	span   fault.Span
}

func nameOf(p *piece) string {
	if p.letter == 0 {
		return ""
	}
	return string(rune(p.letter))
}

// statedHeaps returns how many heaps the text says there are, or 0.
func (r *reading) statedHeaps() int {
	text := r.gameText()
	heaps := 0
	for _, stated := range text.all(heapCount) {
		heaps = max(heaps, int(stated.number()))
	}
	if heaps > 1 {
		return heaps
	}
	for _, p := range slices.Concat(text, r.questionText()) {
		isOfHeap := p.number() > 1 || p.parts.deep().has(heap)
		isPhrase := p.is(nthHeap) && len(p.parts) > 1
		switch {
		case p.is(tuple):
			return len(p.parts.all(number, letter))
		case isPhrase && p.number() <= 4 && isOfHeap:
			heaps = max(heaps, 2, int(p.number()))
		case p.is(total, anyHeap) && p.parts.has(number) && p.lastNumber() > 1:
			heaps = max(heaps, int(p.lastNumber()))
		}
	}
	return heaps
}

func (r *reading) questionText() run {
	var all run
	for _, q := range r.questions {
		all = append(all, q.pieces()...)
	}
	return all
}

// readStart reads the heaps at the start. All the numbers that the moves, the end and
// the ranges have left are candidates.
func (r *reading) readStart() {
	heaps := r.statedHeaps()
	if r.readSeveralStarts(max(heaps, 1)) {
		return
	}
	sizes := r.sizesIn(r.game, heaps)
	sizes = r.withoutStray(sizes, heaps)
	if heaps == 0 {
		heaps = r.likelyHeaps(sizes)
	}
	if len(sizes) > heaps && sizes.has(letter) && !sizes[:heaps].has(letter) {
		sizes[heaps-1] = sizes.first(letter)
	}
	sizes = sizes[:min(len(sizes), heaps)]
	r.start.values = make([]string, heaps)
	r.start.span = sizes.span()
	if len(sizes) < heaps && r.questionsGiveStart() {
		return
	}
	r.placeSizes(r.start.values, sizes, r.gameText())
	r.checkSizes(sizes)
	r.use(r.gameText().all(heapCount)...)
	r.completeSizes(r.start.values, r.gameText())
}

// withoutStray leaves out a number that may be no size at all, such as that of a heading.
// Which one, if any, is a fork; the statement's range then tells the readings apart.
func (r *reading) withoutStray(sizes run, heaps int) run {
	numbers := sizes.all(number, exact)
	isSettled := len(sizes) == heaps || r.gameText().has(tuple)
	if len(numbers) == 0 || !sizes.has(letter) || isSettled {
		return sizes
	}
	// With too many, the first is the likeliest to be stray.
	way := r.choose(sizes[0].firstWord(), "stray size", len(numbers)+1)
	if heaps == 0 {
		way--
	}
	if way < 0 || way == len(numbers) {
		return sizes
	}
	return slices.DeleteFunc(slices.Clone(sizes), func(p *piece) bool { return p == numbers[way] })
}

// firstWord returns the piece of the text that a size begins with.
func (p *piece) firstWord() *piece {
	if len(p.parts) == 0 {
		return p
	}
	return p.parts[0]
}

// readSeveralStarts reads a list of starts among the rules of a task that only asks who wins.
func (r *reading) readSeveralStarts(heaps int) bool {
	if len(r.questions) == 0 || slices.ContainsFunc(r.questions, func(q *question) bool { return !q.asksWho() }) {
		return false
	}
	for _, s := range r.game {
		listsSizes := heaps == 1 && len(r.free(s.run, number)) > 1 && s.has(begin, letter)
		listed := len(r.free(s.run, tuple)) > 1 || listsSizes
		if listed && !s.has(nthHeap, other) {
			r.start.values = make([]string, heaps)
			r.gameStarts = r.startsIn(s.run)
			return true
		}
	}
	return false
}

// checkSizes doubts a size that is given for several heaps together.
func (r *reading) checkSizes(sizes run) {
	text := r.gameText()
	for i, p := range text {
		isSize := slices.ContainsFunc(sizes, func(size *piece) bool { return size.span == p.span })
		lead := text.before(i, begin)
		isTotal := lead.is(total) && !text.at(i-1).isWord("по")
		isLater := isSize && p != sizes[0]
		if isLater && isTotal && lead.span.Start > sizes[0].span.Start {
			r.doubt(p.span)
		}
	}
}

// completeSizes takes a heap whose size is not given for the unknown one.
func (r *reading) completeSizes(values []string, text run) {
	isShared := false // «в обеих кучах по S камней»
	for i, p := range text {
		isEach := p.isWord("по") && text.at(i+1).is(letter)
		isShared = isShared || isEach || p.isAny("поровну", "одинаков*")
	}
	for i := range values {
		if values[i] != "" {
			continue
		}
		if slices.Contains(values, r.soughtLetter()) && !isShared {
			r.doubt(cmp.Or(text.all(heapCount, nthHeap).span(), text.span()))
		}
		values[i] = r.soughtLetter()
	}
}

func (r *reading) questionsGiveStart() bool {
	return slices.ContainsFunc(r.questions, func(q *question) bool {
		text := q.pieces()
		givesSize := text.has(nthHeap, begin) && text.has(number)
		return text.has(tuple) || givesSize || q.asksWho()
	})
}

// likelyHeaps guesses the number of heaps from the sizes that are given.
func (r *reading) likelyHeaps(sizes run) int {
	text := r.gameText()
	together := slices.ContainsFunc(r.game, func(s *sentence) bool {
		return len(sizes) > 1 && overlap(s.span(), sizes[0].span) && overlap(s.span(), sizes[1].span)
	})
	areSeveral := together && !text.says("куча") || text.has(total, product)
	if len(sizes) > 1 && areSeveral {
		return min(len(sizes), 3)
	}
	return 1
}

// sizesIn returns the numbers and letters that may be the sizes of heaps, in order.
func (r *reading) sizesIn(sentences []*sentence, heaps int) run {
	var sizes run
	for _, s := range sentences {
		if given := r.free(s.run, tuple); len(given) > 0 {
			r.use(given[0])
			return given[0].parts.all(number, letter)
		}
	}
	for _, s := range sentences {
		speaksOfStart := s.has(letter, begin, nthHeap, heapCount, heap, thing, anyHeap, opens)
		for i, p := range s.run {
			isSeen := slices.ContainsFunc(sizes, func(old *piece) bool { return old.letter == p.letter })
			isNewLetter := p.letter != 0 && !isSeen
			isOpen := r.isUnknown(p) && r.fixedAt(s.run, i) == nil
			isApartFromMoves := !r.followsMove(s.run, i) || s.has(letter, nthHeap) || topicAt(s.run, i) == startSlot
			switch {
			case p.is(letter, fullRange) && isNewLetter && isOpen:
				sizes = append(sizes, &piece{kind: letter, letter: p.letter, span: p.span, parts: run{p}})
			case !r.isFree(p, number, exact), len(r.game) > 0 && s == r.game[0] && inHeading(s.run, i):
			case r.countsSomething(s.run, i, heaps):
				r.use(p)
			case speaksOfStart && isApartFromMoves:
				sizes = append(sizes, p)
			}
		}
	}
	return sizes
}

// inHeading reports whether index i is in words that only head a sentence: «Вариант 12: …».
func inHeading(s run, i int) bool {
	end := s.index(colon)
	if end <= i {
		return false
	}
	heading := s[:end].deep()
	return !heading.has(heap, thing, letter, begin, moveWord, forbidden, win, lose, finish) && !heading.has(verbs...)
}

// followsMove reports whether a move stands before index i in its sentence.
func (r *reading) followsMove(s run, i int) bool {
	return s[:i].has(verbs...) || s[:i].has(wholeMoves...)
}

// fixedAt returns the number that the letter at index i is said to equal, or nil.
func (r *reading) fixedAt(s run, i int) *piece {
	if s.at(i+1).is(equals) && s.at(i+2).is(number) {
		return s[i+2]
	}
	return nil
}

// isUnknown reports whether a letter is one that the questions can be about, rather
// than a name for the heap in a formula.
func (r *reading) isUnknown(p *piece) bool {
	if p.letter == r.ending.letter {
		return false
	}
	asked := r.questionText().deep().all(letter)
	hasRange := slices.ContainsFunc(r.start.ranges, func(l *letterRange) bool { return l.name == nameOf(p) })
	isAsked := slices.ContainsFunc(asked, func(q *piece) bool { return q.letter == p.letter })
	isOnlyOne := len(asked) == 0 && !strings.ContainsRune("AB", rune(p.letter))
	return hasRange || isAsked || isOnlyOne
}

// countsSomething reports whether a small number in words counts the players or the
// heaps, under names that are not known: «две белки», «три шкатулки».
func (r *reading) countsSomething(s run, i int, heaps int) bool {
	p := s[i]
	inWords := p.word != "" && !unicode.IsDigit(rune(p.word[0]))
	if p.isAny("двух", "двумя", "двум", "трех", "тремя") && s.at(i+1).is(unknown, plain) && !s.at(i-1).isWord("из") {
		return true
	}
	isSize := s.at(i+1).is(thing) || s.before(i, begin, dash, colon).is(nthHeap, anyHeap, other)
	if !inWords || p.number() > 3 || isSize {
		return false
	}
	following := len(s[i+1:].all(number, letter, tuple))
	namesPlayers := p.number() <= 2 && s.at(i+1).is(unknown, plain)
	return namesPlayers || int(p.number()) == heaps || int(p.number()) == following
}

// placeSizes gives each size to the heap that is named before it, and else to the next one.
func (r *reading) placeSizes(values []string, sizes, text run) {
	for _, size := range sizes {
		value := cmp.Or(nameOf(size), itoa(size.number()))
		at := slices.IndexFunc(text, func(p *piece) bool { return p.span == size.span })
		slot := slices.Index(values, "")
		if named := text.before(max(at, 0), begin, dash, colon, equals); named.is(nthHeap) {
			if n := int(named.number()) - 1; n < len(values) && values[n] == "" {
				slot = n
			}
		}
		if slot >= 0 {
			values[slot] = value
			r.use(size)
			r.use(size.parts...)
		}
	}
}

// soughtLetter returns the letter that the questions use for the unknown size.
func (r *reading) soughtLetter() string {
	for _, p := range r.questionText().deep().all(letter) {
		if p.letter != r.ending.letter {
			return nameOf(p)
		}
	}
	return "S"
}

// unknowns returns the letters of the start, and that of the goal.
func (r *reading) unknowns(values []string) []string {
	var names []string
	for _, value := range values {
		if value != "" && unicode.IsLetter(rune(value[0])) && !slices.Contains(names, value) {
			names = append(names, value)
		}
	}
	if r.ending.letter != 0 {
		names = append(names, string(rune(r.ending.letter)))
	}
	return names
}

// sayStart writes the start and the ranges as rules.
func (r *reading) sayStart() {
	r.say(r.start.span, "%s", startText(r.start.values))
	unknowns := r.unknowns(r.start.values)
	for _, l := range r.start.ranges {
		if l.name == "" {
			l.name = r.soughtLetter()
			if len(unknowns) > 0 {
				l.name = unknowns[len(unknowns)-1]
			}
		}
	}
	for _, name := range unknowns {
		r.sayRange(name)
	}
	r.rules = append(r.rules, r.start.given...)
}

func startText(values []string) string {
	var heaps []string
	for i, value := range values {
		if value == "" {
			heaps = append(heaps, heapName(i))
		} else {
			heaps = append(heaps, heapName(i)+" = "+value)
		}
	}
	return "start " + strings.Join(heaps, ", ")
}
