package propose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/statement"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// A scanner turns the words of a text into pieces. The strict grammar may ignore the
// layout, but a free retelling says much by it, so here line ends and punctuation are
// pieces too.
type scanner struct {
	text   string
	pieces run
	depth  int // of brackets

	// isProse says that sentences end in full stops, so a line end need not end one.
	isProse bool
}

// A line of this many letters may have been wrapped.
const shortestWrapped = 40

// scan returns the pieces of a stretch of the text, between two line ends.
func scan(text string, span fault.Span) run {
	stretch := text[span.Start:span.End]
	stops := strings.Count(stretch, ". ") + strings.Count(stretch, ".\n") + strings.Count(stretch, ".\r")
	s := scanner{text: text, isProse: stops >= 4}
	s.mark(line, span.Start)
	end := span.Start
	for i, t := range tokensOf(text, span) {
		if i == 0 || t.Span.Start >= end {
			s.readGap(end, t)
		}
		s.readToken(t)
		end = t.Span.End
	}
	s.readGap(end, token{Token: words.Token{Span: fault.Span{Start: span.End, End: span.End}}})
	s.mark(line, span.End)
	s.findLetters()
	return s.pieces
}

// A token is a word of the statement's scanner.
type token struct {
	words.Token
	opens bool // a sentence
}

func tokensOf(text string, span fault.Span) []token {
	var tokens []token
	for sentence := range statement.Words(text[span.Start:span.End]) {
		for i, t := range sentence {
			t.Span = fault.Span{Start: t.Span.Start + span.Start, End: t.Span.End + span.Start}
			tokens = append(tokens, token{t, i == 0})
		}
	}
	return reglue(tokens)
}

// reglue undoes the cutting of a word into the strict grammar's words. That suits words
// which were typed with no spaces, but not a word that the grammar merely lacks.
func reglue(tokens []token) []token {
	var mended []token
	for len(tokens) > 0 {
		n := 1
		for n < len(tokens) && isGlued(tokens[n-1], tokens[n]) {
			n++
		}
		mended = append(mended, asOneWord(tokens[:n], n < len(tokens) && tokens[n].Has(words.Number))...)
		tokens = tokens[n:]
	}
	return mended
}

// asOneWord returns the parts as one token, unless they are words of a game that have
// run together, as in «кучуодиниличетырекамня», or in «кучев» before a number.
func asOneWord(parts []token, beforeNumber bool) []token {
	whole := parts[0]
	whole.Text, whole.Terms, whole.Letter = "", words.Terms{}, 0
	whole.Span.End = parts[len(parts)-1].Span.End
	hasGameWord, hasOtherWord := false, beforeNumber
	for _, part := range parts {
		whole.Text += part.Text
		meant, _ := russian().lookUp(part.Text)
		isLong := utf8.RuneCountInString(part.Text) > 3
		gameKinds := []kind{heap, thing, add, take, grow, win, moveWord, moreThan, lessThan}
		isGameWord := isLong && (slices.Contains(gameKinds, meant.kind) || part.Text == "раза")
		isSmallWord := part.Has(words.Number) || part.Has(words.Ordinal) || part.Text == "не"
		isSecondWord := isLong && (hasGameWord || !isGameWord)
		hasOtherWord = hasOtherWord || isSmallWord || isSecondWord
		hasGameWord = hasGameWord || isGameWord
	}
	if len(parts) == 1 || hasGameWord && hasOtherWord {
		return parts
	}
	return []token{whole}
}

func isGlued(a, b token) bool {
	return a.Span.End == b.Span.Start && isCyrillic(a.Text) && isCyrillic(b.Text)
}

func isCyrillic(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.Is(unicode.Cyrillic, first)
}

func (s *scanner) last() *piece { return s.pieces.at(len(s.pieces) - 1) }

// mark adds a mark of punctuation.
func (s *scanner) mark(k kind, at int) {
	if k != s.last().kindOrNone() || k == open || k == closing {
		s.pieces = append(s.pieces, &piece{kind: k, span: fault.Span{Start: at, End: at}})
	}
}

