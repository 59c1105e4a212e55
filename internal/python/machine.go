// Package python runs the small Python that learners write: functions, numbers,
// strings, lists, tuples, sets and dictionaries, with parts of functools, math,
// itertools and sys. It has no files, network or input.
//
// Within that subset a program prints exactly what CPython 3.11 prints. Anything
// else, such as a number past 64 bits or the order of a set of strings, stops the
// run as Unsupported: the interpreter never guesses.
//
// The tree of package syntax is compiled to Go closures over numbered variables.
// A tool can watch a run and call the program's functions itself; see Watch.
package python

import (
	"fmt"
	"math"
	"runtime"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/python/syntax"
)

// The limits of a run.
const (
	MaxOutput = 200_000   // bytes printed
	MaxMemory = 192 << 20 // bytes held, as estimated from above
	MaxDepth  = 30_000    // frames, whatever sys.setrecursionlimit asks for

	// maxStack bounds Go's own stack, in levels of nested code over all frames.
	maxStack = 600_000

	defaultRecursionLimit = 1000
	stepsPerPayment       = 1 << 13
)

// Options say how a program is run.
type Options struct {
	// Spend is told of the work done, in steps of about one operator each. An
	// error from it stops the run. It must not be nil.
	Spend func(steps int64) error

	Watch Watch
}

// An ErrorKind says why a run stopped.
type ErrorKind int

// The kinds of error.
const (
	Exception   ErrorKind = iota // CPython would raise it too
	Unsupported                  // the program left the subset
	Limit                        // of memory, depth or output
	Stopped                      // by Options.Spend
)

// An Error stops a run.
type Error struct {
	Kind  ErrorKind
	Name  string // of an Exception: its class, such as TypeError
	Line  int
	Text  locale.Text
	Cause error // of Stopped
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s %s", e.Line, e.Name, e.Text.En) }

// A Machine runs one program. It is not safe for concurrent use.
//
// Errors travel as panics of *Error, which the exported methods recover.
type Machine struct {
	file    *syntax.File
	options Options
	output  strings.Builder
	line    int // being run

	globals []Value
	stack   []Value // the arguments of the calls that are being prepared

	steps, paid int64 // done so far, and told to Options.Spend

	depth          int // frames, as CPython counts them
	deepest        int // the greatest depth since the current call began
	recursionLimit int
	nesting        int // see maxStack
	shownNesting   int // see maxShownNesting

	effects
	watching
	generators []func() // stop the generator functions that have been started
}

// New returns a machine that is ready to run a program.
func New(file *syntax.File, options Options) *Machine {
	return &Machine{file: file, options: options, recursionLimit: defaultRecursionLimit}
}

// Run runs the program, once.
func (m *Machine) Run() *Error {
	err := m.protect(func() {
		body, module := m.compile()
		m.depth = 1
		body(module)
	})
	if err != nil && err.Name == "SystemExit" {
		return nil
	}
	return err
}

// Output returns what the program has printed.
func (m *Machine) Output() string { return m.output.String() }

// Steps returns the work done so far.
func (m *Machine) Steps() int64 { return m.steps }

// protect runs code from outside the program, and leaves no generator running.
func (m *Machine) protect(code func()) *Error {
	err := m.catch(code)
	for _, stop := range m.generators {
		stop()
	}
	m.generators = nil
	return err
}

// catch runs code and returns its error, with the machine as it was before the
// calls that the error broke off.
func (m *Machine) catch(code func()) (err *Error) {
	depth, nesting, stack := m.depth, m.nesting, len(m.stack)
	inside, loops := m.inside, len(m.loops)
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case *Error:
			err = problem
			m.depth, m.nesting, m.stack = depth, nesting, m.stack[:stack]
			m.inside, m.loops = inside, m.loops[:loops]
			m.oldestChanged = 0
		default:
			panic(problem)
		}
	}()
	code()
	return nil
}

// raise stops the run with one of Python's exceptions.
func (m *Machine) raise(name string, text locale.Text) {
	panic(&Error{Kind: Exception, Name: name, Line: m.line, Text: text})
}

