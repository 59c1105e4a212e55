package proof_test

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// A start is one start of a game.
type start struct {
	open, unknowns []int64
	at             rules.Position
	considered     bool
}

func (s start) in(set solve.Set) bool {
	return slices.ContainsFunc(set.Runs, func(run solve.Run) bool {
		last := s.open[len(s.open)-1]
		return (len(s.open) == 1 || run.Head == s.open[0]) && run.Lo <= last && last <= run.Hi
	})
}

// starts returns all the values of the open unknowns. Of a long range it takes
// the beginning, and the values on both sides of each end of the sets' runs.
func (r *referee) starts(sets ...solve.Set) (all []start) {
	const most = 300
	opens := [][]int64{nil}
	for _, index := range solve.OpenUnknowns(r.game) {
		u := r.game.Setup.Unknowns[index]
		var values []int64
		for i := range min(u.Range().Size(), most) {
			values = append(values, u.Lo+i)
		}
		for _, set := range sets {
			for _, run := range set.Runs {
				if u.Range().Size() > most && run.Hi != expr.Infinity {
					values = append(values, run.Lo-1, run.Lo, run.Hi, run.Hi+1)
				}
			}
		}
		var longer [][]int64
		for _, open := range opens {
			for _, value := range slices.Compact(slices.Sorted(slices.Values(values))) {
				longer = append(longer, append(slices.Clip(open), value))
			}
		}
		opens = longer
	}
	for _, open := range opens {
		s := start{open: open, unknowns: solve.Unknowns(r.game, open)}
		var err error
		s.at, s.considered, err = r.game.Start(s.unknowns...)
		r.must(err)
		all = append(all, s)
	}
	return all
}

// verify judges every claim of a proof.
func verify(t failer, p *proof.Proof) {
	t.Helper()
	asked := newReferee(t, p.Game)
	for _, check := range p.Checks {
		asked.verifyCheck(p, check)
	}
	for _, step := range p.Steps {
		if step.Kind == proof.Strongest || step.Kind == proof.Weakest {
			asked.verifyShortcut(step.Shortcut)
		}
	}
	if p.Over && slices.ContainsFunc(asked.starts(), func(s start) bool { return s.considered }) {
		t.Fatalf("the task does have a start")
	}
	if p.Value.Outcome != solve.Unknown {
		at, err := p.Game.Place()
		if asked.must(err); asked.outcome(at) != p.Value.Outcome || p.Value.Outcome != solve.Draw && !asked.has(at, p.Value) {
			t.Fatalf("the value of the start is not %v", p.Value)
		}
	}
	if p.Board == nil {
		return
	}
	r := newReferee(t, p.Board.Game)
	r.verifyBoard(p.Board)
	r.verifyFact(p.Finding.Fact)
	for _, step := range p.Steps {
		if step.Kind != proof.Strongest && step.Kind != proof.Weakest {
			r.verifyStep(p.Board, step)
		}
	}
	if p.Question == nil || p.Question.AsksWhoWins() {
		return
	}
	// The finding, within the question's range, is the answer.
	for _, s := range asked.starts(p.Finding.Set, p.Answer.Fits) {
		fits := s.considered && asked.holds(p.Question.Where.WithoutBlunders(), s.at, 0, s.unknowns)
		if s.considered && (s.in(p.Board.Starts) || !p.Board.Window) && fits != s.in(p.Finding.Set) {
			t.Fatalf("at %v the question's condition is %v, unlike the finding", s.open, fits)
		}
	}
}

func (r *referee) verifyBoard(b *proof.Board) {
	for _, s := range r.starts(b.Starts) {
		if s.considered != s.in(b.Starts) {
			r.Fatalf("the board is wrong about the start %v", s.open)
		}
		if !s.considered || !b.Closed {
			continue
		}
		for _, step := range r.steps(s.at) {
			to := start{open: []int64{step.To[0]}}
			if same, _ := r.game.Place(solve.Unknowns(r.game, to.open)...); r.ending(step.To) == rules.Open && (same != step.To || !to.in(b.Starts)) {
				r.Fatalf("a move from %v leaves the closed board", s.open)
			}
		}
	}
}

