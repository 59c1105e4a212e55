// Package tutor puts Heat Detector into words and pictures: solutions, a search
// step by step, games, and the judge's findings.
package tutor

import (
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

func region(class doc.Class, r heat.Region) doc.Region {
	drawn := doc.Region{Class: class}
	for _, box := range r.Boxes() {
		drawn.Rects = append(drawn.Rects, doc.Rect{Min: doc.Spot{X: box.Left, Y: box.Top}, Max: doc.Spot{X: box.Right, Y: box.Bottom}})
	}
	return drawn
}

// Building draws the whole building at one moment, and where the searcher stands.
func (t Tutor) Building(s heat.Search) doc.Building {
	b := doc.Building{Width: s.Size.W, Height: s.Size.H, Rest: t.ruledOut(), Regions: []doc.Region{region(t.possible(), s.Region)}}
	if s.Episode == heat.Distances && s.From != s.At {
		b.Marks = append(b.Marks, doc.Mark{At: spot(s.From), Symbol: "o", Label: t.T("the window before", "предыдущее окно"), Tone: doc.Purple})
	}
	b.Marks = append(b.Marks, doc.Mark{At: spot(s.At), Symbol: "@", Label: t.T("the present window", "текущее окно"), Tone: doc.Blue})
	return b
}

// The most cells of a picture that shows each window of a building, or a part of it.
const (
	mostAcross  = 36
	mostDown    = 40
	closeUpDown = 12
)

// stepPicture draws what a hint did, and the jump that follows. Of a large
// building it shows only the part that was left before the hint.
func (t Tutor) stepPicture(before, after heat.Search, jump heat.Point) doc.Block {
	b := t.Building(after)
	b.Regions = append([]doc.Region{region(t.justRuledOut(), before.Region)}, b.Regions...)
	b.Marks = append(b.Marks, doc.Mark{At: spot(jump), Symbol: "X", Label: t.T("the next jump", "следующий прыжок"), Tone: doc.Green})
	b.Path = []doc.Spot{spot(after.At), spot(jump)}
	if after.Size.W <= mostAcross && after.Size.H <= mostDown {
		return b
	}
	view, size := before.Region.Box(), before.Region.Box().Size()
	dx, dy := (size.W+mostAcross-1)/mostAcross, (size.H+closeUpDown-1)/closeUpDown
	m := doc.Map{
		Caption: t.T("Close-up of x %s, y %s", "Крупно: x %s, y %s", between(view.Left, view.Right), between(view.Top, view.Bottom)),
		X:       doc.Axis{Title: "x", First: int64(view.Left), Step: int64(dx)},
		Y:       doc.Axis{Title: "y", First: int64(view.Top), Step: int64(dy)},
		Legend:  []doc.Class{t.ruledOut(), t.justRuledOut(), t.possible()},
	}
	if dx*dy > 1 {
		m.Caption += t.T("; a cell is %d×%d windows", "; в клетке %d×%d окон", dx, dy)
	}
	for y := view.Top; y <= view.Bottom; y += dy {
		var row []uint8
		for x := view.Left; x <= view.Right; x += dx {
			block := heat.Box{Left: x, Right: x + dx - 1, Top: y, Bottom: y + dy - 1}
			row = append(row, uint8(min(before.Region.CountIn(block), 1)+min(after.Region.CountIn(block), 1)))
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

// Route draws a game: the start, the jumps by number, and the windows that were
// still possible at the end. The bomb may be kept secret.
func (t Tutor) Route(game heat.Transcript, showBomb bool) doc.Building {
	b := doc.Building{Width: game.Size.W, Height: game.Size.H, Path: []doc.Spot{spot(game.Start)}}
	if searches := game.Searches(); len(searches) > len(game.Turns) && (showBomb || len(game.Turns) == game.Jumps) {
		if left := searches[len(game.Turns)].Region; left.Count() > 1 {
			class := t.possible()
			class.Label = t.T("still possible at the end", "не исключено к концу игры")
			b.Regions = []doc.Region{region(class, left)}
		}
	}
	for i := len(game.Turns) - 1; i >= 0; i-- { // the first visit of a window shows
		if mark := (doc.Mark{At: spot(game.Turns[i].Jump), Symbol: strconv.Itoa(i + 1), Tone: doc.Blue}); game.Size.Has(game.Turns[i].Jump) {
			if i == 0 {
				mark.Label = t.T("jumps, by number", "прыжки по номерам")
			}
			b.Marks = append(b.Marks, mark)
		}
	}
	for _, turn := range game.Turns {
		if game.Size.Has(turn.Jump) {
			b.Path = append(b.Path, spot(turn.Jump))
		}
	}
	b.Marks = append(b.Marks, doc.Mark{At: spot(game.Start), Symbol: "S", Label: t.T("start", "старт"), Tone: doc.Purple})
	if showBomb {
		b.Marks = append(b.Marks, doc.Mark{At: spot(game.Bomb), Symbol: "*", Label: t.T("bomb", "бомба"), Tone: doc.Red})
	}
	return b
}
