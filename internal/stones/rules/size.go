package rules

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
)

// A game writes rules into each other: a move into every "keep", a start into
// every "given". Short lines can so multiply into more than fits in memory, and
// these limits on the parts of expressions are checked before that is done.
const (
	maxRuleSize = 4000    // one move, the endings, or a start
	maxGameSize = 200_000 // all the moves, on all heaps

	ordinaryRule = 16 // the parts that trying a move takes in an exam's game
)

// sizeOf counts the parts of rules once each name is replaced by so many parts.
func sizeOf(rules []Rule, names map[string]int64) (size int64) {
	for _, rule := range rules {
		size += rule.If.Size(names)
	}
	return size
}

// endingSize counts the parts of the "end" and "lose" lines.
func (t *Task) endingSize() int64 { return sizeOf(t.End, nil) + sizeOf(t.Lose, nil) }

// startSize counts the parts of the start, and of the "given" lines with the start written into them.
func (s Setup) startSize() (size int64) {
	values := map[string]int64{}
	for _, v := range s.Start {
		values[v.Name] = v.Value.Size(nil)
		size += values[v.Name]
	}
	return size + sizeOf(s.Given, values)
}

// moveSize bounds the parts of each of a move's transitions.
func (t *Task) moveSize(m Move) (size int64) {
	names := map[string]int64{OtherName: 2 * int64(len(t.Heaps()))} // the size of what each name stands for
	after := map[string]int64{}                                     // the size of each variable's new value
	if m.Change != NoChange {
		size = m.Result().Size(names)
		names[NewName] = size
		for _, heap := range t.Heaps() {
			after[heap] = size
		}
	}
	for _, set := range m.Sets {
		after[set.Name] = set.Value.Size(names)
		size += after[set.Name]
	}
	return size + m.If.Size(names) + sizeOf(t.Keep, after)
}

// movesSize bounds the parts of all transitions, and counts those.
func (t *Task) movesSize() (size, transitions int64) {
	for _, m := range t.Moves {
		each := t.moveSize(m)
		for range (&Game{Setup: t.Setup}).heapsOf(m) {
			_, count := unrolled(m.For, transitions)
			count = max(count, 1)
			size += each * count
			transitions += count
		}
	}
	return size, transitions
}

// cost returns Game.Cost.
func (t *Task) cost(s Setup) int64 {
	size, transitions := t.movesSize()
	return max(1, max(size/max(transitions, 1)+t.endingSize(), s.startSize())/ordinaryRule)
}

// Weight says, without compiling the game, about how many ordinary moves it is as large as.
func (t *Task) Weight() int64 {
	_, transitions := t.movesSize()
	return transitions * t.cost(t.Setup)
}

func (c *checker) requireSize(size, limit int64, span fault.Span) {
	c.limit(size <= limit, span, "The rules are too long once they are written into each other. Use fewer or shorter expressions.",
		"Правила получаются слишком длинными, если подставить их друг в друга. Сократите выражения или уменьшите их число.")
}

// sizes checks a task that makes sense.
func (c *checker) sizes() {
	t := c.task
	if len(t.End) > 0 {
		c.requireSize(t.endingSize(), maxRuleSize, t.End[0].Span)
	}
	for i := 0; i < len(t.Moves) && c.err == nil; i++ {
		c.requireSize(t.moveSize(t.Moves[i]), maxRuleSize, t.Moves[i].Span)
	}
	if c.err == nil {
		size, _ := t.movesSize()
		c.requireSize(size, maxGameSize, fault.Span{})
	}
}

// unrolled returns the first value and the length of a loop whose values become
// transitions of their own, after so many others. For any other the length is 0.
func unrolled(loop *Loop, transitions int64) (from, count int64) {
	if loop == nil {
		return 0, 0
	}
	from, fixedFrom := loop.From.Constant()
	to, fixedTo := loop.To.Constant()
	if !fixedFrom || !fixedTo {
		return 0, 0
	}
	count = expr.Between(from, to).Size()
	if count > maxUnrolledLoop || transitions+count > maxUnrolled {
		return 0, 0
	}
	return from, count
}
