package rules

import (
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// StepName is the loop's name in a move written as a range, such as +1..3. No
// one can type it, so it hides no other name.
const StepName = "k'"

// Between returns the move that changes a heap by any amount from one to another.
func Between(change Change, from, to *expr.Expr) Move {
	return Move{Change: change, By: expr.Var(StepName), For: &Loop{StepName, from, to}}
}

// move reads a line that begins with "move" or "pass": a change, assignments and clauses.
func (p parser) move() Move {
	first := p.Next()
	m := Move{Pass: first.Is("pass")}
	if !m.Pass && !p.assignmentNext() {
		m = p.change()
	}
	for more := p.assignmentNext() || m.Change != NoChange && p.Accept(","); more; more = p.Accept(",") {
		name := p.name()
		p.Expect("=")
		m.Sets = append(m.Sets, Assignment{name.Text, p.Disjunction()})
	}
	for p.clause(&m) {
	}
	if p.Peek().Is("+", "-", "*", "//", "%") {
		p.Fail(p.Peek().Span, fault.New("syntax", "For several operations in one move, write its result: move to x * 2 + 1.",
			"Если в ходе несколько действий, запишите результат: move to x * 2 + 1."))
	}
	p.ExpectEnd("on", "for", "if", "once", "up")
	m.Span = p.Since(first)
	return m
}

// assignmentNext reports whether a name and "=" come next.
func (p parser) assignmentNext() bool {
	return p.Peek().Kind == expr.Word && p.After(p.Peek()).Is("=")
}

// change reads what a move does to a heap. The operand stops where Python's would,
// so "*2 + 1" is not taken for "*(2 + 1)".
func (p parser) change() Move {
	var m Move
	operand := p.Factor
	switch {
	case p.Accept("to"):
		m.Change, operand = Become, p.Sum
	case p.Accept("+"):
		m.Change, operand = Add, p.Product
	case p.Accept("-"):
		m.Change, operand = Subtract, p.Product
	case p.Accept("*"):
		m.Change = Multiply
	case p.Accept("//"):
		m.Change = Divide
	case p.Peek().Is("/", "÷", ":"):
		p.Fail(p.Peek().Span, expr.WholeDivision())
	default:
		p.Want(locale.T("a change, such as +1, -3, *2, //2, to x * x or a = a + b",
			"изменение, например +1, -3, *2, //2, to x * x или a = a + b"))
	}
	m.By = operand()
	if p.Accept("..") {
		m = Between(m.Change, m.By, p.Sum())
	}
	if m.Change == Divide && p.Accept("up") {
		m.Change = DivideUp
	}
	return m
}

// clause reads one of the move's clauses, if one comes that it does not have yet.
func (p parser) clause(m *Move) bool {
	switch {
	case m.On == "" && m.Change != NoChange && p.Accept("on"):
		switch {
		case p.Accept(Larger):
			m.On = Larger
		case p.Accept(Smaller):
			m.On = Smaller
		default:
			m.On = p.name().Text
		}
	case m.For == nil && p.Accept("for"):
		m.For = &Loop{Name: p.name().Text}
		p.Expect("in")
		m.For.From = p.Sum()
		p.Expect("..")
		m.For.To = p.Sum()
	case m.If == nil && p.Accept("if"):
		m.If = p.Disjunction()
	case m.Once == Always && p.Accept("once"):
		m.Once = OnceInGame
		if p.Accept("each") {
			m.Once = OnceEach
		}
	default:
		return false
	}
	return true
}
