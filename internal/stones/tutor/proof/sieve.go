package proof

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Sieve finds the starts that the second player wins in exactly two moves.
//
// The second player must win after every first move, so in particular after any one
// of them. A Probe takes one first move and finds the starts where it is beaten;
// no other start can fit. If these candidates are few, a Trial plays each of them
// against all the first moves. If they are many, further probes thin them out.
type Sieve struct {
	Sooner Finding // the starts that are lost in one move, which are no candidates
	Probes []Probe
	Trials []Trial // none if the probes have taken all the first moves
}

// A Probe is one first move, and how the second player beats it: at once, as the
// Win of the branch says, or by one of the Replies to a critical position.
type Probe struct {
	Branch
	Replies []Branch  // each with a Loss; none if all the candidates are won at once
	Left    solve.Set // the candidates after this probe
}

// A Trial plays one candidate.
type Trial struct {
	Value int64 // of the unknown
	Start rules.Position
	Fits  bool
	Lines []Attempt // all the first moves if the start fits, and else one that escapes
}

// An Attempt is a first move in a trial, and the second player's replies: one that
// wins, or all of them if none does, or none if the first move has lost at once.
type Attempt struct {
	Step    rules.Step
	Replies []Reply
}

// A Reply is a move of the second player in a trial, and what comes of it.
type Reply struct {
	Step   rules.Step
	Result Result
	Answer rules.Step // of the first player, for LetsWin and LetsEscape
}

// A Result is what comes of a reply.
type Result int

// The results, from the best for the second player.
const (
	WinsAtOnce  Result = iota
	Traps              // it leads to a critical position
	LetsEscape         // the first player has an answer after which the second cannot win at once
	Stalemates         // it leaves no move, and nobody wins
	LetsWin            // the first player wins at once
	LosesAtOnce        // it ends the game with a loss
)

// maxTrials is the most candidates that are tried one by one.
const maxTrials = 7

// sieve derives a loss in two moves, or returns nil if some part has no short test.
func (a *argument) sieve(step *Step) *Sieve {
	var sieve *Sieve
	if !a.try(func() { sieve = a.probeAll(step) }) || sieve == nil {
		return nil
	}
	if !step.Quicker.Set.IsEmpty() {
		sieve.Sooner = a.find(within(lossIn(1)), 0)
	}
	return sieve
}

// probeAll probes the first moves in turn until few candidates are left, and then tries
// those. It returns nil if there was no candidate to begin with, or a probe has no short
// test.
func (a *argument) probeAll(step *Step) *Sieve {
	left := a.board.Starts.Minus(step.Won.Set).Minus(step.Quicker.Set)
	if left.IsEmpty() {
		return nil
	}
	sieve := &Sieve{}
	for _, move := range a.weakestFirst(step, left) {
		if len(sieve.Probes) > 0 && left.Size() <= maxTrials {
			return a.addTrials(sieve, left)
		}
		probe := a.probe(move, left)
		if probe == nil {
			return nil
		}
		sieve.Probes = append(sieve.Probes, *probe)
		left = probe.Left
	}
	if !left.Equal(step.New.Set) {
		return nil // a player gets stuck somewhere, which the tests do not see
	}
	return sieve
}

// weakestFirst returns the first moves in the order of probing: those that are always
// legal, and of them those that least often let the opponent win at once.
func (a *argument) weakestFirst(step *Step, among solve.Set) []Branch {
	var moves []Branch
	for t := range a.game.Transitions {
		move := a.branch([]int{t}, 1, step.Goal)
		if !move.Legal.Set.Common(among).IsEmpty() {
			moves = append(moves, move)
		}
	}
	illegal := func(b Branch) int64 { return among.Minus(b.Legal.Set).Size() }
	beaten := func(b Branch) int64 { return a.fact(b.Lands.Path, 1, moverWins(1)).Set.Common(among).Size() }
	reach := func(b Branch) int64 {
		if a.gauge == nil {
			return 0
		}
		return a.atTheBorder(b.Lands.Path, solve.Set{}, among.Common(b.Legal.Set), a.gauge.reach)
	}
	slices.SortStableFunc(moves, func(b, c Branch) int {
		return cmp.Or(
			cmp.Compare(illegal(b), illegal(c)),
			cmp.Compare(beaten(b), beaten(c)),
			cmp.Compare(reach(b), reach(c)))
	})
	return moves
}

