package export

import (
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/strateg/strateg/internal/doc"
)

// A word is text in one weight with no space to break at but its last.
type word struct {
	text string
	bold bool
}

func lineHeight(size float64) float64 { return size * 0.45 }

func (p *printer) use(w word, size float64) {
	if w.bold {
		p.pdf.SetFont("go", "B", size)
	} else {
		p.pdf.SetFont("go", "", size)
	}
}

func (p *printer) width(words []word, size float64) (total float64) {
	for _, w := range words {
		if _, known := p.widths[w]; !known {
			p.use(w, bodySize)
			p.widths[w] = p.pdf.GetStringWidth(bracketsAs('[', w.text)) / bodySize
		}
		total += p.widths[w] * size
	}
	return total
}

// write prints a line whose top left corner is given.
func (p *printer) write(words []word, size, x, y float64) {
	for start := 0; start < len(words); {
		end, text := start, ""
		for ; end < len(words) && words[end].bold == words[start].bold; end++ {
			text += words[end].text
		}
		next, baseline := x+p.width(words[start:end], size), y+0.75*lineHeight(size)
		p.use(words[start], size)
		for text != "" {
			plain := text
			if at := strings.IndexFunc(text, isBracket); at >= 0 {
				plain = text[:at]
			}
			p.pdf.Text(x, baseline, strings.ReplaceAll(plain, "\u00a0", " "))
			if text = text[len(plain):]; text != "" {
				bracket, length := utf8.DecodeRuneInString(text)
				x += p.pdf.GetStringWidth(plain)
				x, text = x+p.drawBracket(bracket, size, x, baseline), text[length:]
			}
		}
		x, start = next, end
	}
}

// isBracket reports whether r is a sign of rounding. The font has none, so they are drawn.
func isBracket(r rune) bool { return '⌈' <= r && r <= '⌋' }

func bracketsAs(substitute rune, text string) string {
	return strings.Map(func(r rune) rune {
		if isBracket(r) {
			return substitute
		}
		return r
	}, text)
}

// drawBracket draws a sign of rounding, and returns its width.
func (p *printer) drawBracket(r rune, size, x, baseline float64) float64 {
	width, top, bottom := p.pdf.GetStringWidth("["), baseline-0.28*size, baseline+0.06*size
	stem, tip, foot := x+0.2*width, x+width, bottom
	if r == '⌋' || r == '⌉' {
		stem, tip = x+0.8*width, x
	}
	if r == '⌈' || r == '⌉' {
		foot = top
	}
	p.pdf.SetDrawColor(0, 0, 0)
	p.pdf.Line(stem, top, stem, bottom)
	p.pdf.Line(stem, foot, tip, foot)
	return width
}

// words splits a paragraph at its spaces; a line feed is a word of its own.
func (p *printer) words(text doc.Paragraph) []word {
	var words []word
	for _, run := range text {
		for i, line := range strings.Split(run.Text, "\n") {
			if i > 0 {
				words = append(words, word{text: "\n"})
			}
			for _, text := range strings.SplitAfter(tie(printable(line)), " ") {
				if text != "" {
					words = append(words, word{text, run.Style == doc.Strong})
				}
			}
		}
	}
	return words
}

// lines breaks a paragraph into lines no wider than given.
func (p *printer) lines(text doc.Paragraph, size, width float64) []strip {
	var (
		strips []strip
		line   []word
	)
	flush := func() {
		words := line
		strips, line = append(strips, strip{height: lineHeight(size), draw: func(x, y float64) { p.write(words, size, x, y) }}), nil
	}
	words := p.words(text)
	for len(words) > 0 {
		if words[0].text == "\n" {
			flush()
			words = words[1:]
			continue
		}
		n := 1 // words that touch, as in bold text with a full stop after it
		for n < len(words) && !strings.HasSuffix(words[n-1].text, " ") && words[n].text != "\n" {
			n++
		}
		group := words[:n]
		if words = words[n:]; p.width(group, size) > width+1 {
			group = letters(group)
		} else if len(line) > 0 && p.width(line, size)+p.width(group, size) > width+1 {
			flush()
		}
		for _, w := range group {
			if len(line) > 0 && w.text != " " && p.width(line, size)+p.width([]word{w}, size) > width+1.1 {
				flush()
			}
			line = append(line, w)
		}
	}
	flush()
	return strips
}

// letters splits words that are too wide for any line.
func letters(words []word) (split []word) {
	for _, w := range words {
		for _, letter := range w.text {
			split = append(split, word{string(letter), w.bold})
		}
	}
	return split
}

// printable replaces the signs that the font lacks.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r < ' ':
			return ' '
		case isBracket(r) || hasGlyph(r):
			return r
		}
		return '?'
	}, text)
}

var regularFont = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(goregular.TTF) })

func hasGlyph(r rune) bool {
	isCommon := ' ' <= r && r <= '~' || 'А' <= r && r <= 'я'
	if isCommon {
		return true
	}
	font, err := regularFont()
	if err != nil || r > 0xffff { // the PDF library writes two bytes for a letter
		return false
	}
	index, err := font.GlyphIndex(nil, r)
	return index != 0 && err == nil
}

// Printable reports whether the font of a PDF has all the letters of a text.
func Printable(text string) bool { return printable(text) == text }
