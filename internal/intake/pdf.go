package intake

import (
	"context"
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/notation"
	"github.com/strateg/strateg/internal/intake/pdf"
	"github.com/strateg/strateg/internal/intake/photo"
)

// pdfFiles opens a PDF file once for each worker.
type pdfFiles struct {
	ctx  context.Context
	data []byte
	open []*pdf.File
}

func (f *pdfFiles) of(worker int) (file *pdf.File, err error) {
	if f.open[worker] == nil {
		f.open[worker], err = pdf.Open(f.ctx, f.data)
	}
	return f.open[worker], err
}

func (f *pdfFiles) close() {
	for _, file := range f.open {
		if file != nil {
			file.Close()
		}
	}
}

func (o Options) readPDF(ctx context.Context, data []byte) (Text, error) {
	files := &pdfFiles{ctx, data, make([]*pdf.File, workers())}
	defer files.close()
	first, err := files.of(0)
	if err != nil {
		return Text{}, err
	} else if first.Pages > maxPages {
		return Text{}, tooMany("pages", "страниц", first.Pages, maxPages)
	}
	found := make([]pdf.Page, first.Pages)
	err = o.eachPage(ctx, len(found), func(ctx context.Context, worker, page int) error {
		file, err := files.of(worker)
		if err == nil {
			found[page], err = file.Page(ctx, page)
		}
		return err
	})
	if err != nil {
		return Text{}, err
	}
	pages := make([]layout.Page, len(found))
	for i, page := range found {
		if !page.Unreliable {
			pages[i] = page.Page
		}
	}
	hasGames := slices.ContainsFunc(pages, speaksOfGames)
	var scans []int
	for i, page := range found {
		if isScan(page, hasGames) {
			scans = append(scans, i)
		}
	}
	recognised, err := o.recognise(ctx, len(scans), func(ctx context.Context, worker, scan int) (*image.Gray, error) {
		file, err := files.of(worker)
		if err != nil {
			return nil, err
		}
		return file.Render(ctx, scans[scan])
	})
	var text Text
	var refusal *fault.Error
	switch {
	case err == nil:
	case hasGames && errors.As(err, &refusal):
		text.Warnings, recognised = append(text.Warnings, unreadScans(scans, refusal)), nil
	case !isUnreadable(err) || !slices.ContainsFunc(pages, hasWords):
		return Text{}, err
	}
	for i, page := range recognised {
		// A picture on the cover does not make the tasks a scan.
		if hasWords(page) && (!hasGames || speaksOfGames(page)) {
			pages[scans[i]], text.Recognised = page, true
		}
	}
	text.Content, text.Doubts = layout.Text(pages)
	if text.Content == "" && len(scans) > 0 {
		return Text{}, photo.ErrNoText
	}
	return text, nil
}

// isScan reports whether a page must be recognised. If no page has a game in
// its text, any sizeable picture may hold one.
func isScan(page pdf.Page, hasGames bool) bool {
	const fewWords, manyDrawings = 25, 200
	if len(page.Words) < fewWords {
		return page.Unreliable || page.Pictured > 0.1 || page.Drawings > manyDrawings
	}
	return page.Unreliable || !hasGames && page.Pictured > 0.1
}

func hasWords(page layout.Page) bool { return len(page.Words) > 0 }

func speaksOfGames(page layout.Page) bool {
	return slices.ContainsFunc(page.Words, func(w layout.Word) bool { return notation.SpeaksOfGames(w.Text) })
}

func unreadScans(scans []int, why *fault.Error) *fault.Error {
	numbers := make([]string, len(scans))
	for i, scan := range scans {
		numbers[i] = strconv.Itoa(scan + 1)
	}
	return fault.New("unread-pages", "These pages are pictures and were not read: %s. %s",
		"Эти страницы — изображения, и они не прочитаны: %s. %s", fault.Quote(strings.Join(numbers, ", ")), why.Text)
}
