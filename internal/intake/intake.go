// Package intake turns a file of any kind into clean text in reading order.
// The kind is told by the content, never by the name. docs/input.md is the manual.
//
// It starts no process and knows nothing of games: the front hands in the Tools
// that recognise pictures and open unusual PDF files, and the use case says what
// its Subject is.
package intake

import (
	"context"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/charset"
	"github.com/strateg/strateg/internal/intake/document"
	"github.com/strateg/strateg/internal/intake/pdf"
	"github.com/strateg/strateg/internal/intake/photo"
)

// The limits on input. Those on unpacked size and on pixels are in the packages
// document and photo.
const (
	MaxFileSize = 100 << 20 // bytes; a front may stop reading one byte past it
	MaxTextSize = 10 << 20  // bytes of a text file
	maxPages    = 1000
	maxPictures = 100 // scanned pages, or pictures in a document
	pageTime    = 2 * time.Minute
)

// Tools are the parts of reading that depend on the platform. Either may be
// nil, and a file that needs it is then refused.
type Tools struct {
	OCR photo.Engine // for pictures and scans
	PDF pdf.Engine   // for scans, and for PDF files that are encrypted or irregular
}

// A Subject is what the caller is looking for in a file.
type Subject = photo.Subject

// Options adjust Read. The zero value reads text and ordinary documents.
type Options struct {
	Tools Tools
	// Subject helps to find the pages, and the part of a picture, that matter.
	// If it is nil, any text matters.
	Subject Subject
	// Progress, if set, is told how many pages are done. Calls never overlap.
	Progress func(done, total int)
}

// anySubject takes all text and knows every word.
type anySubject struct{}

func (anySubject) Knows(string) bool          { return true }
func (anySubject) IsAbout(text string) bool   { return text != "" }
func (anySubject) MayMatter(text string) bool { return text != "" }

// Read returns the text of a file. Every error is a *fault.Error.
func Read(ctx context.Context, data []byte, o Options) (Text, error) {
	if len(data) > MaxFileSize {
		return Text{}, fault.Limit("too-large", "The file is larger than %d MB.", "Файл больше %d МБ.", MaxFileSize>>20)
	}
	if refusal := unsupported(data); refusal != nil {
		return Text{}, refusal
	}
	if o.Subject == nil {
		o.Subject = anySubject{}
	}
	kind := Sniff(data)
	text, err := o.read(ctx, kind, data)
	switch {
	case ctx.Err() != nil:
		return Text{}, fault.From(ctx.Err())
	case err != nil:
		return Text{}, explain(err)
	case strings.TrimSpace(text.Content) == "":
		return Text{}, empty(kind)
	}
	text.Kind = kind
	if kind != Plain {
		text = text.withoutFootnoteMarks()
	}
	return text, nil
}

func (o Options) read(ctx context.Context, kind Kind, data []byte) (Text, error) {
	switch kind {
	case Plain:
		return readPlain(data)
	case PDF:
		return o.readPDF(ctx, data)
	case Photo:
		return o.readPhoto(ctx, data)
	}
	body, err := readDocument(ctx, kind, data)
	if err != nil || len(body.Pictures) == 0 || o.Subject.IsAbout(body.Text) {
		return Text{Content: body.Text}, err
	}
	// What is wanted may have been pasted in as screenshots.
	text, err := o.readPictures(ctx, body.Pictures)
	if isUnreadable(err) {
		return Text{Content: body.Text}, nil // a drawing does not spoil its document
	}
	return text, err
}

func readDocument(ctx context.Context, kind Kind, data []byte) (document.Document, error) {
	switch kind {
	case HTML:
		return document.ReadHTML(data)
	case RTF:
		return document.ReadRTF(data)
	}
	return document.ReadOffice(ctx, data)
}

func readPlain(data []byte) (Text, error) {
	// The start of a long file is enough to say which refusal fits.
	content, ok := charset.Decode(data[:min(len(data), MaxTextSize)])
	if !ok {
		return Text{}, notText()
	}
	if len(data) > MaxTextSize {
		return Text{}, fault.Limit("too-large",
			"The text is longer than %d MB.", "Текст длиннее %d МБ.", MaxTextSize>>20)
	}
	return Text{Content: content}, nil
}
