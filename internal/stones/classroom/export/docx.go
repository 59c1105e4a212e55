package export

import (
	"fmt"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/classroom/office"
)

const (
	wordNamespace = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"`
	wordType      = "application/vnd.openxmlformats-officedocument.wordprocessingml."
	wordWidth     = 9866 // of the text on a page, in twentieths of a point

	wordPage = `<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="850" w:right="1020" w:bottom="850" ` +
		`w:left="1020" w:header="400" w:footer="400" w:gutter="0"/></w:sectPr>`
)

// DOCX returns a booklet as a Word file on A4 paper. It uses named styles, real lists
// and real tables, so that it can be edited.
func DOCX(b Booklet) ([]byte, error) {
	w := &wordWriter{}
	w.WriteString(`<w:document ` + wordNamespace + `><w:body>`)
	if b.Paging == CutApart {
		w.slips(b.Sheets)
	} else {
		for i, sheet := range b.Sheets {
			w.breaksPage = i > 0
			w.blocks(sheet)
		}
	}
	w.WriteString(wordPage + `</w:body></w:document>`)
	styles := fmt.Sprintf(wordStyles, b.Lang.T("en-GB", "ru-RU"))
	return office.Pack(
		office.Part{Name: "word/document.xml", Type: wordType + "document.main+xml", XML: w.String()},
		office.Part{Name: "word/styles.xml", Type: wordType + "styles+xml", Role: "styles", XML: styles},
		office.Part{Name: "word/numbering.xml", Type: wordType + "numbering+xml", Role: "numbering", XML: wordBullets},
	), nil
}

// A wordWriter writes the body of a Word file.
type wordWriter struct {
	strings.Builder
	breaksPage bool // the next paragraph starts a page
}

// slips writes each sheet as a row of a table, which keeps it on one page however it is edited.
func (w *wordWriter) slips(sheets [][]doc.Block) {
	fmt.Fprintf(w, `<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/>`+
		`<w:tblBorders><w:insideH w:val="dashed" w:sz="4" w:color="888888"/></w:tblBorders>`+
		`<w:tblCellMar><w:bottom w:w="240" w:type="dxa"/></w:tblCellMar></w:tblPr>`+
		`<w:tblGrid><w:gridCol w:w="%d"/></w:tblGrid>`, wordWidth)
	for _, sheet := range sheets {
		w.WriteString(`<w:tr><w:trPr><w:cantSplit/></w:trPr><w:tc>`)
		w.blocks(sheet)
		w.WriteString(`</w:tc></w:tr>`)
	}
	w.WriteString(`</w:tbl><w:p/>`)
}

func (w *wordWriter) blocks(blocks []doc.Block) {
	for _, block := range flatten(blocks) {
		switch b := block.(type) {
		case doc.Heading:
			w.paragraph(fmt.Sprint("Heading", min(max(b.Level, 1), 3)), doc.P(b.Text))
		case doc.Paragraph:
			w.paragraph("Normal", b)
		case doc.Note:
			w.paragraph("Indented", b.Text)
		case doc.List:
			w.list(b)
		case doc.Table:
			w.table(b)
		}
	}
}

func (w *wordWriter) list(list doc.List) {
	for i, item := range list.Items {
		if list.Numbered { // the text refers to the steps by these numbers, so they are fixed
			w.paragraph("Indented", append(doc.P(fmt.Sprint(i+1, ". ")), item...))
		} else {
			w.paragraph("ListBullet", item)
		}
	}
}

func (w *wordWriter) table(table doc.Table) {
	if table.Caption != "" {
		w.paragraph("Normal", doc.P(table.Caption))
	}
	w.WriteString(`<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="0" w:type="auto"/></w:tblPr><w:tblGrid>`)
	for _, width := range wordColumns(table) {
		fmt.Fprintf(w, `<w:gridCol w:w="%d"/>`, width)
	}
	w.WriteString(`</w:tblGrid>`)
	w.row(header(table), len(table.Columns), `<w:tblHeader/>`)
	for _, row := range table.Rows {
		w.row(row, len(table.Columns), "")
	}
	w.WriteString(`</w:tbl>`)
	w.paragraph("Cell", nil) // or the next table would join this one
}

