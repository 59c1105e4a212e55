package export

import (
	"fmt"
	"strings"

	"rsc.io/qr"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A QRCode is a link as a picture that a phone's camera opens. It is measured in
// modules, its little squares, and includes the blank border that a camera needs.
type QRCode struct {
	Size int
	bars []bar
}

// A bar is a run of black modules in a row.
type bar struct{ x, y, length int }

// NewQRCode encodes a link. It takes the least error correction: a link is long, and
// larger modules help a camera more.
func NewQRCode(link string) (QRCode, error) {
	const border = 4
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return QRCode{}, fault.Limit("link-too-long", "These tasks are too long for a QR code. Put fewer on a sheet.",
			"Эти задачи не помещаются в QR-код. Оставьте на листе меньше задач.")
	}
	picture := QRCode{Size: code.Size + 2*border}
	for y := range code.Size {
		for x := range code.Size {
			switch {
			case !code.Black(x, y):
			case code.Black(x-1, y):
				picture.bars[len(picture.bars)-1].length++
			default:
				picture.bars = append(picture.bars, bar{x + border, y + border, 1})
			}
		}
	}
	return picture, nil
}

// Path returns the black modules as the data of an SVG path.
func (c QRCode) Path() string {
	var path strings.Builder
	for _, b := range c.bars {
		fmt.Fprintf(&path, "M%d %dh%dv1h-%[3]dz", b.x, b.y, b.length)
	}
	return path.String()
}

// A Card is a student's name and link, to be cut out and handed over.
type Card struct{ Title, Link string }

// Cards returns a PDF file of cards with QR codes, as many on a page as a camera can still read.
func Cards(title string, lang locale.Lang, cards []Card) ([]byte, error) {
	const smallestModule = 0.5 // millimetres
	const captionHeight = 11.0
	codes := make([]QRCode, len(cards))
	largest := 0
	for i, card := range cards {
		code, err := NewQRCode(card.Link)
		if err != nil {
			return nil, err
		}
		codes[i] = code
		largest = max(largest, code.Size)
	}
	columns, rows := 3, 4
	if textHeight/float64(rows)-captionHeight < float64(largest)*smallestModule {
		columns, rows = 2, 3
	}
	width, height := textWidth/float64(columns), textHeight/float64(rows)
	side := min(width, height-captionHeight)

	p := newPrinter(title, lang)
	for i, card := range cards {
		place := i % (columns * rows)
		if place == 0 {
			p.pdf.AddPage()
		}
		x := margin + float64(place%columns)*width
		y := margin + float64(place/columns)*height
		p.dashed(func() { p.pdf.Rect(x, y, width, height, "D") })
		caption := p.lines(doc.Styled(doc.Strong, card.Title), tightSize, width-6)
		for n, line := range caption[:min(len(caption), 2)] {
			line.draw(x+3, y+2+float64(n)*line.height)
		}
		p.drawCode(codes[i], x+(width-side)/2, y+captionHeight, side)
		p.pdf.LinkString(x, y, width, height, card.Link)
	}
	return p.finish()
}

// drawCode fills one path, in modules, so that no seams show between the rows.
func (p *printer) drawCode(code QRCode, x, y, side float64) {
	points := p.pdf.GetConversionRatio()
	module := side * points / float64(code.Size)
	var path strings.Builder
	fmt.Fprintf(&path, "q %.4f 0 0 %.4f %.2f %.2f cm\n", module, -module, x*points, (pageHeight-y)*points)
	for _, b := range code.bars {
		fmt.Fprintf(&path, "%d %d %d 1 re\n", b.x, b.y, b.length)
	}
	p.pdf.RawWriteStr(path.String() + "f Q")
}
