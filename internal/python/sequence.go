package python

import (
	"slices"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
)

// length is Python's len.
func (v Value) length() (n int64, ok bool) {
	switch obj := v.obj.(type) {
	case *list:
		return int64(len(obj.items)), true
	case *tuple:
		return int64(len(obj.items)), true
	case *str:
		return int64(utf8.RuneCountInString(obj.text)), true
	case *rangeValue:
		return obj.length, true
	case *set:
		return int64(obj.used), true
	case *dict:
		return int64(obj.used), true
	case *view:
		return int64(obj.dict.used), true
	}
	return 0, false
}

// An iterator is a generator, or what map, zip and their kin return.
type iterator struct {
	name    string
	advance func() (Value, bool)
	born    int64

	running, finished bool
}

func (it *iterator) typeName() string { return it.name }

func (m *Machine) newIterator(name string, advance func() (Value, bool)) Value {
	m.allocate(8)
	return Value{obj: &iterator{name: name, advance: advance, born: m.birth()}}
}

// resume takes the next item of an iterator. That changes the iterator, as far as purity goes.
func (m *Machine) resume(it *iterator) (item Value, ok bool) {
	if it.finished {
		return Value{}, false
	}
	if it.running {
		m.unsupported("generator already executing")
	}
	m.change(it.born)
	m.nesting += 4
	if m.nesting > maxStack/100 && m.nesting > 100*m.depth {
		m.tooDeep() // iterators within iterators, which CPython does not count as frames
	}
	it.running = true
	item, ok = it.advance()
	it.running = false
	it.finished = !ok
	m.nesting -= 4
	return item, ok
}

// A cursor goes through the items of a value. After next returns true, item holds one.
type cursor struct {
	item Value

	at       int64
	items    *[]Value // of a list, which may change meanwhile, or of a tuple
	numbers  *rangeValue
	iterator *iterator
}

// iterate returns a cursor before the first item of a value.
func (m *Machine) iterate(v Value) cursor {
	switch obj := v.obj.(type) {
	case *list:
		return cursor{items: &obj.items}
	case *tuple:
		return cursor{items: &obj.items}
	case *rangeValue:
		return cursor{numbers: obj}
	case *iterator:
		return cursor{iterator: obj}
	case *str:
		letters := m.letters(obj.text)
		return cursor{items: &letters}
	case *set:
		m.checkOrder(obj)
		return m.iterateTable(obj.items(), &obj.used)
	case *dict:
		return m.iterate(Value{obj: &view{obj, "keys"}})
	case *view:
		return m.iterateTable(m.viewItems(obj), &obj.dict.used)
	}
	m.wrongType(v, locale.T("a sequence, such as a list or a range", "последовательность, например список или range"))
	return cursor{}
}

// iterateTable goes through the items of a set or a dictionary, whose size must not change meanwhile.
func (m *Machine) iterateTable(items []Value, size *int) cursor {
	m.allocate(int64(len(items)))
	sizeAtStart := *size
	c := cursor{items: &items}
	return m.iterate(m.newIterator("iterator", func() (Value, bool) {
		if *size != sizeAtStart {
			m.raise("RuntimeError", locale.T("A set or a dictionary changes its size while a loop goes through it.",
				"Множество или словарь меняет размер, пока по нему идёт цикл."))
		}
		ok := c.next(m)
		return c.item, ok
	}))
}

func (c *cursor) next(m *Machine) bool {
	m.work(1)
	switch {
	case c.items != nil:
		if c.at >= int64(len(*c.items)) {
			return false
		}
		c.item = (*c.items)[c.at]
	case c.numbers != nil:
		if c.at >= c.numbers.length {
			return false
		}
		c.item = Int(c.numbers.start + c.at*c.numbers.step)
	default:
		var ok bool
		c.item, ok = m.resume(c.iterator)
		return ok
	}
	c.at++
	return true
}

// collect returns the items of a value in a new slice.
func (m *Machine) collect(v Value) []Value {
	length, _ := v.length()
	m.checkRoom(length)
	items := make([]Value, 0, length)
	for c := m.iterate(v); c.next(m); {
		items = append(items, c.item)
		m.checkRoom(int64(len(items)))
	}
	return items
}

// letters returns the letters of a text, each as a string.
func (m *Machine) letters(text string) []Value {
	m.allocate(2 * int64(len(text)))
	var letters []Value
	for _, letter := range text {
		letters = append(letters, Str(string(letter)))
	}
	return letters
}

// sequenceLike returns a tuple or a list, as the model is.
func (m *Machine) sequenceLike(model Value, items []Value) Value {
	_, isTuple := model.obj.(*tuple)
	if isTuple {
		return m.newTuple(items...)
	}
	return m.newList(items)
}

func (m *Machine) extend(l *list, items ...Value) {
	m.change(l.born)
	m.allocate(int64(len(items)))
	l.items = append(l.items, items...)
}

