package phototest

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// A setText is a text that has been broken into lines.
type setText struct {
	face  font.Face
	size  int
	words []setWord
}

// A setWord has its baseline a fifth of the font's size above the bottom of its box.
type setWord struct {
	text string
	box  image.Rectangle
}

// setType breaks a text into lines of at most so many times the font's size.
func setType(t testing.TB, text string, typeface *opentype.Font, size, width int) setText {
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	set := setText{face: face, size: size}
	pitch := size * 13 / 10
	space := font.MeasureString(face, " ").Ceil()
	top := 0
	for paragraph := range strings.Lines(printable(text)) {
		left := 0
		for word := range strings.FieldsSeq(paragraph) {
			length := font.MeasureString(face, word).Ceil()
			if left > 0 && left+length > width*size {
				left = 0
				top += pitch
			}
			set.words = append(set.words, setWord{word, image.Rect(left, top, left+length, top+size)})
			left += length + space
		}
		top += pitch
	}
	return set
}

// printable drops Markdown, which a page does not show, and replaces the signs
// that the fonts lack.
func printable(text string) string {
	text = strings.NewReplacer("**", "", "⩽", "≤", "⩾", "≥", "\u00ad", "", "\u200b", "").Replace(text)
	return strings.Map(func(letter rune) rune {
		switch {
		case letter > 0xFFFF: // a mathematical italic
			return []rune(norm.NFKC.String(string(letter)))[0]
		case letter >= 0xF000:
			return '•'
		}
		return letter
	}, text)
}

func (s setText) height() int { return s.words[len(s.words)-1].box.Max.Y }

// draw prints the text from a top left corner.
func (s setText) draw(picture draw.Image, corner image.Point, ink color.Color) {
	for _, w := range s.words {
		s.drawWord(picture, w, corner, ink)
	}
}

func (s setText) drawWord(picture draw.Image, w setWord, corner image.Point, ink color.Color) {
	box := w.box.Add(corner)
	origin := fixed.P(box.Min.X, box.Max.Y-s.size/5)
	drawer := font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: s.face, Dot: origin}
	drawer.DrawString(w.text)
}

// Page sets text in black on white, in a font so many pixels high.
func Page(t testing.TB, text string, typeface *opentype.Font, size int) *image.Gray {
	set := setType(t, text, typeface, size, 44)
	page := image.NewGray(image.Rect(0, 0, 48*size, set.height()+4*size))
	fill(page, page.Rect, color.White)
	set.draw(page, image.Pt(2*size, 2*size), color.Black)
	return page
}
