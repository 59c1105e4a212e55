package document

import (
	"bytes"
	"context"
	"encoding/xml"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/intake/charset"
)

// A node is an element of XML or HTML or, if it has no name, a piece of text.
// Names have no prefixes. The methods take nil for an empty element, so that a
// path needs no checks on the way.
type node struct {
	name     string
	text     string
	attrs    []attribute
	children []*node
}

type attribute struct{ name, value string }

// parseXML returns the root element.
func parseXML(ctx context.Context, data []byte) (*node, error) {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		text, _ := charset.Decode(data)
		data = []byte(text)
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*node{{}} // the elements whose ends are still to come, under one that holds the root
	for count := 0; ; count++ {
		if count%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if count > 2*maxNodes || len(open) > maxDepth {
			return nil, tooComplex()
		}
		token, err := decoder.RawToken()
		if err != nil {
			return nil, ErrDamaged
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			element := &node{name: token.Name.Local}
			for _, a := range token.Attr {
				if !strings.HasPrefix(a.Name.Local, "rsid") { // Word's editing history, on every run
					element.attrs = append(element.attrs, attribute{a.Name.Local, a.Value})
				}
			}
			parent.children = append(parent.children, element)
			open = append(open, element)
		case xml.EndElement:
			if parent.name != token.Name.Local {
				return nil, ErrDamaged
			}
			open = open[:len(open)-1]
			if len(open) == 1 {
				return parent, nil
			}
		case xml.CharData:
			parent.children = append(parent.children, &node{text: string(token)})
		}
	}
}

// attr returns the value of an attribute, or "".
func (n *node) attr(name string) string {
	value, _ := n.lookup(name)
	return value
}

// lookup also tells an empty attribute from one that is absent.
func (n *node) lookup(name string) (string, bool) {
	if n != nil {
		for _, a := range n.attrs {
			if a.name == name {
				return a.value, true
			}
		}
	}
	return "", false
}

// number returns the value of a numeric attribute, or the fallback.
func (n *node) number(name string, fallback int) int {
	if value, err := strconv.ParseInt(n.attr(name), 10, 32); err == nil {
		return int(value)
	}
	return fallback
}

// nodes returns the children, text included.
func (n *node) nodes() []*node {
	if n == nil {
		return nil
	}
	return n.children
}

// child follows a path of names, taking the first match at each step.
func (n *node) child(path ...string) *node {
	if len(path) == 0 {
		return n
	}
	for _, child := range n.nodes() {
		if child.name == path[0] {
			return child.child(path[1:]...)
		}
	}
	return nil
}

// all yields the outermost descendants that have the given name.
func (n *node) all(name string) iter.Seq[*node] {
	return func(yield func(*node) bool) { n.search(name, yield) }
}

// search does the work of all, and reports whether yield still wants more.
func (n *node) search(name string, yield func(*node) bool) bool {
	for _, child := range n.nodes() {
		var goOn bool
		if child.name == name {
			goOn = yield(child)
		} else {
			goOn = child.search(name, yield)
		}
		if !goOn {
			return false
		}
	}
	return true
}

// find returns the first descendant that has the given name.
func (n *node) find(name string) *node {
	for found := range n.all(name) {
		return found
	}
	return nil
}

// content returns all the text within.
func (n *node) content() string {
	var text strings.Builder
	for piece := range n.all("") {
		text.WriteString(piece.text)
	}
	return text.String()
}