// position turns an index, which may count from the end, into an offset.
func (m *Machine) position(index Value, length int) int {
	at := m.integer(index)
	if at < 0 {
		at += int64(length)
	}
	if at < 0 || at >= int64(length) {
		m.raise("IndexError", locale.T("There is no item with the index %d: the length is %d.",
			"Элемента с индексом %d нет: длина равна %d.", index.n, length))
	}
	return int(at)
}

// index is container[key].
func (m *Machine) index(container, key Value) Value {
	switch obj := container.obj.(type) {
	case *tuple:
		return obj.items[m.position(key, len(obj.items))]
	case *list:
		return obj.items[m.position(key, len(obj.items))]
	case *str:
		letters := m.letters(obj.text)
		return letters[m.position(key, len(letters))]
	case *rangeValue:
		return Int(obj.start + obj.step*int64(m.position(key, int(obj.length))))
	case *dict:
		return m.lookUp(obj, key)
	case *builtin:
		m.unsupported(obj.name + "[]")
	}
	m.wrongType(container, locale.T("something that takes an index", "значение, у которого бывают индексы"))
	return Value{}
}

// setIndex is container[key] = item.
func (m *Machine) setIndex(container, key, item Value) {
	switch obj := container.obj.(type) {
	case *list:
		m.change(obj.born)
		obj.items[m.position(key, len(obj.items))] = item
	case *dict:
		m.store(obj, key, item)
	default:
		m.wrongType(container, locale.T("a list or a dictionary", "список или словарь"))
	}
}

// removeIndex is "del container[key]". It returns the item.
func (m *Machine) removeIndex(container, key Value) Value {
	item := m.index(container, key)
	switch obj := container.obj.(type) {
	case *list:
		at := m.position(key, len(obj.items))
		m.change(obj.born)
		m.work((len(obj.items) - at) / 8)
		obj.items = slices.Delete(obj.items, at, at+1)
	case *dict:
		m.remove(obj, key)
	default:
		m.wrongType(container, locale.T("a list or a dictionary", "список или словарь"))
	}
	return item
}

func (m *Machine) newRange(start, stop, step int64) *rangeValue {
	if step == 0 {
		m.raise("ValueError", locale.T("A step cannot be zero.", "Шаг не может быть равен нулю."))
	}
	length := -m.floorDivide(m.subtract(start, stop), step)
	m.allocate(1)
	return &rangeValue{start, step, max(length, 0)}
}

// slice is container[start:stop:step], where a part left out is None.
func (m *Machine) slice(container, start, stop, step Value) Value {
	switch obj := container.obj.(type) {
	case *str:
		return m.join("", m.slice(m.newList(m.letters(obj.text)), start, stop, step))
	case *tuple, *list:
		items, _ := container.Items()
		offsets := m.sliceOffsets(int64(len(items)), start, stop, step)
		picked := make([]Value, offsets.length)
		for i := range offsets.length {
			picked[i] = items[offsets.start+i*offsets.step]
		}
		return m.sequenceLike(container, picked)
	case *rangeValue:
		offsets := m.sliceOffsets(obj.length, start, stop, step)
		first := obj.start + offsets.start*obj.step
		return Value{obj: &rangeValue{first, m.multiply(obj.step, offsets.step), offsets.length}}
	}
	m.wrongType(container, locale.T("a list, a tuple or a string", "список, кортеж или строка"))
	return Value{}
}

// sliceOffsets returns the offsets that a slice picks from a sequence of some length.
func (m *Machine) sliceOffsets(length int64, start, stop, step Value) *rangeValue {
	stride := int64(1)
	if !step.isNone() {
		stride = m.integer(step)
	}
	first, last := int64(0), length
	if stride < 0 {
		first, last = length-1, -1
	}
	bound := func(v Value, leftOut int64) int64 {
		if v.isNone() {
			return leftOut
		}
		at := m.integer(v)
		if at < 0 {
			at += length
		}
		return min(max(at, min(first, last)), max(first, last))
	}
	return m.newRange(bound(start, first), bound(stop, last), stride)
}

// sort orders items in place, and keeps the order of equal ones. The key may be None.
func (m *Machine) sort(items []Value, key Value, reverse bool) {
	type keyed struct{ key, item Value }
	pairs := make([]keyed, len(items))
	for i, item := range items {
		pairs[i] = keyed{m.keyOf(key, item), item}
	}
	slices.SortStableFunc(pairs, func(a, b keyed) int {
		m.work(2)
		if reverse {
			return m.order(b.key, a.key)
		}
		return m.order(a.key, b.key)
	})
	for i, pair := range pairs {
		items[i] = pair.item
	}
}

// keyOf applies the key of a sort, a min or a max; None stands for the item itself.
func (m *Machine) keyOf(key, item Value) Value {
	if key.isNone() {
		return item
	}
	return m.apply(key, item)
}
