// Package photo reads the words of a photo, a screenshot or a scan with Tesseract.
//
// A misread digit gives no sign of itself, so no number is taken on one reading.
// The Russian model reads the page; the English one, which knows S and errs
// differently, reads the lines with numbers again at another scale; and where
// they differ, the Russian one looks once more. What is still in doubt is
// returned with its rival readings.
package photo

import (
	"context"
	"errors"
	"image"
	"slices"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/intake/layout"
)

// ErrNoText means that no Russian text could be made out.
var ErrNoText = errors.New("the picture has no legible text")

// The height of small letters in each reading, in pixels.
const (
	firstHeight  = 18
	secondHeight = 22
	thirdHeight  = 27
)

// The mean confidence of words: of a page that is surely upright, and of one
// that is worth reading at all.
const (
	upright = 70
	legible = 55
)

// A Recogniser reads pictures with an engine.
type Recogniser struct{ Engine Engine }

// Tesseract's other ways to find the lines of a page.
const (
	anyLayout = "3"
	oneColumn = "4"
)

func (r *Recogniser) run(ctx context.Context, picture *image.Gray, language, segmentation string) ([]word, error) {
	return recognise(ctx, r.Engine, picture, language, segmentation)
}

// A reading is the words of a sheet, placed as in its first drawing.
type reading struct {
	*Recogniser
	sheet        *sheet
	picture      *image.Gray
	scale        float64
	segmentation string
	words        []word
	known        func(word string) bool
}

// Read returns the words of a picture. Known reports whether a word in lower
// case is one that tasks use; any other word gets a second look.
func Read(ctx context.Context, engine Engine, picture *Picture, subject Subject) (Page, error) {
	page, err := (&Recogniser{engine}).read(ctx, picture.Shades, subject.Knows)
	return Page{page}, err
}

// A Picture is an image that is ready to be read.
type Picture struct {
	Shades *image.Gray
	IsPage bool // it is a page of a document
}

// A Page is the words of a picture.
type Page struct{ layout.Page }

func (r *Recogniser) read(ctx context.Context, picture *image.Gray, known func(word string) bool) (layout.Page, error) {
	s, ok := newSheet(picture)
	if !ok {
		return layout.Page{}, ErrNoText
	}
	best, err := r.readFirst(ctx, *s)
	if err == nil && best.confidence() < upright {
		var turned *reading
		s.turnOver()
		if turned, err = r.readFirst(ctx, *s); err == nil && turned.confidence() > best.confidence() {
			best = turned
		}
	}
	if err != nil {
		return layout.Page{}, err
	} else if best.confidence() < legible {
		return layout.Page{}, ErrNoText
	}
	best.known = known
	if err := best.verify(ctx); err != nil {
		return layout.Page{}, err
	}
	return best.page(), nil
}

func (r *Recogniser) readFirst(ctx context.Context, s sheet) (first *reading, err error) {
	first = &reading{Recogniser: r, sheet: &s, segmentation: oneBlock}
	if s.hasColumns() {
		first.segmentation = anyLayout
	}
	first.picture, first.scale = s.draw(firstHeight)
	first.words, err = r.run(ctx, first.picture, "rus", first.segmentation)
	if err != nil || first.segmentation != oneBlock || first.confidence() < upright || !first.mixesLines() {
		return first, err
	}
	other := *first
	other.segmentation = oneColumn
	if other.words, err = r.run(ctx, other.picture, "rus", other.segmentation); !other.mixesLines() {
		return &other, err
	}
	return first, err
}

// mixesLines reports whether Tesseract has taken two lines for one.
func (r *reading) mixesLines() bool {
	for line := range linesOf(r.words) {
		for i := 1; i < len(line); i++ {
			if a, b := line[i-1], line[i]; len(a.letters()) > 4 && len(b.letters()) > 4 && max(a.box.Min.Y, b.box.Min.Y) > min(a.box.Max.Y, b.box.Max.Y) {
				return true
			}
		}
	}
	return false
}

// confidence weighs words by their length, so that specks count for little.
func (r *reading) confidence() float64 {
	sum, letters := 0.0, 1.0
	for _, w := range r.words {
		n := float64(utf8.RuneCountInString(w.text) - 1)
		sum, letters = sum+n*w.confidence, letters+n
	}
	return sum / letters
}

// again reads the lines that have a wanted word, in another language or scale.
func (r *reading) again(ctx context.Context, language string, height float64, wanted func(word) bool) ([]word, error) {
	var strips []image.Rectangle
	for line := range linesOf(r.words) {
		if slices.ContainsFunc(line, wanted) {
			strip := boxOf(line).Inset(-firstHeight / 5)
			strips = append(strips, image.Rect(strip.Min.X-firstHeight, strip.Min.Y, strip.Max.X+firstHeight, strip.Max.Y))
		}
	}
	if strips == nil {
		return nil, nil
	}
	lines, scale := r.sheet.blank(height)
	for i, strip := range strips {
		strips[i] = scaled(strip, scale/r.scale).Intersect(lines.Rect)
	}
	r.sheet.drawParts(lines, scale, strips...)
	words, err := r.run(ctx, lines, language, r.segmentation)
	for i := range words {
		words[i].box = scaled(words[i].box, r.scale/scale)
	}
	return words, err
}

// page places the words on the sheet, each line on one baseline.
func (r *reading) page() layout.Page {
	const smallLetterShare = 0.5 // of the size of a font
	from, _ := r.sheet.bounds()
	top, bottom := r.sheet.edges()
	page := layout.Page{Height: bottom - top}
	for line := range linesOf(append(r.words, r.missedLines()...)) {
		bottoms := make([]int, len(line))
		for i, w := range line {
			bottoms[i] = w.box.Max.Y
		}
		slices.Sort(bottoms)
		for _, w := range line {
			page.Words = append(page.Words, layout.Word{
				Text: w.text, Rivals: w.rivals, Size: r.sheet.height / smallLetterShare,
				Left: float64(w.box.Min.X) / r.scale, Right: float64(w.box.Max.X) / r.scale,
				Baseline: float64(bottoms[len(bottoms)/4])/r.scale + from.y - top,
			})
		}
	}
	return page
}
