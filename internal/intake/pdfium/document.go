package pdfium

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"sync/atomic"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"github.com/strateg/strateg/internal/intake/pdf"
)

// An instance is a file open in PDFium.
type instance struct {
	pages    int
	lib      pdfium.Pdfium
	document references.FPDF_DOCUMENT
	closed   atomic.Bool
}

// Engine is a pdf.Engine. Each file gets an instance of PDFium to itself.
type Engine struct{}

// Open opens a file.
func (Engine) Open(ctx context.Context, data []byte) (pdf.Document, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	pool, err := sharedPool()
	if err != nil {
		return nil, err
	}
	lib, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, err
	}
	f := &instance{lib: lib}
	defer f.watch(ctx)()
	opened, err := lib.OpenDocument(&requests.OpenDocument{
		FileReader:     bytes.NewReader(data),
		FileReaderSize: int64(len(data)),
	})
	if err != nil {
		f.Close()
		if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
			return nil, pdf.ErrEncrypted
		}
		return nil, pdf.ErrDamaged
	}
	f.document = opened.Document
	count, err := lib.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.document})
	if err != nil {
		f.Close()
		return nil, pdf.ErrDamaged
	}
	f.pages = count.PageCount
	return f, nil
}

// Pages returns the number of pages.
func (f *instance) Pages() int { return f.pages }

// Close frees the instance. It may be called twice.
func (f *instance) Close() {
	if !f.closed.Swap(true) {
		f.lib.Kill()
	}
}

// watch closes the file if ctx ends first, which stops PDFium wherever it is.
func (f *instance) watch(ctx context.Context) (stop func() bool) {
	return context.AfterFunc(ctx, f.Close)
}

func (f *instance) at(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
}

// Content returns what a page draws.
func (f *instance) Content(ctx context.Context, index int) (pdf.Content, error) {
	defer f.watch(ctx)()
	at := f.at(index)
	bounds, err := f.lib.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: at})
	if err != nil {
		return pdf.Content{}, pdf.ErrDamaged
	}
	content := pdf.Content{Sheet: boxOf(bounds.Rect)}
	content.Glyphs, err = f.glyphs(at)
	if err != nil {
		return pdf.Content{}, pdf.ErrDamaged
	}
	err = f.survey(at, &content)
	if err != nil {
		return pdf.Content{}, pdf.ErrDamaged
	}
	f.addStrikeOuts(at, &content)
	return content, nil
}

func boxOf(r structs.FPDF_FS_RECTF) pdf.Box {
	return pdf.Box{Left: float64(r.Left), Bottom: float64(r.Bottom), Right: float64(r.Right), Top: float64(r.Top)}
}

// survey notes the paths of a page and adds up the area of its images.
func (f *instance) survey(at requests.Page, content *pdf.Content) error {
	count, err := f.lib.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: at})
	if err != nil {
		return err
	}
	for i := range count.Count {
		found, err := f.lib.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: at, Index: i})
		if err != nil {
			return err
		}
		object := found.PageObject
		kind, err := f.lib.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
		if err != nil {
			return err
		}
		switch kind.Type {
		case enums.FPDF_PAGEOBJ_PATH:
			content.Drawings++
			f.addPath(object, content)
		case enums.FPDF_PAGEOBJ_IMAGE, enums.FPDF_PAGEOBJ_FORM: // scanners often wrap the image in a form
			b := f.bounds(object)
			content.Pictured += (b.Right - b.Left) * (b.Top - b.Bottom)
		}
	}
	return nil
}

// bounds returns an empty box for an object that has none.
func (f *instance) bounds(object references.FPDF_PAGEOBJECT) pdf.Box {
	b, err := f.lib.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object})
	if err != nil {
		return pdf.Box{}
	}
	return boxOf(structs.FPDF_FS_RECTF{Left: b.Left, Bottom: b.Bottom, Right: b.Right, Top: b.Top})
}

// addPath notes a path that is a line or a frame.
func (f *instance) addPath(object references.FPDF_PAGEOBJECT, content *pdf.Content) {
	bounds := f.bounds(object)
	content.AddShape(bounds)
	mode, err := f.lib.FPDFPath_GetDrawMode(&requests.FPDFPath_GetDrawMode{PageObject: object})
	if err == nil && mode.Stroke {
		content.AddFrame(bounds)
	}
}

