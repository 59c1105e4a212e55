package python

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// exactInFloat is the size up to which a float holds every integer.
const exactInFloat = 1 << 53

// tooLarge stops the run where CPython would go on with a long integer.
func (m *Machine) tooLarge() {
	m.decline(locale.T("A number has grown too large: Strateg runs Python with whole numbers of up to 18 digits.",
		"Число стало слишком большим: Strateg выполняет Python с целыми числами до 18 цифр."))
}

func (m *Machine) checkDivisor(isZero bool) {
	if isZero {
		m.raise("ZeroDivisionError", locale.T("Division by zero.", "Деление на ноль."))
	}
}

func (m *Machine) add(a, b int64) int64 {
	sum := a + b
	if (sum > a) != (b > 0) {
		m.tooLarge()
	}
	return sum
}

func (m *Machine) subtract(a, b int64) int64 {
	difference := a - b
	if (difference < a) != (b > 0) {
		m.tooLarge()
	}
	return difference
}

func (m *Machine) multiply(a, b int64) int64 {
	product := a * b
	areSmall := a == int64(int32(a)) && b == int64(int32(b))
	if areSmall || a == 0 {
		return product
	}
	if product/a != b || product == math.MinInt64 {
		m.tooLarge()
	}
	return product
}

// floorDivide is //, which rounds down where Go rounds towards zero.
func (m *Machine) floorDivide(a, b int64) int64 {
	m.checkDivisor(b == 0)
	if b == -1 {
		return m.subtract(0, a)
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// modulo is %, whose result has the sign of the divisor.
func (m *Machine) modulo(a, b int64) int64 {
	m.checkDivisor(b == 0)
	rest := a % b
	if rest != 0 && (rest < 0) != (b < 0) {
		return rest + b
	}
	return rest
}

// power raises to a power that is not negative, by squaring.
func (m *Machine) power(base, exponent int64) int64 {
	result := int64(1)
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = m.multiply(result, base)
		}
		if exponent > 1 {
			base = m.multiply(base, base)
		}
	}
	return result
}

// binary applies an arithmetic operator to any two values.
func (m *Machine) binary(operator string, a, b Value) Value {
	if a.isInteger() && b.isInteger() {
		return m.onIntegers(operator, a, b)
	}
	x, aIsNumber := a.Number()
	y, bIsNumber := b.Number()
	var result Value
	var ok bool
	if aIsNumber && bIsNumber {
		result, ok = m.onFloats(operator, x, y)
	} else {
		result, ok = m.onObjects(operator, a, b)
	}
	if !ok {
		m.typeError(locale.T("“%s” cannot join %s and %s.", "Операцию «%s» нельзя применить к такой паре: %s и %s.",
			operator, describe(a), describe(b)), a, b)
	}
	return result
}

// onIntegers applies an operator to two integers or truth values.
func (m *Machine) onIntegers(operator string, a, b Value) Value {
	switch operator {
	case "+":
		return Int(m.add(a.n, b.n))
	case "-":
		return Int(m.subtract(a.n, b.n))
	case "*":
		return Int(m.multiply(a.n, b.n))
	case "//":
		return Int(m.floorDivide(a.n, b.n))
	case "%":
		return Int(m.modulo(a.n, b.n))
	case "/":
		m.checkDivisor(b.n == 0)
		if max(math.Abs(float64(a.n)), math.Abs(float64(b.n))) >= exactInFloat {
			m.tooLarge()
		}
		return float(float64(a.n) / float64(b.n))
	case "**":
		if b.n < 0 {
			return m.floatPower(float64(a.n), float64(b.n))
		}
		return Int(m.power(a.n, b.n))
	case "<<", ">>":
		return Int(m.shift(operator, a.n, b.n))
	}
	result := Value{n: a.n ^ b.n}
	if operator == "&" {
		result.n = a.n & b.n
	} else if operator == "|" {
		result.n = a.n | b.n
	}
	if a.obj != nil && b.obj != nil {
		result.obj = boolType{}
	}
	return result
}

func (m *Machine) shift(operator string, n, places int64) int64 {
	if places < 0 {
		m.raise("ValueError", locale.T("A shift cannot be negative.", "Сдвиг не может быть отрицательным."))
	}
	if operator == ">>" {
		return n >> places
	}
	return m.multiply(n, m.power(2, places))
}

// newFloat returns the result of arithmetic on floats, unless it is NaN.
func (m *Machine) newFloat(x float64) Value {
	if math.IsNaN(x) {
		m.unsupported("nan")
	}
	return float(x)
}

// onFloats applies an operator to two numbers, and reports whether floats have it.
func (m *Machine) onFloats(operator string, x, y float64) (result Value, ok bool) {
	switch operator {
	case "+":
		return m.newFloat(x + y), true
	case "-":
		return m.newFloat(x - y), true
	case "*":
		return m.newFloat(x * y), true
	case "/":
		m.checkDivisor(y == 0)
		return m.newFloat(x / y), true
	case "//":
		quotient, _ := m.divideFloats(x, y)
		return m.newFloat(quotient), true
	case "%":
		_, rest := m.divideFloats(x, y)
		return m.newFloat(rest), true
	case "**":
		return m.floatPower(x, y), true
	}
	return Value{}, false
}

