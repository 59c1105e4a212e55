package photo

import (
	"cmp"
	"image"
	"slices"
)

// Print stands in lines: letters of one size, close together, on one baseline.
// Icons, drawings and most handwriting do not. So the lines are found here, from
// the ink, and Tesseract is shown nothing else. Knowing the ink of each line also
// tells afterwards what Tesseract passed over.

// The limits that keep a picture of noise from taking long. A picture with more
// lines of prose than maxLines is refused.
const (
	maxChains = 3000
	maxLines  = 500
)

// widestSpace is the widest gap that is surely a space, not the edge of a column.
const widestSpace = unit * 22 / 10

// A line is a row of print within one column.
type line struct {
	image.Rectangle
	letters []blot // from left to right; they give the baseline
	others  []blot // stops, accents, powers, and letters cut from a mark
	feet    []int  // the row on which each letter stands

	glyphs  []image.Rectangle // the blots in order, with those above one another joined
	picture *image.Gray       // the line's own ink, in the coordinates of the canvas
	words   []word
}

// baselineAt returns the row on which the letters near x stand. It is local, so
// that it follows a page that is not quite flat.
func (l *line) baselineAt(x int) int {
	const reach = 9
	i, _ := slices.BinarySearchFunc(l.letters, x, func(b blot, x int) int { return cmp.Compare(b.Min.X, x) })
	near := slices.Clone(l.feet[max(i-reach, 0):min(i+reach, len(l.feet))])
	slices.Sort(near)
	return near[(len(near)-1)*2/5] // more letters hang below the line than stand above it
}

func (l *line) baseline() int { return l.baselineAt(middleOf(l.Rectangle).X) }

// band returns the area that print may take between two columns of the canvas.
func (l *line) band(s span) image.Rectangle {
	baseline := l.baselineAt((s.from + s.to) / 2)
	return image.Rect(s.from, baseline-unit*3/2, s.to, baseline+unit*4/10)
}

func (l *line) addLetter(b blot, foot int) {
	l.letters = append(l.letters, b)
	l.feet = append(l.feet, foot)
	l.Rectangle = l.Union(b.Rectangle)
}

func (l *line) addOther(b blot) {
	l.others = append(l.others, b)
	l.Rectangle = l.Union(b.Rectangle)
}

// findLines returns the lines of print among the blots, from the top down.
func (c *canvas) findLines(blots []blot, printWidth float64) []*line {
	var letters, small, tall []blot
	for _, b := range blots {
		switch {
		case b.isTall():
			tall = append(tall, b)
		case b.isLetter():
			letters = append(letters, b)
		default:
			small = append(small, b)
		}
	}
	lines := longest(c.chain(letters), maxChains)
	lines = slices.DeleteFunc(lines, func(l *line) bool { return !c.trimHandwriting(l, printWidth) })
	lines = absorbStrays(lines)
	attachSmall(lines, small)
	lines = nearProse(c.joinAcrossGaps(lines))
	lines = longest(lines, maxLines+1)
	for _, b := range tall {
		c.cutAlong(lines, b)
	}
	for _, l := range lines {
		c.finish(l)
	}
	slices.SortStableFunc(lines, func(a, b *line) int { return cmp.Compare(a.baseline(), b.baseline()) })
	return lines
}

// longest sorts lines by their width, and returns at most so many.
func longest(lines []*line, most int) []*line {
	slices.SortStableFunc(lines, func(a, b *line) int { return cmp.Compare(b.Dx(), a.Dx()) })
	return lines[:min(len(lines), most)]
}

