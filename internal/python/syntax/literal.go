package syntax

import (
	"errors"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

func (p *parser) number() *Expr {
	t := p.next()
	if p.peek().Text == "j" && p.start() == p.end {
		p.unsupported(t.Span, t.Text+"j")
	}
	digits := strings.ToLower(t.Text)
	hasBase := strings.ContainsAny(digits, "xob")
	e := &Expr{Kind: Int}
	var err error
	switch {
	case !hasBase && strings.ContainsAny(digits, ".e"):
		e.Kind = Float
		e.Float, err = strconv.ParseFloat(digits, 64)
	case !hasBase && digits[0] == '0' && strings.Trim(digits, "0_") != "":
		err = strconv.ErrSyntax // Python forbids a leading zero
	default:
		e.Int, err = strconv.ParseInt(digits, 0, 64)
	}
	if errors.Is(err, strconv.ErrRange) {
		p.unsupported(t.Span, t.Text)
	}
	if err != nil {
		p.failAt(t.Span, locale.T("“%.40s” is not a number.", "«%.40s» — не число.", t.Text))
	}
	return e
}

// strings reads string literals that stand side by side, which Python joins.
func (p *parser) strings() *Expr {
	template := &Expr{Kind: Template}
	hasFields := false
	for p.peek().kind == stringToken {
		t := p.next()
		if strings.Contains(t.Text, "b") {
			p.unsupported(t.Span, p.file.Source(t.Span))
		}
		raw := strings.Contains(t.Text, "r")
		if strings.Contains(t.Text, "f") {
			hasFields = true
			template.Args = append(template.Args, p.template(t.body, raw)...)
		} else {
			template.Args = append(template.Args, p.text(t.body, raw))
		}
	}
	if hasFields {
		return template
	}
	var joined strings.Builder
	for _, part := range template.Args {
		joined.WriteString(part.Text)
	}
	return &Expr{Kind: String, Text: joined.String()}
}

// text returns the string that a span spells, with its escapes read.
func (p *parser) text(span Span, raw bool) *Expr {
	e := &Expr{Kind: String, Text: p.file.Source(span), Span: span, Outer: span}
	if raw || !strings.Contains(e.Text, `\`) {
		return e
	}
	var value strings.Builder
	for rest := e.Text; rest != ""; {
		plain, escape, found := strings.Cut(rest, `\`)
		value.WriteString(plain)
		if !found {
			break
		}
		var meaning string
		meaning, rest = p.escape(escape, span)
		value.WriteString(meaning)
	}
	e.Text = value.String()
	return e
}

// escape reads what follows a backslash.
func (p *parser) escape(text string, span Span) (meaning, rest string) {
	switch {
	case text == "":
		return `\`, ""
	case text[0] == '\n':
		return "", text[1:]
	case text[0] == '\'' || text[0] == '"':
		return text[:1], text[1:]
	case !strings.Contains(`\abfnrtvxuUN01234567`, text[:1]):
		return `\`, text
	}
	letter, _, rest, err := strconv.UnquoteChar(`\`+text, 0)
	if err != nil {
		p.unsupported(span, `\`+text[:1])
	}
	return string(letter), rest
}

// template cuts the body of an f-string into text and fields.
func (p *parser) template(body Span, raw bool) []*Expr {
	var parts []*Expr
	for at := body.Start; at < body.End; {
		rest := p.file.Text[at:body.End]
		brace := strings.IndexAny(rest, "{}")
		if brace < 0 {
			return append(parts, p.text(Span{at, body.End}, raw))
		}
		isDoubled := brace+1 < len(rest) && rest[brace+1] == rest[brace]
		if isDoubled {
			parts = append(parts, p.text(Span{at, at + brace + 1}, raw))
			at += brace + 2
			continue
		}
		parts = append(parts, p.text(Span{at, at + brace}, raw))
		open := at + brace
		closing := p.findOutside(Span{open + 1, body.End}, "}")
		if rest[brace] == '}' || closing == body.End {
			// Python 3.12 lets a field hold the string's own quotes, so this may be valid.
			p.unsupported(body, p.file.Source(body))
		}
		parts = append(parts, p.field(Span{open + 1, closing}, raw)...)
		at = closing + 1
	}
	return parts
}

// findOutside returns the offset of the first of some signs that stands outside
// brackets and quotes, or the end of the span. The "!" of "!=" does not count.
func (p *parser) findOutside(span Span, signs string) int {
	depth := 0
	var quote byte
	for at := span.Start; at < span.End; at++ {
		b := p.file.Text[at]
		switch {
		case quote != 0:
			if b == quote {
				quote = 0
			}
		case strings.HasPrefix(p.file.Text[at:span.End], "!="):
		case depth == 0 && strings.IndexByte(signs, b) >= 0:
			return at
		case b == '\'' || b == '"':
			quote = b
		case strings.IndexByte("([{", b) >= 0:
			depth++
		case strings.IndexByte(")]}", b) >= 0:
			depth--
		}
	}
	return span.End
}

// field reads "value!r:format". The form "{value=}" also gives the text before the value.
func (p *parser) field(span Span, raw bool) []*Expr {
	p.descend()
	defer func() { p.nesting-- }()
	colon := p.findOutside(span, ":")
	code := Span{span.Start, p.findOutside(Span{span.Start, colon}, "!")}
	field := &Expr{Kind: Field, Span: span, Outer: span}
	if code.End < colon {
		field.Text = p.file.Text[code.End+1 : colon]
		if field.Text != "r" && field.Text != "s" {
			p.unsupported(span, p.file.Source(span))
		}
	}
	var parts []*Expr
	trimmed := strings.TrimRight(p.file.Source(code), " ")
	if strings.HasSuffix(trimmed, "=") {
		parts = append(parts, p.text(code, true))
		if code.End == span.End {
			field.Text = "r"
		}
		code.End = code.Start + len(trimmed) - 1
	}

	s := &scanner{file: p.file, at: code.Start, end: code.End, inField: true}
	s.scan()
	inner := &parser{file: p.file, scanner: s, nesting: p.nesting}
	value := inner.expressions()
	if inner.peek().kind != endToken {
		inner.unexpected()
	}
	format := &Expr{Kind: Template, Span: Span{min(colon+1, span.End), span.End}}
	format.Outer = format.Span
	format.Args = p.template(format.Span, raw)
	field.Args = []*Expr{value, format}
	field.height = value.height + 1
	return append(parts, field)
}
