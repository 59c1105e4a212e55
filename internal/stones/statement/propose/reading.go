package propose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A slot is a part of a task that is filled as a whole.
type slot int

const (
	castSlot slot = iota + 1
	startSlot
	movesSlot
	endSlot
	questionSlot
)

// A rule is a line of the rules language, and the words that it came from.
type rule struct {
	slot slot
	text string
	span fault.Span
}

// A fork is a point where the text can be taken in several ways.
type fork struct {
	at   *piece
	name string
}

// A reading fills the slots of a task from an outline. At each fork it takes the way
// that it is told to, and else the likeliest. Other readings of the same text come from
// running it again with another way at one fork.
type reading struct {
	outline
	cast   []rules.Player
	strict strictReading

	ways  map[fork]int // the way to take
	forks []fork       // those met
	width map[fork]int // how many ways each has

	filling slot
	used    map[*piece]slot
	doubted []fault.Span // words that were placed, but perhaps wrongly
	settled []fault.Span // words that the strict grammar has accounted for
	assumed []assumption

	first  int // which of the cast moves first: 1 or 2
	moves  []*move
	limits []rule // on all the moves
	ending ending
	start  start
	rules  []rule

	overrides  bool         // the last question had a start or a range of its own
	fit        fit          // of the range, once the slots are filled
	unpicked   []fault.Span // the questions that do not say which of the values they want
	gameStarts []string     // the positions that the rules list for the question "who wins?"
	lastStart  []string     // of the last question that gave its own
}

// An assumption is something that the text does not say.
type assumption struct {
	slot    slot
	warning *fault.Error
}

// choose returns which of so many ways to take at a fork; 0 is the likeliest.
func (r *reading) choose(at *piece, name string, ways int) int {
	f := fork{at, name}
	if r.width[f] == 0 {
		r.forks = append(r.forks, f)
		r.width[f] = ways
	}
	return r.ways[f]
}

// use notes that pieces have found their place in the slot being filled.
func (r *reading) use(pieces ...*piece) {
	for _, p := range pieces {
		if p != nil && r.used[p] == 0 {
			r.used[p] = r.filling
		}
	}
}

// free returns the pieces of the kinds that have no place yet.
func (r *reading) free(pieces run, kinds ...kind) run {
	return slices.DeleteFunc(pieces.all(kinds...), func(p *piece) bool { return r.used[p] != 0 })
}

func (r *reading) isFree(p *piece, kinds ...kind) bool { return p.is(kinds...) && r.used[p] == 0 }

func (r *reading) doubt(span fault.Span) { r.doubted = append(r.doubted, span) }

func (r *reading) assume(warning *fault.Error) {
	known := slices.ContainsFunc(r.assumed, func(old assumption) bool { return old.warning.Text == warning.Text })
	if !known {
		r.assumed = append(r.assumed, assumption{r.filling, warning})
	}
}

// say adds a rule to the slot being filled.
func (r *reading) say(span fault.Span, format string, args ...any) {
	r.rules = append(r.rules, rule{r.filling, fmt.Sprintf(format, args...), span})
}

// fill fills all the slots. Each step leaves to the later ones the numbers that it
// has no place for, so the steps with the surest signs come first.
func (r *reading) fill() {
	r.filling = castSlot
	r.readCast()
	r.filling = movesSlot
	r.readMoves()
	r.filling = startSlot
	r.readRanges()
	r.filling = endSlot
	r.readEnding()
	r.filling = startSlot
	r.readStart()
	r.sayStart()
	r.filling = movesSlot
	r.sayMoves()
	r.filling = endSlot
	r.sayEnding()
	r.preferStrictGame()
	r.filling = questionSlot
	for i := range r.questions {
		r.readQuestion(i)
	}
}

// readCast says who plays, and with what. It also passes over the definition of a
// winning strategy, which many tasks repeat.
func (r *reading) readCast() {
	r.readOrder()
	r.say(fault.Span{}, "players %s, %s", r.cast[r.first-1], r.cast[2-r.first])
	r.say(fault.Span{}, "items %s", r.items())
	for _, s := range r.game {
		contradicts := r.swapsTurn(s) && r.width[fork{name: "order"}] == 0
		if contradicts || s.has(amends) && s.has(opens) {
			r.doubt(s.span())
		}
		isGeneral := !s.has(people...) && !s.tellsRules() && !s.has(bounds...)
		isDefinition := s.has(strategy) && s.says("стратеги*") && isGeneral
		if isDefinition {
			r.use(s.run...)
		}
	}
}

// readOrder decides which of the cast moves first. The questions may tell it too: whoever
// wins at once after the other's move is second.
func (r *reading) readOrder() {
	told, shown := firstPerson(r.game), r.firstByQuestions()
	usual := 1
	if r.cast[1].Name == "Петя" || r.cast[1].Name == "Игрок" {
		usual = 2
	}
	r.first = cmp.Or(told, shown, usual)
	if told != 0 && shown == usual && shown != told {
		r.assume(orderUnclear())
		r.first = []int{shown, told}[r.choose(nil, "order", 2)]
	}
}

