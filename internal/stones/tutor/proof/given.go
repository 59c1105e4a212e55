package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// proveGiven argues for who wins from given starts: by the ladder if the position
// is one number, by the shortcut if the game has one, and in any case by playing the
// winner's strategy out.
func (p *Prover) proveGiven(proof *Proof, solver *solve.Solver) {
	verdicts := proof.Answer.Starts
	if len(proof.Game.Setup.Start) == 1 {
		p.climbTo(proof, verdicts)
	} else if slices.ContainsFunc(verdicts, isShort) {
		a := &argument{survey: p.survey(solver), shared: &p.shortcut}
		a.citeShortcut(&Step{}, Weakest)
		p.number(proof, a.fresh)
		proof.Shortcut = a.shortcut()
	}
	for _, verdict := range verdicts {
		check := Check{Play: Play{Step: rules.Step{To: verdict.Start}, Value: verdict.Value}}
		winner, decided := verdict.Value.Winner(rules.First)
		if decided {
			by := int64(rules.NoLimit)
			if isShort(verdict) || verdict.Partial {
				by = verdict.Value.Moves
			}
			pl := player{solver: solver, unknowns: solve.Unknowns(proof.Game, nil)}
			if played := pl.check(verdict.Start, rules.WinsBy(winner, by)); pl.err == nil {
				check = played
			}
		}
		proof.Checks = append(proof.Checks, check)
	}
}

// isShort reports whether a start is won in few enough moves to be told in full.
func isShort(verdict solve.Verdict) bool {
	return verdict.Value.Outcome != solve.Draw && verdict.Value.Moves <= maxToldMoves
}

// climbTo makes the ladder of a game of one number, as far as the given starts need.
// For that the number is taken as an unknown.
func (p *Prover) climbTo(proof *Proof, verdicts []solve.Verdict) {
	const name = "S"
	setup := proof.Game.Setup
	if len(setup.Unknowns) > 0 || slices.Contains(proof.Game.Names, name) {
		return
	}
	unknown := rules.Unknown{Name: name, Lo: verdicts[0].Start[0], Hi: verdicts[0].Start[0]}
	var goals []*rules.Condition
	var moves int64
	for _, verdict := range verdicts {
		unknown.Lo = min(unknown.Lo, verdict.Start[0]-1)
		unknown.Hi = max(unknown.Hi, verdict.Start[0])
		moves = max(moves, verdict.Value.Moves)
		goals = append(goals, within(verdict.Value))
	}
	goal := within(winIn(rules.NoLimit))
	if moves <= maxMoves && !slices.ContainsFunc(goals, deep) {
		latest := slices.MaxFunc(verdicts, func(v, w solve.Verdict) int { return plies(v.Value) - plies(w.Value) })
		goal = within(latest.Value)
	}
	setup.Unknowns = []rules.Unknown{unknown}
	setup.Start = slices.Clone(setup.Start)
	setup.Start[0].Value = expr.Var(name)
	solver := solve.New(p.boardMeter(), withSetup(proof.Game, setup))
	if a := p.argument(solver, nil, way{closed: true}); a != nil {
		p.conclude(proof, a, goal)
	}
}

// plies returns how many moves of both players a game of value v lasts.
func plies(v solve.Value) int {
	if v.Outcome == solve.Win {
		return int(2*v.Moves - 1)
	}
	return int(2 * v.Moves)
}
