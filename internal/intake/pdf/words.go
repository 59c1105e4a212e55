package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/notation"
)

// arrange joins upright glyphs into words, placed from the top left corner.
func (c Content) arrange() layout.Page {
	page := layout.Page{Height: c.Sheet.height()}
	for _, line := range c.Lines {
		if line.height() > line.width() {
			page.Walls = append(page.Walls, layout.Wall{
				X:      (line.Left+line.Right)/2 - c.Sheet.Left,
				Top:    c.Sheet.Top - line.Top,
				Bottom: c.Sheet.Top - line.Bottom,
			})
		}
	}
	glyphs := applyLines(c.Glyphs, c.Lines)
	for len(glyphs) > 0 {
		text, count := firstWord(glyphs)
		first, last := glyphs[0], glyphs[count-1]
		page.Words = append(page.Words, layout.Word{
			Text:     notation.InFont(text, ""),
			Size:     first.Size,
			Baseline: c.Sheet.Top - first.Y,
			Left:     first.X - c.Sheet.Left,
			Right:    last.Right - c.Sheet.Left,
		})
		glyphs = glyphs[count:]
	}
	return page
}

// applyLines leaves out the glyphs that are struck through, and makes ≤ of an
// underlined <. PDF has neither as a style: a line is simply drawn there. A line
// belongs to the text only if it is about as long as the text that it meets,
// unlike a border or the ruling of a page.
func applyLines(glyphs []Glyph, lines []Box) []Glyph {
	if len(lines) == 0 {
		return glyphs
	}
	byHeight := make([]*Glyph, len(glyphs))
	for i := range glyphs {
		byHeight[i] = &glyphs[i]
	}
	slices.SortFunc(byHeight, func(a, b *Glyph) int { return cmp.Compare(a.Y, b.Y) })

	const removed = -1
	for _, line := range lines {
		if line.height() > line.width() {
			continue
		}
		struck := glyphsAlong(line, byHeight, 0.15, 0.5)
		if widthOf(struck) > 0.6*line.width() {
			for _, g := range struck {
				g.Letter = removed
			}
		}
		underlined := glyphsAlong(line, byHeight, -0.3, 0.1)
		if len(underlined) == 1 && line.width() < 2*underlined[0].Size {
			underlined[0].Letter = notation.Underlined(underlined[0].Letter)
		}
	}
	return slices.DeleteFunc(glyphs, func(g Glyph) bool { return g.Letter == removed })
}

// glyphsAlong returns the glyphs that a level line passes at a height between
// low and high, which are shares of the font's size above the baseline.
func glyphsAlong(line Box, byHeight []*Glyph, low, high float64) []*Glyph {
	const reach = 20 // points; enough for any type but that of a poster
	y := (line.Top + line.Bottom) / 2
	start, _ := slices.BinarySearchFunc(byHeight, y-reach, func(g *Glyph, y float64) int { return cmp.Compare(g.Y, y) })
	var met []*Glyph
	for _, g := range byHeight[start:] {
		if g.Y > y+reach {
			break
		}
		middle := (g.Left + g.Right) / 2
		height := (y - g.Y) / g.Size
		covered := middle > line.Left && middle < line.Right
		if covered && height > low && height < high {
			met = append(met, g)
		}
	}
	return met
}

func widthOf(glyphs []*Glyph) float64 {
	sum := 0.0
	for _, g := range glyphs {
		sum += g.width()
	}
	return sum
}

// firstWord returns the word that glyphs begin with, its powers and indices
// included, and how many glyphs it takes.
func firstWord(glyphs []Glyph) (text string, count int) {
	var word strings.Builder
	var run strings.Builder // the letters at the current level
	base := glyphs[0]
	level := notation.OnLine
	run.WriteRune(base.Letter)
	for count = 1; count < len(glyphs); count++ {
		g := glyphs[count]
		next, near := levelOf(g, base)
		if !near || !follows(g, glyphs[count-1], base.Size) {
			break
		}
		if next != level {
			word.WriteString(level.Write(run.String()))
			run.Reset()
			level = next
		}
		run.WriteRune(g.Letter)
	}
	return word.String() + level.Write(run.String()), count
}

// levelOf tells where a glyph stands against the first of a word, and whether it
// is near enough to be on the same line.
func levelOf(g, base Glyph) (level notation.Level, near bool) {
	shift := (g.Y - base.Y) / base.Size
	smaller := g.Size < 0.86*base.Size
	switch {
	case math.Abs(shift) > 0.65:
		return notation.OnLine, false
	case shift > 0.25, smaller && shift > 0.15:
		return notation.Raised, true
	case smaller && shift < -0.06:
		return notation.Lowered, true
	}
	return notation.OnLine, shift >= -0.25
}

// follows reports whether a glyph comes right after another, with no space.
func follows(g, previous Glyph, size float64) bool {
	apart := g.X-previous.Right > 0.13*size
	behind := g.X < previous.X-0.3*size
	return !g.Spaced && !apart && !behind
}
