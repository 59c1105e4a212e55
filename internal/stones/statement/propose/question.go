package propose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// This file writes each question as a rule, from its claims, its pick, and any start or
// range of its own.

// asksWho reports whether the question is "who wins?", and not a search for values.
func (q *question) asksWho() bool {
	return slices.ContainsFunc(q.sentences, (*sentence).asksWho)
}

// span returns the words that are the question's alone.
func (q *question) span() fault.Span {
	if q.own != nil {
		return q.own.span()
	}
	return q.pieces().span()
}

// readQuestion writes the question with an index as a rule.
func (r *reading) readQuestion(i int) {
	q := r.questions[i]
	if r.preferStrictQuestion(q) {
		return
	}
	r.checkScope(i)
	text := r.valueQuestion
	if q.asksWho() || r.asksAmount(q) {
		text = r.winnerQuestion
	}
	body := text(q)
	if body == "" {
		r.doubt(q.span())
		body = `todo "?"`
	}
	label := r.labelOf(i)
	if label != "" {
		label += ": "
	}
	r.say(q.span(), "ask %s%s", label, body)
}

// checkScope doubts what stands in a question but may change other questions too, or the
// order of play.
func (r *reading) checkScope(i int) {
	q := r.questions[i]
	for _, s := range q.sentences {
		isRemark := !s.claims() && !s.asks()
		limits := s.has(tuple, fullRange, ascending, descending, upTo, number) || s.has(bounds...)
		isWide := s.says("задани*", "ответы", "далее", "теперь", "дальше", "следующ*") && !s.has(reference) || s.has(finish)
		hasOthers := !q.asksWho() && len(r.questions) > 1
		limitsOthers := limits && isWide && hasOthers
		if isRemark && (limitsOthers || r.swapsTurn(s)) {
			r.doubt(r.questionText().span())
		}
		refersBack := s.says("предыдущ*") || s.has(reference) && s.first(reference).number() == 20
		leansOnLast := i > 0 && r.overrides && refersBack
		if leansOnLast {
			r.doubt(s.span())
		}
	}
}

// swapsTurn reports whether a sentence has the other player move first.
func (r *reading) swapsTurn(s *sentence) bool {
	first := firstPerson([]*sentence{s})
	tellsTurn := s.has(opens, plays) && !s.has(slips...) && !s.has(afterMove)
	return first != 0 && first != r.first && tellsTurn
}

// labelOf returns the label of a question. Three with none are the exam's 19, 20 and 21.
func (r *reading) labelOf(i int) string {
	var labels []string
	for _, q := range r.questions {
		if q.label != "" && !slices.Contains(labels, q.label) {
			labels = append(labels, q.label)
		}
	}
	switch {
	case len(labels) == len(r.questions):
		return labels[i]
	case len(r.questions) == 3:
		return itoa(int64(19 + i))
	case len(r.questions) > 1:
		return itoa(int64(1 + i))
	}
	return ""
}

// valueQuestion writes a question that looks for the values of an unknown.
func (r *reading) valueQuestion(q *question) string {
	text := q.pieces()
	var extras []string
	if r.countsOwnMoves(q) {
		extras = append(extras, "counting own")
	}
	if len(extras) > 0 {
		text = slices.DeleteFunc(text, func(p *piece) bool { return r.used[p] != 0 })
	}
	condition := r.conditionOf(text)
	if condition == "" {
		return ""
	}
	pick := r.pickOf(q)
	heaps, setup := r.startOf(q)
	target := r.targetOf(text, heaps, pick)
	extras = slices.Concat(setup, r.rangesOf(text, heaps, target), extras)
	r.overrides = slices.ContainsFunc(extras, func(extra string) bool { return !strings.HasPrefix(extra, "counting") })
	isLateParity := text.has(parities...) && !text[:max(text.index(least, greatest), 0)].has(parities...)
	if strings.Contains(pick.text, " and ") && isLateParity {
		r.doubt(text.all(parities...).span()) // it may be said of one of the two values
	}
	if p := text.first(noneThen); p != nil {
		extras = append(extras, fmt.Sprint("else ", p.lastNumber()))
		r.use(p)
	}
	if text.has(joined) && text.says("разделител*", "слитно") {
		extras = append(extras, "joined")
	}
	head := fmt.Sprintf("%s %s%s where %s", pick.text, target, pick.order, condition)
	return strings.Join(append([]string{head}, extras...), "; ")
}

// countsOwnMoves reports whether a question counts only the moves that the winner really
// makes, which matters where the opponent can lose by a move.
func (r *reading) countsOwnMoves(q *question) bool {
	if !slices.ContainsFunc(r.rules, func(line rule) bool { return strings.HasPrefix(line.text, "lose") }) {
		return false
	}
	for _, s := range q.sentences {
		if s.has(noExtraMove) {
			r.use(s.run...)
			return true
		}
	}
	return q.pieces().says("совершив", "сделав", "совершает")
}

// A pick is what a question wants of the values that fit, in the rules language.
type pick struct {
	text  string
	order string
}

// startOf returns the heaps at a question's start, and the rules for them if they are
// not the task's. A question that gives none goes on from the last one that did.
func (r *reading) startOf(q *question) (heaps, setup []string) {
	text := q.pieces()
	isOpen := slices.Contains(r.start.values, "")
	givesSize := text.has(number) && (isOpen || text.has(nthHeap, begin))
	if text.has(tuple) || givesSize {
		sizes := r.sizesIn(q.sentences, len(r.start.values))
		heaps = make([]string, len(r.start.values))
		if len(sizes) > len(heaps) {
			sizes = sizes[:len(heaps)]
		}
		r.placeSizes(heaps, sizes, text)
		r.completeSizes(heaps, text)
	}
	switch {
	case heaps == nil && isOpen && r.lastStart != nil:
		heaps = r.lastStart
	case heaps == nil && isOpen && len(r.start.values) == 1:
		heaps = []string{r.soughtLetter()}
	case heaps == nil || slices.Equal(heaps, r.start.values):
		return r.start.values, nil
	}
	r.lastStart = heaps
	return heaps, []string{startText(heaps)}
}

