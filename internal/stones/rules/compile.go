package rules

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
)

// This file turns a Task into a Game.
//
// Every rule about moves comes down to one form, the Transition: a condition on
// the slots of a position, and new values for some of them. What a rule needs of
// the past, such as the opponent's last move, gets a slot of its own. The future
// of a game then depends on its position alone, and the solver needs to know none
// of the rules by name.

// The names of the slots that no rule can mention.
const (
	lastSlot     = "last'"     // the mark of the opponent's last move
	previousSlot = "previous'" // the mark of the mover's own last move
	spentSlot    = "spent'"    // a bit for each move made that is once in a game
	mineSlot     = "mine'"     // the same for the mover's moves that are once each
	theirsSlot   = "theirs'"   // and for the opponent's
	turnSlot     = "turn'"     // the Side to move
	loopSlot     = "loop'"     // always 0 in a position
)

// A short loop with constant ends is unrolled: each value becomes a transition.
const (
	maxUnrolledLoop = 128  // values of one loop
	maxUnrolled     = 1024 // transitions in a game
)

// A Transition is a move on one heap, brought down to a condition and
// assignments over the slots of the position before it.
type Transition struct {
	Move   int        // the index in Task.Moves
	Heap   int        // the slot that the move's Change applies to, or -1
	Amount int64      // the value of the move's loop, if that is unrolled
	For    *Loop      // a loop that is not; its value is in the slot of its name
	Legal  *expr.Expr // everything that makes the move legal; nil if it always is
	Sets   []Assignment

	from, to, legal expr.Func
	sets            []compiledSet
}

// A compiledSet is an Assignment, ready to run.
type compiledSet struct {
	slot  int
	value expr.Func
}

// slotNames lays out a position: the variables, the unknowns that play depends
// on, the memory of past moves, and room for a loop.
func (t *Task) slotNames(s Setup) []string {
	names := s.variableNames()
	inPlay := t.namesInPlay()
	add := func(needed bool, name ...string) {
		if needed {
			names = append(names, name...)
		}
	}
	for _, u := range s.Unknowns {
		add(slices.Contains(inPlay, u.Name), u.Name)
	}
	hasOnce := func(once Once) bool {
		return slices.ContainsFunc(t.Moves, func(m Move) bool { return m.Once == once })
	}
	add(len(t.NoRepeat) > 0, lastSlot)
	add(t.bansRepeat(true), previousSlot)
	add(hasOnce(OnceInGame), spentSlot)
	add(hasOnce(OnceEach), mineSlot, theirsSlot)
	add(slices.Contains(inPlay, PlayerName), turnSlot)
	return append(names, loopSlot)
}

// bansRepeat reports whether a player may not repeat their own move, or else the opponent's.
func (t *Task) bansRepeat(own bool) bool {
	return slices.ContainsFunc(t.NoRepeat, func(rule NoRepeat) bool { return rule.Own == own })
}

// Game returns the game that a question is about; with nil, the task's own. The
// task must have passed Check. If it gives its start only in its questions, nil
// stands for the first of them; if all of those were refused, there is no game.
func (t *Task) Game(q *Question) *Game {
	setup, ok := t.playableSetup(q)
	if !ok {
		return nil
	}
	g := &Game{Task: t, Setup: setup, Names: t.slotNames(setup), Cost: t.cost(setup)}
	g.compileStart()

	// In end, lose and keep, "player" is who has just moved: not the side whose turn it is.
	justMoved := map[string]*expr.Expr{PlayerName: expr.Apply(expr.Sub, expr.Num(2), expr.Var(turnSlot))}
	g.End = expr.Chain(expr.Or, Conditions(t.End)...).Substitute(justMoved)
	g.Lose = expr.Chain(expr.Or, Conditions(t.Lose)...).Substitute(justMoved)
	g.end = compile(g.End, g.Names)
	g.lose = compile(g.Lose, g.Names)

	keep := expr.Chain(expr.And, Conditions(t.Keep)...).Substitute(justMoved)
	for index, m := range t.Moves {
		for _, heap := range g.heapsOf(m) {
			g.addTransitions(index, heap, keep)
		}
	}
	return g
}

