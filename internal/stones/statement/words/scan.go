package words

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
)

const (
	longestSentence = 400 // tokens; a longer run is cut
	longestRun      = 200 // letters or digits in one token
	mostDigits      = 15
)

// A scanner groups characters into tokens, and tokens into sentences.
type scanner struct {
	vocabulary *Vocabulary
	source     cleaner
	char       char // the next one

	sentence Sentence
	before   Marks // what has stood since the last token
	item     uint8
	lastItem uint8
	depth    int // of brackets
	run      []char
}

// Sentences returns the sentences of a text. Each is valid until the next is asked for.
func (v *Vocabulary) Sentences(text string) iter.Seq[Sentence] {
	return func(yield func(Sentence) bool) {
		s := scanner{vocabulary: v, source: cleaner{text: text}, sentence: make(Sentence, 0, 64)}
		for s.advance(); s.char.r != endOfText; {
			s.sentence, s.depth = s.sentence[:0], 0
			for s.char.r != endOfText && len(s.sentence) < longestSentence && !s.scan() {
			}
			if len(s.sentence) > 0 && !yield(s.sentence) {
				return
			}
		}
	}
}

func (s *scanner) advance() { s.char = s.source.next() }

// peek returns the nth character after the next one.
func (s *scanner) peek(n int) (r rune) {
	for ahead := s.source; n > 0; n-- {
		r = ahead.next().r
	}
	return r
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// scan reads a token or a mark, and reports whether it ends the sentence.
func (s *scanner) scan() (stop bool) {
	c := s.char
	switch {
	case isDigit(c.r):
		s.number()
		return false
	case unicode.IsLetter(c.r):
		s.letters()
		return false
	}
	s.advance()
	switch c.r {
	case ' ':
		s.before |= Space
	case ',':
		s.before |= Comma
	case ':':
		s.before |= Colon
	case ';', '•':
		s.before |= Break
	case '[':
		s.before |= Square
		fallthrough
	case '(':
		s.before |= Open
		s.depth++
	case ')', ']':
		if s.depth > 0 || !s.takeItem(false) {
			s.before |= Close
			s.depth = max(0, s.depth-1)
		}
	case '.':
		return s.isStop()
	case '-':
		if !isDigit(s.char.r) || s.before == 0 || s.afterNumber() && s.before == Space || !strings.ContainsAny(s.source.text[c.start:c.end], "-−") {
			s.before |= Dash
			break
		}
		fallthrough
	default:
		t := Token{Text: string(c.r), Span: fault.Span{Start: c.start, End: c.end}}
		if term, ok := s.vocabulary.terms[t.Text]; ok {
			t.Add(term)
		}
		s.emit(t)
	}
	return false
}

func (s *scanner) emit(t Token) {
	t.Before, t.Item = s.before, s.item
	s.sentence = append(s.sentence, t)
	s.before, s.item = 0, 0
}

// last returns the token before the next one, or an empty one.
func (s *scanner) last() *Token {
	if len(s.sentence) == 0 {
		return &Token{}
	}
	return &s.sentence[len(s.sentence)-1]
}

func (s *scanner) afterNumber() bool { return s.last().Has(Number) }

// retract takes the last token back, and returns it.
func (s *scanner) retract() Token {
	t := *s.last()
	s.sentence = s.sentence[:len(s.sentence)-1]
	s.before, s.item = t.Before, t.Item
	return t
}

var abbreviations = []string{"т", "нач", "мин", "макс", "знач", "наим", "наиб", "кол"}

// isStop tells a full stop from the point of an abbreviation, an initial or an item.
func (s *scanner) isStop() bool {
	last := s.last()
	if n := len(s.sentence); n >= 2 && s.sentence[n-2].Text == "т" && s.before == 0 {
		return !s.expand()
	}
	if slices.Contains(abbreviations, last.Text) && s.before == 0 || last.Has(Letter) && s.depth > 0 && last.Letter != 'S' || s.takeItem(true) {
		return false
	}
	s.before = 0
	return true
}

// expand spells out «т. е.» and «т. к.», with or without the second point.
func (s *scanner) expand() bool {
	n := len(s.sentence)
	if n < 2 || s.sentence[n-2].Text != "т" {
		return false
	}
	var full [2]string
	switch s.last().Text {
	case "е":
		full = [2]string{"то", "есть"}
	case "к":
		full = [2]string{"так", "как"}
	default:
		return false
	}
	for i, word := range full {
		t := &s.sentence[n-2+i]
		t.Text, t.Letter, t.Terms = word, 0, Terms{}
		s.vocabulary.classify(t, word)
	}
	if s.char.r == '.' {
		s.advance()
	}
	return true
}

// takeItem takes the last token for the number of an item, as in «б)» or «2.». Before
// a point it must begin a phrase and continue a count, or it would be a number in
// its own right.
func (s *scanner) takeItem(point bool) bool {
	last := s.last()
	place := placeInList(last)
	if place == 0 || s.before != 0 {
		return false
	}
	if point {
		begins := len(s.sentence) == 1 || last.Before&(Colon|Break) != 0 ||
			!s.sentence[len(s.sentence)-2].Has(Number) && s.inList()
		if !begins || place != 1 && place != int(s.lastItem)+1 {
			return false
		}
	}
	s.retract()
	s.before |= Break
	s.item, s.lastItem = uint8(place), uint8(place)
	return true
}

// placeInList returns 2 for «2» and «б», and 0 for what cannot number an item.
func placeInList(t *Token) int {
	if t.Has(Digits) && t.Value < 10 {
		return int(t.Value)
	}
	if t.Letter == 'C' || t.Letter == 'D' {
		return int(t.Letter-'A') + 1
	}
	return slices.Index([]string{"а", "б", "в", "г", "д", "е", "ж"}, t.Text) + 1
}

// inList reports whether the last token follows an item of this sentence, and has
// words after it.
func (s *scanner) inList() bool {
	for _, t := range s.sentence {
		if t.Item != 0 && t.Item == s.lastItem {
			previous := s.sentence[len(s.sentence)-2].Text
			return s.last().Value > 1 && previous != "на" && previous != "в"
		}
	}
	return false
}

func (s *scanner) number() {
	t := Token{Span: fault.Span{Start: s.char.start}}
	var digits []byte
	class := Number
	for group := 0; len(digits) < longestRun; s.advance() {
		if isDigit(s.char.r) {
			digits, t.Span.End = append(digits, byte(s.char.r)), s.char.end
			group++
		} else if s.char.r == '.' && isDigit(s.peek(1)) {
			digits, class = append(digits, '.'), Decimal
		} else if s.char.r == ' ' && group <= 3 && s.thousandsFollow() && !s.repeatsBelow(digits) {
			group = 0
		} else {
			break
		}
	}
	t.Text = string(digits)
	if len(digits) > mostDigits {
		class = Decimal // no rule takes it for a number
	}
	t.Value, _ = strconv.ParseInt(t.Text, 10, 64)
	if t.Add(class); class == Number {
		t.Add(Digits)
	}
	s.emit(t)
}

// repeatsBelow reports whether the next line begins with the same digits, as a formula
// copied from a page does.
func (s *scanner) repeatsBelow(digits []byte) bool {
	return s.source.text[s.char.start] != ' ' && s.char.end-s.char.start == 1 && strings.HasPrefix(s.source.text[s.char.end:], string(digits)) && len(digits) == 3
}

// thousandsFollow reports whether exactly three digits follow a space, as in «1 000».
func (s *scanner) thousandsFollow() bool {
	return isDigit(s.peek(1)) && isDigit(s.peek(2)) && isDigit(s.peek(3)) && !isDigit(s.peek(4))
}
