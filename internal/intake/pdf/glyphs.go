package pdf

import (
	"errors"
	"math"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"golang.org/x/text/encoding/charmap"

	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/notation"
)

// maxGlyphs is many times what the densest page has.
const maxGlyphs = 200_000

// A box is a rectangle in the coordinates of PDF, where y runs upwards.
type box struct{ left, bottom, right, top float64 }

// A glyph is a letter on a page.
type glyph struct {
	letter rune
	spaced bool // a space comes before it
	box
	x, y  float64 // its origin, on the baseline
	size  float64
	angle float64 // of the baseline, in quarter turns anticlockwise
}

// glyphs returns the letters of a page in the order of drawing.
func (f *File) glyphs(at requests.Page) (glyphs []glyph, unreliable bool, err error) {
	loaded, err := f.lib.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: at})
	if err != nil {
		return nil, false, err
	}
	text := loaded.TextPage
	defer f.lib.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text})
	count, err := f.lib.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil || count.Count > maxGlyphs {
		return nil, false, errors.Join(ErrDamaged, err)
	}
	spaced, sampled, unseen := false, 0, 0
	for i := range count.Count {
		code, err := f.lib.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: i})
		if err != nil {
			return nil, false, err
		}
		letter := rune(code.Unicode)
		if last := len(glyphs) - 1; last >= 0 && utf16.IsSurrogate(glyphs[last].letter) {
			glyphs[last].letter = utf16.DecodeRune(glyphs[last].letter, letter)
			continue
		}
		if unicode.IsSpace(letter) || letter == 0xF020 {
			// PDFium adds spaces by guesswork, which splits letter-spaced words.
			added, err := f.lib.FPDFText_IsGenerated(&requests.FPDFText_IsGenerated{TextPage: text, Index: i})
			spaced = spaced || err == nil && !added.IsGenerated
			continue
		}
		if letter == 2 || letter == '\u00ad' { // a hyphen at the end of a line
			letter = '-'
		}
		g := glyph{letter: letter, spaced: spaced}
		if err := f.place(&g, text, i); err != nil {
			return nil, false, err
		}
		if len(glyphs)%100 == 0 {
			if sampled++; f.isUnseen(text, i) {
				unseen++
			}
		}
		glyphs, spaced = append(glyphs, g), false
	}
	return glyphs, !mendLetters(glyphs) || unseen*2 > sampled, nil
}

func (f *File) place(g *glyph, text references.FPDF_TEXTPAGE, i int) error {
	bounds, err1 := f.lib.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: text, Index: i})
	origin, err2 := f.lib.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: text, Index: i})
	matrix, err3 := f.lib.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: text, Index: i})
	font, err4 := f.lib.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: text, Index: i})
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return err
	}
	b, m := bounds.Rect, matrix.Matrix
	g.box = box{float64(b.Left), float64(b.Bottom), float64(b.Right), float64(b.Top)}
	g.x, g.y = origin.X, origin.Y
	g.size = math.Abs(font.FontSize) * math.Hypot(float64(m.C), float64(m.D))
	g.angle = math.Atan2(float64(m.B), float64(m.A)) / (math.Pi / 2)
	// Bitmap fonts scale their letters themselves, whatever size they claim.
	if extent := max(g.top-g.bottom, g.right-g.left); g.size < extent/4 {
		g.size = extent
	}
	return nil
}

func (f *File) isUnseen(text references.FPDF_TEXTPAGE, i int) bool {
	object, err := f.lib.FPDFText_GetTextObject(&requests.FPDFText_GetTextObject{TextPage: text, Index: i})
	if err != nil {
		return false
	}
	mode, err := f.lib.FPDFTextObj_GetTextRenderMode(&requests.FPDFTextObj_GetTextRenderMode{PageObject: object.TextObject})
	return err == nil && mode.TextRenderMode == enums.FPDF_TEXTRENDERMODE_INVISIBLE
}

// mendLetters restores Russian from old fonts that give its Windows-1251 codes
// as Latin letters, and reports whether the letters then make text.
func mendLetters(glyphs []glyph) bool {
	accented, junk := 0, 0
	for _, g := range glyphs {
		switch {
		case g.letter >= 'À' && g.letter <= 'ÿ':
			accented++
		case g.letter < ' ', g.letter >= 0x100 && g.letter < 0x370, unicode.Is(unicode.Co, g.letter), g.letter == unicode.ReplacementChar:
			junk++
		}
	}
	for i, g := range glyphs {
		if accented*3 > len(glyphs) && g.letter >= 0x80 && g.letter <= 0xFF {
			glyphs[i].letter = charmap.Windows1251.DecodeByte(byte(g.letter))
		} else if g.letter < ' ' {
			glyphs[i].letter = unicode.ReplacementChar
		}
	}
	return junk*5 <= len(glyphs)
}

// arrange turns the page so that most of its text is upright, and joins that
// text into words. The rest, such as a slanting watermark, is left out.
func arrange(glyphs []glyph, sheet box) layout.Page {
	var turned [4][]glyph
	for _, g := range glyphs {
		onSheet := g.right > sheet.left && g.left < sheet.right && g.top > sheet.bottom && g.bottom < sheet.top
		if turns := math.Round(g.angle); math.Abs(g.angle-turns) < 0.05 && onSheet {
			turned[int(turns)&3] = append(turned[int(turns)&3], g)
		}
	}
	turns := 0
	for i := range turned {
		if len(turned[i]) > len(turned[turns]) {
			turns = i
		}
	}
	glyphs = turned[turns]
	for range turns {
		sheet = sheet.clockwise()
		for i, g := range glyphs {
			glyphs[i].box, glyphs[i].x, glyphs[i].y = g.clockwise(), g.y, -g.x
		}
	}
	page := layout.Page{Height: sheet.top - sheet.bottom}
	for len(glyphs) > 0 {
		text, n := firstWord(glyphs)
		first := glyphs[0]
		page.Words = append(page.Words, layout.Word{
			Text: notation.InFont(text, ""), Size: first.size, Baseline: sheet.top - first.y,
			Left: first.x - sheet.left, Right: glyphs[n-1].right - sheet.left,
		})
		glyphs = glyphs[n:]
	}
	return page
}

func (b box) clockwise() box { return box{b.bottom, -b.right, b.top, -b.left} }

// firstWord returns the word that glyphs begin with, its powers and indices
// included, and how many glyphs it takes.
func firstWord(glyphs []glyph) (string, int) {
	var word, run strings.Builder
	base, level, n := glyphs[0], notation.OnLine, 1
	run.WriteRune(base.letter)
	for ; n < len(glyphs); n++ {
		g, previous := glyphs[n], glyphs[n-1]
		shift := (g.y - base.y) / base.size
		next := notation.OnLine
		if g.size < 0.86*base.size && shift > 0.15 {
			next = notation.Raised
		} else if g.size < 0.86*base.size && shift < -0.06 {
			next = notation.Lowered
		}
		if g.spaced || g.x-previous.right > 0.13*base.size || g.x < previous.x-0.3*base.size ||
			math.Abs(shift) > 0.65 || next == notation.OnLine && math.Abs(shift) > 0.25 {
			break
		}
		if next != level {
			word.WriteString(level.Write(run.String()))
			run.Reset()
			level = next
		}
		run.WriteRune(g.letter)
	}
	return word.String() + level.Write(run.String()), n
}
