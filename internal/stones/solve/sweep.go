package solve

import (
	"errors"
	"slices"
	"sort"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A sweep solves a game row by row. A row is the positions that differ only in
// one heap, the inner one, and is stored as an array of scores.
//
// It applies where the inner heap never shrinks, or never grows; where each move
// changes it by a formula (factor × heap + offset) // divisor; where nothing else
// depends on it but guards and endings; and where no row leads back to itself
// through others. Then a move takes a row to one row, in order, so rows can be
// filled after those they lead to, and each from the end that its own moves go
// towards. No position is stored or hashed, and most work is one pass over two arrays.
type sweep[S score] struct {
	s       *Solver
	inner   int        // the slot
	growing bool       // the inner heap never shrinks
	extent  expr.Range // of the inner heap; no move leaves it
	rows    map[rules.Position]*row[S]
	bytes   int64
	moves   []sweepMove
	top     S

	// Scratch space for the row in hand.
	p, beyond rules.Position
	at        region
	links     []link[S]
}

// A sweepMove is a transition, split into what it does within a row and to the row's key.
type sweepMove struct {
	inner *expr.Expr // the inner heap's new size
	legal expr.Func  // nil if always
	outer []outerSet
}

// An outerSet assigns to a slot of the row's key.
type outerSet struct {
	slot  int
	value expr.Func
}

// A row holds the inner heap's sizes from lo to hi. At its other sizes within
// the extent, the game has ended.
type row[S score] struct {
	key    rules.Position // with the inner heap at 0
	lo, hi int64
	scores []S
	state  rowState
}

// A rowState says how far the depth-first search of order has come with a row.
type rowState int8

const (
	unvisited rowState = iota
	onPath
	ordered
)

const bytesPerRow = 400

// A rowTable is a sweep of either width.
type rowTable interface {
	lookup(p *rules.Position) (Value, bool)
	covers(p *rules.Position) bool
	solveFrom(p *rules.Position) error
}

var (
	errNoRows   = errors.New("the game cannot be swept")
	errTooShort = errors.New("the game is too long for scores of this width")
)

// sweep solves from p by rows, and reports whether it could.
func (s *Solver) sweep(p *rules.Position) bool {
	w := &s.whole
	if w.rows != nil && w.rows.covers(p) && w.rows.solveFrom(p) == nil {
		return true
	}
	for inner := len(s.game.Setup.Start) - 1; inner >= 0 && s.err == nil; inner-- {
		// Two bytes count up to 32,767 moves, which is enough for nearly every game.
		err := startSweep[int16](s, inner, p)
		if err == errTooShort {
			err = startSweep[int32](s, inner, p)
		}
		if err == nil {
			return true
		}
	}
	w.rows, w.noRows = nil, s.err == nil
	return false
}

// startSweep makes a new table with the given inner heap, and solves from p.
func startSweep[S score](s *Solver, inner int, p *rules.Position) error {
	if s.whole.rows != nil {
		s.whole.rows = nil
		release()
	}
	t := &sweep[S]{s: s, inner: inner, rows: map[rules.Position]*row[S]{}, top: top[S]()}
	if !t.plan(p) {
		return errNoRows
	}
	s.whole.rows = t
	return t.solveFrom(p)
}

// plan checks what the rules alone can tell, and chooses an extent that covers p
// and, where it can, all the starts.
func (t *sweep[S]) plan(p *rules.Position) bool {
	g := t.s.game
	name := g.Names[t.inner]
	if g.HasLoops || g.Domain(t.inner).Lo < 0 {
		return false
	}
	t.at = g.Domains()
	grows, shrinks := false, false
	for _, tr := range g.Transitions {
		m := sweepMove{inner: expr.Var(name)}
		if tr.Legal != nil {
			m.legal = tr.Legal.Compile(g.Names)
		}
		for _, set := range tr.Sets {
			if set.Name == name {
				growth := t.s.growth(set, t.at)
				grows = grows || growth.Hi > 0
				shrinks = shrinks || growth.Lo < 0
				m.inner = set.Value
			} else if set.Value.Uses(name) {
				return false
			} else {
				m.outer = append(m.outer, outerSet{slices.Index(g.Names, set.Name), set.Value.Compile(g.Names)})
			}
		}
		t.moves = append(t.moves, m)
	}

	var unknowns []expr.Range
	for _, u := range g.Setup.Unknowns {
		unknowns = append(unknowns, u.Range())
	}
	starts := t.s.onRegions().starts(unknowns)[t.inner]
	size := p[t.inner]
	t.growing = grows
	switch {
	case grows:
		t.extent = expr.Between(min(size, starts.Lo), expr.Infinity)
	case starts.Hi < t.s.memory()/8:
		t.extent = expr.Between(0, max(size, starts.Hi))
	default:
		t.extent = expr.Between(0, expr.CappedProduct(size+1, 4))
	}
	return grows != shrinks && t.covers(p)
}

// covers reports whether the inner heap of p lies within the extent.
func (t *sweep[S]) covers(p *rules.Position) bool {
	return t.extent.Lo <= p[t.inner] && p[t.inner] <= t.extent.Hi
}

// lookup returns the value of p, if its row has been filled.
func (t *sweep[S]) lookup(p *rules.Position) (Value, bool) {
	key, size := *p, p[t.inner]
	key[t.inner] = 0
	r := t.rows[key]
	if r == nil || r.scores == nil || !r.holds(size) {
		return Value{}, false
	}
	score := r.scores[size-r.lo]
	if score == 0 { // more moves than a score of this width can count
		return Value{}, false
	}
	return valueOf(score, t.top), true
}

// holds reports whether the row has a cell for a size of the inner heap.
func (r *row[S]) holds(size int64) bool { return r.lo <= size && size <= r.hi }

// solveFrom fills the row of p and those that it leads to. An error spoils the table.
func (t *sweep[S]) solveFrom(p *rules.Position) error {
	key := *p
	key[t.inner] = 0
	order, err := t.order(t.row(key))
	if err != nil {
		return err
	}
	var cells int64
	for _, r := range order {
		cells += r.hi - r.lo + 1
	}
	// A cell costs a small part of what a move on a position does.
	if !t.s.spend(cells * int64(len(t.moves)) / 32) {
		return t.s.err
	}
	// One allocation serves all the new rows.
	scores := newTable[S](cells)
	for _, r := range order {
		size := r.hi - r.lo + 1
		r.scores = scores[:size:size]
		scores = scores[size:]
		if err := t.fill(r); err != nil {
			return err
		}
	}
	if _, solved := t.lookup(p); !solved {
		return errTooShort
	}
	return nil
}

// row returns the row with the given key, measuring it if it is new.
func (t *sweep[S]) row(key rules.Position) *row[S] {
	if r := t.rows[key]; r != nil {
		return r
	}
	end := t.s.onRegions().end
	t.focus(&key)
	// Find how much of the extent, from the side that play starts on, is not proved to have ended.
	longest := min(t.extent.Size(), t.s.memory())
	endsAfter := func(size int) bool {
		t.at[t.inner] = expr.Between(t.extent.Lo+int64(size), t.extent.Hi)
		if !t.growing {
			t.at[t.inner] = expr.Between(t.extent.Lo, t.extent.Hi-int64(size))
		}
		return end(t.at).Truth() == expr.Yes
	}
	reach := int64(0)
	for reach < longest && !endsAfter(int(reach)) {
		reach = 16*reach + 15
	}
	size := int64(sort.Search(int(min(reach, longest)), endsAfter))
	r := &row[S]{key: key, lo: t.extent.Lo, hi: t.extent.Lo + size - 1}
	if !t.growing {
		r.lo, r.hi = t.extent.Hi-size+1, t.extent.Hi
	}
	if size == 0 {
		r.state = ordered
	}
	t.rows[key] = r
	t.bytes += bytesPerRow + size*bytesOf[S]()
	t.s.spend(40)
	return r
}

// focus makes the scratch position and region those of a row.
func (t *sweep[S]) focus(key *rules.Position) {
	t.p = *key
	for slot := range t.at {
		t.at[slot] = expr.Point(key[slot])
	}
}

// order lists the unfilled rows that first leads to, each after those it leads to.
func (t *sweep[S]) order(first *row[S]) (order []*row[S], err error) {
	type visit struct {
		row  *row[S]
		move int // the next to follow
	}
	var path []visit
	if first.state == unvisited {
		first.state = onPath
		path = []visit{{first, 0}}
	}
	for len(path) > 0 {
		if !t.s.hold(t.bytes, 1) || t.s.err != nil {
			t.s.whole.hugeRows = true
			return nil, errNoRows
		}
		v := &path[len(path)-1]
		if v.move == len(t.moves) {
			v.row.state = ordered
			order = append(order, v.row)
			path = path[:len(path)-1]
			continue
		}
		to, err := t.follow(v.row, v.move)
		v.move++
		switch {
		case err != nil:
			return nil, errNoRows
		case to == nil || to == v.row:
		case to.state == onPath: // the rows form a cycle
			return nil, errNoRows
		case to.state == unvisited:
			to.state = onPath
			path = append(path, visit{to, 0})
		}
	}
	return order, nil
}

// follow returns the row that a move leads to from r, or nil if it is nowhere legal.
func (t *sweep[S]) follow(r *row[S], move int) (to *row[S], err error) {
	t.focus(&r.key)
	t.at[t.inner] = expr.Between(r.lo, r.hi)
	if t.s.onRegions().moves[move].legal(t.at).Truth() == expr.No {
		return nil, nil
	}
	key := r.key
	for _, set := range t.moves[move].outer {
		key[set.slot], err = set.value(t.p[:])
		if err != nil {
			return nil, err
		}
	}
	if key == r.key {
		return r, nil
	}
	return t.row(key), nil
}
