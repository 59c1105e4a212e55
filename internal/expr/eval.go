package expr

import (
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/strateg/strateg/internal/fault"
)

// The errors of evaluation. Explain words them for a user.
var (
	ErrOverflow      = errors.New("overflow")
	ErrZeroDivision  = errors.New("division by zero")
	ErrNegativePower = errors.New("negative power")
)

// Explain words an error of evaluation, and returns nil for any other.
func Explain(err error) *fault.Error {
	switch {
	case errors.Is(err, ErrOverflow):
		return fault.Limit("overflow", "A number grows past the limit of 2**63 - 1.", "Число вырастает за предел 2**63 - 1.")
	case errors.Is(err, ErrZeroDivision):
		return fault.New("zero-division", "An expression divides by zero.", "В выражении происходит деление на ноль.")
	case errors.Is(err, ErrNegativePower):
		return fault.New("negative-power", "A negative power is not a whole number.", "Отрицательная степень не даёт целого числа.")
	}
	return nil
}

// A Func computes an expression from the values of its names. It is safe for
// concurrent use.
type Func func(values []int64) (int64, error)

// Compile returns e as a function of the given names, which must include all of its own.
func (e *Expr) Compile(names []string) Func {
	switch e.Op {
	case Number:
		value := e.Value
		return func([]int64) (int64, error) { return value, nil }
	case Name:
		slot := slices.Index(names, e.Name)
		return func(values []int64) (int64, error) { return values[slot], nil }
	case Neg:
		return Apply(Sub, Num(0), e.Args[0]).Compile(names)
	case Not:
		return Apply(Equal, e.Args[0], Num(0)).Compile(names)
	case Abs:
		return binary(func(_, b int64) (int64, error) { return abs(b) }, Num(0), e.Args[0], names)
	case Prime:
		return binary(func(_, b int64) (int64, error) { return bit(isPrime(b)), nil }, Num(0), e.Args[0], names)
	case And, Or:
		left := e.Args[0].Compile(names)
		right := e.Args[1].Compile(names)
		stopsIfTrue := e.Op == Or
		return func(values []int64) (int64, error) {
			if a, err := left(values); err != nil || (a != 0) == stopsIfTrue {
				return a, err
			}
			return right(values)
		}
	case If:
		then := e.Args[0].Compile(names)
		condition := e.Args[1].Compile(names)
		otherwise := e.Args[2].Compile(names)
		return func(values []int64) (int64, error) {
			switch holds, err := condition(values); {
			case err != nil:
				return 0, err
			case holds != 0:
				return then(values)
			}
			return otherwise(values)
		}
	}
	left, right := e.operands()
	return binary(arithmetic[e.Op], left, right, names)
}

// operands returns the two sides of e; min(a, b, c) is min(min(a, b), c).
func (e *Expr) operands() (left, right *Expr) {
	last := len(e.Args) - 1
	return Chain(e.Op, e.Args[:last]...), e.Args[last]
}

// binary compiles an operation on two operands. It spares a call for each that is a
// plain name or number.
func binary(apply func(a, b int64) (int64, error), l, r *Expr, names []string) Func {
	i := slices.Index(names, l.Name)
	j := slices.Index(names, r.Name)
	constant := r.Value
	switch {
	case l.Op == Name && r.Op == Number:
		return func(values []int64) (int64, error) { return apply(values[i], constant) }
	case l.Op == Name && r.Op == Name:
		return func(values []int64) (int64, error) { return apply(values[i], values[j]) }
	}
	left := l.Compile(names)
	switch r.Op {
	case Number:
		return func(values []int64) (int64, error) {
			a, err := left(values)
			if err != nil {
				return 0, err
			}
			return apply(a, constant)
		}
	case Name:
		return func(values []int64) (int64, error) {
			a, err := left(values)
			if err != nil {
				return 0, err
			}
			return apply(a, values[j])
		}
	}
	right := r.Compile(names)
	return func(values []int64) (int64, error) {
		a, err := left(values)
		if err != nil {
			return 0, err
		}
		b, err := right(values)
		if err != nil {
			return 0, err
		}
		return apply(a, b)
	}
}

// arithmetic holds the operations that always compute both their operands.
var arithmetic = [...]func(a, b int64) (int64, error){
	Add: Plus, Sub: minus, Mul: Times, Div: FloorDiv, Mod: mod, Pow: pow,
	Less:      func(a, b int64) (int64, error) { return bit(a < b), nil },
	LessEq:    func(a, b int64) (int64, error) { return bit(a <= b), nil },
	Greater:   func(a, b int64) (int64, error) { return bit(a > b), nil },
	GreaterEq: func(a, b int64) (int64, error) { return bit(a >= b), nil },
	Equal:     func(a, b int64) (int64, error) { return bit(a == b), nil },
	NotEqual:  func(a, b int64) (int64, error) { return bit(a != b), nil },
	Min:       func(a, b int64) (int64, error) { return min(a, b), nil },
	Max:       func(a, b int64) (int64, error) { return max(a, b), nil },
}

// bit returns a truth as Python's int() does.
func bit(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// Plus returns a + b, or ErrOverflow.
func Plus(a, b int64) (int64, error) {
	// Without overflow, the sum exceeds a exactly when b is positive.
	if sum := a + b; (sum > a) == (b > 0) {
		return sum, nil
	}
	return 0, ErrOverflow
}

func minus(a, b int64) (int64, error) {
	if difference := a - b; (difference < a) == (b > 0) {
		return difference, nil
	}
	return 0, ErrOverflow
}

// Times returns a * b, or ErrOverflow.
func Times(a, b int64) (int64, error) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	// The signed product's high word must only extend the sign of its low word.
	if int64(high)-(a>>63&b)-(b>>63&a) != int64(low)>>63 {
		return 0, ErrOverflow
	}
	return int64(low), nil
}

// FloorDiv returns a // b.
func FloorDiv(a, b int64) (int64, error) {
	switch {
	case b == 0:
		return 0, ErrZeroDivision
	case a == math.MinInt64 && b == -1:
		return 0, ErrOverflow
	case a%b != 0 && (a < 0) != (b < 0):
		return a/b - 1, nil
	}
	return a / b, nil
}

// mod returns a % b with the sign of b, as Python does.
func mod(a, b int64) (int64, error) {
	if b == 0 {
		return 0, ErrZeroDivision
	}
	rest := a % b
	if rest != 0 && (rest < 0) != (b < 0) {
		rest += b
	}
	return rest, nil
}

// pow returns base ** exponent, by repeated squaring.
func pow(base, exponent int64) (int64, error) {
	if exponent < 0 {
		return 0, ErrNegativePower
	}
	if -1 <= base && base <= 1 && exponent > 2 {
		exponent = 2 - exponent%2 // only its parity matters
	}
	result, err := int64(1), error(nil)
	for ; exponent > 0 && err == nil; exponent /= 2 {
		if exponent%2 == 1 {
			result, err = Times(result, base)
		}
		if exponent > 1 && err == nil {
			base, err = Times(base, base)
		}
	}
	if err != nil {
		return 0, err
	}
	return result, nil
}

func abs(a int64) (int64, error) {
	if a < 0 {
		return minus(0, a)
	}
	return a, nil
}
