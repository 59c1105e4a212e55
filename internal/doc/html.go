package doc

import (
	"fmt"
	"html"
	"html/template"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// htmlWriter gathers the markup of a page. Whatever it is given as text must be escaped
// first.
type htmlWriter struct {
	out  strings.Builder
	lang locale.Lang
}

// Fragment returns d as a <div class="doc"> for a page that loads Stylesheet.
// It has no style attribute and no script, so it passes a strict content
// security policy. The title, if there is one, is an <h1>.
//
// Each described cell of a map is a <rect class="doc-cell"> with its column and
// row in data-x and data-y, and its description in a <title>.
func Fragment(d Document) template.HTML {
	w := &htmlWriter{lang: d.Lang}
	w.printf("<div class=\"doc\">\n")
	if d.Title != "" {
		w.printf("<h1>%s</h1>\n", escape(d.Title))
	}
	w.blocks(d.Blocks)
	w.printf("</div>\n")
	return template.HTML(w.out.String())
}

// renderPage returns d as a page that needs no other file.
func renderPage(d Document) string {
	lang, title := locale.EN, d.Title
	if d.Lang == locale.RU {
		lang = locale.RU
	}
	if title == "" {
		title = "Strateg"
	}
	return fmt.Sprintf(`<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>%s</title>
<style>
%s</style>
</head>
<body class="doc-page">
<main>
%s</main>
</body>
</html>
`, lang, escape(title), Stylesheet(), Fragment(d))
}

// escape makes a label safe in HTML and XML, as content or in an attribute.
func escape(text string) string { return html.EscapeString(oneLine(text)) }

func (w *htmlWriter) printf(format string, args ...any) { fmt.Fprintf(&w.out, format, args...) }

func (w *htmlWriter) blocks(blocks []Block) {
	for _, block := range blocks {
		block.writeHTML(w)
	}
}

// Prose returns text as HTML for a page that loads Stylesheet. No line breaks
// within its short formulas, which are still copied with ordinary spaces.
func Prose(text string) template.HTML {
	return template.HTML(rewritePieces(clean(text), func(piece string) string {
		escaped := strings.ReplaceAll(html.EscapeString(piece), "\n", "<br>")
		if strings.Contains(piece, " ") || isRange(piece) {
			return `<span class="doc-whole">` + escaped + "</span>"
		}
		return escaped
	}))
}

// isRange reports whether a word is like "15–29,", which a browser would break at its dash.
func isRange(word string) bool {
	return len(word) <= longestWhole && strings.Contains(word, "–") && strings.ContainsAny(word, "0123456789")
}

// html returns the paragraph as escaped markup, with a tag for each style.
func (p Paragraph) html() string {
	opening := []string{Strong: "<strong>", Mono: "<code>", Muted: `<span class="doc-muted">`, Good: `<strong class="doc-good">`, Bad: `<strong class="doc-bad">`}
	closing := []string{Strong: "</strong>", Mono: "</code>", Muted: "</span>", Good: "</strong>", Bad: "</strong>"}
	var out strings.Builder
	for _, run := range p {
		out.WriteString(entry(opening, int(run.Style)) + string(Prose(run.Text)) + entry(closing, int(run.Style)))
	}
	return out.String()
}

func (h Heading) writeHTML(w *htmlWriter) {
	w.printf("<h%d>%s</h%[1]d>\n", h.rank(), escape(h.Text))
}

func (p Paragraph) writeHTML(w *htmlWriter) { w.printf("<p>%s</p>\n", p.html()) }

func (l List) writeHTML(w *htmlWriter) {
	tag := "ul"
	if l.Numbered {
		tag = "ol"
	}
	w.printf("<%s>\n", tag)
	for _, item := range l.Items {
		w.printf("<li>%s</li>\n", item.html())
	}
	w.printf("</%s>\n", tag)
}

func (n Note) writeHTML(w *htmlWriter) {
	w.printf("<p class=\"doc-note doc-note-%s\" role=\"note\">%s</p>\n", n.tone().name(), n.paragraph(w.lang).html())
}

func (c Code) writeHTML(w *htmlWriter) {
	w.printf("<pre tabindex=\"0\"><code>%s</code></pre>\n", html.EscapeString(strings.Join(c.lines(), "\n")))
}

func (d Details) writeHTML(w *htmlWriter) {
	w.printf("<details>\n<summary>%s</summary>\n", escape(d.Summary))
	w.blocks(d.Blocks)
	w.printf("</details>\n")
}

func (w *htmlWriter) openFigure(caption string) {
	w.printf("<figure>\n")
	if caption != "" {
		w.printf("<figcaption>%s</figcaption>\n", escape(caption))
	}
}

func (t Table) writeHTML(w *htmlWriter) {
	n := t.size()
	row := func(tag, attributes string, cells Row) {
		w.printf("<tr>")
		for i := range n {
			column := entry(t.Columns, i)
			own := attributes
			content := entry(cells, i).html()
			if column.Right {
				own += ` class="doc-right"`
			}
			if t.Stacked && tag == "td" {
				own += ` data-title="` + escape(column.Title) + `"`
				content = "<span>" + content + "</span>"
			}
			w.printf("<%s%s>%s</%[1]s>", tag, own, content)
		}
		w.printf("</tr>\n")
	}
	w.openFigure(t.Caption)
	w.printf("<div class=\"doc-scroll\" tabindex=\"0\"><table>\n")
	if head := t.head(); head != nil {
		w.printf("<thead>")
		row("th", ` scope="col"`, head)
		w.printf("</thead>\n")
	}
	w.printf("<tbody>\n")
	for _, cells := range t.Rows {
		row("td", "", cells)
	}
	w.printf("</tbody>\n</table></div>\n</figure>\n")
}

// figure writes the drawings as SVG, and the words around them as HTML, which
// wraps on a narrow screen.
func (w *htmlWriter) figure(f figure) {
	name := f.caption
	if name == "" {
		name = w.lang.T("Picture", "Рисунок")
	}
	w.openFigure(f.caption)
	if f.axis != "" {
		w.printf("<p class=\"doc-muted\">%s</p>\n", escape(f.axis))
	}
	class := "doc-scroll doc-panels"
	if f.pinned != nil {
		class += " doc-pinning"
	}
	w.printf("<div class=\"%s\" tabindex=\"0\">\n", class)
	for _, panel := range f.panels {
		w.printf("%s\n", panel.svg(fmt.Sprintf(`class="%s" role="img" aria-label="%s"`, panel.class, escape(name))))
	}
	if f.pinned != nil {
		w.printf("%s\n", f.pinned.svg(`class="doc-pinned" aria-hidden="true"`))
	}
	w.printf("</div>\n")
	if keys := f.listed(); len(keys) > 0 {
		w.printf("<ul class=\"doc-legend\">\n")
		for _, key := range keys {
			w.printf("<li>%s<span>%s</span></li>\n", key.sample.svg(`aria-hidden="true"`), escape(key.label))
		}
		w.printf("</ul>\n")
	}
	if f.remark != "" {
		w.printf("<p class=\"doc-muted\">%s</p>\n", escape(f.remark))
	}
	w.printf("</figure>\n")
}

func (m Map) writeHTML(w *htmlWriter)      { w.figure(m.figure(w.lang)) }
func (b Building) writeHTML(w *htmlWriter) { w.figure(b.figure(w.lang)) }

// A tree too wide for a phone is drawn there as an outline.
func (t Tree) writeHTML(w *htmlWriter) {
	f := t.figure(w.lang)
	if wide := f.panels[0]; wide.width > outlineWidth {
		narrow := t.outline()
		wide.class, narrow.class = "doc-wide", "doc-narrow"
		f.panels = append(f.panels, narrow)
	}
	w.figure(f)
}

// A chart is drawn twice, because shrinking it for a phone would make its
// labels unreadable. The stylesheet shows the one that fits.
func (c Chart) writeHTML(w *htmlWriter) {
	f, narrow := c.figure(w.lang), c.draw(w.lang, narrowChart)
	f.panels[0].class, narrow.class = "doc-fit doc-wide", "doc-fit doc-narrow"
	f.panels = append(f.panels, narrow)
	w.figure(f)
}
