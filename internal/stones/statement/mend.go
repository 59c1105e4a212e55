package statement

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file repairs the slips of typists and of copying. A repair never makes or drops a
// number or a negation, and counts only if the whole sentence then matches.

const (
	maxMendings = 4 // in one sentence
	// Repairs are slow, so a long text gets only so many.
	freeMendings, bytesPerMending = 500, 2000
	longestMended                 = 120 // words
	longestFormula                = 9   // tokens
	mendingReach                  = 3   // words back from where the grammar stopped
)

// mend returns the tree of a sentence that matches after small repairs that cannot
// change its meaning, or nil. The parser is left on the sentence as it was given.
func (a *analyst) mend(s words.Sentence) *node {
	unknown := countStrange(s)
	if unknown > 2+len(s)/6 || len(s) > longestMended {
		return nil // this is not about a game, or is beyond repair
	}
	if a.mendings >= freeMendings+s[0].Span.Start/bytesPerMending {
		return nil
	}
	a.mendings++
	var tree *node
	if unknown > 0 && a.vocabulary.Respell(s, isStrange) {
		tree = a.parse(s)
	}
	mended, reached := s, a.parser.Reached()
	for n := 0; n < maxMendings && tree == nil && mended != nil; n++ {
		mended, tree, reached = a.mendAt(mended, reached)
	}
	if tree == nil && unknown == 0 {
		tree = a.withoutStrayMark(s)
	}
	if tree == nil {
		a.parse(s)
	}
	return tree
}

// withoutStrayMark returns the tree of a sentence that matches without one of its semicolons,
// or without a mark after a numeral, or nil.
func (a *analyst) withoutStrayMark(s words.Sentence) *node {
	tried := 0
	for at := 1; at < len(s) && tried < maxMendings; at++ {
		marks := s[at].Before
		partsNumeral := marks&^(words.Space|words.Line) != 0 && s[at-1].Has(words.Number) && !inFormula(s[at])
		isSemicolon := marks&words.Break != 0 && s[at].Item == 0 && marks&words.Dash == 0
		if !partsNumeral && !isSemicolon {
			continue
		}
		tried++
		s[at].Before = words.Space
		tree := a.parse(s)
		s[at].Before = marks
		if tree != nil {
			return tree
		}
	}
	return nil
}

// mendPart mends the end of a sentence whose start is a title.
func (a *analyst) mendPart(s words.Sentence, from int) *node {
	a.parse(s[from:])
	tree := a.mend(s[from:])
	a.parse(s)
	return tree
}

// mendAt tries the repairs near the word where the grammar stopped, and returns the
// first sentence on which it gets further, with its tree if it gets to the end.
func (a *analyst) mendAt(s words.Sentence, stuck int) (words.Sentence, *node, int) {
	for at := min(stuck, len(s)-1); at >= max(0, stuck-mendingReach); at-- {
		for _, mended := range a.repairs(s, at, stuck) {
			tree := a.parse(mended)
			if reached := a.parser.Reached(); tree != nil || len(mended)-reached < len(s)-stuck && reached >= at {
				return mended, tree, reached
			}
		}
	}
	return nil, nil, 0
}

// droppable are small words that typists lose. Not «на»: it would decide between
// adding and multiplying.
var droppable = []string{"в", "из", "что"}

