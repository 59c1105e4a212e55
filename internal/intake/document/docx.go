package document

import (
	"path"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/intake/notation"
)

// maxInheritance bounds a chain of styles, which a damaged file may close in a ring.
const maxInheritance = 16

// A docx walks the body of a Word document.
type docx struct {
	*archive
	targets   map[string]string // the parts that the body refers to, by id
	styles    map[string]*node
	numbering *numbering
}

func readDocx(a *archive) (Document, error) {
	main := "word/document.xml"
	relations, err := a.tree("_rels/.rels")
	if err != nil {
		return Document{}, err
	}
	for relation := range relations.all("Relationship") {
		if strings.HasSuffix(relation.attr("Type"), "/officeDocument") {
			main = relation.attr("Target")
		}
	}
	folder, name := path.Split(main)
	var parts [4]*node
	for i, name := range []string{name, "styles.xml", "numbering.xml", "_rels/" + name + ".rels"} {
		if parts[i], err = a.tree(folder + name); err != nil {
			return Document{}, err
		}
	}
	body := parts[0].child("body")
	if body == nil {
		return Document{}, ErrNotDocument
	}
	d := docx{archive: a, targets: map[string]string{}, styles: map[string]*node{}}
	for style := range parts[1].all("style") {
		d.styles[style.attr("styleId")] = style
	}
	d.numbering = newNumbering(parts[2])
	for relation := range parts[3].all("Relationship") {
		target := relation.attr("Target")
		if !path.IsAbs(target) {
			target = path.Join(folder, target)
		}
		d.targets[relation.attr("Id")] = target
	}
	var w writer
	d.walk(&w, body, look{})
	return w.document()
}

func (d *docx) walk(w *writer, parent *node, l look) {
	for _, n := range parent.nodes() {
		switch n.name {
		case "p":
			d.paragraph(w, n)
		case "r":
			d.walk(w, n, d.runLook(n.child("rPr"), l))
		case "t":
			w.write(n.content(), l)
		case "sym":
			if code, err := strconv.ParseUint(n.attr("char"), 16, 16); err == nil {
				symbol := l
				symbol.font = n.attr("font")
				w.write(string(rune(code)), symbol)
			}
		case "tab", "ptab":
			w.write(" ", l)
		case "noBreakHyphen":
			w.write("-", l)
		case "br", "cr":
			w.endParagraph()
		case "oMath":
			w.plain(wordFormula(n))
		case "tr":
			var cells []string
			for cell := range n.all("tc") {
				cells = append(cells, w.apart(func(w *writer) { d.walk(w, cell, look{}) }))
			}
			w.row(cells)
		case "AlternateContent": // the same thing twice, for newer and older programs
			d.walk(w, n.child("Choice"), l)
		case "drawing", "pict", "object":
			d.graphic(w, n, l)
		case "pPr", "rPr", "sdtPr", "del", "moveFrom", "rt":
		default:
			d.walk(w, n, l)
		}
	}
}

func (d *docx) paragraph(w *writer, p *node) {
	own := p.child("pPr")
	// A paragraph whose end was deleted runs on into the next, and has no number.
	if own.child("rPr", "del") != nil {
		d.walk(w, p, look{})
		return
	}
	style := own.child("pStyle").attr("val")
	property := func(name string) *node {
		if set := own.child("numPr", name); set != nil {
			return set
		}
		return d.inherited(style, "pPr", "numPr", name)
	}
	label := d.numbering.next(property("numId").attr("val"), property("ilvl").number("val", 0))
	w.mark(label)
	d.walk(w, p, applyRun(look{}, func(name string) *node { return d.inherited(style, "rPr", name) }))
	if label != "" {
		w.endItem()
	} else {
		w.endParagraph()
	}
}

// inherited finds a property in a style or in those that it is based on.
func (d *docx) inherited(id string, path ...string) *node {
	for i := 0; id != "" && i < maxInheritance; i++ {
		if property := d.styles[id].child(path...); property != nil {
			return property
		}
		id = d.styles[id].child("basedOn").attr("val")
	}
	return nil
}

func (d *docx) runLook(own *node, l look) look {
	style := own.child("rStyle").attr("val")
	return applyRun(l, func(name string) *node {
		if set := own.child(name); set != nil {
			return set
		}
		return d.inherited(style, "rPr", name)
	})
}

// applyRun changes l by the properties of a run that are set.
func applyRun(l look, property func(name string) *node) look {
	on := func(n *node) bool { v := n.attr("val"); return v != "0" && v != "false" && v != "off" }
	if fonts := property("rFonts"); fonts != nil {
		l.font = fonts.attr("hAnsi")
	}
	if vanish := property("vanish"); vanish != nil {
		l.hidden = on(vanish)
	}
	if once, twice := property("strike"), property("dstrike"); once != nil || twice != nil {
		l.struck = once != nil && on(once) || twice != nil && on(twice)
	}
	switch property("vertAlign").attr("val") {
	case "superscript":
		l.level = notation.Raised
	case "subscript":
		l.level = notation.Lowered
	case "baseline":
		l.level = notation.OnLine
	}
	return l
}

// graphic writes a text box, a picture, or a formula of the old equation editor.
func (d *docx) graphic(w *writer, n *node, l look) {
	image := n.find("blip").attr("embed") + n.find("imagedata").attr("id")
	floating := n.child("anchor") != nil || strings.Contains(n.child("shape").attr("style"), "position:absolute")
	switch {
	case l.hidden:
	case n.find("txbxContent") != nil:
		for box := range n.all("txbxContent") {
			w.box(w.apart(func(w *writer) { d.walk(w, box, look{}) }))
		}
	case strings.HasPrefix(n.find("OLEObject").attr("ProgID"), "Equation"):
		w.plain(notation.Formula)
	case image != "" && floating:
		w.pictures = append(w.pictures, d.picture(d.targets[image]))
	case image != "":
		w.picture(d.picture(d.targets[image]))
	}
}