func (p *piece) kindOrNone() kind {
	if p == nil {
		return ""
	}
	return p.kind
}

// sign adds a sign of arithmetic that the statement's scanner takes for punctuation.
func (s *scanner) sign(k kind, from, to int) {
	s.pieces = append(s.pieces, &piece{kind: k, span: fault.Span{Start: from, End: to}})
}

// readGap reads what stands between the token that ends at `from` and the next one.
func (s *scanner) readGap(from int, next token) {
	gap := s.text[from:next.Span.Start]
	for i, r := range gap {
		at, end := from+i, from+i+utf8.RuneLen(r)
		clings := end == next.Span.Start && next.Has(words.Digits)
		partsOrdinals := s.last().is(ordinal) && next.Has(words.Ordinal) // «первым/вторым»
		switch {
		case r == '\n' || r == '\r' && !strings.Contains(gap, "\n"):
			s.readLineEnd(at, gap, next)
		case r == ',':
			s.mark(comma, at)
		case r == ':' && clings && i > 0, r == '/' && partsOrdinals:
			s.sign(slash, at, end)
		case r == ':':
			s.mark(colon, at)
		case r == '.' && next.opens && !s.endsAbbreviation(at, next), r == '?', r == '!':
			s.mark(stop, at)
		case isSmiley(gap, r):
			s.depth = 0
			s.mark(stop, at)
		case r == '(' || r == '[':
			s.depth++
			s.mark(open, at)
			s.last().word = string(r)
		case r == ')' || r == ']':
			s.readClosing(at, next)
			if s.last().is(closing) {
				s.last().word = string(r)
			}
		case unicode.Is(unicode.Pd, r) || r == '−':
			s.readDash(at, end, clings, gap)
		case strings.ContainsRune("*·∙", r) && s.isProduct(gap, next), strings.ContainsRune("·∙", r) && clings:
			s.sign(cross, at, end)
		case strings.ContainsRune(";|•●▪·", r):
			s.mark(semi, at)
		}
	}
	if next.Item != 0 {
		s.pieces = append(s.pieces, &piece{kind: item, span: fault.Span{Start: next.Span.Start, End: next.Span.Start}})
	} else if next.Before&words.Break != 0 && !s.last().is(semi, slash, cross, minus) {
		s.mark(semi, next.Span.Start)
		first, _ := utf8.DecodeRuneInString(s.text[next.Span.Start:])
		if unicode.IsUpper(first) && !s.pieces.at(len(s.pieces)-2).is(line) {
			s.last().kind = line
		}
	}
}

// isSmiley reports whether a bracket is one of a smiley, which stands for a full stop.
func isSmiley(gap string, r rune) bool {
	isSad := r == '(' && strings.Contains(gap, "(( ")
	isGlad := r == ')' && strings.Contains(gap, ")))")
	return isSad || isGlad
}

// endsAbbreviation reports whether a point ends a shortened word and not a sentence, as
// in «доб. 4 кам. или». It gives such a word the meaning of the words that begin so.
func (s *scanner) endsAbbreviation(at int, next token) bool {
	word := s.last()
	lastLetter, _ := utf8.DecodeLastRuneInString(word.word)
	isWhole := !isCyrillic(word.word) || strings.ContainsRune("аеиоуыэюяйь", lastLetter)
	if word.span.End != at || isWhole || word.is(number, ordinal) {
		return false
	}
	meant, isShort := russian().expand(word.word)
	if isShort && word.is(unknown, plain) {
		word.kind, word.numbers = meant.kind, meant.numbers
	}
	first, _ := utf8.DecodeRuneInString(s.text[next.Span.Start:])
	goesOn := !unicode.IsUpper(first) || next.Has(words.Variable) || word.is(opens, mistake)
	return isShort && goesOn && !strings.Contains(s.text[at:next.Span.Start], "\n")
}

