package syntax

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
)

// finish gives e its span, from start to the last token read.
func (p *parser) finish(e *Expr, start int) *Expr {
	e.Span = Span{start, p.end}
	e.Outer = e.Span
	for _, part := range e.Parts() {
		e.height = max(e.height, part.height+1)
	}
	if e.height > maxNesting {
		p.tooNested(e.Span)
	}
	return e
}

func (p *parser) start() int { return p.peek().Span.Start }

func (p *parser) startsExpression() bool {
	switch p.peek().kind {
	case nameToken, numberToken, stringToken:
		return true
	}
	return p.sees("(", "[", "{", "-", "+", "~", "*", "not", "lambda", "True", "False", "None", "...")
}

// expressions reads one expression, or a tuple with no parentheses.
func (p *parser) expressions() *Expr { return p.bareTuple(p.expression) }

// loopTarget reads what stands between "for" and "in", and the "in".
func (p *parser) loopTarget() *Expr {
	target := p.target(p.bareTuple(p.arithmetic))
	p.expect("in")
	return target
}

// bareTuple reads one item, or several that commas make a tuple.
func (p *parser) bareTuple(item func() *Expr) *Expr {
	first := p.starredOr(item)
	if !p.sees(",") {
		return p.unstarred(first)
	}
	items := []*Expr{first}
	for p.accept(",") && p.startsExpression() {
		items = append(items, p.starredOr(item))
	}
	return p.finish(&Expr{Kind: Tuple, Args: items}, first.Outer.Start)
}

func (p *parser) starredOr(item func() *Expr) *Expr {
	start := p.start()
	if p.accept("*") {
		return p.finish(&Expr{Kind: Starred, Args: []*Expr{item()}}, start)
	}
	return item()
}

func (p *parser) unstarred(e *Expr) *Expr {
	if e.Kind == Starred {
		p.failAt(e.Span, locale.T("A star cannot stand here.", "Звёздочка здесь стоять не может."))
	}
	return e
}

// named reads an expression that may be "name := value".
func (p *parser) named() *Expr {
	e := p.expression()
	if e.Kind == Name && p.accept(":=") {
		return p.finish(&Expr{Kind: Named, Args: []*Expr{e, p.expression()}}, e.Outer.Start)
	}
	return e
}

func (p *parser) expression() *Expr {
	p.descend()
	defer func() { p.nesting-- }()
	start := p.start()
	if p.accept("lambda") {
		params := p.parameters(":")
		p.expect(":")
		return p.finish(&Expr{Kind: Lambda, Params: params, Args: []*Expr{p.expression()}}, start)
	}
	e := p.disjunction()
	if !p.accept("if") {
		return e
	}
	test := p.disjunction()
	p.expect("else")
	return p.finish(&Expr{Kind: Conditional, Args: []*Expr{e, test, p.expression()}}, start)
}

func (p *parser) disjunction() *Expr { return p.logical("or", p.conjunction) }

func (p *parser) conjunction() *Expr { return p.logical("and", p.negation) }

// logical reads a whole chain of "and" or of "or" as one expression.
func (p *parser) logical(word string, operand func() *Expr) *Expr {
	first := operand()
	if !p.sees(word) {
		return first
	}
	e := &Expr{Kind: Logical, Text: word, Args: []*Expr{first}}
	for p.sees(word) {
		e.Operators = append(e.Operators, p.next())
		e.Args = append(e.Args, operand())
	}
	return p.finish(e, first.Outer.Start)
}

func (p *parser) negation() *Expr {
	if p.sees("not") {
		return p.prefixed(p.negation)
	}
	return p.comparison()
}

// prefixed reads a unary operator and its operand.
func (p *parser) prefixed(operand func() *Expr) *Expr {
	p.descend()
	operator := p.next()
	e := &Expr{Kind: Unary, Text: operator.Text, Args: []*Expr{operand()}}
	p.nesting--
	return p.finish(e, operator.Span.Start)
}

func (p *parser) seesComparison() bool {
	return p.sees("==", "!=", "<", "<=", ">", ">=", "in", "not", "is")
}

