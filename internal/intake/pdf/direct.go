package pdf

import (
	"context"
	"math"
	"slices"
	"unicode"

	"github.com/strateg/strateg/internal/intake/pdf/syntax"
)

// A direct file is read without PDFium. It knows the plain way in which word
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
	if !d.collect(directPage{page: file.Get(file.Trailer, "Root").Entry("Pages")}, map[int]bool{}, 0) || file.Err != nil || d.pages == nil {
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

func (d *direct) page(ctx context.Context, index int) (content, error) {
	page := d.pages[index]
	contents := d.file.Get(page.page, "Contents")
	var program []byte
	if contents.Kind == syntax.Dictionary {
		program = d.file.Stream(contents)
	} else {
		for _, part := range contents.Items {
			program = append(append(program, d.file.Stream(d.file.Get(part))...), '\n')
		}
	}
	corner := func(i int) float64 { return d.file.Get(page.bounds.Items[i]).Number }
	p := painter{direct: d, ctx: ctx, state: state{transform: identity, stretch: 1}}
	p.sheet = identity.bounds(box{corner(0), corner(1), corner(2), corner(3)})
	if p.run(program, page.resources, 0); p.failed || d.file.Err != nil {
		return content{}, syntax.ErrUnusual
	}
	return p.content, nil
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

func (m matrix) then(n matrix) matrix {
	e, f := n.apply(m.e, m.f)
	return matrix{m.a*n.a + m.b*n.c, m.a*n.b + m.b*n.d, m.c*n.a + m.d*n.c, m.c*n.b + m.d*n.d, e, f}
}

func (m matrix) moved(x, y float64) matrix {
	m.e, m.f = m.apply(x, y)
	return m
}

// bounds returns where the map puts a box, if it turns it by quarters at most.
func (m matrix) bounds(b box) box {
	x0, y0 := m.apply(b.left, b.bottom)
	x1, y1 := m.apply(b.right, b.top)
	return box{min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)}
}

// state is what the operators q and Q save and restore.
type state struct {
	transform                                             matrix
	font                                                  *font
	size, letterSpace, wordSpace, stretch, leading, raise float64
	unseen                                                bool
}

// A painter runs the operators that draw a page, and notes where the letters go.
type painter struct {
	*direct
	content
	state
	ctx            context.Context
	saved          []state
	line, pen      matrix
	spaced, failed bool
	steps          int
}

func (p *painter) run(program []byte, resources syntax.Object, depth int) {
	const mostSteps, mostOperands, mostSaved, deepest = 20_000_000, 64, 1000, 12
	s := syntax.NewScanner(program)
	var operands []syntax.Object
	for o := s.Next(); o.Kind != syntax.Missing && !p.failed; o = s.Next() {
		p.steps++
		p.failed = p.steps > mostSteps || len(operands) > mostOperands || len(p.saved) > mostSaved || depth > deepest ||
			p.steps%4096 == 0 && p.ctx.Err() != nil
		if o.Kind != syntax.Keyword {
			operands = append(operands, o)
			continue
		}
		switch {
		case o.Text == "ID":
			s.SkipImage()
			p.pictured += p.transform.bounds(box{0, 0, 1, 1}).area()
		case o.Text == "Do" && len(operands) == 1:
			p.draw(p.file.Get(resources, "XObject", operands[0].Text), resources, depth)
		case o.Text == "Tf" && len(operands) == 2:
			p.font, p.size = p.fontOf(p.file.Get(resources, "Font").Entry(operands[0].Text)), operands[1].Number
		default:
			p.do(o.Text, operands)
		}
		operands = operands[:0]
	}
	p.failed = p.failed || s.Err != nil
}

func (p *painter) fontOf(o syntax.Object) *font {
	const mostFonts = 2000
	if _, loaded := p.fonts[o.Int()]; !loaded && o.Kind == syntax.Reference && len(p.fonts) < mostFonts {
		p.fonts[o.Int()] = loadFont(p.file, o)
	}
	return p.fonts[o.Int()]
}

// draw runs a form, or notes the area of an image.
func (p *painter) draw(o, resources syntax.Object, depth int) {
	if p.file.Get(o, "Subtype").Text != "Form" {
		p.pictured += p.transform.bounds(box{0, 0, 1, 1}).area()
		return
	}
	if own := p.file.Get(o, "Resources"); own.Kind != syntax.Missing {
		resources = own
	}
	outer, saved := p.state, p.saved
	p.transform, p.saved = matrixOf(p.file.Get(o, "Matrix").Items).then(p.transform), nil
	p.run(p.file.Stream(o), resources, depth+1)
	p.state, p.saved = outer, saved
}

func (p *painter) do(operator string, operands []syntax.Object) {
	var with [3]syntax.Object
	copy(with[:], operands)
	newLine := func(x, y float64) { p.line = p.line.moved(x, y); p.pen = p.line }
	switch n := with[0].Number; operator {
	case "q":
		p.saved = append(p.saved, p.state)
	case "Q":
		if last := len(p.saved) - 1; last >= 0 {
			p.state, p.saved = p.saved[last], p.saved[:last]
		}
	case "cm":
		p.transform = matrixOf(operands).then(p.transform)
	case "f", "f*", "B", "B*":
		p.drawings++
	case "BT", "Tm":
		p.line, p.pen = matrixOf(operands), matrixOf(operands)
	case "Tc":
		p.letterSpace = n
	case "Tw":
		p.wordSpace = n
	case "Tz":
		p.stretch = n / 100
	case "TL":
		p.leading = n
	case "Ts":
		p.raise = n
	case "Tr":
		p.unseen = n == 3
	case "TD":
		p.leading = -with[1].Number
		fallthrough
	case "Td":
		newLine(n, with[1].Number)
	case `"`:
		p.wordSpace, p.letterSpace, with[0] = n, with[1].Number, with[2]
		fallthrough
	case "T*", "'":
		newLine(0, -p.leading)
		fallthrough
	case "Tj":
		p.show(with[0].Text)
	case "TJ":
		for _, part := range with[0].Items {
			p.pen = p.pen.moved(-part.Number/1000*p.size*p.stretch, 0)
			p.show(part.Text)
		}
	}
}

func (p *painter) show(codes string) {
	for ; codes != "" && !p.failed; codes = codes[p.font.codeSize:] {
		if p.font == nil || len(codes) < p.font.codeSize || len(p.glyphs) > maxGlyphs {
			p.failed = true
			return
		}
		code := codes[:p.font.codeSize]
		letters, width := p.font.glyph(codeOf(code))
		m := matrix{a: p.size * p.stretch, d: p.size, f: p.raise}.then(p.pen).then(p.transform)
		for _, letter := range letters {
			if unicode.IsSpace(letter) || letter == symbolSpace {
				p.spaced = true
				continue
			}
			g := glyph{letter: letter, spaced: p.spaced, box: m.bounds(box{0, -0.2, width, 0.8}), x: m.e, y: m.f,
				size: math.Hypot(m.c, m.d), angle: math.Atan2(m.b, m.a) / (math.Pi / 2), unseen: p.unseen}
			if len(letters) > len(string(letter)) || !p.overprints(g) {
				p.glyphs = append(p.glyphs, g)
			}
			p.spaced = false
		}
		advance := width*p.size + p.letterSpace
		if code == " " {
			advance += p.wordSpace
		}
		p.pen = p.pen.moved(advance*p.stretch, 0)
	}
}

// overprints reports whether a letter repeats a recent one in nearly the same
// place, which is how some printers make bold type.
func (p *painter) overprints(g glyph) bool {
	return slices.ContainsFunc(p.glyphs[max(len(p.glyphs)-150, 0):], func(old glyph) bool {
		return old.letter == g.letter && math.Abs(old.x-g.x) < 0.08*g.size && math.Abs(old.y-g.y) < 0.08*g.size
	})
}