// isProduct reports whether a star or a dot between two tokens multiplies.
func (s *scanner) isProduct(gap string, next token) bool {
	single := utf8.RuneCountInString(strings.TrimSpace(gap)) == 1 && !strings.Contains(gap, "\n")
	afterLetter := s.last().letter != 0 && next.Has(words.Digits)
	hasFactor := s.last().is(number) && len(gap) <= len("·") || s.last().letter != 0
	beforeLetter := next.Letter != 0 && hasFactor
	return single && (afterLetter || beforeLetter)
}

// readLineEnd marks a line end, unless it only wraps a long line.
func (s *scanner) readLineEnd(at int, gap string, next token) {
	start := strings.LastIndexAny(s.text[max(0, at-400):at], "\n") + 1 + max(0, at-400)
	isLong := utf8.RuneCountInString(s.text[start:at]) >= shortestWrapped
	isBare := strings.Trim(gap, " \t\r\n,()*") == "" && strings.Count(gap, "\n") <= 1 && next.Item == 0
	first, _ := utf8.DecodeRuneInString(s.text[next.Span.Start:])
	goesOn := unicode.IsLower(first) && next.Item == 0
	unfinished := s.last().is(plain, comma, or, and, not, moreThan, lessThan, may) && isFunctionWord(s.last())
	meant, _ := russian().lookUp(next.Text)
	isName := meant.kind == heName || meant.kind == sheName || next.Has(words.Variable)
	isAmount := unicode.IsDigit(first) && (next.Value < 19 || next.Value > 21)
	continues := goesOn || isName || isAmount
	wraps := isLong && s.isProse && continues
	hangs := unfinished && next.Text != ""
	if isBare && (wraps || hangs) {
		return
	}
	s.depth = 0
	s.mark(line, at)
}

// isFunctionWord reports whether a piece is one that cannot end a sentence.
func isFunctionWord(p *piece) bool { return !p.is(plain) || utf8.RuneCountInString(p.word) <= 2 }

// readClosing reads a bracket. One that closes nothing makes a heading of «19)».
func (s *scanner) readClosing(at int, next token) {
	last := s.last()
	isExamNumber := last.number() >= 19 && last.number() <= 21
	switch {
	case s.depth > 0:
		s.depth--
		s.mark(closing, at)
	case last.is(number) && last.span.End == at && isExamNumber:
		last.kind = label
	case next.Item == 0:
		s.mark(closing, at)
	}
}

// readDash tells a minus, and the hyphen of «1-5», from other dashes.
func (s *scanner) readDash(at, end int, clings bool, gap string) {
	joins := len(gap) == end-at
	switch {
	case clings && !joins:
		s.sign(minus, at, end)
	case s.last().is(line):
		s.mark(semi, at)
	case joins:
		s.pieces = append(s.pieces, &piece{kind: dash, word: "-", span: fault.Span{Start: at, End: end}})
	default:
		s.mark(dash, at)
	}
}

func (s *scanner) readToken(t token) {
	source := s.text[t.Span.Start:t.Span.End]
	first, _ := utf8.DecodeRuneInString(source)
	p := &piece{kind: unknown, word: t.Text, span: t.Span, capital: unicode.IsUpper(first)}
	last := s.last()
	isGlued := last.is(number) && last.span.End == t.Span.Start
	isEnding := p.isAny("й", "м", "я", "ый", "ым", "ой", "го", "ом")
	isSpelt := t.Value > 10 && len(t.Text) > len("100")
	switch {
	case isGlued && isEnding && last.number() <= 4:
		last.span.End = t.Span.End // «1й»
		last.kind, last.word = ordinal, spellOrdinal(last.number(), t.Text)
		return
	case t.Has(words.Number) && p.capital && isSpelt:
		// A large number in words does not take a capital letter; a name such as Сорока does.
	case t.Has(words.Number) && strings.HasPrefix(s.text[t.Span.End:], "\ufe0f"):
		p.kind = item // a digit drawn as an emoji
	case t.Has(words.Number):
		p.kind, p.numbers = number, []int64{t.Value}
	case t.Has(words.Ordinal):
		p.kind, p.numbers = ordinal, []int64{t.Value}
		if unicode.IsDigit(first) {
			p.word = spellOrdinal(t.Value, source)
		}
	case t.Has(words.Decimal):
		p.kind = decimal
	case t.Text == "+" && isGlued && !s.startsDigit(t.Span.End):
		p.kind = plusAfter
	default:
		p.letter = t.Letter
		p.classify()
	}
	if p.is(unknown) && unicode.Is(unicode.So, first) && !p.isAny("№", "⍰", "␣", "❌", "➕", "➖") {
		s.mark(line, t.Span.Start) // an emoji stands where a full stop would
		return
	}
	s.pieces = append(s.pieces, p)
}

