package pdf_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/pdf"
	"github.com/strateg/strateg/internal/intake/pdfium"
	"github.com/strateg/strateg/internal/need"
)

// onePage returns a file whose page runs a program. Its font F has letters half
// as wide as they are high, and maps the code of ~ to ≤.
func onePage(program string) []byte {
	stream := func(data string) string { return fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(data), data) }
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[0 0 600 800]/Resources<</Font<</F 5 0 R>>>>>>",
		"<</Type/Page/Parent 2 0 R/Contents 4 0 R/Annots[<</Subtype/StrikeOut/Rect[80 298 90 308]/QuadPoints[80 308 90 308 80 298 90 298]>>]>>",
		stream(program),
		fmt.Sprintf("<</Type/Font/Subtype/TrueType/BaseFont/Plain/Encoding/WinAnsiEncoding/ToUnicode 6 0 R/FirstChar 0/LastChar 255/Widths[%s]>>", bytes.Repeat([]byte("500 "), 256)),
		stream("1 beginbfchar <7E> <2264> endbfchar"),
	}
	file, table := []byte("%PDF-1.4\n"), "0000000000 65535 f \n"
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "xref\n0 7\n%strailer\n<</Size 7/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", table, len(file))
}

var programs = []struct{ name, program, want string }{
	{"kerning keeps a number whole", `BT /F 10 Tf 50 500 Td [(S ~ 1) -20 (29) -400 (\(x\))] TJ ET`, "S ≤ 129 (x)"},
	{"a power", `BT /F 10 Tf 50 500 Td (10) Tj /F 6 Tf 4 Ts (6) Tj /F 10 Tf 0 Ts (.) Tj ET`, "10^6."},
	{"lines drawn out of order", `BT /F 10 Tf 50 488 Td (two.) Tj 0 12 Td (One,) Tj 24 TL (three) ' ET`, "One,\ntwo.\nthree"},
	{"a turned page with a watermark", `q 0 1 -1 0 600 0 cm BT /F 10 Tf 50 400 Td (some more text) Tj .7 .7 -.7 .7 50 400 Tm (DRAFT) Tj ET Q`, "some more text"},
	{"bold by overprinting", `BT /F 10 Tf 50 500 Td (a 29) Tj .2 0 Td (a 29) Tj ET`, "a 29"},
	{"struck words", `BT /F 10 Tf 50 500 Td (two or three left) Tj ET 70 503 m 110 503 l S`, "two left"},
	{"struck by a thin box", `BT /F 10 Tf 50 500 Td (up to 64 65) Tj ET 80 502.5 10 .6 re f`, "up to 65"},
	{"a ruled page strikes nothing", `BT /F 10 Tf 50 500 Td (two or three) Tj ET 0 503 m 600 503 l S`, "two or three"},
	{"an underlined sign", `BT /F 10 Tf 50 500 Td (x < S < 9) Tj ET 60 499 m 65 499 l S`, "x ≤ S < 9"},
	{"an underlined phrase", `BT /F 10 Tf 50 500 Td (1 < S) Tj ET 50 499 m 75 499 l S`, "1 < S"},
	{"a power in type of full size", `BT /F 10 Tf 50 500 Td (2) Tj 4 Ts (7) Tj ET`, "2^7"},
	{"a struck-out annotation", `BT /F 10 Tf 50 300 Td (up to 64 65) Tj ET`, "up to 65"},
	{"Windows-1251 in a Latin font", `BT /F 10 Tf 50 500 Td <cfe5f2ff> Tj ET`, "Петя"},
}

func nothingWanted(string) bool { return false }

// textOf reads a file with an engine, or directly if that is nil.
func textOf(t *testing.T, data []byte, engine pdf.Engine) string {
	file, err := pdf.Open(t.Context(), data, engine)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	read := file.Page
	if engine != nil {
		read = file.PageByEngine
	}
	var pages []layout.Page
	for i := range file.Pages {
		page, err := read(t.Context(), i)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, page.Page)
	}
	text, _ := layout.Text(pages, nothingWanted)
	return text
}

func directText(t *testing.T, data []byte) string { return textOf(t, data, nil) }

func pdfiumText(t *testing.T, data []byte) string {
	if testing.Short() {
		t.Skip("compiles PDFium")
	}
	return textOf(t, data, pdfium.Engine{})
}

func TestBothReadersGiveTheText(t *testing.T) {
	for name, text := range map[string]func(*testing.T, []byte) string{"direct": directText, "PDFium": pdfiumText} {
		t.Run(name, func(t *testing.T) {
			for _, p := range programs {
				if got := text(t, onePage(p.program)); got != p.want {
					t.Errorf("%s: got %q, want %q", p.name, got, p.want)
				}
			}
		})
	}
}

func TestBothReadersAgreeOnAWholePaper(t *testing.T) {
	data, err := os.ReadFile(need.Shared(t, "exam/fipi-demo-2025.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(pdfiumText(t, data), directText(t, data)); diff != "" {
		t.Error(diff)
	}
}

func TestPDFiumMendsABrokenTable(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles PDFium")
	}
	broken := bytes.Replace(onePage(programs[1].program), []byte("\n"), []byte("\n% all offsets move\n"), 1)
	if _, err := pdf.Open(t.Context(), broken, nil); !errors.Is(err, pdf.ErrNoEngine) {
		t.Errorf("without an engine: got %v", err)
	}
	file, err := pdf.Open(t.Context(), broken, pdfium.Engine{})
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if page, err := file.Page(t.Context(), 0); err != nil || len(page.Words) != 1 || page.Words[0].Text != programs[1].want {
		t.Errorf("got %v, %v", page.Words, err)
	}
}

func TestUnseenTextIsUnreliable(t *testing.T) {
	file, err := pdf.Open(t.Context(), onePage(`BT /F 10 Tf 3 Tr 50 500 Td (a guess) Tj ET`), nil)
	if err != nil {
		t.Fatal(err)
	}
	if page, err := file.Page(t.Context(), 0); err != nil || !page.Unreliable {
		t.Errorf("got %+v, %v", page, err)
	}
}

func FuzzDirect(f *testing.F) {
	for _, p := range programs {
		f.Add(onePage(p.program), p.program)
	}
	f.Add([]byte("1 0 obj<</W[1 1 0]/Size 1/Length 2/Root 0 0 R>>stream\n\x02\x01 startxref 0"), "BI /W 1 ID x EI ")
	f.Fuzz(func(t *testing.T, whole []byte, program string) {
		for _, data := range [][]byte{whole, onePage(program)} {
			file, err := pdf.Open(t.Context(), data, nil)
			if err != nil {
				continue
			}
			page, _ := file.Page(t.Context(), 0)
			text, _ := layout.Text([]layout.Page{page.Page}, nothingWanted)
			if text != "" && len(page.Words) == 0 {
				t.Errorf("%q comes from nowhere", text)
			}
		}
	})
}
