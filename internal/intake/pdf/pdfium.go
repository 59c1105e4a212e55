package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"sync/atomic"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// An instance is a file open in PDFium.
type instance struct {
	pages    int
	lib      pdfium.Pdfium
	document references.FPDF_DOCUMENT
	closed   atomic.Bool
}

func openInstance(ctx context.Context, data []byte) (*instance, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	pool, err := engine()
	if err != nil {
		return nil, err
	}
	lib, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, err
	}
	f := &instance{lib: lib}
	defer f.watch(ctx)()
	opened, err := lib.OpenDocument(&requests.OpenDocument{FileReader: bytes.NewReader(data), FileReaderSize: int64(len(data))})
	if err != nil {
		f.close()
		if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
			return nil, ErrEncrypted
		}
		return nil, ErrDamaged
	}
	f.document = opened.Document
	count, err := lib.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.document})
	if err != nil {
		f.close()
		return nil, ErrDamaged
	}
	f.pages = count.PageCount
	return f, nil
}

func (f *instance) close() {
	if !f.closed.Swap(true) {
		f.lib.Kill()
	}
}

// watch closes the file if ctx ends first, which stops PDFium wherever it is.
func (f *instance) watch(ctx context.Context) (stop func() bool) {
	return context.AfterFunc(ctx, f.close)
}

func (f *instance) at(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
}

func (f *instance) page(ctx context.Context, index int) (content, error) {
	defer f.watch(ctx)()
	at := f.at(index)
	bounds, err := f.lib.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: at})
	if err != nil {
		return content{}, ErrDamaged
	}
	b := bounds.Rect
	found := content{sheet: box{float64(b.Left), float64(b.Bottom), float64(b.Right), float64(b.Top)}}
	if found.glyphs, err = f.glyphs(at); err != nil || f.survey(at, &found) != nil {
		return content{}, ErrDamaged
	}
	return found, nil
}

// survey counts the paths of a page and adds up the area of its images.
func (f *instance) survey(at requests.Page, page *content) error {
	count, err := f.lib.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: at})
	if err != nil {
		return err
	}
	for i := range count.Count {
		object, err := f.lib.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: at, Index: i})
		if err != nil {
			return err
		}
		kind, err := f.lib.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
		if err != nil {
			return err
		}
		switch kind.Type {
		case enums.FPDF_PAGEOBJ_PATH:
			page.drawings++
		case enums.FPDF_PAGEOBJ_IMAGE, enums.FPDF_PAGEOBJ_FORM: // scanners often wrap the image in a form
			if b, err := f.lib.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object.PageObject}); err == nil {
				page.pictured += float64((b.Right - b.Left) * (b.Top - b.Bottom))
			}
		}
	}
	return nil
}

func (f *instance) render(ctx context.Context, index int) (*image.Gray, error) {
	defer f.watch(ctx)()
	const pixels = 7e6
	size, err := f.lib.GetPageSize(&requests.GetPageSize{Page: f.at(index)})
	if err != nil {
		return nil, ErrDamaged
	}
	scale := math.Sqrt(pixels / (size.Width * size.Height))
	drawn, err := f.lib.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: f.at(index), Width: int(size.Width * scale), Height: int(size.Height * scale),
		ImageFormat: requests.RenderImageFormatGrayscale,
	})
	if err != nil {
		return nil, ErrDamaged
	}
	defer drawn.Cleanup()
	gray, ok := drawn.Result.RenderedImage.(*image.Gray)
	if !ok {
		return nil, ErrDamaged
	}
	return &image.Gray{Pix: bytes.Clone(gray.Pix), Stride: gray.Stride, Rect: gray.Rect}, nil
}

// glyphs returns the letters of a page in the order of drawing.
func (f *instance) glyphs(at requests.Page) (glyphs []glyph, err error) {
	loaded, err := f.lib.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: at})
	if err != nil {
		return nil, err
	}
	text := loaded.TextPage
	defer f.lib.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text})
	count, err := f.lib.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil || count.Count > maxGlyphs {
		return nil, errors.Join(ErrDamaged, err)
	}
	spaced, unseen := false, false
	for i := range count.Count {
		code, err := f.lib.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		letter := rune(code.Unicode)
		if last := len(glyphs) - 1; last >= 0 && utf16.IsSurrogate(glyphs[last].letter) {
			glyphs[last].letter = utf16.DecodeRune(glyphs[last].letter, letter)
			continue
		}
		if unicode.IsSpace(letter) || letter == symbolSpace {
			// PDFium adds spaces by guesswork, which splits letter-spaced words.
			added, err := f.lib.FPDFText_IsGenerated(&requests.FPDFText_IsGenerated{TextPage: text, Index: i})
			spaced = spaced || err == nil && !added.IsGenerated
			continue
		}
		if letter == 2 { // a hyphen at the end of a line
			letter = '-'
		}
		g := glyph{letter: letter, spaced: spaced}
		if err := f.place(&g, text, i); err != nil {
			return nil, err
		}
		if len(glyphs)%100 == 0 {
			unseen = f.isUnseen(text, i) // a sample is enough
		}
		g.unseen = unseen
		glyphs, spaced = append(glyphs, g), false
	}
	return glyphs, nil
}

func (f *instance) place(g *glyph, text references.FPDF_TEXTPAGE, i int) error {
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

func (f *instance) isUnseen(text references.FPDF_TEXTPAGE, i int) bool {
	object, err := f.lib.FPDFText_GetTextObject(&requests.FPDFText_GetTextObject{TextPage: text, Index: i})
	if err != nil {
		return false
	}
	mode, err := f.lib.FPDFTextObj_GetTextRenderMode(&requests.FPDFTextObj_GetTextRenderMode{PageObject: object.TextObject})
	return err == nil && mode.TextRenderMode == enums.FPDF_TEXTRENDERMODE_INVISIBLE
}
