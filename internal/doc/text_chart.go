package doc

import (
	"math"
	"strings"
)

const (
	plotRows    = 13
	plotColumns = 72
	longestBar  = 48
)

func (c Chart) writeText(w *textWriter) {
	w.caption(c.Caption)
	x, y := c.rulers(w.lang, 6, 4)
	symbols := []string{"•", "o", "+", "x", "#", "*"}
	if c.Kind == Bars {
		symbols = []string{"█", "░", "▓", "▒", "#", "="}
		c.writeBars(w, x, y, symbols)
	} else {
		c.writePlot(w, x, y, symbols)
	}
	var keys []textKey
	for i, series := range c.Series {
		keys = append(keys, textKey{symbols[i%len(symbols)], seriesTone(i).ansi(), series.Name})
	}
	for _, guide := range c.guides() {
		if c.Kind == Bars {
			keys = append(keys, textKey{y.label(guide.Y), "", guide.Label})
		} else {
			keys = append(keys, textKey{"┄", ansiFaint, guide.Label})
		}
	}
	w.legend(keys)
}

// writeBars lays the bars on their side, each with its value.
func (c Chart) writeBars(w *textWriter, x, y ruler, symbols []string) {
	groups := c.groups(x)
	margin := max(Axis{Labels: groups}.widest(len(groups)), columnsOf(oneLine(x.Title)))
	room := float64(min(max(w.width-margin-12, 8), longestBar))
	if x.Title != "" || y.Title != "" {
		w.line(w.paint(ansiFaint, padLeft(oneLine(x.Title), margin)+"  "+oneLine(y.Title)))
	}
	zero := int(math.Round(y.share(0) * room))
	for i, name := range groups {
		for s, series := range c.Series {
			bar := ""
			if i < len(series.Points) && series.Points[i].finite() {
				value := series.Points[i].Y
				end := int(math.Round(y.share(value) * room))
				bar = strings.Repeat(symbols[s%len(symbols)], max(end-zero, zero-end))
				bar = spaces(min(zero, end)) + w.paint(seriesTone(s).ansi(), bar) + " " + y.label(value)
			}
			w.line(padLeft(name, margin) + w.paint(ansiFaint, " │") + bar)
			name = ""
		}
	}
}

func (c Chart) writePlot(w *textWriter, x, y ruler, symbols []string) {
	margin := y.widest()
	columns := min(max(w.width-margin-3-x.widest()/2, 10), plotColumns)
	column := func(v float64) int { return int(math.Round(x.share(v) * float64(columns-1))) }
	row := func(v float64) int { return int(math.Round((1 - y.share(v)) * (plotRows - 1))) }
	var canvas [plotRows][plotColumns]string
	for _, guide := range c.guides() {
		for i := range columns {
			canvas[row(guide.Y)][i] = w.paint(ansiFaint, "┄")
		}
	}
	for s, series := range c.Series {
		dot := w.paint(seriesTone(s).ansi(), symbols[s%len(symbols)])
		for i, p := range series.Points {
			if !p.finite() {
				continue
			}
			canvas[row(p.Y)][column(p.X)] = dot
			if c.Kind == Lines && i > 0 && series.Points[i-1].finite() {
				from := series.Points[i-1]
				for at, span := 1, column(p.X)-column(from.X); at < span; at++ {
					canvas[row(from.Y+(p.Y-from.Y)*float64(at)/float64(span))][column(from.X)+at] = dot
				}
			}
		}
	}
	if y.Title != "" {
		Styled(Muted, y.Title).writeText(w)
	}
	for r := range canvas {
		line := spaces(margin) + " │"
		for _, tick := range y.ticks {
			if row(tick) == r {
				line = padLeft(y.label(tick), margin) + " ┤"
			}
		}
		line = w.paint(ansiFaint, line)
		for _, cell := range canvas[r][:columns] {
			if cell == "" {
				cell = " "
			}
			line += cell
		}
		w.line(line)
	}
	axis, labels := []rune(strings.Repeat("─", columns)), ""
	for _, tick := range x.ticks {
		label := x.label(tick)
		if gap := margin + 2 + column(tick) - len(label)/2 - len(labels); gap > 0 {
			axis[column(tick)], labels = '┬', labels+spaces(gap)+label
		}
	}
	w.line(w.paint(ansiFaint, spaces(margin)+" └"+string(axis)))
	w.line(w.paint(ansiFaint, labels))
	if x.Title != "" {
		w.line(w.paint(ansiFaint, padLeft(oneLine(x.Title), margin+2+columns)))
	}
}
