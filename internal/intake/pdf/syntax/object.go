// Package syntax reads the objects of a well-formed PDF file that has no
// encryption. It repairs nothing: whatever is unusual is an error.
package syntax

import (
	"bytes"
	"encoding/hex"
	"errors"
	"strconv"
)

// ErrUnusual is the error for anything damaged, or beyond this package.
var ErrUnusual = errors.New("unusual PDF")

// A Kind is a type of object.
type Kind uint8

// The kinds. A Keyword is an operator, true, false, null or a closing bracket.
const (
	Missing Kind = iota
	Number
	Name
	String
	Keyword
	Array
	Dictionary
	Reference
)

// An Object is a value of PDF. A stream is a dictionary that has data.
type Object struct {
	Kind   Kind
	Number float64  // or the number of the object that a reference leads to
	Text   string   // of a name, a string or a keyword
	Items  []Object // of an array; of a dictionary, keys and values in turn
	data   []byte   // from the start of a stream to the end of the file
}

// Int returns a number that is a size, an offset or a code; anything else is -1.
func (o Object) Int() int {
	isNumeric := o.Kind == Number || o.Kind == Reference
	if !isNumeric || o.Number < 0 || o.Number >= 1<<31 {
		return -1
	}
	return int(o.Number)
}

// Entry returns an entry of a dictionary as it stands, perhaps a reference.
func (o Object) Entry(key string) Object {
	for i := 0; o.Kind == Dictionary && i+1 < len(o.Items); i += 2 {
		if o.Items[i].Text == key {
			return o.Items[i+1]
		}
	}
	return Object{}
}

func (o Object) is(keyword string) bool { return o.Kind == Keyword && o.Text == keyword }

// A Scanner reads objects one after another. After an error or at the end, it
// gives only Missing ones.
type Scanner struct {
	rest  []byte
	count int // of the items within the current object
	Err   error
}

// NewScanner returns a scanner of data.
func NewScanner(data []byte) *Scanner { return &Scanner{rest: data} }

func isSpace(b byte) bool {
	switch b {
	case ' ', '\n', '\r', '\t', '\f', 0:
		return true
	}
	return false
}

func (s *Scanner) fail() Object {
	s.rest, s.Err = nil, ErrUnusual
	return Object{}
}

func (s *Scanner) skip(prefix string) (found bool) {
	s.rest, found = bytes.CutPrefix(s.rest, []byte(prefix))
	return found
}

// Next returns the next object.
func (s *Scanner) Next() Object {
	s.count = 0
	return s.next(0)
}

// skipBlanks passes spaces, and comments, which run from % to the end of the line.
func (s *Scanner) skipBlanks() {
	inComment := false
	for ; len(s.rest) > 0; s.rest = s.rest[1:] {
		switch b := s.rest[0]; {
		case b == '%':
			inComment = true
		case b == '\n', b == '\r':
			inComment = false
		case !inComment && !isSpace(b):
			return
		}
	}
}

// next reads an object that is nested so deep.
func (s *Scanner) next(depth int) Object {
	const deepest, longest = 32, 200_000
	s.skipBlanks()
	s.count++
	switch {
	case len(s.rest) == 0:
		return Object{}
	case depth > deepest, s.count > longest:
		return s.fail()
	case s.skip("<<"):
		return s.items(Dictionary, ">>", depth)
	case s.skip("["):
		return s.items(Array, "]", depth)
	case s.skip(">>"):
		return Object{Kind: Keyword, Text: ">>"}
	case s.skip("]"):
		return Object{Kind: Keyword, Text: "]"}
	case s.skip("("):
		return s.literal()
	case s.skip("<"):
		return s.hexadecimal()
	case s.skip("/"):
		return Object{Kind: Name, Text: s.word()}
	}
	word := s.word()
	if word == "" {
		return s.fail()
	}
	if word[0] > '9' || word == "'" || word == `"` {
		return Object{Kind: Keyword, Text: word}
	}
	number, err := strconv.ParseFloat(word, 64)
	if err == nil && number > -1e12 && number < 1e12 {
		return Object{Kind: Number, Number: number}
	}
	return s.fail()
}

// word reads up to the next space or delimiter.
func (s *Scanner) word() string {
	n := 0
	for n < len(s.rest) && !isSpace(s.rest[n]) && bytes.IndexByte([]byte("()<>[]{}/%"), s.rest[n]) < 0 {
		n++
	}
	word := string(s.rest[:n])
	s.rest = s.rest[n:]
	return word
}

// items reads an array or a dictionary, up to its closing keyword.
func (s *Scanner) items(kind Kind, closing string, depth int) Object {
	var items []Object
	for {
		switch item := s.next(depth + 1); {
		case item.Kind == Missing:
			return s.fail()
		case item.is(closing):
			return Object{Kind: kind, Items: items}
		case item.is("R") && len(items) >= 2: // after a number and a generation
			items = items[:len(items)-1]
			items[len(items)-1].Kind = Reference
		default:
			items = append(items, item)
		}
	}
}

func (s *Scanner) hexadecimal() Object {
	digits, rest, closed := bytes.Cut(s.rest, []byte(">"))
	digits = bytes.Join(bytes.Fields(digits), nil)
	if len(digits)%2 == 1 {
		digits = append(digits, '0')
	}
	text, err := hex.AppendDecode(nil, digits)
	if !closed || err != nil {
		return s.fail()
	}
	s.rest = rest
	return Object{Kind: String, Text: string(text)}
}

// literal reads a string in brackets, which may have more of them in pairs.
func (s *Scanner) literal() Object {
	var text []byte
	for open := 1; len(s.rest) > 0; {
		b := s.rest[0]
		s.rest = s.rest[1:]
		switch b {
		case '(':
			open++
		case ')':
			open--
			if open == 0 {
				return Object{Kind: String, Text: string(text)}
			}
		case '\\':
			isLineBreak := s.skip("\r\n") || s.skip("\r") || s.skip("\n")
			if isLineBreak || len(s.rest) == 0 {
				continue
			}
			b = s.escape()
		}
		text = append(text, b)
	}
	return s.fail()
}

// escape reads what follows a backslash: an octal code, or a letter.
func (s *Scanner) escape() (b byte) {
	n := 0
	for ; n < min(3, len(s.rest)) && s.rest[n] >= '0' && s.rest[n] <= '7'; n++ {
		b = b<<3 | (s.rest[n] - '0')
	}
	if n == 0 {
		n, b = 1, s.rest[0]
		if i := bytes.IndexByte([]byte("nrtbf"), b); i >= 0 {
			b = "\n\r\t\b\f"[i]
		}
	}
	s.rest = s.rest[n:]
	return b
}

// SkipImage passes the bytes of an inline image, which follow the keyword ID.
func (s *Scanner) SkipImage() {
	for i := 1; i+3 <= len(s.rest); i++ {
		if string(s.rest[i:i+2]) == "EI" && isSpace(s.rest[i-1]) && isSpace(s.rest[i+2]) {
			s.rest = s.rest[i+2:]
			return
		}
	}
	s.fail()
}
