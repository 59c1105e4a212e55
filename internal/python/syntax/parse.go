package syntax

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
)

// MaxBytes is the length of the longest program that is read.
const MaxBytes = 100_000

// maxNesting bounds the height of a tree, and so the recursion of all that walks it.
const maxNesting = 100

// Parse reads a program that has been through Tidy.
func Parse(text string) (*File, *Error) {
	if len(text) > MaxBytes {
		return nil, &Error{Line: 1, Unsupported: true, Text: locale.T(
			"The program is longer than %d bytes.", "Программа длиннее %d байт.", MaxBytes)}
	}
	file, firstError := parseWith(text, layout{tab: 4})
	if firstError == nil {
		return file, nil
	}
	for _, other := range layouts(text)[1:] {
		file, err := parseWith(text, other)
		if err == nil {
			return file, nil
		}
	}
	return nil, firstError
}

// parseWith parses a text with one way of measuring its indentation.
func parseWith(text string, l layout) (file *File, err *Error) {
	file = &File{Text: text, lineStarts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			file.lineStarts = append(file.lineStarts, i+1)
		}
	}
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case *Error:
			err = problem
		default:
			panic(problem)
		}
	}()
	s := &scanner{file: file, layout: l, end: len(text), tokens: make([]Token, 0, len(text)/3)}
	s.scan()
	p := &parser{file: file, scanner: s}
	for p.peek().kind != endToken {
		file.Body = append(file.Body, p.statements()...)
	}
	return file, nil
}

// A parser descends recursively through the tokens. It reports an error by a
// panic, which parseWith recovers.
type parser struct {
	file    *File
	scanner *scanner
	at      int // the next token
	end     int // where the last token of the code ended
	nesting int

	inFunction, inLoop bool
}

func (p *parser) peek() *Token { return &p.scanner.tokens[p.at] }

func (p *parser) next() Token {
	t := *p.peek()
	if t.kind == endToken || t.kind == errorToken {
		p.unexpected()
	}
	p.at++
	if t.kind >= nameToken {
		p.end = t.Span.End
	}
	return t
}

// sees reports whether the next token is one of the given signs or keywords.
func (p *parser) sees(signs ...string) bool {
	t := p.peek()
	return t.kind == signToken && slices.Contains(signs, t.Text)
}

func (p *parser) accept(sign string) bool {
	if !p.sees(sign) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(sign string) {
	if !p.accept(sign) {
		p.fail(locale.T("“%s” is missing here.", "Здесь не хватает «%s».", sign))
	}
}

func (p *parser) name() Token {
	if p.peek().kind != nameToken {
		p.fail(locale.T("A name is missing here.", "Здесь не хватает имени."))
	}
	return p.next()
}

// fail reports an error at the next token. The scanner's error comes first if it
// is no later: a bracket left open explains whatever goes wrong after it.
func (p *parser) fail(text locale.Text) {
	line := p.file.Line(p.peek().Span.Start)
	scanned := p.scanner.err
	if scanned != nil && scanned.Line <= line {
		panic(scanned)
	}
	panic(&Error{Line: line, Text: text})
}

func (p *parser) failAt(span Span, text locale.Text) {
	panic(&Error{Line: p.file.Line(span.Start), Text: text})
}

// unexpected reports the next token as one that cannot stand here.
func (p *parser) unexpected() {
	t := p.peek()
	if t.kind < nameToken || t.kind == errorToken {
		p.fail(locale.T("The line breaks off too early.", "Строка обрывается: выражение не закончено."))
	}
	p.fail(locale.T("Python does not expect “%.40s” here. A sign, a comma or a bracket may be missing or extra.",
		"Python не ожидает здесь «%.40s». Возможно, пропущен или лишний знак, запятая или скобка.", p.file.Source(t.Span)))
}

// unsupported reports Python that lies outside the subset.
func (p *parser) unsupported(span Span, what string) {
	panic(&Error{Line: p.file.Line(span.Start), Unsupported: true, Text: Unsupported(what)})
}

// Unsupported returns the message for a piece of Python that is outside the subset.
func Unsupported(code string) locale.Text {
	return locale.T("“%.60s” is outside the part of Python that Strateg runs.",
		"«%.60s» не входит в ту часть Python, которую выполняет Strateg.", code)
}

// descend counts a level of nesting. The caller takes it off again.
func (p *parser) descend() {
	p.nesting++
	if p.nesting > maxNesting {
		p.tooNested(p.peek().Span)
	}
}

func (p *parser) tooNested(span Span) {
	panic(&Error{Line: p.file.Line(span.Start), Unsupported: true, Text: locale.T(
		"The code is nested more than %d levels deep.", "Вложенность кода больше %d уровней.", maxNesting)})
}
