package proof_test

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// This file judges the claims of the paper method by the definitions.

var (
	wonInOne  = solve.Value{Outcome: solve.Win, Moves: 1}
	lostInOne = solve.Value{Outcome: solve.Loss, Moves: 1}
	lostInTwo = solve.Value{Outcome: solve.Loss, Moves: 2}
)

// eachReached visits the position that a path leads to, for each start that allows it.
func (r *referee) eachReached(path []int, near solve.Set, visit func(start, rules.Position)) {
	for _, s := range r.starts(near) {
		if !s.considered {
			continue
		}
		if to, legal := r.follow(s.at, path); legal {
			visit(s, to)
		}
	}
}

func (r *referee) satisfies(s start, f proof.Formula) bool {
	value, err := r.value(f.If, s.unknowns)
	r.must(err)
	if (value != 0) != s.in(f.Set) {
		r.Fatalf("%v is not the solution of %v: see %v", f.Set.Runs, f.If, s.open)
	}
	return value != 0
}

// progress says how near the end a position is, in a game that has a gauge.
func (r *referee) progress(gauge *proof.Gauge, p rules.Position) int64 {
	value, err := gauge.Of.Compile(r.game.Names)(p[:])
	r.must(err)
	if gauge.Op == expr.Less || gauge.Op == expr.LessEq {
		return -value
	}
	return value
}

func (r *referee) verifyTests(b proof.Branch) {
	if b.Win != nil {
		r.verifyWinTest(b.Win)
	}
	if b.Loss != nil {
		r.verifyLossTest(b.Loss)
	}
}

// verifyWinTest checks that each finish wins where its formula says, and that
// together they leave out no win.
func (r *referee) verifyWinTest(test *proof.WinTest) {
	r.verifyFact(test.Fact)
	r.eachReached(test.Path, test.Set, func(s start, at rules.Position) {
		claimed := false
		for _, f := range test.Finishes {
			holds := r.satisfies(s, f.Formula)
			wins := r.ending(at) == rules.Forfeited
			if f.Transition != proof.Forfeit {
				if r.ending(at) != rules.Open {
					continue
				}
				to, legal := r.follow(at, []int{f.Transition})
				wins = legal && r.ending(to) == rules.Lost
			}
			if holds != wins {
				r.Fatalf("at %v the finish %v is %v, but the move does otherwise", s.open, f.If, holds)
			}
			claimed = claimed || holds
		}
		if s.in(test.Where) && claimed != r.wins(demand{at, true, 1}) {
			r.Fatalf("at %v the finishes of the path %v miss a win", s.open, test.Path)
		}
	})
	r.verifyStrongest(test)
}

// verifyStrongest checks that a lone finish, which the words call the strongest move,
// goes as far as any at some start where it wins.
func (r *referee) verifyStrongest(test *proof.WinTest) {
	gauge := proof.GaugeOf(r.game)
	if gauge == nil || len(test.Finishes) != 1 {
		return
	}
	f := test.Finishes[0]
	wins, strongest := false, false
	r.eachReached(test.Path, f.Set, func(s start, at rules.Position) {
		to, legal := r.follow(at, []int{f.Transition})
		if !legal || !s.in(f.Set) {
			return
		}
		wins = true
		strongest = strongest || every(r.steps(at), func(other rules.Step) bool {
			return r.progress(gauge, other.To) <= r.progress(gauge, to)
		})
	})
	if wins && !strongest {
		r.Fatalf("after the path %v, %v is never the strongest move", test.Path, f.If)
	}
}

// verifyLossTest checks that a reader who follows the rows finds just the critical positions.
func (r *referee) verifyLossTest(test *proof.LossTest) {
	r.verifyFact(test.Fact)
	r.verifyWinTest(&test.AtOnce)
	for _, reply := range test.Replies {
		r.verifyWinTest(reply.Win)
	}
	finishes := func(s start, test *proof.WinTest) bool {
		return slices.ContainsFunc(test.Finishes, func(f proof.Finish) bool { return s.in(f.Set) })
	}
	var reached []rules.Position
	r.eachReached(test.Path, test.Set, func(s start, at rules.Position) {
		if r.ending(at) != rules.Open {
			return
		}
		critical := r.has(at, lostInOne)
		byRows := !finishes(s, &test.AtOnce) && every(test.Replies, func(reply proof.Branch) bool {
			return !s.in(reply.Legal.Set) || finishes(s, reply.Win)
		})
		byLine := s.in(test.Special)
		for _, c := range test.Cases {
			byLine = byLine || r.satisfies(s, c.Formula) && at[c.Larger] >= at[1-c.Larger]
		}
		if byRows != critical || test.Cases != nil && byLine != critical {
			r.Fatalf("%v: critical %v, by the rows %v, by the line %v", at, critical, byRows, byLine)
		}
		if critical {
			reached = append(reached, at)
		}
	})
	if test.Reaches != nil && !slices.Equal(test.Reaches, reached) {
		r.Fatalf("the path %v reaches %v, not %v", test.Path, reached, test.Reaches)
	}
}

