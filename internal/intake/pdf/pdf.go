// Package pdf gets the words of a PDF file, and pictures of its pages.
//
// PDFium reads any file, but takes seconds to start: it is WebAssembly, compiled
// on first use and run with no files and no network. So ordinary pages are read
// directly, in milliseconds, and PDFium gets whatever is unusual, and the
// drawing of scans. Both give the same glyphs, from which words are made once.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/notation"
)

// The reasons why a file does not open.
var (
	ErrDamaged   = errors.New("the PDF file is damaged")
	ErrEncrypted = errors.New("the PDF file is protected by a password")
)

// A File is an open PDF file. It is not safe for concurrent use, but the same
// bytes may be opened many times. If a context ends during any call, the file is
// of no further use.
type File struct {
	Pages int

	data   []byte
	direct *direct   // nil if the file is unusual
	pdfium *instance // nil until it is needed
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

// Open opens a file.
func Open(ctx context.Context, data []byte) (f *File, err error) {
	// PDFium would show what is left of a file that was cut short, and say nothing.
	end := bytes.TrimRight(data, "\x00 \r\n")
	if !bytes.Contains(end[max(len(end)-4096, 0):], []byte("%%EOF")) {
		return nil, ErrDamaged
	}
	f = &File{data: data}
	if f.direct, err = openDirect(data); err == nil {
		f.Pages = len(f.direct.pages)
	} else if err = f.start(ctx); err == nil {
		f.Pages = f.pdfium.pages
	}
	return f, err
}

func (f *File) start(ctx context.Context) (err error) {
	if f.pdfium == nil {
		f.pdfium, err = openInstance(ctx, f.data)
	}
	return err
}

// Close frees the file.
func (f *File) Close() {
	if f.pdfium != nil {
		f.pdfium.close()
	}
}

// Page reads a page, counted from 0.
func (f *File) Page(ctx context.Context, index int) (Page, error) {
	if f.direct != nil {
		if found, err := f.direct.page(ctx, index); err == nil {
			if page := found.page(); !page.Unreliable && !hasGapsInGame(page) {
				return page, nil
			}
		}
	}
	if err := f.start(ctx); err != nil {
		return Page{}, err
	}
	found, err := f.pdfium.page(ctx, index)
	return found.page(), err
}

// hasGapsInGame reports whether a page about games has letters that are not
// known. PDFium may know them, from their names or from the font itself.
func hasGapsInGame(page Page) bool {
	return slices.ContainsFunc(page.Words, func(w layout.Word) bool { return strings.ContainsRune(w.Text, unicode.ReplacementChar) }) &&
		slices.ContainsFunc(page.Words, func(w layout.Word) bool { return notation.SpeaksOfGames(w.Text) })
}

// Render draws a page in about as many pixels as A4 has at 270 dots per inch.
func (f *File) Render(ctx context.Context, index int) (*image.Gray, error) {
	if err := f.start(ctx); err != nil {
		return nil, err
	}
	return f.pdfium.render(ctx, index)
}
