package doc

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// Prose is hard to read in longer lines, however wide the terminal.
const widestProse = 100

// A textWriter gathers the lines of a terminal.
type textWriter struct {
	out   strings.Builder
	lang  locale.Lang
	width int
	color bool
}

func renderText(d Document, o Options) string {
	w := &textWriter{lang: d.Lang, width: DefaultWidth, color: o.Color}
	if o.Width > 0 {
		w.width = max(o.Width, 20)
	}
	if d.Title != "" {
		w.underlined(d.Title, "═")
	}
	w.blocks(d.Blocks)
	return w.out.String()
}

// blocks writes blocks with an empty line between them.
func (w *textWriter) blocks(blocks []Block) {
	for _, block := range blocks {
		if w.out.Len() > 0 {
			w.line("")
		}
		block.writeText(w)
	}
}

// line writes one line. No-break spaces have done their work by now, and become ordinary
// ones.
func (w *textWriter) line(text string) {
	w.out.WriteString(strings.ReplaceAll(strings.TrimRight(text, " "), "\u00a0", " "))
	w.out.WriteByte('\n')
}

// Parameters of the ANSI sequence that selects a colour.
const (
	ansiBold  = "1"
	ansiFaint = "2"
)

func (s Style) ansi() string {
	return entry([]string{Strong: ansiBold, Mono: "36", Muted: ansiFaint, Good: "1;32", Bad: "1;31"}, int(s))
}

func (t Tone) ansi() string {
	return entry([]string{Green: "32", Red: "31", Blue: "94", Amber: "33", Purple: "35", Teal: "36", Blank: ansiFaint}, int(t))
}

// entry returns list[i], or the zero value if there is none.
func entry[E any](list []E, i int) (e E) {
	if i >= 0 && i < len(list) {
		e = list[i]
	}
	return e
}

// paint wraps text in a colour, if colours are wanted.
func (w *textWriter) paint(ansi, text string) string {
	if !w.color || ansi == "" || strings.TrimSpace(text) == "" {
		return text
	}
	return "\x1b[" + ansi + "m" + text + "\x1b[0m"
}

func (w *textWriter) styled(line Paragraph) string {
	var text strings.Builder
	for _, run := range line {
		text.WriteString(w.paint(run.Style.ansi(), run.Text))
	}
	return text.String()
}

// hanging writes p after a prefix, which takes indent columns, as does the
// prefix of the further lines.
func (w *textWriter) hanging(first, rest string, indent int, p Paragraph) {
	limit := min(w.width, widestProse) - indent
	if limit >= longestWhole {
		p = slices.Clone(p)
		for i := range p {
			p[i].Text = Tie(p[i].Text)
		}
	}
	for _, line := range p.wrap(limit) {
		w.line(first + w.styled(line))
		first = rest
	}
}

// underlined writes a title, and under it a rule of the same width.
func (w *textWriter) underlined(text, rule string) {
	title := Styled(Strong, oneLine(text))
	title.writeText(w)
	w.line(w.paint(ansiFaint, strings.Repeat(rule, title.widest(min(w.width, widestProse)))))
}

func (w *textWriter) caption(text string) {
	if text != "" {
		Styled(Strong, text).writeText(w)
		w.line("")
	}
}

// A textKey is a line of a legend.
type textKey struct{ symbol, ansi, label string }

// legend lists the keys that have a label, with the labels aligned.
func (w *textWriter) legend(keys []textKey) {
	keys = slices.DeleteFunc(keys, func(k textKey) bool { return k.label == "" })
	widest := 0
	for _, key := range keys {
		widest = max(widest, columnsOf(key.symbol))
	}
	for i, key := range keys {
		if i == 0 {
			w.line("")
		}
		symbol := w.paint(key.ansi, key.symbol) + spaces(widest-columnsOf(key.symbol))
		w.hanging("  "+symbol+"  ", spaces(widest+4), widest+4, P(key.label))
	}
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func padLeft(text string, columns int) string { return spaces(columns-columnsOf(text)) + text }

func (h Heading) writeText(w *textWriter) {
	if h.Level <= 1 {
		w.underlined(h.Text, "─")
		return
	}
	Styled(Strong, oneLine(h.Text)).writeText(w)
}

func (p Paragraph) writeText(w *textWriter) { w.hanging("", "", 0, p) }

func (l List) writeText(w *textWriter) {
	for i, item := range l.Items {
		bullet := "• "
		if l.Numbered {
			bullet = padLeft(strconv.Itoa(i+1), len(strconv.Itoa(len(l.Items)))) + ". "
		}
		w.hanging(bullet, spaces(columnsOf(bullet)), columnsOf(bullet), item)
	}
}

// paragraph returns the text of a note with the word that introduces it.
func (n Note) paragraph(lang locale.Lang) Paragraph {
	if n.Kind == Warning {
		return Join(" ", Styled(Strong, lang.T("Warning:", "Внимание:")), n.Text)
	}
	return n.Text
}

func (n Note) tone() Tone {
	return entry([]Tone{Remark: Blue, Warning: Amber, Success: Green, Failure: Red}, int(n.Kind))
}

func (n Note) writeText(w *textWriter) {
	bar := w.paint(n.tone().ansi(), "│") + " "
	w.hanging(bar, bar, 2, n.paragraph(w.lang))
}

func (c Code) writeText(w *textWriter) {
	for _, line := range c.lines() {
		w.line("    " + line)
	}
}

func (d Details) writeText(w *textWriter) {
	Heading{Level: 2, Text: d.Summary}.writeText(w)
	w.blocks(d.Blocks)
}

// size returns the number of columns.
func (t Table) size() int {
	n := len(t.Columns)
	for _, row := range t.Rows {
		n = max(n, len(row))
	}
	return n
}

// head returns the row of titles, or nil if there are none.
func (t Table) head() Row {
	if !slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Title != "" }) {
		return nil
	}
	head := make(Row, len(t.Columns))
	for i, column := range t.Columns {
		head[i] = Styled(Strong, column.Title)
	}
	return head
}

