package doc

import (
	"fmt"
	"math"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// Up to these sizes each cell shows its symbol; past them, a pattern.
const (
	maxLetteredColumns = 80
	maxLetteredCells   = 6400
	maxLetteredStrip   = 600
)

const (
	maxDrawn      = 250 // rows or columns of a map
	maxDrawnFloor = 100 // rows or columns of a building
	denseWidth    = 640 // pixels, of a map with patterns
	roomyCell     = 28  // pixels
)

// Lettered reports whether a drawn map of this size shows the symbols of its cells.
func Lettered(columns, rows int) bool {
	return rows == 1 || columns <= maxLetteredColumns && columns*rows <= maxLetteredCells
}

var (
	axisFont  = font{size: 11, color: muted, anchor: "middle"}
	titleFont = font{size: 12, color: ink}
)

// titleGap is the wide space between the titles of the two axes.
const titleGap = "\u2003"

func (m Map) figure(lang locale.Lang) figure {
	if columns, rows := m.size(); rows == 1 {
		return m.fit(lang, min(max(columns, 1), maxLetteredStrip), 1).strip()
	}
	return m.fit(lang, maxDrawn, maxDrawn).figure(true)
}

func (b Building) figure(lang locale.Lang) figure {
	return b.fit(lang, maxDrawnFloor, maxDrawnFloor).figure(false)
}

// A gridDrawing draws the columns of a grid from one up to another.
type gridDrawing struct {
	drawing
	grid
	from, to  int
	left, top float64 // of the first cell
	cell      float64
	symbols   font   // its size is 0 where patterns stand for symbols
	scope     string // of the patterns
}

// widestSymbol returns the width of the widest symbol in a font.
func (g grid) widestSymbol(f font) float64 {
	most := 0.0
	for _, class := range g.Legend {
		most = max(most, f.measure(class.Symbol))
	}
	return most
}

// strip cuts one row into short panels, which fold to any width.
func (g grid) strip() figure {
	symbols := font{size: 12, color: ink, anchor: "middle"}
	cell := math.Ceil(max(30, g.widestSymbol(symbols)+4, axisFont.measure("0")*float64(g.X.widest(g.columns))+4))
	f := g.legend(symbols, "")
	for from := 0; from < g.columns; from += 5 {
		d := &gridDrawing{grid: g, from: from, to: min(from+5, g.columns), top: 18, cell: cell, symbols: symbols}
		d.width, d.height = float64(d.to-from)*cell, d.top+cell+8
		d.write(axisFont, func(put func(x, y float64, text string)) {
			for x := from; x < d.to; x++ {
				put(d.centre(Spot{x, 0}).X, 9, g.X.label(x))
			}
		})
		d.cells()
		f.panels = append(f.panels, &d.drawing)
	}
	if g.X.Title != "" {
		f.axis = g.X.Title + " →"
	}
	return f
}

// figure draws a grid with its axes. Symbols are drawn if they are wanted and fit.
func (g grid) figure(lettered bool) figure {
	d := &gridDrawing{grid: g, to: g.columns, scope: scope(g.Caption, g.Cells, g.Legend)}
	if lettered && Lettered(g.columns, g.rows) {
		d.symbols = font{size: 11, color: ink, anchor: "middle"}
		if g.columns > 24 {
			d.symbols.size = 9
		}
		d.cell = math.Ceil(max(g.widestSymbol(d.symbols)+4, 2*d.symbols.size))
		if g.Roomy {
			d.cell = max(d.cell, roomyCell)
		}
	} else {
		d.cell = min(max(math.Floor(denseWidth/float64(max(g.columns, g.rows, 1))), 3), 30)
	}
	d.axes()
	d.cells()
	switch {
	case !lettered || d.width < 480:
		d.class = "doc-fit"
	case d.symbols.size == 0:
		d.class = "doc-fit doc-large"
	}
	f := g.legend(d.symbols, d.scope)
	f.panels = []*drawing{&d.drawing}
	if d.class == "" {
		f.pinned = d.pinnedRows()
	}
	return f
}

// legend returns a figure with a key for each class, mark and ring, and no panel yet. A
// class is shown by its symbol, or if the font has no size, by its pattern.
func (g grid) legend(symbols font, scope string) figure {
	f := figure{caption: g.Caption, remark: g.remark}
	for i, class := range g.Legend {
		sample := hatchSample(scope, i, class.Tone.shade(class.Shade))
		if symbols.size > 0 {
			symbols.size = 11
			sample = &drawing{width: max(sampleSize, g.widestSymbol(symbols)+8), height: sampleSize}
			sample.rect(0, 0, sample.width, sampleSize, class.Tone.shade(class.Shade).fill()+` rx="3"`)
			sample.text(symbols, sample.width/2, sampleSize/2, class.Symbol)
		}
		f.keys = append(f.keys, key{sample, class.Label})
	}
	for _, mark := range g.listedMarks() {
		sample := &drawing{width: sampleSize, height: sampleSize}
		sample.mark(Point{sampleSize / 2, sampleSize / 2}, sampleSize/2-1, mark)
		f.keys = append(f.keys, key{sample, mark.Label})
	}
	ring := &drawing{width: sampleSize, height: sampleSize}
	ring.ring(Point{sampleSize / 2, sampleSize / 2}, sampleSize)
	f.keys = append(f.keys, key{ring, g.RingLabel})
	return f
}

// centre returns the middle of a cell, in pixels.
func (d *gridDrawing) centre(s Spot) Point {
	return Point{d.left + (float64(s.X-d.from)+0.5)*d.cell, d.top + (float64(s.Y)+0.5)*d.cell}
}

// axes places the grid after its labels, and draws the labels and titles.
func (d *gridDrawing) axes() {
	digit := axisFont.measure("0")
	if !d.Roomy && (d.X.Labels != nil || d.Y.Labels != nil) {
		digit = axisFont.measure("N")
	}
	label := digit * float64(d.X.widest(d.columns))
	d.left = math.Ceil(max(digit*float64(d.Y.widest(d.rows))+10, label/2))
	d.top = 22
	if d.X.Title != "" || d.Y.Title != "" {
		titles := d.titles(titleGap)
		d.text(titleFont, 0, 8, titles)
		d.top, d.width = 40, titleFont.measure(titles)
	}
	d.width = max(d.width, d.left+float64(d.columns)*d.cell+max(label/2, 10))
	d.height = d.top + float64(d.rows)*d.cell + 10
	gap := d.labelGap()
	var ticks strings.Builder
	d.write(axisFont, func(put func(x, y float64, text string)) {
		for _, x := range d.X.ticks(d.columns, int(math.Ceil((label+gap)/d.cell))) {
			put(d.centre(Spot{x, 0}).X, d.top-12, d.X.label(x))
			fmt.Fprintf(&ticks, "M%v %vv-4", px(d.centre(Spot{x, 0}).X), px(d.top))
		}
	})
	d.printf(`<path d="%s" %s/>`, &ticks, muted.stroke())
	d.labelRows(&d.drawing)
}

// labelGap returns the least room between two labels of an axis.
func (d *gridDrawing) labelGap() float64 {
	if d.symbols.size == 0 && d.cell < 16 {
		return 16
	}
	return 4
}

// labelRows writes the numbers of the rows on a drawing.
func (d *gridDrawing) labelRows(on *drawing) {
	var ticks strings.Builder
	on.write(font{size: axisFont.size, color: muted, anchor: "end"}, func(put func(x, y float64, text string)) {
		for _, y := range d.Y.ticks(d.rows, int(math.Ceil((axisFont.size+d.labelGap())/d.cell))) {
			put(d.left-7, d.centre(Spot{0, y}).Y, d.Y.label(y))
			fmt.Fprintf(&ticks, "M%v %vh-4", px(d.left), px(d.centre(Spot{0, y}).Y))
		}
	})
	on.printf(`<path d="%s" %s/>`, &ticks, muted.stroke())
}

// pinnedRows returns the numbers of the rows and the titles of the axes alone, on a
// ground that hides what scrolls under them.
func (d *gridDrawing) pinnedRows() *drawing {
	const columnLabels = 20 // their height
	pinned := &drawing{width: d.left, height: d.height}
	pinned.rect(0, d.top-columnLabels, d.left, d.height-d.top+columnLabels, paper.fill())
	d.labelRows(pinned)
	if d.X.Title != "" || d.Y.Title != "" {
		titles := d.titles(titleGap)
		pinned.width = max(d.left, titleFont.measure(titles))
		pinned.rect(0, 0, pinned.width, d.top-columnLabels, paper.fill())
		pinned.text(titleFont, 0, 8, titles)
	}
	return pinned
}

// outlines returns, for each class, a path of its runs of cells. The size of a
// drawing thus grows with the borders between classes, not with the cells.
func (d *gridDrawing) outlines() []strings.Builder {
	paths := make([]strings.Builder, len(d.Legend))
	for y := range d.rows {
		for x := d.from; x < d.to; {
			class, start := d.classAt(x, y), x
			for x < d.to && d.classAt(x, y) == class {
				x++
			}
			if length := float64(x-start) * d.cell; class >= 0 {
				fmt.Fprintf(&paths[class], "M%v %vh%vv%vh-%[3]vz",
					px(d.left+float64(start-d.from)*d.cell), px(d.top+float64(y)*d.cell), px(length), px(d.cell))
			}
		}
	}
	return paths
}

// cells draws the grid from the bottom up: colours, lines, symbols, what lies over them,
// and tooltips.
func (d *gridDrawing) cells() {
	paths := d.outlines()
	for i, class := range d.Legend {
		if path := paths[i].String(); path != "" {
			d.printf(`<path d="%s" %s shape-rendering="crispEdges"/>`, path, class.Tone.shade(class.Shade).fill())
			if d.symbols.size == 0 && i > 0 {
				d.printf(`<path d="%s" %s/>`, path, d.hatch(d.scope, i))
			}
		}
	}
	if d.cell >= 10 {
		d.rules()
	}
	if d.symbols.size > 0 {
		d.write(d.symbols, func(put func(x, y float64, text string)) {
			d.eachCell(func(s Spot) {
				put(d.centre(s).X, d.centre(s).Y, entry(d.Legend, d.classAt(s.X, s.Y)).Symbol)
			})
		})
	}
	d.route()
	if d.Describe != nil && d.columns*d.rows <= MaxDescribed {
		d.tooltips()
	}
}

func (d *gridDrawing) eachCell(visit func(Spot)) {
	for y := range d.rows {
		for x := d.from; x < d.to; x++ {
			visit(Spot{x, y})
		}
	}
}

// rules parts the cells with thin lines.
func (d *gridDrawing) rules() {
	d.printf(`<path d="`)
	for x := range d.to - d.from + 1 {
		d.printf("M%v %vv%v", px(d.left+float64(x)*d.cell), px(d.top), px(float64(d.rows)*d.cell))
	}
	for y := range d.rows + 1 {
		d.printf("M%v %vh%v", px(d.left), px(d.top+float64(y)*d.cell), px(float64(d.to-d.from)*d.cell))
	}
	d.printf(`" %s/>`, paper.stroke())
}

// tooltips covers each cell with an unseen square that holds its description.
func (d *gridDrawing) tooltips() {
	d.printf(`<g fill="none" pointer-events="all">`)
	d.eachCell(func(s Spot) {
		if text := d.Describe(s.X, s.Y); text != "" {
			at := d.centre(s)
			d.printf(`<rect class="doc-cell" data-x="%d" data-y="%d" x="%v" y="%v" width="%v" height="%[5]v"><title>%s</title></rect>`,
				s.X, s.Y, px(at.X-d.cell/2), px(at.Y-d.cell/2), px(d.cell), escape(text))
		}
	})
	d.printf("</g>")
}

func (d *gridDrawing) shows(s Spot) bool { return d.holds(s) && s.X >= d.from && s.X < d.to }

// route draws the rings, the path, the arrows and the marks.
func (d *gridDrawing) route() {
	for _, spot := range d.Rings {
		if d.shows(spot) {
			d.ring(d.centre(spot), d.cell)
		}
	}
	for _, arrow := range d.Arrows {
		if d.shows(arrow.From) && d.shows(arrow.To) {
			d.bow(d.centre(arrow.From), d.centre(arrow.To), d.cell)
		}
	}
	radius := max(d.cell/2-2, 9)
	for i := 1; i < len(d.Path); i++ {
		if d.shows(d.Path[i-1]) && d.shows(d.Path[i]) {
			d.arrow(d.centre(d.Path[i-1]), d.centre(d.Path[i]), radius)
		}
	}
	for _, mark := range d.Marks {
		if d.shows(mark.At) {
			d.mark(d.centre(mark.At), radius, mark)
		}
	}
}

// arrow joins two points, and stops a gap short of each.
func (d *drawing) arrow(from, to Point, gap float64) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length < 2*gap+3 {
		return
	}
	at := func(back, aside float64) (x, y px) {
		dx, dy := (to.X-from.X)/length, (to.Y-from.Y)/length
		return px(to.X - dx*back - dy*aside), px(to.Y - dy*back + dx*aside)
	}
	x0, y0 := at(length-gap, 0)
	x1, y1 := at(gap+1, 0)
	x2, y2 := at(gap+7, 4)
	x3, y3 := at(gap+7, -4)
	d.printf(`<path d="M%v %vL%v %vM%v %vL%[3]v %[4]vL%[7]v %[8]v" %s stroke-width="1.6" stroke-linejoin="round"/>`,
		x0, y0, x1, y1, x2, y2, x3, y3, ink.stroke())
}