// wordColumns guesses the widths of a table's columns from their longest texts.
func wordColumns(table doc.Table) []int {
	const letter, padding, maxLetters = 115, 260, 40
	widths := make([]int, len(table.Columns))
	for _, row := range append([]doc.Row{header(table)}, table.Rows...) {
		for i, cell := range row[:min(len(row), len(widths))] {
			letters := min(len([]rune(cell.String())), maxLetters)
			widths[i] = max(widths[i], letters*letter+padding)
		}
	}
	total := 0
	for _, width := range widths {
		total += width
	}
	for i := range widths {
		widths[i] = widths[i] * wordWidth / max(total, wordWidth)
	}
	return widths
}

func (w *wordWriter) row(cells doc.Row, columns int, properties string) {
	w.WriteString(`<w:tr><w:trPr><w:cantSplit/>` + properties + `</w:trPr>`)
	for i := range columns {
		var cell doc.Paragraph
		if i < len(cells) {
			cell = cells[i]
		}
		w.WriteString(`<w:tc>`)
		w.paragraph("Cell", cell)
		w.WriteString(`</w:tc>`)
	}
	w.WriteString(`</w:tr>`)
}

func (w *wordWriter) paragraph(style string, text doc.Paragraph) {
	w.WriteString(`<w:p><w:pPr><w:pStyle w:val="` + style + `"/>`)
	if w.breaksPage {
		w.WriteString(`<w:pageBreakBefore/>`)
		w.breaksPage = false
	}
	w.WriteString(`</w:pPr>`)
	for _, run := range text {
		w.WriteString("<w:r>")
		if run.Style == doc.Strong {
			w.WriteString("<w:rPr><w:b/></w:rPr>")
		}
		for i, line := range strings.Split(run.Text, "\n") {
			if i > 0 {
				w.WriteString("<w:br/>")
			}
			w.WriteString(`<w:t xml:space="preserve">` + office.Escape(tie(line)) + `</w:t>`)
		}
		w.WriteString("</w:r>")
	}
	w.WriteString(`</w:p>`)
}

const wordStyles = `<w:styles ` + wordNamespace + `>
<w:docDefaults><w:rPrDefault><w:rPr>
<w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:cs="Times New Roman"/>
<w:sz w:val="22"/><w:lang w:val="%s"/></w:rPr></w:rPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/>
<w:pPr><w:spacing w:after="80"/></w:pPr></w:style>
<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/>
<w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:spacing w:before="280" w:after="120"/><w:outlineLvl w:val="0"/></w:pPr>
<w:rPr><w:b/><w:sz w:val="28"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Heading2"><w:name w:val="heading 2"/>
<w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:keepNext/><w:spacing w:before="200"/><w:outlineLvl w:val="1"/></w:pPr>
<w:rPr><w:b/><w:sz w:val="24"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Heading3"><w:name w:val="heading 3"/>
<w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:keepNext/><w:spacing w:before="160"/><w:outlineLvl w:val="2"/></w:pPr><w:rPr><w:b/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="ListBullet"><w:name w:val="List Bullet"/><w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:contextualSpacing/></w:pPr></w:style>
<w:style w:type="paragraph" w:styleId="Indented"><w:name w:val="Indented"/><w:basedOn w:val="Normal"/>
<w:pPr><w:ind w:left="284"/></w:pPr></w:style>
<w:style w:type="paragraph" w:styleId="Cell"><w:name w:val="Cell"/><w:basedOn w:val="Normal"/>
<w:pPr><w:spacing w:before="20" w:after="20"/></w:pPr><w:rPr><w:sz w:val="20"/></w:rPr></w:style>
<w:style w:type="table" w:styleId="TableGrid"><w:name w:val="Table Grid"/><w:tblPr><w:tblBorders>
<w:top w:val="single" w:sz="4" w:color="999999"/><w:left w:val="single" w:sz="4" w:color="999999"/>
<w:bottom w:val="single" w:sz="4" w:color="999999"/><w:right w:val="single" w:sz="4" w:color="999999"/>
<w:insideH w:val="single" w:sz="4" w:color="999999"/><w:insideV w:val="single" w:sz="4" w:color="999999"/>
</w:tblBorders><w:tblCellMar><w:left w:w="90" w:type="dxa"/><w:right w:w="90" w:type="dxa"/></w:tblCellMar>
</w:tblPr></w:style>
</w:styles>`

const wordBullets = `<w:numbering ` + wordNamespace + `>
<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="bullet"/>
<w:pStyle w:val="ListBullet"/><w:lvlText w:val="–"/><w:pPr><w:ind w:left="567" w:hanging="283"/></w:pPr>
</w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
</w:numbering>`
