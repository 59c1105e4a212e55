package words

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
)

// letters reads a run of letters. It may hold several words, or a part of one.
func (s *scanner) letters() {
	s.run = s.run[:0]
	russian, foreign := false, false
	for ; unicode.IsLetter(s.char.r) && len(s.run) < longestRun; s.advance() {
		s.run = append(s.run, s.char)
		russian = russian || s.char.r >= 'а' && s.char.r <= 'я'
		foreign = foreign || russianTwin(s.char.r) == 0
	}
	if foreign && !russian {
		s.foreign(s.run)
		return
	}
	// A variable may be glued to the words around it: «былоSкамней».
	for rest := s.run; len(rest) > 0; {
		n := 1
		isRussian := russianTwin(rest[0].r) != 0
		for n < len(rest) && (russianTwin(rest[n].r) != 0) == isRussian {
			n++
		}
		if isRussian {
			s.russian(rest[:n])
		} else {
			s.foreign(rest[:n])
		}
		rest = rest[n:]
	}
}

func spanOf(run []char) fault.Span { return fault.Span{Start: run[0].start, End: run[len(run)-1].end} }

func (s *scanner) foreign(run []char) {
	var text strings.Builder
	for _, c := range run {
		text.WriteRune(c.r)
	}
	t := Token{Text: text.String(), Span: spanOf(run)}
	letter := latinTwin(run[0].r)
	if letter != 0 && len(run) == 1 {
		t.Letter = letter
		t.Add(Letter)
		t.Add(Variable)
	} else {
		t.Add(cmp.Or(s.vocabulary.terms[t.Text], Unknown))
	}
	s.emit(t)
}

func (s *scanner) russian(run []char) {
	var text strings.Builder
	text.Grow(len(run) * letterSize)
	for _, c := range run {
		text.WriteRune(russianTwin(c.r))
	}
	if t := s.vocabulary.Word(text.String(), spanOf(run)); !s.suffix(t) && !s.rejoin(t) {
		s.addGlued(t)
	}
}

// addGlued emits a word, or the words that are glued in it.
func (s *scanner) addGlued(t Token) {
	var ends []int
	if t.Has(Unknown) && s.char.r != '-' { // else the word may go on
		ends = s.vocabulary.unglue(t.Text)
	}
	if ends == nil {
		s.add(t)
		return
	}
	source, start := cleaner{text: s.source.text, at: t.Span.Start}, 0
	for _, end := range ends {
		var span fault.Span
		for left := (end - start) / letterSize; left > 0; {
			if c := source.next(); c.r != ' ' && c.r != '-' {
				span = span.Join(fault.Span{Start: c.start, End: c.end})
				left--
			}
		}
		s.add(s.vocabulary.Word(t.Text[start:end], span))
		start = end
	}
}

// Word returns the token of a Russian word that is already normalised.
func (v *Vocabulary) Word(text string, span fault.Span) Token {
	t := Token{Text: text, Span: span}
	v.classify(&t, text)
	if len(text) == letterSize {
		t.Add(Letter)
		t.Letter = latinTwin([]rune(text)[0])
		if t.Letter != 0 && !strings.Contains("авсоуе", text) {
			t.Add(Variable)
		}
	} else if len(t.All()) == 0 {
		t.Add(Unknown)
	}
	return t
}

// add emits a word, or makes it a part of the numeral or abbreviation before it.
func (s *scanner) add(t Token) {
	last := s.last()
	twoNumerals := t.Has(Number) && last.Has(Number) && s.before&^Space == 0
	if twoNumerals && (!last.Has(Digits) || t.Value == 1000) {
		if value, ok := compound(last.Value, t.Value); ok {
			last.Value = value
			last.Span.End = t.Span.End
			last.Terms = Terms{}
			last.Add(Number)
			s.before = 0
			return
		}
	}
	s.emit(t)
	s.expand()
}

// suffix attaches the ending in «2-м» to its digits.
func (s *scanner) suffix(t Token) bool {
	last := s.last()
	if s.before != Dash || !last.Has(Digits) {
		return false
	}
	word, ok := withSuffix(last.Value, t.Text)
	if !ok {
		return false
	}
	last.Span.End = t.Span.End
	s.before = 0
	if word != "" {
		last.Text, last.Terms = word, Terms{}
		s.vocabulary.classify(last, word)
	}
	return true
}

// rejoin mends a word that a hyphen or a stray space broke in two.
func (s *scanner) rejoin(t Token) bool {
	last := s.last()
	isPart := last.Text != "" && isRussian(last.Text) && len(last.Text) <= longestGlued*letterSize
	if !isPart || s.before&^(Dash|Space) != 0 {
		return false
	}
	// Only a hyphen that clings to the first part breaks a word.
	between := cleaner{text: s.source.text, at: last.Span.End}
	hyphen := between.next().r == '-' && s.before&Dash != 0
	broken := last.Has(Unknown) || t.Has(Unknown)
	if !hyphen && (!broken || s.before != Space) {
		return false
	}
	whole := s.vocabulary.Word(last.Text+t.Text, last.Span.Join(t.Span))
	brokenAtLineEnd := hyphen && broken && s.before&Space != 0
	if whole.Has(Unknown) && !brokenAtLineEnd {
		return false
	}
	s.retract()
	s.addGlued(whole)
	return true
}
