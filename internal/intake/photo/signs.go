package photo

import (
	"image"
	"math"
	"slices"
	"strings"
)

// restoreSigns tells ≤ from < by the ink, because neither model has the former.
// Where the ink does not say, the sign is in doubt.
func (r *reading) restoreSigns(w *word, line image.Rectangle) {
	if !strings.ContainsAny(w.text, "<>=") {
		return
	}
	// One sign may have been read as two, and two may have been typed for one.
	single := strings.NewReplacer("<=", "<", "=<", "<", ">=", ">", "=>", ">", "<<", "<", ">>", ">", "><", "<", "<>", "<").Replace
	for _, slack := range []int{firstHeight / 2, 2 * firstHeight, 4 * firstHeight} {
		seen := signsIn(r.picture, image.Rect(w.box.Min.X-slack, line.Min.Y-firstHeight/4, w.box.Max.X+slack, line.Max.Y+firstHeight/4))
		for _, text := range []string{w.text, single(w.text)} {
			if restored, fits := withSigns(text, seen); fits {
				w.text = restored
				for i, rival := range w.rivals {
					w.rivals[i], _ = withSigns(rival, seen)
				}
				return
			}
		}
	}
	switch read := single(w.text); {
	case strings.Contains(read, "<"), strings.Contains(strings.ReplaceAll(read, " ", ""), "=S="):
		w.rivals = append(w.rivals, strings.ReplaceAll(read, "=", "<"))
		w.text = strings.NewReplacer("<", "≤", "=", "≤").Replace(read)
	case strings.Contains(read, ">"):
		w.text, w.rivals = strings.ReplaceAll(read, ">", "≥"), append(w.rivals, read)
	default:
		w.rivals = append(w.rivals, strings.ReplaceAll(read, "=", "≥"))
	}
}

// withSigns puts signs in the places of those in text, and reports whether there
// are as many, and each points the way that it was read.
func withSigns(text string, signs []rune) (string, bool) {
	n, fits := 0, true
	text = strings.Map(func(letter rune) rune {
		if strings.ContainsRune("<>=«»", letter) {
			if n++; n <= len(signs) {
				fits = fits && !(letter == '<' && strings.ContainsRune(">≥", signs[n-1]) || letter == '>' && strings.ContainsRune("<≤", signs[n-1]))
				return signs[n-1]
			}
		}
		return letter
	}, text)
	return text, fits && n == len(signs)
}

// signsIn returns the signs of comparison in a part of a line, in order.
func signsIn(picture *image.Gray, area image.Rectangle) []rune {
	area = area.Intersect(picture.Rect)
	part := image.NewGray(image.Rect(0, 0, area.Dx(), area.Dy()))
	for y := range area.Dy() {
		copy(part.Pix[y*part.Stride:][:area.Dx()], picture.Pix[picture.PixOffset(area.Min.X, area.Min.Y+y):])
	}
	// What touches the edge belongs to another word or line.
	blots := slices.DeleteFunc(blotsOf(part), func(b blot) bool { return !b.In(part.Rect.Inset(1)) })
	slices.SortFunc(blots, func(a, b blot) int { return a.Min.X - b.Min.X })
	var signs []rune
	for i := 0; i < len(blots); {
		box := blots[i].Rectangle
		for i++; i < len(blots) && 2*(box.Max.X-blots[i].Min.X) > blots[i].Dx(); i++ {
			box = box.Union(blots[i].Rectangle)
		}
		if sign := signOf(part, box); sign != 0 {
			signs = append(signs, sign)
		}
	}
	return signs
}

// A cut is a vertical section of a glyph: how far its ink stays from the top
// and from the bottom, as shares of its height, and how many strokes it crosses.
type cut struct {
	above, below float64
	strokes      int
}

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
	if box.Dx()*10 < firstHeight*6 || box.Dy() > box.Dx()*3/2 {
		return 0
	}
	tip, middle, mouth := cutAt(picture, box, 0.2), cutAt(picture, box, 0.5), cutAt(picture, box, 0.8)
	strict, orEqual := '<', '≤'
	if tip.above < mouth.above {
		tip, mouth, strict, orEqual = mouth, tip, '>', '≥'
	}
	slope := tip.above - mouth.above
	switch {
	case mouth.strokes < 2, middle.strokes < 2:
		return 0
	case slope < 0.11 && tip.strokes == 2 && middle.strokes == 2 && box.Dy()*4 < box.Dx()*3:
		return '='
	case slope < 0.11, slope > 0.45, math.Abs(middle.above-(tip.above+mouth.above)/2) > 0.075, middle.above <= mouth.above:
		return 0
	case tip.below < 0.12 || mouth.strokes == 3:
		return orEqual
	case tip.above+tip.below > 0.56 && math.Abs(tip.above-tip.below) < 0.15 && box.Dy()*10 < box.Dx()*12:
		return strict
	}
	return 0
}
