package photo

import (
	"image"
	"slices"
	"strings"
	"unicode"
)

// A stroke of a pen across a word destroys a letter or several. What is left of
// the word at its two ends, and its width, usually allow only one known word.

// isSmudged reports whether a pen has crossed an area of a line. Every reading
// then sees the same damage, so their agreement proves nothing.
func (r *reading) isSmudged(l *line, box image.Rectangle) bool {
	baseline := l.baselineAt(box.Min.X)
	share := func(from, to int) float64 {
		return r.canvas.penShare(image.Rect(from, baseline-unit*13/10, to, baseline))
	}
	// A thin stroke beside a word does no harm, but more may have been a letter of it.
	beside := max(share(box.Min.X-unit, box.Min.X), share(box.Max.X, box.Max.X+unit))
	return share(box.Min.X-2, box.Max.X+2) > 0.005 || beside > 0.13
}

// restoreSmudged restores the long words of a line that a pen has crossed, or cut in two.
func (r *reading) restoreSmudged(l *line) {
	isSpoilt := func(i int) bool {
		isCutOff := i+1 < len(l.words) && !r.isKnown(l.words[i+1])
		return (isCutOff || !r.isKnown(l.words[i])) && r.isSmudged(l, l.words[i].box)
	}
	for i := 0; i < len(l.words); i++ {
		if !isSpoilt(i) {
			continue
		}
		// The other half may by chance be a word, or have no reading.
		for count := min(3, len(l.words)-i); count >= 1; count-- {
			whole := joinWords(l.words[i : i+count])
			if count > 1 && !r.isSmudged(l, l.words[i+count-1].box) {
				continue
			}
			if text, ok := r.restore(l, whole); ok {
				whole.text = text
				whole.settled = true
				whole.restored = true
				l.words = slices.Replace(l.words, i, i+count, whole)
				break
			}
		}
	}
}

// restore returns the one word that fits what is left of a smudged one.
func (r *reading) restore(l *line, w word) (string, bool) {
	const fewestLeft = 4
	isLost := func(letter rune) bool { return !unicode.Is(unicode.Cyrillic, letter) }
	text := strings.TrimRight(w.text, ".,;:")
	stops := w.text[len(text):]
	letters := []rune(strings.ToLower(text))
	head, tail := letters, letters
	if i := slices.IndexFunc(letters, isLost); i >= 0 {
		head = letters[:i]
		tail = []rune(strings.ToLower(text[strings.LastIndexFunc(text, isLost):]))[1:]
	}
	if len(head)+len(tail) < fewestLeft {
		return "", false
	}
	found := r.twinsOf(w, head, tail)
	if len(found) == 0 && len(head) < len(letters) {
		found = r.completions(head, tail, w.box.Dx()/max(letterWidth(l.readWords()), 1))
	}
	if len(found) != 1 {
		return "", false
	}
	if startsWith(text, unicode.IsUpper) {
		return capitalised(found[0]) + stops, true
	}
	return found[0] + stops, true
}

// readWords returns the words of a line that have a text.
func (l *line) readWords() []word {
	return slices.DeleteFunc(slices.Clone(l.words), func(w word) bool { return w.text == "" })
}

// twinsOf returns the words elsewhere in the picture that are about as wide as a
// smudged one, and have at least half of their letters in common with its ends.
func (r *reading) twinsOf(w word, head, tail []rune) []string {
	var twins []string
	for _, l := range r.lines {
		for _, other := range l.words {
			letters := []rune(other.letters())
			start := sharedStart(letters, head) // opposites often end alike
			shared := start + sharedStart(reversed(letters), reversed(tail))
			excess := other.box.Dx() - w.box.Dx() // the last letter may be gone
			isAsWide := excess > -unit/2 && excess < unit*3/2
			fits := isAsWide && start >= 4 && shared >= len(letters)/2
			isSound := other.isRussian() && other.confidence >= sure && r.isKnown(other)
			if fits && isSound && !slices.Contains(twins, other.letters()) {
				twins = append(twins, other.letters())
			}
		}
	}
	return twins
}

func sharedStart(a, b []rune) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func reversed(letters []rune) []rune {
	letters = slices.Clone(letters)
	slices.Reverse(letters)
	return letters
}

// completions returns the known words of about some length that have up to three
// letters between a head and a tail.
func (r *reading) completions(head, tail []rune, length int) []string {
	const maxLost = 3
	var found []string
	var extend func(start string, lost int)
	extend = func(start string, lost int) {
		candidate := start + string(tail)
		if abs(len(head)+lost+len(tail)-length) <= 2 && r.subject.Knows(candidate) {
			found = append(found, candidate)
		}
		if lost == maxLost || len(head)+lost+len(tail) > length+1 {
			return
		}
		for _, letter := range alphabet {
			extend(start+string(letter), lost+1)
		}
	}
	extend(string(head), 0)
	return found
}

// markCovered marks the places between words where a pen has hidden a word.
func (r *reading) markCovered(l *line) {
	for i := len(l.words) - 1; i > 0; i-- {
		gap := span{l.words[i-1].box.Max.X, l.words[i].box.Min.X}
		if gap.length() < 8*unit/5 || l.words[i-1].restored && gap.length() < 4*unit {
			continue
		}
		if band := l.band(gap); r.canvas.penShare(band) > 0.16 {
			l.words = slices.Insert(l.words, i, word{text: Illegible, box: band})
		}
	}
}
