package sheet

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/office"
)

func widest(row Row) int { return len(row.Cells) }

// workbookOf returns a workbook of one sheet with the given rows, whose style 1 is a date.
func workbookOf(rows string) []byte {
	return office.Pack(
		office.Part{Name: "xl/workbook.xml", XML: `<workbook xmlns:r="r"><sheets><sheet name="11А" r:id="rId1"/></sheets></workbook>`},
		office.Part{Name: "xl/worksheets/a.xml", XML: "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
		office.Part{Name: "xl/sharedStrings.xml", XML: `<sst><si><r><t>Ма</t></r><r><t>ша</t></r><rPh><t>x</t></rPh></si></sst>`},
		office.Part{Name: "xl/styles.xml", XML: `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`})
}

const sampleRows = `<row r="3"><c r="B3" t="s"><v>0</v></c><c><v>7.1299999999999999</v></c><c r="E3" s="1"><v>46363</v></c></row>` +
	`<row r="4"><c r="XFD4" s="1"/></row><row><c t="str"><f>A1</f><v>7 13</v></c><c><f>1+1</f></c><c t="e"><v>#N/A</v></c></row>`

// gistOf returns the rows of a file's first table, or the code of its error.
func gistOf(data []byte) string {
	tables, err := Read(data, widest)
	if err != nil {
		return fault.From(err).Code
	}
	gist := ""
	for _, row := range tables[0].Rows {
		gist += fmt.Sprintf("%d %q; ", row.Line, row.Cells)
	}
	return gist
}

func TestWorkbook(t *testing.T) {
	for rows, want := range map[string]string{
		sampleRows:                            `3 ["" "Маша" "7.13" "" "2026-12-07"]; 5 ["7 13" "=1+1" "#N/A"]; `,
		`<row><c r="XFD1"><v>1</v></c></row>`: "too-large",
		`<row><c>`:                            "unsupported-format",
		strings.Repeat(" ", MaxSize):          "too-large",
		strings.Repeat(`<row><c><v>1</v></c></row>`, MaxRows+1): "too-large",
	} {
		if got := gistOf(workbookOf(rows)); got != want {
			t.Errorf("%.60s\n got %s\nwant %s", rows, got, want)
		}
	}
}

func checkTables(t *testing.T, data []byte) {
	tables, _ := Read(data, widest)
	for _, table := range tables {
		for _, row := range table.Rows {
			if row.String() == "" || len(row.Cells) > MaxColumns || !utf8.ValidString(row.String()) {
				t.Errorf("row %d is %q", row.Line, row.Cells)
			}
		}
	}
}

func FuzzCSV(f *testing.F) {
	f.Add([]byte("sep=;\r\na;\"b;\nc\";=\"7\"\r\n;;\r\n'=1;1.9E+01"))
	f.Fuzz(checkTables)
}

func FuzzWorksheet(f *testing.F) {
	f.Add(sampleRows)
	f.Fuzz(func(t *testing.T, rows string) { checkTables(t, workbookOf(rows)) })
}

// openDocumentOf returns an .ods file of one sheet with the given rows.
func openDocumentOf(rows string) []byte {
	content := `<document-content><table name="11А">` + rows + `</table></document-content>`
	return office.Pack(office.Part{Name: openDocumentMain, XML: content})
}

const sampleOpenRows = `<table-row number-rows-repeated="2"><table-cell number-columns-repeated="16384"/></table-row>` +
	`<table-row><covered-table-cell/><table-cell><annotation><p>x</p></annotation><p>Ким<s/><span>Ян</span></p></table-cell>` +
	`<table-cell value="7.13" number-columns-repeated="2"><p>7,1</p></table-cell>` +
	`<table-cell date-value="2026-07-13T00:00:00"><p>13.07</p></table-cell></table-row>` +
	`<table-row number-rows-repeated="1048573"><table-cell/></table-row>`

func TestOpenDocument(t *testing.T) {
	const cell = `<table-cell><p>1</p></table-cell>`
	for rows, want := range map[string]string{
		sampleOpenRows: `3 ["" "Ким Ян" "7.13" "7.13" "2026-07-13"]; `,
		`<table-row number-rows-repeated="99999999">` + cell + `</table-row>`:            "too-large",
		`<table-row><table-cell number-columns-repeated="999"/>` + cell + `</table-row>`: "too-large",
		`<table-row><table-cell>`: "unsupported-format",
	} {
		if got := gistOf(openDocumentOf(rows)); got != want {
			t.Errorf("%.60s\n got %s\nwant %s", rows, got, want)
		}
	}
}

func FuzzOpenDocument(f *testing.F) {
	f.Add(sampleOpenRows)
	f.Fuzz(func(t *testing.T, rows string) { checkTables(t, openDocumentOf(rows)) })
}
