// Package proof finds the argument of a worked solution, as data with no words.
//
// Nearly all of it is made of one kind of claim, the Fact: "after these moves,
// this condition holds for exactly these starts". A Step derives a fact from one
// fact for each move, by "or" where one good move is enough and by "and" where
// all must be checked. The rest is Plays, which follow a strategy from one start.
// Both can be verified against the rules alone, and the tests do so.
package proof

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Proof is the argument for the answer to one question, or, without a
// question, for who wins from each start.
type Proof struct {
	Question *rules.Question // nil if the task has none
	Answer   solve.Answer
	Game     *rules.Game // the question's

	Over bool // the task allows no start where the game goes on, so there is nothing to prove

	// Board is what the steps reason about. It is nil if the game is too large
	// for steps, or has no unknown.
	Board   *Board
	Steps   []*Step // those that no earlier proof of the same Prover has shown
	Finding Finding // about the question's whole condition

	Value solve.Value // of the start, in a task with neither a question nor an unknown

	Checks      []Check
	Unchecked   bool // the answer rests on more starts than Checks has
	Conventions []Convention
}

// A Board is the starts that steps are about.
type Board struct {
	Game   *rules.Game
	Starts solve.Set

	// Closed says that the position is one number and that every move leads to
	// another start or ends the game, so what is found about starts holds for all
	// positions. For that, the board may have more starts than the question.
	Closed bool
	// Window says that the board has only a part of the question's range.
	Window bool
	// FirstStep is the number of the first step on this board.
	FirstStep int
}

// A Fact says that Set is exactly the starts of Game from which the transitions
// of Path can be made in turn, to a position where Goal holds. Goal counts that
// position as reached after Ply plies.
type Fact struct {
	Game *rules.Game
	Path []int
	Ply  int
	Goal *rules.Condition
	Set  solve.Set

	// Formula, if there is one, is arithmetic on the unknowns that says the same.
	Formula *Formula
}

// A Formula is a condition on the unknowns and the starts where it holds. It
// agrees with its fact on the starts in Where.
type Formula struct {
	If    *expr.Expr
	Set   solve.Set
	Where solve.Set
}

// A Finding is a fact with the steps that show it. It has none if the fact is
// mere arithmetic.
type Finding struct {
	Fact
	Steps []*Step
}

// A Kind is a way to derive a fact.
type Kind int

// The kinds of step.
const (
	Some   Kind = iota // some move must lead to the target
	Every              // every move must
	Join               // the parts are joined by "and" or "or", as the goal says
	Onward             // the ladder goes on in the same way, to the levels
)

// A Step is a paragraph of the argument.
type Step struct {
	Number int
	Kind   Kind
	Fact

	// A step of the ladder finds the starts that have the value Rung. Its own fact
	// is about that value or a quicker one; New has just that value, and Quicker
	// has the rest.
	Rung         solve.Value
	New, Quicker Fact

	Target   Finding  // on a closed board, the open positions that a move must lead to
	Ends     bool     // the target may also be met by a move that ends the game
	Branches []Branch // empty if there are too many moves to list
	Hidden   int      // moves without a branch, which change nothing in the result
	Escapes  []Escape // of Every: why the other starts fail
	Won      Finding  // of a Loss: starts that fail because the mover is known to win
	Sample   *Play    // on a closed board, all the moves of the only new Loss

	// Examples stand in for branches on a closed board. Each is one move, which in a
	// step of the kind Some reaches the target, and else misses it.
	Examples []Play

	Boundary []rules.Position // lost in one move, and reached by the wins in two of the branches

	Parts  []Finding // of Join
	Levels []Level   // of Onward
}

// A Level is the starts of one value. Its Moves may be rules.NoLimit.
type Level struct {
	Value solve.Value
	Fact
}

// A Branch is what one move adds to a step.
type Branch struct {
	Transition int
	To         []*expr.Expr   // the variables after it, over the unknowns
	Bans       rules.Position // some position after it, for what its memory forbids
	Legal      Fact
	Lands      Fact // the move leads to the target

	// Parts take Lands apart where no earlier step can be cited for it. For a
	// target that is lost in one move, they say that the mover there cannot win at
	// once, and that the mover cannot stop the opponent; both must hold. For one
	// that is won in two moves, they are the wins in one and in exactly two.
	Parts []Fact
	// Reaches is the boundary position that the move leads to, if there is just one.
	Reaches *rules.Position
}

// An Escape is a move that, from some starts, is legal and misses the target.
type Escape struct {
	Transition int
	Set        solve.Set
}

// A Check plays out one start that fits.
type Check struct {
	Open []int64 // the values of the open unknowns
	Play
	Missed *Play // the first player's win, where Play shows a worse move
}

// A Play is a position in a check, and the moves that are followed from it.
type Play struct {
	Step   rules.Step // that led here; at the start only To is set
	Ply    int
	Ending rules.Ending
	Goal   *rules.Condition // holds here
	Value  solve.Value      // exact, if Goal is a win for someone

	Every   bool   // Next has all the different moves, but for Omitted; else one chosen move, or none
	Next    []Play // empty where the check stops
	Omitted int
}

// A Convention is a way to read the task that the statement does not spell out.
type Convention int

// The conventions.
const (
	AnyBlunder   Convention = iota // a bad move is any that does not end the game
	MayEndSooner                   // a win in exactly n moves may take fewer in some lines
	DeemedMove                     // a win by the opponent's losing move counts as a move
	OwnMoves                       // or it does not
	StuckLoses                     // a player with no move loses
	UnsoundMove                    // a move that makes a heap negative or changes nothing is illegal
	OverLeftOut                    // starts where the game is over are left out
)
