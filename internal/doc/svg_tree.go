package doc

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
)

// A treeDrawing gives each depth a column as wide as its widest label, and each
// leaf a row of its own. A parent stands midway between its children and edges
// turn at right angles, so no two labels can meet.
type treeDrawing struct {
	drawing
	columns []treeColumn
	row     float64 // height
}

// A treeColumn holds the edges that come into a depth, and then its nodes.
type treeColumn struct{ left, edge, node float64 }

const (
	nodeHeight = 24
	nodePad    = 7  // beside a label
	trunkGap   = 10 // from a column to the fork
	dashes     = ` stroke-dasharray="5 4"`
)

var (
	nodeFont  = font{size: 14, color: ink, anchor: "middle"}
	edgeFont  = font{size: 12, color: ink, anchor: "middle"}
	noteFont  = font{size: 12, color: muted}
	levelFont = font{size: 12, color: muted, anchor: "middle"}
)

func edgeStroke(dashed bool) string {
	if dashed {
		return muted.stroke() + ` stroke-width="1.4"` + dashes
	}
	return muted.stroke() + ` stroke-width="1.4"`
}

// figure measures the columns, writes their titles, and then draws the nodes.
func (t Tree) figure(locale.Lang) figure {
	d := &treeDrawing{row: nodeHeight + 10}
	d.measure(t.Root, 0)
	for depth := range d.columns {
		column := &d.columns[depth]
		title := P(entry(t.Levels, depth)).wrap(16)
		for _, line := range title {
			column.node = max(column.node, levelFont.measure(line.String())+8-column.edge)
		}
		column.left, d.width = d.width, d.width+column.edge+column.node
		for i, line := range title {
			if text := line.String(); text != "" {
				d.text(levelFont, (column.left+d.width)/2, 8+15*float64(i), text)
				d.height = max(d.height, 22+15*float64(i))
			}
		}
	}
	if d.height > 0 {
		d.line(0, d.height-2, d.width, d.height-2, rule.stroke())
	}
	d.node(t.Root, 0)
	d.width, d.height = d.width+2, d.height+4
	box := &drawing{width: 30, height: sampleSize}
	box.rect(1, 3, 28, sampleSize-6, paper.outlined(ink)+` stroke-width="1.6"`)
	return figure{caption: t.Caption, panels: []*drawing{&d.drawing}, keys: []key{
		{lineSample(edgeStroke(true)), t.Legend.Dashed},
		{lineSample(edgeStroke(false)), t.Legend.Solid},
		{box, t.Legend.Boxed},
	}}
}

func (n Node) width() float64 { return nodeFont.measure(n.Label) + 2*nodePad }

// measure widens the columns to hold n, at a depth, and all that grows from it.
func (d *treeDrawing) measure(n Node, depth int) {
	if depth == len(d.columns) {
		d.columns = append(d.columns, treeColumn{edge: 1})
	}
	column := &d.columns[depth]
	column.node = max(column.node, n.width())
	if depth > 0 {
		column.edge = max(column.edge, trunkGap+n.edgeLength())
	}
	if n.Note != "" && len(n.Children) > 0 { // such a note goes under the label
		column.node = max(column.node, noteFont.measure(n.Note))
		d.row = nodeHeight + 22
	}
	for _, child := range n.Children {
		d.measure(child, depth+1)
	}
}

// node draws n with all that grows from it, and returns its y.
func (d *treeDrawing) node(n Node, depth int) float64 {
	column := d.columns[depth]
	x, y := column.left+column.edge, d.height+nodeHeight/2+8
	if len(n.Children) == 0 {
		d.text(noteFont, x+n.width()+6, y, n.Note)
		d.width = max(d.width, x+n.width()+6+noteFont.measure(n.Note))
		d.height += d.row
	} else {
		y = d.edges(n, depth)
		d.text(noteFont, x, y+nodeHeight/2+9, n.Note)
	}
	d.label(n, x, y)
	return y
}

// label draws a node, from x and centred on y.
func (d *drawing) label(n Node, x, y float64) {
	shape := n.Tone.shade(3).fill() + ` rx="12"`
	if n.Boxed {
		shape = n.Tone.shade(3).outlined(ink) + ` stroke-width="1.6"`
	}
	d.rect(x, y-nodeHeight/2, n.width(), nodeHeight, shape)
	d.text(nodeFont, x+n.width()/2, y, n.Label)
}

// edge draws the level part of the edge that leads to a node.
func (d *drawing) edge(to Node, from, end, y float64) {
	d.line(from, y, end-5, y, edgeStroke(to.Dashed))
	d.printf(`<path d="M%v %vl-7 -3.5v7z" %s/>`, px(end-1), px(y), muted.fill())
	d.text(edgeFont, (from+end-6)/2, y-10, to.Edge)
}

func (n Node) edgeLength() float64 { return max(edgeFont.measure(n.Edge)+16, 26) }

// forkStroke is that of the line from which the edges to the children part.
func (n Node) forkStroke() string {
	return edgeStroke(!slices.ContainsFunc(n.Children, func(child Node) bool { return !child.Dashed }))
}

// edges draws the children of n and the edges to them, and returns the y of n.
func (d *treeDrawing) edges(n Node, depth int) float64 {
	next := d.columns[depth+1]
	fork, end := next.left+trunkGap, next.left+next.edge
	var top, bottom float64
	for i, child := range n.Children {
		bottom = d.node(child, depth+1)
		if i == 0 {
			top = bottom
		}
		d.edge(child, fork, end, bottom)
	}
	stroke := n.forkStroke()
	y, column := (top+bottom)/2, d.columns[depth]
	d.line(fork, y, column.left+column.edge+n.width(), y, stroke)
	if top < bottom {
		d.line(fork, top, fork, bottom, stroke)
	}
	return y
}
