package debug

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/python/syntax"
	"github.com/strateg/strateg/internal/stones/rules"
)

// An audit finds out what game a program plays, and compares it with the rules.
//
// It probes a search: it runs the function on a position, but answers the recursive
// calls itself. When all of them are answered "false", an "any" or an "or" goes
// through all its moves; when "true", an "all" or an "and" does. So the calls seen
// under a few such answers are all the moves that the program knows there, however
// they are written. Each call that is a legal move is probed in turn, with the
// arguments that the program gave it, so plies and memory need no understanding.
type audit struct {
	*session
	prober
	layouts map[*syntax.Stmt]layout
	visits  []*visit
	defects []*visit // the visits that have a flaw, the smallest position first
}

// A prober calls the functions of a program that has run.
type prober struct {
	machine *python.Machine
	stubs   []python.Value // the answers to give to recursive calls
}

// A behaviour is what a function does with one call.
type behaviour struct {
	calls   []*python.Call
	outcome string // goesOn if it makes calls, and else its result
	line    int    // that gave the result
}

const (
	goesOn  = "goes on"
	crashes = "crashes"
)

// A visit is a call of a search, and the true position that it is about.
type visit struct {
	call     *python.Call
	group    group
	layout   layout
	position rules.Position
	ending   rules.Ending
	behaviour

	isSure  bool // it has no flaw, and no fix may change what it does
	flaw    flaw
	extra   []move       // that the program makes, and the rules lack
	missing []rules.Step // the other way round
	wanted  string       // the outcome that would mend a flaw of the ending; empty for any other
}

// A group is the visits that differ only in their position.
type group struct {
	def       *syntax.Stmt
	statement *syntax.Stmt
	context   string
}

type move struct {
	to   spot
	site *syntax.Expr
}

// A flaw is a way in which a program departs from the rules.
type flaw int

const (
	noFlaw flaw = iota
	wrongMoves
	playsOn     // it takes a finished game for one that goes on
	endsEarly   // or the other way round
	wrongWinner // it gives a finished game to the wrong player
	wrongStart  // it starts with a fixed heap of another size
)

// The size of an audit.
const (
	maxAuditLevels = 6
	maxPerGroup    = 90 // visits on one level, and as many again beside an ending
	maxVisits      = 6000
	maxStubs       = 4
	auditSteps     = 30_000_000
)

// auditOf returns the audit of a trial, and makes it when first asked.
func (s *session) auditOf(t *trial) *audit {
	if t.audit != nil {
		return t.audit
	}
	t.audit = &audit{session: s, layouts: map[*syntax.Stmt]layout{}}
	if t.program == nil || !s.facts.canAudit {
		return t.audit
	}
	a := t.audit
	roots := t.roots
	t.allowed = auditSteps
	a.prober = prober{t.machine, stubsFor(t)}
	if t.err != nil {
		dry := s.dryRun(t.program, t.roots)
		roots, a.machine = dry.roots, dry.machine
	} else if t.program.mayStopEarly() {
		roots = append(slices.Clone(roots), s.laterRoots(t)...)
	}
	a.walk(a.firstVisits(roots))
	a.checkEndings()
	for _, v := range a.visits {
		if v.flaw != noFlaw {
			a.defects = append(a.defects, v)
		}
	}
	slices.SortStableFunc(a.defects, func(v, w *visit) int { return cmp.Compare(v.size(), w.size()) })
	return a
}

// mayStopEarly reports whether a program may stop at the first start that fits.
func (p *program) mayStopEarly() bool {
	stops := func(s statement) bool { return s.Kind == syntax.Break || s.Kind == syntax.While }
	takesFirst := func(n *node) bool { return n.Calls("next") }
	return slices.ContainsFunc(p.statements, stops) || slices.ContainsFunc(p.nodes, takesFirst)
}

// laterRoots returns the calls that a program would go on to make if no start fitted.
func (s *session) laterRoots(t *trial) []*python.Call {
	const maxLater = 500 // of one call in the text
	first := map[*syntax.Expr]*python.Call{}
	for _, root := range slices.Backward(t.roots) {
		first[root.Site] = root
	}
	var later []*python.Call
	counts := map[*syntax.Expr]int{}
	for _, root := range s.dryRun(t.program, nil).roots {
		counts[root.Site]++
		made := first[root.Site]
		if made != nil && made.Def == root.Def && counts[root.Site] <= maxLater {
			later = append(later, made.WithArgs(root.Args))
		}
	}
	return later
}

// size orders positions by how easy they are to check by hand.
func (v *visit) size() (sum int64) {
	for _, n := range v.position[:len(v.layout)] {
		sum += max(n, -n)
	}
	return sum
}

// stubsFor returns false and true, and a few other results of the program's searches.
func stubsFor(t *trial) []python.Value {
	stubs := []python.Value{python.Bool(false), python.Bool(true)}
	seen := map[string]bool{"None": true}
	for _, root := range t.roots {
		_, isNumber := root.Result.Number()
		isNew := root.Returned && !isNumber && !seen[root.Result.String()]
		if isNew && len(stubs) < maxStubs {
			seen[root.Result.String()] = true
			stubs = append(stubs, root.Result)
		}
	}
	return stubs
}

