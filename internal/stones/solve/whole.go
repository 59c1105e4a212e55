package solve

import (
	"errors"

	"github.com/strateg/strateg/internal/stones/rules"
)

// smallGame is how many positions are solved as a graph before rows are tried.
// A game that only multiplies has few positions but enormous rows.
const smallGame = 4000

// wholeGame holds the positions that have been solved to the end.
type wholeGame struct {
	graph    *graph
	rows     rowTable // nil if there is none
	isLarge  bool     // the small graph has overflowed
	noRows   bool     // the rules or the memory do not allow a sweep
	hugeRows bool     // it was the memory
	tooMany  bool     // the game has too many positions, which is slow to find out again
}

// Value returns the value of p with no limit on the moves.
func (s *Solver) Value(p rules.Position) (Value, error) {
	s.begin()
	defer s.end()
	return s.value(&p), s.err
}

// lookup returns the value of p, if it has been solved to the end.
func (w *wholeGame) lookup(p *rules.Position) (Value, bool) {
	switch {
	case w.rows != nil:
		return w.rows.lookup(p)
	case w.graph != nil:
		return w.graph.lookup(p)
	}
	return Value{}, false
}

// value is Value within a search that has begun. It tries a small graph first,
// then rows, and last a graph as large as the memory allows.
func (s *Solver) value(p *rules.Position) Value {
	if v, ended := s.ended(p); ended {
		return v
	}
	w := &s.whole
	v, solved := w.lookup(p)
	if solved || s.err != nil {
		return v
	}
	switch {
	case w.tooMany:
		s.fail(ErrTooManyPositions)
	case !w.isLarge && s.growGraph(p, smallGame):
	case s.err == nil && !w.noRows && s.sweep(p):
	case s.err == nil:
		s.growGraph(p, 0)
	}
	w.tooMany = errors.Is(s.err, ErrTooManyPositions)
	v, _ = w.lookup(p)
	return v
}

// growGraph solves from p as a graph, and reports whether it did. With a limit
// on positions, going past it is no error.
func (s *Solver) growGraph(p *rules.Position, limit int) bool {
	w := &s.whole
	if w.graph == nil {
		w.graph = newGraph(s)
	}
	// Where the rows were too large, a graph helps only if play skips nearly all of
	// them. Then it is small, so give up on it early.
	w.graph.share = 1
	if w.hugeRows {
		w.graph.share = 4
	}
	if w.graph.solveFrom(*p, limit) {
		return true
	}
	w.graph = nil
	w.isLarge = true
	return false
}
