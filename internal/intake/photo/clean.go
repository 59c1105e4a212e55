package photo

import (
	"image"
)

// inkBelow parts ink from paper in a picture that is flattened.
const inkBelow = 165

// flatten returns the picture as black text on white paper, whatever its
// colours and light: each pixel is divided by the shade of the paper around it.
func flatten(src *image.Gray) *image.Gray {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	flat := image.NewGray(image.Rect(0, 0, w, h))
	flip := uint8(0)
	if isLightOnDark(src) {
		flip = 255
	}
	for y := range h {
		for x, shade := range src.Pix[y*src.Stride:][:w] {
			flat.Pix[y*w+x] = shade ^ flip
		}
	}
	// Closing wipes out whatever is thin and dark, and keeps the edge of a shadow in place.
	reach := max(6, min(w, h)/130, min(w, 2*h)/200)
	// It is taken a little darker there, or the edge would leave a line.
	paper := spread(spread(soften(flat), reach, true), reach+3, false)
	var counts [256]int
	for i, shade := range flat.Pix {
		flat.Pix[i] = uint8(min(255, (int(shade)+16)*255/(int(paper.Pix[i])+16)))
		counts[flat.Pix[i]]++
	}
	white, black := percentile(counts[:], 0.5), 0
	white -= (255 - white) / 2 // below the grain of the paper
	black = min(percentile(counts[:max(white*4/5, 1)], 0.15), white-40)
	for i, shade := range flat.Pix {
		flat.Pix[i] = uint8(min(255, max(0, (int(shade)-black)*255/(white-black))))
	}
	return flat
}

func percentile(counts []int, share float64) int {
	total := 0
	for _, n := range counts {
		total += n
	}
	sum := 0
	for value, n := range counts {
		if sum += n; float64(sum) >= share*float64(total) {
			return value
		}
	}
	return 0
}

// isLightOnDark lets each tile that has contrast vote. Ink covers the lesser
// part of a tile, so it pulls the mean away from the median.
func isLightOnDark(src *image.Gray) bool {
	tile := max(32, min(src.Rect.Dx(), src.Rect.Dy())/30)
	votes := 0
	for top := 0; top < src.Rect.Dy(); top += tile {
		for left := 0; left < src.Rect.Dx(); left += tile {
			var counts [256]int
			sum, n := 0, 0
			for y := top; y < min(top+tile, src.Rect.Dy()); y++ {
				for _, shade := range src.Pix[y*src.Stride:][left:min(left+tile, src.Rect.Dx())] {
					counts[shade]++
					sum, n = sum+int(shade), n+1
				}
			}
			if pull := sum/n - percentile(counts[:], 0.5); pull > 3 {
				votes++
			} else if pull < -4 {
				votes--
			}
		}
	}
	return votes > 0
}

// soften averages each pixel with its eight neighbours.
func soften(src *image.Gray) *image.Gray {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	dst := image.NewGray(src.Rect)
	sums := make([]int, w)
	for y := range h {
		above, here, below := src.Pix[max(y-1, 0)*w:], src.Pix[y*w:], src.Pix[min(y+1, h-1)*w:]
		for x := range sums {
			sums[x] = int(above[x]) + int(here[x]) + int(below[x])
		}
		for x := range sums {
			dst.Pix[y*w+x] = uint8((sums[max(x-1, 0)] + sums[x] + sums[min(x+1, w-1)]) / 9)
		}
	}
	return dst
}

// spread gives each pixel, in place, the lightest or the darkest shade within
// reach. Each pass doubles the distance covered.
func spread(g *image.Gray, reach int, lightest bool) *image.Gray {
	w := g.Rect.Dx()
	merge := func(into, from []uint8) {
		for i, shade := range from {
			if lightest {
				into[i] = max(into[i], shade)
			} else {
				into[i] = min(into[i], shade)
			}
		}
	}
	before := make([]uint8, len(g.Pix))
	for covered := 0; covered < reach; {
		step := min(2*covered+1, reach-covered)
		covered += step
		copy(before, g.Pix)
		for start := 0; start < len(before) && step < w; start += w {
			merge(g.Pix[start:], before[start+step:start+w])
			merge(g.Pix[start+step:], before[start:start+w-step])
		}
		if copy(before, g.Pix); step*w < len(before) {
			merge(g.Pix, before[step*w:])
			merge(g.Pix[step*w:], before[:len(before)-step*w])
		}
	}
	return g
}

// A blot is a connected patch of ink: mostly a letter.
type blot struct {
	image.Rectangle
	pixels []int32 // offsets in the picture
}

func (b blot) extent() int { return max(b.Dx(), b.Dy()) }

func blotsOf(g *image.Gray) []blot {
	w, h := g.Rect.Dx(), g.Rect.Dy()
	seen := make([]bool, len(g.Pix))
	var blots []blot
	var ink []int32
	for start, shade := range g.Pix {
		if shade >= inkBelow || seen[start] {
			continue
		}
		first := len(ink)
		ink, seen[start] = append(ink, int32(start)), true
		var bounds image.Rectangle
		for next := first; next < len(ink); next++ {
			x, y := int(ink[next])%w, int(ink[next])/w
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			for ny := max(y-1, 0); ny <= min(y+1, h-1); ny++ {
				for i := ny*w + max(x-1, 0); i <= ny*w+min(x+1, w-1); i++ {
					if g.Pix[i] < inkBelow && !seen[i] {
						ink, seen[i] = append(ink, int32(i)), true
					}
				}
			}
		}
		if len(ink)-first >= 6 {
			blots = append(blots, blot{bounds, ink[first:]})
		}
	}
	return blots
}

// letterSize returns the size of the blots that most of the ink is in, leaving
// out those far too large to be letters.
func letterSize(blots []blot, picture image.Rectangle) int {
	counts := make([]int, max(picture.Dx(), picture.Dy())/12+20)
	for _, b := range blots {
		if b.extent() < len(counts) {
			counts[b.extent()] += b.extent()
		}
	}
	return percentile(counts, 0.4)
}

// erase whitens a blot and its grey fringe.
func (b blot) erase(g *image.Gray) {
	for _, i := range b.pixels {
		for _, j := range [...]int{0, -1, 1, -g.Stride, g.Stride} {
			g.Pix[min(max(int(i)+j, 0), len(g.Pix)-1)] = 255
		}
	}
}
