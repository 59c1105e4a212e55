package photo

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"
)

// tidy removes what dirt is read as from a line's first reading, and restores the
// bullets, dashes and stops that Tesseract missed.
func (l *line) tidy() {
	var kept []word
	for i, w := range l.words {
		isSmall := w.box.Dy() < lowestLetter
		w.text = strings.Trim(w.text, "‚‘’'`_°^\\“”„")
		switch {
		case i == 0 && l.isBullet(w):
			w.text = "•"
		case w.glyphs.length() == 1 && l.isDash(w.box):
			w.text = "–"
		case w.text == "" && isSmall:
			last := len(kept) - 1
			if last >= 0 && kept[last].text != "" && !endsWith(kept[last].text, ".,;:") {
				kept[last].text += l.stopAt(w.glyphs.from)
			}
			continue
		case isSmall && w.length() > 0 && w.length() < 3: // a speck was read as a letter
			continue
		}
		kept = append(kept, w)
	}
	l.words = kept
}

// isBullet reports whether the first word of a line is the mark of an item.
func (l *line) isBullet(w word) bool {
	if len(l.words) < 2 || w.glyphs.length() != 1 || utf8.RuneCountInString(w.text) > 1 {
		return false
	}
	isRound := w.box.Dy() > unit/4 && w.box.Dx() < 2*w.box.Dy()
	isSolid := inkShare(l.picture, w.box) > 0.7 && w.box.Dy() < 2*w.box.Dx()
	isDot := isRound && isSolid && w.box.Dy() < unit*85/100
	return isDot || w.text != "" && strings.Contains("®©•·", w.text)
}

// isDash reports whether a glyph is a level stroke at the middle of the line.
func (l *line) isDash(box image.Rectangle) bool {
	height := l.baselineAt(box.Min.X) - middleOf(box).Y
	isLevel := box.Dx() > unit*7/10 && box.Dy() < unit/3
	return isLevel && height > unit/4 && height < unit
}

// stopAt returns the full stop or the comma that a small glyph is, or "".
func (l *line) stopAt(glyph int) string {
	box := l.glyphs[glyph]
	drop := box.Max.Y - l.baselineAt(box.Min.X)
	isAfterWord := l.gapBefore(glyph) < unit/2 && l.gapBefore(glyph+1) > unit/3
	switch {
	case !isAfterWord, box.Dx() > unit/2, drop < -unit/6:
		return ""
	case drop > unit/6:
		return ","
	}
	return "."
}

func inkShare(g *image.Gray, area image.Rectangle) float64 {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if isInk(g, x, y) {
				count++
			}
		}
	}
	return float64(count) / float64(max(area.Dx()*area.Dy(), 1))
}

// isStruck reports whether a line is drawn through the whole of a word.
func (l *line) isStruck(w word) bool {
	if w.box.Dx() < 5*unit/2 || w.box.Dy() < lowestLetter {
		return false
	}
	baseline := l.baselineAt(w.box.Min.X)
	inkAt := func(y int) float64 { return inkShare(l.picture, image.Rect(w.box.Min.X, y, w.box.Max.X, y+1)) }
	for y := baseline - unit*3/4; y <= baseline-unit/4; y++ {
		if inkAt(y) == 1 && max(inkAt(y-unit/5), inkAt(y+unit/5)) < 0.6 { // blur fills every row
			return true
		}
	}
	return false
}

// hasSpaceWithin reports whether a word's ink has a gap as wide as the line's
// spaces, which means that two words were read as one, or one was lost.
func (l *line) hasSpaceWithin(w word) bool {
	var spaces []int
	for _, other := range l.words {
		spaces = append(spaces, l.gapBefore(other.glyphs.from))
	}
	narrowest := max(median(spaces)*8/10, unit*4/10)
	for glyph := w.glyphs.from + 1; glyph < w.glyphs.to; glyph++ {
		betweenLetters := min(l.glyphs[glyph-1].Dy(), l.glyphs[glyph].Dy()) >= lowestLetter
		if betweenLetters && l.gapBefore(glyph) >= narrowest {
			return true
		}
	}
	return false
}

// restoreListLetters reads the item after «а)» as «б)», which both models take for «6)».
func restoreListLetters(words []*word) {
	last := ""
	for _, w := range words {
		rest, isSix := strings.CutPrefix(w.text, "6)")
		if isSix && last == "а)" {
			w.text = "б)" + rest
			w.rivals = nil
		}
		if strings.HasSuffix(w.text, ")") && utf8.RuneCountInString(w.text) == 2 {
			last = w.text
		}
	}
}

// matchBrackets mends a pair whose brackets differ, as in «(10, 5}». Only a curly
// bracket is taken to be the slip: «[1; 50)» is an interval.
func matchBrackets(words []*word) {
	const longestPair = 6 // words
	for i, w := range words {
		if !strings.ContainsAny(w.text, "({") {
			continue
		}
		rest := words[i:min(i+longestPair, len(words))]
		j := slices.IndexFunc(rest, func(w *word) bool { return strings.ContainsAny(w.text, ")}") })
		if j < 0 || strings.Contains(w.text, "{") && strings.Contains(rest[j].text, "}") {
			continue
		}
		w.rewrite(strings.NewReplacer("({", "(", "{(", "(", "{", "(").Replace)
		rest[j].rewrite(strings.NewReplacer(")}", ")", "})", ")", "}", ")").Replace)
	}
}

// rewrite changes a word and its rivals alike, and drops rivals that no longer differ.
func (w *word) rewrite(change func(string) string) {
	w.text = change(w.text)
	for i, rival := range w.rivals {
		w.rivals[i] = change(rival)
	}
	w.rivals = slices.DeleteFunc(w.rivals, func(rival string) bool { return rival == w.text })
}
