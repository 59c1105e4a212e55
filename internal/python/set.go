package python

import "github.com/strateg/strateg/internal/locale"

// A set is an open hash table that probes and grows as CPython's does, since a
// program shows the order of its slots whenever it prints a set or loops over it.
type set struct {
	slots  []slot // a power of two
	used   int
	filled int // used or vacated
	born   int64
	frozen bool

	// unordered says that CPython's order is not known, as with strings.
	unordered bool
}

type slot struct {
	item  Value
	hash  uint64
	state slotState
}

type slotState int8

const (
	free slotState = iota
	taken
	vacated
)

const (
	leastSlots   = 8
	linearProbes = 9
)

func (s *set) typeName() string {
	if s.frozen {
		return "frozenset"
	}
	return "set"
}

func (m *Machine) newSet() *set {
	m.allocate(2 * leastSlots)
	return &set{slots: make([]slot, leastSlots), born: m.birth()}
}

// setOf returns a new set of the items of a value.
func (m *Machine) setOf(items Value) *set {
	s := m.newSet()
	m.addAll(s, items)
	return s
}

func (s *set) items() []Value {
	items := make([]Value, 0, s.used)
	for _, slot := range s.slots {
		if slot.state == taken {
			items = append(items, slot.item)
		}
	}
	return items
}

func (s *set) hash() (sum uint64) {
	for _, slot := range s.slots {
		if slot.state == taken {
			sum += slot.hash
		}
	}
	return sum
}

// checkOrder stops a program that is about to see an order that is not known.
func (m *Machine) checkOrder(s *set) {
	m.work(len(s.slots))
	if s.unordered && s.used > 1 {
		m.decline(locale.T("Python keeps this set in an order that may change from run to run. Use sorted() or a list.",
			"Порядок в таком множестве Python может менять от запуска к запуску. Используйте sorted() или список."))
	}
}

// inAnyOrder returns a value as a sequence, for a use to which order makes no difference.
func (m *Machine) inAnyOrder(v Value) Value {
	s, isSet := v.obj.(*set)
	if !isSet {
		return v
	}
	m.work(len(s.slots))
	return m.newTuple(s.items()...)
}

// probe returns the slot that holds an item, or else the slot where it belongs:
// the last vacated one on its path, or the free one that ends the path.
func (m *Machine) probe(s *set, item Value, hash uint64) *slot {
	var vacancy *slot
	mask := uint64(len(s.slots) - 1)
	perturb := hash
	for first := hash & mask; ; first = (first*5 + 1 + perturb) & mask {
		last := first
		if first+linearProbes <= mask {
			last += linearProbes
		}
		for i := first; i <= last; i++ {
			m.work(1)
			switch at := &s.slots[i]; {
			case at.state == free && vacancy != nil:
				return vacancy
			case at.state == free:
				return at
			case at.state == vacated:
				vacancy = at
			case at.hash == hash && m.equal(at.item, item):
				return at
			}
		}
		perturb >>= 5
	}
}

func (m *Machine) has(s *set, item Value) bool {
	hash, _ := m.hash(item)
	return m.probe(s, item, hash).state == taken
}

// addItem adds one item, and grows the table when three fifths of it are filled.
func (m *Machine) addItem(s *set, item Value) {
	hash, isCPythons := m.hash(item)
	m.change(s.born)
	at := m.probe(s, item, hash)
	if at.state == taken {
		return
	}
	wasFree := at.state == free
	*at = slot{item, hash, taken}
	s.used++
	s.unordered = s.unordered || !isCPythons
	if !wasFree {
		return
	}
	s.filled++
	switch {
	case s.filled*5 < (len(s.slots)-1)*3:
	case s.used > 50_000:
		m.resize(s, 2*s.used)
	default:
		m.resize(s, 4*s.used)
	}
}

