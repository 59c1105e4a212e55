package python

import (
	"iter"
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/python/syntax"
)

// A function is the value that a "def" or a "lambda" makes.
type function struct {
	*code
	defaults []Value // by parameter; unbound where there is none
	parent   *frame  // nil if it is defined in the module

	active int  // calls under way
	memo   memo // results of pure calls, once it has called itself
}

// code is the compiled text of a function.
type code struct {
	def     *syntax.Stmt
	scope   *scope
	body    executor
	nesting int

	hasRest, isGenerator, isWatched bool
}

func (*function) typeName() string { return "function" }

// yields reports whether a body makes its function a generator.
func yields(body []*syntax.Stmt) bool {
	found := false
	ownStatements(body, func(s *syntax.Stmt) { found = found || s.Kind == syntax.Yield })
	return found
}

func (c *compiler) def(s *syntax.Stmt) executor {
	decorators := c.expressions(s.Targets)
	value, store := c.function(s), c.storeName(s.Name)
	return func(f *frame) flow {
		wrappers := make([]Value, len(decorators))
		for i, decorator := range decorators {
			wrappers[i] = decorator(f)
		}
		v := value(f)
		for _, wrapper := range slices.Backward(wrappers) {
			v = c.apply(wrapper, v)
		}
		store(f, v)
		return onward
	}
}

func (c *compiler) function(def *syntax.Stmt) evaluator {
	m := c.Machine
	defaults := make([]evaluator, len(def.Params))
	for i, param := range def.Params {
		defaults[i] = constant(unbound())
		if param.Default != nil {
			defaults[i] = c.expression(param.Default)
		}
	}
	compiled := c.code(def)
	isNested := c.scope != nil
	return func(f *frame) Value {
		m.allocate(int64(6 + len(defaults)))
		fn := &function{code: compiled, defaults: make([]Value, len(defaults))}
		for i, value := range defaults {
			fn.defaults[i] = value(f)
			if !fn.defaults[i].isUnbound() {
				m.publish(fn.defaults[i])
			}
		}
		if isNested {
			fn.parent = f
		}
		return Value{obj: fn}
	}
}

func (c *compiler) code(def *syntax.Stmt) *code {
	outerLevel, outerHeight := c.level, c.height
	c.scope.capture()
	c.scope = functionScope(c.scope, def.Params, def.Body)
	c.level, c.height = 0, 0
	c.functions++
	compiled := &code{
		def:         def,
		scope:       c.scope,
		body:        c.block(def.Body),
		hasRest:     len(def.Params) > 0 && def.Params[len(def.Params)-1].Rest,
		isGenerator: yields(def.Body),
		isWatched:   slices.Contains(c.options.Watch.Functions, def),
	}
	compiled.nesting = c.height + 4
	c.functions--
	c.scope, c.level, c.height = c.scope.parent, outerLevel, outerHeight
	return compiled
}

// arguments are those of one call. The last values belong to the keywords.
type arguments struct {
	values   []Value // valid only during the call
	keywords []string
}

func (a arguments) positional() []Value { return a.values[:len(a.values)-len(a.keywords)] }

// keyword returns the value of a keyword argument, or a fallback.
func (a arguments) keyword(name string, fallback Value) Value {
	at := slices.Index(a.keywords, name)
	if at < 0 {
		return fallback
	}
	return a.values[len(a.values)-len(a.keywords)+at]
}

// callExpression compiles a call. Its arguments pass on the machine's stack, so they need no memory of their own.
func (c *compiler) callExpression(e *syntax.Expr) evaluator {
	if c.isQuantifier(e) {
		return c.quantifier(e)
	}
	m, line := c.Machine, c.lineOf(e)
	callee, push := c.expression(e.Args[0]), c.pusher(e.Args[1:])
	var keywords []string
	for _, arg := range e.Args[1:] {
		if arg.Kind == syntax.Keyword {
			keywords = append(keywords, arg.Text)
		}
	}
	return func(f *frame) Value {
		fn := callee(f)
		height := len(m.stack)
		push(f)
		outerLine := m.line
		m.line, m.site = line, e
		result := m.call(fn, arguments{m.stack[height:], keywords})
		m.stack, m.line = m.stack[:height], outerLine
		return result
	}
}

// apply calls a value with positional arguments.
func (m *Machine) apply(callee Value, args ...Value) Value {
	return m.call(callee, arguments{values: args})
}

