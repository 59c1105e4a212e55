package python

import (
	"slices"

	"github.com/strateg/strateg/internal/python/syntax"
)

// A Watch lets a tool see what a program does. Any of its parts may be left out.
type Watch struct {
	// Functions are the definitions whose calls are reported.
	Functions []*syntax.Stmt

	// Enter is told of each call to one of them from outside all of them. It may
	// give the result itself, and the call is then not made.
	Enter func(call *Call) (result Value, given bool)

	// Print is told of each call of print.
	Print func(printed Print)
}

// A Call is a call to a watched function.
type Call struct {
	Def    *syntax.Stmt
	Site   *syntax.Expr
	Args   []Value // one for each parameter
	Result Value   // once it has returned

	Returned  bool
	Statement *syntax.Stmt // of the module, that was running

	function *function
	globals  []Value // as they were at the outermost call
}

// A Print is a call of print.
type Print struct {
	Site      *syntax.Expr
	Caller    *syntax.Expr // the call of the function that prints; nil in the module
	Statement *syntax.Stmt // of the module, that was running
	Loops     []Loop       // under way, the outermost first; valid only during the report
	Text      string
}

// A Loop is a "for" statement at one of its items.
type Loop struct {
	Stmt   *syntax.Stmt
	Item   Value
	Length int64 // 0 if it is not known
}

// watching is the part of a machine that serves a Watch.
type watching struct {
	site, caller *syntax.Expr // the latest call, and that of the running function
	statement    *syntax.Stmt
	loops        []Loop
	inside       bool // a watched function is running
	insideSince  int64

	snapshot      []Value // of the globals, shared by the calls of one epoch
	snapshotEpoch int64
	memos         []*dict // that watched functions keep their results in
	probing       *probe
}

type probe struct {
	answer func(*Call) Value
	from   *Call
}

// callWatched reports a call to the Watch, or lets a probe answer it.
func (m *Machine) callWatched(fn *function, args arguments, through *cache) Value {
	call := &Call{Def: fn.def, Site: m.site, Statement: m.statement, function: fn}
	call.Args = slices.Repeat([]Value{unbound()}, len(fn.defaults))
	m.bind(fn, args, call.Args)
	m.work(20)
	if m.probing != nil {
		call.globals = m.probing.from.globals
		return m.probing.answer(call)
	}

	call.globals = m.globalsNow()
	if m.options.Watch.Enter != nil {
		result, given := m.options.Watch.Enter(call)
		if given {
			return result
		}
	}
	m.inside, m.insideSince = true, m.clock
	call.Result = m.callFunction(fn, args, through)
	call.Returned = true
	m.inside = false
	return call.Result
}

// globalsNow returns a copy of the globals that is right for all that functions read.
func (m *Machine) globalsNow() []Value {
	isStale := m.snapshot == nil || m.snapshotEpoch != m.epoch
	for i := 0; i < len(m.snapshot) && !isStale; i++ {
		isStale = m.snapshot[i].isUnbound() != m.globals[i].isUnbound()
	}
	m.work(len(m.globals) / 4)
	if isStale {
		m.allocate(int64(len(m.globals)))
		m.snapshot, m.snapshotEpoch = slices.Clone(m.globals), m.epoch
	}
	return m.snapshot
}

// noteStore notices a dictionary that a watched function keeps from call to call.
func (m *Machine) noteStore(d *dict) {
	if m.inside && !d.isMemo && d.born <= max(m.insideSince, m.published) {
		d.isMemo = true
		m.memos = append(m.memos, d)
	}
}

// WithArgs returns the same call with other arguments, one for each parameter.
func (c *Call) WithArgs(args []Value) *Call {
	changed := *c
	changed.Args = args
	return &changed
}

// Probe runs the body of a call's function once more, after the run has ended. The
// calls that it makes to watched functions are not made: answer gives their
// results. So a probe shows one step of a recursion, at little cost. It returns the
// result, and the line that gave it.
//
// The globals are those of the call. Caches are passed by, and the dictionaries that
// watched functions have written to are emptied, since they serve as caches too.
func (m *Machine) Probe(call *Call, answer func(inner *Call) Value) (result Value, line int, err *Error) {
	for _, d := range m.memos {
		if d.used > 0 {
			m.clearDict(d)
		}
	}
	copy(m.globals, call.globals)
	held := m.held
	m.inside, m.probing, m.depth = true, &probe{answer, call}, 1
	err = m.protect(func() {
		fn := call.function
		f := m.newFrame(fn.scope, fn.parent)
		copy(f.values, call.Args)
		if fn.isGenerator {
			result = m.newTuple(m.collect(m.generatorCall(fn, f))...)
		} else {
			result = m.runBody(fn, f)
		}
	})
	m.held = held
	return result, m.line, err
}