// firstByQuestions returns which of the cast the questions show to move first, or 0.
func (r *reading) firstByQuestions() int {
	for _, q := range r.questions {
		text := q.pieces()
		replied := text.all(slip, against).deep().first(people...)
		times := text.all(timings...)
		isAtOnce := !slices.ContainsFunc(times, func(p *piece) bool { return p.lastNumber() != 1 })
		isTimed := len(times) > 0 || text.has(atOnce)
		if replied != nil && isAtOnce && isTimed {
			return replied.person
		}
	}
	return 0
}

// items returns the word of the rules language for what the heaps hold.
func (r *reading) items() rules.Items {
	names := [][2]string{
		{"кам*", "stones"}, {"монет*", "coins"}, {"спич*", "matches"}, {"конфет*", "sweets"}, {"фиш*", "chips"},
		{"жетон*", "tokens"}, {"оре*", "nuts"}, {"яблок*", "apples"}, {"шар*", "balls"}, {"палоч*", "sticks"},
		{"кубик*", "cubes"}, {"снеж*", "snowballs"}, {"подар*", "gifts"},
	}
	text := r.gameText()
	for _, p := range text.deep().all(thing) {
		for _, name := range names {
			if spells(p.word, name[0]) {
				return rules.Items(name[1])
			}
		}
	}
	switch {
	case text.says("куч*") || !text.has(unknown):
		return rules.Stones
	case text.says("числ*") && !text.deep().has(heap):
		return rules.Numbers
	}
	return "things"
}

// gameText returns all the sentences of the game as one run.
func (r *reading) gameText() run {
	var all run
	for _, s := range r.game {
		all = append(all, s.run...)
	}
	return all
}

// sideOf returns the side of the player whom a piece names, at any depth.
func (r *reading) sideOf(p *piece) (rules.Side, bool) {
	if p == nil {
		return rules.First, false
	}
	named := run{p}.deep().first(player, ofPlayer, code)
	switch {
	case named == nil:
		return rules.First, false
	case named.person == r.first, named.person == 0 && named.number() == 1:
		return rules.First, true
	}
	return rules.Second, true
}

// topicAt returns the slot that the words around index i speak of, or 0: that of the
// nearest sign in the clause, and else in the sentence. Signs before count first.
func topicAt(s run, i int) slot {
	clause := s.clause(i)
	at := slices.Index(clause, s[i])
	for _, stretch := range []run{backwards(clause[:at]), clause[at:], backwards(s[:i]), s[i:]} {
		for _, p := range stretch {
			switch {
			case p.is(endWords...) || p.is(who, while):
				return endSlot
			case p.is(verbs...) || p.is(wholeMoves...):
				return movesSlot
			case p.is(begin, opens) && !(p.isAny("был*", "леж*") && s[:slices.Index(s, p)].has(endWords...)):
				return startSlot
			}
		}
	}
	return 0
}

func backwards(r run) run {
	r = slices.Clone(r)
	slices.Reverse(r)
	return r
}

// task parses the rules that were said. Each keeps the span of its words in the statement.
func (r *reading) task() *rules.Task {
	slices.SortStableFunc(r.rules, func(a, b rule) int { return int(a.slot - b.slot) })
	var (
		text strings.Builder
		ends []int
	)
	for _, line := range r.rules {
		text.WriteString(line.text + "\n")
		ends = append(ends, text.Len())
	}
	task := rules.Parse(text.String())[0]
	for _, span := range spansOf(task) {
		line, _ := slices.BinarySearch(ends, span.Start+1)
		*span = r.rules[min(line, len(ends)-1)].span
	}
	wordRefusals(task)
	return task
}

// Detach clears the spans of rules that were read from a text of their own, so that they
// point at nothing in a statement.
func Detach(t *rules.Task) {
	for _, span := range spansOf(t) {
		*span = fault.Span{}
	}
	wordRefusals(t)
}

// wordRefusals replaces the refusals of questions, which speak of rules that the user has not seen.
func wordRefusals(t *rules.Task) {
	for i, q := range t.Questions {
		if q.Refusal != nil {
			t.Questions[i].Refusal = questionNotRead()
		}
	}
}

// spansOf returns all the spans that a task holds.
func spansOf(t *rules.Task) []*fault.Span {
	var spans []*fault.Span
	conditions := [][]rules.Rule{t.Keep, t.End, t.Lose}
	setups := []*rules.Setup{&t.Setup}
	for i := range t.Questions {
		spans = append(spans, &t.Questions[i].Span)
		setups = append(setups, &t.Questions[i].Setup)
	}
	for _, setup := range setups {
		conditions = append(conditions, setup.Given)
		for i := range setup.Start {
			spans = append(spans, &setup.Start[i].Span)
		}
		for i := range setup.Unknowns {
			spans = append(spans, &setup.Unknowns[i].Span)
		}
	}
	for _, list := range conditions {
		for i := range list {
			spans = append(spans, &list[i].Span)
		}
	}
	for i := range t.Moves {
		spans = append(spans, &t.Moves[i].Span)
	}
	for i := range t.NoRepeat {
		spans = append(spans, &t.NoRepeat[i].Span)
	}
	return spans
}
