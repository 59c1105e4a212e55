package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
)

// A Token is a word, a number, a string or a sign.
type Token struct {
	Text string
	Span Span

	kind tokenKind
	body Span // of a string: what stands between the quotes; Text is then its prefix
}

type tokenKind int

const (
	endToken tokenKind = iota
	newlineToken
	indentToken
	dedentToken
	nameToken
	numberToken
	stringToken
	signToken  // an operator, a bracket or a keyword
	errorToken // the scanner stopped here
)

// signs lists Python's operators, the longer before those that they begin with.
var signs = []string{
	"(", ")", ",", "[", "]", "{", "}", "**=", "//=", ">>=", "<<=", "...", "**", "//", ">>", "<<", "<=", ">=", "==", "!=",
	"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", ":=", "->",
	"+", "-", "*", "/", "%", "&", "|", "^", "~", "<", ">", "=", ":", ";", ".", "@",
}

func isKeyword(word string) bool {
	switch word {
	case "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def",
		"del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda",
		"nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield":
		return true
	}
	return false
}

// A scanner cuts a part of a file into tokens. It stops at its first error, which
// the parser reports only if it finds no earlier one.
type scanner struct {
	file    *File
	layout  layout
	at, end int
	inField bool // the text is a field of an f-string, which has no lines

	tokens   []Token
	indents  []int   // the columns of the open blocks
	brackets []Token // those still open
	err      *Error
}

func (s *scanner) rest() string { return s.file.Text[s.at:s.end] }

func (s *scanner) add(kind tokenKind, text string, start int) {
	s.tokens = append(s.tokens, Token{kind: kind, Text: text, Span: Span{start, s.at}})
}

func (s *scanner) fail(offset int, text locale.Text) {
	s.err = &Error{Line: s.file.Line(offset), Text: text}
}

// scan cuts the whole text, and closes the blocks that are open at its end.
func (s *scanner) scan() {
	for s.at < s.end && s.err == nil {
		s.line()
	}
	if s.err == nil && len(s.brackets) > 0 {
		s.unclosed()
	}
	if s.err != nil {
		s.add(errorToken, "", s.at)
		return
	}
	for range max(len(s.indents)-1, 0) {
		s.add(dedentToken, "", s.at)
	}
	s.add(endToken, "", s.at)
}

func (s *scanner) unclosed() {
	open := s.brackets[len(s.brackets)-1]
	s.fail(open.Span.Start, locale.T("The bracket “%s” is never closed.", "Скобка «%s» не закрыта.", open.Text))
}

// line scans a logical line, which goes on while a bracket is open.
func (s *scanner) line() {
	blanks := Indentation(s.rest())
	s.at += len(blanks)
	isEmpty := s.at == s.end || s.rest()[0] == '\n' || s.rest()[0] == '#'
	if !isEmpty && !s.inField {
		s.indent(s.layout.width(blanks))
	}
	for s.at < s.end && s.err == nil {
		if s.rest()[0] == '\n' && len(s.brackets) == 0 {
			break
		}
		s.token()
	}
	isWhole := s.err == nil && len(s.brackets) == 0
	if !isEmpty && !s.inField && isWhole {
		s.add(newlineToken, "", s.at)
	}
	s.at = min(s.at+1, s.end)
}

// indent opens or closes blocks. The first line sets the margin, so that an
// indented block reads as a program.
func (s *scanner) indent(column int) {
	if len(s.indents) == 0 {
		s.indents = []int{column + s.layout.firstLine}
		return
	}
	if column > s.indents[len(s.indents)-1] {
		s.indents = append(s.indents, column)
		s.add(indentToken, "", s.at)
		return
	}
	for len(s.indents) > 1 && column < s.indents[len(s.indents)-1] {
		s.indents = s.indents[:len(s.indents)-1]
		s.add(dedentToken, "", s.at)
	}
	if column != s.indents[len(s.indents)-1] {
		s.fail(s.at, locale.T("The indentation matches none of the lines above.",
			"Отступ не совпадает ни с одной из строк выше."))
	}
}

