package debug

import "slices"

// mendGame makes edits as long as they bring the program's game nearer to the task's.
func (f *search) mendGame(t *trial) *trial {
	for range maxGameEdits {
		if t.program == nil || len(f.auditOf(t).defects) == 0 || f.isOver() {
			break
		}
		better := f.mendStart(t)
		if better == nil {
			better = f.mendRules(t)
		}
		if better == nil {
			break
		}
		t = better
		f.consider(t)
	}
	return t
}

// mendStart returns the program with a wrong fixed heap put right, or nil.
func (f *search) mendStart(t *trial) *trial {
	wrongStarts := func(t *trial) int { return f.auditOf(t).count(wrongStart) }
	if wrongStarts(t) == 0 {
		return nil
	}
	for _, e := range f.editsOf(t) {
		if e.mistake != WrongStart || f.isOver() {
			continue
		}
		changed := f.apply(t, e)
		if changed != nil && changed.program != nil && wrongStarts(changed) < wrongStarts(t) {
			return changed
		}
	}
	return nil
}

// mendRules returns the program after the edit of its moves or its ending that helps most, or nil.
func (f *search) mendRules(t *trial) *trial {
	const maxRuns = 6
	type candidate struct {
		edit
		gain int
	}
	g := f.gateOf(t)
	var best *trial
	var partial []candidate
	for _, e := range f.editsOf(t) {
		isSettled := best != nil && e.cost > best.edit.cost+1
		if g.badness == 0 || f.isOver() || isSettled {
			break
		}
		if e.aim != atGame {
			continue
		}
		p := f.parse(t, e)
		if p == nil {
			continue
		}
		switch gain := g.gain(p); {
		case gain == g.badness:
			best = f.better(best, f.apply(t, e))
			if f.isPerfect(best) {
				return best
			}
		case gain > 0:
			partial = append(partial, candidate{e, gain})
		}
	}
	if best != nil {
		return best
	}
	slices.SortStableFunc(partial, func(a, b candidate) int { return b.gain - a.gain })
	for _, c := range partial[:min(len(partial), maxRuns)] {
		if c.gain == partial[0].gain {
			best = f.better(best, f.apply(t, c.edit))
		}
	}
	return best
}

// better returns the program whose game is nearer to the task's, or whose answers are. Either may be nil.
func (f *search) better(a, b *trial) *trial {
	if b == nil || b.program == nil {
		return a
	}
	if a == nil {
		return b
	}
	aFlaws, bFlaws := len(f.auditOf(a).defects), len(f.auditOf(b).defects)
	if bFlaws < aFlaws || bFlaws == aFlaws && b.merit() > a.merit() {
		return b
	}
	return a
}
