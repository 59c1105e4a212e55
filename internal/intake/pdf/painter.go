package pdf

import (
	"context"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/intake/pdf/syntax"
)

// The limits past which a page is left to the engine.
const (
	maxSteps     = 20_000_000
	maxOperands  = 64
	maxSaved     = 1000
	maxFormDepth = 12
	maxFonts     = 2000
)

// unitSquare is where an image is drawn, before the transform.
var unitSquare = Box{0, 0, 1, 1}

// state is what the operators q and Q save and restore.
type state struct {
	transform   matrix
	font        *font
	size        float64 // of the font
	letterSpace float64
	wordSpace   float64
	stretch     float64 // of letters, along the line
	leading     float64 // from one line to the next
	raise       float64 // above the baseline
	unseen      bool
}

// A painter runs the operators that draw a page, and notes where the letters
// and the lines go.
type painter struct {
	*direct
	Content
	state
	path
	ctx    context.Context
	saved  []state
	line   matrix // the start of the current line of text
	pen    matrix // where the next letter goes
	spaced bool   // a space was drawn since the last letter
	failed bool
	steps  int
}

// run runs the program of a page or, at a greater depth, of a form.
func (p *painter) run(program []byte, resources syntax.Object, depth int) {
	scanner := syntax.NewScanner(program)
	var operands []syntax.Object
	for o := scanner.Next(); o.Kind != syntax.Missing && !p.failed; o = scanner.Next() {
		p.steps++
		if p.isExhausted() || len(operands) > maxOperands || depth > maxFormDepth {
			p.failed = true
		}
		if o.Kind != syntax.Keyword {
			operands = append(operands, o)
			continue
		}
		switch {
		case o.Text == "ID":
			scanner.SkipImage()
			p.Pictured += p.transform.bounds(unitSquare).area()
		case o.Text == "Do" && len(operands) == 1:
			p.draw(p.file.Get(resources, "XObject", operands[0].Text), resources, depth)
		case o.Text == "Tf" && len(operands) == 2:
			p.font = p.fontOf(p.file.Get(resources, "Font").Entry(operands[0].Text))
			p.size = operands[1].Number
		default:
			p.doGraphics(o.Text, operands)
			p.doText(o.Text, operands)
		}
		operands = operands[:0]
	}
	p.failed = p.failed || scanner.Err != nil
}

func (p *painter) isExhausted() bool {
	interrupted := p.steps%4096 == 0 && p.ctx.Err() != nil
	return interrupted || p.steps > maxSteps || len(p.saved) > maxSaved
}

// fontOf returns nil for a font that cannot be read directly.
func (p *painter) fontOf(o syntax.Object) *font {
	_, loaded := p.fonts[o.Int()]
	if !loaded && o.Kind == syntax.Reference && len(p.fonts) < maxFonts {
		p.fonts[o.Int()] = loadFont(p.file, o)
	}
	return p.fonts[o.Int()]
}

// draw runs a form, or notes the area of an image.
func (p *painter) draw(o, resources syntax.Object, depth int) {
	if p.file.Get(o, "Subtype").Text != "Form" {
		p.Pictured += p.transform.bounds(unitSquare).area()
		return
	}
	if own := p.file.Get(o, "Resources"); own.Kind != syntax.Missing {
		resources = own
	}
	outer, saved := p.state, p.saved
	p.transform = matrixOf(p.file.Get(o, "Matrix").Items).then(p.transform)
	p.saved = nil
	p.run(p.file.Stream(o), resources, depth+1)
	p.state, p.saved = outer, saved
}

// A path is what has been traced and not yet painted.
type path struct {
	x, y   float64 // the current point
	pieces []Box   // the bounds of each connected piece
	sides  []Box   // the bounds of each straight side
}

func (p *path) moveTo(x, y float64) {
	p.x, p.y = x, y
	if len(p.pieces) < maxLines {
		p.pieces = append(p.pieces, Box{x, y, x, y})
	}
}

func (p *path) lineTo(x, y float64) {
	if len(p.sides) < maxLines {
		p.sides = append(p.sides, identity.bounds(Box{p.x, p.y, x, y}))
	}
	p.curveTo(x, y)
}

func (p *path) curveTo(x, y float64) {
	p.x, p.y = x, y
	if len(p.pieces) > 0 {
		b := &p.pieces[len(p.pieces)-1]
		*b = Box{min(b.Left, x), min(b.Bottom, y), max(b.Right, x), max(b.Top, y)}
	}
}

