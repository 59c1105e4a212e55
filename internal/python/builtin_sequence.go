package python

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
)

func sequenceBuiltins() []*builtin {
	return []*builtin{
		{"any", 1, 1, "", func(m *Machine, in input) Value { return Bool(m.hasTruth(in.args[0], true)) }},
		{"all", 1, 1, "", func(m *Machine, in input) Value { return Bool(!m.hasTruth(in.args[0], false)) }},
		{"min", 1, many, "key default", func(m *Machine, in input) Value { return m.extreme(in, "min") }},
		{"max", 1, many, "key default", func(m *Machine, in input) Value { return m.extreme(in, "max") }},
		{"sum", 1, 2, "start", (*Machine).sum},
		{"len", 1, 1, "", (*Machine).len},
		{"range", 1, 3, "", (*Machine).toRange},
		{"list", 0, 1, "", func(m *Machine, in input) Value { return m.newList(m.collect(in.optional(0, noItems))) }},
		{"tuple", 0, 1, "", func(m *Machine, in input) Value { return m.newTuple(m.collect(in.optional(0, noItems))...) }},
		{"set", 0, 1, "", func(m *Machine, in input) Value { return Value{obj: m.setOf(in.optional(0, noItems))} }},
		{"frozenset", 0, 1, "", (*Machine).toFrozenSet},
		{"dict", 0, 1, "", func(m *Machine, in input) Value { return m.toDict(in.optional(0, noItems)) }},
		{"sorted", 1, 1, "key reverse", (*Machine).sorted},
		{"reversed", 1, 1, "", (*Machine).reversed},
		{"enumerate", 1, 2, "start", (*Machine).enumerate},
		{"filter", 2, 2, "", (*Machine).filter},
		{"map", 2, many, "", (*Machine).mapItems},
		{"zip", 0, many, "", (*Machine).zip},
		{"iter", 1, 1, "", func(m *Machine, in input) Value { return m.iteratorOf(in.args[0]) }},
		{"next", 1, 2, "", (*Machine).next},
	}
}

var noItems = Value{obj: &tuple{}}

// hasTruth reports whether some item is true, or whether some item is false.
func (m *Machine) hasTruth(items Value, truth bool) bool {
	for c := m.iterate(m.inAnyOrder(items)); c.next(m); {
		if c.item.Truth() == truth {
			return true
		}
	}
	return false
}

// extreme is min or max. Of equal items, it returns the first.
func (m *Machine) extreme(in input, name string) Value {
	key := in.keyword("key", None())
	c := cursor{items: &in.args}
	switch {
	case len(in.args) > 1 && slices.Contains(in.keywords, "default"):
		m.unsupported(name + "(…, …, default=…)")
	case len(in.args) == 1 && key.isNone():
		c = m.iterate(m.inAnyOrder(in.args[0]))
	case len(in.args) == 1:
		c = m.iterate(in.args[0])
	}
	sign := 1
	if name == "min" {
		sign = -1
	}
	best, bestKey := in.keyword("default", unbound()), unbound()
	for c.next(m) {
		itemKey := m.keyOf(key, c.item)
		if bestKey.isUnbound() || sign*m.order(itemKey, bestKey) > 0 {
			best, bestKey = c.item, itemKey
		}
	}
	if best.isUnbound() {
		m.raise("ValueError", locale.T("%s gets an empty sequence: no value has been found.",
			"Функции %s передана пустая последовательность: не нашлось ни одного значения.", name))
	}
	return best
}

func (m *Machine) sum(in input) Value {
	total := in.keyword("start", in.optional(1, Int(0)))
	_, isText := total.obj.(*str)
	if isText {
		m.wrongType(total, locale.T("a number", "число"))
	}
	m.depth-- // CPython counts no frame for sum
	for c := m.iterate(in.args[0]); c.next(m); {
		total = m.binary("+", total, c.item)
	}
	m.depth++
	return total
}

func (m *Machine) len(in input) Value {
	length, ok := in.args[0].length()
	if !ok {
		m.wrongType(in.args[0], locale.T("something with a length, such as a list", "значение с длиной, например список"))
	}
	_, isText := in.args[0].obj.(*str)
	if isText {
		m.work(int(length / 16))
	}
	return Int(length)
}