// divideFloats is divmod: the rest has the sign of y, and the quotient is whole.
func (m *Machine) divideFloats(x, y float64) (quotient, rest float64) {
	m.checkDivisor(y == 0)
	rest = math.Mod(x, y)
	quotient = (x - rest) / y
	if rest == 0 {
		rest = math.Copysign(0, y)
	} else if (rest < 0) != (y < 0) {
		rest += y
		quotient--
	}
	if quotient == 0 {
		return math.Copysign(0, x/y), rest
	}
	return math.Round(quotient), rest
}

// floatPower computes square roots and small whole powers, correctly rounded.
// For other powers, the last digit depends on the C library.
func (m *Machine) floatPower(x, y float64) Value {
	m.checkDivisor(x == 0 && y < 0)
	if y == 0.5 && x >= 0 {
		return float(math.Abs(math.Sqrt(x)))
	}
	const precision = 4000
	isSmallWhole := y == math.Trunc(y) && math.Abs(y) <= 64
	if !isSmallWhole || math.IsInf(x, 0) {
		m.unsupported(formatFloat(x) + " ** " + formatFloat(y))
	}
	m.work(200)
	exact := big.NewFloat(1).SetPrec(precision)
	for range int(math.Abs(y)) {
		exact.Mul(exact, big.NewFloat(x))
	}
	if y < 0 {
		exact.Quo(big.NewFloat(1), exact)
	}
	result, _ := exact.Float64()
	if math.IsInf(result, 0) {
		m.tooLarge()
	}
	return float(result)
}

// onObjects joins or repeats sequences, formats with %, or combines sets.
func (m *Machine) onObjects(operator string, a, b Value) (result Value, ok bool) {
	if operator == "*" && a.isInteger() {
		a, b = b, a
	}
	areAlike := a.typeName() == b.typeName()
	switch x := a.obj.(type) {
	case *str:
		switch {
		case operator == "+" && areAlike:
			return m.newStr(x.text + m.text(b)), true
		case operator == "*" && b.isInteger():
			m.allocate(m.multiply(int64(len(x.text)), max(b.n, 0)) / valueBytes)
			return Str(strings.Repeat(x.text, int(max(b.n, 0)))), true
		case operator == "%":
			return m.newStr(m.percentFormat(x.text, b)), true
		}
	case *tuple, *list:
		items, _ := a.Items()
		more, _ := b.Items()
		switch {
		case operator == "+" && areAlike:
			return m.sequenceLike(a, slices.Concat(items, more)), true
		case operator == "*" && b.isInteger():
			return m.sequenceLike(a, m.repeat(items, b.n)), true
		}
	case *set:
		y, isSet := b.obj.(*set)
		if isSet && strings.Contains("|&-^", operator) {
			return Value{obj: m.combine(operator, x, y)}, true
		}
	case *dict, *builtin:
		if operator == "|" {
			m.unsupported(a.typeName() + " |")
		}
	}
	return Value{}, false
}

func (m *Machine) repeat(items []Value, times int64) []Value {
	if times <= 0 || len(items) == 0 {
		return nil
	}
	m.checkRoom(m.multiply(int64(len(items)), times))
	return slices.Repeat(items, int(times))
}

// checkRoom stops the run if so many values would not fit in memory.
func (m *Machine) checkRoom(values int64) {
	if values > (MaxMemory-m.held-m.cached)/valueBytes {
		m.allocate(values)
	}
}

// update applies an operator such as +=, which changes a list or a set in place.
func (m *Machine) update(operator string, a, b Value) Value {
	switch x := a.obj.(type) {
	case *list:
		if operator == "+" {
			m.extend(x, m.collect(b)...)
			return a
		}
		if operator == "*" {
			items := m.repeat(x.items, m.integer(b))
			x.items = nil
			m.extend(x, items...)
			return a
		}
	case *set:
		y, isSet := b.obj.(*set)
		if isSet && !x.frozen && strings.Contains("|&-^", operator) {
			m.combineInPlace(operator, x, y)
			return a
		}
	}
	return m.binary(operator, a, b)
}

func (m *Machine) unary(operator string, v Value) Value {
	x, isNumber := v.Number()
	switch {
	case !isNumber:
		m.wrongType(v, locale.T("a number", "число"))
	case operator == "~":
		return Int(^m.integer(v))
	case v.isFloat() && operator == "-":
		return float(-x)
	case v.isFloat():
		return v
	case operator == "-":
		return Int(m.subtract(0, v.n))
	}
	return Int(v.n)
}

// whole converts a float that has no fraction to an integer.
func (m *Machine) whole(x float64) Value {
	if math.Abs(x) >= math.MaxInt64 {
		m.tooLarge()
	}
	return Int(int64(x))
}
