// Package tutor puts Heat Detector into words and pictures: solutions, a search
// step by step, games, and the judge's findings.
package tutor

import (
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/locale"
)

// A Tutor speaks one language.
type Tutor struct{ locale.Lang }

// say is doc.T, and keeps each window on one line.
func (t Tutor) say(en, ru string, args ...any) doc.Paragraph {
	for i, arg := range args {
		if window, ok := arg.(heat.Point); ok {
			args[i] = doc.Styled(doc.Mono, window.String())
		}
	}
	return doc.T(t.Lang, en, ru, args...)
}

// Jumps counts jumps, as a subject or an object.
func Jumps(n int) locale.Text {
	return locale.Count(n, "jump|jumps", "прыжок|прыжка|прыжков")
}

// Games counts games.
func Games(n int) locale.Text {
	return locale.Count(n, "game|games", "партия|партии|партий")
}

func windows(n int) locale.Text {
	return locale.Count(n, "window|windows", "окно|окна|окон")
}

func spot(p heat.Point) doc.Spot { return doc.Spot{X: p.X, Y: p.Y} }

func (t Tutor) ruledOut() doc.Class {
	return doc.Class{Symbol: "·", Label: t.T("ruled out", "исключено"), Tone: doc.Blank}
}

func (t Tutor) possible() doc.Class {
	return doc.Class{Symbol: "#", Label: t.T("may hide the bomb", "здесь может быть бомба"), Tone: doc.Amber, Shade: 1}
}

func (t Tutor) justRuledOut() doc.Class {
	return doc.Class{Symbol: "-", Label: t.T("ruled out by this hint", "исключено этой подсказкой"), Tone: doc.Gray, Shade: 2}
}

// A layer is windows of one class. In a list, later layers cover earlier ones.
type layer struct {
	class   doc.Class
	windows heat.Region
}

// regions turns layers into the rectangles of a picture.
func regions(layers ...layer) []doc.Region {
	var drawn []doc.Region
	for _, l := range layers {
		region := doc.Region{Class: l.class}
		for _, box := range l.windows.Boxes() {
			region.Rects = append(region.Rects, doc.Rect{
				Min: doc.Spot{X: box.Left, Y: box.Top},
				Max: doc.Spot{X: box.Right, Y: box.Bottom},
			})
		}
		drawn = append(drawn, region)
	}
	return drawn
}

func mark(at heat.Point, symbol, label string, tone doc.Tone) doc.Mark {
	return doc.Mark{At: spot(at), Symbol: symbol, Label: label, Tone: tone}
}

// BombMark marks the bomb in a picture.
func (t Tutor) BombMark(bomb heat.Point) doc.Mark {
	return mark(bomb, "*", t.T("bomb", "бомба"), doc.Red)
}

// Building draws the whole building at one moment, and where the searcher stands.
func (t Tutor) Building(s heat.Search) doc.Building {
	b := doc.Building{Width: s.Size.W, Height: s.Size.H, Rest: t.ruledOut()}
	b.Regions = regions(layer{t.possible(), s.Region})
	if s.Episode == heat.Distances && s.From != s.At {
		b.Marks = append(b.Marks, mark(s.From, "o", t.T("the window before", "предыдущее окно"), doc.Purple))
	}
	b.Marks = append(b.Marks, mark(s.At, "@", t.T("the present window", "текущее окно"), doc.Blue))
	return b
}

// stepPicture draws what a hint did, and the jump that follows.
func (t Tutor) stepPicture(before, after heat.Search, jump heat.Point) doc.Block {
	b := t.Building(after)
	b.Marks = append(b.Marks, mark(jump, "X", t.T("the next jump", "следующий прыжок"), doc.Green))
	b.Path = []doc.Spot{spot(after.At), spot(jump)}
	return t.fitted(b, before.Region.Box(), layer{t.justRuledOut(), before.Region}, layer{t.possible(), after.Region})
}

