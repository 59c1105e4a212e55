package python

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/python/syntax"
)

// A scope is the variables of a function or a comprehension. The module has none
// of its own: its variables are the machine's globals.
type scope struct {
	parent  *scope
	slots   map[string]int
	globals map[string]bool // declared so

	isComprehension bool
	captured        bool     // its frames may outlive their calls
	spare           []*frame // to reuse, unless it is captured
}

// A frame holds the values of a scope's variables during one call.
type frame struct {
	values []Value
	parent *frame // of the enclosing scope
	born   int64
	result Value
	yield  func(Value) bool // in a generator function
}

// newFrame returns a frame with every variable unbound, reusing a spare one if it can.
func (m *Machine) newFrame(s *scope, parent *frame) *frame {
	var f *frame
	if last := len(s.spare) - 1; last >= 0 {
		f, s.spare = s.spare[last], s.spare[:last]
	} else {
		m.allocate(int64(3 + len(s.slots)))
		f = &frame{values: make([]Value, len(s.slots))}
	}
	for i := range f.values {
		f.values[i] = unbound()
	}
	f.parent, f.born = parent, m.birth()
	return f
}

// release gives a frame back for reuse, unless something may still hold it.
func (s *scope) release(f *frame) {
	if !s.captured {
		s.spare = append(s.spare, f)
	}
}

// capture records that something made in this scope keeps its frame, and so all those around it.
func (s *scope) capture() {
	for ; s != nil; s = s.parent {
		s.captured = true
	}
}

func (s *scope) declare(name string) {
	_, known := s.slots[name]
	if !known {
		s.slots[name] = len(s.slots)
	}
}

// boundBy calls bind for each name that assignment to a target sets.
func boundBy(target *syntax.Expr, bind func(name string)) {
	switch target.Kind {
	case syntax.Name:
		bind(target.Text)
	case syntax.Tuple, syntax.List, syntax.Starred:
		for _, part := range target.Args {
			boundBy(part, bind)
		}
	}
}

// boundWithin calls bind for each name that := sets within an expression.
func boundWithin(e *syntax.Expr, bind func(name string)) {
	if e.Kind == syntax.Named {
		bind(e.Args[0].Text)
	}
	if e.Kind != syntax.Lambda {
		for _, part := range e.Parts() {
			boundWithin(part, bind)
		}
	}
}

// ownStatements calls visit for the statements of a body, but not for those of functions within it.
func ownStatements(body []*syntax.Stmt, visit func(*syntax.Stmt)) {
	for _, s := range body {
		visit(s)
		if s.Kind == syntax.Def {
			continue
		}
		for _, block := range s.Blocks() {
			ownStatements(block, visit)
		}
	}
}

// boundByStatement calls bind for each name that a statement sets, without its blocks.
func boundByStatement(s *syntax.Stmt, bind func(name string)) {
	switch s.Kind {
	case syntax.Assign, syntax.Update, syntax.For, syntax.Delete:
		for _, target := range s.Targets {
			boundBy(target, bind)
		}
	case syntax.Def:
		bind(s.Name)
	}
	for _, alias := range s.Aliases {
		bind(alias.As)
	}
	for _, e := range s.Exprs() {
		boundWithin(e, bind)
	}
}

// functionScope returns the scope of a function. As in Python, a name that the
// body sets anywhere is local everywhere, unless it is declared otherwise.
func functionScope(parent *scope, params []syntax.Param, body []*syntax.Stmt) *scope {
	s := &scope{parent: parent, slots: map[string]int{}, globals: map[string]bool{}}
	for _, param := range params {
		s.declare(param.Name)
	}
	foreign := map[string]bool{}
	ownStatements(body, func(stmt *syntax.Stmt) {
		if stmt.Kind == syntax.Global || stmt.Kind == syntax.Nonlocal {
			for _, name := range stmt.Targets {
				foreign[name.Text] = true
				s.globals[name.Text] = stmt.Kind == syntax.Global
			}
		}
	})
	ownStatements(body, func(stmt *syntax.Stmt) {
		boundByStatement(stmt, func(name string) {
			if !foreign[name] {
				s.declare(name)
			}
		})
	})
	return s
}

