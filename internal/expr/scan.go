package expr

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
)

// A Kind is the kind of a token.
type Kind int

// The kinds of token.
const (
	End     Kind = iota // of the text, or a comment
	Word                // a name or a keyword
	Integer             // digits
	Quoted              // "text", without the quotes
	Sign                // anything else
)

// A Token is a word, number or sign.
type Token struct {
	Kind Kind
	Text string
	Span fault.Span
}

// signs lists the signs of several letters, and what word processors make of
// the plain ones, each with its plain form.
var signs = [...][2]string{
	{"//", "//"}, {"**", "**"}, {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"..", ".."},
	{"≤", "<="}, {"⩽", "<="}, {"≥", ">="}, {"⩾", ">="}, {"≠", "!="}, {"…", ".."},
	{"−", "-"}, {"–", "-"}, {"—", "-"}, {"×", "*"}, {"·", "*"},
}

// IsBlank reports whether r is a space or a character that shows nothing.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r > 127 && unicode.Is(unicode.Cf, r) }

func isWordLetter(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// scan returns the first token of text[at:end].
func scan(text string, at, end int) Token {
	rest := strings.TrimLeftFunc(text[at:end], IsBlank)
	at = end - len(rest)
	// token is the next size bytes; run is as many letters as pass a test.
	token := func(kind Kind, text string, size int) Token {
		return Token{kind, text, fault.Span{Start: at, End: at + size}}
	}
	run := func(kind Kind, within func(rune) bool) Token {
		size := len(rest) - len(strings.TrimLeftFunc(rest, within))
		return token(kind, rest[:size], size)
	}
	first, size := utf8.DecodeRuneInString(rest)
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	switch {
	case rest == "" || first == '#':
		return token(End, "", 0)
	case isDigit(first):
		return run(Integer, isDigit)
	case isWordLetter(first):
		return run(Word, isWordLetter)
	case strings.ContainsRune(`"“«`, first):
		if length := strings.IndexAny(rest[size:], `"”»`); length >= 0 {
			_, closing := utf8.DecodeRuneInString(rest[size+length:])
			return token(Quoted, rest[size:size+length], size+length+closing)
		}
	}
	for _, sign := range signs {
		if strings.HasPrefix(rest, sign[0]) {
			return token(Sign, sign[1], len(sign[0]))
		}
	}
	return token(Sign, rest[:size], size)
}
