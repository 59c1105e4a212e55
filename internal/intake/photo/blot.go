package photo

import (
	"bytes"
	"image"
	"slices"
)

// A blot is a connected patch of ink: mostly a letter, or in a blurred picture a word.
type blot struct {
	image.Rectangle
	pixels []int32 // offsets in its picture, which starts at (0, 0)
}

// blotsOf returns the blots of a flattened picture, without the specks.
func blotsOf(g *image.Gray) []blot { return blotsBelow(g, inkBelow, 5) }

// blotsBelow returns the patches of at least so many pixels darker than a shade.
func blotsBelow(g *image.Gray, paper uint8, fewest int) []blot {
	w, h := g.Rect.Dx(), g.Rect.Dy()
	unseen := slices.Clone(g.Pix) // pixels turn white as they are taken
	var blots []blot
	var ink []int32 // the pixels of all blots; those of the latest are also the queue of the search
	for start := range unseen {
		if unseen[start] >= paper {
			continue
		}
		first := len(ink)
		ink = append(ink, int32(start))
		unseen[start] = 255
		top := start / w // the search began at the blot's first row
		left, right, bottom := w, 0, 0
		for next := first; next < len(ink); next++ {
			y := int(ink[next] / int32(w))
			x := int(ink[next]) - y*w
			left = min(left, x)
			right = max(right, x)
			bottom = max(bottom, y)
			for row := max(y-1, 0); row <= min(y+1, h-1); row++ {
				for at := row*w + max(x-1, 0); at <= row*w+min(x+1, w-1); at++ {
					if unseen[at] < paper {
						ink = append(ink, int32(at))
						unseen[at] = 255
					}
				}
			}
		}
		if len(ink)-first >= fewest {
			blots = append(blots, blot{image.Rect(left, top, right+1, bottom+1), ink[first:]})
		}
	}
	return blots
}

// pointAt returns where the pixel with an offset lies in a picture.
func pointAt(g *image.Gray, offset int32) image.Point {
	return image.Pt(int(offset)%g.Stride, int(offset)/g.Stride)
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// whiten erases a pixel and the grey fringe around it, but no other ink.
func whiten(g *image.Gray, p image.Point) {
	around := image.Rect(p.X-2, p.Y-2, p.X+3, p.Y+3).Intersect(g.Rect)
	for y := around.Min.Y; y < around.Max.Y; y++ {
		row := g.Pix[g.PixOffset(around.Min.X, y):][:around.Dx()]
		for x, shade := range row {
			if shade >= inkBelow {
				row[x] = 255
			}
		}
	}
	g.Pix[g.PixOffset(p.X, p.Y)] = 255
}

// strokeWidth returns the mean thickness of a blot's strokes: a long stroke has
// two pixels of outline for each of its length.
func (b blot) strokeWidth(g *image.Gray) float64 {
	outline := 0
	for _, at := range b.pixels {
		for _, step := range [...]int{-1, 1, -g.Stride, g.Stride} {
			next := int(at) + step
			if next < 0 || next >= len(g.Pix) || g.Pix[next] >= inkBelow {
				outline++
			}
		}
	}
	return 2 * float64(len(b.pixels)) / float64(max(outline, 1))
}

// alone returns the blot by itself, black on white, with a margin.
func (b blot) alone(g *image.Gray) *image.Gray {
	mask := whitePicture(b.Inset(-1))
	for _, at := range b.pixels {
		p := pointAt(g, at)
		mask.Pix[mask.PixOffset(p.X, p.Y)] = 0
	}
	return mask
}

func whitePicture(area image.Rectangle) *image.Gray {
	return &image.Gray{Pix: bytes.Repeat([]byte{255}, area.Dx()*area.Dy()), Stride: area.Dx(), Rect: area}
}

// isInk is false outside the picture.
func isInk(g *image.Gray, x, y int) bool {
	return image.Pt(x, y).In(g.Rect) && g.Pix[g.PixOffset(x, y)] < inkBelow
}

// A span is the numbers from one up to, but without, another.
type span struct{ from, to int }

func (s span) length() int { return s.to - s.from }

// overlap is negative for spans that are apart: it is then minus their distance.
func (s span) overlap(other span) int { return min(s.to, other.to) - max(s.from, other.from) }

func across(r image.Rectangle) span { return span{r.Min.X, r.Max.X} }

// strokesAt returns the runs of ink in one column of a picture.
func strokesAt(g *image.Gray, x int) []span {
	var strokes []span
	column := g.Pix[x-g.Rect.Min.X:]
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		if column[(y-g.Rect.Min.Y)*g.Stride] >= inkBelow {
			continue
		}
		last := len(strokes) - 1
		if last >= 0 && strokes[last].to == y {
			strokes[last].to++
		} else {
			strokes = append(strokes, span{y, y + 1})
		}
	}
	return strokes
}

// median sorts the values. It is zero if there are none.
func median[T int | float64](values []T) T {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
