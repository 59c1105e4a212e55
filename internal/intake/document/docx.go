package document

import (
	"path"
	"slices"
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
	fields    []*docxField // those that are open, outermost first
}

// A docxField runs from a mark of its beginning to one of its end. Between them
// come its instruction and then, after another mark, the result that Word stored.
type docxField struct {
	instruction strings.Builder
	ended       bool // the instruction is complete
	shown       bool // the field was written from its instruction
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
	var parts [4]*node // the body, styles, numbering and relations
	for i, name := range []string{name, "styles.xml", "numbering.xml", "_rels/" + name + ".rels"} {
		parts[i], err = a.tree(folder + name)
		if err != nil {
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

// walk writes the children of an element, which inherit a look.
func (d *docx) walk(w *writer, parent *node, l look) {
	for _, n := range parent.nodes() {
		switch n.name {
		case "p":
			d.paragraph(w, n)
		case "r":
			d.walk(w, n, d.runLook(n.child("rPr"), l))
		case "t":
			if !d.inShownField() {
				w.write(n.content(), l)
			}
		case "fldChar":
			d.fieldMark(w, n.attr("fldCharType"), l)
		case "instrText":
			if len(d.fields) > 0 {
				d.fields[len(d.fields)-1].instruction.WriteString(n.content())
			}
		case "fldSimple":
			if !w.writeField(n.attr("instr"), d.runLook(n.child("r", "rPr"), l)) {
				d.walk(w, n, l)
			}
		case "sym":
			code, err := strconv.ParseUint(n.attr("char"), 16, 16)
			if err == nil && !d.inShownField() {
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
		case "tbl":
			d.table(w, n)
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

// fieldMark begins a field, or ends its instruction or the whole of it.
func (d *docx) fieldMark(w *writer, kind string, l look) {
	if kind == "begin" && len(d.fields) < maxDepth {
		d.fields = append(d.fields, &docxField{})
		return
	}
	if len(d.fields) == 0 {
		return
	}
	field := d.fields[len(d.fields)-1]
	if !field.ended {
		field.ended = true
		field.shown = w.writeField(field.instruction.String(), l)
	}
	if kind == "end" {
		d.fields = d.fields[:len(d.fields)-1]
	}
}

// inShownField reports whether the text here repeats a field that has been written.
func (d *docx) inShownField() bool {
	return len(d.fields) > 0 && d.fields[len(d.fields)-1].shown
}

func (d *docx) table(w *writer, table *node) {
	var rows []row
	for tr := range table.all("tr") {
		var cells row
		for cell := range tr.all("tc") {
			cells = append(cells, w.apart(func(w *writer) { d.walk(w, cell, look{}) }))
		}
		rows = append(rows, cells)
	}
	w.table(rows)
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

// runLook changes l by the own properties of a run, and by its style.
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
	if fonts := property("rFonts"); fonts != nil {
		l.font = fonts.attr("hAnsi")
	}
	if vanish := property("vanish"); vanish != nil {
		l.hidden = isOn(vanish)
	}
	once, twice := property("strike"), property("dstrike")
	if once != nil || twice != nil {
		l.struck = isOn(once) || isOn(twice)
	}
	if underline := property("u"); underline != nil {
		l.underlined = isOn(underline)
	}
	if position := property("position"); position != nil {
		l.shift = shiftOf(position.number("val", 0))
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

// isOn reports whether a property is there and not switched off.
func isOn(property *node) bool {
	return property != nil && !slices.Contains([]string{"0", "false", "off", "none"}, property.attr("val"))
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
