package photo

import (
	"image"
	"math"
)

// A cut is a vertical section of a glyph: how far its ink stays from the top
// and from the bottom, as shares of its height, and how many strokes it crosses.
type cut struct {
	above, below float64
	strokes      int
}

// cutAt cuts a glyph at a share of its width.
func cutAt(picture *image.Gray, box image.Rectangle, share float64) cut {
	x := box.Min.X + int(share*float64(box.Dx()))
	c := cut{above: 1}
	// A stroke is a dip in the shade: blur may leave the gap between two grey.
	const contrast = 40
	inStroke, extreme := false, 255
	for y := box.Min.Y; y < box.Max.Y; y++ {
		shade := int(picture.GrayAt(x, y).Y)
		if shade < inkBelow {
			c.above = min(c.above, float64(y-box.Min.Y)/float64(box.Dy()))
			c.below = float64(box.Max.Y-1-y) / float64(box.Dy())
		}
		switch {
		case !inStroke && shade < min(extreme-contrast, inkBelow+contrast):
			inStroke, extreme = true, shade
			c.strokes++
		case inStroke && shade > extreme+contrast:
			inStroke, extreme = false, shade
		case inStroke:
			extreme = min(extreme, shade)
		default:
			extreme = max(extreme, shade)
		}
	}
	return c
}

// signOf returns the sign that a glyph is, or 0. The top of an angle is a
// straight slope. A bar below it adds a stroke to every cut, and a level bar
// fills the corner under the tip.
func signOf(picture *image.Gray, box image.Rectangle) rune {
	if box.Dx()*10 < unit*6 || box.Dy() > box.Dx()*3/2 {
		return 0
	}
	tip := cutAt(picture, box, 0.2)
	middle := cutAt(picture, box, 0.5)
	mouth := cutAt(picture, box, 0.8)
	strict, orEqual := '<', '≤'
	if tip.above < mouth.above {
		tip, mouth = mouth, tip
		strict, orEqual = '>', '≥'
	}
	slope := tip.above - mouth.above
	isLevel := slope < 0.11
	isTwoBars := tip.strokes == 2 && middle.strokes == 2 && box.Dy()*4 < box.Dx()*3
	isStraight := math.Abs(middle.above-(tip.above+mouth.above)/2) <= 0.075 && middle.above > mouth.above
	isPointed := tip.above+tip.below > 0.56 && math.Abs(tip.above-tip.below) < 0.15
	switch {
	case mouth.strokes < 2, middle.strokes < 2, hasHole(picture, box):
		return 0
	case isLevel && isTwoBars:
		return '='
	case isLevel, slope > 0.45, !isStraight:
		return 0
	case tip.below < 0.12 || mouth.strokes == 3:
		return orEqual
	case isPointed && box.Dy()*10 < box.Dx()*12:
		return strict
	}
	return 0
}

// hasHole reports whether a glyph encloses paper, as 6 does and no sign.
func hasHole(picture *image.Gray, box image.Rectangle) bool {
	negative := image.NewGray(image.Rect(0, 0, box.Dx()+2, box.Dy()+2))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if isInk(picture, x, y) {
				negative.Pix[negative.PixOffset(x-box.Min.X+1, y-box.Min.Y+1)] = 255
			}
		}
	}
	return len(blotsBelow(negative, inkBelow, unit/2)) > 1
}