// token scans one token, or skips blanks or a comment.
func (s *scanner) token() {
	rest := s.rest()
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case isBlank(r) || r == '\n':
		s.at += size
	case strings.HasPrefix(rest, "\\\n"):
		s.at += 2
	case r == '#':
		comment, _, _ := strings.Cut(rest, "\n")
		s.file.Comments = append(s.file.Comments, Span{s.at, s.at + len(comment)})
		s.at += len(comment)
	case startsNumber(rest):
		s.number()
	case r == '_' || unicode.IsLetter(r):
		s.word()
	case isQuote(r):
		s.quoted("", s.at)
	default:
		s.sign(r, size)
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isQuote(r rune) bool {
	isTypographic := r > unicode.MaxASCII && closingQuotes[r] != ""
	return r == '"' || r == '\'' || isTypographic
}

func startsNumber(text string) bool {
	digits := strings.TrimPrefix(text, ".")
	return digits != "" && isDigit(digits[0])
}

// number scans digits. A word may follow with no space, as in "1if x else 0".
func (s *scanner) number() {
	const digits = "0123456789_"
	start := s.at
	rest := s.rest()
	prefix := strings.ToLower(rest[:min(2, len(rest))])
	hasBase := prefix == "0x" || prefix == "0b" || prefix == "0o"
	if hasBase {
		rest = strings.TrimLeft(rest[2:], digits+"abcdefABCDEF")
	} else {
		rest = strings.TrimLeft(rest, digits)
		rest = strings.TrimLeft(strings.TrimPrefix(rest, "."), digits)
		rest = skipExponent(rest)
	}
	s.at = s.end - len(rest)
	s.add(numberToken, s.file.Text[start:s.at], start)
}

func skipExponent(text string) string {
	if len(text) < 2 || text[0] != 'e' && text[0] != 'E' {
		return text
	}
	digits := text[1:]
	if digits[0] == '+' || digits[0] == '-' {
		digits = digits[1:]
	}
	if digits == "" || !isDigit(digits[0]) {
		return text
	}
	return strings.TrimLeft(digits, "0123456789")
}

// word scans a name, a keyword, or the prefix of a string.
func (s *scanner) word() {
	start := s.at
	rest := strings.TrimLeftFunc(s.rest(), func(r rune) bool {
		return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r)
	})
	s.at = s.end - len(rest)
	word := s.file.Text[start:s.at]
	next, _ := utf8.DecodeRuneInString(rest)
	isPrefix := len(word) <= 2 && strings.Trim(word, "fFrRbBuU") == ""
	switch {
	case isQuote(next) && isPrefix:
		s.quoted(strings.ToLower(word), start)
	case isKeyword(word):
		s.add(signToken, word, start)
	default:
		s.add(nameToken, word, start)
	}
}

// quoted scans a string whose opening quote comes next.
func (s *scanner) quoted(prefix string, start int) {
	quote, size := utf8.DecodeRuneInString(s.rest())
	count := 1
	if strings.HasPrefix(s.rest(), strings.Repeat(string(quote), 3)) {
		count = 3
	}
	closers := closingQuotes[quote] + string(quote)
	s.at += count * size
	body := s.at
	for s.at < s.end {
		length := closingLength(s.rest(), closers, count)
		if length > 0 {
			s.at += length
			s.add(stringToken, prefix, start)
			s.tokens[len(s.tokens)-1].body = Span{body, s.at - length}
			return
		}
		if s.rest()[0] == '\n' && count == 1 {
			break
		}
		if s.rest()[0] == '\\' && s.at+1 < s.end {
			s.at++
		}
		_, size := utf8.DecodeRuneInString(s.rest())
		s.at += size
	}
	s.fail(start, locale.T("The quote is never closed.", "Кавычка не закрыта."))
}

// closingLength returns the bytes of so many closing quotes at the start of a text, or 0.
func closingLength(text, closers string, count int) int {
	length := 0
	for range count {
		r, size := utf8.DecodeRuneInString(text[length:])
		if !strings.ContainsRune(closers, r) {
			return 0
		}
		length += size
	}
	return length
}

func (s *scanner) sign(r rune, size int) {
	start := s.at
	rest := s.rest()
	for _, sign := range signs {
		if sign[0] == rest[0] && strings.HasPrefix(rest, sign) {
			s.at += len(sign)
			s.add(signToken, sign, start)
			s.matchBracket(s.tokens[len(s.tokens)-1])
			return
		}
	}
	if typographicSigns[r] == "" {
		s.fail(start, locale.T("Python has no sign %q.", "В Python нет знака %q.", r))
		return
	}
	s.at += size
	s.add(signToken, typographicSigns[r], start)
}

// matchBracket keeps track of the open brackets. A wrong closing one is blamed on the one left open.
func (s *scanner) matchBracket(t Token) {
	if strings.Contains("([{", t.Text) {
		s.brackets = append(s.brackets, t)
		return
	}
	shape := strings.Index(")]}", t.Text)
	if shape < 0 {
		return
	}
	if len(s.brackets) == 0 {
		s.fail(t.Span.Start, locale.T("The bracket “%s” closes nothing.", "Скобка «%s» ничего не закрывает.", t.Text))
		return
	}
	if s.brackets[len(s.brackets)-1].Text[0] != "([{"[shape] {
		s.unclosed()
		return
	}
	s.brackets = s.brackets[:len(s.brackets)-1]
}