// verifySieve checks that no probe loses a start that fits, and that each trial is right.
func (r *referee) verifySieve(step *proof.Step) {
	sieve := step.Sieve
	for _, probe := range sieve.Probes {
		r.verifyTests(probe.Branch)
		for _, reply := range probe.Replies {
			r.verifyTests(reply)
		}
	}
	left := sieve.Probes[len(sieve.Probes)-1].Left
	r.eachReached(nil, left, func(s start, at rules.Position) {
		i := slices.IndexFunc(sieve.Trials, func(trial proof.Trial) bool { return trial.Start == at && trial.Value == s.open[0] })
		found := s.in(left) && (sieve.Trials == nil || i >= 0 && sieve.Trials[i].Fits)
		if found != r.has(at, lostInTwo) || sieve.Trials != nil && s.in(left) != (i >= 0) {
			r.Fatalf("the sieve is wrong about %v", s.open)
		}
	})
	for _, trial := range sieve.Trials {
		if trial.Fits && len(trial.Lines) != r.targets(trial.Start) {
			r.Fatalf("the trial of %d leaves out a move", trial.Value)
		}
		for _, line := range trial.Lines {
			if !trial.Fits && len(line.Replies) != r.targets(line.Step.To) {
				r.Fatalf("the trial of %d leaves out a reply", trial.Value)
			}
			for _, reply := range line.Replies {
				r.verifyReply(line.Step.To, reply, trial.Fits)
			}
		}
	}
}

// targets counts the different positions that the moves from p lead to.
func (r *referee) targets(p rules.Position) int {
	different := map[rules.Position]bool{}
	for _, step := range r.steps(p) {
		different[step.To] = true
	}
	return len(different)
}

func (r *referee) verifyReply(from rules.Position, reply proof.Reply, wins bool) {
	at := reply.Step.To
	answered := slices.Contains(r.steps(at), reply.Answer)
	var right bool
	switch reply.Result {
	case proof.WinsAtOnce:
		right = r.wins(demand{at, false, 0})
	case proof.Traps:
		right = r.has(at, lostInOne)
	case proof.LetsEscape:
		right = answered && !r.wins(demand{reply.Answer.To, true, 1})
	case proof.Stalemates:
		right = r.ending(at) == rules.Stalemate
	case proof.LetsWin:
		right = answered && r.wins(demand{reply.Answer.To, false, 0})
	case proof.LosesAtOnce:
		right = r.ending(at) == rules.Forfeited
	}
	if !right || !slices.Contains(r.steps(from), reply.Step) || wins != (reply.Result <= proof.Traps) {
		r.Fatalf("the reply %+v to %v is misjudged", reply, from)
	}
}

// verifyShortcut tries both rules of thumb on a square of positions that holds all
// the critical ones, with the heaps in either order.
func (r *referee) verifyShortcut(s *proof.Shortcut) {
	const maxSide = 130
	side := s.Won[1] + 10
	for _, p := range s.Critical {
		side = max(side, p[1]+10)
	}
	ends := func(formula *expr.Expr) expr.Func {
		return expr.Apply(s.Gauge.Op, formula, s.Gauge.Bound).Compile([]string{proof.Smaller, proof.Larger})
	}
	reachWins, nextWins := ends(s.Reach), expr.Func(nil)
	if s.Weakest != nil {
		nextWins = ends(s.Next)
	}
	for a := s.Least; a <= min(side, maxSide); a++ {
		for b := s.Least; b <= min(side, maxSide); b++ {
			at := rules.Position{a, b}
			if r.ending(at) != rules.Open {
				continue
			}
			sorted := proof.Sorted(at)
			won, _ := reachWins(sorted[:2])
			if (won != 0) != r.has(at, wonInOne) {
				r.Fatalf("the strongest move misjudges %v", at)
			}
			if nextWins == nil {
				continue
			}
			lets, _ := nextWins(sorted[:2])
			byRule := won == 0 && lets != 0
			if s.Line != nil {
				reach, _ := s.Reach.Compile([]string{proof.Smaller, proof.Larger})(sorted[:2])
				byRule = s.Line.Lo <= reach && reach <= s.Line.Hi
			}
			if critical := byRule != slices.Contains(s.Exceptions, sorted); critical != r.has(at, lostInOne) {
				r.Fatalf("the weakest move misjudges %v", at)
			}
		}
	}
}

func (r *referee) verifyLedger(rows []proof.LedgerRow) {
	for _, row := range rows {
		for value := range row.Lost.All() {
			at := row.State
			at[0] = value[0]
			if r.outcome(at) != solve.Loss {
				r.Fatalf("%v is not lost", at)
			}
		}
	}
}
