package check

import (
	"cmp"
	"math"
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Reason is a part of a question's condition that decides whether a start
// fits, with the lines of play that show it.
//
// One side of the argument is right and picks its best move. The other may try
// anything: the lines branch over all its moves at its first turn, and from there
// follow its most stubborn try.
type Reason struct {
	Claim *rules.Condition // never Not, And or Or
	Holds bool
	Lines []Line
	More  bool // there are more lines than are shown
	Brief bool // it is a side condition, and only the most stubborn try is shown
}

// A Line is a line of play from the start, and the claim that it settles.
type Line struct {
	Steps []rules.Step
	Claim *rules.Condition // Wins, Draw, Over or Holds
	Holds bool             // at the end of the line
	Stop  Stop
	Value solve.Value // of the last position, where the line is Cut and it is known
}

// A Stop says why a line goes no further.
type Stop int

// The stops.
const (
	Finished   Stop = iota // the game is over
	OutOfMoves             // the claimed winner has made all the moves allowed
	Circled                // the position has been met before
	Settled                // the claim is about the last position itself
	Cut                    // the line is too long to show
)

// The limits of a Reason.
const (
	maxLines    = 8
	longestLine = 24 // plies, not counting those that the condition spells out
	maxCompared = 64 // moves in a position; of more, the first that serves is taken
	deepestLook = 8  // moves of look-ahead in comparing them
)

// A prover finds the reasons for one start. After an error it adds nothing.
type prover struct {
	*Key
	start  []int64
	origin rules.Position
	reason *Reason
	err    error
}

// reasons returns why a start fits or does not. It returns nil if that takes more
// work than the solver is allowed.
func (k *Key) reasons(start []int64) []Reason {
	origin, err := k.game.Place(start...)
	if err != nil {
		return nil
	}
	return k.reasonsAt(k.Question.Where, origin, start)
}

// reasonsAt returns why a condition holds at a position or does not. The condition
// may use the unknowns, whose values are in start.
func (k *Key) reasonsAt(where *rules.Condition, origin rules.Position, start []int64) []Reason {
	p := &prover{Key: k, start: start, origin: origin}
	var reasons, brief []Reason
	claims := p.deciding(where, nil)
	for _, claim := range claims {
		p.reason = &Reason{Claim: claim, Holds: p.holds(claim, p.origin, 0)}
		isFailedWin := claim.Kind == rules.Wins && !claim.Blunder && !p.reason.Holds
		p.reason.Brief = len(claims) > 1 && isFailedWin
		p.show(claim.WithoutBlunders(), nil, !p.reason.Brief)
		if p.reason.Brief {
			brief = append(brief, *p.reason)
		} else {
			reasons = append(reasons, *p.reason)
		}
	}
	if p.err != nil {
		return nil
	}
	return append(reasons, brief...)
}

func (p *prover) after(line []rules.Step) rules.Position {
	if len(line) == 0 {
		return p.origin
	}
	return line[len(line)-1].To
}

func (p *prover) holds(c *rules.Condition, at rules.Position, ply int) (holds bool) {
	if p.err == nil {
		holds, p.err = p.solver.Holds(c, at, ply, p.start...)
	}
	return holds
}

// steps returns the moves at the end of a line that lead to different positions.
func (p *prover) steps(line []rules.Step) []rules.Step {
	steps, err := p.solver.Steps(p.after(line))
	p.err = cmp.Or(p.err, err)
	seen := map[rules.Position]bool{}
	return slices.DeleteFunc(steps, func(step rules.Step) bool {
		known := seen[step.To]
		seen[step.To] = true
		return known
	})
}

// deciding returns the simplest claims that settle c at the end of a line.
func (p *prover) deciding(c *rules.Condition, line []rules.Step) []*rules.Condition {
	if c.Kind != rules.Not && c.Kind != rules.And && c.Kind != rules.Or {
		return []*rules.Condition{c}
	}
	var claims []*rules.Condition
	for _, part := range c.Parts {
		if c.Kind != rules.Not && p.holds(part, p.after(line), len(line)) == (c.Kind == rules.Or) {
			return p.deciding(part, line)
		}
		claims = append(claims, p.deciding(part, line)...)
	}
	return claims
}

func (p *prover) add(line Line) {
	if len(p.reason.Lines) == maxLines {
		p.reason.More = true
		return
	}
	p.reason.Lines = append(p.reason.Lines, line)
}

// show adds the lines that settle c at the end of a line.
func (p *prover) show(c *rules.Condition, line []rules.Step, branch bool) {
	claims := p.deciding(c, line)
	for _, claim := range claims {
		if p.err != nil || p.reason.More {
			return
		}
		switch holds := p.holds(claim, p.after(line), len(line)); claim.Kind {
		case rules.Wins, rules.Draw:
			p.play(Line{Steps: line, Claim: claim, Holds: holds}, len(line)+longestLine, branch)
		case rules.SomeMove, rules.EveryMove:
			p.showMoves(claim, holds, line, branch)
		default:
			// That the game goes on is plain from the lines that go on.
			if claim.Kind == rules.Holds || holds || len(claims) == 1 {
				p.add(Line{Steps: line, Claim: claim, Holds: holds, Stop: Settled})
			}
		}
	}
}

// showMoves is show for SomeMove and EveryMove.
func (p *prover) showMoves(c *rules.Condition, holds bool, line []rules.Step, branch bool) {
	steps := p.steps(line)
	if len(steps) == 0 {
		p.add(Line{Steps: line, Claim: &rules.Condition{Kind: rules.Over}, Holds: true, Stop: Settled})
		return
	}
	oneDecides := holds == (c.Kind == rules.SomeMove)
	for _, step := range steps {
		if p.reason.More || p.holds(c.Parts[0], step.To, len(line)+1) != holds {
			continue
		}
		p.show(c.Parts[0], then(line, step), branch && oneDecides)
		if oneDecides || !branch {
			return
		}
	}
}

func then(line []rules.Step, step rules.Step) []rules.Step { return append(slices.Clip(line), step) }

// play plays a line on until it settles its claim, a Wins or a Draw.
func (p *prover) play(line Line, longest int, branch bool) {
	for p.err == nil && !p.reason.More {
		steps := p.steps(line.Steps)
		switch {
		case len(steps) == 0:
			line.Stop = Finished
		case !line.Holds && p.outOfMoves(line):
			line.Stop = OutOfMoves
		case isUnlimited(line.Claim) && p.circled(line.Steps):
			line.Stop = Circled
		case len(line.Steps) >= longest:
			line.Stop = Cut
			line.Value = p.value(line, p.after(line.Steps))
		case branch && !isRight(line):
			for _, step := range steps {
				next := line
				next.Steps = then(line.Steps, step)
				p.play(next, longest, false)
			}
			return
		default:
			line.Steps = then(line.Steps, p.best(line, steps))
			continue
		}
		p.add(line)
		return
	}
}

func isUnlimited(c *rules.Condition) bool { return c.Kind == rules.Draw || c.By == rules.NoLimit }

// isRight reports whether the player to move at the end of a line is the one who
// is right about its claim. About a draw, both play their best.
func isRight(line Line) bool {
	return line.Claim.Kind == rules.Draw || (mover(len(line.Steps)) == line.Claim.Side) == line.Holds
}

// outOfMoves reports whether the claimed winner can no longer win in time.
func (p *prover) outOfMoves(line Line) bool {
	if isUnlimited(line.Claim) {
		return false
	}
	outcome, left, _ := solve.Demand(line.Claim, len(line.Steps))
	mayStillForfeit := outcome == solve.Loss && p.game.Lose != nil && p.game.Setup.Counting == rules.Own
	return left < 0 || left == 0 && !mayStillForfeit
}

// circled reports whether the last position has come before, with the same player to move.
func (p *prover) circled(line []rules.Step) bool {
	for length := len(line) - 2; length >= 0; length -= 2 {
		if p.after(line[:length]) == p.after(line) {
			return true
		}
	}
	return false
}

// value returns the value of a position, as far ahead as the line's claim looks.
func (p *prover) value(line Line, at rules.Position) (v solve.Value) {
	if isUnlimited(line.Claim) {
		var err error
		v, err = p.solver.Value(at)
		p.err = cmp.Or(p.err, err)
		return v
	}
	_, left, _ := solve.Demand(line.Claim, len(line.Steps))
	v, _ = p.solver.Within(at, min(max(left, 1), deepestLook)) // unknown serves as well
	return v
}

// best returns the best of the moves that keep the line's claim as it is. Of equal
// moves, the claimed winner takes the boldest, which comes nearest to the end, and
// the opponent the most cautious.
func (p *prover) best(line Line, steps []rules.Step) rules.Step {
	from, ply := p.after(line.Steps), len(line.Steps)
	outcome, left, _ := solve.Demand(line.Claim, ply)
	isLastMove := outcome == solve.Win && left == 1
	lastTry := isLastMove && !line.Holds && p.game.Lose == nil // what follows does not matter
	var options []solve.Option
	for _, step := range steps {
		if line.Claim.Kind == rules.Wins && p.holds(line.Claim, step.To, ply+1) != line.Holds {
			continue
		} else if len(steps) > maxCompared && !isUnlimited(line.Claim) {
			return step
		}
		option := solve.Option{Step: step}
		if !lastTry {
			option.Value = p.value(line, step.To).Before()
		}
		options = append(options, option)
	}
	if options == nil {
		return rules.Step{}
	}
	preference := func(option solve.Option) (reach float64) {
		for i, after := range p.game.Values(option.To) {
			reach += math.Abs(float64(after) - float64(from[i]))
		}
		if mover(ply) != line.Claim.Side {
			return -reach
		}
		return reach
	}
	slices.SortStableFunc(options, func(a, b solve.Option) int { return cmp.Compare(preference(b), preference(a)) })
	return solve.Best(options).Step
}