// playableSetup returns the setup of Game(q), if there is one.
func (t *Task) playableSetup(q *Question) (Setup, bool) {
	setup := t.SetupOf(q)
	if q != nil {
		return setup, true
	}
	c := checker{task: t}
	c.complete(setup, fault.Span{})
	if c.err == nil {
		return setup, true
	}
	for i := range t.Questions {
		if t.Questions[i].Refusal == nil {
			return t.SetupOf(&t.Questions[i]), true
		}
	}
	return Setup{}, false
}

// compileStart sets each slot's first value, and the condition on the unknowns
// under which a start is considered.
func (g *Game) compileStart() {
	unknowns := g.Setup.UnknownNames()
	values := map[string]*expr.Expr{turnSlot: expr.Num(0)}
	for _, v := range g.Setup.Start {
		values[v.Name] = v.Value
	}
	for _, name := range g.Names {
		if slices.Contains(unknowns, name) {
			values[name] = expr.Var(name)
		} else if values[name] == nil {
			values[name] = expr.Num(0) // nothing to remember yet
		}
		g.Initial = append(g.Initial, values[name])
		g.initial = append(g.initial, values[name].Compile(unknowns))
	}
	given := Conditions(g.Setup.Given)
	for _, v := range g.Setup.Start {
		if !g.Task.mayBeNegative(v) {
			given = append(given, expr.Apply(expr.GreaterEq, expr.Var(v.Name), expr.Num(0)))
		}
	}
	g.Admits = expr.Chain(expr.And, given...).Substitute(values)
	g.admits = compile(g.Admits, unknowns)
}

// compile is Expr.Compile that lets nil stay nil.
func compile(e *expr.Expr, names []string) expr.Func {
	if e == nil {
		return nil
	}
	return e.Compile(names)
}

