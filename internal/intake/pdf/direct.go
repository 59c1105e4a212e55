package pdf

import (
	"context"

	"github.com/strateg/strateg/internal/intake/pdf/syntax"
)

// A direct file is read without an engine. It knows the plain way in which word
// processors and browsers write text, and gives up at anything else.
type direct struct {
	file  *syntax.File
	pages []directPage
	fonts map[int]*font // by the number of the object
}

// A directPage is a page with what it inherits.
type directPage struct{ page, resources, bounds syntax.Object }

func openDirect(data []byte) (*direct, error) {
	file, err := syntax.Open(data)
	if err != nil {
		return nil, err
	}
	d := &direct{file: file, fonts: map[int]*font{}}
	root := directPage{page: file.Get(file.Trailer, "Root").Entry("Pages")}
	isTree := d.collect(root, map[int]bool{}, 0)
	if !isTree || file.Err != nil || d.pages == nil {
		return nil, syntax.ErrUnusual
	}
	return d, nil
}

// collect walks the tree of pages, and reports whether it is one.
func (d *direct) collect(p directPage, seen map[int]bool, depth int) bool {
	if seen[p.page.Int()] || depth > 64 {
		return false
	}
	seen[p.page.Int()] = true
	if own := d.file.Get(p.page, "Resources"); own.Kind != syntax.Missing {
		p.resources = own
	}
	for _, key := range []string{"MediaBox", "CropBox"} {
		if own := d.file.Get(p.page, key); own.Kind != syntax.Missing {
			p.bounds = own
		}
	}
	if d.file.Get(p.page, "Type").Text == "Page" {
		d.pages = append(d.pages, p)
		return len(p.bounds.Items) == 4
	}
	kids := d.file.Get(p.page, "Kids")
	for _, kid := range kids.Items {
		if !d.collect(directPage{kid, p.resources, p.bounds}, seen, depth+1) {
			return false
		}
	}
	return kids.Kind == syntax.Array
}

// page returns what a page draws, or syntax.ErrUnusual.
func (d *direct) page(ctx context.Context, index int) (Content, error) {
	page := d.pages[index]
	corner := func(i int) float64 { return d.file.Get(page.bounds.Items[i]).Number }
	p := painter{direct: d, ctx: ctx, state: state{transform: identity, stretch: 1}}
	p.Sheet = identity.bounds(Box{corner(0), corner(1), corner(2), corner(3)})
	p.run(d.program(page), page.resources, 0)
	d.addStrikeOuts(page, &p.Content)
	if p.failed || d.file.Err != nil {
		return Content{}, syntax.ErrUnusual
	}
	return p.Content, nil
}

// program returns the operators of a page, which may come in several streams.
func (d *direct) program(page directPage) []byte {
	contents := d.file.Get(page.page, "Contents")
	if contents.Kind == syntax.Dictionary {
		return d.file.Stream(contents)
	}
	var program []byte
	for _, part := range contents.Items {
		program = append(program, d.file.Stream(d.file.Get(part))...)
		program = append(program, '\n')
	}
	return program
}

// addStrikeOuts notes what was struck out in a viewer. Such an annotation has
// four corners for each line of text; the first and the last are opposite.
func (d *direct) addStrikeOuts(page directPage, content *Content) {
	for _, annotation := range d.file.Get(page.page, "Annots").Items {
		if d.file.Get(annotation, "Subtype").Text != "StrikeOut" {
			continue
		}
		corners := d.file.Get(annotation, "QuadPoints").Items
		for ; len(corners) >= 8; corners = corners[8:] {
			diagonal := Box{corners[0].Number, corners[1].Number, corners[6].Number, corners[7].Number}
			content.AddStrikeOut(identity.bounds(diagonal))
		}
	}
}

// A matrix maps (x, y) to (ax + cy + e, bx + dy + f).
type matrix struct{ a, b, c, d, e, f float64 }

var identity = matrix{a: 1, d: 1}

func matrixOf(n []syntax.Object) matrix {
	if len(n) != 6 {
		return identity
	}
	return matrix{n[0].Number, n[1].Number, n[2].Number, n[3].Number, n[4].Number, n[5].Number}
}

func (m matrix) apply(x, y float64) (float64, float64) {
	return m.a*x + m.c*y + m.e, m.b*x + m.d*y + m.f
}

// then returns the map that applies m and then n.
func (m matrix) then(n matrix) matrix {
	e, f := n.apply(m.e, m.f)
	return matrix{m.a*n.a + m.b*n.c, m.a*n.b + m.b*n.d, m.c*n.a + m.d*n.c, m.c*n.b + m.d*n.d, e, f}
}

// moved returns the map with its origin at (x, y).
func (m matrix) moved(x, y float64) matrix {
	m.e, m.f = m.apply(x, y)
	return m
}

// bounds returns where the map puts a box, if it turns it by quarters at most.
func (m matrix) bounds(b Box) Box {
	x0, y0 := m.apply(b.Left, b.Bottom)
	x1, y1 := m.apply(b.Right, b.Top)
	return Box{min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)}
}
