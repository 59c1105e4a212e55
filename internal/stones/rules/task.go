// Package rules is the language of exam games: its model, parser, printer and
// checks, and the Game that says which moves a position has. docs/rules.md is
// its reference.
//
// Whatever the reader understands it says as a Task, and nothing downstream sees
// the prose. Each rule keeps the span of the text that it came from.
package rules

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Task is a game and the questions asked about it.
type Task struct {
	Players [2]Player // by Side; see Task.Player for the defaults
	Items   Items
	Setup
	Moves []Move

	NoRepeat []NoRepeat
	Keep     []Rule // all must hold after every move
	End      []Rule // the game ends when any holds
	Lose     []Rule // an ending where any holds loses for whoever made it

	StuckDraws    bool // a player with no move has not lost: nobody wins that game
	AllowNegative bool // heaps may go below zero

	Questions []Question

	// Refusals are the parts that were not understood. A task that has any is
	// only a draft to finish by hand, and must not be solved.
	Refusals []*fault.Error
}

// A Side is the player who moves first, or the other.
type Side int

// The sides.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// A Player has a name in the nominative case.
type Player struct {
	Name   string
	Gender locale.Gender
}

// Player returns who plays a side: Петя or Ваня, unless the task names others.
func (t *Task) Player(side Side) Player {
	if t.Players[side].Name == "" {
		return Player{Name: [...]string{"Петя", "Ваня"}[side]}
	}
	return t.Players[side]
}

// A Rule is a condition.
type Rule struct {
	If   *expr.Expr
	Span fault.Span
}

// A Setup says where play starts and how moves are counted. A question may
// override any part of its task's; see Task.SetupOf.
type Setup struct {
	Start    []Variable
	Unknowns []Unknown
	Given    []Rule // only the starts where all hold are considered
	Counting Counting
}

// A Variable is one number of a position.
type Variable struct {
	Name  string
	Value *expr.Expr // at the start, over the unknowns; nil if each question gives it
	Free  bool       // not a heap: it may be negative, and only assignments change it
	Span  fault.Span
}

// An Unknown is what a question looks for, such as S. Its Hi may be
// expr.Infinity. An unknown whose range is one number is fixed.
type Unknown struct {
	Name   string
	Lo, Hi int64
	Span   fault.Span
}

// Range returns the values that the unknown may take.
func (u Unknown) Range() expr.Range { return expr.Between(u.Lo, u.Hi) }

// IsOpen reports whether the unknown may take more than one value.
func (u Unknown) IsOpen() bool { return u.Lo != u.Hi }

// mayBeNegative reports whether a variable of the task may go below zero.
func (t *Task) mayBeNegative(v Variable) bool { return v.Free || t.AllowNegative }

// A Counting says whether a player who wins by the opponent's losing ending is
// deemed to have made a move.
type Counting int

// The ways to count. Unsaid is the task's way in a question, and else Deemed.
const (
	Unsaid Counting = iota
	Deemed
	Own
)

// The names that mean something within a move.
const (
	HeapName   = "x"      // the heap that changes
	NewName    = "new"    // the same after the move
	OtherName  = "other"  // the sum of the other heaps
	PlayerName = "player" // 1 or 2: who makes the move, or in end, lose and keep, who made it
)

// A Move is a line that starts with "move" or "pass".
type Move struct {
	Change Change     // to one heap, of the player's choice
	By     *expr.Expr // the operand of Change
	On     string     // limits Change to the named heap, or to Larger or Smaller
	Sets   []Assignment
	For    *Loop      // makes one move for each value
	If     *expr.Expr // the guard, over the position before the move
	Once   Once
	Pass   bool // the move may change nothing
	Span   fault.Span
}

// A Change is what a move does to the chosen heap.
type Change int

// The changes.
const (
	NoChange Change = iota // the move is only its assignments
	Add
	Subtract
	Multiply
	Divide   // rounding down
	DivideUp // rounding up
	Become   // By is the new size
)

// Values of Move.On besides a heap's name. Heaps that tie are all the larger and all the smaller.
const (
	Larger  = "larger"
	Smaller = "smaller"
)

// Result returns the chosen heap's size after the move, in terms of x.
func (m Move) Result() *expr.Expr {
	x := expr.Var(HeapName)
	switch m.Change {
	case NoChange:
		return nil
	case Become:
		return m.By
	case DivideUp:
		lift := expr.Apply(expr.Sub, m.By, expr.Num(1))
		if value, ok := lift.Constant(); ok {
			lift = expr.Num(value)
		}
		return expr.Apply(expr.Div, expr.Apply(expr.Add, x, lift), m.By)
	}
	ops := [...]expr.Op{Add: expr.Add, Subtract: expr.Sub, Multiply: expr.Mul, Divide: expr.Div}
	return expr.Apply(ops[m.Change], x, m.By)
}

// An Assignment sets a variable. All the values of a move are computed first.
type Assignment struct {
	Name  string
	Value *expr.Expr
}

// A Loop gives a name each value from From to To, both included.
type Loop struct {
	Name     string
	From, To *expr.Expr
}

