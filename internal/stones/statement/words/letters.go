package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A char is one character as the scanner sees it, and the bytes it came from.
type char struct {
	r          rune
	start, end int
}

// A cleaner reads a text with the marks of its format taken out: invisible
// characters, Markdown, HTML and LaTeX. All spaces come as ' ', all dashes as '-',
// and letters in lower case.
type cleaner struct {
	text string
	at   int
}

const (
	longestTag = 200 // bytes

	endOfText = rune(-1)
	nothing   = rune(-2)
)

// signs are the characters that stand for another.
var signs = map[rune]rune{
	'⩽': '≤', '≦': '≤', '⩾': '≥', '≧': '≥', '⋅': '×', '∗': '×', '✕': '×', '÷': '/', '⎯': '-', '➖': '-', '−': '-',
	'➕': '+', '✖': '×', '⇒': '→', '➡': '→', '⟶': '→',
	'●': '•', '▪': '•', '■': '•', '◦': '•', '○': '•', '‣': '•', '∙': '•', '·': '•', '✓': '•', '➢': '•', '►': '•',
	'▸': '•', '▶': '•', '◆': '•', '◇': '•', '□': '•',
	'£': '≤', '\uf0b7': '•', '\uf02d': '-', '\uf0a3': '≤', '\uf0b3': '≥', // Word's Symbol font
	'ѕ': 's', 'ο': 'о', 'ё': 'е', 'ë': 'е', 'ѐ': 'е', '!': '.', '?': '.',
	'«': ' ', '»': ' ', '"': ' ', '“': ' ', '”': ' ', '„': ' ', '\'': ' ', '’': ' ', '‘': ' ',
	'|': ' ', '#': ' ', '~': ' ',
}

// commands are the names of LaTeX commands and HTML entities.
var commands = map[string]rune{
	"le": '≤', "leq": '≤', "leqslant": '≤', "ge": '≥', "geq": '≥', "geqslant": '≥', "lt": '<', "gt": '>',
	"ne": '≠', "neq": '≠', "cdot": '×', "times": '×', "div": '/', "in": '∈', "isin": '∈',
	"dots": '…', "ldots": '…', "hellip": '…', "item": '•', "bullet": '•', "bull": '•',
	"ndash": '-', "mdash": '-', "minus": '-', "textendash": '-', "textemdash": '-',
	"nbsp": ' ', "thinsp": ' ', "quad": ' ', "qquad": ' ', "par": ' ', "newline": ' ', "noindent": ' ',
	"laquo": ' ', "raquo": ' ', "quot": ' ', "shy": nothing, "left": nothing, "right": nothing,
	"text": nothing, "textbf": nothing, "textit": nothing, "textrm": nothing, "emph": nothing, "underline": nothing,
	"mathrm": nothing, "mathit": nothing, "mathbf": nothing, "mbox": nothing, "displaystyle": nothing,
}

// tags are the HTML elements that only style or lay out text.
var tags = map[string]rune{
	"b": nothing, "i": nothing, "u": nothing, "em": nothing, "strong": nothing, "span": nothing, "nobr": nothing,
	"p": ' ', "br": ' ', "div": ' ', "ul": ' ', "ol": ' ', "li": '•',
}

func (c *cleaner) next() char {
	for c.at < len(c.text) {
		start := c.at
		if r := c.read(); r != nothing {
			return char{r, start, c.at}
		}
	}
	return char{endOfText, c.at, c.at}
}

