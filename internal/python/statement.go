package python

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/python/syntax"
)

// A compiler turns a tree into closures that run on one machine.
type compiler struct {
	*Machine
	scope         *scope // nil in the module
	functions     int    // how many are around the code being compiled
	globalsByName map[string]*global
	rebound       map[string]bool // the names that the program sets anywhere
	constants     map[string]Value

	level, height int // of nesting within the current function: now, and at most
	size          int // the expressions compiled so far
}

// An executor runs a statement, and says how control leaves it.
type executor func(*frame) flow

type flow int

const (
	onward flow = iota
	broke
	continued
	returned // frame.result holds the value
)

// compile returns the program's code, and the frame to run it in.
func (m *Machine) compile() (executor, *frame) {
	c := &compiler{
		Machine:       m,
		globalsByName: map[string]*global{},
		rebound:       map[string]bool{},
		constants:     map[string]Value{},
	}
	for _, top := range m.file.Body {
		top.Walk(func(s *syntax.Stmt) {
			boundByStatement(s, func(name string) { c.rebound[name] = true })
		})
	}
	statements := make([]executor, len(m.file.Body))
	for i, s := range m.file.Body {
		statements[i] = c.block([]*syntax.Stmt{s})
	}
	m.globals = slices.Repeat([]Value{unbound()}, len(c.globalsByName))
	return func(f *frame) flow {
		for i, statement := range statements {
			m.statement = m.file.Body[i]
			statement(f)
		}
		return onward
	}, &frame{}
}

func (c *compiler) lineOf(e *syntax.Expr) int { return c.file.Line(e.Span.Start) }

// descend counts a level of nested code. The caller takes it off again.
func (c *compiler) descend() {
	c.level++
	c.height = max(c.height, c.level)
}

// block compiles statements. Each is charged for its own expressions before it runs.
func (c *compiler) block(body []*syntax.Stmt) executor {
	type step struct {
		run        executor
		line, cost int
	}
	m := c.Machine
	c.descend()
	outerSize := c.size
	steps := make([]step, len(body))
	for i, s := range body {
		c.size = 1
		line := c.file.Line(s.Span.Start)
		m.line = line
		run := c.statementOf(s)
		steps[i] = step{run, line, c.size}
	}
	c.size = outerSize
	c.level--
	return func(f *frame) flow {
		for i := range steps {
			s := &steps[i]
			m.line = s.line
			m.work(s.cost)
			if exit := s.run(f); exit != onward {
				return exit
			}
		}
		return onward
	}
}

func (c *compiler) statementOf(s *syntax.Stmt) executor {
	switch s.Kind {
	case syntax.Evaluate, syntax.Assign:
		return c.assignment(s)
	case syntax.Update:
		return c.updateStatement(s)
	case syntax.Return:
		return c.returnStatement(s.Value)
	case syntax.Yield:
		return c.yield(s)
	case syntax.If:
		return c.ifStatement(s)
	case syntax.While:
		return c.while(s)
	case syntax.For:
		return c.forLoop(s)
	case syntax.Def:
		return c.def(s)
	case syntax.Try:
		return c.try(s)
	case syntax.Import, syntax.From:
		return c.importStatement(s)
	case syntax.Delete:
		return c.deleteStatement(s.Targets[0])
	case syntax.Assert:
		return c.assert(s)
	case syntax.Break:
		return func(*frame) flow { return broke }
	case syntax.Continue:
		return func(*frame) flow { return continued }
	case syntax.Global, syntax.Nonlocal:
		c.checkDeclaration(s)
	}
	return func(*frame) flow { return onward }
}

// checkDeclaration declines a "global" or a "nonlocal" that CPython would reject.
func (c *compiler) checkDeclaration(s *syntax.Stmt) {
	for _, name := range s.Targets {
		up, _, isLocal := c.locate(name.Text)
		isParameter := false
		if c.scope != nil {
			_, isParameter = c.scope.slots[name.Text]
		}
		isLost := s.Kind == syntax.Nonlocal && (!isLocal || up == 0)
		if isParameter || isLost {
			c.unsupported(c.file.Source(s.Span))
		}
	}
}

func (c *compiler) assignment(s *syntax.Stmt) executor {
	value := c.expression(s.Value)
	targets := make([]assigner, len(s.Targets))
	for i, target := range s.Targets {
		targets[i] = c.target(target)
	}
	return func(f *frame) flow {
		v := value(f)
		for _, assign := range targets {
			assign(f, v)
		}
		return onward
	}
}

// target compiles the left side of an assignment, or the variable of a loop.
func (c *compiler) target(e *syntax.Expr) assigner {
	m := c.Machine
	c.size++
	switch e.Kind {
	case syntax.Name:
		return c.storeName(e.Text)
	case syntax.Starred:
		return c.target(e.Args[0])
	case syntax.Index:
		container, key := c.expression(e.Args[0]), c.expression(e.Args[1])
		return func(f *frame, v Value) { m.setIndex(container(f), key(f), v) }
	}
	parts := make([]assigner, len(e.Args))
	for i, part := range e.Args {
		parts[i] = c.target(part)
	}
	star := slices.IndexFunc(e.Args, func(part *syntax.Expr) bool { return part.Kind == syntax.Starred })
	return func(f *frame, v Value) {
		if star >= 0 {
			v = m.gather(v, star, len(parts)-star-1)
		}
		for i, item := range m.unpack(v, len(parts)) {
			parts[i](f, item)
		}
	}
}