func (r *referee) verifyFact(f proof.Fact) {
	if f.Goal == nil {
		return
	}
	for _, s := range r.starts(f.Set) {
		to, legal := s.at, s.considered
		if legal {
			to, legal = r.follow(s.at, f.Path)
		}
		holds := legal && r.holds(f.Goal, to, f.Ply, s.unknowns)
		if holds != s.in(f.Set) {
			r.Fatalf("at %v, after the path %v, the goal %+v is %v, unlike the fact's set %v", s.open, f.Path, f.Goal, holds, f.Set.Runs)
		}
		if f.Formula == nil || !s.considered {
			continue
		}
		value, err := r.value(f.Formula.If, s.unknowns)
		if r.must(err); (value != 0) != s.in(f.Formula.Set) {
			r.Fatalf("%v is not the solution of %v: see %v", f.Formula.Set.Runs, f.Formula.If, s.open)
		}
		// A formula may take in more only where the move ends the game or is illegal.
		if (holds || s.in(f.Formula.Where) || legal && r.ending(to) == rules.Open) && (value != 0) != holds {
			r.Fatalf("at %v the formula %v differs from its fact", s.open, f.Formula.If)
		}
	}
}

func (r *referee) verifyStep(board *proof.Board, step *proof.Step) {
	facts := []proof.Fact{step.Fact, step.New, step.Quicker, step.Target.Fact, step.Won.Fact}
	for _, b := range step.Branches {
		facts = append(facts, b.Legal, b.Lands, b.Ends)
		r.verifyTests(b)
	}
	for _, part := range step.Parts {
		facts = append(facts, part.Fact)
	}
	for _, level := range step.Levels {
		facts = append(facts, level.Fact)
	}
	for _, f := range facts {
		r.verifyFact(f)
	}
	for _, cited := range slices.Concat(step.Target.Steps, step.Won.Steps) {
		if cited.Number < 1 || cited.Number >= step.Number {
			r.Fatalf("step %d cites step %d", step.Number, cited.Number)
		}
	}
	if step.Win != nil {
		r.verifyWinTest(step.Win)
	}
	if step.Sieve != nil {
		r.verifySieve(step)
	}
	r.verifyLedger(step.Ledger)
	if step.Sample != nil {
		r.verifyPlay(*step.Sample, nil)
	}
	for _, example := range step.Examples {
		from := start{open: []int64{example.Step.To[0]}}
		if r.verifyPlay(example, solve.Unknowns(r.game, from.open)); from.in(step.Set) != (step.Kind == proof.Some) {
			r.Fatalf("%v is no example of step %d", from.open, step.Number)
		}
	}
	for _, s := range r.starts(step.Set, step.New.Set) {
		if s.considered {
			r.verifyValues(step, s)
			r.verifyInference(board, step, s)
		}
	}
}

// verifyValues checks that the sets of a step have the values that name them.
func (r *referee) verifyValues(step *proof.Step, s start) {
	if step.Rung.Outcome != solve.Unknown && r.has(s.at, step.Rung) != s.in(step.New.Set) {
		r.Fatalf("the rung %v is wrong about %v", step.Rung, s.open)
	}
	if s.in(step.Won.Set) && !r.wins(demand{s.at, true, step.Rung.Moves}) {
		r.Fatalf("the mover does not win at %v", s.open)
	}
	for _, level := range step.Levels {
		has := level.Value.Moves == rules.NoLimit && r.outcome(s.at) == level.Value.Outcome ||
			level.Value.Moves != rules.NoLimit && r.has(s.at, level.Value)
		if has != s.in(level.Set) {
			r.Fatalf("the level %v is wrong about %v", level.Value, s.open)
		}
	}
}

// verifyInference checks that a step's result follows from what it shows.
func (r *referee) verifyInference(board *proof.Board, step *proof.Step, s start) {
	for _, b := range step.Branches {
		r.verifyBranch(board, step, b, s)
	}
	lands := func(b proof.Branch) bool { return s.in(b.Lands.Set) }
	inPart := func(part proof.Finding) bool { return s.in(part.Set) }
	follows := s.in(step.Set)
	switch {
	case step.Kind == proof.Join && step.Goal.Kind == rules.And:
		follows = every(step.Parts, inPart)
	case step.Kind == proof.Join:
		follows = slices.ContainsFunc(step.Parts, inPart)
	case len(step.Branches) == 0:
	case step.Kind == proof.Some:
		follows = slices.ContainsFunc(step.Branches, lands) || s.in(step.Quicker.Set)
	default:
		follows = every(step.Branches, func(b proof.Branch) bool { return lands(b) || !s.in(b.Legal.Set) })
	}
	if follows != s.in(step.Set) {
		r.Fatalf("at %v the result of step %d does not follow from its parts", s.open, step.Number)
	}
}

