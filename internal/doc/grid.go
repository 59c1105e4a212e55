package doc

import (
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/locale"
)

// A grid is a Map or a Building cut down to the size that a format can show.
type grid struct {
	Map
	columns, rows int
	remark        string // says how it was cut down
}

// label returns the name of the ith row or column.
func (a Axis) label(i int) string {
	if a.Labels != nil {
		return oneLine(entry(a.Labels, i))
	}
	return strconv.FormatInt(a.number(i), 10)
}

// number returns the value at the ith row or column.
func (a Axis) number(i int) int64 {
	if a.Step == 0 {
		return a.First + int64(i)
	}
	return a.First + int64(i)*a.Step
}

// widest returns the columns of the longest of the first n labels.
func (a Axis) widest(n int) int {
	most := 0
	for i := range n {
		most = max(most, columnsOf(a.label(i)))
	}
	return most
}

// ticks returns which of n places to label so that labels are at least gap
// places apart. It prefers round numbers.
func (a Axis) ticks(n, gap int) []int {
	every := roundStep(gap)
	first := 0
	if unit := a.number(1) - a.number(0); a.Labels == nil {
		for i := range min(every, n) {
			if a.number(i)%(unit*int64(every)) == 0 {
				first = i
			}
		}
	}
	var ticks []int
	for i := first; i < n; i += every {
		ticks = append(ticks, i)
	}
	return ticks
}

// every returns the axis of each step-th of n places.
func (a Axis) every(step, n int) Axis {
	thinned := Axis{Title: a.Title, First: a.First, Step: a.number(step) - a.First}
	for i := 0; a.Labels != nil && i < n; i += step {
		thinned.Labels = append(thinned.Labels, a.label(i))
	}
	return thinned
}

// roundStep returns the least of 1, 2, 5, 10, 20, 50... that is at least n.
func roundStep(n int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if step >= n {
				return step
			}
		}
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// size returns the length of the longest row, and the number of rows.
func (m Map) size() (columns, rows int) {
	for _, row := range m.Cells {
		columns = max(columns, len(row))
	}
	return columns, len(m.Cells)
}

// fit returns the map with at most so many columns and rows.
func (m Map) fit(lang locale.Lang, maxColumns, maxRows int) grid {
	columns, rows := m.size()
	dx := roundStep(ceilDiv(columns, maxColumns))
	dy := roundStep(ceilDiv(rows, maxRows))
	g := grid{Map: m, columns: ceilDiv(columns, dx), rows: ceilDiv(rows, dy)}
	switch {
	case dx == 1 && dy == 1:
		return g
	case dy == 1:
		g.remark = lang.T("One column in %d is shown.", "Показан один столбец из %d.", dx)
	case dx == 1:
		g.remark = lang.T("One row in %d is shown.", "Показана одна строка из %d.", dy)
	default:
		g.remark = lang.T("One column in %d and one row in %d are shown.", "Показаны один столбец из %d и одна строка из %d.", dx, dy)
	}
	g.X = m.X.every(dx, columns)
	g.Y = m.Y.every(dy, rows)
	g.Cells = make([][]uint8, g.rows)
	g.Rings, g.Arrows = nil, nil // their cells may be among those left out
	g.RingLabel = ""
	for y := range g.Cells {
		for x := 0; x < len(m.Cells[y*dy]); x += dx {
			g.Cells[y] = append(g.Cells[y], m.Cells[y*dy][x])
		}
	}
	if m.Describe != nil {
		g.Describe = func(x, y int) string { return m.Describe(x*dx, y*dy) }
	}
	g.shrinkMarks(dx, dy)
	return g
}

// fit returns the building as a grid of at most so many columns and rows.
func (b Building) fit(lang locale.Lang, maxColumns, maxRows int) grid {
	width, height := max(b.Width, 1), max(b.Height, 1)
	dx := roundStep(ceilDiv(width, maxColumns))
	dy := roundStep(ceilDiv(height, maxRows))
	g := grid{columns: ceilDiv(width, dx), rows: ceilDiv(height, dy)}
	if b.Rest.Symbol == "" {
		b.Rest = Class{Symbol: "·", Label: b.Rest.Label, Tone: Blank}
	}
	g.Map = Map{
		Caption: b.Caption, X: Axis{Title: "x", Step: int64(dx)}, Y: Axis{Title: "y", Step: int64(dy)},
		Cells: make([][]uint8, g.rows), Legend: []Class{b.Rest}, Marks: b.Marks, Path: b.Path,
	}
	for y := range g.Cells {
		g.Cells[y] = make([]uint8, g.columns)
	}
	for _, region := range b.Regions {
		if !slices.Contains(g.Legend, region.Class) {
			g.Legend = append(g.Legend, region.Class)
		}
		class := uint8(slices.Index(g.Legend, region.Class))
		for _, r := range region.Rects {
			left, top := max(r.Min.X, 0), max(r.Min.Y, 0)
			right, bottom := min(r.Max.X, width-1), min(r.Max.Y, height-1)
			if left > right || top > bottom {
				continue
			}
			for y := top / dy; y <= bottom/dy; y++ {
				for x := left / dx; x <= right/dx; x++ {
					g.Cells[y][x] = class
				}
			}
		}
	}
	if dx > 1 || dy > 1 {
		g.remark = lang.T("One cell stands for a block of %d×%d windows.", "Одна клетка — это блок окон %d×%d.", dx, dy)
	}
	g.shrinkMarks(dx, dy)
	return g
}

// shrinkMarks moves the marks and the path onto a grid that has one cell for dx by dy.
func (g *grid) shrinkMarks(dx, dy int) {
	shrink := func(s Spot) Spot { // what lies outside stays outside
		if s.X < 0 || s.Y < 0 {
			return Spot{-1, -1}
		}
		return Spot{s.X / dx, s.Y / dy}
	}
	g.Marks, g.Path = slices.Clone(g.Marks), slices.Clone(g.Path)
	for i := range g.Marks {
		g.Marks[i].At = shrink(g.Marks[i].At)
	}
	for i := range g.Path {
		g.Path[i] = shrink(g.Path[i])
	}
}

// classAt returns the index of a cell's class, or -1 if it has none.
func (g grid) classAt(x, y int) int {
	if x >= len(g.Cells[y]) || int(g.Cells[y][x]) >= len(g.Legend) {
		return -1
	}
	return int(g.Cells[y][x])
}

// holds reports whether a spot lies on the grid.
func (g grid) holds(s Spot) bool {
	inColumns := 0 <= s.X && s.X < g.columns
	inRows := 0 <= s.Y && s.Y < g.rows
	return inColumns && inRows
}

// symbolWidth returns the columns of the widest symbol.
func symbolWidth(classes []Class, marks []Mark) int {
	most := 1
	for _, class := range classes {
		most = max(most, columnsOf(oneLine(class.Symbol)))
	}
	for _, mark := range marks {
		most = max(most, columnsOf(oneLine(mark.Symbol)))
	}
	return most
}

// listedMarks returns the marks that the legend lists, each once.
func (g grid) listedMarks() []Mark {
	var listed []Mark
	for _, mark := range g.Marks {
		mark.At = Spot{}
		if mark.Label != "" && !slices.Contains(listed, mark) {
			listed = append(listed, mark)
		}
	}
	return listed
}

// titles names both axes, each with the way in which it grows.
func (g grid) titles(gap string) string {
	arrow := " ↓"
	if g.Y.Step < 0 {
		arrow = " ↑"
	}
	return oneLine(g.Y.Title + arrow + gap + g.X.Title + " →")
}
