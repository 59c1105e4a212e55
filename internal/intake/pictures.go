package intake

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/document"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/photo"
)

// A pictureSource decodes or draws one of several pictures, for a worker.
type pictureSource func(ctx context.Context, worker, index int) (*photo.Picture, error)

// recognise reads so many pictures. If there are several, one that has no text
// gives an empty page.
func (o Options) recognise(ctx context.Context, count int, source pictureSource) ([]photo.Page, error) {
	switch {
	case count == 0:
		return nil, nil
	case count > maxPictures:
		return nil, tooMany("pictures or scanned pages", "изображений или сканированных страниц", count, maxPictures)
	case o.Tools.OCR == nil:
		return nil, noOCR()
	}
	err := o.Tools.OCR.Ready(ctx)
	if err != nil {
		return nil, err
	}
	pages := make([]photo.Page, count)
	err = o.eachPage(ctx, count, func(ctx context.Context, worker, index int) error {
		picture, err := source(ctx, worker, index)
		if err == nil {
			pages[index], err = photo.Read(ctx, o.Tools.OCR, picture, o.Subject)
		}
		if count > 1 && isUnreadable(err) {
			return nil
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return pages, nil
}

// readPhoto reads a file that is one picture.
func (o Options) readPhoto(ctx context.Context, data []byte) (Text, error) {
	// A damaged picture is refused before anyone is asked to install a program.
	picture, err := photo.Decode(data)
	if err != nil {
		return Text{}, err
	}
	pages, err := o.recognise(ctx, 1, func(context.Context, int, int) (*photo.Picture, error) { return picture, nil })
	if err != nil {
		return Text{}, err
	}
	return o.textOfPictures(pages)
}

// readPictures reads the pictures that are pasted into a document.
func (o Options) readPictures(ctx context.Context, pictures []document.Picture) (Text, error) {
	// Drawings and formulas alone are no reason to ask for a program to be installed.
	if len(pictures) <= maxPictures && !slices.ContainsFunc(pictures, isPhoto) {
		return Text{}, photo.ErrNoText
	}
	var unpacking sync.Mutex // the parts of a document share one budget
	pages, err := o.recognise(ctx, len(pictures), func(_ context.Context, _, index int) (*photo.Picture, error) {
		unpacking.Lock()
		defer unpacking.Unlock()
		data, err := pictures[index]()
		if err != nil {
			return nil, err
		}
		return photo.Decode(data)
	})
	if err != nil {
		return Text{}, err
	}
	return o.textOfPictures(pages)
}

// isPhoto is also true of a picture that cannot be unpacked, so that this is reported.
func isPhoto(picture document.Picture) bool {
	data, err := picture()
	return err != nil || Sniff(data) == Photo
}

// textOfPictures puts the words of successive pictures in reading order.
func (o Options) textOfPictures(pictures []photo.Page) (Text, error) {
	pages := make([]layout.Page, len(pictures))
	for i, picture := range pictures {
		pages[i] = picture.Page
	}
	content, doubts := layout.Text(pages, o.Subject.IsAbout)
	if content == "" {
		return Text{}, photo.ErrNoText
	}
	text := Text{Content: content, Recognised: true, Doubts: doubts}
	text.CutTop = pictures[0].CutTop
	text.CutBottom = pictures[len(pictures)-1].CutBottom
	for _, picture := range pictures {
		if len(picture.LeftOut) > 0 {
			text.Warnings = append(text.Warnings, leftOut(picture.LeftOut))
		}
	}
	return text, nil
}

// leftOut is the warning that lines amid the text were not taken for a part of it.
func leftOut(lines []string) *fault.Error {
	return fault.New("lines-left-out", "These lines of the picture were taken for a site's captions, and left out: %s.",
		"Эти строки на снимке приняты за надписи сайта и пропущены: %s.", fault.Quote(strings.Join(lines, " | ")))
}