// targetOf returns what a question looks for: an unknown, the pair of them, or their sum.
func (r *reading) targetOf(text run, heaps []string, p pick) string {
	unknowns := slices.DeleteFunc(r.unknowns(heaps), func(name string) bool { return r.fixedIn(text, name) != nil })
	if len(unknowns) < 2 {
		return cmp.Or(strings.Join(unknowns, ""), "S")
	}
	if sum := text.first(total); sum != nil {
		r.use(sum)
		return strings.Join(unknowns, " + ")
	}
	if p.text == "count" || p.text == "all" {
		return strings.Join(unknowns, ", ")
	}
	return nameOf(cmp.Or(text.deep().first(letter), &piece{letter: 'S'}))
}

// fixedIn returns the number that a question gives to an unknown, or nil.
func (r *reading) fixedIn(text run, name string) *piece {
	for i, p := range text {
		if p.is(letter) && nameOf(p) == name && r.fixedAt(text, i) != nil {
			return r.fixedAt(text, i)
		}
	}
	return nil
}

// rangesOf returns the rules that limit a question's unknowns beyond the task's own.
func (r *reading) rangesOf(text run, heaps []string, target string) []string {
	var lines []string
	for _, name := range r.unknowns(heaps) {
		isNew := !slices.Contains(r.unknowns(r.start.values), name)
		l := *r.start.rangeOf(name)
		before := l
		if fixed := r.fixedIn(text, name); fixed != nil {
			l.lo, l.hi = fixed.number(), fixed.number()
			r.use(fixed)
		}
		for _, p := range r.free(text, slices.Concat(rangeKinds, parities)...) {
			clause := text.clause(slices.Index(text, p))
			isOwn := cmp.Or(nameOf(p), target) == name && !clause.has(finish, reach, get)
			switch {
			case !isOwn:
				continue
			case p.is(parities...):
				lines = append(lines, "given "+conditionOn(name, p))
			default:
				l.narrow(p)
			}
			r.use(p)
		}
		if !isNew && l.lo != l.hi {
			l.lo, l.hi = max(l.lo, before.lo), min(l.hi, before.hi)
		}
		if isNew || l.lo != before.lo || l.hi != before.hi {
			lines = append(lines, r.clipped(l, heaps).String())
		}
	}
	return lines
}

// asksAmount reports whether a question asks how much to take or add in the first move.
func (r *reading) asksAmount(q *question) bool {
	return slices.ContainsFunc(q.sentences, (*sentence).asksAmount)
}

// winnerQuestion writes a question about who wins from the starts that it gives.
func (r *reading) winnerQuestion(q *question) string {
	text := q.pieces()
	pick := "winner"
	if r.asksAmount(q) && !q.asksWho() {
		pick = "amount"
	}
	for i, p := range text {
		isShared := q.own == nil || !slices.Contains(q.own.run, p)
		isNoSize := !text.at(i+1).is(and) && !text.at(i+1).is(thing) && !text.before(i).is(equals, begin, nthHeap)
		isSmall := p.is(number) && p.number() <= 2
		isKey := isSmall && isShared && isNoSize
		countsAnswers := p.is(number) && text.at(i+1).isAny("числ*", "цифр*", "ответ*")
		namesForm := p.is(values, heapCount) || countsAnswers || p.isAny("цифр*")
		if isKey || namesForm {
			r.use(p)
		}
	}
	r.use(text.all(slices.Concat(winWords, timings, verbs, []kind{howMany, allValues})...)...)
	starts := r.startsIn(text)
	isFixed := !slices.Contains(r.start.values, "") && len(r.unknowns(r.start.values)) == 0
	if isFixed && slices.ContainsFunc(q.sentences, (*sentence).followsUp) && len(starts) == 1 {
		starts = slices.Insert(starts, 0, "("+strings.Join(r.start.values, ", ")+")")
	}
	if len(starts) == 0 && slices.Contains(r.start.values, "") {
		starts = r.gameStarts
	}
	if len(starts) == 0 {
		return pick
	}
	return pick + " from " + strings.Join(starts, ", ")
}

// startsIn returns the positions that a question names, or that its values of the unknown give.
func (r *reading) startsIn(text run) []string {
	var starts []string
	position := func(sizes []string) { starts = append(starts, "("+strings.Join(sizes, ", ")+")") }
	for _, p := range r.free(text, tuple) {
		var sizes []string
		for _, n := range p.numbers {
			sizes = append(sizes, itoa(n))
		}
		position(sizes)
		r.use(p)
	}
	unknowns := r.unknowns(r.start.values)
	var sizes []string
	for _, p := range r.free(text, number, exact) {
		r.use(p)
		sizes = append(sizes, itoa(p.number()))
		switch {
		case len(unknowns) == 1 && slices.Contains(r.start.values, unknowns[0]):
			known := slices.Clone(r.start.values)
			known[slices.Index(known, unknowns[0])] = sizes[0]
			position(known)
		case len(sizes) == len(r.start.values):
			position(sizes)
		default:
			continue
		}
		sizes = nil
	}
	if len(sizes) > 0 {
		r.doubt(text.span())
	}
	return starts
}