func (c *cleaner) read() rune {
	r, size := utf8.DecodeRuneInString(c.text[c.at:])
	c.at += size
	rest := c.text[c.at:]
	switch {
	case r >= 'А' && r <= 'я':
		if r < 'а' {
			r += 'а' - 'А'
		}
		if r == 'и' && c.skip("\u0306") {
			return 'й'
		}
		return r
	case r == ' ', r == ',', isDigit(r):
		return r
	case r == '¬' && endsRussian(c.text[:c.at-size]): // how scanned books give a hyphen
		if after := strings.TrimLeft(rest, " \r\n"); startsRussian(after) {
			c.at = len(c.text) - len(after)
			return nothing
		}
	case r == '\u00ad': // a soft hyphen, at which a line may have been broken
		if after := strings.TrimLeft(rest, "\r\n"); len(after) < len(rest) && startsRussian(after) {
			c.at = len(c.text) - len(after)
		}
		return nothing
	case r == '\n' || r == '\r':
		c.skipFooter()
		c.skipQuoting()
		c.skipCommentMark()
		return ' '
	case c.skipComment(r):
		return ' '
	case r == '?' && c.isLostSign():
		return '⍰'
	case (r == '·' || r == '∙') && startsDigit(rest):
		return '×'
	case r == '→' && strings.HasSuffix(c.text[:c.at-size], "\n"):
		return '•'
	case r == '*':
		return c.star()
	case r == '\\':
		return c.command()
	case r == '&':
		if name := latinPrefix(rest); commands[name] != 0 && c.skip(name+";") {
			return commands[name]
		}
		if digits, _, ok := strings.Cut(rest[:min(len(rest), 8)], ";"); ok && strings.HasPrefix(digits, "#") {
			if code, err := strconv.ParseUint(digits[1:], 10, 20); err == nil && c.skip(digits+";") {
				return plain(rune(code))
			}
		}
	case r == '=' && strings.HasPrefix(strings.TrimLeft(rest[:min(len(rest), 6)], " "), "___"): // a blank to fill in
		return '␣'
	case r == '<' && c.skip("="), r == '=' && c.skip("<"):
		return '≤'
	case r == '-' && c.skip(">"):
		return '→'
	case r == '>' && c.skip("="), r == '=' && c.skip(">"):
		return '≥'
	case r == '>' && strings.Trim(c.text[max(0, c.at-5):c.at-1], "\ufeff") == "": // a quotation that opens the text
		return ' '
	case r == '<':
		return c.tag()
	case r == '.' && c.skip("."):
		if !c.skip(".") && startsRussian(strings.TrimLeft(c.text[c.at:min(len(c.text), c.at+8)], " \r\n")) {
			return '.' // it was typed twice
		}
		return '…'
	case r == 'h' && (c.skip("ttp://") || c.skip("ttps://")):
		for c.at < len(c.text) && inAddress(c.text[c.at]) {
			c.at++
		}
		return ' '
	case strings.ContainsRune("_`${}", r):
		return nothing
	}
	return plain(r)
}

func inAddress(b byte) bool { return b > ' ' && b < utf8.RuneSelf && b != ')' }

// skipComment passes the rest of a mark that opens the text as a program's comment, or closes one.
func (c *cleaner) skipComment(first rune) bool {
	if first == '/' && c.at == 1 {
		return c.skip("/") || c.skip("*")
	}
	return first == '*' && c.skip("/")
}

// plain returns the character that r is a variety of.
func plain(r rune) rune {
	isWide := r >= '\uff01' && r <= '\uff5e'
	isMathematical := r >= '\U0001d400' && r <= '\U0001d7ff'
	if isWide || isMathematical {
		r, _ = utf8.DecodeRuneInString(norm.NFKC.String(string(r)))
	}
	r = unicode.ToLower(r)
	switch same, ok := signs[r]; {
	case ok:
		return same
	case unicode.IsSpace(r), unicode.IsControl(r), r >= '─' && r <= '╿': // with the lines of boxes
		return ' '
	case isOrnament(r), r >= '①' && r <= '⑨':
		return '•'
	case unicode.In(r, unicode.Cf, unicode.Mn, unicode.Me):
		return nothing
	case unicode.Is(unicode.Pd, r):
		return '-'
	}
	return r
}

// isOrnament reports whether r is an emoji, but for those that could be a number, a
// sign or a ban.
func isOrnament(r rune) bool {
	isPicture := r >= '\U0001f300' && r <= '\U0001faff'
	isSymbol := r >= '☀' && r <= '❗' || r == '⭐'
	return (isPicture || isSymbol) && !strings.ContainsRune("🔟💯✖❌❎⛔🚫", r)
}

func (c *cleaner) skip(prefix string) bool {
	found := strings.HasPrefix(c.text[c.at:], prefix)
	if found {
		c.at += len(prefix)
	}
	return found
}

// skipQuoting passes Markdown's "> " at the start of a line, unless it is the sign
// of an inequality that a hard wrap put there.
func (c *cleaner) skipQuoting() {
	if !strings.HasPrefix(c.text[c.at:], ">") {
		return
	}
	before := strings.TrimRight(c.text[max(0, c.at-8):c.at], " \r\n")
	afterVariable := before != "" && latinPrefix(before[len(before)-1:]) != ""
	if !afterVariable || startsRussian(strings.TrimPrefix(c.text[c.at:], "> ")) {
		c.at++
	}
}

// skipCommentMark passes the "//" or "/*" before a line that is pasted from a program,
// and the star that begins each further line of such a comment.
func (c *cleaner) skipCommentMark() {
	rest := c.text[c.at:]
	head := rest[:min(len(rest), 16)]
	indent := len(head) - len(strings.TrimLeft(head, " \t"))
	switch line := rest[indent:]; {
	case strings.HasPrefix(line, "//") && !startsDigit(line[2:]), strings.HasPrefix(line, "/*"):
		c.at += indent + 2
	case strings.HasPrefix(line, "* ") && strings.HasPrefix(strings.TrimLeft(c.text[:min(len(c.text), 16)], "\ufeff \r\n"), "/*"):
		c.at += indent + 1
	}
}

