package export

import (
	"slices"

	"github.com/strateg/strateg/internal/doc"
)

const cellPadding = 1.5

// columnWidths returns the widths that a table's columns need for no cell to wrap.
func (p *printer) columnWidths(table doc.Table, size float64) (widths []float64, total float64) {
	widths = make([]float64, len(table.Columns))
	for _, row := range append([]doc.Row{header(table)}, table.Rows...) {
		for i, cell := range row[:min(len(row), len(widths))] {
			widths[i] = max(widths[i], p.width(p.words(cell), size)+2*cellPadding+size/5)
		}
	}
	for _, width := range widths {
		total += width
	}
	return widths, total
}

// table sets a table within a width, narrowing its widest columns if it must.
func (p *printer) table(table doc.Table, size, width float64) []strip {
	widths, _ := p.columnWidths(table, size)
	left := width
	for i, needed := range slices.Sorted(slices.Values(widths)) {
		if share := left / float64(len(widths)-i); needed > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			break
		}
		left -= needed
	}
	var strips []strip
	if table.Caption != "" {
		strips = p.lines(doc.P(table.Caption), size, width)
	}
	titles := p.row(header(table), widths, size, true)
	titles.sticks = true
	strips = append(strips, titles)
	for _, cells := range table.Rows {
		row := p.row(cells, widths, size, false)
		row.header = &titles
		strips = append(strips, row)
	}
	return strips
}

func (p *printer) row(cells doc.Row, widths []float64, size float64, shaded bool) strip {
	padding := size / 14
	lines, tallest := make([][]strip, len(widths)), lineHeight(size)
	for i, cell := range cells[:min(len(cells), len(widths))] {
		lines[i] = p.lines(cell, size, widths[i]-2*cellPadding-1)
		tallest = max(tallest, height(lines[i]))
	}
	return strip{height: tallest + 2*padding, draw: func(x, y float64) {
		for i, width := range widths {
			p.pdf.SetDrawColor(150, 150, 150)
			if shaded {
				p.pdf.SetFillColor(235, 235, 235)
				p.pdf.Rect(x, y, width, tallest+2*padding, "F")
				p.pdf.SetFillColor(0, 0, 0)
			}
			p.pdf.Rect(x, y, width, tallest+2*padding, "D")
			for n, line := range lines[i] {
				line.draw(x+cellPadding, y+padding+float64(n)*lineHeight(size))
			}
			x += width
		}
	}}
}

// squeezed sets a table in the largest type, and then the fewest parts side by
// side, with which it fits a height. If none will do, it runs on in the smallest.
func (p *printer) squeezed(table doc.Table, room float64) []strip {
	const gutter = 4
	for size := bodySize; ; size -= 0.5 {
		_, width := p.columnWidths(table, size)
		width = min(width, textWidth)
		rowHeight := p.row(nil, nil, size, false).height
		perPart := int(room/rowHeight) - 1
		parts, most := (len(table.Rows)+perPart-1)/perPart, int((textWidth+gutter)/(width+gutter))
		if parts > most && size > smallestSize {
			continue
		} else if parts <= most {
			perPart = (len(table.Rows) + parts - 1) / max(1, parts)
		}
		all := p.table(table, size, width+0.01)
		titles := all[0]
		var pages []strip
		for page := range slices.Chunk(all[1:], max(1, perPart*most)) {
			parts := slices.Collect(slices.Chunk(page, perPart))
			tallest := 0.0
			for _, part := range parts {
				tallest = max(tallest, titles.height+height(part))
			}
			if tallest > room+rowHeight { // cells have wrapped
				return all
			}
			pages = append(pages, strip{height: tallest, draw: func(x, top float64) {
				for i, part := range parts {
					y := top
					for _, row := range append([]strip{titles}, part...) {
						row.draw(x+float64(i)*(width+gutter), y)
						y += row.height
					}
				}
			}})
		}
		return pages
	}
}
