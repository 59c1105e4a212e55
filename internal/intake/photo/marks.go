package photo

import (
	"image"
	"slices"
)

// A pen's stroke, an underline or a frame makes one blot with every letter that
// it touches, so erasing the blot would erase the letters. Instead the mark is
// told from them by what sets it apart: a long level run, a colour, or a
// thickness. What remains of it is cut along the lines of text, in lines.go.

// The heights between which a blot may be a letter.
const (
	lowestLetter  = unit * 55 / 100
	tallestLetter = unit * 235 / 100
)

// maxRules bounds the upright lines that are remembered, each a pixel wide.
const maxRules = 400

func (b blot) isTall() bool   { return b.Dy() > tallestLetter }
func (b blot) isLetter() bool { return b.Dy() >= lowestLetter && !b.isTall() }

// eraseMarks takes underlines and pen strokes off the canvas. It returns the
// blots that are left, and the thickness of print.
func (c *canvas) eraseMarks() (blots []blot, stroke float64) {
	blots = blotsOf(c.ink)
	var strokes []float64
	var depths []int // how deep the thickest part of each letter is
	for _, b := range sampleOf(blots, 200) {
		if b.isLetter() {
			strokes = append(strokes, b.strokeWidth(c.ink))
			depths = append(depths, int(slices.Max(depthsOf(b.alone(c.ink)))))
		}
	}
	stroke = median(strokes)

	var left []blot
	budget := 6 * len(c.ink.Pix) // of pixels to look at; nested frames would each take the whole canvas
	for _, b := range blots {
		isMark := b.isTall() || b.Dx() >= 3*unit
		if !isMark || budget < 0 {
			left = append(left, b)
			continue
		}
		budget -= b.Dx() * b.Dy()
		width := b.strokeWidth(c.ink)
		shape := b.alone(c.ink)
		columns := columnsOf(shape)
		c.rules = append(c.rules, c.eraseUprightRules(shape, columns)...)
		if b.isTall() {
			c.eraseColoured(b)
		}
		if b.isTall() && width > 1.6*stroke {
			c.eraseThick(b, shape, float64(median(depths))/straightStep, width)
		}
		c.eraseLevelLines(shape, columns)
		left = append(left, c.remainsOf(b, c.ink.Rect)...)
	}
	c.rules = c.rules[:min(len(c.rules), maxRules)]
	return slices.DeleteFunc(left, c.isPieceOfRule), stroke
}

// isPieceOfRule reports whether a blot is a sliver in line with an upright rule. A
// faint rule falls apart into such slivers, and each would be read as 1.
func (c *canvas) isPieceOfRule(b blot) bool {
	around := image.Rect(b.Min.X-3, b.Min.Y-6*unit, b.Max.X+3, b.Max.Y+6*unit)
	return b.Dx() <= unit/5 && b.Dy() >= lowestLetter && slices.ContainsFunc(c.rules, around.Overlaps)
}

// remainsOf returns the pieces of a blot that are still on the canvas, within an area.
func (c *canvas) remainsOf(b blot, area image.Rectangle) []blot {
	area = area.Intersect(b.Rectangle)
	part := whitePicture(area.Sub(area.Min))
	for _, at := range b.pixels {
		if p := pointAt(c.ink, at); p.In(area) {
			part.Pix[part.PixOffset(p.X-area.Min.X, p.Y-area.Min.Y)] = c.ink.Pix[at]
		}
	}
	pieces := blotsOf(part)
	for i, piece := range pieces {
		pieces[i].Rectangle = piece.Add(area.Min)
		for j, at := range piece.pixels {
			p := pointAt(part, at).Add(area.Min)
			piece.pixels[j] = int32(c.ink.PixOffset(p.X, p.Y))
		}
	}
	return pieces
}

// erasePen takes one pixel of a tall mark off the ink, and notes where it was.
func (c *canvas) erasePen(p image.Point) {
	whiten(c.ink, p)
	c.pen.Pix[c.pen.PixOffset(p.X, p.Y)] = 0
}

// eraseColoured erases the coloured pixels of a blot, if it has many.
func (c *canvas) eraseColoured(b blot) {
	var coloured []image.Point
	for i, at := range b.pixels {
		p := pointAt(c.ink, at)
		if c.original.isColoured(c.source(p.X, p.Y)) {
			coloured = append(coloured, p)
		}
		if i == 2000 && len(coloured) == 0 && len(b.pixels) > 50_000 {
			return // a large black drawing
		}
	}
	if len(coloured)*8 < len(b.pixels) {
		return
	}
	for _, p := range coloured {
		c.erasePen(p)
		c.pen.Pix[c.pen.PixOffset(p.X, p.Y)] = 128 // no black letter has gone with it
	}
}

// eraseThick erases the strokes of a blot that are too thick for print. It finds
// their cores, which lie deep inside the ink, and erases all that is near one.
func (c *canvas) eraseThick(b blot, shape *image.Gray, printDepth, penWidth float64) {
	depths := depthsOf(shape)
	coreDepth := max(printDepth+0.3, 0.35*penWidth)
	fromCore := distancesTo(shape, func(i int) bool { return float64(depths[i]) >= coreDepth*straightStep })
	for _, at := range b.pixels {
		p := pointAt(c.ink, at)
		if float64(fromCore[shape.PixOffset(p.X, p.Y)]) <= (coreDepth+1.5)*straightStep {
			c.erasePen(p)
		}
	}
}

