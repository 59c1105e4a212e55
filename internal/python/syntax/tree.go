// Package syntax reads the small Python that learners write into a tree.
//
// It takes code as it is pasted from a page or a chat, and keeps the place of
// every part, so that a tool can quote the code and change it. Text that is not
// Python gives an Error; so does Python that lies outside the subset, and the
// two are told apart.
package syntax

import (
	"fmt"
	"sort"

	"github.com/strateg/strateg/internal/locale"
)

// A Span is a range of bytes in File.Text.
type Span struct{ Start, End int }

// Contains reports whether inner lies within s.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// A File is a parsed program.
type File struct {
	Text     string
	Body     []*Stmt
	Comments []Span

	lineStarts []int
}

// Source returns the text of a span.
func (f *File) Source(s Span) string { return f.Text[s.Start:s.End] }

// Line returns the line of an offset, counting from 1.
func (f *File) Line(offset int) int { return sort.SearchInts(f.lineStarts, offset+1) }

// LineStart returns the offset at which the line of the given offset begins.
func (f *File) LineStart(offset int) int { return f.lineStarts[f.Line(offset)-1] }

// An Error says why a text cannot be read.
type Error struct {
	Line        int
	Text        locale.Text
	Unsupported bool // the text may well be Python, but not of the subset
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Text.En) }

// An ExprKind is the kind of an expression.
type ExprKind int

// The kinds of expression, with the meaning of Text and Args in each.
const (
	Name        ExprKind = iota // Text
	Int                         // the field Int
	Float                       // the field Float
	String                      // Text is the value
	Constant                    // Text is True, False, None or ...
	Template                    // an f-string; Args are String and Field
	Field                       // {Args[0]!Text:Args[1]}, where Args[1] is a Template
	Unary                       // Text Args[0]; "not" is one of these
	Binary                      // Args[0] Text Args[1]
	Logical                     // Args joined by Text, which is "and" or "or"
	Compare                     // Args with Operators between them
	Conditional                 // Args[0] if Args[1] else Args[2]
	Call                        // Args[0](Args[1:])
	Keyword                     // Text=Args[0], in a call
	Starred                     // *Args[0]
	Attribute                   // Args[0].Text
	Index                       // Args[0][Args[1]]
	Slice                       // Args[0]:Args[1]:Args[2]; a part left out is None
	Tuple                       // Args
	List                        // Args
	Set                         // Args
	Dict                        // Args are keys and values in turn
	ListOf                      // [Args[0] Clauses]
	SetOf                       // {Args[0] Clauses}
	DictOf                      // {Args[0]: Args[1] Clauses}
	Generator                   // (Args[0] Clauses)
	Lambda                      // lambda Params: Args[0]
	Named                       // Args[0] := Args[1]
)

// An Expr is an expression.
type Expr struct {
	Kind      ExprKind
	Text      string
	Int       int64
	Float     float64
	Args      []*Expr
	Operators []Token // of Binary, Logical and Compare
	Clauses   []Clause
	Params    []Param

	Span  Span // without the parentheses around it
	Outer Span // with them

	height int // of the tree below it
}

// A Clause is one "for" of a comprehension, with the tests that follow it.
type Clause struct {
	Target, In *Expr
	Tests      []*Expr
}

// A Param is a parameter of a function.
type Param struct {
	Name    string
	Default *Expr // may be nil
	Rest    bool  // *name
}

// A StmtKind is the kind of a statement.
type StmtKind int

// The kinds of statement, with the fields that each uses.
const (
	Evaluate StmtKind = iota // Value
	Assign                   // Targets = Value
	Update                   // Targets[0] Operator Value, such as +=
	Return                   // Value, which may be nil
	Yield                    // Value
	If                       // Value, Body, Else; an elif is an If alone in Else
	While                    // Value, Body, Else
	For                      // Targets[0] in Value, Body, Else
	Def                      // Name, Params, Body; Targets are the decorators
	Try                      // Body, Handlers, Else
	Except                   // Targets name the exceptions; Body
	Import                   // Aliases
	From                     // Name is the module; Aliases, of which "*" may be one
	Global                   // Targets
	Nonlocal                 // Targets
	Delete                   // Targets
	Assert                   // Value
	Break
	Continue
	Pass
)

// A Stmt is a statement.
type Stmt struct {
	Kind     StmtKind
	Name     string
	NameSpan Span
	Operator Token
	Targets  []*Expr
	Value    *Expr
	Params   []Param
	Aliases  []Alias
	Body     []*Stmt
	Else     []*Stmt
	Handlers []*Stmt
	Span     Span // with its blocks and decorators
}

// An Alias is an imported name and what the program calls it.
type Alias struct{ Name, As string }

// IsName reports whether e is one of the given names.
func (e *Expr) IsName(names ...string) bool {
	for _, name := range names {
		if e.Kind == Name && e.Text == name {
			return true
		}
	}
	return false
}

// Calls reports whether e calls a function that has one of the given names.
func (e *Expr) Calls(names ...string) bool { return e.Kind == Call && e.Args[0].IsName(names...) }

// Parts returns the expressions directly within e.
func (e *Expr) Parts() []*Expr {
	if e.Clauses == nil && e.Params == nil {
		return e.Args
	}
	parts := append(defaults(e.Params), e.Args...)
	for _, clause := range e.Clauses {
		parts = append(parts, clause.Target, clause.In)
		parts = append(parts, clause.Tests...)
	}
	return parts
}

// Walk calls visit for e and then for everything within it.
func (e *Expr) Walk(visit func(*Expr)) {
	visit(e)
	for _, part := range e.Parts() {
		part.Walk(visit)
	}
}

// Exprs returns the statement's own expressions, without those of its blocks.
func (s *Stmt) Exprs() []*Expr {
	exprs := append(defaults(s.Params), s.Targets...)
	if s.Value != nil {
		exprs = append(exprs, s.Value)
	}
	return exprs
}

// Blocks returns the lists of statements directly within s. Some may be empty.
func (s *Stmt) Blocks() [3][]*Stmt { return [3][]*Stmt{s.Body, s.Handlers, s.Else} }

// Walk calls visit for s and then for every statement within it.
func (s *Stmt) Walk(visit func(*Stmt)) {
	visit(s)
	for _, block := range s.Blocks() {
		for _, inner := range block {
			inner.Walk(visit)
		}
	}
}

// WalkExprs calls visit for every expression within s, at any depth.
func (s *Stmt) WalkExprs(visit func(*Expr)) {
	s.Walk(func(inner *Stmt) {
		for _, e := range inner.Exprs() {
			e.Walk(visit)
		}
	})
}

func defaults(params []Param) []*Expr {
	var values []*Expr
	for _, param := range params {
		if param.Default != nil {
			values = append(values, param.Default)
		}
	}
	return values
}
