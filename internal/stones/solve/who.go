package solve

import (
	"cmp"
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A Verdict says who wins from a start, and how the winner begins.
type Verdict struct {
	Start rules.Position
	Value Value // for the first player

	Winning []Option // if the first player wins: the moves that do, best first
	Replies []Reply  // if the second does: the answers to each first move

	// Partial says that the game was too large to solve to the end. The winner and
	// the number of moves are exact, but slower ways to win are not listed.
	Partial bool
}

// A Reply holds the moves that win after one move of the opponent, best first.
// There are none if that move has already lost the game.
type Reply struct {
	After   rules.Step
	Winning []Option
}

// farthestLook is the most moves of the winner that are looked for in a game
// that cannot be solved to the end.
const farthestLook = 40

// whoWins answers a question about given starts.
func (s *Solver) whoWins(q *rules.Question) (Answer, error) {
	starts, err := s.game.Starts(q)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Form: []int64{}}
	for _, start := range starts {
		verdict, err := s.Verdict(start)
		if err != nil {
			return Answer{}, err
		}
		answer.Starts = append(answer.Starts, verdict)
		switch {
		case q.Pick == rules.Winner:
			answer.Form = append(answer.Form, verdict.Winner())
		case q.Pick == rules.Length:
			answer.Form = append(answer.Form, verdict.Value.Moves)
		case len(verdict.Winning) > 0:
			answer.Form = append(answer.Form, Amount(s.game, start, verdict.Winning[0].Step))
		default:
			answer.Form = append(answer.Form, q.Else...)
		}
	}
	return answer, nil
}

// Winner returns 1 or 2 for the player who wins, or 0 for a draw.
func (v Verdict) Winner() int64 {
	winner, decided := v.Value.Winner(rules.First)
	if !decided {
		return 0
	}
	return int64(winner) + 1
}

// Amount returns how many items a move takes, adds or carries between heaps.
func Amount(g *rules.Game, from rules.Position, step rules.Step) int64 {
	var added, taken int64
	onlyHeaps := len(g.Setup.Heaps()) > 0
	for slot, variable := range g.Setup.Start {
		if variable.Free && onlyHeaps {
			continue
		}
		change := step.To[slot] - from[slot]
		added += max(change, 0)
		taken += max(-change, 0)
	}
	return max(added, taken)
}

// Verdict finds who wins from a start, as ValueOrNear does, and by which moves.
func (s *Solver) Verdict(start rules.Position) (Verdict, error) {
	ending, err := s.Ending(start)
	if err != nil {
		return Verdict{}, err
	}
	if ending != rules.Open {
		return Verdict{}, ErrOverAtStart
	}
	value, isNear, err := s.ValueOrNear(start)
	if err != nil {
		return Verdict{}, err
	}
	if !isNear {
		// A win at once is found without the other moves, which may still be too large to solve.
		verdict, err := s.verdictBy(start, value, s.Value)
		if !isTooLarge(err) || value.Outcome == Draw {
			return verdict, err
		}
	}
	lookAhead := func(p rules.Position) (Value, error) { return s.Within(p, value.Moves) }
	verdict, err := s.verdictBy(start, value, lookAhead)
	verdict.Partial = true
	return verdict, err
}

// ValueOrNear is Value that, in an endless or too large game, still finds a win
// that is near by looking ahead. It reports whether it had to.
func (s *Solver) ValueOrNear(p rules.Position) (value Value, isNear bool, err error) {
	value, err = s.Value(p)
	if !isTooLarge(err) {
		return value, false, err
	}
	value, nearErr := s.Within(p, farthestLook)
	if nearErr != nil || value.Outcome == Unknown {
		return Value{}, false, cmp.Or(s.meter.Stopped(), err)
	}
	return value, true, nil
}

// isTooLarge reports whether an error says that a game cannot be solved to the
// end, so that only looking ahead is left.
func isTooLarge(err error) bool {
	causes := []error{ErrEndless, ErrTooManyPositions, ErrTooManySteps, expr.ErrOverflow}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

// verdictBy finds the moves behind the value of a start.
func (s *Solver) verdictBy(start rules.Position, value Value, judge Judge) (Verdict, error) {
	verdict := Verdict{Start: start, Value: value}
	options, err := s.Options(start, judge)
	if err != nil {
		return Verdict{}, err
	}
	verdict.Winning = Winning(options)
	if value.Outcome != Loss {
		return verdict, nil
	}
	for _, option := range distinct(options) {
		replies, err := s.Options(option.To, judge)
		if err != nil {
			return Verdict{}, err
		}
		verdict.Replies = append(verdict.Replies, Reply{After: option.Step, Winning: Winning(replies)})
	}
	return verdict, nil
}
