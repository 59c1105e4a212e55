package document

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/strateg/strateg/internal/intake/charset"
	"github.com/strateg/strateg/internal/intake/notation"
)

// ReadHTML reads a web page, a part of one, or a page saved as a single file.
// Nothing that the page refers to is fetched.
func ReadHTML(data []byte) (Document, error) {
	// What a page says of its encoding is often wrong once it has been saved.
	source, ok := charset.Decode(unpackPage(data))
	if !ok {
		return Document{}, ErrDamaged
	}
	if strings.Count(source, "<") > maxNodes {
		return Document{}, tooComplex()
	}
	root, err := html.Parse(strings.NewReader(source))
	if err != nil { // any text is HTML, unless it nests too deeply
		return Document{}, tooComplex()
	}
	var w writer
	walkHTML(&w, fromHTML(root), htmlContext{})
	return w.document()
}

// unpackPage returns the page within an MHTML file, or else data itself.
func unpackPage(data []byte) []byte {
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil {
		return data
	}
	_, params, _ := mime.ParseMediaType(message.Header.Get("Content-Type"))
	part, err := multipart.NewReader(message.Body, params["boundary"]).NextPart()
	if err != nil {
		return data
	}
	var body io.Reader = part
	if strings.EqualFold(part.Header.Get("Content-Transfer-Encoding"), "base64") {
		body = base64.NewDecoder(base64.StdEncoding, part)
	}
	page, err := io.ReadAll(body)
	if err != nil {
		return []byte{0} // not text, so reported as damaged
	}
	return page
}

func fromHTML(h *html.Node) *node {
	if h.Type == html.TextNode {
		return &node{text: h.Data}
	}
	n := &node{name: cmp.Or(h.Data, "html")}
	for _, a := range h.Attr {
		n.attrs = append(n.attrs, attribute{a.Key, a.Val})
	}
	for child := range h.ChildNodes() {
		if child.Type == html.TextNode || child.Type == html.ElementNode {
			n.children = append(n.children, fromHTML(child))
		}
	}
	return n
}

// An htmlContext is what an element inherits.
type htmlContext struct {
	look
	preformatted bool
}

func walkHTML(w *writer, parent *node, outer htmlContext) {
	number, step := parent.number("start", 1), 1
	if _, reversed := parent.lookup("reversed"); reversed {
		number, step = parent.number("start", len(slices.Collect(parent.all("li")))), -1
	}
	for _, n := range parent.children {
		c := outer.within(n)
		if formula, ok := typesetFormula(n); ok {
			w.write(formula, outer.look)
			continue
		} else if c.hidden {
			continue
		}
		switch n.name {
		case "":
			for line := range strings.Lines(n.text) {
				if w.write(line, c.look); c.preformatted && strings.HasSuffix(line, "\n") {
					w.endParagraph()
				}
			}
		case "head", "script", "style", "noscript", "template", "svg", "iframe", "nav", "button", "select", "textarea":
		case "img":
			writeImage(w, n)
		case "li":
			w.endParagraph()
			if parent.name == "ol" {
				number = n.number("value", number)
				w.mark(ordinal(number, parent.attr("type")) + ".")
				number += step
			} else {
				w.mark(bullet)
			}
			walkHTML(w, n, c)
			w.endItem()
		case "tr":
			var cells []string
			for _, cell := range n.children {
				cells = append(cells, w.apart(func(w *writer) { walkHTML(w, cell, c.within(cell)) }))
			}
			w.row(cells)
		case "br", "hr", "p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "dl", "dt", "dd", "pre", "table", "caption", "center",
			"blockquote", "section", "article", "main", "header", "footer", "aside", "form", "figure", "figcaption", "details", "summary":
			w.endParagraph()
			walkHTML(w, n, c)
			w.endParagraph()
		default:
			walkHTML(w, n, c)
		}
	}
}

// within returns the context inside an element. Of CSS it knows only the
// element's own style attribute.
func (c htmlContext) within(n *node) htmlContext {
	style := strings.ToLower(strings.Join(strings.Fields(n.attr("style")), ""))
	styled := func(rule string) bool { return strings.Contains(style, rule) }
	_, hidden := n.lookup("hidden")
	c.hidden = c.hidden || hidden || styled("display:none") || styled("visibility:hidden")
	c.struck = c.struck || n.name == "s" || n.name == "del" || n.name == "strike" || styled("line-through")
	c.preformatted = c.preformatted || n.name == "pre" || styled("white-space:pre")
	switch {
	case n.name == "sup", styled("vertical-align:super"):
		c.level = notation.Raised
	case n.name == "sub", styled("vertical-align:sub"):
		c.level = notation.Lowered
	}
	if family, set := n.lookup("face"); set {
		c.font, _, _ = strings.Cut(family, ",")
	}
	if _, family, set := strings.Cut(";"+style, ";font-family:"); set {
		c.font = family[:strings.IndexAny(family+";", ",;")]
	}
	return c
}

// typesetFormula returns the one copy of a formula that is text: KaTeX, MathJax
// and wikis each keep a drawn copy too.
func typesetFormula(n *node) (string, bool) {
	class := func(name string) bool { return slices.Contains(strings.Fields(n.attr("class")), name) }
	switch {
	case n.name == "math":
		return mathML(n), true
	case n.name == "script" && strings.HasPrefix(n.attr("type"), "math/tex"):
		return "$" + strings.TrimSpace(n.content()) + "$", true
	case class("MathJax_Preview"):
		return "", true
	case n.name == "mjx-container", class("katex"), class("mwe-math-element"):
		if math := n.find("math"); math != nil {
			return mathML(math), true
		}
		return notation.Formula, !class("katex")
	case class("MathJax"), class("MathJax_CHTML"), class("MathJax_SVG"), class("MathJax_Display"):
		return "", true // the source follows, in a script
	}
	return "", false
}

// writeImage takes the description of an image that is a formula for its text.
func writeImage(w *writer, n *node) {
	about := strings.ToLower(n.attr("class") + " " + n.attr("src")[:min(len(n.attr("src")), 200)])
	alt := strings.TrimSpace(n.attr("alt"))
	isFormula := strings.ContainsAny(alt, `<>=≤≥\`) ||
		slices.ContainsFunc([]string{"tex", "math", "formula"}, func(word string) bool { return strings.Contains(about, word) })
	switch _, encoded, embedded := strings.Cut(n.attr("src"), ";base64,"); {
	case alt != "" && isFormula:
		w.plain(alt)
	case embedded:
		w.picture(func() ([]byte, error) { return base64.StdEncoding.DecodeString(encoded) })
	default:
		w.picture(nil)
	}
}
