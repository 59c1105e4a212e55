package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/python/syntax"
)

// A gate tests a changed program on a few visits of an audit, which takes a tiny
// part of the time of a run. Most changes to a game break it or do nothing, and
// only the rest are worth running.
type gate struct {
	*session
	trial   *trial
	flawed  []*visit
	sound   []*visit
	badness int // of the flawed visits in the program as it is
}

func (s *session) gateOf(t *trial) *gate {
	if t.gate == nil {
		t.gate = s.newGate(t)
	}
	return t.gate
}

// newGate picks the visits to test on: flawed ones from every group, and some sure ones.
func (s *session) newGate(t *trial) *gate {
	const perGroup, flawedVisits, soundVisits = 12, 60, 40
	g := &gate{session: s, trial: t}
	a := s.auditOf(t)
	if len(a.visits) == 0 {
		return g
	}
	// Only visits that the program itself repeats in a dry run can test another.
	replay := g.replayer(t.program)
	byGroup := map[group][]*visit{}
	var groups []group
	for _, v := range a.visits {
		if v.isSure {
			g.sound = append(g.sound, v)
		}
		if v.flaw == noFlaw {
			continue
		}
		if byGroup[v.group] == nil {
			groups = append(groups, v.group)
		}
		byGroup[v.group] = append(byGroup[v.group], v)
	}
	for _, group := range groups {
		g.flawed = append(g.flawed, spread(byGroup[group], perGroup)...)
	}
	isUnrepeated := func(v *visit) bool {
		again := replay(v)
		return again.outcome != v.outcome || wrongMoveCount(again) != wrongMoveCount(v)
	}
	g.flawed = slices.DeleteFunc(spread(g.flawed, flawedVisits), isUnrepeated)
	g.sound = slices.DeleteFunc(spread(g.sound, soundVisits), isUnrepeated)
	for _, v := range g.flawed {
		g.badness += badness(v, v)
	}
	return g
}

func wrongMoveCount(v *visit) int { return len(v.extra) + len(v.missing) }

// badness says how wrong a flawed visit still is in a changed program.
func badness(before, after *visit) int {
	const broken = 100
	switch {
	case after.outcome == crashes:
		return broken
	case before.flaw == wrongMoves && after.outcome != goesOn:
		return broken
	case before.flaw == wrongMoves:
		return wrongMoveCount(after)
	case after.outcome == before.outcome:
		return 1
	case before.wanted != "" && after.outcome != before.wanted:
		return 1
	}
	return 0
}

// A role is a function of a program as one statement of the module uses it. Both
// are counted in order, so that a role means the same in a changed program.
type role struct{ def, statement int }

// roleOf leaves imports and definitions out of the count, since an edit may add those.
func roleOf(p *program, def, statement *syntax.Stmt) role {
	isCaller := func(s *syntax.Stmt) bool {
		return s.Kind != syntax.Import && s.Kind != syntax.From && s.Kind != syntax.Def
	}
	earlier := 0
	for _, s := range p.Body[:slices.Index(p.Body, statement)] {
		if isCaller(s) {
			earlier++
		}
	}
	return role{slices.Index(p.defs, def), earlier}
}

// replayer returns a function that makes a visit again in another program.
func (g *gate) replayer(p *program) func(*visit) *visit {
	dry := g.dryRun(p, g.trial.roots)
	prober := prober{dry.machine, g.trial.audit.stubs}
	calls := map[role]*python.Call{}
	var learn func(call *python.Call, statement *syntax.Stmt)
	learn = func(call *python.Call, statement *syntax.Stmt) {
		r := roleOf(p, call.Def, statement)
		if calls[r] != nil {
			return
		}
		calls[r] = call
		if len(p.searches) > 1 {
			for _, inner := range prober.probe(call).calls {
				learn(inner, statement)
			}
		}
	}
	for i, root := range dry.roots {
		if i == 0 || root.Def != dry.roots[i-1].Def || root.Statement != dry.roots[i-1].Statement {
			learn(root, root.Statement)
		}
	}
	return func(v *visit) *visit {
		again := &visit{group: v.group, layout: v.layout, position: v.position, ending: v.ending}
		call := calls[roleOf(g.trial.program, v.group.def, v.group.statement)]
		if call == nil || len(call.Args) != len(v.call.Args) {
			again.outcome = crashes
			return again
		}
		again.behaviour = prober.probe(call.WithArgs(v.call.Args))
		g.checkMoves(again)
		return again
	}
}

// gain returns how much of the flaws an edit of the game mends. It is 0 if the edit
// mends nothing, or spoils what was sound.
func (g *gate) gain(p *program) int {
	const glance = 24 // flawed visits that are tried before giving up
	replay := g.replayer(p)
	isHelped := func(v *visit) bool { return badness(v, replay(v)) < badness(v, v) }
	if !slices.ContainsFunc(spread(g.flawed, glance), isHelped) || g.spoils(replay) {
		return 0
	}
	left := 0
	for _, v := range g.flawed {
		left += badness(v, replay(v))
	}
	return max(g.badness-left, 0)
}

// spoils reports whether a changed program does anything else at a sure visit.
func (g *gate) spoils(replay func(*visit) *visit) bool {
	return slices.ContainsFunc(g.sound, func(v *visit) bool {
		again := replay(v)
		return again.outcome != v.outcome || wrongMoveCount(again) > 0
	})
}

// keepsMoves reports whether an edit of the search leaves the sound moves as they are.
func (g *gate) keepsMoves(p *program) bool {
	const glance = 12
	if len(g.sound) == 0 {
		return true
	}
	replay := g.replayer(p)
	return !slices.ContainsFunc(spread(g.sound, glance), func(v *visit) bool {
		return v.outcome == goesOn && wrongMoveCount(replay(v)) > 0
	})
}

// keepsGame reports whether an edit leaves all the sound visits as they are.
func (g *gate) keepsGame(p *program) bool { return len(g.sound) == 0 || !g.spoils(g.replayer(p)) }
