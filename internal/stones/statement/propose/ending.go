package propose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// This file reads the end of the game and its winner. Of all the bounds that the moves and
// the ranges have left, the goal is the first that the moves lead towards. Every other one
// must restate it or be a limit beyond it; one that is neither stays unread.

// A bound is a comparison with a number or an unknown.
type bound struct {
	sign   string // as in the rules language
	n      int64
	letter byte // stands in place of n, if it is not 0
}

func boundOf(p *piece) bound {
	signs := map[kind]string{atLeast: ">=", above: ">", atMost: "<=", upTo: "<=", below: "<"}
	b := bound{sign: signs[p.kind], n: p.number()}
	if b.sign == "" {
		b.sign = "=="
	}
	if len(p.numbers) == 0 {
		b.letter = p.letter
	}
	return b
}

func (b bound) on(name string) string {
	if b.letter != 0 {
		return fmt.Sprintf("%s %s %c", name, b.sign, b.letter)
	}
	return fmt.Sprintf("%s %s %d", name, b.sign, b.n)
}

// direction returns 1 if large numbers meet the bound, -1 if small ones do, and else 0.
func (b bound) direction() int { return strings.Count(b.sign, ">") - strings.Count(b.sign, "<") }

// edge returns the first number that meets the bound.
func (b bound) edge() int64 {
	if len(b.sign) == 1 {
		return b.n + int64(b.direction())
	}
	return b.n
}

func (b bound) opposite() bound {
	b.sign = map[string]string{">=": "<", ">": "<=", "<=": ">", "<": ">=", "==": "!="}[b.sign]
	return b
}

// An ending is how the game ends, and who has then won.
type ending struct {
	bound
	special *piece // an end that is no bound, such as a last digit
	measure kind   // total, product, anyHeap, eachHeap, larger, smaller or nthHeap
	heap    int    // of nthHeap
	span    fault.Span

	lose      []func(measure string) string // the conditions under which the last mover loses
	loseSpan  fault.Span
	isMisere  bool
	keepsGoal bool // no move may pass an exact goal
	byStuck   bool // the text says that a player with no move loses
}

// A place is a piece in its sentence.
type place struct {
	*sentence
	i int
}

func (p place) piece() *piece { return p.run[p.i] }

// readEnding reads the end of the game and the winner.
func (r *reading) readEnding() {
	goals := r.goals()
	if len(goals) > 0 {
		r.readGoal(goals[0])
	}
	for _, goal := range goals {
		if r.used[goal.piece()] == 0 {
			r.readOtherGoal(goal)
		}
	}
	for _, s := range r.game {
		r.readWinner(s)
	}
}

var (
	goalKinds    = []kind{atLeast, atMost, above, below, exact, upTo, between, number}
	specialGoals = []kind{lastThing, endsIn, equalHeaps, prime}
)

// goals returns what could tell the end of the game, the likeliest first.
func (r *reading) goals() []place {
	var found []place
	for _, s := range r.game {
		for i, p := range s.run {
			topic := topicAt(s.run, i)
			isLoneBound := topic != startSlot && !p.is(number, between)
			isGoal := r.isFree(p, goalKinds...) && (topic == endSlot || isLoneBound)
			isSpecial := r.isFree(p, specialGoals...) && topic == endSlot
			isSpecial = isSpecial && (!p.is(prime) || s.says("числ*"))
			takesLast := r.isFree(p, lastThing) && s.has(endWords...)
			if isGoal || isSpecial || takesLast {
				found = append(found, place{s, i})
			}
		}
	}
	rank := func(goal place) int {
		p, rank := goal.piece(), 0
		if !goal.has(endWords...) && !goal.has(while) {
			rank += 2
		}
		if p.is(bounds...) && boundOf(p).direction() != r.direction() && !goal.has(while) {
			rank += 4
		}
		if p.is(number, upTo) {
			rank++
		}
		isTiny := len(p.numbers) > 0 && p.number() < 5
		if isTiny && r.direction() > 0 && !p.is(endsIn) {
			rank += 8
		}
		return rank
	}
	slices.SortStableFunc(found, func(a, b place) int { return rank(a) - rank(b) })
	return found
}

// readGoal reads the end of the game.
func (r *reading) readGoal(goal place) {
	p, e := goal.piece(), &r.ending
	e.span, e.bound = goal.span(), boundOf(p)
	reached := map[int]string{1: ">=", -1: "<="}[r.direction()]
	r.use(p)
	switch {
	case p.is(lastThing):
		e.bound = bound{sign: "=="}
	case p.is(specialGoals...):
		e.special = p
	case p.is(number, upTo):
		e.sign = reached
	case p.is(between):
		e.bound = bound{sign: ">=", n: p.number()}
		r.loseIf(goal, bound{sign: ">", n: p.lastNumber()}.on)
	case e.direction() == -r.direction() && goal.has(while):
		e.bound = e.opposite()
	case e.direction() == -r.direction() && !r.hasBothDirections():
		r.doubt(p.span)
	}
	if goal.has(while, finish) && goal.says("пока") {
		r.use(goal.clause(goal.i).all(not)...) // «пока не станет 50»
	}
	r.readMeasure(goal)
	if r.followsQuestion(goal.sentence) && r.game[0].tellsRules() && goal.says("теперь") {
		r.doubt(goal.span())
	}
}

