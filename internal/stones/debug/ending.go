package debug

import "github.com/strateg/strateg/internal/stones/rules"

// A tally counts the outcomes of the visits of one group that stand alike by the rules.
type tally map[string]int

// usual returns the commonest outcome but one, or "" if there is no other.
func (t tally) usual(except string) string {
	best := ""
	for outcome, count := range t {
		isBetter := count > t[best] || count == t[best] && outcome < best
		if outcome != except && isBetter {
			best = outcome
		}
	}
	return best
}

// A census holds the tallies of a group: of games that go on, that the last mover
// has won, and that the last mover has lost.
type census struct {
	open, won, forfeited tally
	justWon              tally // the won games that one stone would reopen
}

func (c census) of(ending rules.Ending) tally {
	switch ending {
	case rules.Open:
		return c.open
	case rules.Lost:
		return c.won
	case rules.Forfeited:
		return c.forfeited
	}
	return tally{}
}

// checkEndings finds where the program ends the game at the wrong time.
//
// What a result means is unknown, but within a group only the position differs.
// So positions that stand alike by the rules must be treated alike, and one that is
// treated as those of another kind are has been taken for that kind.
func (a *audit) checkEndings() {
	censuses := map[group]census{}
	someGoOn := false
	for _, v := range a.visits {
		if censuses[v.group].open == nil {
			censuses[v.group] = census{tally{}, tally{}, tally{}, tally{}}
		}
		censuses[v.group].of(v.ending)[v.outcome]++
		if v.ending == rules.Lost && a.isAtEdge(v.position) {
			censuses[v.group].justWon[v.outcome]++
		}
		someGoOn = someGoOn || v.outcome == goesOn
	}
	tellsEndingsApart := false
	for _, c := range censuses {
		hasBoth := len(c.won) > 0 && len(c.forfeited) > 0
		differ := len(c.forfeited) > 1 || c.won.usual("") != c.forfeited.usual("")
		tellsEndingsApart = tellsEndingsApart || hasBoth && differ
	}
	for _, v := range a.visits {
		c := censuses[v.group]
		isTakenForWon := c.open[goesOn] > 0 && c.won[v.outcome] > 0
		switch {
		case v.outcome == crashes:
		case v.ending == rules.Open && !someGoOn:
			v.flaw = endsEarly
		case v.ending == rules.Open:
			c.checkOpen(v)
		case v.ending == rules.Forfeited && !tellsEndingsApart && isTakenForWon:
			v.flaw = wrongWinner
		case v.ending == rules.Lost || v.ending == rules.Forfeited:
			c.checkEnded(v)
		}
		// Where no position goes on, a result may mean "out of moves" as well as "over".
		isPlainEnd := v.ending != rules.Open && len(c.of(v.ending)) == 1 && c.open[goesOn] > 0
		v.isSure = v.flaw == noFlaw && (v.outcome == goesOn || isPlainEnd)
	}
}

// checkOpen finds an open position that is treated as the finished games of its group are.
func (c census) checkOpen(v *visit) {
	if v.outcome == goesOn || len(c.open) == 1 {
		return
	}
	// A search may also stop at a position that it sees a quick win from.
	isLikeEnded := c.won[v.outcome] > 0 || len(c.won) == 0 && c.open[goesOn] > 0
	if isLikeEnded && (c.open[goesOn] > 0 || len(c.won) == 1) {
		v.flaw, v.wanted = endsEarly, c.open.usual(v.outcome)
	}
}

// checkEnded finds a finished game that goes on, or is treated as another kind of position is.
func (c census) checkEnded(v *visit) {
	own, other := c.won, c.forfeited
	if v.ending == rules.Forfeited {
		own, other = other, own
	}
	// If won games are treated in two ways, a goal that is too far has caught those nearest to it.
	isLikeJustWon := len(c.justWon) == 1 && c.justWon[v.outcome] > 0
	switch {
	case v.outcome == goesOn:
		v.flaw, v.wanted = playsOn, own.usual(goesOn)
	case len(own) == 1 || len(own) == 2 && own[goesOn] > 0:
	case len(other) == 1 && other[v.outcome] > 0:
		v.flaw, v.wanted = wrongWinner, own.usual(v.outcome)
	case len(c.open) == 1 && c.open[v.outcome] > 0:
		v.flaw, v.wanted = playsOn, own.usual(v.outcome)
	case len(other) == 0 && c.open[goesOn] > 0 && isLikeJustWon:
		v.flaw, v.wanted = wrongWinner, own.usual(v.outcome)
	}
}
