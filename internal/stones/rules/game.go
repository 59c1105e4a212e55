package rules

import (
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/expr"
)

// Slots is the size of a position.
const Slots = 8

// A Position is everything that the rest of a game depends on, from the side of
// the player to move. Its first slots are the variables, in the order of
// Setup.Start; Game.Names names them all.
type Position [Slots]int64

// A Game is a task's rules, ready to play. It is safe for concurrent use.
//
// The exported expressions say the same as the methods, for code that reasons
// about many positions at once.
type Game struct {
	Task  *Task
	Setup Setup    // with the question's overrides
	Names []string // of the slots

	Transitions []Transition
	HasLoops    bool         // some transition has a For
	Cost        int64        // how many ordinary moves take as long to try as one of these; at least 1
	End, Lose   *expr.Expr   // over the slots; nil means never
	Initial     []*expr.Expr // each slot's value at the start, over the unknowns
	Admits      *expr.Expr   // over the unknowns: the start is given and has no negative heap; nil means always

	end, lose, admits expr.Func
	initial           []expr.Func
}

// An Ending says whether the game is over, from the side of the player to move.
type Ending int

// The endings.
const (
	Open      Ending = iota
	Lost             // the opponent's move ended the game and won
	Stuck            // there is no legal move, which loses
	Forfeited        // the opponent's move ended the game where "lose" holds: the player to move has won
	Stalemate        // there is no legal move, and under StuckDraws nobody has won
)

// NoMove returns how the game ends where the player to move has no legal move.
func (g *Game) NoMove() Ending {
	if g.Task.StuckDraws {
		return Stalemate
	}
	return Stuck
}

// A Step is a legal move from some position.
type Step struct {
	Move   int   // the index in Task.Moves
	Heap   int   // the slot that the move's Change applied to, or -1
	Amount int64 // the value of the move's loop, if it has one
	To     Position
}

// MaxAmounts is the most values that the moves' loops may take in one position.
const MaxAmounts = 1_000_000

// ErrTooManyMoves reports loops past MaxAmounts.
var ErrTooManyMoves = errors.New("too many moves in one position")

// Domain returns the values that a slot can ever hold.
func (g *Game) Domain(slot int) expr.Range {
	if slot < len(g.Setup.Start) && !g.Task.mayBeNegative(g.Setup.Start[slot]) {
		return expr.Between(0, expr.Infinity)
	}
	return expr.Between(-expr.Infinity, expr.Infinity)
}

// Domains returns the Domain of every slot.
func (g *Game) Domains() []expr.Range {
	domains := make([]expr.Range, len(g.Names))
	for slot := range domains {
		domains[slot] = g.Domain(slot)
	}
	return domains
}

// Values returns the variables of a position, without its memory.
func (g *Game) Values(p Position) []int64 { return p[:len(g.Setup.Start)] }

// Place returns the start for the given values of Setup.Unknowns, whether or not
// the task considers it.
func (g *Game) Place(unknowns ...int64) (p Position, err error) {
	err = g.place(unknowns, &p)
	return p, err
}

// place is Place that writes to p.
func (g *Game) place(unknowns []int64, p *Position) (err error) {
	for slot, value := range g.initial {
		p[slot], err = value(unknowns)
		if err != nil {
			break
		}
	}
	return err
}

// Start returns the start for the given values of Setup.Unknowns, and whether
// the task considers it: it is in range and given, and the game is not over.
func (g *Game) Start(unknowns ...int64) (p Position, considered bool, err error) {
	considered, err = g.StartAt(unknowns, &Cursor{}, &p, new(Position))
	return p, considered, err
}

// StartAt is Start that writes to p and allocates nothing. It looks for a move
// with c, which must be zero.
func (g *Game) StartAt(unknowns []int64, c *Cursor, p, scratch *Position) (considered bool, err error) {
	for i, u := range g.Setup.Unknowns {
		if unknowns[i] < u.Lo || unknowns[i] > u.Hi {
			return false, nil
		}
	}
	if g.admits != nil {
		if admitted, err := g.admits(unknowns); admitted == 0 || err != nil {
			return false, err
		}
	}
	if err := g.place(unknowns, p); err != nil {
		return false, err
	}
	ending, err := g.ending(c, p, scratch)
	return ending == Open && err == nil, err
}

// Ending says whether the game is over at p.
func (g *Game) Ending(p Position) (Ending, error) { return g.ending(&Cursor{}, &p, new(Position)) }

// ending is Ending that allocates nothing. The cursor must be zero.
func (g *Game) ending(c *Cursor, p, scratch *Position) (Ending, error) {
	if ending, err := g.Ended(p); ending != Open || err != nil {
		return ending, err
	}
	if more, err := g.Next(c, p, scratch); more || err != nil {
		return Open, err
	}
	return g.NoMove(), nil
}

