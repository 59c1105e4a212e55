// Package photo reads the wanted text of a photo, a screenshot or a scan.
//
// The picture is flattened to black on white, levelled, and drawn at a standard
// size. Pen marks are taken off it, and its lines of print are found from the ink.
// Tesseract's Russian model reads those lines, and the ones that are not part of
// the wanted text are dropped.
//
// A misread digit gives no sign of itself, so no number is taken on one reading.
// The English model, which knows S and errs differently, reads each again at
// another scale; where they differ, the Russian one looks once more. What is still
// in doubt is returned with its rival readings, and ink that gave no words is marked.
package photo

import (
	"context"
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/layout"
)

// ErrNoText means that no Russian text could be made out.
var ErrNoText = errors.New("the picture has no legible text")

// Illegible stands for ink within the text that gave no words, so that the text
// is not taken to be whole without it.
const Illegible = "[неразборчиво]"

// A Page is the words of a picture.
type Page struct {
	layout.Page
	// CutTop and CutBottom are set if an edge of the picture cuts through a line
	// of the text, which is then left out.
	CutTop, CutBottom bool
	// LeftOut is the lines amid the text that were taken for captions and buttons.
	LeftOut []string
}

// A reading is the work on one picture, turned one way.
type reading struct {
	engine  Engine
	subject Subject
	canvas  *canvas
	blots   []blot
	lines   []*line // from the top down

	trimmed           bool // the lines are only those of the wanted text
	cutTop, cutBottom bool
	leftOut           []string
}

// Read returns the words of a picture.
func Read(ctx context.Context, engine Engine, picture *Picture, subject Subject) (Page, error) {
	r, err := readUpright(ctx, engine, picture, subject)
	if err != nil {
		return Page{}, err
	}
	r.keepWanted()
	err = r.verify(ctx)
	if err != nil {
		return Page{}, err
	}
	return r.page(), nil
}

// readUpright finds which way is up, and reads the lines. The ink says how the
// lines run, but not always rightly, and never which side is their top. So if the
// likeliest way gives no text, the others are tried on a few lines each.
func readUpright(ctx context.Context, engine Engine, picture *Picture, subject Subject) (*reading, error) {
	const fewLines = 3
	s, ok := newSheet(picture.Shades)
	if !ok {
		return nil, ErrNoText
	}
	for _, quarters := range []int{0, 2, 1, 3} {
		r := newReading(engine, picture, s.turned(quarters), subject)
		if len(r.lines) > maxLines && longest(slices.Clone(r.lines), maxLines)[maxLines-1].isProse() {
			return nil, fault.Limit("too-large", "The picture has more than %d lines. Crop it to the task.",
				"На снимке больше %d строк. Обрежьте его, оставив только задание.", maxLines)
		}
		isLikely := quarters == 0 && r.canvas.cos > 0.7
		if !isLikely {
			sample := longest(slices.Clone(r.lines), fewLines)
			err := r.readLines(ctx, sample)
			if err != nil {
				return nil, err
			}
			if !slices.ContainsFunc(sample, (*line).isRussianProse) {
				continue
			}
		}
		err := r.readLines(ctx, r.lines)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(r.lines, (*line).isRussianProse) {
			return r, nil
		}
	}
	return nil, ErrNoText
}

func newReading(engine Engine, picture *Picture, s *sheet, subject Subject) *reading {
	r := &reading{engine: engine, subject: subject, canvas: newCanvas(picture, s)}
	var printWidth float64
	r.blots, printWidth = r.canvas.eraseMarks()
	r.lines = r.canvas.findLines(r.blots, printWidth)
	return r
}

// readLines gives lines their first reading.
func (r *reading) readLines(ctx context.Context, lines []*line) error {
	clips := make([]*clip, len(lines))
	for i, l := range lines {
		clips[i] = &clip{line: l, glyphs: span{0, len(l.glyphs)}}
	}
	err := pass{language: Russian, scale: 1}.read(ctx, r.engine, clips)
	for _, c := range clips {
		c.line.words = c.words
		c.line.tidy()
	}
	return err
}

// isRussianProse reports whether a line has long words that were read for certain,
// which text that is upside down does not.
func (l *line) isRussianProse() bool {
	count := 0
	for _, w := range l.words {
		if w.isRussian() && w.length() >= 5 && w.confidence >= certain-5 {
			count++
		}
	}
	return count >= 2 && l.isLegible()
}

// page places the words, each line on one baseline.
func (r *reading) page() Page {
	const fontSize = 2 * unit
	top, bottom := r.canvas.edges()
	page := Page{CutTop: r.cutTop, CutBottom: r.cutBottom, LeftOut: r.leftOut}
	page.Height = bottom - top
	page.Trimmed = r.trimmed
	for _, rule := range r.canvas.rules {
		wall := layout.Wall{X: float64(rule.Min.X), Top: float64(rule.Min.Y) - top, Bottom: float64(rule.Max.Y) - top}
		page.Walls = append(page.Walls, wall)
	}
	for _, l := range r.lines {
		baseline := float64(l.baseline()) - top
		for _, w := range l.words {
			placed := layout.Word{
				Text:     w.text,
				Left:     float64(w.box.Min.X),
				Right:    float64(w.box.Max.X),
				Baseline: baseline,
				Size:     fontSize,
				Rivals:   w.rivals,
			}
			if w.text == Illegible {
				placed.Rivals = []string{Unconfirmed}
			}
			if len(placed.Rivals) > 0 {
				surroundings := span{w.box.Min.X - 3*unit, w.box.Max.X + 3*unit}
				placed.CutOut = r.canvas.cutOut(l.band(surroundings).Inset(-unit / 3))
			}
			page.Words = append(page.Words, placed)
		}
	}
	return page
}