// dryRun runs a program without its searches, to see how it calls them. The calls
// get the results that an earlier run had.
func (s *session) dryRun(p *program, earlier []*python.Call) *trial {
	t := &trial{program: p, allowed: auditSteps}
	enter := func(call *python.Call) (python.Value, bool) {
		result := python.Bool(false)
		if len(t.roots) < len(earlier) && earlier[len(t.roots)].Returned {
			result = earlier[len(t.roots)].Result
		}
		if len(t.roots) == maxRoots {
			t.allowed = 0
		} else {
			t.roots = append(t.roots, call)
		}
		return result, true
	}
	t.machine = s.newMachine(p.File, python.Watch{Functions: p.searches, Enter: enter}, &t.allowed)
	t.err = t.machine.Run()
	t.allowed = auditSteps
	return t
}

// probe runs one call under each stub. A call that makes no further call needs only one.
func (p prober) probe(call *python.Call) behaviour {
	const maxCalls = 400
	var b behaviour
	for _, stub := range p.stubs {
		result, line, err := p.machine.Probe(call, func(inner *python.Call) python.Value {
			if len(b.calls) < maxCalls {
				b.calls = append(b.calls, inner)
			}
			return stub
		})
		switch {
		case len(b.calls) > 0:
			b.outcome = goesOn
		case err != nil:
			return behaviour{outcome: crashes, line: line}
		default:
			return behaviour{outcome: outcomeOf(result), line: line}
		}
	}
	return b
}

// outcomeOf spells a result so that 0, False and None are one, as are 1 and True.
func outcomeOf(result python.Value) string {
	x, isNumber := result.Number()
	switch {
	case !result.Truth():
		return "false"
	case isNumber && x == 1:
		return "true"
	}
	return result.String()
}

// firstVisits returns the calls from outside, at their true positions.
func (a *audit) firstVisits(roots []*python.Call) []*visit {
	var sites []*syntax.Expr
	bySite := map[*syntax.Expr][]*python.Call{}
	for _, root := range roots {
		if bySite[root.Site] == nil {
			sites = append(sites, root.Site)
		}
		bySite[root.Site] = append(bySite[root.Site], root)
	}
	var all []*visit
	for _, site := range sites {
		calls := bySite[site]
		if a.layouts[calls[0].Def] == nil {
			a.layouts[calls[0].Def] = a.findLayout(calls)
		}
		visits := a.visitsOf(calls)
		// With memory, a call about a position after some move cannot be placed.
		isMixed := slices.ContainsFunc(visits, func(v *visit) bool { return v.group != visits[0].group })
		if len(visits) > 0 && !(a.facts.hasMemory && isMixed) {
			a.checkStart(visits)
			all = append(all, visits...)
		}
	}
	return all
}

// visitsOf returns the calls whose position can be read off their arguments.
func (a *audit) visitsOf(calls []*python.Call) []*visit {
	var visits []*visit
	for _, call := range calls {
		l := a.layouts[call.Def]
		all := leaves(call.Args)
		at, ok := l.spot(all)
		if ok && at.isWhole() {
			p, _ := a.position(at)
			in := group{call.Def, call.Statement, l.context(all)}
			visits = append(visits, &visit{call: call, group: in, layout: l, position: p})
		}
	}
	return visits
}

// checkStart finds calls that all have one size for a fixed heap, and not the task's.
func (a *audit) checkStart(visits []*visit) {
	first := spotOf(a.game.Values(visits[0].position))
	_, isStart := a.position(first)
	if isStart {
		return
	}
	for _, slot := range a.keys[0].leftovers(first) {
		differs := func(v *visit) bool { return v.position[slot] != visits[0].position[slot] }
		if !slices.ContainsFunc(visits, differs) && len(visits) > 1 {
			flawed := *visits[0]
			flawed.flaw = wrongStart
			a.defects = append(a.defects, &flawed)
		}
	}
}

// walk probes some visits, then those that they lead to, and so on.
func (a *audit) walk(level []*visit) {
	type identity struct {
		group
		rules.Position
	}
	seen := map[identity]bool{}
	for range maxAuditLevels {
		level = slices.DeleteFunc(level, func(v *visit) bool {
			wasSeen := seen[identity{v.group, v.position}]
			seen[identity{v.group, v.position}] = true
			return wasSeen
		})
		var next []*visit
		for _, v := range a.choose(level) {
			if len(a.visits) == maxVisits || a.spend(400) != nil {
				return
			}
			a.visits = append(a.visits, v)
			v.behaviour = a.probe(v.call)
			v.ending, _ = a.game.Ending(v.position)
			next = append(next, a.checkMoves(v)...)
		}
		level = next
	}
}

// choose thins out a level. Positions beside an ending are kept apart, since a
// wrong sign shows only there.
func (a *audit) choose(level []*visit) []*visit {
	type kind struct {
		group
		isAtEdge bool
	}
	var kinds []kind
	byKind := map[kind][]*visit{}
	for _, v := range level {
		k := kind{v.group, a.isAtEdge(v.position)}
		if byKind[k] == nil {
			kinds = append(kinds, k)
		}
		byKind[k] = append(byKind[k], v)
	}
	var chosen []*visit
	for _, k := range kinds {
		chosen = append(chosen, spread(byKind[k], maxPerGroup)...)
	}
	return chosen
}

// isAtEdge reports whether one stone more or less would change how the game stands.
func (s *session) isAtEdge(p rules.Position) bool {
	ending, _ := s.game.Ended(&p)
	for slot := range s.game.Setup.Start {
		for _, step := range []int64{-1, 1} {
			near := p
			near[slot] += step
			other, _ := s.game.Ended(&near)
			if other != ending {
				return true
			}
		}
	}
	return false
}
