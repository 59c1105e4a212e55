package intake_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"image"
	"strings"
	"testing"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/intake/phototest"
)

const sample = "Петя и Ваня по очереди добавляют камни в кучу, пока их не станет 38 или больше. " +
	"В первой куче было 5 камней, во второй куче S камней; 1 ≤ S < 33. Кто из игроков выиграет, если S ≥ 17 и ход делает Петя?"

// stones is a subject that knows the words of the sample.
type stones struct{}

func (stones) Knows(word string) bool       { return strings.Contains(strings.ToLower(sample), word) }
func (stones) IsAbout(text string) bool     { return strings.Contains(text, "камн") }
func (s stones) MayMatter(line string) bool { return s.IsAbout(line) }

func options() intake.Options { return intake.Options{Tools: native.Tools(), Subject: stones{}} }

// printed returns a PDF file of so many pages, the last of which fill makes.
func printed(t *testing.T, pages int, fill func(*fpdf.Fpdf)) []byte {
	p := fpdf.New("P", "pt", "A4", "")
	p.AddUTF8FontFromBytes("go", "", goregular.TTF)
	p.SetFont("go", "", 12)
	for range pages {
		p.AddPage()
	}
	fill(p)
	var file bytes.Buffer
	if err := p.Output(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func withText(p *fpdf.Fpdf) { p.MultiCell(0, 15, sample, "", "L", false) }

func withPicture(png []byte) func(*fpdf.Fpdf) {
	return func(p *fpdf.Fpdf) {
		p.RegisterImageOptionsReader("scan", fpdf.ImageOptions{ImageType: "png"}, bytes.NewReader(png))
		p.Image("scan", 20, 200, 550, 100, false, "png", 0, "")
	}
}

func screenshot(t *testing.T) []byte {
	return phototest.Screenshot(t, phototest.Page(t, sample, phototest.GoFont(t), 22), false)
}

func wantText(t *testing.T, data []byte, kind intake.Kind, recognised bool) {
	t.Helper()
	got, err := intake.Read(t.Context(), data, options())
	if err != nil || got.Kind != kind || got.Recognised != recognised ||
		strings.Join(strings.Fields(got.Content), "") != strings.ReplaceAll(sample, " ", "") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func wantCode(t *testing.T, name string, data []byte, code, advice string) {
	t.Helper()
	_, err := intake.Read(t.Context(), data, options())
	if refusal, ok := err.(*fault.Error); !ok || refusal.Code != code || !strings.Contains(refusal.Text.En, advice) || strings.Contains(refusal.Text.Ru, "%!") {
		t.Errorf("%s: got %v, want %s with %q", name, err, code, advice)
	}
}

func TestKindsAreToldByContent(t *testing.T) {
	wantText(t, []byte(sample), intake.Plain, false)
	wantText(t, []byte("\n<!DOCTYPE html><p>"+strings.ReplaceAll(sample, "<", "&lt;")), intake.HTML, false)
	wantText(t, printed(t, 1, withText), intake.PDF, false)
	for _, text := range []string{"BM is a name", "<S> is unknown", "see %PDF-1.4", "GIF"} {
		if kind := intake.Sniff([]byte(text)); kind != intake.Plain {
			t.Errorf("%q is taken for %s", text, kind)
		}
	}
}

func TestRefusals(t *testing.T) {
	const office = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	picture, paper := screenshot(t), printed(t, 1, withText)
	giant := bytes.Clone(picture)
	binary.BigEndian.PutUint64(giant[16:], 20000<<32|20000)
	binary.BigEndian.PutUint32(giant[29:], crc32.ChecksumIEEE(giant[12:29]))
	for name, c := range map[string]struct{ data, code, advice string }{
		"nothing":            {"", "empty-input", ""},
		"blanks":             {"\uFEFF \r\n", "empty-input", ""},
		"an empty page":      {"<html></html>", "empty-input", "no text"},
		"only a drawing":     {`<p><img src="data:image/svg+xml;base64,PHN2Zy8+">`, "empty-input", "no text"},
		"a program":          {"\x7fELF\x02\x01\x01\x00\x00\x00\x01", "binary-input", ""},
		"a long text":        {strings.Repeat("a", intake.MaxTextSize+1), "too-large", "10 MB"},
		"a large file":       {string(make([]byte, intake.MaxFileSize+1)), "too-large", "100 MB"},
		"old Word":           {office, "unsupported-format", ".docx"},
		"locked Word":        {office + strings.Join(strings.Split("EncryptedPackage", ""), "\x00"), "password-protected", ""},
		"HEIC":               {"\x00\x00\x00\x18ftypheic", "unsupported-format", "JPEG"},
		"half a zip":         {"PK\x03\x04\x14\x00", "damaged-file", ""},
		"half a PDF":         {string(paper[:len(paper)/2]), "damaged-file", ""},
		"half a picture":     {string(picture[:len(picture)/2]), "damaged-file", ""},
		"too many pixels":    {string(giant), "too-large", "20000×20000"},
		"too many pages":     {string(printed(t, 1001, withText)), "too-large", "1001"},
		"a PDF with no text": {string(printed(t, 1, func(*fpdf.Fpdf) {})), "empty-input", "no text"},
	} {
		wantCode(t, name, []byte(c.data), c.code, c.advice)
	}
}

func TestPasswords(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles PDFium")
	}
	locked := func(password string) []byte {
		return printed(t, 1, func(p *fpdf.Fpdf) { p.SetProtection(0, password, "owner"); withText(p) })
	}
	wantCode(t, "locked", locked("secret"), "password-protected", "")
	wantText(t, locked(""), intake.PDF, false) // it opens for anyone
}

func TestWithoutTesseract(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("ProgramFiles", t.TempDir())
	t.Setenv("LocalAppData", t.TempDir())
	wantCode(t, "a picture", screenshot(t), "no-tesseract", "Tesseract")
	mixed := printed(t, 1, func(p *fpdf.Fpdf) { withText(p); p.AddPage(); withPicture(screenshot(t))(p) })
	got, err := intake.Read(t.Context(), mixed, options())
	if err != nil || len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0].Text.En, "not read: 2.") {
		t.Errorf("text and a scan: got %+v, %v", got, err)
	}
}

