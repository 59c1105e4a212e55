package python

import "github.com/strateg/strateg/internal/locale"

// A dict keeps its entries in the order of insertion, and finds them by hash.
type dict struct {
	entries []*entry
	chains  map[uint64]*entry
	used    int
	born    int64
	isMemo  bool // a watched function has written to it; see Machine.Probe
}

type entry struct {
	key, value Value
	next       *entry // with the same hash
	removed    bool
}

// A view is what keys(), values() or items() returns.
type view struct {
	dict *dict
	part string
}

func (*dict) typeName() string   { return "dict" }
func (v *view) typeName() string { return "dict_" + v.part }

func (m *Machine) newDict() *dict {
	m.allocate(6)
	return &dict{chains: map[uint64]*entry{}, born: m.birth()}
}

// find returns the entry of a key, or nil.
func (m *Machine) find(d *dict, key Value) *entry {
	hash, _ := m.hash(key)
	m.work(4)
	for e := d.chains[hash]; e != nil; e = e.next {
		m.work(1)
		if !e.removed && m.equal(e.key, key) {
			return e
		}
	}
	return nil
}

// lookUp is d[key].
func (m *Machine) lookUp(d *dict, key Value) Value {
	e := m.find(d, key)
	if e == nil {
		m.noKey(key)
	}
	return e.value
}

func (m *Machine) noKey(key Value) {
	m.raise("KeyError", locale.T("There is no key %.60s.", "Ключа %.60s нет.", m.repr(key)))
}

// store is d[key] = value.
func (m *Machine) store(d *dict, key, value Value) {
	m.change(d.born)
	m.noteStore(d)
	e := m.find(d, key)
	if e == nil {
		hash, _ := m.hash(key)
		m.allocate(4)
		e = &entry{key: key, next: d.chains[hash]}
		d.chains[hash] = e
		d.entries = append(d.entries, e)
		d.used++
	}
	e.value = value
}

// remove deletes a key that the dictionary has.
func (m *Machine) remove(d *dict, key Value) {
	m.change(d.born)
	m.find(d, key).removed = true
	d.used--
}

func (m *Machine) clearDict(d *dict) {
	m.change(d.born)
	d.entries, d.chains, d.used = nil, map[uint64]*entry{}, 0
}

// updateDict stores the entries of another dictionary, or of a sequence of pairs.
func (m *Machine) updateDict(d *dict, from Value) {
	other, isDict := from.obj.(*dict)
	if isDict {
		from = Value{obj: &view{other, "items"}}
	}
	for _, item := range m.collect(from) {
		pair := m.unpack(item, 2)
		m.store(d, pair[0], pair[1])
	}
}

// viewItems returns the keys, the values or the pairs that a view shows now.
func (m *Machine) viewItems(v *view) []Value {
	m.work(len(v.dict.entries))
	var items []Value
	for _, e := range v.dict.entries {
		switch {
		case e.removed:
		case v.part == "keys":
			items = append(items, e.key)
		case v.part == "values":
			items = append(items, e.value)
		default:
			items = append(items, m.newTuple(e.key, e.value))
		}
	}
	return items
}

func (m *Machine) equalDicts(a, b *dict) bool {
	if a.used != b.used {
		return false
	}
	m.enter(1)
	defer m.leave(1)
	for _, e := range a.entries {
		if e.removed {
			continue
		}
		other := m.find(b, e.key)
		if other == nil || !m.equal(e.value, other.value) {
			return false
		}
	}
	return true
}
