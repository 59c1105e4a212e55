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
)

// DOCX returns the headings, paragraphs and lists of a booklet as a Word file on A4
// paper. Each sheet is a row of a table, which keeps it on one page however it is
// edited. The file uses named styles and real lists.
func DOCX(b Booklet) []byte {
	var body strings.Builder
	for _, sheet := range b.Sheets {
		type paragraph struct {
			style string
			text  doc.Paragraph
		}
		var all []paragraph
		for _, block := range flatten(sheet) {
			switch block := block.(type) {
			case doc.Heading:
				all = append(all, paragraph{"Heading1", doc.P(block.Text)})
			case doc.Paragraph:
				all = append(all, paragraph{"Normal", block})
			case doc.List:
				for _, item := range block.Items {
					all = append(all, paragraph{"ListBullet", item})
				}
			}
		}
		body.WriteString(`<w:tr><w:trPr><w:cantSplit/></w:trPr><w:tc>`)
		for _, p := range all {
			fmt.Fprintf(&body, `<w:p><w:pPr><w:pStyle w:val="%s"/></w:pPr>%s</w:p>`, p.style, wordRuns(p.text))
		}
		body.WriteString(`</w:tc></w:tr>`)
	}
	const table = `<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/><w:tblBorders><w:insideH w:val="dashed" w:sz="4" w:color="888888"/></w:tblBorders>` +
		`<w:tblCellMar><w:bottom w:w="240" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid><w:gridCol w:w="9866"/></w:tblGrid>`
	const page = `<w:sectPr><w:pgSz w:w="11906" w:h="16838"/>` +
		`<w:pgMar w:top="850" w:right="1020" w:bottom="850" w:left="1020" w:header="400" w:footer="400" w:gutter="0"/></w:sectPr>`
	return office.Pack(
		office.Part{Name: "word/document.xml", Type: wordType + "document.main+xml",
			XML: `<w:document ` + wordNamespace + `><w:body>` + table + body.String() + `</w:tbl><w:p/>` + page + `</w:body></w:document>`},
		office.Part{Name: "word/styles.xml", Type: wordType + "styles+xml", Role: "styles", XML: fmt.Sprintf(wordStyles, b.Lang.T("en-GB", "ru-RU"))},
		office.Part{Name: "word/numbering.xml", Type: wordType + "numbering+xml", Role: "numbering", XML: wordBullets})
}

func wordRuns(p doc.Paragraph) string {
	var out strings.Builder
	for _, run := range p {
		out.WriteString("<w:r>")
		if run.Style == doc.Strong {
			out.WriteString("<w:rPr><w:b/></w:rPr>")
		}
		for i, line := range strings.Split(run.Text, "\n") {
			if i > 0 {
				out.WriteString("<w:br/>")
			}
			out.WriteString(`<w:t xml:space="preserve">` + office.Escape(tie(line)) + `</w:t>`)
		}
		out.WriteString("</w:r>")
	}
	return out.String()
}

const wordStyles = `<w:styles ` + wordNamespace + `>
<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:cs="Times New Roman"/>
<w:sz w:val="22"/><w:lang w:val="%s"/></w:rPr></w:rPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:spacing w:after="80"/></w:pPr></w:style>
<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:spacing w:before="280" w:after="120"/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/><w:sz w:val="28"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="ListBullet"><w:name w:val="List Bullet"/><w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:contextualSpacing/></w:pPr></w:style>
</w:styles>`

const wordBullets = `<w:numbering ` + wordNamespace + `>
<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="bullet"/><w:pStyle w:val="ListBullet"/>
<w:lvlText w:val="–"/><w:pPr><w:ind w:left="567" w:hanging="283"/></w:pPr></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
</w:numbering>`
