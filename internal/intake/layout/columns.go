package layout

import (
	"math"
	"slices"
	"unicode/utf8"
)

// A gutter parts two columns through some of the rows. It is an empty strip, or
// a drawn line, which needs no room around it.
type gutter struct {
	x        float64
	walls    []Wall // the lines that are drawn at x
	from, to int    // rows
	letters  int    // on both sides
	width    float64
}

// columnsOf cuts rows at their main gutter, and then each part again: what is
// above the gutter, left of it, right of it and below.
func columnsOf(rows []row, walls []Wall, depth int) [][]row {
	const maxDepth = 6
	if len(rows) == 0 {
		return nil
	}
	g, found := mainGutter(rows, walls)
	if !found || depth == maxDepth {
		return [][]row{rows}
	}
	var left, right []Word
	for _, r := range rows[g.from:g.to] {
		at, _ := g.cut(r)
		left = append(left, r.words[:at]...)
		right = append(right, r.words[at:]...)
	}
	var columns [][]row
	for _, part := range [][]row{rows[:g.from], rowsOf(left), rowsOf(right), rows[g.to:]} {
		columns = append(columns, columnsOf(part, walls, depth+1)...)
	}
	return columns
}

// isDrawnAt reports whether a line marks the gutter beside a row.
func (g gutter) isDrawnAt(r row) bool {
	y := r.baseline - 0.3*r.size
	return slices.ContainsFunc(g.walls, func(wall Wall) bool { return wall.Top <= y && y <= wall.Bottom })
}

// cut returns how many words of a row lie left of the gutter, and whether the
// gutter is clear of them all.
func (g gutter) cut(r row) (at int, clear bool) {
	reach := 0.35 * r.size
	if g.isDrawnAt(r) {
		reach = -0.1 * r.size // words may touch a line
	}
	for at < len(r.words) && r.words[at].Right < g.x-reach {
		at++
	}
	return at, at == len(r.words) || r.words[at].Left > g.x+reach
}

// mainGutter returns the gutter that parts the most text. Of two that part the
// same, it takes the wider, so that numbers in a margin stay with their column.
func mainGutter(rows []row, walls []Wall) (best gutter, found bool) {
	for _, g := range placesToCut(rows, walls) {
		for to := 0; to <= len(rows); to++ {
			if to < len(rows) {
				if _, clear := g.cut(rows[to]); clear {
					continue
				}
			}
			g.to = to
			measured, ok := g.measure(rows)
			if ok && measured.isBetterThan(best) {
				best, found = measured, true
			}
			g.from = to + 1
		}
	}
	return best, found
}

func (g gutter) isBetterThan(other gutter) bool {
	if g.letters != other.letters {
		return g.letters > other.letters
	}
	return g.width > other.width
}

// placesToCut returns the gutters that are worth trying: at each drawn line, and
// at even steps, all within the middle of the text.
func placesToCut(rows []row, walls []Wall) []gutter {
	const steps, maxDrawn = 180, 60
	left, right := math.Inf(1), math.Inf(-1)
	for _, r := range rows {
		left = min(left, r.left())
		right = max(right, r.right())
	}
	margin := (right - left) / 5
	left += margin
	right -= margin

	var places []gutter
	for _, wall := range walls {
		if wall.X < left || wall.X > right {
			continue
		}
		i := slices.IndexFunc(places, func(g gutter) bool { return math.Abs(g.x-wall.X) < 0.1*rows[0].size })
		if i >= 0 {
			places[i].walls = append(places[i].walls, wall)
		} else if len(places) < maxDrawn {
			places = append(places, gutter{x: wall.X, walls: []Wall{wall}})
		}
	}
	for step := range steps + 1 {
		places = append(places, gutter{x: left + (right-left)*float64(step)/steps})
	}
	return places
}

// measure fills in the gutter's size. It reports whether there is prose on both
// sides, unlike at a gap in a table or at spaces that happen to line up.
func (g gutter) measure(rows []row) (gutter, bool) {
	if g.to-g.from < 3 {
		return gutter{}, false
	}
	if g.startsInParagraphAbove(rows) {
		g.from++
	}
	var lines [2]int // of prose, on each side
	leftEdge, rightEdge := math.Inf(-1), math.Inf(1)
	for _, r := range rows[g.from:g.to] {
		at, _ := g.cut(r)
		for side, words := range [2][]Word{r.words[:at], r.words[at:]} {
			letters := lettersIn(words)
			g.letters += letters
			if letters >= 14 && len(words) > 1 {
				lines[side]++
			}
		}
		if at > 0 {
			leftEdge = max(leftEdge, r.words[at-1].Right)
		}
		if at < len(r.words) {
			rightEdge = min(rightEdge, r.words[at].Left)
		}
	}
	g.width = rightEdge - leftEdge

	needed := 3
	if g.width < 1.5*rows[g.from].size && g.walls == nil {
		needed = 5 // a narrow strip is more easily chance
	}
	bothHaveProse := lines[0] >= needed && lines[1] >= 3
	secondIsShort := lines[0] >= 8 && lines[1] >= 1
	return g, bothHaveProse || secondIsShort
}

// startsInParagraphAbove reports whether the gutter's first row is only the short
// last line of a paragraph that spans both columns.
func (g gutter) startsInParagraphAbove(rows []row) bool {
	if g.from == 0 {
		return false
	}
	above, first, below := rows[g.from-1], rows[g.from], rows[g.from+1]
	at, _ := g.cut(first)
	return at == len(first.words) && first.baseline-above.baseline < below.baseline-first.baseline
}

func lettersIn(words []Word) int {
	letters := 0
	for _, word := range words {
		letters += utf8.RuneCountInString(word.Text)
	}
	return letters
}
