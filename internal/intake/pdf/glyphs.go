package pdf

import (
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/notation"
)

// maxGlyphs is many times what the densest page has.
const maxGlyphs = 200_000

// symbolSpace is the space of a symbol font.
const symbolSpace = 0xF020

// A box is a rectangle in the coordinates of PDF, where y runs upwards.
type box struct{ left, bottom, right, top float64 }

// A glyph is a letter on a page.
type glyph struct {
	letter rune
	unseen bool
	spaced bool // a space comes before it
	box
	x, y  float64 // its origin, on the baseline
	size  float64
	angle float64 // of the baseline, in quarter turns anticlockwise
}

// content is what is drawn on a page.
type content struct {
	sheet    box
	glyphs   []glyph // in the order of drawing
	pictured float64 // the area of its images
	drawings int
}

func (c content) page() Page {
	unseen := 0
	for _, g := range c.glyphs {
		if g.unseen {
			unseen++
		}
	}
	unreliable := !mendLetters(c.glyphs) || 2*unseen > len(c.glyphs)
	return Page{arrange(c.glyphs, c.sheet), c.pictured / c.sheet.area(), c.drawings, unreliable}
}

func (b box) area() float64 { return (b.right - b.left) * (b.top - b.bottom) }

// mendLetters restores Russian from old fonts that give its Windows-1251 codes
// as Latin letters, and reports whether the letters then make text.
func mendLetters(glyphs []glyph) bool {
	accented, junk := 0, 0
	for _, g := range glyphs {
		switch {
		case g.letter >= 'À' && g.letter <= 'ÿ':
			accented++
		case g.letter < ' ', g.letter >= 0x100 && g.letter < 0x370, unicode.Is(unicode.Co, g.letter), g.letter == unicode.ReplacementChar:
			junk++
		}
	}
	for i, g := range glyphs {
		if g.letter == '\u00ad' { // where a soft hyphen is drawn, it is a hyphen
			glyphs[i].letter = '-'
		} else if accented*3 > len(glyphs) && g.letter >= 0x80 && g.letter <= 0xFF {
			glyphs[i].letter = charmap.Windows1251.DecodeByte(byte(g.letter))
		} else if g.letter < ' ' {
			glyphs[i].letter = unicode.ReplacementChar
		}
	}
	return junk*5 <= len(glyphs)
}

// arrange turns the page so that most of its text is upright, and joins that
// text into words. The rest, such as a slanting watermark, is left out.
func arrange(glyphs []glyph, sheet box) layout.Page {
	var turned [4][]glyph
	for _, g := range glyphs {
		onSheet := g.right > sheet.left && g.left < sheet.right && g.top > sheet.bottom && g.bottom < sheet.top
		if turns := math.Round(g.angle); math.Abs(g.angle-turns) < 0.05 && onSheet {
			turned[int(turns)&3] = append(turned[int(turns)&3], g)
		}
	}
	turns := 0
	for i := range turned {
		if len(turned[i]) > len(turned[turns]) {
			turns = i
		}
	}
	glyphs = turned[turns]
	for range turns {
		sheet = sheet.clockwise()
		for i, g := range glyphs {
			glyphs[i].box, glyphs[i].x, glyphs[i].y = g.clockwise(), g.y, -g.x
		}
	}
	page := layout.Page{Height: sheet.top - sheet.bottom}
	for len(glyphs) > 0 {
		text, n := firstWord(glyphs)
		first := glyphs[0]
		page.Words = append(page.Words, layout.Word{
			Text: notation.InFont(text, ""), Size: first.size, Baseline: sheet.top - first.y,
			Left: first.x - sheet.left, Right: glyphs[n-1].right - sheet.left,
		})
		glyphs = glyphs[n:]
	}
	return page
}

func (b box) clockwise() box { return box{b.bottom, -b.right, b.top, -b.left} }

// firstWord returns the word that glyphs begin with, its powers and indices
// included, and how many glyphs it takes.
func firstWord(glyphs []glyph) (string, int) {
	var word, run strings.Builder
	base, level, n := glyphs[0], notation.OnLine, 1
	run.WriteRune(base.letter)
	for ; n < len(glyphs); n++ {
		g, previous := glyphs[n], glyphs[n-1]
		shift := (g.y - base.y) / base.size
		next := notation.OnLine
		if g.size < 0.86*base.size && shift > 0.15 {
			next = notation.Raised
		} else if g.size < 0.86*base.size && shift < -0.06 {
			next = notation.Lowered
		}
		if g.spaced || g.x-previous.right > 0.13*base.size || g.x < previous.x-0.3*base.size ||
			math.Abs(shift) > 0.65 || next == notation.OnLine && math.Abs(shift) > 0.25 {
			break
		}
		if next != level {
			word.WriteString(level.Write(run.String()))
			run.Reset()
			level = next
		}
		run.WriteRune(g.letter)
	}
	return word.String() + level.Write(run.String()), n
}