// chain goes from left to right, and adds each letter to the line that ends
// nearest to its height.
func (c *canvas) chain(letters []blot) []*line {
	type end struct {
		*line
		middle int // the height of its last few letters
	}
	slices.SortFunc(letters, func(a, b blot) int { return cmp.Compare(a.Min.X, b.Min.X) })
	var lines []*line
	var open []*end
	for _, b := range letters {
		open = slices.DeleteFunc(open, func(e *end) bool { return b.Min.X-e.Max.X > widestSpace })
		middle := middleOf(b.Rectangle).Y
		var best *end
		for _, e := range open {
			fits := abs(e.middle-middle) <= unit*55/100
			isLonger := best == nil || len(e.letters) > len(best.letters)
			if fits && isLonger && !c.isWalled(e.Rectangle, b.Rectangle) {
				best = e
			}
		}
		if best == nil {
			best = &end{new(line), middle}
			open = append(open, best)
			lines = append(lines, best.line)
		}
		best.addLetter(b, c.footOf(b))
		var middles []int
		for _, last := range best.letters[max(len(best.letters)-7, 0):] {
			middles = append(middles, middleOf(last.Rectangle).Y)
		}
		best.middle = (middles[len(middles)-1] + 3*median(middles)) / 4
	}
	return lines
}

// isWalled reports whether an upright rule stands between two things in one row.
func (c *canvas) isWalled(left, right image.Rectangle) bool {
	y := middleOf(right).Y
	between := image.Rectangle{image.Pt(left.Max.X, y), image.Pt(right.Min.X, y+1)}
	return slices.ContainsFunc(c.rules, between.Overlaps)
}

// footOf returns the row below a letter or, for a word that is one blot, below
// most of its letters.
func (c *canvas) footOf(b blot) int {
	if b.Dx() < 2*unit {
		return b.Max.Y
	}
	rows := make([]int, b.Dy())
	for _, at := range b.pixels {
		rows[pointAt(c.ink, at).Y-b.Min.Y]++
	}
	full := slices.Max(rows)
	foot := b.Max.Y
	for rows[foot-1-b.Min.Y]*10 < full*4 {
		foot--
	}
	return foot
}

// trimHandwriting erases what a pen added at either end of a line, and reports
// whether any print is left. A pen is thicker than print; so is bold type, but
// that keeps to the baseline and to the height of capitals.
func (c *canvas) trimHandwriting(l *line, printWidth float64) bool {
	const enough = 8 // letters, for a line to show how thick its own print is
	if len(l.letters) >= enough {
		var widths []float64
		for _, b := range l.letters {
			widths = append(widths, b.strokeWidth(c.ink))
		}
		printWidth = median(widths)
	}
	isHandwritten := func(group []blot) bool {
		thick, unruly := 0, 0
		for _, b := range group {
			if b.strokeWidth(c.ink) > 1.55*printWidth {
				thick++
			}
			drop := b.Max.Y - l.baselineAt(b.Min.X)
			hangs := drop > unit/5 && b.Dy() > unit*165/100
			isWord := b.Dx() >= 2*unit // one blot, whose letters may both rise and hang
			isOutOfLine := b.Dy() > unit*19/10 || hangs || drop < -unit/4
			if isOutOfLine && !isWord {
				unruly++
			}
		}
		return 3*thick >= 2*len(group) && 2*unruly >= len(group)
	}
	groups := l.spacedGroups()
	first, last := 0, len(groups)
	for first < last && isHandwritten(l.letters[groups[first].from:groups[first].to]) {
		first++
	}
	for first < last && isHandwritten(l.letters[groups[last-1].from:groups[last-1].to]) {
		last--
	}
	whole := *l
	*l = line{}
	for g, group := range groups {
		for i := group.from; i < group.to; i++ {
			if g >= first && g < last {
				l.addLetter(whole.letters[i], whole.feet[i])
			} else {
				c.eraseHandwriting(whole.letters[i])
			}
		}
	}
	return first < last
}

// eraseHandwriting notes the blot as a pen's, so that a number next to it is doubted.
func (c *canvas) eraseHandwriting(b blot) {
	for _, at := range b.pixels {
		c.erasePen(pointAt(c.ink, at))
	}
}

// spacedGroups returns the indices of the letters between spaces.
func (l *line) spacedGroups() []span {
	groups := []span{{0, 1}}
	for i := 1; i < len(l.letters); i++ {
		if l.letters[i].Min.X-l.letters[i-1].Max.X > unit*45/100 {
			groups = append(groups, span{i, i})
		}
		groups[len(groups)-1].to++
	}
	return groups
}

