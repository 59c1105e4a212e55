package python

import "github.com/strateg/strateg/internal/python/syntax"

// A comprehension is the compiled loops of "[element for … in … if …]" and its kin.
type comprehension struct {
	scope   *scope
	clauses []clause
	element []evaluator // a key and a value for a dictionary
	cost    int         // of one turn
	nesting int
}

type clause struct {
	items  evaluator // of the first clause: computed in the enclosing scope
	assign assigner
	tests  []test
}

func (c *compiler) comprehension(e *syntax.Expr) *comprehension {
	firstItems := c.expression(e.Clauses[0].In)
	outerSize := c.size
	c.scope = &scope{parent: c.scope, slots: map[string]int{}, isComprehension: true}
	compiled := &comprehension{scope: c.scope, nesting: 4}
	for _, source := range e.Clauses {
		boundBy(source.Target, c.scope.declare)
	}
	for i, source := range e.Clauses {
		loop := clause{items: firstItems, assign: c.target(source.Target)}
		if i > 0 {
			loop.items = c.expression(source.In)
		}
		for _, condition := range source.Tests {
			loop.tests = append(loop.tests, c.condition(condition))
		}
		compiled.clauses = append(compiled.clauses, loop)
	}
	compiled.element = c.expressions(e.Args)
	compiled.cost = c.size - outerSize
	c.scope, c.size = c.scope.parent, outerSize
	return compiled
}

// A walk is one run through the loops of a comprehension.
type walk struct {
	*comprehension
	frame *frame
	outer cursor
	inner []cursor // of the further loops that have begun
}

// beginWalk computes the first sequence at once, as Python does even for a generator.
func (m *Machine) beginWalk(code *comprehension, f *frame) walk {
	outer := m.iterate(code.clauses[0].items(f))
	return walk{comprehension: code, frame: m.newFrame(code.scope, f), outer: outer}
}

// next sets the variables for the next element, and reports whether there is one.
func (w *walk) next(m *Machine) bool {
	for {
		level := len(w.inner)
		innermost := &w.outer
		if level > 0 {
			innermost = &w.inner[level-1]
		}
		if !innermost.next(m) {
			if level == 0 {
				return false
			}
			w.inner = w.inner[:level-1]
			continue
		}
		m.work(w.cost)
		if !w.clauses[level].admits(w.frame, innermost.item) {
			continue
		}
		if level == len(w.clauses)-1 {
			return true
		}
		w.inner = append(w.inner, m.iterate(w.clauses[level+1].items(w.frame)))
	}
}

// admits gives the loop's variable an item, and reports whether the loop's tests hold.
func (loop *clause) admits(f *frame, item Value) bool {
	loop.assign(f, item)
	for _, holds := range loop.tests {
		if !holds(f) {
			return false
		}
	}
	return true
}

// comprehensionValue compiles a comprehension that builds a container, or a generator.
func (c *compiler) comprehensionValue(e *syntax.Expr) evaluator {
	m, code := c.Machine, c.comprehension(e)
	if e.Kind == syntax.Generator {
		code.scope.capture()
		code.nesting += c.height
		return func(f *frame) Value { return m.generator(code, f) }
	}
	return func(f *frame) Value {
		w := m.beginWalk(code, f)
		height := len(m.stack)
		m.enter(code.nesting)
		for w.next(m) {
			for _, element := range code.element {
				v := element(w.frame)
				m.stack = append(m.stack, v)
			}
			m.checkRoom(int64(len(m.stack)))
		}
		m.leave(code.nesting)
		code.scope.release(w.frame)
		items := m.pop(height)
		switch e.Kind {
		case syntax.SetOf:
			return Value{obj: m.setOf(m.newTuple(items...))}
		case syntax.DictOf:
			return Value{obj: m.dictOf(items)}
		}
		return m.newList(items)
	}
}

func (m *Machine) generator(code *comprehension, f *frame) Value {
	w := m.beginWalk(code, f)
	return m.newIterator("generator", func() (item Value, ok bool) {
		m.enter(code.nesting)
		ok = w.next(m)
		if ok {
			item = code.element[0](w.frame)
		}
		m.leave(code.nesting)
		return item, ok
	})
}

// isQuantifier reports whether a call is the built-in any or all of a generator.
func (c *compiler) isQuantifier(call *syntax.Expr) bool {
	if !call.Calls("any", "all") || len(call.Args) != 2 || call.Args[1].Kind != syntax.Generator {
		return false
	}
	name := call.Args[0].Text
	_, _, isLocal := c.locate(name)
	return !isLocal && !c.rebound[name]
}

// quantifier compiles such a call as a plain loop, which makes no generator.
func (c *compiler) quantifier(call *syntax.Expr) evaluator {
	m, code := c.Machine, c.comprehension(call.Args[1])
	decisive := call.Calls("any")
	return func(f *frame) Value {
		w := m.beginWalk(code, f)
		m.enter(0) // the call
		m.enter(code.nesting)
		result := !decisive
		for result != decisive && w.next(m) {
			result = code.element[0](w.frame).Truth()
		}
		m.leave(code.nesting)
		m.leave(0)
		code.scope.release(w.frame)
		return Bool(result)
	}
}
