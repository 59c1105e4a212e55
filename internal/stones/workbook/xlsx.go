package workbook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/stones/classroom/office"
)

// A sheet is one page of a workbook. Rows and columns count from 1.
type sheet struct {
	name   string
	cells  map[int]map[int]cell // by row, then column
	widths []int                // of the columns; the last serves all the rest
	rules  []colouring
	frozen position // the first cell that scrolls; zero for none
	shared int      // how many formulas are shared
}

type position struct{ row, column int }

func (p position) String() string { return office.ColumnName(p.column-1) + strconv.Itoa(p.row) }

// An area is a rectangle of cells.
type area struct{ from, to position }

func (a area) String() string { return a.from.String() + ":" + a.to.String() }

// absolute returns a reference to the area that holds from any sheet.
func (a area) absolute(s *sheet) string {
	fixed := func(p position) string { return "$" + office.ColumnName(p.column-1) + "$" + strconv.Itoa(p.row) }
	if a.from == a.to {
		return "'" + s.name + "'!" + fixed(a.from)
	}
	return "'" + s.name + "'!" + fixed(a.from) + ":" + fixed(a.to)
}

// A cell has a value, which is the result of its formula if it has one.
type cell struct {
	value    string
	isNumber bool
	formula  string // as XML
	style    style
}

// A style is an index in the list that stylesXML gives.
type style int

const (
	plain style = iota
	heading
	input
	prose
	result
	code
)

// A colour is an index in the list of conditional formats that stylesXML gives.
type colour int

const (
	green colour = iota
	red
	grey
	yellow
)

// A colouring fills the cells of an area where a formula, written for the first, holds.
type colouring struct {
	area    area
	formula string
	colour  colour
}

func newSheet(name string, widths ...int) *sheet {
	return &sheet{name: name, cells: map[int]map[int]cell{}, widths: widths}
}

func text(value string, s style) cell { return cell{value: value, style: s} }

func numeric(value int64, s style) cell { return cell{value: number(value), isNumber: true, style: s} }

func (c cell) computed(formula string) cell {
	c.formula = "<f>" + office.Escape(formula) + "</f>"
	return c
}

func (s *sheet) put(at position, c cell) {
	if s.cells[at.row] == nil {
		s.cells[at.row] = map[int]cell{}
	}
	s.cells[at.row][at.column] = c
}

// fill puts one formula, written for the first cell, in a whole area. The file holds
// it once, as Excel's own do.
func (s *sheet) fill(a area, formula string, valueAt func(position) cell) {
	for row := a.from.row; row <= a.to.row; row++ {
		for column := a.from.column; column <= a.to.column; column++ {
			at := position{row, column}
			c := valueAt(at)
			c.formula = `<f t="shared" si="` + strconv.Itoa(s.shared) + `"/>`
			if at == a.from {
				c.formula = fmt.Sprintf(`<f t="shared" ref="%s" si="%d">%s</f>`, a, s.shared, office.Escape(formula))
			}
			s.put(at, c)
		}
	}
	s.shared++
}

const (
	namespace   = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	contentType = "application/vnd.openxmlformats-officedocument.spreadsheetml."
)

// xml returns the sheet, with its parts in the order that the format demands.
func (s *sheet) xml() string {
	var out strings.Builder
	out.WriteString(`<worksheet ` + namespace + `><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>`)
	if s.frozen != (position{}) {
		fmt.Fprintf(&out, `<sheetViews><sheetView workbookViewId="0"><pane xSplit="%d" ySplit="%d" topLeftCell="%s" `+
			`activePane="bottomRight" state="frozen"/></sheetView></sheetViews>`, s.frozen.column-1, s.frozen.row-1, s.frozen)
	}
	out.WriteString("<cols>")
	for i, width := range s.widths {
		last := i + 1
		if last == len(s.widths) {
			last = max(last, len(s.cells[1])+1)
		}
		fmt.Fprintf(&out, `<col min="%d" max="%d" width="%d" customWidth="1"/>`, i+1, last, width)
	}
	out.WriteString("</cols><sheetData>")
	for _, row := range slices.Sorted(maps.Keys(s.cells)) {
		out.WriteString(s.rowTag(row))
		for _, column := range slices.Sorted(maps.Keys(s.cells[row])) {
			s.cells[row][column].write(&out, position{row, column})
		}
		out.WriteString("</row>")
	}
	out.WriteString("</sheetData>")
	for i, rule := range s.rules {
		fmt.Fprintf(&out, `<conditionalFormatting sqref="%s"><cfRule type="expression" dxfId="%d" priority="%d">`+
			`<formula>%s</formula></cfRule></conditionalFormatting>`, rule.area, rule.colour, i+1, office.Escape(rule.formula))
	}
	out.WriteString(`<pageSetup fitToHeight="0"/></worksheet>`)
	return out.String()
}