// hostOf returns the line in whose band a blot lies, or nil. The blot may be
// beyond the line's ends by up to reach.
func hostOf(lines []*line, b image.Rectangle, reach int) *line {
	var host *line
	nearest := 0
	middle := middleOf(b)
	for _, l := range lines {
		outside := -across(l.Rectangle).overlap(across(b))
		if outside > reach || middle.Y < l.Min.Y-unit || middle.Y > l.Max.Y+unit {
			continue
		}
		height := l.baselineAt(middle.X) - middle.Y
		distance := abs(height-unit*6/10) + max(outside, 0)/2
		inBand := height > -unit*4/10 && height < unit*17/10
		if inBand && (host == nil || distance < nearest) {
			host, nearest = l, distance
		}
	}
	return host
}

// absorbStrays gives a letter or two that are off the baseline, as a power is,
// to the line beside them. The lines must be sorted by width.
func absorbStrays(lines []*line) []*line {
	const maxStrays = 3
	var kept []*line
	for _, l := range lines {
		var host *line
		if len(l.letters) <= maxStrays && l.Dx() < 4*unit {
			host = hostOf(kept, l.Rectangle, unit/2)
		}
		if host == nil {
			kept = append(kept, l)
			continue
		}
		for _, b := range l.letters {
			host.addOther(b)
		}
	}
	return kept
}

// attachSmall gives stops, accents and dashes to their lines. A dash or a bullet
// may stand further off than a stop.
func attachSmall(lines []*line, small []blot) {
	hosts := make([]*line, len(small)) // found first, or a dotted rule would be drawn in dot by dot
	for i, b := range small {
		reach := unit
		if b.Dx() > unit*4/10 {
			reach = 2 * unit
		}
		if b.Dx() < 3*unit {
			hosts[i] = hostOf(lines, b.Rectangle, reach)
		}
	}
	for i, host := range hosts {
		if host != nil {
			host.addOther(small[i])
		}
	}
}

// joinAcrossGaps joins the pieces of a line that is justified or has lost a
// word. A wide gap is such a place, and no gutter, if a line nearby spans it.
func (c *canvas) joinAcrossGaps(lines []*line) []*line {
	slices.SortFunc(lines, func(a, b *line) int { return cmp.Compare(a.Min.X, b.Min.X) })
	isSpanned := func(gap span, baseline int) bool {
		return slices.ContainsFunc(lines, func(l *line) bool {
			return across(l.Rectangle).overlap(gap) == gap.length() && abs(l.Max.Y-baseline) < 4*unit
		})
	}
	continues := func(left, right *line) bool {
		gap := span{left.Max.X, right.Min.X}
		if gap.length() < -unit || gap.length() > 6*unit || abs(left.Max.Y-right.Max.Y) > 3*unit {
			return false
		}
		if c.isWalled(left.Rectangle, right.Rectangle) {
			return false
		}
		baseline := left.baselineAt(gap.from)
		step := abs(baseline - right.baselineAt(gap.to))
		if gap.length() <= widestSpace {
			return step <= unit/2
		}
		return step <= unit/4 && isSpanned(gap, baseline)
	}
	var joined []*line
	for _, l := range lines {
		i := slices.IndexFunc(joined, func(left *line) bool { return continues(left, l) })
		if i < 0 {
			joined = append(joined, l)
			continue
		}
		for j, b := range l.letters {
			joined[i].addLetter(b, l.feet[j])
		}
		for _, b := range l.others {
			joined[i].addOther(b)
		}
	}
	return joined
}

// isProse reports whether a line is long, and most of its letters stand on the baseline.
func (l *line) isProse() bool {
	standing := 0
	for i, b := range l.letters {
		if abs(l.feet[i]-l.baselineAt(b.Min.X)) <= unit/6 {
			standing++
		}
	}
	return l.Dx() >= 10*unit && standing >= 4 && 2*standing > len(l.letters)
}

