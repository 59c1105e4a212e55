package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Convention is a way to read the task that statements seldom spell out, with the
// answer that the other reading would give. It is named only if that answer differs.
type Convention struct {
	Reading Reading
	Other   []int64
}

// A Reading is what a convention takes the task to mean.
type Reading int

// The readings.
const (
	AnyBlunder Reading = iota // a move is bad if it lets the opponent win, even where nothing was better
	DeemedMove                // a win by the opponent's losing move counts as a move
	OwnMoves                  // or it does not
	StuckLoses                // a player with no move loses
	NoDebt                    // a move that would make a heap negative is illegal
)

// nameConventions solves the question under each other reading that the rules leave
// room for. One that takes too long to solve is passed over.
func (p *Prover) nameConventions(proof *Proof) {
	g, task, q := proof.Game, *proof.Game.Task, *proof.Question
	try := func(reading Reading, task rules.Task, q rules.Question) {
		other, err := solve.New(p.factMeter(), task.Game(&q)).Answer(&q)
		if err == nil && !slices.Equal(other.Form, proof.Answer.Form) {
			proof.Conventions = append(proof.Conventions, Convention{reading, other.Form})
		}
	}
	if q.Where != nil && q.Where.Blunder && q.Where.Side == rules.Second {
		missed := q
		missed.Where = rules.Join(rules.And, q.Where, rules.WinsBy(rules.First, rules.NoLimit))
		try(AnyBlunder, task, missed)
	}
	if g.Lose != nil && q.Counting == rules.Unsaid && countsMoves(q.Where) {
		recounted, reading := q, DeemedMove
		recounted.Counting = rules.Own
		if g.Setup.Counting == rules.Own {
			recounted.Counting, reading = rules.Deemed, OwnMoves
		}
		try(reading, task, recounted)
	}
	if g.End != nil && !task.StuckDraws && task.CanGetStuck() {
		drawn := task
		drawn.StuckDraws = true
		try(StuckLoses, drawn, q)
	}
	takes := func(m rules.Move) bool { return m.Change == rules.Subtract && m.If == nil }
	if g.End != nil && !task.AllowNegative && slices.ContainsFunc(task.Moves, takes) {
		indebted := task
		indebted.AllowNegative = true
		try(NoDebt, indebted, q)
	}
}
