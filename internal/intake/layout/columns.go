package layout

import (
	"math"
	"unicode/utf8"
)

// A gutter is an empty strip between two columns, through some of the rows.
type gutter struct {
	x        float64
	from, to int // rows
	letters  int // on both sides
	width    float64
}

// columnsOf cuts rows at their main gutter, and then each part again: what is
// above the gutter, left of it, right of it and below.
func columnsOf(rows []row, depth int) [][]row {
	const deepest = 6
	if len(rows) == 0 {
		return nil
	}
	g, found := mainGutter(rows)
	if !found || depth == deepest {
		return [][]row{rows}
	}
	var left, right []Word
	for _, r := range rows[g.from:g.to] {
		at, _ := r.cut(g.x)
		left, right = append(left, r.words[:at]...), append(right, r.words[at:]...)
	}
	var columns [][]row
	for _, part := range [][]row{rows[:g.from], rowsOf(left), rowsOf(right), rows[g.to:]} {
		columns = append(columns, columnsOf(part, depth+1)...)
	}
	return columns
}

// cut returns how many words lie left of x, and whether x is clear of all words.
func (r row) cut(x float64) (at int, clear bool) {
	reach := 0.35 * r.size
	for at < len(r.words) && r.words[at].Right < x-reach {
		at++
	}
	return at, at == len(r.words) || r.words[at].Left > x+reach
}

// mainGutter returns the gutter that parts the most text. Of two that part the
// same, it takes the wider, so that numbers in a margin stay with their column.
func mainGutter(rows []row) (best gutter, found bool) {
	left, right := math.Inf(1), math.Inf(-1)
	for _, r := range rows {
		left, right = min(left, r.left()), max(right, r.right())
	}
	const steps = 300
	for step := steps / 5; step <= steps*4/5; step++ {
		x := left + (right-left)*float64(step)/steps
		for from, to := 0, 0; to <= len(rows); to++ {
			if to < len(rows) {
				if _, clear := rows[to].cut(x); clear {
					continue
				}
			}
			g, ok := measureGutter(rows, from, to, x)
			if ok && (g.letters > best.letters || g.letters == best.letters && g.width > best.width) {
				best, found = g, true
			}
			from = to + 1
		}
	}
	return best, found
}

// measureGutter reports whether the strip at x has prose on both sides, unlike
// a gap in a table or spaces that happen to line up.
func measureGutter(rows []row, from, to int, x float64) (gutter, bool) {
	if to-from < 3 {
		return gutter{}, false
	}
	// The short last line of a paragraph above belongs to that paragraph.
	if at, _ := rows[from].cut(x); from > 0 && at == len(rows[from].words) &&
		rows[from].baseline-rows[from-1].baseline < rows[from+1].baseline-rows[from].baseline {
		from++
	}
	g := gutter{x: x, from: from, to: to}
	var lines [2]int // of prose, on each side
	leftEdge, rightEdge := math.Inf(-1), math.Inf(1)
	for _, r := range rows[from:to] {
		at, _ := r.cut(x)
		for side, words := range [2][]Word{r.words[:at], r.words[at:]} {
			letters := 0
			for _, word := range words {
				letters += utf8.RuneCountInString(word.Text)
			}
			if g.letters += letters; letters >= 14 && len(words) > 1 {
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
	narrow := g.width < 1.5*rows[from].size
	return g, lines[0] >= 3 && lines[1] >= 3 && (!narrow || lines[0] >= 5) || lines[0] >= 8 && lines[1] >= 1
}
