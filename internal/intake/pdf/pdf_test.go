package pdf

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/need"
)

// onePage returns a file whose page runs a program. Its font F has letters half
// as wide as they are high, and maps the code of ~ to ≤.
func onePage(program string) []byte {
	stream := func(data string) string { return fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(data), data) }
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[0 0 600 800]/Resources<</Font<</F 5 0 R>>>>>>",
		"<</Type/Page/Parent 2 0 R/Contents 4 0 R>>",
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
	{"Windows-1251 in a Latin font", `BT /F 10 Tf 50 500 Td <cfe5f2ff> Tj ET`, "Петя"},
}

func textOf(t *testing.T, count int, page func(context.Context, int) (content, error)) string {
	var pages []layout.Page
	for i := range count {
		found, err := page(t.Context(), i)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, found.page().Page)
	}
	text, _ := layout.Text(pages)
	return text
}

func directText(t *testing.T, data []byte) string {
	file, err := openDirect(data)
	if err != nil {
		t.Fatal(err)
	}
	return textOf(t, len(file.pages), file.page)
}

func pdfiumText(t *testing.T, data []byte) string {
	if testing.Short() {
		t.Skip("compiles PDFium")
	}
	file, err := openInstance(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	defer file.close()
	return textOf(t, file.pages, file.page)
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
	file, err := Open(t.Context(), bytes.Replace(onePage(programs[1].program), []byte("\n"), []byte("\n% all offsets move\n"), 1))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if page, err := file.Page(t.Context(), 0); err != nil || len(page.Words) != 1 || page.Words[0].Text != programs[1].want {
		t.Errorf("got %v, %v", page.Words, err)
	}
}

func TestUnseenTextIsUnreliable(t *testing.T) {
	file, err := openDirect(onePage(`BT /F 10 Tf 3 Tr 50 500 Td (a guess) Tj ET`))
	if err != nil {
		t.Fatal(err)
	}
	if found, err := file.page(t.Context(), 0); err != nil || !found.page().Unreliable {
		t.Errorf("got %+v, %v", found.page(), err)
	}
}

func FuzzDirect(f *testing.F) {
	for _, p := range programs {
		f.Add(onePage(p.program), p.program)
	}
	f.Add([]byte("1 0 obj<</W[1 1 0]/Size 1/Length 2/Root 0 0 R>>stream\n\x02\x01 startxref 0"), "BI /W 1 ID x EI ")
	f.Fuzz(func(t *testing.T, whole []byte, program string) {
		for _, data := range [][]byte{whole, onePage(program)} {
			if file, err := openDirect(data); err == nil {
				found, _ := file.page(t.Context(), 0)
				if text, _ := layout.Text([]layout.Page{found.page().Page}); text != "" && len(found.glyphs) == 0 {
					t.Errorf("%q comes from nowhere", text)
				}
			}
		}
	})
}
