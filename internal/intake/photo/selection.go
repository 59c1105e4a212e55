package photo

import (
	"image"
	"slices"
)

// Words that are selected on a screen are white on a dark band. The band is too
// low for the vote of tiles in flatten.go, so it is found as a shape: a patch of
// one flat shade, solid along its top, with nothing larger than letters cut out of it.

// withoutSelections returns the picture with each such band turned into dark
// words on white. It returns src itself if there is none.
func withoutSelections(src *image.Gray) *image.Gray {
	const lightest, fewestPixels = 160, 250
	if src.Stride != src.Rect.Dx() {
		return src // a drawn page of a document, where nothing is selected
	}
	out := src
	for _, b := range blotsBelow(src, lightest, fewestPixels) {
		band, ok := asBand(src, b)
		if !ok {
			continue
		}
		if out == src {
			out = &image.Gray{Pix: slices.Clone(src.Pix), Stride: src.Stride, Rect: src.Rect}
		}
		for i, row := range band.rows {
			line := out.Pix[out.PixOffset(row.from, b.Min.Y+i):][:row.length()]
			for x, shade := range line {
				line[x] = uint8(255 - max(int(shade)-band.shade, 0)*255/(255-band.shade))
			}
		}
	}
	return out
}

// A band is a dark patch with light words on it.
type band struct {
	rows  []span // from the first dark pixel of each row to the last
	shade int
}

func asBand(src *image.Gray, b blot) (band, bool) {
	const lowest, narrowest, flat = 11, 24, 14
	if b.Dy() < lowest || b.Dx() < narrowest || b.Dy() > src.Rect.Dy()/3 {
		return band{}, false
	}
	rows := slices.Repeat([]span{{b.Max.X, b.Min.X}}, b.Dy())
	filled := make([]int, b.Dy())
	counts := make([]int, 256)
	for _, at := range b.pixels {
		p := pointAt(src, at)
		i := p.Y - b.Min.Y
		rows[i] = span{min(rows[i].from, p.X), max(rows[i].to, p.X+1)}
		filled[i]++
		counts[src.Pix[at]]++
	}
	shade := percentile(counts, 0.5)
	area, even := 0, 0
	for _, row := range rows {
		area += row.length()
	}
	for _, n := range counts[max(shade-flat, 0) : shade+flat] {
		even += n
	}
	isSolid := filled[1] >= narrowest && filled[1] == rows[1].length()
	hasWords := 100*len(b.pixels) < 97*area
	isFlat := 100*even > 55*area
	return band{rows, shade}, isSolid && hasWords && isFlat
}
