package document

import (
	"strings"

	"github.com/strateg/strateg/internal/intake/notation"
)

// wordFormula writes a formula of Word (OMML) on one line. A construction that
// would lose its meaning there becomes notation.Formula.
func wordFormula(n *node) string {
	part := func(name string) string { return wordFormula(n.child(name)) }
	if n == nil {
		return ""
	}
	switch n.name {
	case "t":
		return n.content()
	case "del":
		return ""
	case "f":
		return notation.Fraction(part("num"), part("den"))
	case "sSup", "sSub", "sSubSup":
		return part("e") + notation.Lowered.Write(part("sub")) + notation.Raised.Write(part("sup"))
	case "rad":
		return notation.Raised.Write(part("deg")) + "√" + notation.Group(part("e"))
	case "d":
		sign := func(name, usual string) string {
			if value, set := n.child("dPr", name).lookup("val"); set {
				return value
			}
			return usual
		}
		var items []string
		for item := range n.all("e") {
			items = append(items, wordFormula(item))
		}
		return sign("begChr", "(") + strings.Join(items, sign("sepChr", "|")) + sign("endChr", ")")
	case "nary", "m", "eqArr", "sPre", "limLow", "limUpp", "acc", "bar":
		return notation.Formula
	}
	var text strings.Builder
	for _, child := range n.children {
		text.WriteString(wordFormula(child))
	}
	return text.String()
}

// mathML does the same for the formulas of web pages and OpenDocument.
func mathML(n *node) string {
	var parts []string
	for _, child := range n.nodes() {
		if child.name != "" {
			parts = append(parts, mathML(child))
		}
	}
	switch name := n.name[strings.IndexByte(n.name, ':')+1:]; {
	case name == "annotation", name == "annotation-xml", name == "mphantom":
		return ""
	case name == "mtext", name == "ms":
		return n.content()
	case name == "mi", name == "mn", name == "mo":
		// Invisible operators, such as the times in 2S, lie between these two.
		return strings.TrimFunc(n.content(), func(r rune) bool { return r <= ' ' || r >= '\u2061' && r <= '\u2064' })
	case name == "mspace":
		return " "
	case name == "mfrac" && len(parts) == 2:
		return notation.Fraction(parts[0], parts[1])
	case name == "msup" && len(parts) == 2:
		return parts[0] + notation.Raised.Write(parts[1])
	case name == "msub" && len(parts) == 2:
		return parts[0] + notation.Lowered.Write(parts[1])
	case name == "msubsup" && len(parts) == 3:
		return parts[0] + notation.Lowered.Write(parts[1]) + notation.Raised.Write(parts[2])
	case name == "msqrt":
		return "√" + notation.Group(strings.Join(parts, ""))
	case name == "mfenced":
		open, set := n.lookup("open")
		if !set {
			return "(" + strings.Join(parts, ", ") + ")"
		}
		return open + strings.Join(parts, ", ") + n.attr("close")
	case name == "math", name == "mrow", name == "mstyle", name == "semantics", name == "mpadded":
		return strings.Join(parts, "")
	}
	return notation.Formula
}
