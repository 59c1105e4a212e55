package solve

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
)

// An Option is a legal move, and what it is worth to the player who makes it.
type Option struct {
	rules.Step
	Value  Value
	Ending rules.Ending // of the position that it leads to
}

// A Judge gives the value of a position: Solver.Value, or a look-ahead.
type Judge func(rules.Position) (Value, error)

// Options returns the legal moves at p, in the order of the rules.
func (s *Solver) Options(p rules.Position, judge Judge) ([]Option, error) {
	steps, err := s.Steps(p)
	if err != nil {
		return nil, err
	}
	return s.Weigh(steps, judge)
}

// Weigh returns what each of some moves is worth.
func (s *Solver) Weigh(steps []rules.Step, judge Judge) ([]Option, error) {
	options := make([]Option, len(steps))
	for i, step := range steps {
		value, err := judge(step.To)
		if err != nil {
			return nil, err
		}
		ending, err := s.Ending(step.To)
		if err != nil {
			return nil, err
		}
		options[i] = Option{Step: step, Value: value.Before(), Ending: ending}
	}
	return options, nil
}

// Compare orders moves from the worst to the best. The quickest win is best, and
// of losses the slowest. Of moves that are worth the same, one that wins on the
// spot comes before one that plays on, and one that loses on the spot comes last.
func (o Option) Compare(other Option) int {
	order := o.Value.Compare(other.Value)
	if order != 0 {
		return order
	}
	return o.finish() - other.finish()
}

// finish is 1 for a move that wins on the spot, -1 for one that loses so, and else 0.
func (o Option) finish() int {
	switch o.Ending {
	case rules.Lost, rules.Stuck:
		return 1
	case rules.Forfeited:
		return -1
	}
	return 0
}

// Best returns the best of some options, and of equals the first. There must be one.
func Best(options []Option) Option { return slices.MaxFunc(options, Option.Compare) }

// WinningStep returns a best move from p, which is known to be a win of value v.
// It needs less than Best does: the judge has only to recognise the losses in
// v.Moves - 1 moves, and is asked only until one is found.
func (s *Solver) WinningStep(p rules.Position, v Value, judge Judge) (rules.Step, error) {
	steps, err := s.Steps(p)
	if err != nil {
		return rules.Step{}, err
	}
	for _, step := range steps {
		ending, err := s.game.Ended(&step.To)
		if ending == rules.Lost || err != nil {
			return step, err
		}
	}
	for _, step := range steps {
		after, err := judge(step.To)
		if after.Before() == v || err != nil {
			return step, err
		}
	}
	return rules.Step{}, ErrTooManyPositions // the judge could not see that far
}

// Winning returns the options that win, best first, one for each position reached.
func Winning(options []Option) []Option {
	winning := slices.DeleteFunc(distinct(options), func(o Option) bool { return o.Value.Outcome != Win })
	slices.SortStableFunc(winning, func(a, b Option) int { return b.Compare(a) })
	return winning
}

// distinct returns the first option that leads to each position.
func distinct(options []Option) []Option {
	var kept []Option
	seen := map[rules.Position]bool{}
	for _, option := range options {
		if !seen[option.To] {
			seen[option.To] = true
			kept = append(kept, option)
		}
	}
	return kept
}
