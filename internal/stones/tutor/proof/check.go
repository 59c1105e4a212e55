package proof

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// How much the checks show.
const (
	maxChecks   = 6
	maxReplies  = 10  // from one position
	maxPlays    = 72  // positions in the checks of one question; the first check may pass it
	maxSearched = 1e6 // starts, for one that gives a value of the answer
)

// A win in up to maxToldMoves is followed to its end, in up to maxSequels further lists.
const (
	maxToldMoves = 4
	maxSequels   = 8
)

// A player follows strategies from one start. After its first error it stops.
type player struct {
	solver    *solve.Solver
	unknowns  []int64
	unlimited bool // values come from the whole game, not from looking ahead
	err       error
}

func (pl *player) keep(err error) { pl.err = cmp.Or(pl.err, err) }

// steps returns one move for each position that p leads to.
func (pl *player) steps(p rules.Position) []rules.Step {
	if pl.err != nil {
		return nil
	}
	steps, err := pl.solver.Steps(p)
	pl.keep(err)
	seen := map[rules.Position]bool{}
	return slices.DeleteFunc(steps, func(step rules.Step) bool {
		repeated := seen[step.To]
		seen[step.To] = true
		return repeated
	})
}

// holds reports whether a condition is true of a position that was reached after so many
// plies.
func (pl *player) holds(c *rules.Condition, p rules.Position, ply int) bool {
	if pl.err != nil {
		return false
	}
	ok, err := pl.solver.Holds(c, p, ply, pl.unknowns...)
	pl.keep(err)
	return ok
}

func (pl *player) ending(p rules.Position) rules.Ending {
	ending, err := pl.solver.Ending(p)
	pl.keep(err)
	return ending
}

// value returns the value of p if the winner needs at most n moves.
func (pl *player) value(p rules.Position, n int64) (v solve.Value) {
	switch {
	case pl.err != nil:
	case pl.unlimited:
		v, pl.err = pl.solver.Value(p)
	default:
		v, pl.err = pl.solver.Within(p, n)
	}
	return v
}

// best returns the move that keeps the value v of a won position.
func (pl *player) best(p rules.Position, v solve.Value) rules.Step {
	if pl.err != nil {
		return rules.Step{}
	}
	step, err := pl.solver.WinningStep(p, v, func(to rules.Position) (solve.Value, error) {
		after := pl.value(to, v.Moves-1)
		return after, pl.err
	})
	pl.keep(err)
	return step
}

// play shows that a goal holds after a step. It lists all the moves of a position
// once, and below that only where the game is about to end.
func (pl *player) play(step rules.Step, ply int, goal *rules.Condition, lists int) Play {
	p := step.To
	play := Play{Step: step, Ply: ply, Ending: pl.ending(p), Goal: pl.leading(goal, p, ply)}
	goal = play.Goal
	var next []rules.Step
	switch {
	case play.Ending != rules.Open || pl.err != nil:
	case goal.Kind == rules.Wins:
		_, n, _ := solve.Demand(goal, ply)
		pl.unlimited = pl.unlimited || n == rules.NoLimit
		play.Value = pl.value(p, n)
		if play.Value.Outcome == solve.Win {
			next = []rules.Step{pl.best(p, play.Value)}
		} else if lists == 0 || lists == 1 && play.Value.Moves <= 1 {
			next, play.Every = pl.steps(p), true
		}
	case goal.Kind == rules.SomeMove:
		goal, next = goal.Parts[0], pl.steps(p)
		i := slices.IndexFunc(next, func(step rules.Step) bool { return pl.holds(goal, step.To, ply+1) })
		next = next[max(i, 0) : i+1]
	case goal.Kind == rules.EveryMove && lists == 0:
		goal, next = goal.Parts[0], pl.steps(p)
		play.Every = true
	}
	if play.Every {
		lists++
	}
	if len(next) > maxReplies {
		play.Omitted = len(next) - maxReplies/2
		next = append(next[:maxReplies/2-1], next[len(next)-1])
	}
	for _, step := range next {
		play.Next = append(play.Next, pl.play(step, ply+1, goal, lists))
	}
	if play.Every && lists > 1 && !play.EndsAtOnce() {
		play.Every, play.Next, play.Omitted = false, nil, 0
	}
	return play
}

// sequels takes a short strategy to its end: it plays on from each position where
// an earlier play has stopped with the game still open.
func (pl *player) sequels(first Play) (sequels []Play) {
	shown := map[rules.Position]bool{}
	var pending []Play
	var visit func(Play)
	visit = func(play Play) {
		stopped := play.Next == nil && play.Value.Outcome == solve.Loss
		if stopped && play.Value.Moves < maxToldMoves {
			pending = append(pending, play)
		}
		shown[play.Step.To] = shown[play.Step.To] || play.Every
		for _, next := range play.Next {
			visit(next)
		}
	}
	visit(first)
	for i := 0; i < len(pending) && len(sequels) < maxSequels; i++ {
		if stop := pending[i]; !shown[stop.Step.To] {
			sequel := pl.play(stop.Step, stop.Ply, stop.Goal, 0)
			sequels = append(sequels, sequel)
			visit(sequel)
		}
	}
	return sequels
}

