package photo

import (
	"image"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Tesseract reads words, not lone digits: in a row of those it runs neighbours
// together and drops the thin ones. So a short printed word stands before and
// after each clip, and makes a phrase of the row.

var fillerFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return parsed
})

// drawFiller returns a word as a picture whose baseline is y = 0, with small
// letters so many pixels high.
func drawFiller(text string, height float64) (*image.Gray, error) {
	const smallLetterShare = 0.53 // of this font's size
	face, err := opentype.NewFace(fillerFont(), &opentype.FaceOptions{Size: height / smallLetterShare, DPI: 72})
	if err != nil {
		return nil, err
	}
	width := font.MeasureString(face, text).Ceil()
	picture := whitePicture(image.Rect(0, -int(1.5*height), width, int(0.4*height)))
	drawer := font.Drawer{Dst: picture, Src: image.Black, Face: face, Dot: fixed.P(0, 0)}
	drawer.DrawString(text)
	return picture, nil
}

// withoutFiller takes the filler off a word that was read as one with it.
func withoutFiller(w word, filler string, place image.Rectangle) word {
	if w.box.Min.X < place.Min.X-unit {
		w.text = strings.TrimPrefix(w.text, filler)
	}
	if w.box.Max.X > place.Max.X+unit {
		w.text = strings.TrimSuffix(w.text, filler)
	}
	return w
}
