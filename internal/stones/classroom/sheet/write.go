package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom/office"
)

// A Cell is what is written into a table: a user's text, which a spreadsheet must
// never take for a formula, a number or a date, or whole numbers.
type Cell struct {
	Text    string
	Numeric bool
}

// Text returns a cell of text.
func Text(text string) Cell { return Cell{Text: text} }

// Numbers returns a cell of numbers, separated by spaces.
func Numbers[N int | int64](numbers ...N) Cell {
	return Cell{strings.Trim(fmt.Sprint(numbers), "[]"), true}
}

// Label returns a cell of a question's label, which is usually a number.
func Label(label string) Cell {
	_, err := strconv.ParseUint(label, 10, 16)
	return Cell{label, err == nil && label[0] != '0'}
}

// needsGuard reports whether a spreadsheet may read a text as something else.
func needsGuard(text string) bool {
	text = strings.TrimSpace(text)
	return text != "" && strings.ContainsRune("=+-@0123456789＝＋－＠", []rune(text)[0])
}

// CSV returns rows as Excel opens them with a double click: in UTF-8 with a byte
// order mark, and separated as the language's version of it expects.
func CSV(rows [][]Cell, lang locale.Lang) []byte {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma = rune(lang.T(",", ";")[0])
	writer.UseCRLF = true
	for _, row := range rows {
		texts := make([]string, len(row))
		for i, cell := range row {
			texts[i] = cell.Text
			if !cell.Numeric && needsGuard(cell.Text) {
				texts[i] = "'" + cell.Text
			}
		}
		_ = writer.Write(texts) // a buffer takes everything
	}
	writer.Flush()
	return out.Bytes()
}

// XLSX returns rows as a workbook of one sheet whose first row is its header. Cells
// of text have the format Text, even if empty, so that "7,10" typed there stays so.
func XLSX(rows [][]Cell) []byte {
	const (
		main      = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		kind      = "application/vnd.openxmlformats-officedocument.spreadsheetml."
		textual   = 1
		heading   = 2
		widest    = 50
		narrowest = 10
	)
	var cells, columns strings.Builder
	widths := make([]int, len(rows[0]))
	for line, row := range rows {
		fmt.Fprintf(&cells, `<row r="%d">`, line+1)
		for i, cell := range row {
			widths[i] = max(widths[i], len([]rune(cell.Text))+2)
			place, style := office.ColumnName(i)+strconv.Itoa(line+1), textual
			if line == 0 {
				style = heading
			}
			if _, err := strconv.ParseInt(cell.Text, 10, 32); err == nil && cell.Numeric && line > 0 {
				fmt.Fprintf(&cells, `<c r="%s"><v>%s</v></c>`, place, cell.Text)
			} else {
				fmt.Fprintf(&cells, `<c r="%s" s="%d" t="inlineStr"><is><t xml:space="preserve">%s</t></is></c>`,
					place, style, office.Escape(escapedLetter().ReplaceAllString(cell.Text, "_x005F$0")))
			}
		}
		cells.WriteString("</row>")
	}
	for i, width := range widths {
		fmt.Fprintf(&columns, `<col min="%[1]d" max="%[1]d" width="%d" customWidth="1"/>`, i+1, min(max(width, narrowest), widest))
	}
	return office.Pack(
		office.Part{Name: "xl/workbook.xml", Type: kind + "sheet.main+xml",
			XML: `<workbook ` + main + ` xmlns:r="` + office.Relations + `"><sheets><sheet name="Strateg" sheetId="1" r:id="rId1"/></sheets></workbook>`},
		office.Part{Name: "xl/worksheets/sheet1.xml", Type: kind + "worksheet+xml", Role: "worksheet",
			XML: `<worksheet ` + main + `><cols>` + columns.String() + `</cols><sheetData>` + cells.String() + `</sheetData></worksheet>`},
		office.Part{Name: "xl/styles.xml", Type: kind + "styles+xml", Role: "styles",
			XML: `<styleSheet ` + main + `><fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
				`<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders>` +
				`<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf applyAlignment="1"><alignment horizontal="left"/></xf><xf numFmtId="49" applyNumberFormat="1"/>` +
				`<xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs></styleSheet>`})
}