func TestPictures(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	phototest.NeedTesseract(t)
	page := phototest.Page(t, sample, phototest.GoFont(t), 28)
	wantText(t, phototest.Screenshot(t, page, true), intake.Photo, true)
	wantText(t, phototest.Photo(t, page, 2, 1), intake.Photo, true)
	wantText(t, printed(t, 1, withPicture(screenshot(t))), intake.PDF, true)
	wantText(t, []byte(`<p><img src="data:image/png;base64,`+base64.StdEncoding.EncodeToString(screenshot(t))+`">`), intake.HTML, true)
	wantText(t, []byte(`{\rtf1{\*\shppict{\pict\pngblip `+hex.EncodeToString(screenshot(t))+`}}}`), intake.RTF, true)
	for _, side := range []int{1, 300} {
		wantCode(t, "a blank", phototest.Screenshot(t, image.NewGray(image.Rect(0, 0, side, side)), false), "illegible-picture", "")
	}
}

func TestProgressAndInterruption(t *testing.T) {
	paper, last := printed(t, 20, withText), 0
	if _, err := intake.Read(t.Context(), paper, intake.Options{Progress: func(done, total int) { last = done * 100 / total }}); err != nil || last != 100 {
		t.Errorf("progress ends at %d%%: %v", last, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := intake.Read(ctx, paper, intake.Options{Progress: func(int, int) { cancel() }}); err == nil || fault.From(err).Status != fault.Interrupted {
		t.Errorf("got %v", err)
	}
}

func TestPicturesAreRefusedWithoutTools(t *testing.T) {
	for code, data := range map[string][]byte{"no-tesseract": screenshot(t), "unsupported-format": []byte("%PDF-1.4\n%%EOF")} {
		_, err := intake.Read(t.Context(), data, intake.Options{})
		if err == nil || fault.From(err).Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}
