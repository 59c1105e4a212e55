// Package intake turns a file of any kind into clean text in reading order.
// The kind is told by the content, never by the name. docs/input.md is the manual.
package intake

import (
	"context"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/charset"
	"github.com/strateg/strateg/internal/intake/document"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/notation"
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

// A Text is what a file says.
type Text struct {
	Content    string // UTF-8, with LF line ends
	Kind       Kind
	Recognised bool           // some of it was read from a picture, and may be misread
	Doubts     []layout.Doubt // the recognised words that have other readings, in order
	Warnings   []*fault.Error // about parts that were left unread
}

// Options adjust Read. The zero value is ready to use.
type Options struct {
	// Progress, if set, is told how many pages are done. Calls never overlap.
	Progress func(done, total int)
	// Known, if set, reports whether tasks use a Russian word, given in lower
	// case. It helps to choose between readings of a picture.
	Known func(word string) bool
}

// Read returns the text of a file. Every error is a *fault.Error.
func Read(ctx context.Context, data []byte, o Options) (Text, error) {
	if len(data) > MaxFileSize {
		return Text{}, fault.Limit("too-large", "The file is larger than %d MB.", "Файл больше %d МБ.", MaxFileSize>>20)
	}
	if refusal := unsupported(data); refusal != nil {
		return Text{}, refusal
	}
	kind := Sniff(data)
	text, err := o.read(ctx, kind, data)
	switch {
	case ctx.Err() != nil:
		return Text{}, fault.From(ctx.Err())
	case err != nil:
		return Text{}, explain(err)
	case strings.TrimSpace(text.Content) != "":
		text.Kind = kind
		return text, nil
	case kind == Plain:
		return Text{}, fault.New("empty-input", "The input is empty.", "Ввод пуст.")
	}
	return Text{}, fault.New("empty-input", "The document has no text.", "В документе нет текста.")
}

func (o Options) read(ctx context.Context, kind Kind, data []byte) (Text, error) {
	var (
		body document.Document
		err  error
	)
	switch kind {
	case Plain:
		return readPlain(data)
	case PDF:
		return o.readPDF(ctx, data)
	case Photo:
		return o.readPictures(ctx, []document.Picture{func() ([]byte, error) { return data, nil }})
	case HTML:
		body, err = document.ReadHTML(data)
	case RTF:
		body, err = document.ReadRTF(data)
	default:
		body, err = document.ReadOffice(ctx, data)
	}
	if err != nil || len(body.Pictures) == 0 || notation.SpeaksOfGames(body.Text) {
		return Text{Content: body.Text}, err
	}
	// The tasks may have been pasted in as screenshots.
	text, err := o.readPictures(ctx, body.Pictures)
	if isUnreadable(err) && body.Text != "" {
		return Text{Content: body.Text}, nil
	}
	return text, err
}

func readPlain(data []byte) (Text, error) {
	// The start of a long file is enough to say which refusal fits.
	content, ok := charset.Decode(data[:min(len(data), MaxTextSize)])
	switch {
	case !ok:
		return Text{}, notText()
	case len(data) > MaxTextSize:
		return Text{}, fault.Limit("too-large", "The text is longer than %d MB.", "Текст длиннее %d МБ.", MaxTextSize>>20)
	}
	return Text{Content: content}, nil
}
