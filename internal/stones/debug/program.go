package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/python/syntax"
)

// A program is a parsed text, with an index of its parts.
type program struct {
	*syntax.File
	nodes      []*node // all its expressions, in the order of the text
	statements []statement
	defs       []*syntax.Stmt
	searches   []*syntax.Stmt // the functions that call themselves, directly or through others
}

// A statement is a statement with what is around it.
type statement struct {
	*syntax.Stmt
	block  []*syntax.Stmt // that holds it
	parent *syntax.Stmt   // nil in the module
	def    *syntax.Stmt   // the innermost function around it, or nil
	top    *syntax.Stmt   // the statement of the module that holds it
}

// A node is an expression with what is around it.
type node struct {
	*syntax.Expr
	parent *node // nil for the whole expression of a statement
	in     statement
}

// index lists the parts of a file, and finds its recursive functions.
func index(file *syntax.File) *program {
	p := &program{File: file}
	p.addBlock(file.Body, statement{})
	for _, def := range p.defs {
		if p.reaches(def, def, map[*syntax.Stmt]bool{}) {
			p.searches = append(p.searches, def)
		}
	}
	return p
}

func (p *program) addBlock(block []*syntax.Stmt, around statement) {
	for _, s := range block {
		at := statement{s, block, around.Stmt, around.def, around.top}
		if at.top == nil {
			at.top = s
		}
		p.statements = append(p.statements, at)
		for _, e := range s.Exprs() {
			p.addNode(&node{e, nil, at})
		}
		if s.Kind == syntax.Def {
			p.defs = append(p.defs, s)
			at.def = s
		}
		for _, inner := range s.Blocks() {
			p.addBlock(inner, at)
		}
	}
}

func (p *program) addNode(n *node) {
	p.nodes = append(p.nodes, n)
	for _, part := range n.Parts() {
		p.addNode(&node{part, n, n.in})
	}
}

// reaches reports whether a function mentions another, or mentions one that does.
func (p *program) reaches(from, to *syntax.Stmt, seen map[*syntax.Stmt]bool) bool {
	const maxFollowed = 50 // functions; no learner's program has so many
	seen[from] = true
	found := false
	from.WalkExprs(func(e *syntax.Expr) {
		if found || e.Kind != syntax.Name || len(p.defs) > maxFollowed {
			return
		}
		next := p.defNamed(e.Text, from.Span.Start)
		isNew := next != nil && !seen[next]
		found = next == to || isNew && p.reaches(next, to, seen)
	})
	return found
}

// defNamed returns the function that a name means at an offset: the last one
// defined up to there, or else the first one after. It may be nil.
func (p *program) defNamed(name string, offset int) *syntax.Stmt {
	var found *syntax.Stmt
	for _, def := range p.defs {
		if def.Name == name && (found == nil || def.Span.Start <= offset) {
			found = def
		}
	}
	return found
}

// callee returns the program's own function that an expression calls, or nil.
func (p *program) callee(e *syntax.Expr) *syntax.Stmt {
	if e.Kind != syntax.Call || e.Args[0].Kind != syntax.Name {
		return nil
	}
	return p.defNamed(e.Args[0].Text, e.Span.Start)
}

// callsOwn reports whether an expression calls one of the program's functions anywhere.
func (p *program) callsOwn(e *syntax.Expr) bool {
	return holds(e, func(part *syntax.Expr) bool { return p.callee(part) != nil })
}

func (p *program) isSearch(def *syntax.Stmt) bool { return slices.Contains(p.searches, def) }

// text returns an expression as it is written, without the parentheses around it.
func (p *program) text(e *syntax.Expr) string { return p.Source(e.Span) }

// indentation returns the blanks before the line on which a statement begins.
func (p *program) indentation(s *syntax.Stmt) string {
	return syntax.Indentation(p.Text[p.LineStart(s.Span.Start):s.Span.Start])
}

// startsLine reports whether nothing stands before a statement on its line.
func (p *program) startsLine(s *syntax.Stmt) bool {
	return p.LineStart(s.Span.Start)+len(p.indentation(s)) == s.Span.Start
}

// holds reports whether e, or anything within it, passes a test.
func holds(e *syntax.Expr, test func(*syntax.Expr) bool) bool {
	found := false
	e.Walk(func(part *syntax.Expr) { found = found || test(part) })
	return found
}

// within returns the nearest expression around n that passes a test, or nil.
func (n *node) within(test func(*syntax.Expr) bool) *node {
	for at := n.parent; at != nil; at = at.parent {
		if test(at.Expr) {
			return at
		}
	}
	return nil
}

// isPartOf reports whether n stands directly within an expression of one of the given kinds.
func (n *node) isPartOf(kinds ...syntax.ExprKind) bool {
	return n.parent != nil && slices.Contains(kinds, n.parent.Kind)
}

// isLiteral reports whether e is a number, a string, True, False or None.
func isLiteral(e *syntax.Expr) bool {
	if e.Kind == syntax.Unary && e.Text == "-" {
		e = e.Args[0]
	}
	return e.Kind == syntax.Int || e.Kind == syntax.String || e.Kind == syntax.Constant
}

// isDisplay reports whether e is a list, a tuple or a set that is written out.
func isDisplay(e *syntax.Expr) bool {
	return e.Kind == syntax.List || e.Kind == syntax.Tuple || e.Kind == syntax.Set
}

func isMethodCall(e *syntax.Expr) bool {
	return e.Kind == syntax.Call && e.Args[0].Kind == syntax.Attribute
}

func isPrint(e *syntax.Expr) bool { return e.Calls("print") }

// isFixed reports whether an expression names nothing, so that it is the same in every run.
func isFixed(e *syntax.Expr) bool {
	return !holds(e, func(part *syntax.Expr) bool { return part.Kind == syntax.Name })
}
