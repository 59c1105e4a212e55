package grammar

const anyBeginning = ^uint64(0)

// findBeginnings finds the terms that can begin each rule and each pattern, so that
// the parser tries only what the next word can begin.
func (g *Grammar) findBeginnings(terms int) {
	size := terms/64 + 1
	sets := make([]uint64, size*len(g.rules))
	for _, rule := range g.rules {
		rule.first, sets = sets[:size], sets[size:]
	}
	folded := make([]uint64, len(g.rules))
	for i, rule := range g.rules {
		g.settle(rule)
		for _, bits := range rule.first {
			folded[i] |= bits
		}
		rule.body.begins = anyBeginning
	}
	empty := make([]bool, len(g.patterns))
	for i := range g.patterns { // parts come before their whole
		switch p := &g.patterns[i]; p.kind {
		case terminal:
			p.begins = 1 << (p.index % 64)
		case reference:
			p.begins, empty[i] = folded[p.index], g.rules[p.index].empty
		case punctuation, negation:
			empty[i] = true
		default:
			all, some := true, p.kind == optional || p.kind == repeated
			for j := p.from; j < p.to && (all || p.kind != sequence); j++ {
				p.begins |= g.patterns[j].begins
				all, some = all && empty[j], some || empty[j]
			}
			empty[i] = some
			if p.kind == sequence || p.kind == anyOrder {
				empty[i] = all
			}
		}
	}
	for i := range g.patterns {
		if empty[i] {
			g.patterns[i].begins = anyBeginning
		} else {
			g.findLeader(&g.patterns[i])
		}
	}
}

// findLeader sets the leader of a pattern that cannot be empty, once its parts have theirs.
func (g *Grammar) findLeader(p *pattern) {
	switch p.kind {
	case reference:
		p.hasLeader, p.leader = true, p.index
	case sequence, labelled:
		first := g.patterns[p.from]
		p.hasLeader, p.leader = first.hasLeader, first.leader
	}
}

func (g *Grammar) settle(r *Rule) {
	if !r.settled {
		r.settled = true
		r.empty = g.begin(r.body, r.first)
	}
}

// begin adds the terms that can begin p to a set, and reports whether p can be empty.
func (g *Grammar) begin(p pattern, set []uint64) (empty bool) {
	switch p.kind {
	case terminal:
		set[p.index/64] |= 1 << (p.index % 64)
		return false
	case reference:
		rule := g.rules[p.index]
		g.settle(rule)
		for i, bits := range rule.first {
			set[i] |= bits
		}
		return rule.empty
	case punctuation, negation:
		return true
	}
	all, some := true, p.kind == optional || p.kind == repeated
	for _, part := range g.parts(p) {
		partEmpty := g.begin(part, set)
		all, some = all && partEmpty, some || partEmpty
		if p.kind == sequence && !all {
			break
		}
	}
	if p.kind == sequence || p.kind == anyOrder {
		return all
	}
	return some
}
