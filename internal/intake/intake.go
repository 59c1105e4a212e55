// Package intake turns a file of any kind into clean text in reading order.
// The kind is told by the content, never by the name.
package intake

import (
	"context"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/charset"
)

// The limits on input, in bytes.
const (
	MaxFileSize = 100 << 20 // a front may stop reading one byte past it
	MaxTextSize = 10 << 20
)

// A Text is what a file says.
type Text struct {
	Content    string // UTF-8, with LF line ends
	Kind       Kind
	Recognised bool // some of it was read from a picture, and may be misread
}

// Options adjust Read. The zero value is ready to use.
type Options struct {
	// Progress, if set, is told how many pages are done. Calls never overlap.
	Progress func(done, total int)
}

// Read returns the text of a file. Every error is a *fault.Error.
func Read(ctx context.Context, data []byte, o Options) (Text, error) {
	if len(data) > MaxFileSize {
		return Text{}, fault.New("too-large", "The file is larger than %d MB.", "Файл больше %d МБ.", MaxFileSize>>20)
	}
	content, ok := charset.Decode(data)
	switch {
	case !ok:
		return Text{}, fault.New("binary-input", "This is not text.", "Это не текст.")
	case len(data) > MaxTextSize:
		return Text{}, fault.New("too-large", "The text is longer than %d MB.", "Текст длиннее %d МБ.", MaxTextSize>>20)
	case strings.TrimSpace(content) == "":
		return Text{}, fault.New("empty-input", "The input is empty.", "Ввод пуст.")
	}
	return Text{Content: content, Kind: Sniff(data)}, nil
}