// probe keeps the candidates for which a first move is beaten or is illegal.
func (a *argument) probe(move Branch, candidates solve.Set) *Probe {
	if !a.addWinTest(&move) {
		return nil
	}
	if !move.Win.Solutions().Common(move.Legal.Set).Common(candidates).Minus(move.Win.Set).IsEmpty() {
		return nil // an inequality holds where the move has left no reply and nobody has won
	}
	probe := &Probe{Branch: move}
	kept := move.Win.Set.Union(candidates.Minus(move.Legal.Set))
	needsReplies := !candidates.Minus(kept).IsEmpty()
	for t := 0; needsReplies && t < len(a.game.Transitions); t++ {
		reply := a.branch(then(move.Lands.Path, t), 2, moverLoses(2))
		if reply.Legal.Set.IsEmpty() {
			continue
		}
		if !a.addLossTest(&reply) {
			return nil
		}
		probe.Replies = append(probe.Replies, reply)
		kept = kept.Union(reply.Loss.Set)
	}
	probe.Left = candidates.Common(kept)
	return probe
}

// addTrials plays each candidate. It returns nil if the solver cannot.
func (a *argument) addTrials(sieve *Sieve, candidates solve.Set) *Sieve {
	pl := player{solver: a.whole}
	for open := range candidates.All() {
		start, err := a.place(nil, open...)
		pl.keep(err)
		trial := Trial{Value: open[0], Start: start, Fits: true}
		for _, move := range pl.steps(start) {
			attempt, beaten := pl.attempt(move)
			if !beaten {
				trial.Fits, trial.Lines = false, []Attempt{attempt}
				break
			}
			trial.Lines = append(trial.Lines, attempt)
		}
		sieve.Trials = append(sieve.Trials, trial)
	}
	if pl.err != nil {
		return nil
	}
	return sieve
}

// attempt finds the second player's best reply to a first move, and reports whether
// it wins within two moves.
func (pl *player) attempt(move rules.Step) (attempt Attempt, beaten bool) {
	attempt.Step = move
	for _, step := range pl.steps(move.To) {
		attempt.Replies = append(attempt.Replies, pl.reply(step))
	}
	if len(attempt.Replies) == 0 {
		return attempt, pl.ending(move.To) == rules.Forfeited
	}
	best := slices.MinFunc(attempt.Replies, func(r, s Reply) int { return cmp.Compare(r.Result, s.Result) })
	if best.Result > Traps {
		return attempt, false
	}
	if best.Result == WinsAtOnce {
		best.Step = pl.best(move.To, winIn(1))
	}
	attempt.Replies = []Reply{best}
	return attempt, true
}

// reply judges one move of the second player, looking just far enough for a win in two.
func (pl *player) reply(step rules.Step) Reply {
	switch pl.ending(step.To) {
	case rules.Lost, rules.Stuck:
		return Reply{Step: step, Result: WinsAtOnce}
	case rules.Stalemate:
		return Reply{Step: step, Result: Stalemates}
	case rules.Forfeited:
		return Reply{Step: step, Result: LosesAtOnce}
	}
	switch pl.value(step.To, 1) {
	case winIn(1):
		return Reply{Step: step, Result: LetsWin, Answer: pl.best(step.To, winIn(1))}
	case lossIn(1):
		return Reply{Step: step, Result: Traps}
	}
	reply := Reply{Step: step, Result: LetsEscape}
	for _, answer := range pl.steps(step.To) {
		if pl.value(answer.To, 1) != winIn(1) {
			reply.Answer = answer
			break
		}
	}
	return reply
}
