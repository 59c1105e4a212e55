package document

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/strateg/strateg/internal/intake/notation"
)

// hasClass reports whether an element has any of the classes.
func (n *node) hasClass(names ...string) bool {
	for class := range strings.FieldsSeq(n.attr("class")) {
		if slices.Contains(names, class) {
			return true
		}
	}
	return false
}

// typesetFormula returns the text of an element that is a formula. KaTeX, MathJax
// and wikis keep several copies of each, of which one is taken. MathJax 2 sets
// them side by side, so the siblings after the element are needed too.
func typesetFormula(n *node, after []*node) (text string, ok bool) {
	switch {
	case n.name == "math":
		return mathML(n), true
	case isTeXSource(n):
		return "$" + strings.TrimSpace(n.content()) + "$", true
	case n.hasClass("MathJax_Preview"):
		next := nextElement(after)
		return "", isDrawnByMathJax(next) || isTeXSource(next)
	case isDrawnByMathJax(n):
		// A browser saves no scripts in a single file, and the source goes with them.
		if isTeXSource(nextElement(after)) {
			return "", true
		}
		return embeddedMathML(n), true
	case n.name == "mjx-container", n.hasClass("mwe-math-element"):
		return embeddedMathML(n), true
	case n.hasClass("katex"): // its drawn copy is plain enough to read
		return embeddedMathML(n), n.find("math") != nil
	}
	return "", false
}

func isTeXSource(n *node) bool {
	return n != nil && n.name == "script" && strings.HasPrefix(n.attr("type"), "math/tex")
}

func isDrawnByMathJax(n *node) bool {
	return n.hasClass("MathJax", "MathJax_CHTML", "MathJax_SVG", "MathJax_MathML", "MathJax_PHTML",
		"MathJax_Display", "MathJax_SVG_Display", "MJXc-display")
}

// nextElement returns the first element, or nil if text comes before it.
func nextElement(nodes []*node) *node {
	for _, n := range nodes {
		if n.name != "" {
			return n
		}
		if strings.TrimSpace(n.text) != "" {
			break
		}
	}
	return nil
}

// embeddedMathML returns the copy of a drawn formula that is kept for screen
// readers, as an element or in an attribute.
func embeddedMathML(n *node) string {
	if math := n.find("math"); math != nil {
		return mathML(math)
	}
	source := n.attr("data-mathml") + n.child("span").attr("data-mathml")
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return notation.Formula
	}
	if math := fromHTML(root).find("math"); math != nil {
		return mathML(math)
	}
	return notation.Formula
}