// ring outlines a square cell.
func (d *drawing) ring(at Point, side float64) {
	d.printf(`<g class="doc-ring">`)
	d.rect(at.X-side/2+1.5, at.Y-side/2+1.5, side-3, side-3, ink.stroke()+` stroke-width="2.5" rx="4"`)
	d.printf("</g>")
}

// bow joins two cells by an arrow that bends aside, so that it does not cover their
// symbols, and shows even between neighbours.
func (d *drawing) bow(from, to Point, cell float64) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length == 0 {
		return
	}
	// Towards the top for a move along a row, and to the right for one along a column.
	aside := Point{math.Abs(to.Y-from.Y) / length, -math.Abs(to.X-from.X) / length}
	if (to.X-from.X)*(to.Y-from.Y) < 0 {
		aside.X = -aside.X
	}
	moved := func(p Point, by float64) Point { return Point{p.X + aside.X*by, p.Y + aside.Y*by} }
	start, end := moved(from, cell*0.3), moved(to, cell*0.3)
	bend := moved(Point{(from.X + to.X) / 2, (from.Y + to.Y) / 2}, cell+length/12)
	heading := math.Atan2(end.Y-bend.Y, end.X-bend.X)
	barb := func(turn float64) string {
		return fmt.Sprint(px(end.X-8*math.Cos(heading+turn)), " ", px(end.Y-8*math.Sin(heading+turn)))
	}
	d.printf(`<path d="M%v %vQ%v %v %v %vM%sL%[5]v %[6]vL%[8]s" %s stroke-width="2" stroke-linejoin="round"/>`,
		px(start.X), px(start.Y), px(bend.X), px(bend.Y), px(end.X), px(end.Y), barb(0.45), barb(-0.45), ink.stroke())
}

// mark draws a symbol in a disc, made smaller if it would not fit.
func (d *drawing) mark(at Point, radius float64, m Mark) {
	d.printf(`<circle cx="%v" cy="%v" r="%v" %s stroke-width="1.5"/>`, px(at.X), px(at.Y), px(radius), m.Tone.color().outlined(paper))
	f := font{size: min(radius*1.2, 14), color: paper, anchor: "middle", bold: true}
	f.size *= min(1, 1.6*radius/f.measure(m.Symbol))
	d.text(f, at.X, at.Y, m.Symbol)
}