// EndsAtOnce reports whether each move of a play loses the game, or is answered
// by the winner's last move.
func (play Play) EndsAtOnce() bool {
	return !slices.ContainsFunc(play.Next, func(next Play) bool {
		last := !next.Every && len(next.Next) == 1 && next.Value == solve.Value{Outcome: solve.Win, Moves: 1}
		return next.Ending != rules.Forfeited && !last
	})
}

// leading returns the part of a goal that holds at p and is best shown by play.
func (pl *player) leading(c *rules.Condition, p rules.Position, ply int) *rules.Condition {
	if c.Kind != rules.And && c.Kind != rules.Or {
		return c
	}
	rank := func(c *rules.Condition) int {
		return slices.Index([]rules.Kind{rules.EveryMove, rules.Wins, rules.SomeMove}, c.Kind)
	}
	againstMover := func(c *rules.Condition) bool { return c.Kind == rules.Wins && int(c.Side) != ply%2 }
	best := c
	for _, part := range c.Parts {
		if c.Kind == rules.And || pl.holds(part, p, ply) {
			part = pl.leading(part, p, ply)
			// A sure win with a choice of lines is checked against every move, not one.
			if againstMover(part) || rank(part) > rank(best) && !againstMover(best) {
				best = part
			}
		}
	}
	return best
}

// size returns the number of positions in a play.
func (play Play) size() int {
	n := 1
	for _, next := range play.Next {
		n += next.size()
	}
	return n
}

// check plays out the starts, as many as there is room for.
func (proof *Proof) check(solver *solve.Solver, goal *rules.Condition, starts [][]int64) {
	room := maxPlays
	for _, open := range starts {
		pl := player{solver: solver, unknowns: solve.Unknowns(proof.Game, open)}
		start, err := proof.Game.Place(pl.unknowns...)
		pl.keep(err)
		check := pl.check(start, goal)
		check.Open = open
		room -= check.size()
		full := len(proof.Checks) == maxChecks || room < 0 && len(proof.Checks) > 1
		if pl.err != nil || len(check.Next) == 0 || full {
			proof.Unchecked = true
			return
		}
		proof.Checks = append(proof.Checks, check)
	}
}

// check plays out one start that meets a goal.
func (pl *player) check(start rules.Position, goal *rules.Condition) Check {
	check := Check{Play: pl.play(rules.Step{To: start}, 0, goal, 0)}
	if check.Value.Outcome != solve.Unknown && check.Value.Moves <= maxToldMoves {
		check.Sequels = pl.sequels(check.Play)
	}
	if steps := pl.steps(start); check.Value.Outcome == solve.Win && len(steps) <= maxBranches {
		check.Choices = steps
		check.Quickest = slices.DeleteFunc(slices.Clone(steps), func(step rules.Step) bool {
			return pl.value(step.To, check.Value.Moves-1).Before() != check.Value
		})
	}
	if goal.Kind != rules.And || check.Goal.Kind != rules.SomeMove {
		return check
	}
	firstWins := func(c *rules.Condition) bool { return c.Kind == rules.Wins && c.Side == rules.First }
	if i := slices.IndexFunc(goal.Parts, firstWins); i >= 0 {
		missed := pl.play(rules.Step{To: start}, 0, goal.Parts[i], 1)
		check.Missed = &missed
	}
	return check
}

// witnesses returns starts that the answer rests on, and whether there are more.
func witnesses(g *rules.Game, q *rules.Question, answer solve.Answer) (starts [][]int64, more bool) {
	if answer.Fits.IsEmpty() {
		return nil, false // whatever goes on the form
	}
	ofAll := slices.Contains([]rules.Pick{rules.All, rules.Count, rules.Sum, rules.Product}, q.Pick)
	computed := len(q.Then) > 0 || q.HasTotal()
	if ofAll || computed || len(q.Targets) > 1 {
		return firstStarts(q, answer.Fits)
	}
	values := slices.Compact(slices.Sorted(slices.Values(answer.Form)))
	more = len(values) > maxChecks
	values = values[:min(len(values), maxChecks)]
	if solve.AsksForStart(g, q) {
		for _, value := range values {
			starts = append(starts, []int64{value})
		}
		return starts, more
	}
	target := q.Targets[0].Compile(g.Setup.UnknownNames())
	searched := 0
	for open := range answer.Fits.All() {
		searched++
		if len(values) == 0 || searched > maxSearched {
			break
		}
		value, err := target(solve.Unknowns(g, open))
		if i := slices.Index(values, value); err == nil && i >= 0 {
			starts = append(starts, open)
			values = slices.Delete(values, i, i+1)
		}
	}
	return starts, more || len(values) > 0
}

// firstStarts returns all the starts that fit if they are few, and else the first.
func firstStarts(q *rules.Question, fits solve.Set) (starts [][]int64, more bool) {
	most := maxChecks
	if fits.Size() > maxChecks || q.Pick != rules.All && fits.Size() > 2 {
		most = 1
	}
	for open := range fits.All() {
		if len(starts) == most {
			return starts, true
		}
		starts = append(starts, open)
	}
	return starts, false
}
