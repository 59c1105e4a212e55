package photo

import (
	"cmp"
	"context"
	"image"
	"image/draw"
	"math"
	"slices"
)

// Tesseract is never shown the picture itself, only clips of its lines pasted on
// a clean sheet: first every line whole, and then the few words that need another
// look. So it has no layout to get wrong, and a second reading costs little.

// A clip is some of the glyphs of a line.
type clip struct {
	line   *line
	glyphs span
	raised bool
	place  image.Rectangle // on the sheet
	words  []word          // once it is read
}

// box returns the area of some of a line's glyphs.
func (l *line) box(glyphs span) image.Rectangle {
	var box image.Rectangle
	for _, glyph := range l.glyphs[glyphs.from:glyphs.to] {
		box = box.Union(glyph)
	}
	return box
}

// area returns the part of the line's picture that the clip shows. At the ends of
// the line it has room for a stop that is too faint to be a glyph.
func (c *clip) area() image.Rectangle {
	area := c.line.box(c.glyphs).Inset(-2)
	if c.glyphs.from > 0 {
		area.Min.X = max(area.Min.X, min(c.line.glyphs[c.glyphs.from-1].Max.X+1, area.Min.X+2))
	}
	if c.glyphs.to < len(c.line.glyphs) {
		area.Max.X = min(area.Max.X, max(c.line.glyphs[c.glyphs.to].Min.X-1, area.Max.X-2))
	} else {
		area.Max.X += unit / 2
	}
	return area.Intersect(c.line.picture.Rect)
}

// A pass says how clips are read.
type pass struct {
	language string
	scale    float64
	filler   string // the word between clips; if it is empty, each clip is a row
}

// read recognises the clips, and sets their words.
func (p pass) read(ctx context.Context, engine Engine, clips []*clip) error {
	if len(clips) == 0 {
		return nil
	}
	filler, err := drawFiller(p.filler, unit*p.scale)
	if err != nil {
		return err
	}
	area, fillers := p.arrange(clips, filler.Rect)
	sheet := whitePicture(area)
	for _, place := range fillers {
		draw.Draw(sheet, place, filler, filler.Rect.Min, draw.Src)
	}
	for _, c := range clips {
		c.paste(sheet)
	}
	words, err := recognise(ctx, engine, sheet, p.language)
	if err != nil {
		return err
	}
	if p.filler != "" {
		dealByFillers(words, clips, p.filler)
	} else {
		dealByRows(words, clips)
	}
	return nil
}

// owner returns the clip that most of a word's box lies in, or nil.
func owner(w word, clips []*clip) *clip {
	c := slices.MaxFunc(clips, func(a, b *clip) int { return cmp.Compare(a.claim(w.box), b.claim(w.box)) })
	if c.claim(w.box) == 0 {
		return nil
	}
	return c
}

// dealByRows gives each word to its line, and to its glyphs there.
func dealByRows(words []word, clips []*clip) {
	for _, w := range words {
		if c := owner(w, clips); c != nil {
			w.box = w.box.Sub(c.place.Min).Add(c.area().Min)
			c.words = append(c.words, w)
		}
	}
	for _, c := range clips {
		c.words = c.line.align(c.words, c.glyphs)
	}
}

// dealByFillers gives each word but the fillers to its clip.
func dealByFillers(words []word, clips []*clip, filler string) {
	for _, w := range words {
		c := owner(w, clips)
		if c == nil {
			continue
		}
		// Where the clip is that same word, it lies wholly within its place.
		isFiller := w.letters() == filler && !w.box.In(c.place.Inset(-unit))
		w = withoutFiller(w, filler, c.place)
		if !isFiller && w.text != "" {
			c.words = append(c.words, w)
		}
	}
}

// arrange sets the place of each clip. It returns the area of the sheet, and the
// places of the fillers.
func (p pass) arrange(clips []*clip, filler image.Rectangle) (all image.Rectangle, fillers []image.Rectangle) {
	const margin, rowWidth = 2 * unit, 60 * unit
	space := int(unit * p.scale)
	for len(clips) > 0 {
		// A row is set on the baseline y = 0, and then moved below the others.
		row := filler.Add(image.Pt(margin, 0))
		rowFillers := []image.Rectangle{row}
		x := row.Max.X
		count := 0
		for count < len(clips) && x < rowWidth {
			c := clips[count]
			count++
			c.place = c.scaled(p.scale).Add(image.Pt(x+space, 0))
			next := filler.Add(image.Pt(c.place.Max.X+space, 0))
			rowFillers = append(rowFillers, next)
			row = row.Union(c.place).Union(next)
			x = next.Max.X
			if p.filler == "" {
				break
			}
		}
		down := image.Pt(0, all.Max.Y+unit-row.Min.Y)
		for _, c := range clips[:count] {
			c.place = c.place.Add(down)
		}
		for _, place := range rowFillers {
			fillers = append(fillers, place.Add(down))
		}
		all = all.Union(row.Add(down))
		clips = clips[count:]
	}
	return image.Rect(0, 0, all.Max.X+margin, all.Max.Y+unit), fillers
}

// scaled returns the clip's size on the sheet, with its baseline at y = 0.
func (c *clip) scaled(scale float64) image.Rectangle {
	area := c.area()
	baseline := c.line.baselineAt(middleOf(area).X)
	if c.raised { // a power is shown as an ordinary number
		baseline = c.line.box(c.glyphs).Max.Y
		scale *= 1.25
	}
	size := func(n int) int { return int(math.Round(float64(n) * scale)) }
	top := size(area.Min.Y - baseline)
	return image.Rect(0, top, size(area.Dx()), top+size(area.Dy()))
}

// paste draws the clip in its place.
func (c *clip) paste(sheet *image.Gray) {
	area := c.area()
	part := c.line.picture.SubImage(area).(*image.Gray)
	part.Rect = area.Sub(area.Min)
	scale := float64(area.Dx()) / float64(c.place.Dx())
	for y := range c.place.Dy() {
		row := sheet.Pix[sheet.PixOffset(c.place.Min.X, c.place.Min.Y+y):][:c.place.Dx()]
		if c.place.Size() == area.Size() {
			copy(row, part.Pix[y*part.Stride:])
			continue
		}
		for x := range row {
			row[x] = shadeAt(part, point{float64(x) * scale, float64(y) * scale})
		}
	}
}

// claim returns how much of a box on the sheet lies in the clip.
func (c *clip) claim(box image.Rectangle) int {
	shared := box.Intersect(c.place.Inset(-unit / 3))
	return shared.Dx() * shared.Dy()
}

// reading returns the clip's words as one. A nil clip has not been read.
func (c *clip) reading() word {
	if c == nil {
		return word{}
	}
	return joinWords(c.words)
}