func (m *Machine) toRange(in input) Value {
	if len(in.args) == 1 {
		return Value{obj: m.newRange(0, m.integer(in.args[0]), 1)}
	}
	return Value{obj: m.newRange(m.integer(in.args[0]), m.integer(in.args[1]), m.integer(in.optional(2, Int(1))))}
}

func (m *Machine) toFrozenSet(in input) Value {
	s := m.setOf(in.optional(0, noItems))
	s.frozen = true
	return Value{obj: s}
}

func (m *Machine) toDict(from Value) Value {
	d := m.newDict()
	m.updateDict(d, from)
	return Value{obj: d}
}

func (m *Machine) sorted(in input) Value {
	source, key := in.args[0], in.keyword("key", None())
	if key.isNone() {
		source = m.inAnyOrder(source)
	}
	items := m.collect(source)
	m.sort(items, key, in.keyword("reverse", Bool(false)).Truth())
	return m.newList(items)
}

func (m *Machine) reversed(in input) Value {
	sequence := in.args[0]
	switch sequence.obj.(type) {
	case *dict, *view:
		sequence = m.newList(m.collect(sequence))
	case *set, *iterator:
		m.wrongType(sequence, locale.T("a list, a tuple or a range", "список, кортеж или range"))
	}
	at := m.len(input{args: []Value{sequence}}).n
	return m.newIterator("reversed", func() (Value, bool) {
		at--
		length, _ := sequence.length()
		if at < 0 || at >= length {
			return Value{}, false
		}
		return m.index(sequence, Int(at)), true
	})
}

func (m *Machine) enumerate(in input) Value {
	c := m.iterate(in.args[0])
	number := m.integer(in.keyword("start", in.optional(1, Int(0))))
	return m.newIterator("enumerate", func() (Value, bool) {
		if !c.next(m) {
			return Value{}, false
		}
		number = m.add(number, 1)
		return m.newTuple(Int(number-1), c.item), true
	})
}

func (m *Machine) filter(in input) Value {
	key, c := in.args[0], m.iterate(in.args[1])
	return m.newIterator("filter", func() (Value, bool) {
		for c.next(m) {
			if m.keyOf(key, c.item).Truth() {
				return c.item, true
			}
		}
		return Value{}, false
	})
}

func (m *Machine) mapItems(in input) Value {
	fn := in.args[0]
	return m.inStep("map", in.args[1:], func(row []Value) Value { return m.apply(fn, row...) })
}

func (m *Machine) zip(in input) Value {
	return m.inStep("zip", in.args, func(row []Value) Value { return m.newTuple(row...) })
}

// inStep returns an iterator that takes one item from each sequence, and combines them.
func (m *Machine) inStep(name string, sequences []Value, combine func(row []Value) Value) Value {
	cursors := make([]cursor, len(sequences))
	for i, sequence := range sequences {
		cursors[i] = m.iterate(sequence)
	}
	return m.newIterator(name, func() (Value, bool) {
		row := make([]Value, len(cursors))
		for i := range cursors {
			if !cursors[i].next(m) {
				return Value{}, false
			}
			row[i] = cursors[i].item
		}
		return combine(row), len(row) > 0
	})
}

func (m *Machine) iteratorOf(v Value) Value {
	_, isIterator := v.obj.(*iterator)
	if isIterator {
		return v
	}
	return m.inStep("iterator", []Value{v}, func(row []Value) Value { return row[0] })
}

func (m *Machine) next(in input) Value {
	it, isIterator := in.args[0].obj.(*iterator)
	if !isIterator {
		m.wrongType(in.args[0], locale.T("a generator", "генератор"))
	}
	item, ok := m.resume(it)
	if ok {
		return item
	}
	if len(in.args) == 1 {
		m.raise("StopIteration", locale.T("next has nothing to return: no value has been found.",
			"Функции next нечего вернуть: не нашлось ни одного значения."))
	}
	return in.args[1]
}