// unsupported stops the run at a piece of Python outside the subset.
func (m *Machine) unsupported(code string) { m.decline(syntax.Unsupported(code)) }

// decline stops the run where the interpreter cannot tell what CPython would do.
func (m *Machine) decline(text locale.Text) {
	panic(&Error{Kind: Unsupported, Line: m.line, Text: text})
}

// limit stops the run at one of the machine's limits.
func (m *Machine) limit(text locale.Text) { panic(&Error{Kind: Limit, Line: m.line, Text: text}) }

// work counts steps.
func (m *Machine) work(steps int) {
	m.steps += int64(steps)
	if m.steps-m.paid >= stepsPerPayment {
		m.pay()
	}
}

// pay tells Options.Spend of the steps since it was last told.
func (m *Machine) pay() {
	err := m.options.Spend(m.steps - m.paid)
	m.paid = m.steps
	if err != nil {
		panic(&Error{Kind: Stopped, Line: m.line, Cause: err})
	}
}

// enter counts a frame, in which code is nested so many levels deep. Comprehensions
// and some built-in functions count as frames too, as they do in CPython.
func (m *Machine) enter(nesting int) {
	m.depth++
	m.nesting += nesting
	m.deepest = max(m.deepest, m.depth)
	if m.depth > m.recursionLimit || m.depth > MaxDepth || m.nesting > maxStack {
		m.tooDeep()
	}
	// In WebAssembly, calls also use the browser's small stack. Go empties that
	// stack whenever it switches goroutines.
	if runtime.GOARCH == "wasm" && m.depth%32 == 0 {
		runtime.Gosched()
	}
}

// leave takes off the frame that enter counted.
func (m *Machine) leave(nesting int) {
	m.depth--
	m.nesting -= nesting
}

// tooDeep raises RecursionError if CPython would, and else stops at the machine's own limit.
func (m *Machine) tooDeep() {
	if m.depth > m.recursionLimit {
		m.raise("RecursionError", locale.T("The recursion has gone %d calls deep and has not come to an end.",
			"Рекурсия ушла на глубину %d вызовов и не закончилась.", m.recursionLimit))
	}
	m.limit(locale.T("The recursion has gone %d calls deep, and Strateg follows it no further.",
		"Рекурсия ушла на глубину %d вызовов; глубже Strateg её не выполняет.", m.depth-1))
}

// effects is what the machine knows of the changes that a program makes. It serves
// two ends. A call that changed nothing older than itself is pure: its result can
// be reused, and if the result holds no object, all that the call made is garbage.
type effects struct {
	clock         int64 // counts the mutable objects made; each knows when it was born
	oldestChanged int64 // the birth of the oldest object changed in the current call; 0 for any other effect

	// The epoch advances whenever something that a function can read is changed.
	// Objects born by the time "published" may be within a function's reach.
	epoch, published int64

	held, cached int64 // bytes in the program's objects, and in its caches
}

const nothingChanged = math.MaxInt64

// birth returns the time at which a new mutable object is born.
func (m *Machine) birth() int64 {
	m.clock++
	return m.clock
}

// change records that an object is being changed.
func (m *Machine) change(born int64) {
	m.oldestChanged = min(m.oldestChanged, born)
	if born <= m.published {
		m.epoch++
		m.published = m.clock
	}
}

// publish records that functions can now reach a value.
func (m *Machine) publish(v Value) {
	if !v.isFrozen() {
		m.published = m.clock
	}
}

// valueBytes is the size of a Value.
const valueBytes = 24

// allocate counts the memory and the work for so many more values.
func (m *Machine) allocate(values int64) {
	m.held += min(values, MaxMemory) * valueBytes
	if m.held+m.cached > MaxMemory {
		m.limit(locale.T("The program needs more than %d MB of memory.", "Программе нужно больше %d МБ памяти.", MaxMemory>>20))
	}
	m.work(int(values))
}

// write adds to the output. Printing makes every call under way impure.
func (m *Machine) write(text string) {
	m.oldestChanged = 0
	if m.output.Len()+len(text) > MaxOutput {
		m.limit(locale.T("The program prints more than %d bytes.", "Программа печатает больше %d байт.", MaxOutput))
	}
	m.output.WriteString(text)
}
