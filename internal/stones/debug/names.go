package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/python/syntax"
)

// heapNames returns what a function calls the variables of the game, in the game's
// order. It returns nil if the function does not seem to have a position.
func (e *editor) heapNames(def *syntax.Stmt) []string {
	if def == nil {
		return nil
	}
	names, known := e.heaps[def]
	if known {
		return names
	}
	all := e.leafNames(def)
	l := e.auditOf(e.trial).layouts[def]
	if l == nil || slices.Max(l) >= len(all) {
		l = e.commonLayout(len(all))
	}
	for _, leaf := range l {
		names = append(names, all[leaf])
	}
	e.heaps[def] = names
	return names
}

// commonLayout returns the layout of a function that is not audited, such as one that
// lists moves: that of the program's first search if it fits, or else the first leaves.
func (e *editor) commonLayout(leafCount int) layout {
	for _, def := range e.searches {
		l := e.auditOf(e.trial).layouts[def]
		if l != nil && slices.Max(l) < leafCount {
			return l
		}
	}
	all := layoutsOf(len(e.facts.variables), leafCount)
	if len(all) == 0 {
		return nil
	}
	return all[0]
}

// leafNames returns the names of a function's parameters, with those of its parts in
// place of one that is unpacked, indexed, or holds all the heaps.
func (e *editor) leafNames(def *syntax.Stmt) []string {
	var names []string
	for _, param := range def.Params {
		parts := []string{param.Name}
		def.WalkExprs(func(x *syntax.Expr) {
			isItem := x.Kind == syntax.Index && x.Args[0].IsName(param.Name) && x.Args[1].Kind == syntax.Int
			isMeasured := isMeasure(x) && x.Args[1].IsName(param.Name)
			isAllHeaps := len(e.facts.variables) > 1 && (isMeasured || len(def.Params) == 1)
			if (isItem || isAllHeaps) && len(parts) == 1 {
				parts = nil
				for i := range max(len(e.facts.variables), 2) {
					parts = append(parts, param.Name+"["+number(int64(i))+"]")
				}
			}
		})
		def.Walk(func(s *syntax.Stmt) {
			if s.Kind == syntax.Assign && s.Value.IsName(param.Name) && isDisplay(s.Targets[0]) {
				parts = nil
				for _, target := range s.Targets[0].Args {
					parts = append(parts, e.text(target))
				}
			}
		})
		names = append(names, parts...)
	}
	return names
}

// mentionsHeap reports whether an expression uses a heap of a function, or the whole position.
func (e *editor) mentionsHeap(x *syntax.Expr, def *syntax.Stmt) bool {
	names := e.heapNames(def)
	return holds(x, func(part *syntax.Expr) bool {
		if part.Kind == syntax.Name || part.Kind == syntax.Index {
			return slices.Contains(names, e.text(part))
		}
		return isMeasure(part) && len(names) > 1 && e.isParameter(part.Args[1], def)
	})
}

// isMeasure reports whether x is the sum, the product, the greatest or the least of one variable's items.
func isMeasure(x *syntax.Expr) bool {
	return x.Calls("sum", "max", "min", "prod") && len(x.Args) == 2 && x.Args[1].Kind == syntax.Name
}

func (e *editor) isParameter(name *syntax.Expr, def *syntax.Stmt) bool {
	return slices.ContainsFunc(def.Params, func(param syntax.Param) bool { return param.Name == name.Text })
}

// counters returns the parameters of a function that are no part of the position, such as the ply.
func (e *editor) counters(def *syntax.Stmt) []string {
	isHeap := func(name string) bool { return slices.Contains(e.heapNames(def), name) }
	return slices.DeleteFunc(e.leafNames(def), isHeap)
}

func (e *editor) mentionsCounter(x *syntax.Expr, def *syntax.Stmt) bool {
	counters := e.counters(def)
	return holds(x, func(part *syntax.Expr) bool { return part.IsName(counters...) })
}
