// Package pdf gets the words of a PDF file, and pictures of its pages.
//
// Ordinary pages are read directly, in milliseconds. Whatever is unusual, and
// the drawing of scans, goes to an Engine such as PDFium, which reads any file
// but takes seconds to start. Both give the same glyphs and lines, from which
// words are made in one place.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"

	"github.com/strateg/strateg/internal/intake/layout"
)

// The reasons why a file or a page cannot be read.
var (
	ErrDamaged   = errors.New("the PDF file is damaged")
	ErrEncrypted = errors.New("the PDF file is protected by a password")
	ErrNoEngine  = errors.New("the PDF file needs an engine, and none was given")
)

// An Engine is a complete PDF library.
type Engine interface {
	// Open returns ErrDamaged or ErrEncrypted for a file that does not open.
	Open(ctx context.Context, data []byte) (Document, error)
}

// A Document is a file that is open in an Engine. Pages count from 0.
type Document interface {
	Pages() int
	Content(ctx context.Context, page int) (Content, error)
	// Render draws a page in about as many pixels as A4 has at 270 dots per inch.
	Render(ctx context.Context, page int) (*image.Gray, error)
	Close()
}

// A File is an open PDF file. It is not safe for concurrent use, but the same
// bytes may be opened many times. If a context ends during any call, the file is
// of no further use.
type File struct {
	Pages int

	data     []byte
	direct   *direct  // nil if the file is unusual
	engine   Engine   // nil if there is none
	document Document // nil until the engine is needed
}

// A Page is what a page holds.
type Page struct {
	layout.Page
	Pictured float64 // the share of it that images cover
	Drawings int     // how many paths it has; letters may be drawn as paths
	// Unreliable is set if the text is not what the page shows: its fonts do not
	// say which letters they draw, or it is a guess laid unseen over a scan.
	Unreliable bool
	// Gaps is set if a few letters are unknown. PageByEngine may know them, from
	// their names or from the font itself.
	Gaps bool
}

// Open opens a file. The engine may be nil.
func Open(ctx context.Context, data []byte, engine Engine) (*File, error) {
	// An engine would show what is left of a file that was cut short, and say nothing.
	end := bytes.TrimRight(data, "\x00 \r\n")
	if !bytes.Contains(end[max(len(end)-4096, 0):], []byte("%%EOF")) {
		return nil, ErrDamaged
	}
	file := &File{data: data, engine: engine}
	direct, err := openDirect(data)
	if err == nil {
		file.direct = direct
		file.Pages = len(direct.pages)
		return file, nil
	}
	err = file.startEngine(ctx)
	if err != nil {
		return nil, err
	}
	file.Pages = file.document.Pages()
	return file, nil
}

func (f *File) startEngine(ctx context.Context) error {
	if f.document != nil {
		return nil
	}
	if f.engine == nil {
		return ErrNoEngine
	}
	document, err := f.engine.Open(ctx, f.data)
	if err != nil {
		return err
	}
	f.document = document
	return nil
}

// Close frees the file.
func (f *File) Close() {
	if f.document != nil {
		f.document.Close()
	}
}

// Page reads a page, counted from 0, directly if it can.
func (f *File) Page(ctx context.Context, index int) (Page, error) {
	if f.direct == nil {
		return f.PageByEngine(ctx, index)
	}
	content, err := f.direct.page(ctx, index)
	if err != nil {
		return f.PageByEngine(ctx, index)
	}
	page := content.page()
	if page.Unreliable && f.engine != nil {
		return f.PageByEngine(ctx, index)
	}
	return page, nil
}

// PageByEngine reads a page with the engine.
func (f *File) PageByEngine(ctx context.Context, index int) (Page, error) {
	err := f.startEngine(ctx)
	if err != nil {
		return Page{}, err
	}
	content, err := f.document.Content(ctx, index)
	if err != nil {
		return Page{}, err
	}
	return content.page(), nil
}

// Render draws a page for recognition.
func (f *File) Render(ctx context.Context, index int) (*image.Gray, error) {
	err := f.startEngine(ctx)
	if err != nil {
		return nil, err
	}
	return f.document.Render(ctx, index)
}
