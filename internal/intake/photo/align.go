package photo

import (
	"image"
	"math"
	"slices"
	"unicode/utf8"
)

// The costs in an alignment, in pixels.
const (
	worstEdge   = unit * 3 / 2 // however far off an edge of Tesseract's box is
	splitsWord  = unit         // a word ends where there is no space
	skipsLetter = unit         // a letter belongs to no word
	skipsStop   = unit / 3
	lacksInk    = 4 * unit // a word has no glyphs
)

// align gives each word its own glyphs among those of a span. Tesseract's boxes
// can be a letter or a word off, and it passes over some ink in silence. So the
// cheapest way to deal the glyphs out in order is found, by dynamic programming.
// Glyphs that no word takes become words with no text.
func (l *line) align(words []word, glyphs span) []word {
	width := letterWidth(words)
	// best[n][g] is the cheapest way to give the first g glyphs to the first n words.
	type way struct {
		cost    int
		start   int  // the first glyph of the last word
		skipped bool // the last glyph belongs to no word
	}
	count := glyphs.length()
	best := make([][]way, len(words)+1)
	for n := range best {
		best[n] = slices.Repeat([]way{{cost: math.MaxInt / 2}}, count+1)
	}
	best[0][0].cost = 0
	for n := range best {
		for g := range count + 1 {
			if g > 0 {
				cost := best[n][g-1].cost + l.skipCost(glyphs.from+g-1)
				best[n][g] = way{cost: cost, skipped: true}
			}
			if n == 0 {
				continue
			}
			letters := utf8.RuneCountInString(words[n-1].text)
			for start := max(g-2*letters-4, 0); start <= g; start++ {
				taken := span{glyphs.from + start, glyphs.from + g}
				cost := best[n-1][start].cost + l.wordCost(words[n-1].box, letters*width, taken)
				if cost < best[n][g].cost {
					best[n][g] = way{cost: cost, start: start}
				}
			}
		}
	}

	var aligned []word // from right to left
	for n, g := len(words), count; n > 0 || g > 0; {
		way := best[n][g]
		last := len(aligned) - 1
		switch {
		case !way.skipped:
			n--
			w := words[n]
			w.glyphs = span{glyphs.from + way.start, glyphs.from + g}
			aligned = append(aligned, w)
			g = way.start
		case last >= 0 && aligned[last].text == "":
			aligned[last].glyphs.from--
			g--
		default:
			aligned = append(aligned, word{glyphs: span{glyphs.from + g - 1, glyphs.from + g}})
			g--
		}
	}
	slices.Reverse(aligned)
	for i, w := range aligned {
		if w.glyphs.length() > 0 {
			aligned[i].box = l.box(w.glyphs)
		}
	}
	return aligned
}

// letterWidth returns the usual width of a letter among the words, with its spacing.
func letterWidth(words []word) int {
	if len(words) < 4 {
		return unit
	}
	var widths []int
	for _, w := range words {
		widths = append(widths, w.box.Dx()/utf8.RuneCountInString(w.text))
	}
	return median(widths)
}

func (l *line) skipCost(glyph int) int {
	box := l.glyphs[glyph]
	if box.Dy() < lowestLetter {
		return skipsStop
	}
	return max(skipsLetter, box.Dx())
}

// wordCost says how badly some glyphs fit a word with a box and an expected width.
func (l *line) wordCost(box image.Rectangle, width int, glyphs span) int {
	if glyphs.length() == 0 {
		return lacksInk
	}
	left, right := l.glyphs[glyphs.from].Min.X, l.glyphs[glyphs.to-1].Max.X
	cost := min(abs(left-box.Min.X), worstEdge) + min(abs(right-box.Max.X), worstEdge)
	cost += abs(right-left-width) / 2
	for _, edge := range []int{glyphs.from, glyphs.to} {
		if l.gapBefore(edge) < unit/4 {
			cost += splitsWord
		}
	}
	return cost
}

// gapBefore returns the room before a glyph, which is ample at the ends of the line.
func (l *line) gapBefore(glyph int) int {
	if glyph == 0 || glyph == len(l.glyphs) {
		return widestSpace
	}
	return l.glyphs[glyph].Min.X - l.glyphs[glyph-1].Max.X
}
