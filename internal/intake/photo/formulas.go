package photo

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Neither model has ≤, ≥ or raised digits, and both misread the numbers next to
// them. So these are told by the shape of the ink, and a formula is cut at them
// into pieces that are read one by one.

// signsAsRead is what Tesseract writes for one sign of comparison.
var signsAsRead = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[<>=«»]+`) })

func isComparison(text string) bool { return slices.Contains([]string{"<", ">", "≤", "≥"}, text) }

// isBesideSign reports whether a word is a side of a comparison or the base of a
// power, though it has no reading yet or a poor one.
func (l *line) isBesideSign(i int) bool {
	isSignAt := func(i int) bool { return i >= 0 && i < len(l.words) && isComparison(l.words[i].text) }
	isBeforePower := i+1 < len(l.words) && l.words[i+1].raised
	isOperand := isSignAt(i-1) || isSignAt(i+1) || isBeforePower
	return isOperand && l.words[i].length() < 3
}

// splitFormulas makes each sign of comparison and each power a word of its own.
func (l *line) splitFormulas() {
	var words []word
	for rest := l.words; len(rest) > 0; {
		count := formulaLength(rest)
		if count == 0 {
			words = append(words, rest[0])
			rest = rest[1:]
			continue
		}
		for _, w := range l.splitAtSigns(rest[:count]) {
			words = append(words, l.splitPower(w)...)
		}
		rest = rest[count:]
	}
	l.words = words
}

// formulaLength counts the first words that may make one formula. Besides
// numbers, it may have unread ink and stray letters, as which signs are read.
func formulaLength(words []word) int {
	count := 0
	for count < len(words) {
		w := words[count]
		isStray := w.length() <= 2 && w.confidence < sure
		if w.settled || !w.isFormula() && !isStray {
			break
		}
		count++
	}
	if !slices.ContainsFunc(words[:count], word.isFormula) {
		return 0
	}
	return count
}

// splitAtSigns cuts a formula at the glyphs that are signs. The pieces keep their
// first reading if that has a sign in the place of each, or a word for just them.
func (l *line) splitAtSigns(words []word) []word {
	whole := joinWords(words)
	isPlain := !signsAsRead().MatchString(whole.text) && whole.confidence >= sure
	if isPlain && len([]rune(strings.ReplaceAll(whole.text, " ", ""))) >= whole.glyphs.length() {
		return words // each glyph was read as something else
	}
	var pieces []word // with the signs between them
	start := whole.glyphs.from
	for glyph := start; glyph < whole.glyphs.to; glyph++ {
		sign := signOf(l.picture, l.glyphs[glyph])
		if sign == 0 || sign != '=' && l.isTallerThanSignBeside(glyph) {
			continue
		}
		pieces = append(pieces, word{glyphs: span{start, glyph}})
		pieces = append(pieces, word{text: string(sign), glyphs: span{glyph, glyph + 1}, settled: true})
		start = glyph + 1
	}
	if pieces == nil {
		return words
	}
	pieces = append(pieces, word{glyphs: span{start, whole.glyphs.to}})

	texts := signsAsRead().Split(whole.text, -1)
	if 2*len(texts)-1 > len(pieces) {
		return words // the ink of some sign is unclear
	}
	for i := range pieces {
		pieces[i].box = l.box(pieces[i].glyphs)
		if i%2 == 0 && 2*len(texts)-1 == len(pieces) {
			pieces[i].text = strings.TrimSpace(texts[i/2])
			pieces[i].confidence = whole.confidence
		}
		same := slices.IndexFunc(words, func(w word) bool { return w.glyphs == pieces[i].glyphs })
		if i%2 == 0 && same >= 0 && !signsAsRead().MatchString(words[same].text) {
			pieces[i] = words[same]
		}
	}
	return slices.DeleteFunc(pieces, func(w word) bool { return w.box.Dy() < lowestLetter && !w.settled })
}

// isTallerThanSignBeside tells an italic S, whose curves can pass for ≤, from the
// true sign next to it: two signs of comparison do not stand together.
func (l *line) isTallerThanSignBeside(glyph int) bool {
	near := l.glyphs[max(glyph-1, 0):min(glyph+2, len(l.glyphs))]
	return slices.ContainsFunc(near, func(other image.Rectangle) bool {
		return other.Dy() < l.glyphs[glyph].Dy() && isComparison(string(signOf(l.picture, other)))
	})
}

// isRaised reports whether a glyph is as large as a small digit, and stands well
// above the baseline.
func (l *line) isRaised(glyph int) bool {
	box := l.glyphs[glyph]
	lift := l.baselineAt(box.Min.X) - box.Max.Y
	return lift >= unit*35/100 && box.Dy() >= unit*7/10 && box.Dx() < box.Dy()
}

// splitPower cuts the raised glyphs off the end of a number. The first reading is
// dropped, since it has glued them to the number or taken them for quotes.
func (l *line) splitPower(w word) []word {
	power := span{w.glyphs.to, w.glyphs.to}
	for glyph := w.glyphs.to - 1; glyph >= w.glyphs.from && !w.settled; glyph-- {
		if !l.isRaised(glyph) {
			continue
		}
		if power.from != glyph+1 || power.length() == 0 {
			power.to = glyph + 1
		}
		power.from = glyph
	}
	if power.length() == 0 {
		return []word{w}
	}
	var pieces []word
	if before := (span{w.glyphs.from, power.from}); before.length() > 0 {
		pieces = append(pieces, word{glyphs: before, box: l.box(before)})
	}
	pieces = append(pieces, word{glyphs: power, box: l.box(power), raised: true})
	if after := (span{power.to, w.glyphs.to}); after.length() > 0 {
		stops := w.text[len(strings.TrimRight(w.text, ".,;:)")):]
		pieces = append(pieces, word{glyphs: after, box: l.box(after), text: stops, settled: stops != ""})
	}
	return pieces
}

// joinPowers writes each power after its number, as in 2^7.
func (l *line) joinPowers() {
	var words []word
	isAfterPower := false
	for _, w := range l.words {
		if w.raised {
			w.rewrite(func(text string) string {
				if text == Unconfirmed {
					return text
				}
				return "^" + text
			})
		}
		last := len(words) - 1
		isGlued := w.raised || isAfterPower && w.core() == ""
		if last >= 0 && isGlued && l.gapBefore(w.glyphs.from) < unit/2 {
			words[last] = glue(words[last], w)
		} else {
			words = append(words, w)
		}
		isAfterPower = w.raised
	}
	l.words = words
}

// glue joins two words with no space, and keeps the rivals of each.
func glue(a, b word) word {
	glued := joinWords([]word{a, b})
	glued.text = a.text + b.text
	glued.rivals = nil
	for _, rival := range a.rivals {
		glued.rivals = append(glued.rivals, rival+b.text)
	}
	for _, rival := range b.rivals {
		glued.rivals = append(glued.rivals, a.text+rival)
	}
	for i, rival := range glued.rivals {
		if strings.Contains(rival, Unconfirmed) {
			glued.rivals[i] = Unconfirmed
		}
	}
	return glued
}

// guessSigns settles the signs whose ink did not say what they are. Ranges are
// mostly written with ≤ and ≥, and the strict sign stays as a rival.
func (w *word) guessSigns() {
	if !strings.ContainsAny(w.text, "<>=") {
		return
	}
	// One sign may have been read as two, and two may have been typed for one.
	single := strings.NewReplacer("<=", "<", "=<", "<", ">=", ">", "=>", ">", "<<", "<", ">>", ">", "><", "<", "<>", "<")
	read := single.Replace(w.text)
	isRange := strings.Contains(strings.ReplaceAll(read, " ", ""), "=S=")
	switch {
	case strings.Contains(read, "<"), isRange:
		w.rivals = append(w.rivals, strings.ReplaceAll(read, "=", "<"))
		w.text = strings.NewReplacer("<", "≤", "=", "≤").Replace(read)
	case strings.Contains(read, ">"):
		w.rivals = append(w.rivals, read)
		w.text = strings.ReplaceAll(read, ">", "≥")
	default:
		w.rivals = append(w.rivals, strings.ReplaceAll(read, "=", "≥"))
	}
}
