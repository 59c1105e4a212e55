package rules

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Question asks for the values of the unknowns whose start meets a condition,
// or, if it AsksWhoWins, about given starts.
type Question struct {
	Label      string // such as "19"; may be empty
	Pick       Pick
	N          int64        // how many, for Least, Greatest and Any
	Total      Pick         // if Sum or Product, the picked values are replaced by that total of them
	Then       []Choice     // further picks from the same values, written after the first
	From       [][]int64    // the starts of AsksWhoWins, as all variables or only heaps; if nil, the setup's
	Joined     bool         // the numbers of the answer are written with nothing between them
	Targets    []*expr.Expr // over the unknowns; two only with All, Any and Count
	Descending bool
	Unordered  bool // the question names no order, so a student may give any
	Where      *Condition
	Else       []int64 // the answer if nothing fits; at most one number
	Setup              // overrides the task's

	// Maybe lists other accepted readings. They never change the answer, but one
	// that would is reported.
	Maybe []Reading
	Span  fault.Span

	// Refusal is set, and all else but Label and Span is empty, in a question
	// that was not understood.
	Refusal *fault.Error
}

// A Reading is another way to understand a question's condition.
type Reading struct {
	Where *Condition
	Note  locale.Text // what it takes the words to mean, as a clause; may be empty
}

// A Pick says what goes on the exam form, of the different values that the
// targets take over the starts that fit. The answer ascends unless the question
// is Descending.
type Pick int

// The picks.
const (
	All      Pick = iota
	Least         // the N least: "min" is Least with N = 1
	Greatest      // the N greatest
	Extremes      // the least and the greatest
	Any           // the question expects N values to fit; of more, the least N
	Count
	Sum
	Product

	// These three ask about given starts.
	Winner // for each start 1 or 2, or 0 for a draw
	Amount // by how much the winning first move changes the heaps
	Length // for each start, how many moves the winner needs
)

// takesNumber reports whether the pick comes with a number of values.
func (p Pick) takesNumber() bool { return p == Least || p == Greatest || p == Any }

// A Choice is a pick with its number of values, if it takes one.
type Choice struct {
	Pick Pick
	N    int64
}

// Choices returns all the question's picks, in the order of the answer.
func (q *Question) Choices() []Choice { return append([]Choice{{q.Pick, q.N}}, q.Then...) }

// HasTotal reports whether the picked values are added up or multiplied.
func (q *Question) HasTotal() bool { return q.Total == Sum || q.Total == Product }

// A Condition is a claim about a position in play. Moves are always counted from
// the start of the game, even after SomeMove or EveryMove.
type Condition struct {
	Kind    Kind
	Side    Side         // of Wins
	By      int64        // of Wins: by this move of Side at the latest, or NoLimit
	Blunder bool         // of Wins: after some first move of the opponent that does not end the game
	Parts   []*Condition // of Not, And, Or, SomeMove and EveryMove
	If      *expr.Expr   // of Holds: over the position and the unknowns
}

// NoLimit as By means a win in any number of moves.
const NoLimit = -1

// A Kind is the kind of a condition.
type Kind int

// The kinds.
const (
	Wins Kind = iota // against any play
	Draw             // neither side can force a win
	Over             // the game has ended
	Holds
	Not
	And
	Or
	SomeMove  // false if the game is over
	EveryMove // true if the game is over
)

// WinsBy returns the condition that side wins by its move n, which may be NoLimit.
func WinsBy(side Side, n int64) *Condition { return &Condition{Kind: Wins, Side: side, By: n} }

// Join returns the condition of the given kind over its parts. And or Or of one
// part is that part.
func Join(kind Kind, parts ...*Condition) *Condition {
	if len(parts) == 1 && (kind == And || kind == Or) {
		return parts[0]
	}
	return &Condition{Kind: kind, Parts: parts}
}

// Walk calls visit for c and all its parts. A nil c has none.
func (c *Condition) Walk(visit func(*Condition)) {
	if c == nil {
		return
	}
	visit(c)
	for _, part := range c.Parts {
		part.Walk(visit)
	}
}

// WithoutBlunders returns c with each "after blunder" spelled out as SomeMove.
func (c *Condition) WithoutBlunders() *Condition {
	plain := *c
	plain.Parts = nil
	plain.Blunder = false
	for _, part := range c.Parts {
		plain.Parts = append(plain.Parts, part.WithoutBlunders())
	}
	if !c.Blunder {
		return &plain
	}
	blunder := Join(SomeMove, Join(And, Join(Not, &Condition{Kind: Over}), &plain))
	if c.Side == First {
		return Join(SomeMove, blunder) // the opponent's first move is the second ply
	}
	return blunder
}

// names returns the names in the question's condition, targets and "given" clauses.
func (q *Question) names() []string {
	var names []string
	q.Where.Walk(func(part *Condition) { names = append(names, part.If.Names()...) })
	for _, e := range slices.Concat(q.Targets, Conditions(q.Given)) {
		names = append(names, e.Names()...)
	}
	return names
}

// AfterAnyMove returns c with each blunder of the first player allowed to be a move
// that ends the game, as it is in the programs that learners write.
func (c *Condition) AfterAnyMove() *Condition {
	if c.Blunder && c.Side == Second {
		return Join(SomeMove, WinsBy(Second, c.By))
	}
	changed := *c
	changed.Parts = nil
	for _, part := range c.Parts {
		changed.Parts = append(changed.Parts, part.AfterAnyMove())
	}
	return &changed
}
