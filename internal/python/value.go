package python

import (
	"math"

	"github.com/strateg/strateg/internal/locale"
)

// A Value is a Python value. Numbers are held in it, so that arithmetic
// allocates nothing. The zero Value is the integer 0.
type Value struct {
	n   int64  // an integer, a truth value, or the bits of a float
	obj object // nil for an integer
}

// An object is anything but an integer.
type object interface{ typeName() string }

type (
	boolType    struct{}
	floatType   struct{}
	noneType    struct{}
	unboundType struct{} // a variable that has no value yet

	str struct{ text string }

	tuple struct{ items []Value }

	list struct {
		items []Value
		born  int64
	}

	rangeValue struct{ start, step, length int64 }

	// An outsider stands for a part of Python that is outside the subset. It may be
	// imported, but any use of it stops the run.
	outsider struct{ name string }
)

func (boolType) typeName() string    { return "bool" }
func (floatType) typeName() string   { return "float" }
func (noneType) typeName() string    { return "NoneType" }
func (unboundType) typeName() string { return "unbound" }
func (*str) typeName() string        { return "str" }
func (*tuple) typeName() string      { return "tuple" }
func (*list) typeName() string       { return "list" }
func (*rangeValue) typeName() string { return "range" }
func (o *outsider) typeName() string { return o.name }

// Int returns an integer.
func Int(n int64) Value { return Value{n: n} }

// Bool returns True or False.
func Bool(b bool) Value {
	if b {
		return Value{1, boolType{}}
	}
	return Value{0, boolType{}}
}

// None returns None.
func None() Value { return Value{obj: noneType{}} }

// Str returns a string.
func Str(text string) Value { return Value{obj: &str{text}} }

func float(x float64) Value { return Value{int64(math.Float64bits(x)), floatType{}} }

func unbound() Value { return Value{obj: unboundType{}} }

// newStr returns a string that the run has made, and counts its memory.
func (m *Machine) newStr(text string) Value {
	m.allocate(int64(1 + len(text)/valueBytes))
	return Str(text)
}

func (m *Machine) newTuple(items ...Value) Value {
	m.allocate(int64(1 + len(items)))
	return Value{obj: &tuple{items}}
}

func (m *Machine) newList(items []Value) Value {
	m.allocate(int64(2 + len(items)))
	return Value{obj: &list{items, m.birth()}}
}

func (v Value) typeName() string {
	if v.obj == nil {
		return "int"
	}
	return v.obj.typeName()
}

func (v Value) isNone() bool {
	_, is := v.obj.(noneType)
	return is
}

func (v Value) isUnbound() bool {
	_, is := v.obj.(unboundType)
	return is
}

func (v Value) isFloat() bool {
	_, is := v.obj.(floatType)
	return is
}

// isInteger reports whether v is an int or a bool, whose value is then v.n.
func (v Value) isInteger() bool {
	_, isBool := v.obj.(boolType)
	return v.obj == nil || isBool
}

// isScalar reports whether v refers to no memory.
func (v Value) isScalar() bool {
	switch v.obj.(type) {
	case nil, boolType, floatType, noneType:
		return true
	}
	return false
}

// isFrozen reports whether nothing within v can change. Deep tuples are not looked into.
func (v Value) isFrozen() bool {
	switch obj := v.obj.(type) {
	case *str, *rangeValue, *builtin, *module, *outsider:
		return true
	case *function:
		return obj.parent == nil
	case *cache:
		return obj.function.isFrozen()
	case *tuple:
		for _, item := range obj.items {
			_, isText := item.obj.(*str)
			if !isText && !item.isScalar() {
				return false
			}
		}
		return true
	}
	return v.isScalar()
}

// Number returns the value of an int, a bool or a float.
func (v Value) Number() (x float64, ok bool) {
	if v.isFloat() {
		return math.Float64frombits(uint64(v.n)), true
	}
	return float64(v.n), v.isInteger()
}

// Items returns the parts of a tuple, a list or a set. The caller must not change them.
func (v Value) Items() (items []Value, ok bool) {
	switch obj := v.obj.(type) {
	case *tuple:
		return obj.items, true
	case *list:
		return obj.items, true
	case *set:
		return obj.items(), true
	}
	return nil, false
}

// Truth reports whether v counts as true.
func (v Value) Truth() bool {
	switch v.obj.(type) {
	case nil, boolType:
		return v.n != 0
	case noneType:
		return false
	case floatType:
		x, _ := v.Number()
		return x != 0
	}
	length, hasLength := v.length()
	return !hasLength || length > 0
}

// integer returns a value that must be a whole number, as an index or a bound of range must.
func (m *Machine) integer(v Value) int64 {
	if !v.isInteger() {
		m.wrongType(v, locale.T("a whole number", "целое число"))
	}
	return v.n
}

// number returns a value that must be a number.
func (m *Machine) number(v Value) float64 {
	x, ok := v.Number()
	if !ok {
		m.wrongType(v, locale.T("a number", "число"))
	}
	return x
}

// text returns a value that must be a string.
func (m *Machine) text(v Value) string {
	s, ok := v.obj.(*str)
	if !ok {
		m.wrongType(v, locale.T("a string", "строка"))
	}
	return s.text
}

// wrongType raises the error of a value that is not what is wanted.
func (m *Machine) wrongType(v Value, wanted locale.Text) {
	m.typeError(locale.T("Here Python needs %s, but gets %s.", "Здесь требуется %s, а получено: %s.", wanted, describe(v)), v)
}

// typeError raises a TypeError about some values, unless one is outside the subset.
func (m *Machine) typeError(text locale.Text, values ...Value) {
	for _, v := range values {
		switch v.obj.(type) {
		case *outsider, *view:
			m.unsupported(v.typeName())
		}
	}
	m.raise("TypeError", text)
}

// describe names the type of a value for a learner.
func describe(v Value) locale.Text {
	switch v.obj.(type) {
	case nil:
		return locale.T("a whole number", "целое число")
	case boolType:
		return locale.T("True or False", "True или False")
	case floatType:
		return locale.T("a fraction (float)", "дробное число (float)")
	case noneType:
		return locale.T("None (what a function gives when it reaches no return)",
			"None (его возвращает функция, не дошедшая до return)")
	case *str:
		return locale.T("a string", "строка")
	case *tuple:
		return locale.T("a tuple", "кортеж")
	case *list:
		return locale.T("a list", "список")
	case *set:
		return locale.T("a set", "множество")
	case *dict:
		return locale.T("a dictionary", "словарь")
	case *function, *cache, *builtin:
		return locale.T("a function", "функция")
	}
	return locale.T("an object of type %s", "объект типа %s", v.typeName())
}