// A global is a variable of the module.
type global struct {
	slot           int
	readInFunction bool
}

func (c *compiler) global(name string) *global {
	g := c.globalsByName[name]
	if g == nil {
		g = &global{slot: len(c.globalsByName)}
		c.globalsByName[name] = g
	}
	return g
}

// locate finds a name so many scopes up. It reports false for a global.
func (c *compiler) locate(name string) (up, slot int, found bool) {
	for s := c.scope; s != nil && !s.globals[name]; s = s.parent {
		slot, found = s.slots[name]
		if found {
			return up, slot, true
		}
		up++
	}
	return 0, 0, false
}

func (f *frame) up(levels int) *frame {
	for range levels {
		f = f.parent
	}
	return f
}

// load compiles the use of a name.
func (c *compiler) load(e *syntax.Expr) evaluator {
	m, name, line := c.Machine, e.Text, c.lineOf(e)
	up, slot, isLocal := c.locate(name)
	if !isLocal {
		return c.loadGlobal(name, line)
	}
	exception := "UnboundLocalError"
	if up > 0 {
		exception = "NameError"
	}
	return func(f *frame) Value {
		v := f.up(up).values[slot]
		if v.isUnbound() {
			m.line = line
			m.raise(exception, locale.T("The function uses its variable %s before giving it a value.",
				"Функция использует свою переменную %s раньше, чем задаёт ей значение.", name))
		}
		return v
	}
}

// loadGlobal compiles the use of a global, which falls back on the builtin of that name.
func (c *compiler) loadGlobal(name string, line int) evaluator {
	g := c.global(name)
	g.readInFunction = g.readInFunction || c.functions > 0
	fallback, isBuiltin := builtinValue(name)
	return func(*frame) Value {
		v := c.globals[g.slot]
		if !v.isUnbound() {
			return v
		}
		if !isBuiltin {
			c.line = line
			c.unknownName(name)
		}
		return fallback
	}
}

// unknownName raises NameError with advice, unless the name is a builtin outside the subset.
func (c *compiler) unknownName(name string) {
	if isOtherBuiltin(name) {
		c.unsupported(name)
	}
	advice := fault.Suggest(name, c.knownNames())
	if home := ModuleOf(name); home != "" {
		advice = locale.T(" It must be imported from the module %s.", " Его нужно импортировать из модуля %s.", home)
	}
	c.raise("NameError", locale.T("The name %s is not defined.%s", "Имя %s не определено.%s", name, advice))
}

// knownNames returns the names that a mistyped one may have been meant for.
func (c *compiler) knownNames() []string {
	known := []string{"True", "False", "None", "any", "all", "range", "print"}
	for name, g := range c.globalsByName {
		if len(name) > 2 && !c.globals[g.slot].isUnbound() {
			known = append(known, name)
		}
	}
	slices.Sort(known)
	return known
}

// An assigner gives a value to a target.
type assigner func(*frame, Value)

// storeName compiles an assignment to a name, and notes what it changes for the functions.
func (c *compiler) storeName(name string) assigner {
	m := c.Machine
	up, slot, isLocal := c.locate(name)
	if isLocal && up == 0 {
		return func(f *frame, v Value) { f.values[slot] = v }
	}
	if isLocal {
		return func(f *frame, v Value) {
			f = f.up(up)
			m.change(f.born)
			f.values[slot] = v
		}
	}
	g := c.global(name)
	return func(_ *frame, v Value) {
		m.oldestChanged = 0
		if g.readInFunction {
			m.publish(v)
			if !m.globals[g.slot].isUnbound() {
				m.epoch++
			}
		}
		m.globals[g.slot] = v
	}
}
