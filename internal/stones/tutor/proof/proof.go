// Package proof finds the argument of a worked solution, as data with no words.
//
// Nearly all of it is made of one kind of claim, the Fact: "after these moves,
// this condition holds for exactly these starts". A Step derives a fact from one
// fact for each move, by "or" where one good move is enough and by "and" where
// all must be checked. The rest is Plays, which follow a strategy from one start.
// Both can be verified against the rules alone, and the tests do so.
//
// With one heap, every move leads to another start, so each step can cite the one
// before it: a ladder (step.go). With several heaps or a memory of moves it cannot.
// The positions after one or two moves are then judged by inequalities (paper.go,
// sieve.go), helped by the rules of thumb that the game allows (shortcut.go).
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

	Shortcut *Shortcut // that a question on given starts may use

	Value solve.Value // of the start, in a task with neither a question nor an unknown

	Checks      []Check
	Unchecked   bool         // the answer rests on more starts than Checks has
	Conventions []Convention // those that change this answer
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

	// These two teach the rules of a Shortcut. They are about any position, and have no fact.
	Strongest
	Weakest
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
	Won      Finding  // of a Loss: starts that fail because the mover is known to win
	Sample   *Play    // on a closed board, all the moves of the only new Loss

	// Examples stand in for branches on a closed board. Each is one move, which in a
	// step of the kind Some reaches the target, and else misses it.
	Examples []Play

	// Off a closed board, these derive a win in one move and a loss in two.
	Win   *WinTest
	Sieve *Sieve

	Shortcut *Shortcut // that the step teaches or uses
	Thumb    *Step     // that taught the last rule of the shortcut which this one uses

	Parts  []Finding   // of Join
	Levels []Level     // of Onward
	Ledger []LedgerRow // of Onward with no move limit, if the game has one
}

// Found returns the starts that a step has found: on the ladder, those of just its value.
func (step *Step) Found() solve.Set {
	if step.OnLadder() {
		return step.New.Set
	}
	return step.Set
}

// OnLadder reports whether a step finds the starts of one value.
func (step *Step) OnLadder() bool { return step.Rung.Outcome != solve.Unknown }

// A Level is the starts of one value. Its Moves may be rules.NoLimit.
type Level struct {
	Value solve.Value
	Fact
}

// A Move is a transition that is made from a position in terms of the unknowns.
type Move struct {
	Transition int
	By         *expr.Expr   // its operand; nil if it has none
	To         []*expr.Expr // the variables after it
}

// A Branch is what one move adds to a step.
type Branch struct {
	Move
	Bans   rules.Position // some position after it, for what its memory forbids
	Legal  Fact
	Always bool // the move is legal wherever the game goes on
	Lands  Fact // the move leads to the target
	Ends   Fact // the part of Lands where the move ends the game

	// Where no earlier step can be cited for Lands, one of these may derive it.
	Win  *WinTest
	Loss *LossTest
}

// A Check plays out one start that fits.
type Check struct {
	Open []int64 // the values of the open unknowns
	Play
	Missed *Play // the first player's win, where Play shows a worse move

	// Sequels go on from positions at which Play, or an earlier sequel, stops.
	Sequels []Play

	// If the first player wins and has few moves, Choices are all of them, and
	// Quickest those that win soonest.
	Choices, Quickest []rules.Step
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
