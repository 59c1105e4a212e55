package python

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// An evaluator computes an expression.
type evaluator func(*frame) Value

// A test computes the truth of an expression.
type test func(*frame) bool

func constant(v Value) evaluator { return func(*frame) Value { return v } }

func (c *compiler) expression(e *syntax.Expr) evaluator {
	c.descend()
	c.size++
	compiled := c.evaluatorOf(e)
	c.level--
	return compiled
}

func (c *compiler) expressions(list []*syntax.Expr) []evaluator {
	compiled := make([]evaluator, len(list))
	for i, e := range list {
		compiled[i] = c.expression(e)
	}
	return compiled
}

func (c *compiler) evaluatorOf(e *syntax.Expr) evaluator {
	switch e.Kind {
	case syntax.Name:
		return c.load(e)
	case syntax.Int, syntax.Float, syntax.String, syntax.Constant:
		return constant(c.literal(e))
	case syntax.Template:
		return c.template(e)
	case syntax.Field:
		return c.field(e)
	case syntax.Unary:
		return c.unaryOperator(e)
	case syntax.Binary:
		return c.binaryOperator(e)
	case syntax.Logical:
		return c.logical(e)
	case syntax.Compare:
		holds := c.comparison(e)
		return func(f *frame) Value { return Bool(holds(f)) }
	case syntax.Conditional:
		return c.conditional(e)
	case syntax.Call:
		return c.callExpression(e)
	case syntax.Attribute:
		owner := c.expression(e.Args[0])
		return func(f *frame) Value { return c.attribute(owner(f), e.Text) }
	case syntax.Index:
		return c.indexExpression(e)
	case syntax.Tuple, syntax.List, syntax.Set, syntax.Dict:
		return c.display(e)
	case syntax.ListOf, syntax.SetOf, syntax.DictOf, syntax.Generator:
		return c.comprehensionValue(e)
	case syntax.Lambda:
		body := &syntax.Stmt{Kind: syntax.Return, Value: e.Args[0], Span: e.Args[0].Span}
		return c.function(&syntax.Stmt{Name: "lambda", Params: e.Params, Body: []*syntax.Stmt{body}, Span: e.Span})
	case syntax.Named:
		return c.named(e)
	}
	c.unsupported("[" + c.file.Source(e.Span) + "] =")
	return nil
}

// literal returns a constant. Equal strings are one object, as in CPython.
func (c *compiler) literal(e *syntax.Expr) Value {
	switch {
	case e.Kind == syntax.Int:
		return Int(e.Int)
	case e.Kind == syntax.Float:
		return float(e.Float)
	case e.Kind == syntax.String:
		_, known := c.constants[e.Text]
		if !known {
			c.constants[e.Text] = Value{n: constantMark, obj: &str{e.Text}}
		}
		return c.constants[e.Text]
	case e.Text == "None":
		return None()
	case e.Text == "...":
		return Value{obj: &outsider{"..."}}
	}
	return Bool(e.Text == "True")
}

// constantMark, as the number of a string, says that the string is part of the program.
const constantMark = 1

func (c *compiler) named(e *syntax.Expr) evaluator {
	value, store := c.expression(e.Args[1]), c.storeName(e.Args[0].Text)
	if c.scope != nil && c.scope.isComprehension {
		_, isLoopVariable := c.scope.slots[e.Args[0].Text]
		if isLoopVariable {
			c.unsupported(c.file.Source(e.Span))
		}
	}
	return func(f *frame) Value {
		v := value(f)
		store(f, v)
		return v
	}
}

func (c *compiler) template(e *syntax.Expr) evaluator {
	parts := c.expressions(e.Args)
	return func(f *frame) Value {
		var out strings.Builder
		for _, part := range parts {
			text := c.text(part(f))
			c.allocate(int64(1 + len(text)/valueBytes))
			out.WriteString(text)
		}
		return Str(out.String())
	}
}

func (c *compiler) field(e *syntax.Expr) evaluator {
	value, spec := c.expression(e.Args[0]), c.expression(e.Args[1])
	return func(f *frame) Value {
		v := value(f)
		switch e.Text {
		case "r":
			v = Str(c.repr(v))
		case "s":
			v = Str(c.show(v))
		}
		return Str(c.format(v, c.text(spec(f))))
	}
}

func (c *compiler) unaryOperator(e *syntax.Expr) evaluator {
	if e.Text == "not" {
		holds := c.condition(e.Args[0])
		return func(f *frame) Value { return Bool(!holds(f)) }
	}
	operand := c.expression(e.Args[0])
	return func(f *frame) Value { return c.unary(e.Text, operand(f)) }
}

// binaryOperator gives the operators of nearly every move a short way for two integers.
func (c *compiler) binaryOperator(e *syntax.Expr) evaluator {
	m, operator := c.Machine, e.Text
	left, right := c.expression(e.Args[0]), c.expression(e.Args[1])
	var onIntegers func(m *Machine, a, b int64) int64
	switch operator {
	case "+":
		onIntegers = (*Machine).add
	case "-":
		onIntegers = (*Machine).subtract
	case "*":
		onIntegers = (*Machine).multiply
	case "//":
		onIntegers = (*Machine).floorDivide
	case "%":
		onIntegers = (*Machine).modulo
	default:
		return func(f *frame) Value { return m.binary(operator, left(f), right(f)) }
	}
	return func(f *frame) Value {
		a, b := left(f), right(f)
		if a.obj == nil && b.obj == nil {
			return Int(onIntegers(m, a.n, b.n))
		}
		return m.binary(operator, a, b)
	}
}

