package proof

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// How much the checks show.
const (
	mostChecks   = 6
	mostReplies  = 10  // from one position
	mostPlays    = 72  // positions in the checks of one question; the first check may pass it
	mostSearched = 1e6 // starts, for one that gives a value of the answer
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

func (pl *player) holds(c *rules.Condition, p rules.Position, ply int) bool {
	if pl.err != nil {
		return false
	}
	ok, err := pl.solver.Holds(c, p, ply, pl.unknowns...)
	pl.keep(err)
	return ok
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
	ending, err := pl.solver.Ending(p)
	pl.keep(err)
	play := Play{Step: step, Ply: ply, Ending: ending, Goal: pl.leading(goal, p, ply)}
	var next []rules.Step
	switch goal = play.Goal; {
	case ending != rules.Open || pl.err != nil:
	case goal.Kind == rules.Wins:
		_, n, _ := solve.Demand(goal, ply)
		pl.unlimited = pl.unlimited || n == rules.NoLimit
		if play.Value = pl.value(p, n); play.Value.Outcome == solve.Win {
			next = []rules.Step{pl.best(p, play.Value)}
		} else if lists == 0 || lists == 1 && play.Value.Moves <= 1 {
			next, play.Every = pl.steps(p), true
		}
	case goal.Kind == rules.SomeMove:
		goal, next = goal.Parts[0], pl.steps(p)
		i := slices.IndexFunc(next, func(step rules.Step) bool { return pl.holds(goal, step.To, ply+1) })
		next = next[max(i, 0) : i+1]
	case goal.Kind == rules.EveryMove && lists == 0:
		goal, next, play.Every = goal.Parts[0], pl.steps(p), true
	}
	if play.Every {
		lists++
	}
	if len(next) > mostReplies {
		play.Omitted = len(next) - mostReplies/2
		next = append(next[:mostReplies/2-1], next[len(next)-1])
	}
	for _, step := range next {
		play.Next = append(play.Next, pl.play(step, ply+1, goal, lists))
	}
	if play.Every && lists > 1 && !play.EndsAtOnce() {
		play.Every, play.Next, play.Omitted = false, nil, 0
	}
	return play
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
	best := c
	for _, part := range c.Parts {
		if c.Kind == rules.And || pl.holds(part, p, ply) {
			part = pl.leading(part, p, ply)
			// A sure win with a choice of lines is checked against every move, not one.
			if sure := best.Kind == rules.Wins && int(best.Side) != ply%2; rank(part) > rank(best) && !sure ||
				part.Kind == rules.Wins && int(part.Side) != ply%2 {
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
	room := mostPlays
	for _, open := range starts {
		pl := player{solver: solver, unknowns: solve.Unknowns(proof.Game, open)}
		start, err := proof.Game.Place(pl.unknowns...)
		pl.keep(err)
		play := pl.play(rules.Step{To: start}, 0, goal, 0)
		check := Check{Open: open, Play: play}
		if i := slices.IndexFunc(goal.Parts, func(c *rules.Condition) bool { return c.Kind == rules.Wins && c.Side == rules.First }); i >= 0 &&
			goal.Kind == rules.And && play.Goal.Kind == rules.SomeMove {
			missed := pl.play(rules.Step{To: start}, 0, goal.Parts[i], 1)
			check.Missed = &missed
		}
		if room -= play.size(); pl.err != nil || len(play.Next) == 0 || len(proof.Checks) == mostChecks || room < 0 && len(proof.Checks) > 1 {
			proof.Unchecked = true
			return
		}
		proof.Checks = append(proof.Checks, check)
	}
}

// witnesses returns starts that the answer rests on, and whether there are more.
func witnesses(g *rules.Game, q *rules.Question, answer solve.Answer) (starts [][]int64, more bool) {
	if answer.Fits.IsEmpty() {
		return nil, false // whatever goes on the form
	}
	if q.Pick == rules.Count || q.Pick == rules.Sum || q.Pick == rules.Product || q.Pick == rules.All || len(q.Targets) > 1 {
		most := mostChecks
		if q.Pick != rules.All && answer.Fits.Size() > 2 || answer.Fits.Size() > mostChecks {
			most = 1
		}
		for open := range answer.Fits.All() {
			if len(starts) == most {
				return starts, true
			}
			starts = append(starts, open)
		}
		return starts, false
	}
	values := slices.Compact(slices.Sorted(slices.Values(answer.Form)))
	values, more = values[:min(len(values), mostChecks)], len(values) > mostChecks
	if solve.AsksForStart(g, q) {
		for _, value := range values {
			starts = append(starts, []int64{value})
		}
		return starts, more
	}
	target, searched := q.Targets[0].Compile(g.Setup.UnknownNames()), 0
	for open := range answer.Fits.All() {
		if searched++; len(values) == 0 || searched > mostSearched {
			break
		}
		if value, err := target(solve.Unknowns(g, open)); err == nil && slices.Contains(values, value) {
			starts, values = append(starts, open), slices.DeleteFunc(values, func(v int64) bool { return v == value })
		}
	}
	return starts, more || len(values) > 0
}
