package python

import (
	"cmp"
	"math"
	"math/bits"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// equal is Python's ==.
func (m *Machine) equal(a, b Value) bool {
	if a.obj == nil && b.obj == nil {
		return a.n == b.n
	}
	switch x := a.obj.(type) {
	case nil, boolType, floatType:
		_, isNumber := b.Number()
		return isNumber && m.orderNumbers(a, b) == 0
	case *str:
		y, ok := b.obj.(*str)
		m.work(len(x.text) / 64)
		return ok && x.text == y.text
	case *tuple:
		y, ok := b.obj.(*tuple)
		return ok && m.equalItems(x.items, y.items)
	case *list:
		y, ok := b.obj.(*list)
		return ok && m.equalItems(x.items, y.items)
	case *set:
		y, ok := b.obj.(*set)
		return ok && x.used == y.used && m.isSubset(x, y)
	case *dict:
		y, ok := b.obj.(*dict)
		return ok && m.equalDicts(x, y)
	case *rangeValue:
		y, ok := b.obj.(*rangeValue)
		return ok && m.equalItems(m.collect(Value{obj: x}), m.collect(Value{obj: y}))
	case *view, *outsider, *method:
		m.unsupported(a.typeName() + " ==")
	}
	return a.obj == b.obj
}

func (m *Machine) equalItems(a, b []Value) bool {
	return len(a) == len(b) && m.firstDifference(a, b) == len(a)
}

// firstDifference returns how many items at the start of two sequences are equal.
func (m *Machine) firstDifference(a, b []Value) int {
	m.enter(1)
	i := 0
	for i < min(len(a), len(b)) && m.equal(a[i], b[i]) {
		i++
	}
	m.work(i)
	m.leave(1)
	return i
}

// orderNumbers compares two numbers. There is no NaN: making one is unsupported.
func (m *Machine) orderNumbers(a, b Value) int {
	if a.isInteger() && b.isInteger() {
		return cmp.Compare(a.n, b.n)
	}
	x, _ := a.Number()
	y, _ := b.Number()
	if x == y && a.isFloat() != b.isFloat() && math.Abs(x) >= exactInFloat {
		m.tooLarge()
	}
	return cmp.Compare(x, y)
}

// order compares two values for < and its kin, as cmp.Compare does.
func (m *Machine) order(a, b Value) int {
	_, aIsNumber := a.Number()
	_, bIsNumber := b.Number()
	if aIsNumber && bIsNumber {
		return m.orderNumbers(a, b)
	}
	if a.typeName() == b.typeName() {
		switch x := a.obj.(type) {
		case *str:
			m.work(len(x.text) / 64)
			return strings.Compare(x.text, b.obj.(*str).text)
		case *tuple, *list:
			return m.orderItems(a, b)
		case *set:
			m.unsupported("set <")
		}
	}
	m.typeError(locale.T("These cannot be compared: %s and %s.", "Их нельзя сравнить: %s и %s.", describe(a), describe(b)), a, b)
	return 0
}

func (m *Machine) orderItems(a, b Value) int {
	x, _ := a.Items()
	y, _ := b.Items()
	i := m.firstDifference(x, y)
	if i == min(len(x), len(y)) {
		return cmp.Compare(len(x), len(y))
	}
	m.enter(1)
	defer m.leave(1)
	return m.order(x[i], y[i])
}

// compare applies a comparison operator.
func (m *Machine) compare(operator string, a, b Value) bool {
	switch operator {
	case "==":
		return m.equal(a, b)
	case "!=":
		return !m.equal(a, b)
	case "in":
		return m.contains(b, a)
	case "not in":
		return !m.contains(b, a)
	case "is":
		return m.identical(a, b)
	case "is not":
		return !m.identical(a, b)
	case ">", ">=":
		a, b = b, a
	}
	isStrict := len(operator) == 1
	x, aIsSet := a.obj.(*set)
	y, bIsSet := b.obj.(*set)
	if aIsSet && bIsSet {
		return m.isSubset(x, y) && (!isStrict || x.used < y.used)
	}
	order := m.order(a, b)
	return order < 0 || order == 0 && !isStrict
}

// identical is Python's "is". Whether two equal constants are one object is up to
// CPython, except for small integers.
func (m *Machine) identical(a, b Value) bool {
	switch a.obj.(type) {
	case nil, floatType, *str, *tuple:
		if a.typeName() != b.typeName() || !m.equal(a, b) {
			return false
		}
		isSmall := a.obj == nil && -5 <= a.n && a.n <= 256
		isSameObject := !a.isScalar() && a.obj == b.obj
		if !isSmall && !isSameObject {
			m.unsupported("is " + m.repr(b))
		}
		return true
	}
	return a == b
}

// contains is Python's "item in container".
func (m *Machine) contains(container, item Value) bool {
	switch obj := container.obj.(type) {
	case *str:
		m.work(len(obj.text) / 16)
		return strings.Contains(obj.text, m.text(item))
	case *set:
		return m.has(obj, item)
	case *dict:
		return m.find(obj, item) != nil
	case *rangeValue:
		if item.isInteger() {
			offset := m.subtract(item.n, obj.start)
			return offset%obj.step == 0 && 0 <= offset/obj.step && offset/obj.step < obj.length
		}
	}
	for c := m.iterate(container); c.next(m); {
		if m.equal(c.item, item) {
			return true
		}
	}
	return false
}

// The constants of CPython's hashes, which decide the order of a set.
const (
	hashModulus = 1<<61 - 1
	tuplePrime1 = 11400714785074694791
	tuplePrime2 = 14029467366897019727
	tuplePrime5 = 2870177450012600261
)

// hash returns the hash of a value, and whether CPython's is the same. Those of
// strings, for one, differ from run to run.
func (m *Machine) hash(v Value) (hash uint64, isCPythons bool) {
	switch obj := v.obj.(type) {
	case nil, boolType:
		return hashInteger(v.n), true
	case floatType:
		x, _ := v.Number()
		if x == math.Trunc(x) && math.Abs(x) < math.MaxInt64 {
			return hashInteger(int64(x)), true
		}
		return hashFraction(x)
	case *str:
		m.work(len(obj.text) / 8)
		for i := range len(obj.text) {
			hash = (hash ^ uint64(obj.text[i])) * tuplePrime1
		}
		return hash, false
	case *tuple:
		return m.hashItems(obj.items)
	case *set:
		if obj.frozen {
			return obj.hash(), false
		}
	case *list, *dict, *view:
	default:
		return 1, false
	}
	m.typeError(locale.T("A cache, a set or a dictionary cannot hold %s as a key. Use a tuple: (a, b).",
		"%s не может быть ключом кэша, множества или словаря. Нужен кортеж: (a, b).",
		locale.Text{En: describe(v).En, Ru: locale.Capital(describe(v).Ru)}), v)
	return 0, false
}

func hashInteger(n int64) uint64 {
	if n >= hashModulus || n <= -hashModulus {
		n %= hashModulus
	}
	if n == -1 {
		n = -2
	}
	return uint64(n)
}

// hashFraction hashes mantissa × 2^exponent modulo 2^61 - 1, where doubling is a rotation.
func hashFraction(x float64) (hash uint64, isCPythons bool) {
	if math.IsInf(x, 0) {
		return uint64(int64(math.Copysign(314159, x))), true
	}
	fraction, exponent := math.Frexp(math.Abs(x))
	mantissa := uint64(fraction * (1 << 53))
	turn := ((exponent-53)%61 + 61) % 61
	n := int64(mantissa<<turn&hashModulus | mantissa>>(61-turn))
	if x < 0 {
		n = -n
	}
	return hashInteger(n), true
}

func (m *Machine) hashItems(items []Value) (hash uint64, isCPythons bool) {
	hash, isCPythons = tuplePrime5, true
	m.work(len(items))
	for _, item := range items {
		lane := hashInteger(item.n)
		if item.obj != nil {
			var same bool
			m.enter(1)
			lane, same = m.hash(item)
			m.leave(1)
			isCPythons = isCPythons && same
		}
		hash = bits.RotateLeft64(hash+lane*tuplePrime2, 31) * tuplePrime1
	}
	return hash + (uint64(len(items)) ^ (tuplePrime5 ^ 3527539)), isCPythons
}