func (m *Machine) call(callee Value, args arguments) Value {
	switch fn := callee.obj.(type) {
	case *function:
		return m.callFunction(fn, args, nil)
	case *cache:
		return m.callCache(fn, args)
	case *builtin:
		return m.callBuiltin(fn, Value{}, args)
	case *method:
		return m.callBuiltin(fn.builtin, fn.owner, args)
	}
	m.typeError(locale.T("Only a function can be called, but this is %s. A comma or a sign before the bracket may be missing.",
		"Вызвать можно только функцию, а это %s. Возможно, перед скобкой пропущена запятая или знак.", describe(callee)), callee)
	return Value{}
}

// callFunction calls a function of the program, through its cache if it has one.
func (m *Machine) callFunction(fn *function, args arguments, through *cache) Value {
	if fn.isWatched && (!m.inside || m.probing != nil) {
		return m.callWatched(fn, args, through)
	}
	if through != nil {
		return m.cachedResult(through, args)
	}
	return m.rememberedResult(fn, args)
}

// run runs the body of a function, and reports whether the call was pure.
func (m *Machine) run(fn *function, args arguments) (result Value, isPure bool) {
	m.work(6)
	changedBefore, heldBefore, began := m.oldestChanged, m.held, m.clock
	m.oldestChanged = nothingChanged
	if fn.parent != nil {
		m.oldestChanged = fn.parent.born // the enclosing call may change what this one reads
	}
	f := m.newFrame(fn.scope, fn.parent)
	m.bind(fn, args, f.values[:len(fn.defaults)])
	if fn.isGenerator {
		result = m.generatorCall(fn, f)
	} else {
		result = m.runBody(fn, f)
	}

	isPure = m.oldestChanged > began
	m.oldestChanged = min(m.oldestChanged, changedBefore)
	if isPure && holdsNothing(result) {
		m.held = heldBefore
	}
	return result, isPure
}

// runBody runs a function whose parameters are set.
func (m *Machine) runBody(fn *function, f *frame) Value {
	caller := m.caller
	m.caller = m.site
	m.enter(fn.nesting)
	fn.active++
	result := None()
	if fn.body(f) == returned {
		result = f.result
	}
	fn.active--
	m.leave(fn.nesting)
	m.caller = caller
	fn.scope.release(f)
	return result
}

// holdsNothing reports whether a value keeps alive no memory that the run has taken.
func holdsNothing(v Value) bool {
	_, isText := v.obj.(*str)
	return v.isScalar() || isText && v.n == constantMark
}

// generatorCall starts a function that yields, as a coroutine.
func (m *Machine) generatorCall(fn *function, f *frame) Value {
	const coroutineBytes = 8 << 10
	m.cached += coroutineBytes // it lives until the run ends, unless it finishes
	m.work(100)
	next, stop := iter.Pull(func(yield func(Value) bool) {
		f.yield = yield
		fn.body(f)
		m.cached -= coroutineBytes
	})
	m.generators = append(m.generators, stop)
	return m.newIterator("generator", func() (item Value, ok bool) {
		m.work(20)
		m.enter(fn.nesting)
		item, ok = next()
		m.leave(fn.nesting)
		return item, ok
	})
}

// bind gives each parameter its value. The values start out unbound.
func (m *Machine) bind(fn *function, args arguments, values []Value) {
	isPlain := args.keywords == nil && !fn.hasRest && len(args.values) == len(values)
	if isPlain {
		copy(values, args.values)
		return
	}
	params, positional := fn.def.Params, args.positional()
	if fn.hasRest {
		named := min(len(params)-1, len(positional))
		values[len(params)-1] = m.newTuple(slices.Clone(positional[named:])...)
		params, positional = params[:len(params)-1], positional[:named]
	}
	if len(positional) > len(params) {
		m.raise("TypeError", locale.T("%s is called with too many arguments: %d for %d.",
			"Функции %s передано слишком много аргументов: %d вместо %d.", fn.def.Name, len(positional), len(params)))
	}
	copy(values, positional)
	for _, name := range args.keywords {
		at := slices.IndexFunc(params, func(param syntax.Param) bool { return param.Name == name })
		if at < len(positional) {
			m.raise("TypeError", locale.T("%s has no parameter %s, or gets it twice.",
				"У функции %s нет параметра %s, или он передан дважды.", fn.def.Name, name))
		}
		values[at] = args.keyword(name, Value{})
	}
	for i, param := range params {
		if values[i].isUnbound() {
			values[i] = fn.defaults[i]
		}
		if values[i].isUnbound() {
			m.raise("TypeError", locale.T("%s is called with no value for its parameter %s.",
				"При вызове функции %s не хватает значения для параметра %s.", fn.def.Name, param.Name))
		}
	}
}
