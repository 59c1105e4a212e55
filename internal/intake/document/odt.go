package document

import (
	"cmp"
	"path"
	"strings"

	"github.com/strateg/strateg/internal/intake/notation"
)

// An odt walks the body of an OpenDocument text.
type odt struct {
	*archive
	styles     map[string]*node
	listStyles map[string]*node
	lists      map[string]*odtList // by id, and the latest of each style by "style NAME"
	err        error               // from a formula, which is a part of its own
}

// An odtList counts the items of a list at each level.
type odtList struct {
	style   *node
	numbers []int
}

func readODT(a *archive) (Document, error) {
	manifest, err := a.tree("META-INF/manifest.xml")
	if manifest.find("encryption-data") != nil {
		return Document{}, ErrEncrypted
	} else if err != nil {
		return Document{}, err
	}
	o := odt{archive: a, styles: map[string]*node{}, listStyles: map[string]*node{}, lists: map[string]*odtList{}}
	var root *node
	for _, name := range []string{"styles.xml", "content.xml"} {
		root, err = a.tree(name)
		if err != nil {
			return Document{}, err
		}
		for style := range root.all("style") {
			o.styles[style.attr("name")] = style
		}
		for style := range root.all("list-style") {
			o.listStyles[style.attr("name")] = style
		}
		if outline := root.find("outline-style"); outline != nil {
			o.lists["outline"] = &odtList{style: outline}
		}
	}
	body := root.child("body", "text")
	if body == nil {
		return Document{}, ErrNotDocument
	}
	var w writer
	o.walk(&w, body, look{})
	if o.err != nil {
		return Document{}, o.err
	}
	return w.document()
}

// walk writes the children of an element, which inherit a look.
func (o *odt) walk(w *writer, parent *node, l look) {
	for _, n := range parent.nodes() {
		switch n.name {
		case "":
			w.write(n.text, l)
		case "p", "h":
			outline := o.lists["outline"] // numbers the headings
			if n.name == "h" && outline != nil && w.label == "" {
				w.mark(outline.next(n.number("outline-level", 1)-1, n))
			}
			o.walk(w, n, o.styled(look{}, n.attr("style-name"), 0))
			w.endParagraph()
		case "span":
			o.walk(w, n, o.styled(l, n.attr("style-name"), 0))
		case "s", "tab":
			w.write(" ", l)
		case "line-break":
			w.endParagraph()
		case "list":
			o.items(w, n, o.list(n), 0)
		case "table":
			o.table(w, n)
		case "frame":
			o.frame(w, n)
		case "custom-shape", "rect", "text-box":
			w.box(w.apart(func(w *writer) { o.walk(w, n, look{}) }))
		case "note", "annotation", "tracked-changes", "number", "title", "desc", "forms", "table-of-content":
		default:
			o.walk(w, n, l)
		}
	}
}

func (o *odt) table(w *writer, table *node) {
	var rows []row
	for tr := range table.all("table-row") {
		var cells row
		for cell := range tr.all("table-cell") {
			cells = append(cells, w.apart(func(w *writer) { o.walk(w, cell, look{}) }))
		}
		rows = append(rows, cells)
	}
	w.table(rows)
}

// styled changes l by a style and those that it is based on.
func (o *odt) styled(l look, name string, depth int) look {
	style := o.styles[name]
	if style == nil || depth > maxInheritance {
		return l
	}
	l = o.styled(l, style.attr("parent-style-name"), depth+1)
	text := style.child("text-properties")
	if font, set := text.lookup("font-name"); set {
		l.font = strings.TrimRight(font, "0123456789") // Symbol1 is Symbol again
	}
	if display, set := text.lookup("display"); set {
		l.hidden = display == "none"
	}
	if line, set := text.lookup("text-line-through-style"); set {
		l.struck = line != "none"
	}
	if line, set := text.lookup("text-underline-style"); set {
		l.underlined = line != "none"
	}
	// A position is a shift and then a size: "super 58%", "-33% 58%", "0% 100%".
	shift, size, _ := strings.Cut(text.attr("text-position"), " ")
	if shift == "" {
		return l
	}
	level := notation.Raised
	if shift == "0%" {
		level = notation.OnLine
	} else if shift == "sub" || shift[0] == '-' {
		level = notation.Lowered
	}
	l.level, l.shift = level, notation.OnLine
	if size == "100%" {
		l.level, l.shift = notation.OnLine, level
	}
	return l
}

// frame writes a text box, a formula or a picture.
func (o *odt) frame(w *writer, n *node) {
	object, image := n.child("object"), n.child("image")
	switch {
	case n.child("text-box") != nil:
		o.walk(w, n, look{})
	case object != nil:
		formula := object.child("math")
		if formula == nil && o.err == nil {
			formula, o.err = o.tree(path.Join(object.attr("href"), "content.xml"))
		}
		if formula != nil && formula.name == "math" {
			w.plain(mathML(formula))
		}
	case n.child("object-ole") != nil:
		w.plain(notation.Formula)
	case image != nil && n.attr("anchor-type") == "as-char":
		w.picture(o.picture(image.attr("href")))
	case image != nil:
		w.pictures = append(w.pictures, o.picture(image.attr("href")))
	}
}

// list returns the counters of the list that n continues, or new ones.
func (o *odt) list(n *node) *odtList {
	style := n.attr("style-name")
	var list *odtList
	if id := n.attr("continue-list"); id != "" {
		list = o.lists[id]
	} else if n.attr("continue-numbering") == "true" {
		list = o.lists["style "+style]
	}
	list = cmp.Or(list, &odtList{})
	list.style = cmp.Or(o.listStyles[style], list.style)
	o.lists[n.attr("id")] = list
	o.lists["style "+style] = list
	return list
}

// items writes the items of a list at a depth, counted from 0.
func (o *odt) items(w *writer, n *node, list *odtList, depth int) {
	for _, item := range n.children {
		numbered := item.name == "list-item"
		for _, part := range item.children {
			switch part.name {
			case "":
			case "list":
				o.items(w, part, list, depth+1)
			default:
				if numbered {
					w.mark(list.next(depth, item))
					numbered = false
				}
				o.walk(w, &node{children: []*node{part}}, look{})
				w.endItem()
			}
		}
	}
}

// next returns the label of the next item at a depth.
func (l *odtList) next(depth int, item *node) string {
	if depth < 0 || depth > listLevels {
		return ""
	}
	level := func(depth int) *node {
		for _, level := range l.style.nodes() {
			if level.number("level", 0) == depth+1 {
				return level
			}
		}
		return nil
	}
	if len(l.numbers) > depth {
		l.numbers = l.numbers[:depth+1]
		l.numbers[depth]++
	}
	for len(l.numbers) <= depth {
		l.numbers = append(l.numbers, level(len(l.numbers)).number("start-value", 1))
	}
	l.numbers[depth] = item.number("start-value", l.numbers[depth])

	style := level(depth)
	if _, numbered := style.lookup("num-format"); !numbered && item.name != "h" {
		return bullet
	}
	var numbers []string
	for i := max(depth+1-style.number("display-levels", 1), 0); i <= depth; i++ {
		// A format is its first label, or its first few: "а, б, в, …".
		if first, _, _ := strings.Cut(level(i).attr("num-format"), ","); first != "" {
			numbers = append(numbers, ordinal(l.numbers[i], first))
		}
	}
	return style.attr("num-prefix") + strings.Join(numbers, ".") + style.attr("num-suffix")
}