// depthsOf returns how far each pixel of a shape is from the paper.
func depthsOf(shape *image.Gray) []uint8 {
	return distancesTo(shape, func(i int) bool { return shape.Pix[i] != 0 })
}

// The lengths of steps in distancesTo; their ratio is near the root of 2.
const (
	straightStep = 3
	diagonalStep = 4
)

// distancesTo returns how far each pixel is from the nearest target. One sweep
// carries distances down and to the right, and another back.
func distancesTo(g *image.Gray, isTarget func(offset int) bool) []uint8 {
	const far = 250
	d := make([]uint8, len(g.Pix))
	for i := range d {
		if !isTarget(i) {
			d[i] = far
		}
	}
	w := g.Stride
	for i := w + 1; i < len(d); i++ {
		d[i] = min(d[i], min(d[i-1], d[i-w])+straightStep, min(d[i-w-1], d[i-w+1])+diagonalStep)
	}
	for i := len(d) - w - 2; i >= 0; i-- {
		d[i] = min(d[i], min(d[i+1], d[i+w])+straightStep, min(d[i+w+1], d[i+w-1])+diagonalStep)
	}
	return d
}

// columnsOf returns the runs of ink in each column of a picture.
func columnsOf(shape *image.Gray) [][]span {
	columns := make([][]span, shape.Rect.Dx())
	for i := range columns {
		columns[i] = strokesAt(shape, shape.Rect.Min.X+i)
	}
	return columns
}

// eraseUprightRules erases the long upright lines of a shape, such as the sides of
// boxes, and returns them.
func (c *canvas) eraseUprightRules(shape *image.Gray, columns [][]span) []image.Rectangle {
	var rules []image.Rectangle
	for i, column := range columns {
		x := shape.Rect.Min.X + i
		for _, stroke := range column {
			if stroke.length() < 5*unit {
				continue
			}
			for y := stroke.from; y < stroke.to; y++ {
				whiten(c.ink, image.Pt(x, y))
			}
			rules = append(rules, image.Rect(x, stroke.from, x+1, stroke.to))
		}
	}
	return rules
}

// eraseLevelLines erases the thin, nearly level lines of a shape. Where a letter
// crosses one, the crossing stays; where a letter only stands on one, the letter
// stays. The serifs of a blurred word make a level line too, but they have
// letters above them nearly everywhere, and an underline does not.
func (c *canvas) eraseLevelLines(shape *image.Gray, columns [][]span) {
	long := longRuns(shape)
	isOnLine := func(i int, stroke span) bool {
		for y := stroke.from; y < stroke.to; y++ {
			if isInk(long, shape.Rect.Min.X+i, y) {
				return true
			}
		}
		return false
	}
	var widths []int
	for i, column := range columns {
		for _, stroke := range column {
			if isOnLine(i, stroke) {
				widths = append(widths, stroke.length())
			}
		}
	}
	thin := median(widths) + 2
	bare := 0 // strokes of a line with no other ink close above or below
	for i, column := range columns {
		for j, stroke := range column {
			isNear := func(other span) bool { return stroke.overlap(other) > -unit*3/2 }
			hasCompany := slices.ContainsFunc(column[:j], isNear) || slices.ContainsFunc(column[j+1:], isNear)
			if stroke.length() <= thin && !hasCompany && isOnLine(i, stroke) {
				bare++
			}
		}
	}
	if thin > unit*6/10 || bare*100 < len(widths)*40 {
		return
	}

	var before []span // where the lines ran in the column before
	for i, column := range columns {
		var here []span
		for _, stroke := range column {
			if !isOnLine(i, stroke) {
				continue
			}
			line, erased := stroke, stroke
			if stroke.length() > thin {
				line, erased = lineWithin(stroke, before)
			}
			here = append(here, line)
			for y := erased.from; y < erased.to; y++ {
				whiten(c.ink, image.Pt(shape.Rect.Min.X+i, y))
			}
		}
		before = here
	}
}

// lineWithin returns where a line passes through a stroke that it shares with a
// letter, and how much of the stroke to erase.
func lineWithin(stroke span, before []span) (line, erased span) {
	i := slices.IndexFunc(before, func(line span) bool { return line.overlap(stroke) > 0 })
	if i < 0 {
		return span{}, span{}
	}
	line = before[i]
	if stroke.to <= line.to+1 {
		return line, span{max(line.from+1, stroke.from), stroke.to}
	}
	return line, span{}
}

// longRuns returns a picture that is black along the long level runs of a shape.
// A run may waver by a pixel up or down.
func longRuns(shape *image.Gray) *image.Gray {
	const shortest = unit * 22 / 10
	long := whitePicture(shape.Rect)
	w := shape.Stride
	for row := w; row+w < len(shape.Pix); row += w {
		length := 0
		for at := row; at < row+w; at++ {
			if min(shape.Pix[at-w], shape.Pix[at], shape.Pix[at+w]) < inkBelow {
				length++
				continue
			}
			if length >= shortest {
				clear(long.Pix[at-length : at])
			}
			length = 0
		}
	}
	return long
}

// penShare returns how much of an area was under a tall mark. A coloured mark counts for half.
func (c *canvas) penShare(area image.Rectangle) float64 {
	covered := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if isInk(c.pen, x, y) {
				covered += 255 - int(c.pen.GrayAt(x, y).Y)
			}
		}
	}
	return float64(covered) / 255 / float64(max(area.Dx()*area.Dy(), 1))
}
