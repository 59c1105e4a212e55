package doc

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
)

// A markdownWriter writes GitHub's dialect. Pictures go in as fenced text, which
// needs no other file.
type markdownWriter struct {
	out  strings.Builder
	lang locale.Lang
}

func renderMarkdown(d Document) string {
	w := &markdownWriter{lang: d.Lang}
	if d.Title != "" {
		w.line("# " + markdownText(oneLine(d.Title)))
	}
	w.blocks(d.Blocks)
	return w.out.String()
}

// blocks writes blocks with an empty line between them.
func (w *markdownWriter) blocks(blocks []Block) {
	for _, block := range blocks {
		if w.out.Len() > 0 {
			w.line("")
		}
		block.writeMarkdown(w)
	}
}

func (w *markdownWriter) line(text string) { w.out.WriteString(text + "\n") }

func (w *markdownWriter) caption(text string) {
	if text != "" {
		Styled(Strong, text).writeMarkdown(w)
		w.line("")
	}
}

// markdownText escapes what has a meaning within a line.
func markdownText(text string) string {
	var out strings.Builder
	for i, r := range text {
		opensTag := r == '<' && !strings.HasPrefix(text[i:], "< ")
		if opensTag || strings.ContainsRune("\\`*_[]|~&#$", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// guardLineStart escapes what would begin a list, a quotation or an underline.
func guardLineStart(line string) string {
	rest := strings.TrimLeft(line, "0123456789")
	digits := line[:len(line)-len(rest)]
	signs := "-+=>"
	if digits != "" {
		signs = ".)"
	}
	if rest == "" || !strings.Contains(signs, rest[:1]) {
		return line
	}
	if digits == "" || len(rest) == 1 || rest[1] == ' ' {
		return digits + `\` + rest
	}
	return line
}

// fence returns at least n backquotes, and more than any run of them in text.
func fence(text string, n int) string {
	run := 0
	for _, r := range text {
		run++
		if r != '`' {
			run = 0
		}
		n = max(n, run+1)
	}
	return strings.Repeat("`", n)
}

// markdown returns the lines of p, joined by lineBreak.
func (p Paragraph) markdown(lineBreak string, inTable bool) string {
	var lines []string
	for _, line := range p.wrap(math.MaxInt) {
		var out strings.Builder
		for i, run := range line {
			core := strings.TrimSpace(run.Text)
			before, after, _ := strings.Cut(run.Text, core)
			switch {
			case core == "" || run.Style == Plain || run.Style == Muted:
				out.WriteString(markdownText(run.Text))
			case run.Style == Mono:
				out.WriteString(before + markdownCode(core, inTable) + after)
			case before == "" && touches(line, i-1, utf8.DecodeLastRuneInString),
				after == "" && touches(line, i+1, utf8.DecodeRuneInString):
				out.WriteString(before + "<b>" + markdownText(core) + "</b>" + after)
			default:
				out.WriteString(before + "**" + markdownText(core) + "**" + after)
			}
		}
		if text := strings.TrimSpace(out.String()); inTable {
			lines = append(lines, text)
		} else if text != "" {
			lines = append(lines, guardLineStart(text))
		}
	}
	return strings.Join(lines, lineBreak)
}

// touches reports whether run i would keep the stars beside it from working.
func touches(line Paragraph, i int, nearest func(string) (rune, int)) bool {
	run := entry(line, i)
	r, size := nearest(run.Text)
	plainPunctuation := run.Style == Plain && unicode.IsPunct(r)
	return size > 0 && !unicode.IsSpace(r) && !plainPunctuation
}

// markdownCode writes a span of code, in more backquotes than it holds in a row.
func markdownCode(code string, inTable bool) string {
	quotes := fence(code, 1)
	if inTable {
		code = strings.ReplaceAll(code, "|", `\|`)
	}
	if len(quotes) > 1 {
		code = " " + code + " "
	}
	return quotes + code + quotes
}

func (h Heading) writeMarkdown(w *markdownWriter) {
	w.line(strings.Repeat("#", h.rank()) + " " + markdownText(oneLine(h.Text)))
}

// rank returns the level of a heading on a page, where the title has level 1.
func (h Heading) rank() int { return min(max(h.Level, 1), 5) + 1 }

func (p Paragraph) writeMarkdown(w *markdownWriter) { w.line(p.markdown("\\\n", false)) }

func (l List) writeMarkdown(w *markdownWriter) {
	for i, item := range l.Items {
		bullet := "- "
		if l.Numbered {
			bullet = fmt.Sprintf("%d. ", i+1)
		}
		w.line(bullet + item.markdown("\\\n"+spaces(len(bullet)), false))
	}
}

func (n Note) writeMarkdown(w *markdownWriter) {
	w.line("> " + n.paragraph(w.lang).markdown("\\\n> ", false))
}

func (c Code) writeMarkdown(w *markdownWriter) {
	text := strings.Join(c.lines(), "\n")
	quotes := fence(text, 3)
	language := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, c.Language)
	w.line(quotes + language + "\n" + text + "\n" + quotes)
}

func (d Details) writeMarkdown(w *markdownWriter) {
	Styled(Strong, d.Summary).writeMarkdown(w)
	w.blocks(d.Blocks)
}

func (t Table) writeMarkdown(w *markdownWriter) {
	w.caption(t.Caption)
	n := t.size()
	row := func(cell func(i int) string) {
		line := "|"
		for i := range n {
			line += " " + cell(i) + " |"
		}
		w.line(line)
	}
	row(func(i int) string { return markdownText(oneLine(entry(t.Columns, i).Title)) })
	row(func(i int) string {
		if entry(t.Columns, i).Right {
			return "--:"
		}
		return "---"
	})
	for _, cells := range t.Rows {
		row(func(i int) string { return entry(cells, i).markdown("<br>", true) })
	}
}

// picture writes a picture whose caption has been taken off.
func (w *markdownWriter) picture(caption string, bare Block) {
	w.caption(caption)
	text := renderText(Document{Lang: w.lang, Blocks: []Block{bare}}, Options{Width: widestProse})
	Code{Language: "text", Text: text}.writeMarkdown(w)
}

// take returns a text and leaves it empty.
func take(text *string) (taken string) {
	taken, *text = *text, ""
	return taken
}

func (t Tree) writeMarkdown(w *markdownWriter)     { w.picture(take(&t.Caption), &t) }
func (m Map) writeMarkdown(w *markdownWriter)      { w.picture(take(&m.Caption), &m) }
func (b Building) writeMarkdown(w *markdownWriter) { w.picture(take(&b.Caption), &b) }
func (c Chart) writeMarkdown(w *markdownWriter)    { w.picture(take(&c.Caption), &c) }
