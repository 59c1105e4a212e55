package photo

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"
)

// The passes after the first. Each is at a scale of its own, so that they do not
// repeat one another's mistakes.
var (
	secondPass = pass{language: English, scale: 1.2, filler: "to"}
	thirdPass  = pass{language: Russian, scale: 1.45, filler: "ему"}
)

// maxChecks bounds the words that get another reading, and so the size of a sheet.
const maxChecks = 1500

// A check is a word that gets further readings.
type check struct {
	*word
	line          *line
	index         int // of the word in its line
	isFormula     bool
	second, third *clip // nil if there was no such reading
}

func (c *check) clip() *clip { return &clip{line: c.line, glyphs: c.glyphs, raised: c.raised} }

// verify checks the first reading against others, and repairs it.
func (r *reading) verify(ctx context.Context) error {
	checks := r.listChecks()
	err := r.readFormulas(ctx, checks)
	if err != nil {
		return err
	}
	var clips []*clip
	for _, c := range checks {
		if !c.settled && c.glyphs.length() > 0 && len(clips) < maxChecks {
			c.third = c.clip()
			clips = append(clips, c.third)
		}
	}
	err = thirdPass.read(ctx, r.engine, clips)
	if err != nil {
		return err
	}
	for _, c := range checks {
		r.settle(c)
	}

	var all []*word
	for _, l := range r.lines {
		r.markCovered(l)
		l.words = slices.DeleteFunc(l.words, func(w word) bool { return w.text == "" })
		l.joinPowers()
		for i := range l.words {
			all = append(all, &l.words[i])
		}
	}
	restoreVariables(all)
	restoreListLetters(all)
	restoreAbbreviations(all)
	matchBrackets(all)
	return nil
}

// isFrame reports whether a word is the edge of a frame: a stroke that is taller
// than any digit.
func isFrame(w word) bool {
	return isStroke(w.text) && w.glyphs.length() == 1 && w.box.Dy() > unit*18/10
}

// listChecks returns every word that one reading does not settle.
func (r *reading) listChecks() []*check {
	var checks []*check
	hyphenated := false // the line before ends in the middle of a word
	for _, l := range r.lines {
		l.words = slices.DeleteFunc(l.words, isFrame)
		r.restoreSmudged(l)
		l.splitFormulas()
		for i := range l.words {
			w := &l.words[i]
			c := &check{word: w, line: l, index: i, isFormula: w.isFormula() || w.raised || l.isBesideSign(i)}
			isHalf := i == 0 && hyphenated || endsWith(w.text, "-")
			switch {
			case w.settled:
			case w.confidence < certain && l.isStruck(*w):
				w.text = Illegible
			case c.isFormula:
				checks = append(checks, c)
			case isHalf && w.isRussian():
			case !r.isSound(l, *w):
				checks = append(checks, c)
			}
		}
		hyphenated = endsWith(l.text(), "-")
	}
	return checks
}

// isSound reports whether a word that is no number can stand on one reading. A
// long word is seldom misread as another known one, so it needs less confidence.
func (r *reading) isSound(l *line, w word) bool {
	isSign := w.text != "" && w.length() == 0
	isConfident := w.confidence >= sure || w.length() >= 7 || isSign
	isInkSound := !l.hasSpaceWithin(w) && !r.isSmudged(l, w.box)
	return isConfident && isInkSound && r.isKnown(w)
}

// readFormulas gives the numbers their second reading, and settles those on which
// the two agree.
func (r *reading) readFormulas(ctx context.Context, checks []*check) error {
	var clips []*clip
	for _, c := range checks {
		// Ink that gave no word may be a number too.
		mayBeNumber := c.isFormula || c.text == ""
		if mayBeNumber && c.glyphs.length() > 0 && len(clips) < maxChecks {
			c.second = c.clip()
			clips = append(clips, c.second)
		}
	}
	p := secondPass
	err := p.read(ctx, r.engine, clips)
	if errors.Is(err, ErrNoLanguage) {
		p.language = Russian
		p.filler = thirdPass.filler
		err = p.read(ctx, r.engine, clips)
	}
	for _, c := range checks {
		if c.isFormula {
			c.confirm(c.unlessMiscounted(c.second.reading()))
		}
	}
	return err
}

