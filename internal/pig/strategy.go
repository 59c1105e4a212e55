package pig

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
)

// A View is all that a strategy is shown. The dice to come are not in it.
type View struct {
	Position
	Rolls int // throws in this turn
	Banks int // turns that the player has banked, since the last wipe
}

// A Strategy decides whether to hold. It is asked after each throw that adds
// points and does not reach the goal, and is safe for concurrent use.
type Strategy struct {
	Name  string // as ParseStrategy reads it
	Holds func(View) (bool, error)

	// What it looks at besides its score and the turn's total. The exact
	// calculations keep apart only the situations that it can tell apart.
	seesTheirs, seesRolls bool
	maxBanks              int // it tells apart numbers of banked turns up to this

	cost int64 // of a decision in steps of the meter, beyond the usual one
}

// Optimal is the name of the strategy that Solve finds.
const Optimal = "optimal"

// StrategyNames returns an example of each named strategy.
func StrategyNames() []string {
	return []string{Optimal, "hold-20", "keep-pace", "four-turns", "roll-once", "rolls-5"}
}

// ParseStrategy reads the name of a strategy or a condition for holding.
func ParseStrategy(ctx context.Context, r *Rules, text string) (*Strategy, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	family, first, last, ok := numbered(name)
	if ok {
		if last != "" {
			return nil, fault.New("strategy-range", "“%s” is a range of strategies, and one strategy is needed here. Ranges are for pig rank.",
				"«%s» — это диапазон стратегий, а здесь нужна одна. Диапазоны принимает pig rank.", fault.Quote(text))
		}
		n, err := strategyNumber(text, first)
		if err != nil {
			return nil, err
		}
		return member(family, n), nil
	}
	if (name == "keep-pace" || name == "four-turns") && r.Goal != DefaultGoal {
		return nil, fault.New("strategy-needs-goal-100", "The strategy %s is defined only for the goal 100, not %d.", "Стратегия %s определена только для цели 100, а не %d.", name, r.Goal)
	}
	switch name {
	case Optimal:
		s, err := r.Solution(ctx)
		if err != nil {
			return nil, err
		}
		holds := func(v View) (bool, error) { return s.Holds(v.Position), nil }
		return &Strategy{Name: name, seesTheirs: true, Holds: holds}, nil
	case "roll-once":
		return &Strategy{Name: name, Holds: HoldAt(1).Holds}, nil
	case "keep-pace":
		return &Strategy{Name: name, seesTheirs: true, Holds: keepPace}, nil
	case "four-turns":
		return &Strategy{Name: name, maxBanks: 3, Holds: fourTurns}, nil
	}
	return parseCondition(r, text)
}

// HoldAt returns the strategy that holds once the turn's total reaches n.
func HoldAt(n int) *Strategy {
	return &Strategy{Name: "hold-" + strconv.Itoa(n), Holds: func(v View) (bool, error) { return v.Turn >= n, nil }}
}

// member returns hold-n or rolls-n.
func member(family string, n int) *Strategy {
	if family == "hold" {
		return HoldAt(n)
	}
	holds := func(v View) (bool, error) { return v.Rolls >= n, nil }
	return &Strategy{Name: "rolls-" + strconv.Itoa(n), seesRolls: true, Holds: holds}
}

// keepPace holds at 21 and an eighth of the gap, with halves rounded up, and
// races for the goal once either player has 71.
func keepPace(v View) (bool, error) {
	eighth := (v.Theirs - v.Mine + 4) >> 3 // a shift rounds down
	return v.Mine < 71 && v.Theirs < 71 && v.Turn >= 21+eighth, nil
}

// fourTurns shares what is still needed among the rest of four scoring turns.
func fourTurns(v View) (bool, error) {
	return v.Turn >= (DefaultGoal-v.Mine)/max(4-v.Banks, 1), nil
}

// numbered splits a name such as "hold-20" or "rolls-2..6".
func numbered(name string) (family, first, last string, ok bool) {
	parts := regexp.MustCompile(`^(hold|rolls)[-_ ]?(-?\d+)(?:\.\.(\d+))?$`).FindStringSubmatch(name)
	if parts == nil {
		return "", "", "", false
	}
	return parts[1], parts[2], parts[3], true
}

