package expr

import (
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// MaxTokens is the most words, numbers and signs that a parser reads.
const MaxTokens = 400

// A Parser is a cursor over one line. Languages that contain expressions use it
// for their own words too. After the first error it stands at the end of the
// line and returns harmless values, so callers check Err once.
type Parser struct {
	text   string
	end    int
	source *fault.Source
	next   Token
	last   Token
	count  int
	err    *fault.Error
}

// NewParser returns a parser of the given span of text, whose source is source.
func NewParser(text string, source *fault.Source, span fault.Span) *Parser {
	return &Parser{text: text, end: span.End, source: source, next: scan(text, span.Start, span.End)}
}

// Parse reads a text that is one expression over the given names.
func Parse(text string, names ...string) (*Expr, error) {
	p := NewParser(text, fault.NewSource(text), fault.Span{End: len(text)})
	e := p.Expr()
	p.ExpectEnd()
	if name := e.FirstUnknown(names); name != nil {
		p.Fail(name.Span, UnknownName(name.Name, names))
	}
	if p.err != nil {
		return nil, p.err
	}
	return e, nil
}

// MustParse reads an expression that the program itself wrote, with any names.
func MustParse(text string) *Expr {
	p := NewParser(text, fault.NewSource(text), fault.Span{End: len(text)})
	e := p.Expr()
	p.ExpectEnd()
	if p.err != nil {
		panic(p.err)
	}
	e.Walk(func(part *Expr) { part.Span = fault.Span{} })
	return e
}

// UnknownName returns the error for a name that is not among the known ones.
func UnknownName(name string, known []string) *fault.Error {
	if len(known) == 0 {
		return fault.New("unknown-name", "A number is wanted here, not the name “%s”.", "Здесь нужно число, а не имя «%s».", fault.Quote(name))
	}
	return fault.New("unknown-name",
		"The name “%s” is not known here; these are: %s.%s", "Имя «%s» здесь неизвестно; известны: %s.%s",
		fault.Quote(name), strings.Join(known, ", "), fault.Suggest(name, known))
}

// Err returns the first error, or nil.
func (p *Parser) Err() *fault.Error { return p.err }

// Fail records an error at a span, unless there is one already.
func (p *Parser) Fail(span fault.Span, err *fault.Error) {
	if p.err == nil {
		p.err = err.At(p.source.Place(span))
		p.next = Token{Kind: End, Span: fault.Span{Start: p.end, End: p.end}}
	}
}

// Want records that the next token is not the one described. It suggests the
// nearest of the given words.
func (p *Parser) Want(wanted locale.Text, words ...string) {
	if p.next.Kind == End {
		p.Fail(p.next.Span, fault.New("syntax", "The line ends too early. Wanted: %s.", "Строка обрывается. Ожидалось: %s.", wanted))
		return
	}
	var suggestion locale.Text
	if p.next.Kind == Word {
		suggestion = fault.Suggest(p.next.Text, words)
	}
	p.Fail(p.next.Span, fault.New("syntax", "Found “%s”. Wanted: %s.%s", "Найдено «%s». Ожидалось: %s.%s",
		fault.Quote(p.next.Text), wanted, suggestion))
}

// Peek returns the next token.
func (p *Parser) Peek() Token { return p.next }

// After returns the token that follows t.
func (p *Parser) After(t Token) Token { return scan(p.text, t.Span.End, p.end) }

// Next consumes a token.
func (p *Parser) Next() Token {
	token := p.next
	if token.Kind == End {
		return token
	}
	p.last = token
	p.next = p.After(token)
	p.count++
	if p.count > MaxTokens {
		p.Fail(token.Span, tooLong())
	}
	return token
}

func tooLong() *fault.Error {
	return fault.Limit("too-long", "The line is too long: at most %d words, numbers and signs.",
		"Строка слишком длинная: не больше %d слов, чисел и знаков.", MaxTokens)
}

// Count returns how many tokens have been consumed.
func (p *Parser) Count() int { return p.count }

// Since returns the span from a token to the last one consumed.
func (p *Parser) Since(first Token) fault.Span { return first.Span.Join(p.last.Span) }

// Is reports whether the token is one of the given signs or keywords, in any letter case.
func (t Token) Is(texts ...string) bool {
	for _, text := range texts {
		if t.Kind != Quoted && strings.EqualFold(t.Text, text) {
			return true
		}
	}
	return false
}

// Accept consumes the next token if it is the given sign or keyword.
func (p *Parser) Accept(text string) bool {
	ok := p.next.Is(text)
	if ok {
		p.Next()
	}
	return ok
}

// Expect consumes one of the given signs or keywords and returns its index.
func (p *Parser) Expect(texts ...string) int {
	for i, text := range texts {
		if p.Accept(text) {
			return i
		}
	}
	var en, ru []string
	for _, text := range texts {
		en = append(en, "“"+text+"”")
		ru = append(ru, "«"+text+"»")
	}
	p.Want(locale.Text{En: locale.EN.Either(en), Ru: locale.RU.Either(ru)}, texts...)
	return 0
}

// ExpectEnd checks that nothing is left but a comment.
func (p *Parser) ExpectEnd(words ...string) {
	if p.next.Kind != End {
		p.Want(locale.T("the end of the line", "конец строки"), words...)
	}
}