// settle gives a word its final text and rivals.
func (r *reading) settle(c *check) {
	second := c.unlessMiscounted(c.second.reading())
	third := c.unlessMiscounted(c.third.reading())
	isLostNumber := c.text == "" && third.isFormula()
	switch {
	case r.isSmudgedWord(c):
		c.rivals = []string{c.text}
		c.text = strings.NewReplacer("3", "з", "0", "о", "6", "б").Replace(c.text)
		r.respell(c.word, word{})
		return
	case c.settled:
	case c.isFormula && r.isWordAfterAll(c, second, third):
		c.text = third.text
		r.respell(c.word, third)
	case c.isFormula, isLostNumber:
		if second.text != "" || third.text != "" {
			c.text = c.unlessMiscounted(*c.word).text
		}
		c.outvote(second, third)
	case c.text == "":
		r.fillGap(c, third)
	default:
		r.respell(c.word, third)
		r.doubtIfSmudged(c)
	}
	if !c.isFormula && !isLostNumber {
		return
	}
	c.guessSigns()
	if c.text == "" {
		c.text = Illegible
	}
	if r.mayBeSpoilt(c) && strings.ContainsFunc(c.text, unicode.IsDigit) {
		c.markUnconfirmed()
	}
	c.doubtIfMiscounted()
}

// isSmudgedWord reports whether a pen has left a word that begins with a letter and
// has a digit in it, which is more likely a damaged letter than a number.
func (r *reading) isSmudgedWord(c *check) bool {
	isMixed := startsWith(c.text, unicode.IsLower) && strings.ContainsAny(c.text, "306")
	return isMixed && r.isSmudged(c.line, c.box)
}

// isWordAfterAll reports whether what looked like a number, as «3а» does, is a
// word by the third reading, and no number by the second.
func (r *reading) isWordAfterAll(c *check, second, third word) bool {
	isWord := third.isRussian() && !third.isFormula() && third.confidence >= sure
	isNumber := second.confidence >= sure && !strings.ContainsFunc(second.text, unicode.IsLetter)
	fits := r.isKnown(third) || r.isSmudged(c.line, c.box)
	if isNumber || c.length() < 2 {
		return false
	}
	return isWord && fits
}

// mayBeSpoilt reports whether a mark or the edge of the picture has touched a word.
func (r *reading) mayBeSpoilt(c *check) bool {
	top, bottom := r.isCut(c.line)
	return top || bottom || r.isSmudged(c.line, c.box)
}

// doubtIfSmudged gives a short word that a pen has crossed the rivals that differ
// from it in one letter, as «при» does from «три».
func (r *reading) doubtIfSmudged(c *check) {
	const maxRivals = 24
	if c.length() > 3 || !c.isRussian() || !r.isSmudged(c.line, c.box) {
		return
	}
	likely, possible := r.neighbours(c.letters())
	for _, other := range slices.Concat(likely, possible) {
		if other != c.letters() && len(other) >= len(c.letters()) && len(c.rivals) < maxRivals {
			c.rivals = append(c.rivals, c.respelt(other))
		}
	}
}

// fillGap gives ink that had no word what a later reading has there.
func (r *reading) fillGap(c *check, other word) {
	isLast := c.index == len(c.line.words)-1
	afterSentence := c.index == 0 || endsWith(c.line.words[c.index-1].text, ".?!")
	beforeSentence := isLast || startsWith(c.line.words[c.index+1].text, unicode.IsUpper)
	isIcon := c.box.Dx() < 5*unit/2 && afterSentence && beforeSentence
	switch {
	case other.isRussian() && other.confidence >= legible && r.isKnown(other):
		c.text = other.text
	case isIcon: // it is too short to be a sentence, and a part of none
	case c.box.Dx() < unit/3: // a scratch
	default:
		c.text = Illegible
	}
}
