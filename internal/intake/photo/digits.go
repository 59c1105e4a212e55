package photo

import (
	"math"
	"slices"
	"strings"
)

// Unsure whether a glyph is 5 or 3, Tesseract may write both, and it may drop one
// of two equal digits. Its models share these faults, so agreement between them
// does not rule them out. The ink does: it shows how many digits there are.

// fitsInk reports whether a reading has as many digits as its glyphs may be. It is
// true of any reading that has more in it than digits and punctuation.
func (l *line) fitsInk(text string, glyphs span) bool {
	digits := len(strings.Map(keepDigit, text))
	if digits == 0 || strings.ContainsFunc(text, isForeignToNumbers) {
		return true
	}
	brackets := len(text) - len(strings.NewReplacer("(", "", ")", "", "[", "", "]", "").Replace(text))
	fewest, most := 0, 0
	for _, box := range l.glyphs[glyphs.from:glyphs.to] {
		if box.Dy() < unit*8/10 {
			continue // a stop or a comma
		}
		// Blur may have run several digits together, and a stop with them.
		width := float64(box.Dx()) / float64(max(box.Dy(), unit*13/10))
		fewest += max(int(math.Ceil((width-0.3)/0.9)), 1)
		most += max(int(width/0.55), 1)
	}
	// Brackets and semicolons may stand alone or touch a digit.
	optional := brackets + strings.Count(text, ";") + strings.Count(text, ":")
	return digits >= fewest-optional && digits <= most
}

func keepDigit(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}

func isForeignToNumbers(r rune) bool { return !strings.ContainsRune("0123456789 .,;:()[]", r) }

// unlessMiscounted returns a reading of the check's word, or none if the ink belies it.
func (c *check) unlessMiscounted(w word) word {
	if c.line.fitsInk(w.text, c.glyphs) {
		return w
	}
	return word{}
}

// doubtIfMiscounted doubts a number that the ink belies. If dropping one of its
// digits makes it fit, each such number is a rival.
func (c *check) doubtIfMiscounted() {
	if c.line.fitsInk(c.text, c.glyphs) {
		return
	}
	for i, r := range c.text {
		if keepDigit(r) < 0 {
			continue
		}
		shorter := c.text[:i] + c.text[i+1:]
		isNumber := strings.Map(keepDigit, shorter) != ""
		if isNumber && c.line.fitsInk(shorter, c.glyphs) && !slices.Contains(c.rivals, shorter) {
			c.rivals = append(c.rivals, shorter)
		}
	}
	c.markUnconfirmed()
}

func (w *word) markUnconfirmed() {
	if !slices.Contains(w.rivals, Unconfirmed) {
		w.rivals = append(w.rivals, Unconfirmed)
	}
}
