package document

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/strateg/strateg/internal/fault"
)

type example struct{ name, input, want string }

// examples returns the examples of a file in testdata, and the XML parts that they share.
func examples(t testing.TB, format string) (all []example, parts map[string]string) {
	file, err := txtar.ParseFile("testdata/" + format + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	parts = map[string]string{}
	for i, f := range file.Files {
		if strings.HasSuffix(f.Name, ".xml") {
			parts[f.Name] = string(f.Data)
		} else if f.Name == "want" {
			all = append(all, example{file.Files[i-1].Name, string(file.Files[i-1].Data), string(f.Data)})
		}
	}
	return all, parts
}

func zipped(t testing.TB, parts map[string]string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range parts {
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		if err != nil {
			t.Fatal(err)
		}
		part.Write([]byte(content))
	}
	archive.Close()
	return file.Bytes()
}

func read(t *testing.T, format, input string, shared map[string]string) (Document, error) {
	parts := maps.Clone(shared)
	switch format {
	case "html":
		return ReadHTML([]byte(input))
	case "rtf":
		return ReadRTF([]byte(input))
	case "word":
		parts["word/document.xml"] = "<document><body>" + input + "</body></document>"
	default:
		parts["content.xml"] = "<document><body><text>" + input + "</text></body></document>"
	}
	return ReadOffice(t.Context(), zipped(t, parts))
}

func TestExamples(t *testing.T) {
	for _, format := range []string{"word", "odt", "html", "rtf"} {
		all, parts := examples(t, format)
		for _, e := range all {
			got, err := read(t, format, e.input, parts)
			if diff := cmp.Diff(e.want, got.Text); diff != "" || err != nil {
				t.Errorf("%s, %s: %v\n%s", format, e.name, err, diff)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	whole := zipped(t, map[string]string{"word/document.xml": "<document><body/></document>"})
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"cut short":     {whole[:len(whole)-30], ErrDamaged},
		"unclosed":      {zipped(t, map[string]string{"word/document.xml": "<document><body>"}), ErrDamaged},
		"a spreadsheet": {zipped(t, map[string]string{"content.xml": "<d><body><spreadsheet/></body></d>"}), ErrNotDocument},
		"a password":    {zipped(t, map[string]string{"content.xml": "?", "META-INF/manifest.xml": "<m><f><encryption-data/></f></m>"}), ErrEncrypted},
	} {
		if _, err := ReadOffice(t.Context(), c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := ReadRTF([]byte(`{\rtf1 {text}`)); !errors.Is(err, ErrDamaged) {
		t.Errorf("RTF cut short: got %v", err)
	}
}

func TestLimits(t *testing.T) {
	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", Method: zip.Deflate, UncompressedSize64: MaxUnpacked + 1})
	archive.Close()
	_, unpacked := ReadOffice(t.Context(), huge.Bytes())
	_, deepXML := read(t, "word", strings.Repeat("<p>", 1000), map[string]string{})
	_, deepHTML := read(t, "html", strings.Repeat("<div>", 1000), nil)
	_, deepRTF := read(t, "rtf", strings.Repeat("{", 1000), nil)
	for i, err := range []error{unpacked, deepXML, deepHTML, deepRTF} {
		if err == nil || fault.From(err).Status != fault.Limited {
			t.Errorf("case %d: got %v, want a limit", i, err)
		}
	}
}

// fuzz varies the body of a format's examples and, if it is named, one shared part.
func fuzz(f *testing.F, format, part string) {
	all, shared := examples(f, format)
	for _, e := range all {
		f.Add(e.input, shared[part])
	}
	f.Fuzz(func(t *testing.T, input, other string) {
		parts := maps.Clone(shared)
		parts[part] = other
		if got, err := read(t, format, input, parts); err == nil && !utf8.ValidString(got.Text) {
			t.Errorf("got %q", got.Text)
		}
	})
}

func FuzzWord(f *testing.F) { fuzz(f, "word", "word/numbering.xml") }
func FuzzODT(f *testing.F)  { fuzz(f, "odt", "styles.xml") }
func FuzzHTML(f *testing.F) { fuzz(f, "html", "") }
func FuzzRTF(f *testing.F)  { fuzz(f, "rtf", "") }