// isLostSign reports whether a question mark stands for ≤ or ≥, as in «1 ? S ? 29».
func (c *cleaner) isLostSign() bool {
	before := strings.TrimRight(c.text[max(0, c.at-8):c.at-1], " ")
	rest := strings.TrimLeft(c.text[c.at:min(len(c.text), c.at+8)], " ")
	return strings.HasPrefix(strings.ReplaceAll(strings.ToUpper(rest), " ", ""), "S?") ||
		strings.HasSuffix(strings.ReplaceAll(strings.ToUpper(before), " ", ""), "?S") && startsDigit(rest)
}

// star tells a bullet, and the "*2" of a move, from Markdown's emphasis, which is closed later.
func (c *cleaner) star() rune {
	before, rest := c.text[:c.at-1], c.text[c.at:]
	line := strings.TrimRight(before[max(0, len(before)-8):], " \t")
	if strings.HasPrefix(rest, " ") && strings.HasSuffix(line, "\n") {
		return '•'
	}
	if isSpacedFactor(before, rest) {
		return '×'
	}
	if !startsDigit(rest) || strings.HasSuffix(before, "*") {
		return nothing
	}
	rest = rest[:min(len(rest), 400)]
	closing := strings.IndexByte(rest, '*')
	if closing > 0 && !strings.ContainsRune(" \n\r(,*", rune(rest[closing-1])) {
		return nothing
	}
	return '×'
}

// isSpacedFactor reports whether a star between two texts is the sign in «+ 1, * 2».
func isSpacedFactor(before, after string) bool {
	standsAlone := strings.HasSuffix(before, " ") && strings.HasPrefix(after, " ")
	return standsAlone && startsDigit(after[1:])
}

func (c *cleaner) command() rune {
	name := latinPrefix(c.text[c.at:])
	switch lower := strings.ToLower(name); {
	case commands[lower] != 0:
		c.at += len(name)
		return commands[lower]
	case lower == "begin" || lower == "end":
		if end := strings.IndexByte(c.text[c.at:min(len(c.text), c.at+30)], '}'); end > 0 {
			c.at += end + 1
			return ' '
		}
	case name == "n", name == "r": // a line end inside a string of a program
		c.at++
		return ' '
	case name == "" && strings.HasPrefix(c.text[c.at:], `\`) && commands[latinPrefix(c.text[c.at+1:])] != 0:
		return nothing
	case name == "" && c.at < len(c.text) && strings.ContainsRune("()[],;:! \\", rune(c.text[c.at])):
		c.at++
		return ' '
	case name == "": // Markdown's escape
		return nothing
	}
	return '\\'
}

func (c *cleaner) tag() rune {
	rest := strings.TrimPrefix(c.text[c.at:], "/")
	name := latinPrefix(rest)
	if r := tags[strings.ToLower(name)]; r != 0 {
		inside, _, closed := strings.Cut(rest[len(name):min(len(rest), longestTag)], ">")
		if closed && (strings.Trim(inside, " /") == "" || strings.HasSuffix(inside, `"`)) {
			c.at += strings.IndexByte(c.text[c.at:], '>') + 1
			return r
		}
	}
	return '<'
}

func latinPrefix(s string) string {
	n := 0
	for n < min(len(s), 16) && s[n]|0x20 >= 'a' && s[n]|0x20 <= 'z' {
		n++
	}
	return s[:n]
}

func startsRussian(s string) bool { return s != "" && (s[0] == 0xD0 || s[0] == 0xD1) }
func endsRussian(s string) bool   { return startsRussian(s[max(0, len(s)-letterSize):]) }
func startsDigit(s string) bool   { return s != "" && isDigit(rune(s[0])) }

// Latin letters and the Russian ones that they look like, in either case.
const (
	latinTwins   = "abcehkmoptxy"
	russianTwins = "авсенкмортху"
)

// russianTwin returns the Russian letter that r is or looks like, or 0.
func russianTwin(r rune) rune {
	if r >= 'а' && r <= 'я' {
		return r
	}
	if i := strings.IndexRune(latinTwins, r); i >= 0 {
		r, _ = utf8.DecodeRuneInString(russianTwins[i*letterSize:])
		return r
	}
	return 0
}

// latinTwin returns the Latin capital that r is or looks like, or 0.
func latinTwin(r rune) byte {
	if i := strings.IndexRune(russianTwins, r); i >= 0 {
		r = rune(latinTwins[i/letterSize])
	}
	if r < 'a' || r > 'z' {
		return 0
	}
	return byte(r - 'a' + 'A')
}
