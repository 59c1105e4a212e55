package photo

import (
	"image"
	"slices"
)

// inkBelow parts ink from paper in a picture that is flattened.
const inkBelow = 165

// flatten returns the picture as black text on white paper, whatever its colours
// and light. Each pixel is divided by the shade of the paper around it, which
// takes out shadows and panels. Parts that are light on dark are inverted, and
// faint letters are darkened.
func flatten(src *image.Gray) *image.Gray {
	src = withoutSelections(src)
	dark := surveyTiles(src).darkParts()
	flat := divideByPaper(src, false)
	if len(dark) > 0 {
		inverted := divideByPaper(src, true)
		for _, part := range dark {
			for y := part.Min.Y; y < part.Max.Y; y++ {
				at := flat.PixOffset(part.Min.X, y)
				copy(flat.Pix[at:at+part.Dx()], inverted.Pix[at:])
			}
		}
	}
	isGrainy := stretchContrast(flat)
	darkenFaintInk(flat, isGrainy)
	return flat
}

// divideByPaper returns each shade as a share of the paper's. The paper is found
// on a coarse grid, by spreading light shades over whatever is thin and dark and
// then shrinking them back. That keeps the edge of a shadow in place.
func divideByPaper(src *image.Gray, inverted bool) *image.Gray {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	flat := image.NewGray(image.Rect(0, 0, w, h))
	for y := range h {
		copy(flat.Pix[y*w:][:w], src.Pix[y*src.Stride:])
	}
	if inverted {
		for i, shade := range flat.Pix {
			flat.Pix[i] = 255 - shade
		}
	}
	const reach = 2 // cells
	cell := max(3, min(w, h)/300, min(w, 2*h)/450)
	paper := lightestOfCells(flat, cell)
	paper = spread(paper, reach, slices.Max)
	paper = spread(paper, reach+1, slices.Min) // a little further, or an edge would leave a line

	gains := make([]int, w) // for one row of cells, in 65536ths
	for y := range h {
		if y%cell == 0 {
			for x := range gains {
				gains[x] = 255 << 16 / (int(paper.Pix[y/cell*paper.Stride+x/cell]) + 16)
			}
		}
		row := flat.Pix[y*w:][:w]
		for x, shade := range row {
			row[x] = uint8(min(255, ((int(shade)+16)*gains[x]+1<<15)>>16))
		}
	}
	return flat
}

// lightestOfCells returns the lightest shade of each square cell. It averages
// squares of four pixels first, so that grain counts for less.
func lightestOfCells(src *image.Gray, cell int) *image.Gray {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	cells := image.NewGray(image.Rect(0, 0, (w+cell-1)/cell, (h+cell-1)/cell))
	for y := range h {
		here := src.Pix[y*src.Stride:][:w]
		below := src.Pix[min(y+1, h-1)*src.Stride:][:w]
		row := cells.Pix[y/cell*cells.Stride:][:cells.Stride]
		for i := range row {
			for x := i * cell; x < min((i+1)*cell, w); x += 2 {
				right := min(x+1, w-1)
				sum := int(here[x]) + int(here[right]) + int(below[x]) + int(below[right])
				row[i] = max(row[i], uint8(sum/4))
			}
		}
	}
	return cells
}

// spread gives each pixel the shade that pick chooses from those within reach.
// It works along the rows, and twice turns rows into columns.
func spread(src *image.Gray, reach int, pick func([]uint8) uint8) *image.Gray {
	for range 2 {
		w, h := src.Rect.Dx(), src.Rect.Dy()
		turned := image.NewGray(image.Rect(0, 0, h, w))
		for y := range h {
			row := src.Pix[y*w:][:w]
			for x := range row {
				turned.Pix[x*h+y] = pick(row[max(x-reach, 0):min(x+reach+1, w)])
			}
		}
		src = turned
	}
	return src
}

// stretchContrast makes the usual ink black and the paper white, and reports
// whether the paper had a grain, as it does in a photo.
func stretchContrast(flat *image.Gray) (isGrainy bool) {
	counts := make([]int, 256)
	for _, shade := range flat.Pix {
		counts[shade]++
	}
	paper := percentile(counts, 0.5)
	white := paper - (255-paper)/2 // below the grain
	black := min(percentile(counts[:max(white*4/5, 1)], 0.15), white-40)
	var stretched [256]uint8
	for shade := range stretched {
		stretched[shade] = uint8(min(255, max(0, (shade-black)*255/(white-black))))
	}
	for i, shade := range flat.Pix {
		flat.Pix[i] = stretched[shade]
	}
	return paper < 254
}

