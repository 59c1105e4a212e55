package pigapp

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

// A SolveResult is the value of a game, and its optimal policy.
type SolveResult struct {
	shared
	FirstPlayerWins float64     `json:"first_player_wins"`
	MostPoints      *MostPoints `json:"most_points"` // null if no throw can bust
	solution        *pig.Solution
}

// MostPoints is the strategy that scores the most points a turn.
type MostPoints struct {
	HoldAt      int        `json:"hold_at"`
	MeanPoints  float64    `json:"mean_points"`
	OptimalWins *pig.Seats `json:"optimal_wins"` // against it; null past quickDuelGoal
}

// quickDuelGoal is the greatest goal at which a solution comes with a duel, which
// takes several times as long as the solution.
const quickDuelGoal = 200

// Solve finds the optimal policy.
func Solve(ctx context.Context, req Request) (_ *SolveResult, err error) {
	defer wordError(&err)
	r, err := req.rules()
	if err != nil {
		return nil, err
	}
	optimal, err := pig.ParseStrategy(ctx, r, pig.Optimal)
	if err != nil {
		return nil, err
	}
	result := &SolveResult{shared: newShared(req.Lang, r)}
	result.solution, _ = r.Solution(ctx) // the strategy has found it
	result.FirstPlayerWins = result.solution.FirstPlayerWins()
	holdAt, ok := pig.MostPoints(r)
	if !ok {
		return result, nil
	}
	result.MostPoints = &MostPoints{HoldAt: holdAt, MeanPoints: pig.MeanPoints(r, holdAt)}
	if r.Goal <= quickDuelGoal {
		verdict, err := pig.Duel(ctx, r, optimal, pig.HoldAt(holdAt))
		switch {
		case err == nil:
			result.MostPoints.OptimalWins = &verdict.Wins
		case !errors.Is(err, pig.ErrEndless):
			return nil, err
		}
	}
	return result, nil
}

// Document states the value and sums up the policy.
func (r *SolveResult) Document() doc.Document {
	return r.document(append(tutor.Solved(r.lang, r.solution), r.pointsOrWins()...))
}

func (r *SolveResult) pointsOrWins() []doc.Block {
	if r.MostPoints == nil {
		return nil
	}
	most := r.MostPoints
	return tutor.PointsOrWins(r.lang, r.solution, most.HoldAt, most.MeanPoints, most.OptimalWins)
}

// CheckCSV refuses a table that WriteCSV cannot write for a goal.
func CheckCSV(goal int, everyTurn bool) error {
	if everyTurn && goal > pig.MaxEveryTurnGoal {
		return fault.Limit("goal-limit", "A row for every turn total is written only for goals up to %d.", "Строки для всех сумм за ход выводятся только при цели до %d.", pig.MaxEveryTurnGoal)
	}
	return nil
}

// WriteCSV writes the policy: a row for each pair of scores, or with everyTurn
// for each position.
func (r *SolveResult) WriteCSV(ctx context.Context, w io.Writer, everyTurn bool) error {
	err := CheckCSV(r.Goal, everyTurn)
	switch {
	case err != nil:
		return err
	case everyTurn:
		return r.solution.WriteTurns(ctx, w)
	}
	return r.solution.WritePolicy(ctx, w)
}

// An AdviseRequest asks what to do in a position.
type AdviseRequest struct {
	Request
	pig.Position
}

// An AdviseResult compares the two choices.
type AdviseResult struct {
	shared
	pig.Position
	Roll      float64    `json:"roll"`
	Hold      *float64   `json:"hold"` // null before the turn's first throw
	RollLoses float64    `json:"roll_loses"`
	HoldLoses *float64   `json:"hold_loses"`
	Best      pig.Choice `json:"best"`
	Tie       bool       `json:"tie"`
	Holds     []pig.Run  `json:"holds"` // the turn totals at which to hold at these scores
	turn      []pig.Advice
}