// rowTag opens a row. One with wrapped text gets its height, which not every program works out.
func (s *sheet) rowTag(row int) string {
	const pointsPerLine, margin = 15, 10
	lines := 1
	for column, c := range s.cells[row] {
		if c.style != prose && c.style != code {
			continue
		}
		width := s.widths[min(column, len(s.widths))-1] - margin
		if c.style == code {
			width = width * 5 / 6 // its letters are wider
		}
		lines = max(lines, 1+utf8.RuneCountInString(c.value)/width)
	}
	if lines == 1 {
		return fmt.Sprintf(`<row r="%d">`, row)
	}
	return fmt.Sprintf(`<row r="%d" ht="%d" customHeight="1">`, row, lines*pointsPerLine)
}

func (c cell) write(out *strings.Builder, at position) {
	out.WriteString(`<c r="` + at.String() + `"`)
	if c.style != plain {
		out.WriteString(` s="` + strconv.Itoa(int(c.style)) + `"`)
	}
	switch {
	case c.isNumber:
		out.WriteString(">" + c.formula + "<v>" + c.value + "</v></c>")
	case c.formula != "":
		out.WriteString(` t="str">` + c.formula + "<v>" + office.Escape(c.value) + "</v></c>")
	default:
		out.WriteString(` t="inlineStr"><is><t xml:space="preserve">` + office.Escape(c.value) + "</t></is></c>")
	}
}

// stylesXML returns the styles and the colours, in the order of their constants.
func stylesXML() string {
	font := func(name, marks string) string {
		return `<font>` + marks + `<sz val="11"/><name val="` + name + `"/></font>`
	}
	fill := func(rgb string) string {
		return `<fill><patternFill patternType="solid"><fgColor rgb="FF` + rgb + `"/><bgColor rgb="FF` + rgb + `"/></patternFill></fill>`
	}
	format := func(font, fill int, align string) string {
		return fmt.Sprintf(`<xf fontId="%d" fillId="%d" applyFont="1" applyFill="1" applyAlignment="1">`+
			`<alignment horizontal="%s" vertical="top" wrapText="1"/></xf>`, font, fill, align)
	}
	return `<styleSheet ` + namespace + `>` +
		`<fonts>` + font("Calibri", "") + font("Calibri", "<b/>") + font("Courier New", "") + `</fonts>` +
		`<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>` +
		fill("E7E6F2") + fill("FFF2B3") + `</fills>` +
		`<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>` +
		`<cellXfs><xf applyAlignment="1"><alignment horizontal="center"/></xf>` +
		format(1, 2, "center") + format(1, 3, "left") + format(0, 0, "left") + format(1, 0, "left") + format(2, 0, "left") +
		`</cellXfs>` +
		`<dxfs><dxf>` + fill("B7E4C0") + `</dxf><dxf>` + fill("F6B8B8") + `</dxf><dxf>` + fill("D9D9D9") + `</dxf>` +
		`<dxf>` + fill("FFE066") + `</dxf></dxfs></styleSheet>`
}

// A definedName is a name for a cell or an area.
type definedName struct{ name, reference string }

// pack returns the file. It asks the spreadsheet to calculate everything on opening.
func pack(sheets []*sheet, names []definedName) []byte {
	var parts []office.Part
	var list strings.Builder
	list.WriteString("<bookViews><workbookView/></bookViews><sheets>")
	for i, s := range sheets {
		fmt.Fprintf(&list, `<sheet name="%s" sheetId="%d" r:id="rId%[2]d"/>`, office.Escape(s.name), i+1)
		name := fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)
		parts = append(parts, office.Part{Name: name, Type: contentType + "worksheet+xml", Role: "worksheet", XML: s.xml()})
	}
	list.WriteString("</sheets><definedNames>")
	slices.SortFunc(names, func(a, b definedName) int { return cmp.Compare(a.name, b.name) })
	for _, defined := range names {
		fmt.Fprintf(&list, `<definedName name="%s">%s</definedName>`, defined.name, office.Escape(defined.reference))
	}
	list.WriteString(`</definedNames><calcPr fullCalcOnLoad="1"/>`)
	parts = append(parts, office.Part{Name: "xl/styles.xml", Type: contentType + "styles+xml", Role: "styles", XML: stylesXML()})
	book := `<workbook ` + namespace + ` xmlns:r="` + office.Relations + `">` + list.String() + `</workbook>`
	return office.Pack(office.Part{Name: "xl/workbook.xml", Type: contentType + "sheet.main+xml", XML: book}, parts...)
}
