package export

import (
	"bytes"
	"math"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
)

// A Paging says how sheets are laid on pages.
type Paging int

// The pagings.
const (
	CutApart Paging = iota // as many whole sheets on a page as fit, with lines to cut along
	NewPage                // each sheet starts a page, in smaller type if that saves one; pages are numbered
	OnePage                // a sheet's long table is set in columns and smaller type, to fit one page if it can
)

// The page, in millimetres, and the type, in points.
const (
	pageWidth, pageHeight = 210.0, 297.0
	margin                = 16.0
	textWidth, textHeight = pageWidth - 2*margin, pageHeight - 2*margin
	cutGap                = 12.0
	bodySize              = 10.5
	tightSize             = 9.5 // where that saves a page
	smallestSize          = 6.0
)

// PDF returns a booklet on A4 paper. The same booklet always gives the same bytes.
func PDF(b Booklet) ([]byte, error) {
	p := newPrinter(b.Title, b.Lang)
	for i, sheet := range b.Sheets {
		strips := p.setSheet(flatten(sheet), b.Paging)
		fitsBelow := i > 0 && p.y+cutGap+height(strips) <= pageHeight-margin
		if b.Paging == CutApart && fitsBelow {
			p.cutLine()
		} else {
			p.newPage(b.Paging)
		}
		p.print(strips, b.Paging)
	}
	return p.finish()
}

// A printer sets blocks as strips, and prints the strips down its pages.
type printer struct {
	pdf    *fpdf.Fpdf
	widths map[word]float64 // at a size of one point
	y      float64          // where the next strip goes
}

func newPrinter(title string, lang locale.Lang) *printer {
	pdf := fpdf.New("P", "mm", "A4", "")
	pdf.AddUTF8FontFromBytes("go", "", goregular.TTF)
	pdf.AddUTF8FontFromBytes("go", "B", gobold.TTF)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(title, true)
	pdf.SetLang(string(lang))
	pdf.SetCatalogSort(true)
	epoch := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(epoch)
	pdf.SetModificationDate(epoch)
	return &printer{pdf: pdf, widths: map[word]float64{}}
}

func (p *printer) finish() ([]byte, error) {
	var out bytes.Buffer
	err := p.pdf.Output(&out)
	return out.Bytes(), err
}

// setSheet sets a sheet in the usual type, or in a smaller one if that saves a page.
func (p *printer) setSheet(blocks []doc.Block, paging Paging) []strip {
	strips := p.set(blocks, bodySize, paging == OnePage)
	const bestSaving = (tightSize / bodySize) * (tightSize / bodySize) // lines are both lower and fewer
	maySave := math.Ceil(bestSaving*height(strips)/textHeight) < pages(strips)
	if paging != NewPage || !maySave {
		return strips
	}
	tight := p.set(blocks, tightSize, false)
	if pages(tight) < pages(strips) {
		return tight
	}
	return strips
}

// A strip is a line of text, a row of a table or a gap: what no page break divides.
type strip struct {
	height float64
	draw   func(x, y float64) // nil for a gap
	sticks bool               // to the next strip
	header *strip             // of its table, to repeat on a new page
}

func height(strips []strip) (total float64) {
	for _, s := range strips {
		total += s.height
	}
	return total
}

func pages(strips []strip) float64 { return math.Ceil(height(strips) / textHeight) }

func (p *printer) newPage(paging Paging) {
	p.pdf.AddPage()
	p.y = margin
	if paging == NewPage {
		p.pdf.SetFont("go", "", 8)
		p.pdf.Text(pageWidth/2, pageHeight-margin/2, strconv.Itoa(p.pdf.PageNo()))
	}
}

func (p *printer) cutLine() {
	p.dashed(func() { p.pdf.Line(margin/2, p.y+cutGap/2, pageWidth-margin/2, p.y+cutGap/2) })
	p.y += cutGap
}

// dashed draws lines to cut along.
func (p *printer) dashed(draw func()) {
	p.pdf.SetDrawColor(140, 140, 140)
	p.pdf.SetDashPattern([]float64{2, 2}, 0)
	draw()
	p.pdf.SetDashPattern(nil, 0)
}

// print draws strips down the page, and goes on to a new one before those that stick together and do not fit.
func (p *printer) print(strips []strip, paging Paging) {
	for i, s := range strips {
		last := i
		for strips[last].sticks && last+1 < len(strips) {
			last++
		}
		overflows := p.y+height(strips[i:last+1]) > pageHeight-margin
		if s.draw != nil && p.y > margin && overflows {
			p.newPage(paging)
			if s.header != nil {
				s.header.draw(margin, p.y)
				p.y += s.header.height
			}
		}
		if s.draw != nil {
			s.draw(margin, p.y)
		}
		p.y += s.height
	}
}

// set turns blocks into strips, with the body text in a size. With onePage, tables are squeezed.
func (p *printer) set(blocks []doc.Block, body float64, onePage bool) []strip {
	var strips []strip
	for i, block := range blocks {
		gap := strip{height: 1.6}
		switch b := block.(type) {
		case doc.Heading:
			size := 11.5
			if b.Level <= 1 {
				size = 14
			} else if i > 0 {
				strips = append(strips, strip{height: 2.5})
			}
			for _, line := range p.lines(doc.Styled(doc.Strong, b.Text), size, textWidth) {
				line.sticks = true
				strips = append(strips, line)
			}
			gap.sticks = true
		case doc.Paragraph:
			strips = append(strips, p.lines(b, body, textWidth)...)
		case doc.Note:
			strips = append(strips, p.indented("", b.Text, body)...)
		case doc.List:
			for n, item := range b.Items {
				mark := "–"
				if b.Numbered {
					mark = strconv.Itoa(n+1) + "."
				}
				strips = append(strips, p.indented(mark, item, body)...)
			}
		case doc.Table:
			gap.height = 3
			if onePage {
				const otherText = 25 // the heading above and the line below
				strips = append(strips, p.squeezed(b, textHeight-otherText)...)
			} else {
				strips = append(strips, p.table(b, body-1, textWidth)...)
			}
		}
		strips = append(strips, gap)
	}
	return strips
}

// indented sets a paragraph further right, with a mark before its first line.
func (p *printer) indented(mark string, text doc.Paragraph, size float64) []strip {
	const indent = 7
	lines := p.lines(text, size, textWidth-indent)
	for i, line := range lines {
		lines[i].draw = func(x, y float64) {
			line.draw(x+indent, y)
			if i == 0 {
				p.write([]word{{text: mark}}, size, x+2, y)
			}
		}
	}
	return lines
}