func (r *reading) hasBothDirections() bool {
	return slices.ContainsFunc(r.moves, (*move).grows) && slices.ContainsFunc(r.moves, (*move).shrinks)
}

// readMeasure reads what the goal is a bound on.
func (r *reading) readMeasure(goal place) {
	for _, wanted := range []kind{product, larger, smaller, eachHeap, total, anyHeap, nthHeap} {
		for _, p := range r.free(goal.run, wanted) {
			at := slices.Index(goal.run, p)
			isNear := topicAt(goal.run, at) == endSlot || slices.Contains(goal.clause(goal.i), p)
			isTogether := p.is(eachHeap) && !p.parts.has(each) && goal.has(total)
			if isTogether {
				r.use(p)
			} else if isNear && r.ending.measure == "" {
				r.ending.measure, r.ending.heap = wanted, int(p.number())-1
				r.use(p)
			}
		}
	}
	saysSum := goal.says("общ*", "суммарн*") && r.ending.measure != product
	if saysSum || r.ending.measure == "" && goal.says("всего") {
		r.ending.measure = total
	}
}

// readOtherGoal reads a further number about the end: the same one said again, or the
// limit past which the last mover loses.
func (r *reading) readOtherGoal(goal place) {
	p, e := goal.piece(), &r.ending
	b := boundOf(p)
	isBound := p.is(bounds...) || p.is(upTo)
	hasSameEdge := b.edge() == e.edge() && b.letter == e.letter
	restates := hasSameEdge || p.is(number) && b.n == e.n
	isPlainGoal := !p.is(between) && !p.is(specialGoals...)
	isComplement := b.opposite().edge() == e.edge() && b.direction() != e.direction()
	switch {
	case p.is(lastThing) && e.edge() == 0, restates && isPlainGoal:
		r.use(p)
		r.use(goal.all(product, larger, smaller, eachHeap)...)
	case isBound && isComplement && e.sign != "==":
		r.use(p) // «пока меньше 50, игра продолжается»
	case p.is(between) && p.number() == e.edge():
		r.use(p)
		r.loseIf(goal, bound{sign: ">", n: p.lastNumber()}.on)
	case !isBound || e.special != nil:
	case e.sign == "==" && b.n == e.n:
		r.use(p)
	case (b.edge()-e.edge())*int64(r.direction()) >= 0:
		r.readOvershoot(goal, b)
	}
}

// readOvershoot reads a second bound, beyond the goal.
func (r *reading) readOvershoot(goal place, b bound) {
	isLoss := slices.ContainsFunc(goal.run, func(p *piece) bool { return p.is(lose, opponent, overshoot) })
	isLimit := !goal.has(win, lose, opponent) && (goal.has(forbidden) || goal.says("вмеща*", "помеща*", "вместим*"))
	namesWinner := !isLoss && goal.has(win)
	switch {
	case isLimit:
		if b.direction() == r.direction() {
			b = b.opposite()
		}
		for _, p := range append(goal.all(forbidden, overshoot), goal.piece()) {
			r.used[p] = movesSlot
		}
		r.limit(goal.span(), "keep "+b.on(r.wholeName()))
		return
	case b.direction() != r.direction():
		b = b.opposite()
	case namesWinner && len(r.ending.lose) == 0 && !r.followsQuestion(goal.sentence):
		// The sentence on the winner has another number than that on the end.
		r.use(goal.piece())
		r.assume(thresholdsDiffer())
		if r.choose(goal.piece(), "threshold", 2) == 1 {
			r.ending.bound = b
		}
		return
	case !isLoss:
		return
	}
	r.use(goal.piece())
	r.use(goal.all(greatest, moreThan)...) // «при большем — соперник»
	r.loseIf(goal, b.on)
}

func (r *reading) loseIf(where place, condition func(string) string) {
	known := slices.ContainsFunc(r.ending.lose, func(old func(string) string) bool { return old("a") == condition("a") })
	if !known && len(r.ending.lose) == 0 {
		r.ending.lose = append(r.ending.lose, condition)
		r.ending.loseSpan = where.span()
	}
}