// doGraphics runs an operator that changes the transform or draws a path.
func (p *painter) doGraphics(operator string, operands []syntax.Object) {
	var n [6]float64
	for i := range min(len(operands), len(n)) {
		n[i] = operands[i].Number
	}
	at := p.transform.apply
	switch operator {
	case "q":
		p.saved = append(p.saved, p.state)
	case "Q":
		if last := len(p.saved) - 1; last >= 0 {
			p.state = p.saved[last]
			p.saved = p.saved[:last]
		}
	case "cm":
		p.transform = matrixOf(operands).then(p.transform)
	case "m":
		p.moveTo(at(n[0], n[1]))
	case "l":
		p.lineTo(at(n[0], n[1]))
	case "c":
		p.curveTo(at(n[4], n[5]))
	case "v", "y":
		p.curveTo(at(n[2], n[3]))
	case "re":
		p.moveTo(at(n[0], n[1]))
		p.lineTo(at(n[0]+n[2], n[1]))
		p.lineTo(at(n[0]+n[2], n[1]+n[3]))
		p.lineTo(at(n[0], n[1]+n[3]))
		p.lineTo(at(n[0], n[1]))
	case "f", "f*":
		p.Drawings++
		p.paint(p.pieces)
	case "B", "B*":
		p.Drawings++
		p.paint(p.sides)
	case "S", "s", "b", "b*":
		p.paint(p.sides)
	case "n":
		p.paint(nil)
	}
}

// paint notes the lines among the shapes of a path, and ends the path.
func (p *painter) paint(shapes []Box) {
	for _, shape := range shapes {
		p.AddShape(shape)
	}
	p.pieces = p.pieces[:0]
	p.sides = p.sides[:0]
}

// doText runs an operator that places or draws text.
func (p *painter) doText(operator string, operands []syntax.Object) {
	var with [3]syntax.Object
	copy(with[:], operands)
	first, second := with[0].Number, with[1].Number
	switch operator {
	case "BT", "Tm":
		p.line = matrixOf(operands)
		p.pen = p.line
	case "Tc":
		p.letterSpace = first
	case "Tw":
		p.wordSpace = first
	case "Tz":
		p.stretch = first / 100
	case "TL":
		p.leading = first
	case "Ts":
		p.raise = first
	case "Tr":
		p.unseen = first == 3
	case "TD":
		p.leading = -second
		p.newLine(first, second)
	case "Td":
		p.newLine(first, second)
	case "\"":
		p.wordSpace, p.letterSpace = first, second
		p.newLine(0, -p.leading)
		p.show(with[2].Text)
	case "T*", "'":
		p.newLine(0, -p.leading)
		p.show(with[0].Text)
	case "Tj":
		p.show(with[0].Text)
	case "TJ":
		for _, part := range with[0].Items {
			p.pen = p.pen.moved(-part.Number/1000*p.size*p.stretch, 0)
			p.show(part.Text)
		}
	}
}

func (p *painter) newLine(x, y float64) {
	p.line = p.line.moved(x, y)
	p.pen = p.line
}

// show draws a string of the current font's codes.
func (p *painter) show(codes string) {
	for ; codes != "" && !p.failed; codes = codes[p.font.codeSize:] {
		if p.font == nil || len(codes) < p.font.codeSize || len(p.Glyphs) > MaxGlyphs {
			p.failed = true
			return
		}
		code := codes[:p.font.codeSize]
		letters, width := p.font.glyph(codeOf(code))
		p.place(letters, width)
		advance := width*p.size + p.letterSpace
		if code == " " {
			advance += p.wordSpace
		}
		p.pen = p.pen.moved(advance*p.stretch, 0)
	}
}

// place notes the letters of one code at the pen. A ligature has several.
func (p *painter) place(letters string, width float64) {
	m := matrix{a: p.size * p.stretch, d: p.size, f: p.raise}.then(p.pen).then(p.transform)
	isLigature := utf8.RuneCountInString(letters) > 1
	for _, letter := range letters {
		if IsSpace(letter) {
			p.spaced = true
			continue
		}
		g := Glyph{
			Box:    m.bounds(Box{0, -0.2, width, 0.8}),
			Letter: letter,
			Unseen: p.unseen,
			Spaced: p.spaced,
			X:      m.e,
			Y:      m.f,
			Size:   math.Hypot(m.c, m.d),
			Angle:  math.Atan2(m.b, m.a) / (math.Pi / 2),
		}
		if isLigature || !p.overprints(g) {
			p.Glyphs = append(p.Glyphs, g)
		}
		p.spaced = false
	}
}

// overprints reports whether a letter repeats a recent one in nearly the same
// place, which is how some printers make bold type.
func (p *painter) overprints(g Glyph) bool {
	recent := p.Glyphs[max(len(p.Glyphs)-150, 0):]
	return slices.ContainsFunc(recent, func(old Glyph) bool {
		return old.Letter == g.Letter && max(math.Abs(old.X-g.X), math.Abs(old.Y-g.Y)) < 0.08*g.Size
	})
}