// Ended is Ending without the search for a legal move: it never returns Stuck or Stalemate.
func (g *Game) Ended(p *Position) (Ending, error) {
	if g.end == nil {
		return Open, nil
	}
	if ended, err := g.end(p[:]); ended == 0 || err != nil {
		return Open, err
	}
	if g.lose != nil {
		if forfeited, err := g.lose(p[:]); forfeited != 0 || err != nil {
			return Forfeited, err
		}
	}
	return Lost, nil
}

// Steps returns the legal moves at p, in the order of the rules, and none if the
// game is over. Different moves may lead to the same position.
func (g *Game) Steps(p Position) ([]Step, error) { return g.StepsWith(&Cursor{}, p) }

// StepsWith is Steps that goes through the moves with cursor, which must be zero.
func (g *Game) StepsWith(cursor *Cursor, p Position) ([]Step, error) {
	if ending, err := g.Ended(&p); ending != Open || err != nil {
		return nil, err
	}
	var (
		steps []Step
		to    Position
	)
	for {
		if more, err := g.Next(cursor, &p, &to); !more || err != nil {
			return steps, err
		}
		if len(steps) == cap(steps) && len(steps) > 1<<14 { // one long list, not a dozen growing ones
			steps = slices.Grow(steps, int(cursor.last-cursor.amount+1))
		}
		tr := &g.Transitions[cursor.current]
		steps = append(steps, Step{tr.Move, tr.Heap, tr.Amount + cursor.amount, to})
	}
}

// A Cursor goes through the moves of a position. The zero Cursor is before the first.
type Cursor struct {
	Tried   int64 // how many moves, legal or not
	current int   // the transition of the last move
	next    int   // the transition after it
	amount  int64 // the value of the current loop
	last    int64 // the value at which that loop ends
	amounts int64 // how many values all loops so far have had
}

// Next writes the position after the next legal move from p, and reports whether
// there is one. It does not look at whether the game has ended. It allocates
// nothing, which the solver relies on.
func (g *Game) Next(c *Cursor, p, to *Position) (bool, error) {
	loop := len(g.Names) - 1
	for {
		if c.amount < c.last {
			c.amount++
		} else if c.next == len(g.Transitions) {
			return false, nil
		} else {
			c.current = c.next
			c.next++
			c.amount, c.last = 0, 0
			if tr := &g.Transitions[c.current]; tr.For != nil {
				err := c.enterLoop(tr, p)
				if err != nil {
					return false, err
				}
				if c.amount > c.last {
					continue // the loop is empty here
				}
			}
		}
		c.Tried++
		// The expressions read the amount from the last slot, which is 0 at any other time.
		p[loop] = c.amount
		legal, err := g.Transitions[c.current].apply(p, to)
		p[loop], to[loop] = 0, 0
		if legal || err != nil {
			return legal, err
		}
	}
}

// enterLoop puts the cursor at the first amount of a transition's loop.
func (c *Cursor) enterLoop(tr *Transition, p *Position) (err error) {
	c.amount, err = tr.from(p[:])
	if err != nil {
		return err
	}
	c.last, err = tr.to(p[:])
	if err != nil || c.amount > c.last {
		return err
	}
	c.amounts += min(expr.Between(c.amount, c.last).Size(), MaxAmounts+1)
	if c.amounts > MaxAmounts {
		return ErrTooManyMoves
	}
	return nil
}

// apply writes the position after the move to to, if the move is legal at p.
func (tr *Transition) apply(p, to *Position) (legal bool, err error) {
	if tr.legal != nil {
		if holds, err := tr.legal(p[:]); holds == 0 || err != nil {
			return false, err
		}
	}
	*to = *p
	for _, set := range tr.sets {
		to[set.slot], err = set.value(p[:])
		if err != nil {
			return false, err
		}
	}
	return true, nil
}

// A Ban is a move that the past forbids to the player to move.
type Ban struct {
	Move   int   // the index in Task.Moves
	Amount int64 // of its loop, for a repeat
	Spent  bool  // it is allowed once; else it would be a repeat
}

// Bans returns what the position's memory forbids to the player to move.
func (g *Game) Bans(p Position) []Ban {
	read := func(name string) int64 {
		if slot := slices.Index(g.Names, name); slot >= 0 {
			return p[slot]
		}
		return 0
	}
	var bans []Ban
	for _, rule := range g.Task.NoRepeat {
		mark := read(lastSlot)
		if rule.Own {
			mark = read(previousSlot)
		}
		// A mark is amount × markBase + the move's number from 1; see memory.
		amount, _ := expr.FloorDiv(mark, markBase)
		ban := Ban{Move: int(mark-amount*markBase) - 1, Amount: amount}
		if mark != 0 && !slices.Contains(bans, ban) {
			bans = append(bans, ban)
		}
	}
	for index, m := range g.Task.Moves {
		if m.Once != Always && (read(spentSlot)|read(mineSlot))&g.Task.onceBit(index) != 0 {
			bans = append(bans, Ban{Move: index, Spent: true})
		}
	}
	return bans
}