// repairs returns a sentence without a filler or a doubled word at a place; with the
// word there in any other form, whole again if it was taken for glued words, or parted
// from a glued «у»; and with a small word put back before it.
func (a *analyst) repairs(s words.Sentence, at, stuck int) (mended []words.Sentence) {
	a.parser.Begin(s)
	extra := a.length("filler", at)
	if at > 0 && s[at-1].Text == "не" { // it is what is denied
		extra = 0
	}
	if at > 0 && s[at].Text == s[at-1].Text && !mayMeanItTwice(&s[at]) {
		extra = max(extra, 1)
	}
	respelt := slices.ContainsFunc(s[at:at+extra], func(t words.Token) bool { return t.Meant != "" })
	if extra > 0 && extra < len(s) && !respelt {
		without := slices.Delete(slices.Clone(s), at, at+extra)
		if at < len(without) {
			without[at].Before |= s[at].Before
		}
		mended = append(mended, without)
	}
	if t := s[at]; a.vocabulary.Inflect(&t) {
		inflected := slices.Clone(s)
		inflected[at] = t
		mended = append(mended, inflected)
	}
	if from, to := gluedRun(s, at); to-from > 1 { // «Лиза» is not «ли за»
		whole := a.vocabulary.Word(textOf(s[from:to]), s[from:to].Span())
		whole.Before, whole.Item = s[from].Before, s[from].Item
		mended = append(mended, slices.Replace(slices.Clone(s), from, to, whole))
	}
	if head, tail, ok := a.vocabulary.CutPreposition(s[at]); ok {
		mended = append(mended, slices.Replace(slices.Clone(s), at, at+1, head, tail))
	}
	if at == 0 || at < stuck-1 {
		return mended
	}
	if s[at-1].Has(words.Number) && a.begins("heap", at) {
		return mended // «две кучи» has lost nothing
	}
	for _, word := range droppable {
		t := a.vocabulary.Word(word, fault.Span{Start: s[at].Span.Start, End: s[at].Span.Start})
		mended = append(mended, slices.Insert(slices.Clone(s), at, t))
	}
	return mended
}

// mayMeanItTwice reports whether a doubled word may say something else than the word once.
func mayMeanItTwice(t *words.Token) bool {
	return t.Text == "не" || t.Has(words.Number) || t.Has(words.Ordinal)
}

const longestOddWord = 10 // letters

// gluedRun returns the tokens that were written as one short word with the one at a place.
func gluedRun(s words.Sentence, at int) (from, to int) {
	glued := func(i int) bool {
		if i == 0 || i == len(s) {
			return false
		}
		return s[i-1].Span.End == s[i].Span.Start && !inFormula(s[i-1]) && !inFormula(s[i])
	}
	for from = at; glued(from); from-- {
	}
	for to = at + 1; glued(to); to++ {
	}
	if utf8.RuneCountInString(textOf(s[from:to])) > longestOddWord {
		return at, at
	}
	return from, to
}

func textOf(run words.Sentence) (text string) {
	for _, t := range run {
		text += t.Text
	}
	return text
}

// inFormula reports whether a token is a number, a sign or a Latin word.
func inFormula(t words.Token) bool {
	first, _ := utf8.DecodeRuneInString(t.Text)
	return !unicode.Is(unicode.Cyrillic, first)
}

// withoutEchoes returns a sentence with each formula once. A page that typesets its
// formulas gives them twice when it is copied, the second time on a line of its own.
func (a *analyst) withoutEchoes(s words.Sentence) words.Sentence {
	same := func(x, y words.Token) bool { return x.Text == y.Text && inFormula(x) }
	if !strings.ContainsAny(a.text[s[0].Span.Start:s[len(s)-1].Span.End], "\r\n") {
		return s
	}
	var single words.Sentence
	for at := 0; at < len(s); at++ {
		t := s[at]
		for n := min(longestFormula, (len(s)-at)/2); n > 0; n-- {
			unparted := s[at+n].Before&(words.Comma|words.Break|words.Dash) == 0
			if unparted && slices.EqualFunc(s[at:at+n], s[at+n:at+2*n], same) && a.breaksLine(s, at+n) {
				at += n
				t.Span = s[at].Span
				break
			}
		}
		single = append(single, t)
	}
	return single
}

// isStrange reports whether a word is unknown, and is no name or thing of the task.
func isStrange(t words.Token) bool {
	l := russian()
	explained := slices.ContainsFunc(t.All(), func(term words.Term) bool {
		return term < l.aroundTask && !slices.Contains([]words.Term{words.Unknown, l.verb, l.family}, term)
	})
	return t.Has(words.Unknown) && !explained
}

// countStrange returns how many words of a sentence are strange.
func countStrange(s words.Sentence) (n int) {
	for i := range s {
		if isStrange(s[i]) {
			n++
		}
	}
	return n
}
