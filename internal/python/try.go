package python

import (
	"slices"

	"github.com/strateg/strateg/internal/python/syntax"
)

// try compiles a "try" statement. Only an Exception can be caught: a limit, or Python
// outside the subset, stops the run whatever the program says.
func (c *compiler) try(s *syntax.Stmt) executor {
	m := c.Machine
	if yields(s.Body) {
		c.unsupported("try: yield")
	}
	body, otherwise := c.block(s.Body), c.block(s.Else)
	handlers := make([]executor, len(s.Handlers))
	for i, handler := range s.Handlers {
		handlers[i] = c.block(handler.Body)
	}
	return func(f *frame) flow {
		exit := onward
		err := m.catch(func() { exit = body(f) })
		if err == nil && exit == onward {
			return otherwise(f)
		}
		if err == nil {
			return exit
		}
		at := slices.IndexFunc(s.Handlers, func(handler *syntax.Stmt) bool { return m.handles(handler, err) })
		if at < 0 {
			panic(err)
		}
		m.work(200)
		return handlers[at](f)
	}
}

// exceptionParents gives the classes of exception that the machine raises, each with the class above it.
var exceptionParents = map[string]string{
	"Exception": "BaseException", "SystemExit": "BaseException",
	"ArithmeticError": "Exception", "AssertionError": "Exception", "AttributeError": "Exception",
	"ImportError": "Exception", "LookupError": "Exception", "NameError": "Exception", "RuntimeError": "Exception",
	"StopIteration": "Exception", "TypeError": "Exception", "ValueError": "Exception",
	"ZeroDivisionError": "ArithmeticError", "IndexError": "LookupError", "KeyError": "LookupError",
	"RecursionError": "RuntimeError", "UnboundLocalError": "NameError",
}

// handles reports whether an "except" catches an error.
func (m *Machine) handles(handler *syntax.Stmt, err *Error) bool {
	if err.Kind != Exception {
		return false
	}
	for _, class := range handler.Targets {
		if exceptionParents[class.Text] == "" && !class.IsName("BaseException") {
			m.unsupported("except " + m.file.Source(class.Span))
		}
		for name := err.Name; name != ""; name = exceptionParents[name] {
			if class.IsName(name) {
				return true
			}
		}
	}
	return handler.Targets == nil
}
