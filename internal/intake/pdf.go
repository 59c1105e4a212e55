package intake

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/pdf"
	"github.com/strateg/strateg/internal/intake/photo"
)

// pdfFiles opens a PDF file once for each worker.
type pdfFiles struct {
	ctx    context.Context
	data   []byte
	engine pdf.Engine
	open   []*pdf.File
}

// of returns a worker's own copy of the file.
func (f *pdfFiles) of(worker int) (*pdf.File, error) {
	if f.open[worker] != nil {
		return f.open[worker], nil
	}
	file, err := pdf.Open(f.ctx, f.data, f.engine)
	f.open[worker] = file
	return file, err
}

func (f *pdfFiles) close() {
	for _, file := range f.open {
		if file != nil {
			file.Close()
		}
	}
}

// readPDF takes the text of the pages that have any, and recognises the others.
func (o Options) readPDF(ctx context.Context, data []byte) (Text, error) {
	files := &pdfFiles{ctx, data, o.Tools.PDF, make([]*pdf.File, workers())}
	defer files.close()
	found, err := o.pdfPages(ctx, files)
	if err != nil {
		return Text{}, err
	}
	pages := make([]layout.Page, len(found))
	for i, page := range found {
		if !page.Unreliable {
			pages[i] = page.Page
		}
	}
	subjectFound := slices.ContainsFunc(pages, o.isOnSubject)
	var scans []int
	for i, page := range found {
		if isScan(page, subjectFound) {
			scans = append(scans, i)
		}
	}

	var text Text
	var refusal *fault.Error
	recognised, err := o.recogniseScans(ctx, files, scans)
	switch {
	case err == nil:
	case subjectFound && errors.As(explainTools(err), &refusal):
		text.Warnings = append(text.Warnings, unreadScans(scans, refusal))
	case !isUnreadable(err) || !slices.ContainsFunc(pages, hasWords):
		return Text{}, err
	}
	for i, scan := range recognised {
		// A picture on the cover does not make the whole file a scan.
		matters := !subjectFound || o.isOnSubject(scan.Page)
		if hasWords(scan.Page) && matters {
			pages[scans[i]] = scan.Page
			text.Recognised = true
		}
	}
	text.Content, text.Doubts = layout.Text(pages, o.Subject.IsAbout)
	if text.Content == "" && len(scans) > 0 {
		return Text{}, photo.ErrNoText
	}
	return text, nil
}

// pdfPages reads what every page holds.
func (o Options) pdfPages(ctx context.Context, files *pdfFiles) ([]pdf.Page, error) {
	first, err := files.of(0)
	if err != nil {
		return nil, err
	}
	if first.Pages > maxPages {
		return nil, tooMany("pages", "страниц", first.Pages, maxPages)
	}
	pages := make([]pdf.Page, first.Pages)
	err = o.eachPage(ctx, len(pages), func(ctx context.Context, worker, index int) error {
		file, err := files.of(worker)
		if err != nil {
			return err
		}
		page, err := file.Page(ctx, index)
		// The engine is slow to start, so it fills gaps only where they matter.
		hasGapsToFill := page.Gaps && o.Tools.PDF != nil
		if hasGapsToFill && o.isOnSubject(page.Page) {
			page, err = file.PageByEngine(ctx, index)
		}
		pages[index] = page
		return err
	})
	return pages, err
}

// recogniseScans draws the pages with the given indices, and reads the pictures.
func (o Options) recogniseScans(ctx context.Context, files *pdfFiles, scans []int) ([]photo.Page, error) {
	return o.recognise(ctx, len(scans), func(ctx context.Context, worker, scan int) (*photo.Picture, error) {
		file, err := files.of(worker)
		if err != nil {
			return nil, err
		}
		shades, err := file.Render(ctx, scans[scan])
		return &photo.Picture{Shades: shades, IsPage: true}, err
	})
}

// isScan reports whether a page must be recognised. If the subject was found in
// no page's text, any sizeable picture may hold it.
func isScan(page pdf.Page, subjectFound bool) bool {
	const fewWords, manyDrawings = 25, 200
	hasPicture := page.Pictured > 0.1 || !subjectFound && page.Pictured > 0.03
	switch {
	case page.Unreliable:
		return true
	case len(page.Words) < fewWords:
		return hasPicture || page.Drawings > manyDrawings
	}
	return hasPicture && !subjectFound
}

func hasWords(page layout.Page) bool { return len(page.Words) > 0 }

func (o Options) isOnSubject(page layout.Page) bool {
	return slices.ContainsFunc(page.Words, func(w layout.Word) bool { return o.Subject.IsAbout(w.Text) })
}

// unreadScans is the warning that some pages were left out, and why.
func unreadScans(scans []int, why *fault.Error) *fault.Error {
	numbers := make([]string, len(scans))
	for i, scan := range scans {
		numbers[i] = strconv.Itoa(scan + 1)
	}
	list := fault.Quote(strings.Join(numbers, ", "))
	return fault.New("unread-pages", "These pages are pictures and were not read: %s. %s",
		"Эти страницы — изображения, и они не прочитаны: %s. %s", list, why.Text)
}
