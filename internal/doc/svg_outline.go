package doc

// outlineWidth is what a card leaves of a phone's screen.
const outlineWidth = 300

// outline draws a tree downwards. Children stand under their parent, each on a
// row of its own, and a last lone move stays on its parent's row if it fits.
func (t Tree) outline() *drawing {
	d := &drawing{}
	d.outlineRow(t.Root, 1)
	d.width, d.height = d.width+2, d.height+4
	return d
}

// outlineRow draws n from x on a new row, and all that grows from it.
func (d *drawing) outlineRow(n Node, x float64) {
	y := d.nextRow()
	d.label(n, x, y)
	d.height = y + nodeHeight/2
	if len(n.Children) == 1 && len(n.Children[0].Children) == 0 && n.Note == "" {
		last, from := n.Children[0], x+n.width()
		if to := from + last.edgeLength(); to+last.width() < outlineWidth {
			d.edge(last, from, to, y)
			d.label(last, to, y)
			d.outlineNote(last, x, to+last.width(), y)
			return
		}
	}
	fork := x + min(trunkGap+2, n.width()/2)
	d.outlineNote(n, fork+6, x+n.width(), y)
	bottom := y
	for _, child := range n.Children {
		bottom = d.nextRow()
		d.edge(child, fork, fork+child.edgeLength(), bottom)
		d.outlineRow(child, fork+child.edgeLength())
	}
	if bottom > y {
		d.line(fork, y+nodeHeight/2, fork, bottom, n.forkStroke())
	}
}

// nextRow returns the y of a node under all that is drawn.
func (d *drawing) nextRow() float64 { return d.height + 8 + nodeHeight/2 }

// outlineNote writes the note of a node that ends at right: after it, or else
// below, between left and the end of the node.
func (d *drawing) outlineNote(n Node, left, right, y float64) {
	length := noteFont.measure(n.Note)
	d.width = max(d.width, right)
	if n.Note == "" {
		return
	}
	x := right + 6
	if x+length > outlineWidth {
		x, y, d.height = max(left, right-length), d.height+9, d.height+15
	}
	d.text(noteFont, x, y, n.Note)
	d.width = max(d.width, x+length)
}
