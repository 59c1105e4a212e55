package syntax

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
)

// statements reads one compound statement, or a line of simple ones.
func (p *parser) statements() []*Stmt {
	if p.peek().kind == indentToken {
		p.fail(locale.T("The line is indented, but no block begins above it.",
			"Лишний отступ: выше не начинается никакой блок."))
	}
	s := &Stmt{Span: p.peek().Span}
	switch {
	case p.sees("if"):
		p.ifStatement(s)
	case p.sees("while", "for"):
		p.loop(s)
	case p.sees("def", "@"):
		p.function(s)
	case p.sees("try"):
		p.try(s)
	case p.sees("else", "elif"):
		p.fail(locale.T("This “%s” has no “if” above it with the same indentation.",
			"Над этим «%s» нет «if» с таким же отступом.", p.peek().Text))
	case p.sees("class", "with", "async", "finally") || p.seesMatch():
		p.unsupported(s.Span, p.peek().Text)
	default:
		return p.simpleLine()
	}
	s.Span.End = p.end
	return []*Stmt{s}
}

// seesMatch reports whether the line starts with the name "match" and ends with a colon.
func (p *parser) seesMatch() bool {
	if p.peek().Text != "match" {
		return false
	}
	rest := p.scanner.tokens[p.at:]
	end := slices.IndexFunc(rest, func(t Token) bool { return t.kind == newlineToken })
	return end > 0 && rest[end-1].Text == ":"
}

// block reads a colon and the statements under it.
func (p *parser) block() []*Stmt {
	if p.sees("=") {
		p.fail(locale.T("A comparison is written “==”; “=” assigns.", "Сравнение пишется «==», а «=» — это присваивание."))
	}
	if p.peek().kind != newlineToken && !p.sees(":", "return") {
		p.unexpected()
	}
	p.expect(":")
	if p.peek().kind != newlineToken {
		return p.simpleLine()
	}
	p.next()
	if p.peek().kind != indentToken {
		p.fail(locale.T("The line after a colon must be indented.", "После двоеточия строка должна идти с отступом."))
	}
	p.next()
	p.descend()
	var body []*Stmt
	for p.peek().kind != dedentToken {
		body = append(body, p.statements()...)
	}
	p.next()
	p.nesting--
	return body
}

func (p *parser) elseBlock() []*Stmt {
	if !p.accept("else") {
		return nil
	}
	return p.block()
}

func (p *parser) ifStatement(s *Stmt) {
	p.next()
	s.Kind = If
	s.Value = p.named()
	s.Body = p.block()
	if !p.sees("elif") {
		s.Else = p.elseBlock()
		return
	}
	next := &Stmt{Span: p.peek().Span}
	p.descend()
	p.ifStatement(next)
	p.nesting--
	next.Span.End = p.end
	s.Else = []*Stmt{next}
}

func (p *parser) loop(s *Stmt) {
	if p.next().Text == "while" {
		s.Kind = While
		s.Value = p.named()
	} else {
		s.Kind = For
		s.Targets = []*Expr{p.loopTarget()}
		s.Value = p.expressions()
	}
	wasInLoop := p.inLoop
	p.inLoop = true
	s.Body = p.block()
	p.inLoop = wasInLoop
	s.Else = p.elseBlock()
}

func (p *parser) function(s *Stmt) {
	s.Kind = Def
	for p.accept("@") {
		s.Targets = append(s.Targets, p.named())
		p.endLine()
	}
	p.expect("def")
	name := p.name()
	s.Name, s.NameSpan = name.Text, name.Span
	p.expect("(")
	s.Params = p.parameters(")")
	p.expect(")")
	if p.accept("->") {
		p.expression()
	}
	wasInFunction, wasInLoop := p.inFunction, p.inLoop
	p.inFunction, p.inLoop = true, false
	s.Body = p.block()
	p.inFunction, p.inLoop = wasInFunction, wasInLoop
}

// parameters reads up to the closing sign. Annotations are read and dropped.
func (p *parser) parameters(closing string) []Param {
	var params []Param
	for !p.sees(closing) {
		afterRest := len(params) > 0 && params[len(params)-1].Rest
		if afterRest || p.sees("**", "/") {
			p.unsupported(p.peek().Span, p.peek().Text)
		}
		param := Param{Rest: p.accept("*")}
		if param.Rest && p.sees(",") {
			p.unsupported(p.peek().Span, "*,")
		}
		param.Name = p.name().Text
		if closing == ")" && p.accept(":") {
			p.expression()
		}
		if !param.Rest && p.accept("=") {
			param.Default = p.expression()
		}
		p.checkParameter(params, param)
		params = append(params, param)
		if !p.accept(",") {
			break
		}
	}
	return params
}

func (p *parser) checkParameter(earlier []Param, param Param) {
	for _, other := range earlier {
		if other.Name == param.Name {
			p.fail(locale.T("Two parameters are named %s.", "Два параметра названы %s.", param.Name))
		}
		if other.Default != nil && param.Default == nil && !param.Rest {
			p.fail(locale.T("The parameter %s has no default, but follows one that has.",
				"Параметр %s без значения по умолчанию стоит после параметра со значением.", param.Name))
		}
	}
}