func (s *scanner) startsDigit(at int) bool {
	return at < len(s.text) && unicode.IsDigit(rune(s.text[at]))
}

// classify gives a word the meaning that the lexicon has for it, if any.
func (p *piece) classify() {
	m, found := russian().lookUp(p.word)
	if !found {
		m, found = russian().guess(p.word)
	}
	if found {
		p.kind, p.numbers = m.kind, m.numbers
	}
}

// spellOrdinal returns «вторым» for «2-м», and so on for the endings that phrases tell apart.
func spellOrdinal(n int64, source string) string {
	if n < 1 || n > 3 {
		return source
	}
	forms := [...]string{"первый", "второй", "третий"}
	switch {
	case strings.HasSuffix(source, "м"):
		forms = [...]string{"первым", "вторым", "третьим"}
	case strings.HasSuffix(source, "го"):
		forms = [...]string{"первого", "второго", "третьего"}
	case strings.HasSuffix(source, "я"), strings.HasSuffix(source, "ю"):
		forms = [...]string{"первая", "вторая", "третья"}
	}
	return forms[n-1]
}

// findLetters tells the unknowns from the Russian words of one letter, and from the
// «x» of «x2».
func (s *scanner) findLetters() {
	var pieces run
	for i, p := range s.pieces {
		previous, next := s.pieces.at(i-1), s.pieces.at(i+1)
		followsNumber := previous.is(number) && previous.span.End == p.span.Start
		precedesNumber := next.is(number) && next.span.Start <= p.span.End+1
		clingsToNext := precedesNumber && next.span.Start == p.span.End && !followsNumber // «+6 x2»
		opensFactor := clingsToNext || !previous.is(number)
		switch {
		case p.letter == 0:
		case p.letter == 'X' && followsNumber && s.isShortForMove(p):
			p.kind, p.letter, p.word = moveWord, 0, "ходом"
		case p.letter == 'X' && precedesNumber && opensFactor:
			p.kind, p.letter = cross, 0
		case !s.isUnknown(p, previous, next):
			p.letter = 0
		default:
			p.kind = letter
			if p.letter == 'C' {
				p.letter = 'S'
			}
			if previous.is(number) && previous.span.End == p.span.Start {
				pieces = append(pieces, &piece{kind: cross})
			}
		}
		pieces = append(pieces, p)
	}
	s.pieces = pieces
}

// isShortForMove reports whether the «х» of «2х» stands for «ход»: it is the Russian
// letter, and never stands by itself as a name for the heap.
func (s *scanner) isShortForMove(x *piece) bool {
	for i, p := range s.pieces {
		if p.letter == 'X' && !s.pieces.at(i-1).is(number) && !s.pieces.at(i+1).is(number) {
			return false
		}
	}
	return isCyrillic(s.text[x.span.Start:x.span.End])
}

// isUnknown reports whether a single letter stands for a number.
func (s *scanner) isUnknown(p, previous, next *piece) bool {
	isLatin := !isCyrillic(s.text[p.span.Start:p.span.End])
	startsSentence := previous.is(line, stop, semi, item, colon, label)
	beforeWord := isCyrillic(next.word) || next.is(number, ordinal)
	switch p.letter {
	case 'A', 'B', 'O', 'Y', 'E':
		return isLatin && !beforeWord
	case 'C', 'K':
		standsAlone := !beforeWord && (isLatin || p.capital)
		return p.capital && !startsSentence || standsAlone
	}
	isMarked := p.capital && !startsSentence
	return isLatin || isMarked || p.letter == 'X'
}
