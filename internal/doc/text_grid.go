package doc

import (
	"slices"
	"strings"
)

// The largest maps that a terminal shows in full. A wide map is cut into bands,
// one below another.
const (
	maxTextStrip = 2000
	maxTextRows  = 130
	maxTextLines = 400 // of all bands together
	maxTextFloor = 40  // of a building, which should fit one screen
)

// ringSign goes before the symbol of a ringed cell, in place of a space.
const ringSign = "*"

func (m Map) writeText(w *textWriter) {
	_, rows := m.size()
	if rows == 1 {
		m.fit(w.lang, maxTextStrip, 1).writeText(w)
		return
	}
	across := max((w.width-m.Y.widest(rows)-2)/cellColumns(symbolWidth(m.Legend, m.Marks)), 1)
	m.fit(w.lang, across*(maxTextLines/min(rows+1, maxTextRows)), maxTextRows).writeText(w)
}

func (b Building) writeText(w *textWriter) {
	classes := []Class{b.Rest}
	for _, region := range b.Regions {
		classes = append(classes, region.Class)
	}
	margin := len(Axis{}.label(b.Height)) + 2
	across := max((w.width-margin)/(symbolWidth(classes, b.Marks)+1), 1)
	b.fit(w.lang, across, maxTextFloor).writeText(w)
}

// cellColumns returns the least width of a cell: single letters may touch.
func cellColumns(symbol int) int {
	if symbol == 1 {
		return 1
	}
	return symbol + 1
}

func (g grid) writeText(w *textWriter) {
	w.caption(g.Caption)
	if g.rows == 1 {
		g.writeStrip(w)
	} else {
		g.writeBands(w)
	}
	var keys []textKey
	for _, class := range g.Legend {
		keys = append(keys, textKey{oneLine(class.Symbol), class.ansi(), class.Label})
	}
	for _, mark := range g.listedMarks() {
		keys = append(keys, textKey{oneLine(mark.Symbol), mark.ansi(), mark.Label})
	}
	keys = append(keys, textKey{symbol: ringSign, label: g.RingLabel})
	w.legend(keys)
	if g.remark != "" {
		w.line("")
		Styled(Muted, g.remark).writeText(w)
	}
}

func (c Class) ansi() string {
	if c.Shade == 0 && c.Tone != Blank && c.Tone != Gray {
		return ansiBold + ";" + c.Tone.ansi()
	}
	return c.Tone.ansi()
}

func (m Mark) ansi() string { return strings.TrimSuffix("1;7;"+m.Tone.ansi(), ";") }

// textRow returns the cells of row y from one column up to another.
func (g grid) textRow(w *textWriter, y, from, to, cell int) string {
	marks := map[int]Mark{}
	for _, mark := range g.Marks {
		if mark.At.Y == y {
			marks[mark.At.X] = mark
		}
	}
	var row strings.Builder
	for x := from; x < to; x++ {
		class := entry(g.Legend, g.classAt(x, y))
		symbol, ansi := oneLine(class.Symbol), class.ansi()
		if mark, ok := marks[x]; ok {
			symbol, ansi = oneLine(mark.Symbol), mark.ansi()
		}
		if cell > columnsOf(symbol) && slices.Contains(g.Rings, Spot{x, y}) {
			symbol = ringSign + symbol
		}
		row.WriteString(spaces(cell-columnsOf(symbol)) + w.paint(ansi, symbol))
	}
	return row.String()
}

// writeStrip folds one row into lines, with every cell under its label.
func (g grid) writeStrip(w *textWriter) {
	title := oneLine(g.X.Title) + " "
	symbol := symbolWidth(g.Legend, g.Marks) + min(len(g.Rings), 1)
	cell := max(symbol, g.X.widest(g.columns)) + 1
	across := max((w.width-columnsOf(title))/cell, 1)
	if across < g.columns && across > 5 {
		across -= across % 5
	}
	for from := 0; from < g.columns; from += across {
		to, labels := min(from+across, g.columns), title
		for x := from; x < to; x++ {
			labels += padLeft(g.X.label(x), cell)
		}
		if from > 0 {
			w.line("")
		}
		w.line(w.paint(ansiFaint, labels))
		w.line(spaces(columnsOf(title)) + g.textRow(w, 0, from, to, cell))
	}
}

// writeBands writes a grid in as many bands of columns as the width needs.
func (g grid) writeBands(w *textWriter) {
	margin := g.Y.widest(g.rows)
	room := w.width - margin - 2
	symbol := symbolWidth(g.Legend, g.Marks)
	label := g.X.widest(g.columns)
	cell := cellColumns(symbol)
	ringed := symbol + 1 + min(len(g.Rings), 1) // a star need not touch the cell before it
	for _, roomy := range []int{symbol + 1, max(ringed, label+1)} {
		if roomy*g.columns <= room {
			cell = roomy
		}
	}
	bands := max(ceilDiv(g.columns, max(room/cell, 1)), 1)
	across := ceilDiv(g.columns, bands)
	if g.X.Title != "" || g.Y.Title != "" {
		Styled(Muted, g.titles("  ")).writeText(w)
	}
	ticks := g.X.ticks(g.columns, ceilDiv(label+1, cell))
	for from := 0; from < g.columns; from += across {
		to, labels := min(from+across, g.columns), ""
		for _, x := range ticks {
			// A label ends above its cell.
			free := margin + 2 + (x-from+1)*cell - columnsOf(labels)
			if x >= from && x < to && free >= columnsOf(g.X.label(x)) {
				labels += padLeft(g.X.label(x), free)
			}
		}
		if from > 0 {
			w.line("")
		}
		w.line(w.paint(ansiFaint, labels))
		for y := range g.rows {
			w.line(w.paint(ansiFaint, padLeft(g.Y.label(y), margin)+" │") + g.textRow(w, y, from, to, cell))
		}
	}
}