// readWinner reads who has won when the game ends. The last mover has, unless the
// sentence says otherwise.
func (r *reading) readWinner(s *sentence) {
	e := &r.ending
	if s.has(win, lose) {
		r.readWinnerByParity(s)
	}
	if e.sign == "==" && e.n > 0 {
		r.readExactGoal(s)
	}
	for i, p := range s.run {
		if r.used[p] != 0 {
			continue
		}
		switch {
		case p.is(giveaway):
			e.isMisere, e.loseSpan = true, s.span()
			r.use(p)
		case p.is(noExtraMove):
			r.say(s.span(), "counting own")
			r.use(p)
		case p.is(otherwise, overshoot) && len(e.lose) > 0:
			r.use(p)
		case p.is(win, lose) && !s.has(people...) && !p.isAny("проигрышн*"):
			r.readOutcome(s, i)
		}
	}
}

// readOutcome reads a word of winning or losing.
func (r *reading) readOutcome(s *sentence, i int) {
	e := &r.ending
	r.use(s.run[i])
	moverLoses := s.run[i].is(lose)
	clause := s.clause(i)
	if clause.has(opponent) || clause.says("другой") && !clause.has(bounds...) {
		moverLoses = !moverLoses
		r.use(clause.all(other)...)
	}
	if next := s.around(i, semi, but).first(facing); next != nil && !s.has(stuck) {
		moverLoses = !moverLoses
		r.use(next)
	}
	if stuckPlayer := s.around(i, semi, but).first(stuck); stuckPlayer != nil {
		moverLoses, e.byStuck = !moverLoses, true
		r.use(stuckPlayer)
		if moverLoses {
			r.doubt(s.span())
		}
		return
	}
	if moverLoses && len(e.lose) == 0 && !e.keepsGoal {
		e.isMisere, e.loseSpan = true, s.span()
		if s.has(ifWord) && s.has(otherwise) || s.has(overshoot) {
			r.doubt(s.span())
		}
	}
}

// readWinnerByParity reads «если число чётно, побеждает сделавший последний ход».
func (r *reading) readWinnerByParity(s *sentence) {
	for _, p := range r.free(s.run, parities...) {
		at := slices.Index(s.run, p)
		outcome := s.run[at:].around(0, otherwise, semi, but)
		moverLoses := outcome.has(lose) != outcome.has(opponent)
		r.use(p)
		r.loseIf(place{s, at}, func(name string) string {
			if moverLoses {
				return conditionOn("("+name+")", p)
			}
			return negated(conditionOn("("+name+")", p))
		})
	}
}

// readExactGoal reads what happens to a player who would pass an exact goal.
func (r *reading) readExactGoal(s *sentence) {
	passes := s.has(overshoot, moreThan, above)
	if !passes {
		return
	}
	e := &r.ending
	r.use(s.all(overshoot, moreThan, above)...)
	switch {
	case s.has(lose):
		e.sign = ">="
		r.loseIf(place{s, 0}, bound{sign: ">", n: e.n}.on)
	case s.has(forbidden, not):
		e.keepsGoal = true
		r.use(s.all(forbidden, not)...)
	default:
		r.doubt(s.span())
	}
}

// sayEnding writes the end and the winner as rules.
func (r *reading) sayEnding() {
	e := &r.ending
	measure := r.measureText()
	switch {
	case e.special.is(equalHeaps):
		r.say(e.span, "end a == b")
	case e.special != nil:
		r.say(e.span, "end %s", conditionOn("("+measure+")", e.special))
	case e.sign != "":
		r.say(e.span, "end %s", e.on(measure))
	}
	if e.keepsGoal {
		r.say(e.span, "keep %s <= %d", measure, e.n)
	}
	for _, condition := range e.lose {
		r.say(e.loseSpan, "lose %s", condition(measure))
	}
	if e.isMisere && len(e.lose) == 0 {
		r.say(e.loseSpan, "lose")
	}
}

// measureText returns the number that the goal is a bound on.
func (r *reading) measureText() string {
	e := &r.ending
	var names []string
	for i := range r.start.values {
		names = append(names, heapName(i))
	}
	if len(names) < 2 {
		return "a"
	}
	measure := e.measure
	if measure == "" && e.sign != "" && e.edge() != 0 {
		ways := []kind{total, anyHeap}
		if slices.ContainsFunc(slices.Concat(r.game, r.asides), func(s *sentence) bool { return s.has(product) }) {
			ways = []kind{product, total}
		}
		measure = ways[r.choose(nil, "measure", 2)]
		r.assume(sumAssumed())
	}
	nearest, farthest := "max", "min"
	if e.direction() < 0 || e.direction() == 0 && r.direction() < 0 {
		nearest, farthest = "min", "max"
	}
	functions := map[kind]string{anyHeap: nearest, eachHeap: farthest, larger: "max", smaller: "min"}
	switch {
	case measure == product:
		return strings.Join(names, " * ")
	case measure == nthHeap:
		return heapName(e.heap)
	case functions[measure] != "":
		return functions[measure] + "(" + strings.Join(names, ", ") + ")"
	}
	return strings.Join(names, " + ")
}

func itoa(n int64) string { return strconv.FormatInt(n, 10) }
