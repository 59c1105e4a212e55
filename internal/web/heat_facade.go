package web

import (
	"fmt"
	"math"
	"strings"

	"github.com/strateg/strateg/internal/heat"
)

// The measures of a facade, in units of its picture, which are about a phone's pixels.
const (
	facadeWidth, facadeHeight = 280.0, 320.0 // of the windows, at most
	widestCell                = 40.0
	fingerCell                = 23.0 // the least that a tap can be trusted to hit
	worthZooming              = 1.2  // the least gain of a close-up
	digitWidth                = 6.5
	maxCells                  = 40 // along a side
	leastView                 = 9  // windows along a side of a close-up
)

// A facade is the picture of a building, or of the part that still matters, as
// a grid of cells. A cell is one window if they fit, and else a block of them.
type facade struct {
	Setup     heat.Setup
	View      heat.Box
	Here      heat.Point
	X, Y      facadeAxis
	Lit, Dark string // paths of the cells that may hide the bomb, and of the rest
	Trail     string // points of the jumps
	Hint      heat.Hint
	Aims      bool // a person chooses a window on it

	At, Before, Next, Bomb *facadeSpot // nil if there is none in view
}

// A facadeAxis maps windows along one side to the picture.
type facadeAxis struct {
	First, Last int
	Step, Cells int
	Cell        float64
}

type facadeSpot struct{ X, Y float64 }

type facadeLabel struct {
	At     float64
	Window int
}

func newFacadeAxis(first, last int) facadeAxis {
	step := (last-first)/maxCells + 1
	return facadeAxis{First: first, Last: last, Step: step, Cells: (last-first)/step + 1}
}

func tenths(x float64) float64 { return math.Round(x*10) / 10 }

// Length returns the size of the grid, and Padded that size with a margin.
func (a facadeAxis) Length() float64           { return tenths(a.Cell * float64(a.Cells)) }
func (a facadeAxis) Padded(by float64) float64 { return a.Length() + by }

func (a facadeAxis) perWindow() float64 { return a.Cell / float64(a.Step) }

func (a facadeAxis) middle(window int) float64 {
	return tenths((float64(window-a.First) + 0.5) * a.perWindow())
}

// Labels numbers as many cells as have room for it.
func (a facadeAxis) Labels() (labels []facadeLabel) {
	room := max(digitWidth*float64(len(fmt.Sprint(a.Last)))+6, 16)
	for i := 0; i < a.Cells; i += int(math.Ceil(room / a.Cell)) {
		window := a.First + i*a.Step
		labels = append(labels, facadeLabel{a.middle(window), window})
	}
	return labels
}

// newFacade draws a search whose hint, if any, has been heard. A building too
// large to tap is shown close up, with the given windows in view, unless whole is set.
func newFacade(s heat.Search, hint heat.Hint, whole bool, also ...heat.Point) *facade {
	f := &facade{Setup: s.Setup, View: s.Size.Box(), Here: s.At, Hint: hint}
	f.measure()
	if !whole && !f.tappable() {
		near := *f
		near.View = closeUp(s, also)
		near.measure()
		zoom := max(near.X.perWindow()/f.X.perWindow(), near.Y.perWindow()/f.Y.perWindow())
		if near.tappable() || zoom > worthZooming {
			f = &near
		}
	}
	var lit, dark strings.Builder
	w, h := f.X.Cell, f.Y.Cell
	for row := range f.Y.Cells {
		for column := range f.X.Cells {
			left, top := f.X.First+column*f.X.Step, f.Y.First+row*f.Y.Step
			path := &dark
			cell := heat.Box{Left: left, Right: left + f.X.Step - 1, Top: top, Bottom: top + f.Y.Step - 1}
			if s.Region.CountIn(cell) > 0 {
				path = &lit
			}
			// The stroke, of width Round, makes up the rest of the window.
			gap := 0.12*min(w, h) + f.Round()/2
			fmt.Fprintf(path, "M%.1f %.1fh%.1fv%.1fh-%.1[3]fz", float64(column)*w+gap, float64(row)*h+gap, w-2*gap, h-2*gap)
		}
	}
	f.Lit, f.Dark = lit.String(), dark.String()
	f.At = f.place(s.At)
	if s.Episode == heat.Distances && s.From != s.At {
		f.Before = f.place(s.From)
	}
	return f
}