// nearProse keeps the lines that have prose above, below or just to the right.
func nearProse(lines []*line) []*line {
	var zones []image.Rectangle
	for _, l := range lines {
		if l.isProse() {
			zones = append(zones, image.Rect(l.Min.X-7*unit, l.Min.Y-14*unit, l.Max.X, l.Max.Y+14*unit))
		}
	}
	return slices.DeleteFunc(lines, func(l *line) bool { return !slices.ContainsFunc(zones, l.Overlaps) })
}

// cutAlong gives each line the pieces of a tall blot that lie in its band and
// may be letters: the blot is a mark with letters on it, or letters of two lines
// that touch. The rest of the blot is erased.
func (c *canvas) cutAlong(lines []*line, b blot) {
	kept := map[int32]bool{}
	for _, l := range lines {
		reach := span{max(b.Min.X, l.Min.X-unit), min(b.Max.X, l.Max.X+unit)}
		if reach.length() <= 0 || !b.Overlaps(l.Inset(-unit)) {
			continue
		}
		band := l.band(reach)
		for _, piece := range c.remainsOf(b, band) {
			if !c.mayBeLetter(piece, band) {
				continue
			}
			l.addOther(piece)
			for _, at := range piece.pixels {
				kept[at] = true
			}
		}
	}
	for _, at := range b.pixels {
		if !kept[at] {
			c.erasePen(pointAt(c.ink, at))
		}
	}
}

// mayBeLetter reports whether a piece of a mark has more to it than one stroke
// that passes through a line's band, or grazes it.
func (c *canvas) mayBeLetter(piece blot, band image.Rectangle) bool {
	middle := middleOf(band).Y
	if piece.Min.Y > middle || piece.Max.Y < middle {
		return false
	}
	rows := make([]int, piece.Dy())
	for _, at := range piece.pixels {
		rows[pointAt(c.ink, at).Y-piece.Min.Y]++
	}
	passes := piece.Dy() >= band.Dy()-1
	widest := slices.Max(rows)
	isEven := widest <= median(rows)*3/2+1
	return !passes || !isEven
}

// finish sets a line's glyphs and its picture. The picture has all the faint
// shades around the line, which may be a blurred stop, but only the line's own ink.
func (c *canvas) finish(l *line) {
	area := image.Rect(l.Min.X-unit/2, l.Min.Y-2, l.Max.X+unit/2, l.Max.Y+2).Intersect(c.ink.Rect)
	l.picture = whitePicture(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := l.picture.Pix[l.picture.PixOffset(area.Min.X, y):]
		for x, shade := range c.ink.Pix[c.ink.PixOffset(area.Min.X, y):][:area.Dx()] {
			if shade >= inkBelow {
				row[x] = shade
			}
		}
	}
	blots := slices.Concat(l.letters, l.others)
	slices.SortFunc(blots, func(a, b blot) int { return cmp.Compare(a.Min.X, b.Min.X) })
	boxes := make([]image.Rectangle, len(blots))
	for i, b := range blots {
		boxes[i] = b.Rectangle
		for _, at := range b.pixels {
			p := pointAt(c.ink, at)
			l.picture.Pix[l.picture.PixOffset(p.X, p.Y)] = c.ink.Pix[at]
		}
	}
	l.glyphs = stacked(boxes)
}

// stacked joins the boxes that stand above one another, as the parts of й or ≤ do.
// They must be sorted from left to right.
func stacked(boxes []image.Rectangle) []image.Rectangle {
	var glyphs []image.Rectangle
	for _, box := range boxes {
		last := len(glyphs) - 1
		if last >= 0 && 3*across(glyphs[last]).overlap(across(box)) > 2*min(box.Dx(), glyphs[last].Dx()) {
			glyphs[last] = glyphs[last].Union(box)
		} else {
			glyphs = append(glyphs, box)
		}
	}
	return glyphs
}
