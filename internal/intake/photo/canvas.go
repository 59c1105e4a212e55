package photo

import (
	"encoding/binary"
	"image"
	"math"
)

// unit is the height of a small letter on a canvas, in pixels. Tesseract reads
// well at this size, and every distance on a canvas is measured by it.
const unit = 18

// A canvas is the text of a picture, drawn level and at a standard size.
type canvas struct {
	ink   *image.Gray
	pen   *image.Gray       // black where a tall mark has been taken off the ink
	rules []image.Rectangle // the upright lines that have been taken off it

	original *Picture
	sheet    *sheet
	corner   point   // of the canvas, on the sheet
	scale    float64 // its pixels to one of the sheet
	sin, cos float64 // of the sheet's angle
}

func newCanvas(original *Picture, s *sheet) *canvas {
	const longestSide = 30_000 // Tesseract's coordinates have 16 bits
	from, to := s.bounds()
	w, h := to.x-from.x, to.y-from.y
	c := &canvas{original: original, sheet: s, corner: from}
	c.scale = min(unit/s.height, math.Sqrt(2*workPixels/(w*h)), longestSide/max(w, h))
	c.sin, c.cos = math.Sincos(s.angle)
	area := image.Rect(0, 0, int(w*c.scale), int(h*c.scale))
	c.ink = whitePicture(area)
	c.pen = whitePicture(area)

	src := s.picture
	if c.scale < 0.6 {
		src = soften(src) // or thin strokes would fall between the samples
	}
	for y := range area.Dy() {
		row := c.ink.Pix[y*c.ink.Stride:][:area.Dx()]
		for x := range row {
			row[x] = shadeAt(src, c.source(x, y))
		}
	}
	if c.isBlurred() {
		c.sharpen()
	}
	return c
}

// isBlurred reports whether the edges of strokes take several pixels to pass from
// paper to ink. A sharp edge has one or two grey pixels, a blurred one four.
func (c *canvas) isBlurred() bool {
	const darkGrey, lightGrey = 70, 200
	grey, edges := 0, 0
	for i := 1; i < len(c.ink.Pix); i++ {
		shade := c.ink.Pix[i]
		if shade > darkGrey && shade < lightGrey {
			grey++
		}
		if (shade < inkBelow) != (c.ink.Pix[i-1] < inkBelow) {
			edges++
		}
	}
	return grey*10 > edges*38
}

// sharpen moves each shade away from the mean of its surroundings, which opens
// the gaps within and between letters.
func (c *canvas) sharpen() {
	mean := soften(soften(soften(c.ink)))
	for i, shade := range c.ink.Pix {
		c.ink.Pix[i] = uint8(min(max(int(shade)+(int(shade)-int(mean.Pix[i]))*3/2, 0), 255))
	}
}

// source returns where a pixel of the canvas lies in the picture.
func (c *canvas) source(column, row int) point {
	x := c.corner.x + float64(column)/c.scale
	y := c.corner.y + float64(row)/c.scale
	if c.sheet.keystone != 0 {
		depth := 1 - c.sheet.keystone*x
		x, y = x/depth, y/depth
	}
	return point{c.sheet.middle.x + x*c.cos - y*c.sin, c.sheet.middle.y + x*c.sin + y*c.cos}
}

// isOutside reports whether a pixel of the canvas lies beyond the picture's edge.
func (c *canvas) isOutside(column, row int) bool {
	return !contains(c.sheet.picture, c.source(column, row))
}

// contains is for a picture that starts at (0, 0).
func contains(g *image.Gray, p point) bool {
	isAcross := p.x >= 0 && p.x < float64(g.Rect.Max.X)
	return isAcross && p.y >= 0 && p.y < float64(g.Rect.Max.Y)
}

// edges returns the rows of the canvas at which the picture begins and ends.
func (c *canvas) edges() (top, bottom float64) {
	level := c.sheet.level()
	for _, x := range []int{0, c.sheet.picture.Rect.Dx()} {
		for _, y := range []int{0, c.sheet.picture.Rect.Dy()} {
			corner := level(c.sheet.fromMiddle(image.Pt(x, y)))
			top = min(top, corner.y)
			bottom = max(bottom, corner.y)
		}
	}
	return (top - c.corner.y) * c.scale, (bottom - c.corner.y) * c.scale
}

// cutOut returns a part of the canvas as it was before any cleaning, for a
// person to look at.
func (c *canvas) cutOut(area image.Rectangle) *image.Gray {
	cut := image.NewGray(image.Rect(0, 0, area.Dx(), area.Dy()))
	for y := range area.Dy() {
		for x := range area.Dx() {
			cut.Pix[y*cut.Stride+x] = shadeAt(c.original.Shades, c.source(area.Min.X+x, area.Min.Y+y))
		}
	}
	return cut
}

// shadeAt returns the shade between the pixels of a picture that starts at (0, 0).
// It interpolates by a Catmull-Rom spline, which keeps small letters sharp.
func shadeAt(g *image.Gray, p point) uint8 {
	if !contains(g, p) {
		return 255
	}
	left, top := int(p.x), int(p.y)
	if isBarePaper(g, left-1, top-1) {
		return 255 // most of a page is
	}
	last := g.Rect.Dx() - 1
	var rows [4]float64
	for i := range rows {
		line := g.Pix[min(max(top+i-1, 0), g.Rect.Dy()-1)*g.Stride:]
		rows[i] = spline(float64(line[max(left-1, 0)]), float64(line[left]),
			float64(line[min(left+1, last)]), float64(line[min(left+2, last)]), p.x-float64(left))
	}
	shade := int(spline(rows[0], rows[1], rows[2], rows[3], p.y-float64(top)))
	return uint8(min(max(shade, 0), 255))
}

// spline returns the value at t, from 0 at b to 1 at c.
func spline(a, b, c, d, t float64) float64 {
	return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
}

// isBarePaper reports whether a square of four by four pixels is all but white.
func isBarePaper(g *image.Gray, left, top int) bool {
	const white = 0xF8F8F8F8 // four shades of 248 or more
	if min(left, top) < 0 || left+4 > g.Rect.Max.X || top+4 > g.Rect.Max.Y {
		return false
	}
	common := uint32(white)
	for row := range 4 {
		common &= binary.LittleEndian.Uint32(g.Pix[(top+row)*g.Stride+left:])
	}
	return common == white
}

// soften averages each pixel with its eight neighbours.
func soften(src *image.Gray) *image.Gray {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	dst := image.NewGray(src.Rect)
	sums := make([]int, w)
	for y := range h {
		above := src.Pix[max(y-1, 0)*w:]
		here := src.Pix[y*w:]
		below := src.Pix[min(y+1, h-1)*w:]
		for x := range sums {
			sums[x] = int(above[x]) + int(here[x]) + int(below[x])
		}
		for x := range sums {
			dst.Pix[y*w+x] = uint8((sums[max(x-1, 0)] + sums[x] + sums[min(x+1, w-1)]) / 9)
		}
	}
	return dst
}
