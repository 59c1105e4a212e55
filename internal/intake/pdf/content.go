package pdf

import (
	"math"
	"slices"
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// The limits on a page, many times what the densest one has.
const (
	MaxGlyphs = 200_000
	maxLines  = 5_000
)

// Content is what is drawn on a page.
type Content struct {
	Sheet    Box
	Glyphs   []Glyph // in the order of drawing
	Lines    []Box   // thin and straight: borders, underlines and strikes
	Pictured float64 // the area of its images
	Drawings int     // the number of its paths
}

// A Glyph is a letter on a page.
type Glyph struct {
	Box
	Letter rune
	Unseen bool    // it is drawn with no ink
	Spaced bool    // a space comes before it
	X, Y   float64 // its origin, on the baseline
	Size   float64 // of the font
	Angle  float64 // of the baseline, in quarter turns anticlockwise
}

// A Box is a rectangle in the coordinates of PDF, where y runs upwards.
type Box struct{ Left, Bottom, Right, Top float64 }

func (b Box) width() float64  { return b.Right - b.Left }
func (b Box) height() float64 { return b.Top - b.Bottom }
func (b Box) area() float64   { return b.width() * b.height() }

// clockwise returns the box after a quarter turn about the origin.
func (b Box) clockwise() Box { return Box{b.Bottom, -b.Right, b.Top, -b.Left} }

func (b Box) overlaps(other Box) bool {
	across := b.Right > other.Left && b.Left < other.Right
	return across && b.Top > other.Bottom && b.Bottom < other.Top
}

// IsSpace reports whether a letter is a space, that of a symbol font included.
func IsSpace(letter rune) bool { return unicode.IsSpace(letter) || letter == 0xF020 }

// AddShape notes a painted shape, given by its bounds, if it is a line.
func (c *Content) AddShape(bounds Box) {
	const thickest = 2.5 // points
	thickness := min(bounds.width(), bounds.height())
	length := max(bounds.width(), bounds.height())
	if thickness <= thickest && length > thickest && len(c.Lines) < maxLines {
		c.Lines = append(c.Lines, bounds)
	}
}

// AddFrame notes the sides of a rectangle that is drawn in outline.
func (c *Content) AddFrame(b Box) {
	c.AddShape(Box{b.Left, b.Bottom, b.Left, b.Top})
	c.AddShape(Box{b.Right, b.Bottom, b.Right, b.Top})
}

// AddStrikeOut notes an annotation that strikes out the text within a box.
func (c *Content) AddStrikeOut(b Box) {
	y := b.Bottom + 0.45*b.height()
	c.AddShape(Box{b.Left, y, b.Right, y})
}

// page makes words of the content.
func (c Content) page() Page {
	unseen := 0
	for _, g := range c.Glyphs {
		if g.Unseen {
			unseen++
		}
	}
	isText := mendLetters(c.Glyphs)
	isUnknown := func(g Glyph) bool { return g.Letter == unicode.ReplacementChar }
	return Page{
		Page:       c.upright().arrange(),
		Pictured:   c.Pictured / c.Sheet.area(),
		Drawings:   c.Drawings,
		Unreliable: !isText || 2*unseen > len(c.Glyphs),
		Gaps:       slices.ContainsFunc(c.Glyphs, isUnknown),
	}
}

// mendLetters restores Russian from old fonts that give its Windows-1251 codes
// as Latin letters, and reports whether the letters then make text.
func mendLetters(glyphs []Glyph) bool {
	accented, junk := 0, 0
	for _, g := range glyphs {
		if g.Letter >= 'À' && g.Letter <= 'ÿ' {
			accented++
		} else if isJunk(g.Letter) {
			junk++
		}
	}
	isWindows1251 := accented*3 > len(glyphs)
	for i, g := range glyphs {
		switch {
		case g.Letter == '\u00ad': // where a soft hyphen is drawn, it is a hyphen
			glyphs[i].Letter = '-'
		case isWindows1251 && g.Letter >= 0x80 && g.Letter <= 0xFF:
			glyphs[i].Letter = charmap.Windows1251.DecodeByte(byte(g.Letter))
		case g.Letter < ' ':
			glyphs[i].Letter = unicode.ReplacementChar
		}
	}
	return junk*5 <= len(glyphs)
}

// isJunk reports whether a letter is what a font with no table of letters gives.
func isJunk(letter rune) bool {
	isRareLatin := letter >= 0x100 && letter < 0x370
	isUnassigned := unicode.Is(unicode.Co, letter) || letter == unicode.ReplacementChar
	return letter < ' ' || isRareLatin || isUnassigned
}

// upright returns the content turned so that most of its text is upright. The
// rest of the text, such as a slanting watermark, is left out.
func (c Content) upright() Content {
	var turned [4][]Glyph
	for _, g := range c.Glyphs {
		turns := math.Round(g.Angle)
		if math.Abs(g.Angle-turns) < 0.05 && g.overlaps(c.Sheet) {
			quarter := int(turns) & 3
			turned[quarter] = append(turned[quarter], g)
		}
	}
	turns := 0
	for i := range turned {
		if len(turned[i]) > len(turned[turns]) {
			turns = i
		}
	}
	c.Glyphs = turned[turns]
	c.Lines = slices.Clone(c.Lines)
	for range turns {
		c.Sheet = c.Sheet.clockwise()
		for i, g := range c.Glyphs {
			c.Glyphs[i].Box = g.clockwise()
			c.Glyphs[i].X, c.Glyphs[i].Y = g.Y, -g.X
		}
		for i, line := range c.Lines {
			c.Lines[i] = line.clockwise()
		}
	}
	return c
}
