package doc

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/strateg/strateg/internal/locale"
)

// A Run is a stretch of text in one style.
type Run struct {
	Text  string
	Style Style
}

// A Style is the look of a run. Plain text shows no style, so the words must
// carry the meaning.
type Style int

// The styles.
const (
	Plain Style = iota
	Strong
	Mono // code, or something to type; never broken across lines
	Muted
	Good
	Bad
)

// P returns a paragraph of plain text.
func P(text string) Paragraph { return Paragraph{{Text: text}} }

// Styled returns a paragraph in one style.
func Styled(style Style, text string) Paragraph { return Paragraph{{text, style}} }

// Join returns the paragraphs run together, with a separator between them.
func Join(separator string, parts ...Paragraph) Paragraph {
	var joined Paragraph
	for i, part := range parts {
		if i > 0 && separator != "" {
			joined = append(joined, Run{Text: separator})
		}
		joined = append(joined, part...)
	}
	return joined
}

// While a message is formatted, each change of style travels in it as a control
// character, which clean keeps out of the arguments: first those that open a
// Style, in order, and then the one that closes the last opened.
const (
	openStyle  = '\x10'
	closeStyle = openStyle + rune(Bad) + 1
)

// T formats a message as locale.Lang.T does. In the message itself, **stars**
// mark strong text and `backquotes` code; in the arguments they are ordinary
// characters. An argument that is a Paragraph keeps its styles.
func T(lang locale.Lang, en, ru string, args ...any) Paragraph {
	args = slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case string:
			args[i] = clean(arg)
		case locale.Text:
			args[i] = clean(arg.In(lang))
		case Paragraph:
			var marked strings.Builder
			for _, run := range arg {
				marked.WriteString(string(openStyle+rune(run.Style)) + clean(run.Text) + string(closeStyle))
			}
			args[i] = marked.String()
		}
	}
	format := markPairs(markPairs(locale.Text{En: en, Ru: ru}.In(lang), "`", Mono), "**", Strong)
	return splitStyles(lang.T(format, format, args...))
}

// markPairs puts the style between each pair of signs. An odd sign stays.
func markPairs(text, sign string, style Style) string {
	for strings.Count(text, sign) >= 2 {
		text = strings.Replace(text, sign, string(openStyle+rune(style)), 1)
		text = strings.Replace(text, sign, string(closeStyle), 1)
	}
	return text
}

// splitStyles turns a message with its control characters back into runs. Styles nest,
// so it keeps a stack of the open ones.
func splitStyles(marked string) Paragraph {
	var p Paragraph
	styles := []Style{Plain}
	for marked != "" {
		current := styles[len(styles)-1]
		end := strings.IndexFunc(marked, func(r rune) bool { return r >= openStyle && r <= closeStyle })
		switch {
		case end < 0:
			return append(p, Run{marked, current})
		case end > 0:
			p = append(p, Run{marked[:end], current})
		}
		switch sign := rune(marked[end]); sign {
		case closeStyle:
			styles = styles[:max(len(styles)-1, 1)]
		case openStyle:
			styles = append(styles, current)
		default:
			styles = append(styles, Style(sign-openStyle))
		}
		marked = marked[end+1:]
	}
	return p
}

// String returns the text without its styles.
func (p Paragraph) String() string {
	var text strings.Builder
	for _, run := range p {
		text.WriteString(run.Text)
	}
	return text.String()
}

// clean replaces whatever could drive a terminal, reorder the text around it or
// break an XML parser. Line feeds stay.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case r == '\r', unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF:
			return utf8.RuneError
		}
		return r
	}, text)
}

// oneLine cleans a label.
func oneLine(text string) string { return strings.ReplaceAll(clean(text), "\n", " ") }

// lines returns the clean lines of a block of code.
func (c Code) lines() []string {
	return strings.Split(strings.TrimRight(clean(strings.ReplaceAll(c.Text, "\t", "    ")), "\n"), "\n")
}

// columnsOf returns the number of terminal columns that clean text takes.
func columnsOf(text string) int {
	n := 0
	for _, r := range text {
		n += runeColumns(r)
	}
	return n
}

// runeColumns returns the terminal columns of a character: none for an accent, two for a
// wide one.
func runeColumns(r rune) int {
	switch {
	case r < 0x300, r >= 'Ѐ' && r <= 'џ':
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// wrap cleans p and breaks it into lines of at most limit columns. A word that
// is longer than that gets a line to itself.
func (p Paragraph) wrap(limit int) []Paragraph {
	var lines []Paragraph
	var line, word Paragraph
	var gap Run          // the spaces before the word
	used, length := 0, 0 // columns of the line, and of the word
	endLine := func() {
		lines = append(lines, line)
		line, used = nil, 0
	}
	endWord := func() {
		if len(word) == 0 {
			return
		}
		if used > 0 && used+len(gap.Text)+length > limit {
			endLine()
		}
		if used > 0 {
			line, used = line.extend(gap), used+len(gap.Text)
		}
		for _, run := range word {
			line = line.extend(run)
		}
		used += length
		word, length = nil, 0
		gap = Run{}
	}
	for _, run := range p {
		breaks := " \n"
		if run.Style == Mono {
			breaks = "\n"
		}
		for text := clean(run.Text); text != ""; {
			end := strings.IndexAny(text, breaks)
			switch {
			case end < 0:
				end = len(text)
				fallthrough
			case end > 0:
				word = append(word, Run{text[:end], run.Style})
				length += columnsOf(text[:end])
			case text[0] == ' ':
				endWord()
				gap, end = Run{gap.Text + " ", run.Style}, 1
			default:
				endWord()
				endLine()
				end = 1
			}
			text = text[end:]
		}
	}
	endWord()
	if len(line) > 0 || len(lines) == 0 {
		endLine()
	}
	return lines
}

// extend appends a run, joining it to the last one if their styles agree.
func (p Paragraph) extend(run Run) Paragraph {
	if last := len(p) - 1; last >= 0 && p[last].Style == run.Style {
		p[last].Text += run.Text
		return p
	}
	return append(p, run)
}

// widest returns the columns of the longest line when p is wrapped to limit.
func (p Paragraph) widest(limit int) int {
	most := 0
	for _, line := range p.wrap(limit) {
		most = max(most, columnsOf(line.String()))
	}
	return most
}
