package python

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
)

// A memo holds the results of calls, by their arguments.
type memo struct {
	chains map[uint64]*memoEntry
	size   int
	epoch  int64 // in which it was last empty
}

type memoEntry struct {
	args   arguments
	result Value
	depth  int // the frames that the call took
	next   *memoEntry
}

func (t *memo) clear(epoch int64) { *t = memo{chains: map[uint64]*memoEntry{}, epoch: epoch} }

func (t *memo) add(hash uint64, args arguments, result Value, depth int) {
	args.values = slices.Clone(args.values)
	t.chains[hash] = &memoEntry{args, result, depth, t.chains[hash]}
	t.size++
}

// A cache is a function under functools.lru_cache or functools.cache.
//
// It forgets nothing. That shows only if the function is not pure, or if what it
// reads has changed; a cache that is over its size then stops the run.
type cache struct {
	function Value
	maxSize  int64 // or -1
	memo     memo
	isImpure bool
}

func (*cache) typeName() string { return "functools._lru_cache_wrapper" }

func (m *Machine) newCache(fn Value, maxSize int64) Value {
	_, isFunction := fn.obj.(*function)
	if !isFunction {
		m.unsupported("lru_cache(" + fn.typeName() + ")")
	}
	c := &cache{function: fn, maxSize: maxSize}
	c.memo.clear(m.epoch)
	return Value{obj: c}
}

func (m *Machine) callCache(c *cache, args arguments) Value {
	return m.callFunction(c.function.obj.(*function), args, c)
}

// cachedResult answers a call from a cache, or makes it and keeps the result.
func (m *Machine) cachedResult(c *cache, args arguments) Value {
	fn := c.function.obj.(*function)
	if c.maxSize == 0 {
		return m.rememberedResult(fn, args)
	}
	m.work(8)
	if c.memo.size == 0 {
		c.memo.epoch = m.epoch
	}
	hash, _ := m.hashItems(args.values)
	for e := c.memo.chains[hash]; e != nil; e = e.next {
		if m.sameKey(e.args, args) {
			m.checkUnforgotten(c)
			return e.result
		}
	}

	m.enter(0) // CPython counts the wrapper as a frame
	heldBefore := m.held
	result, isPure := m.run(fn, args)
	m.leave(0)
	c.isImpure = c.isImpure || !isPure
	m.publish(result)
	c.memo.add(hash, args, result, 0)

	// The entry outlives the calls around this one, even pure ones.
	m.cached += m.held - heldBefore + m.entryBytes(args.values)
	m.held = heldBefore
	m.allocate(0)
	return result
}

// entryBytes estimates the memory of a cache's entry with the given key.
func (m *Machine) entryBytes(key []Value) int64 {
	bytes := int64(4+len(key)) * valueBytes
	for _, part := range key {
		switch obj := part.obj.(type) {
		case *tuple:
			bytes += m.entryBytes(obj.items) - 3*valueBytes
		case *str:
			bytes += int64(len(obj.text))
		case *set:
			bytes += 2 * valueBytes * int64(len(obj.slots))
		}
	}
	return bytes
}

// sameKey reports whether CPython's cache takes two calls for one. It tells a
// lone integer from an equal float or truth value.
func (m *Machine) sameKey(a, b arguments) bool {
	if len(a.values) != len(b.values) || !slices.Equal(a.keywords, b.keywords) {
		return false
	}
	if len(a.values) == 1 && a.keywords == nil && (a.values[0].obj == nil) != (b.values[0].obj == nil) {
		return false
	}
	for i := range a.values {
		if !m.equal(a.values[i], b.values[i]) {
			return false
		}
	}
	return true
}

// checkUnforgotten stops the run at a result that a real cache might have dropped, and computed otherwise.
func (m *Machine) checkUnforgotten(c *cache) {
	isOverfull := c.maxSize > 0 && int64(c.memo.size) > c.maxSize
	if isOverfull && (c.isImpure || c.memo.epoch != m.epoch) {
		m.decline(locale.T("The result depends on what this small cache forgets. Write lru_cache(None).",
			"Результат зависит от того, что забудет этот маленький кэш. Напишите lru_cache(None)."))
	}
}

// The limits of the results that the machine remembers on its own.
const (
	leastRememberedSteps = 100 // a shorter call is as quick to repeat
	maxRemembered        = 200_000
)

// rememberedResult calls a function, or reuses the result of an equal call. The
// program cannot tell: the call was pure, its arguments and result cannot change,
// nothing that it reads has changed since, and it would not run out of depth now.
func (m *Machine) rememberedResult(fn *function, args arguments) Value {
	if fn.active > 0 && fn.memo.chains == nil {
		fn.memo.clear(m.epoch)
	}
	canRemember := fn.memo.chains != nil && fn.parent == nil && args.keywords == nil
	if !canRemember || slices.ContainsFunc(args.values, isUnfitToRemember) {
		result, _ := m.run(fn, args)
		return result
	}
	if fn.memo.size > 0 && (fn.memo.epoch != m.epoch || fn.memo.size > maxRemembered) {
		fn.memo.clear(m.epoch)
	}
	fn.memo.epoch = m.epoch
	hash, _ := m.hashItems(args.values)
	for e := fn.memo.chains[hash]; e != nil; e = e.next {
		if slices.EqualFunc(e.args.values, args.values, isSame) && m.depth+e.depth <= m.recursionLimit {
			m.deepest = max(m.deepest, m.depth+e.depth)
			return e.result
		}
	}

	deepestBefore, stepsBefore, epoch := m.deepest, m.steps, m.epoch
	m.deepest = m.depth
	result, isPure := m.run(fn, args)
	isWorthKeeping := m.steps-stepsBefore >= leastRememberedSteps && holdsNothing(result)
	if isPure && isWorthKeeping && m.epoch == epoch {
		fn.memo.add(hash, args, result, m.deepest-m.depth)
	}
	m.deepest = max(m.deepest, deepestBefore)
	return result
}

// isUnfitToRemember reports whether an argument may change, or may be large.
func isUnfitToRemember(v Value) bool {
	const longestTuple = 8
	t, isTuple := v.obj.(*tuple)
	if !isTuple {
		return !holdsNothing(v)
	}
	holdsObject := func(item Value) bool { return !holdsNothing(item) }
	return len(t.items) > longestTuple || slices.ContainsFunc(t.items, holdsObject)
}

// isSame reports whether two arguments that are fit to remember cannot be told apart.
func isSame(a, b Value) bool {
	x, aIsTuple := a.obj.(*tuple)
	y, bIsTuple := b.obj.(*tuple)
	if aIsTuple && bIsTuple {
		return slices.Equal(x.items, y.items)
	}
	return a == b
}
