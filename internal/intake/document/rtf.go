package document

import (
	"bytes"
	"encoding/hex"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/strateg/strateg/internal/intake/notation"
)

// An rtf reads Rich Text Format in one pass.
type rtf struct {
	rest     []byte
	w        writer
	group    rtfGroup
	outer    []rtfGroup
	fonts    map[int]rtfFont
	codePage *charmap.Charmap
	skip     int // characters left of the stand-in that follows a Unicode letter

	instruction strings.Builder // of the latest field
	fieldShown  bool            // that field was written from its instruction

	// A table has no start or end, only paragraphs that say they are in one.
	inTable   bool
	cellStart int // the first paragraph of the current cell
	cells     row
	rows      []row
}

// An rtfGroup is the state that a closing brace restores.
type rtfGroup struct {
	look
	fontNumber int
	standIn    int // how many characters follow each Unicode letter
	target     rtfTarget
}

// An rtfTarget is where the text of a group goes.
type rtfTarget int

const (
	toBody rtfTarget = iota
	toNowhere
	toFontTable
	toInstruction
	toShape // nowhere, but it may hold a box of text
)

type rtfFont struct {
	name     string
	codePage *charmap.Charmap
}

// ReadRTF reads a file in Rich Text Format.
func ReadRTF(data []byte) (Document, error) {
	r := rtf{rest: data, group: rtfGroup{standIn: 1}, fonts: map[int]rtfFont{}, codePage: charmap.Windows1251}
	for len(r.rest) > 0 {
		switch b := r.take(1)[0]; b {
		case '{':
			r.outer = append(r.outer, r.group)
			if len(r.outer) > maxDepth {
				return Document{}, tooComplex()
			}
		case '}':
			if len(r.outer) <= 1 {
				r.w.endParagraph()
				r.endTable()
				return r.w.document()
			}
			r.closeGroup()
		case '\\':
			r.control()
		case '\r', '\n':
		default:
			r.byte(b)
		}
	}
	return Document{}, ErrDamaged
}

func (r *rtf) closeGroup() {
	closed := r.group
	last := len(r.outer) - 1
	r.group = r.outer[last]
	r.outer = r.outer[:last]
	r.skip = 0
	if closed.target == toInstruction && r.group.target == toBody {
		r.fieldShown = r.w.writeField(r.instruction.String(), r.currentLook())
	}
}

func (r *rtf) take(n int) []byte {
	taken := r.rest[:min(max(n, 0), len(r.rest))]
	r.rest = r.rest[len(taken):]
	return taken
}

// takeAll takes characters for as long as they are in a set.
func (r *rtf) takeAll(set string) string {
	return string(r.take(len(r.rest) - len(bytes.TrimLeft(r.rest, set))))
}

// byte reads one character in the code page of the current font.
func (r *rtf) byte(b byte) {
	font := r.fonts[r.group.fontNumber]
	switch {
	case r.skip > 0:
		r.skip--
	case font.codePage != nil:
		r.text(string(font.codePage.DecodeByte(b)))
	default:
		r.text(string(r.codePage.DecodeByte(b)))
	}
}

func (r *rtf) currentLook() look {
	l := r.group.look
	l.font = r.fonts[r.group.fontNumber].name
	return l
}

func (r *rtf) text(text string) {
	switch r.group.target {
	case toBody:
		r.w.write(text, r.currentLook())
	case toInstruction:
		r.instruction.WriteString(text)
	case toFontTable:
		font := r.fonts[r.group.fontNumber]
		if text != ";" && len(font.name) < 64 {
			font.name += text
			r.fonts[r.group.fontNumber] = font
		}
	}
}

// control reads what follows a backslash.
func (r *rtf) control() {
	word := r.takeAll("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if word != "" {
		digits := r.takeAll("-") + r.takeAll("0123456789")
		r.rest = bytes.TrimPrefix(r.rest, []byte(" "))
		n, err := strconv.Atoi(digits)
		if err != nil {
			n = usualArgument(word)
		}
		r.command(word, n)
		return
	}
	switch sign := string(r.take(1)); sign {
	case "'":
		code, err := strconv.ParseUint(string(r.take(2)), 16, 8)
		if err == nil {
			r.byte(byte(code))
		}
	case "*":
		r.optionalGroup()
	case "~":
		r.text(" ")
	case "_":
		r.text("-")
	case "\n", "\r":
		r.command("par", 1)
	case "\\", "{", "}":
		r.text(sign)
	}
}

// usualArgument returns the number that a command takes if none is written.
func usualArgument(word string) int {
	if word == "up" || word == "dn" {
		return 6
	}
	return 1
}

// optionalGroup starts a group that a reader may skip. Those that can hold a
// part of the text are read.
func (r *rtf) optionalGroup() {
	for _, word := range []string{"moMath", "fldinst", "shpinst", "shppict"} {
		if bytes.HasPrefix(r.rest, []byte("\\"+word)) {
			return
		}
	}
	r.group.target = toNowhere
}