// measure keeps the cells square, unless that would leave a mere thread of a building.
func (f *facade) measure() {
	const thinnest = 120.0
	f.X = newFacadeAxis(f.View.Left, f.View.Right)
	f.Y = newFacadeAxis(f.View.Top, f.View.Bottom)
	side := min(widestCell, facadeWidth/float64(f.X.Cells), facadeHeight/float64(f.Y.Cells))
	for _, axis := range []*facadeAxis{&f.X, &f.Y} {
		axis.Cell = max(side, min(widestCell, thinnest/float64(axis.Cells)))
	}
}

// closeUp returns the windows still possible with some around them. In episode 2
// a good jump is often across them, so there is as much room beyond as before.
func closeUp(s heat.Search, also []heat.Point) heat.Box {
	box := heat.Box{Left: s.At.X, Right: s.At.X, Top: s.At.Y, Bottom: s.At.Y}
	if s.Region.Count() > 0 {
		left := s.Region.Box()
		also = append(also, heat.Point{X: left.Left, Y: left.Top}, heat.Point{X: left.Right, Y: left.Bottom})
		if s.Episode == heat.Distances {
			also = append(also, heat.Point{X: left.Left + left.Right - s.At.X, Y: left.Top + left.Bottom - s.At.Y})
		}
	}
	for _, p := range also {
		box = box.With(p)
	}
	box.Left, box.Right = widened(box.Left, box.Right, s.Size.W)
	box.Top, box.Bottom = widened(box.Top, box.Bottom, s.Size.H)
	return box
}

// widened keeps a range within a side, and makes it leastView long if it can.
func widened(first, last, side int) (int, int) {
	first, last = max(first, 0), min(last, side-1)
	length := min(max(last-first+1, leastView), side)
	first = min(max(first-(length-(last-first+1))/2, 0), side-length)
	return first, first + length - 1
}

// tappable reports whether each window is large enough for a finger.
func (f *facade) tappable() bool { return !f.Blocks() && min(f.X.Cell, f.Y.Cell) >= fingerCell }

// Direct reports whether a tap jumps, and does not only aim. That does not
// change in the course of a game.
func (f *facade) Direct() bool { return f.tappable() && !f.Partial() }

// Blocks reports whether a cell is more than one window.
func (f *facade) Blocks() bool { return f.X.Step*f.Y.Step > 1 }

// Partial reports whether some of the building is out of view.
func (f *facade) Partial() bool { return f.View != f.Setup.Size.Box() }

// Round returns the width of the stroke that rounds the corners of windows.
func (f *facade) Round() float64 { return tenths(0.2 * min(f.X.Cell, f.Y.Cell)) }

// Scale returns the size of the markers, which are drawn for a cell of 24.
func (f *facade) Scale() float64 { return tenths(max(min(f.X.Cell, f.Y.Cell)/24, 0.8)) }

func (f *facade) place(p heat.Point) *facadeSpot {
	if !f.View.Has(p) {
		return nil
	}
	return &facadeSpot{f.X.middle(p.X), f.Y.middle(p.Y)}
}

// trace draws the way from the start, which may leave the view.
func (f *facade) trace(turns []heat.Turn) {
	f.Trail = fmt.Sprint(f.X.middle(f.Setup.Start.X), f.Y.middle(f.Setup.Start.Y))
	for _, turn := range turns {
		f.Trail += fmt.Sprintf(" %v %v", f.X.middle(turn.Jump.X), f.Y.middle(turn.Jump.Y))
	}
}

// Frame returns the picture's viewBox: the grid, with room for the roof and the
// numbers, in the middle of a width that does not change from jump to jump.
func (f *facade) Frame() string {
	const side, above, below = 17.0, 24.0, 24.0
	numbers := digitWidth * float64(len(fmt.Sprint(f.Y.Last)))
	left := side + numbers + (facadeWidth-f.X.Length())/2
	return fmt.Sprint(tenths(-left), -above, facadeWidth+2*side+numbers, f.Y.Padded(above+below))
}
