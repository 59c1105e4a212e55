package pdf

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/strateg/strateg/internal/intake/notation"
	"github.com/strateg/strateg/internal/intake/pdf/syntax"
)

const maxCode = 0xFFFF

// A font says which letters its codes stand for, and how wide they are.
type font struct {
	codeSize int // in bytes
	letters  map[int]string
	widths   map[int]float64 // in thousandths of the size
	usual    float64         // the width of a code that has none of its own
	effort   int             // ranges of codes can be far longer than their text
}

// loadFont returns nil for a font that only an engine can read.
func loadFont(file *syntax.File, o syntax.Object) *font {
	f := &font{codeSize: 1, letters: map[int]string{}, widths: map[int]float64{}}
	kind := file.Get(o, "Subtype").Text
	descendants := file.Get(o, "DescendantFonts").Items
	switch {
	case kind == "Type0" && file.Get(o, "Encoding").Text == "Identity-H" && len(descendants) == 1:
		f.codeSize, f.usual = 2, 1000
		if usual := file.Get(descendants[0], "DW"); usual.Kind == syntax.Number {
			f.usual = usual.Number
		}
		f.readWidthRuns(file, file.Get(descendants[0], "W").Items)
	case (kind == "TrueType" || kind == "Type1") && file.Get(o, "Widths").Kind == syntax.Array:
		f.readWidthRuns(file, []syntax.Object{file.Get(o, "FirstChar"), file.Get(o, "Widths")})
		f.readEncoding(file, o)
	default:
		return nil
	}
	if table := file.Get(o, "ToUnicode"); table.Kind == syntax.Dictionary {
		f.readUnicodeTable(syntax.NewScanner(file.Stream(table)))
	}
	return f
}

// each calls set for the codes of a range, within the font's budget.
func (f *font) each(first, last int, set func(code int)) {
	for code := max(first, 0); code <= min(last, maxCode) && f.effort < 4*maxCode; code++ {
		f.effort++
		set(code)
	}
}

// readWidthRuns reads runs of the forms "first [w w w]" and "first last w".
func (f *font) readWidthRuns(file *syntax.File, runs []syntax.Object) {
	for len(runs) >= 2 {
		first, second := file.Get(runs[0]).Int(), file.Get(runs[1])
		if second.Kind == syntax.Array || len(runs) == 2 {
			f.each(first, first+len(second.Items)-1, func(code int) {
				f.widths[code] = file.Get(second.Items[code-first]).Number
			})
			runs = runs[2:]
		} else {
			f.each(first, second.Int(), func(code int) { f.widths[code] = file.Get(runs[2]).Number })
			runs = runs[3:]
		}
	}
}

// readEncoding reads a standard encoding of a one-byte font, and its changes to it.
func (f *font) readEncoding(file *syntax.File, o syntax.Object) {
	encoding := file.Get(o, "Encoding")
	_, family, subset := strings.Cut(file.Get(o, "BaseFont").Text, "+")
	if !subset {
		family = file.Get(o, "BaseFont").Text
	}
	f.each(' ', 0xFF, func(code int) {
		switch base := encoding.Text + file.Get(encoding, "BaseEncoding").Text; {
		case strings.HasPrefix(family, "Symbol") && base == "":
			f.letters[code] = notation.InFont(string(rune(code)), "Symbol")
		case base == "WinAnsiEncoding" && !strings.HasPrefix(family, "Symbol") && !strings.Contains(family, "dings"):
			f.letters[code] = string(charmap.Windows1252.DecodeByte(byte(code)))
		}
	})
	code := 0
	for _, change := range file.Get(encoding, "Differences").Items {
		if change.Kind == syntax.Number {
			code = change.Int()
			continue
		}
		f.letters[code] = letterNamed(change.Text)
		code++
	}
}

// letterNamed knows the names of glyphs such as "S" and "uni2264", and returns "" for others.
func letterNamed(name string) string {
	if len(name) == 1 {
		return name
	}
	digits, isCode := strings.CutPrefix(name, "uni")
	number, err := strconv.ParseUint(digits, 16, 16)
	if !isCode || err != nil || len(digits) != 4 {
		return ""
	}
	return string(rune(number))
}

// readUnicodeTable reads a CMap, where entries come before the keyword that says what they are.
func (f *font) readUnicodeTable(s *syntax.Scanner) {
	var entries []syntax.Object
	for o := s.Next(); o.Kind != syntax.Missing && len(entries) < 3*maxCode; o = s.Next() {
		if o.Kind != syntax.Keyword {
			entries = append(entries, o)
			continue
		}
		for ; o.Text == "endbfchar" && len(entries) >= 2; entries = entries[2:] {
			f.letters[codeOf(entries[0].Text)] = fromUTF16(entries[1].Text, 0)
		}
		for ; o.Text == "endbfrange" && len(entries) >= 3; entries = entries[3:] {
			first, to := codeOf(entries[0].Text), entries[2]
			f.each(first, codeOf(entries[1].Text), func(code int) {
				// A range maps to successive letters, or to those of a list.
				f.letters[code] = fromUTF16(to.Text, code-first)
				if code-first < len(to.Items) {
					f.letters[code] = fromUTF16(to.Items[code-first].Text, 0)
				}
			})
		}
		entries = nil
	}
}

// codeOf reads bytes as one number, the highest first.
func codeOf(bytes string) (code int) {
	for i := range len(bytes) {
		code = (code<<8 | int(bytes[i])) & maxCode
	}
	return code
}

// fromUTF16 decodes the few letters of a glyph, with a shift added to the last.
func fromUTF16(bytes string, shift int) string {
	var units []uint16
	for ; len(bytes) >= 2 && len(units) < 8; bytes = bytes[2:] {
		units = append(units, uint16(codeOf(bytes[:2])))
	}
	if units != nil {
		units[len(units)-1] += uint16(shift)
	}
	return string(utf16.Decode(units))
}

func (f *font) glyph(code int) (letters string, width float64) {
	letters = f.letters[code]
	if letters == "" || letters == "\x00" {
		letters = string(utf8.RuneError)
	}
	width, own := f.widths[code]
	if !own {
		width = f.usual
	}
	return letters, width / 1000
}