// Advise gives the chances of rolling and of holding.
func Advise(ctx context.Context, req AdviseRequest) (_ *AdviseResult, err error) {
	defer wordError(&err)
	r, err := req.rules()
	if err != nil {
		return nil, err
	}
	at := req.Position
	if err := cmp.Or(checkScore(r, at.Mine), checkScore(r, at.Theirs)); err != nil {
		return nil, err
	}
	if at.Turn < 0 {
		return nil, fault.New("bad-position", "The turn total cannot be negative.", "Сумма за ход не может быть отрицательной.")
	}
	s, err := r.Solution(ctx)
	if err != nil {
		return nil, err
	}
	turn := s.AdviseTurn(at.Mine, at.Theirs)
	a := pig.Advice{Hold: 1, Holds: true}
	if at.Turn < len(turn) {
		a = turn[at.Turn]
	} else { // the game is won, but a player might still throw it away
		a.Roll, a.RollLoses = s.Overshoot(at.Mine, at.Theirs)
	}
	result := &AdviseResult{
		shared:    newShared(req.Lang, r),
		Position:  at,
		turn:      turn,
		Roll:      a.Roll,
		RollLoses: a.RollLoses,
		Best:      a.Choice(),
		Tie:       a.Tie,
		Holds:     append([]pig.Run{}, pig.HoldRuns(turn)...),
	}
	if at.Turn > 0 {
		result.Hold, result.HoldLoses = &a.Hold, &a.HoldLoses
	}
	return result, nil
}

func checkScore(r *pig.Rules, score int) error {
	if score < 0 || score >= r.Goal {
		return fault.New("bad-position", "While a game to %d goes on, a score is from 0 to %d, not %d.", "Пока идёт игра до %d, счёт бывает от 0 до %d, а не %d.", r.Goal, r.Goal-1, score)
	}
	return nil
}

// Document gives the advice and its reasons.
func (r *AdviseResult) Document() doc.Document {
	return r.document(tutor.Advice(r.lang, r.rules, r.Position, r.turn))
}

// A MapRequest asks for a picture of the optimal policy.
type MapRequest struct {
	Request
	Theirs *int // if set, every choice against this score is shown instead
}

// A MapResult is the optimal policy at evenly spaced scores.
type MapResult struct {
	*SolveResult
	pig.Sample
	Theirs *int        `json:"theirs,omitempty"`
	Holds  [][]pig.Run `json:"holds,omitempty"` // against Theirs, by own score
}

// Map maps where the optimal policy holds.
func Map(ctx context.Context, req MapRequest) (*MapResult, error) {
	r, err := req.rules()
	if err == nil && req.Theirs != nil {
		err = checkScore(r, *req.Theirs)
	}
	if err != nil {
		return nil, err
	}
	solved, err := Solve(ctx, req.Request)
	if err != nil {
		return nil, err
	}
	result := &MapResult{SolveResult: solved, Theirs: req.Theirs}
	result.Sample, err = solved.solution.Sample(ctx, req.mapSide())
	for mine := 0; req.Theirs != nil && mine < r.Goal; mine += result.Step {
		runs := pig.HoldRuns(solved.solution.AdviseTurn(mine, *req.Theirs))
		result.Holds = append(result.Holds, append([]pig.Run{}, runs...)) // never null in JSON
	}
	return result, err
}

// Picture returns the map alone.
func (r *MapResult) Picture() doc.Map {
	if r.Theirs != nil {
		return tutor.TurnMap(r.lang, r.Goal, *r.Theirs, r.Step, r.Holds)
	}
	usual := pig.MaxGoal
	if r.MostPoints != nil {
		usual = r.MostPoints.HoldAt
	}
	return tutor.PolicyMap(r.lang, r.Goal, r.Sample, usual)
}

// Document returns the map and what it teaches.
func (r *MapResult) Document() doc.Document {
	return r.document(slices.Insert(r.pointsOrWins(), 0, doc.Block(r.Picture())))
}
