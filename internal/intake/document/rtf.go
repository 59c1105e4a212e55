package document

import (
	"bytes"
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
}

// An rtfGroup is the state that a closing brace restores.
type rtfGroup struct {
	look
	fontNumber int
	standIn    int // how many characters follow each Unicode letter
	ignored    bool
	fontTable  bool
}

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
			if r.outer = append(r.outer, r.group); len(r.outer) > maxDepth {
				return Document{}, tooComplex()
			}
		case '}':
			if len(r.outer) <= 1 {
				return r.w.document()
			}
			r.group, r.outer, r.skip = r.outer[len(r.outer)-1], r.outer[:len(r.outer)-1], 0
		case '\\':
			r.control()
		case '\r', '\n':
		default:
			r.byte(b)
		}
	}
	return Document{}, ErrDamaged
}

func (r *rtf) take(n int) []byte {
	taken := r.rest[:min(max(n, 0), len(r.rest))]
	r.rest = r.rest[len(taken):]
	return taken
}

func (r *rtf) takeAll(set string) string {
	return string(r.take(len(r.rest) - len(bytes.TrimLeft(r.rest, set))))
}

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

func (r *rtf) text(text string) {
	switch font := r.fonts[r.group.fontNumber]; {
	case r.group.ignored:
	case r.group.fontTable:
		if text != ";" && len(font.name) < 64 {
			font.name += text
			r.fonts[r.group.fontNumber] = font
		}
	default:
		r.group.font = font.name
		r.w.write(text, r.group.look)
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
			n = 1
		}
		r.command(word, n)
		return
	}
	switch sign := string(r.take(1)); sign {
	case "'":
		if code, err := strconv.ParseUint(string(r.take(2)), 16, 8); err == nil {
			r.byte(byte(code))
		}
	case "*": // a group that a reader may skip, but for a formula
		if bytes.HasPrefix(r.rest, []byte(`\moMath`)) {
			return
		}
		r.group.ignored = true
	case "~":
		r.text(" ")
	case "_":
		r.text("-")
	case "\n", "\r":
		r.command("par", 1)
	case `\`, "{", "}":
		r.text(sign)
	}
}

func (r *rtf) command(word string, n int) {
	g := &r.group
	switch word {
	case "bin":
		r.take(n)
	case "u":
		r.text(string(rune(uint16(n))))
		r.skip = g.standIn
	case "uc":
		g.standIn = n
	case "ansicpg":
		if n == 1252 {
			r.codePage = charmap.Windows1252
		}
	case "fonttbl":
		g.fontTable = true
	case "f":
		g.fontNumber = n
	case "fcharset":
		r.fonts[g.fontNumber] = rtfFont{codePage: map[int]*charmap.Charmap{2: charmap.ISO8859_1, 204: charmap.Windows1251}[n]}
	case "cell", "nestcell":
		r.w.endCell()
	case "row", "nestrow":
		r.w.endItem()
	case "par", "line", "page", "sect":
		if !g.ignored && !g.hidden {
			r.w.endParagraph()
		}
	case "plain":
		g.look, g.fontNumber = look{}, 0
	case "super":
		g.level = notation.Raised
	case "sub":
		g.level = notation.Lowered
	case "nosupersub":
		g.level = notation.OnLine
	case "v", "deleted":
		g.hidden = n != 0
	case "strike", "striked":
		g.struck = n != 0
	// Of a formula, only plain runs are read.
	case "object", "mf", "md", "msSup", "msSub", "msSubSup", "mrad", "mnary", "mm", "meqArr":
		r.text(notation.Formula)
		g.ignored = true
	case "shppict", "pict":
		r.text(" " + notation.Picture + " ")
		g.ignored = true
	case "colortbl", "stylesheet", "info", "footnote", "nonshppict", "mmathPict", "mmathPr", "listtable":
		g.ignored = true
	default:
		if strings.HasPrefix(word, "header") && word != "headery" || strings.HasPrefix(word, "footer") && word != "footery" {
			g.ignored = true
		}
		r.text(rtfSign(word))
	}
}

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
		return `"`
	}
	return ""
}
