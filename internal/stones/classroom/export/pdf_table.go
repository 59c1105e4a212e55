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
	// The narrow columns get what they need, and the others share the rest equally.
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

// row sets a row of a table, as tall as its tallest cell.
func (p *printer) row(cells doc.Row, widths []float64, size float64, shaded bool) strip {
	padding := size / 14
	lines := make([][]strip, len(widths))
	tallest := lineHeight(size)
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
		parts := (len(table.Rows) + perPart - 1) / perPart   // that the rows need
		most := int((textWidth + gutter) / (width + gutter)) // that fit side by side
		if parts > most && size > smallestSize {
			continue
		}
		if parts <= most {
			perPart = (len(table.Rows) + parts - 1) / max(1, parts)
		}
		strips := p.table(table, size, width+0.01)
		pages := sideBySide(strips, perPart, most, width+gutter)
		hasWrapped := slices.ContainsFunc(pages, func(page strip) bool { return page.height > room+rowHeight })
		if hasWrapped {
			return strips
		}
		return pages
	}
}

// sideBySide cuts a table's rows into parts, each under the row of titles, and returns
// a strip for each page of so many parts. The parts stand a step apart.
func sideBySide(table []strip, rowsPerPart, partsPerPage int, step float64) []strip {
	titles := table[0]
	var pages []strip
	for rows := range slices.Chunk(table[1:], max(1, rowsPerPart*partsPerPage)) {
		parts := slices.Collect(slices.Chunk(rows, rowsPerPart))
		var page strip
		for _, part := range parts {
			page.height = max(page.height, titles.height+height(part))
		}
		page.draw = func(x, top float64) {
			for i, part := range parts {
				y := top
				for _, row := range append([]strip{titles}, part...) {
					row.draw(x+float64(i)*step, y)
					y += row.height
				}
			}
		}
		pages = append(pages, page)
	}
	return pages
}
