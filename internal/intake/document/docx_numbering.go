package document

import (
	"strconv"
	"strings"
)

const listLevels = 9

// numbering counts the paragraphs of Word's automatic lists. A list is an
// instance of a definition; instances of one definition share their counters,
// unless one of them restarts a level.
type numbering struct {
	instances   map[string]*node
	definitions map[string]*node
	begun       map[string]bool       // instances that have had a paragraph
	counters    map[*node]map[int]int // the last number at each level of a definition
}

func newNumbering(root *node) *numbering {
	n := &numbering{map[string]*node{}, map[string]*node{}, map[string]bool{}, map[*node]map[int]int{}}
	byStyle := map[string]*node{}
	for definition := range root.all("abstractNum") {
		n.definitions[definition.attr("abstractNumId")] = definition
		byStyle[definition.child("styleLink").attr("val")] = definition
	}
	for id, definition := range n.definitions {
		if link := definition.child("numStyleLink"); link != nil {
			n.definitions[id] = byStyle[link.attr("val")]
		}
	}
	for instance := range root.all("num") {
		n.instances[instance.attr("numId")] = instance
	}
	return n
}

// next returns the label of the next paragraph of a list, or "" if there is no such list.
func (n *numbering) next(id string, depth int) string {
	instance := n.instances[id]
	if instance == nil || depth < 0 || depth >= listLevels {
		return ""
	}
	definition := n.definitions[instance.child("abstractNumId").attr("val")]
	if n.counters[definition] == nil {
		n.counters[definition] = map[int]int{}
	}
	counters := n.counters[definition]
	var levels [listLevels]*node
	var starts [listLevels]int
	for _, source := range []*node{definition, instance} {
		for _, child := range source.nodes() {
			i := child.number("ilvl", -1)
			if i < 0 || i >= listLevels {
				continue
			}
			level := child
			if child.name == "lvlOverride" {
				level = child.child("lvl")
			}
			if level != nil {
				levels[i], starts[i] = level, level.child("start").number("val", 1)
			}
			if restart := child.child("startOverride"); restart != nil {
				starts[i] = restart.number("val", 1)
				if !n.begun[id] {
					delete(counters, i)
				}
			}
		}
	}
	n.begun[id] = true
	for i := range listLevels {
		switch _, counting := counters[i]; {
		case i > depth:
			delete(counters, i)
		case !counting:
			counters[i] = starts[i]
		case i == depth:
			counters[i]++
		}
	}
	format := func(i int) string { return levels[i].find("numFmt").attr("val") }
	if format(depth) == "bullet" {
		return bullet
	}
	label := levels[depth].child("lvlText").attr("val")
	label = strings.ToValidUTF8(label[:min(len(label), 100)], "")
	for i := range depth + 1 {
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(i+1), wordOrdinal(counters[i], format(i)))
	}
	return label
}

func wordOrdinal(n int, format string) string {
	switch format {
	case "none":
		return ""
	case "lowerLetter":
		return ordinal(n, "a")
	case "upperLetter":
		return ordinal(n, "A")
	case "lowerRoman":
		return ordinal(n, "i")
	case "upperRoman":
		return ordinal(n, "I")
	case "russianLower":
		return ordinal(n, "а")
	case "russianUpper":
		return ordinal(n, "А")
	}
	return strconv.Itoa(n)
}