// darkenFaintInk makes grey and coloured letters as dark as the rest. Each patch
// that differs from the paper is judged by its own darkest pixel, so a faint word
// next to a black one is not lost.
func darkenFaintInk(flat *image.Gray, isGrainy bool) {
	const paperFrom, darkEnough, fewestPixels = 232, 70, 4
	faintest := 218
	if isGrainy {
		faintest = 180 // anything fainter may show through from the back of the page
	}
	tallest := max(flat.Rect.Dx(), flat.Rect.Dy())/30 + 20
	for _, b := range blotsBelow(flat, paperFrom, fewestPixels) {
		darkest := 255
		for _, at := range b.pixels {
			darkest = min(darkest, int(flat.Pix[at]))
		}
		isLetter := min(b.Dx(), b.Dy()) < tallest
		if !isLetter || darkest <= darkEnough || darkest > faintest {
			continue
		}
		for _, at := range b.pixels {
			depth := 255 - int(flat.Pix[at])
			flat.Pix[at] = uint8(255 - depth*225/(255-darkest))
		}
	}
}

// percentile returns the value that a share of the counted values do not exceed.
func percentile(counts []int, share float64) int {
	total := 0
	for _, n := range counts {
		total += n
	}
	sum := 0
	for value, n := range counts {
		sum += n
		if float64(sum) >= share*float64(total) {
			return value
		}
	}
	return 0
}

// A tile is a small square of a picture. Ink covers the lesser part of it, so
// the median is the paper, and the ink pulls the mean away from that.
type tile struct {
	image.Rectangle
	paper int
	pull  int // above zero if the ink is lighter than the paper
}

// tiles are in rows.
type tiles [][]tile

func surveyTiles(src *image.Gray) tiles {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	side := max(24, min(w, h)/40)
	var all tiles
	for top := 0; top < h; top += side {
		var row []tile
		for left := 0; left < w; left += side {
			row = append(row, surveyTile(src, image.Rect(left, top, min(left+side, w), min(top+side, h))))
		}
		all = append(all, row)
	}
	return all
}

func surveyTile(src *image.Gray, area image.Rectangle) tile {
	var counts [256]int
	sum, n := 0, 0
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		for _, shade := range src.Pix[y*src.Stride:][area.Min.X:area.Max.X] {
			counts[shade]++
			sum += int(shade)
		}
		n += area.Dx()
	}
	paper := percentile(counts[:], 0.5)
	return tile{area, paper, sum/n - paper}
}

// darkParts returns the tiles whose text is light on dark. The nearby tiles with
// the same paper vote on each, and so do all those of the picture, for a tile
// that has no text near it.
func (all tiles) darkParts() []image.Rectangle {
	const lightPaper, fewestAlike = 170, 4
	overall := 0
	for _, row := range all {
		for _, t := range row {
			overall += t.vote()
		}
	}
	var parts []image.Rectangle
	for y, row := range all {
		for x, t := range row {
			votes, alike := all.votesAround(x, y)
			isDark := votes > 0 && alike >= fewestAlike
			if votes == 0 || alike < fewestAlike {
				isDark = overall > 0
			}
			if isDark && t.paper < lightPaper {
				parts = append(parts, t.Rectangle)
			}
		}
	}
	return parts
}

// vote is 1 for light ink, -1 for dark ink, and 0 for none.
func (t tile) vote() int {
	switch {
	case t.pull > 3:
		return 1
	case t.pull < -4:
		return -1
	}
	return 0
}

// votesAround adds up the votes of the tiles near one that have the same paper.
func (all tiles) votesAround(x, y int) (votes, alike int) {
	const reach, samePaper = 3, 25
	for _, row := range all[max(y-reach, 0):min(y+reach+1, len(all))] {
		for _, t := range row[max(x-reach, 0):min(x+reach+1, len(row))] {
			if abs(t.paper-all[y][x].paper) < samePaper {
				votes += t.vote()
				alike++
			}
		}
	}
	return votes, alike
}

func abs(n int) int { return max(n, -n) }