func (r *rtf) command(word string, n int) {
	switch word {
	case "bin":
		r.take(n)
	case "u":
		r.text(string(rune(uint16(n))))
		r.skip = r.group.standIn
	case "uc":
		r.group.standIn = n
	case "ansicpg":
		if n == 1252 {
			r.codePage = charmap.Windows1252
		}
	case "fcharset":
		codePages := map[int]*charmap.Charmap{2: charmap.ISO8859_1, 204: charmap.Windows1251}
		r.fonts[r.group.fontNumber] = rtfFont{codePage: codePages[n]}
	case "shptxt":
		if r.group.target == toShape {
			r.group.target = toBody
		}
	default:
		r.group.format(word, n)
		r.text(rtfSign(word))
		if r.group.target == toBody {
			r.divide(word)
			r.startGroup(word)
		}
	}
}

// format runs a command that changes the look of text.
func (g *rtfGroup) format(word string, n int) {
	switch word {
	case "f":
		g.fontNumber = n
	case "plain":
		g.look = look{}
		g.fontNumber = 0
	case "super":
		g.level = notation.Raised
	case "sub":
		g.level = notation.Lowered
	case "nosupersub":
		g.level = notation.OnLine
	case "up":
		g.shift = shiftOf(n)
	case "dn":
		g.shift = shiftOf(-n)
	case "ul", "ulw", "ulth":
		g.underlined = n != 0
	case "ulnone":
		g.underlined = false
	case "v", "deleted":
		g.hidden = n != 0
	case "strike", "striked":
		g.struck = n != 0
	}
}

// divide runs a command that ends a paragraph or a part of a table.
func (r *rtf) divide(word string) {
	switch word {
	case "pard":
		r.inTable = false
	case "intbl":
		r.inTable = true
	case "cell":
		r.w.endItem()
		r.cells = append(r.cells, r.w.takeFrom(r.cellStart))
	case "row":
		r.rows = append(r.rows, r.cells)
		r.cells = nil
	case "nestcell":
		r.w.endParagraph()
	case "par", "line", "page", "sect":
		if r.group.hidden {
			return
		}
		r.w.endParagraph()
		if !r.inTable {
			r.endTable()
		}
	}
}

// endTable writes the table that stands before the latest paragraphs, if any does.
func (r *rtf) endTable() {
	if r.cells != nil {
		r.rows = append(r.rows, r.cells)
	}
	if r.rows != nil {
		after := r.w.takeFrom(r.cellStart)
		r.w.table(r.rows)
		r.w.cell(after)
		r.w.endParagraph()
	}
	r.rows, r.cells = nil, nil
	r.cellStart = len(r.w.paragraphs)
}

// startGroup runs a command that takes the rest of its group out of the body.
func (r *rtf) startGroup(word string) {
	switch word {
	case "fonttbl":
		r.group.target = toFontTable
	case "fldinst":
		r.instruction.Reset()
		r.group.target = toInstruction
	case "fldrslt":
		if r.fieldShown {
			r.group.target = toNowhere
		}
	case "shpinst":
		r.group.target = toShape
	// Of a formula, only plain runs are read.
	case "object", "mf", "md", "msSup", "msSub", "msSubSup", "mrad", "mnary", "mm", "meqArr":
		r.text(notation.Formula)
		r.group.target = toNowhere
	case "pict":
		r.picture()
		r.group.target = toNowhere
	case "colortbl", "stylesheet", "info", "footnote", "nonshppict", "shprslt", "mmathPict", "mmathPr", "listtable",
		"header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf", "nonesttables":
		r.group.target = toNowhere
	}
}

// picture notes the picture whose group has just begun.
func (r *rtf) picture() {
	if r.group.hidden {
		return
	}
	group := r.rest[:groupEnd(r.rest)]
	if !bytes.Contains(group, []byte("\\pngblip")) && !bytes.Contains(group, []byte("\\jpegblip")) {
		r.w.picture(nil)
		return
	}
	r.w.picture(func() ([]byte, error) {
		// The file follows the last command, in hexadecimal.
		data := group[bytes.LastIndexAny(group, "\\}"):]
		data = data[bytes.IndexAny(data, "} \r\n")+1:]
		file, _ := hex.AppendDecode(nil, bytes.Join(bytes.Fields(data), nil)) // a part will fail to decode as a picture
		return file, nil
	})
}

// groupEnd returns the offset of the brace that closes the current group.
func groupEnd(data []byte) int {
	depth := 0
	for i, b := range data {
		if b == '{' {
			depth++
		} else if b == '}' {
			depth--
		}
		if depth < 0 {
			return i
		}
	}
	return len(data)
}

// rtfSign returns the character that a command stands for, or "".
func rtfSign(word string) string {
	switch word {
	case "tab", "emspace", "enspace":
		return " "
	case "endash":
		return "–"
	case "emdash":
		return "—"
	case "bullet":
		return bullet
	case "lquote", "rquote":
		return "'"
	case "ldblquote", "rdblquote":
		return "\""
	}
	return ""
}
