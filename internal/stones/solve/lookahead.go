package solve

import "github.com/strateg/strateg/internal/stones/rules"

// lookahead is the state of the search with a move limit.
//
// The search is the definition itself: a position is won in n moves if some move
// leads to a loss in n - 1, and lost in n if every move leads to a win in n. The
// limit falls with each round, so it ends even where play does not. What holds for
// one limit holds for any greater, which lets one entry per position serve for all.
type lookahead struct {
	stack []*rules.Position // a scratch position for each ply
	known map[rules.Position]horizons
}

// horizons records, for a Win and for a Loss, the least move limit known to be
// enough and the least not known to be too few.
type horizons [2]struct{ enough, untried int32 }

const bytesPerHorizons = 400 // in a map, with room for it to grow

// Within returns the value of p if the winner needs at most n more moves, and
// else Unknown. It looks no further than that, so it works in endless games.
func (s *Solver) Within(p rules.Position, n int64) (Value, error) {
	s.begin()
	defer s.end()
	if v, ok := s.whole.lookup(&p); ok {
		if v.Outcome == Draw || v.Moves > n {
			return Value{}, nil
		}
		return v, nil
	}
	for moves := int64(0); moves <= n && s.err == nil; moves++ {
		for _, outcome := range []Outcome{Win, Loss} {
			if s.reaches(&p, outcome, moves, 0) && s.err == nil {
				return Value{outcome, moves}, nil
			}
		}
	}
	return Value{}, s.err
}

// reaches reports whether p is a Win, or a Loss, in at most n moves of the
// winner. A win needs one move to a loss; a loss needs every move to lead to a win.
func (s *Solver) reaches(p *rules.Position, outcome Outcome, n int64, ply int) bool {
	if v, ended := s.ended(p); ended {
		return v.Outcome == outcome && v.Moves <= n
	}
	if n == 0 && outcome == Win {
		return false
	}
	if n < s.worthRemembering() {
		return s.tryMoves(p, outcome, n, ply)
	}
	s.spend(1)
	known := s.ahead.known[*p][outcome-Win]
	if known.enough > 0 && n >= int64(known.enough) || n < int64(known.untried) {
		return n >= int64(known.untried)
	}
	reached := s.tryMoves(p, outcome, n, ply)
	if s.err == nil {
		s.remember(p, outcome, int32(n), reached)
	}
	return reached
}

// tryMoves is reaches for a game that has not ended, without the table.
func (s *Solver) tryMoves(p *rules.Position, outcome Outcome, n int64, ply int) bool {
	var cursor rules.Cursor
	to := s.ahead.scratch(ply)
	moved := false
	for s.next(&cursor, p, to) {
		moved = true
		if outcome == Win && s.reaches(to, Loss, n-1, ply+1) {
			return true
		}
		if outcome == Loss && !s.reaches(to, Win, n, ply+1) {
			return false
		}
	}
	return outcome == Loss && (moved || !s.game.Task.StuckDraws)
}

// worthRemembering returns the least move limit at which a search costs more
// than looking its result up.
func (s *Solver) worthRemembering() int64 {
	if len(s.game.Transitions) > 12 || s.game.HasLoops {
		return 1
	}
	return 3
}

// remember notes the result of tryMoves. A table that has grown too large starts afresh.
func (s *Solver) remember(p *rules.Position, outcome Outcome, n int32, reached bool) {
	if s.ahead.known == nil || !s.hold(int64(len(s.ahead.known))*bytesPerHorizons, 4) {
		s.ahead.known = map[rules.Position]horizons{}
	}
	known := s.ahead.known[*p]
	if reached {
		known[outcome-Win].enough = n
	} else {
		known[outcome-Win].untried = n + 1
	}
	s.ahead.known[*p] = known
	s.spend(12)
}

// scratch returns the position that the given ply may overwrite.
func (l *lookahead) scratch(ply int) *rules.Position {
	for len(l.stack) <= ply {
		l.stack = append(l.stack, new(rules.Position))
	}
	return l.stack[ply]
}