func (r *referee) verifyBranch(board *proof.Board, step *proof.Step, b proof.Branch, s start) {
	to, legal := r.follow(s.at, []int{b.Transition})
	if !legal {
		return
	}
	if !slices.Equal(r.game.Bans(to), r.game.Bans(b.Bans)) {
		r.Fatalf("at %v, transition %d leaves other bans", s.open, b.Transition)
	}
	for slot, formula := range b.To {
		if value, err := r.value(formula, s.unknowns); err != nil || value != to[slot] {
			r.Fatalf("at %v, %v is not where the move leads: %v", s.open, formula, to)
		}
	}
	lands, open := s.in(b.Lands.Set), r.ending(to) == rules.Open
	switch {
	case lands && !open && !step.Ends:
		r.Fatalf("from %v a move meets the target by ending the game", s.open)
	case board.Closed && open && lands != start{open: []int64{to[0]}}.in(step.Target.Set):
		r.Fatalf("from %v, transition %d and the target disagree", s.open, b.Transition)
	}
}

func (r *referee) verifyCheck(p *proof.Proof, check proof.Check) {
	if p.Question != nil && p.Question.AsksWhoWins() {
		if r.outcome(check.Step.To) != check.Value.Outcome {
			r.Fatalf("%v is not %v", check.Step.To, check.Value)
		}
		if check.Goal != nil {
			r.verifyPlays(check, nil)
		}
		return
	}
	unknowns := solve.Unknowns(r.game, check.Open)
	at, considered, err := r.game.Start(unknowns...)
	if r.must(err); !considered || at != check.Step.To {
		r.Fatalf("the check of %v is not about a start", check.Open)
	}
	if p.Question != nil && !r.holds(p.Question.Where.WithoutBlunders(), at, 0, unknowns) {
		r.Fatalf("%v is checked, but does not fit", check.Open)
	}
	r.verifyPlays(check, unknowns)
}

func (r *referee) verifyPlays(check proof.Check, unknowns []int64) {
	r.verifyPlay(check.Play, unknowns)
	if check.Missed != nil {
		r.verifyPlay(*check.Missed, unknowns)
	}
	for _, sequel := range check.Sequels {
		r.verifyPlay(sequel, unknowns)
	}
	for _, step := range check.Choices {
		quickest := r.wins(demand{step.To, false, check.Value.Moves - 1})
		if quickest != slices.Contains(check.Quickest, step) {
			r.Fatalf("the move to %v is misjudged", step.To)
		}
	}
}

func (r *referee) verifyPlay(play proof.Play, unknowns []int64) {
	at := play.Step.To
	if play.Ending != r.ending(at) || !r.holds(play.Goal, at, play.Ply, unknowns) {
		r.Fatalf("the ending or the goal of %v is wrong", at)
	}
	won := play.Goal.Kind == rules.Wins && play.Ending == rules.Open
	if won && !r.has(at, play.Value) {
		r.Fatalf("the value of %v is not %v", at, play.Value)
	}
	unlisted := map[rules.Position]bool{}
	for _, step := range r.steps(at) {
		unlisted[step.To] = true
	}
	for _, next := range play.Next {
		if !slices.Contains(r.steps(at), next.Step) || !unlisted[next.Step.To] || next.Ply != play.Ply+1 {
			r.Fatalf("there is no new move %v from %v", next.Step, at)
		}
		delete(unlisted, next.Step.To)
		r.verifyPlay(next, unknowns)
	}
	if play.Every && len(unlisted) != play.Omitted {
		r.Fatalf("%d moves from %v are not checked, and %d admitted", len(unlisted), at, play.Omitted)
	}
	if mustCheckAll := won && play.Value.Outcome == solve.Loss || play.Goal.Kind == rules.EveryMove; mustCheckAll && len(play.Next) > 0 && !play.Every {
		r.Fatalf("one move from %v stands for all", at)
	}
}
