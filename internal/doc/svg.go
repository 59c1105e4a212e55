package doc

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/locale"
)

// A picture is a block that is drawn.
type picture interface {
	figure(locale.Lang) figure
}

// A figure is a drawn picture with the words around it.
type figure struct {
	caption string
	axis    string     // what the numbers of a strip count
	panels  []*drawing // side by side, folded where the page ends
	pinned  *drawing   // on a page, it stays in view while the only panel scrolls under it
	keys    []key
	remark  string
}

// A key is an entry of a legend.
type key struct {
	sample *drawing
	label  string
}

// listed returns the keys that have a label.
func (f figure) listed() []key {
	return slices.DeleteFunc(slices.Clone(f.keys), func(k key) bool { return k.label == "" })
}

// A drawing is the content of an <svg> element. It uses presentation attributes
// and classes, and no style.
type drawing struct {
	width, height float64
	class         string // "doc-fit" if it may shrink with the page
	body          strings.Builder
}

// px is a length or a coordinate, which is written to a tenth of a pixel.
type px float64

func (p px) String() string { return strconv.FormatFloat(math.Round(float64(p)*10)/10, 'f', -1, 64) }

func (d *drawing) printf(format string, args ...any) { fmt.Fprintf(&d.body, format, args...) }

// svg returns the drawing as an element with the given attributes.
func (d *drawing) svg(attributes string) string {
	return fmt.Sprintf(`<svg %s width="%v" height="%v" viewBox="0 0 %[2]v %[3]v" font-family="Arial,Helvetica,'Liberation Sans',sans-serif">%s</svg>`,
		attributes, px(math.Ceil(d.width)), px(math.Ceil(d.height)), d.body.String())
}

func (d *drawing) rect(x, y, width, height float64, attributes string) {
	d.printf(`<rect x="%v" y="%v" width="%v" height="%v" %s/>`, px(x), px(y), px(width), px(height), attributes)
}

func (d *drawing) line(x1, y1, x2, y2 float64, attributes string) {
	d.printf(`<path d="M%v %vL%v %v" %s/>`, px(x1), px(y1), px(x2), px(y2), attributes)
}

// place copies another drawing into d, with its top left corner at (x, y).
func (d *drawing) place(part *drawing, x, y float64) {
	d.printf("<g transform=\"translate(%v %v)\">%s</g>\n", px(x), px(y), part.body.String())
}

// A font is a way to write labels.
type font struct {
	size   float64
	color  color
	anchor string // "middle" or "end"; empty for the start
	bold   bool
}

// write draws the labels that the function gives, each centred on its y.
func (d *drawing) write(f font, labels func(put func(x, y float64, text string))) {
	d.printf(`<g font-size="%v" %s`, px(f.size), f.color.fill())
	if f.anchor != "" {
		d.printf(` text-anchor="%s"`, f.anchor)
	}
	if f.bold {
		d.printf(` font-weight="bold"`)
	}
	d.printf(">")
	labels(func(x, y float64, text string) {
		if text != "" {
			d.printf(`<text x="%v" y="%v">%s</text>`, px(x), px(y+f.size*0.35), escape(text))
		}
	})
	d.printf("</g>")
}

// text draws one label, centred on y.
func (d *drawing) text(f font, x, y float64, text string) {
	if text != "" {
		d.write(f, func(put func(x, y float64, text string)) { put(x, y, text) })
	}
}

// measure returns a width that the text does not exceed in common fonts.
func (f font) measure(text string) float64 {
	ems := 0.0
	for _, r := range oneLine(text) {
		switch {
		case strings.ContainsRune(" \u00a0.,:;()[]!|/ijlft", r):
			ems += 0.34
		case strings.ContainsRune("mwMWЖШЩЮЫФМжшщюыф%@—…→", r):
			ems += 0.98
		case unicode.IsUpper(r):
			ems += 0.76
		case r < 0x500 || r == '−':
			ems += 0.61
		default:
			ems += 0.85 * float64(runeColumns(r))
		}
	}
	if f.bold {
		ems *= 1.07
	}
	return ems * f.size
}

// hasPicture reports whether an image of the blocks would hold more than words.
func hasPicture(blocks []Block) bool {
	return slices.ContainsFunc(blocks, func(b Block) bool {
		details, _ := b.(Details)
		_, drawn := b.(picture)
		return drawn || hasPicture(details.Blocks)
	})
}

// A sheet stacks the blocks of a document in one image.
type sheet struct {
	drawing
	lang locale.Lang
}

const (
	sheetMargin = 20
	sheetWidth  = 720 // of prose and legends; pictures may be wider
)

// renderImage draws the pictures, the prose and small tables. Code is left out.
func renderImage(d Document) string {
	s := &sheet{lang: d.Lang}
	s.prose(font{size: 20, color: ink, bold: true}, d.Title)
	s.blocks(d.Blocks)
	image := &drawing{width: s.width + 2*sheetMargin, height: s.height + 2*sheetMargin}
	image.printf("\n<title>%s</title>\n", escape(d.Title))
	image.printf("<rect width=\"100%%\" height=\"100%%\" %s/>\n", paper.fill())
	image.place(&s.drawing, sheetMargin, sheetMargin)
	return `<?xml version="1.0" encoding="UTF-8"?>` + "\n" + image.svg(`xmlns="http://www.w3.org/2000/svg"`) + "\n"
}