func (p *parser) comparison() *Expr {
	first := p.arithmetic()
	if !p.seesComparison() {
		return first
	}
	e := &Expr{Kind: Compare, Args: []*Expr{first}}
	for p.seesComparison() {
		operator := p.next()
		if operator.Text == "not" {
			p.expect("in")
			operator.Text = "not in"
		} else if operator.Text == "is" && p.accept("not") {
			operator.Text = "is not"
		}
		operator.Span.End = p.end
		e.Operators = append(e.Operators, operator)
		e.Args = append(e.Args, p.arithmetic())
	}
	return p.finish(e, first.Outer.Start)
}

// binaryLevels lists the operators that group from the left, the loosest first.
var binaryLevels = [][]string{{"|"}, {"^"}, {"&"}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "//", "%"}}

func (p *parser) arithmetic() *Expr { return p.binary(0) }

// binary reads operators of the given level and tighter ones, by precedence climbing.
func (p *parser) binary(loosest int) *Expr {
	left := p.factor()
	for {
		level := slices.IndexFunc(binaryLevels, func(signs []string) bool { return p.sees(signs...) })
		if level < loosest {
			return left
		}
		operator := p.next()
		left = p.join(left, operator, p.binary(level+1))
	}
}

func (p *parser) join(left *Expr, operator Token, right *Expr) *Expr {
	e := &Expr{Kind: Binary, Text: operator.Text, Operators: []Token{operator}, Args: []*Expr{left, right}}
	return p.finish(e, left.Outer.Start)
}

func (p *parser) factor() *Expr {
	if p.sees("-", "+", "~") {
		return p.prefixed(p.factor)
	}
	base := p.primary()
	if !p.sees("**") {
		return base
	}
	p.descend()
	operator := p.next()
	exponent := p.factor()
	p.nesting--
	return p.join(base, operator, exponent)
}

// primary reads an atom with the calls, indexes and attributes that follow it.
func (p *parser) primary() *Expr {
	e := p.atom()
	start := e.Outer.Start
	for {
		switch {
		case p.accept("("):
			e = &Expr{Kind: Call, Args: append([]*Expr{e}, p.arguments()...)}
		case p.accept("["):
			e = &Expr{Kind: Index, Args: []*Expr{e, p.bareTuple(p.subscript)}}
			p.close("]")
		case p.accept("."):
			e = &Expr{Kind: Attribute, Args: []*Expr{e}, Text: p.name().Text}
		default:
			return e
		}
		p.finish(e, start)
	}
}

func (p *parser) close(bracket string) {
	if !p.accept(bracket) {
		p.unexpected()
	}
}

func (p *parser) arguments() []*Expr {
	var args []*Expr
	for !p.sees(")") {
		arg := p.argument()
		if p.sees("for") {
			arg = p.finish(p.comprehension(Generator, arg), arg.Outer.Start)
			if len(args) > 0 || !p.sees(")") {
				p.failAt(arg.Span, locale.T("A generator beside other arguments needs its own parentheses.",
					"Генератор рядом с другими аргументами нужно взять в скобки."))
			}
		}
		p.checkArgument(args, arg)
		args = append(args, arg)
		if !p.accept(",") {
			break
		}
	}
	p.close(")")
	return args
}

func (p *parser) argument() *Expr {
	if p.sees("**") {
		p.unsupported(p.peek().Span, "**")
	}
	arg := p.starredOr(p.named)
	if arg.Kind == Name && p.accept("=") {
		return p.finish(&Expr{Kind: Keyword, Text: arg.Text, Args: []*Expr{p.expression()}}, arg.Outer.Start)
	}
	return arg
}

// checkArgument checks that keyword arguments come last, and each once.
func (p *parser) checkArgument(earlier []*Expr, arg *Expr) {
	for _, other := range slices.Backward(earlier) {
		if other.Kind != Keyword {
			return
		}
		if arg.Kind == Starred {
			p.unsupported(arg.Span, p.file.Text[other.Span.Start:arg.Span.End])
		}
		if arg.Kind != Keyword || arg.Text == other.Text {
			p.failAt(arg.Span, locale.T("Named arguments must come last, and each only once.",
				"Именованные аргументы должны идти последними и не повторяться."))
		}
	}
}

