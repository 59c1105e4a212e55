package debug

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// An editor proposes edits to one program.
type editor struct {
	*session
	*program
	trial *trial
	edits []edit
	heaps map[*syntax.Stmt][]string // see heapNames
	aim   aim                       // of the edits being proposed
}

// maxEdits bounds the proposals for a program that is far longer than a learner's.
const maxEdits = 4000

// editsOf returns the edits worth trying on a program, the likeliest first.
func (s *session) editsOf(t *trial) []edit {
	if t.edits == nil && t.program == nil {
		t.edits = syntaxEdits(t)
	} else if t.edits == nil {
		t.edits = s.proposeEdits(t)
	}
	return t.edits
}

// proposeEdits collects the edits of the game and then those of the search, and sorts them by cost.
func (s *session) proposeEdits(t *trial) []edit {
	_ = s.spend(2000 * int64(len(t.program.nodes)))
	e := &editor{session: s, program: t.program, trial: t, heaps: map[*syntax.Stmt][]string{}}
	e.aim = atGame
	e.editNumbers()
	e.editOperators()
	e.editMoves()
	e.editEndings()
	e.editLoopEnds()
	e.editFilters()
	e.aim = atSearch
	e.editCrash()
	e.editStarts()
	e.editLogic()
	e.editPlies()
	e.editLabels()
	e.editStatements()
	e.splitSharedSearches()

	for i := range e.edits {
		e.edits[i].cost += e.doubt(e.edits[i])
	}
	slices.SortStableFunc(e.edits, func(a, b edit) int {
		return cmp.Or(a.cost-b.cost, slices.Index(commonest, b.mistake)-slices.Index(commonest, a.mistake))
	})
	return e.edits
}

// commonest orders the slips that win a tie, the commonest last.
var commonest = []Mistake{
	WrongRange, Parity, WrongDepth, TooEarly, Exchanged, EveryReply, OneReply, NoDepthLimit, OddDepth,
}

// propose adds an edit, which points at its first change.
func (e *editor) propose(mistake Mistake, cost int, changes ...change) {
	isIdle := !slices.ContainsFunc(changes, func(c change) bool { return e.Text[c.span.Start:c.span.End] != c.text })
	if !isIdle && len(e.edits) < maxEdits {
		at := changes[0].span.Start
		e.edits = append(e.edits, edit{mistake: mistake, cost: cost, changes: changes, at: at, aim: e.aim})
	}
}

// doubt returns what is added to the cost of an edit of the search that lies in code
// whose results are right already, or that nothing runs.
func (e *editor) doubt(proposed edit) int {
	if proposed.aim == atGame || e.trial.err != nil {
		return 0
	}
	top := e.Body[0]
	for _, s := range e.Body {
		if s.Span.Start <= proposed.at {
			top = s
		}
	}
	users := []*syntax.Stmt{top}
	if e.isSearch(top) {
		users = e.usersOf(top)
	}
	if slices.ContainsFunc(users, func(user *syntax.Stmt) bool { return !e.isCleared(user) }) {
		return 0
	}
	return 4
}

// usersOf returns the statements of the module whose searches reach a function.
func (e *editor) usersOf(def *syntax.Stmt) []*syntax.Stmt {
	var users []*syntax.Stmt
	for i, root := range e.trial.roots {
		isRepeat := i > 0 && root.Site == e.trial.roots[i-1].Site || slices.Contains(users, root.Statement)
		if !isRepeat && e.reaches(root.Def, def, map[*syntax.Stmt]bool{}) {
			users = append(users, root.Statement)
		}
	}
	return users
}

// isCleared reports whether a statement of the module prints answers, and only exact ones.
func (e *editor) isCleared(top *syntax.Stmt) bool {
	prints := false
	for _, a := range e.trial.answers {
		if a.stream.site.in.top == top && a.grade < exact {
			return false
		}
		prints = prints || a.stream.site.in.top == top
	}
	return prints
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

// replaceAll returns the changes that give some nodes one text.
func replaceAll(nodes []*node, text string) []change {
	var changes []change
	for _, n := range nodes {
		changes = append(changes, replace(n.Expr, text))
	}
	return changes
}

// nodesWhere returns the nodes that pass a test.
func (p *program) nodesWhere(test func(*node) bool) []*node {
	var found []*node
	for _, n := range p.nodes {
		if test(n) {
			found = append(found, n)
		}
	}
	return found
}

// operand returns the text of an expression, fit to stand beside "and" or "not".
func (p *program) operand(e *syntax.Expr) string {
	switch e.Kind {
	case syntax.Logical, syntax.Conditional, syntax.Lambda, syntax.Named:
		return "(" + p.text(e) + ")"
	}
	return p.text(e)
}

// rewritten returns the text of a span with some changes within it.
func (p *program) rewritten(span syntax.Span, changes ...change) string {
	text := p.Source(span)
	changes = slices.Clone(changes)
	slices.SortFunc(changes, func(a, b change) int { return b.span.Start - a.span.Start })
	for _, c := range changes {
		text = text[:c.span.Start-span.Start] + c.text + text[c.span.End-span.Start:]
	}
	return text
}

// lineEnd returns the offset of the end of the line that holds an offset.
func (p *program) lineEnd(offset int) int { return offset + strings.IndexByte(p.Text[offset:], '\n') }

// insertBefore returns the change that puts a line of code before a statement that starts its line.
func (p *program) insertBefore(s *syntax.Stmt, code string) change {
	return insert(s.Span.Start, code+"\n"+p.indentation(s))
}

// insertAfter returns the change that puts a line of code after a statement that starts its line.
func (p *program) insertAfter(s *syntax.Stmt, code string) change {
	return insert(p.lineEnd(s.Span.End), "\n"+p.indentation(s)+code)
}

// removal returns the change that takes a part out of a list, a tuple, an "and" or an "or".
func removal(whole *syntax.Expr, at int) change {
	parts := whole.Args
	if at > 0 {
		return change{syntax.Span{Start: parts[at-1].Outer.End, End: parts[at].Outer.End}, ""}
	}
	return change{syntax.Span{Start: parts[0].Outer.Start, End: parts[1].Outer.Start}, ""}
}

// deletion returns the change that takes a statement out of its block.
func (p *program) deletion(s statement) change {
	if len(s.block) == 1 || !p.startsLine(s.Stmt) {
		return change{s.Span, "pass"}
	}
	return change{syntax.Span{Start: p.LineStart(s.Span.Start), End: p.lineEnd(s.Span.End) + 1}, ""}
}
