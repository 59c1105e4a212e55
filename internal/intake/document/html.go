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
	page, images, err := unpackPage(data)
	if err != nil {
		return Document{}, ErrDamaged
	}
	// What a page says of its encoding is often wrong once it has been saved.
	source, ok := charset.Decode(page)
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
	walkHTML(&w, fromHTML(root), htmlContext{images: images})
	return w.document()
}

// unpackPage returns the page within an MHTML file and its images by address, or
// else data itself.
func unpackPage(data []byte) (page []byte, images map[string][]byte, err error) {
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil {
		return data, nil, nil
	}
	_, params, _ := mime.ParseMediaType(message.Header.Get("Content-Type"))
	parts := multipart.NewReader(message.Body, params["boundary"])
	first, err := parts.NextPart()
	if err != nil {
		return data, nil, nil
	}
	page, err = readPart(first)
	if err != nil {
		return nil, nil, err
	}
	images = map[string][]byte{}
	for {
		part, err := parts.NextPart()
		if err != nil {
			return page, images, nil
		}
		if strings.HasPrefix(part.Header.Get("Content-Type"), "image/") {
			images[part.Header.Get("Content-Location")], _ = readPart(part) // a broken image will not decode
		}
	}
}

func readPart(part *multipart.Part) ([]byte, error) {
	if strings.EqualFold(part.Header.Get("Content-Transfer-Encoding"), "base64") {
		return io.ReadAll(base64.NewDecoder(base64.StdEncoding, part))
	}
	return io.ReadAll(part)
}

// fromHTML copies the elements and the text of a parsed page.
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
	images       map[string][]byte // those saved with the page, by address
}

// walkHTML writes the children of an element.
func walkHTML(w *writer, parent *node, outer htmlContext) {
	number, step := parent.number("start", 1), 1 // of the items, if the parent is a list
	if _, reversed := parent.lookup("reversed"); reversed {
		number = parent.number("start", len(slices.Collect(parent.all("li"))))
		step = -1
	}
	for i, n := range parent.children {
		if formula, ok := typesetFormula(n, parent.children[i+1:]); ok {
			w.write(formula, outer.look)
			continue
		}
		c := outer.within(n)
		switch {
		case c.hidden:
		case n.name == "li" && parent.name == "ol":
			number = n.number("value", number)
			writeItem(w, n, c, ordinal(number, parent.attr("type"))+".")
			number += step
		default:
			writeElement(w, n, c)
		}
	}
}

func writeElement(w *writer, n *node, c htmlContext) {
	switch n.name {
	case "":
		for line := range strings.Lines(n.text) {
			w.write(line, c.look)
			if c.preformatted && strings.HasSuffix(line, "\n") {
				w.endParagraph()
			}
		}
	case "head", "script", "style", "noscript", "template", "svg", "iframe", "nav", "button", "select", "textarea":
	case "img":
		writeImage(w, n, c)
	case "li":
		writeItem(w, n, c, bullet)
	case "table":
		w.endParagraph()
		writeTable(w, n, c)
	case "br", "hr", "p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "dl", "dt", "dd", "pre", "center",
		"blockquote", "section", "article", "main", "header", "footer", "aside", "form", "figure", "figcaption",
		"details", "summary":
		w.endParagraph()
		walkHTML(w, n, c)
		w.endParagraph()
	default:
		walkHTML(w, n, c)
	}
}

func writeItem(w *writer, item *node, c htmlContext, label string) {
	w.endParagraph()
	w.mark(label)
	walkHTML(w, item, c)
	w.endItem()
}

// writeTable relies on the parser, which puts every row into a section.
func writeTable(w *writer, table *node, c htmlContext) {
	text := func(n *node, outer htmlContext) string {
		return w.apart(func(w *writer) { walkHTML(w, n, outer.within(n)) })
	}
	var rows []row
	for _, section := range table.children {
		if section.name == "caption" {
			rows = append(rows, row{text(section, c)})
			continue
		}
		for tr := range section.all("tr") {
			var cells row
			for _, cell := range tr.children {
				if cell.name != "" {
					cells = append(cells, text(cell, c.within(section).within(tr)))
				}
			}
			rows = append(rows, cells)
		}
	}
	w.table(rows)
}

// within returns the context inside an element. Of CSS it knows only the
// element's own style attribute.
func (c htmlContext) within(n *node) htmlContext {
	style := ";" + strings.ToLower(strings.Join(strings.Fields(n.attr("style")), ""))
	property := func(name string) string {
		_, rest, _ := strings.Cut(style, ";"+name+":")
		return rest[:strings.IndexAny(rest+";", ",;!")]
	}
	_, hidden := n.lookup("hidden")
	if hidden || property("display") == "none" || property("visibility") == "hidden" {
		c.hidden = true
	}
	if slices.Contains([]string{"s", "del", "strike"}, n.name) || strings.Contains(style, "line-through") {
		c.struck = true
	}
	if n.name == "u" || strings.Contains(style, "underline") {
		c.underlined = true
	}
	if n.name == "pre" || strings.HasPrefix(property("white-space"), "pre") {
		c.preformatted = true
	}
	alignment := property("vertical-align")
	switch {
	case n.name == "sup", alignment == "super":
		c.level = notation.Raised
	case n.name == "sub", alignment == "sub":
		c.level = notation.Lowered
	case n.name == "span" && isLifted(alignment, property("top")):
		c.shift = notation.Raised
	}
	face, _, _ := strings.Cut(n.attr("face"), ",")
	c.font = cmp.Or(property("font-family"), face, c.font)
	return c
}

// isLifted reports whether the CSS properties vertical-align and top move text up.
func isLifted(alignment, top string) bool {
	byLength := strings.ContainsAny(alignment, "123456789") && !strings.HasPrefix(alignment, "-")
	return byLength || strings.HasSuffix(alignment, "top") || strings.HasPrefix(top, "-")
}

// writeImage takes the description of an image that is a formula for its text.
func writeImage(w *writer, n *node, c htmlContext) {
	address := n.attr("src")
	alt := strings.TrimSpace(n.attr("alt"))
	about := strings.ToLower(n.attr("class") + " " + address[:min(len(address), 200)])
	mentions := func(word string) bool { return strings.Contains(about, word) }
	isFormula := strings.ContainsAny(alt, `<>=≤≥\`) || slices.ContainsFunc([]string{"tex", "math", "formula"}, mentions)
	_, encoded, embedded := strings.Cut(address, ";base64,")
	switch {
	case alt != "" && isFormula:
		w.plain(alt)
	case embedded:
		w.picture(func() ([]byte, error) { return base64.StdEncoding.DecodeString(encoded) })
	case len(c.images[address]) > smallestScreenshot:
		w.picture(func() ([]byte, error) { return c.images[address], nil })
	default:
		w.picture(nil)
	}
}

// smallestScreenshot is a size in bytes that icons stay under.
const smallestScreenshot = 8 << 10