// subscript reads an index or a slice.
func (p *parser) subscript() *Expr {
	start := p.start()
	none := &Expr{Kind: Constant, Text: "None", Span: Span{start, start}, Outer: Span{start, start}}
	parts := []*Expr{none, none, none}
	if !p.sees(":") {
		parts[0] = p.named()
	}
	if !p.sees(":") {
		return parts[0]
	}
	for i := 1; i < len(parts) && p.accept(":"); i++ {
		if p.startsExpression() {
			parts[i] = p.expression()
		}
	}
	return p.finish(&Expr{Kind: Slice, Args: parts}, start)
}

func (p *parser) atom() *Expr {
	start := p.start()
	var e *Expr
	switch kind := p.peek().kind; {
	case kind == nameToken:
		e = &Expr{Kind: Name, Text: p.next().Text}
	case kind == numberToken:
		e = p.number()
	case kind == stringToken:
		e = p.strings()
	case p.sees("True", "False", "None", "..."):
		e = &Expr{Kind: Constant, Text: p.next().Text}
	case p.accept("("):
		return p.parenthesized(start)
	case p.accept("["):
		e = p.display(List, ListOf, "]")
	case p.accept("{"):
		e = p.braces()
	case p.sees("yield", "await"):
		p.unsupported(p.peek().Span, p.peek().Text)
	default:
		p.unexpected()
	}
	return p.finish(e, start)
}

// parenthesized reads a tuple, a generator, or an expression in parentheses.
func (p *parser) parenthesized(start int) *Expr {
	e := p.display(Tuple, Generator, ")")
	endsInComma := p.scanner.tokens[p.at-2].Text == ","
	if e.Kind == Generator || len(e.Args) != 1 || endsInComma {
		return p.finish(e, start)
	}
	inner := p.unstarred(e.Args[0])
	inner.Outer = Span{start, p.end}
	return inner
}

// display reads the items or the comprehension within a pair of brackets.
func (p *parser) display(plain, comprehension ExprKind, closing string) *Expr {
	if p.accept(closing) {
		return &Expr{Kind: plain}
	}
	return p.displayAfter(p.starredOr(p.named), plain, comprehension, closing)
}

func (p *parser) displayAfter(first *Expr, plain, comprehension ExprKind, closing string) *Expr {
	e := &Expr{Kind: plain, Args: []*Expr{first}}
	if p.sees("for") {
		e = p.comprehension(comprehension, first)
	}
	for e.Kind == plain && p.accept(",") && !p.sees(closing) {
		e.Args = append(e.Args, p.starredOr(p.named))
	}
	p.close(closing)
	return e
}

// braces reads a set or a dictionary.
func (p *parser) braces() *Expr {
	if p.accept("}") {
		return &Expr{Kind: Dict}
	}
	first := p.argument()
	if first.Kind == Keyword {
		p.unexpected()
	}
	if !p.accept(":") {
		return p.displayAfter(first, Set, SetOf, "}")
	}
	e := &Expr{Kind: Dict, Args: []*Expr{p.unstarred(first), p.expression()}}
	if p.sees("for") {
		e = p.comprehension(DictOf, e.Args...)
	}
	for e.Kind == Dict && p.accept(",") && !p.sees("}") {
		if p.sees("**") {
			p.unsupported(p.peek().Span, "**")
		}
		key := p.expression()
		p.expect(":")
		e.Args = append(e.Args, key, p.expression())
	}
	p.close("}")
	return e
}

func (p *parser) comprehension(kind ExprKind, element ...*Expr) *Expr {
	if element[0].Kind == Keyword {
		p.unexpected()
	}
	p.unstarred(element[0])
	e := &Expr{Kind: kind, Args: element}
	p.descend()
	for p.accept("for") {
		clause := Clause{Target: p.loopTarget(), In: p.disjunction()}
		for p.accept("if") {
			clause.Tests = append(clause.Tests, p.disjunction())
		}
		e.Clauses = append(e.Clauses, clause)
	}
	p.nesting--
	return e
}