func strategyNumber(text, digits string) (int, error) {
	n, err := strconv.Atoi(digits)
	switch {
	case n < 1:
		return 0, fault.New("endless-game", "“%s” would stop before its first throw and never score, and a game of two such players cannot end. The number must be at least 1.",
			"«%s» останавливалась бы до первого броска и не набирала бы очков; игра двух таких игроков не может закончиться. Число должно быть не меньше 1.", fault.Quote(text))
	case err != nil || n > MaxGoal:
		return 0, fault.Limit("bad-strategy", "The number in “%s” must be at most %d.", "Число в «%s» должно быть не больше %d.", fault.Quote(text), MaxGoal)
	}
	return n, nil
}

// parseCondition reads a Python expression that is true where the strategy holds.
func parseCondition(r *Rules, text string) (*Strategy, error) {
	names := []string{"mine", "theirs", "turn", "rolls", "goal"}
	e, err := expr.Parse(text, names...)
	word := strings.TrimSpace(text)
	isWord := regexp.MustCompile(`^[\pL\d_.-]*$`).MatchString(word)
	switch {
	case isWord && (err != nil || e.Uses("rolls")):
		return nil, fault.New("unknown-strategy",
			"There is no strategy “%s”.%s Choose optimal, hold-N, keep-pace, four-turns, roll-once or rolls-N, or type a condition for holding, such as \"turn >= 20\".",
			"Стратегии «%s» нет.%s Выберите optimal, hold-N, keep-pace, four-turns, roll-once или rolls-N либо запишите условие остановки, например \"turn >= 20\".",
			fault.Quote(word), fault.Suggest(word, StrategyNames()))
	case err != nil:
		return nil, err
	case !isCondition(e):
		// Python would take it for true, and hold at once; a threshold was surely meant.
		return nil, fault.New("not-a-condition", "“%s” is a number, not a condition. To hold at that total, type \"turn >= %s\".",
			"«%s» — это число, а не условие. Чтобы останавливаться на такой сумме, запишите \"turn >= %s\".", fault.Quote(text), fault.Quote(e.At(expr.Sum)))
	}

	s := &Strategy{Name: e.String(), seesTheirs: e.Uses("theirs"), seesRolls: e.Uses("rolls"), cost: int64(len(text) / 16)}
	_, tooLong := expr.Parse(s.Name, names...)
	if e.Op == expr.Number {
		s.Name = [...]string{"False", "True"}[e.Value]
	} else if tooLong != nil {
		s.Name = word // spelt out, it could not be read back from a record
	}
	evaluate := e.Compile(names)
	s.Holds = func(v View) (bool, error) {
		value, err := evaluate([]int64{int64(v.Mine), int64(v.Theirs), int64(v.Turn), int64(v.Rolls), int64(r.Goal)})
		if err != nil {
			return false, s.failure(v, err)
		}
		return value != 0, nil
	}
	return s, nil
}

// failure says where a condition could not be worked out.
func (s *Strategy) failure(v View, err error) error {
	where := fmt.Sprintf("mine = %d, theirs = %d, turn = %d", v.Mine, v.Theirs, v.Turn)
	if s.seesRolls {
		where += fmt.Sprintf(", rolls = %d", v.Rolls)
	}
	cause := expr.Explain(err)
	return fault.New(cause.Code, "The strategy “%s” fails at %s. %s", "Стратегия «%s» не вычисляется при %s. %s",
		fault.Quote(s.Name), where, cause.Text)
}

// isCondition reports whether an expression is meant as true or false, and not as a number.
func isCondition(e *expr.Expr) bool {
	switch e.Op {
	case expr.Not, expr.And, expr.Or:
		return true
	case expr.If:
		return isCondition(e.Args[0]) && isCondition(e.Args[2])
	case expr.Number:
		return e.Value == 0 || e.Value == 1
	}
	return e.Op.IsComparison() || e.Uses("turn")
}