// resize moves the items to the least table with more than so many slots.
func (m *Machine) resize(s *set, room int) {
	size := leastSlots
	for size <= room {
		size *= 2
	}
	m.allocate(2 * int64(size))
	old := s.slots
	s.slots, s.filled = make([]slot, size), s.used
	for _, slot := range old {
		if slot.state == taken {
			*m.probe(s, slot.item, slot.hash) = slot
		}
	}
}

// discard removes an item, and reports whether the set had it.
func (m *Machine) discard(s *set, item Value) bool {
	hash, _ := m.hash(item)
	m.change(s.born)
	at := m.probe(s, item, hash)
	if at.state != taken {
		return false
	}
	*at = slot{state: vacated}
	s.used--
	return true
}

// addAll adds the items of a value. For a set or a dictionary, room is made first.
func (m *Machine) addAll(s *set, items Value) {
	other, isSet := items.obj.(*set)
	_, isDict := items.obj.(*dict)
	length, _ := items.length()
	if other == s {
		return
	}
	if (isSet || isDict) && (s.filled+int(length))*5 >= (len(s.slots)-1)*3 {
		m.resize(s, 2*(s.used+int(length)))
	}
	if isSet {
		s.unordered = s.unordered || other.unordered
		canCopy := s.filled == 0 && len(s.slots) == len(other.slots) && other.filled == other.used
		if canCopy {
			m.change(s.born)
			m.work(len(s.slots))
			copy(s.slots, other.slots)
			s.used, s.filled = other.used, other.filled
			return
		}
	}
	for c := m.iterate(m.inAnyOrder(items)); c.next(m); {
		m.addItem(s, c.item)
	}
}

func (m *Machine) isSubset(a, b *set) bool {
	m.enter(1)
	defer m.leave(1)
	m.work(len(a.slots))
	for _, item := range a.items() {
		if !m.has(b, item) {
			return false
		}
	}
	return true
}

// combine applies |, &, - or ^ to two sets, adding items in the order that CPython does.
func (m *Machine) combine(operator string, a, b *set) *set {
	var result *set
	switch {
	case a == b && (operator == "&" || operator == "|"):
		result = m.setOf(Value{obj: a})
	case operator == "&" && b.used > a.used:
		result = m.filterSet(a, b, true)
	case operator == "&":
		result = m.filterSet(b, a, true)
	case operator == "-" && a.used/4 <= b.used:
		result = m.filterSet(a, b, false)
	case operator == "^":
		result = m.setOf(Value{obj: b})
		m.combineInPlace(operator, result, a)
	default:
		result = m.setOf(Value{obj: a})
		m.combineInPlace(operator, result, b)
	}
	result.frozen = a.frozen
	return result
}

// filterSet returns the items of a that b has, or those that it lacks.
func (m *Machine) filterSet(a, b *set, shared bool) *set {
	result := m.newSet()
	result.unordered = a.unordered
	m.work(len(a.slots))
	for _, item := range a.items() {
		if m.has(b, item) == shared {
			m.addItem(result, item)
		}
	}
	return result
}

// combineInPlace applies |=, &=, -= or ^= to a set.
func (m *Machine) combineInPlace(operator string, a, b *set) {
	m.change(a.born)
	m.work(len(b.slots))
	if a == b && (operator == "-" || operator == "^") {
		*a = set{slots: make([]slot, leastSlots), born: a.born}
		return
	}
	switch operator {
	case "|":
		m.addAll(a, Value{obj: b})
	case "&":
		shared := m.combine(operator, a, b)
		shared.born = a.born
		*a = *shared
	case "-":
		for _, item := range b.items() {
			m.discard(a, item)
		}
		if a.filled-a.used > (len(a.slots)-1)/4 {
			m.resize(a, 4*a.used)
		}
	case "^":
		a.unordered = a.unordered || b.unordered
		for _, item := range b.items() {
			if !m.discard(a, item) {
				m.addItem(a, item)
			}
		}
	}
}