func (s *sheet) blocks(blocks []Block) {
	plain := font{size: 14, color: ink}
	strong := font{size: 16, color: ink, bold: true}
	for _, block := range blocks {
		switch block := block.(type) {
		case picture:
			s.figure(block.figure(s.lang))
		case Heading:
			s.prose(strong, block.Text)
		case Paragraph:
			s.paragraph(plain, block)
		case Note:
			s.prose(plain, block.paragraph(s.lang).String())
		case List:
			for _, item := range block.Items {
				s.prose(plain, "• "+item.String())
			}
		case Table:
			s.table(block)
		case Details:
			if hasPicture(block.Blocks) {
				s.prose(strong, block.Summary)
				s.blocks(block.Blocks)
			}
		}
	}
}

func (s *sheet) prose(f font, text string) {
	if text != "" {
		s.paragraph(f, P(text))
	}
}

// paragraph wraps text to the width of the sheet, below what is already there.
func (s *sheet) paragraph(f font, text Paragraph) {
	if text.String() == "" {
		return
	}
	for _, line := range text.wrap(int(sheetWidth / f.measure("n"))) {
		s.text(f, 0, s.height+f.size*0.7, line.String())
		s.width = max(s.width, f.measure(line.String()))
		s.height += f.size * 1.4
	}
	s.height += 8
}

// table draws a table, unless it would dwarf the pictures.
func (s *sheet) table(t Table) {
	const maxRows, gap = 12, 18
	plain := font{size: 13, color: ink}
	strong := font{size: 13, color: ink, bold: true}
	if len(t.Rows) > maxRows {
		return
	}
	grid := &drawing{height: float64(len(t.Rows)+1) * 20}
	for i, column := range t.Columns {
		cells := []string{column.Title}
		for _, row := range t.Rows {
			cells = append(cells, oneLine(entry(row, i).String()))
		}
		left := grid.width
		for _, cell := range cells {
			grid.width = max(grid.width, left+strong.measure(cell)+gap)
		}
		plain.anchor, strong.anchor = "", ""
		if column.Right {
			plain.anchor, strong.anchor = "end", "end"
			left = grid.width - gap
		}
		grid.text(strong, left, 10, cells[0])
		for line, cell := range cells[1:] {
			grid.text(plain, left, 30+20*float64(line), cell)
		}
	}
	if grid.width <= sheetWidth {
		s.prose(font{size: 15, color: ink, bold: true}, t.Caption)
		s.flow([]*drawing{grid}, 0)
		s.height += 14
	}
}

// figure stacks a picture's caption, panels, legend and remark.
func (s *sheet) figure(f figure) {
	s.prose(font{size: 15, color: ink, bold: true}, f.caption)
	s.prose(font{size: 13, color: muted}, f.axis)
	s.flow(f.panels, 0)
	label := font{size: 13, color: ink}
	var keys []*drawing
	for _, key := range f.listed() {
		d := &drawing{width: key.sample.width + 7 + label.measure(key.label), height: sampleSize + 6}
		d.place(key.sample, 0, 0)
		d.text(label, key.sample.width+7, sampleSize/2, key.label)
		keys = append(keys, d)
	}
	s.height += 10
	s.flow(keys, 14)
	s.prose(font{size: 13, color: muted}, f.remark)
	s.height += 8
}

// flow places drawings side by side, and begins a new line when one is full.
func (s *sheet) flow(parts []*drawing, gap float64) {
	x, top := 0.0, s.height
	for _, part := range parts {
		if x > 0 && x+part.width > max(s.width, sheetWidth) {
			x, top = 0, s.height
		}
		s.place(part, x, top)
		s.width = max(s.width, x+part.width)
		s.height = max(s.height, top+part.height)
		x += part.width + gap
	}
}

// sampleSize is the height of a sample in a legend.
const sampleSize = 22

// lineSample draws a stroke for a legend.
func lineSample(attributes string) *drawing {
	d := &drawing{width: 30, height: sampleSize}
	d.line(0, sampleSize/2, 30, sampleSize/2, attributes)
	return d
}

// hatch defines the nth pattern and returns the attribute that fills with it.
// Pattern 0 is blank. Ids are shared by a whole page, and a browser ignores a
// pattern in a hidden drawing, so each drawing has its own, named by a scope.
func (d *drawing) hatch(scope string, n int) string {
	strokes := []string{
		"M-1 9L9 -1M-1 1L1 -1M7 9L9 7", "M3 4H5", "M-1 -1L9 9M7 -1L9 1M-1 7L1 9", "M0 4H8",
		"M0 0L8 8M0 8L8 0", "M4 0V8", "M0 4H8M4 0V8",
	}
	if n <= 0 {
		return `fill="none"`
	}
	id := fmt.Sprintf("hatch-%s-%d", scope, n)
	size := []int{7, 4, 11}[(n-1)/len(strokes)%3]
	d.printf(`<pattern id="%s" width="%d" height="%[2]d" viewBox="0 0 8 8" patternUnits="userSpaceOnUse"><path d="%s" %s stroke-opacity=".6"/></pattern>`,
		id, size, strokes[(n-1)%len(strokes)], ink.stroke())
	return fmt.Sprintf(`fill="url(#%s)"`, id)
}

// hatchSample draws the nth pattern on a colour, for a legend.
func hatchSample(scope string, n int, c color) *drawing {
	d := &drawing{width: sampleSize, height: sampleSize}
	d.rect(0.5, 0.5, sampleSize-1, sampleSize-1, c.outlined(rule))
	d.rect(0.5, 0.5, sampleSize-1, sampleSize-1, d.hatch(scope+"-key", n))
	return d
}

// scope names a drawing by its content, so that equal input gives equal output.
func scope(content ...any) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(fmt.Append(nil, content...))), 36)
}