// addStrikeOuts notes what was struck out in a viewer.
func (f *instance) addStrikeOuts(at requests.Page, content *pdf.Content) {
	count, err := f.lib.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: at})
	if err != nil {
		return
	}
	for i := range count.Count {
		found, err := f.lib.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: at, Index: i})
		if err != nil {
			continue
		}
		kind, err := f.lib.FPDFAnnot_GetSubtype(&requests.FPDFAnnot_GetSubtype{Annotation: found.Annotation})
		if err != nil || kind.Subtype != enums.FPDF_ANNOT_SUBTYPE_STRIKEOUT {
			continue
		}
		// There are four corners for each line of text.
		for line := uint64(0); ; line++ {
			request := &requests.FPDFAnnot_GetAttachmentPoints{Annotation: found.Annotation, Index: line}
			corners, err := f.lib.FPDFAnnot_GetAttachmentPoints(request)
			if err != nil {
				break
			}
			q := corners.QuadPoints
			content.AddStrikeOut(boxOf(structs.FPDF_FS_RECTF{Left: q.X1, Top: q.Y1, Right: q.X4, Bottom: q.Y4}))
		}
	}
}

// Render draws a page in shades of grey.
func (f *instance) Render(ctx context.Context, index int) (*image.Gray, error) {
	defer f.watch(ctx)()
	const pixels = 7e6
	size, err := f.lib.GetPageSize(&requests.GetPageSize{Page: f.at(index)})
	if err != nil {
		return nil, pdf.ErrDamaged
	}
	scale := math.Sqrt(pixels / (size.Width * size.Height))
	drawn, err := f.lib.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: f.at(index), Width: int(size.Width * scale), Height: int(size.Height * scale),
		ImageFormat: requests.RenderImageFormatGrayscale,
	})
	if err != nil {
		return nil, pdf.ErrDamaged
	}
	defer drawn.Cleanup()
	gray, ok := drawn.Result.RenderedImage.(*image.Gray)
	if !ok {
		return nil, pdf.ErrDamaged
	}
	return &image.Gray{Pix: bytes.Clone(gray.Pix), Stride: gray.Stride, Rect: gray.Rect}, nil
}

// glyphs returns the letters of a page in the order of drawing.
func (f *instance) glyphs(at requests.Page) (glyphs []pdf.Glyph, err error) {
	loaded, err := f.lib.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: at})
	if err != nil {
		return nil, err
	}
	text := loaded.TextPage
	defer f.lib.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text})
	count, err := f.lib.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil || count.Count > pdf.MaxGlyphs {
		return nil, errors.Join(pdf.ErrDamaged, err)
	}
	spaced, unseen := false, false
	for i := range count.Count {
		code, err := f.lib.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		letter := rune(code.Unicode)
		if last := len(glyphs) - 1; last >= 0 && utf16.IsSurrogate(glyphs[last].Letter) {
			glyphs[last].Letter = utf16.DecodeRune(glyphs[last].Letter, letter)
			continue
		}
		if pdf.IsSpace(letter) {
			// PDFium adds spaces by guesswork, which splits letter-spaced words.
			added, err := f.lib.FPDFText_IsGenerated(&requests.FPDFText_IsGenerated{TextPage: text, Index: i})
			spaced = spaced || err == nil && !added.IsGenerated
			continue
		}
		if letter == 2 { // a hyphen at the end of a line
			letter = '-'
		}
		g := pdf.Glyph{Letter: letter, Spaced: spaced}
		if err := f.place(&g, text, i); err != nil {
			return nil, err
		}
		if len(glyphs)%100 == 0 {
			unseen = f.isUnseen(text, i) // a sample is enough
		}
		g.Unseen = unseen
		glyphs = append(glyphs, g)
		spaced = false
	}
	return glyphs, nil
}

// place fills in where a letter stands, and its size.
func (f *instance) place(g *pdf.Glyph, text references.FPDF_TEXTPAGE, i int) error {
	bounds, err1 := f.lib.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: text, Index: i})
	origin, err2 := f.lib.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: text, Index: i})
	matrix, err3 := f.lib.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: text, Index: i})
	font, err4 := f.lib.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: text, Index: i})
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return err
	}
	m := matrix.Matrix
	g.Box = boxOf(bounds.Rect)
	g.X, g.Y = origin.X, origin.Y
	g.Size = math.Abs(font.FontSize) * math.Hypot(float64(m.C), float64(m.D))
	g.Angle = math.Atan2(float64(m.B), float64(m.A)) / (math.Pi / 2)
	// Bitmap fonts scale their letters themselves, whatever size they claim.
	if extent := max(g.Top-g.Bottom, g.Right-g.Left); g.Size < extent/4 {
		g.Size = extent
	}
	return nil
}

func (f *instance) isUnseen(text references.FPDF_TEXTPAGE, i int) bool {
	object, err := f.lib.FPDFText_GetTextObject(&requests.FPDFText_GetTextObject{TextPage: text, Index: i})
	if err != nil {
		return false
	}
	request := &requests.FPDFTextObj_GetTextRenderMode{PageObject: object.TextObject}
	mode, err := f.lib.FPDFTextObj_GetTextRenderMode(request)
	return err == nil && mode.TextRenderMode == enums.FPDF_TEXTRENDERMODE_INVISIBLE
}