// unpack returns the items of a value that must have so many.
func (m *Machine) unpack(v Value, count int) []Value {
	var items []Value
	t, isTuple := v.obj.(*tuple)
	if isTuple {
		items = t.items
	} else {
		items = m.collect(v)
	}
	if len(items) != count {
		m.raise("ValueError", locale.T("The number of variables is %d, but the number of values for them is %d.",
			"Переменных %d, а значений для них %d.", count, len(items)))
	}
	return items
}

// gather puts all but some first and last items of a value in one list, for a starred target.
func (m *Machine) gather(v Value, before, after int) Value {
	items := m.collect(v)
	end := len(items) - after
	if end < before {
		return m.newTuple(items...)
	}
	middle := m.newList(slices.Clone(items[before:end]))
	return m.newTuple(slices.Replace(items, before, end, middle)...)
}

// updateStatement compiles += and its kin. An indexed target is computed only once.
func (c *compiler) updateStatement(s *syntax.Stmt) executor {
	m, target := c.Machine, s.Targets[0]
	operator := s.Operator.Text[:len(s.Operator.Text)-1]
	value := c.expression(s.Value)
	if target.Kind == syntax.Name {
		load, store := c.load(target), c.storeName(target.Text)
		return func(f *frame) flow {
			store(f, m.update(operator, load(f), value(f)))
			return onward
		}
	}
	containerOf := c.expression(target.Args[0])
	keyOf := c.expression(target.Args[1])
	return func(f *frame) flow {
		container, key := containerOf(f), keyOf(f)
		m.setIndex(container, key, m.update(operator, m.index(container, key), value(f)))
		return onward
	}
}

func (c *compiler) returnStatement(e *syntax.Expr) executor {
	value := constant(None())
	if e != nil {
		value = c.expression(e)
	}
	return func(f *frame) flow {
		f.result = value(f)
		return returned
	}
}

func (c *compiler) yield(s *syntax.Stmt) executor {
	value := c.expression(s.Value)
	return func(f *frame) flow {
		if !f.yield(value(f)) {
			return returned
		}
		return onward
	}
}

func (c *compiler) ifStatement(s *syntax.Stmt) executor {
	test := c.condition(s.Value)
	body, otherwise := c.block(s.Body), c.block(s.Else)
	hasElse := len(s.Else) > 0
	return func(f *frame) flow {
		if test(f) {
			return body(f)
		}
		if hasElse {
			return otherwise(f)
		}
		return onward
	}
}

func (c *compiler) while(s *syntax.Stmt) executor {
	m := c.Machine
	test := c.condition(s.Value)
	body, otherwise := c.block(s.Body), c.block(s.Else)
	cost := c.size
	return func(f *frame) flow {
		for test(f) {
			m.work(cost)
			switch body(f) {
			case broke:
				return onward
			case returned:
				return returned
			}
		}
		return otherwise(f)
	}
}

// forLoop compiles a loop. Outside the watched functions it also records its item for a Watch.
func (c *compiler) forLoop(s *syntax.Stmt) executor {
	m := c.Machine
	items, assign := c.expression(s.Value), c.target(s.Targets[0])
	body, otherwise := c.block(s.Body), c.block(s.Else)
	mayYield := yields(s.Body) // such a loop is left and resumed, so it is not reported to a Watch
	return func(f *frame) flow {
		sequence := items(f)
		isReported := !mayYield && !m.inside
		outerLoops := len(m.loops)
		exit := onward
		for cursor := m.iterate(sequence); exit != broke && exit != returned && cursor.next(m); {
			if isReported {
				length, _ := sequence.length()
				m.loops = append(m.loops[:outerLoops], Loop{s, cursor.item, length})
			}
			assign(f, cursor.item)
			exit = body(f)
		}
		if isReported {
			m.loops = m.loops[:outerLoops]
		}
		switch exit {
		case broke:
			return onward
		case returned:
			return returned
		}
		return otherwise(f)
	}
}

func (c *compiler) deleteStatement(target *syntax.Expr) executor {
	if target.Kind == syntax.Name {
		load, store := c.load(target), c.storeName(target.Text)
		return func(f *frame) flow {
			load(f)
			store(f, unbound())
			return onward
		}
	}
	if target.Kind != syntax.Index {
		c.unsupported("del " + c.file.Source(target.Span))
	}
	container := c.expression(target.Args[0])
	key := c.expression(target.Args[1])
	return func(f *frame) flow {
		c.removeIndex(container(f), key(f))
		return onward
	}
}

func (c *compiler) assert(s *syntax.Stmt) executor {
	test := c.condition(s.Value)
	return func(f *frame) flow {
		if !test(f) {
			c.raise("AssertionError", locale.T("The condition of “assert” is false.", "Условие в «assert» ложно."))
		}
		return onward
	}
}