func (p *parser) try(s *Stmt) {
	p.next()
	s.Kind = Try
	s.Body = p.block()
	for p.sees("except") {
		handler := &Stmt{Kind: Except, Span: p.next().Span}
		if !p.sees(":") {
			names := p.expression()
			handler.Targets = []*Expr{names}
			if names.Kind == Tuple {
				handler.Targets = names.Args
			}
		}
		if p.sees("as") {
			p.unsupported(handler.Span, "except … as")
		}
		handler.Body = p.block()
		handler.Span.End = p.end
		s.Handlers = append(s.Handlers, handler)
	}
	if s.Handlers == nil && !p.sees("finally") {
		p.expect("except")
	}
	s.Else = p.elseBlock()
}

func (p *parser) endLine() {
	if p.peek().kind != newlineToken {
		p.unexpected()
	}
	p.next()
}

// simpleLine reads simple statements, separated by semicolons, up to the end of the line.
func (p *parser) simpleLine() []*Stmt {
	var line []*Stmt
	for {
		s := &Stmt{Span: p.peek().Span}
		p.simple(s)
		s.Span.End = p.end
		line = append(line, s)
		if !p.accept(";") || p.peek().kind == newlineToken {
			break
		}
	}
	p.endLine()
	return line
}

func (p *parser) simple(s *Stmt) {
	switch {
	case p.accept("pass"):
		s.Kind = Pass
	case p.sees("break", "continue"):
		p.jump(s)
	case p.sees("return", "yield"):
		p.result(s)
	case p.accept("global"):
		s.Kind, s.Targets = Global, p.names()
	case p.accept("nonlocal"):
		s.Kind, s.Targets = Nonlocal, p.names()
	case p.accept("del"):
		s.Kind, s.Targets = Delete, []*Expr{p.target(p.expressions())}
	case p.accept("assert"):
		s.Kind, s.Value = Assert, p.expression()
		if p.accept(",") {
			p.expression()
		}
	case p.accept("import"):
		s.Kind, s.Aliases = Import, p.aliases()
	case p.accept("from"):
		p.from(s)
	case p.sees("raise"):
		p.unsupported(s.Span, "raise")
	default:
		p.assignment(s)
	}
}

func (p *parser) jump(s *Stmt) {
	if !p.inLoop {
		p.fail(locale.T("“%s” stands outside any loop. Check its indentation.",
			"«%s» стоит вне цикла. Проверьте отступ.", p.peek().Text))
	}
	s.Kind = Continue
	if p.next().Text == "break" {
		s.Kind = Break
	}
}

func (p *parser) result(s *Stmt) {
	if !p.inFunction {
		p.fail(locale.T("“%s” stands outside any function. Check its indentation.",
			"«%s» стоит вне функции. Проверьте отступ.", p.peek().Text))
	}
	s.Kind = Return
	if p.next().Text == "yield" {
		s.Kind = Yield
		if !p.startsExpression() {
			p.unsupported(s.Span, "yield "+p.peek().Text)
		}
	}
	if p.startsExpression() {
		s.Value = p.expressions()
	}
}

func (p *parser) names() []*Expr {
	var names []*Expr
	for len(names) == 0 || p.accept(",") {
		name := p.name()
		names = append(names, p.finish(&Expr{Kind: Name, Text: name.Text}, name.Span.Start))
	}
	return names
}

func (p *parser) moduleName() string {
	name := p.name().Text
	for p.accept(".") {
		name += "." + p.name().Text
	}
	return name
}

func (p *parser) aliases() []Alias {
	var aliases []Alias
	for len(aliases) == 0 || p.accept(",") && !p.sees(")") {
		name := p.moduleName()
		alias := Alias{Name: name, As: name}
		if p.accept("as") {
			alias.As = p.name().Text
		}
		aliases = append(aliases, alias)
	}
	return aliases
}

func (p *parser) from(s *Stmt) {
	s.Kind, s.Name = From, p.moduleName()
	p.expect("import")
	switch {
	case p.sees("*") && p.inFunction:
		p.unexpected()
	case p.accept("*"):
		s.Aliases = []Alias{{Name: "*"}}
	case p.accept("("):
		s.Aliases = p.aliases()
		p.expect(")")
	default:
		s.Aliases = p.aliases()
	}
}

// assignment reads an expression, which may turn out to be a target.
func (p *parser) assignment(s *Stmt) {
	s.Value = p.expressions()
	if p.sees("+=", "-=", "*=", "/=", "//=", "%=", "**=", "&=", "|=", "^=", ">>=", "<<=") {
		if s.Value.Kind == Tuple || s.Value.Kind == List {
			p.unexpected()
		}
		s.Kind, s.Targets = Update, []*Expr{p.target(s.Value)}
		s.Operator = p.next()
		s.Value = p.expressions()
		return
	}
	if s.Value.Kind == Name && p.accept(":") {
		p.expression()
		if !p.sees("=") {
			p.unsupported(s.Span, p.file.Text[s.Span.Start:p.end])
		}
	}
	for p.accept("=") {
		s.Kind = Assign
		s.Targets = append(s.Targets, p.target(s.Value))
		s.Value = p.expressions()
	}
}

// target checks that a value can be assigned to e, and returns e.
func (p *parser) target(e *Expr) *Expr {
	switch e.Kind {
	case Name, Index:
	case Attribute:
		p.unsupported(e.Span, p.file.Source(e.Span)+" =")
	case Tuple, List:
		stars := 0
		for _, part := range e.Args {
			if part.Kind == Starred && stars == 0 {
				stars++
				part = part.Args[0]
			}
			p.target(part)
		}
	default:
		p.failAt(e.Span, locale.T("Nothing can be assigned to “%.40s”. A comparison is written “==”.",
			"Выражению «%.40s» нельзя ничего присвоить. Сравнение пишется «==».", p.file.Source(e.Span)))
	}
	return e
}
