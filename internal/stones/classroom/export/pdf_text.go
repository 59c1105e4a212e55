package export

import (
	"slices"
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

// lineHeight returns millimetres for a size in points.
func lineHeight(size float64) float64 { return size * 0.45 }

// use chooses the font of a word.
func (p *printer) use(w word, size float64) {
	if w.bold {
		p.pdf.SetFont("go", "B", size)
	} else {
		p.pdf.SetFont("go", "", size)
	}
}

// width returns how wide words are. Each is measured once, since the same few hundred fill a booklet.
func (p *printer) width(words []word, size float64) (total float64) {
	for _, w := range words {
		width, isKnown := p.widths[w]
		if !isKnown {
			p.use(w, bodySize)
			width = p.pdf.GetStringWidth(bracketsAs('[', w.text)) / bodySize
			p.widths[w] = width
		}
		total += width * size
	}
	return total
}

// write prints a line whose top left corner is given.
func (p *printer) write(words []word, size, x, y float64) {
	baseline := y + 0.75*lineHeight(size)
	for len(words) > 0 {
		var text strings.Builder
		n := 0 // words of the same weight, which are printed at once
		for ; n < len(words) && words[n].bold == words[0].bold; n++ {
			text.WriteString(words[n].text)
		}
		p.use(words[0], size)
		p.writeRun(strings.ReplaceAll(text.String(), "\u00a0", " "), size, x, baseline)
		if n < len(words) {
			x += p.width(words[:n], size)
		}
		words = words[n:]
	}
}

// writeRun prints text in the current font, and draws its signs of rounding.
func (p *printer) writeRun(text string, size, x, baseline float64) {
	for {
		at := strings.IndexFunc(text, isBracket)
		if at < 0 {
			p.pdf.Text(x, baseline, text)
			return
		}
		p.pdf.Text(x, baseline, text[:at])
		x += p.pdf.GetStringWidth(text[:at])
		bracket, length := utf8.DecodeRuneInString(text[at:])
		x += p.drawBracket(bracket, size, x, baseline)
		text = text[at+length:]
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
	width := p.pdf.GetStringWidth("[")
	top := baseline - 0.28*size
	bottom := baseline + 0.06*size
	stem, tip := x+0.2*width, x+width
	foot := bottom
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
	const slack = 1 // millimetres; a line's last space may stick out
	var (
		strips []strip
		line   []word
		used   float64
	)
	endLine := func() {
		words := line
		draw := func(x, y float64) { p.write(words, size, x, y) }
		strips = append(strips, strip{height: lineHeight(size), draw: draw})
		line = nil
		used = 0
	}
	add := func(words []word, needed float64) {
		if len(line) > 0 && used+needed > width+slack {
			endLine()
		}
		line = append(line, words...)
		used += needed
	}
	for words := p.words(text); len(words) > 0; {
		group := words[:unbroken(words)]
		words = words[len(group):]
		if group[0].text == "\n" {
			endLine()
			continue
		}
		needed := p.width(group, size)
		if needed <= width+slack {
			add(group, needed)
			continue
		}
		for letter := range slices.Chunk(letters(group), 1) {
			add(letter, p.width(letter, size))
		}
	}
	endLine()
	return strips
}

// unbroken returns how many of the first words touch, as bold text does a full stop after it.
func unbroken(words []word) int {
	if words[0].text == "\n" {
		return 1
	}
	n := 1
	for n < len(words) && !strings.HasSuffix(words[n-1].text, " ") && words[n].text != "\n" {
		n++
	}
	return n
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
	isASCII := ' ' <= r && r <= '~'
	isRussian := 'А' <= r && r <= 'я'
	if isASCII || isRussian {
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