// cutPicture draws how a jump of episode 2 parts the windows that were left. The
// rest of the new window's side is shaded, to show a cut that misses them all.
func (t Tutor) cutPicture(cut heat.Cut, marks ...doc.Mark) doc.Block {
	from, size := cut.Before.At, cut.Before.Size
	b := doc.Building{
		Caption: t.T("The cut of jump %d", "Разрез прыжка %d", cut.Before.Jumps+1),
		Width:   size.W,
		Height:  size.H,
		Rest:    t.ruledOut(),
		Path:    []doc.Spot{spot(from), spot(cut.To)},
		Marks:   marks,
	}
	if !cut.Still() {
		b.Marks = append(b.Marks, mark(from, "o", t.T("from here", "отсюда"), doc.Purple))
	}
	b.Marks = append(b.Marks, mark(cut.To, "X", t.T("the jump", "прыжок"), doc.Purple))

	newSide := heat.Setup{Episode: heat.Distances, Size: size, Start: from}.Begin().Cut(cut.To).Warmer
	beyond := doc.Class{Symbol: "-", Label: t.T("ruled out, and beyond the cut", "исключено, за разрезом"), Tone: doc.Gray, Shade: 3}
	leftBy := func(hint heat.Hint, symbol string, tone doc.Tone) doc.Class {
		return doc.Class{Symbol: symbol, Label: t.T("left if %s", "останется при %s", string(hint)), Tone: tone, Shade: 1}
	}
	layers := slices.DeleteFunc([]layer{
		{beyond, newSide},
		{leftBy(heat.Warmer, "w", doc.Amber), cut.Warmer},
		{leftBy(heat.Colder, "c", doc.Blue), cut.Colder},
		{leftBy(heat.Same, "=", doc.Green), cut.Same},
	}, func(l layer) bool { return l.windows.Count() == 0 })
	view := cut.Before.Region.Box()
	if cut.Certain() { // the cut is outside the windows left, halfway along the jump
		view = view.With(from).With(cut.To)
	}
	return t.fitted(b, view, layers...)
}

// The most cells of a picture that shows each window of a building, or a part of it.
const (
	maxAcross   = 36
	maxDown     = 40
	closeUpDown = 12
)

// fitted draws layers on a building. Of a large one it shows only the given view.
func (t Tutor) fitted(b doc.Building, view heat.Box, layers ...layer) doc.Block {
	if b.Width <= maxAcross && b.Height <= maxDown {
		b.Regions = regions(layers...)
		return b
	}
	// A cell stands for a block of dx by dy windows.
	dx := (view.Size().W + maxAcross - 1) / maxAcross
	dy := (view.Size().H + closeUpDown - 1) / closeUpDown
	m := doc.Map{
		Caption: t.T("Close-up of x %s, y %s", "Крупно: x %s, y %s", between(view.Left, view.Right), between(view.Top, view.Bottom)),
		X:       doc.Axis{Title: "x", First: int64(view.Left), Step: int64(dx)},
		Y:       doc.Axis{Title: "y", First: int64(view.Top), Step: int64(dy)},
		Legend:  []doc.Class{b.Rest},
	}
	if b.Caption != "" {
		m.Caption = b.Caption + ". " + m.Caption
	}
	if dx*dy > 1 {
		m.Caption += t.T("; a cell is %d×%d windows", "; в клетке %d×%d окон", dx, dy)
	}
	for _, l := range layers {
		m.Legend = append(m.Legend, l.class)
	}
	for y := view.Top; y <= view.Bottom; y += dy {
		var row []uint8
		for x := view.Left; x <= view.Right; x += dx {
			row = append(row, topLayer(layers, heat.Box{Left: x, Right: x + dx - 1, Top: y, Bottom: y + dy - 1}))
		}
		m.Cells = append(m.Cells, row)
	}
	for _, mark := range b.Marks {
		if view.Has(heat.Point{X: mark.At.X, Y: mark.At.Y}) {
			mark.At = doc.Spot{X: (mark.At.X - view.Left) / dx, Y: (mark.At.Y - view.Top) / dy}
			m.Marks = append(m.Marks, mark)
		}
	}
	return m
}

// topLayer returns the last layer that has a window in a block, from 1, or 0.
func topLayer(layers []layer, block heat.Box) uint8 {
	for i, l := range slices.Backward(layers) {
		if l.windows.CountIn(block) > 0 {
			return uint8(i + 1)
		}
	}
	return 0
}

// Route draws a game: the start, the jumps by number, and the windows that were
// still possible at the end. The bomb may be kept secret.
func (t Tutor) Route(game heat.Transcript, showBomb bool) doc.Building {
	b := doc.Building{Width: game.Size.W, Height: game.Size.H, Path: []doc.Spot{spot(game.Start)}}
	searches, played := game.Searches(), len(game.Turns)
	over := showBomb || played == game.Jumps // else the last hint is not the player's to see
	if over && len(searches) > played && searches[played].Region.Count() > 1 {
		class := t.possible()
		class.Label = t.T("still possible at the end", "не исключено к концу игры")
		b.Regions = regions(layer{class, searches[played].Region})
	}
	for i, turn := range game.Turns {
		if !game.Size.Has(turn.Jump) {
			continue
		}
		label := ""
		if i == 0 {
			label = t.T("jumps, by number", "прыжки по номерам")
		}
		b.Marks = append(b.Marks, mark(turn.Jump, strconv.Itoa(i+1), label, doc.Blue))
		b.Path = append(b.Path, spot(turn.Jump))
	}
	slices.Reverse(b.Marks) // so that the first visit of a window shows
	b.Marks = append(b.Marks, mark(game.Start, "S", t.T("start", "старт"), doc.Purple))
	if showBomb {
		b.Marks = append(b.Marks, t.BombMark(game.Bomb))
	}
	return b
}
