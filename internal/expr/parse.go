package expr

import (
	"strconv"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// This file parses expressions by recursive descent, with a method for each level
// of Python's precedence. The levels are exported, since the rules language puts
// its own words, such as "if" and "and", right after an expression.

// Keywords returns the words that cannot be names.
func Keywords() []string {
	return []string{"and", "or", "not", "if", "else", "in", "for", "True", "False", "abs", "min", "max"}
}

// Expr reads a whole expression.
func (p *Parser) Expr() *Expr {
	e := p.Disjunction()
	if p.Accept("if") {
		condition := p.Disjunction()
		p.Expect("else")
		return Apply(If, e, condition, p.Expr())
	}
	return e
}

// Disjunction reads an expression that stops before "if".
func (p *Parser) Disjunction() *Expr { return p.chain(p.conjunction, Or) }

func (p *Parser) conjunction() *Expr { return p.chain(p.negation, And) }

func (p *Parser) negation() *Expr {
	if p.Accept("not") {
		return Apply(Not, p.negation())
	}
	return p.Comparison()
}

// Comparison reads an expression that stops before "and" and "or". It spells
// out "a < b < c" and "a in (1, 2)" with those two.
func (p *Parser) Comparison() *Expr {
	first := p.next
	left := p.Sum()
	var all *Expr
	for {
		if op, ok := p.operator(Less, LessEq, Greater, GreaterEq, Equal, NotEqual); ok {
			right := p.Sum()
			all = Chain(And, all, Apply(op, left, right))
			left = right
			continue
		}
		notIn := p.next.Is("not") && p.After(p.next).Is("in")
		switch {
		case all == nil && (p.next.Is("in") || notIn):
			all = p.membership(left)
		case p.next.Is("=") && p.After(p.next).Is("<", ">"):
			sign := p.After(p.next)
			p.Fail(p.next.Span.Join(sign.Span), fault.New("syntax", "The equals sign comes second: write “%s=”.",
				"Знак равенства пишут вторым: «%s=».", sign.Text))
		case p.next.Is("="):
			p.Fail(p.next.Span, fault.New("syntax", "To compare, write “==”.", "Для сравнения пишут «==»."))
		}
		if all == nil {
			return left
		}
		// Spelling out repeats the left side, so nested comparisons could grow without bound.
		if room := 4 * MaxTokens; all.larger(&room) {
			p.Fail(p.Since(first), tooLong())
			return Num(0)
		}
		return all
	}
}

// membership reads "in (1, 2)" or "not in (1, 2)" after a value.
func (p *Parser) membership(value *Expr) *Expr {
	compare, join := Equal, Or
	if p.Accept("not") {
		compare, join = NotEqual, And
	}
	p.Expect("in")
	closing := []string{")", "]", "}"}[p.Expect("(", "[", "{")]
	var all *Expr
	for _, member := range p.list(closing) {
		all = Chain(join, all, Apply(compare, value, member))
	}
	return all
}

// list reads expressions between commas, and the closing bracket.
func (p *Parser) list(closing string) []*Expr {
	members := []*Expr{p.Expr()}
	for p.Accept(",") {
		members = append(members, p.Expr())
	}
	p.Expect(closing)
	return members
}

// Sum reads an expression that stops before a comparison.
func (p *Parser) Sum() *Expr { return p.chain(p.Product, Add, Sub) }

// Product reads an expression that stops before + and -.
func (p *Parser) Product() *Expr { return p.chain(p.Factor, Mul, Div, Mod) }

// Factor reads an expression that stops before * // and %.
func (p *Parser) Factor() *Expr {
	switch {
	case p.Accept("+"):
		return p.Factor()
	case p.Accept("-"):
		e := p.Factor()
		if e.Op == Number {
			return Num(-e.Value)
		}
		return Apply(Neg, e)
	}
	e := p.atom()
	switch {
	case p.Accept("**"):
		return Apply(Pow, e, p.Factor())
	case p.next.Is("/", "÷"):
		p.Fail(p.next.Span, WholeDivision())
	case p.next.Is("^"):
		p.Fail(p.next.Span, fault.New("syntax", "For a power, write “**”.", "Степень записывают как «**»."))
	}
	return e
}

// WholeDivision returns the error for "/".
func WholeDivision() *fault.Error {
	return fault.New("syntax", "Numbers are whole here: write “//”, which rounds down.",
		"Числа здесь целые: пишите «//», это деление с округлением вниз.")
}

// atom reads a number, a name, a call or an expression in brackets.
func (p *Parser) atom() *Expr {
	token := p.next
	switch {
	case token.Kind == Integer:
		return Num(p.Integer())
	case p.Accept("True"):
		return Num(1)
	case p.Accept("False"):
		return Num(0)
	case p.Accept("("):
		e := p.Expr()
		p.Expect(")")
		return e
	case token.Is("abs", "min", "max"):
		return p.call()
	case token.Is("prime") && p.After(token).Is("("): // with no bracket it is a name
		return p.call()
	case token.Kind == Word && !token.Is(Keywords()...):
		p.Next()
		if p.next.Is("(") {
			p.Fail(token.Span, fault.New("syntax",
				"The only functions are abs, min, max and prime.", "Из функций есть только abs, min, max и prime."))
		}
		return &Expr{Op: Name, Name: token.Text, Span: token.Span}
	}
	p.Want(locale.T("a number, a name or “(”", "число, имя или «(»"))
	return Num(0)
}

// call reads one of the few functions, with its arguments.
func (p *Parser) call() *Expr {
	name := p.next
	op, _ := p.operator(Abs, Min, Max, Prime)
	p.Expect("(")
	args := p.list(")")
	function := spelling[op].sign
	takesOne := op == Abs || op == Prime
	switch {
	case p.err != nil:
	case takesOne && len(args) != 1:
		p.Fail(p.Since(name), fault.New("syntax", "%s takes one argument.", "У %s один аргумент.", function))
	case !takesOne && len(args) < 2:
		p.Fail(p.Since(name), fault.New("syntax",
			"%s takes two or more arguments.", "У %s не меньше двух аргументов.", function))
	default:
		return Apply(op, args...)
	}
	return Num(0)
}

// Integer reads a number with no sign.
func (p *Parser) Integer() int64 {
	if p.next.Kind != Integer {
		p.Want(locale.T("a number", "число"))
		return 0
	}
	token := p.Next()
	value, err := strconv.ParseInt(token.Text, 10, 64)
	if err != nil {
		p.Fail(token.Span, TooLarge())
		return 0
	}
	return value
}

// TooLarge returns the error for a written number that does not fit in 64 bits.
func TooLarge() *fault.Error {
	return fault.Limit("overflow", "The number is too large: the limit is 2**63 - 1.", "Число слишком велико: предел — 2**63 - 1.")
}

// chain reads operands joined by any of the operators, which bind to the left.
func (p *Parser) chain(operand func() *Expr, ops ...Op) *Expr {
	e := operand()
	for {
		op, ok := p.operator(ops...)
		if !ok {
			return e
		}
		e = Apply(op, e, operand())
	}
}

// operator consumes the sign of one of the operators, if that comes next.
func (p *Parser) operator(ops ...Op) (Op, bool) {
	for _, op := range ops {
		if p.Accept(spelling[op].sign) {
			return op, true
		}
	}
	return 0, false
}
