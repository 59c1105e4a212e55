package charset

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	const prose = "Петя и Ваня по очереди берут камни.\nЗа ход можно взять 2 камня.\nКто выиграет при S = 14?\n"
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16LE with a mark": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16BE with a mark": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-32":       utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"Windows-1251": charmap.Windows1251, "KOI8-R": charmap.KOI8R, "CP866": charmap.CodePage866,
	}
	for _, want := range []string{prose, strings.ToUpper(prose), strings.ToLower(prose), "move +1\nend a >= 29\n", "players Петя, Ваня\nmove\u00a0+1\n"} {
		for name, e := range encodings {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				data, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", lineEnd)))
				if err != nil {
					t.Fatal(err)
				}
				if got, ok := Decode(data); got != want || !ok {
					t.Errorf("%s, %q: got %q, %v; want %q", name, lineEnd, got, ok, want)
				}
			}
		}
	}
}

func TestUTF8CutWithinALetter(t *testing.T) {
	const text = "Два игрока играют в игру"
	if got, _ := Decode([]byte(text[:len(text)-1])); got != "Два игрока играют в игр\uFFFD" {
		t.Errorf("got %q", got)
	}
}

func TestTracesOfATerminalAreRemoved(t *testing.T) {
	padding := strings.Repeat("\n", 50)
	if got, ok := Decode([]byte("\x1b[1;31mmove\x1b[0m\x00+1" + padding)); got != "move +1"+padding || !ok {
		t.Errorf("got %q, %v", got, ok)
	}
}

func TestBinaryIsNotText(t *testing.T) {
	noise := make([]byte, 4000)
	rand.NewChaCha8([32]byte{}).Read(noise)
	for _, data := range [][]byte{noise, make([]byte, 100), []byte("\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00>\x00")} {
		if _, ok := Decode(data); ok {
			t.Errorf("%.20q passed for text", data)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfe\x1f\x04\r\x00"))
	f.Add([]byte("\xcf\xe5\xf2\xff\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, _ := Decode(data); !utf8.ValidString(text) || strings.Contains(text, "\r") {
			t.Errorf("got %q", text)
		}
	})
}