// Once limits how often a move is made in a game.
type Once int

// The limits.
const (
	Always     Once = iota
	OnceInGame      // by both players together
	OnceEach
)

// A NoRepeat forbids the move that the opponent has just made, or with Own the
// player's own previous move. Moves are the same if they come from one line with
// one value of its loop, on whichever heap.
type NoRepeat struct {
	Own  bool
	Span fault.Span
}

// SetupOf returns the task's setup with a question's overrides, and without the
// unknowns that neither the game nor the question then uses. A nil question has
// no overrides. A question that lists its starts is set up at the first of them.
func (t *Task) SetupOf(q *Question) Setup { return t.setupOf(q, t.namesInPlay()) }

// setupOf is SetupOf for a caller that already has namesInPlay.
func (t *Task) setupOf(q *Question, inPlay []string) Setup {
	if q == nil {
		q = &Question{}
	}
	setup := t.overridden(q)
	used := slices.Concat(inPlay, q.names())
	for _, v := range setup.Start {
		used = append(used, v.Value.Names()...)
	}
	var dropped []string
	for _, name := range setup.UnknownNames() {
		if !slices.Contains(used, name) {
			dropped = append(dropped, name)
		}
	}
	setup.Unknowns = slices.DeleteFunc(setup.Unknowns, func(u Unknown) bool { return slices.Contains(dropped, u.Name) })
	for _, given := range slices.Concat(t.Given, q.Given) {
		if !slices.ContainsFunc(dropped, given.If.Uses) {
			setup.Given = append(setup.Given, given)
		}
	}
	return setup
}

// overridden returns the task's start, unknowns and counting, with what the
// question says in their place.
func (t *Task) overridden(q *Question) Setup {
	setup := Setup{Start: slices.Clone(t.Start), Unknowns: slices.Clone(t.Unknowns), Counting: Deemed}
	for _, counting := range []Counting{t.Counting, q.Counting} {
		if counting != Unsaid {
			setup.Counting = counting
		}
	}
	for _, v := range q.Start {
		if i := slices.IndexFunc(setup.Start, func(old Variable) bool { return old.Name == v.Name }); i >= 0 {
			setup.Start[i].Value, setup.Start[i].Span = v.Value, v.Span
		}
	}
	if len(q.From) > 0 {
		for i, slot := range setup.slotsFor(q.From[0]) {
			setup.Start[slot].Value = expr.Num(q.From[0][i])
		}
	}
	for _, u := range q.Unknowns {
		if i := slices.IndexFunc(setup.Unknowns, func(old Unknown) bool { return old.Name == u.Name }); i >= 0 {
			setup.Unknowns[i] = u
		} else {
			setup.Unknowns = append(setup.Unknowns, u)
		}
	}
	return setup
}

// namesInPlay returns the names that the moves and endings use.
func (t *Task) namesInPlay() []string {
	var names []string
	for _, rule := range slices.Concat(t.Keep, t.End, t.Lose) {
		names = append(names, rule.If.Names()...)
	}
	for _, m := range t.Moves {
		for _, e := range m.expressions() {
			names = append(names, e.Names()...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// UsesPrime reports whether any rule or question tests a number for being prime.
func (t *Task) UsesPrime() bool {
	all := Conditions(slices.Concat(t.Keep, t.End, t.Lose, t.Given))
	for _, m := range t.Moves {
		all = append(all, m.expressions()...)
	}
	starts := slices.Clone(t.Start)
	for _, q := range t.Questions {
		all = slices.Concat(all, q.Targets, Conditions(q.Given))
		starts = append(starts, q.Start...)
		q.Where.Walk(func(part *Condition) { all = append(all, part.If) })
	}
	for _, variable := range starts {
		all = append(all, variable.Value)
	}
	found := false
	for _, e := range all {
		e.Walk(func(part *expr.Expr) { found = found || part.Op == expr.Prime })
	}
	return found
}

// expressions returns all that the move computes; some may be nil.
func (m Move) expressions() []*expr.Expr {
	all := []*expr.Expr{m.By, m.If}
	for _, set := range m.Sets {
		all = append(all, set.Value)
	}
	if m.For != nil {
		all = append(all, m.For.From, m.For.To)
	}
	return all
}

// Heaps returns the names of the variables that are heaps.
func (s Setup) Heaps() []string {
	var names []string
	for _, v := range s.Start {
		if !v.Free {
			names = append(names, v.Name)
		}
	}
	return names
}

func (s Setup) variableNames() []string {
	var names []string
	for _, v := range s.Start {
		names = append(names, v.Name)
	}
	return names
}

// UnknownNames returns the names of the unknowns, fixed or not.
func (s Setup) UnknownNames() []string {
	var names []string
	for _, u := range s.Unknowns {
		names = append(names, u.Name)
	}
	return names
}

// Conditions returns the conditions of the rules.
func Conditions(rules []Rule) []*expr.Expr {
	var all []*expr.Expr
	for _, rule := range rules {
		all = append(all, rule.If)
	}
	return all
}
