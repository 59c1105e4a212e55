package words

import (
	"iter"
	"math"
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

	sentence  Sentence
	before    Marks // what has stood since the last token
	brokeLine bool  // a line has ended since the last token
	item      item  // that begins at the next token
	lastItem  uint8 // the place of the latest item
	depth     int   // of brackets
	run       []char
}

// An item is the place of an item in a list, and that place as a digit or a letter gives it.
type item struct{ place, number, letter uint8 }

// Sentences returns the sentences of a text. Each is valid until the next is asked for.
func (v *Vocabulary) Sentences(text string) iter.Seq[Sentence] {
	return func(yield func(Sentence) bool) {
		s := scanner{vocabulary: v, source: cleaner{text: text}, sentence: make(Sentence, 0, 64)}
		for s.advance(); s.char.r != endOfText; {
			s.scanSentence()
			if len(s.sentence) > 0 && !yield(s.sentence) {
				return
			}
		}
	}
}

func (s *scanner) scanSentence() {
	s.sentence = s.sentence[:0]
	s.depth = 0
	for s.char.r != endOfText && len(s.sentence) < longestSentence {
		if s.scan() {
			return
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
		s.brokeLine = s.brokeLine || strings.ContainsAny(s.source.text[c.start:c.end], "\r\n")
	case ',':
		s.before |= Comma
	case ':':
		if s.before&Space != 0 && isDigit(s.char.r) { // «+1, :2»
			s.sign(char{'/', c.start, c.end})
		} else {
			s.before |= Colon
		}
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
		s.dash(c)
	default:
		if s.isStraySign(c.r) {
			s.before |= Comma
		} else {
			s.sign(c)
		}
	}
	return false
}

// isStraySign reports whether a sign stands among words, where it can only be punctuation.
// An ellipsis is never stray: it may stand for words that were left out.
func (s *scanner) isStraySign(r rune) bool {
	if !strings.ContainsRune(`/\^@&§`, r) {
		return false
	}
	next := s.char.r
	if next == ' ' {
		next = s.peek(1)
	} else if !isRussian(s.last().Text) {
		return false // «n/к»
	}
	return next == endOfText || next >= 'а' && next <= 'я'
}

func (s *scanner) sign(c char) {
	t := Token{Text: string(c.r), Span: fault.Span{Start: c.start, End: c.end}}
	if term, ok := s.vocabulary.terms[t.Text]; ok {
		t.Add(term)
	}
	s.emit(t)
}

// beforeSigned are the words and signs after which a dash is no punctuation.
var beforeSigned = []string{"от", "до", "больше", "меньше", "более", "менее", "чем", "что", "или",
	"выше", "ниже", "станет", "достигнет", "равно", "равным",
	"≤", "<", "≥", ">", "=", "≠", "…"}

// dash tells a minus from punctuation. A minus clings to its number, and not to the word before.
func (s *scanner) dash(c char) {
	expectsNumber := slices.Contains(beforeSigned, s.last().Text) && s.before&^Space == 0
	isSign := s.last().Text != "" && !isRussian(s.last().Text) && expectsNumber
	if isSign && s.char.r == ' ' && isDigit(s.peek(1)) { // «S ≥ – 5»
		s.advance()
	}
	joinsNumbers := s.afterNumber() && s.before == Space // «1 -3»
	standsApart := s.before != 0 || isSign
	clings := isDigit(s.char.r) && standsApart && !joinsNumbers
	isShort := strings.ContainsAny(s.source.text[c.start:c.end], "-−")
	switch {
	case !clings:
		s.before |= Dash
	case isShort, expectsNumber, s.before&Comma != 0 && s.last().Text != "", s.before&Open != 0, s.depth > 0:
		s.sign(c)
	default:
		s.before |= Dash | Minus
	}
}

func (s *scanner) emit(t Token) {
	t.Before = s.before
	if s.brokeLine {
		t.Before |= Line
	}
	s.brokeLine = false
	t.Item, t.ItemNumber, t.ItemLetter = s.item.place, s.item.number, s.item.letter
	s.sentence = append(s.sentence, t)
	s.before = 0
	s.item = item{}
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
	s.before = t.Before &^ Line
	s.brokeLine = t.Before&Line != 0
	s.item = item{t.Item, t.ItemNumber, t.ItemLetter}
	return t
}

var abbreviations = []string{"т", "нач", "мин", "макс", "знач", "наим", "наиб", "кол", "см", "стр", "шт", "зад",
	"произв", "выигр", "проигр", "округл", "гарант", "включ"}

// isStop tells a full stop from the point of an abbreviation, an initial or an item.
func (s *scanner) isStop() bool {
	last := s.last()
	if n := len(s.sentence); n >= 2 && s.sentence[n-2].Text == "т" && s.before == 0 {
		return !s.expand()
	}
	isAbbreviation := s.before == 0 && slices.Contains(abbreviations, last.Text)
	if isAbbreviation || s.isInitial() || s.takeItem(true) {
		return false
	}
	s.before = 0
	return true
}

// isInitial reports whether the last token is an initial, as in «(А. Иванов)» or «Автор: А. Б. Иванов».
func (s *scanner) isInitial() bool {
	last := s.last()
	if !last.Has(Letter) || last.Letter == 'S' {
		return false
	}
	if s.depth > 0 {
		return true
	}
	start := slices.IndexFunc(s.sentence, func(t Token) bool { return t.Text == "автор" || t.Text == "©" })
	return start >= 0 && len(s.sentence)-start <= 4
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
	byDigit := last.Has(Digits)
	s.retract()
	s.before |= Break
	s.item.place = uint8(place)
	if byDigit {
		s.item.number = s.item.place
	} else {
		s.item.letter = s.item.place
	}
	s.lastItem = s.item.place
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
		} else if group <= 3 && s.thousandsFollow() && !s.repeatsBelow(digits) {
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
	if class == Number && (s.char.r == '^' || strings.ContainsRune(superscripts, s.char.r)) {
		s.raise(&t)
	}
	t.Add(class)
	if class == Number {
		t.Add(Digits)
	}
	s.emit(t)
}

const (
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	maxPower     = 1e15
	// A small digit after a number above this one is more likely the mark of a footnote.
	maxRaisedBase = 10
)

// raise makes one number of a power such as «2^7», «10^(12)» or «2⁷», if one follows.
func (s *scanner) raise(t *Token) {
	ahead := *s
	caret := ahead.char.r == '^'
	if caret {
		ahead.advance()
	}
	bracketed := caret && ahead.char.r == '('
	if bracketed {
		ahead.advance()
	}
	digits := []rune(superscripts)
	if caret {
		digits = []rune("0123456789")
	}
	exponent, end := 0, 0
	for ; exponent < 100 && slices.Contains(digits, ahead.char.r); ahead.advance() {
		exponent = exponent*10 + slices.Index(digits, ahead.char.r)
		end = ahead.char.end
	}
	if bracketed && ahead.char.r == ')' {
		end = ahead.char.end
		ahead.advance()
	} else if bracketed {
		return
	}
	power := math.Pow(float64(t.Value), float64(exponent))
	mayBeFootnote := !caret && t.Value > maxRaisedBase && exponent != 1
	if end == 0 || power > maxPower || mayBeFootnote {
		return
	}
	t.Value = int64(math.Round(power))
	t.Text = strconv.FormatInt(t.Value, 10)
	t.Span.End = end
	s.source, s.char = ahead.source, ahead.char
}

// repeatsBelow reports whether the next line begins with the same digits, as a formula
// copied from a page does.
func (s *scanner) repeatsBelow(digits []byte) bool {
	endsLine := s.source.text[s.char.start] != ' ' && s.char.end-s.char.start == 1
	return endsLine && len(digits) == 3 && strings.HasPrefix(s.source.text[s.char.end:], string(digits))
}

// thousandsFollow reports whether exactly three digits follow a space, as in «1 000».
func (s *scanner) thousandsFollow() bool {
	if s.char.r != ' ' {
		return false
	}
	ahead := s.source
	for range 3 {
		if !isDigit(ahead.next().r) {
			return false
		}
	}
	return !isDigit(ahead.next().r)
}