const columnGap = 2

// fit returns the widths of the columns. Until the table fits, it narrows the
// widest column that has a space to break at, titles before cells.
func (t Table) fit(width int) []int {
	n := t.size()
	widths, cells, words := make([]int, n), make([]int, n), make([]int, n)
	excess := columnGap*(n-1) - width
	for i := range n {
		title := P(entry(t.Columns, i).Title)
		words[i] = title.widest(1)
		for _, row := range t.Rows {
			cells[i] = max(cells[i], entry(row, i).widest(math.MaxInt))
			words[i] = max(words[i], entry(row, i).widest(1))
		}
		cells[i] = min(max(cells[i], words[i]), max(width, words[i]))
		widths[i] = max(cells[i], title.widest(width))
		excess += widths[i]
	}
	for _, least := range [][]int{cells, words} {
		for ; excess > 0; excess-- {
			widest := -1
			for i := range widths {
				if widths[i] > least[i] && (widest < 0 || widths[i] > widths[widest]) {
					widest = i
				}
			}
			if widest < 0 {
				break
			}
			widths[widest]--
		}
	}
	return widths
}

func (t Table) writeText(w *textWriter) {
	w.caption(t.Caption)
	widths := t.fit(w.width)
	if head := t.head(); head != nil {
		t.writeRow(w, head, widths)
		rules := make([]string, len(widths))
		for i, width := range widths {
			rules[i] = strings.Repeat("─", width)
		}
		w.line(w.paint(ansiFaint, strings.Join(rules, spaces(columnGap))))
	}
	for _, row := range t.Rows {
		t.writeRow(w, row, widths)
	}
}

// writeRow wraps each cell to its column, and writes as many lines as the tallest needs.
func (t Table) writeRow(w *textWriter, row Row, widths []int) {
	cells, height := make([][]Paragraph, len(row)), 1
	for i, cell := range row {
		cells[i] = cell.wrap(widths[i])
		height = max(height, len(cells[i]))
	}
	for y := range height {
		parts := make([]string, len(cells))
		for i, lines := range cells {
			line := entry(lines, y)
			padding := spaces(widths[i] - columnsOf(line.String()))
			parts[i] = w.styled(line) + padding
			if entry(t.Columns, i).Right {
				parts[i] = padding + w.styled(line)
			}
		}
		w.line(strings.Join(parts, spaces(columnGap)))
	}
}

func (t Tree) writeText(w *textWriter) {
	w.caption(t.Caption)
	w.line(t.Root.text(w))
	t.Root.writeChildren(w, "")
	w.legend([]textKey{{"- -", "", t.Legend.Dashed}, {"───", "", t.Legend.Solid}, {"[ ]", "", t.Legend.Boxed}})
}

func (n Node) text(w *textWriter) string {
	label := oneLine(n.Label)
	if n.Boxed {
		label = w.paint(ansiBold, "["+label+"]")
	}
	return w.paint(n.Tone.ansi(), label) + "  " + w.paint(ansiFaint, oneLine(n.Note))
}

// writeChildren writes the branches of n, each line after the trunks of the levels
// above.
func (n Node) writeChildren(w *textWriter, indent string) {
	for i, child := range n.Children {
		fork, trunk, edge := "├", "│", "─── "
		if i == len(n.Children)-1 {
			fork, trunk = "└", " "
		}
		if child.Dashed {
			edge = "- - "
		}
		label := ""
		if child.Edge != "" {
			label = oneLine(child.Edge) + " → "
		}
		w.line(w.paint(ansiFaint, indent+fork+edge) + label + child.text(w))
		child.writeChildren(w, indent+trunk+spaces(4))
	}
}
