package heat

import (
	"iter"
	"slices"
)

// A Box is a rectangle of windows, all four bounds included.
type Box struct {
	Left   int `json:"left"`
	Right  int `json:"right"`
	Top    int `json:"top"`
	Bottom int `json:"bottom"`
}

// Size returns the width and height of the box.
func (b Box) Size() Size { return Size{max(b.Right-b.Left+1, 0), max(b.Bottom-b.Top+1, 0)} }

// Has reports whether p is in the box.
func (b Box) Has(p Point) bool {
	return span{b.Left, b.Right}.has(p.X) && span{b.Top, b.Bottom}.has(p.Y)
}

// With returns the least box that holds this one and a window.
func (b Box) With(p Point) Box {
	return Box{Left: min(b.Left, p.X), Right: max(b.Right, p.X), Top: min(b.Top, p.Y), Bottom: max(b.Bottom, p.Y)}
}

// Middle returns the middle window, rounded up and to the left.
func (b Box) Middle() Point { return Point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

// A span is the whole numbers from lo to hi; it is empty if lo > hi.
type span struct{ lo, hi int }

func (s span) count() int { return max(s.hi-s.lo+1, 0) }

func (s span) has(t int) bool { return s.lo <= t && t <= s.hi }

// where returns the t of s for which a·t ≥ c.
func (s span) where(a, c int) span {
	switch {
	case a > 0:
		s.lo = max(s.lo, -floorDiv(-c, a))
	case a < 0:
		s.hi = min(s.hi, floorDiv(-c, -a))
	case c > 0:
		s.hi = s.lo - 1
	}
	return s
}

// floorDiv divides by a positive number, rounding down.
func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// A Region is the windows that may still hide the bomb. Every hint keeps one
// side of a straight line, so a region is convex, but for the windows visited.
// Regions are values: no method changes one.
type Region struct {
	box     Box
	rows    []span // the columns of each row of box; nil while the region fills it
	visited []Point
}

// Box returns the bounds of the region. Visited windows may lie on them.
func (r Region) Box() Box { return r.box }

// row returns the columns of the region in a row of its box.
func (r Region) row(y int) span {
	if r.rows == nil {
		return span{r.box.Left, r.box.Right}
	}
	return r.rows[y-r.box.Top]
}

// encloses is Has, blind to which windows were visited.
func (r Region) encloses(p Point) bool {
	return r.box.Has(p) && r.row(p.Y).has(p.X)
}

// Has reports whether the bomb may be at p.
func (r Region) Has(p Point) bool { return r.encloses(p) && !slices.Contains(r.visited, p) }

// Count returns the number of windows.
func (r Region) Count() int { return r.CountIn(r.box) }

// CountIn returns the number of windows within b.
func (r Region) CountIn(b Box) int {
	b = Box{max(b.Left, r.box.Left), min(b.Right, r.box.Right), max(b.Top, r.box.Top), min(b.Bottom, r.box.Bottom)}
	count := 0
	if r.rows == nil {
		count = b.Size().Windows()
	}
	for y := b.Top; r.rows != nil && y <= b.Bottom; y++ {
		count += span{max(r.row(y).lo, b.Left), min(r.row(y).hi, b.Right)}.count()
	}
	for _, p := range r.visited {
		if b.Has(p) && r.encloses(p) {
			count--
		}
	}
	return count
}

// All yields the windows, row by row.
func (r Region) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.box.Top; y <= r.box.Bottom; y++ {
			for x := r.row(y).lo; x <= r.row(y).hi; x++ {
				p := Point{x, y}
				if r.Has(p) && !yield(p) {
					return
				}
			}
		}
	}
}

// Boxes returns the region as boxes that do not overlap.
func (r Region) Boxes() (boxes []Box) {
	visited := slices.SortedFunc(slices.Values(r.visited), func(p, q Point) int { return p.X - q.X })
	add := func(run span, y int) {
		last := len(boxes) - 1
		continuesLast := last >= 0 && boxes[last] == Box{run.lo, run.hi, boxes[last].Top, y - 1}
		if continuesLast {
			boxes[last].Bottom = y
		} else if run.count() > 0 {
			boxes = append(boxes, Box{run.lo, run.hi, y, y})
		}
	}
	for y := r.box.Top; y <= r.box.Bottom; y++ {
		run := r.row(y)
		for _, p := range visited {
			if p.Y == y && r.encloses(p) {
				add(span{run.lo, p.X - 1}, y)
				run.lo = p.X + 1
			}
		}
		add(run, y)
	}
	return boxes
}

// First returns the first window of a region that is not empty.
func (r Region) First() (first Point) {
	for first = range r.All() {
		break
	}
	return first
}

// without returns the region less a window that was visited.
func (r Region) without(p Point) Region {
	if r.Has(p) {
		r.visited = append(slices.Clip(r.visited), p)
	}
	return r
}

// where returns the windows for which a·x + b·y ≥ c.
func (r Region) where(a, b, c int) Region {
	across := span{r.box.Left, r.box.Right}
	down := span{r.box.Top, r.box.Bottom}
	switch { // a box stays one if the cut runs along one of its sides
	case r.rows == nil && (b == 0 || down.count() == 1):
		across = across.where(a, c-b*down.lo)
	case r.rows == nil && (a == 0 || across.count() == 1):
		down = down.where(b, c-a*across.lo)
	default:
		// Each row is cut by itself, and the box is then drawn round what is left.
		rows := make([]span, down.count())
		across, down = span{MaxSide, -1}, span{MaxSide, -1}
		for i := range rows {
			y := r.box.Top + i
			rows[i] = r.row(y).where(a, c-b*y)
			if rows[i].count() > 0 {
				across = span{min(across.lo, rows[i].lo), max(across.hi, rows[i].hi)}
				down = span{min(down.lo, y), y}
			}
		}
		r.rows = nil
		if down.count() > 0 {
			r.rows = rows[down.lo-r.box.Top : down.hi-r.box.Top+1]
		}
	}
	r.box = Box{across.lo, across.hi, down.lo, down.hi}
	return r
}

// side returns the windows for which a·x + b·y − c has the given sign.
func (r Region) side(a, b, c, sign int) Region {
	if sign == 0 {
		return r.where(a, b, c).where(-a, -b, -c)
	}
	return r.where(sign*a, sign*b, sign*c+1)
}
