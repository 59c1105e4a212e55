// Package pdf gets the words of a PDF file, and pictures of its pages, from
// PDFium, which runs in a WebAssembly sandbox with no files and no network.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"sync/atomic"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/strateg/strateg/internal/intake/layout"
)

// The reasons why a file does not open.
var (
	ErrDamaged   = errors.New("the PDF file is damaged")
	ErrEncrypted = errors.New("the PDF file is protected by a password")
)

// A File is an open PDF file. It is not safe for concurrent use, but the same
// bytes may be opened many times.
type File struct {
	Pages int

	lib      pdfium.Pdfium
	document references.FPDF_DOCUMENT
	closed   atomic.Bool
}

// A Page is what a page holds.
type Page struct {
	layout.Page
	Pictured float64 // the share of it that images cover
	Drawings int     // how many paths it has; letters may be drawn as paths
	// Unreliable is set if the text is not what the page shows: its fonts do not
	// say which letters they draw, or it is a guess laid unseen over a scan.
	Unreliable bool
}

// Open opens a file. If a context ends during any call, the file is of no further use.
func Open(ctx context.Context, data []byte) (*File, error) {
	// PDFium would show what is left of a file that was cut short, and say nothing.
	end := bytes.TrimRight(data, "\x00 \r\n")
	if !bytes.Contains(end[max(len(end)-4096, 0):], []byte("%%EOF")) {
		return nil, ErrDamaged
	}
	pool, err := engine()
	if err != nil {
		return nil, err
	}
	lib, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, err
	}
	f := &File{lib: lib}
	defer f.watch(ctx)()
	opened, err := lib.OpenDocument(&requests.OpenDocument{FileReader: bytes.NewReader(data), FileReaderSize: int64(len(data))})
	if err != nil {
		f.Close()
		if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
			return nil, ErrEncrypted
		}
		return nil, ErrDamaged
	}
	f.document = opened.Document
	count, err := lib.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.document})
	if err != nil {
		f.Close()
		return nil, ErrDamaged
	}
	f.Pages = count.PageCount
	return f, nil
}

// Close frees the file.
func (f *File) Close() {
	if !f.closed.Swap(true) {
		f.lib.Kill()
	}
}

// watch closes the file if ctx ends first, which stops PDFium wherever it is.
func (f *File) watch(ctx context.Context) (stop func() bool) { return context.AfterFunc(ctx, f.Close) }

func (f *File) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
}

// Page reads a page, counted from 0.
func (f *File) Page(ctx context.Context, index int) (Page, error) {
	defer f.watch(ctx)()
	at := f.page(index)
	bounds, err := f.lib.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: at})
	if err != nil {
		return Page{}, ErrDamaged
	}
	glyphs, unreliable, err := f.glyphs(at)
	if err != nil {
		return Page{}, ErrDamaged
	}
	b := bounds.Rect
	sheet := box{float64(b.Left), float64(b.Bottom), float64(b.Right), float64(b.Top)}
	page := Page{Page: arrange(glyphs, sheet), Unreliable: unreliable}
	if f.survey(at, &page) != nil {
		return Page{}, ErrDamaged
	}
	page.Pictured /= (sheet.right - sheet.left) * (sheet.top - sheet.bottom)
	return page, nil
}

// survey counts the paths of a page and adds up the area of its images.
func (f *File) survey(at requests.Page, page *Page) error {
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
			page.Drawings++
		case enums.FPDF_PAGEOBJ_IMAGE, enums.FPDF_PAGEOBJ_FORM: // scanners often wrap the image in a form
			if b, err := f.lib.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object.PageObject}); err == nil {
				page.Pictured += float64((b.Right - b.Left) * (b.Top - b.Bottom))
			}
		}
	}
	return nil
}

// Render draws a page in about as many pixels as A4 has at 270 dots per inch.
func (f *File) Render(ctx context.Context, index int) (*image.Gray, error) {
	defer f.watch(ctx)()
	const pixels = 7e6
	size, err := f.lib.GetPageSize(&requests.GetPageSize{Page: f.page(index)})
	if err != nil {
		return nil, ErrDamaged
	}
	scale := math.Sqrt(pixels / (size.Width * size.Height))
	drawn, err := f.lib.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: f.page(index), Width: int(size.Width * scale), Height: int(size.Height * scale),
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