// heapsOf returns the slots that a move's Change may apply to, or only -1.
func (g *Game) heapsOf(m Move) []int {
	if m.Change == NoChange {
		return []int{-1}
	}
	var slots []int
	onAny := m.On == "" || m.On == Larger || m.On == Smaller
	for slot, v := range g.Setup.Start {
		if !v.Free && (onAny || m.On == v.Name) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// addTransitions adds one line of moves on one heap.
func (g *Game) addTransitions(index, heap int, keep *expr.Expr) {
	loop := g.Task.Moves[index].For
	if loop == nil {
		g.addTransition(Transition{Move: index, Heap: heap}, expr.Num(0), keep)
		return
	}
	if from, count := unrolled(loop, int64(len(g.Transitions))); count > 0 {
		for i := range count {
			g.addTransition(Transition{Move: index, Heap: heap, Amount: from + i}, expr.Num(from+i), keep)
		}
		return
	}
	g.HasLoops = true
	g.addTransition(Transition{Move: index, Heap: heap, For: loop}, expr.Var(loopSlot), keep)
}

// addTransition completes tr, whose loop has the given value, and adds it to the game.
func (g *Game) addTransition(tr Transition, amount, keep *expr.Expr) {
	m := g.Task.Moves[tr.Move]
	// What each of the move's own names stands for, over the slots.
	meaning := map[string]*expr.Expr{PlayerName: expr.Apply(expr.Add, expr.Var(turnSlot), expr.Num(1))}
	if m.For != nil {
		meaning[m.For.Name] = amount
	}
	var legal []*expr.Expr
	if tr.Heap >= 0 {
		heap := expr.Var(g.Names[tr.Heap])
		var others []*expr.Expr
		for _, name := range g.Setup.Heaps() {
			if name == heap.Name {
				continue
			}
			others = append(others, expr.Var(name))
			switch m.On {
			case Larger:
				legal = append(legal, expr.Apply(expr.GreaterEq, heap, expr.Var(name)))
			case Smaller:
				legal = append(legal, expr.Apply(expr.LessEq, heap, expr.Var(name)))
			}
		}
		meaning[HeapName] = heap
		meaning[OtherName] = expr.Chain(expr.Add, others...)
		meaning[NewName] = m.Result().Substitute(meaning)
		tr.Sets = append(tr.Sets, Assignment{heap.Name, meaning[NewName]})
	}
	for _, set := range m.Sets {
		tr.Sets = append(tr.Sets, Assignment{set.Name, set.Value.Substitute(meaning)})
	}
	if tr.For != nil {
		tr.For = &Loop{loopSlot, tr.For.From.Substitute(meaning), tr.For.To.Substitute(meaning)}
		tr.from = tr.For.From.Compile(g.Names)
		tr.to = tr.For.To.Compile(g.Names)
	}

	allowed, memory := g.memory(tr.Move, amount)
	legal = slices.Concat(allowed, legal, []*expr.Expr{m.If.Substitute(meaning)}, g.soundness(tr.Sets, m.Pass))
	tr.Sets = append(tr.Sets, memory...)
	// "keep" is about the position after the move, so the new values are written into it.
	after := map[string]*expr.Expr{}
	for _, set := range tr.Sets {
		after[set.Name] = set.Value
		tr.sets = append(tr.sets, compiledSet{slices.Index(g.Names, set.Name), set.Value.Compile(g.Names)})
	}
	tr.Legal = expr.Chain(expr.And, append(legal, keep.Substitute(after))...)
	tr.legal = compile(tr.Legal, g.Names)
	g.Transitions = append(g.Transitions, tr)
}

// soundness returns the conditions that no heap turns negative and that
// something changes, leaving out those that hold in every position.
func (g *Game) soundness(sets []Assignment, pass bool) []*expr.Expr {
	var conditions, changes []*expr.Expr
	for _, set := range sets {
		if slices.Contains(g.Setup.Heaps(), set.Name) && !g.Task.AllowNegative {
			conditions = append(conditions, expr.Apply(expr.GreaterEq, set.Value, expr.Num(0)))
		}
		changes = append(changes, expr.Apply(expr.NotEqual, set.Value, expr.Var(set.Name)))
	}
	if !pass {
		conditions = append(conditions, expr.Chain(expr.Or, changes...))
	}
	anywhere := g.Domains()
	return slices.DeleteFunc(conditions, func(e *expr.Expr) bool {
		return e == nil || e.CompileBounds(g.Names)(anywhere).Truth() == expr.Yes
	})
}

// memory returns the conditions that past moves put on a move, and how it is
// remembered in turn.
func (g *Game) memory(index int, amount *expr.Expr) (allowed []*expr.Expr, sets []Assignment) {
	t := g.Task
	slot := expr.Var
	set := func(name string, value *expr.Expr) {
		if slices.Contains(g.Names, name) {
			sets = append(sets, Assignment{name, value})
		}
	}
	// A mark names a move and its amount, and is never 0.
	mark := expr.Apply(expr.Add, expr.Apply(expr.Mul, amount, expr.Num(markBase)), expr.Num(int64(index+1)))
	if value, ok := mark.Constant(); ok {
		mark = expr.Num(value)
	}
	if t.bansRepeat(false) {
		allowed = append(allowed, expr.Apply(expr.NotEqual, slot(lastSlot), mark))
	}
	if t.bansRepeat(true) {
		allowed = append(allowed, expr.Apply(expr.NotEqual, slot(previousSlot), mark))
	}
	set(lastSlot, mark)
	set(previousSlot, slot(lastSlot))

	// A move with "once" needs its bit to be clear, and sets it.
	spend := func(name string) *expr.Expr {
		bit := expr.Num(t.onceBit(index))
		isSpent := expr.Apply(expr.Mod, expr.Apply(expr.Div, slot(name), bit), expr.Num(2))
		allowed = append(allowed, expr.Apply(expr.Equal, isSpent, expr.Num(0)))
		return expr.Apply(expr.Add, slot(name), bit)
	}
	mine := slot(mineSlot)
	switch t.Moves[index].Once {
	case OnceInGame:
		set(spentSlot, spend(spentSlot))
	case OnceEach:
		mine = spend(mineSlot)
	}
	// A position is seen from the side to move, so the two players' memories swap.
	set(mineSlot, slot(theirsSlot))
	set(theirsSlot, mine)
	set(turnSlot, expr.Apply(expr.Sub, expr.Num(1), slot(turnSlot)))
	return allowed, sets
}

// markBase exceeds every move's number.
const markBase = MaxMoves + 1

// onceBit returns the bit that remembers a move with "once".
func (t *Task) onceBit(index int) int64 {
	bit := int64(1)
	for _, m := range t.Moves[:index] {
		if m.Once != Always {
			bit *= 2
		}
	}
	return bit
}