// logical returns the operand that decides an "and" or an "or".
func (c *compiler) logical(e *syntax.Expr) evaluator {
	operands := c.expressions(e.Args)
	decisive := e.Text == "or"
	return func(f *frame) (v Value) {
		for _, operand := range operands {
			v = operand(f)
			if v.Truth() == decisive {
				break
			}
		}
		return v
	}
}

func (c *compiler) conditional(e *syntax.Expr) evaluator {
	then := c.expression(e.Args[0])
	holds := c.condition(e.Args[1])
	otherwise := c.expression(e.Args[2])
	return func(f *frame) Value {
		if holds(f) {
			return then(f)
		}
		return otherwise(f)
	}
}

// condition compiles an expression of which only the truth is needed.
func (c *compiler) condition(e *syntax.Expr) test {
	if e.Kind == syntax.Compare {
		return c.comparison(e)
	}
	value := c.expression(e)
	return func(f *frame) bool { return value(f).Truth() }
}

// comparison compiles a chain such as a < b <= c, which stops at its first false link.
func (c *compiler) comparison(e *syntax.Expr) test {
	m := c.Machine
	operands := c.expressions(e.Args)
	if len(operands) == 2 {
		return m.simpleComparison(e.Operators[0].Text, operands[0], operands[1])
	}
	return func(f *frame) bool {
		left := operands[0](f)
		for i, operator := range e.Operators {
			right := operands[i+1](f)
			if !m.compare(operator.Text, left, right) {
				return false
			}
			left = right
		}
		return true
	}
}

// simpleComparison compiles one comparison, with a short way for two integers.
func (m *Machine) simpleComparison(operator string, left, right evaluator) test {
	// What the comparison gives for two integers, by their order.
	ifLess := strings.Contains(operator, "<") || operator == "!="
	ifGreater := strings.Contains(operator, ">") || operator == "!="
	ifEqual := strings.Contains(operator, "=") && operator != "!="
	isNumeric := ifLess || ifGreater || ifEqual
	return func(f *frame) bool {
		a, b := left(f), right(f)
		switch {
		case a.obj != nil || b.obj != nil || !isNumeric:
			return m.compare(operator, a, b)
		case a.n < b.n:
			return ifLess
		case a.n > b.n:
			return ifGreater
		}
		return ifEqual
	}
}

func (c *compiler) indexExpression(e *syntax.Expr) evaluator {
	m := c.Machine
	container := c.expression(e.Args[0])
	if e.Args[1].Kind == syntax.Slice {
		bounds := c.expressions(e.Args[1].Args)
		return func(f *frame) Value { return m.slice(container(f), bounds[0](f), bounds[1](f), bounds[2](f)) }
	}
	key := c.expression(e.Args[1])
	return func(f *frame) Value { return m.index(container(f), key(f)) }
}

// pusher compiles a list of items or arguments into code that pushes them on the
// machine's stack. A starred one pushes all its own items.
func (c *compiler) pusher(list []*syntax.Expr) func(*frame) {
	type item struct {
		value     evaluator
		isStarred bool
	}
	m := c.Machine
	items := make([]item, len(list))
	for i, e := range list {
		items[i].isStarred = e.Kind == syntax.Starred
		if e.Kind == syntax.Starred || e.Kind == syntax.Keyword {
			e = e.Args[0]
		}
		items[i].value = c.expression(e)
	}
	return func(f *frame) {
		for _, item := range items {
			v := item.value(f)
			if !item.isStarred {
				m.stack = append(m.stack, v)
				continue
			}
			all := m.collect(v)
			m.allocate(int64(len(all)))
			m.stack = append(m.stack, all...)
		}
	}
}

// pop removes what has been pushed since the stack had a height, and returns it in a new slice.
func (m *Machine) pop(height int) []Value {
	items := make([]Value, len(m.stack)-height)
	copy(items, m.stack[height:])
	m.stack = m.stack[:height]
	return items
}

// display compiles a tuple, a list, a set or a dictionary that is written out.
func (c *compiler) display(e *syntax.Expr) evaluator {
	m := c.Machine
	push := c.pusher(e.Args)
	isConstant := e.Kind == syntax.Set && len(e.Args) > 2 && !slices.ContainsFunc(e.Args, isVariable)
	return func(f *frame) Value {
		height := len(m.stack)
		push(f)
		items := m.pop(height)
		switch {
		case e.Kind == syntax.Tuple:
			return m.newTuple(items...)
		case e.Kind == syntax.List:
			return m.newList(items)
		case e.Kind == syntax.Dict:
			return Value{obj: m.dictOf(items)}
		case isConstant:
			return Value{obj: m.constantSet(items)}
		}
		return Value{obj: m.setOf(m.newTuple(items...))}
	}
}

// isVariable reports whether CPython cannot compute an expression while it compiles.
func isVariable(e *syntax.Expr) bool {
	switch e.Kind {
	case syntax.Int, syntax.Float, syntax.String, syntax.Constant:
		return false
	case syntax.Tuple, syntax.Unary, syntax.Binary:
		return slices.ContainsFunc(e.Args, isVariable)
	}
	return true
}

// constantSet builds a set of constants as CPython does: its compiler makes a
// frozen set and then builds that anew, and the program copies the result.
func (m *Machine) constantSet(items []Value) *set {
	first := Value{obj: m.setOf(m.newTuple(items...))}
	second := Value{obj: m.setOf(m.inAnyOrder(first))}
	return m.setOf(second)
}

// dictOf returns the dictionary of keys and values that stand in turn.
func (m *Machine) dictOf(items []Value) *dict {
	d := m.newDict()
	for pair := range slices.Chunk(items, 2) {
		m.store(d, pair[0], pair[1])
	}
	return d
}
